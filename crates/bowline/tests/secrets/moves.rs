//! Edits that lead a PushSecret elsewhere under `deletionPolicy: Delete`.

use serde_json::{Value, json};

use crate::{
    fixture::*,
    push::{served, until_remote},
};

async fn until_only_in(shop: &Shop, store: &str) {
    let key = format!("SecretStore/{store}");
    let has_moved = |it: &Value| {
        it["status"]["syncedPushSecrets"].as_object().is_some_and(|all| all.keys().eq([&key]))
            && ready(it)["status"] == "True"
    };
    shop.until_object(PUSH, "app", has_moved).await;
}

#[tokio::test]
async fn a_move_that_spells_the_key_anew_takes_only_the_property_that_it_drops() {
    let (shop, _bowline) = served().await;
    let alias = shop.vault.url().replace("127.0.0.1", "localhost");
    shop.store("bare", json!({"path": null})).await;
    shop.store("alias", json!({"path": null, "server": alias})).await;
    shop.secret("app").key("a", "A").key("b", "B").key("c", "C").create().await;
    for (store, key, kept) in [
        ("vault", "db".to_owned(), json!({"a": "A", "b": "B", "c": "C"})),
        ("bare", format!("{}/data/db", shop.name()), json!({"a": "A", "b": "B"})),
        ("alias", format!("{}/db", shop.name()), json!({"a": "A"})),
    ] {
        let entry = |it| json!({"match": {"secretKey": it, "remoteRef": {"remoteKey": key, "property": it}}});
        let data = Vec::from_iter(kept.as_object().unwrap().keys().map(entry));
        shop.apply(push("app", json!({"secretStoreRefs": [{"name": store}], "refreshInterval": "1h", "deletionPolicy": "Delete", "data": data}))).await;
        until_only_in(&shop, store).await;
        assert_eq!(shop.stored("db").await["data"], kept, "{store}");
    }
    assert_eq!(shop.stored("db").await["metadata"]["version"], 3);
}

#[tokio::test]
async fn a_move_to_another_store_of_the_same_server_keeps_the_value_and_its_history() {
    let (shop, _bowline) = served().await;
    shop.store("same", json!({})).await;
    shop.store("alias", json!({"server": shop.vault.url().replace("127.0.0.1", "localhost")}))
        .await;
    shop.secret("app").key("password", "A").create().await;
    let mut first = None;
    for store in ["vault", "same", "alias"] {
        let data = json!([{"match": {"remoteRef": {"remoteKey": "db"}}}]);
        shop.apply(push("app", json!({"secretStoreRefs": [{"name": store}], "refreshInterval": "1h", "deletionPolicy": "Delete", "data": data}))).await;
        until_only_in(&shop, store).await;
        let stored = shop.stored("db").await;
        assert_eq!(stored["data"], json!({"password": "A"}), "{store}");
        assert!(stored["metadata"]["created_time"].is_string());
        assert_eq!(*first.get_or_insert_with(|| stored.clone()), stored, "{store}");
    }
}

#[tokio::test]
async fn a_move_that_fails_takes_nothing_from_the_old_place() {
    let (shop, bowline) = served().await;
    let name = shop.name();
    shop.secret("app").key("user", "U").key("password", "P").create().await;
    let entry = |key, remote| json!({"match": {"secretKey": key, "remoteRef": {"remoteKey": remote, "property": key}}});
    let routes = |user, password| json!([entry("user", user), entry("password", password)]);
    shop.apply(push("app", json!({"deletionPolicy": "Delete", "data": routes("db", "db")}))).await;
    shop.until_ready(PUSH, "app").await;
    shop.grant_all(&[&format!("{name}/data/db"), &format!("{name}/metadata/db")]).await;

    for (data, key) in [(routes("db", "typo"), "/typo"), (routes("slip", "slip"), "/slip")] {
        shop.patch(PUSH, "app", json!({"spec": {"data": data}})).await;
        shop.until_object(PUSH, "app", |it| ready(it).to_string().contains(key)).await;
        until_push_fails(&shop, "app", "Denied").await;
        bowline.settled().await;
        assert_eq!(shop.stored("db").await["data"], json!({"user": "U", "password": "P"}));
    }

    shop.grant(&format!("{name}/*")).await;
    shop.patch(PUSH, "app", json!({"spec": {"data": routes("moved", "moved")}})).await;
    until_remote(&shop, "moved", json!({"user": "U", "password": "P"})).await;
    until_remote(&shop, "db", Value::Null).await;
}

#[tokio::test]
async fn a_swap_that_half_fails_loses_no_property() {
    let (shop, bowline) = served().await;
    let name = shop.name();
    shop.secret("app").key("user", "U").key("password", "P").create().await;
    let entry = |key, remote| json!({"match": {"secretKey": key, "remoteRef": {"remoteKey": remote, "property": key}}});
    let routes = |user, password| json!([entry("user", user), entry("password", password)]);
    shop.apply(push("app", json!({"deletionPolicy": "Delete", "data": routes("a", "b")}))).await;
    shop.until_ready(PUSH, "app").await;
    let policy = json!({"path": {
        format!("{name}/*"): {"capabilities": ["read"]},
        format!("{name}/data/a"): {"capabilities": ["read", "create", "update", "delete"]},
    }});
    let policy = json!({"policy": policy.to_string()});
    shop.vault.call("PUT", &format!("sys/policies/acl/{name}"), policy).await;

    shop.patch(PUSH, "app", json!({"spec": {"data": routes("b", "a")}})).await;

    until_push_fails(&shop, "app", "Denied").await;
    bowline.settled().await;
    assert_eq!(shop.stored("a").await["data"], json!({"user": "U", "password": "P"}));
    assert_eq!(shop.stored("b").await["data"], json!({"password": "P"}));
}

fn route(store: &str, key: &str, properties: &[&str]) -> Value {
    let entry =
        |it| json!({"match": {"secretKey": it, "remoteRef": {"remoteKey": key, "property": it}}});
    let data = Vec::from_iter(properties.iter().map(entry));
    push(
        "app",
        json!({"secretStoreRefs": [{"name": store}], "refreshInterval": "1h", "updatePolicy": "IfNotExists", "deletionPolicy": "Delete", "data": data}),
    )
}

#[tokio::test]
async fn a_move_between_two_addresses_of_kv_1_keeps_what_was_there() {
    let (shop, _bowline) = served().await;
    let (mount, alias) =
        (shop.mount_v1().await, shop.vault.url().replace("127.0.0.1", "localhost"));
    shop.grant(&format!("{mount}/*")).await;
    shop.store("first", json!({"path": mount, "version": "v1"})).await;
    shop.store("alias", json!({"path": mount, "version": "v1", "server": alias})).await;
    shop.secret("app").key("a", "A").key("b", "B").create().await;
    shop.apply(route("first", "db", &["a", "b"])).await;
    until_only_in(&shop, "first").await;
    shop.secret("app").key("a", "later").update().await;

    shop.apply(route("alias", "db", &["a"])).await;

    until_only_in(&shop, "alias").await;
    let stored = shop.vault.call("GET", &format!("{mount}/db"), Value::Null).await;
    assert_eq!([&stored["data"]["a"], &stored["data"]["b"]], [&json!("A"), &Value::Null]);
}

#[tokio::test]
async fn a_key_that_was_corrected_holds_nothing_up() {
    let (shop, _bowline) = served().await;
    shop.store("bare", json!({"path": null})).await;
    shop.secret("app").key("a", "A").create().await;
    shop.apply(route("bare", "typo/db", &["a"])).await;
    until_push_fails(&shop, "app", "Denied").await;

    shop.apply(route("bare", &format!("{}/db", shop.name()), &["a"])).await;

    shop.until_ready(PUSH, "app").await;
    shop.delete(PUSH, "app").await;
    shop.until_gone(PUSH, "app").await;
    assert_eq!(shop.stored("db").await, Value::Null);
}

#[tokio::test]
async fn a_key_that_its_edited_store_cannot_find_holds_nothing_up() {
    let (shop, _bowline) = served().await;
    shop.secret("app").key("a", "A").create().await;
    shop.apply(route("vault", "db", &["a"])).await;
    shop.until_ready(PUSH, "app").await;
    shop.store("vault", json!({"path": null})).await;
    until_push_fails(&shop, "app", "InvalidSpec").await;

    shop.apply(route("vault", &format!("{}/db", shop.name()), &["a"])).await;

    shop.until_ready(PUSH, "app").await;
    shop.until_event(PUSH, "app", "LeftBehind").await;
    assert_eq!(shop.stored("db").await["data"], json!({"a": "A"}));
}
