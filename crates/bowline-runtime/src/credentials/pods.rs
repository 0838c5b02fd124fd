//! Tracked reads of the index of Pods and of the nodes' Leases.

use std::{
    collections::BTreeSet,
    sync::Arc,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use k8s_openapi::api::{coordination::v1::Lease, core::v1::Pod};
use tokio::sync::Mutex;

use super::kubelets::{Nodes, Open};
use crate::{
    Cx, Metadata, Result,
    cluster::watch::Detail,
    model::{
        heartbeat::{NODE_LEASES, after},
        kind::{Kind, Name, ObjectId},
        marks,
        pod::{Rollout, Summary},
    },
    tracker::{
        entry::{Entry, IndexKey},
        graph::{Aspect, Query},
    },
    workload::WorkloadKind,
};

/// Each renewal of so many Leases wakes the run. The others are looked at along with them.
const MAX_FOLLOWED_NODES: usize = 8;
/// As long as a Deployment gives its Pods by default.
const LONGEST_PULL: Duration = Duration::from_secs(600);

/// A Pod that exists, or whose containers may have outlived it.
pub(super) struct Seen {
    pub(super) id: ObjectId,
    pub(super) summary: Arc<Summary>,
    pub(super) was_forced: bool,
}

fn linked(cx: &Cx, namespace: &str, link: IndexKey) -> Result<Vec<Seen>> {
    let query = Query { link: Some(link), ..Query::all(Kind::of::<Pod>(), namespace) };
    let ids = cx.members(&query)?;
    Ok(cx.engine.track(|tracker| {
        let seen = |id: ObjectId| {
            let entry = tracker.read(cx.job.reader, &id, Aspect::Metadata, None).ok()??;
            Some(Seen { summary: entry.pod()?.clone(), id, was_forced: false })
        };
        ids.into_iter().filter_map(seen).collect()
    }))
}

pub(super) fn of_workload(cx: &Cx, workload: &Metadata) -> Result<Vec<Seen>> {
    let ObjectId { kind, namespace, name } = &workload.id;
    linked(cx, namespace, IndexKey::controlled_by(namespace, &kind.name, name))
}

/// The Pods that use a Secret and have not ended.
pub(super) fn using(cx: &Cx, secret: &ObjectId) -> Result<Vec<Seen>> {
    let mut pods = linked(cx, &secret.namespace, IndexKey::uses(&secret.namespace, &secret.name))?;
    let lag = cx.engine.settings.kubelet_lag;
    for (gone, id, summary) in
        cx.engine.track(|tracker| tracker.forced_out(Kind::of::<Pod>(), &secret.namespace))
    {
        let left = lag.saturating_sub(gone.elapsed());
        if !left.is_zero() && summary.uses(&secret.name).next().is_some() {
            cx.wake_after(left);
            pods.push(Seen { id, summary, was_forced: true });
        }
    }
    Ok(pods)
}

pub(super) fn any_runs_with(cx: &Cx, secret: &str) -> Result<bool> {
    let namespace = &cx.job.id.namespace;
    let pods = linked(cx, namespace, IndexKey::uses(namespace, secret))?;
    Ok(pods
        .iter()
        .any(|pod| pod.summary.started && pod.summary.uses(secret).any(|it| !it.optional)))
}

/// Until when a Pending Pod may have a Secret's files. A kubelet mounts them before it pulls an
/// image, but may say so only afterwards. Until then the Pod looks like one that waits for the Secret.
fn mounted_until(pod: &Summary, secret: &str, pull: Duration) -> Option<Timestamp> {
    (pod.node.is_some() && pod.uses(secret).any(|it| it.mounted))
        .then(|| if pod.has_volumes { Timestamp::MAX } else { after(pod.arrived, pull) })
}

/// The Pods that may have read a Secret. A Pod's status is behind while its node is, and goes back
/// with a restore of etcd.
pub(super) fn started_with(cx: &Cx, secret: &ObjectId) -> Result<Vec<Seen>> {
    // With its state lost, an issuer may have nothing to publish until this answer is empty.
    let pull = if cx.notes().has_lost_track { Duration::ZERO } else { LONGEST_PULL };
    let may_have_mounted = |pod: &Summary| {
        let until = mounted_until(pod, &secret.name, pull).filter(|it| *it > Timestamp::now());
        until.filter(|it| *it < Timestamp::MAX).into_iter().for_each(|time| cx.wake_at(time));
        until.is_some()
    };
    let (mut pods, mut pending): (Vec<_>, Vec<_>) = using(cx, secret)?
        .into_iter()
        .partition(|pod| pod.summary.started || may_have_mounted(&pod.summary));
    let silent: BTreeSet<String> = with_nodes(cx, &pending, |nodes| {
        let hosts = pending.iter().filter_map(|pod| pod.summary.node.clone());
        hosts.filter(|node| !nodes.is_in_contact(node)).collect()
    })?;
    pending.retain(|pod| pod.summary.node.as_ref().is_some_and(|node| silent.contains(node)));
    follow(cx, Open { nodes: silent, until: None })?;
    pods.append(&mut pending);
    Ok(pods)
}

/// The workload that restarts a Pod, if Bowline knows its kind.
pub(super) fn workload(pod: &Seen) -> Option<ObjectId> {
    let (kind, name) = pod.summary.controller.as_ref()?;
    let kind = WorkloadKind::restartable().find(|known| known.name == kind)?;
    Some(ObjectId::new(kind.kind(), &pod.id.namespace, name))
}

/// What a Pod's workload says about new values.
pub(super) fn mode(cx: &Cx, pod: &Seen) -> Result<Option<Rollout>> {
    let Some(id) = workload(pod) else { return Ok(None) };
    Ok(cx.read_metadata(id, None)?.and_then(|it| Rollout::parse(it.annotation(marks::ROLLOUT)?)))
}

/// For how long the Pods of a namespace have been watched.
pub(super) fn watched_for(cx: &Cx, namespace: &Name) -> Duration {
    let since = cx.engine.track(|tracker| tracker.live_since(Kind::of::<Pod>(), namespace));
    since.map_or(Duration::ZERO, |since| since.elapsed())
}

/// When a namespace's Pods were last listed, by both clocks.
#[derive(Default)]
struct LastList(Mutex<Option<(Instant, Timestamp)>>);

/// Makes sure that the index has every Pod that was there when this work was asked for, and at
/// `changed`. The watch may lag. Runs that ask together share one list, of metadata alone.
pub(super) async fn confirm(cx: &Cx, namespace: &Name, changed: Timestamp) -> Result<()> {
    let last = cx.shared(namespace.clone(), LastList::default);
    let mut last = last.0.lock().await;
    if last.is_some_and(|(began, at)| began >= cx.job.since && at.as_second() > changed.as_second())
    {
        return Ok(());
    }
    let (began, kind) = ((Instant::now(), Timestamp::now()), Kind::of::<Pod>());
    let mut listed = Vec::new();
    let take = |_, page: Vec<(ObjectId, Entry)>| {
        listed.extend(page.into_iter().map(|(id, entry)| (id, entry.uid)));
    };
    let cluster = &cx.engine.cluster;
    (cluster.list_pages(kind, namespace, Detail::Metadata, take).await)
        .map_err(|error| error.into_halt(format_args!("list the Pods of namespace {namespace}")))?;
    for (id, uid) in listed {
        if cx.engine.track(|tracker| tracker.entry(&id).is_none_or(|known| known.uid != uid)) {
            cluster.refetch(&id).await?;
        }
    }
    *last = Some(began);
    Ok(())
}

/// A break shows only in what a Lease did before a change, so they are watched all the time.
pub(super) fn watch_nodes(cx: &Cx) {
    if !cx.engine.settings.kubelet_lag.is_zero() && !cx.is_plan() {
        let (kind, namespace) = (Kind::of::<Lease>(), Name::from(NODE_LEASES));
        cx.engine.track(|tracker| tracker.keep_watching(cx.job.reader, kind, &namespace));
    }
}

fn lease(node: &str) -> ObjectId {
    ObjectId::new(Kind::of::<Lease>(), NODE_LEASES, node)
}

/// Calls `look` with the nodes as they are now. The Leases are needed only if one of `pods` has a node.
pub(super) fn with_nodes<T>(
    cx: &Cx,
    pods: &[Seen],
    look: impl FnOnce(&Nodes<'_>) -> T,
) -> Result<T> {
    let lag = cx.engine.settings.kubelet_lag;
    if !lag.is_zero() && pods.iter().any(|pod| pod.summary.node.is_some()) {
        // Halts unless the watch is live.
        cx.read_metadata(lease(""), None)?;
    }
    let heartbeat =
        |node: &str| cx.engine.track(|tracker| tracker.entry(&lease(node))?.heartbeat());
    Ok(look(&Nodes { heartbeat: &heartbeat, lag, now: Timestamp::now() }))
}

/// Has the run woken when something that is open may be settled.
pub(super) fn follow(cx: &Cx, Open { nodes, until }: Open) -> Result<()> {
    until.into_iter().for_each(|time| cx.wake_at(time));
    if nodes.len() > MAX_FOLLOWED_NODES {
        cx.wake_after(cx.engine.settings.kubelet_lag / 4);
    }
    let followed: BTreeSet<_> = nodes.iter().take(MAX_FOLLOWED_NODES).collect();
    followed.into_iter().try_for_each(|node| cx.read_metadata(lease(node), None).map(drop))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_pod_that_may_be_waiting_for_its_volume_counts_for_one_pull() {
        let until = |node: &str, has_sandbox: &str| {
            let mounts = json!([{"name": "a", "mountPath": "/a"}]);
            let pod = json!({
                "metadata": {"creationTimestamp": "2026-01-01T00:00:00Z"},
                "spec": {
                    "nodeName": node,
                    "containers": [{"name": "app", "volumeMounts": mounts}],
                    "volumes": [{"name": "a", "secret": {"secretName": "db"}}],
                },
                "status": {"conditions": [{"type": "PodReadyToStartContainers", "status": has_sandbox}]},
            });
            mounted_until(&Summary::of(&serde_json::from_value(pod).unwrap()), "db", LONGEST_PULL)
        };
        assert_eq!(until("", "False"), None);
        assert_eq!(until("node", "False"), "2026-01-01T00:10:00Z".parse().ok());
        assert_eq!(until("node", "True"), Some(Timestamp::MAX));
    }
}
