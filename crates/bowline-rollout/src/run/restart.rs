//! When a workload may restart, and the restart itself.

use std::time::Duration;

use bowline_runtime::{Result, TurnsExt, WorkloadsExt, json::merge, text};
use jiff::Timestamp;
use serde_json::json;

use super::{RETRY_AFTER_REFUSAL, ROLLING, Run, holders, template_of};
use crate::{
    decide::{IN_A_LATER_WAVE, QUEUED},
    pacing::{Soak, Standstill, after},
    record::{self, Record, RolloutState},
    sources::Source,
    trial::{self, Trial},
    waves::{Attempt, Finding, Standing, Stop, Verdict},
    webhook::Notice,
};

pub(super) enum Permission {
    Granted,
    /// Why the restart has to wait.
    Later(String),
    Stopped(Stop),
}

impl Run<'_> {
    /// A restart needs room in its waves first, and then a turn.
    pub(super) fn permission(
        &self,
        record: &Record,
        sources: &[Source],
        attempt: Option<Attempt>,
        is_gathering: bool,
    ) -> Permission {
        let later = |message: &str| Permission::Later(message.to_owned());
        if self.cx.is_plan() {
            let stop = record.stop().filter(|_| !record.revoked);
            let is_vouched = |it: &Source| {
                it.vouched.max(self.vouched) >= record.pending.map(|it| it.pods_before)
            };
            let stop = stop
                .filter(|stop| !sources.iter().any(|it| it.id == stop.source && is_vouched(it)));
            return stop.map_or(Permission::Granted, Permission::Stopped);
        }
        if let Some(message) = self.reason_to_wait(record, attempt.as_ref()) {
            self.seat.stand(Standing { attempt, wish: None });
            return later(&message);
        }
        let earliest = self.memory.lock().burst.earliest_restart();
        let is_early = Timestamp::now() < earliest;
        if is_early {
            self.cx.wake_at(earliest);
        }
        if record.revoked {
            self.seat.stand(Standing { attempt, wish: None });
            return if is_early { later(QUEUED) } else { Permission::Granted };
        }

        let counts = self.object.counts();
        let vouched = |id: &str| sources.iter().find(|it| it.id == id)?.vouched.max(self.vouched);
        let wish = record.wish(vouched, !trial::is_whole(counts), counts.available == 0);
        let is_first = match self.seat.stand(Standing { attempt, wish }) {
            Some(Verdict::Go { is_first }) => is_first,
            Some(Verdict::Stop(stop)) => return Permission::Stopped(stop),
            Some(Verdict::Wait) | None => return later(IN_A_LATER_WAVE),
        };
        // It keeps its place in the line while further changes come. Only after a start of the
        // operator does it hang back, so that roll-outs under way can claim their turns first.
        let mut memory = self.memory.lock();
        memory.is_settled |= !is_early;
        let has_turn = memory.is_settled && self.cx.take_turn(ROLLING, self.options.concurrency);
        if !has_turn || is_early || is_gathering {
            return later(QUEUED);
        }
        memory.soak = Soak::default();
        memory.soak.is_first = is_first;
        Permission::Granted
    }

    fn reason_to_wait(&self, record: &Record, attempt: Option<&Attempt>) -> Option<String> {
        let memory = self.memory.lock();
        if let Some((halt, _)) = memory.refusal.as_ref().filter(|(_, retry)| !self.has_come(*retry))
        {
            return Some(halt.message().to_owned());
        }
        let is_under_way = record.is_on_trial() && attempt.is_some() && !record.revoked;
        let earliest = memory.streak.earliest_interruption(self.options.deadline);
        (is_under_way && earliest.is_some_and(|at| !self.has_come(at))).then(|| QUEUED.to_owned())
    }

    /// Restarts in a row share one deadline, so a source that keeps changing cannot keep the turn.
    pub(super) fn end_overlong_turn(&self) {
        let ends = self.memory.lock().streak.turn_ends();
        if ends.is_some_and(|end| self.has_come(end)) {
            self.memory.lock().streak.spend_turn();
            self.cx.end_turn(ROLLING);
        }
    }

    pub(super) async fn restart(&self, record: Record, sources: &[Source]) -> Result<()> {
        let (now, counts) = (Timestamp::now(), self.object.counts());
        let at = record::whole_second(now);
        let trial = Trial::begin(record.trial.as_ref(), &record.cause, counts, at);
        // From here on it takes up room in the waves, even if the write is slow.
        let attempt =
            trial.as_ref().filter(|it| it.available > 0).map(|it| it.finding(Finding::Unknown));
        self.seat.stand(Standing { attempt, wish: None });

        // A canary would leave most Pods on a revoked password, and not every lender may be changed.
        let lender = self.object.lender().filter(|it| it.kind().is_restartable());
        let has_no_template = self.object.template_ref().is_some() && lender.is_none();
        let in_place = (self.object.restart_patch(at))
            .filter(|_| self.restarts_in_place || record.revoked || has_no_template);
        let holder = lender.filter(|_| in_place.is_none()).unwrap_or(self.object);

        let mut template = template_of(self.object);
        let mut patch = match in_place {
            Some(patch) => patch,
            None => {
                // With the generation, no stamp is ever that of an earlier revision.
                let stamp = self.digest(&json!((&record.sources, holder.generation()))).await?;
                merge(&mut template, &json!({"metadata": {"annotations": {record::STAMP: stamp}}}));
                holder.template_patch(record::STAMP, &stamp)
            }
        };
        let mut record = Record {
            state: RolloutState::Rolling,
            message: String::new(),
            pending: None,
            waiting_since: None,
            held_by: None,
            restarted_at: Some(at),
            rotated: holders::rotations(sources).into_values().max().max(record.rotated),
            template: self.digest(&template).await?,
            trial,
            ..record
        };
        let is_own = std::ptr::eq(holder, self.object);
        if is_own {
            merge(&mut patch, &record.as_patch());
        }
        let cause = text::summary(&record.cause);
        let why = format!("restart it for {cause}");
        let written = self.cx.patch_workload(holder, &patch, &why).await.inspect_err(|halt| {
            if !halt.is_deferred() {
                // The next run does not ask for a turn, and so frees this one.
                let retry = after(self.now, RETRY_AFTER_REFUSAL);
                self.memory.lock().refusal = Some((halt.clone(), retry));
                self.cx.wake_after(Duration::ZERO);
            }
        })?;
        // An admission webhook may have added to the template, and that is no edit of a person's.
        if !self.cx.is_plan() && (!is_own || self.object.lender().is_none()) {
            record.template = self.digest(&template_of(&written)).await?;
        }
        {
            let mut memory = self.memory.lock();
            memory.streak.restarted(now, counts.available == 0, self.options.deadline);
            memory.standstill = Standstill::default();
            memory.burst.close();
            memory.is_unsaved = true;
            memory.record = Some(record.clone());
        }
        self.account_for(&record, true);
        // The next run starts the clocks, and writes the record where the stamp went to a lender.
        if !self.cx.is_plan() {
            self.cx.wake_after(Duration::ZERO);
        }
        let message = format!("Restarting its Pods for {cause}");
        self.notify(Notice::RESTARTED, &record, &message);
        self.cx.event(Notice::RESTARTED, &message).await;
        Ok(())
    }
}
