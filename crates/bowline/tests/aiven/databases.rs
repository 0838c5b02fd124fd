//! Databases and connection pools.

use aiven_simulator::Mark;
use serde_json::{Value, json};

use crate::fixture::{ENFORCE, Fixture, PROCESSED, PROJECT, RUNNING, condition};

pub(crate) fn has_database(f: &Fixture, name: &str) -> bool {
    f.aiven.service(PROJECT, "db").unwrap()["databases"].as_array().unwrap().contains(&json!(name))
}

#[tokio::test]
async fn a_database_is_created_and_deleted_and_made_anew_only_on_request() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    for name in ["a", "b", "c"] {
        f.aiven.must("POST", "/v1/project/shop/service/db/db", json!({"database": name}));
    }

    let ready = f
        .ready("Database", "orders", json!({"serviceName": "db", "databaseName": "z_orders"}))
        .await;
    assert!(has_database(&f, "z_orders"));
    assert_eq!(f.writes(Mark::default()), ["ServiceDatabaseCreate"]);
    assert_eq!(condition(&ready, "Running")["status"], "True");
    assert_eq!(condition(&ready, "Error"), &Value::Null);
    f.until_object("Database", "orders", |database| {
        let annotations = &database["metadata"]["annotations"];
        annotations[PROCESSED] == "1" && annotations[RUNNING] == "true"
    })
    .await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;

    f.avn(&["service", "database-delete", "db", "--dbname", "z_orders"]).await;
    assert!(f.until_reason("Database", "orders", "Missing").await.contains(ENFORCE));
    bowline.assert_restart_writes_nothing().await;
    assert!(!has_database(&f, "z_orders"));
    f.annotate("Database", "orders", ENFORCE, "1").await;
    f.until_drifted("Database", "orders", "").await;
    assert!(has_database(&f, "z_orders"));

    f.remove("Database", "orders").await;
    assert!(!has_database(&f, "z_orders") && has_database(&f, "a"));
}

#[tokio::test]
async fn a_pool_waits_for_its_parts_and_follows_its_user() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    let pool = || f.aiven.service(PROJECT, "db").unwrap()["connection_pools"][0].clone();
    let spec = json!({"serviceName": "db", "databaseName": "orders", "username": "app", "poolMode": "session", "poolSize": 25});
    f.put("ConnectionPool", "pool", spec).await;
    assert!(
        f.until_reason("ConnectionPool", "pool", "SourceMissing")
            .await
            .contains("has no database orders")
    );

    f.put("Database", "orders", json!({"serviceName": "db"})).await;
    f.put("ServiceUser", "app", json!({"serviceName": "db"})).await;
    f.until_ready("ConnectionPool", "pool").await;
    let secret = f.get_secret("pool").await.unwrap();
    assert_eq!(secret.text("DATABASE_URI"), pool()["connection_uri"]);
    assert_eq!(
        ["CONNECTIONPOOL_NAME", "PGPORT", "PGDATABASE", "PGUSER"].map(|key| secret.text(key)),
        ["pool", "12692", "orders", "app"]
    );

    let password = f.aiven.reset_password(PROJECT, "db", "app");
    let secret = f.until_secret("pool", |secret| secret.get("PGPASSWORD") == Some(&password)).await;
    assert!(secret.text("CONNECTIONPOOL_DATABASE_URI").contains(&password));

    let mark = f.aiven.mark();
    f.aiven.must(
        "PUT",
        "/v1/project/shop/service/db/connection_pool/pool",
        json!({"pool_size": 3}),
    );
    f.until("the size is repaired", async || pool()["pool_size"] == 25).await;
    assert_eq!(f.aiven.writes_since(mark)[0].body, json!({"pool_size": 25}));
    f.until_ready("ConnectionPool", "pool").await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;

    f.remove("ConnectionPool", "pool").await;
    assert_eq!(pool(), Value::Null);
}

#[tokio::test]
async fn a_pool_without_a_user_publishes_the_admins_login() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("ConnectionPool", "pool", json!({"serviceName": "db", "databaseName": "defaultdb"}))
        .await;

    let secret = f.get_secret("pool").await.unwrap();
    assert_eq!(secret.text("PGUSER"), "avnadmin");
    assert_eq!(
        secret.text("PGPASSWORD"),
        f.aiven.user(PROJECT, "db", "avnadmin").unwrap()["password"]
    );
    assert_eq!(f.aiven.service(PROJECT, "db").unwrap()["connection_pools"][0]["pool_size"], 10);
}
