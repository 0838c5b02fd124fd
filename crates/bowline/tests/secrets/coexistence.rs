//! Beside External Secrets: what is left alone, what is taken over, and what is handed back.
//!
//! External Secrets itself does not run. The tests leave objects as its source says that it does.

use serde_json::{Value, json};

use crate::fixture::*;

const FINALIZER: &str = "externalsecrets.external-secrets.io/externalsecret-cleanup";

pub(crate) async fn set_class(shop: &Shop, store: &str, class: Option<&str>) {
    shop.patch(STORE, store, json!({"spec": {"controller": class}})).await;
}

/// An ExternalSecret and its Secret after a sync by External Secrets. Returns the Secret.
pub(crate) async fn synced_by_upstream(
    shop: &Shop,
    name: &str,
    spec: Value,
    password: &str,
) -> Value {
    let mut object = external(name, spec);
    object["metadata"]["finalizers"] = json!([FINALIZER]);
    let object = shop.apply(object).await;
    let time = "2025-01-01T00:00:00Z";
    let condition = json!({"type": "Ready", "status": "True", "reason": "SecretSynced", "message": "secret synced", "lastTransitionTime": time});
    let status = json!({"conditions": [condition], "refreshTime": time, "syncedResourceVersion": "1-0123abcd", "binding": {"name": name}});
    shop.patch_status(EXTERNAL, name, status).await;
    let owner = json!({
        "apiVersion": "external-secrets.io/v1", "kind": EXTERNAL, "name": name,
        "uid": object["metadata"]["uid"], "controller": true, "blockOwnerDeletion": true,
    });
    let metadata = json!({
        "name": name,
        "ownerReferences": [owner],
        "labels": {"reconcile.external-secrets.io/managed": "true", "reconcile.external-secrets.io/created-by": "0123"},
        "annotations": {"reconcile.external-secrets.io/data-hash": "4567"},
    });
    shop.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"password": password}})).await
}

pub(crate) async fn until_served(shop: &Shop, name: &str) {
    shop.until_object(EXTERNAL, name, |object| ready(object)["message"] == "Up to date").await;
}

#[tokio::test]
async fn objects_of_another_class_are_not_touched_at_all() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "new"})).await;
    for (store, class) in [("classless", None), ("other", Some("other"))] {
        shop.store(store, json!({})).await;
        set_class(&shop, store, class).await;
        synced_by_upstream(&shop, store, json!({"secretStoreRef": {"name": store}}), "old").await;
    }
    shop.annotate(EXTERNAL, "classless", "bowline.dev/paused", "true").await;
    shop.delete(EXTERNAL, "other").await;
    shop.external("storeless", json!({"secretStoreRef": {"name": "absent"}})).await;

    assert_eq!(shop.launch().plan().await.status.code(), Some(0));
    let bowline = shop.launch().start().await;
    bowline.settled().await;

    let writes = bowline.api().writes_since(Default::default());
    assert!(writes.is_empty(), "{writes:#?}");
    assert_eq!(shop.requests(&format!("read {}/data/db", shop.name())), 0);
}

#[tokio::test]
async fn the_flag_takes_classless_vault_stores_and_a_mix_is_reported() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    for (store, class) in [("vault", None), ("other", Some("other"))] {
        shop.store(store, json!({})).await;
        set_class(&shop, store, class).await;
    }
    shop.apply(manifest(STORE, "fake", json!({"provider": {"fake": {"data": []}}}))).await;
    let _bowline = shop.launch().args(["--vault-classless-stores"]).start().await;

    shop.external("db", json!({})).await;
    shop.external("storeless", json!({"secretStoreRef": {"name": "absent"}})).await;
    let elsewhere = json!({"extract": {"key": "db"}, "sourceRef": {"storeRef": {"name": "other"}}});
    shop.external("mixed", json!({"dataFrom": [{"extract": {"key": "db"}}, elsewhere]})).await;

    until_holds(&shop, "db", json!({"password": "A"})).await;
    until_fails(&shop, EXTERNAL, "storeless", "SourceMissing", "/absent does not exist").await;
    until_fails(&shop, EXTERNAL, "mixed", "MixedStores", "SecretStore other is not Bowline's")
        .await;
    for store in ["other", "fake"] {
        assert_eq!(shop.get(STORE, store).await.unwrap()["status"], Value::Null);
    }
}

#[tokio::test]
async fn a_takeover_writes_only_what_the_plan_said_and_can_be_undone() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "new"})).await;
    shop.store("vault", json!({})).await;
    let kept = [
        ("current", synced_by_upstream(&shop, "current", json!({}), "new").await),
        (
            "once",
            synced_by_upstream(&shop, "once", json!({"refreshPolicy": "CreatedOnce"}), "old").await,
        ),
        (
            "on-change",
            synced_by_upstream(&shop, "on-change", json!({"refreshPolicy": "OnChange"}), "old")
                .await,
        ),
    ];
    synced_by_upstream(&shop, "stale", json!({}), "old").await;

    // The flag shows what would happen before any store is edited.
    set_class(&shop, "vault", None).await;
    let plan = shop.launch().args(["--vault-classless-stores"]).plan().await;
    let changes: Vec<_> = plan.stdout.lines().filter(|line| line.contains(" Secret ")).collect();
    assert_eq!((plan.status.code(), changes.len()), (Some(2), 1), "{plan:?}");
    assert!(changes[0].ends_with("/stale: keys password"), "{plan:?}");

    let bowline = shop.launch().start().await;
    set_class(&shop, "vault", Some("bowline")).await;
    until_holds(&shop, "stale", json!({"password": "new"})).await;
    for (name, _) in &kept {
        until_served(&shop, name).await;
    }
    bowline.assert_restart_writes_nothing().await;
    for (name, secret) in &kept {
        assert_eq!(shop.get("Secret", name).await.as_ref(), Some(secret));
    }

    shop.patch(EXTERNAL, "current", json!({"spec": {"target": {"name": "renamed"}}})).await;
    shop.until_gone("Secret", "current").await;
    assert_eq!(held(&shop, "renamed").await, json!({"password": "new"}));
    shop.delete(EXTERNAL, "once").await;
    shop.until_gone(EXTERNAL, "once").await;

    set_class(&shop, "vault", None).await;
    for (kind, name) in [(STORE, "vault"), (EXTERNAL, "stale"), (EXTERNAL, "current")] {
        shop.until_object(kind, name, |object| object["metadata"]["annotations"].is_null()).await;
    }
    shop.secret("stale").key("password", "upstream's now").update().await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(held(&shop, "stale").await, json!({"password": "upstream's now"}));
}

#[tokio::test]
async fn upstreams_finalizer_is_released_even_if_the_store_went_first() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("db", json!({"target": {"deletionPolicy": "Delete"}})).await;
    shop.until_object(EXTERNAL, "db", |object| object["metadata"]["annotations"].is_object()).await;
    shop.patch(EXTERNAL, "db", json!({"metadata": {"finalizers": [FINALIZER]}})).await;

    shop.delete(STORE, "vault").await;
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", "SecretStore").await;
    shop.delete(EXTERNAL, "db").await;

    shop.until_gone(EXTERNAL, "db").await;
    shop.until_gone("Secret", "db").await;
}

#[tokio::test]
async fn a_hand_made_secret_is_taken_over_only_if_no_key_is_lost() {
    let (shop, _bowline) = Shop::served().await;
    shop.secret("db").key("password", "old").key("licence", "only here").create().await;
    shop.put("db", json!({"password": "A"})).await;

    shop.external("db", json!({})).await;

    until_fails(&shop, EXTERNAL, "db", "WouldDropKeys", "its keys licence").await;
    assert_eq!(held(&shop, "db").await, json!({"password": "old", "licence": "only here"}));
    shop.secret("db").remove_key("licence").update().await;
    until_holds(&shop, "db", json!({"password": "A"})).await;
}
