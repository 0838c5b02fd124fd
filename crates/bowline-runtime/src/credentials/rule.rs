//! The one rule for whether a Pod may hold an old value. Nothing here does I/O or reads a clock.

use std::{collections::BTreeSet, fmt};

use jiff::Timestamp;
use kube::api::ObjectMeta;

use crate::{
    cluster::write::PUBLISHER,
    model::{
        lineage::{Kubelets, Lineage, Provenance},
        pod::{Input, Summary},
    },
};

/// Stands for every node, where too many would have to be named.
pub(super) const ALL_NODES: &str = "*";

/// Why a Pod may hold an earlier edition of a credential.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// It was there before the Secret changed.
    StartedBefore,
    /// Its kubelet may have filled it from an old cache, and has caught up since.
    InDoubt,
    /// It uses a key that the Secret no longer has.
    KeyGone,
    /// Its Secret still has an earlier edition.
    SecretOutdated,
    /// Its Secret held the credential, and was deleted or put back from a backup.
    SecretGone,
    /// Its kubelet may have missed the change, and may not have caught up yet.
    NodeBehind,
    /// It rereads its files, and its kubelet may not have refreshed them yet.
    FilesNotRefreshed,
    /// Its kubelet has yet to be heard from since the change.
    NodeAwaited,
}

impl Reason {
    /// Whether a Pod that took its place now would be free of it.
    pub fn is_mended_by_restart(&self) -> bool {
        matches!(self, Self::StartedBefore | Self::InDoubt)
    }

    /// Whether it ends once the Pod's kubelet has been heard from for long enough.
    pub fn passes_by_itself(&self) -> bool {
        matches!(self, Self::NodeBehind | Self::FilesNotRefreshed | Self::NodeAwaited)
    }

    /// In words, for this Pod and Secret.
    pub fn explain(&self, pod: &Summary, secret: impl fmt::Display) -> String {
        let node = pod.node.as_deref().unwrap_or_default();
        match self {
            Self::StartedBefore => format!("started before {secret} changed"),
            Self::InDoubt => {
                format!("started while node {node} may have had an old copy of {secret}")
            }
            Self::KeyGone => format!("uses a key that {secret} no longer has"),
            Self::SecretOutdated => format!("uses {secret}, which has an earlier edition"),
            Self::SecretGone => format!("uses {secret}, which was deleted or put back"),
            Self::NodeBehind => format!(
                "node {node} may have missed the change to {secret}, and must first renew its Lease steadily"
            ),
            Self::FilesNotRefreshed => {
                format!("node {node} may not have refreshed its files from {secret} yet")
            }
            Self::NodeAwaited => {
                format!("node {node} has not been heard from since {secret} changed")
            }
        }
    }
}

/// When a Secret was made and written, by the API server's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    /// Its creation.
    pub created: Timestamp,
    /// Bowline's latest write. `None` marks a copy that somebody else made.
    pub published: Option<Timestamp>,
    /// Anybody's latest write of its data.
    pub written: Option<Timestamp>,
}

/// One credential in a Secret that holds or held it.
#[derive(Clone, Debug)]
pub struct Carrier {
    pub(super) secret: String,
    pub(super) issuer: String,
    pub(super) held: Provenance,
    pub(super) created: Timestamp,
    /// Pods that arrived up to this time may have an earlier edition.
    pub(super) since: Timestamp,
    present: BTreeSet<String>,
}

impl Carrier {
    /// The credentials in the Secret of this name, which has the keys `present`.
    pub fn all(
        secret: &str,
        lineage: &Lineage,
        present: &BTreeSet<String>,
        times: Times,
    ) -> Vec<Self> {
        let carrier = |(issuer, held): (&String, &Provenance)| {
            let since = match times.published {
                Some(published) => held.since.unwrap_or(published),
                // A copy is as new as its own data.
                None => times.written.max(held.since).unwrap_or(Timestamp::MIN).max(times.created),
            };
            Self {
                secret: secret.to_owned(),
                issuer: issuer.clone(),
                held: held.clone(),
                created: times.created,
                since,
                present: present.clone(),
            }
        };
        lineage.0.iter().map(carrier).collect()
    }

    /// Like [`all`](Self::all), from a Secret's metadata alone. Its managed fields name the keys.
    pub fn in_secret(meta: &ObjectMeta) -> Vec<Self> {
        let writers = || meta.managed_fields.iter().flatten();
        let ours = writers().filter(|it| it.manager.as_deref() == Some(PUBLISHER));
        let of_data = || {
            writers()
                .filter_map(|it| Some((it, it.fields_v1.as_ref()?.0.get("f:data")?.as_object()?)))
        };
        let fields = of_data().flat_map(|(_, fields)| fields.keys());
        let present = fields.filter_map(|it| it.strip_prefix("f:")).map(str::to_owned).collect();
        let times = Times {
            created: meta.creation_timestamp.as_ref().map_or(Timestamp::MIN, |time| time.0),
            published: ours.filter_map(|it| Some(it.time.as_ref()?.0)).max(),
            written: of_data().filter_map(|(it, _)| Some(it.time.as_ref()?.0)).max(),
        };
        Self::all(meta.name.as_deref().unwrap_or_default(), &Lineage::of(meta), &present, times)
    }

    /// The UID of the object that issued it.
    pub fn issuer(&self) -> &str {
        &self.issuer
    }

    /// Whether the Secret still has an edition before this one.
    pub fn is_before(&self, edition: u64) -> bool {
        self.held.edition.is_some_and(|held| held < edition)
    }

    /// Whether the edition before was revoked.
    pub fn is_revoked(&self) -> bool {
        self.held.cause.is_revocation()
    }

    /// Why `pod` may hold an earlier edition than the Secret's, or than `wanted` if that is given.
    /// `rereads` says that it takes up its files as they change.
    pub fn judge(&self, pod: &Summary, rereads: bool, wanted: Option<u64>) -> Option<Reason> {
        let is_outdated = wanted.is_some_and(|wanted| self.is_before(wanted));
        let judge = |input: &Input| match is_outdated {
            true => Some(Reason::SecretOutdated),
            false => self.judge_input(pod, input, rereads),
        };
        pod.uses(&self.secret).filter_map(judge).min()
    }

    fn judge_input(&self, pod: &Summary, input: &Input, rereads: bool) -> Option<Reason> {
        if self.held.is_first() {
            return None;
        }
        let lacks_key = input.keys.iter().flatten().any(|key| !self.present.contains(key));
        let reason = match self.changes(input.keys.as_ref()) {
            true if pod.arrived <= self.since => Some(Reason::StartedBefore),
            true => self.doubt(pod),
            false => (lacks_key && pod.started && !input.optional).then_some(Reason::KeyGone),
        }?;
        if !(rereads && input.refreshed) || reason == Reason::KeyGone {
            return Some(reason);
        }
        let (node, Kubelets { unrefreshed, .. }) = pod.node.as_ref().zip(self.kubelets())?;
        let is_listed =
            |nodes: &BTreeSet<String>| nodes.contains(node) || nodes.contains(ALL_NODES);
        unrefreshed.as_ref().is_none_or(is_listed).then_some(Reason::FilesNotRefreshed)
    }

    /// A kubelet fills new Pods from a cache, which it keeps for as long as any Pod uses the Secret.
    fn doubt(&self, pod: &Summary) -> Option<Reason> {
        let (node, kubelets) = pod.node.as_ref().zip(self.kubelets())?;
        if kubelets.awaited {
            return Some(Reason::NodeAwaited);
        }
        match kubelets.behind.get(node).or(kubelets.behind.get(ALL_NODES))? {
            None => Some(Reason::NodeBehind),
            Some(until) => (pod.arrived <= *until).then_some(Reason::InDoubt),
        }
    }

    pub(super) fn kubelets(&self) -> Option<&Kubelets> {
        self.held.kubelets.as_ref()
    }

    /// Whether the credential may be among these keys, or among all.
    fn changes(&self, keys: Option<&BTreeSet<String>>) -> bool {
        self.held.keys.as_ref().zip(keys).is_none_or(|(changed, keys)| !changed.is_disjoint(keys))
    }

    /// The latest time up to which a Pod may have got an earlier edition through these keys.
    pub fn rotated(&self, keys: Option<&BTreeSet<String>>) -> Option<Timestamp> {
        let doubts = self.kubelets().into_iter().flat_map(|it| it.behind.values().flatten());
        let latest = doubts.fold(self.since, |latest, until| latest.max(*until));
        let has_changed = !self.held.is_first() && self.since > Timestamp::UNIX_EPOCH;
        (has_changed && self.changes(keys)).then_some(latest)
    }
}
