//! What is known of Pods beyond the present ones.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Tracker,
    store::{Change, Store},
};
use crate::model::{
    kind::{Kind, Name, ObjectId},
    pod::Summary,
};

/// Far longer than anybody counts on a container outliving its Pod.
const KEPT_FOR: Duration = Duration::from_hours(1);

/// A Pod that went while it was running, and when.
pub(crate) type ForcedOut = (Instant, ObjectId, Arc<Summary>);

impl Tracker {
    /// A kubelet marks a Pod as ended before it lets it go, so any other that goes was forced.
    pub(super) fn note_if_forced(&mut self, Change { id, before }: &Change) {
        let Some((uid, pod)) = before.as_ref().and_then(|it| Some((it.uid, it.pod()?))) else {
            return;
        };
        let is_gone = self.entry(id).is_none_or(|now| now.uid != uid);
        let (now, may_run) = (self.now, pod.node.is_some() && !pod.ended);
        if let Some(store) =
            self.store_mut(id).filter(|_| is_gone && may_run && !pod.secrets.is_empty())
        {
            store.forced_out.retain(|(gone, ..)| now.duration_since(*gone) < KEPT_FOR);
            store.forced_out.push((now, id.clone(), pod.clone()));
        }
    }

    fn store_of(&self, kind: Kind, namespace: &Name) -> Option<&Store> {
        self.stores.get(&self.watch_of(kind, namespace))
    }

    pub(crate) fn forced_out(&self, kind: Kind, namespace: &Name) -> Vec<ForcedOut> {
        self.store_of(kind, namespace).map(|store| store.forced_out.clone()).unwrap_or_default()
    }

    /// When the watch first had its list.
    pub(crate) fn live_since(&self, kind: Kind, namespace: &Name) -> Option<Instant> {
        self.store_of(kind, namespace)?.live_since
    }
}
