//! The Secrets that hold or held an object's credential, and what is recorded of them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use jiff::Timestamp;
use serde_json::json;

use super::{
    kubelets::Consumer,
    pods::{self, Seen},
    roster::Roster,
    rule::{Carrier, Times},
};
use crate::{
    Cx, Result, Secret,
    cluster::write::{BOOKKEEPER, Write},
    model::{
        kind::{Kind, ObjectId},
        lineage::Lineage,
        marks,
        ownership::Managed,
        pod::Rollout,
    },
    tracker::{
        body::Body,
        entry::IndexKey,
        graph::{Aspect, Query},
    },
};

pub(super) struct Carriers {
    pub(super) found: BTreeMap<ObjectId, Found>,
    /// The Secrets that held the credential and no longer say so, as when they were deleted.
    pub(super) gone: BTreeSet<ObjectId>,
}

/// A Secret whose lineage names the run's object, by its present UID or an earlier one.
pub(super) struct Found {
    pub(super) carrier: Carrier,
    body: Arc<Body>,
    /// Whose child it is. `None` is a copy, which Bowline does not touch.
    owner: Option<String>,
}

pub(super) fn in_body(body: &Body) -> Vec<Carrier> {
    let meta = body.meta();
    let data = body.field("data");
    let present = data.as_object().into_iter().flat_map(|data| data.keys().cloned()).collect();
    let created = meta.creation_timestamp.as_ref().map_or(Timestamp::MIN, |time| time.0);
    let times = Times { created, published: body.published, written: body.written };
    Carrier::all(meta.name.as_deref().unwrap_or_default(), &Lineage::of(&meta), &present, times)
}

pub(super) async fn find(cx: &Cx) -> Result<Carriers> {
    let Roster { secrets: mut gone, mut issuers } = Roster::read(cx).await?;
    let (own, mut found) = (cx.job.uid.to_string(), BTreeMap::new());
    issuers.remove(&own);
    // Where a Secret names several, the one with an edition counts, or else the present one.
    for issuer in issuers.into_iter().chain([own]) {
        for id in cx.members(&Query::linked(Kind::of::<Secret>(), IndexKey::carries(&issuer)))? {
            let Some(body) = cx.read(&id, Aspect::Whole, None).await? else { continue };
            if let Some(carrier) = in_body(&body).into_iter().find(|it| it.issuer == issuer) {
                let owner = Managed::of(&body.meta(), &id).map(|mark| mark.owner);
                let is_over = |it: &Carrier| it.held.edition.is_none();
                if !is_over(&carrier)
                    || found.get(&id).is_none_or(|it: &Found| is_over(&it.carrier))
                {
                    found.insert(id, Found { carrier, body, owner });
                }
            }
        }
    }
    gone.retain(|id| !found.contains_key(id));
    Ok(Carriers { found, gone })
}

/// Each Pod with what its workload says.
pub(super) fn modes(cx: &Cx, pods: &[Seen]) -> Result<Vec<Option<Rollout>>> {
    pods.iter().map(|pod| pods::mode(cx, pod)).collect()
}

fn consumers<'a>(pods: &'a [Seen], modes: &[Option<Rollout>]) -> Vec<Consumer<'a>> {
    let consumer =
        |(pod, mode): (&'a Seen, &Option<_>)| (&*pod.summary, *mode == Some(Rollout::Rereads));
    pods.iter().zip(modes).map(consumer).collect()
}

impl Found {
    /// Takes in what the Leases show, and records it in the Secret. There it outlasts a restart, and
    /// roll-outs and the commands go by it too.
    pub(super) async fn review(
        &mut self,
        cx: &Cx,
        id: &ObjectId,
        pods: &[Seen],
        modes: &[Option<Rollout>],
    ) -> Result<()> {
        if self.carrier.kubelets().is_none() {
            return Ok(());
        }
        let consumers = consumers(pods, modes);
        let open = pods::with_nodes(cx, pods, |nodes| self.carrier.review(&consumers, nodes))?;
        pods::follow(cx, open)?;
        let mut lineage = Lineage::of(&self.body.meta());
        if self.carrier.record(&mut lineage)
            && self.owner.is_some()
            && let Some(written) = record(cx, id, &self.body, &lineage).await?
        {
            self.body = written;
        }
        Ok(())
    }
}

async fn record(
    cx: &Cx,
    id: &ObjectId,
    seen: &Body,
    lineage: &Lineage,
) -> Result<Option<Arc<Body>>> {
    if cx.is_plan() {
        return Ok(None);
    }
    let patch = json!({"metadata": {"annotations": {marks::LINEAGE: json!(lineage).to_string()}}});
    cx.write_child(id, Some(seen), Write::Merge { manager: BOOKKEEPER, patch }).await
}

pub(super) async fn reclaim(cx: &Cx) -> Result<()> {
    let (issuer, query) = (
        cx.job.uid.to_string(),
        Query::linked(Kind::of::<Secret>(), IndexKey::child_of(&cx.job.id.token())),
    );
    let children = cx.engine.track(|tracker| tracker.find(cx.job.reader, &query));
    for id in children.map_err(|blocked| cx.blocked(&blocked))? {
        if has_lineage(cx, &id)
            && !has_link(cx, &id, IndexKey::carries(&issuer))
            && let Some(body) = cx.read(&id, Aspect::Output, None).await?
        {
            let (mut lineage, inherited) = (Lineage::of(&body.meta()), cx.notes().editions.clone());
            if lineage.hand_over(&issuer, &inherited) {
                record(cx, &id, &body, &lineage).await?;
            }
        }
    }
    Ok(())
}

pub(super) async fn unwatched_until(cx: &Cx) -> Result<Option<Timestamp>> {
    let mut until = None;
    for (id, found) in find(cx).await?.found {
        let pods = pods::using(cx, &id)?;
        let consumers = Vec::from_iter(pods.iter().map(|pod| (&*pod.summary, false)));
        let own =
            pods::with_nodes(cx, &pods, |nodes| found.carrier.unwatched_until(&consumers, nodes));
        until = until.max(own?);
    }
    Ok(until)
}

fn has_link(cx: &Cx, id: &ObjectId, link: IndexKey) -> bool {
    cx.engine.track(|tracker| tracker.entry(id).is_some_and(|it| it.links().contains(&link)))
}

pub(super) fn has_lineage(cx: &Cx, id: &ObjectId) -> bool {
    has_link(cx, id, IndexKey::carries_any())
}

/// The Pods that started with a Secret that is gone, and not with one that has taken its name since.
pub(super) async fn stranded(cx: &Cx, secret: &ObjectId) -> Result<Vec<Seen>> {
    let successor = cx.read(secret, Aspect::Whole, None).await?;
    // One that was put back, and not written since, is the same Secret.
    let is_put_back = |body: &Arc<Body>| {
        has_lineage(cx, secret)
            && body.published < body.meta().creation_timestamp.map(|time| time.0)
    };
    let successor = successor.filter(|body| !is_put_back(body));
    let written = successor.and_then(|body| body.written).unwrap_or(Timestamp::MAX);
    let mut pods = pods::started_with(cx, secret)?;
    pods.retain(|pod| pod.summary.arrived <= written);
    Ok(pods)
}

/// Follows each run of an issuer, before its children are pruned.
pub(super) async fn keep_up(cx: &Cx, succeeded: bool) -> Result<()> {
    if cx.is_plan() || !cx.notes().follows_holders {
        return Ok(());
    }
    let mut carriers = find(cx).await?;
    remember(cx, &carriers, succeeded).await?;
    for (id, found) in carriers.found.iter_mut().filter(|(_, it)| it.carrier.is_under_review()) {
        // A copy's review is not recorded, and so would never end.
        if found.owner.is_some() {
            let reviewed = async {
                let pods = pods::using(cx, id)?;
                found.review(cx, id, &pods, &modes(cx, &pods)?).await
            };
            without_verdict(cx, reviewed.await);
        }
    }
    Ok(())
}

/// What cannot be seen holds a rotation up, and is no fault of the object.
fn without_verdict<T>(cx: &Cx, result: Result<T>) -> Option<T> {
    cx.notes().deferred = false;
    if result.as_ref().is_err_and(|halt| halt.kind() == crate::HaltKind::Failed) {
        cx.wake_after(cx.engine.settings.poll_interval);
    }
    result.ok()
}

/// Lists the Secrets that could go: all but the issuer's own present ones. One that has gone stays
/// listed for as long as a Pod uses it.
async fn remember(cx: &Cx, carriers: &Carriers, succeeded: bool) -> Result<()> {
    let (own, mut roster) = (cx.job.id.token(), Roster::default());
    for id in &carriers.gone {
        if without_verdict(cx, stranded(cx, id).await).is_none_or(|pods| !pods.is_empty()) {
            roster.secrets.insert(id.clone());
        }
    }
    for (id, found) in &carriers.found {
        let is_kept =
            found.owner.as_ref() == Some(&own) && (!succeeded || cx.notes().children.contains(id));
        if !is_kept && roster.secrets.len() < Roster::MAX_SECRETS {
            roster.secrets.insert(id.clone());
            roster.issuers.insert(found.carrier.issuer.clone());
        }
    }
    roster.write(cx).await
}
