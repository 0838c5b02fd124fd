//! What the objects of the modules' kinds say of themselves, and what their children say of them.

use bowline_rotation::{RotationPhase, RotationStatus};
use bowline_runtime::{Reference, SourceStatus, marks, reason};
use serde::Deserialize;
use serde_json::Value;

use super::{
    deletion, items,
    kinds::{Id, Object},
    node::{Duty, Health, Node},
    paint, requests, text,
};

/// With these reasons another project's kind is ready, and has no Secret.
const WITHOUT_SECRET: [&str; 2] = ["SecretMissing", "SecretDeleted"];

/// Another operator may serve the same kind, for other objects.
pub(super) fn is_bowlines(object: &Object) -> bool {
    let writers = items(&object.json["metadata"]["managedFields"]);
    object.kind.group() == "bowline.dev"
        || object.annotation(marks::SOURCES).is_some()
        || writers.iter().any(|writer| text(&writer["manager"]).starts_with("bowline"))
}

pub(super) fn condition<'a>(object: &'a Object, type_: &str) -> Option<&'a Value> {
    items(&object.json["status"]["conditions"]).iter().find(|condition| condition["type"] == type_)
}

/// Whether a condition describes the object's present spec, as far as can be told.
pub(super) fn is_current(object: &Object, condition: &Value) -> bool {
    let annotated = || object.annotation(marks::OBSERVED_GENERATION)?.parse().ok();
    (condition["observedGeneration"].as_i64().or_else(annotated))
        .is_none_or(|seen| object.json["metadata"]["generation"] == seen)
}

pub(super) fn node(object: &Object) -> Node {
    if !object.kind.has_status {
        return Node::new(object.id(), Health::Present);
    }
    let mut node = reported(object);
    if object.is_deleting() && node.reason.is_empty() {
        (node.state, node.message) = (Health::Deleting, deletion::finalizers(object));
    } else if object.is_deleting() {
        node.detail = "its deletion waits".to_owned();
    }
    requests::show_unserved(object, &mut node);
    Node { duty: is_bowlines(object).then(|| Duty::of(object)), ..node }
}

/// What its status says.
fn reported(object: &Object) -> Node {
    let ready = condition(object, "Ready").or_else(|| condition(object, "Running"));
    let Some(ready) = ready.filter(|ready| is_current(object, ready)) else {
        let message = "Bowline has not dealt with its present spec. If that lasts, check that the operator runs with this kind's module, and serves this namespace";
        return Node { message: message.to_owned(), ..Node::new(object.id(), Health::Pending) };
    };
    let rotation = rotation(object);
    let mut node = Node::new(object.id(), Health::Ready).with_detail(describe_rotation(&rotation));
    if !rotation.locked_out.is_empty() {
        node.state = Health::Stale;
        node.message = format!("locked out: {}", rotation.locked_out.join("; "));
    } else if rotation.holders().next().is_some() {
        node.state = Health::Rolling;
    }
    (node.blocked_by, node.locked_out) = (rotation.blocked_by, rotation.locked_out);
    if ready["status"] != "True" || WITHOUT_SECRET.contains(&text(&ready["reason"])) {
        node.state =
            if ready["reason"] == reason::PROGRESSING { Health::Pending } else { Health::NotReady };
        node.reason = text(&ready["reason"]).to_owned();
        node.message = text(&ready["message"]).to_owned();
    }
    let drift = condition(object, bowline_runtime::DRIFTED).filter(|it| it["status"] == "True");
    if let Some(drift) = drift.filter(|_| node.state == Health::Ready) {
        (node.state, node.message) = (Health::Drifted, text(&drift["message"]).to_owned());
    }
    node
}

/// Where its rotation stands. A kind whose schema is another project's has that in an annotation.
pub(super) fn rotation(object: &Object) -> RotationStatus {
    let annotated =
        || serde_json::from_str(object.annotation(bowline_rotation::marks::STATUS)?).ok();
    let in_status = RotationStatus::deserialize(&object.json["status"]["rotation"]).ok();
    in_status.or_else(annotated).unwrap_or_default()
}

fn describe_rotation(rotation: &RotationStatus) -> String {
    let span = |time: &Option<String>| time.as_ref()?.parse().ok().map(paint::span);
    match rotation.phase {
        RotationPhase::Steady => {
            let last = span(&rotation.last_rotated).map(|span| format!("rotated {span} ago"));
            let next = span(&rotation.next_rotation).map(|span| format!("next rotation in {span}"));
            let others = (!rotation.still_working.is_empty())
                .then(|| format!("still working: {}", rotation.still_working.join(", ")));
            last.into_iter().chain(next).chain(others).collect::<Vec<_>>().join(", ")
        }
        phase => format!("rotating ({phase:?})"),
    }
}

/// What the object read in its last run.
pub(super) fn sources(object: &Object) -> Vec<SourceStatus> {
    let annotated = || serde_json::from_str(object.annotation(marks::SOURCES)?).ok();
    Vec::deserialize(&object.json["status"]["sources"]).ok().or_else(annotated).unwrap_or_default()
}

pub(super) fn id_of(source: &SourceStatus) -> Id {
    Id::new(&source.kind, &source.namespace, &source.name)
}

/// The Secrets that it means to publish, which is all there is to go by while one is missing or
/// may not be read.
pub(super) fn declared_secrets(object: &Object) -> Vec<Id> {
    let secrets = object.kind.description.iter().flat_map(|kind| kind.secrets_of(&object.json));
    secrets
        .map(|it| Id::new("Secret", it.namespace().unwrap_or(object.namespace()), it.name()))
        .collect()
}

/// The object that wrote a Secret, a ConfigMap or a workload.
pub(super) fn publisher(child: &Object) -> Option<Id> {
    child.controller().or_else(|| {
        let mark: Value = serde_json::from_str(child.annotation(marks::MANAGED)?).ok()?;
        // A copy carries the annotation along.
        Id::of_mark(text(&mark["owner"]))
            .filter(|_| mark["object"] == format!("{}/{}", child.namespace(), child.name()))
    })
}

/// Whether it is where `owner` keeps its own passwords, which nothing consumes.
pub(super) fn is_state_of(secret: &Object, owner: &Id) -> bool {
    secret.name().ends_with(&format!("-{}-state", owner.kind.to_lowercase()))
}
