//! Makes a state where there is none, or where it is older than the remote system's.
//!
//! Whatever the remote system says may work is taken to be in use.

use std::collections::BTreeSet;

use bowline_runtime::{Data, evidence::Cause};
use jiff::Timestamp;

use crate::{
    Credential, Inherited, Policy, Predecessor, Progress, RotationPhase,
    record::{Record, Requests, receipt},
    state::{ISSUED, Stored},
};

/// What there is to go by.
pub(crate) struct Remains<'a> {
    pub(crate) policy: &'a Policy,
    /// The names of the values that a credential has.
    pub(crate) names: BTreeSet<String>,
    pub(crate) found: Vec<Credential>,
    pub(crate) now: Timestamp,
}

/// `names` are those of the values that a credential has.
pub(crate) fn inherited(from: Inherited, mut names: BTreeSet<String>) -> Stored {
    let Inherited { current, since, predecessor, next, request } = from;
    let mut stored =
        Stored::new(Record::steady(current.as_ref().map_or(1, |it| it.edition), since));
    let (record, edition) = (&mut stored.record, current.as_ref().map_or(0, |it| it.edition));
    record.request = Requests::after_serving(request);
    match (&current, &next) {
        (Some(_), None) => record.inherited = Some(predecessor),
        (Some(_), Some(_)) => record.phase = RotationPhase::Preparing,
        (None, _) => record.unproven = Some(BTreeSet::new()),
    }
    names.retain(|name| current.as_ref().is_some_and(|it| it.values.get(name).is_none()));
    stored.record.lost.extend((!names.is_empty()).then_some((edition, names)));
    stored.values.extend(current.map(|it| (edition, it.values)));
    stored.values.extend(next.map(|values| (edition.saturating_add(1), values)));
    stored
}

impl Stored {
    /// Whether its Secrets are to say which edition they hold.
    pub(crate) fn is_tracked(&self) -> bool {
        self.record.inherited != Some(Predecessor::Untracked)
    }
}

impl Remains<'_> {
    /// The state of an object that has none. The second value says whether it has had one.
    pub(crate) fn without_state(&self, remote: Option<&Progress>) -> (Stored, bool) {
        let shown = || self.found.iter().map(|it| it.edition);
        let reported = self.policy.reported.as_ref();
        let progress = match (remote, shown().max()) {
            (Some(remote), _) if remote.oldest > remote.newest => {
                return (Stored::new(Record::fresh(remote.oldest, self.policy, self.now)), false);
            }
            (None, None) => return (Stored::new(Record::fresh(1, self.policy, self.now)), false),
            (Some(remote), None) => remote.clone(),
            (Some(remote), Some(newest)) if (remote.oldest..=remote.newest).contains(&newest) => {
                remote.clone()
            }
            // If the remote system is ahead of this, the state is found to be stale.
            (_, Some(newest)) => {
                let overlaps = reported.is_some_and(|it| it.phase == RotationPhase::Overlap)
                    || shown().any(|edition| edition < newest);
                let oldest = newest.saturating_sub(overlaps.into()).max(1);
                Progress { newest, oldest, ..remote.cloned().unwrap_or_default() }
            }
        };
        let mut asked = Record::steady(0, self.now);
        if let Some(reported) = reported {
            asked.request = Requests::after_serving(reported.request.clone());
            asked.revocation = Requests::after_serving(reported.revocation.clone());
            let served = |(login, value): (&String, &String)| {
                (login.clone(), Requests::after_serving(Some(value.clone())))
            };
            asked.login_revocations = reported.login_revocations.iter().map(served).collect();
        }
        (self.rebuild(&progress, asked, false), true)
    }

    /// Goes on from the remote system's progress, with those values of a `stale` state that still work.
    pub(crate) fn past(mut self, remote: &Progress, stale: Stored) -> Stored {
        self.found.splice(..0, stale.live());
        let mut stored = self.rebuild(remote, stale.record, true);
        // The Secrets were restored too, and may not show what Pods were given since.
        stored.record.recovering = stored.record.phase == RotationPhase::Steady;
        stored.record.cause = Some(Cause::Recovery);
        stored
    }

    fn rebuild(&self, progress: &Progress, asked: Record, is_stale: bool) -> Stored {
        let Progress { newest, oldest, .. } = *progress;
        let mut stored = Stored::new(Record::steady(newest.max(oldest), self.now));
        self.carry_requests(&mut stored.record, asked, progress);
        if oldest > newest {
            return stored;
        }
        let (mut edition, mut current, mut old) = (newest, self.known(newest), Data::default());
        let mut unpublished = BTreeSet::new();
        if oldest < newest {
            (stored.record.phase, old) = (RotationPhase::Overlap, self.known(newest - 1));
            let knows_old = self.names.iter().all(|name| old.get(name).is_some());
            if knows_old && current.keys().len() == 0 {
                // Both places are taken. Consumers go back to the one that is known, to free the other.
                (edition, current) = (newest.saturating_add(1), std::mem::take(&mut old));
                stored.record.cause = Some(Cause::Recovery);
            } else if !is_stale {
                unpublished = &self.shown(newest - 1) - &self.shown(newest);
            }
        }
        stored.record.edition = edition;
        let lacking = |values: &Data| -> BTreeSet<String> {
            self.names.iter().filter(|name| values.get(name).is_none()).cloned().collect()
        };
        stored.record.lost.insert(edition, &lacking(&current) - &unpublished);
        if self.names.is_empty() && current.keys().len() == 0 {
            stored.record.unproven = Some(BTreeSet::new());
        }
        stored.values.insert(edition, current);
        if oldest < newest {
            stored.record.lost.insert(edition - 1, lacking(&old));
            stored.values.insert(edition - 1, old);
        }
        stored
    }

    /// A request counts as served only on the word of the status or of the remote system.
    fn carry_requests(&self, record: &mut Record, asked: Record, progress: &Progress) {
        (record.request, record.revocation) = (asked.request, asked.revocation);
        record.login_revocations = asked.login_revocations;
        for login in self.policy.login_revocations.keys() {
            record.login_revocations.entry(login.clone()).or_default();
        }
        record.request.start_over();
        let logins = record.login_revocations.iter_mut();
        let logins =
            logins.map(|(it, requests)| (&**it, self.policy.login_revocations.get(it), requests));
        let whole = ("", self.policy.revocation.as_ref(), &mut record.revocation);
        for (login, value, requests) in logins.chain([whole]) {
            requests.start_over();
            if value.is_some_and(|value| progress.served.contains(&receipt(login, value))) {
                *requests = Requests::after_serving(value.cloned());
            }
        }
    }

    fn values(&self, edition: u64) -> impl Iterator<Item = (&str, &[u8])> {
        self.found.iter().filter(move |it| it.edition == edition).flat_map(|it| it.values.iter())
    }

    fn known(&self, edition: u64) -> Data {
        let known = self.values(edition).filter(|(_, value)| !value.is_empty());
        let key = |name: &str| {
            if self.names.contains(name) { name.to_owned() } else { format!("{ISSUED}{name}") }
        };
        known.map(|(name, value)| (key(name), value)).collect()
    }

    fn shown(&self, edition: u64) -> BTreeSet<String> {
        self.values(edition).map(|(name, _)| name.to_owned()).collect()
    }
}
