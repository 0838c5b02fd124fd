//! What is stored on a workload, outside its pod template, and how changes are taken into it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{
    decide,
    sources::Source,
    trial::{Outcome, Trial},
    waves::{Finding, Standing, Stop, Terms, Wish},
};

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
    /// What is wrong with its annotations, or with its sources'.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) invalid: String,
    /// The sources behind the present or the latest roll-out.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) cause: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pending: Option<Pending>,
    /// When Bowline began the roll-out that has yet to finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) restarted_at: Option<Timestamp>,
    /// When the first of the pending changes was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) waiting_since: Option<Timestamp>,
    /// The source whose stopped change it waits with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) held_by: Option<String>,
    /// The pending or unfinished restart is for a revoked credential.
    #[serde(skip_serializing_if = "is_false")]
    pub(crate) revoked: bool,
    /// The latest rotation, or end of a doubt about one, that a restart has answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rotated: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) trial: Option<Trial>,
    pub(crate) sources: BTreeMap<String, Digest>,
    /// Sources that are not followed, but count for a revocation or from the change that marks them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) standby: BTreeMap<String, Digest>,
    /// The workload whose pod template it uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) template_from: Option<String>,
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
    /// Only the Pods that may hold an old credential count, and not all that are older.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) credential_only: bool,
}

pub(crate) fn is_false(value: &bool) -> bool {
    !value
}

/// Pods' creation times have whole seconds.
pub(crate) fn whole_second(time: Timestamp) -> Timestamp {
    Timestamp::from_second(time.as_second()).unwrap_or(time)
}

pub(crate) fn next_second(time: Timestamp) -> Timestamp {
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

    /// A merge patch that stores it.
    pub(crate) fn as_patch(&self) -> serde_json::Value {
        serde_json::json!({"metadata": {"annotations": {ANNOTATION: self.to_json()}}})
    }

    /// Whether its latest restart has neither finished nor failed.
    pub(crate) fn is_on_trial(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.outcome == Outcome::Open)
    }

    /// What it asks of the waves for its pending change.
    pub(crate) fn wish(
        &self,
        vouched: impl Fn(&str) -> Option<Timestamp>,
        is_degraded: bool,
        is_down: bool,
    ) -> Option<Wish> {
        let latest = self.pending?.pods_before;
        let unfinished = self.trial.as_ref().filter(|trial| trial.outcome != Outcome::Passed);
        let terms = Terms {
            is_fresh: unfinished.is_none_or(|trial| trial.degraded),
            degraded: unfinished.map_or(is_degraded, |trial| trial.degraded),
            since: self.waiting_since.unwrap_or(latest),
            latest,
        };
        let sources = self.cause.iter().map(|id| (id.clone(), vouched(id))).collect();
        Some(Wish { sources, terms, is_down, held: self.stop() })
    }

    /// The stopped change that it waits with.
    pub(crate) fn stop(&self) -> Option<Stop> {
        Some(Stop { source: self.held_by.clone()?, message: self.message.clone() })
    }

    /// Its part in the waves, as far as that can be told without the workload.
    pub(crate) fn standing(&self) -> Standing {
        let waits = decide::is_in_line(self) || self.held_by.is_some();
        let attempt = self.trial.as_ref().and_then(|trial| {
            Some(trial.finding(match trial.outcome {
                Outcome::Passed => Finding::Works,
                _ if trial.degraded => return None,
                Outcome::Open if self.state == RolloutState::Stale && !waits => return None,
                Outcome::Failed => Finding::Fails,
                _ if self.message == decide::CRASHING => Finding::Fails,
                Outcome::Open | Outcome::Relapsed => Finding::Unknown,
            }))
        });
        Standing { attempt, wish: self.wish(|_| None, false, false).filter(|_| waits) }
    }

    /// Whether a restart came after `rotated`. A second one would replace no more Pods.
    pub(crate) fn was_restarted_for(&self, rotated: Timestamp) -> bool {
        // An earlier release kept only its own clock's time.
        self.rotated.map_or(self.restarted_at > Some(rotated), |answered| answered >= rotated)
    }

    fn digest_of(&self, source: &str) -> Option<&Digest> {
        self.sources.get(source).or_else(|| self.standby.get(source))
    }

    pub(crate) fn knows(&self, source: &str) -> bool {
        self.sources.contains_key(source)
    }

    /// Whether `source` differs from what is on record, if the two can be compared. One that is new
    /// to the record cannot: an optional source that appears with `auto`, or a new match of a list.
    pub(crate) fn differs(&self, source: &Source) -> Option<bool> {
        let (known, now) = (self.digest_of(&source.id)?, source.digest.as_ref()?);
        known.is_comparable_with(now).then(|| known != now)
    }

    /// Takes in the sources and the template as they are now. Changes were last seen at `seen`.
    pub(crate) fn absorb(mut self, sources: &[Source], template: &str, seen: Timestamp) -> Self {
        let edited = self.template != template;
        if edited {
            // Someone else's roll-out may finish the work of ours, or undo it.
            let pods_before = self.pending.map(|it| it.pods_before).max(self.restarted_at);
            let credential_only = self.pending.is_some_and(|it| it.credential_only);
            self.pending = pods_before.map(|pods_before| Pending {
                pods_before,
                certain: false,
                credential_only,
            });
            // What comes of the new template says nothing of the values.
            let passed = self.trial.take().filter(|trial| trial.outcome == Outcome::Passed);
            self.trial = passed.map(|trial| Trial { edited: true, ..trial });
        }
        for source in sources.iter().filter(|source| !source.is_standby) {
            if self.differs(source) == Some(true) {
                // Helm writes a Secret and the template within one second, the Secret first.
                // The other order looks the same within a second, so those Pods count as new too.
                let written = source.written.unwrap_or(whole_second(seen));
                let pods_before = if edited { written } else { next_second(seen) };
                let change = Pending { pods_before, certain: !edited, credential_only: false };
                self.expect(&source.id, change);
                self.held_by.take_if(|held_by| *held_by == source.id);
            }
        }
        let latest = |source: &Source| {
            let digest = source.digest.as_ref().or(self.digest_of(&source.id))?;
            Some((source.id.clone(), digest.clone()))
        };
        let of = |is_standby| {
            sources.iter().filter(|it| it.is_standby == is_standby).filter_map(latest).collect()
        };
        (self.sources, self.standby) = (of(false), of(true));
        self.cause.retain(|id| {
            sources.iter().any(|it| it.id == *id && (!it.is_standby || it.is_revoked))
        });
        self.pending = self.pending.filter(|_| !self.cause.is_empty());
        template.clone_into(&mut self.template);
        self
    }

    pub(crate) fn expect(&mut self, source: &str, change: Pending) {
        if self.pending.is_none() && self.restarted_at.is_none() {
            self.cause.clear();
        }
        let earlier = self.pending.unwrap_or(change);
        self.pending = Some(Pending {
            pods_before: earlier.pods_before.max(change.pods_before),
            certain: earlier.certain || change.certain,
            credential_only: earlier.credential_only && change.credential_only,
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
            is_standby: false,
            is_revoked: false,
            vouched: None,
            metadata: None,
        }
    }

    fn baseline() -> Record {
        Record::default().absorb(&[source("key", "A")], "template", at(10))
    }

    fn pending(second: i64, certain: bool) -> Option<Pending> {
        Some(Pending { pods_before: at(second), certain, credential_only: false })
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
    }

    #[test]
    fn a_restart_answers_the_rotations_before_it_and_no_later_doubt() {
        let answered = |record: Record| [40, 41].map(|time| record.was_restarted_for(at(time)));
        assert_eq!(answered(baseline()), [false, false]);
        let restarted = |time| Record { restarted_at: Some(at(time)), ..baseline() };
        assert_eq!(answered(Record { rotated: Some(at(40)), ..restarted(99) }), [true, false]);
        assert_eq!(answered(restarted(41)), [true, false]);
    }

    #[test]
    fn a_source_on_standby_restarts_only_with_the_change_that_marks_it() {
        let standby = |content| Source { is_standby: true, ..source("key", content) };
        let watching = Record::default().absorb(&[standby("A")], "template", at(10));
        let watching = watching.absorb(&[standby("B")], "template", at(20));
        assert_eq!(watching.pending, None);
        let marked =
            |content| watching.clone().absorb(&[source("key", content)], "template", at(60));
        assert_eq!([marked("B").pending, marked("C").pending], [None, pending(61, true)]);
    }

    #[test]
    fn a_change_is_forgotten_with_its_source() {
        let changed = baseline().absorb(&[source("key", "B")], "template", at(60));
        assert_eq!(changed.absorb(&[], "template", at(70)).pending, None);
    }
}
