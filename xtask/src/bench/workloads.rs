//! Deployments that consume Secrets.

use bowline_testkit::World;
use serde_json::{Value, json};

use super::remote::until_each;

/// `opt_in` is the annotation that asks for restarts.
pub(super) fn deployment(
    name: &str,
    replicas: usize,
    opt_in: (&str, &str),
    secrets: &[String],
) -> Value {
    let labels = json!({"app.kubernetes.io/name": name});
    let sources: Value = secrets.iter().map(|name| json!({"secretRef": {"name": name}})).collect();
    let pod = json!({"containers": [{"name": "app", "image": "app", "envFrom": sources}]});
    json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name, "labels": labels, "annotations": {opt_in.0: opt_in.1}},
        "spec": {
            "replicas": replicas,
            "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": pod},
        },
    })
}

pub(super) async fn until_rolled_out(world: &World) {
    let is_rolled_out = |deployment: &Value| {
        let status = &deployment["status"];
        let is_wanted =
            |count: &str| deployment["spec"]["replicas"] == status[count].as_u64().unwrap_or(0);
        status["observedGeneration"] == deployment["metadata"]["generation"]
            && ["replicas", "updatedReplicas", "availableReplicas"].into_iter().all(is_wanted)
    };
    until_each(world, "Deployment", "has rolled out", is_rolled_out).await;
}
