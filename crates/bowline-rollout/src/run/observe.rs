//! What a run finds out about its workload, beside the sources.

use std::time::Duration;

use bowline_runtime::{CredentialsExt, Result, marks, workload::Progress};
use jiff::Timestamp;

use super::Run;
use crate::{
    decide::{self, Evidence},
    pacing::{Standstill, after},
    record::Record,
    sources::Source,
    trial::{Outcome, Symptoms},
    waves::Attempt,
};

const PAUSED: &str = "it is annotated bowline.dev/paused; remove that";
const LENT: &str = "a Rollout uses its template, and changes it when the Rollout restarts";
const REJECTED: &str = "its latest revision was aborted, and a restart would try that again; \
    revert it, or run kubectl argo rollouts retry rollout";

impl Run<'_> {
    /// Whether further changes are being waited for.
    pub(super) fn is_gathering(&self, record: &Record, sources: &[Source]) -> bool {
        let differs = sources.iter().any(|source| record.differs(source) == Some(true));
        let digests = sources.iter().map(|it| (it.id.clone(), it.digest.clone())).collect();
        // The sources were read after the run began, so its start is too early.
        let now = Timestamp::now();
        let burst = &mut self.memory.lock().burst;
        burst.observe(digests, differs, now);
        // A change that waits already has had its pause.
        let pause = if record.pending.is_some() { Duration::ZERO } else { self.pause };
        let end = burst.end(self.options.debounce, pause);
        let end = end.filter(|end| now < *end && !self.cx.is_plan());
        end.inspect(|end| self.cx.wake_at(*end)).is_some()
    }

    /// Whether `time` has come. If not, the run is woken then.
    pub(super) fn has_come(&self, time: Timestamp) -> bool {
        if self.now < time {
            self.cx.wake_at(time);
        }
        time <= self.now
    }

    pub(super) fn is_overdue(&self, record: &Record) -> bool {
        let standstill = &mut self.memory.lock().standstill;
        let awaits_anothers = record.pending.is_some_and(|pending| !pending.certain);
        if !awaits_anothers && record.restarted_at.is_none() && !record.is_on_trial() {
            *standstill = Standstill::default();
            return false;
        }
        let since = standstill.since(self.object.progress(), decide::has_stopped(record), self.now);
        self.has_come(after(since, self.options.deadline))
    }

    /// One source that may restart the workload is enough.
    pub(super) fn hindrance(
        &self,
        record: &Record,
        sources: &[Source],
    ) -> Result<Option<&'static str>> {
        if marks::is_on(marks::PAUSED, self.annotations.get(marks::PAUSED).map(String::as_str))
            != Ok(false)
        {
            return Ok(Some(PAUSED));
        }
        let causes = sources.iter().filter(|source| record.cause.contains(&source.id));
        let hindrance = causes.map(|source| source.hindrance).min().flatten();
        if hindrance.is_some() || record.revoked || record.pending.is_none() {
            return Ok(hindrance);
        }
        let is_ours =
            (record.trial.as_ref()).is_some_and(|it| it.outcome != Outcome::Passed && !it.degraded);
        if self.object.is_aborted() && !is_ours && !self.restarts_in_place {
            return Ok(Some(REJECTED));
        }
        Ok(self.seat.lends_its_template().then_some(LENT))
    }

    /// Whether a Pod is older than a pending change that is not only one of a credential.
    pub(super) fn has_old_pods(&self, record: &Record) -> Result<bool> {
        let Some(pending) = record.pending.filter(|it| !it.credential_only) else {
            return Ok(false);
        };
        let pods = self.cx.pods_of(self.workload)?;
        Ok(pods
            .iter()
            .any(|pod| !pod.terminating && !pod.ended && pod.created < pending.pods_before))
    }

    /// Brings the outcome of the latest restart up to date, and returns what the waves learn from it.
    pub(super) fn follow_trial(
        &self,
        record: &mut Record,
        seen: &mut Evidence<'_>,
        is_judged: bool,
    ) -> Option<Attempt> {
        let trial = record.trial.as_mut()?;
        let (deadline, memory) = (self.options.deadline, &mut *self.memory.lock());
        let has_relapsed = trial.outcome == Outcome::Relapsed;
        let stable_at = memory.soak.stable_at(seen.progress, self.now, deadline);
        let recent_until = after(trial.at, deadline);
        let symptoms = Symptoms {
            progress: seen.progress,
            counts: self.object.counts(),
            has_stalled: (seen.overdue && seen.progress != Progress::Draining)
                || (seen.progress == Progress::Failed && memory.standstill.has_begun()),
            has_old_pods: record.pending.is_some(),
            is_recent: self.now < recent_until || memory.soak.ends_after(self.now).is_some(),
            is_stable: has_relapsed && stable_at.is_some_and(|at| self.has_come(at)),
        };
        let outcome = if is_judged { trial.judge(&symptoms) } else { trial.outcome };
        match (std::mem::replace(&mut trial.outcome, outcome), outcome) {
            (Outcome::Open, Outcome::Passed) => {
                let began = memory.streak.last_restart().unwrap_or(trial.at);
                let took = self.now.duration_since(began).unsigned_abs();
                memory.soak.after_pass(self.now, took, self.options.debounce);
            }
            (Outcome::Failed, Outcome::Passed) => memory.soak.after_recovery(self.now, deadline),
            (_, Outcome::Relapsed) => _ = self.has_come(recent_until),
            _ => {}
        }
        seen.is_crashing = trial.keeps_crashing(&symptoms) && symptoms.counts.wanted > 0;
        let soak = memory.soak.ends_after(self.now).inspect(|end| self.cx.wake_at(*end));
        trial.attempt(&symptoms, soak.is_some())
    }
}
