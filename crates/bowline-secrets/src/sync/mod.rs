//! Keeps an ExternalSecret's Secret equal to what its stores and generators give.

mod assemble;
mod doomed;
mod fetch;
mod find;
mod recover;
pub(crate) mod refresh;
mod run;
mod target;
mod validate;
mod windows;

use bowline_runtime::{CustomKind, Cx, Halt, Ref, RemoteExt, Result, Secret, StatusDraft};
use jiff::Timestamp;
use kube::ResourceExt;
use serde_json::{Value, json};

pub(crate) use self::run::SyncRun;
use self::{
    refresh::{GENERATES_ONCE, Record, Refresh, Step},
    target::Target,
};
use crate::{
    Mode, class,
    dialect::Outcome,
    generate::{
        self, Generated, Loaded, Schedule,
        kept::{Kept, News},
    },
    lease, reason,
    spec::external_secret::ExternalSecret,
    values::template::Shape,
};

/// The Secret that an object in JSON means to publish.
pub(crate) fn published(object: &Value) -> Vec<Ref<Secret>> {
    let is_secret =
        object["spec"]["target"]["manifest"]["kind"].as_str().is_none_or(|kind| kind == "Secret");
    Vec::from_iter(CustomKind::target(object, "target").filter(|_| is_secret))
}

pub(crate) async fn reconcile(cx: &Cx, object: &ExternalSecret) -> Result<Value> {
    if class::is_upstreams_child(cx, object) {
        cx.report(StatusDraft::leave_annotations);
    }
    let ledger = lease::keep_alive(cx, object).await?;
    let target = Target::new(cx, object);
    target.give_up_ownership().await?;
    // The one store of an object that is served has the right class, and a sync checks its provider.
    let has_one_source = class::has_one_source(object);
    if !has_one_source {
        class::refuse_unserved_stores(cx, object).await?;
    }
    let refresh = validate::check(cx, &object.spec)?;
    cx.poll_every(refresh.interval());

    let existing = target.existing().await?;
    let record = Record::of(cx.digester().await?, &object.metadata, existing.as_ref());
    let since = record.since_last(object.synced_version(), object.spec.target.creation_policy);
    let closed_until = windows::closed_until(object.spec.sync_windows.as_ref(), Timestamp::now())?;
    closed_until.inspect(|time| cx.wake_at(*time));
    let mut step = refresh.decide(since, closed_until.is_none());

    if has_one_source && (step == Step::Rest || !ledger.is_empty()) {
        class::refuse_unserved_stores(cx, object).await?;
    }

    let generators = generate::load_all(
        cx,
        object,
        matches!(step, Step::Rest | Step::Reshape) && ledger.is_empty(),
    )
    .await?;
    let refresh =
        if object.annotations().contains_key(GENERATES_ONCE) { Refresh::Once } else { refresh };
    let schedule = Schedule { refresh, is_open: closed_until.is_none(), meta: &object.metadata };
    let is_leased = !ledger.is_empty() || generators.iter().any(|it| it.mode == Mode::Leased);
    if matches!(step, Step::Rest | Step::Reshape) {
        step = match Kept::news(cx, &generators, &schedule, existing.is_some()).await? {
            // What stops working by itself is kept working under any refreshPolicy.
            _ if is_leased || generators.iter().any(Loaded::is_perishable) => Step::Follow,
            Some(News::Values) => Step::Follow,
            Some(News::NoRecord) => Step::Reshape,
            None if existing.is_some()
                && generators.iter().any(Loaded::is_kept)
                && since.is_some_and(|it| !it.by_us) =>
            {
                Step::Reshape
            }
            None => step,
        };
    }

    let run = SyncRun {
        cx,
        object,
        target: &target,
        generators: &generators,
        schedule,
        step,
        since,
        is_leased,
    };
    let outcome = match step {
        Step::Rest => rest(&run, existing.is_some()).await,
        _ if is_leased => Box::pin(lease::rotate(&run, ledger)).await,
        _ => run.sync(Generated::new(), existing.as_ref()).await,
    };
    if !outcome.as_ref().is_err_and(Halt::is_deferred) {
        fetch::finish(cx);
    }
    let outcome = outcome?;

    let existing =
        if is_leased || target.may_have_changed() { target.existing().await? } else { existing };
    let binding = if existing.is_some() { Some(&*target.name) } else { object.binding() };
    // A Secret goes only when its successor stands, or when the deletion policy says so.
    binding.inspect(|name| target.keep(name));
    Ok(json!({
        "outcome": outcome,
        "binding": binding.map(|name| json!({"name": name})),
        "refreshTime": object.status.as_ref().and_then(|status| status.refresh_time.as_ref()),
        "syncedResourceVersion": Record::of(cx.digester().await?, &object.metadata, existing.as_ref()).to_string(),
    }))
}

/// What would be refused when the Secret is next needed is refused now.
async fn rest(run: &SyncRun<'_>, exists: bool) -> Result<Outcome> {
    let SyncRun { cx, object, .. } = run;
    match Shape::of_external_secret(cx, object).await {
        Err(halt) if halt.reason() != reason::SOURCE_MISSING => return Err(halt),
        _ => {}
    }
    if cx.is_plan() || run.since.is_none_or(|since| !since.by_us) {
        let spec = object.spec.clone();
        cx.compute(move || validate::check_expressions(&spec)).await?;
    }
    Ok(run.target.rest(exists))
}
