//! What a workload's latest restart says about the values that it brought.

use std::collections::BTreeSet;

use bowline_runtime::workload::{Counts, Progress};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    record::is_false,
    waves::{Attempt, Finding},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Open,
    Passed,
    /// It finished, and then lost Pods. That is how one without a readiness probe crashes.
    Relapsed,
    Failed,
}

/// A restart of Bowline's, as stored in the record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Trial {
    pub(crate) outcome: Outcome,
    pub(crate) sources: BTreeSet<String>,
    pub(crate) at: Timestamp,
    /// The first of the restarts that have failed in a row; otherwise `at`.
    pub(crate) since: Timestamp,
    /// How many Pods were available before.
    pub(crate) available: i64,
    /// It was not whole before, so its failure proves little.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) degraded: bool,
    /// Someone else has changed the template since it passed.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) edited: bool,
}

/// What is known of the workload now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symptoms {
    pub(crate) progress: Progress,
    pub(crate) counts: Counts,
    /// It has made no progress for the deadline, or its controller gave up on this roll-out.
    pub(crate) has_stalled: bool,
    /// A further change waits.
    pub(crate) has_old_pods: bool,
    /// The restart is so recent that a loss of Pods is put down to it.
    pub(crate) is_recent: bool,
    /// It has been whole for long enough to rule out a crash loop.
    pub(crate) is_stable: bool,
}

pub(crate) fn is_whole(counts: Counts) -> bool {
    counts.updated.min(counts.available) >= counts.wanted && counts.total <= counts.updated
}

impl Trial {
    /// The trial that a restart begins. A workload with no Pods tries nothing.
    pub(crate) fn begin(
        earlier: Option<&Self>,
        sources: &BTreeSet<String>,
        counts: Counts,
        at: Timestamp,
    ) -> Option<Self> {
        // Where the last restart did not end well, the state before that one is the measure.
        let unfinished = earlier.filter(|earlier| earlier.outcome != Outcome::Passed);
        let failed = unfinished.filter(|earlier| earlier.outcome != Outcome::Open);
        (counts.wanted > 0).then(|| Self {
            outcome: Outcome::Open,
            sources: unfinished.map_or(sources.clone(), |earlier| &earlier.sources | sources),
            at,
            since: failed.map_or(at, |earlier| earlier.since),
            available: unfinished.map_or(counts.available, |earlier| earlier.available),
            degraded: unfinished.map_or(!is_whole(counts), |earlier| earlier.degraded),
            edited: false,
        })
    }

    fn has_lost_pods(&self, counts: Counts) -> bool {
        counts.available < self.available.min(counts.wanted)
    }

    pub(crate) fn judge(&self, seen: &Symptoms) -> Outcome {
        let has_lost_pods = self.has_lost_pods(seen.counts);
        let is_done = matches!(seen.progress, Progress::Finished | Progress::Draining);
        let waits_for_a_person = matches!(seen.progress, Progress::Manual(_)) && !has_lost_pods;
        match self.outcome {
            // Scaling a broken workload to zero does not make its values good.
            outcome if seen.progress == Progress::Unobserved || seen.counts.wanted == 0 => outcome,
            Outcome::Passed if seen.is_recent && has_lost_pods && !self.edited => Outcome::Relapsed,
            Outcome::Relapsed if is_done && seen.is_stable && !seen.has_old_pods => Outcome::Passed,
            outcome @ (Outcome::Passed | Outcome::Relapsed) => outcome,
            Outcome::Failed if seen.has_old_pods => Outcome::Failed,
            _ if is_done => Outcome::Passed,
            _ if seen.progress == Progress::Aborted => Outcome::Failed,
            _ if seen.has_stalled && !waits_for_a_person => Outcome::Failed,
            outcome => outcome,
        }
    }

    /// Whether it has relapsed, and has had its time to recover.
    pub(crate) fn keeps_crashing(&self, seen: &Symptoms) -> bool {
        self.outcome == Outcome::Relapsed && !seen.is_recent
    }

    /// What the waves learn from it. `is_soaking` says that a pass is too fresh to trust.
    pub(crate) fn attempt(&self, seen: &Symptoms, is_soaking: bool) -> Option<Attempt> {
        let finding = match self.outcome {
            Outcome::Passed if !is_soaking => Finding::Works,
            Outcome::Failed => Finding::Fails,
            _ if self.keeps_crashing(seen) => Finding::Fails,
            _ => Finding::Unknown,
        };
        let is_unharmed = !self.has_lost_pods(seen.counts);
        let says_nothing = match finding {
            Finding::Works => false,
            Finding::Fails | Finding::Abandoned => self.degraded && is_unharmed,
            Finding::Unknown if self.outcome == Outcome::Passed => false,
            Finding::Unknown => {
                seen.counts.wanted == 0
                    || self.available == 0
                    || (is_unharmed && matches!(seen.progress, Progress::Manual(_)))
            }
        };
        (!says_nothing).then(|| Attempt { is_harmed: !is_unharmed, ..self.finding(finding) })
    }

    pub(crate) fn finding(&self, finding: Finding) -> Attempt {
        let Self { sources, at, since, degraded, .. } = self.clone();
        Attempt { finding, sources, at, since, degraded, is_harmed: false }
    }
}

#[cfg(test)]
mod tests {
    use bowline_runtime::workload::{Workload, WorkloadKind};
    use serde_json::json;

    use super::*;

    const AT: Timestamp = Timestamp::UNIX_EPOCH;

    fn counts(wanted: i64, available: i64) -> Counts {
        let status =
            json!({"replicas": wanted, "updatedReplicas": wanted, "availableReplicas": available});
        let json = json!({"spec": {"replicas": wanted}, "status": status});
        Workload::new(WorkloadKind::named("Deployment").unwrap(), json).counts()
    }

    fn trial(outcome: Outcome, available: i64) -> Trial {
        Trial { outcome, ..Trial::begin(None, &BTreeSet::new(), counts(2, available), AT).unwrap() }
    }

    fn seen(progress: Progress, available: i64) -> Symptoms {
        Symptoms {
            progress,
            counts: counts(2, available),
            has_stalled: false,
            has_old_pods: false,
            is_recent: true,
            is_stable: false,
        }
    }

    fn finding(trial: &Trial, seen: &Symptoms) -> Option<Finding> {
        let judged = Trial { outcome: trial.judge(seen), ..trial.clone() };
        judged.attempt(seen, false).map(|attempt| attempt.finding)
    }

    #[test]
    fn a_stall_counts_only_against_what_worked_before() {
        let stalled =
            |available| Symptoms { has_stalled: true, ..seen(Progress::Starting(0), available) };
        assert_eq!(finding(&trial(Outcome::Open, 2), &stalled(2)), Some(Finding::Fails));
        assert_eq!(finding(&trial(Outcome::Open, 1), &stalled(0)), Some(Finding::Fails));
        assert_eq!(finding(&trial(Outcome::Open, 1), &stalled(1)), None);
        assert_eq!(finding(&trial(Outcome::Open, 0), &seen(Progress::Starting(0), 0)), None);
    }

    #[test]
    fn scaling_to_zero_does_not_pass_for_a_success() {
        let finished = seen(Progress::Finished, 2);
        assert_eq!(finding(&trial(Outcome::Open, 2), &finished), Some(Finding::Works));
        let idle = Symptoms { counts: counts(0, 0), ..finished };
        assert_eq!(finding(&trial(Outcome::Failed, 2), &idle), Some(Finding::Fails));
        assert_eq!(Trial::begin(None, &BTreeSet::new(), counts(0, 0), AT), None);
    }

    #[test]
    fn a_crash_loop_is_no_success_however_often_it_is_ready_for_a_moment() {
        assert_eq!(
            trial(Outcome::Passed, 2).judge(&seen(Progress::Starting(0), 0)),
            Outcome::Relapsed
        );
        let (relapsed, ready) = (trial(Outcome::Relapsed, 2), seen(Progress::Finished, 2));
        assert_eq!(finding(&relapsed, &ready), Some(Finding::Unknown));
        assert_eq!(
            finding(&relapsed, &Symptoms { is_recent: false, ..ready }),
            Some(Finding::Fails)
        );
        assert_eq!(
            finding(&relapsed, &Symptoms { is_stable: true, ..ready }),
            Some(Finding::Works)
        );
    }

    #[test]
    fn a_roll_out_that_waits_for_a_person_holds_nobody_back() {
        let paused = Symptoms { has_stalled: true, ..seen(Progress::Manual("resume"), 2) };
        assert_eq!(finding(&trial(Outcome::Open, 2), &paused), None);
    }
}
