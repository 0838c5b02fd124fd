//! The names of the annotations and finalizers that Bowline reads and writes.

use crate::{Halt, Result, text};

/// Names the namespaces, by patterns, whose objects may refer to this one.
pub const SHARE_WITH: &str = "bowline.dev/share-with";
/// A [switch](is_on) that stops work on an object.
pub const PAUSED: &str = "bowline.dev/paused";
/// A [switch](is_on) that lets a deletion finish without touching the remote system.
pub const ABANDON: &str = "bowline.dev/abandon";
/// Says how a workload takes up changed Secrets and ConfigMaps: a [`Rollout`](crate::pod::Rollout).
pub const ROLLOUT: &str = "bowline.dev/rollout";
/// On a Secret: its credential last changed by a revocation, so consumers restart without opting in.
pub const REVOKED: &str = "bowline.dev/revoked";
/// On an object that Bowline serves: the namespace of the installation that does.
pub const INSTALLATION: &str = "bowline.dev/installation";
/// Holds what an object read, where its status has no room for that.
pub const SOURCES: &str = "bowline.dev/sources";
/// Holds the generation that a status describes, where that has no room for it.
pub const OBSERVED_GENERATION: &str = "bowline.dev/observed-generation";
/// On an operator's Lease: a label to find it by, and an annotation with its
/// [announcement](crate::Settings::announcement).
pub const OPERATOR: &str = "bowline.dev/operator";

/// On a child: its owner, and which of its entries Bowline wrote.
pub const MANAGED: &str = "bowline.dev/managed";
/// On a shared Secret: which of its entries each object wrote.
pub(crate) const CONTRIBUTORS: &str = "bowline.dev/contributors";
/// On a Secret: the rotating credentials that it holds.
pub(crate) const LINEAGE: &str = "bowline.dev/lineage";
/// On an issuer: the Secrets with its credential that could go while Pods use them.
pub(crate) const CARRIERS: &str = "bowline.dev/carriers";
/// On an owner: the objects that its deletion will need.
pub const NEEDS: &str = "bowline.dev/needs";
/// On an owner: its identity in a remote system.
pub(crate) const REMEMBERED: &str = "bowline.dev/remembered";
/// On the operator's Lease: a copy of the cluster id.
pub(crate) const CLUSTER_ID: &str = "bowline.dev/cluster-id";
/// On a CRD that Bowline installed: a digest of its spec.
pub(crate) const SCHEMA: &str = "bowline.dev/schema";

/// Kubernetes' finalizer for `kubectl delete --cascade=orphan`.
pub(crate) const ORPHAN_FINALIZER: &str = "orphan";
/// The finalizer on an object that has something to clean up.
pub const CLEANUP_FINALIZER: &str = "bowline.dev/cleanup";

/// Whether the annotation `name`, which has this value, is [switched](text::switch) on. A value that
/// cannot be understood stalls the object, since a guess either way could destroy something.
///
/// ```
/// use bowline_runtime::marks::{PAUSED, is_on};
///
/// assert_eq!(is_on(PAUSED, Some(" Yes\n")), Ok(true));
/// assert_eq!(is_on(PAUSED, None), Ok(false));
/// assert!(is_on(PAUSED, Some("until Monday")).is_err());
/// ```
pub fn is_on(name: &str, value: Option<&str>) -> Result<bool> {
    text::switch(value.unwrap_or_default())
        .map_err(|problem| Halt::invalid(format_args!("annotation {name}"), problem))
}

/// Reads an annotation of which each new value asks for something once. A value that says no asks
/// for nothing.
///
/// ```
/// use bowline_runtime::marks::request;
///
/// assert_eq!(request(Some("2031-01-31\n")), Some("2031-01-31"));
/// assert_eq!([Some("False"), Some("no"), Some(""), None].map(request), [None; 4]);
/// ```
pub fn request(value: Option<&str>) -> Option<&str> {
    value.map(text::clean).filter(|value| text::switch(value) != Ok(false))
}
