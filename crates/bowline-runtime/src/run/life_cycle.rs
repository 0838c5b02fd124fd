//! One run of one object: pausing, finalizers, the reconciler, pruning and the report.

use std::{panic::AssertUnwindSafe, time::Instant};

use futures::FutureExt;
use kube::api::ObjectMeta;
use serde_json::Value;

use super::{
    controller::{Logic, Reconciler},
    deletion,
};
use crate::{
    Cx, Halt, HaltKind, Result,
    model::marks,
    reason,
    tracker::{RunResult, body::Body, queue::Ending},
};

/// What a run that did not halt has to say.
pub(super) enum Done {
    /// The status that the reconciler returned.
    Reconciled(Value),
    /// There is nothing to report, or nothing left to report it on.
    Silent,
    /// The object is another operator's.
    NotOurs,
}

pub(super) async fn run(cx: Cx) {
    let began = Instant::now();
    tracing::debug!(object = %cx.job.id, "running");

    let mut outcome = guarded(&cx, perform(&cx)).await;
    if !cx.notes().deferred
        && let Err(halt) = guarded(&cx, cx.conclude(&outcome)).await
    {
        if !halt.is_deferred() {
            tracing::warn!(object = %cx.job.id, "cannot report: {}", halt.message());
        }
        outcome = Err(Halt::failed(halt.reason(), halt.message()));
    }

    if outcome.is_err() && !cx.notes().deferred {
        cx.poll_sooner();
    }
    let notes = cx.notes();
    let ending = match &outcome {
        _ if notes.deferred => Ending::Deferred,
        Err(halt) if halt.kind() == HaltKind::Failed => Ending::Failed(halt.delay()),
        // A run that could not read must not drop the polls that keep a lease alive.
        Err(halt)
            if notes.keeps_up
                && [reason::WATCH_BROKEN, reason::FORBIDDEN].contains(&halt.reason()) =>
        {
            Ending::Failed(halt.delay())
        }
        _ => Ending::Settled,
    };
    let retry = outcome.as_ref().err().and_then(Halt::delay).map(|delay| Instant::now() + delay);
    let result = RunResult {
        ending,
        wake_at: notes.wake_at.into_iter().chain(retry).min(),
        wrote: notes.changed,
    };
    drop(notes);
    cx.shed_bodies();
    cx.engine.metrics.ran(&cx.job, ending, outcome.as_ref().err(), began.elapsed());
    cx.engine.track(|tracker| tracker.finish(&cx.job, &result));
}

/// Turns a panic or a passed deadline into a failure of this run alone.
async fn guarded<T>(cx: &Cx, work: impl Future<Output = Result<T>>) -> Result<T> {
    let deadline = cx.engine.settings.run_deadline;
    let halt = match tokio::time::timeout(deadline, AssertUnwindSafe(work).catch_unwind()).await {
        Ok(Ok(result)) => return result,
        // The panic's message may hold anything, a secret too.
        Ok(Err(_)) => Halt::failed(
            reason::INTERNAL_ERROR,
            "the reconciler panicked; please report this as a bug",
        ),
        Err(_) => {
            Halt::failed(reason::TIMEOUT, format_args!("the run took more than {deadline:?}"))
        }
    };
    cx.notes().deferred = false;
    Err(halt)
}

async fn perform(cx: &Cx) -> Result<Done> {
    let own = cx.engine.track(|tracker| {
        let entry = tracker.read_own(&cx.job)?;
        Ok(entry.map(|entry| (entry.metadata(cx.job.id.clone()), entry.body.clone())))
    });
    let Some((metadata, body)) = own.map_err(|blocked| cx.blocked(&blocked))? else {
        return Ok(Done::Silent);
    };
    if cx.is_anothers(&metadata, body.as_deref()) {
        return Ok(Done::NotOurs);
    }
    match &cx.controller().logic {
        Logic::Metadata(reconcile) => {
            reconcile(cx, &metadata).await.map(|()| Done::Reconciled(Value::Null))
        }
        Logic::Object(reconciler) => {
            let Some(body) = body else {
                return Err(Halt::stalled(
                    reason::INTERNAL_ERROR,
                    "use Controller::on_metadata for Kubernetes' own kinds",
                ));
            };
            let meta = body.meta();
            if !is_ours(cx, reconciler, &body).await? {
                return Ok(Done::NotOurs);
            }
            cx.begin(body.clone(), meta.generation);
            if metadata.is_deleting() {
                deletion::finalize(cx, reconciler, &body, &meta).await
            } else {
                converge(cx, reconciler, &body, &meta).await
            }
        }
    }
}

async fn is_ours(cx: &Cx, reconciler: &Reconciler, body: &Body) -> Result<bool> {
    let Some(only_if) = &reconciler.only_if else { return Ok(true) };
    let answer = only_if(cx, body).await;
    cx.check_not_deferred()?;
    match answer {
        Ok(Value::Bool(true)) => return Ok(true),
        // It was handed back, and must no longer look like ours.
        Ok(_) => {
            let is_ours = |key: &str| {
                [marks::SOURCES, marks::INSTALLATION, marks::OBSERVED_GENERATION].contains(&key)
            };
            let controller = cx.controller();
            cx.amend_own(|meta| {
                let annotations = meta.annotations.get_or_insert_default();
                annotations.retain(|key, _| !is_ours(key));
                if controller.inherited_finalizer.is_some() {
                    annotations.remove(marks::NEEDS);
                    meta.finalizers.get_or_insert_default().retain(|it| it != controller.finalizer);
                }
            })
            .await?
        }
        Err(halt) if halt.kind() == HaltKind::Failed => {
            cx.wake_after(cx.engine.settings.poll_interval)
        }
        Err(_) => {}
    }
    Ok(false)
}

pub(super) fn is_on(meta: &ObjectMeta, name: &str) -> Result<bool> {
    marks::is_on(name, meta.annotations.as_ref().and_then(|all| all.get(name)).map(String::as_str))
}

fn check_not_paused(meta: &ObjectMeta) -> Result<()> {
    if is_on(meta, marks::PAUSED)? {
        return Err(Halt::waiting(
            reason::PAUSED,
            format_args!("remove the annotation {} to resume", marks::PAUSED),
        ));
    }
    Ok(())
}

/// Halts if the object is paused, or if one of its switches means nothing.
pub(super) async fn keep_up_if_paused(
    cx: &Cx,
    reconciler: &Reconciler,
    body: &Body,
    meta: &ObjectMeta,
) -> Result<()> {
    // Abandoning counts only later, but that is no time to find out that it is mistyped.
    let checked = check_not_paused(meta).and_then(|()| is_on(meta, marks::ABANDON));
    cx.notes().keeps_up = reconciler.while_paused.is_some();
    let Err(paused) = checked else { return Ok(()) };
    let hooks = cx.controller().hooks;
    hooks.inspect(|hooks| (hooks.before)(cx));
    if let Some(upkeep) = &reconciler.while_paused {
        upkeep(cx, body).await?;
    }
    if let Some(hooks) = hooks {
        (hooks.after)(cx, false).await?;
    }
    Err(paused)
}

async fn converge(
    cx: &Cx,
    reconciler: &Reconciler,
    body: &Body,
    meta: &ObjectMeta,
) -> Result<Done> {
    keep_up_if_paused(cx, reconciler, body, meta).await?;
    if reconciler.cleanup.is_some() && !cx.controller().always_protects {
        cx.require_cleanup().await?;
    }
    let status = serve(cx, reconciler, body).await?;
    cx.prune(|child| !cx.notes().spared_namespaces.contains(&*child.namespace)).await?;
    cx.release_unneeded().await?;
    Ok(Done::Reconciled(status))
}

pub(super) async fn serve(cx: &Cx, reconciler: &Reconciler, body: &Body) -> Result<Value> {
    let hooks = cx.controller().hooks;
    hooks.inspect(|hooks| (hooks.before)(cx));
    let status = (reconciler.reconcile)(cx, body).await;
    cx.check_not_deferred()?;
    let followed = match hooks {
        Some(hooks) => (hooks.after)(cx, status.is_ok()).await,
        None => Ok(()),
    };
    let status = status?;
    followed.map(|()| status)
}
