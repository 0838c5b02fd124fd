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
async fn a_crowd_of_pods_is_judged_within_the_cap() {
    let world = world().await;
    world.secret("db").key("password", "A").create().await;
    // The Pods of a workload that Bowline may not restart are watched to tell whether it is stale.
    let mut workload = deployment("crowd", json!({"bowline.dev/rollout": "never"}));
    workload["spec"]["replicas"] = json!(2001);
    workload["spec"]["template"]["spec"]["containers"][0]["envFrom"] =
        json!([{"secretRef": {"name": "db"}}]);
    world.apply(workload).await;
    world.until_object("Deployment", "crowd", |it| it["status"]["replicas"] == 2001).await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge,rollout")).await;
    let is_followed =
        |workload: &Value| workload["metadata"]["annotations"].to_string().contains("Secret/db");
    world.until_object("Deployment", "crowd", is_followed).await;

    world.secret("db").key("password", "B").update().await;

    capped.until_refused("Deployment", "crowd", "StalePods", "rollout=never").await;
}
