//! What the protocol asks of the cluster and the clock. The model test puts its own in their place.

use std::time::Instant;

use bowline_runtime::{
    CredentialsExt, Cx, Data, Gauge, NoticesExt, Result, StatusDraft, evidence::Edition, text,
};
use jiff::Timestamp;
use serde_json::json;

use crate::{
    OWN_KEYS, Policy, RotationPhase, RotationStatus, marks, policy::StatusPlace,
    stopwatch::Stopwatch,
};

/// Something that may hold an old credential.
pub(crate) struct Holder {
    pub(crate) text: String,
    /// What a person has to do about it, if nothing else will.
    pub(crate) remedy: Option<&'static str>,
    pub(crate) is_revoked: bool,
}

pub(crate) trait Host: Sync {
    fn now(&self) -> Timestamp;

    /// When the overlap of `edition` began, corrected for jumps of the clock since that was `noted`.
    fn overlap_start(&self, edition: u64, noted: Option<Timestamp>) -> Option<Timestamp>;

    fn load(&self) -> impl Future<Output = Result<Data>> + Send;

    fn store(&self, state: Data) -> impl Future<Output = Result<()>> + Send;

    fn issue(&self, edition: Edition);

    /// Has holders looked for where no record leads, too.
    fn lost_track(&self);

    /// Has the Secrets name the object by its present UID.
    fn reclaim_secrets(&self) -> impl Future<Output = Result<()>> + Send;

    /// Gives the Secrets the owner reference that a restore has dropped.
    fn retie_secrets(&self) -> impl Future<Output = Result<()>> + Send;

    /// Who may hold an edition before this one. An empty answer is good enough to retire on only if
    /// it was to be `confirmed`.
    fn holders(
        &self,
        edition: u64,
        confirmed: bool,
    ) -> impl Future<Output = Result<Vec<Holder>>> + Send;

    /// Until when a change would put new Pods in doubt, only because their nodes were not watched.
    fn unwatched_until(&self) -> impl Future<Output = Result<Option<Timestamp>>> + Send;

    fn wake_at(&self, time: Timestamp);

    fn measure(&self, gauge: Gauge, value: i64);

    fn alert_of_end(&self, end: Timestamp, holders: &[String]);

    fn event(
        &self,
        is_warning: bool,
        reason: &str,
        message: &str,
    ) -> impl Future<Output = ()> + Send;

    /// Sets the status for the end of the run.
    fn report(&self, status: RotationStatus);

    /// Writes the status now.
    fn save_status(&self, status: RotationStatus) -> impl Future<Output = Result<()>> + Send;
}

/// A run of the real operator.
pub(crate) struct Operator<'a> {
    pub(crate) cx: &'a Cx,
    pub(crate) policy: &'a Policy,
}

fn write(status: &RotationStatus, place: StatusPlace, draft: &mut StatusDraft) {
    if place == StatusPlace::Field {
        return draft.set("rotation", RotationStatus { expires: None, ..status.clone() });
    }
    let has_news = status.phase != RotationPhase::Steady
        || status.last_rotated.is_some()
        || status.resume_with.is_some()
        || status.request.is_some()
        || status.revocation.is_some()
        || place == StatusPlace::AnnotationAlone
        || draft.annotation(marks::STATUS).is_some();
    if has_news {
        draft.annotate(marks::STATUS, Some(&json!(status).to_string()));
    }
    if place == StatusPlace::Annotation {
        let (is_fine, reason, message) = crate::report::condition(status);
        draft.set_condition("Rotation", Some(is_fine), reason, &message);
    }
}

impl Host for Operator<'_> {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn overlap_start(&self, edition: u64, noted: Option<Timestamp>) -> Option<Timestamp> {
        self.cx.memory::<Stopwatch>().start_of(edition, noted, (self.now(), Instant::now()))
    }

    async fn load(&self) -> Result<Data> {
        Ok(self.cx.state().await?.iter().filter(|(key, _)| !key.starts_with(OWN_KEYS)).collect())
    }

    async fn store(&self, mut state: Data) -> Result<()> {
        let replace = |stored: &mut Data| {
            let own = stored.iter().filter(|(key, _)| key.starts_with(OWN_KEYS));
            own.for_each(|(key, value)| state.insert(key, value));
            *stored = state;
        };
        self.cx.update_state(replace).await.map(drop)
    }

    fn issue(&self, edition: Edition) {
        self.cx.issue(edition);
    }

    fn lost_track(&self) {
        self.cx.lost_track();
    }

    async fn reclaim_secrets(&self) -> Result<()> {
        self.cx.reclaim_secrets().await
    }

    async fn retie_secrets(&self) -> Result<()> {
        self.cx.retie_secrets().await
    }

    async fn holders(&self, edition: u64, confirmed: bool) -> Result<Vec<Holder>> {
        let holders = match confirmed {
            true => self.cx.stale_holders(edition).await?,
            false => self.cx.known_holders(edition).await?,
        };
        let holders = holders.iter().map(|holder| Holder {
            text: holder.to_string(),
            remedy: holder.remedy(),
            is_revoked: holder.is_revoked(),
        });
        Ok(holders.collect())
    }

    async fn unwatched_until(&self) -> Result<Option<Timestamp>> {
        self.cx.unwatched_until().await
    }

    fn wake_at(&self, time: Timestamp) {
        self.cx.wake_at(time);
    }

    fn measure(&self, gauge: Gauge, value: i64) {
        self.cx.measure(gauge, value);
    }

    fn alert_of_end(&self, end: Timestamp, holders: &[String]) {
        self.cx.measure_named(crate::report::ENDING, end.as_second(), text::summary(holders));
    }

    async fn event(&self, is_warning: bool, reason: &str, message: &str) {
        match is_warning {
            true => self.cx.warn(reason, message).await,
            false => self.cx.event(reason, message).await,
        }
    }

    fn report(&self, status: RotationStatus) {
        let place = self.policy.status_place;
        self.cx.report(move |draft| write(&status, place, draft));
    }

    async fn save_status(&self, status: RotationStatus) -> Result<()> {
        self.cx.save_status(|draft| write(&status, self.policy.status_place, draft)).await
    }
}
