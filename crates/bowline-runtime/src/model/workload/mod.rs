//! Workloads of every kind: where their pod template lies, how they are restarted, and how far a
//! roll-out has come. A new kind is one row of the table behind [`WorkloadKind`].

mod kinds;
mod progress;

use std::collections::BTreeMap;

use jiff::Timestamp;
use k8s_openapi::api::core::v1::PodSpec;
use kube::api::ObjectMeta;
use serde::Deserialize;
use serde_json::{Value, json};

pub use self::{
    kinds::WorkloadKind,
    progress::{Counts, Progress},
};

/// An object of a [`WorkloadKind`]. It has no `Debug`: a template's variables can hold secrets.
#[derive(Clone)]
pub struct Workload {
    kind: &'static WorkloadKind,
    json: Value,
    lender: Option<Box<Workload>>,
}

impl Workload {
    /// Wraps an object as the API server gives it.
    pub fn new(kind: &'static WorkloadKind, json: Value) -> Self {
        Self { kind, json, lender: None }
    }

    /// Its kind.
    pub fn kind(&self) -> &'static WorkloadKind {
        self.kind
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.text("/metadata/name")
    }

    /// Its namespace.
    pub fn namespace(&self) -> &str {
        self.text("/metadata/namespace")
    }

    /// Its UID.
    pub fn uid(&self) -> &str {
        self.text("/metadata/uid")
    }

    /// Its `metadata.generation`.
    pub fn generation(&self) -> i64 {
        self.at("/metadata/generation").as_i64().unwrap_or(0)
    }

    /// One of its own annotations.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.json["metadata"]["annotations"][key].as_str()
    }

    /// Its own annotations.
    pub fn annotations(&self) -> BTreeMap<String, String> {
        Deserialize::deserialize(self.at("/metadata/annotations")).unwrap_or_default()
    }

    /// The kind of the object that controls it, such as a Job's `CronJob`.
    pub fn controller_kind(&self) -> Option<&str> {
        let mut owners = self.at("/metadata/ownerReferences").as_array()?.iter();
        owners.find(|owner| owner["controller"] == true)?["kind"].as_str()
    }

    /// The kind and name of the object whose template it uses, as by Argo's `workloadRef`.
    pub fn template_ref(&self) -> Option<(&'static WorkloadKind, &str)> {
        let reference = self.at(self.kind.template_ref?);
        let kind = WorkloadKind::lenders().find(|kind| reference["kind"] == kind.name)?;
        Some((kind, reference["name"].as_str()?))
    }

    /// Gives it the object that its [`template_ref`](Self::template_ref) names.
    #[must_use]
    pub fn with_lender(self, lender: Self) -> Self {
        Self { lender: Some(Box::new(lender)), ..self }
    }

    /// The object whose template it uses, if that is another and exists.
    pub fn lender(&self) -> Option<&Self> {
        self.lender.as_deref()
    }

    /// The pod template, its own or a borrowed one. `null` if it has none.
    pub fn template(&self) -> &Value {
        let holder = self.lender().unwrap_or(self);
        holder.at(holder.kind.template)
    }

    /// The annotations of the pod template.
    pub fn template_annotations(&self) -> BTreeMap<String, String> {
        Deserialize::deserialize(&self.template()["metadata"]["annotations"]).unwrap_or_default()
    }

    /// What the template says of the containers and volumes.
    pub fn pod_spec(&self) -> Option<PodSpec> {
        super::pod::decode_spec(&self.template()["spec"])
    }

    /// Whether a Pod is its own. Selectors may overlap, as when a Job borrows an application's labels.
    pub fn controls(&self, pod: &ObjectMeta) -> bool {
        WorkloadKind::of_pod(pod) == Some((self.kind, self.name()))
    }

    /// How many Pods it wants and has.
    pub fn counts(&self) -> Counts {
        let [wanted, total, updated, available] = self.kind.counts.map(|pointer| {
            // A spec wants one Pod unless it says otherwise; a status leaves out its zeros.
            self.at(pointer).as_i64().unwrap_or(pointer.starts_with("/spec").into())
        });
        Counts { wanted, total, updated, available }
    }

    /// How far its Pods are from its template.
    pub fn progress(&self) -> Progress {
        self.kind.progress.map_or(Progress::Finished, |read| read(self))
    }

    /// Whether its latest template was rejected. A change to that template would try it again.
    pub fn is_aborted(&self) -> bool {
        self.at("/status/abort") == true
    }

    /// A merge patch that sets an annotation of its own pod template, and so starts a roll-out.
    pub fn template_patch(&self, annotation: &str, value: &str) -> Value {
        let patch = json!({"metadata": {"annotations": {annotation: value}}});
        let fields = self.kind.template.rsplit('/').filter(|field| !field.is_empty());
        fields.fold(patch, |inner, field| json!({field: inner}))
    }

    /// A merge patch that has the Pods made before `time` replaced, with no new revision and so no
    /// canary. `None` where the kind has no such field.
    pub fn restart_patch(&self, time: Timestamp) -> Option<Value> {
        Some(json!({"spec": {self.kind.restart_at?: format!("{time:.0}")}}))
    }

    fn at(&self, pointer: &str) -> &Value {
        self.json.pointer(pointer).unwrap_or(NULL)
    }

    fn text(&self, pointer: &str) -> &str {
        self.at(pointer).as_str().unwrap_or_default()
    }
}

const NULL: &Value = &Value::Null;
