//! What a deletion will need: the object's finalizer, and other objects.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use futures::future::BoxFuture;
use kube::api::ObjectMeta;
use serde_json::json;

use super::{controller::Logic, report::ATTEMPTS};
use crate::{
    Cx, Halt, Object, Result,
    cluster::write::{BOOKKEEPER, Write, WriteError},
    json,
    model::{kind::ObjectId, marks},
    reason, text,
    tracker::{body::Body, entry::IndexKey},
};

/// # What a cleanup will need
impl Cx {
    /// Keeps `needed`, which the run has read, from vanishing while this object's cleanup may need
    /// it. Call it on every run, before anything is created. The finalizer goes when no object asks
    /// for it any more. The controller must declare [`protects`](crate::Controller::protects).
    pub async fn protect<K: Object>(&self, needed: &K) -> Result<()> {
        self.protect_boxed(ObjectId::of(needed)).await
    }

    pub(super) fn protect_boxed(&self, id: ObjectId) -> BoxFuture<'_, Result<()>> {
        Box::pin(self.add_protection(id))
    }

    async fn add_protection(&self, id: ObjectId) -> Result<()> {
        let protection =
            self.controller().protected.iter().find(|protection| protection.kind == id.kind);
        let seen = self.notes().bodies.get(&id).cloned();
        let (Some(protection), Some(seen)) = (protection, seen) else {
            let message = format!(
                "to protect {id}, declare .protects::<{}>() and read it first",
                id.kind.name
            );
            return Err(Halt::stalled(reason::INTERNAL_ERROR, message));
        };
        // The need is recorded first, or the finalizer would be taken off again as unused.
        self.notes().needs.insert(id.token());
        let adds_finalizer = self.controller().always_protects && !self.notes().deleting;
        self.amend_own(|meta| {
            set_needs(meta, &(&needs(meta) | &BTreeSet::from([id.token()])));
            if adds_finalizer {
                add_finalizer(meta, self.controller().finalizer);
            }
        })
        .await?;

        let Some(metadata) = self.read_metadata(id.clone(), None)? else {
            return Err(self.unwritten(WriteError::Conflict));
        };
        let link = IndexKey::finalizer(protection.finalizer);
        if self
            .engine
            .track(|tracker| tracker.entry(&id).is_some_and(|entry| entry.links().contains(&link)))
        {
            return Ok(());
        }
        if metadata.is_deleting() {
            // Too late for a finalizer. A cleanup has to make do; anything else must not begin.
            let halt = Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!("{id} is being deleted; create it anew"),
            );
            return if self.notes().deleting { Ok(()) } else { Err(halt) };
        }
        let add = |meta: &mut ObjectMeta| add_finalizer(meta, protection.finalizer);
        match self.amend(&id, &seen, add).await.map_err(|error| self.unwritten(error))? {
            // Nothing was written, so the index knows better than the body that was read.
            Some(body) if Arc::ptr_eq(&body, &seen) => Err(self.unwritten(WriteError::Conflict)),
            _ => Ok(()),
        }
    }

    pub(crate) async fn require_cleanup(&self) -> Result<()> {
        if self.notes().deleting {
            return Ok(());
        }
        self.amend_own(|meta| {
            add_finalizer(meta, self.controller().finalizer);
            self.sign(meta);
        })
        .await
    }

    /// After a run that wholly succeeded, what it did not protect is no longer needed.
    pub(crate) async fn release_unneeded(&self) -> Result<()> {
        if self.controller().protected.is_empty() {
            return Ok(());
        }
        let needed = self.notes().needs.clone();
        self.amend_own(|meta| set_needs(meta, &needed)).await
    }

    /// The run's own object as the store has it now, unless it is gone or another installation's.
    pub(crate) fn latest_own(&self) -> Option<Arc<Body>> {
        let body = self.engine.track(|tracker| tracker.entry(&self.job.id)?.body.clone());
        body.filter(|body| body.uid == self.job.uid && !self.is_taken(body))
    }

    /// Edits the finalizers and annotations of the run's own object, whatever else has changed on it.
    pub(crate) async fn amend_own(&self, edit: impl Fn(&mut ObjectMeta) + Sync) -> Result<()> {
        self.amend_own_with(&edit).await
    }

    fn amend_own_with<'a>(
        &'a self,
        edit: &'a (dyn Fn(&mut ObjectMeta) + Sync),
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            if matches!(self.controller().logic, Logic::Metadata(_)) {
                let message =
                    "only a controller made with Controller::new can keep state or protect";
                return Err(Halt::stalled(reason::INTERNAL_ERROR, message));
            }
            for _ in 0..ATTEMPTS {
                // Going on without the object would create what nobody cleans up.
                let Some(own) = self.latest_own() else {
                    self.wake_after(Duration::from_secs(1));
                    return Err(self.defer());
                };
                match self.amend(&self.job.id, &own, edit).await {
                    Ok(amended) => {
                        self.notes().own = amended;
                        return Ok(());
                    }
                    Err(WriteError::Conflict) => {}
                    Err(error) => return Err(self.unwritten(error)),
                }
            }
            Err(self.unwritten(WriteError::Conflict))
        })
    }

    /// Edits an object's finalizers and annotations, and returns `seen` itself if that changes nothing.
    pub(crate) async fn amend(
        &self,
        id: &ObjectId,
        seen: &Arc<Body>,
        edit: impl Fn(&mut ObjectMeta),
    ) -> Result<Option<Arc<Body>>, WriteError> {
        let editable = |meta: &ObjectMeta| {
            let (finalizers, annotations) = (meta.finalizers.clone(), meta.annotations.clone());
            json!({"metadata": {"finalizers": finalizers.unwrap_or_default(), "annotations": annotations.unwrap_or_default()}})
        };
        let mut meta = seen.meta();
        let before = editable(&meta);
        edit(&mut meta);
        match json::diff(&before, &editable(&meta)) {
            Some(patch) => {
                self.engine
                    .cluster
                    .write(
                        self.job.reader,
                        id,
                        Some(seen),
                        &Write::Merge { manager: BOOKKEEPER, patch },
                    )
                    .await
            }
            None => Ok(Some(seen.clone())),
        }
    }
}

pub(super) fn add_finalizer(meta: &mut ObjectMeta, finalizer: &str) {
    let finalizers = meta.finalizers.get_or_insert_default();
    if !finalizers.iter().any(|name| name == finalizer) {
        finalizers.push(finalizer.to_owned());
    }
}

fn needs(meta: &ObjectMeta) -> BTreeSet<String> {
    let list = meta.annotations.as_ref().and_then(|all| all.get(marks::NEEDS));
    list.into_iter().flat_map(|list| text::items(list)).map(str::to_owned).collect()
}

fn set_needs(meta: &mut ObjectMeta, needed: &BTreeSet<String>) {
    let annotations = meta.annotations.get_or_insert_default();
    if needed.is_empty() {
        annotations.remove(marks::NEEDS);
    } else {
        annotations.insert(
            marks::NEEDS.to_owned(),
            Vec::from_iter(needed.iter().map(String::as_str)).join(","),
        );
    }
}
