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
        lineage::{Lineage, Strand},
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

/// # Rotating credentials
impl Cx {
    /// Says that the Secrets that this run publishes from here on hold this edition of the object's
    /// credential. Editions count upwards. Secrets that Bowline derives from them inherit it.
    pub fn issue(&self, edition: u64) {
        self.notes().editions.insert(self.job.uid.to_string(), edition);
    }

    /// Who may still hold an edition before `edition`: Secrets that were derived from this object's
    /// and have not caught up, in any namespace, and Pods that consume one and were made before it
    /// changed. Terminating Pods and those of Jobs count. Call it after publishing.
    ///
    /// An empty answer has been checked against the API server; where the runtime cannot know, it
    /// halts. The run wakes when a holder goes. The controller must declare
    /// [`issues_credentials`](crate::Controller::issues_credentials).
    pub async fn stale_holders(&self, edition: u64) -> Result<Vec<StaleHolder>> {
        let issuer = self.job.uid.to_string();
        let mut holders = Vec::new();
        let mut carriers: BTreeMap<ObjectId, Carrier> = BTreeMap::new();
        for id in self.members(&Query::linked(Kind::of::<Secret>(), Link::carries(&issuer)))? {
            let Some(body) = self.read(&id, Aspect::Whole, None).await? else { continue };
            let secret: Secret = body.decode(&id)?;
            let Strand { edition: held, keys, since } =
                Lineage::of(&secret.metadata).0.remove(&issuer).unwrap_or_default();
            if held.is_some_and(|held| held < edition) {
                holders.push(StaleHolder {
                    object: id.to_string(),
                    why: "not yet updated".to_owned(),
                });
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
            let ids = self.members(&Query::all(Kind::of::<Pod>(), namespace))?;
            let pods = self.engine.track(|tracker| {
                ids.into_iter()
                    .filter_map(|id| Some((tracker.entry(&id)?.body.clone()?, id)))
                    .collect()
            });
            holders.extend(self.stale_pods(pods, &carriers).await?);
        }
        // The watch may lag, and a credential is about to be revoked on this answer.
        for namespace in namespaces.iter().filter(|_| holders.is_empty()).collect::<Vec<_>>() {
            let mut pods = Vec::new();
            let take = |_, page: Vec<(ObjectId, crate::tracker::entry::Entry)>| {
                pods.extend(page.into_iter().filter_map(|(id, entry)| Some((entry.body?, id))));
            };
            let listed = self.engine.list_pages(Kind::of::<Pod>(), namespace, true, take).await;
            listed.map_err(|error| {
                error.into_halt(format_args!("list the Pods of namespace {namespace}"))
            })?;
            let missed = self.stale_pods(pods, &carriers).await?;
            if !missed.is_empty() {
                self.wake_after(self.engine.settings.poll_interval);
            }
            holders.extend(missed);
        }
        holders.sort();
        Ok(holders)
    }

    async fn stale_pods(
        &self,
        pods: Vec<(Arc<Body>, ObjectId)>,
        carriers: &BTreeMap<ObjectId, Carrier>,
    ) -> Result<Vec<StaleHolder>> {
        let mut holders = Vec::new();
        for (body, id) in pods {
            if let Some(why) = self.why_stale(&body.decode(&id)?, &id, carriers)? {
                let current = self.read(&id, Aspect::Whole, None).await?;
                // What this run saw was not read through its edge, so a change in between is caught here.
                if current.is_none_or(|current| current.whole != body.whole) {
                    self.wake_after(std::time::Duration::from_millis(250));
                }
                holders.push(StaleHolder { object: id.to_string(), why });
            }
        }
        Ok(holders)
    }

    fn why_stale(
        &self,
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
                        && !(input.refreshed && self.rereads_files(pod, id)?) =>
                {
                    return Ok(Some(format!("started before {secret} changed")));
                }
                // A Secret that is gone cannot say what it held.
                None if !input.optional
                    && phase == Some("Running")
                    && self.engine.track(|tracker| tracker.entry(&secret).is_none())
                    && self.read_metadata(secret.clone(), None)?.is_none() =>
                {
                    return Ok(Some(format!("uses {secret}, which is gone")));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn rereads_files(&self, pod: &Pod, id: &ObjectId) -> Result<bool> {
        let (kind, name) = match pod::controller(&pod.metadata) {
            Some(("Deployment", name)) => (Kind::of::<Deployment>(), name),
            Some(("StatefulSet", name)) => (Kind::of::<StatefulSet>(), name),
            Some(("DaemonSet", name)) => (Kind::of::<DaemonSet>(), name),
            _ => return Ok(false),
        };
        let workload = self.read_metadata(ObjectId::new(kind, &id.namespace, name), None)?;
        let said = workload.and_then(|it| Rollout::parse(it.annotation(marks::ROLLOUT)?));
        Ok(said == Some(Rollout::Rereads))
    }
}
