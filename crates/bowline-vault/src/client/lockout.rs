//! Keeps refused AppRole logins from locking their role.
//!
//! By default Vault locks a role ID, for all its users, at the fifth failure. It starts counting
//! anew after a success, or after 15 minutes without a failure.

use std::collections::HashSet;

use bowline_runtime::Password;
use jiff::{SignedDuration, Timestamp};

const QUIET: SignedDuration = SignedDuration::from_mins(16);
const MAX_FAILURES: usize = 4;

/// The failed logins of one role ID since it was last quiet.
#[derive(Default)]
pub(crate) struct Failures {
    /// Those of this process since the last success.
    own: usize,
    /// The highest count that an earlier process has noted.
    earlier: usize,
    /// A success wipes out the failures of earlier processes.
    has_succeeded: bool,
    latest: Option<Timestamp>,
    refused: HashSet<Password>,
    /// How many of those an earlier process tried. A note may be older than the others' failures.
    recalled: usize,
}

/// What another process needs to know before it logs in with one secret ID.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FailureCount {
    /// The role's failures in a row.
    pub(crate) count: usize,
    pub(crate) latest: Timestamp,
    /// Whether that secret ID is among those that were refused.
    pub(crate) is_refused: bool,
}

/// Why a login must not be tried.
#[derive(Debug, PartialEq)]
pub(super) enum LoginBlock {
    SameSecretId,
    TooManyFailures,
}

/// Whether Vault may still count a failure of this time.
pub(crate) fn is_recent(failure: Timestamp, now: Timestamp) -> bool {
    now.duration_since(failure).abs() < QUIET
}

impl Failures {
    fn in_a_row(&self) -> usize {
        let earlier = if self.has_succeeded { 0 } else { self.earlier.max(self.recalled) };
        earlier.saturating_add(self.own)
    }

    pub(super) fn bar(&self, secret_id: &Password, now: Timestamp) -> Option<LoginBlock> {
        let tally = self.tally(secret_id, now)?;
        if tally.is_refused {
            Some(LoginBlock::SameSecretId)
        } else {
            (tally.count >= MAX_FAILURES).then_some(LoginBlock::TooManyFailures)
        }
    }

    pub(super) fn is_quiet(&self, now: Timestamp) -> bool {
        self.latest.is_none_or(|latest| !is_recent(latest, now))
    }

    pub(super) fn failed(&mut self, secret_id: &Password, at: Timestamp) {
        // Each secret ID gets its turn again, or the first to fail anew would bar the rest for ever.
        if self.latest.is_some() && self.is_quiet(at) {
            *self = Self::default();
        }
        self.own += 1;
        self.latest = self.latest.max(Some(at));
        self.refused.insert(secret_id.clone());
    }

    pub(super) fn succeeded(&mut self, secret_id: &Password) {
        (self.own, self.has_succeeded) = (0, true);
        self.refused.remove(secret_id);
    }

    /// `None` if nothing speaks against this secret ID or its role.
    pub(crate) fn tally(&self, secret_id: &Password, now: Timestamp) -> Option<FailureCount> {
        let latest = self.latest.filter(|latest| is_recent(*latest, now))?;
        let (count, is_refused) = (self.in_a_row(), self.refused.contains(secret_id));
        (is_refused || count > 0).then_some(FailureCount { count, latest, is_refused })
    }

    /// Takes in what an earlier process knew.
    pub(crate) fn recall(&mut self, secret_id: &Password, tally: FailureCount, now: Timestamp) {
        if !is_recent(tally.latest, now) {
            return;
        }
        self.earlier = self.earlier.max(tally.count);
        self.latest = self.latest.max(Some(tally.latest));
        // With a count of zero, a success came after the refusal.
        if tally.is_refused && self.refused.insert(secret_id.clone()) && tally.count > 0 {
            self.recalled += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minute(number: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_mins(number)
    }

    #[test]
    fn many_wrong_secret_ids_that_keep_trying_never_reach_vaults_limit() {
        let mut failures = Failures::default();
        let (mut vaults_count, mut last, mut attempts) = (0, 0, 0);
        for now in 0..600 {
            for secret_id in (0..9).map(|number| Password::from(number.to_string())) {
                if failures.bar(&secret_id, minute(now)).is_none() {
                    vaults_count = if now - last >= 15 { 1 } else { vaults_count + 1 };
                    assert!(vaults_count < 5, "locked in minute {now}");
                    (last, attempts) = (now, attempts + 1);
                    failures.failed(&secret_id, minute(now));
                }
            }
        }
        assert!(attempts > 30, "a role that is mended in Vault has to be tried again");
    }

    #[test]
    fn a_secret_id_that_fails_again_does_not_keep_the_others_barred() {
        let (wrong, mended) = (Password::from("wrong"), Password::from("mended"));
        let mut failures = Failures::default();
        failures.failed(&wrong, minute(0));
        failures.failed(&mended, minute(0));

        failures.failed(&wrong, minute(16));

        assert_eq!(failures.bar(&mended, minute(16)), None);
    }

    #[test]
    fn failures_before_and_after_a_restart_add_up_in_either_order() {
        let (new, next) = (Password::from("new"), Password::from("next"));
        let mut failures = Failures::default();
        failures.failed(&new, minute(1));
        failures.recall(
            &next,
            FailureCount { count: 3, latest: minute(0), is_refused: false },
            minute(1),
        );

        assert_eq!(failures.bar(&next, minute(1)), Some(LoginBlock::TooManyFailures));
    }

    #[test]
    fn a_new_secret_id_is_tried_at_once_and_a_refused_one_later() {
        let (wrong, new) = (Password::from("wrong"), Password::from("new"));
        let mut failures = Failures::default();
        failures.recall(
            &wrong,
            FailureCount { count: 1, latest: minute(0), is_refused: true },
            minute(3),
        );

        assert_eq!(failures.bar(&new, minute(3)), None);
        failures.succeeded(&new);
        assert_eq!(failures.bar(&wrong, minute(15)), Some(LoginBlock::SameSecretId));
        assert_eq!(failures.bar(&wrong, minute(16)), None);
    }
}
