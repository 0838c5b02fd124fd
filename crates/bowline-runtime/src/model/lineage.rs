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

/// Editions by the UID of the object that issued them.
pub(crate) type Editions = BTreeMap<String, u64>;

/// The value of the annotation `bowline.dev/lineage`, by the UID of the issuer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineage(pub(crate) BTreeMap<String, Provenance>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Provenance {
    /// `None` once the Secret no longer holds the credential; Pods still may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) edition: Option<u64>,
    /// The keys that change with it. `None` means any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) keys: Option<BTreeSet<String>>,
    /// When the edition arrived. `None` means with the latest write, whose time only the API
    /// server knows: it is compared with Pods' creation times, so it must come from that clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) since: Option<Timestamp>,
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

    pub(crate) fn editions(&self) -> Editions {
        self.0
            .iter()
            .filter_map(|(issuer, provenance)| Some((issuer.clone(), provenance.edition?)))
            .collect()
    }

    /// The lineage after a write that brings `editions` and changes the keys `changed`, or that
    /// creates the Secret if that is `None`. `written` is the time of the write before it.
    pub(crate) fn advance(
        mut self,
        editions: &Editions,
        changed: Option<&BTreeSet<String>>,
        written: Option<Timestamp>,
    ) -> Self {
        for issuer in editions.keys() {
            self.0.entry(issuer.clone()).or_default();
        }
        for (issuer, provenance) in &mut self.0 {
            let edition = editions.get(issuer).copied();
            if provenance.edition == edition {
                provenance.since = provenance.since.or(written);
                continue;
            }
            let keys = changed
                .map(|changed| provenance.keys.iter().flatten().chain(changed).cloned().collect());
            // A credential that was there before Bowline could be in any key.
            let is_known =
                |keys: &BTreeSet<String>| provenance.edition.is_some() || !keys.is_empty();
            let keys = keys.filter(|keys| is_known(keys) && keys.len() <= MAX_KEYS);
            *provenance = Provenance { edition, keys, since: None };
        }
        self.forget_oldest_dropped();
        self
    }

    fn forget_oldest_dropped(&mut self) {
        let mut dropped: Vec<(Timestamp, String)> = (self.0.iter())
            .filter(|(_, provenance)| provenance.edition.is_none())
            .map(|(issuer, provenance)| {
                (provenance.since.unwrap_or(Timestamp::MAX), issuer.clone())
            })
            .collect();
        dropped.sort();
        for (_, issuer) in dropped.iter().rev().skip(MAX_DROPPED) {
            self.0.remove(issuer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Option<Timestamp> {
        Timestamp::from_second(second).ok()
    }

    #[test]
    fn past_sixteen_changed_keys_all_count_as_changed() {
        let edition = |number| Editions::from([("claim".to_owned(), number)]);
        for (count, named) in [(16, Some(16)), (17, None)] {
            let changed = (0..count).map(|key| format!("k{key}")).collect();
            let created = Lineage::default().advance(&edition(1), None, None);
            let rotated = created.advance(&edition(2), Some(&changed), at(10));
            assert_eq!(rotated.0["claim"].keys.as_ref().map(BTreeSet::len), named);
        }
    }

    #[test]
    fn the_last_eight_dropped_credentials_are_remembered() {
        let last = (0..10).fold(Lineage::default(), |lineage, number| {
            lineage.advance(&Editions::from([(number.to_string(), 1)]), None, at(number))
        });
        assert_eq!(last.0.into_keys().collect::<String>(), "123456789");
    }

    #[test]
    fn an_unrelated_write_does_not_move_the_time_of_an_edition() {
        let keys = |key: &str| BTreeSet::from([key.to_owned()]);
        let edition = |number| Editions::from([("claim".to_owned(), number)]);

        let created = Lineage::default().advance(&edition(1), None, None);
        let rotated = created.advance(&edition(2), Some(&keys("password")), at(10));
        assert_eq!(
            rotated.0["claim"],
            Provenance { edition: Some(2), keys: Some(keys("password")), since: None }
        );

        let renewed = rotated.advance(&edition(2), Some(&keys("tls.crt")), at(20));
        let renewed = renewed.advance(&edition(2), Some(&keys("tls.crt")), at(30));
        assert_eq!(
            renewed.0["claim"],
            Provenance { edition: Some(2), keys: Some(keys("password")), since: at(20) }
        );

        let dropped = renewed.advance(&Editions::new(), Some(&keys("password")), at(40));
        assert_eq!(
            dropped.0["claim"],
            Provenance { edition: None, keys: Some(keys("password")), since: None }
        );
    }
}
