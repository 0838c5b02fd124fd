//! The layout of the state Secret: the record under `rotation`, drafted values under `NAME.EDITION`,
//! and those that the remote system made under `issued.NAME.EDITION`.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Data, Halt, Result, evidence::Cause, reason};
use serde_json::json;

use crate::{Credential, Issued, Issuer, RotationPhase, record::Record};

const RECORD: &str = "rotation";
pub(crate) const ISSUED: &str = "issued.";

/// The login to which a value belongs.
fn login_of(name: &str) -> Option<&str> {
    name.rsplit_once('.').map(|(_, login)| login)
}

/// The logins that can be revoked alone.
pub(crate) fn logins(issuer: &impl Issuer) -> BTreeSet<String> {
    issuer.draft(1, &[]).keys().filter_map(login_of).map(str::to_owned).collect()
}

/// A record, and the values that go with it.
#[derive(Clone)]
pub(crate) struct Stored {
    pub(crate) record: Record,
    /// By edition.
    pub(crate) values: BTreeMap<u64, Data>,
}

impl Stored {
    pub(crate) fn new(record: Record) -> Self {
        Self { record, values: BTreeMap::new() }
    }

    pub(crate) fn read(state: &Data) -> Result<Option<Self>> {
        let Some(record) = state.get(RECORD) else { return Ok(None) };
        let mut stored = Self::new(serde_json::from_slice(record).map_err(|_| {
            let message = "the key \"rotation\" of its state Secret was edited; restore it, or delete that Secret";
            Halt::stalled(reason::INVALID_SPEC, message)
        })?);
        for (key, value) in state.iter() {
            if let Some((name, edition)) = key.rsplit_once('.')
                && let Ok(edition) = edition.parse()
            {
                stored.values.entry(edition).or_default().insert(name, value);
            }
        }
        Ok(Some(stored))
    }

    pub(crate) fn data(&self) -> Data {
        let mut state = Data::from_iter([(RECORD, json!(self.record).to_string())]);
        for (edition, values) in &self.values {
            values.iter().for_each(|(name, it)| state.insert(format!("{name}.{edition}"), it));
        }
        state
    }

    /// Keeps the values that the record needs, drafts those that it lacks, and forgets all others.
    pub(crate) fn complete(&mut self, issuer: &impl Issuer) {
        let editions = self.record.editions();
        self.record.lost.retain(|edition, _| editions.contains(edition));
        self.record.expires.retain(|edition, _| editions.contains(edition));
        let mut earlier = std::mem::take(&mut self.values);
        let mut live = Vec::new();
        for edition in editions {
            let kept = earlier.remove(&edition).unwrap_or_default();
            let mut values: Data = kept.iter().filter(|(it, _)| it.starts_with(ISSUED)).collect();
            let was_lost = self.record.lost.remove(&edition).unwrap_or_default();
            // A predecessor is somebody else's work, of which nothing is known.
            let is_theirs = self.record.inherited.is_some() && edition < self.record.edition;
            for (name, drafted) in issuer.draft(edition, &live).iter() {
                let is_draft = edition > self.record.edition
                    || (edition == self.record.edition
                        && self.record.unproven.as_ref().is_some_and(|all| all.contains(name)));
                let is_good = |value: &&[u8]| {
                    issuer.is_usable(value) && (!is_draft || issuer.is_acceptable(value))
                };
                match kept.get(name).filter(is_good) {
                    Some(value) => values.insert(name, value),
                    None if is_theirs || was_lost.contains(name) => {
                        self.record.lost.entry(edition).or_default().insert(name.to_owned());
                    }
                    None => {
                        values.insert(name, drafted);
                        if edition == self.record.edition {
                            self.record.unproven.get_or_insert_default().insert(name.to_owned());
                        }
                    }
                }
            }
            self.values.insert(edition, values);
            live.push(self.credential(edition));
        }
    }

    pub(crate) fn credential(&self, edition: u64) -> Credential {
        let values = self.values.get(&edition).into_iter().flat_map(Data::iter);
        let values = values.map(|(name, it)| (name.strip_prefix(ISSUED).unwrap_or(name), it));
        Credential {
            expires: self.record.expires.get(&edition).copied(),
            is_inherited: self.record.inherited.is_some()
                && self.record.phase == RotationPhase::Steady,
            ..Credential::new(edition, values.collect())
        }
    }

    pub(crate) fn live(&self) -> Vec<Credential> {
        self.record.editions().map(|edition| self.credential(edition)).collect()
    }

    pub(crate) fn current(&self) -> Credential {
        self.credential(self.record.edition)
    }

    pub(crate) fn old(&self) -> Credential {
        self.credential(*self.record.editions().start())
    }

    /// The present credential, without the values that have never been seen to work.
    pub(crate) fn proven(&self) -> Credential {
        let mut current = self.current();
        self.record.unproven.iter().flatten().for_each(|name| _ = current.values.remove(name));
        current
    }

    /// Adds what the remote system made to the newest edition.
    pub(crate) fn accept(&mut self, Issued { values, expires }: Issued) {
        let edition = *self.record.editions().end();
        let stored = self.values.entry(edition).or_default();
        values.iter().for_each(|(name, value)| stored.insert(format!("{ISSUED}{name}"), value));
        self.record.expires.extend(expires.map(|time| (edition, time)));
        self.record.unproven = None;
    }

    /// Begins the revocations of single logins that wait. Their values are given up in every edition,
    /// so they need no phase of their own, and a rotation of the others goes on.
    pub(crate) fn begin_login_revocations(&mut self) {
        let mut revoked = BTreeSet::new();
        for (login, requests) in &mut self.record.login_revocations {
            if requests.is_queued() {
                requests.begin();
                revoked.insert(login.clone());
            }
        }
        if revoked.is_empty() {
            return;
        }
        let stays = |name: &str| login_of(name).is_none_or(|login| !revoked.contains(login));
        for values in self.values.values_mut() {
            *values = values.iter().filter(|(name, _)| stays(name)).collect();
        }
        self.record.lost.values_mut().for_each(|names| names.retain(|name| stays(name)));
        let is_recovery = self.record.cause.is_some_and(Cause::is_recovery);
        self.record.cause = Some(if is_recovery { Cause::Both } else { Cause::Revocation });
        self.record.cut_short = true;

        // By two, as editions of the same parity may share a login.
        fn renumber<T>(by_edition: &mut BTreeMap<u64, T>) {
            let earlier = std::mem::take(by_edition).into_iter();
            by_edition.extend(earlier.map(|(edition, it)| (edition.saturating_add(2), it)));
        }
        self.record.edition = self.record.edition.saturating_add(2);
        renumber(&mut self.values);
        renumber(&mut self.record.lost);
        renumber(&mut self.record.expires);
    }
}
