//! What people are told of a rotation: its status, events and metrics.

use bowline_runtime::{Gauge, text};
use jiff::Timestamp;

use crate::{
    Policy, RotationPhase, RotationStatus, marks,
    policy::after,
    reason,
    record::{Record, Step},
};

pub(crate) const CREDENTIAL_AGE: Gauge = Gauge::oldest(
    "bowline_credential_age_seconds",
    "Age of the oldest rotating credential that still works",
);
pub(crate) const BLOCKED: Gauge = Gauge::sum(
    "bowline_rotations_blocked",
    "Rotations that are past their minOverlap and wait for consumers",
);
pub(crate) const LOCKED_OUT: Gauge = Gauge::sum(
    "bowline_consumers_locked_out",
    "Pods and Secrets that may hold a credential that was revoked or retired by force",
);

pub(crate) const ENDING: Gauge = Gauge::each(
    "bowline_credential_end_timestamp_seconds",
    "When an old credential that consumers still hold will end by itself",
);

/// Begins the entry of `blockedBy` that stands for the least overlap.
pub(crate) const MIN_OVERLAP: &str = "minOverlap";
const MAX_LISTED: usize = 20;

pub(crate) fn status(record: &Record, policy: &Policy, due: Option<Timestamp>) -> RotationStatus {
    let shown = |time: Timestamp| format!("{time:.0}");
    let logins = record.login_revocations.iter();
    RotationStatus {
        phase: record.phase,
        edition: record.edition,
        deadline: record.published.map(|time| shown(after(time, policy.deadline))),
        last_rotated: record.last_rotated.map(shown),
        next_rotation: due.filter(|_| record.phase == RotationPhase::Steady).map(shown),
        request: record.request.served.clone(),
        revocation: record.revocation.served.clone(),
        login_revocations: logins
            .filter_map(|(login, it)| Some((login.clone(), it.served.clone()?)))
            .collect(),
        ..RotationStatus::default()
    }
}

pub(crate) fn hard_end(noun: &str, end: Timestamp) -> String {
    format!("the end of the old {noun} at {end:.0}, which cuts off what is listed here")
}

pub(crate) fn no_free_place(noun: &str) -> String {
    format!(
        "a person: both sets of {noun} that work were lost, so a restart frees no Pod. Stop the Pods, or set the annotation {}",
        marks::REVOKE
    )
}

pub(crate) fn shortened(mut list: Vec<String>) -> Vec<String> {
    if list.len() > MAX_LISTED {
        let more = list.drain(MAX_LISTED - 1..).count();
        list.push(format!("and {more} more"));
    }
    list
}

/// The condition `Rotation`, for a kind whose status has no room for more.
pub(crate) fn condition(status: &RotationStatus) -> (bool, &'static str, String) {
    let holders = Vec::from_iter(status.holders());
    let is_past_overlap = holders.len() == status.blocked_by.len();
    match (status.phase, &status.next_rotation) {
        _ if status.resume_with.is_some() => {
            (false, reason::STALE_STATE, "Its state is older than the remote system's".to_owned())
        }
        _ if !status.locked_out.is_empty() => {
            let holders = text::summary(&status.locked_out);
            (
                false,
                "LockedOut",
                format!("A credential that no longer works may be held by {holders}"),
            )
        }
        (RotationPhase::Steady, Some(next)) => {
            (true, "Scheduled", format!("The next rotation is at {next}"))
        }
        (RotationPhase::Steady, None) => (true, "OnRequest", "No rotation is scheduled".to_owned()),
        (RotationPhase::Overlap, _) if is_past_overlap && !holders.is_empty() => {
            let holders = text::summary(holders);
            let message = format!(
                "The old credential may still be held by {holders}. Restart or delete those"
            );
            (false, "Blocked", message)
        }
        (phase, _) => (true, "Rotating", format!("The rotation is in the phase {phase:?}")),
    }
}

/// The event for a step that was just taken: whether it warns, its reason and its message.
pub(crate) fn event(
    step: Step,
    record: &Record,
    noun: &str,
    holders: &[String],
) -> Option<(bool, &'static str, String)> {
    let held_by = text::summary(holders);
    Some(match step {
        Step::Begin if record.revocation.serving.is_some() => {
            (true, reason::ROTATION_STARTED, format!("Revoking all {noun}"))
        }
        Step::Begin => (false, reason::ROTATION_STARTED, format!("Setting new {noun}")),
        Step::Reopen => {
            let message = format!("Retiring the {noun} before the present ones, to make room");
            (false, reason::ROTATION_STARTED, message)
        }
        Step::Warn if let Some(end) = record.old_expires() => {
            let message = format!(
                "The old {noun} end at {end:.0}, whatever holds them, and are held by: {held_by}. Restart those before then"
            );
            (true, reason::CREDENTIAL_ENDING, message)
        }
        Step::Warn => {
            let message = format!(
                "The deadline has passed, and the old {noun} still work because of: {held_by}. Restart those, or set the annotation {} to go ahead",
                marks::REVOKE
            );
            (true, reason::ROTATION_OVERDUE, message)
        }
        Step::Retire if !holders.is_empty() => {
            let message = format!("The time is up; retiring the old {noun} despite: {held_by}");
            (true, reason::ROTATION_FORCED, message)
        }
        Step::Finish => {
            let message = format!("Only the {noun} of edition {} work now", record.edition);
            (false, reason::ROTATED, message)
        }
        Step::Rest | Step::Switch | Step::StartClock | Step::Retire => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_of_blockers_is_counted() {
        let shown = |count| shortened(vec!["Pod".to_owned(); count]);
        assert_eq!(shown(20), ["Pod"; 20]);
        assert_eq!(shown(21)[19..], ["and 2 more"]);
    }
}
