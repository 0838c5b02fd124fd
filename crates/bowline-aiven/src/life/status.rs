//! The end of a run, as aiven-operator spells it, with a standard `Ready` beside it.

use bowline_runtime::{Halt, HaltKind, StatusDraft, Verdict};

use crate::{kind::Facts, marks, reason};

pub(crate) fn dialect(kind: &'static Facts) -> impl Fn(&Verdict<'_>, &mut StatusDraft) {
    |verdict, status| spell(kind, verdict, status)
}

fn spell(kind: &Facts, verdict: &Verdict<'_>, status: &mut StatusDraft) {
    for (field, blank) in (kind.blank_status)().as_object().into_iter().flatten() {
        if status.get(field).is_none() {
            status.set(field, blank);
        }
    }
    status.set_ready(verdict);
    match verdict.halt {
        None => succeeded(verdict.generation, status),
        Some(halt) if halt.reason() == reason::PAUSED => return,
        Some(halt) => halted(halt, verdict.deleting, status),
    }
    status.annotate_sources(verdict);
}

fn succeeded(generation: i64, status: &mut StatusDraft) {
    status.set_condition("Initialized", Some(true), "CreatedOrUpdated", "It exists at Aiven");
    status.set_condition("Running", Some(true), "CheckRunning", "It is ready at Aiven");
    status.remove_condition("Error");
    status.annotate(marks::PROCESSED, Some(&generation.to_string()));
    let running = status.get("state").is_none_or(|state| state != "POWEROFF");
    status.annotate(marks::RUNNING, Some(&running.to_string()));
}

fn halted(halt: &Halt, deleting: bool, status: &mut StatusDraft) {
    if status.condition("Initialized").is_none() {
        status.set_condition("Initialized", Some(true), "Preconditions", "Checking preconditions");
    }
    // A failure to look says nothing about what runs at Aiven.
    if matches!(halt.reason(), reason::PROGRESSING | reason::MISSING | reason::POWERED_OFF) {
        status.set_condition("Running", None, "CheckRunning", halt.message());
        status.annotate(marks::RUNNING, None);
    }
    let stage = match halt.reason() {
        reason::PROGRESSING => return status.remove_condition("Error"),
        _ if deleting => "Delete",
        reason::TARGET_NOT_OWNED | reason::VALUE_UNKNOWN | reason::ROUTE_MISSING => {
            "ConnInfoSecret"
        }
        _ if halt.kind() == HaltKind::Waiting => "Preconditions",
        _ => "CreateOrUpdate",
    };
    status.set_condition("Error", None, stage, halt.message());
}
