//! What workloads and Pods consume, and whether they have its latest values.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{
    evidence::{Carrier, Reason},
    marks,
    pod::{self, Input, Rollout, Summary},
    reason,
    workload::Counts,
};
use jiff::Timestamp;
use kube::api::ObjectMeta;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    items,
    kinds::{Id, Object, Role},
    node::{Duty, Health, Node},
    paint, text,
};

const RECORD: &str = "bowline.dev/rollout-status";

/// The documented part of what the roll-out module keeps on a workload.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    state: String,
    message: String,
    invalid: String,
    cause: Vec<String>,
    held_by: Option<String>,
    sources: BTreeMap<String, IgnoredAny>,
}

fn record(workload: &Object) -> Option<Record> {
    serde_json::from_str(workload.annotation(RECORD)?).ok()
}

fn inputs(consumer: &Object) -> BTreeSet<Input> {
    let spec = match consumer.workload() {
        Some(workload) => workload.pod_spec(),
        None => pod::decode_spec(&consumer.json["spec"]),
    };
    spec.map(|spec| pod::inputs(&spec)).unwrap_or_default()
}

fn id_of(input: &Input, consumer: &Object) -> Id {
    Id::new(&format!("{:?}", input.kind), consumer.namespace(), &input.name)
}

/// The Secrets and ConfigMaps that it consumes or follows, and whether it needs each to start.
pub(super) fn sources(consumer: &Object) -> BTreeMap<Id, bool> {
    let followed = record(consumer).unwrap_or_default().sources;
    let followed = followed.keys().filter_map(|source| source.split_once('/'));
    let mut sources: BTreeMap<_, _> =
        followed.map(|(kind, name)| (Id::new(kind, consumer.namespace(), name), false)).collect();
    for input in inputs(consumer) {
        *sources.entry(id_of(&input, consumer)).or_default() |= !input.optional;
    }
    sources
}

/// The workload or Job that a Pod belongs to.
pub(super) fn owner(pod: &Object) -> Option<Id> {
    let metadata = ObjectMeta::deserialize(&pod.json["metadata"]).ok()?;
    let (kind, name) = pod::controller(&metadata)?;
    Some(Id::new(kind, pod.namespace(), name))
}

pub(super) fn has_ended(pod: &Object) -> bool {
    pod::decode(&pod.json.to_string()).is_some_and(|pod| pod::has_ended(&pod))
}

pub(super) fn time(value: &Value) -> Option<Timestamp> {
    text(value).parse().ok()
}

/// When the data of a Secret or ConfigMap was last written.
pub(super) fn written(source: &Object) -> Option<Timestamp> {
    let writers = items(&source.json["metadata"]["managedFields"]).iter();
    let of_data = writers.filter(|it| {
        ["f:data", "f:binaryData"].iter().any(|key| it["fieldsV1"].get(key).is_some())
    });
    of_data.filter_map(|writer| time(&writer["time"])).max()
}

/// The rotating credentials in a Secret.
pub(super) fn carriers(source: &Object) -> Vec<Carrier> {
    let metadata = ObjectMeta::deserialize(&source.json["metadata"]).ok();
    metadata
        .filter(|_| source.kind.name == "Secret")
        .map(|it| Carrier::in_secret(&it))
        .unwrap_or_default()
}

/// Those of `pods` that may hold an old credential from `source`, by the rule that rotations go by.
fn holders(pods: &[&Object], source: &Object, rereads: bool) -> Vec<(Reason, Summary)> {
    let carriers = carriers(source);
    let judge = |pod: &&Object| {
        let pod = Summary::of(&pod::decode(&pod.json.to_string())?);
        Some((carriers.iter().filter_map(|it| it.judge(&pod, rereads, None)).min()?, pod))
    };
    pods.iter().filter_map(judge).collect()
}

/// Whether a Pod's containers started before the data of `source` was last written. A write that
/// brought a new credential is left to [`holders`].
fn predates(pod: &Object, source: &Object) -> bool {
    if carriers(source).iter().any(|carrier| carrier.rotated(None) >= written(source)) {
        return false;
    }
    let containers = items(&pod.json["status"]["containerStatuses"]).iter();
    let started =
        containers.filter_map(|container| time(&container["state"]["running"]["startedAt"])).min();
    started.is_some() && started < written(source)
}

/// A workload as the roll-out module last saw it, if that follows it.
pub(super) fn recorded(workload: &Object) -> Option<Node> {
    let duty = Some(Duty::of(workload));
    let refused = |message| Node {
        reason: reason::INVALID_SPEC.to_owned(),
        message,
        duty: duty.clone(),
        ..Node::new(workload.id(), Health::NotReady)
    };
    let said = workload.annotation(marks::ROLLOUT).filter(|_| workload.kind.role == Role::Workload);
    let mode = match said.map(Rollout::require).transpose() {
        Ok(mode) => mode,
        Err(halt) => return Some(refused(halt.message().to_owned())),
    };
    let Some(Record { state, message, invalid, cause, held_by, .. }) = record(workload) else {
        let has_opted_in = mode == Some(Rollout::Auto);
        let message = "it asks for restarts, and Bowline does not follow it yet; if that lasts, see its events".to_owned();
        return (has_opted_in && !inputs(workload).is_empty()).then(|| Node {
            message,
            duty,
            ..Node::new(workload.id(), Health::Pending)
        });
    };
    let state = [Health::Current, Health::Rolling, Health::Stalled, Health::Stale]
        .into_iter()
        .find(|it| it.word() == state)?;
    if state == Health::Current && !invalid.is_empty() {
        return Some(refused(invalid));
    }
    let mut node = Node::new(workload.id(), state).with_detail(describe_pods(workload, state));
    if let Some(source) = &held_by {
        node.detail = format!("{}, held back from the change to {source}", node.detail);
    } else if state != Health::Current && !cause.is_empty() {
        node.detail = format!("{}, for {}", node.detail, cause.join(", "));
    }
    Some(Node { message, held_by, duty, ..node })
}

/// A workload with an annotation of Reloader's that Bowline does not act on.
pub(super) fn ignored(workload: &Object) -> Option<Node> {
    let message = crate::modules::ignored_annotation(&workload.workload()?)?.to_owned();
    Some(Node { message, ..Node::new(workload.id(), Health::Ignored) })
}

fn describe_pods(workload: &Object, state: Health) -> String {
    let Some(workload) = workload.workload() else { return String::new() };
    let Counts { wanted, updated, available: ready, .. } = workload.counts();
    if state == Health::Rolling {
        format!("{updated}/{wanted} Pods updated")
    } else {
        format!("{ready}/{wanted} Pods ready")
    }
}

/// How a workload or a lone Pod stands towards `sources`. Those that the roll-out module does not
/// follow for it are judged by the age of its `pods`. `None` is what the caller may not read.
pub(super) fn node(
    consumer: &Object,
    sources: &[(Id, Option<Object>)],
    pods: Option<&[Object]>,
) -> Node {
    let (record, inputs) = (record(consumer).unwrap_or_default(), inputs(consumer));
    let mode = consumer.annotation(marks::ROLLOUT).map(Rollout::parse);
    let is_kept_current = |id: &Id| {
        let mut uses = inputs.iter().filter(|input| id_of(input, consumer) == *id);
        record.sources.contains_key(&format!("{}/{}", id.kind, id.name))
            || (mode.flatten() == Some(Rollout::Rereads) && uses.all(|input| input.refreshed))
    };
    let unfollowed: Vec<_> = sources.iter().filter(|(id, _)| !is_kept_current(id)).collect();

    let mut node = recorded(consumer).unwrap_or_else(|| match consumer.kind.role {
        Role::Pod => Node::new(consumer.id(), Health::Current).with_detail(
            consumer
                .controller()
                .map(|owner| format!("of {}", owner.seen_from(consumer.namespace())))
                .unwrap_or_default(),
        ),
        _ => Node::new(consumer.id(), Health::Current)
            .with_detail(describe_pods(consumer, Health::Current)),
    });
    if node.state != Health::Current {
        return node;
    }
    let is_own = |pod: &&Object| pod.id() == consumer.id() || owner(pod) == Some(consumer.id());
    let own: Vec<&Object> =
        pods.into_iter().flatten().filter(is_own).filter(|pod| !has_ended(pod)).collect();
    let remedy = match (consumer.kind.role, mode) {
        (Role::Pod, _) => ", and Bowline never deletes a Pod".to_owned(),
        (_, Some(_)) => String::new(),
        (_, None) => {
            format!("; restart it, and annotate it {}=auto for the next time", marks::ROLLOUT)
        }
    };
    let subject = |count| match consumer.kind.role {
        Role::Pod => "it".to_owned(),
        _ => paint::count(count, "Pod"),
    };

    for (id, source) in sources.iter().filter_map(|(id, source)| Some((id, source.as_ref()?))) {
        let holders = holders(&own, source, mode.flatten() == Some(Rollout::Rereads));
        let Some((reason, pod)) = holders.iter().min_by_key(|(reason, _)| reason) else { continue };
        let why = reason.explain(pod, id.seen_from(consumer.namespace()));
        let count = subject(holders.len());
        (node.state, node.message) = match reason {
            _ if holders.iter().all(|(_, pod)| pod.terminating) => {
                (Health::Rolling, format!("{count} may hold an old credential, and has yet to end"))
            }
            _ if reason.passes_by_itself() => {
                (Health::Pending, format!("{count} may hold an old credential: {why}"))
            }
            _ if is_kept_current(id) => (Health::Stale, format!("{count} {why}")),
            _ => (Health::Stale, format!("{count} {why}{remedy}")),
        };
        return node;
    }

    let outdated = unfollowed.iter().find_map(|(id, source)| {
        let old = own.iter().filter(|pod| source.as_ref().is_some_and(|it| predates(pod, it)));
        Some((id, old.count())).filter(|(_, old)| *old > 0)
    });
    if let Some((id, old)) = outdated {
        let source = id.seen_from(consumer.namespace());
        node.state = Health::Stale;
        node.message = format!("{} started before {source} was last written{remedy}", subject(old));
    } else if !unfollowed.is_empty()
        && (pods.is_none() || unfollowed.iter().any(|(_, source)| source.is_none()))
    {
        node.state = Health::Unknown;
        node.detail += ", not followed by Bowline";
    }
    node
}
