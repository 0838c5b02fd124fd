//! What an operator would do, found by running it with all writes off.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Halt, HaltKind, reason, tracker::Job};

/// The result of [`Operator::plan`](crate::Operator::plan).
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// The objects that would change something, would not be ready, have drifted or have notes, in order.
    pub objects: Vec<PlannedObject>,
    /// How many objects were run.
    pub examined: usize,
    /// The kinds that could not be read, each with the fix.
    pub errors: Vec<String>,
}

/// What would happen for one object.
#[derive(Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlannedObject {
    /// Its kind, namespace and name.
    pub object: String,
    /// One line for each change, by key and never by value.
    pub changes: Vec<String>,
    /// Its later steps depend on a change in a remote system, and cannot be foreseen.
    pub continues: bool,
    /// Why it would not be ready, as `Reason: message`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub halt: Option<String>,
    /// How a remote system differs from its spec in ways that would be left as they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drift: Option<String>,
    /// What else to know of it, such as where the result differs from another operator's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The halt came from a failure, so the plan for this object may be incomplete.
    pub failed: bool,
}

#[derive(Default)]
pub(crate) struct PlanLog(BTreeMap<String, PlannedObject>);

impl PlanLog {
    fn of(&mut self, job: &Job) -> &mut PlannedObject {
        let name = job.id.to_string();
        self.0
            .entry(name.clone())
            .or_insert_with(|| PlannedObject { object: name, ..PlannedObject::default() })
    }

    pub(crate) fn would(&mut self, job: &Job, change: String) {
        let changes = &mut self.of(job).changes;
        if !changes.contains(&change) {
            changes.push(change);
        }
    }

    pub(crate) fn note(&mut self, job: &Job, note: String) {
        let notes = &mut self.of(job).notes;
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub(crate) fn drifted(&mut self, job: &Job, message: Option<String>) {
        self.of(job).drift = message;
    }

    pub(crate) fn concluded(&mut self, job: &Job, halt: Option<&Halt>) {
        let object = self.of(job);
        object.continues = halt.is_some_and(|halt| halt.reason() == reason::PLANNED);
        object.halt = halt.filter(|_| !object.continues).map(Halt::to_string);
        object.failed = halt.is_some_and(|halt| {
            halt.kind() == HaltKind::Failed
                || matches!(
                    halt.reason(),
                    reason::UNREACHABLE
                        | reason::THROTTLED
                        | reason::FORBIDDEN
                        | reason::WATCH_BROKEN
                )
        });
    }

    pub(crate) fn finish(self, errors: Vec<String>) -> Plan {
        let examined = self.0.len();
        let objects = self.0.into_values().filter(|it| {
            !it.changes.is_empty()
                || it.halt.is_some()
                || it.drift.is_some()
                || !it.notes.is_empty()
        });
        Plan { objects: objects.collect(), examined, errors }
    }
}
