//! The Secrets that hold or held an object's credential, and what is recorded of them.

use std::{collections::BTreeMap, sync::Arc};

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

/// How many earlier UIDs of an issuer stay listed though no Secret names them.
const SPARE_UIDS: usize = 8;

pub(super) struct Carriers {
    pub(super) found: BTreeMap<ObjectId, Found>,
    /// The Secrets that held the credential and no longer say so, as when they were deleted, and
    /// the object's earlier UIDs.
    pub(super) rest: Roster,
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
    let (mut rest, own) = (Roster::read(cx).await?, cx.job.uid.to_string());
    let mut found = BTreeMap::<ObjectId, Found>::new();
    rest.issuers.remove(&own);
    rest.unsealed_issuers.retain(|uid| *uid != own && !rest.issuers.contains(uid));
    for issuer in [&own].into_iter().chain(&rest.issuers).chain(&rest.unsealed_issuers) {
        let mut ids =
            cx.members(&Query::linked(Kind::of::<Secret>(), IndexKey::carries(issuer)))?;
        ids.retain(|id| !rest.unsealed_issuers.contains(issuer) || rest.secrets.contains(id));
        for id in ids {
            let Some(body) = cx.read(&id, Aspect::Whole, None).await? else { continue };
            // Where a Secret names several UIDs, its oldest edition counts.
            let age = |it: &Carrier| it.held.edition.unwrap_or(u64::MAX);
            if let Some(carrier) = in_body(&body).into_iter().find(|it| it.issuer == *issuer)
                && found.get(&id).is_none_or(|known| age(&carrier) < age(&known.carrier))
            {
                let owner = Managed::of(&body.meta(), &id).map(|mark| mark.owner);
                found.insert(id, Found { carrier, body, owner });
            }
        }
    }
    rest.secrets.retain(|id| !found.contains_key(id));
    rest.unproven.retain(|id, _| !found.contains_key(id) && !rest.secrets.contains(id));
    Ok(Carriers { found, rest })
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
    let issuer = cx.job.uid.to_string();
    for id in cx.marked_children(Kind::of::<Secret>())? {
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

/// Those of `pods` that came to a Secret that is gone, and not to one that has taken its name since.
pub(super) async fn stranded(cx: &Cx, secret: &ObjectId, mut pods: Vec<Seen>) -> Result<Vec<Seen>> {
    let successor = cx.read(secret, Aspect::Whole, None).await?;
    // One that was put back, and not written since, is the same Secret.
    let is_put_back = |body: &Arc<Body>| {
        let created = body.meta().creation_timestamp.map(|time| time.0);
        has_lineage(cx, secret) && body.published < created && body.written <= created
    };
    let successor = successor.filter(|body| !is_put_back(body));
    let written = successor.and_then(|body| body.written).unwrap_or(Timestamp::MAX);
    pods.retain(|pod| pod.summary.node.is_some() && pod.summary.arrived <= written);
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

/// Whether a Pod may use a listed Secret.
pub(super) async fn are_in_use(cx: &Cx) -> Result<bool> {
    let look = |roster: Roster| {
        let mut secrets = roster.secrets.iter();
        secrets.try_fold(false, |is_used, id| Ok(is_used || !pods::using(cx, id)?.is_empty()))
    };
    // Not knowing must not hold the deletion up.
    Roster::read(cx)
        .await
        .and_then(look)
        .or_else(|halt| if halt.is_deferred() { Err(halt) } else { Ok(true) })
}

/// What cannot be seen holds a rotation up, and is no fault of the object.
fn without_verdict<T>(cx: &Cx, result: Result<T>) -> Option<T> {
    cx.notes().deferred = false;
    if result.as_ref().is_err_and(|halt| halt.kind() == crate::HaltKind::Failed) {
        cx.wake_after(cx.engine.settings.poll_interval);
    }
    result.ok()
}

/// A Secret that has gone stays listed for as long as a Pod uses it, even one that has yet to start.
async fn remember(cx: &Cx, Carriers { found, rest }: &Carriers, succeeded: bool) -> Result<()> {
    let (own, mut roster) = (cx.job.id.token(), Roster::default());
    for id in &rest.secrets {
        let pods = async { stranded(cx, id, pods::using(cx, id)?).await };
        if without_verdict(cx, pods.await).is_none_or(|pods| !pods.is_empty()) {
            roster.secrets.insert(id.clone());
        }
    }
    let (kept, others): (Vec<_>, Vec<_>) = found.iter().partition(|(id, found)| {
        found.owner.as_ref() == Some(&own) && (!succeeded || cx.notes().children.contains(id))
    });
    let add = |roster: &mut Roster, all: Vec<(&ObjectId, &Found)>| {
        for (id, found) in
            all.into_iter().take(Roster::MAX_SECRETS.saturating_sub(roster.secrets.len()))
        {
            roster.secrets.insert(id.clone());
            let issuer = &found.carrier.issuer;
            roster
                .issuers
                .extend((!rest.unsealed_issuers.contains(issuer)).then(|| issuer.clone()));
        }
    };
    add(&mut roster, others);
    // On the object alone, where a person can remove them.
    roster.unproven.clone_from(&rest.unproven);
    roster.write_to_object(cx).await?;
    roster.unproven.clear();
    add(&mut roster, kept);
    // A merge may be writing an earlier UID just now, and a backup may bring one back.
    roster.issuers.extend(rest.issuers.iter().take(SPARE_UIDS).cloned());
    let named = found.values().map(|it| &it.carrier.issuer);
    roster.unsealed_issuers.extend(named.filter(|it| rest.unsealed_issuers.contains(*it)).cloned());
    roster.write_to_state(cx).await
}
