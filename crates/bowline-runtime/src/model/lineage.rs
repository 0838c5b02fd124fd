//! Which rotating credentials a Secret holds, and since when.
//!
//! An object that issues a credential numbers its editions. Each Secret that Bowline publishes
//! from it, directly or through other Secrets, records the edition that it holds.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use kube::api::ObjectMeta;
use serde::{Deserialize, Serialize};

use super::marks;

/// Past this many changed keys, all of a Secret's keys count as changed.
const MAX_KEYS: usize = 16;
/// How many credentials that a Secret no longer holds it remembers.
const MAX_DROPPED: usize = 8;
/// As the time of a change: no Pod is older, so none has an earlier edition.
const NEVER: Timestamp = Timestamp::UNIX_EPOCH;

/// Why an edition took the place of the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The earlier one works until nothing holds it.
    #[default]
    Rotation,
    /// After a restore. Pods may hold what the Secret never showed, so equal data proves nothing.
    Recovery,
    /// The earlier one has stopped working, so consumers restart without having opted in.
    Revocation,
    /// A recovery and a revocation at once.
    Both,
}

impl Cause {
    fn is_rotation(&self) -> bool {
        *self == Self::Rotation
    }

    /// Whether it is or includes a [recovery](Self::Recovery).
    pub fn is_recovery(self) -> bool {
        matches!(self, Self::Recovery | Self::Both)
    }

    pub(crate) fn is_revocation(self) -> bool {
        matches!(self, Self::Revocation | Self::Both)
    }
}

/// The edition of a credential that goes into a Secret. A number converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    number: u64,
    /// It is higher while only some of a Secret's sources have caught up.
    newest: u64,
    cause: Cause,
    is_alone: bool,
}

impl From<u64> for Edition {
    fn from(number: u64) -> Self {
        Self { number, newest: number, cause: Cause::Rotation, is_alone: false }
    }
}

impl Edition {
    /// Says why it replaced the one before.
    #[must_use]
    pub fn caused_by(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    /// Says that no earlier edition works any more. A Secret that is made anew then leaves the Pods
    /// alone that are older than it.
    #[must_use]
    pub fn alone(self) -> Self {
        Self { is_alone: true, ..self }
    }

    /// What is made from two editions of one credential holds the older, and some of the newer.
    #[must_use]
    pub fn mixed_with(self, other: Self) -> Self {
        let (newest, cause) = (self.newest, self.cause).max((other.newest, other.cause));
        Self { number: self.number.min(other.number), newest, cause, is_alone: false }
    }
}

/// Editions by the UID of the object that issued them.
pub type Editions = BTreeMap<String, Edition>;

/// What a write does to a Secret that exists, or that existed a moment ago.
#[derive(Clone, Debug, Default)]
pub struct Change {
    /// The keys that it adds, changes or removes.
    pub keys: BTreeSet<String>,
    /// Those from which it may take a credential for another reason than a new edition.
    pub overwritten: BTreeSet<String>,
    /// The time of the write before it, by the API server's clock.
    pub written: Option<Timestamp>,
}

/// The value of the annotation `bowline.dev/lineage`, by the UID of the issuer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineage(pub(crate) BTreeMap<String, Provenance>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Provenance {
    /// `None` once the Secret no longer holds the credential; Pods still may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) edition: Option<u64>,
    /// The newer edition that some of its sources already have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) newest: Option<u64>,
    /// The keys that change with it. `None` means any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) keys: Option<BTreeSet<String>>,
    /// More keys change than are worth naming.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    many: bool,
    /// Keys in which Pods may have got this edition, and which the next one will not change.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    overwritten: BTreeSet<String>,
    /// When the edition arrived. `None` means with the latest write, whose time only the API
    /// server knows: it is compared with Pods' creation times, so it must come from that clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) since: Option<Timestamp>,
    #[serde(skip_serializing_if = "Cause::is_rotation")]
    pub(crate) cause: Cause,
    /// `None` where no kubelet can have an earlier edition.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kubelets: Option<Kubelets>,
}

/// What is known of the kubelets that had the Secret in their caches when it changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kubelets {
    /// They have not all been heard from since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) awaited: bool,
    /// There were any.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) used: bool,
    /// Nodes that may have missed the change, with the time up to which Pods that came to them are
    /// in doubt. It is `None` until they have caught up. `*` stands for all nodes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) behind: BTreeMap<String, Option<Timestamp>>,
    /// Nodes on which mounted files may still be old. `None` until a Pod relies on that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unrefreshed: Option<BTreeSet<String>>,
}

impl Kubelets {
    fn awaited() -> Self {
        Self { awaited: true, ..Self::default() }
    }
}

impl Lineage {
    pub(crate) fn parse(annotation: &str) -> Self {
        serde_json::from_str(annotation).unwrap_or_default()
    }

    pub(crate) fn of(meta: &ObjectMeta) -> Self {
        meta.annotations
            .as_ref()
            .and_then(|all| all.get(marks::LINEAGE))
            .map_or_else(Self::default, |text| Self::parse(text))
    }

    /// What a Secret that is made from this one inherits.
    pub fn editions(&self) -> Editions {
        let held = |(issuer, held): (&String, &Provenance)| {
            let number = held.edition?;
            let newest = held.newest.unwrap_or(number);
            Some((issuer.clone(), Edition { number, newest, cause: held.cause, is_alone: false }))
        };
        self.0.iter().filter_map(held).collect()
    }

    /// The edition from this issuer. After a restore the issuer has another UID, and then it is the
    /// only one that the Secret holds.
    pub fn edition_from(&self, issuer: &str) -> Option<u64> {
        let mut all = self.0.values().filter_map(|held| held.edition);
        let only = all.next().filter(|_| all.next().is_none());
        self.0.get(issuer).map_or(only, |held| held.edition)
    }

    /// Whether it records exactly these editions.
    pub fn holds(&self, editions: &Editions) -> bool {
        let numbers = |editions: &Editions| -> Vec<_> {
            editions.iter().map(|(issuer, it)| (issuer.clone(), it.number, it.newest)).collect()
        };
        numbers(&self.editions()) == numbers(editions)
    }

    /// Whether none of its times stands for that of the latest write.
    pub(crate) fn is_dated(&self) -> bool {
        self.0.values().all(|held| held.since.is_some())
    }

    /// Whether the latest change of one of its credentials was a revocation.
    pub(crate) fn is_revoked(&self) -> bool {
        self.0.values().any(|held| held.edition.is_some() && held.cause.is_revocation())
    }

    /// The lineage after a write that brings `editions`. With no `change`, it creates the Secret.
    #[must_use]
    pub fn advance(mut self, editions: &Editions, change: Option<&Change>) -> Self {
        for (issuer, edition) in editions {
            if !self.0.contains_key(issuer) {
                let earlier = change.filter(|change| change.keys.is_empty());
                let earlier = earlier.and_then(|_| self.take_namesake(editions, edition.number));
                let earlier = earlier.unwrap_or_else(|| self.keys_of_leavers(editions));
                self.0.insert(issuer.clone(), earlier);
            }
        }
        for (issuer, held) in &mut self.0 {
            match change {
                Some(change) => held.follow(editions.get(issuer), change),
                None => *held = Provenance::created(editions.get(issuer)),
            }
        }
        self.forget_oldest_dropped();
        self
    }

    /// Files the credential of the Secret's own object under its new UID, and says whether there was
    /// one. The Secret has the `inherited` credentials from others.
    pub fn hand_over(&mut self, issuer: &str, inherited: &Editions) -> bool {
        let own =
            self.0.iter().find(|(it, held)| held.edition.is_some() && !inherited.contains_key(*it));
        let former = own.map(|(it, _)| it.clone()).filter(|_| !self.0.contains_key(issuer));
        let held = former.and_then(|it| self.0.remove(&it));
        held.map(|held| self.0.insert(issuer.to_owned(), held)).is_some()
    }

    /// A Secret that is made from those of an issuer that was put back follows them to its new UID.
    fn take_namesake(&mut self, editions: &Editions, number: u64) -> Option<Provenance> {
        let is_namesake = |issuer: &String, held: &Provenance| {
            !editions.contains_key(issuer) && held.edition == Some(number)
        };
        let all = Vec::from_iter(self.0.extract_if(.., |issuer, held| is_namesake(issuer, held)));
        // Where several were put back at once, nothing tells which is which.
        let either = all.iter().map(|(_, held)| held.clone()).reduce(Provenance::or)?;
        self.0.extend(all.into_iter().skip(1).map(|(issuer, _)| (issuer, either.clone())));
        Some(either)
    }

    /// An issuer that leaves as another comes may be the same one, put back. Then Pods may have its
    /// credential in the same keys.
    fn keys_of_leavers(&self, editions: &Editions) -> Provenance {
        let left = self
            .0
            .iter()
            .filter(|(issuer, held)| held.edition.is_some() && !editions.contains_key(*issuer));
        left.fold(Provenance::default(), |mut all, (_, held)| {
            all.overwritten.extend(held.keys.iter().flatten().cloned());
            Provenance { many: all.many || held.many, ..all }
        })
    }

    fn forget_oldest_dropped(&mut self) {
        let mut dropped: Vec<(Timestamp, String)> = (self.0.iter())
            .filter(|(_, held)| held.edition.is_none())
            .map(|(issuer, held)| (held.since.unwrap_or(Timestamp::MAX), issuer.clone()))
            .collect();
        dropped.sort();
        for (_, issuer) in dropped.iter().rev().skip(MAX_DROPPED) {
            self.0.remove(issuer);
        }
    }
}

fn numbers(edition: Option<&Edition>) -> (Option<u64>, Option<u64>) {
    let newest = edition.filter(|it| it.newest > it.number).map(|it| it.newest);
    (edition.map(|it| it.number), newest)
}

impl Provenance {
    fn created(edition: Option<&Edition>) -> Self {
        let (number, newest) = numbers(edition);
        let cause = edition.map(|it| it.cause).unwrap_or_default();
        let first = Self { edition: number, newest, cause, ..Self::default() };
        match edition.filter(|it| it.number > 1) {
            None => first,
            Some(it) if it.is_alone && cause == Cause::Rotation => {
                Self { since: Some(NEVER), ..first }
            }
            // An earlier Secret of this name may live on in Pods and caches.
            Some(_) => Self { kubelets: Some(Kubelets::awaited()), ..first },
        }
    }

    /// What is safe to say of a credential that is one of these two, of the same edition.
    fn or(self, other: Self) -> Self {
        match (self.since, other.since) {
            _ if self == other => self,
            (one, _) if one == Some(NEVER) => other,
            (_, another) if another == Some(NEVER) => self,
            (one, another) => Self {
                keys: self
                    .keys
                    .as_ref()
                    .zip(other.keys.as_ref())
                    .map(|(one, another)| one | another),
                many: self.many || other.many,
                overwritten: &self.overwritten | &other.overwritten,
                since: one.zip(another).map(|(one, another)| one.max(another)),
                cause: self.cause.max(other.cause),
                kubelets: if self.kubelets == other.kubelets {
                    other.kubelets
                } else {
                    Some(Kubelets::awaited())
                },
                ..self
            },
        }
    }

    /// Whether the Secret has had this credential from the start, and no other edition of it.
    pub(crate) fn is_first(&self) -> bool {
        self.edition == Some(1) && self.keys.is_none() && !self.many
    }

    fn follow(&mut self, edition: Option<&Edition>, change: &Change) {
        let (number, newest) = numbers(edition);
        // While sources differ, any write may be the one that brings the new edition from one of them.
        if self.edition == number && self.newest.is_none() && newest.is_none() {
            self.since = self.since.or(change.written);
            if number.is_some() {
                let room = (MAX_KEYS + 1).saturating_sub(self.overwritten.len());
                self.overwritten.extend(change.overwritten.iter().take(room).cloned());
            }
            return;
        }
        let cause = edition.map(|it| it.cause).unwrap_or_default();
        let changed = &change.keys | &self.overwritten;
        let is_unaffected = changed.is_empty() && self.edition.is_some();
        if is_unaffected && !cause.is_recovery() {
            // A Secret that a whole rotation passes by does not have the credential.
            let has_none = cause == Cause::Rotation && self.keys.is_none() && !self.many;
            if has_none || self.is_first() {
                (self.since, self.kubelets) = (Some(NEVER), None);
            }
            (self.edition, self.newest) = (number, newest);
            self.since = self.since.or(change.written);
            self.kubelets = self.kubelets.take().filter(|_| number.is_some());
            return;
        }
        let keys: BTreeSet<String> = self.keys.iter().flatten().cloned().chain(changed).collect();
        let many = self.many || keys.len() > MAX_KEYS;
        // Unless the whole credential changes now, the keys that change do not show where it is.
        let was_anywhere = self.edition.is_some()
            && self.keys.is_none()
            && !self.is_first()
            && self.since != Some(NEVER);
        let is_anywhere = match cause {
            Cause::Rotation => false,
            Cause::Recovery => change.keys.is_empty(),
            Cause::Revocation => was_anywhere,
            Cause::Both => true,
        };
        let keys = Some(keys).filter(|keys| !many && !is_anywhere && !keys.is_empty());
        // Only an issuer that is still there can hear the kubelets out.
        *self = Self { edition: number, newest, keys, many, cause, ..Self::default() };
        self.kubelets = (number.is_some() && !self.is_first()).then(Kubelets::awaited);
    }
}

#[cfg(test)]
mod tests;
