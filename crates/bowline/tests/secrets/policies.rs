//! Creation, deletion and refresh policies.

use serde_json::{Value, json};

use crate::fixture::*;

fn with_target(target: Value) -> Value {
    json!({"target": target})
}

fn owners(secret: &bowline_testkit::Secret) -> usize {
    secret.object()["metadata"]["ownerReferences"].as_array().map_or(0, Vec::len)
}

#[tokio::test]
async fn an_owner_adopts_repairs_renames_and_takes_its_secret_along() {
    let (shop, _bowline) = Shop::served().await;
    let db = json!({"password": "A"});
    shop.put("db", db.clone()).await;
    shop.secret("db").key("password", "by hand").of_type("example.com/kept").create().await;
    shop.external("db", json!({"refreshInterval": "1h"})).await;
    let secret = until_holds(&shop, "db", db.clone()).await;
    assert_eq!((owners(&secret), &secret.object()["type"]), (1, &json!("example.com/kept")));

    shop.secret("db").key("password", "edited").update().await;
    until_holds(&shop, "db", db.clone()).await;
    for policy in ["Owner", "Merge"] {
        shop.external(
            &policy.to_lowercase(),
            with_target(json!({"name": "db", "creationPolicy": policy})),
        )
        .await;
        until_fails(&shop, EXTERNAL, &policy.to_lowercase(), "TargetNotOwned", "ExternalSecret db")
            .await;
        shop.delete(EXTERNAL, &policy.to_lowercase()).await;
    }

    shop.external("db", with_target(json!({"name": "renamed"}))).await;
    until_holds(&shop, "renamed", db).await;
    shop.until_gone("Secret", "db").await;
    shop.delete(EXTERNAL, "db").await;
    shop.until_gone("Secret", "renamed").await;
}

#[tokio::test]
async fn no_change_of_creation_policy_loses_the_secret() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("db", json!({})).await;
    let uid = shop.until_keys("db", ["password"]).await.object()["metadata"]["uid"].clone();

    for (policy, expected_owners) in [("None", 1), ("Merge", 0), ("Owner", 1), ("Orphan", 0)] {
        shop.external("db", with_target(json!({"creationPolicy": policy}))).await;
        until_synced(&shop, "db").await;
        let secret = shop.get_secret("db").await.unwrap();
        assert_eq!(
            (owners(&secret), &secret.object()["metadata"]["uid"]),
            (expected_owners, &uid),
            "{policy}"
        );
    }

    shop.external("heir", with_target(json!({"name": "db", "creationPolicy": "Orphan"}))).await;
    until_fails(&shop, EXTERNAL, "heir", "TargetNotOwned", "/db").await;
    shop.delete(EXTERNAL, "db").await;
    shop.until_ready(EXTERNAL, "heir").await;
    shop.external("dry", with_target(json!({"creationPolicy": "None"}))).await;
    shop.until_ready(EXTERNAL, "dry").await;
    assert!(shop.get_secret("dry").await.is_none());
    assert!(!bowline.api().requests().iter().any(|request| request.is("delete", "secrets")));
}

#[tokio::test]
async fn several_objects_merge_into_a_strangers_secret_and_each_minds_its_own_keys() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"db": "A", "extra": "A"})).await;
    shop.put("mq", json!({"mq": "A"})).await;
    let merging = |name: &str, key: &str, policy: &str| {
        let target = json!({"name": "shared", "creationPolicy": policy, "deletionPolicy": "Merge"});
        let mut object =
            external(name, json!({"dataFrom": [{"extract": {"key": key}}], "target": target}));
        object["metadata"]["labels"] = json!({"app": name});
        object
    };
    shop.apply(merging("db", "db", "Merge")).await;
    shop.until_reason(EXTERNAL, "db", "SecretMissing").await;
    assert!(shop.get_secret("shared").await.is_none());

    shop.secret("shared").key("theirs", "x").create().await;
    shop.apply(merging("mq", "mq", "CreateOrMerge")).await;
    let secret =
        until_holds(&shop, "shared", json!({"theirs": "x", "db": "A", "extra": "A", "mq": "A"}))
            .await;
    assert_eq!(owners(&secret), 0);
    shop.apply(merging("rival", "mq", "Merge")).await;
    until_fails(&shop, EXTERNAL, "rival", "KeyConflict", r#"key "mq""#).await;
    bowline.assert_restart_writes_nothing().await;

    shop.put("db", json!({"db": "B"})).await;
    until_holds(&shop, "shared", json!({"theirs": "x", "db": "B", "mq": "A"})).await;
    shop.remove("db").await;
    until_holds(&shop, "shared", json!({"theirs": "x", "mq": "A"})).await;
    shop.delete(EXTERNAL, "mq").await;
    shop.until_ready(EXTERNAL, "rival").await;

    shop.apply(merging("rival", "mq", "CreateOrMerge")).await;
    shop.delete("Secret", "shared").await;
    until_holds(&shop, "shared", json!({"mq": "A"})).await;
}

#[tokio::test]
async fn each_deletion_policy_acts_on_a_secret_that_is_really_gone() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"db": "A"})).await;
    shop.put("mq", json!({"mq": "A"})).await;
    let both = json!({"db": "A", "mq": "A"});
    for policy in ["Retain", "Merge", "Delete"] {
        let sets = json!([{"extract": {"key": "db"}}, {"extract": {"key": "mq"}}]);
        let spec = json!({"dataFrom": sets, "target": {"deletionPolicy": policy}});
        shop.external(&policy.to_lowercase(), spec).await;
        until_holds(&shop, &policy.to_lowercase(), both.clone()).await;
    }

    shop.remove("db").await;
    until_fails(&shop, EXTERNAL, "retain", "SourceMissing", "/data/db (spec.dataFrom[0].extract)")
        .await;
    until_holds(&shop, "merge", json!({"mq": "A"})).await;
    until_holds(&shop, "delete", json!({"mq": "A"})).await;

    shop.kv("DELETE", "metadata/mq", Value::Null).await;
    until_holds(&shop, "merge", json!({})).await;
    shop.until_reason(EXTERNAL, "delete", "SecretDeleted").await;
    assert_eq!((held(&shop, "delete").await, held(&shop, "retain").await), (Value::Null, both));

    shop.put("db", json!({"db": "B"})).await;
    shop.put("mq", json!({})).await;
    for name in ["retain", "merge", "delete"] {
        until_holds(&shop, name, json!({"db": "B"})).await;
    }
}

#[tokio::test]
async fn an_old_poll_is_no_ground_for_removing_a_key() {
    let shop = Shop::open().await;
    shop.store("vault", json!({})).await;
    let _bowline = shop.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;
    shop.external("early", json!({"refreshInterval": "1h"})).await;
    until_fails(&shop, EXTERNAL, "early", "SourceMissing", "no secret at").await;

    shop.put("db", json!({"password": "B"})).await;
    shop.secret("late").key("password", "A").create().await;
    shop.external("late", json!({"refreshInterval": "1h", "target": {"deletionPolicy": "Merge"}}))
        .await;

    until_holds(&shop, "late", json!({"password": "B"})).await;
}

#[tokio::test]
async fn an_old_poll_does_not_roll_back_a_secret_that_is_taken_over() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("early", json!({"refreshInterval": "1h"})).await;
    until_holds(&shop, "early", json!({"password": "A"})).await;

    shop.put("db", json!({"password": "B"})).await;
    shop.secret("late").key("password", "B").create().await;
    shop.external("late", json!({"refreshInterval": "1h"})).await;

    until_synced(&shop, "late").await;
    assert_eq!(held(&shop, "late").await, json!({"password": "B"}));
}

#[tokio::test]
async fn each_refresh_policy_takes_a_new_value_only_when_it_should() {
    let (shop, bowline) = Shop::served().await;
    let value = |password| json!({"password": password});
    shop.put("db", value("A")).await;
    let resting = [
        (
            "hourly",
            json!({"refreshInterval": "1h", "dataFrom": [{"extract": {"key": "db", "version": "0"}}]}),
        ),
        ("on-change", json!({"refreshPolicy": "OnChange"})),
        ("once", json!({"refreshPolicy": "CreatedOnce"})),
        ("zero", json!({"refreshInterval": "0"})),
        ("immutable", with_target(json!({"immutable": true}))),
    ];
    for (name, spec) in &resting {
        shop.external(name, spec.clone()).await;
        shop.until_ready(EXTERNAL, name).await;
    }
    // The immutable one polls the same path every second, which would refresh the hourly one too.
    shop.external("immutable", json!({"refreshInterval": "1h", "target": {"immutable": true}}))
        .await;
    until_synced(&shop, "immutable").await;
    bowline.assert_restart_writes_nothing().await;

    shop.put("db", value("B")).await;
    shop.annotate(EXTERNAL, "hourly", "force-sync", "1").await;
    until_holds(&shop, "hourly", value("B")).await;
    bowline.assert_restart_writes_nothing().await;
    for name in ["on-change", "once", "zero", "immutable"] {
        assert_eq!(held(&shop, name).await, value("A"), "{name}");
        shop.annotate(EXTERNAL, name, "force-sync", "1").await;
    }
    for (name, expected) in [("on-change", "B"), ("once", "A"), ("zero", "A"), ("immutable", "A")] {
        let is_annotated = |object: &Value| object["metadata"]["annotations"]["force-sync"] == "1";
        shop.until_object("Secret", name, is_annotated).await;
        assert_eq!(held(&shop, name).await, value(expected), "{name}");
    }

    shop.secret("once").key("password", "edited").update().await;
    until_holds(&shop, "once", value("B")).await;
    assert_eq!(shop.get("Secret", "immutable").await.unwrap()["immutable"], true);
    shop.external("immutable", json!({})).await;
    until_fails(&shop, EXTERNAL, "immutable", "Immutable", "delete it").await;
    shop.delete("Secret", "immutable").await;
    until_holds(&shop, "immutable", value("B")).await;
}

#[tokio::test]
async fn a_deleted_secret_leaves_a_find_under_retain_too() {
    let (shop, _bowline) = Shop::served().await;
    for name in ["a", "b"] {
        shop.put(name, json!({name: "1"})).await;
    }
    let find = json!([{"find": {"name": {"regexp": "."}}}]);
    shop.external("found", json!({"dataFrom": find, "target": {"deletionPolicy": "Retain"}})).await;
    shop.until_keys("found", ["a", "b"]).await;

    shop.remove("b").await;

    shop.until_keys("found", ["a"]).await;
}
