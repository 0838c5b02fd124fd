//! What a kubelet does to a rotation: its cache lags, its files come late, and it loses the API server.

use bowline_testkit::Node;
use serde_json::json;

use crate::shop::{OWNER, Shop, annotated, bare_pod, deploy, mounting, start_pod, workload};

/// A shop whose Pods run on a node of their own, which renews its Lease each second.
async fn on_own_node() -> (Shop, Node) {
    let shop = Shop::on_postgres().await;
    let node = shop.clients.kubelet.add_node_with_lease(4).await;
    (shop, node)
}

#[tokio::test]
async fn a_new_pod_that_got_the_old_password_from_its_kubelet_blocks_and_is_restarted_again() {
    let (shop, node) = on_own_node().await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, Some("plain"))).await;
    // A rotation that has ended shows that the node's Lease has been watched for long enough.
    shop.ask("first").await;
    shop.until_served("first").await;
    let old = shop.logins().await;
    let pods_with_old = || {
        shop.clients.ledger.lock().passwords.values().filter(|it| **it == old[0].password).count()
    };
    let before = pods_with_old();

    let outage = node.cut_off().await;
    shop.ask("1").await;
    shop.until_rotation(|status| status["blockedBy"].to_string().contains("may have missed")).await;
    let old_cache = outage.reconnect();
    shop.world.until("a new Pod gets the old password", async || pods_with_old() > before).await;
    drop(old_cache);

    shop.until_served("1").await;
    shop.assert_refused(&old).await;
    let logins = shop.clients.ledger.lock().logins;
    shop.world
        .until("the app goes on", async || shop.clients.ledger.lock().logins > logins + 2)
        .await;
    shop.assert_no_login_failed();
}

#[tokio::test]
async fn a_pod_that_rereads_its_files_holds_the_old_password_while_its_node_is_away() {
    let (shop, node) = on_own_node().await;
    deploy(&shop.world, annotated(mounting("files", OWNER), "self")).await;
    let outage = node.cut_off().await;

    shop.assert_blocks("may not have refreshed its files", async || {
        // Longer than files take on a node that is there.
        shop.bowline.until_polled(8).await;
        shop.until_blocked_only_by("/files-").await;
        let why = shop.cli(&["why", "deployment/files"]).await;
        assert!(why.contains("may not have refreshed"), "{why}");
        drop(outage);
    })
    .await;

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=files").await.len(), 1);
}

#[tokio::test]
async fn what_only_an_init_container_read_is_stale() {
    let shop = Shop::on_postgres().await;
    let mut copier = annotated(mounting("copier", OWNER), "self");
    let pod = &mut copier["spec"]["template"]["spec"];
    pod["initContainers"] = pod["containers"].take();
    pod["containers"] = json!([{"name": "main", "image": "app"}]);
    deploy(&shop.world, copier).await;

    shop.assert_blocks("started before", async || shop.world.delete("Deployment", "copier").await)
        .await;
}

#[tokio::test]
async fn a_pod_that_is_deleted_by_force_goes_on_counting() {
    let shop = Shop::open(
        crate::db::Db::shared(crate::db::Engine::Postgres18).await,
        &["--kubelet-lag=8s"],
    )
    .await;
    let mut pod = bare_pod("forced", OWNER);
    pod["metadata"]["labels"] = json!({"client": "plain"});
    start_pod(&shop.world, pod).await;
    shop.clients.ledger.lock().terminating_pods_stay = true;

    shop.assert_blocks("/forced ", async || {
        shop.world.kubectl(["delete", "pod", "forced", "--force", "--grace-period=0"]).await;
        shop.until_blocked_only_by("was deleted by force").await;
    })
    .await;

    shop.assert_no_login_failed();
}

#[tokio::test]
async fn not_knowing_the_nodes_blocks() {
    let shop = Shop::on_postgres().await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;
    let blindness = shop.bowline.api().refuse(403, |request| request.resource == "leases");
    shop.bowline.restart();

    shop.assert_blocks("leases", async || drop(blindness)).await;
}
