//! When the data of a Secret or ConfigMap changed.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;

use crate::{model::lineage::Lineage, tracker::body::Body};

/// When the data of a Secret or ConfigMap changed, by the API server's clock.
pub struct History(pub(super) Arc<Body>);

impl History {
    /// When it was last written. That may be later than its last change.
    pub fn written(&self) -> Option<Timestamp> {
        self.0.written
    }

    /// When a rotating credential last changed in these keys, or in any. Pods that were made up to
    /// that time are among its [stale holders](crate::CredentialsExt::stale_holders).
    pub fn rotated(&self, keys: Option<&BTreeSet<String>>) -> Option<Timestamp> {
        let meta = self.0.meta();
        let created = meta.creation_timestamp.as_ref().map(|time| time.0);
        let times = Lineage::of(&meta).0.into_values().filter_map(|provenance| {
            let since = provenance.since.or(self.0.published)?;
            let concerns = match (&provenance.keys, keys) {
                (Some(changed), keys) => keys.is_none_or(|keys| !changed.is_disjoint(keys)),
                // Being created with the first edition is no rotation. With a later one, Pods that are
                // older than the Secret may have got an earlier edition from one of its name.
                (None, _) => Some(since) > created || provenance.edition > Some(1),
            };
            concerns.then_some(since)
        });
        times.max()
    }
}
