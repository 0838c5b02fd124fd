//! How the end of a run is spelled in an object's status.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::marks;
use crate::{Halt, HaltKind, reason, text};

/// The condition that is true while a remote system differs from the spec, and is left so. Plans and
/// the commands show its message.
pub const DRIFTED: &str = "Drifted";

const MAX_MESSAGE: usize = 2000;
const MAX_SOURCES: usize = 20;

/// The status fields that the runtime fills. Flatten it into a kind's status, so that the CRD has
/// room for them, and leave it at its default.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CommonStatus {
    /// The generation that this status describes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// Ready, with Reconciling or Stalled while they hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// What was read, up to 20 entries, missing ones first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<SourceStatus>,
    /// How many more sources were read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub more_sources: Option<u32>,
    /// The namespace of the installation that serves it, unless the annotation bowline.dev/installation says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub installation: Option<String>,
}

/// An object or remote system that was read.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct SourceStatus {
    /// The object's kind, or the name of the remote system.
    pub kind: String,
    /// The object's namespace.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub namespace: String,
    /// The object's name, or the remote system's address.
    pub name: String,
    /// The source that refers to this one, as "Kind namespace/name", if the object itself does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub via: Option<String>,
    /// It does not exist, or is not shared with the namespace that asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missing: bool,
    /// It is a remote system.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remote: bool,
}

/// How a run ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict<'a> {
    /// Why it stopped early, if it did.
    pub halt: Option<&'a Halt>,
    /// The generation of the object that it saw.
    pub generation: i64,
    /// Whether it was the object's cleanup.
    pub deleting: bool,
    /// Whether it changed a child or a remote system.
    pub changed: bool,
    pub(crate) sources: &'a [SourceStatus],
}

/// Kubernetes' standard spelling: `observedGeneration`, and `Ready` with `Reconciling` or `Stalled`.
/// A kind from another project supplies its own with [`Controller::dialect`](crate::Controller::dialect).
pub fn kstatus(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    status.set("observedGeneration", verdict.generation);
    status.set_ready(verdict);
    status.remove_condition("Reconciling");
    status.remove_condition("Stalled");
    if let Some(halt) = verdict.halt.filter(|halt| halt.reason() != reason::PAUSED) {
        let type_ = if halt.kind() == HaltKind::Stalled { "Stalled" } else { "Reconciling" };
        status.set_condition(type_, Some(true), halt.reason(), halt.message());
    }
    let (listed, more) = verdict.capped_sources();
    status.set("sources", (!listed.is_empty()).then_some(listed));
    status.set("moreSources", (more > 0).then_some(more));
}

impl Verdict<'_> {
    fn capped_sources(&self) -> (Vec<&SourceStatus>, usize) {
        let mut sources: Vec<&SourceStatus> = self.sources.iter().collect();
        sources.sort_by_key(|source| !source.missing);
        sources.truncate(MAX_SOURCES);
        (sources, self.sources.len().saturating_sub(MAX_SOURCES))
    }
}

/// An object's next status, and the annotations that go with it. It starts as the present one, and
/// is written only if it ends up different.
#[derive(Debug)]
pub struct StatusDraft {
    pub(crate) fields: Map<String, Value>,
    pub(crate) annotations: BTreeMap<String, String>,
    /// The conditions as they were, which keep their place and their time of transition.
    earlier: Vec<Value>,
    pub(crate) leaves_annotations: bool,
    generation: i64,
}

impl StatusDraft {
    pub(crate) fn new(
        fields: Map<String, Value>,
        annotations: BTreeMap<String, String>,
        generation: i64,
    ) -> Self {
        let earlier =
            fields.get("conditions").and_then(Value::as_array).cloned().unwrap_or_default();
        Self { fields, annotations, earlier, generation, leaves_annotations: false }
    }

    /// Replaces everything but the conditions with what a successful run returned.
    pub(crate) fn replace_fields(&mut self, fields: &Map<String, Value>) {
        self.fields.retain(|name, _| name == "conditions");
        for (name, value) in fields.iter().filter(|(name, _)| *name != "conditions") {
            self.set(name, value);
        }
    }

    /// A field of the status.
    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields.get(field)
    }

    /// Sets a field of the status. `None` removes it.
    pub fn set(&mut self, field: &str, value: impl Serialize) {
        match serde_json::to_value(value).unwrap_or_default() {
            Value::Null => self.fields.remove(field),
            value => self.fields.insert(field.to_owned(), crate::json::without_nulls(value)),
        };
    }

    /// The condition of this type.
    pub fn condition(&self, type_: &str) -> Option<Condition> {
        let all = self.fields.get("conditions")?.as_array()?;
        Condition::deserialize(all.iter().find(|condition| condition["type"] == type_)?).ok()
    }

    /// Sets a condition; a `status` of `None` is `Unknown`.
    pub fn set_condition(
        &mut self,
        type_: &str,
        status: Option<bool>,
        reason: &str,
        message: &str,
    ) {
        let status = status.map_or("Unknown", |holds| if holds { "True" } else { "False" });
        let unchanged =
            self.earlier.iter().find(|old| old["type"] == type_ && old["status"] == status);
        let since = unchanged.and_then(|old| old["lastTransitionTime"].as_str());
        let condition = json!({
            "type": type_,
            "status": status,
            "reason": reason,
            "message": text::shorten(message, MAX_MESSAGE),
            "observedGeneration": self.generation,
            "lastTransitionTime": since.map_or_else(text::now, str::to_owned),
        });
        let mut conditions = self.other_conditions(type_);
        conditions.push(condition);
        let place = |new: &Value| self.earlier.iter().position(|old| old["type"] == new["type"]);
        conditions.sort_by_key(|condition| place(condition).unwrap_or(usize::MAX));
        self.fields.insert("conditions".to_owned(), conditions.into());
    }

    /// Removes a condition.
    pub fn remove_condition(&mut self, type_: &str) {
        if self.fields.contains_key("conditions") {
            self.fields.insert("conditions".to_owned(), self.other_conditions(type_).into());
        }
    }

    fn other_conditions(&self, type_: &str) -> Vec<Value> {
        let all = self.fields.get("conditions").and_then(Value::as_array).into_iter().flatten();
        all.filter(|condition| condition["type"] != type_).cloned().collect()
    }

    /// Sets the standard `Ready` condition.
    pub fn set_ready(&mut self, verdict: &Verdict<'_>) {
        match verdict.halt {
            None => self.set_condition("Ready", Some(true), reason::RECONCILED, "Up to date"),
            Some(halt) => self.set_condition("Ready", Some(false), halt.reason(), halt.message()),
        }
    }

    /// An annotation of the object.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.get(key).map(String::as_str)
    }

    /// Sets an annotation of the object. `None` removes it.
    pub fn annotate(&mut self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.annotations.insert(key.to_owned(), value.to_owned()),
            None => self.annotations.remove(key),
        };
    }

    /// Has no annotation written, for an object whose owner would take them off again at once.
    pub fn leave_annotations(&mut self) {
        self.leaves_annotations = true;
    }

    /// Lists what was read in the annotation `bowline.dev/sources`, as JSON, for a kind whose
    /// status has no room for that.
    pub fn annotate_sources(&mut self, verdict: &Verdict<'_>) {
        let (listed, _) = verdict.capped_sources();
        let text = (!listed.is_empty()).then(|| json!(listed).to_string());
        self.annotate(marks::SOURCES, text.as_deref());
    }
}
