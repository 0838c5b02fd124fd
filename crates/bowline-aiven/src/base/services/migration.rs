//! Migrations into a service. One that starts empties its target, so none is ever repaired: each is
//! sent with a new service, or at most once for the edit that asks for it.

use std::time::{Duration, Instant};

use bowline_runtime::{HaltKind, Result, Secret, StatusDraft};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    migration_source::Source,
    spec::MigrationSource,
    types::ServiceType,
    wanted::{OPTIONS, Wanted},
};
use crate::{
    config,
    drift::{Difference, Fields, starts_migration},
    feed::{Get, Pace, text},
    life::{Policy, Run},
    reason,
    resource::SETTLES_WITHIN,
    service::{Service, ServiceRef},
};

const COMPLETE: &str = "MigrationComplete";
const FROM_SECRET: &str = "migrationSecretSource";
/// Stands for the content of that Secret.
const SECRET_CONTENT: &str = "migrationSecretSource.content";
/// Goes with a request that is put off, and was made while Aiven had no migration.
const NONE_YET: &str = "userConfig.migration.(none yet)";
/// For how long a start that may not have arrived is repeated. No migration is cut over so soon.
const REPEATS_FOR: Duration = Duration::from_mins(1);

/// What this process knows of its last start.
#[derive(Clone, Default)]
enum Start {
    #[default]
    None,
    /// The request is off the record, and Aiven has not confirmed it.
    Unsure(Instant, Fields),
    Sent(Instant),
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Remembered {
    /// The target has caught up, so apps may be writing to it.
    synced: bool,
}

/// Whether an edit of this field names what to migrate from, as adding a migration does.
fn names_source(field: &str) -> bool {
    field == FROM_SECRET || field.ends_with("migration.host") || field.ends_with(".snapshot_name")
}

/// The migrations among a service's options, by name.
fn migrations(options: &Value) -> Value {
    let all = options.as_object().into_iter().flatten();
    all.filter(|(name, value)| starts_migration(&format!("{OPTIONS}.{name}")) && value.is_object())
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect()
}

fn shown(service: &Option<Service>) -> Option<Value> {
    service.as_ref().map(|service| migrations(&service["user_config"]))
}

fn is_complete(run: &Run<'_>) -> bool {
    run.object.condition(COMPLETE)["status"] == "True"
}

/// Has a new service, which has nothing to lose, created with its migration.
pub(super) async fn prepare_creation(
    run: &Run<'_>,
    type_: &ServiceType,
    wanted: &mut Wanted,
) -> Result<()> {
    let is_due = !is_complete(run) || run.edits.asked().contains(FROM_SECRET);
    if let Some(reference) = wanted.spec.migration_secret_source.as_ref().filter(|_| is_due) {
        let (source, options) = read(run, type_, reference).await?;
        wanted.spec.user_config["migration"] = options;
        wanted.hidden = source.values().map(str::to_owned).collect();
    }
    run.edits.settle(&starts_migration);
    Ok(())
}

async fn read(
    run: &Run<'_>,
    type_: &ServiceType,
    reference: &MigrationSource,
) -> Result<(Source, Value)> {
    let source = Source(run.secret(&reference.name).await?);
    let options = source.options(type_.name == "mysql")?;
    run.edits.follow(run.cx, [(SECRET_CONTENT.to_owned(), &options)].into()).await?;
    Ok((source, options))
}

/// Starts the migrations that an edit asks for, and reports on the others.
pub(super) async fn tend(run: &Run<'_>, type_: &ServiceType, wanted: &Wanted) -> Result<()> {
    let (mut own, reference) =
        (migrations(&wanted.spec.user_config), wanted.spec.migration_secret_source.as_ref());
    if !config::is_set(&own) && reference.is_none() {
        return Ok(());
    }
    let (service, last) = (&wanted.service, run.cx.memory::<Mutex<Start>>());
    let start = last.lock().clone();
    let mut asked: Fields =
        run.edits.asked().into_iter().filter(|it| starts_migration(it)).collect();
    // One that only moves between the spec and a Secret is the same migration.
    if run.edits.cleared().iter().any(|field| names_source(field) && starts_migration(field)) {
        run.edits.settle(&starts_migration);
        asked.clear();
    }
    if let Start::Unsure(since, fields) = &start
        && since.elapsed() < REPEATS_FOR
    {
        asked.extend(fields.iter().cloned());
    }
    let present = if asked.is_empty() {
        run.observe(service, shown).await?
    } else {
        run.observe_fresh(service, shown).await?
    };
    let Some(present) = present else { return Ok(()) };
    if !config::is_set(&present) {
        asked.extend((!asked.is_empty()).then(|| NONE_YET.to_owned()));
    } else if asked.contains(NONE_YET) {
        // It has started meanwhile, perhaps by hand and with other options.
        asked.clear();
    }

    let mut source = None;
    if let Some(reference) = reference {
        let is_running = present["migration"].is_object() && !is_complete(run);
        if is_running || asked.contains(FROM_SECRET) {
            let (secret, options) = read(run, type_, reference).await?;
            (own["migration"], source) = (options, Some(secret));
        }
        // A mended Secret gives another try to a migration that never came to hold the data.
        let has_failed = run.object.condition(COMPLETE)["reason"] == "MigrationFailed";
        if has_failed && !remembered(run)?.synced && run.edits.asked().contains(SECRET_CONTENT) {
            asked.insert(SECRET_CONTENT.to_owned());
        }
    }

    let (mut due, mut left) = (json!({}), Vec::new());
    for (name, options) in own.as_object().into_iter().flatten() {
        let field = if reference.is_some() && name == "migration" {
            FROM_SECRET.to_owned()
        } else {
            format!("{OPTIONS}.{name}")
        };
        let (actual, mut edited) =
            (&present[name], asked.iter().filter(|it| it.starts_with(&field) && *it != NONE_YET));
        let holds = config::holds(name, options, actual);
        let is_asked = edited.any(|it| actual.is_object() || names_source(it));
        if is_asked && run.policy() == Policy::Full && (!holds || config::hides(options, actual)) {
            due[name] = options.clone();
        } else if !holds {
            left.push((field, actual.is_object()));
        }
    }
    if config::is_set(&due) {
        let api = run.api.hiding(source.iter().flat_map(Source::values));
        let (path, body) = (service.path(), json!({"user_config": due}));
        return begin(run, service, asked, &last, api.put(&path, &body)).await;
    }
    // Also where the policy forbade it: by the time that changes, it may have been made by hand.
    run.edits.settle(&starts_migration);
    if reference.is_some() && present["migration"].is_null() && source.is_none() {
        left.push((FROM_SECRET.to_owned(), false));
    }
    if !left.is_empty()
        && let Start::Sent(at) = start
        && let Some(lag) = SETTLES_WITHIN.checked_sub(at.elapsed())
    {
        run.cx.wake_after(lag);
        return Err(run.progressing(service, "waiting for the migration to show"));
    }
    if left.is_empty() && matches!(start, Start::Unsure(..)) {
        *last.lock() = Start::None;
    }
    for (field, is_other) in left {
        let actual = if is_other { json!("set otherwise") } else { Value::Null };
        run.leave(&Difference::of(field, &json!(true), &actual));
    }
    match reference.filter(|_| !is_complete(run)) {
        Some(reference) => follow(run, service, reference, source.as_ref()).await,
        None => Ok(()),
    }
}

/// Takes the request off the record, and only then makes it. A crash in between loses the request,
/// where the other order could repeat it after the cut-over.
async fn begin(
    run: &Run<'_>,
    service: &ServiceRef,
    asked: Fields,
    last: &Mutex<Start>,
    write: impl Future<Output = Result<()>> + Send,
) -> Result<()> {
    if !run.edits.settle(&starts_migration).is_empty() || matches!(*last.lock(), Start::None) {
        *last.lock() = Start::Unsure(Instant::now(), asked.clone());
    }
    if !run.object.condition(COMPLETE).is_null() {
        run.cx.save_status(|status| status.remove_condition(COMPLETE)).await?;
    }
    remember(run, Remembered::default()).await?;
    let sent = run.act(format!("start the migration into service {service}"), write).await;
    match &sent {
        Ok(()) => *last.lock() = Start::Sent(Instant::now()),
        // Aiven has said no, so nothing has started.
        Err(halt)
            if halt.kind() == HaltKind::Stalled
                || [reason::THROTTLED, reason::REJECTED].contains(&halt.reason()) =>
        {
            run.edits.ask(asked);
        }
        Err(_) => {}
    }
    sent?;
    run.cx.wake_after(Duration::ZERO);
    Err(run.progressing(service, "waiting for the migration to show"))
}

fn remembered(run: &Run<'_>) -> Result<Remembered> {
    Ok(run.cx.recall()?.unwrap_or_default())
}

async fn remember(run: &Run<'_>, fact: Remembered) -> Result<()> {
    if remembered(run)? == fact { Ok(()) } else { run.cx.remember(&fact).await }
}

/// Reports how far a migration from a Secret has come. Without a `source`, Aiven no longer has it.
async fn follow(
    run: &Run<'_>,
    service: &ServiceRef,
    reference: &MigrationSource,
    source: Option<&Source>,
) -> Result<()> {
    let report = |reason: &'static str, message: String| {
        run.cx.report(move |status| status.set_condition(COMPLETE, Some(false), reason, &message));
        Ok(())
    };
    let Some(source) = source else {
        // Removing the option is the cut-over of a migration that has caught up.
        return match run.object.condition(COMPLETE) {
            Value::Null => Ok(()),
            _ if remembered(run)?.synced => finish(run, reference).await,
            _ => report("MigrationStopped", "The migration was stopped at Aiven".to_owned()),
        };
    };
    let progress = |reply: &Option<Value>| {
        reply
            .as_ref()
            .map(|reply| ["status", "error"].map(|key| text(&reply["migration"][key]).to_owned()))
    };
    // Aiven forgets a migration that has finished.
    match run.observe(&Get(service.path().join("migration"), Pace::Progress), progress).await? {
        Some([state, error]) if state == "failed" => {
            let error = source.values().fold(error, |error, value| error.replace(value, "…"));
            report("MigrationFailed", format!("The migration failed: {error}"))
        }
        Some([state, _]) if state != "done" => {
            if state == "syncing" {
                remember(run, Remembered { synced: true }).await?;
            }
            report("MigrationInProgress", format!("The migration is {state}"))
        }
        _ => finish(run, reference).await,
    }
}

async fn finish(run: &Run<'_>, reference: &MigrationSource) -> Result<()> {
    let mut secret = None;
    if reference.delete_after_migration {
        secret = run.cx.get::<Secret>(run.referrer, &reference.name).await?;
    }
    // Stored first: without it, a missing Secret would halt the service for good.
    let done = |status: &mut StatusDraft| {
        status.set_condition(COMPLETE, Some(true), "MigrationDone", "The migration is done")
    };
    run.cx.save_status(done).await?;
    if let Some(secret) = secret {
        run.cx.delete(&secret, "the migration is done").await?;
    }
    // The next run no longer reads the Secret, nor lists it as a source.
    run.cx.wake_after(Duration::ZERO);
    Ok(())
}
