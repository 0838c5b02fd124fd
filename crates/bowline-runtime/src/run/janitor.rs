//! Takes the finalizer off a protected object once no deletion needs it.
//!
//! Each user lists what it needs in an annotation of its own, so this survives a restart, and an
//! edit that points the user elsewhere.

use std::collections::BTreeSet;

use kube::api::ObjectMeta;

use crate::{
    Controller, Cx, Halt, Metadata, Result,
    model::kind::{Kind, ObjectId},
    reason, text,
    tracker::{
        Blocked, ControllerId,
        entry::IndexKey,
        graph::{Aspect, Query},
        store::WatchState,
    },
};

/// A kind whose objects are held by a finalizer while others need them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Protection {
    pub(crate) kind: Kind,
    pub(crate) finalizer: &'static str,
}

pub(super) fn controllers(others: &[Controller]) -> Vec<Controller> {
    let protections: BTreeSet<Protection> =
        others.iter().flat_map(|controller| controller.protected.clone()).collect();
    protections
        .into_iter()
        .map(|protection| Controller::janitor(protection, release).with(protection))
        .collect()
}

async fn release(cx: &Cx, object: &Metadata) -> Result<()> {
    let protection = *cx.given::<Protection>()?;
    let users = cx.users(protection)?;
    if !users.is_empty() {
        return if object.is_deleting() { Err(in_use(&users)) } else { Ok(()) };
    }
    // An object that has not run yet may be about to say that it needs this one.
    let all_have_run = cx.engine.track(|tracker| {
        cx.protectors(protection).all(|(id, _)| tracker.is_warm(cx.job.reader, id))
    });
    if !all_have_run {
        return Ok(());
    }
    let Some(body) = cx.read(&object.id, Aspect::Whole, None).await? else { return Ok(()) };
    if !cx.users(protection)?.is_empty() {
        return Ok(());
    }
    let remove = |meta: &mut ObjectMeta| {
        meta.finalizers.get_or_insert_default().retain(|name| name != protection.finalizer)
    };
    cx.amend(&object.id, &body, remove).await.map_err(|error| cx.unwritten(error))?;
    Ok(())
}

fn in_use(users: &[ObjectId]) -> Halt {
    Halt::waiting(
        reason::IN_USE,
        format_args!(
            "deletion waits for {}, which will need it to clean up; delete those first",
            text::summary(users)
        ),
    )
}

impl Cx {
    fn protectors(
        &self,
        protection: Protection,
    ) -> impl Iterator<Item = (ControllerId, &Controller)> {
        (0..)
            .zip(&self.controllers.all)
            .filter(move |(_, controller)| controller.protected.contains(&protection))
    }

    /// The objects that need this run's object.
    fn users(&self, protection: Protection) -> Result<Vec<ObjectId>> {
        let link = IndexKey::needs(&self.job.id.token());
        let mut users = Vec::new();
        for (_, controller) in self.protectors(protection) {
            let query = Query::linked(controller.root.kind, link);
            match self.engine.track(|tracker| tracker.select(self.job.reader, &query)) {
                Ok(found) => users.extend(found),
                Err(Blocked::Watch(_, WatchState::NotInstalled)) => {}
                Err(blocked) => return Err(self.blocked(&blocked)),
            }
        }
        Ok(users)
    }

    /// Holds up the cleanup of an object that others still need.
    pub(super) fn check_not_in_use(&self, meta: &ObjectMeta) -> Result<()> {
        let protections = self.controllers.all.iter().flat_map(|controller| &controller.protected);
        let held = protections.filter(|protection| {
            protection.kind == self.job.id.kind
                && meta.finalizers.iter().flatten().any(|name| name == protection.finalizer)
        });
        for protection in held.collect::<BTreeSet<_>>() {
            let users = self.users(*protection)?;
            if !users.is_empty() {
                return Err(in_use(&users));
            }
        }
        Ok(())
    }
}
