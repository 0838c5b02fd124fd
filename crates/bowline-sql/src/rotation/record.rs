//! The state machine of a rotation. It has no I/O, and its state is stored with the passwords.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::policy::{Policy, after};
use crate::{OnDeadline, RotationPhase, RotationStatus};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
    pub(super) phase: RotationPhase,
    /// The passwords that the targets should hold.
    pub(super) edition: u64,
    /// When the oldest passwords that work were published.
    pub(super) issued: Timestamp,
    /// When this rotation's passwords were in all targets.
    pub(super) published: Option<Timestamp>,
    pub(super) last_rotated: Option<Timestamp>,
    /// The warning for a passed deadline was given.
    warned: bool,
    schedule: Option<Schedule>,
    pub(super) request: Requests,
    pub(super) revocation: Requests,
}

/// The interval, and when it was set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Schedule {
    seconds: u64,
    since: Timestamp,
}

/// The values of one annotation on their way. Each is served by a rotation that begins after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Requests {
    seen: Option<String>,
    queued: Option<String>,
    pub(super) serving: Option<String>,
    pub(super) served: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Rest,
    /// Store new passwords. A password that only the server knows is lost for good.
    Begin,
    /// Have the targets hold the new passwords.
    Switch,
    /// The overlap counts from here, so a crash before the publication cannot shorten it.
    StartClock,
    Warn,
    /// Stored before the old passwords are disabled, so that no repair brings them back.
    Retire,
    /// Forget the old passwords.
    Finish,
}

impl Requests {
    fn after_serving(value: Option<String>) -> Self {
        Self { seen: value.clone(), served: value, ..Self::default() }
    }

    fn notice(&mut self, value: &Option<String>) {
        if value.is_some() && *value != self.seen {
            (self.seen, self.queued) = (value.clone(), value.clone());
        }
    }

    fn begin(&mut self) {
        self.serving = self.queued.take();
    }

    fn finish(&mut self) {
        self.served = self.serving.take().or(self.served.take());
    }
}

impl Record {
    /// Passwords that have only just been made serve what was asked before them.
    pub(super) fn fresh(policy: &Policy, now: Timestamp) -> Self {
        Self {
            request: Requests::after_serving(policy.request.clone()),
            revocation: Requests::after_serving(policy.revocation.clone()),
            ..Self::recovered(1, None, now)
        }
    }

    /// For passwords of unknown age, which serve only the requests that are `reported` as served.
    pub(super) fn recovered(
        edition: u64,
        reported: Option<&RotationStatus>,
        now: Timestamp,
    ) -> Self {
        Self {
            phase: RotationPhase::Steady,
            edition,
            issued: now,
            published: None,
            last_rotated: None,
            warned: false,
            schedule: None,
            request: Requests::after_serving(reported.and_then(|it| it.request.clone())),
            revocation: Requests::after_serving(reported.and_then(|it| it.revocation.clone())),
        }
    }

    /// Takes in what the claim asks for now.
    pub(super) fn notice(&mut self, policy: &Policy, now: Timestamp) {
        self.request.notice(&policy.request);
        self.revocation.notice(&policy.revocation);
        let seconds = policy.interval.map(|interval| interval.as_secs());
        if seconds != self.schedule.map(|schedule| schedule.seconds) {
            self.schedule = seconds.map(|seconds| Schedule { seconds, since: now });
        }
    }

    /// The editions whose passwords are stored.
    pub(super) fn editions(&self) -> RangeInclusive<u64> {
        match self.phase {
            RotationPhase::Steady => self.edition..=self.edition,
            RotationPhase::Preparing => self.edition..=self.edition.saturating_add(1),
            RotationPhase::Overlap | RotationPhase::Retiring => {
                self.edition.saturating_sub(1)..=self.edition
            }
        }
    }

    /// A revocation is being served, or waits for this rotation to get out of its way.
    pub(super) fn is_urgent(&self) -> bool {
        self.revocation.queued.is_some() || self.revocation.serving.is_some()
    }

    pub(super) fn due(&self, policy: &Policy) -> Option<Timestamp> {
        policy.due(self.issued, self.schedule?.since)
    }

    /// The next step, once the present phase's work is seen to be done: its passwords proven and
    /// published, or retired. `held` says that someone may still use the old ones.
    pub(super) fn next_step(&self, policy: &Policy, now: Timestamp, held: bool) -> Step {
        let is_asked = self.is_urgent() || self.request.queued.is_some();
        match (self.phase, self.published) {
            (RotationPhase::Steady, _) if is_asked => Step::Begin,
            (RotationPhase::Steady, _) if self.due(policy).is_some_and(|due| due <= now) => {
                Step::Begin
            }
            (RotationPhase::Steady, _) => Step::Rest,
            (RotationPhase::Preparing, _) => Step::Switch,
            (RotationPhase::Overlap, None) => Step::StartClock,
            (RotationPhase::Overlap, Some(_)) if self.is_urgent() => Step::Retire,
            (RotationPhase::Overlap, Some(since)) if now < after(since, policy.min_overlap) => {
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

    pub(super) fn take(&mut self, step: Step, now: Timestamp) {
        match step {
            Step::Rest => {}
            Step::Begin => {
                self.phase = RotationPhase::Preparing;
                self.request.begin();
                self.revocation.begin();
            }
            Step::Switch => {
                self.phase = RotationPhase::Overlap;
                self.edition = self.edition.saturating_add(1);
            }
            Step::StartClock => self.published = Some(now),
            Step::Warn => self.warned = true,
            Step::Retire => self.phase = RotationPhase::Retiring,
            Step::Finish => {
                self.issued = self.published.take().unwrap_or(now);
                (self.phase, self.warned) = (RotationPhase::Steady, false);
                self.last_rotated = Some(self.issued);
                self.request.finish();
                self.revocation.finish();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Step::*, *};

    struct Claim {
        policy: Policy,
        record: Record,
    }

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    impl Claim {
        fn new(on_deadline: &str) -> Self {
            let rotation =
                json!({"minOverlap": "10s", "deadline": "100s", "onDeadline": on_deadline});
            let policy = Policy::example("orders", rotation).unwrap();
            Self { record: Record::fresh(&policy, at(0)), policy }
        }

        /// The steps of one run, each through the stored form.
        fn run(&mut self, second: i64, held: bool) -> Vec<Step> {
            self.record.notice(&self.policy, at(second));
            let step = || {
                let step = self.record.next_step(&self.policy, at(second), held);
                self.record.take(step, at(second));
                self.record = serde_json::from_value(json!(self.record)).unwrap();
                (step != Rest).then_some(step)
            };
            std::iter::from_fn(step).collect()
        }

        fn ask(&mut self, value: &str, second: i64) -> Vec<Step> {
            self.policy.request = Some(value.to_owned());
            self.run(second, true)
        }
    }

    #[test]
    fn old_passwords_last_for_the_overlap_and_for_their_holders() {
        let mut claim = Claim::new("Wait");
        assert_eq!(claim.ask("1", 0), [Begin, Switch, StartClock]);
        assert_eq!(claim.run(9, false), []);
        assert_eq!(claim.run(99, true), []);
        assert_eq!(claim.run(100, true), [Warn]);
        assert_eq!(claim.run(9999, true), []);
        assert_eq!(claim.record.request.served, None);
        assert_eq!(claim.run(9999, false), [Retire, Finish]);
        assert_eq!(claim.record.request.served.as_deref(), Some("1"));
    }

    #[test]
    fn revoke_at_the_deadline_goes_ahead_and_no_sooner() {
        let mut claim = Claim::new("Revoke");
        claim.ask("1", 0);
        assert_eq!(claim.run(99, true), []);
        assert_eq!(claim.run(100, true), [Retire, Finish]);
    }

    #[test]
    fn a_request_that_is_withdrawn_or_repeats_an_earlier_one_still_gets_its_rotation() {
        for later in [None, Some("1".to_owned())] {
            let mut claim = Claim::new("Wait");
            claim.ask("1", 0);
            assert_eq!(claim.ask("2", 1), []);
            claim.policy.request = later;
            assert_eq!(claim.run(10, false), [Retire, Finish, Begin, Switch, StartClock]);
            assert_eq!(claim.run(20, false), [Retire, Finish]);
        }
    }

    #[test]
    fn a_revocation_during_a_rotation_also_retires_that_rotations_passwords() {
        let mut claim = Claim::new("Wait");
        claim.ask("1", 0);
        claim.policy.revocation = Some("leak".to_owned());
        assert_eq!(claim.run(1, true), [Retire, Finish, Begin, Switch, StartClock, Retire, Finish]);
        assert_eq!(claim.record.editions(), 3..=3);
        assert_eq!(claim.record.revocation.served.as_deref(), Some("leak"));
        assert_eq!(claim.run(2, true), []);
    }
}
