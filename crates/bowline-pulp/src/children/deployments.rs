//! The Deployments, with their disruption budgets and autoscalers.

use std::collections::BTreeSet;

use bowline_runtime::{
    Cx, Halt, HaltKind, LookupExt, Referrer, Result, Selector, marks, pod::Rollout,
};
use k8s_openapi::api::{
    apps::v1::Deployment, autoscaling::v2::HorizontalPodAutoscaler, core::v1::PodTemplateSpec,
    policy::v1::PodDisruptionBudget,
};
use serde_json::{Value, json};

use super::{apply, files::Files, pods};
use crate::{
    api::Pods,
    installation::{Installation, Role, labels, or, overlay},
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
            let template = pods::of_role(site, role, paths)?;
            let inputs = files.read_by(cx, pulp, site, &template).await?;
            let live = cx.get_spec(pulp, &site.child(role.name())).await?;
            workloads.push(Workload { role, template, inputs, live });
        }
    }
    Ok(workloads)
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

        let mut deployment = json!({"metadata": metadata, "spec": {
            "replicas": (!is_scaled).then_some(pods.replicas.unwrap_or(1)),
            "selector": selector,
            "strategy": strategy(pods),
            "template": template(cx, site, record, workload, addresses).await?,
        }});
        let managed = labels([(marks::ROLLOUT, Rollout::Managed.as_str())]);
        deployment["metadata"]["annotations"] =
            json!(overlay(&pods.deployment_annotations, managed));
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
    let stamp = record.stamp(cx, workload.role.name(), &fingerprint(&inputs)).await?;
    let mut template = json!(workload.template);
    template["metadata"]["annotations"] = json!({STAMP: stamp});
    Ok(template)
}

/// Kubernetes' defaults are spelled out: only fields that Bowline owns go with a change to Recreate.
fn strategy(pods: &Pods) -> Value {
    let mut strategy = json!(pods.strategy);
    if strategy["type"] != "Recreate" {
        strategy["type"] = json!(pods.strategy.type_.as_deref().unwrap_or("RollingUpdate"));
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

fn progress(cx: &Cx, name: &str, deployment: &Deployment) -> Result<()> {
    if is_rolled_out(deployment) {
        return Ok(());
    }
    // Until it has seen a change, the status still speaks of the roll-out before.
    let status = deployment
        .status
        .iter()
        .filter(|it| it.observed_generation >= deployment.metadata.generation);
    let mut conditions = status.flat_map(|status| status.conditions.iter().flatten());
    if conditions.any(|condition| condition.reason.as_deref() == Some("ProgressDeadlineExceeded")) {
        let message = format!(
            "the new pods of Deployment {name} do not become ready; see kubectl describe deployment/{name}, and their logs"
        );
        return Err(Halt::stalled(ROLLOUT_STALLED, message));
    }
    status::progressing(cx, format_args!("Deployment {name} is rolling out"))
}
