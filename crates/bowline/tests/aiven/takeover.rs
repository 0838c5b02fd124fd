//! Objects that aiven-operator left are taken over without a write at Aiven.

use aiven_simulator::Mark;
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROJECT, TOKEN_SECRET, condition, manifest},
    services::service,
};

/// A Secret as aiven-operator leaves it.
async fn inherit_secret(f: &Fixture, owner: &Value, data: Value) -> Value {
    let meta = &owner["metadata"];
    let reference = json!({
        "apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": meta["name"], "uid": meta["uid"],
        "controller": true, "blockOwnerDeletion": true,
    });
    let metadata = json!({"name": meta["name"], "ownerReferences": [reference]});
    f.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": data}))
        .await
}

#[tokio::test]
async fn a_secret_changes_only_where_it_is_stale() {
    let f = Fixture::new(&[("db", "pg")]).await;
    f.aiven.open_all_routes(PROJECT, "db");
    f.aiven.add_users(PROJECT, "db", ["true", "stale"]);
    let password = |name| f.aiven.user(PROJECT, "db", name).unwrap()["password"].take();
    let keys = |name, password: Value| {
        json!({
            // The first component in Aiven's list, which is not the one that Bowline would choose.
            "SERVICEUSER_HOST": "privatelink-db-shop.aiven.example", "SERVICEUSER_PORT": "12691",
            "SERVICEUSER_USERNAME": name, "SERVICEUSER_PASSWORD": password, "PASSWORD": password,
            "SERVICEUSER_ACCESS_CERT": "", "SERVICEUSER_ACCESS_KEY": "", "SERVICEUSER_CA_CERT": f.aiven.ca(PROJECT),
            "NOTE": "someone else's",
        })
    };
    let owner = f.inherit("ServiceUser", "true", json!({"serviceName": "db"})).await;
    let still_true = inherit_secret(&f, &owner, keys("true", password("true"))).await;
    let owner = f.inherit("ServiceUser", "stale", json!({"serviceName": "db"})).await;
    let mut expected =
        inherit_secret(&f, &owner, keys("stale", json!("reset-long-ago"))).await["data"].take();

    let plan = f.launch().plan().await.stdout;
    assert!(
        plan.contains("/stale: keys PASSWORD, SERVICEUSER_PASSWORD") && !plan.contains("/true"),
        "{plan}"
    );
    let bowline = f.launch().start().await;
    f.until_ready("ServiceUser", "true").await;
    f.until_ready("ServiceUser", "stale").await;

    assert_eq!(f.get("Secret", "true").await.unwrap(), still_true);
    let refreshed = f.get_secret("stale").await.unwrap();
    for key in ["PASSWORD", "SERVICEUSER_PASSWORD"] {
        assert_eq!(refreshed.text(key), password("stale"));
        expected[key] = refreshed.object()["data"][key].clone();
    }
    assert_eq!(refreshed.object()["data"], expected);
    assert_eq!(f.writes(Mark::default()), [""; 0]);
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;
}

#[tokio::test]
async fn old_drift_is_reported_and_enforced_only_on_request() {
    let names = ["edited", "annotated", "clean"];
    let f = Fixture::new(&names.map(|name| (name, "pg"))).await;
    for name in ["edited", "annotated"] {
        f.inherit(
            "PostgreSQL",
            name,
            json!({"plan": "startup-4", "userConfig": {"backup_hour": 9}}),
        )
        .await;
    }
    let clean = json!({"plan": "business-4", "userConfig": {"backup_hour": 3}});
    f.inherit("PostgreSQL", "clean", clean).await;
    f.inherit("PostgreSQL", "deleted", json!({"plan": "business-4"})).await;
    let bowline = f.launch().start().await;

    for name in ["edited", "annotated"] {
        let db = f.until_ready("PostgreSQL", name).await;
        let message = condition(&db, "Drifted")["message"].as_str().unwrap();
        assert!(
            message.contains("plan, userConfig.backup_hour")
                && message.contains("bowline.dev/enforce"),
            "{message}"
        );
    }
    assert!(condition(&f.until_ready("PostgreSQL", "clean").await, "Drifted").is_null());
    f.until_reason("PostgreSQL", "deleted", "Missing").await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.edit("PostgreSQL", "edited", json!({"maintenanceWindowDow": "monday"})).await;
    f.annotate("PostgreSQL", "annotated", "bowline.dev/enforce", "true").await;
    f.annotate("PostgreSQL", "deleted", "bowline.dev/enforce", "true").await;
    f.aiven.update_service(PROJECT, "clean", json!({"user_config": {"backup_hour": 1}}));

    for (name, left) in [("edited", "plan"), ("annotated", ""), ("deleted", "")] {
        f.until_drifted("PostgreSQL", name, left).await;
    }
    let hour = |name| service(&f, name)["user_config"]["backup_hour"].take();
    f.until("new drift is repaired", async || hour("clean") == 3).await;
    let plans = ["edited", "annotated", "deleted"].map(|name| service(&f, name)["plan"].take());
    assert_eq!(plans, ["business-4", "startup-4", "business-4"]);
    assert_eq!(hour("edited"), 9);
}

#[tokio::test]
async fn a_mark_that_leaves_the_spec_leaves_an_inherited_secret() {
    let f = Fixture::new(&[("db", "pg")]).await;
    f.aiven.add_users(PROJECT, "db", ["app"]);
    let marks = json!({"labels": {"team": "shop", "tier": "1"}, "annotations": {"note": "a"}});
    let mut target = marks.clone();
    target["name"] = "app".into();
    let spec = json!({"serviceName": "db", "connInfoSecretTarget": target});
    inherit_secret(&f, &f.inherit("ServiceUser", "app", spec).await, json!({})).await;
    f.patch("Secret", "app", json!({"metadata": marks})).await;
    f.annotate("Secret", "app", "theirs", "stays").await;
    let bowline = f.launch().start().await;
    f.until_ready("ServiceUser", "app").await;
    bowline.settled().await;
    bowline.terminate().await;

    let fewer = json!({"labels": {"tier": null}, "annotations": null});
    f.edit("ServiceUser", "app", json!({"connInfoSecretTarget": fewer})).await;
    bowline.restart();

    let secret =
        f.until_object("Secret", "app", |it| it["metadata"]["labels"]["tier"].is_null()).await;
    let (labels, annotations) = (&secret["metadata"]["labels"], &secret["metadata"]["annotations"]);
    assert_eq!(
        json!([labels["team"], annotations["note"], annotations["theirs"]]),
        json!(["shop", null, "stays"])
    );
}

#[tokio::test]
async fn a_source_password_that_was_overridden_is_pushed_when_it_next_changes() {
    let f = Fixture::new(&[("db", "pg")]).await;
    f.aiven.add_users(PROJECT, "db", ["app"]);
    let from_console = f.aiven.reset_password(PROJECT, "db", "app");
    f.secret("chosen").key("password", "years-old-password").create().await;
    let source = json!({"name": "chosen", "passwordKey": "password"});
    f.inherit("ServiceUser", "app", json!({"serviceName": "db", "connInfoSecretSource": source}))
        .await;
    let _bowline = f.launch().start().await;

    assert_eq!(
        condition(&f.until_ready("ServiceUser", "app").await, "Drifted")["reason"],
        "Takeover"
    );
    assert_eq!(f.get_secret("app").await.unwrap().text("SERVICEUSER_PASSWORD"), from_console);
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.secret("chosen").key("password", "brand-new-password").update().await;
    f.until_secret("app", |secret| secret.text("SERVICEUSER_PASSWORD") == "brand-new-password")
        .await;
}

#[tokio::test]
async fn watched_namespaces_limits_what_is_served_unless_the_flag_is_given() {
    let f = Fixture::new(&[("db", "pg")]).await;
    let other = f.namespace("other").await;
    other.secret(TOKEN_SECRET).key("token", aiven_simulator::Simulator::TOKEN).create().await;
    f.put("Database", "watched", json!({"serviceName": "db"})).await;
    other.apply(manifest("Database", "unwatched", json!({"serviceName": "db"}))).await;
    let launch = || f.launch().env("WATCHED_NAMESPACES", &format!(" {} ", f.name()));

    let bowline = launch().env("BOWLINE_NAMESPACES", "").start().await;
    f.until_ready("Database", "watched").await;
    bowline.settled().await;
    assert_eq!(other.get("Database", "unwatched").await.unwrap()["status"], Value::Null);
    assert!(bowline.terminate().await.success());

    let _bowline = launch().start().await;
    other.until_ready("Database", "unwatched").await;
}
