//! Spells verdicts as External Secrets does. Its CRDs have no room for a generation, and its
//! reasons say little, so Bowline's own reason begins the message.

use bowline_runtime::{StatusDraft, Verdict, marks, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// How a run succeeded. A reconciler returns it as the field `outcome`, which becomes `Ready`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Outcome {
    reason: String,
    message: String,
    /// The run read no source, so those of the last sync stay listed.
    pub(crate) rested: bool,
}

impl Outcome {
    pub(crate) fn new(reason: &str, message: impl ToString) -> Self {
        Self { reason: reason.to_owned(), message: message.to_string(), rested: false }
    }
}

pub(crate) fn external_secret(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    set_refresh_time(verdict, status);
    set_ready(verdict, status, "SecretSyncedError");
}

pub(crate) fn push_secret(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    set_refresh_time(verdict, status);
    set_ready(verdict, status, "Errored");
}

pub(crate) fn store(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    set_ready(verdict, status, "InvalidProviderConfig");
}

/// Its condition has room for a message, and no more.
pub(crate) fn fan_out(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    let failed = status.get("failedNamespaces").and_then(Value::as_array).map(|all| {
        let namespaces = text::summary(all.iter().filter_map(|it| it["namespace"].as_str()));
        format!("it has failed in {namespaces}; status.failedNamespaces says why")
    });
    let failure = verdict.halt.map(ToString::to_string).or(failed);
    let ready = if failure.is_none() { "True" } else { "False" };
    status.set("conditions", json!([{"type": "Ready", "status": ready, "message": failure}]));
    status.annotate(marks::SOURCES, Some("[]"));
    note_generation(verdict, status);
}

fn note_generation(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    status.annotate(marks::OBSERVED_GENERATION, Some(&json!(verdict.generation).to_string()));
}

fn set_refresh_time(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    if verdict.halt.is_none() && (verdict.changed || status.get("refreshTime").is_none()) {
        status.set("refreshTime", text::now());
    }
}

fn set_ready(verdict: &Verdict<'_>, status: &mut StatusDraft, failure: &str) {
    let outcome = status.get("outcome").and_then(|outcome| Outcome::deserialize(outcome).ok());
    let outcome = outcome.unwrap_or_default();
    status.set("outcome", Value::Null);
    match verdict.halt {
        Some(halt) => status.set_condition("Ready", Some(false), failure, &halt.to_string()),
        None => status.set_condition("Ready", Some(true), &outcome.reason, &outcome.message),
    }
    let mut conditions = status.get("conditions").cloned().unwrap_or_default();
    for condition in
        conditions.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut)
    {
        condition.remove("observedGeneration");
    }
    status.set("conditions", conditions);
    note_generation(verdict, status);

    // The annotation also marks the object as Bowline's, so it stays even if nothing was read.
    if !outcome.rested || status.annotation(marks::SOURCES).is_none() {
        status.annotate_sources(verdict);
    }
    if status.annotation(marks::SOURCES).is_none() {
        status.annotate(marks::SOURCES, Some("[]"));
    }
}
