//! Who keeps an old password alive, and who does not. These Pods open no connection, so only what
//! the runtime knows of Secrets and Pods can hold a rotation back.

use serde_json::json;

use crate::{
    db::{Db, Engine},
    shop::{CLAIM, OWNER, Shop, annotated, deploy, workload},
};

async fn shop() -> Shop {
    Shop::open(Db::shared(Engine::Postgres18).await, &[]).await
}

/// Rotates, checks that `blocker` alone keeps the old passwords working, and then `frees` it.
async fn assert_blocks(shop: &Shop, blocker: &str, frees: impl AsyncFnOnce()) {
    let old = shop.logins().await;
    shop.ask("1").await;
    shop.until_blocked_only_by(blocker).await;
    shop.bowline.until_polled(3).await;
    shop.assert_work(&old).await;

    frees().await;
    shop.until_served("1").await;
    shop.assert_refused(&old).await;
}

#[tokio::test]
async fn a_consumer_of_a_derived_secret_in_another_namespace_blocks() {
    let shop = shop().await;
    shop.derive(&[]).await;
    deploy(&shop.edge, workload("Deployment", "gateway", "derived", None)).await;

    let blocker = format!("Pod {}/gateway-", shop.edge.name());
    assert_blocks(&shop, &blocker, async || shop.edge.delete("Deployment", "gateway").await).await;
}

#[tokio::test]
async fn a_merge_that_is_stalled_on_the_old_password_blocks() {
    let shop = shop().await;
    shop.edge.secret("extra").key("region", "eu").create().await;
    shop.derive(&[json!({"name": "extra"})]).await;
    shop.edge.secret("extra").key("host", "clash").update().await;
    shop.edge.until_reason("SecretMerge", "derived", "KeyConflict").await;

    let blocker = format!("Secret {}/derived (not yet updated)", shop.edge.name());
    assert_blocks(&shop, &blocker, async || {
        _ = shop.edge.secret("extra").remove_key("host").update().await
    })
    .await;
}

#[tokio::test]
async fn a_terminating_pod_blocks_after_its_roll_out_is_done() {
    let shop = shop().await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;
    shop.clients.ledger.lock().terminating_pods_stay = true;

    let let_go = async || {
        shop.world.until_event("Deployment", "web", "RolledOut").await;
        shop.bowline.until_polled(3).await;
        shop.until_blocked_only_by("/web-").await;
        shop.clients.ledger.lock().terminating_pods_stay = false;
    };
    assert_blocks(&shop, "/web-", let_go).await;
}

#[tokio::test]
async fn a_workload_that_rereads_its_files_blocks_only_if_it_has_variables() {
    let shop = shop().await;
    let mut files = annotated(workload("Deployment", "files", OWNER, None), "self");
    files["spec"]["template"]["spec"] = json!({
        "containers": [{"name": "app", "image": "app", "volumeMounts": [{"name": "db", "mountPath": "/db"}]}],
        "volumes": [{"name": "db", "secret": {"secretName": OWNER}}],
    });
    deploy(&shop.world, files).await;
    deploy(&shop.world, annotated(workload("Deployment", "variables", OWNER, None), "self")).await;

    assert_blocks(&shop, "/variables-", async || {
        shop.world.delete("Deployment", "variables").await
    })
    .await;

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=files").await.len(), 1);
}

#[tokio::test]
async fn not_knowing_the_pods_blocks() {
    let shop = shop().await;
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
    let shop = shop().await;
    shop.derive(&[]).await;
    let gateway = workload("Deployment", "gateway", "derived", None);
    deploy(&shop.edge, gateway.clone()).await;

    assert_blocks(&shop, "/gateway-", async || {
        _ = shop.edge.apply(annotated(gateway, "auto")).await
    })
    .await;
}

#[tokio::test]
async fn a_pod_that_waited_for_a_secret_made_during_the_rotation_does_not_block_for_ever() {
    let shop = shop().await;
    deploy(&shop.world, annotated(workload("Deployment", "old", OWNER, None), "never")).await;

    assert_blocks(&shop, "/old-", async || {
        shop.edge.apply(annotated(workload("Deployment", "late", "derived", None), "auto")).await;
        shop.edge.until("its Pod waits", async || !shop.edge.list("Pod").await.is_empty()).await;
        shop.derive(&[]).await;
        shop.world.delete("Deployment", "old").await;
    })
    .await;
}

#[tokio::test]
async fn a_secret_that_is_deleted_and_published_again_does_not_make_its_rolled_pods_stale() {
    let shop = shop().await;
    deploy(&shop.world, annotated(workload("Deployment", "old", OWNER, None), "never")).await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;

    assert_blocks(&shop, "/old-", async || {
        let before = shop.world.get_secret(OWNER).await.unwrap();
        shop.world.delete("Secret", OWNER).await;
        shop.world.until_secret(OWNER, |again| *again != before).await;
        shop.world.delete("Deployment", "old").await;
    })
    .await;

    assert_eq!(shop.world.list_labelled("ReplicaSet", "app=web").await.len(), 2);
}
