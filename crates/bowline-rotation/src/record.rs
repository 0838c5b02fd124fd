//! The state machine of a rotation. It has no I/O, and its state is stored with the credentials.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Not, RangeInclusive},
};

use bowline_runtime::evidence::{Cause, Edition};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    OnDeadline, Policy, Predecessor, Progress, RotationPhase, Urgency,
    policy::{after, fingerprint},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Record {
    pub(crate) phase: RotationPhase,
    /// The credential that the Secrets should hold.
    pub(crate) edition: u64,
    /// When the oldest credential that works was published.
    pub(crate) issued: Timestamp,
    /// When this rotation's credential was in all Secrets.
    pub(crate) published: Option<Timestamp>,
    pub(crate) last_rotated: Option<Timestamp>,
    /// The warning for a passed deadline, or for the end of the old credential, was given.
    pub(crate) warned: bool,
    schedule: Option<Schedule>,
    pub(crate) request: Requests,
    pub(crate) revocation: Requests,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) login_revocations: BTreeMap<String, Requests>,
    /// The present edition has yet to be prepared, for the sake of these values or at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unproven: Option<BTreeSet<String>>,
    /// By edition, the values that work and are not known.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) lost: BTreeMap<u64, BTreeSet<String>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) expires: BTreeMap<u64, Timestamp>,
    /// Why the present edition came, unless by a plain rotation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<Cause>,
    /// The next edition follows a restore.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) recovering: bool,
    /// An edition was retired without waiting, and something may still hold it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) cut_short: bool,
    /// The state was made anew, so until a rotation has ended there may be Secrets that no record names.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) rebuilt: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) inherited: Option<Predecessor>,
}

/// The interval, and when it was set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Schedule {
    seconds: u64,
    since: Timestamp,
}

/// The values of one annotation on their way. Each is served by a rotation that begins after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Requests {
    seen: Option<String>,
    queued: Option<String>,
    pub(crate) serving: Option<String>,
    pub(crate) served: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Rest,
    /// Wait for the holders of an inherited credential's predecessor, whose place the next one needs.
    Reopen,
    /// Store new values. A password that only the server knows is lost for good.
    Begin,
    /// Have the Secrets hold the new credential.
    Switch,
    /// The overlap counts from here, so a crash before the publication cannot shorten it.
    StartClock,
    Warn,
    /// Stored before the old credential is disabled, so that no repair brings it back.
    Retire,
    /// Forget the old credential.
    Finish,
}

/// What the next step depends on, apart from the record and the time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    /// A rotation is to begin.
    pub(crate) wanted: bool,
    /// Someone may still use the old credential.
    pub(crate) held: bool,
    /// The old credential may work past its end.
    pub(crate) may_outlive: bool,
}

impl Requests {
    pub(crate) fn after_serving(value: Option<String>) -> Self {
        Self { seen: value.clone(), served: value, ..Self::default() }
    }

    fn notice(&mut self, value: Option<&String>) {
        if value.is_some() && value != self.seen.as_ref() {
            (self.seen, self.queued) = (value.cloned(), value.cloned());
        }
    }

    pub(crate) fn is_queued(&self) -> bool {
        self.queued.is_some()
    }

    pub(crate) fn begin(&mut self) {
        self.serving = self.queued.take();
    }

    pub(crate) fn finish(&mut self) {
        self.served = self.serving.take().or(self.served.take());
    }

    /// Puts back what a rotation that is given up was serving.
    pub(crate) fn start_over(&mut self) {
        self.queued = self.queued.take().or(self.serving.take());
        self.serving = None;
    }
}

/// Stands for a served revocation of one login, or of all if that is empty.
pub(crate) fn receipt(login: &str, value: &str) -> String {
    format!("{:08x}", fingerprint(&[login, value]) >> 32)
}

impl Record {
    /// At rest, with a credential that has served no request.
    pub(crate) fn steady(edition: u64, issued: Timestamp) -> Self {
        Self {
            phase: RotationPhase::Steady,
            edition,
            issued,
            published: None,
            last_rotated: None,
            warned: false,
            schedule: None,
            request: Requests::default(),
            revocation: Requests::default(),
            login_revocations: BTreeMap::new(),
            unproven: None,
            lost: BTreeMap::new(),
            expires: BTreeMap::new(),
            cause: None,
            recovering: false,
            cut_short: false,
            rebuilt: false,
            inherited: None,
        }
    }

    /// A credential that is about to be made serves what was asked before it.
    pub(crate) fn fresh(edition: u64, policy: &Policy, now: Timestamp) -> Self {
        let served = |value: &String| Requests::after_serving(Some(value.clone()));
        let logins = policy.login_revocations.iter();
        Self {
            request: Requests::after_serving(policy.request.clone()),
            revocation: Requests::after_serving(policy.revocation.clone()),
            login_revocations: logins.map(|(login, it)| (login.clone(), served(it))).collect(),
            unproven: Some(BTreeSet::new()),
            ..Self::steady(edition, now)
        }
    }

    /// Takes in what the object asks for now. Its credential has these `logins`.
    pub(crate) fn notice(&mut self, policy: &Policy, logins: &BTreeSet<String>, now: Timestamp) {
        self.request.notice(policy.request.as_ref());
        self.revocation.notice(policy.revocation.as_ref());
        let asked = &policy.login_revocations;
        for (login, value) in asked.iter().filter(|(login, _)| logins.contains(*login)) {
            self.login_revocations.entry(login.clone()).or_default().notice(Some(value));
        }
        self.login_revocations.retain(|it, _| logins.contains(it) || asked.contains_key(it));
        let seconds = policy.interval.map(|interval| interval.as_secs());
        if seconds != self.schedule.map(|schedule| schedule.seconds) {
            self.schedule = seconds.map(|seconds| Schedule { seconds, since: now });
        }
    }

    /// The editions that are stored.
    pub(crate) fn editions(&self) -> RangeInclusive<u64> {
        match self.phase {
            RotationPhase::Steady => self.edition..=self.edition,
            RotationPhase::Preparing => self.edition..=self.edition.saturating_add(1),
            RotationPhase::Overlap | RotationPhase::Retiring => {
                self.edition.saturating_sub(1)..=self.edition
            }
        }
    }

    fn has_predecessor(&self) -> bool {
        self.inherited.is_some_and(|it| it != Predecessor::None)
    }

    /// How far the remote system may be taken in this phase.
    pub(crate) fn progress(&self) -> Progress {
        let oldest = match self.phase {
            RotationPhase::Steady if self.has_predecessor() => self.edition.saturating_sub(1),
            RotationPhase::Retiring => self.edition,
            _ => *self.editions().start(),
        };
        let logins = self.login_revocations.iter().map(|(login, it)| (login.as_str(), it));
        let served = (logins.chain([("", &self.revocation)]))
            .filter_map(|(login, it)| Some(receipt(login, it.served.as_ref()?)));
        Progress { newest: *self.editions().end(), oldest, served: served.collect() }
    }

    /// What the Secrets record of the present edition.
    pub(crate) fn lineage_edition(&self) -> Edition {
        let edition = Edition::from(self.edition).caused_by(self.cause.unwrap_or_default());
        let is_alone = self.progress().oldest == self.edition && !self.cut_short;
        if is_alone { edition.alone() } else { edition }
    }

    /// A revocation is being served, or waits for this rotation to get out of its way.
    pub(crate) fn urgency(&self) -> Urgency {
        match self.revocation.is_queued() || self.revocation.serving.is_some() {
            true => Urgency::Revocation,
            false => Urgency::Routine,
        }
    }

    pub(crate) fn is_urgent(&self) -> bool {
        self.urgency() == Urgency::Revocation
    }

    pub(crate) fn due(&self, policy: &Policy) -> Option<Timestamp> {
        let scheduled = self.schedule.and_then(|it| policy.due(self.issued, it.since));
        let ageing = self.expires.get(&self.edition).map(|end| {
            let life = end.duration_since(self.issued).try_into().unwrap_or_default();
            after(self.issued, std::time::Duration::mul_f64(life, 2.0 / 3.0))
        });
        scheduled.into_iter().chain(ageing).min()
    }

    /// Whether something other than the time asks for a rotation. A value that is lost cannot be
    /// published again, so it is replaced.
    pub(crate) fn is_asked(&self) -> bool {
        self.is_urgent() || self.request.is_queued() || self.lost.contains_key(&self.edition)
    }

    /// Two editions work, and the newer cannot be published. Pods have nothing to move on to.
    pub(crate) fn has_no_free_place(&self) -> bool {
        self.phase == RotationPhase::Overlap && self.lost.contains_key(&self.edition)
    }

    /// When the edition before the present one ends by itself.
    pub(crate) fn old_expires(&self) -> Option<Timestamp> {
        self.expires.get(&self.edition.checked_sub(1)?).copied()
    }

    /// When to warn of holders of an old credential that ends by itself: once they have had the
    /// least overlap, or half of the time that was left.
    pub(crate) fn end_warning_due(&self, policy: &Policy) -> Option<Timestamp> {
        let (published, end) = (self.published?, self.old_expires()?);
        let halfway =
            after(published, (end.duration_since(published) / 2).try_into().unwrap_or_default());
        let comes_first =
            self.phase == RotationPhase::Overlap && end <= after(published, policy.deadline);
        (comes_first && !self.warned).then_some(halfway.min(self.overlap_ends(policy)?))
    }

    /// The next step, once the present phase's work is seen to be done: its credential proven and
    /// published, or retired.
    pub(crate) fn next_step(&self, policy: &Policy, now: Timestamp, outlook: Outlook) -> Step {
        let Outlook { wanted, held, may_outlive } = outlook;
        let has_expired = !may_outlive && self.old_expires().is_some_and(|end| end <= now);
        match (self.phase, self.published) {
            (RotationPhase::Steady, _) if !wanted => Step::Rest,
            (RotationPhase::Steady, _) if self.has_predecessor() => Step::Reopen,
            (RotationPhase::Steady, _) => Step::Begin,
            (RotationPhase::Preparing, _) => Step::Switch,
            (RotationPhase::Overlap, None) => Step::StartClock,
            (RotationPhase::Overlap, Some(_)) if self.is_urgent() || has_expired => Step::Retire,
            (RotationPhase::Overlap, Some(_)) if self.overlap_ends(policy) > Some(now) => {
                Step::Rest
            }
            (RotationPhase::Overlap, Some(_)) if !held => Step::Retire,
            (RotationPhase::Overlap, Some(since)) if now < after(since, policy.deadline) => {
                Step::Rest
            }
            (RotationPhase::Overlap, Some(_)) => match policy.on_deadline {
                OnDeadline::Revoke => Step::Retire,
                OnDeadline::Wait if self.warned => Step::Rest,
                OnDeadline::Wait => Step::Warn,
            },
            (RotationPhase::Retiring, _) => Step::Finish,
        }
    }

    /// The earliest time at which the old credential is retired.
    pub(crate) fn overlap_ends(&self, policy: &Policy) -> Option<Timestamp> {
        let published = self.published?;
        Some(after(
            if self.has_predecessor() { self.issued } else { published },
            policy.min_overlap,
        ))
    }

    pub(crate) fn take(&mut self, step: Step, now: Timestamp) {
        match step {
            Step::Rest => {}
            Step::Reopen => {
                (self.phase, self.inherited) = (RotationPhase::Overlap, Some(Predecessor::Live));
            }
            Step::Begin => {
                (self.phase, self.inherited) = (RotationPhase::Preparing, None);
                self.request.begin();
                self.revocation.begin();
            }
            Step::Switch => {
                (self.phase, self.unproven) = (RotationPhase::Overlap, None);
                self.edition = self.edition.saturating_add(1);
                let recovery = std::mem::take(&mut self.recovering).then_some(Cause::Recovery);
                self.cause = if self.is_urgent() { Some(Cause::Revocation) } else { recovery };
            }
            Step::StartClock => self.published = Some(now),
            Step::Warn => self.warned = true,
            Step::Retire => self.phase = RotationPhase::Retiring,
            Step::Finish => {
                let published = self.published.take().unwrap_or(now);
                (self.phase, self.warned) = (RotationPhase::Steady, false);
                if self.inherited.take().is_none() {
                    (self.issued, self.last_rotated) = (published, Some(published));
                }
                self.cause = self.cause.filter(|cause| *cause != Cause::Recovery);
                self.rebuilt &= self.cut_short || self.lost.contains_key(&self.edition);
                self.request.finish();
                self.revocation.finish();
            }
        }
    }
}

#[cfg(test)]
mod tests;
