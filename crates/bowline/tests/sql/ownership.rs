//! Whose a database is.

use bowline_testkit::Login;
use serde_json::{Value, json};

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has},
    db::Engine,
    support::Bowline,
};

on_engines!(a_strangers_database_is_left_alone_until_both_sides_agree_to_adopt_it);
async fn a_strangers_database_is_left_alone_until_both_sides_agree_to_adopt_it(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let (name, sibling, legacy) = (bed.named("old"), bed.named("sibling"), bed.named("legacy"));
    let create = db.pick(
        format!("CREATE ROLE {legacy} LOGIN PASSWORD 'legacy'; CREATE DATABASE {name} OWNER {legacy}; CREATE DATABASE {sibling} OWNER {legacy}"),
        format!("CREATE USER {legacy} IDENTIFIED BY 'legacy'; CREATE DATABASE {name}; GRANT ALL ON {name}.* TO {legacy}"),
    );
    db.root(&create).await;
    let (legacy_login, more) = (
        Login::new(&legacy, "legacy"),
        "CREATE SCHEMA s; CREATE FUNCTION s.f() RETURNS int RETURN 1",
    );
    let fill = format!("CREATE TABLE t (n int); INSERT INTO t VALUES (7); {}", db.pick(more, ""));
    db.try_as(&legacy_login, &name, &fill).await.unwrap();

    let spec =
        |adopt: bool| json!({"databaseName": name, "adopt": adopt, "deletionPolicy": "Delete"});
    assert_has(&bed.refused("app", spec(false), "NotOwned").await, "spec.adopt");
    let allowed =
        |namespace: &str| json!({"allowAdoption": [{"database": name, "namespace": namespace}]});
    bed.server("main", allowed("elsewhere")).await;
    assert_has(&bed.refused("app", spec(true), "NotOwned").await, "allowAdoption");
    bed.delete("app").await;
    assert!(bed.remote_writes().is_empty());
    assert_eq!(db.try_as(&legacy_login, &name, "SELECT n FROM t").await.unwrap(), "7");

    bed.server("main", allowed(bed.world.name())).await;
    bed.claim("app", spec(true)).await;
    if db.is_postgres() {
        let message = bed.world.until_reason(CLAIM, "app", "MissingPrivilege").await;
        let grant = format!("GRANT {legacy} TO {}", bed.admin.user);
        assert_has(&message, &grant);
        db.root(&grant).await;
    }
    let secret = bed.until_ready("app").await;
    assert_eq!(db.with(&secret, "ALTER TABLE t ADD m int; SELECT n FROM t").await, "7");
    if db.is_postgres() {
        db.with(&secret, "DROP FUNCTION s.f; DROP SCHEMA s").await;
        let owner = format!("SELECT datdba::regrole FROM pg_database WHERE datname = '{sibling}'");
        assert_eq!(db.root(&owner).await, legacy);
    }
    assert_has(&bed.refused("second", spec(true), "NotOwned").await, "belongs to another claim");
}

on_engines!(adopting_one_of_the_admins_databases_leaves_its_others_as_they_are: postgres);
async fn adopting_one_of_the_admins_databases_leaves_its_others_as_they_are(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, name, sibling) = (&bed.db, bed.named("old"), bed.named("sibling"));
    let create = format!(
        "CREATE DATABASE {name}; CREATE DATABASE {sibling}; REVOKE TEMPORARY ON DATABASE {sibling} FROM PUBLIC"
    );
    db.try_as(&bed.admin, "postgres", &create).await.unwrap();
    db.try_as(&bed.admin, &name, "CREATE TABLE t (id serial); CREATE EXTENSION citext")
        .await
        .unwrap();
    let rights = format!("SELECT datdba, datacl FROM pg_database WHERE datname = '{sibling}'");
    let before = db.root(&rights).await;

    bed.server(
        "main",
        json!({"allowAdoption": [{"database": name, "namespace": bed.world.name()}]}),
    )
    .await;
    let secret = bed
        .ready("app", json!({"databaseName": name, "adopt": true, "deletionPolicy": "Delete"}))
        .await;

    db.with(&secret, "ALTER TABLE t ADD name citext; INSERT INTO t DEFAULT VALUES").await;
    bed.delete("app").await;
    assert_eq!(db.root(&rights).await, before);
}

on_engines!(of_two_heirs_the_first_keeps_the_database: newest);
async fn of_two_heirs_the_first_keeps_the_database(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    let (world, name) = (&bed.world, bed.named("kept"));
    let allowed = json!([{"database": name, "namespace": world.name()}]);
    world.patch(SERVER, "main", json!({"spec": {"allowAdoption": allowed}})).await;
    bed.ready("app", json!({"databaseName": name})).await;
    bed.delete("app").await;
    let heir = json!({"databaseName": name, "adopt": true});

    let marking = proxy.hold_request(format!("{}/first", world.name()));
    bed.claim("first", heir.clone()).await;
    marking.reached().await;
    bed.claim("second", heir).await;
    let has_begun =
        |claim: &Value| claim["metadata"]["annotations"]["bowline.dev/remembered"].is_string();
    world.until_object(CLAIM, "second", has_begun).await;
    bed.bowline.until_polled(3).await;
    marking.release();

    assert!(bed.db.accepts(&bed.until_ready("first").await).await);
    assert_has(&world.until_reason(CLAIM, "second", "NotOwned").await, "belongs to another claim");
    assert!(world.get_secret("second-databaseclaim-state").await.is_none());
}

on_engines!(a_strangers_account_is_never_changed_or_dropped);
async fn a_strangers_account_is_never_changed_or_dropped(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let secret = bed.ready("app", json!({"deletionPolicy": "Delete"})).await;
    let user = db.user(&secret);
    bed.bowline.terminate().await;
    let replace = db.pick(
        format!(
            "DROP OWNED BY {user}; DROP ROLE {user}; CREATE ROLE {user} LOGIN PASSWORD 'theirs'"
        ),
        format!("DROP USER {user}; CREATE USER {user} IDENTIFIED BY 'theirs'"),
    );
    db.root(&replace).await;
    bed.bowline.restart();

    assert_has(&bed.world.until_reason(CLAIM, "app", "NotOwned").await, secret.text("username"));
    bed.delete("app").await;

    let theirs = Login::new(secret.text("username"), "theirs");
    db.try_as(&theirs, db.pick("postgres", ""), "SELECT 1").await.unwrap();
    assert!(!db.has_database(secret.text("database")).await);
}

on_engines!(a_forged_memory_gives_no_right_to_anothers_database: newest);
async fn a_forged_memory_gives_no_right_to_anothers_database(engine: Engine) {
    let bed = Bed::start(engine).await;
    let victim = bed.ready("victim", json!({})).await;
    let name = victim.text("database");
    let mark = json!({"bowline": {"claim": format!("{}/thief", bed.world.name())}});
    let remark = bed.db.pick(
        format!("COMMENT ON ROLE {} IS '{mark}'", victim.text("username").trim_end_matches("_a")),
        match bed.db.is_mariadb() {
            true => format!("UPDATE bowline_marks.marks SET mark = '{mark}'"),
            false => format!("ALTER USER {} ATTRIBUTE '{mark}'", bed.db.user(&victim)),
        },
    );
    assert_has(&bed.db.try_with(&victim, &remark).await.unwrap_err(), "denied");
    if bed.db.is_postgres() {
        // This comment is the tenant's to write, so it must count for nothing.
        bed.db.with(&victim, &format!("COMMENT ON DATABASE {name} IS '{mark}'")).await;
    }
    bed.refused("thief", json!({"databaseName": name, "deletionPolicy": "Delete"}), "NotOwned")
        .await;

    let forged = json!({"database": name, "created": true}).to_string();
    bed.world.annotate(CLAIM, "thief", "bowline.dev/remembered", &forged).await;
    bed.delete("thief").await;

    assert!(bed.db.accepts(&victim).await);
}

on_engines!(a_database_that_vanished_is_not_replaced_by_an_empty_one);
async fn a_database_that_vanished_is_not_replaced_by_an_empty_one(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    bed.claim("wiped", json!({})).await;
    let (app, wiped) = (bed.ready("app", json!({})).await, bed.until_ready("wiped").await);
    bed.bowline.terminate().await;
    for secret in [&app, &wiped] {
        let force = db.pick("WITH (FORCE)", "");
        db.root(&format!("DROP DATABASE {} {force}", db.quoted(secret.text("database")))).await;
    }
    // As on a server that was replaced, not even a mark is left of this one.
    let accounts: Vec<String> =
        bed.accounts_of("wiped").await.iter().map(|name| db.quoted(name)).collect();
    db.root(&format!("DROP USER {}", accounts.join(", "))).await;
    bed.bowline.restart();

    for (name, secret) in [("app", &app), ("wiped", &wiped)] {
        assert_has(&bed.world.until_reason(CLAIM, name, "DataLost").await, "delete this claim");
        assert!(!db.has_database(secret.text("database")).await);
        bed.delete(name).await;
        assert!(db.accepts(&bed.ready(name, json!({})).await).await);
    }
}

/// An object as a backup tool brings it back.
fn restored(object: &Value) -> Value {
    let (mut object, meta) = (object.clone(), &object["metadata"]);
    object["metadata"] = json!({"name": meta["name"], "annotations": meta["annotations"]});
    object.as_object_mut().unwrap().remove("status");
    object
}

on_engines!(a_restore_finds_the_same_database_and_keeps_the_passwords: newest);
async fn a_restore_finds_the_same_database_and_keeps_the_passwords(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (world, state) = (&bed.world, "app-databaseclaim-state");
    let secret = bed.ready("app", json!({})).await;
    bed.db.with(&secret, "CREATE TABLE t (n int)").await;
    let identity = bed.secret("bowline-identity").await;
    bed.bowline.terminate().await;
    let backup =
        [world.get(CLAIM, "app").await.unwrap(), world.get("Secret", state).await.unwrap()];
    world.patch(CLAIM, "app", json!({"metadata": {"finalizers": null}})).await;
    for (kind, name) in
        [("Secret", "app"), (CLAIM, "app"), ("Secret", state), ("Secret", "bowline-identity")]
    {
        world.delete(kind, name).await;
        world.until_gone(kind, name).await;
    }
    for object in &backup {
        world.apply(restored(object)).await;
    }

    let writes = bed.remote_writes();
    bed.bowline.restart();
    let flag = format!("--cluster-id={}", identity.text("cluster-id"));
    assert_has(&world.until_reason(CLAIM, "app", "NotOwned").await, &flag);
    bed.bowline.terminate().await;
    assert_eq!(bed.remote_writes(), writes);

    let recovered = Bowline::launch(world, "sql").args([flag.as_str()]).start().await;
    assert_eq!(bed.until_ready("app").await.data(), secret.data());
    bed.db.with(&secret, "SELECT * FROM t").await;
    assert!(!recovered.log().contains("SQL at localhost"), "{}", recovered.log());
}
