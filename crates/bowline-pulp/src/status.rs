//! A Pulp's status: the standard conditions beside pulp-operator's.

use std::fmt::Display;

use bowline_runtime::{Cx, Halt, Result, StatusDraft, Verdict, kstatus, reason};
use serde_json::Value;

use crate::{
    installation::{Installation, Role, given},
    keys::Key,
    record::{DataStore, Record, fingerprint},
};

pub(crate) const UNSUPPORTED: &str = "Unsupported";
pub(crate) const DATA_LOST: &str = "DataLost";
pub(crate) const MIGRATION_FAILED: &str = "MigrationFailed";
pub(crate) const ADMIN_PASSWORD_FAILED: &str = "AdminPasswordFailed";
pub(crate) const CHECKSUMS_FAILED: &str = "ChecksumsFailed";
pub(crate) const SIGNING_FAILED: &str = "SigningFailed";
pub(crate) const UNSAFE_CHANGE: &str = "UnsafeChange";
pub(crate) const ROUTE_REFUSED: &str = "RouteRefused";
pub(crate) const RESTORING: &str = "Restoring";
pub(crate) const ROLLOUT_STALLED: &str = "RolloutStalled";

const DATA_MOVED: &str = "DataMoved";
/// A new value accepts the database, storage and encryption key as they now are.
pub(crate) const ACCEPT_MOVE: &str = "bowline.dev/accept-move";

/// The standard conditions, without the fields that pulp-operator's CRDs would prune.
pub(crate) fn conditions_only(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    kstatus(verdict, status);
    for field in ["observedGeneration", "sources", "moreSources"] {
        status.set(field, Value::Null);
    }
}

pub(crate) fn dialect(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    conditions_only(verdict, status);
    status.annotate_sources(verdict);
    let (reason, message) = match verdict.halt {
        None => ("OperatorFinishedExecution", "Up to date"),
        Some(halt) => ("OperatorRunning", halt.message()),
    };
    let finished = Some(verdict.halt.is_none());
    status.set_condition("Pulp-Operator-Finished-Execution", finished, reason, message);
}

/// Reports one of pulp-operator's conditions. `None` is a part that is switched off.
pub(crate) fn report_part(cx: &Cx, part: &str, state: Option<&Result<()>>) {
    let (type_, state) = (format!("Pulp-{part}-Ready"), state.cloned());
    let done = format!("{}TasksFinished", part.replace("API", "Api"));
    cx.report(move |status| match &state {
        None => status.remove_condition(&type_),
        Some(Ok(())) => status.set_condition(&type_, Some(true), &done, "Up to date"),
        Some(Err(halt)) => status.set_condition(&type_, Some(false), halt.reason(), halt.message()),
    });
}

pub(crate) fn report_role(cx: &Cx, role: Role, state: Option<&Result<()>>) {
    let part = match role {
        Role::Api => "API",
        Role::Content => "Content",
        Role::Worker => "Worker",
        Role::Web => "Web",
    };
    report_part(cx, part, state);
}

/// Names the Secrets that the settings come from.
pub(crate) fn report_secrets(cx: &Cx, site: &Installation<'_>) {
    for key in Key::ALL {
        report_field(cx, key.field(), &key.secret(site));
    }
    report_field(cx, "external_cache_secret", site.spec.cache_secret().unwrap_or_default());
    report_field(cx, "object_storage_s3_secret", &site.spec.object_storage_s3_secret);
}

pub(crate) fn report_field(cx: &Cx, field: &'static str, value: &str) {
    let value = given(value).map(str::to_owned);
    cx.report(move |status| status.set(field, &value));
}

/// Where the data is.
pub(crate) type Home = [(DataStore, Value); 3];

/// Sets `DataMoved` while the installation points elsewhere than where it first ran.
pub(crate) async fn report_move(cx: &Cx, record: &mut Record, home: &Home, accepted: Option<&str>) {
    if record.is_new_acceptance(accepted) {
        record.home.clear();
    }
    record.accepted = accepted.map(str::to_owned);
    let moved = home.iter().filter(|(part, now)| {
        record.home.get(part).is_some_and(|before| *before != fingerprint(now))
    });
    let moved: Vec<DataStore> = moved.map(|(part, _)| *part).collect();
    let message = (!moved.is_empty()).then(|| {
        format!(
            "Pulp was given a new {}, and Bowline moves no data; change it back, or accept it with a new value of the annotation {ACCEPT_MOVE}",
            moved.iter().map(|part| part.in_words()).collect::<Vec<_>>().join(" and a new ")
        )
    });
    if let Some(message) = message.as_ref().filter(|_| moved != record.moved) {
        cx.warn(DATA_MOVED, message).await;
    }
    record.moved = moved;
    cx.report(move |status| match &message {
        Some(message) => status.set_condition(DATA_MOVED, Some(true), DATA_MOVED, message),
        None => status.remove_condition(DATA_MOVED),
    });
}

/// Notes where the data is, once a migration has shown that there can be any.
pub(crate) fn settle(record: &mut Record, home: &Home) {
    for (part, now) in home {
        record.home.entry(*part).or_insert_with(|| fingerprint(now));
    }
}

/// A wait for Kubernetes. A plan passes over it, to show all that will follow.
pub(crate) fn progressing(cx: &Cx, message: impl Display) -> Result<()> {
    if cx.is_plan() {
        return Ok(());
    }
    Err(Halt::waiting(reason::PROGRESSING, message))
}

/// The condition of this type in a status, or null.
pub(crate) fn condition<'a>(status: &'a Value, type_: &str) -> &'a Value {
    let mut all = status["conditions"].as_array().into_iter().flatten();
    all.find(|condition| condition["type"] == type_).unwrap_or(&Value::Null)
}
