//! Who may still hold an earlier edition of a credential.

use std::{collections::BTreeMap, collections::BTreeSet, fmt, sync::Arc};

use jiff::Timestamp;
use k8s_openapi::api::{
    apps::v1::{DaemonSet, Deployment, StatefulSet},
    core::v1::Pod,
};
use kube::ResourceExt;

use crate::{
    Cx, Result, Secret,
    model::{
        kind::{Kind, Name, ObjectId},
        lineage::{Lineage, Provenance},
        marks,
        ownership::Managed,
        pod::{self, Input, InputKind, Rollout},
    },
    tracker::{
        body::Body,
        entry::Link,
        graph::{Aspect, Query},
    },
};

/// A Pod or Secret that may still hold an earlier edition of a credential.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StaleHolder {
    object: String,
    why: String,
}

/// Prints such as `Pod shop/web-1 (started before Secret shop/db changed)`.
impl fmt::Display for StaleHolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.object, self.why)
    }
}

/// A Secret that holds or held the credential.
struct Carrier {
    /// The keys in which the credential may have been; `None` means any.
    changed: Option<BTreeSet<String>>,
    present: BTreeSet<String>,
    /// Pods made up to this time may have an earlier edition.
    since: Timestamp,
}

impl Carrier {
    fn is_stale_in(&self, input: &Input, created: Timestamp) -> bool {
        let may_be_credential = |key: &String| {
            self.changed.as_ref().is_none_or(|changed| changed.contains(key))
                || !self.present.contains(key)
        };
        created <= self.since
            && input.keys.as_ref().is_none_or(|keys| keys.iter().any(may_be_credential))
    }
}

pub(super) async fn stale_holders(cx: &Cx, edition: u64) -> Result<Vec<StaleHolder>> {
    let issuer = cx.job.uid.to_string();
    let mut holders = Vec::new();
    let mut carriers: BTreeMap<ObjectId, Carrier> = BTreeMap::new();
    for id in cx.members(&Query::linked(Kind::of::<Secret>(), Link::carries(&issuer)))? {
        let Some(body) = cx.read(&id, Aspect::Whole, None).await? else { continue };
        let secret: Secret = body.decode(&id)?;
        let Provenance { edition: held, keys, since } =
            Lineage::of(&secret.metadata).0.remove(&issuer).unwrap_or_default();
        if held.is_some_and(|held| held < edition) {
            holders.push(StaleHolder { object: id.to_string(), why: "not yet updated".to_owned() });
            continue;
        }
        // A copy has no record of our write; it is as new as itself.
        let is_copy = Managed::of(&secret.metadata, &id).is_none();
        let created = secret.creation_timestamp().filter(|_| is_copy).map(|time| time.0);
        let since = since.or(body.published).max(created).unwrap_or(Timestamp::MAX);
        carriers.insert(
            id,
            Carrier {
                changed: keys,
                present: secret.data.keys().map(str::to_owned).collect(),
                since,
            },
        );
    }

    let namespaces: BTreeSet<&Name> = carriers.keys().map(|id| &id.namespace).collect();
    for namespace in &namespaces {
        let ids = cx.members(&Query::all(Kind::of::<Pod>(), namespace))?;
        let pods = cx.engine.track(|tracker| {
            ids.into_iter().filter_map(|id| Some((tracker.entry(&id)?.body.clone()?, id))).collect()
        });
        holders.extend(stale_pods(cx, pods, &carriers).await?);
    }
    // The watch may lag, and a credential is about to be revoked on this answer.
    for namespace in namespaces.iter().filter(|_| holders.is_empty()).collect::<Vec<_>>() {
        let mut pods = Vec::new();
        let take = |_, page: Vec<(ObjectId, crate::tracker::entry::Entry)>| {
            pods.extend(page.into_iter().filter_map(|(id, entry)| Some((entry.body?, id))));
        };
        let listed = cx.engine.cluster.list_pages(Kind::of::<Pod>(), namespace, true, take).await;
        listed.map_err(|error| {
            error.into_halt(format_args!("list the Pods of namespace {namespace}"))
        })?;
        let missed = stale_pods(cx, pods, &carriers).await?;
        if !missed.is_empty() {
            cx.wake_after(cx.engine.settings.poll_interval);
        }
        holders.extend(missed);
    }
    holders.sort();
    Ok(holders)
}

async fn stale_pods(
    cx: &Cx,
    pods: Vec<(Arc<Body>, ObjectId)>,
    carriers: &BTreeMap<ObjectId, Carrier>,
) -> Result<Vec<StaleHolder>> {
    let mut holders = Vec::new();
    for (body, id) in pods {
        if let Some(why) = why_stale(cx, &body.decode(&id)?, &id, carriers)? {
            let current = cx.read(&id, Aspect::Whole, None).await?;
            // What this run saw was not read through its edge, so a change in between is caught here.
            if current.is_none_or(|current| current.whole != body.whole) {
                cx.wake_after(std::time::Duration::from_millis(250));
            }
            holders.push(StaleHolder { object: id.to_string(), why });
        }
    }
    Ok(holders)
}

fn why_stale(
    cx: &Cx,
    pod: &Pod,
    id: &ObjectId,
    carriers: &BTreeMap<ObjectId, Carrier>,
) -> Result<Option<String>> {
    let phase = pod.status.as_ref().and_then(|status| status.phase.as_deref());
    let Some(spec) = pod.spec.as_ref().filter(|_| !pod::has_ended(pod)) else {
        return Ok(None);
    };
    let created = pod.creation_timestamp().map_or(Timestamp::MIN, |time| time.0);
    for input in pod::inputs(spec).iter().filter(|input| input.kind == InputKind::Secret) {
        let secret = ObjectId::new(Kind::of::<Secret>(), &id.namespace, &input.name);
        match carriers.get(&secret) {
            Some(carrier)
                if carrier.is_stale_in(input, created)
                    && !(input.refreshed && rereads_files(cx, pod, id)?) =>
            {
                return Ok(Some(format!("started before {secret} changed")));
            }
            // A Secret that is gone cannot say what it held.
            None if !input.optional
                && phase == Some("Running")
                && cx.engine.track(|tracker| tracker.entry(&secret).is_none())
                && cx.read_metadata(secret.clone(), None)?.is_none() =>
            {
                return Ok(Some(format!("uses {secret}, which is gone")));
            }
            _ => {}
        }
    }
    Ok(None)
}

fn rereads_files(cx: &Cx, pod: &Pod, id: &ObjectId) -> Result<bool> {
    let (kind, name) = match pod::controller(&pod.metadata) {
        Some(("Deployment", name)) => (Kind::of::<Deployment>(), name),
        Some(("StatefulSet", name)) => (Kind::of::<StatefulSet>(), name),
        Some(("DaemonSet", name)) => (Kind::of::<DaemonSet>(), name),
        _ => return Ok(false),
    };
    let workload = cx.read_metadata(ObjectId::new(kind, &id.namespace, name), None)?;
    let said = workload.and_then(|it| Rollout::parse(it.annotation(marks::ROLLOUT)?));
    Ok(said == Some(Rollout::Rereads))
}
