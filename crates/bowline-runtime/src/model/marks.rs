//! The names of the annotations and finalizers that Bowline reads and writes.

/// Names the namespaces, by patterns, whose objects may refer to this one.
pub const SHARE_WITH: &str = "bowline.dev/share-with";
/// `"true"` stops work on an object.
pub const PAUSED: &str = "bowline.dev/paused";
/// `"true"` lets a deletion finish without touching the remote system.
pub const ABANDON: &str = "bowline.dev/abandon";
/// Says how a workload takes up changed Secrets and ConfigMaps: a [`Rollout`](crate::pod::Rollout).
pub const ROLLOUT: &str = "bowline.dev/rollout";
/// Holds what an object read, where its status has no room for that.
pub const SOURCES: &str = "bowline.dev/sources";

/// On a child: its owner, and which of its entries Bowline wrote.
pub const MANAGED: &str = "bowline.dev/managed";
/// On a shared Secret: which of its entries each object wrote.
pub(crate) const CONTRIBUTORS: &str = "bowline.dev/contributors";
/// On a Secret: the rotating credentials that it holds.
pub(crate) const LINEAGE: &str = "bowline.dev/lineage";
/// On an owner: the objects that its deletion will need.
pub(crate) const NEEDS: &str = "bowline.dev/needs";
/// On an owner: its identity in a remote system.
pub(crate) const REMEMBERED: &str = "bowline.dev/remembered";
/// On a CRD that Bowline installed: a digest of its spec.
pub(crate) const SCHEMA: &str = "bowline.dev/schema";

/// The finalizer on an object that has something to clean up.
pub const CLEANUP_FINALIZER: &str = "bowline.dev/cleanup";
