//! Rotating credentials: Pods in doubt, and revocations. The tests write the marks that an issuer
//! would; the suite `rotation` has the real ones.

use crate::*;

const LINEAGE: &str = "bowline.dev/lineage";

/// Publishes the second edition in Secret `db`, as after a revocation.
pub(crate) async fn revoke(world: &World, password: &str) {
    let lineage = json!({"claim": {"edition": 2, "keys": ["password"], "cause": "revocation"}});
    let secret = world.secret("db").key("password", password);
    let secret = secret.annotation(LINEAGE, &lineage.to_string());
    secret.annotation("bowline.dev/revoked", "true").update().await;
}

#[tokio::test]
async fn a_pod_in_doubt_is_restarted_once_more_when_its_node_is_back() {
    let (world, kubelet) = world().await;
    let bowline = launch(&world).start().await;
    followed(&world, auto("web", "db")).await;
    let lineage = |until: Value| {
        let kubelets = json!({"used": true, "behind": {kubelet.node().name(): until}});
        json!({"claim": {"edition": 2, "keys": ["password"], "kubelets": kubelets}}).to_string()
    };

    world
        .secret("db")
        .key("password", "B")
        .annotation(LINEAGE, &lineage(Value::Null))
        .update()
        .await;
    until_message(&world, DEPLOYMENT, "web", "once the node is back").await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);

    // An issuer leaves the time of the change as it is, which an edit by the same manager would not.
    let caught_up = lineage(json!(format!("{:.0}", jiff::Timestamp::now())));
    world
        .kubectl(["annotate", "secret/db", "--overwrite", &format!("{LINEAGE}={caught_up}")])
        .await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 2).await;
    bowline.assert_restart_writes_nothing().await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web", "web"]);
}

#[tokio::test]
async fn a_pod_in_doubt_is_noticed_though_its_workload_had_none_a_moment_before() {
    let (world, kubelet) = world().await;
    let bowline = launch(&world).start().await;
    followed(&world, auto("web", "db")).await;
    world.kubectl(["scale", "deployment/web", "--replicas=0"]).await;
    world.until("its Pod has gone", async || world.list("Pod").await.is_empty()).await;
    // It stands for the rest of the second in which a node caught up.
    let until = format!("{:.0}", jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1));
    let kubelets = json!({"used": true, "behind": {kubelet.node().name(): until}});
    let lineage = json!({"claim": {"edition": 2, "keys": ["password"], "kubelets": kubelets}});
    world.annotate("Secret", "db", LINEAGE, &lineage.to_string()).await;
    barrier(&world, &bowline).await;

    world.kubectl(["scale", "deployment/web", "--replicas=1"]).await;

    // The state alone is no sign: it is also rolling while the new scale is being taken up.
    world.until("it is restarted", async || !rolls(&bowline).is_empty()).await;
    until_state(&world, DEPLOYMENT, "web", "rolling").await;
    assert_eq!(rolls(&bowline), ["web"]);
}

#[tokio::test]
async fn a_revocation_restarts_all_consumers_at_once_but_those_that_opted_out() {
    let (world, _kubelet) = world().await;
    let args = ["--reloader-annotations", "--rollout-debounce", "1h"];
    let bowline = launch(&world).args(args).start().await;
    let mut elsewhere = workload(DEPLOYMENT, "other-key", "db", json!({}));
    pod_spec(&mut elsewhere)["containers"][0]["env"][0]["valueFrom"]["secretKeyRef"]["key"] =
        json!("other");
    let declines = json!({"reloader.stakater.com/auto": "false"});
    for workload in [
        elsewhere,
        auto("auto", "db"),
        workload(DEPLOYMENT, "silent", "db", json!({})),
        workload(DEPLOYMENT, "never", "db", json!({ROLLOUT: "never"})),
        workload(DEPLOYMENT, "declines", "db", declines),
    ] {
        world.apply(&workload).await;
        until_available(&world, DEPLOYMENT, workload["metadata"]["name"].as_str().unwrap()).await;
    }

    revoke(&world, "B").await;

    for name in ["auto", "silent"] {
        until_rolled(&world, &bowline, DEPLOYMENT, name, 1).await;
    }
    until_message(&world, DEPLOYMENT, "never", "rollout=never").await;
    until_message(&world, DEPLOYMENT, "declines", "opt it out").await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(sorted_rolls(&bowline), ["auto", "silent"]);
    assert!(record(&world.get(DEPLOYMENT, "other-key").await.unwrap()).is_null());
}

#[tokio::test]
async fn a_revocation_opts_nobody_in_for_other_changes() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    let mut web = workload(DEPLOYMENT, "web", "db", json!({}));
    pod_spec(&mut web)["containers"][0]["envFrom"] = json!([{"secretRef": {"name": "db"}}]);
    world.apply(web).await;
    until_available(&world, DEPLOYMENT, "web").await;
    revoke(&world, "B").await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;

    let secret = world.secret("db").key("password", "C").remove_annotation("bowline.dev/revoked");
    secret.annotation(LINEAGE, r#"{"claim":{"edition":3}}"#).update().await;

    world.until_object(DEPLOYMENT, "web", |web| record(web).is_null()).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);
}
