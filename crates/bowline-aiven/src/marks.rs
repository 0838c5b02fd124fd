//! The annotations and finalizers on this module's objects.

use crate::kind::AnyObject;

pub(crate) const FINALIZER: &str = "finalizers.aiven.io/delete-remote-resource";
pub(crate) const TOKEN_FINALIZER: &str = "finalizers.aiven.io/needed-to-delete-services";

pub(crate) const PROCESSED: &str = "controllers.aiven.io/generation-was-processed";
pub(crate) const RUNNING: &str = "controllers.aiven.io/instance-is-running";
pub(crate) const DELETION_POLICY: &str = "controllers.aiven.io/deletion-policy";
pub(crate) const MANAGEMENT_POLICY: &str = "controllers.aiven.io/management-policy";
/// On a KafkaSchema: aiven-operator's digest of what it last registered.
pub(crate) const SCHEMA_APPLIED: &str = "controllers.aiven.io/kafka-schema-applied";

/// What the object stands for at Aiven. It is set before Bowline first writes there, and its
/// absence tells an object that aiven-operator left from one that Bowline has taken over.
pub(crate) const CLAIM: &str = "bowline.dev/aiven-resource";
/// The value of `bowline.dev/revoke` from before the deletion, which does not end a wait for Pods.
pub(crate) const EARLIER_REVOKE: &str = "bowline.dev/aiven-earlier-revoke";
/// Digests of the spec's fields as Bowline last saw them, and the edits that Aiven has yet to show.
pub(crate) const APPLIED: &str = "bowline.dev/aiven-applied";
/// Each new value has Bowline apply the whole spec once.
pub(crate) const ENFORCE: &str = "bowline.dev/enforce";
/// The network route whose addresses are published.
pub(crate) const ROUTE: &str = "bowline.dev/route";

/// The value of [`ENFORCE`], unless it says no.
pub(crate) fn request_to_enforce(object: &AnyObject) -> Option<&str> {
    bowline_runtime::marks::request(object.annotation(ENFORCE))
}
