//! Secrets, a merge, Pods, and kubelets that fall behind.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
    time::Duration,
};

use bowline_runtime::{
    Data,
    evidence::{Carrier, Change, Edition, Editions, Heartbeat, Lineage, Nodes, Reason, Times},
    pod::Summary,
};
use jiff::Timestamp;
use serde_json::json;

use super::{Without, server::LOGINS};
use crate::{Policy, RotationStatus};

pub(super) const LAG: i64 = 60;
/// Each login's Secret has its password under its own name. The merge has both.
pub(super) const MERGE: &str = "merge";
/// A Secret and a key for each sort of Pod. The last has no password.
pub(super) const SORTS: [(&str, &str); 5] = [
    ("owner", "owner"),
    ("writer", "writer"),
    (MERGE, "owner"),
    (MERGE, "writer"),
    (MERGE, "host"),
];
const NODES: [&str; 2] = ["a", "b"];

type Values = BTreeMap<&'static str, String>;

pub(super) fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

#[derive(Clone, Default)]
pub(super) struct Secret {
    pub(super) values: Values,
    pub(super) lineage: Lineage,
    pub(super) times: Times,
}

/// What a backup holds.
#[derive(Clone)]
pub(super) struct Objects {
    pub(super) uid: String,
    pub(super) policy: Policy,
    pub(super) status: Option<RotationStatus>,
    pub(super) state: Data,
    pub(super) secrets: BTreeMap<&'static str, Secret>,
}

#[derive(Clone)]
pub(super) struct Pod {
    pub(super) sort: usize,
    pub(super) node: usize,
    pub(super) rereads: bool,
    pub(super) holds: String,
    summary: Summary,
    read_at: i64,
}

#[derive(Default)]
struct Node {
    /// Of the Secrets that its Pods use.
    cache: BTreeMap<&'static str, Values>,
    back_at: i64,
    watching_at: i64,
    renewed: i64,
    /// What Bowline has seen of its Lease.
    heartbeat: Option<Heartbeat>,
}

pub(super) struct Cluster {
    pub(super) now: i64,
    pub(super) objects: Objects,
    pub(super) pods: Vec<Pod>,
    nodes: [Node; 2],
    without: Option<Without>,
}

static SUMMARIES: LazyLock<[Summary; 5]> = LazyLock::new(|| {
    SORTS.map(|(secret, key)| {
        let volume = json!({"name": "v", "secret": {"secretName": secret, "items": [{"key": key, "path": key}]}});
        let container = json!({"name": "app", "volumeMounts": [{"name": "v", "mountPath": "/v"}]});
        let pod = json!({"spec": {"containers": [container], "volumes": [volume]}, "status": {"phase": "Running"}});
        Summary::of(&serde_json::from_value(pod).unwrap())
    })
});

impl Cluster {
    pub(super) fn new(policy: Policy, without: Option<Without>) -> Self {
        let objects = Objects {
            uid: "first".to_owned(),
            policy,
            status: None,
            state: Data::default(),
            secrets: BTreeMap::new(),
        };
        let mut cluster =
            Self { now: 1000, objects, pods: Vec::new(), nodes: Default::default(), without };
        cluster.pass(1);
        cluster
    }

    pub(super) fn write(&mut self, name: &'static str, values: Values, editions: &Editions) {
        let (now, earlier) = (at(self.now), self.objects.secrets.get(name));
        if earlier.is_some_and(|it| it.values == values && it.lineage.holds(editions)) {
            return;
        }
        let change = earlier.map(|earlier| {
            let changed = values.keys().filter(|key| earlier.values.get(*key) != values.get(*key));
            let keys = changed.map(|key| (*key).to_owned()).collect();
            Change { keys, written: earlier.times.published, ..Change::default() }
        });
        let lineage = earlier
            .map(|it| it.lineage.clone())
            .unwrap_or_default()
            .advance(editions, change.as_ref());
        let created = earlier.map_or(now, |it| it.times.created);
        let times = Times { created, published: Some(now), written: Some(now) };
        self.objects.secrets.insert(name, Secret { values, lineage, times });
        self.update_caches();
    }

    pub(super) fn merge(&mut self) {
        let (mut values, mut editions) =
            (Values::from([("host", "db".to_owned())]), Editions::new());
        for login in LOGINS {
            let Some(source) = self.objects.secrets.get(login) else { return };
            values.extend(source.values.clone());
            for (issuer, edition) in source.lineage.editions() {
                editions
                    .entry(issuer)
                    .and_modify(|it| *it = it.mixed_with(edition))
                    .or_insert(edition);
            }
        }
        if self.without == Some(Without::MixedEditions) {
            for (issuer, edition) in &mut editions {
                let each = LOGINS
                    .iter()
                    .filter_map(|it| self.objects.secrets[it].lineage.edition_from(issuer));
                *edition = each.min().map_or(*edition, Edition::from);
            }
        }
        self.write(MERGE, values, &editions);
    }

    pub(super) fn update_caches(&mut self) {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let is_used = |secret: &str| {
                self.pods.iter().any(|pod| pod.node == index && SORTS[pod.sort].0 == secret)
            };
            node.cache.retain(|secret, _| is_used(secret));
            for (secret, cached) in node.cache.iter_mut().filter(|_| node.watching_at <= self.now) {
                cached.clone_from(&self.objects.secrets[secret].values);
            }
        }
    }

    /// Leases are renewed every 10 s, and files are refreshed within 86 s.
    pub(super) fn pass(&mut self, seconds: i64) {
        let end = self.now + seconds;
        while self.now < end {
            self.now = end.min(self.now + 10 - self.now % 10);
            for node in self.nodes.iter_mut().filter(|it| it.back_at <= self.now) {
                if node.renewed / 10 < self.now / 10 {
                    node.renewed = self.now;
                    node.show_lease(self.now);
                }
            }
            self.update_caches();
            for index in 0..self.pods.len() {
                if self.pods[index].rereads && self.pods[index].read_at + 76 <= self.now {
                    self.reread(index);
                }
            }
        }
    }

    /// The kubelet is away for `seconds`, and its watches for `more`.
    pub(super) fn cut_off(&mut self, node: usize, seconds: i64, more: i64) {
        let node = &mut self.nodes[node];
        node.back_at = node.back_at.max(self.now + seconds);
        node.watching_at = node.watching_at.max(node.back_at + more);
    }

    pub(super) fn forget_leases(&mut self) {
        for node in &mut self.nodes {
            node.heartbeat = None;
            node.show_lease(self.now);
        }
    }

    /// As when its container restarts.
    pub(super) fn reread(&mut self, index: usize) {
        let pod = &mut self.pods[index];
        let ((secret, key), node) = (SORTS[pod.sort], &self.nodes[pod.node]);
        if node.back_at <= self.now {
            (pod.holds, pod.read_at) = (node.cache[secret][key].clone(), self.now);
        }
    }

    /// Says whether the Pod has started.
    pub(super) fn start(&mut self, sort: usize, node: usize, rereads: bool) -> bool {
        let (secret, key) = SORTS[sort];
        let Some(stored) =
            self.objects.secrets.get(secret).filter(|_| self.nodes[node].back_at <= self.now)
        else {
            return false;
        };
        let holds = self.nodes[node].cache.entry(secret).or_insert_with(|| stored.values.clone())
            [key]
            .clone();
        let mut summary = SUMMARIES[sort].clone();
        (summary.created, summary.arrived) = (at(self.now), at(self.now));
        summary.node = Some(NODES[node].to_owned());
        self.pods.push(Pod { sort, node, rereads, holds, summary, read_at: self.now });
        true
    }

    /// As in a rolling update, the new Pod starts while the old one keeps the cache alive.
    pub(super) fn replace(&mut self, index: usize) {
        let Pod { sort, node, rereads, .. } = self.pods[index];
        if self.start(sort, node, rereads) {
            self.pods.swap_remove(index);
        }
    }

    fn carrier(&self, name: &str) -> Option<Carrier> {
        let secret = &self.objects.secrets[name];
        let present = secret.values.keys().map(|key| (*key).to_owned()).collect();
        let carriers = Carrier::all(name, &secret.lineage, &present, secret.times);
        carriers.into_iter().find(|it| it.issuer() == self.objects.uid)
    }

    fn with_nodes<T>(&self, look: impl FnOnce(&[(&Summary, bool)], &Nodes<'_>) -> T) -> T {
        let heartbeat = |name: &str| {
            let node = &self.nodes[NODES.iter().position(|it| *it == name)?];
            node.heartbeat.filter(|_| self.without != Some(Without::EvidenceFromNodes))
        };
        let consumers = Vec::from_iter(self.pods.iter().map(|pod| (&pod.summary, pod.rereads)));
        look(
            &consumers,
            &Nodes {
                heartbeat: &heartbeat,
                lag: Duration::from_secs(LAG as u64),
                now: at(self.now),
            },
        )
    }

    pub(super) fn unwatched_until(&self) -> Option<Timestamp> {
        let carriers = self.objects.secrets.keys().filter_map(|name| self.carrier(name));
        carriers
            .filter_map(|it| self.with_nodes(|pods, nodes| it.unwatched_until(pods, nodes)))
            .max()
    }

    /// The Pods that the rule names, and whether the merge has yet to catch up.
    pub(super) fn holders(&mut self, edition: Option<u64>) -> (Vec<(usize, Reason, bool)>, bool) {
        let (mut holders, mut is_behind, mut can_catch_up) = (Vec::new(), false, false);
        for name in BTreeSet::from_iter(self.objects.secrets.keys().copied()) {
            let Some(mut carrier) = self.carrier(name) else {
                // Its lineage names only the object from before a restore.
                let users =
                    self.pods.iter().enumerate().filter(|(_, pod)| SORTS[pod.sort].0 == name);
                holders.extend(users.map(|(index, _)| (index, Reason::SecretGone, false)));
                continue;
            };
            self.with_nodes(|pods, nodes| carrier.review(pods, nodes));
            carrier.record(&mut self.objects.secrets.get_mut(name).unwrap().lineage);
            match edition.is_some_and(|it| carrier.is_before(it)) {
                true => is_behind |= name == MERGE,
                false => can_catch_up |= name != MERGE,
            }
            for (index, pod) in self.pods.iter().enumerate() {
                let reason = carrier.judge(&pod.summary, pod.rereads, edition);
                holders.extend(reason.map(|reason| (index, reason, carrier.is_revoked())));
            }
        }
        (holders, is_behind && can_catch_up)
    }

    /// Replaces the Pods that a restart would free.
    pub(super) fn roll_out(&mut self) {
        let stale =
            self.holders(None).0.into_iter().filter(|(_, why, _)| why.is_mended_by_restart());
        let stale = std::collections::BTreeSet::from_iter(stale.map(|(index, ..)| index));
        self.pass(1);
        stale.into_iter().for_each(|index| self.replace(index));
    }
}

impl Node {
    fn show_lease(&mut self, now: i64) {
        let seen = Heartbeat::new(at(self.renewed), Duration::from_secs(40), at(now));
        self.heartbeat = Some(self.heartbeat.map_or(seen, |earlier| seen.following(&earlier)));
    }
}
