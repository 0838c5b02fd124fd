//! Finds out which kubelets have seen a change. Nothing here does I/O or reads a clock.
//!
//! A kubelet that loses the API server goes on filling new Pods from its cache, also for a while
//! after it is back. Its Lease shows such a break.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use jiff::Timestamp;

use super::rule::{ALL_NODES, Carrier, Reason};
use crate::model::{
    heartbeat::{Heartbeat, after},
    lineage::{Kubelets, Lineage},
    pod::Summary,
};

/// Keeps the lineage well within the limit on annotations.
const MAX_NAMED_NODES: usize = 100;
/// The API server's times have whole seconds.
const TICK: Duration = Duration::from_secs(1);

/// A Pod, and whether it takes up its files as they change.
pub type Consumer<'a> = (&'a Summary, bool);

/// The nodes as they are seen at one moment.
pub struct Nodes<'a> {
    /// The heartbeat of a node. One that has no Lease has no such kubelet either.
    pub heartbeat: &'a dyn Fn(&str) -> Option<Heartbeat>,
    /// How long a kubelet's watch takes at most to come back. Files take twice as long at most.
    pub lag: Duration,
    /// The time.
    pub now: Timestamp,
}

impl Nodes<'_> {
    /// Whether a node has been heard from steadily for long enough to have reported on its Pods.
    pub(super) fn is_in_contact(&self, node: &str) -> bool {
        (self.heartbeat)(node).is_none_or(|it| {
            it.heard >= it.watching_from(Timestamp::MIN, self.lag)
                && self.now <= after(it.heard, it.tolerance)
        })
    }
}

/// What a [review](Carrier::review) leaves open.
#[derive(Debug, Default)]
pub struct Open {
    /// The nodes whose next renewals may settle something.
    pub nodes: BTreeSet<String>,
    /// When something may be settled without one.
    pub until: Option<Timestamp>,
}

impl Open {
    fn wait(&mut self, node: &str, until: Option<Timestamp>) {
        self.nodes.insert(node.to_owned());
        self.until = self.until.into_iter().chain(until).min();
    }
}

enum Cache {
    /// The next renewal will tell.
    Awaited(Timestamp),
    Behind,
    /// It has had the change from this time on.
    Fresh(Timestamp),
}

impl Carrier {
    /// Whether a [review](Self::review) has yet to settle something.
    pub fn is_under_review(&self) -> bool {
        self.kubelets().is_some_and(|it| {
            it.awaited
                || it.behind.values().any(Option::is_none)
                || it.unrefreshed.as_ref().is_some_and(|nodes| !nodes.is_empty())
        })
    }

    /// Takes in what the Leases show of the nodes on which the Secret has `consumers`.
    pub fn review(&mut self, consumers: &[Consumer<'_>], nodes: &Nodes<'_>) -> Open {
        let mut open = Open::default();
        let Some(mut known) = self.held.kubelets.clone() else { return open };
        let hosts = self.hosts(consumers);
        // The Pods that showed a cache to be older than the Secret may have been replaced by now.
        self.created =
            if known.behind.is_empty() { self.first_cached(consumers) } else { Timestamp::MIN };
        if known.awaited {
            let mut behind = BTreeMap::new();
            for node in hosts.keys() {
                if let Cache::Awaited(until) = self.cache(node, nodes) {
                    open.wait(node, Some(until));
                }
                behind.insert((*node).to_owned(), None);
            }
            if !open.nodes.is_empty() {
                return open;
            }
            known = Kubelets { awaited: false, used: !hosts.is_empty(), behind, ..known };
        }
        self.review_caches(&mut known, &hosts, nodes, &mut open);
        self.held.kubelets = Some(known.clone());

        let waits = |(pod, rereads): &Consumer<'_>| {
            self.judge(pod, *rereads, None) == Some(Reason::FilesNotRefreshed)
        };
        if known.unrefreshed.is_some() || consumers.iter().any(waits) {
            self.review_files(&mut known, &hosts, nodes, &mut open);
            self.held.kubelets = Some(known);
        }
        open
    }

    /// Puts what was reviewed into the Secret's lineage, and says whether that is news.
    pub fn record(&self, lineage: &mut Lineage) -> bool {
        let Some(held) = lineage.0.get_mut(&self.issuer) else { return false };
        let is_news = held.kubelets != self.held.kubelets;
        if is_news {
            (held.since, held.kubelets) = (Some(self.since), self.held.kubelets.clone());
        }
        is_news
    }

    /// Until when a change would put new Pods in doubt only because the Leases have not been
    /// watched for long.
    pub fn unwatched_until(
        &self,
        consumers: &[Consumer<'_>],
        nodes: &Nodes<'_>,
    ) -> Option<Timestamp> {
        let hosts = self.hosts(consumers).into_keys();
        let heartbeats = hosts.filter_map(nodes.heartbeat).filter(Heartbeat::has_no_break);
        let until =
            heartbeats.map(|it| it.watching_from(self.first_cached(consumers), nodes.lag)).max()?;
        // A change counts from the start of its second.
        Some(after(until, TICK)).filter(|until| nodes.now < *until)
    }

    /// Caches go by name, so a Pod that is older than the Secret may keep an earlier one alive.
    fn first_cached(&self, consumers: &[Consumer<'_>]) -> Timestamp {
        let users = consumers.iter().filter(|(pod, _)| pod.uses(&self.secret).count() > 0);
        users.map(|(pod, _)| pod.arrived).fold(self.created, Timestamp::min)
    }

    /// The nodes that have the Secret in their caches, each with the arrival of its latest Pod.
    fn hosts<'a>(&self, consumers: &[Consumer<'a>]) -> BTreeMap<&'a str, Timestamp> {
        let mut hosts = BTreeMap::new();
        for (pod, _) in consumers.iter().filter(|(pod, _)| pod.uses(&self.secret).count() > 0) {
            if let Some(node) = pod.node.as_deref() {
                let latest = hosts.entry(node).or_insert(pod.arrived);
                *latest = pod.arrived.max(*latest);
            }
        }
        hosts
    }

    fn cache(&self, node: &str, nodes: &Nodes<'_>) -> Cache {
        let Some(heartbeat) = (nodes.heartbeat)(node) else { return Cache::Fresh(self.since) };
        let watching = heartbeat.watching_from(self.created, nodes.lag);
        let changed = after(self.since, TICK);
        let due = after(changed, heartbeat.tolerance);
        if heartbeat.was_renewed_after(changed) && heartbeat.heard >= watching {
            Cache::Fresh(watching.max(self.since))
        } else if watching <= self.since && nodes.now < due {
            Cache::Awaited(due)
        } else {
            Cache::Behind
        }
    }

    fn review_caches(
        &self,
        known: &mut Kubelets,
        hosts: &BTreeMap<&str, Timestamp>,
        nodes: &Nodes<'_>,
        open: &mut Open,
    ) {
        if known.behind.get(ALL_NODES) == Some(&None) {
            known.behind = hosts.keys().map(|node| ((*node).to_owned(), None)).collect();
        }
        known.behind.retain(|node, until| {
            if until.is_some() {
                return true;
            }
            // The cache goes with the last Pod that uses the Secret.
            let Some(latest) = hosts.get(node.as_str()) else { return false };
            let Cache::Fresh(from) = self.cache(node, nodes) else {
                open.wait(node, None);
                return true;
            };
            // A Pod's own time is from the API server's clock, as those of later Pods will be.
            *until = Some(from.min(*latest));
            from.min(*latest) > self.since
        });
        if known.behind.len() > MAX_NAMED_NODES {
            let all: Option<Vec<Timestamp>> = known.behind.values().copied().collect();
            let until = all.and_then(|all| all.into_iter().max());
            known.behind = BTreeMap::from([(ALL_NODES.to_owned(), until)]);
        }
    }

    fn review_files(
        &self,
        known: &mut Kubelets,
        hosts: &BTreeMap<&str, Timestamp>,
        nodes: &Nodes<'_>,
        open: &mut Open,
    ) {
        let refresh = nodes.lag.saturating_mul(2);
        let earlier = known.unrefreshed.take().filter(|nodes| !nodes.contains(ALL_NODES));
        let mut unrefreshed = BTreeSet::new();
        for node in hosts.keys().filter(|it| earlier.as_ref().is_none_or(|all| all.contains(**it)))
        {
            let (from, proven, is_timed) = match (nodes.heartbeat)(node) {
                Some(it) => {
                    let from = it.watching_from(self.created, nodes.lag).max(it.punctual_since());
                    (from.max(self.since), it.renewed(), false)
                }
                None => (self.since, nodes.now, true),
            };
            let done = after(from, refresh);
            if proven < done {
                open.wait(node, is_timed.then_some(done));
                unrefreshed.insert((*node).to_owned());
            }
        }
        if unrefreshed.len() > MAX_NAMED_NODES {
            unrefreshed = BTreeSet::from([ALL_NODES.to_owned()]);
        }
        known.unrefreshed = Some(unrefreshed);
    }
}
