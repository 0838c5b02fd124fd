//! When the data of a Secret or ConfigMap changed.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;

use super::carriers;
use crate::tracker::body::Body;

/// When the data of a Secret or ConfigMap changed, by the API server's clock.
pub struct History(pub(super) Arc<Body>);

impl History {
    /// When it was last written. That may be later than its last change.
    pub fn written(&self) -> Option<Timestamp> {
        self.0.written
    }

    /// The latest time up to which a Pod may have got an old credential through these keys, or
    /// through any. It moves on without a change of data when a kubelet that was behind has caught
    /// up. [`stale_pods`](crate::CredentialsExt::stale_pods) says which Pods those are.
    pub fn rotated(&self, keys: Option<&BTreeSet<String>>) -> Option<Timestamp> {
        carriers::in_body(&self.0).iter().filter_map(|carrier| carrier.rotated(keys)).max()
    }
}
