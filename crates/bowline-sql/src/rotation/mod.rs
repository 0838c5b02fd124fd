//! A claim's passwords over time: stores each step of the state machine, and reports it.

#[cfg(test)]
mod fuzz;
mod policy;
mod record;
mod store;

use bowline_runtime::{Cx, Data, Gauge, Result, text};
use jiff::Timestamp;

pub(crate) use self::policy::Policy;
use self::{
    policy::after,
    record::{Record, Step},
};
use crate::{
    RotationPhase, RotationStatus, reason,
    tenant::{Credential, Keyring, Member, Tenant},
};

pub(crate) const CREDENTIAL_AGE: Gauge = Gauge::oldest(
    "bowline_credential_age_seconds",
    "Age of the oldest database password that still works",
);
pub(crate) const BLOCKED: Gauge = Gauge::sum(
    "bowline_rotations_blocked",
    "Rotations that are past their minOverlap and wait for consumers",
);

const MAX_BLOCKERS: usize = 20;

pub(crate) struct Rotator<'a> {
    tenant: &'a Tenant,
    policy: Policy,
    record: Record,
    /// What is stored.
    state: Data,
}

impl<'a> Rotator<'a> {
    /// Loads the state, and stores new requests and the passwords of new members. `targets` holds
    /// what each member's Secret has now, and `reported` is the claim's status.
    pub(crate) async fn resume(
        cx: &Cx,
        tenant: &'a Tenant,
        policy: Policy,
        targets: &[Option<Data>],
        reported: Option<&RotationStatus>,
    ) -> Result<Self> {
        let (mut state, now) = (cx.state().await?, Timestamp::now());
        let mut record = match store::read_record(&state)? {
            Some(record) => record,
            None => {
                match store::recover(&mut state, tenant, targets, reported.map(|it| it.edition)) {
                    Some(edition) => Record::recovered(edition, reported, now),
                    None => Record::fresh(&policy, now),
                }
            }
        };
        record.notice(&policy, now);
        // Here, so that a claim that halts further on still counts.
        cx.measure(CREDENTIAL_AGE, record.issued.as_second());
        let mut rotator = Self { tenant, policy, record, state };
        rotator.store(cx).await?;
        Ok(rotator)
    }

    pub(crate) fn phase(&self) -> RotationPhase {
        self.record.phase
    }

    pub(crate) fn edition(&self) -> u64 {
        self.record.edition
    }

    pub(crate) fn is_urgent(&self) -> bool {
        self.record.is_urgent()
    }

    pub(crate) fn is_revoking(&self) -> bool {
        self.record.revocation.serving.is_some()
    }

    pub(crate) fn waits_for_consumers(&self) -> bool {
        self.phase() == RotationPhase::Overlap
            && self.record.published.is_some()
            && !self.is_urgent()
    }

    pub(crate) fn keyring(&self) -> Keyring {
        let all = |member| self.record.editions().map(|it| self.credential(member, it)).collect();
        self.tenant.members.iter().map(all).collect()
    }

    /// What each member's Secret should hold.
    pub(crate) fn published(&self) -> Vec<Credential> {
        self.tenant.members.iter().map(|member| self.credential(member, self.edition())).collect()
    }

    fn credential(&self, member: &Member, edition: u64) -> Credential {
        store::credential(&self.state, self.tenant, member, edition)
    }

    /// Takes the next step, once the present phase's work is done. Returns false if there is none.
    pub(crate) async fn advance(&mut self, cx: &Cx, holders: Vec<String>) -> Result<bool> {
        let now = Timestamp::now();
        let step = self.record.next_step(&self.policy, now, !holders.is_empty());
        if step == Step::Rest {
            self.rest(cx, now, holders);
            return Ok(false);
        }
        self.record.take(step, now);
        self.store(cx).await?;
        self.announce(cx, step, &holders).await;
        // The run is likely to start again before it ends, and people watch the phase.
        if !matches!(step, Step::StartClock | Step::Warn) {
            let status = self.status(Vec::new());
            cx.save_status(|draft| draft.set("rotation", &status)).await?;
        }
        Ok(true)
    }

    async fn store(&mut self, cx: &Cx) -> Result<()> {
        let wanted = store::compose(&self.state, self.tenant, &self.record);
        self.state = cx.update_state(|state| *state = wanted).await?;
        // This stands only if the run halts before it comes to rest.
        let is_rotating = self.phase() != RotationPhase::Steady;
        self.report(cx, Vec::from_iter(is_rotating.then(|| "the claim is not Ready".to_owned())));
        Ok(())
    }

    fn rest(&self, cx: &Cx, now: Timestamp, mut blockers: Vec<String>) {
        let mut is_blocked = false;
        if let Some(published) = self.record.published {
            let overlap_ends = after(published, self.policy.min_overlap);
            let times = [overlap_ends, after(published, self.policy.deadline)];
            times.into_iter().filter(|time| *time > now).for_each(|time| cx.wake_at(time));
            is_blocked = overlap_ends <= now;
            if !is_blocked {
                blockers.insert(0, format!("minOverlap, until {overlap_ends:.0}"));
            }
        } else if let Some(due) = self.record.due(&self.policy) {
            cx.wake_at(due);
        }

        cx.measure(BLOCKED, is_blocked.into());
        self.report(cx, blockers);
    }

    fn report(&self, cx: &Cx, blockers: Vec<String>) {
        let status = self.status(blockers);
        cx.report(move |draft| draft.set("rotation", &status));
    }

    fn status(&self, mut blocked_by: Vec<String>) -> RotationStatus {
        if blocked_by.len() > MAX_BLOCKERS {
            let more = blocked_by.drain(MAX_BLOCKERS - 1..).count();
            blocked_by.push(format!("and {more} more"));
        }
        let (record, shown) = (&self.record, |time: Timestamp| format!("{time:.0}"));
        let is_steady = record.phase == RotationPhase::Steady;
        RotationStatus {
            phase: record.phase,
            edition: record.edition,
            blocked_by,
            deadline: record.published.map(|time| shown(after(time, self.policy.deadline))),
            last_rotated: record.last_rotated.map(shown),
            next_rotation: record.due(&self.policy).filter(|_| is_steady).map(shown),
            request: record.request.served.clone(),
            revocation: record.revocation.served.clone(),
        }
    }

    async fn announce(&self, cx: &Cx, step: Step, holders: &[String]) {
        let held_by = text::summary(holders);
        match step {
            Step::Begin if self.is_revoking() => {
                cx.warn(reason::ROTATION_STARTED, "Revoking all passwords").await;
            }
            Step::Begin => cx.event(reason::ROTATION_STARTED, "Setting new passwords").await,
            Step::Warn => {
                let message = format!(
                    "The deadline has passed, and the old passwords still work because of: {held_by}. Restart those, or set the annotation {} to go ahead",
                    crate::REVOKE
                );
                cx.warn(reason::ROTATION_OVERDUE, &message).await;
            }
            Step::Retire if !holders.is_empty() => {
                let message = format!(
                    "The deadline has passed; retiring the old passwords despite: {held_by}"
                );
                cx.warn(reason::ROTATION_FORCED, &message).await;
            }
            Step::Finish => {
                let message = format!("Only the passwords of edition {} work now", self.edition());
                cx.event(reason::ROTATED, &message).await;
            }
            Step::Rest | Step::Switch | Step::StartClock | Step::Retire => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_of_blockers_is_counted() {
        let tenant = Tenant::example(crate::DatabaseEngine::Postgres);
        let policy = Policy::example("orders", serde_json::json!({})).unwrap();
        let record = Record::fresh(&policy, Timestamp::UNIX_EPOCH);
        let rotator = Rotator { tenant: &tenant, policy, record, state: Data::default() };
        let shown = |count| rotator.status(vec!["Pod".to_owned(); count]).blocked_by;

        assert_eq!(shown(20), ["Pod"; 20]);
        assert_eq!(shown(21)[19..], ["and 2 more"]);
    }
}
