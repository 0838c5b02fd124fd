//! What is stored on a workload, outside its pod template, and how changes are taken into it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::sources::Source;

/// On the workload: its [`Record`], as JSON.
pub(crate) const ANNOTATION: &str = "bowline.dev/rollout-status";
/// On the pod template: a new value restarts the Pods.
pub(crate) const STAMP: &str = "bowline.dev/rollout-stamp";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RolloutState {
    #[default]
    Current,
    Rolling,
    Stalled,
    Stale,
}

/// `SCOPE:CONTENT`. The scope stands for the digest key, the workload and the keys that count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(String);

impl Digest {
    pub(crate) fn new(scope: &str, content: &str) -> Self {
        Self(format!("{scope:.8}:{content}"))
    }

    /// Digests of different scopes say nothing about each other.
    fn is_comparable_with(&self, other: &Self) -> bool {
        self.0.split(':').next() == other.0.split(':').next()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Record {
    pub(crate) state: RolloutState,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) message: String,
    /// The sources behind the present or the latest roll-out.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) cause: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pending: Option<Pending>,
    /// When Bowline began the roll-out that has yet to finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) restarted_at: Option<Timestamp>,
    pub(crate) sources: BTreeMap<String, Digest>,
    /// A digest of the pod template.
    pub(crate) template: String,
}

/// A change that is not known to have reached the Pods.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pending {
    /// Pods that were made before this second hold old values.
    pub(crate) pods_before: Timestamp,
    /// The template has not changed since, so nothing else is replacing them.
    pub(crate) certain: bool,
}

/// Pods' creation times have whole seconds.
pub(crate) fn whole_second(time: Timestamp) -> Timestamp {
    Timestamp::from_second(time.as_second()).unwrap_or(time)
}

fn next_second(time: Timestamp) -> Timestamp {
    whole_second(time).checked_add(SignedDuration::from_secs(1)).unwrap_or(time)
}

impl Record {
    /// A record that cannot be read is replaced like a missing one, which restarts nothing.
    pub(crate) fn parse(annotation: Option<&str>) -> Option<Self> {
        serde_json::from_str(annotation?).ok()
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(crate) fn knows(&self, source: &str) -> bool {
        self.sources.contains_key(source)
    }

    /// Whether `source` differs from what is on record, if the two can be compared.
    pub(crate) fn differs(&self, source: &Source) -> Option<bool> {
        let (known, now) = (self.sources.get(&source.id)?, source.digest.as_ref()?);
        known.is_comparable_with(now).then(|| known != now)
    }

    /// Takes in the sources and the template as they are now. Changes were last seen at `seen`.
    pub(crate) fn absorb(mut self, sources: &[Source], template: &str, seen: Timestamp) -> Self {
        let edited = self.template != template;
        if edited {
            // Someone else's roll-out may finish the work of ours, or undo it.
            let pods_before = self.pending.map(|it| it.pods_before).max(self.restarted_at);
            self.pending = pods_before.map(|pods_before| Pending { pods_before, certain: false });
        }
        for source in sources {
            let rotated = source.rotated.map(next_second);
            let (pods_before, certain) = match self.differs(source) {
                Some(true) if !edited => (Some(next_second(seen)), true),
                // Helm writes a Secret and the template within one second, the Secret first.
                Some(true) => (source.written.or(Some(whole_second(seen))).max(rotated), false),
                // A first look restarts nothing, unless Pods hold a credential that is to be retired.
                None if source.digest.is_some() => (rotated, false),
                _ => (None, false),
            };
            if let Some(pods_before) = pods_before {
                self.expect(&source.id, Pending { pods_before, certain });
            }
        }
        let latest = |source: &Source| {
            let digest = source.digest.as_ref().or(self.sources.get(&source.id))?;
            Some((source.id.clone(), digest.clone()))
        };
        self.sources = sources.iter().filter_map(latest).collect();
        self.cause.retain(|id| self.sources.contains_key(id));
        self.pending = self.pending.filter(|_| !self.cause.is_empty());
        template.clone_into(&mut self.template);
        self
    }

    fn expect(&mut self, source: &str, change: Pending) {
        if self.pending.is_none() && self.restarted_at.is_none() {
            self.cause.clear();
        }
        let earlier = self.pending.unwrap_or(change);
        self.pending = Some(Pending {
            pods_before: earlier.pods_before.max(change.pods_before),
            certain: earlier.certain || change.certain,
        });
        self.cause.insert(source.to_owned());
        self.restarted_at = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn source(scope: &str, content: &str) -> Source {
        Source {
            id: "Secret/db".to_owned(),
            digest: Some(Digest::new(scope, content)),
            hindrance: None,
            written: Some(at(50)),
            rotated: None,
        }
    }

    fn baseline() -> Record {
        Record::default().absorb(&[source("key", "A")], "template", at(10))
    }

    fn pending(second: i64, certain: bool) -> Option<Pending> {
        Some(Pending { pods_before: at(second), certain })
    }

    #[test]
    fn only_a_comparable_difference_is_a_change() {
        let after = |source| baseline().absorb(&[source], "template", at(60)).pending;
        assert_eq!(baseline().pending, None);
        assert_eq!(after(source("key", "A")), None);
        assert_eq!(after(source("new key", "B")), None);
        assert_eq!(after(source("key", "B")), pending(61, true));
    }

    #[test]
    fn the_baseline_outlasts_a_missing_source() {
        let missing = Source { digest: None, ..source("key", "A") };
        assert_eq!(baseline().absorb(&[missing], "template", at(60)), baseline());
    }

    #[test]
    fn a_change_beside_a_new_template_is_left_for_the_pods_to_prove() {
        let after = |source| baseline().absorb(&[source], "edited", at(60)).pending;
        assert_eq!(after(source("key", "A")), None);
        assert_eq!(after(source("key", "B")), pending(50, false));
        assert_eq!(
            after(Source { rotated: Some(at(50)), ..source("key", "B") }),
            pending(51, false)
        );
    }

    #[test]
    fn a_first_look_at_a_rotated_credential_asks_the_pods() {
        let rotated = Source { rotated: Some(at(40)), ..source("key", "A") };
        let first = Record::default().absorb(std::slice::from_ref(&rotated), "template", at(60));
        assert_eq!(first.pending, pending(41, false));

        let proven = Record { pending: None, ..first };
        assert_eq!(proven.absorb(&[rotated], "template", at(70)).pending, None);
    }

    #[test]
    fn a_change_is_forgotten_with_its_source() {
        let changed = baseline().absorb(&[source("key", "B")], "template", at(60));
        assert_eq!(changed.absorb(&[], "template", at(70)).pending, None);
    }
}
