//! Writes the record, and tells people what is new in it.

use std::time::Duration;

use bowline_runtime::{Halt, NoticesExt, Result, TurnsExt, WorkloadsExt, text, workload::Progress};
use serde_json::json;

use super::{Memory, RETRY_AFTER_REFUSAL, ROLLING, Run};
use crate::{
    HELD_WORKLOADS, STALE_WORKLOADS, decide,
    pacing::after,
    record::{self, Record, RolloutState},
    sources::Source,
    webhook::{Notice, Webhook},
};

impl Run<'_> {
    pub(super) async fn report(
        &self,
        earlier: &Record,
        record: Record,
        is_gathering: bool,
        sources: &[Source],
    ) -> Result<()> {
        let is_early = self.may_still_get_its_sources(&record);
        // An equal record costs a write only if it lacks this installation's mark.
        if self.stored().as_ref() == Some(&record)
            || (!is_early && self.may_write(earlier, &record))
        {
            let state = json!(record.state);
            let why = format!("record that it is {}", state.as_str().unwrap_or_default());
            // A failed run keeps its turn, which a workload that cannot be written must not.
            let written = self.cx.patch_workload(self.object, &record.as_patch(), &why).await;
            written.map_err(|halt| {
                Halt::waiting(halt.reason(), halt.message()).retry_after(RETRY_AFTER_REFUSAL)
            })?;
        }
        {
            let mut memory = self.memory.lock();
            (memory.record, memory.is_unsaved) = (Some(record.clone()), is_early);
            if !is_gathering {
                memory.burst.close();
            }
        }
        match &record.held_by {
            Some(source) => self.announce_stop(source, &record, sources).await,
            None => self.announce(earlier, &record).await,
        }
        Ok(())
    }

    /// A workload and its sources are often made together, and the workload may be first.
    fn may_still_get_its_sources(&self, record: &Record) -> bool {
        let since = *self.memory.lock().followed_since.get_or_insert(self.now);
        record.state == RolloutState::Stalled
            && record.cause.is_empty()
            && self.stored().is_none()
            && !self.cx.is_plan()
            && !self.has_come(after(since, self.options.debounce))
    }

    fn may_write(&self, earlier: &Record, record: &Record) -> bool {
        let mut memory = self.memory.lock();
        let is_news = earlier != record || memory.is_unsaved;
        is_news || memory.repairs.take(self.now).map_err(|at| self.cx.wake_at(at)).is_ok()
    }

    async fn announce(&self, earlier: &Record, record: &Record) {
        let cause = text::summary(&record.cause);
        let is_news = (earlier.state, &earlier.message) != (record.state, &record.message);
        match record.state {
            _ if !is_news
                || (earlier.template.is_empty() && !record.revoked)
                || decide::is_in_line(record) => {}
            RolloutState::Current if earlier.restarted_at.is_some() => {
                self.cx.event("RolledOut", &format!("Its Pods were replaced for {cause}")).await;
            }
            RolloutState::Stalled => {
                self.notify(Notice::STALLED, record, &record.message);
                self.cx.warn(Notice::STALLED, &record.message).await;
            }
            RolloutState::Stale => {
                let message = format!("{cause} changed, but {}", record.message);
                self.cx.warn("StalePods", &message).await;
            }
            RolloutState::Current | RolloutState::Rolling => {}
        }
    }

    /// However many workloads wait, a stopped change is announced once, on its source.
    async fn announce_stop(&self, source: &str, record: &Record, sources: &[Source]) {
        if !self.seat.is_first_to_announce(source) {
            return;
        }
        let (kind, name) = source.split_once('/').unwrap_or_default();
        self.send(Notice::new(
            Notice::STOPPED,
            self.workload.namespace(),
            kind,
            name,
            [source],
            &record.message,
        ));
        let metadata =
            sources.iter().find(|it| it.id == source).and_then(|it| it.metadata.as_ref());
        self.cx
            .warn_once(metadata.unwrap_or(self.workload), Notice::STOPPED, &record.message)
            .await;
    }

    pub(super) fn notify(&self, event: &'static str, record: &Record, message: &str) {
        let (object, sources) = (self.object, record.cause.iter().map(String::as_str));
        self.send(Notice::new(
            event,
            object.namespace(),
            object.kind().name,
            object.name(),
            sources,
            message,
        ));
    }

    fn send(&self, notice: Notice) {
        if let Ok(Some(webhook)) = self.cx.given::<Option<Webhook>>()
            && !self.cx.is_plan()
        {
            webhook.send(self.cx.own_secrets(), notice);
        }
    }

    /// Holds a turn for as long as a roll-out of Bowline's makes progress, and counts the rest.
    pub(super) fn account_for(&self, record: &Record, is_in_time: bool) {
        let progress = self.object.progress();
        let is_rolling = record.state == RolloutState::Rolling && record.restarted_at.is_some();
        // With a further change waiting it is stale, and its Pods are still being replaced.
        let rolls_meanwhile = is_in_time
            && decide::is_in_line(record)
            && record.is_on_trial()
            && !matches!(progress, Progress::Manual(_));
        let is_new = self.stored().is_none_or(|stored| stored.restarted_at != record.restarted_at);
        let needs_none = record.revoked
            || matches!(progress, Progress::Draining | Progress::Finished if !is_new)
            || self.memory.lock().streak.is_turn_spent();
        if (is_rolling || rolls_meanwhile) && !needs_none {
            self.cx.keep_turn(ROLLING);
        }
        let is_stale = matches!(record.state, RolloutState::Stale | RolloutState::Stalled);
        self.cx.measure(STALE_WORKLOADS, is_stale.into());
        self.cx.measure(HELD_WORKLOADS, record.held_by.is_some().into());
    }

    /// The stamp stays: removing it would restart the Pods.
    pub(super) async fn forget(&self) -> Result<()> {
        self.seat.abandon();
        self.seat.set_template_from(None);
        if self.object.annotation(record::ANNOTATION).is_some() {
            let patch = json!({"metadata": {"annotations": {record::ANNOTATION: null}}});
            self.cx.patch_workload(self.object, &patch, "stop following its sources").await?;
            // The next run finds that it has not opted in, and lets go of its body.
            self.cx.wake_after(Duration::ZERO);
        }
        *self.memory.lock() = Memory::default();
        Ok(())
    }
}
