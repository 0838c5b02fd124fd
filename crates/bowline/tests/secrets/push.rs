//! What is particular to a PushSecret. `providers` has what each store does with one.

use serde_json::{Value, json};

use crate::fixture::*;

pub(crate) async fn served() -> (Shop, Bowline) {
    let shop = Shop::open().await;
    shop.grant(&format!("{}/*", shop.name())).await;
    shop.store("vault", json!({})).await;
    let bowline = shop.launch().args([REPLACE]).start().await;
    (shop, bowline)
}

pub(crate) async fn until_remote(shop: &Shop, key: &str, expected: Value) {
    shop.until(&format!("{key} holds {expected}"), async || {
        let found = shop.stored(key).await["data"].take();
        if found == expected {
            Ok(())
        } else {
            Err(format!("{found}: {:?}", shop.list(PUSH).await))
        }
    })
    .await;
}

#[tokio::test]
async fn selectors_templates_and_update_policies_are_followed() {
    let (shop, bowline) = served().await;
    shop.patch(STORE, "vault", json!({"metadata": {"labels": {"role": "backup"}}})).await;
    shop.secret("app").label("push", "yes").key("password", "first-value").create().await;
    let entry = |key, remote| json!([{"match": {"secretKey": key, "remoteRef": {"remoteKey": remote, "property": key}}}]);
    shop.apply(push(
        "shaped",
        json!({
            "secretStoreRefs": [{"labelSelector": {"matchLabels": {"role": "backup"}}}],
            "selector": {"secret": {"selector": {"matchLabels": {"push": "yes"}}}},
            "template": {"data": {"loud": "{{ .password | upper }}"}},
            "data": entry("loud", "shaped"),
        }),
    ))
    .await;
    shop.apply(push(
        "once",
        json!({"updatePolicy": "IfNotExists", "data": entry("password", "once")}),
    ))
    .await;
    until_remote(&shop, "shaped", json!({"loud": "FIRST-VALUE"})).await;
    until_remote(&shop, "once", json!({"password": "first-value"})).await;

    shop.secret("app").key("password", "second-value").update().await;
    until_remote(&shop, "shaped", json!({"loud": "SECOND-VALUE"})).await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(shop.stored("once").await["metadata"]["version"], 1);
    assert_eq!(shop.stored("shaped").await["metadata"]["version"], 2);

    shop.delete(PUSH, "shaped").await;
    shop.until_gone(PUSH, "shaped").await;
    assert_eq!(shop.stored("shaped").await["data"], json!({"loud": "SECOND-VALUE"}));
    bowline.assert_no_leak(&["first-value", "SECOND-VALUE"], &[]).await;
}

#[tokio::test]
async fn a_push_that_would_feed_itself_is_refused_however_it_spells_the_key() {
    let (shop, _bowline) = served().await;
    shop.store("bare", json!({"path": null})).await;
    shop.put("db", json!({"password": "A"})).await;
    shop.kv("POST", "metadata/db", json!({"custom_metadata": {"managed-by": "external-secrets"}}))
        .await;
    let (short, long) = (format!("{}/db", shop.name()), format!("{}/data/db", shop.name()));
    let spellings = [("vault", "db"), ("bare", &short), ("bare", &long)];
    for (index, (store, key)) in spellings.iter().enumerate() {
        let name = format!("app-{index}");
        let template = json!({"data": {"password": "{{ .password }}+"}});
        shop.external(&name, json!({"secretStoreRef": {"name": store}, "dataFrom": [{"extract": {"key": key}}], "target": {"template": template}})).await;
        shop.until_ready(EXTERNAL, &name).await;

        for (back, (store, key)) in spellings.iter().enumerate() {
            let back = format!("{name}-{back}");
            let data = json!([{"match": {"remoteRef": {"remoteKey": key}}}]);
            shop.apply(push(&back, json!({"secretStoreRefs": [{"name": store}], "selector": {"secret": {"name": name}}, "data": data}))).await;
            until_push_fails(&shop, &back, "Cycle").await;
        }
    }
    assert_eq!(shop.stored("db").await["data"], json!({"password": "A"}));

    let other = shop.mount_v1().await;
    shop.grant_all(&[&format!("{}/*", shop.name()), &format!("{other}/*")]).await;
    shop.store("other", json!({"path": other, "version": "v1"})).await;
    shop.patch(PUSH, "app-0-0", json!({"spec": {"secretStoreRefs": [{"name": "other"}]}})).await;
    shop.until_ready(PUSH, "app-0-0").await;
}

#[tokio::test]
async fn an_entry_that_was_refused_deletes_nothing() {
    let (shop, _bowline) = served().await;
    shop.put("db", json!({"user": "another's"})).await;
    shop.kv("POST", "metadata/db", json!({"custom_metadata": {"managed-by": "external-secrets"}}))
        .await;
    shop.secret("app").key("password", "no JSON").create().await;
    let entry = json!({"match": {"secretKey": "password", "remoteRef": {"remoteKey": "db"}}});
    shop.apply(push("slip", json!({"deletionPolicy": "Delete", "data": [entry]}))).await;
    until_push_fails(&shop, "slip", "BadValue").await;

    shop.delete(PUSH, "slip").await;

    shop.until_gone(PUSH, "slip").await;
    assert_eq!(shop.stored("db").await["data"], json!({"user": "another's"}));
}

#[tokio::test]
async fn a_store_without_a_path_needs_the_mount_and_a_name() {
    let (shop, _bowline) = served().await;
    shop.store("bare", json!({"path": null})).await;
    shop.secret("app").key("password", "A").create().await;
    let data = json!([{"match": {"remoteRef": {"remoteKey": shop.name()}}}]);

    shop.apply(push("app", json!({"secretStoreRefs": [{"name": "bare"}], "data": data}))).await;

    shop.until_object(PUSH, "app", |it| ready(it).to_string().contains("MOUNT/NAME")).await;
}

#[tokio::test]
async fn no_edit_cuts_the_grace_of_a_vanished_source_short() {
    let (shop, bowline) = served().await;
    for name in ["a", "b"] {
        shop.secret(name).label("push", "yes").key(name, r#"{"v":"1"}"#).create().await;
    }
    let spec = json!({
        "selector": {"secret": {"selector": {"matchLabels": {"push": "yes"}}}},
        "refreshInterval": "1h",
        "deletionPolicy": "Delete",
        "dataTo": [{"storeRef": {"name": "vault"}}],
    });
    shop.apply(push("app", spec)).await;
    shop.until_ready(PUSH, "app").await;
    shop.delete("Secret", "b").await;
    // One watch brings both, in this order.
    shop.secret("a").key("a", r#"{"v":"2"}"#).update().await;
    until_remote(&shop, "a", json!({"v": "2"})).await;
    bowline.settled().await;

    let label = json!({"metadata": {"labels": {"chart": "2"}}});
    for edit in [label, json!({"spec": {"refreshInterval": "2h"}})] {
        let synced = |it: &Value| it["status"]["syncedResourceVersion"].clone();
        let before = synced(&shop.get(PUSH, "app").await.unwrap());
        bowline.kill();
        shop.patch(PUSH, "app", edit).await;
        bowline.restart();
        shop.until_object(PUSH, "app", |it| synced(it) != before).await;
        assert_eq!(shop.stored("b").await["data"], json!({"v": "1"}));
    }
}

#[tokio::test]
async fn cascade_orphan_is_refused_until_the_policy_keeps_what_was_pushed() {
    let (shop, bowline) = served().await;
    shop.secret("app").key("password", "A").create().await;
    let data = json!([{"match": {"remoteRef": {"remoteKey": "db"}}}]);
    shop.apply(push("app", json!({"deletionPolicy": "Delete", "data": data}))).await;
    shop.until_ready(PUSH, "app").await;
    bowline.kill();
    let delete =
        |dry_run| ["delete", "pushsecret/app", "--cascade=orphan", "--wait=false", dry_run];

    // A new policy takes a moment to hold.
    let is_refused = async || {
        let answer = shop.try_kubectl(delete("--dry-run=server")).await;
        answer.is_err_and(|refusal| refusal.contains("spec.deletionPolicy"))
    };
    shop.until("the deletion is refused", is_refused).await;
    shop.patch(PUSH, "app", json!({"spec": {"deletionPolicy": "None"}})).await;
    shop.kubectl(delete("--dry-run=none")).await;
    bowline.restart();

    shop.until_gone(PUSH, "app").await;
    assert_eq!(shop.stored("db").await["data"], json!({"password": "A"}));
}
