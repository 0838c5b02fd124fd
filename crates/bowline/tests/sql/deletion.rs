//! What deleting a claim does, and what it waits for.

use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has, manifest},
    db::{Db, Engine},
    support::{self, Bowline},
};

on_engines!(retain_keeps_the_data_for_the_same_claim_or_an_allowed_heir);
async fn retain_keeps_the_data_for_the_same_claim_or_an_allowed_heir(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, name) = (&bed.db, bed.named("kept"));
    let first = bed.ready("app", json!({"databaseName": name})).await;
    db.with(&first, "CREATE TABLE t (n int); INSERT INTO t VALUES (7)").await;
    let mut open = db.connect(&first).await;

    bed.delete("app").await;

    assert!(!open.is_open().await && !db.accepts(&first).await);
    bed.world.until_gone("Secret", "app").await;
    let second = bed.ready("app", json!({"databaseName": name})).await;
    assert_eq!(db.with(&second, "SELECT n FROM t").await, "7");
    assert!(!db.accepts(&first).await);

    bed.delete("app").await;
    let heir = json!({"databaseName": name, "adopt": true});
    assert_has(&bed.refused("heir", heir, "NotOwned").await, "retained by another claim");
    bed.server(
        "main",
        json!({"allowAdoption": [{"database": name, "namespace": bed.world.name()}]}),
    )
    .await;
    assert_eq!(db.with(&bed.until_ready("heir").await, "SELECT n FROM t").await, "7");
    assert!(!db.accepts(&second).await && bed.accounts_of("app").await.is_empty());
}

on_engines!(delete_ends_connections_and_drops_everything_whatever_tenants_do);
async fn delete_ends_connections_and_drops_everything_whatever_tenants_do(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    bed.claim("other", json!({})).await;
    let spec =
        json!({"deletionPolicy": "Delete", "users": [{"name": "reader", "access": "ReadOnly"}]});
    let (secret, other) = (bed.ready("app", spec).await, bed.until_ready("other").await);
    db.with(&secret, "CREATE TABLE t (n int); CREATE VIEW v AS SELECT * FROM t").await;
    let mut open = db.connect(&secret).await;
    open.run("BEGIN; INSERT INTO t VALUES (1)").await.unwrap();
    db.with(&other, "CREATE TABLE theirs (n int)").await;
    bed.bowline.terminate().await;
    if db.is_postgres() {
        // Each of these keeps a plain DROP from working.
        db.with(&other, &format!("GRANT SELECT ON theirs TO {}", db.user(&secret))).await;
        db.with(&secret, &format!("ALTER DATABASE {} IS_TEMPLATE true", secret.text("database")))
            .await;
        db.try_as(&crate::db::login(&secret), "postgres", "SELECT lo_create(0)").await.unwrap();
    }

    bed.world.delete(CLAIM, "app").await;
    bed.bowline.restart();
    bed.world.until_gone(CLAIM, "app").await;

    assert!(!open.is_open().await && !db.has_database(secret.text("database")).await);
    assert!(bed.accounts_of("app").await.is_empty());
    db.with(&other, "SELECT * FROM theirs").await;
}

on_engines!(delete_drops_no_table_outside_the_claims_database: postgres);
async fn delete_drops_no_table_outside_the_claims_database(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, outside) = (&bed.db, bed.named("outside"));
    let secret = bed.ready("app", json!({"deletionPolicy": "Delete"})).await;
    db.root(&format!("CREATE DATABASE {outside}")).await;
    db.root_in(
        &outside,
        &format!("CREATE TABLE t (); ALTER TABLE t OWNER TO {}", db.user(&secret)),
    )
    .await;

    bed.world.delete(CLAIM, "app").await;

    assert_has(&bed.world.until_reason(CLAIM, "app", "InUse").await, &outside);
    db.root_in(&outside, "ALTER TABLE t OWNER TO postgres").await;
    bed.world.until_gone(CLAIM, "app").await;
}

on_engines!(delete_waits_for_a_connection_that_is_not_the_claims: newest);
async fn delete_waits_for_a_connection_that_is_not_the_claims(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let secret = bed.ready("app", json!({"deletionPolicy": "Delete"})).await;
    db.with(&secret, "CREATE TABLE t (n int)").await;
    let mut backup = db.log_in(db.superuser(), secret.text("database")).await.unwrap();
    backup.run("BEGIN; SELECT * FROM t").await.unwrap();

    bed.world.delete(CLAIM, "app").await;

    let (reason, fix) = db.pick(("InUse", "disconnect it"), ("Locked", "open transaction"));
    assert_has(&bed.world.until_reason(CLAIM, "app", reason).await, fix);
    backup.run("SELECT * FROM t").await.unwrap();
    drop(backup);
    bed.world.until_gone(CLAIM, "app").await;
    assert!(!db.has_database(secret.text("database")).await);
}

on_engines!(a_half_dropped_database_is_lost_and_can_be_deleted: postgres);
async fn a_half_dropped_database_is_lost_and_can_be_deleted(engine: Engine) {
    let bed = Bed::start(engine).await;
    let secret = bed.ready("app", json!({})).await;
    let name = secret.text("database");

    bed.db
        .root(&format!("UPDATE pg_database SET datconnlimit = -2 WHERE datname = '{name}'"))
        .await;

    bed.world.until_reason(CLAIM, "app", "DataLost").await;
    bed.delete("app").await;
    assert!(!bed.db.has_database(name).await);
}

#[tokio::test]
async fn objects_come_and_go_in_any_order_and_cleanup_needs_no_consent() {
    let world = support::world("sql").await;
    let team = world.namespace("team").await;
    let bed = Bed::unregistered(world, Db::shared(Engine::Postgres18).await).await;
    let world = &bed.world;
    let spec = json!({"serverRef": {"name": "main", "namespace": world.name()}, "deletionPolicy": "Delete"});
    team.apply(manifest(CLAIM, "app", spec.clone())).await;
    let missing = team.until_reason(CLAIM, "app", "SourceMissing").await;
    bed.server("main", json!({})).await;
    world.until_ready(SERVER, "main").await;
    team.apply(manifest(CLAIM, "never", spec)).await;
    assert_eq!(team.until_reason(CLAIM, "never", "SourceMissing").await, missing);
    team.delete(CLAIM, "never").await;
    team.until_gone(CLAIM, "never").await;

    world.annotate(SERVER, "main", "bowline.dev/share-with", team.name()).await;
    team.until_ready(CLAIM, "app").await;
    let secret = team.get_secret("app").await.unwrap();
    world.annotate(SERVER, "main", "bowline.dev/share-with", "").await;
    team.until_reason(CLAIM, "app", "SourceMissing").await;
    let needed = [("Secret", "admin"), ("Secret", "ca"), (SERVER, "main")];
    for (kind, name) in needed {
        world.delete(kind, name).await;
    }
    assert_has(&world.until_reason(SERVER, "main", "InUse").await, "app");
    team.delete(CLAIM, "app").await;

    team.until_gone(CLAIM, "app").await;
    assert!(!bed.db.has_database(secret.text("database")).await);
    for (kind, name) in needed {
        world.until_gone(kind, name).await;
    }
}

#[tokio::test]
async fn a_deletion_waits_for_its_server_unless_it_is_abandoned() {
    let (bed, proxy) = Bed::proxied(Engine::Postgres18).await;
    let secret = bed.ready("app", json!({"deletionPolicy": "Delete"})).await;
    let _outage = proxy.cut();
    bed.world.until_reason(CLAIM, "app", "Unreachable").await;

    bed.world.delete(CLAIM, "app").await;

    let names_way_out =
        |claim: &serde_json::Value| claim["status"].to_string().contains("bowline.dev/abandon");
    bed.world.until_object(CLAIM, "app", names_way_out).await;
    bed.world.annotate(CLAIM, "app", "bowline.dev/abandon", "true").await;
    bed.world.until_gone(CLAIM, "app").await;
    assert!(bed.db.accepts(&secret).await);
}

#[tokio::test]
async fn a_namespace_with_a_server_its_secrets_and_claims_is_deleted_without_help() {
    let home = support::world("sql").await;
    let team = home.namespace("team").await;
    let db = Db::shared(Engine::Postgres18).await;
    let launch = Bowline::launch(&home, "sql");
    let bed = Bed::launched(team.clone(), db, launch).await;
    // As in the default installation. A Role in the namespace would go with it.
    support::service_account(&home, "sql", &[]).await;
    bed.server("main", json!({})).await;
    let users = json!([{"name": "reader", "access": "ReadOnly"}]);
    bed.claim("kept", json!({"users": users})).await;
    let dropped = bed.ready("dropped", json!({"deletionPolicy": "Delete", "users": users})).await;
    let kept = bed.until_ready("kept").await;

    home.delete("Namespace", team.name()).await;

    home.until_gone("Namespace", team.name()).await;
    assert!(!bed.db.has_database(dropped.text("database")).await);
    assert!(bed.accounts_of("dropped").await.is_empty());
    assert!(bed.db.has_database(kept.text("database")).await && !bed.db.accepts(&kept).await);
}
