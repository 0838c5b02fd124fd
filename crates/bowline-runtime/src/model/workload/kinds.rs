//! The table of workload kinds. Roll-outs, holders, rights and the commands all go by it.

use kube::api::ObjectMeta;

use super::{Progress, Workload, progress};
use crate::model::kind::{Kind, KindInfo};

/// A kind whose objects make Pods from a template.
#[derive(Debug)]
pub struct WorkloadKind {
    /// Such as `Deployment`.
    pub name: &'static str,
    /// The API group.
    pub group: &'static str,
    /// The API version within the group.
    pub version: &'static str,
    /// The name of the resource.
    pub plural: &'static str,
    /// What kubectl also takes for it.
    pub short_name: Option<&'static str>,
    /// It comes with another project's CRD. While that is absent, the kind has no objects.
    pub is_optional: bool,
    /// A JSON pointer to the pod template.
    pub(super) template: &'static str,
    /// A JSON pointer to the name of another object whose template it may use instead.
    pub(super) template_ref: Option<&'static str>,
    /// A field of the spec that takes a time, and has the Pods made before it replaced.
    pub(super) restart_at: Option<&'static str>,
    /// Its Pods belong to ReplicaSets that are named for it, with this label's value appended.
    hash_label: Option<&'static str>,
    /// JSON pointers to how many Pods it wants, has, has updated, and has available.
    pub(super) counts: [&'static str; 4],
    /// `None` for a kind that is never restarted.
    pub(super) progress: Option<fn(&Workload) -> Progress>,
}

const fn row(group: &'static str, name: &'static str, plural: &'static str) -> WorkloadKind {
    WorkloadKind {
        name,
        group,
        version: "v1",
        plural,
        short_name: None,
        is_optional: false,
        template: "/spec/template",
        template_ref: None,
        restart_at: None,
        hash_label: None,
        counts: [
            "/spec/replicas",
            "/status/replicas",
            "/status/updatedReplicas",
            "/status/availableReplicas",
        ],
        progress: None,
    }
}

static KINDS: [WorkloadKind; 6] = [
    WorkloadKind {
        short_name: Some("deploy"),
        hash_label: Some("pod-template-hash"),
        progress: Some(progress::deployment),
        ..row("apps", "Deployment", "deployments")
    },
    WorkloadKind {
        short_name: Some("sts"),
        progress: Some(progress::stateful_set),
        ..row("apps", "StatefulSet", "statefulsets")
    },
    WorkloadKind {
        short_name: Some("ds"),
        counts: [
            "/status/desiredNumberScheduled",
            "/status/currentNumberScheduled",
            "/status/updatedNumberScheduled",
            "/status/numberAvailable",
        ],
        progress: Some(progress::daemon_set),
        ..row("apps", "DaemonSet", "daemonsets")
    },
    WorkloadKind {
        version: "v1alpha1",
        short_name: Some("ro"),
        is_optional: true,
        template_ref: Some("/spec/workloadRef"),
        restart_at: Some("restartAt"),
        hash_label: Some("rollouts-pod-template-hash"),
        progress: Some(progress::argo_rollout),
        ..row("argoproj.io", "Rollout", "rollouts")
    },
    row("batch", "Job", "jobs"),
    WorkloadKind {
        short_name: Some("cj"),
        template: "/spec/jobTemplate/spec/template",
        ..row("batch", "CronJob", "cronjobs")
    },
];

/// Kinds that are read only for the template that they lend.
static LENDERS: [WorkloadKind; 2] = [
    row("apps", "ReplicaSet", "replicasets"),
    WorkloadKind { template: "/template", ..row("", "PodTemplate", "podtemplates") },
];

impl WorkloadKind {
    /// Every kind of the table.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter()
    }

    /// The kinds whose Pods can be replaced by a restart.
    pub fn restartable() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|kind| kind.is_restartable())
    }

    /// The kinds whose template another workload may use.
    pub(crate) fn lenders() -> impl Iterator<Item = &'static Self> {
        Self::named("Deployment").into_iter().chain(&LENDERS)
    }

    /// The kind of this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }

    /// The kind and name of the restartable workload that a Pod belongs to.
    pub fn of_pod(pod: &ObjectMeta) -> Option<(&'static Self, &str)> {
        let mut owners = pod.owner_references.iter().flatten();
        let owner = owners.find(|owner| owner.controller == Some(true))?;
        // A Rollout may borrow a ReplicaSet's template with its labels, so a Pod can have both hashes.
        Self::restartable().find_map(|kind| {
            let name = match kind.hash_label {
                None => (owner.kind == kind.name).then_some(&*owner.name),
                Some(_) if owner.kind != "ReplicaSet" => None,
                Some(label) => {
                    owner.name.strip_suffix(pod.labels.as_ref()?.get(label)?)?.strip_suffix('-')
                }
            };
            Some((kind, name?))
        })
    }

    /// Jobs and CronJobs are not: their next Pods read the new values anyway.
    pub fn is_restartable(&self) -> bool {
        self.progress.is_some()
    }

    /// Whether a new template goes through steps that can pause, and begins them anew.
    pub fn has_canaries(&self) -> bool {
        self.restart_at.is_some()
    }

    /// Whether its objects may use another object's pod template.
    pub fn may_borrow_template(&self) -> bool {
        self.template_ref.is_some()
    }

    /// Such as `apps/v1`.
    pub fn api_version(&self) -> String {
        self.kind().api_version()
    }

    pub(crate) fn kind(&self) -> Kind {
        Kind::intern(KindInfo {
            group: self.group.to_owned(),
            version: self.version.to_owned(),
            name: self.name.to_owned(),
            plural: self.plural.to_owned(),
            namespaced: true,
        })
    }
}

impl PartialEq for WorkloadKind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_pod_leads_to_its_workload_through_the_hash_in_its_replica_sets_name() {
        let of = |kind: &str, labels| {
            let owner = json!({"apiVersion": "apps/v1", "kind": kind, "name": "web-5f", "uid": "1", "controller": true});
            let pod = serde_json::from_value(json!({"labels": labels, "ownerReferences": [owner]}));
            WorkloadKind::of_pod(&pod.unwrap()).map(|(kind, name)| format!("{} {name}", kind.name))
        };
        let both = json!({"pod-template-hash": "9a", "rollouts-pod-template-hash": "5f"});
        assert_eq!(of("ReplicaSet", both).unwrap(), "Rollout web");
        assert_eq!(of("ReplicaSet", json!({"pod-template-hash": "5f"})).unwrap(), "Deployment web");
        assert_eq!(of("StatefulSet", json!({})).unwrap(), "StatefulSet web-5f");
        assert_eq!(of("ReplicaSet", json!({})), None);
        assert_eq!(of("Job", json!({"pod-template-hash": "5f"})), None);
    }
}
