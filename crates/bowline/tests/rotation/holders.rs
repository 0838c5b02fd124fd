//! Who keeps an old password alive, and who does not. These Pods open no connection, so only what
//! the runtime knows of Secrets and Pods can hold a rotation back.

use serde_json::json;

use crate::shop::{
    CLAIM, OWNER, Shop, WRITER, annotated, apply, bare_pod, deploy, mounting, start_pod, workload,
};

#[tokio::test]
async fn a_consumer_of_a_derived_secret_in_another_namespace_blocks() {
    let shop = Shop::on_postgres().await;
    shop.derive(&[]).await;
    deploy(&shop.edge, workload("Deployment", "gateway", "derived", None)).await;

    let blocker = format!("Pod {}/gateway-", shop.edge.name());
    shop.assert_blocks(&blocker, async || shop.edge.delete("Deployment", "gateway").await).await;
}

#[tokio::test]
async fn a_merge_that_is_stalled_on_the_old_password_blocks() {
    let shop = Shop::on_postgres().await;
    shop.edge.secret("extra").key("region", "eu").create().await;
    shop.derive(&[json!({"name": "extra"})]).await;
    shop.edge.secret("extra").key("host", "clash").update().await;
    shop.edge.until_reason("SecretMerge", "derived", "KeyConflict").await;

    let blocker = format!("Secret {}/derived (not yet updated)", shop.edge.name());
    shop.assert_blocks(&blocker, async || {
        _ = shop.edge.secret("extra").remove_key("host").update().await
    })
    .await;
}

#[tokio::test]
async fn a_terminating_pod_blocks_after_its_roll_out_is_done() {
    let shop = Shop::on_postgres().await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;
    shop.clients.ledger.lock().terminating_pods_stay = true;

    let let_go = async || {
        shop.world.until_event("Deployment", "web", "RolledOut").await;
        shop.bowline.until_polled(3).await;
        shop.until_blocked_only_by("/web-").await;
        shop.clients.ledger.lock().terminating_pods_stay = false;
    };
    shop.assert_blocks("/web-", let_go).await;
}

#[tokio::test]
async fn a_workload_that_rereads_its_files_blocks_only_if_it_has_variables() {
    let shop = Shop::on_postgres().await;
    deploy(&shop.world, annotated(mounting("files", OWNER), "self")).await;
    deploy(&shop.world, annotated(workload("Deployment", "variables", OWNER, None), "self")).await;

    shop.assert_blocks("/variables-", async || shop.world.delete("Deployment", "variables").await)
        .await;

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=files").await.len(), 1);
}

#[tokio::test]
async fn not_knowing_the_pods_blocks() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    let blindness = shop.bowline.api().refuse(403, |request| request.resource == "pods");

    shop.ask("1").await;

    let says_so =
        |claim: &serde_json::Value| claim["status"].to_string().to_lowercase().contains("pods");
    shop.world.until_object(CLAIM, "orders", says_so).await;
    shop.bowline.until_polled(3).await;
    shop.assert_work(&old).await;
    drop(blindness);
    shop.until_served("1").await;
}

#[tokio::test]
async fn a_workload_that_opts_in_during_a_rotation_is_rolled_for_it() {
    let shop = Shop::on_postgres().await;
    shop.derive(&[]).await;
    let gateway = workload("Deployment", "gateway", "derived", None);
    deploy(&shop.edge, gateway.clone()).await;

    shop.assert_blocks("/gateway-", async || _ = shop.edge.apply(annotated(gateway, "auto")).await)
        .await;
}

#[tokio::test]
async fn a_pod_that_waited_for_a_secret_made_during_the_rotation_does_not_block_for_ever() {
    let shop = Shop::on_postgres().await;
    deploy(&shop.world, annotated(workload("Deployment", "old", OWNER, None), "never")).await;

    shop.assert_blocks("/old-", async || {
        shop.edge.apply(annotated(workload("Deployment", "late", "derived", None), "auto")).await;
        shop.edge.until("its Pod waits", async || !shop.edge.list("Pod").await.is_empty()).await;
        shop.derive(&[]).await;
        shop.world.delete("Deployment", "old").await;
    })
    .await;
}

#[tokio::test]
async fn a_secret_that_is_deleted_and_published_again_does_not_make_its_rolled_pods_stale() {
    let shop = Shop::on_postgres().await;
    deploy(&shop.world, annotated(workload("Deployment", "old", OWNER, None), "never")).await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;

    shop.assert_blocks("/old-", async || {
        let before = shop.world.get_secret(OWNER).await.unwrap();
        shop.world.delete("Secret", OWNER).await;
        shop.world.until_secret(OWNER, |again| *again != before).await;
        shop.world.delete("Deployment", "old").await;
    })
    .await;

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=web").await.len(), 2);
}

#[tokio::test]
async fn a_pod_that_reads_one_of_two_merged_logins_blocks() {
    let shop = Shop::on_postgres().await;
    let uri = |secret: &str, name: &str| json!({"name": secret, "keys": {"uri": name}});
    let sources = json!({"sources": [uri(OWNER, "owner"), uri(WRITER, "writer")]});
    apply(&shop.world, "SecretMerge", "both", sources).await;
    for key in ["owner", "writer"] {
        let mut pod = bare_pod(key, "both");
        let variable =
            json!({"name": "URI", "valueFrom": {"secretKeyRef": {"name": "both", "key": key}}});
        pod["spec"]["containers"] = json!([{"name": "app", "image": "app", "env": [variable]}]);
        start_pod(&shop.world, pod).await;
    }

    shop.assert_blocks("Pod ", async || {
        let status = shop.until_rotation(|_| true).await.to_string();
        for pod in ["owner", "writer"] {
            assert!(status.contains(&format!("/{pod} (started before")), "{status}");
            shop.world.delete("Pod", pod).await;
        }
    })
    .await;
}

#[tokio::test]
async fn copies_that_cannot_catch_up_block_only_through_their_pods() {
    let shop = Shop::on_postgres().await;
    shop.derive(&[]).await;
    let users = json!([{"name": "writer", "access": "ReadWrite", "target": {"name": WRITER}}]);
    shop.world.patch(CLAIM, "orders", json!({"spec": {"users": users}})).await;
    shop.edge.until_condition("SecretMerge", "derived", "Ready", "False").await;
    let original = shop.world.get("Secret", OWNER).await.unwrap();
    for name in ["unused-copy", "used-copy"] {
        let metadata = json!({"name": name, "annotations": original["metadata"]["annotations"]});
        shop.world.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": original["data"]})).await;
    }
    start_pod(&shop.world, bare_pod("reader", "used-copy")).await;

    shop.assert_blocks("/reader ", async || shop.world.delete("Pod", "reader").await).await;
}

#[tokio::test]
async fn pods_that_never_had_a_password_do_not_block() {
    let shop = Shop::on_postgres().await;
    let host = json!({"sources": [{"name": OWNER, "keys": {"host": "host"}}]});
    apply(&shop.world, "SecretMerge", "host", host).await;
    deploy(&shop.world, mounting("dashboard", "host")).await;
    shop.world.secret("other").key("a", "b").create().await;
    apply(&shop.world, "SecretMerge", "pruned", json!({"sources": [{"name": "other"}]})).await;
    start_pod(&shop.world, bare_pod("stranger", "pruned")).await;
    shop.world
        .patch("SecretMerge", "pruned", json!({"spec": {"target": {"name": "renamed"}}}))
        .await;
    shop.world.until_gone("Secret", "pruned").await;

    for request in ["1", "2"] {
        shop.ask(request).await;
        shop.until_served(request).await;
    }

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=dashboard").await.len(), 1);
    let why = shop.cli(&["why", "deployment/dashboard"]).await;
    // Without an election, this Bowline's rights do not let it show that it runs.
    assert!(why.contains("No link is known to be broken: 3 unserved."), "{why}");
}

#[tokio::test]
async fn the_commands_and_the_metrics_agree_on_a_pod_that_was_pending() {
    let shop = Shop::on_postgres().await;
    let slow_pull = shop.clients.kubelet.node().hold_starts();
    shop.world.apply(bare_pod("late", OWNER)).await;
    shop.world.until_object("Pod", "late", |pod| pod["spec"]["nodeName"].is_string()).await;

    shop.assert_blocks("/late ", async || {
        drop(slow_pull);
        shop.world.until_object("Pod", "late", |pod| pod["status"]["phase"] == "Running").await;
        let why = shop.cli(&["why", "pod/late"]).await;
        assert!(why.contains("it started before Secret orders-db changed"), "{why}");
        assert!(shop.cli(&["status"]).await.contains("rotating (Overlap), and waits for Pod"));
        assert_eq!(shop.bowline.metric("bowline_rotations_blocked").await, 1.0);
        shop.world.delete("Pod", "late").await;
    })
    .await;
}

#[tokio::test]
async fn a_new_pod_costs_no_list() {
    let shop = Shop::on_postgres().await;
    start_pod(&shop.world, bare_pod("old", OWNER)).await;

    shop.assert_blocks("/old ", async || {
        let mark = shop.bowline.api().mark();
        start_pod(&shop.world, bare_pod("new", WRITER)).await;
        shop.bowline.until_polled(3).await;
        let requests = shop.bowline.api().requests_since(mark);
        assert!(!requests.iter().any(|it| it.is("list", "pods")), "{requests:?}");
        shop.world.delete("Pod", "old").await;
    })
    .await;
}
