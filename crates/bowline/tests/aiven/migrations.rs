//! A migration starts once for each time that a person asks for one.

use aiven_simulator::{Fault, Mark};
use serde_json::{Value, json};

use crate::{
    fixture::{ENFORCE, Fixture, PROJECT, condition},
    support,
};

const KIND: &str = "MySQL";

fn inline(host: &str, password: &str) -> Value {
    let source = json!({"host": host, "port": 3306, "password": password, "method": "replication"});
    json!({"plan": "business-4", "userConfig": {"migration": source}})
}

fn from_secret() -> Value {
    json!({"plan": "business-4", "migrationSecretSource": {"name": "old", "deleteAfterMigration": true}})
}

async fn create_secret(f: &Fixture) {
    let secret = f.secret("old").key("host", "old.example").key("port", "3306");
    secret.key("password", "first").key("method", "replication").create().await;
}

fn cut_over(f: &Fixture) -> Mark {
    f.aiven.update_service(PROJECT, "db", json!({"user_config": {"migration": null}}));
    f.aiven.mark()
}

fn started(f: &Fixture) -> usize {
    f.aiven.migrations_started(PROJECT, "db")
}

async fn until_said(f: &Fixture, words: &str) {
    let says =
        |db: &Value| condition(db, "MigrationComplete")["message"].to_string().contains(words);
    f.until_object(KIND, "db", says).await;
}

#[tokio::test]
async fn after_the_cut_over_only_another_source_starts_one() {
    let (f, bowline) = Fixture::start(&[]).await;
    f.ready(KIND, "db", inline("old.example", "first")).await;

    let mark = cut_over(&f);

    let message = f.until_drifted(KIND, "db", "userConfig.migration").await;
    assert!(message.contains("empties its target"), "{message}");
    bowline.assert_restart_writes_nothing().await;
    f.annotate(KIND, "db", ENFORCE, "1").await;
    f.put(KIND, "db", inline("old.example", "second")).await;
    f.until_drifted(KIND, "db", "userConfig.migration").await;
    create_secret(&f).await;
    f.put(KIND, "db", from_secret()).await;
    f.until_drifted(KIND, "db", "migrationSecretSource").await;
    f.put(KIND, "db", inline("old.example", "second")).await;
    f.until_drifted(KIND, "db", "userConfig.migration").await;
    assert_eq!((f.writes(mark).len(), started(&f)), (0, 1));

    f.put(KIND, "db", inline("other.example", "second")).await;
    f.until_drifted(KIND, "db", "").await;
    assert_eq!((f.writes(mark).len(), started(&f)), (1, 2));
}

#[tokio::test]
async fn a_secret_gives_another_try_only_before_the_target_has_caught_up() {
    let (f, bowline) = Fixture::start(&[("db", "mysql")]).await;
    f.ready(KIND, "db", json!({"plan": "business-4"})).await;
    create_secret(&f).await;
    f.aiven.fail_migration(PROJECT, "db", Some("access denied"));
    f.aiven.inject(Fault::status(503).writes().times(1));
    f.put(KIND, "db", from_secret()).await;
    until_said(&f, "access denied").await;
    f.secret("old").key("password", "second").update().await;
    f.until("it is tried again", async || started(&f) == 2).await;
    f.aiven.fail_migration(PROJECT, "db", None);
    until_said(&f, "syncing").await;
    bowline.settled().await;
    support::capture(&f, "aiven-migration").await;

    f.aiven.fail_migration(PROJECT, "db", Some("the source is gone"));
    until_said(&f, "the source is gone").await;
    f.secret("old").key("password", "third").update().await;
    f.until_drifted(KIND, "db", "migrationSecretSource").await;

    cut_over(&f);
    f.until_condition(KIND, "db", "MigrationComplete", "True").await;
    f.until_gone("Secret", "old").await;
    f.until_drifted(KIND, "db", "migrationSecretSource").await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;
    assert_eq!(started(&f), 2);
}

#[tokio::test]
async fn a_crash_during_the_start_does_not_repeat_it_after_the_cut_over() {
    let (f, bowline) = Fixture::start(&[("db", "mysql")]).await;
    f.ready(KIND, "db", json!({"plan": "business-4"})).await;
    f.aiven.inject(Fault::hang().after_effect().writes());
    f.put(KIND, "db", inline("old.example", "first")).await;
    f.until("it has started", async || started(&f) == 1).await;

    bowline.kill();
    f.aiven.lift_all();
    cut_over(&f);
    bowline.restart();

    f.until_drifted(KIND, "db", "userConfig.migration").await;
    assert_eq!(started(&f), 1);
}

#[tokio::test]
async fn neither_an_adoption_nor_a_takeover_starts_one() {
    let f = Fixture::new(&[("db", "mysql"), ("cache", "valkey"), ("search", "opensearch")]).await;
    create_secret(&f).await;
    f.inherit(KIND, "db", from_secret()).await;
    f.annotate(KIND, "db", ENFORCE, "true").await;
    let source = json!({"migration": {"host": "old.example", "port": 6379}});
    f.put("Valkey", "cache", json!({"plan": "business-4", "userConfig": source})).await;
    let snapshot = json!({"s3_migration": {
        "access_key": "a", "secret_key": "b", "base_path": "c", "bucket": "d", "region": "e",
        "indices": "*", "snapshot_name": "nightly",
    }});
    f.put("OpenSearch", "search", json!({"plan": "business-4", "userConfig": snapshot})).await;

    let _bowline = f.launch().start().await;

    f.until_drifted(KIND, "db", "migrationSecretSource").await;
    f.until_drifted("Valkey", "cache", "userConfig.migration").await;
    f.until_drifted("OpenSearch", "search", "userConfig.s3_migration").await;
    assert_eq!(f.writes(Mark::default()), [""; 0]);
    assert!(f.get_secret("old").await.is_some());
}

#[tokio::test]
async fn one_that_was_put_off_and_then_made_by_hand_is_not_made_again() {
    const POLICY: &str = "controllers.aiven.io/management-policy";
    let (f, _bowline) = Fixture::start(&[("db", "mysql"), ("held", "mysql")]).await;
    for name in ["db", "held"] {
        f.ready(KIND, name, json!({"plan": "business-4"})).await;
    }
    let by_hand = json!({"user_config": inline("old.example", "right")["userConfig"]});

    f.annotate(KIND, "held", POLICY, "CreateOnly").await;
    f.put(KIND, "held", inline("old.example", "right")).await;
    f.until_drifted(KIND, "held", "userConfig.migration").await;
    f.aiven.update_service(PROJECT, "held", by_hand.clone());
    f.aiven.update_service(PROJECT, "held", json!({"user_config": {"migration": null}}));
    f.annotate(KIND, "held", POLICY, "Full").await;
    f.until_object(KIND, "held", |it| condition(it, "Drifted")["reason"] == "Harmful").await;

    let refusal = f.aiven.inject(Fault::status(400).writes());
    f.put(KIND, "db", inline("old.example", "wrong")).await;
    f.until_reason(KIND, "db", "Rejected").await;
    f.aiven.update_service(PROJECT, "db", by_hand);
    f.aiven.lift(refusal);
    f.until_drifted(KIND, "db", "userConfig.migration").await;

    assert_eq!([f.aiven.migrations_started(PROJECT, "held"), started(&f)], [1, 1]);
}
