//! What a claim gets.

use bowline_testkit::scratch_dir;
use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has},
    db::{Db, Engine, login},
    support,
};

on_engines!(a_claim_gets_a_secret_that_works_and_is_told_to_nobody);
async fn a_claim_gets_a_secret_that_works_and_is_told_to_nobody(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (world, db) = (&bed.world, &bed.db);
    let spec = json!({"users": [{"name": "reports", "access": "ReadOnly"}], "rotation": {"interval": "720h"}});
    let secret = bed.ready("orders", spec).await;
    let keys = "certificates database host jdbc-url password port provider role type uri username";
    assert_eq!(secret.keys().join(" "), keys);
    assert_eq!(secret.text("type"), db.pick("postgresql", "mysql"));
    assert_eq!(
        db.with(&secret, "CREATE TABLE t (n int); INSERT INTO t VALUES (7); SELECT n FROM t").await,
        "7"
    );
    let version = &world.until_ready(SERVER, "main").await["status"]["version"];
    assert!(
        ["15.", "18.", "8.4.", "10."]
            .iter()
            .any(|major| version.as_str().unwrap().starts_with(major))
    );
    if let Db::Postgres(postgres) = db {
        let folder = scratch_dir();
        let ca = folder.path().join("ca.crt");
        std::fs::write(&ca, secret.bytes("certificates")).unwrap();
        let psql =
            postgres.psql().env("PGSSLROOTCERT", &ca).arg(secret.text("uri")).stdin("TABLE t");
        assert_eq!(psql.output().await.into_result().unwrap(), "7\n");
    }

    let writes = bed.remote_writes();
    bed.bowline.assert_restart_writes_nothing().await;
    assert_eq!(bed.remote_writes(), writes);
    let plan = bed.launch.plan().await;
    assert_eq!(plan.status.code(), Some(0), "{}", plan.stdout);

    let wrong = "marked-wrong-password";
    world.secret("admin").key("password", wrong).update().await;
    assert_has(&world.until_reason(CLAIM, "orders", "AuthFailed").await, "DatabaseServer");
    let reports = bed.secret("orders-reports").await;
    let passwords = [secret.text("password"), reports.text("password"), &bed.admin.password, wrong];
    bed.bowline
        .assert_no_leak(&[&passwords[..], &[&bed.admin.user]].concat(), &[&plan.stdout])
        .await;
    let log = db.log();
    assert_has(&log, secret.text("username"));
    assert!(passwords.iter().all(|password| !log.contains(password)));
}

on_engines!(a_tenant_cannot_enter_anothers_database_or_take_its_name);
async fn a_tenant_cannot_enter_anothers_database_or_take_its_name(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, name) = (&bed.db, bed.named("myxapp"));
    // In a MySQL grant, this name would match the other.
    bed.claim("wild", json!({"databaseName": bed.named("my_app")})).await;
    for rival in ["a", "b", "c"] {
        bed.claim(rival, json!({"databaseName": name, "deletionPolicy": "Delete"})).await;
    }
    let mut winners = Vec::new();
    for rival in ["a", "b", "c"] {
        let is_decided = |claim: &serde_json::Value| {
            let reason = claim["status"]["conditions"][0]["reason"].as_str();
            matches!(reason, Some("Reconciled" | "NotOwned"))
        };
        let claim = bed.world.until_object(CLAIM, rival, is_decided).await;
        match claim["status"]["binding"].is_object() {
            true => winners.push(bed.secret(rival).await),
            false => bed.delete(rival).await,
        }
    }
    let [winner] = &winners[..] else { panic!("{winners:?} have the database") };
    db.with(winner, "CREATE TABLE t (n int)").await;

    let wild = bed.until_ready("wild").await;
    let denied = db.try_as(&login(&wild), &name, "SELECT 1").await.unwrap_err();
    assert_has(&denied, db.pick("permission denied for database", "1044"));
    assert!(db.try_with(&wild, &format!("CREATE DATABASE {}", bed.named("my1app"))).await.is_err());
}

on_engines!(a_target_can_be_templated_renamed_and_deleted_and_the_state_lost: newest);
async fn a_target_can_be_templated_renamed_and_deleted_and_the_state_lost(engine: Engine) {
    let bed = Bed::start(engine).await;
    let first = bed.ready("app", json!({})).await;
    let target =
        json!({"name": "env", "template": {"PASS": "{{ .password }}"}, "templateOnly": true});
    assert_eq!(
        bed.ready("app", json!({"target": target})).await.text("PASS"),
        first.text("password")
    );
    bed.world.until_gone("Secret", "app").await;

    bed.ready("app", json!({})).await;
    for lost in ["app", "app-databaseclaim-state"] {
        bed.world.delete("Secret", lost).await;
        bed.secret(lost).await;
        bed.bowline.settled().await;
        assert_eq!(bed.secret("app").await.data(), first.data());
    }
    assert!(bed.db.accepts(&first).await);
}

on_engines!(a_login_at_its_connection_limit_stays_ready: newest);
async fn a_login_at_its_connection_limit_stays_ready(engine: Engine) {
    let bed = Bed::start(engine).await;
    let secret = bed.ready("app", json!({"connectionLimit": 1})).await;
    let connect = async || bed.db.try_connect(&secret).await;
    let mut only = bed.world.until("the one place is taken", connect).await;

    // A start tries every password again.
    bed.bowline.assert_restart_writes_nothing().await;

    assert_has(
        &bed.until_fails(&secret, "SELECT 1").await,
        bed.db.pick("too many connections", "1226"),
    );
    assert!(only.is_open().await);
    bed.ready("app", json!({})).await;
    assert!(bed.db.accepts(&secret).await);
}

on_engines!(a_database_gets_its_encoding_or_the_claim_says_why_not);
async fn a_database_gets_its_encoding_or_the_claim_says_why_not(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let (encoding, locale) = db.pick(("LATIN1", "C"), ("latin1", "latin1_bin"));
    bed.claim("bad", json!({"encoding": "klingon"})).await;
    let secret = bed.ready("app", json!({"encoding": encoding, "locale": locale})).await;
    let query = db.pick(
        "SELECT pg_encoding_to_char(encoding), datcollate FROM pg_database WHERE datname = current_database()",
        "SELECT @@character_set_database, @@collation_database",
    );
    assert_eq!(db.with(&secret, query).await, format!("{encoding}\t{locale}"));

    assert_has(&bed.world.until_reason(CLAIM, "bad", "InvalidSpec").await, "spec.encoding");
    bed.delete("bad").await;
    assert!(bed.accounts_of("bad").await.is_empty());

    if engine == Engine::Postgres18 {
        let german = bed.ready("german", json!({"icuLocale": "de-DE"})).await;
        assert_eq!(db.with(&german, "SELECT 'ä' < 'b'").await, "t");
    }
}

on_engines!(schemas_and_extensions_belong_to_the_tenant: postgres);
async fn schemas_and_extensions_belong_to_the_tenant(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let spec = json!({"extensions": ["pgcrypto", "uuid-ossp"], "schemas": ["audit", "we\"ird; é"]});
    bed.claim("app", spec).await;
    let secret = bed.secret("app").await;
    db.with(&secret, "SELECT digest('a', 'sha1'); COMMENT ON EXTENSION pgcrypto IS 'mine'").await;
    db.with(&secret, r#"CREATE TABLE audit.t (); CREATE TABLE "we""ird; é".t ()"#).await;

    // These would reach the admin's session too, if it did not set its own.
    let alter = format!("ALTER DATABASE {} SET", secret.text("database"));
    let hostile = format!(
        "{alter} search_path = audit; {alter} default_transaction_read_only = on; \
         {alter} statement_timeout = 1; DROP EXTENSION pgcrypto"
    );
    db.with(&secret, &hostile).await;
    let restored = "SET statement_timeout = 0; SELECT public.digest('a', 'sha1')";
    bed.until_works(&secret, restored).await;

    for (name, extension) in [("untrusted", "pg_stat_statements"), ("absent", "no_such_thing")] {
        let message = bed.refused(name, json!({"extensions": [extension]}), "InvalidSpec").await;
        assert_has(&message, extension);
        assert!(bed.world.get_secret(name).await.is_none());
    }
    bed.server("main", json!({"allowedExtensions": ["citext"]})).await;
    assert_has(
        &bed.world.until_reason(CLAIM, "app", "InvalidSpec").await,
        "allowedExtensions (citext)",
    );
}

on_engines!(a_plan_writes_nothing_and_says_what_a_run_then_does: newest);
async fn a_plan_writes_nothing_and_says_what_a_run_then_does(engine: Engine) {
    let bed = Bed::start(engine).await;
    let old = bed.ready("old", json!({})).await;
    bed.bowline.terminate().await;
    let name = bed.named("new");
    bed.claim("new", json!({"databaseName": name})).await;
    let user = bed.db.user(&old);
    bed.db
        .root(
            &bed.db.pick(
                format!("ALTER ROLE {user} NOLOGIN"),
                format!("ALTER USER {user} ACCOUNT LOCK"),
            ),
        )
        .await;

    let plan = bed.launch.plan().await;

    assert_eq!(plan.status.code(), Some(2), "{}{}", plan.stdout, plan.stderr);
    let repair = format!("{} {}", bed.db.pick("enable", "unlock"), old.text("username"));
    let secret = format!("create Secret {}/new with keys", bed.world.name());
    assert!(!bed.db.has_database(&name).await && !bed.db.accepts(&old).await);
    bed.bowline.restart();
    bed.until_ready("new").await;
    bed.until_works(&old, "SELECT 1").await;
    bed.bowline.settled().await;
    for change in [format!("create database {name}"), secret, repair] {
        assert_has(&plan.stdout, &change);
        assert_has(&bed.bowline.log(), &change);
    }
}

#[tokio::test]
async fn the_examples_work() {
    let bed =
        Bed::unregistered(support::world("sql").await, Db::shared(Engine::Postgres18).await).await;
    bed.world.secret("database-ca").key("ca.crt", bed.db.ca_pem()).create().await;
    let example = support::example("database.yaml").replace("pg.example.com", "localhost");
    bed.world.apply(example.replace("5432", &bed.db.port().to_string())).await;
    bed.world.apply(support::example("database-rotation.yaml")).await;

    assert!(bed.db.accepts(&bed.until_ready("orders").await).await);
    let billing = bed.until_ready("billing").await;
    assert_eq!(billing.text("DATABASE_URL"), billing.text("uri"));
    assert!(bed.db.accepts(&bed.secret("billing-reports").await).await);
}
