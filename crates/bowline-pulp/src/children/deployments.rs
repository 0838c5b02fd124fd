//! The Deployments, with their disruption budgets and autoscalers.

use std::collections::BTreeSet;

use bowline_runtime::{
    Cx, Halt, HaltKind, LookupExt, Referrer, Result, Selector, json::satisfies, marks, pod::Rollout,
};
use k8s_openapi::api::{
    apps::v1::{Deployment, DeploymentStrategy},
    autoscaling::v2::HorizontalPodAutoscaler,
    core::v1::PodTemplateSpec,
    policy::v1::PodDisruptionBudget,
};
use serde_json::{Value, json};

use super::{
    apply,
    files::Files,
    pods::{self, Liveness},
};
use crate::{
    api::Pods,
    installation::{Installation, Labels, Role, labels, or, overlay},
    record::{Record, fingerprint},
    settings::Paths,
    status::{self, ROLLOUT_STALLED},
    takeover,
};

/// On a pod template: a keyed digest of the files and variables that its pods read.
const STAMP: &str = "bowline.dev/pulp-inputs";

/// A part as it should run, beside what runs now.
pub(crate) struct Workload {
    pub(crate) role: Role,
    pub(crate) template: PodTemplateSpec,
    /// The template as Bowline's first release wrote it, which stored fingerprints cover.
    pub(crate) first_form: PodTemplateSpec,
    /// The fingerprint of what its pods read.
    pub(crate) inputs: String,
    pub(crate) live: Option<Deployment>,
}

pub(crate) async fn prepare(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    files: &Files,
    paths: &Paths,
) -> Result<Vec<Workload>> {
    let mut workloads = Vec::new();
    for role in Role::ALL {
        if site.runs(role) {
            let live: Option<Deployment> = cx.get_spec(pulp, &site.child(role.name())).await?;
            let first_form = pods::of_role(site, role, paths, Liveness::Livez)?;
            let template = match role != Role::Api || keeps_livez(site, paths, live.as_ref()) {
                true => first_form.clone(),
                false => pods::of_role(site, role, paths, Liveness::Port)?,
            };
            let inputs = files.read_by(cx, pulp, site, &template).await?;
            workloads.push(Workload { role, template, first_form, inputs, live });
        }
    }
    Ok(workloads)
}

/// Pods that run under the earlier probe keep it until their image changes, which spares a restart.
fn keeps_livez(site: &Installation<'_>, paths: &Paths, live: Option<&Deployment>) -> bool {
    let Some(spec) = live.and_then(|live| live.spec.as_ref()) else { return false };
    let probe = json!({"livenessProbe": {"httpGet": {"path": pods::livez(paths)}}});
    satisfies(&json!(spec.template.spec), &json!({"containers": [probe]}))
        && takeover::has_image(site, &spec.template)
        && site.release().is_none_or(|release| release >= (3, 60))
}

/// Applies the Deployments, and returns what the first that has not rolled out waits for.
pub(crate) async fn ensure(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    record: &mut Record,
    workloads: &[Workload],
    addresses: &[String],
) -> Result<Option<Halt>> {
    let scaled_by_others = scaled_by_others(cx, pulp, site).await?;
    let mut halts = Vec::new();
    for workload in workloads {
        let (role, pods) = (workload.role, site.pods(workload.role));
        let name = site.child(role.name());
        let metadata = json!({"name": name, "labels": site.selector(role)});
        let selector = json!({"matchLabels": site.selector(role)});
        let autoscaler = autoscaler(pods, &name);
        let is_scaled = autoscaler.is_some() || scaled_by_others.contains(&name);

        // No autoscaler starts a Deployment that a restore has left without pods.
        let before_restore = record.stopped.remove(role.name());
        let replicas = i32::from(pods.replicas.unwrap_or(1));

        let mut deployment = json!({"metadata": metadata, "spec": {
            "replicas": if is_scaled { before_restore } else { Some(replicas) },
            "selector": selector,
            "strategy": strategy(&pods.strategy),
            "template": template(cx, site, record, workload, addresses).await?,
        }});
        deployment["metadata"]["annotations"] = annotations(&pods.deployment_annotations);
        let progress = progress(cx, &name, &apply(cx, deployment).await?);
        status::report_role(cx, role, Some(&progress));
        halts.extend(progress.err());

        // A budget with no limit would allow no eviction at all.
        if let Some(budget) = pods.pdb.as_ref().filter(|it| **it != Default::default()) {
            let mut budget = json!({"metadata": metadata, "spec": budget});
            budget["spec"]["selector"] = selector;
            apply::<PodDisruptionBudget>(cx, budget).await?;
        }
        if let Some(spec) = autoscaler {
            apply::<HorizontalPodAutoscaler>(cx, json!({"metadata": metadata, "spec": spec}))
                .await?;
        }
    }
    if !site.runs(Role::Web) {
        status::report_role(cx, Role::Web, None);
    }
    status::report_field(cx, "image", &site.image(Role::Api));
    Ok(halts.into_iter().min_by_key(|halt| halt.kind() != HaltKind::Stalled))
}

async fn template(
    cx: &Cx,
    site: &Installation<'_>,
    record: &mut Record,
    workload: &Workload,
    addresses: &[String],
) -> Result<Value> {
    if let Some(inherited) = takeover::template(record, site, workload) {
        return Ok(json!(inherited));
    }
    // nginx looks the Services up once, and one that is made anew has a new address.
    let inputs = json!([workload.inputs, (workload.role == Role::Web).then_some(addresses)]);
    stamped(cx, record, workload.role.name(), &workload.template, &fingerprint(&inputs)).await
}

pub(super) async fn stamped(
    cx: &Cx,
    record: &mut Record,
    component: &str,
    template: &PodTemplateSpec,
    inputs: &str,
) -> Result<Value> {
    let mut template = json!(template);
    template["metadata"]["annotations"] =
        json!({STAMP: record.stamp(cx, component, inputs).await?});
    Ok(template)
}

/// A workload's annotations, with the one that has the rollout module leave it alone.
pub(crate) fn annotations(asked: &Labels) -> Value {
    json!(overlay(asked, labels([(marks::ROLLOUT, Rollout::Managed.as_str())])))
}

/// Kubernetes' defaults are spelled out: only fields that Bowline owns go with a change to Recreate.
pub(super) fn strategy(asked: &DeploymentStrategy) -> Value {
    let mut strategy = json!(asked);
    if strategy["type"] != "Recreate" {
        strategy["type"] = json!(asked.type_.as_deref().unwrap_or("RollingUpdate"));
        for limit in ["maxSurge", "maxUnavailable"] {
            if strategy["rollingUpdate"][limit].is_null() {
                strategy["rollingUpdate"][limit] = "25%".into();
            }
        }
    }
    strategy
}

fn autoscaler(pods: &Pods, deployment: &str) -> Option<Value> {
    let hpa = pods.hpa.as_ref().filter(|hpa| hpa.enabled)?;
    let memory = hpa.target_memory_utilization_percentage;
    let cpu = hpa.target_cpu_utilization_percentage.or(memory.is_none().then_some(50));
    let metrics = [("cpu", cpu), ("memory", memory)].into_iter().filter_map(|(name, percent)| {
        let target = json!({"type": "Utilization", "averageUtilization": percent?});
        Some(json!({"type": "Resource", "resource": {"name": name, "target": target}}))
    });
    Some(json!({
        "scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": deployment},
        "minReplicas": or(hpa.min_replicas, 1),
        "maxReplicas": hpa.max_replicas,
        "metrics": metrics.collect::<Value>(),
    }))
}

/// The Deployments that an autoscaler from outside the spec targets.
async fn scaled_by_others(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
) -> Result<BTreeSet<String>> {
    let mut targets = BTreeSet::new();
    for found in cx.list_metadata::<HorizontalPodAutoscaler>(pulp, &Selector::default())? {
        if site.labels().iter().all(|(key, value)| found.label(key) == Some(value)) {
            continue;
        }
        let autoscaler: Option<HorizontalPodAutoscaler> = cx.get_spec(pulp, found.name()).await?;
        let target = &json!(autoscaler)["spec"]["scaleTargetRef"];
        targets.extend(
            target["name"].as_str().filter(|_| target["kind"] == "Deployment").map(String::from),
        );
    }
    Ok(targets)
}

pub(crate) fn is_rolled_out(deployment: &Deployment) -> bool {
    let wanted = deployment.spec.as_ref().and_then(|spec| spec.replicas).unwrap_or(1);
    deployment.status.as_ref().is_some_and(|status| {
        let counts = [status.replicas, status.updated_replicas, status.available_replicas];
        status.observed_generation >= deployment.metadata.generation
            && counts.iter().all(|count| count.unwrap_or(0) == wanted)
    })
}

pub(crate) fn has_stalled(deployment: &Deployment) -> bool {
    // Until it has seen a change, the status still speaks of the roll-out before.
    let status = deployment
        .status
        .iter()
        .filter(|it| it.observed_generation >= deployment.metadata.generation);
    let mut conditions = status.flat_map(|status| status.conditions.iter().flatten());
    conditions.any(|condition| condition.reason.as_deref() == Some("ProgressDeadlineExceeded"))
}

pub(super) fn progress(cx: &Cx, name: &str, deployment: &Deployment) -> Result<()> {
    if is_rolled_out(deployment) {
        return Ok(());
    }
    if has_stalled(deployment) {
        let message = format!(
            "the new pods of Deployment {name} do not become ready; see kubectl describe deployment/{name}, and their logs"
        );
        return Err(Halt::stalled(ROLLOUT_STALLED, message));
    }
    status::progressing(cx, format_args!("Deployment {name} is rolling out"))
}
