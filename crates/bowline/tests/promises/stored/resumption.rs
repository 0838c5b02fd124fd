//! Half-done work finishes with the values that were stored for it.
//!
//! Each check first shows that the fixture holds the half-done state.

use serde_json::{Value, json};

use super::{
    after_upgrade::CLAIM,
    databases::{Dumps, ENGINES, TENANT_DATA},
    fixture::{Fixture, json_in, secret_text},
    interruption::MIGRATING,
    stage::{INTERRUPTED, Stage},
};
use crate::text;

pub(super) async fn assert_all_finishes(stage: &Stage, fixture: &Fixture) {
    database_creations(stage, fixture).await;
    aiven_rotation(stage, fixture).await;
    clickhouse_user(stage, fixture).await;
    clickhouse_grant(stage, fixture).await;
    kafka_acl(stage, fixture).await;
    topic_deletion(stage, fixture).await;
    for (pulp, _) in MIGRATING {
        pulp_migration(stage, fixture, pulp).await;
    }
}

async fn database_creations(stage: &Stage, fixture: &Fixture) {
    let world = stage.namespace(INTERRUPTED);
    let are_pending = |Dumps { postgres, mysql }: &Dumps| {
        [postgres, mysql].map(|dump| dump.replace(' ', "").contains(r#""state":"pending""#))
    };
    assert_eq!(are_pending(&fixture.databases), [true; 2]);
    for engine in ENGINES {
        let name = format!("{engine}-pending");
        let stored = remembered(fixture.object(CLAIM, INTERRUPTED, &name));
        assert_eq!(stored["created"], false);

        let claim = world.until_ready(CLAIM, &name).await;
        assert_eq!(remembered(&claim)["created"], true);
        let target = world.get_secret(&name).await.unwrap();
        assert_eq!(target.text("database"), stored["database"]);
        stage.databases.run_with(&target, TENANT_DATA).await;
    }
    // The other claims are at rest by now, so nothing changes under the dump.
    assert_eq!(are_pending(&stage.databases.dump().await), [false; 2]);
}

async fn aiven_rotation(stage: &Stage, fixture: &Fixture) {
    let (world, name) = (stage.namespace(INTERRUPTED), "billing-serviceuserrotation-state");
    let stored = |key| secret_text(fixture.object("Secret", INTERRUPTED, name), key);
    let candidate = stored("candidate-password");

    let target = world.until_secret("billing", |it| it.text("KAFKA_USERNAME") == "billing-b").await;
    assert_eq!(target.text("KAFKA_PASSWORD"), candidate);
    let at_aiven = |user| stage.aiven.user("shop", "events", user).unwrap()["password"].clone();
    assert_eq!(["billing-a", "billing-b"].map(at_aiven), [stored("password"), candidate]);
    let state = world.get_secret(name).await.unwrap();
    assert_eq!((state.text("username.2"), state.get("candidate-password")), ("billing-b", None));
}

async fn clickhouse_user(stage: &Stage, fixture: &Fixture) {
    let (world, name) = (stage.namespace(INTERRUPTED), "unmade-clickhouseuser-state");
    let pending = secret_text(fixture.object("Secret", INTERRUPTED, name), "pending");

    let target = world.until_secret("unmade", |_| true).await;
    assert_eq!(target.text("PASSWORD"), pending);
    assert_eq!(stage.aiven.clickhouse_password("shop", "analytics", "unmade"), Some(pending));
    world.until_keys(name, ["password", "uuid"]).await;
}

/// Only the status knows of the privilege that the edit took out.
async fn clickhouse_grant(stage: &Stage, fixture: &Fixture) {
    let has_old = |grant: &Value| grant["status"]["state"].to_string().contains("INSERT");
    assert!(has_old(fixture.object("ClickhouseGrant", INTERRUPTED, "edited")));

    let world = stage.namespace(INTERRUPTED);
    world.until_object("ClickhouseGrant", "edited", |grant| !has_old(grant)).await;
    let query =
        json!({"database": "system", "query": "SELECT role_name, access_type FROM system.grants"});
    let reply =
        stage.aiven.must("POST", "/v1/project/shop/service/analytics/clickhouse/query", query);
    let rows = reply["data"].as_array().unwrap().iter().filter(|row| row[0] == "auditor");
    assert_eq!(rows.map(|row| &row[1]).collect::<Vec<_>>(), ["SELECT"]);
}

/// Only the annotation knows of the entry that the edit replaced.
async fn kafka_acl(stage: &Stage, fixture: &Fixture) {
    let stored = fixture.object("KafkaACL", INTERRUPTED, "edited");
    assert_eq!(remembered(stored)["earlier"][0]["permission"], "read");
    assert!(
        text(&stored["metadata"]["annotations"]["bowline.dev/aiven-resource"]).contains("write")
    );

    let is_done = |acl: &Value| remembered(acl)["earlier"][0].is_null();
    stage.namespace(INTERRUPTED).until_object("KafkaACL", "edited", is_done).await;
    let list = stage.aiven.get("/v1/project/shop/service/events/acl").unwrap();
    let entries = list["acl"].as_array().unwrap().iter().filter(|it| it["topic"] == "invoices");
    assert_eq!(entries.map(|entry| &entry["permission"]).collect::<Vec<_>>(), ["write"]);
}

async fn topic_deletion(stage: &Stage, fixture: &Fixture) {
    let stored = fixture.object("KafkaTopic", INTERRUPTED, "leaving");
    assert!(stored["metadata"]["deletionTimestamp"].is_string());

    stage.namespace(INTERRUPTED).until_gone("KafkaTopic", "leaving").await;
    assert_eq!(stage.aiven.count_since(Default::default(), "ServiceKafkaTopicDelete"), 1);
    assert_eq!(stage.aiven.get("/v1/project/shop/service/events/topic/leaving"), None);
}

/// The Job that was running counts, and no second one starts.
async fn pulp_migration(stage: &Stage, fixture: &Fixture, pulp: &str) {
    let (world, name) = (stage.namespace(INTERRUPTED), &format!("{pulp}-pulp-state"));
    let migration = |state: &Value| {
        secret_text(state, "record.json").parse::<Value>().unwrap()["jobs"]["migration"].take()
    };
    let stored = migration(fixture.object("Secret", INTERRUPTED, name));
    assert_eq!(stored["reached"], "");

    let state = world.until_object("Secret", name, |it| migration(it)["reached"] != "").await;
    let job = text(&stored["name"]);
    assert_eq!(migration(&state)["name"], job);
    let uid = &fixture.object("Job", INTERRUPTED, job)["metadata"]["uid"];
    assert_eq!(world.get("Job", job).await.unwrap()["metadata"]["uid"], *uid);
    world.until_ready("Pulp", pulp).await;
}

fn remembered(object: &Value) -> Value {
    json_in(object, "bowline.dev/remembered")
}
