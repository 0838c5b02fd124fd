//! What the three kinds of workload have in common, and how far a roll-out of each has come.

use bowline_runtime::{Object, pod};
use k8s_openapi::{
    api::{
        apps::v1::{DaemonSet, Deployment, StatefulSet},
        core::v1::{Pod, PodTemplateSpec},
    },
    apimachinery::pkg::apis::meta::v1::LabelSelector,
};
use kube::ResourceExt;

/// How far a workload's Pods are from its template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The status describes an earlier generation.
    Unobserved,
    /// Pods of earlier templates are being replaced; this many have been.
    Replacing(i32),
    /// All Pods are of the present template; this many are available.
    Starting(i32),
    Finished,
    /// Its own controller has given up.
    Failed,
    /// Pods of earlier templates stay until a person acts, as this tells them to.
    Manual(&'static str),
}

const PAUSED: &str = "its roll-outs are paused; run kubectl rollout resume";
const ON_DELETE: &str = "its update strategy is OnDelete; delete its old Pods";
const PARTITION: &str = "its partition holds back some Pods; lower the partition";

pub(crate) trait Workload: Object {
    fn pods(&self) -> Option<(&LabelSelector, &PodTemplateSpec)>;

    fn progress(&self) -> Progress;

    /// Selectors may overlap, as when a migration Job borrows an application's labels.
    fn controls(&self, pod: &Pod) -> bool {
        pod::controller(&pod.metadata) == Some((&Self::kind(&()), &self.name_any()))
    }
}

struct Counts {
    wanted: i32,
    total: i32,
    updated: i32,
    available: i32,
}

impl Counts {
    fn progress(&self) -> Progress {
        if self.updated < self.wanted || self.total > self.updated {
            Progress::Replacing(self.updated)
        } else if self.available < self.wanted {
            Progress::Starting(self.available)
        } else {
            Progress::Finished
        }
    }
}

impl Workload for Deployment {
    fn pods(&self) -> Option<(&LabelSelector, &PodTemplateSpec)> {
        self.spec.as_ref().map(|spec| (&spec.selector, &spec.template))
    }

    fn progress(&self) -> Progress {
        let status = (self.status.as_ref())
            .filter(|status| status.observed_generation >= self.metadata.generation);
        let Some((spec, status)) = self.spec.as_ref().zip(status) else {
            return Progress::Unobserved;
        };
        let counts = Counts {
            wanted: spec.replicas.unwrap_or(1),
            total: status.replicas.unwrap_or(0),
            updated: status.updated_replicas.unwrap_or(0),
            available: status.available_replicas.unwrap_or(0),
        };
        let gave_up = (status.conditions.iter().flatten())
            .any(|condition| condition.reason.as_deref() == Some("ProgressDeadlineExceeded"));
        match counts.progress() {
            Progress::Finished => Progress::Finished,
            Progress::Replacing(_) if spec.paused == Some(true) => Progress::Manual(PAUSED),
            _ if gave_up => Progress::Failed,
            progress => progress,
        }
    }
}

impl Workload for StatefulSet {
    fn pods(&self) -> Option<(&LabelSelector, &PodTemplateSpec)> {
        self.spec.as_ref().map(|spec| (&spec.selector, &spec.template))
    }

    fn progress(&self) -> Progress {
        let status = (self.status.as_ref())
            .filter(|status| status.observed_generation >= self.metadata.generation);
        let Some((spec, status)) = self.spec.as_ref().zip(status) else {
            return Progress::Unobserved;
        };
        let counts = Counts {
            wanted: spec.replicas.unwrap_or(1),
            total: status.replicas,
            updated: status.updated_replicas.unwrap_or(0),
            available: status.available_replicas.unwrap_or(0),
        };
        let strategy = spec.update_strategy.as_ref();
        let on_delete = strategy.and_then(|it| it.type_.as_deref()) == Some("OnDelete");
        let partition = strategy.and_then(|it| it.rolling_update.as_ref()?.partition).unwrap_or(0);
        match counts.progress() {
            Progress::Replacing(_) if on_delete => Progress::Manual(ON_DELETE),
            Progress::Replacing(updated)
                if partition > 0 && updated >= counts.wanted - partition =>
            {
                Progress::Manual(PARTITION)
            }
            progress => progress,
        }
    }
}

impl Workload for DaemonSet {
    fn pods(&self) -> Option<(&LabelSelector, &PodTemplateSpec)> {
        self.spec.as_ref().map(|spec| (&spec.selector, &spec.template))
    }

    fn progress(&self) -> Progress {
        let status = (self.status.as_ref())
            .filter(|status| status.observed_generation >= self.metadata.generation);
        let Some((spec, status)) = self.spec.as_ref().zip(status) else {
            return Progress::Unobserved;
        };
        let counts = Counts {
            wanted: status.desired_number_scheduled,
            total: status.current_number_scheduled,
            updated: status.updated_number_scheduled.unwrap_or(0),
            available: status.number_available.unwrap_or(0),
        };
        let strategy = spec.update_strategy.as_ref().and_then(|it| it.type_.as_deref());
        match counts.progress() {
            Progress::Replacing(_) if strategy == Some("OnDelete") => Progress::Manual(ON_DELETE),
            progress => progress,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn progress<W: Workload>(mut spec: Value, mut status: Value) -> Progress {
        spec["replicas"] = json!(3);
        if status["observedGeneration"].is_null() {
            status["observedGeneration"] = json!(2);
        }
        let object = json!({"metadata": {"generation": 2}, "spec": spec, "status": status});
        serde_json::from_value::<W>(object).unwrap().progress()
    }

    fn counts(total: i32, updated: i32, available: i32) -> Value {
        json!({"replicas": total, "updatedReplicas": updated, "availableReplicas": available})
    }

    #[test]
    fn a_deployment_is_finished_only_when_no_old_pod_props_it_up() {
        let of = |status| progress::<Deployment>(json!({}), status);
        assert_eq!(of(counts(4, 3, 3)), Progress::Replacing(3));
        assert_eq!(of(counts(3, 3, 2)), Progress::Starting(2));
        assert_eq!(of(counts(3, 3, 3)), Progress::Finished);

        let mut earlier = counts(3, 3, 3);
        earlier["observedGeneration"] = json!(1);
        assert_eq!(of(earlier), Progress::Unobserved);

        let mut stuck = counts(4, 1, 3);
        stuck["conditions"] = json!([{"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded"}]);
        assert_eq!(of(stuck), Progress::Failed);
    }

    #[test]
    fn a_partition_needs_a_person_once_its_share_has_rolled() {
        let spec = json!({"updateStrategy": {"rollingUpdate": {"partition": 1}}});
        assert_eq!(progress::<StatefulSet>(spec.clone(), counts(3, 1, 3)), Progress::Replacing(1));
        assert_eq!(progress::<StatefulSet>(spec, counts(3, 2, 3)), Progress::Manual(PARTITION));
    }

    #[test]
    fn on_delete_is_finished_once_every_pod_was_replaced_by_hand() {
        let spec = json!({"updateStrategy": {"type": "OnDelete"}});
        assert_eq!(
            progress::<StatefulSet>(spec.clone(), counts(3, 2, 3)),
            Progress::Manual(ON_DELETE)
        );
        assert_eq!(progress::<StatefulSet>(spec.clone(), counts(3, 3, 3)), Progress::Finished);

        let nodes =
            json!({"desiredNumberScheduled": 2, "currentNumberScheduled": 2, "numberAvailable": 2});
        assert_eq!(progress::<DaemonSet>(spec, nodes), Progress::Manual(ON_DELETE));
    }
}
