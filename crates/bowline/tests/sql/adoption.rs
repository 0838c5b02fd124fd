//! Adopting a database takes nothing from anybody, until a named login is retired.

use bowline_testkit::Login;
use serde_json::{Value, json};

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has, manifest},
    db::Engine,
    legacy::Legacy,
    support::{self, Bowline},
};

async fn until_rotation(bed: &Bed, field: &str, part: &str) {
    bed.world
        .until_object(CLAIM, "old", |it| it["status"]["rotation"][field].to_string().contains(part))
        .await;
}

on_engines!(a_hand_made_secret_is_taken_only_when_asked_and_loses_no_key: newest);
async fn a_hand_made_secret_is_taken_only_when_asked_and_loses_no_key(engine: Engine) {
    let bed = Bed::start(engine).await;
    let legacy = Legacy::create(&bed).await;
    let Login { user, password } = &legacy.login;
    bed.world
        .secret("old")
        .key("DB_USER", user)
        .key("DB_PASSWORD", password)
        .key("API_KEY", "kept")
        .create()
        .await;
    legacy.grant_to_admin().await;
    legacy.allow(true).await;

    assert_has(
        &bed.refused("old", legacy.spec(json!({})), "TargetNotOwned").await,
        "spec.adoptSecrets",
    );
    let broken =
        json!({"adoptSecrets": true, "target": {"template": {"DB_USER": "{{ .nobody }}"}}});
    bed.claim("old", legacy.spec(broken)).await;
    bed.world
        .until_object(CLAIM, "old", |it| it["status"]["conditions"].to_string().contains("nobody"))
        .await;
    assert_eq!(bed.remote_writes(), [""; 0]);

    bed.claim("old", legacy.spec(json!({"adoptSecrets": true}))).await;
    until_rotation(&bed, "blockedBy", "key DB_USER of Secret old").await;
    support::capture(&bed.world, "adoption").await;
    legacy.run("SELECT n FROM t").await.unwrap();

    let template = json!({"DB_USER": "{{ .username }}", "DB_PASSWORD": "{{ .password }}"});
    let secret = legacy.adopt(json!({"target": {"template": template}})).await;
    assert_eq!((secret.text("API_KEY"), secret.text("DB_USER")), ("kept", secret.text("username")));
    assert!(legacy.run("SELECT 1").await.is_err());
    bed.delete("old").await;
    let left = bed.secret("old").await;
    assert_eq!(
        (left.text("API_KEY"), &left.object()["metadata"]["ownerReferences"]),
        ("kept", &Value::Null)
    );
}

on_engines!(old_and_new_share_their_tables_and_only_a_named_login_is_retired);
async fn old_and_new_share_their_tables_and_only_a_named_login_is_retired(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, legacy) = (&bed.db, Legacy::create(&bed).await);
    legacy.grant_to_admin().await;
    legacy.allow(false).await;
    let mut open = db.log_in(&legacy.login, &legacy.database).await.unwrap();

    let secret = legacy.adopt(json!({})).await;

    db.with(&secret, "CREATE TABLE by_new (n int)").await;
    open.run("INSERT INTO by_new VALUES (1); ALTER TABLE t ADD m int; CREATE TABLE by_old (n int)")
        .await
        .unwrap();
    db.with(&secret, "INSERT INTO by_old VALUES (1)").await;
    bed.until_works(&secret, "ALTER TABLE by_old ADD m int").await;
    let said =
        support::cli(&bed.world, &["rotate", "old", "--revoke"]).await.into_result().unwrap();
    assert_has(&said, &format!("still do: {}", legacy.login.user));
    assert_has(&bed.world.until_event(CLAIM, "old", "Rotated").await, &legacy.login.user);
    until_rotation(&bed, "stillWorking", &legacy.login.user).await;

    legacy.allow(true).await;
    bed.bowline.until_polled(4).await;
    assert!(open.is_open().await && legacy.run("SELECT 1").await.is_ok());
    bed.renew("old", "revoke", "again").await;
    assert!(!open.is_open().await && legacy.run("SELECT 1").await.is_err());
    until_rotation(&bed, "stillWorking", "null").await;
}

on_engines!(others_keep_their_rights_and_the_app_its_settings_as_the_plan_says: postgres);
async fn others_keep_their_rights_and_the_app_its_settings_as_the_plan_says(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, legacy) = (&bed.db, Legacy::create(&bed).await);
    let (app, name, reports, team) =
        (&legacy.login.user, &legacy.database, bed.named("reports"), bed.named("team"));
    db.root_in(
        name,
        &format!(
            "CREATE ROLE {reports} LOGIN PASSWORD 'r'; CREATE ROLE {team}; GRANT {team} TO {app};
         CREATE TABLE rates (n int); GRANT SELECT ON rates TO {team};
         CREATE TABLE codes (n int); GRANT SELECT ON codes TO {app};
         ALTER ROLE {app} SET timezone = 'Asia/Tokyo'; ALTER ROLE {app} CONNECTION LIMIT 33;
         ALTER ROLE {app} IN DATABASE {name} SET statement_timeout = '17s'"
        ),
    )
    .await;
    let own = format!(
        "GRANT SELECT ON t TO {reports}; ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO {reports};
         CREATE SCHEMA {app}; CREATE TABLE private (n int); INSERT INTO private VALUES (3);
         ALTER TABLE private ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY; CREATE POLICY mine ON private TO {app} USING (true)"
    );
    legacy.run(&own).await.unwrap();
    let neighbour = bed.ready("neighbour", json!({})).await;
    legacy.allow(true).await;
    assert!(bed.bowline.terminate().await.success());
    bed.claim("old", legacy.spec(json!({}))).await;

    let admin = &bed.admin.user;
    let lacks = bed.launch.plan().await.stdout;
    assert_has(&lacks, &format!("GRANT {app} TO {admin} WITH ADMIN OPTION"));
    assert_has(&lacks, &format!("GRANT SELECT ON TABLE public.codes TO {admin} WITH GRANT OPTION"));
    db.root_in(name, &format!("GRANT {app}, {team} TO {admin} WITH ADMIN OPTION; GRANT SELECT ON codes TO {admin} WITH GRANT OPTION")).await;
    let plan = bed.launch.plan().await.stdout;
    for part in [
        "keep their access",
        "TimeZone",
        &team,
        &format!("go on for {reports}"),
        &format!("nothing holds them: {app}"),
    ] {
        assert_has(&plan, part);
    }

    bed.bowline.restart();
    legacy.until_adopted().await;
    let secret = bed.renew("old", "rotate", "1").await;

    let uses = "SELECT n, current_setting('timezone'), current_setting('statement_timeout'), rolconnlimit
        FROM private, pg_roles WHERE rolname = session_user; TABLE rates; TABLE codes; CREATE TABLE public.later (n int)";
    assert_eq!(db.with(&secret, uses).await, "3\tAsia/Tokyo\t17s\t33");
    assert_eq!(
        db.try_as(&Login::new(&reports, "r"), name, "TABLE t; TABLE later").await.unwrap(),
        "7"
    );
    assert!(db.try_as(&crate::db::login(&neighbour), name, "SELECT 1").await.is_err());
}

#[tokio::test]
async fn tables_are_found_whoever_owns_the_database() {
    let bed = Bed::start(Engine::Postgres18).await;
    let (db, legacy) = (&bed.db, Legacy::create(&bed).await);
    let (name, root) = (&legacy.database, db.superuser());
    db.root_in(name, &format!(
        "ALTER DATABASE {name} OWNER TO {}; CREATE EXTENSION citext; CREATE TYPE mood AS ENUM ('fine'); CREATE TYPE pair AS (a int);
         CREATE TABLE u (id serial, n int GENERATED ALWAYS AS IDENTITY) PARTITION BY LIST (id);
         CREATE TABLE u1 PARTITION OF u DEFAULT; CREATE VIEW v AS TABLE u; CREATE FUNCTION f() RETURNS int RETURN 1",
        root.user
    )).await;
    bed.world
        .secret("admin")
        .key("username", &root.user)
        .key("password", &root.password)
        .update()
        .await;
    legacy.allow(true).await;

    let secret = legacy.adopt(json!({})).await;

    db.with(&secret, "ALTER TABLE t ADD m int; INSERT INTO u DEFAULT VALUES; DROP VIEW v; DROP TABLE u; DROP TYPE mood, pair; DROP FUNCTION f").await;
    assert!(db.try_with(&secret, "DROP EXTENSION citext").await.is_err());
}

on_engines!(a_retired_logins_rights_elsewhere_and_its_cap_go_on: mysql MySql, mariadb MariaDb);
async fn a_retired_logins_rights_elsewhere_and_its_cap_go_on(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, legacy, other) = (&bed.db, Legacy::create(&bed).await, bed.named("rates"));
    let app = &legacy.login.user;
    db.root(&format!("CREATE DATABASE {other}; CREATE TABLE {other}.r (n int); GRANT SELECT ON {other}.r TO {app}; ALTER USER {app} WITH MAX_USER_CONNECTIONS 33")).await;
    legacy.run("CREATE VIEW v AS SELECT n FROM t").await.unwrap();
    legacy.allow(true).await;

    let secret = legacy.adopt(json!({})).await;

    assert_eq!(
        db.with(
            &secret,
            &format!("SELECT n, @@max_user_connections FROM v; SELECT n FROM {other}.r")
        )
        .await,
        "7\t33"
    );
    assert!(legacy.run("SELECT 1").await.is_err());
}

on_engines!(a_lost_clusters_database_is_taken_only_by_its_id: newest);
async fn a_lost_clusters_database_is_taken_only_by_its_id(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, name) = (&bed.db, bed.named("far"));
    let far = support::world("sql").await;
    let launch = Bowline::launch(&far, "sql").args(["--cluster-id", "lost"]);
    let lost = Bed::launched(far, db.clone(), launch).await;
    lost.world
        .secret("admin")
        .key("username", &bed.admin.user)
        .key("password", &bed.admin.password)
        .update()
        .await;
    lost.world.apply(manifest(SERVER, "main", lost.server_spec(json!({})))).await;
    let theirs = lost.ready("app", json!({"databaseName": name})).await;
    db.with(&theirs, "CREATE TABLE t (n int); INSERT INTO t VALUES (7)").await;
    lost.bowline.kill();

    let allow = async |id| {
        let entry = json!({"database": name, "namespace": bed.world.name(), "fromCluster": id});
        bed.server("main", json!({"allowAdoption": [entry]})).await;
    };
    allow("another").await;
    let spec = json!({"databaseName": name, "adopt": true, "rotation": {"minOverlap": "0s"}});
    assert_has(&bed.refused("heir", spec, "NotOwned").await, "fromCluster lost");
    allow("lost").await;

    assert_eq!(db.with(&bed.secret("heir").await, "SELECT n FROM t").await, "7");
    bed.until_fails(&theirs, "SELECT 1").await;
}

on_engines!(a_shared_old_login_opens_no_claim_to_another_and_outlasts_both_adoptions: postgres);
async fn a_shared_old_login_opens_no_claim_to_another_and_outlasts_both_adoptions(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, legacy, second) = (&bed.db, Legacy::create(&bed).await, bed.named("second"));
    let (app, namespace) = (&legacy.login.user, bed.world.name());
    db.root(&format!("CREATE DATABASE {second} OWNER {app}")).await;
    legacy.grant_to_admin().await;
    let entries = json!([
        {"database": legacy.database, "namespace": namespace, "retireLogins": [app]},
        {"database": second, "namespace": namespace},
    ]);
    bed.server("main", json!({"allowAdoption": entries})).await;
    let first = legacy.adopt(json!({})).await;

    let slow = json!({"databaseName": second, "adopt": true, "rotation": {"minOverlap": "1h"}});
    let secret = bed.ready("second", slow).await;
    bed.bowline.until_polled(4).await;

    let is_member = format!("SELECT pg_has_role('{}', 'MEMBER')", first.text("role"));
    let old_works = db.try_as(&legacy.login, &second, "SELECT 1").await.is_ok();
    assert_eq!((db.with(&secret, &is_member).await.as_str(), old_works), ("f", true));

    bed.world.patch(CLAIM, "second", json!({"spec": {"rotation": {"minOverlap": "0s"}}})).await;
    bed.world.until("it is retired", async || legacy.run("SELECT 1").await.err()).await;
}

on_engines!(a_login_that_enters_the_owning_group_passes_on_its_settings: postgres);
async fn a_login_that_enters_the_owning_group_passes_on_its_settings(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, legacy, group) = (&bed.db, Legacy::create(&bed).await, bed.named("group"));
    let (app, admin) = (&legacy.login.user, &bed.admin.user);
    legacy.run("CREATE SCHEMA shop; ALTER TABLE t SET SCHEMA shop").await.unwrap();
    db.root_in(&legacy.database, &format!(
        "CREATE ROLE {group}; REASSIGN OWNED BY {app} TO {group}; ALTER ROLE {app} NOINHERIT; GRANT {group} TO {app}, {admin};
         ALTER ROLE {app} SET role = {group}; ALTER ROLE {app} SET search_path = shop"
    )).await;
    legacy.grant_to_admin().await;
    legacy.allow(true).await;
    let mut open = db.log_in(&legacy.login, &legacy.database).await.unwrap();

    let secret = bed.ready("old", legacy.spec(json!({}))).await;

    open.run("INSERT INTO t VALUES (8)").await.unwrap();
    assert_eq!(db.with(&secret, "SELECT min(n) FROM t").await, "7");
}

#[tokio::test]
async fn a_misspelt_name_does_not_point_an_application_at_an_empty_database() {
    let bed = Bed::start(Engine::Postgres18).await;
    let (legacy, typo) = (Legacy::create(&bed).await, bed.named("odl"));
    bed.world.secret("old").key("username", &legacy.login.user).create().await;
    legacy.grant_to_admin().await;
    legacy.allow(true).await;

    let spec = legacy.spec(json!({"databaseName": typo, "adoptSecrets": true}));
    assert_has(&bed.refused("old", spec, "InvalidSpec").await, "no database");

    assert_eq!(bed.secret("old").await.text("username"), legacy.login.user);
    assert!(!bed.db.has_database(&typo).await);
}

#[tokio::test]
async fn an_admins_secret_is_never_adopted() {
    let bed = Bed::start(Engine::Postgres18).await;
    let Login { user, password } = &bed.db.create_admin().await;
    bed.world.secret("other").key("username", user).key("password", password).create().await;
    bed.server("other", json!({"credentialsSecretRef": {"name": "other"}})).await;
    bed.world.until_ready(SERVER, "other").await;

    for (name, user) in [("admin", &bed.admin.user), ("other", user)] {
        let said = bed.refused(name, json!({"adoptSecrets": true}), "TargetNotOwned").await;
        assert_has(&said, "DatabaseServer's admin");
        assert_eq!(bed.secret(name).await.text("username"), user);
    }
}

on_engines!(a_claim_made_again_during_its_adoption_still_gives_the_old_login_its_overlap: postgres_18 Postgres18, mysql MySql);
async fn a_claim_made_again_during_its_adoption_still_gives_the_old_login_its_overlap(
    engine: Engine,
) {
    let bed = Bed::start(engine).await;
    let legacy = Legacy::create(&bed).await;
    legacy.grant_to_admin().await;
    legacy.allow(true).await;
    let spec = legacy.spec(json!({"rotation": {"minOverlap": "1h"}}));
    bed.ready("old", spec.clone()).await;

    bed.delete("old").await;
    legacy.run("SELECT n FROM t").await.expect("after the deletion");
    let secret = bed.ready("old", spec).await;
    bed.bowline.until_polled(4).await;

    assert_eq!(bed.db.with(&secret, "SELECT n FROM t").await, "7");
    legacy.run("SELECT n FROM t").await.expect("during the overlap");
    bed.renew("old", "rotate", "1").await;
    bed.world.until("it is retired", async || legacy.run("SELECT 1").await.err()).await;
}

on_engines!(an_admin_that_owned_the_database_keeps_its_login_and_its_others: postgres);
async fn an_admin_that_owned_the_database_keeps_its_login_and_its_others(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, admin, name, other) = (&bed.db, &bed.admin, bed.named("old"), bed.named("other"));
    let user = &admin.user;
    db.root(&format!("CREATE DATABASE {name} OWNER {user}; CREATE DATABASE {other} OWNER {user}"))
        .await;
    db.try_as(admin, &name, "CREATE TABLE t (n int)").await.unwrap();
    let entry = json!({"database": name, "namespace": bed.world.name(), "retireLogins": [user]});
    bed.server("main", json!({"allowAdoption": [entry]})).await;

    bed.ready("old", json!({"databaseName": name, "adopt": true, "deletionPolicy": "Delete"}))
        .await;
    let secret = bed.renew("old", "revoke", "1").await;

    db.with(&secret, "ALTER TABLE t ADD m int").await;
    bed.delete("old").await;
    let owner = "SELECT datdba::regrole FROM pg_database WHERE datname = current_database()";
    assert_eq!(&db.try_as(admin, &other, owner).await.unwrap(), user);
}
