//! The limits of what a workload follows, and of its Pods.

use super::*;

fn pod(labels: &Value) -> Value {
    json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": "app"}]}})
}

fn deployment(app: &str, annotations: Value) -> Value {
    let labels = json!({"app": app});
    let spec =
        json!({"replicas": 0, "selector": {"matchLabels": labels}, "template": pod(&labels)});
    let mut workload = manifest("apps/v1", "Deployment", app, spec);
    workload["metadata"]["annotations"] = annotations;
    workload
}

#[tokio::test]
async fn reloader_lists_are_refused() {
    let world = world().await;
    config_maps(&world, "many", 201, |_| json!({})).await;
    let launch = Bowline::launch(&world, "merge,rollout").args(["--reloader-annotations"]);
    let capped = Capped::start(&world, launch).await;

    for (list, reason, words) in [
        ("many-.*".to_owned(), TOO_LARGE, "more than 200 Secrets and ConfigMaps"),
        ("(a{999}){99},".repeat(150), INVALID_SPEC, "too complex"),
        ("()".repeat(11), INVALID_SPEC, "too complex"),
        ("a{400},".repeat(30_000), INVALID_SPEC, "only its first 200 entries"),
    ] {
        let annotations = json!({"configmap.reloader.stakater.com/reload": list});
        capped.refuses(deployment("idle", annotations), reason, words).await;
    }
}

#[tokio::test]
async fn too_many_pods_are_refused() {
    let world = world().await;
    world.secret("db").key("password", "A").create().await;
    // The Pods of a workload that Bowline may not restart are listed to tell whether it is stale.
    let mut workload = deployment("crowd", json!({"bowline.dev/rollout": "never"}));
    workload["spec"]["template"]["spec"]["containers"][0]["envFrom"] =
        json!([{"secretRef": {"name": "db"}}]);
    world.apply(workload).await;
    let member = |number: usize| {
        let mut pod = pod(&json!({"app": "crowd"}));
        (pod["apiVersion"], pod["kind"]) = (json!("v1"), json!("Pod"));
        pod["metadata"]["name"] = json!(format!("crowd-{number}"));
        pod["spec"]["automountServiceAccountToken"] = json!(false);
        pod
    };
    apply_many(&world, 2001, member).await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge,rollout")).await;
    let is_followed =
        |workload: &Value| workload["metadata"]["annotations"].to_string().contains("Secret/db");
    world.until_object("Deployment", "crowd", is_followed).await;

    world.secret("db").key("password", "B").update().await;

    capped
        .until_refused("Deployment", "crowd", TOO_LARGE, "more than 2000 objects of kind Pod")
        .await;
}
