//! Keeps the operator's RoleBinding in a namespace for as long as it has finalizers there.
//!
//! Deleting a namespace deletes its RoleBindings at once. One that a finalizer holds goes on working.

use k8s_openapi::api::rbac::v1::RoleBinding;
use kube::api::ObjectMeta;

use super::finalizers::add_finalizer;
use crate::{
    Controller, Cx, Metadata, Result,
    tracker::{
        Blocked,
        entry::IndexKey,
        graph::{Aspect, Query},
        store::WatchState,
    },
};

const FINALIZER: &str = "bowline.dev/in-use";

pub(super) fn controller() -> Controller {
    Controller::on_metadata::<RoleBinding>(hold).erased()
}

async fn hold(cx: &Cx, binding: &Metadata) -> Result<()> {
    if cx.engine.settings.cleanup_binding.as_deref() != Some(binding.name()) {
        return Ok(());
    }
    let is_needed = has_finalizers(cx, binding.namespace())?;
    if is_needed && binding.is_deleting() {
        return Ok(());
    }
    let Some(body) = cx.read(&binding.id, Aspect::Whole, None).await? else { return Ok(()) };
    let edit = |meta: &mut ObjectMeta| match is_needed {
        true => add_finalizer(meta, FINALIZER),
        false => meta.finalizers.get_or_insert_default().retain(|name| name != FINALIZER),
    };
    cx.amend(&binding.id, &body, edit).await.map(drop).map_err(|error| cx.unwritten(error))
}

fn has_finalizers(cx: &Cx, namespace: &str) -> Result<bool> {
    for controller in cx.controllers.all.iter().filter(|it| it.root.kind != cx.job.id.kind) {
        let link = controller.root.link.unwrap_or(IndexKey::finalizer(controller.finalizer));
        let query = Query { link: Some(link), ..Query::all(controller.root.kind, namespace) };
        match cx.engine.track(|tracker| tracker.select(cx.job.reader, &query)) {
            Ok(found) if !found.is_empty() => return Ok(true),
            Ok(_) | Err(Blocked::Watch(_, WatchState::NotInstalled)) => {}
            Err(blocked) => return Err(cx.blocked(&blocked)),
        }
    }
    Ok(false)
}
