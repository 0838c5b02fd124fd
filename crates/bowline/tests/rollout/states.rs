//! Workloads that Bowline does not or cannot bring up to date, and what it says of them.

use crate::*;

async fn delete_pods(world: &World, name: &str) {
    for pod in world.list_labelled("Pod", &format!("app={name}")).await {
        world.delete("Pod", pod["metadata"]["name"].as_str().unwrap()).await;
    }
}

fn watches_pods(bowline: &Bowline) -> bool {
    bowline.api().open_requests().iter().any(|request| request.resource == "pods")
}

#[tokio::test]
async fn a_workload_that_says_never_is_stale_until_its_pods_are_replaced() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    followed(&world, workload(DEPLOYMENT, "web", "db", json!({ROLLOUT: "never"}))).await;
    barrier(&world, &bowline).await;
    assert!(bowline.api().requests().iter().all(|request| request.resource != "pods"));

    set_password(&world, "db", "B").await;

    let record = until_state(&world, DEPLOYMENT, "web", "stale").await;
    assert_eq!(record["cause"], json!(["Secret/db"]));
    assert!(world.until_event(DEPLOYMENT, "web", "StalePods").await.contains("rollout=never"));
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(bowline.metric("bowline_stale_workloads").await, 1.0);

    delete_pods(&world, "web").await;

    until_state(&world, DEPLOYMENT, "web", "current").await;
    world.until("Pods are no longer watched", async || !watches_pods(&bowline)).await;
    bowline.settled().await;
    assert_eq!(bowline.metric("bowline_stale_workloads").await, 0.0);
    assert!(rolls(&bowline).is_empty());
}

#[tokio::test]
async fn a_workload_that_rereads_its_files_goes_stale_only_through_what_is_not_refreshed() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    for (name, sub_path) in [("whole", ""), ("sub-path", "other")] {
        let mut workload = workload(DEPLOYMENT, name, "db", json!({ROLLOUT: "self"}));
        let pod = pod_spec(&mut workload);
        pod["volumes"] = json!([{"name": "db", "secret": {"secretName": "db"}}]);
        pod["containers"][0]["volumeMounts"] =
            json!([{"name": "db", "mountPath": "/db", "subPath": sub_path}]);
        followed(&world, workload).await;
    }

    world.secret("db").key("other", "B").update().await;
    until_state(&world, DEPLOYMENT, "sub-path", "stale").await;
    barrier(&world, &bowline).await;
    assert_eq!(record(&world.get(DEPLOYMENT, "whole").await.unwrap())["state"], "current");

    set_password(&world, "db", "B").await;
    until_state(&world, DEPLOYMENT, "whole", "stale").await;
    assert!(rolls(&bowline).is_empty());
}

#[tokio::test]
async fn roll_outs_that_need_a_person_say_what_to_do_and_hold_no_place() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).args(["--rollout-concurrency", "1"]).start().await;
    let mut on_delete = workload("StatefulSet", "on-delete", "db", json!({ROLLOUT: "auto"}));
    on_delete["spec"]["updateStrategy"] = json!({"type": "OnDelete"});
    followed(&world, on_delete).await;
    followed(&world, auto("paused", "db")).await;
    world.patch(DEPLOYMENT, "paused", json!({"spec": {"paused": true}})).await;
    followed(
        &world,
        workload(DEPLOYMENT, "held", "db", json!({ROLLOUT: "auto", "bowline.dev/paused": "true"})),
    )
    .await;

    set_password(&world, "db", "B").await;

    let workloads = [
        ("StatefulSet", "on-delete", "delete its old Pods"),
        (DEPLOYMENT, "paused", "kubectl rollout resume"),
        (DEPLOYMENT, "held", "bowline.dev/paused"),
    ];
    for (kind, name, advice) in workloads {
        assert_eq!(until_message(&world, kind, name, advice).await["state"], "stale");
    }
    assert_eq!(sorted_rolls(&bowline), ["on-delete", "paused"]);

    delete_pods(&world, "on-delete").await;
    world.patch(DEPLOYMENT, "paused", json!({"spec": {"paused": false}})).await;
    world.annotate(DEPLOYMENT, "held", "bowline.dev/paused", "false").await;
    for (kind, name, _) in workloads {
        until_rolled(&world, &bowline, kind, name, 1).await;
    }
    assert_eq!(sorted_rolls(&bowline), ["held", "on-delete", "paused"]);
}

#[tokio::test]
async fn a_mistyped_annotation_is_named_and_harms_nothing() {
    let (world, _kubelet) = world().await;
    world.secret("odd").annotation(ROLLOUT, "true").key("password", "A").create().await;
    let bowline = launch(&world).start().await;
    world.apply(workload(DEPLOYMENT, "typo", "db", json!({ROLLOUT: "Auto"}))).await;
    world.apply(workload(DEPLOYMENT, "consumer", "odd", json!({}))).await;
    followed(&world, workload(DEPLOYMENT, "garbled", "db", json!({ROLLOUT: "auto", RECORD: "{}"})))
        .await;

    assert!(
        world
            .until_event(DEPLOYMENT, "typo", "InvalidSpec")
            .await
            .contains("write auto, never or self")
    );
    assert!(
        world
            .until_event(DEPLOYMENT, "consumer", "InvalidSpec")
            .await
            .contains("of Secret odd: write auto")
    );
    world.annotate(DEPLOYMENT, "garbled", RECORD, "not JSON").await;
    world
        .until_object(DEPLOYMENT, "garbled", |it| {
            it["metadata"]["annotations"][RECORD] != "not JSON"
        })
        .await;

    set_password(&world, "odd", "B").await;
    set_password(&world, "db", "B").await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["garbled"]);
}
