//! How far a roll-out has come, for each kind.

use super::Workload;

/// How far a workload's Pods are from its template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The status describes an earlier generation.
    Unobserved,
    /// Pods of earlier templates are being replaced. The number grows as that goes on.
    Replacing(i64),
    /// Pods are being replaced with no new template. That shows only in how many are available.
    Restarting(i64),
    /// All Pods are of the present template; this many are available.
    Starting(i64),
    /// The new Pods serve, and the old ones are kept for a delay that the workload sets.
    Draining,
    /// All Pods are of the present template, and available.
    Finished,
    /// Its own controller has given up.
    Failed,
    /// A person or an analysis has rejected the new Pods, and the old ones stay.
    Aborted,
    /// Pods of earlier templates stay until a person acts, as this tells them to.
    Manual(&'static str),
}

const PAUSED: &str = "its roll-outs are paused; run kubectl rollout resume";
const ON_DELETE: &str = "its update strategy is OnDelete; delete its old Pods";
const PARTITION: &str = "its partition holds back some Pods; lower the partition";
const CANARY_PAUSED: &str = "its roll-out is paused, and its old Pods keep the old values; \
    wait for a timed step to end, or run kubectl argo rollouts promote";

/// A workload's Pods in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// How many it should have.
    pub wanted: i64,
    /// How many it has, of any template.
    pub total: i64,
    /// How many are of the present template.
    pub updated: i64,
    /// How many are available, of any template.
    pub available: i64,
}

impl Counts {
    fn progress(self) -> Progress {
        if self.updated < self.wanted || self.total > self.updated {
            Progress::Replacing(self.updated)
        } else if self.available < self.wanted {
            Progress::Starting(self.available)
        } else {
            Progress::Finished
        }
    }
}

/// The progress that the counts show, once they speak of the present generation.
fn counted(workload: &Workload) -> Progress {
    if workload.at("/status/observedGeneration").as_i64() < Some(workload.generation()) {
        return Progress::Unobserved;
    }
    workload.counts().progress()
}

fn is_on_delete(workload: &Workload) -> bool {
    workload.text("/spec/updateStrategy/type") == "OnDelete"
}

pub(super) fn deployment(workload: &Workload) -> Progress {
    let mut conditions = workload.at("/status/conditions").as_array().into_iter().flatten();
    let gave_up = conditions.any(|condition| condition["reason"] == "ProgressDeadlineExceeded");
    match counted(workload) {
        Progress::Replacing(_) if workload.at("/spec/paused") == true => Progress::Manual(PAUSED),
        Progress::Replacing(_) | Progress::Starting(_) if gave_up => Progress::Failed,
        progress => progress,
    }
}

pub(super) fn stateful_set(workload: &Workload) -> Progress {
    let partition = workload.at("/spec/updateStrategy/rollingUpdate/partition").as_i64();
    let share = partition.filter(|it| *it > 0).map(|it| workload.counts().wanted - it);
    match counted(workload) {
        Progress::Replacing(_) if is_on_delete(workload) => Progress::Manual(ON_DELETE),
        Progress::Replacing(updated) if share.is_some_and(|share| updated >= share) => {
            Progress::Manual(PARTITION)
        }
        progress => progress,
    }
}

pub(super) fn daemon_set(workload: &Workload) -> Progress {
    match counted(workload) {
        Progress::Replacing(_) if is_on_delete(workload) => Progress::Manual(ON_DELETE),
        progress => progress,
    }
}

pub(super) fn argo_rollout(workload: &Workload) -> Progress {
    // Argo writes generations as text, and that of a `workloadRef` in a field of its own.
    let observed = |pointer| workload.text(pointer).parse::<i64>().ok();
    let lender = observed("/status/workloadObservedGeneration").zip(workload.lender());
    if observed("/status/observedGeneration") < Some(workload.generation())
        || lender.is_some_and(|(observed, lender)| observed < lender.generation())
    {
        return Progress::Unobserved;
    }
    let counts = workload.counts();
    let time = |pointer| workload.text(pointer).parse::<jiff::Timestamp>().ok();
    let restart = time("/spec/restartAt").filter(|at| time("/status/restartedAt") != Some(*at));
    let step = workload.at("/status/currentStepIndex").as_i64().unwrap_or(0);
    let is_promoted = workload.text("/status/stableRS") == workload.text("/status/currentPodHash");
    let is_paused = workload.at("/spec/paused") == true
        || workload.at("/status/pauseConditions").as_array().is_some_and(|all| !all.is_empty());
    match (workload.text("/status/phase"), counts.progress()) {
        // A restart goes on in a paused or aborted roll-out too.
        _ if restart.is_some() => Progress::Restarting(counts.available),
        _ if workload.is_aborted() => Progress::Aborted,
        ("Degraded", _) => Progress::Failed,
        (_, Progress::Finished) if is_promoted => Progress::Finished,
        (phase, _) if is_paused || phase == "Paused" => Progress::Manual(CANARY_PAUSED),
        ("Healthy", _) => Progress::Draining,
        (_, Progress::Starting(available)) => Progress::Starting(available),
        _ => Progress::Replacing(counts.updated.saturating_add(step)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{json::merge, model::workload::WorkloadKind};

    fn workload(kind: &str, spec: &Value, status: &Value) -> Workload {
        let observed = if kind == "Rollout" { json!("2") } else { json!(2) };
        let mut object = json!({"metadata": {"generation": 2}, "spec": {"replicas": 3}, "status": {"observedGeneration": observed}});
        merge(&mut object, &json!({"spec": spec, "status": status}));
        Workload::new(WorkloadKind::named(kind).unwrap(), object)
    }

    fn counts(total: i32, updated: i32, available: i32, rest: &Value) -> Value {
        let mut status =
            json!({"replicas": total, "updatedReplicas": updated, "availableReplicas": available});
        merge(&mut status, rest);
        status
    }

    #[test]
    fn a_deployment_is_finished_only_when_no_old_pod_props_it_up() {
        let none = &json!({});
        let of = |status| workload("Deployment", none, &status).progress();
        assert_eq!(of(counts(4, 3, 3, none)), Progress::Replacing(3));
        assert_eq!(of(counts(3, 3, 2, none)), Progress::Starting(2));
        assert_eq!(of(counts(3, 3, 3, none)), Progress::Finished);
        assert_eq!(of(counts(3, 3, 3, &json!({"observedGeneration": 1}))), Progress::Unobserved);
        let stuck =
            json!({"conditions": [{"status": "False", "reason": "ProgressDeadlineExceeded"}]});
        assert_eq!(of(counts(4, 1, 3, &stuck)), Progress::Failed);
    }

    #[test]
    fn a_partition_needs_a_person_once_its_share_has_rolled() {
        let spec = json!({"updateStrategy": {"rollingUpdate": {"partition": 1}}});
        let of = |updated| workload("StatefulSet", &spec, &counts(3, updated, 3, &json!({})));
        assert_eq!(of(1).progress(), Progress::Replacing(1));
        assert_eq!(of(2).progress(), Progress::Manual(PARTITION));
    }

    #[test]
    fn on_delete_is_finished_once_every_pod_was_replaced_by_hand() {
        let spec = json!({"updateStrategy": {"type": "OnDelete"}});
        let of = |updated| workload("StatefulSet", &spec, &counts(3, updated, 3, &json!({})));
        assert_eq!(of(2).progress(), Progress::Manual(ON_DELETE));
        assert_eq!(of(3).progress(), Progress::Finished);

        let nodes =
            json!({"desiredNumberScheduled": 2, "currentNumberScheduled": 2, "numberAvailable": 2});
        assert_eq!(workload("DaemonSet", &spec, &nodes).progress(), Progress::Manual(ON_DELETE));
    }

    #[test]
    fn a_rollout_is_finished_only_once_it_is_promoted_and_its_old_pods_are_gone() {
        let of = |total, updated, phase: &str, stable: &str, rest: Value| {
            let status = json!({"phase": phase, "currentPodHash": "new", "stableRS": stable});
            let mut status = counts(total, updated, 3, &status);
            merge(&mut status, &rest);
            workload("Rollout", &json!({}), &status).progress()
        };
        let (none, paused) = (|| json!({}), Progress::Manual(CANARY_PAUSED));
        assert_eq!(of(3, 3, "Healthy", "new", none()), Progress::Finished);
        assert_eq!(of(6, 3, "Healthy", "new", none()), Progress::Draining);
        assert_eq!(of(3, 3, "Progressing", "old", none()), Progress::Replacing(3));
        assert_eq!(of(3, 3, "Paused", "old", none()), paused);
        assert_eq!(of(4, 1, "Paused", "old", none()), paused);
        assert_eq!(of(3, 0, "Degraded", "old", json!({"abort": true})), Progress::Aborted);
        assert_eq!(of(4, 1, "Degraded", "old", none()), Progress::Failed);
        let earlier = json!({"observedGeneration": "1"});
        assert_eq!(of(3, 3, "Healthy", "new", earlier), Progress::Unobserved);
    }

    #[test]
    fn a_rollout_waits_for_its_restart_and_for_its_lenders_generation() {
        let healthy = |rest| counts(3, 3, 3, &rest);
        let spec = json!({"restartAt": "2026-01-01T01:00:00+01:00"});
        assert_eq!(
            workload("Rollout", &spec, &healthy(json!({}))).progress(),
            Progress::Restarting(3)
        );
        let restarted = healthy(json!({"restartedAt": "2026-01-01T00:00:00Z"}));
        assert_eq!(workload("Rollout", &spec, &restarted).progress(), Progress::Finished);

        let borrowing = |observed: &str| {
            let status = healthy(json!({"workloadObservedGeneration": observed}));
            let lender = workload("Deployment", &json!({}), &json!({}));
            workload("Rollout", &json!({}), &status).with_lender(lender).progress()
        };
        assert_eq!([borrowing("1"), borrowing("2")], [Progress::Unobserved, Progress::Finished]);
    }
}
