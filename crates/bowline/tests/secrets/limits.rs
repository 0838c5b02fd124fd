//! How much one object may read, and what it may not read at all.

use bowline_testkit::{Postgres, PostgresVersion};
use serde_json::{Value, json};

use crate::fixture::*;

#[tokio::test]
async fn find_reads_hundreds_of_secrets_of_a_v1_engine() {
    let shop = Shop::open().await;
    let v1 = shop.mount_v1().await;
    for number in 0..501 {
        shop.vault.call("POST", &format!("{v1}/many/{number}"), json!({"n": number})).await;
    }
    shop.store("vault", json!({"path": v1, "version": "v1"})).await;
    let _bowline = shop.launch().start().await;

    let find = |regexp| json!({"refreshInterval": "1h", "dataFrom": [{"find": {"name": {"regexp": regexp}}}]});
    shop.external("many", find("many/")).await;
    let secret = shop.until_secret("many", |secret| secret.keys().len() == 501).await;
    assert_eq!(secret.text("many_500"), r#"{"n":500}"#);
}

#[tokio::test]
async fn what_one_object_reads_is_bounded_in_size() {
    let shop = Shop::open().await;
    shop.store("vault", json!({})).await;
    let _bowline = shop.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;
    for number in 0..19 {
        shop.put(&format!("big/{number}"), json!({"text": "x".repeat(1_000_000)})).await;
    }
    shop.external("big", json!({"refreshInterval": "1h", "dataFrom": [{"find": {"path": "big"}}]}))
        .await;

    until_fails(&shop, EXTERNAL, "big", "TooLarge", "more than 16 MiB").await;
}

#[tokio::test]
async fn find_searches_hundreds_of_folders() {
    let (shop, _bowline) = Shop::served().await;
    for number in 0..201 {
        shop.put(&format!("wide/{number}/db"), json!({"n": number})).await;
    }

    shop.external(
        "wide",
        json!({"refreshInterval": "1h", "dataFrom": [{"find": {"path": "wide"}}]}),
    )
    .await;

    shop.until_secret("wide", |secret| secret.keys().len() == 201).await;
}

#[tokio::test]
async fn a_reply_that_is_too_large_leaves_the_secret_as_it_is() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("db", json!({"target": {"deletionPolicy": "Delete"}})).await;
    until_holds(&shop, "db", json!({"password": "A"})).await;

    let members = (0..5).map(|number| (number.to_string(), "x".repeat(900_000)));
    shop.put("db", members.collect()).await;

    until_fails(&shop, EXTERNAL, "db", "TooLarge", "more than 4 MiB at once").await;
    assert_eq!(held(&shop, "db").await, json!({"password": "A"}));
}

#[tokio::test]
async fn neither_a_run_nor_a_plan_makes_a_dynamic_secret() {
    let (shop, bowline) = Shop::served().await;
    let postgres = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
    let (mount, admin) = (format!("{}-v1", shop.name()), postgres.superuser());
    let url = format!(
        "postgresql://{}:{}@{}:{}/postgres",
        admin.user,
        admin.password,
        postgres.host(),
        postgres.port()
    );
    let server = json!({"plugin_name": "postgresql-database-plugin", "connection_url": url, "allowed_roles": "app"});
    let role = json!({"db_name": "main", "creation_statements": r#"CREATE ROLE "{{name}}""#});
    shop.vault.call("POST", &format!("sys/mounts/{mount}"), json!({"type": "database"})).await;
    shop.vault.call("POST", &format!("{mount}/config/main"), server).await;
    shop.vault.call("POST", &format!("{mount}/roles/app"), role).await;
    shop.store("dynamic", json!({"path": mount, "version": "v1"})).await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("db", json!({})).await;

    let from = json!([{"extract": {"key": "creds/app"}}]);
    shop.external("login", json!({"secretStoreRef": {"name": "dynamic"}, "dataFrom": from})).await;

    until_fails(&shop, EXTERNAL, "login", "Unsupported", "may make a dynamic secret").await;
    bowline.until_polled(6).await;
    let plan = shop.launch().plan().await;
    assert!(plan.stdout.contains("may make a dynamic secret"), "{plan:?}");
    let reads = shop.requests(&format!("read {mount}/creds/app"));
    assert_eq!((reads, held(&shop, "login").await), (0, Value::Null));
}
