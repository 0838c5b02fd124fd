//! Whether a run reads its stores, by `refreshPolicy` and by what the last sync left in the status.

use std::{fmt, time::Duration};

use bowline_runtime::{
    Digester, Existing, Halt, Result,
    text::{self, given},
};
use kube::api::ObjectMeta;

use crate::{
    spec::{
        external_secret::{ExternalSecretSpec, RefreshPolicy},
        target::CreationPolicy,
    },
    values::template::is_bookkeeping,
};

/// On a child that hands its Secret over: it renders its spec once more, and keeps its generated values.
pub(crate) const GENERATES_ONCE: &str = "bowline.dev/generates-once";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refresh {
    Every(Duration),
    OnChange,
    Once,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    /// Leave the Secret as it is, and ask no store.
    Rest,
    /// Sync from the latest polls.
    Follow,
    /// Likewise, unless that would change the Secret: whoever wrote it may have read later.
    Join,
    /// Sync from reads that are made now.
    Reread,
    /// Keep the Secret's data, and bring its metadata and ownership in line with the spec.
    Reshape,
}

/// What has happened since the last sync.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SinceLastSync {
    pub(crate) edited: bool,
    /// The edit was one of the spec, and not only of labels or annotations.
    pub(crate) respecified: bool,
    /// The Secret was changed or deleted, and is to be repaired.
    damaged: bool,
    has_secret: bool,
    /// The last sync was Bowline's.
    pub(crate) by_us: bool,
}

impl SinceLastSync {
    /// After an edit of an object that Bowline serves, a generator that it has no record of is new.
    pub(crate) fn is_own_edit(self) -> bool {
        self.by_us && self.edited
    }
}

impl Refresh {
    pub(crate) fn of(spec: &ExternalSecretSpec) -> Result<Self> {
        Self::parse(spec.refresh_policy.unwrap_or_default(), &spec.refresh_interval)
    }

    pub(crate) fn parse(policy: RefreshPolicy, interval: &Option<String>) -> Result<Self> {
        let interval = text::go_duration(given(interval).unwrap_or("1h"))
            .map_err(|problem| Halt::invalid("spec.refreshInterval", problem))?;
        Ok(match policy {
            RefreshPolicy::Periodic if !interval.is_zero() => Self::Every(interval),
            RefreshPolicy::OnChange => Self::OnChange,
            _ => Self::Once,
        })
    }

    pub(crate) fn interval(self) -> Duration {
        if let Self::Every(interval) = self { interval } else { Duration::MAX }
    }

    /// `is_open` says whether a periodic refresh may happen now.
    pub(super) fn decide(self, since: Option<SinceLastSync>, is_open: bool) -> Step {
        match (self, since) {
            (Self::Every(_), Some(SinceLastSync { edited: true, .. })) => Step::Reread,
            (Self::Every(_), Some(SinceLastSync { damaged: false, .. })) if !is_open => Step::Rest,
            (Self::Every(_), Some(SinceLastSync { by_us: true, .. })) => Step::Follow,
            // New objects share the polls that exist, however many of them arrive.
            (Self::Every(_), _) => Step::Join,
            (_, None | Some(SinceLastSync { damaged: true, .. })) => Step::Reread,
            (_, Some(SinceLastSync { edited: false, .. })) => Step::Rest,
            (Self::Once, Some(SinceLastSync { has_secret: true, .. })) => Step::Reshape,
            _ => Step::Reread,
        }
    }
}

/// The value of `status.syncedResourceVersion`. It begins with the generation, as External Secrets'
/// own does; the digests after that are keyed.
pub(crate) struct Record {
    generation: String,
    key_id: String,
    metadata: String,
    /// Of this object's keys in the Secret. `None` if there is no Secret.
    data: Option<String>,
}

impl Record {
    pub(crate) fn of(digester: &Digester, meta: &ObjectMeta, secret: Option<&Existing>) -> Self {
        let annotations = meta.annotations.iter().flatten().filter(|(key, _)| !is_bookkeeping(key));
        let entries = meta.labels.iter().flatten().chain(annotations).flat_map(<[_; 2]>::from);
        let metadata = ["metadata"].into_iter().chain(entries.map(String::as_str));
        // With the name in it, nobody can test a guess with an ExternalSecret of their own.
        let name =
            [&meta.namespace, &meta.name].map(|it| it.as_deref().unwrap_or_default()).join("/");
        let digest_data = |secret: &Existing| {
            let is_ours =
                |key: &str| secret.contributed.is_empty() || secret.contributed.contains(key);
            let ours = secret.data.iter().filter(|(key, _)| is_ours(key));
            let parts = ours.flat_map(|(key, value)| [key.as_bytes(), value]);
            digester.digest([name.as_bytes()].into_iter().chain(parts))
        };
        Self {
            generation: meta.generation.unwrap_or_default().to_string(),
            key_id: digester.key_id(),
            metadata: digester.digest(metadata),
            data: secret.map(digest_data),
        }
    }

    /// `None` if it was never synced.
    pub(crate) fn since_last(
        &self,
        synced: Option<&str>,
        policy: CreationPolicy,
    ) -> Option<SinceLastSync> {
        synced.map(|synced| self.since(synced, policy))
    }

    /// Digests of another operator or under another key say nothing, so that sync is believed:
    /// a takeover must not replace data that was meant to be written once.
    fn since(&self, synced: &str, policy: CreationPolicy) -> SinceLastSync {
        let (generation, rest) = synced.split_once('-').unwrap_or((synced, ""));
        let digests = rest.strip_prefix(&format!("{}.", self.key_id));
        let digests = digests.and_then(|digests| digests.split_once('.'));
        let is_intact = |data: &String| digests.is_none_or(|(_, synced_data)| synced_data == data);
        SinceLastSync {
            edited: generation != self.generation
                || digests.is_some_and(|(metadata, _)| metadata != self.metadata),
            respecified: generation != self.generation,
            damaged: !matches!(policy, CreationPolicy::Orphan | CreationPolicy::None)
                && !self.data.as_ref().is_some_and(is_intact),
            has_secret: self.data.is_some(),
            by_us: digests.is_some(),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { generation, key_id, metadata, data } = self;
        write!(f, "{generation}-{key_id}.{metadata}.{}", data.as_deref().unwrap_or_default())
    }
}

#[cfg(test)]
mod fuzz;

#[cfg(test)]
mod tests {
    use super::{Step::*, *};

    #[test]
    fn each_policy_reads_only_when_it_should() {
        let record = |data: Option<&str>| Record {
            generation: "2".into(),
            key_id: "key".into(),
            metadata: "meta".into(),
            data: data.map(str::to_owned),
        };
        let (owner, orphan) = (CreationPolicy::Owner, CreationPolicy::Orphan);
        for (case, synced, data, policy, expected) in [
            ("new", None, None, owner, [Join, Reread, Reread]),
            ("unchanged", Some("2-key.meta.a"), Some("a"), owner, [Follow, Rest, Rest]),
            ("new spec", Some("1-key.meta.a"), Some("a"), owner, [Reread, Reread, Reshape]),
            ("annotated", Some("2-key.old.a"), Some("a"), owner, [Reread, Reread, Reshape]),
            ("edited Secret", Some("2-key.meta.a"), Some("b"), owner, [Follow, Reread, Reread]),
            ("deleted Secret", Some("2-key.meta.a"), None, owner, [Follow, Reread, Reread]),
            ("edited orphan", Some("2-key.meta.a"), Some("b"), orphan, [Follow, Rest, Rest]),
            ("renamed orphan", Some("1-key.meta.a"), None, orphan, [Reread, Reread, Reread]),
            ("taken over", Some("2-0123abcd"), Some("b"), owner, [Join, Rest, Rest]),
            ("lost key", Some("2-other.x.y"), Some("b"), owner, [Join, Rest, Rest]),
        ] {
            let since = synced.map(|synced| record(data).since(synced, policy));
            let hourly = Refresh::Every(Duration::from_hours(1));
            let policies = [hourly, Refresh::OnChange, Refresh::Once];
            assert_eq!(policies.map(|refresh| refresh.decide(since, true)), expected, "{case}");
        }
    }
}
