//! The run of an object that is being deleted.

use kube::api::ObjectMeta;
use serde_json::json;

use super::{
    controller::Reconciler,
    life_cycle::{Done, is_on, keep_up_if_paused, serve},
};
use crate::{
    Controller, Cx, Result,
    cluster::write::{BOOKKEEPER, Write, WriteError},
    model::{kind::ObjectId, marks, ownership::Managed},
    tracker::{body::Body, entry::IndexKey, graph::Aspect},
};

/// How a child in the object's reach is tied to it.
#[derive(PartialEq)]
enum Tie {
    OwnerReference,
    /// It was written without one.
    Mark,
    /// Its owner reference was taken off, which is what `kubectl delete --cascade=orphan` does.
    Cut,
}

pub(super) async fn finalize(
    cx: &Cx,
    reconciler: &Reconciler,
    body: &Body,
    meta: &ObjectMeta,
) -> Result<Done> {
    cx.notes().deleting = true;
    cx.check_not_in_use(meta)?;
    let Controller { finalizer, inherited_finalizer, .. } = cx.controller();
    let is_ours = |name: &String| name == finalizer || Some(name.as_str()) == *inherited_finalizer;
    if !meta.finalizers.iter().flatten().any(is_ours) {
        return Ok(Done::Silent);
    }
    let is_abandoned =
        is_on(meta, marks::PAUSED).and(is_on(meta, marks::ABANDON)).is_ok_and(|on| on);
    let ties = cx.ties().await?;
    let was_asked = cx.engine.track(|tracker| {
        tracker
            .entry(&cx.job.id)
            .is_some_and(|it| it.links().contains(&IndexKey::finalizer(marks::ORPHAN_FINALIZER)))
    });
    let is_orphaned = was_asked || ties.iter().any(|(_, tie)| *tie == Tie::Cut);
    if !is_abandoned {
        keep_up_if_paused(cx, reconciler, body, meta).await?;
    }
    if !is_abandoned && !is_orphaned {
        clean_up(cx, reconciler, body).await?;
    }

    if is_orphaned || cx.notes().orphans {
        for (child, _) in ties.iter().filter(|(_, tie)| *tie == Tie::OwnerReference) {
            cx.set_tie(child, Tie::Cut).await?;
        }
    } else {
        let is_credential_left = is_abandoned || cx.notes().leaves_credential;
        let leaves_notes = match cx.controller().hooks.filter(|_| is_credential_left) {
            Some(hooks) => (hooks.leaves_notes)(cx).await?,
            None => false,
        };
        cx.notes().children.clear();
        // The garbage collector takes the others.
        cx.prune(|child| {
            !cx.can_refer_to_owner(child) || ties.contains(&(child.clone(), Tie::Mark))
        })
        .await?;
        if leaves_notes { cx.empty_state().await? } else { cx.delete_state().await? }
    }
    cx.amend_own(|meta| {
        meta.finalizers.get_or_insert_default().retain(|name| !is_ours(name));
        meta.annotations.get_or_insert_default().remove(marks::NEEDS);
    })
    .await?;
    Ok(Done::Silent)
}

async fn clean_up(cx: &Cx, reconciler: &Reconciler, body: &Body) -> Result<()> {
    let Some(cleanup) = &reconciler.cleanup else { return Ok(()) };
    let Err(halt) = cleanup(cx, body).await else { return cx.check_not_deferred() };
    let halt = halt.context("deletion waits");
    if !cx.notes().is_held {
        return Err(halt.hint(format_args!(
            "To delete the object and leave the rest as it is, annotate it {}=true",
            marks::ABANDON
        )));
    }
    // Those who use it need their Secrets and their repairs. What the deletion waits for is the news.
    if serve(cx, reconciler, body).await.is_err() {
        cx.wake_after(cx.engine.settings.poll_interval);
    }
    Err(halt)
}

impl Cx {
    pub(super) fn is_cleaning_up(&self) -> bool {
        let notes = self.notes();
        notes.deleting && !notes.is_held
    }

    async fn ties(&self) -> Result<Vec<(ObjectId, Tie)>> {
        let (uid, mut ties) = (self.job.uid.to_string(), Vec::new());
        for kind in &self.controller().owned {
            for id in self.marked_children(*kind)? {
                let Some(meta) = self.read(&id, Aspect::Output, None).await?.map(|it| it.meta())
                else {
                    continue;
                };
                let mut owners = meta.owner_references.iter().flatten();
                let tie = match Managed::of(&meta, &id) {
                    _ if owners.clone().any(|owner| owner.uid == uid) => Tie::OwnerReference,
                    Some(mark)
                        if !mark.outlives
                            && self.can_refer_to_owner(&id)
                            && !owners.any(|it| it.controller == Some(true)) =>
                    {
                        Tie::Cut
                    }
                    _ => Tie::Mark,
                };
                ties.push((id, tie));
            }
        }
        Ok(ties)
    }

    /// Gives back the owner references that a restore has dropped.
    pub(crate) async fn retie(&self) -> Result<()> {
        for (child, _) in self.ties().await?.iter().filter(|(_, tie)| *tie == Tie::Cut) {
            if self.is_deleted().await? {
                break;
            }
            self.set_tie(child, Tie::OwnerReference).await?;
        }
        Ok(())
    }

    /// Asks the API server, since the watch may not yet show a deletion that has cut ties on purpose.
    async fn is_deleted(&self) -> Result<bool> {
        let own = self.engine.cluster.refetch(&self.job.id).await?.map(|own| own.meta());
        let uid = Some(self.job.uid.to_string());
        Ok(own.is_none_or(|own| own.uid != uid || own.deletion_timestamp.is_some()))
    }

    /// Ends a run that would tie a child to an object whose deletion it does not know of.
    pub(super) async fn check_not_deleted_unseen(&self) -> Result<()> {
        let is_known = self.notes().deleting;
        if !is_known && !self.is_plan() && self.is_deleted().await? {
            return Err(self.unwritten(WriteError::Conflict));
        }
        Ok(())
    }

    async fn set_tie(&self, child: &ObjectId, tie: Tie) -> Result<()> {
        let Some(live) = self.read(child, Aspect::Output, None).await? else { return Ok(()) };
        let owners = self.owner_references(child, &live.meta(), tie == Tie::Cut);
        let patch = json!({"metadata": {"ownerReferences": owners}});
        self.write_child(child, Some(&live), Write::Merge { manager: BOOKKEEPER, patch }).await?;
        match tie {
            Tie::Cut => self.changed(format_args!("leave {child} behind")),
            _ => self.changed(format_args!("own {child} again")),
        }
        Ok(())
    }
}
