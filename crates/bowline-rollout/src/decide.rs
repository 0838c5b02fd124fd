//! The next step for a workload. Safe to repeat after a crash at any point.

use bowline_runtime::workload::Progress;

use crate::record::{Record, RolloutState};

/// What is known beside the record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence<'a> {
    pub(crate) progress: Progress,
    /// The progress has been the same for longer than the deadline.
    pub(crate) overdue: bool,
    /// Why the pending change may not restart the workload.
    pub(crate) hindrance: Option<&'static str>,
    /// What would keep a new Pod from starting.
    pub(crate) missing: Option<&'a str>,
    /// Its roll-out finished, and its Pods have not stayed up since.
    pub(crate) is_crashing: bool,
    /// A Pod that is not on its way out holds an old credential.
    pub(crate) has_holders: bool,
    /// A Pod's node may have missed a credential's change, and has yet to catch up.
    pub(crate) is_node_behind: bool,
    /// A pause is a step of its roll-out, which a restart would begin anew.
    pub(crate) has_canaries: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Step<'a> {
    Restart,
    /// Nothing is pending or under way.
    Rest,
    Report(RolloutState, &'a str),
}

const UNDONE: &str =
    "its template was changed during the roll-out, and old Pods remain; restart it";
const NO_PROGRESS: &str = "its roll-out makes no progress; see why its new Pods are not ready";
const LEFT_BEHIND: &str =
    "its roll-out has left Pods with an old credential; delete those that bowline why names";
const NODE_BEHIND: &str = "a Pod's node may have missed that; once the node is back, \
    the Pods that may have got the old value need another restart";
const ABORTED: &str = "its roll-out was aborted, and its old Pods keep the old values; \
    correct the value, or run kubectl argo rollouts retry rollout";
pub(crate) const CRASHING: &str = "its new Pods started, but do not stay ready; see why they fail";
pub(crate) const QUEUED: &str = "it waits for its turn to roll";
pub(crate) const IN_A_LATER_WAVE: &str =
    "it waits for its turn, until earlier roll-outs have shown that the change works";

/// Whether a pending change stands only if some Pod is older than it.
pub(crate) fn needs_old_pods(record: &Record, seen: &Evidence<'_>) -> bool {
    let is_held_back =
        seen.hindrance.is_some() || seen.missing.is_some() || record.held_by.is_some();
    record
        .pending
        .is_some_and(|pending| !pending.certain || pending.credential_only || is_held_back)
}

pub(crate) fn next_step<'a>(record: &'a Record, seen: &Evidence<'a>) -> Step<'a> {
    let Some(pending) = record.pending else {
        return match (seen.missing, record.restarted_at) {
            (Some(missing), _) => Step::Report(RolloutState::Stalled, missing),
            (None, _) if seen.is_crashing => Step::Report(RolloutState::Stalled, CRASHING),
            (None, Some(_)) => follow(record, seen),
            (None, None) => rest(seen),
        };
    };
    let is_being_replaced = match seen.progress {
        Progress::Starting(_) | Progress::Finished | Progress::Aborted => false,
        Progress::Manual(_) => seen.has_canaries,
        _ => true,
    };
    match (seen.hindrance, seen.missing, seen.progress) {
        (None, Some(missing), _) => Step::Report(RolloutState::Stalled, missing),
        // Someone else's roll-out is replacing the old Pods; a second one would only double it.
        _ if !pending.certain && is_being_replaced => follow(record, seen),
        (Some(hindrance), ..) => Step::Report(RolloutState::Stale, hindrance),
        _ if record.restarted_at.is_none() => Step::Restart,
        (.., Progress::Manual(advice)) => Step::Report(RolloutState::Stale, advice),
        (.., Progress::Aborted) => Step::Report(RolloutState::Stalled, ABORTED),
        // Whoever undid the restart would undo the next one too.
        _ => Step::Report(RolloutState::Stale, UNDONE),
    }
}

fn rest(seen: &Evidence<'_>) -> Step<'static> {
    if seen.is_node_behind { Step::Report(RolloutState::Stale, NODE_BEHIND) } else { Step::Rest }
}

fn follow<'a>(record: &'a Record, seen: &Evidence<'a>) -> Step<'a> {
    match seen.progress {
        Progress::Finished if seen.has_holders && seen.overdue => {
            Step::Report(RolloutState::Stale, LEFT_BEHIND)
        }
        // The news of its Pods may come later than its status.
        Progress::Finished if seen.has_holders => Step::Report(RolloutState::Rolling, ""),
        Progress::Finished => rest(seen),
        Progress::Manual(advice) => Step::Report(RolloutState::Stale, advice),
        Progress::Failed => Step::Report(RolloutState::Stalled, NO_PROGRESS),
        Progress::Aborted => Step::Report(RolloutState::Stalled, ABORTED),
        Progress::Draining => Step::Report(RolloutState::Rolling, ""),
        // Writing a Deployment's record raises its generation, which must not change the verdict.
        Progress::Unobserved
            if matches!(record.state, RolloutState::Stalled | RolloutState::Stale) =>
        {
            Step::Report(record.state, &record.message)
        }
        _ if seen.overdue => Step::Report(RolloutState::Stalled, NO_PROGRESS),
        _ => Step::Report(RolloutState::Rolling, ""),
    }
}

/// Whether the record says that a roll-out has come to a halt.
pub(crate) fn has_stopped(record: &Record) -> bool {
    [NO_PROGRESS, LEFT_BEHIND].contains(&&*record.message)
}

/// Whether the record says that a restart only waits for others.
pub(crate) fn is_in_line(record: &Record) -> bool {
    [QUEUED, IN_A_LATER_WAVE].contains(&&*record.message)
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::record::Pending;

    const QUIET: Evidence<'_> = Evidence {
        progress: Progress::Finished,
        overdue: false,
        hindrance: None,
        missing: None,
        is_crashing: false,
        has_holders: false,
        is_node_behind: false,
        has_canaries: false,
    };
    const EVERY_PROGRESS: [Progress; 9] = [
        Progress::Restarting(1),
        Progress::Draining,
        Progress::Aborted,
        Progress::Unobserved,
        Progress::Replacing(1),
        Progress::Starting(1),
        Progress::Finished,
        Progress::Failed,
        Progress::Manual("advice"),
    ];

    fn record(certain: Option<bool>, restarted: bool) -> Record {
        Record {
            pending: certain.map(|certain| Pending {
                pods_before: Timestamp::UNIX_EPOCH,
                certain,
                credential_only: false,
            }),
            restarted_at: restarted.then_some(Timestamp::UNIX_EPOCH),
            ..Record::default()
        }
    }

    #[test]
    fn a_certain_change_restarts_even_a_stuck_roll_out_since_it_may_be_the_fix() {
        for progress in EVERY_PROGRESS {
            let seen = Evidence { progress, ..QUIET };
            assert_eq!(next_step(&record(Some(true), false), &seen), Step::Restart, "{progress:?}");
        }
    }

    #[test]
    fn nothing_restarts_without_a_change_into_a_missing_key_against_a_wish_or_twice() {
        for progress in EVERY_PROGRESS {
            let free = Evidence { progress, ..QUIET };
            let mut cases = vec![(record(None, false), free), (record(None, true), free)];
            for certain in [Some(true), Some(false)] {
                cases.push((record(certain, false), Evidence { missing: Some("key"), ..free }));
                cases.push((record(certain, false), Evidence { hindrance: Some("never"), ..free }));
                cases.push((record(certain, true), free));
            }
            for (record, seen) in cases {
                assert_ne!(next_step(&record, &seen), Step::Restart, "{record:?} {seen:?}");
            }
        }
    }

    #[test]
    fn old_pods_that_anothers_roll_out_leaves_behind_are_restarted() {
        let record = record(Some(false), false);
        let replacing = Evidence { progress: Progress::Replacing(1), ..QUIET };
        assert_eq!(next_step(&record, &replacing), Step::Report(RolloutState::Rolling, ""));
        assert_eq!(next_step(&record, &QUIET), Step::Restart);
    }

    #[test]
    fn writing_a_verdict_does_not_change_it() {
        let seen = Evidence { progress: Progress::Unobserved, ..QUIET };
        for state in [RolloutState::Rolling, RolloutState::Stalled, RolloutState::Stale] {
            let record = Record { state, ..record(None, true) };
            assert_eq!(next_step(&record, &seen), Step::Report(state, ""));
        }
    }
}
