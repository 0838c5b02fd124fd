//! Who may still hold a credential.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use jiff::Timestamp;

use super::{
    carriers::{self, Carriers, Found},
    pods::{self, Seen},
    rule::{Carrier, Reason},
    stale_holder::StaleHolder,
};
use crate::{
    Cx, Halt, Metadata, Ref, Reference, Result, Secret,
    model::{
        heartbeat::after,
        kind::{Kind, Name, ObjectId},
        marks,
        pod::Rollout,
    },
    reason, text,
    tracker::{flow::Through, graph::Aspect},
};

/// A watch that is opened along with a change has missed nothing of it.
const ALONG_WITH: Duration = Duration::from_secs(5);

/// What is asked about.
#[derive(Clone, Copy)]
pub(super) enum Of<'a> {
    EditionsBefore(u64),
    /// With further Secrets.
    AnyEdition(&'a [Ref<Secret>]),
}

impl Of<'_> {
    fn named(self, cx: &Cx) -> BTreeSet<ObjectId> {
        let Self::AnyEdition(names) = self else { return BTreeSet::new() };
        let id = |it: &Ref<Secret>| {
            let namespace = it.namespace().unwrap_or(&cx.job.id.namespace);
            ObjectId::new(Kind::of::<Secret>(), namespace, it.name())
        };
        names.iter().map(id).collect()
    }
}

#[derive(Default)]
struct Survey {
    holders: Vec<StaleHolder>,
    /// The namespaces that were looked at, each with the latest change of a Secret in it.
    namespaces: BTreeMap<Name, Timestamp>,
    /// Pods that were deleted by force while nobody watched.
    unseen: Vec<StaleHolder>,
}

impl Survey {
    fn look_at(&mut self, secret: &ObjectId, changed: Timestamp) {
        let latest = self.namespaces.entry(secret.namespace.clone()).or_insert(changed);
        *latest = changed.max(*latest);
    }

    fn add_stranded(&mut self, secret: &ObjectId, pods: &[Seen]) {
        self.look_at(secret, Timestamp::MIN);
        let holder = |pod| StaleHolder::judged(pod, None, secret, &Reason::SecretGone);
        self.holders.extend(pods.iter().map(holder));
    }

    fn add_downstream(&mut self, cx: &Cx, secrets: &mut BTreeSet<ObjectId>) {
        // An issuer ends a credential. Any other object may end the server that others log in to.
        let is_issuer = cx.controller().hooks.is_some();
        let through = if is_issuer { Through::Ingredients } else { Through::AnyRead };
        if !cx.engine.track(|tracker| tracker.add_downstream(&cx.job, secrets, through)) {
            self.unseen.push(StaleHolder::not_yet_known(&cx.job.id));
        }
    }

    /// One entry for each holder.
    fn finish(mut self) -> Vec<StaleHolder> {
        self.holders.sort();
        self.holders.dedup_by(|later, first| {
            let is_same = later.object == first.object;
            first.is_revoked |= is_same && later.is_revoked;
            is_same
        });
        self.holders
    }
}

pub(super) async fn known(cx: &Cx, edition: u64) -> Result<Vec<StaleHolder>> {
    Ok(survey(cx, Of::EditionsBefore(edition)).await?.finish())
}

pub(super) async fn confirmed(cx: &Cx, of: Of<'_>) -> Result<Vec<StaleHolder>> {
    let mut first = survey(cx, of).await?;
    if first.holders.is_empty() {
        first.holders = std::mem::take(&mut first.unseen);
    }
    if !first.holders.is_empty() {
        return Ok(first.finish());
    }
    for (namespace, changed) in &first.namespaces {
        pods::confirm(cx, namespace, *changed).await?;
    }
    Ok(survey(cx, of).await?.finish())
}

async fn survey(cx: &Cx, of: Of<'_>) -> Result<Survey> {
    let (mut survey, Carriers { mut found, rest }) = (Survey::default(), carriers::find(cx).await?);
    for id in &rest.secrets {
        survey.add_stranded(id, &carriers::stranded(cx, id, pods::started_with(cx, id)?).await?);
    }
    survey.holders.extend(rest.unproven.keys().map(StaleHolder::unproven));
    let has_lost_track = cx.notes().has_lost_track;
    let unrecorded = match has_lost_track {
        true => survey_unrecorded(cx, of, &found, &mut survey)?,
        false => Vec::new(),
    };
    match of {
        Of::EditionsBefore(edition) => {
            for (id, found) in &mut found {
                survey_carrier(cx, id, found, edition, &mut survey).await?;
            }
            survey.holders.extend(catching_up(cx, &found, &unrecorded, edition));
        }
        Of::AnyEdition(_) => {
            let mut secrets = of.named(cx);
            secrets.extend(found.keys().cloned());
            // Only a credential that is replaced with an overlap leaves a lineage to follow.
            if cx.controller().hooks.is_none() || found.is_empty() {
                survey.add_downstream(cx, &mut secrets);
            }
            for id in secrets {
                survey.look_at(&id, Timestamp::MIN);
                // Of a Secret that no longer holds the credential, only the Pods from before do.
                let dropped =
                    found.get(&id).map(|it| &it.carrier).filter(|it| it.held.edition.is_none());
                for pod in pods::using(cx, &id)? {
                    if dropped.is_none_or(|it| it.judge(&pod.summary, false, None).is_some()) {
                        survey.holders.push(StaleHolder::pod(&pod, &id, format!("uses {id}")));
                    }
                }
            }
        }
    }
    Ok(survey)
}

/// With no record to go by, this follows what reconcilers read and write. Returns the Secrets that
/// exist and do not say which edition they have.
fn survey_unrecorded(
    cx: &Cx,
    of: Of<'_>,
    found: &BTreeMap<ObjectId, Found>,
    survey: &mut Survey,
) -> Result<Vec<ObjectId>> {
    let mut own = of.named(cx);
    own.extend(cx.notes().children.iter().filter(|id| id.kind.is_secret()).cloned());
    let mut secrets = BTreeSet::from_iter(own.iter().chain(found.keys()).cloned());
    survey.add_downstream(cx, &mut secrets);
    let mut present = Vec::new();
    for id in secrets.into_iter().filter(|id| !found.contains_key(id)) {
        let is_missing = cx.read_metadata(id.clone(), None)?.is_none();
        // Any other has never been made from a credential.
        if is_missing || own.contains(&id) || carriers::has_lineage(cx, &id) {
            survey.add_stranded(&id, &pods::started_with(cx, &id)?);
        }
        present.extend(carriers::has_lineage(cx, &id).then_some(id));
    }
    Ok(present)
}

async fn survey_carrier(
    cx: &Cx,
    id: &ObjectId,
    found: &mut Found,
    edition: u64,
    survey: &mut Survey,
) -> Result<()> {
    let pods = pods::using(cx, id)?;
    let modes = carriers::modes(cx, &pods)?;
    found.review(cx, id, &pods, &modes).await?;
    let carrier = &found.carrier;
    survey.look_at(id, carrier.since);
    for (pod, mode) in pods.iter().zip(modes) {
        survey.holders.extend(judge(carrier, id, pod, mode, Some(edition)));
    }

    let watched = pods::watched_for(cx, &id.namespace);
    let left = cx.engine.settings.kubelet_lag.saturating_sub(watched);
    let began_later = after(after(carrier.since, ALONG_WITH), watched) < Timestamp::now();
    if began_later && !left.is_zero() && carrier.kubelets().is_some_and(|it| it.used) {
        cx.wake_after(left);
        let pods = format_args!("Pods of namespace {}", id.namespace);
        let why = "one may have been deleted by force while Bowline was not watching";
        survey.unseen.push(StaleHolder::other(pods, id, why));
    }
    Ok(())
}

fn judge(
    carrier: &Carrier,
    secret: &ObjectId,
    pod: &Seen,
    mode: Option<Rollout>,
    wanted: Option<u64>,
) -> Option<StaleHolder> {
    // Nothing refreshes the files of a Pod that is on its way out.
    let rereads = mode == Some(Rollout::Rereads) && !pod.was_forced;
    let reason = carrier.judge(&pod.summary, rereads, wanted)?;
    let mut holder = StaleHolder::judged(pod, mode, secret, &reason);
    holder.is_revoked = carrier.is_revoked();
    Some(holder)
}

/// The Secrets with an earlier edition that will get the new one: those whose writer can read a
/// Secret that has it, or that will.
fn catching_up(
    cx: &Cx,
    found: &BTreeMap<ObjectId, Found>,
    unrecorded: &[ObjectId],
    edition: u64,
) -> Vec<StaleHolder> {
    let holding = found.iter().filter(|(_, it)| it.carrier.held.edition.is_some());
    let (behind, current): (Vec<_>, Vec<_>) =
        holding.partition(|(_, it)| it.carrier.is_before(edition));
    let mut behind = Vec::from_iter(behind.into_iter().map(|(id, _)| id).chain(unrecorded));
    let mut sources: BTreeSet<ObjectId> = current.into_iter().map(|(id, _)| id.clone()).collect();
    let mut waited_for = Vec::new();
    while let Some(at) = behind
        .iter()
        .position(|id| cx.engine.track(|tracker| tracker.may_be_fed_by(&cx.job, id, &sources)))
    {
        let id = behind.swap_remove(at);
        sources.insert(id.clone());
        waited_for.push(StaleHolder::other(id, id, "not yet updated"));
    }
    waited_for
}

pub(super) async fn of_workload(cx: &Cx, workload: &Metadata) -> Result<Vec<StaleHolder>> {
    let mode = workload.annotation(marks::ROLLOUT).and_then(Rollout::parse);
    let (mut survey, pods) = (Survey::default(), pods::of_workload(cx, workload)?);
    let inputs = pods.iter().flat_map(|pod| &pod.summary.secrets);
    for name in inputs.map(|input| input.name.as_str()).collect::<BTreeSet<_>>() {
        let id = ObjectId::new(Kind::of::<Secret>(), workload.namespace(), name);
        cx.read_metadata(id.clone(), None)?;
        if carriers::has_lineage(cx, &id)
            && let Some(body) = cx.read(&id, Aspect::Content, None).await?
        {
            for carrier in carriers::in_body(&body) {
                survey
                    .holders
                    .extend(pods.iter().filter_map(|pod| judge(&carrier, &id, pod, mode, None)));
            }
        }
    }
    // One for each Pod and Secret: the workload may follow only some of its Secrets.
    survey.holders.sort();
    Ok(survey.holders)
}

pub(super) async fn refuse_while_held(
    cx: &Cx,
    secrets: &[Ref<Secret>],
    way_out: &str,
) -> Result<()> {
    let holders = confirmed(cx, Of::AnyEdition(secrets)).await?;
    if holders.is_empty() {
        return Ok(());
    }
    cx.notes().is_held = true;
    if holders == [StaleHolder::not_yet_known(&cx.job.id)] {
        return Err(Halt::waiting(
            reason::PROGRESSING,
            "Bowline is still finding out what uses it",
        ));
    }
    let message =
        format!("it is still used by {}. Remove those, or {way_out}", text::summary(holders));
    Err(Halt::waiting(reason::IN_USE, message))
}
