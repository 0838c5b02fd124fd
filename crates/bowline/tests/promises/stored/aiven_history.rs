//! Aiven objects with a past: an invoice, a validation, migrations, a takeover, and an escaped name.
//!
//! They are at rest in a fixture. Each check first shows that the fixture holds the form in question.

use bowline_testkit::World;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    capture::{apply, scene},
    fixture::{Fixture, secret_text},
    stage::Stage,
};
use crate::text;

const NAMESPACE: &str = "aiven";
const MIGRATED: &str = "MigrationComplete";
const ROTATION: &str = "ServiceUserRotation";
const ROTATION_STATE: &str = "legacy-serviceuserrotation-state";

pub(super) async fn capture(stage: &Stage) {
    let world = stage.namespace(NAMESPACE);
    world
        .secret("legacy")
        .key("KAFKA_USERNAME", "legacy-b")
        .key("KAFKA_PASSWORD", password(stage, "legacy-b"))
        .key("aiven-rotation-published-at", format!("{:.0}", Timestamp::now()))
        .create()
        .await;
    apply(world, &scene("aiven-history.yaml")).await;
    world.until_condition("PostgreSQL", "importing", MIGRATED, "False").await;
    world.until_gone("Secret", "imported-source").await;
}

/// Bowline is down, so only what it stored can tell it what there was before.
pub(super) async fn change_inputs(stage: &Stage) {
    let world = stage.namespace(NAMESPACE);
    world.patch("KafkaACL", "escaped", json!({"spec": {"topic": "sizes"}})).await;
    world.annotate(ROTATION, "legacy", "bowline.dev/min-overlap", "0s").await;
    world.annotate(ROTATION, "legacy", "bowline.dev/rotate", "1").await;
    stage.aiven.fail_migration("shop", "importing", None);
}

pub(super) async fn assert_follows(stage: &Stage, fixture: &Fixture) {
    let world = stage.namespace(NAMESPACE);
    migrations(stage, world, fixture).await;
    inherited_rotation(stage, world, fixture).await;
    escaped_acl(stage, world, fixture).await;
}

/// Only its condition says that the finished one needs its Secret no more.
async fn migrations(stage: &Stage, world: &World, fixture: &Fixture) {
    let stored = |name| migration(fixture.object("PostgreSQL", NAMESPACE, name));
    assert_eq!(stored("imported")["reason"], "MigrationDone");
    assert_eq!(stored("importing")["reason"], "MigrationFailed");

    world.until_condition("PostgreSQL", "importing", MIGRATED, "True").await;
    assert!(world.get_secret("imported-source").await.is_none());
    assert_eq!(migration(&world.until_ready("PostgreSQL", "imported").await), stored("imported"));
    assert_eq!(stage.aiven.count_since(Default::default(), "ServiceUpdate"), 0);
}

async fn inherited_rotation(stage: &Stage, world: &World, fixture: &Fixture) {
    let stored = |key| secret_text(fixture.object("Secret", NAMESPACE, ROTATION_STATE), key);
    assert_eq!(["edition", "username"].map(stored), ["0", "legacy-b"]);

    let target = world.until_secret("legacy", |it| it.text("KAFKA_USERNAME") == "legacy-a").await;
    assert_eq!(target.text("KAFKA_PASSWORD"), password(stage, "legacy-a"));
    let is_retired = async || password(stage, "legacy-b") != stored("password");
    world.until("the inherited password is retired", is_retired).await;
    // The inherited login counts as the second: the other user may have been published before it.
    assert_eq!(world.get_secret(ROTATION_STATE).await.unwrap().text("username.3"), "legacy-a");
}

/// Only the annotation names the entry that the edit replaces.
async fn escaped_acl(stage: &Stage, world: &World, fixture: &Fixture) {
    let marks = &fixture.object("KafkaACL", NAMESPACE, "escaped")["metadata"]["annotations"];
    let escaped = "shop/events/read/night%20shift/gr%C3%B6%C3%9Fe%2F100%25%20";
    assert_eq!(marks["bowline.dev/aiven-resource"], escaped);

    world.until_ready("KafkaACL", "escaped").await;
    let list = stage.aiven.get("/v1/project/shop/service/events/acl").unwrap();
    let entries = list["acl"].as_array().unwrap().iter();
    let topics = entries.filter(|it| it["username"] == "night shift").map(|it| &it["topic"]);
    assert_eq!(topics.collect::<Vec<_>>(), ["sizes"]);
}

fn migration(service: &Value) -> Value {
    let mut conditions = service["status"]["conditions"].as_array().unwrap().iter();
    conditions.find(|condition| condition["type"] == MIGRATED).unwrap().clone()
}

fn password(stage: &Stage, user: &str) -> String {
    text(&stage.aiven.user("shop", "events", user).unwrap()["password"]).to_owned()
}
