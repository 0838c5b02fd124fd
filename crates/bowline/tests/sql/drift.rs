//! Changes by hand, and their repair.

use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, assert_has},
    db::{Db, Engine, login},
};

on_engines!(a_broken_login_is_repaired_with_the_same_secret);
async fn a_broken_login_is_repaired_with_the_same_secret(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let secret = bed.ready("app", json!({})).await;
    let (user, database) = (db.user(&secret), db.quoted(secret.text("database")));
    let group = secret.text("username").trim_end_matches("_a");
    db.with(&secret, "CREATE TABLE t (n int)").await;
    let tamperings = db.pick(
        vec![
            format!("ALTER ROLE {user} NOLOGIN"),
            format!("ALTER ROLE {user} VALID UNTIL '2001-01-01'"),
            format!("ALTER ROLE {user} RESET role; REVOKE {group} FROM {user}"),
            format!("ALTER ROLE {user} IN DATABASE {database} SET role = 'none'"),
            format!("REVOKE ALL ON DATABASE {database} FROM {user}, {group}"),
            format!("ALTER DATABASE {database} ALLOW_CONNECTIONS false"),
            format!("DROP OWNED BY {user}; DROP ROLE {user}"),
            format!("ALTER ROLE {user} PASSWORD 'changed'"),
        ],
        vec![
            format!("ALTER USER {user} ACCOUNT LOCK"),
            format!("ALTER USER {user} PASSWORD EXPIRE"),
            format!("ALTER USER {user} REQUIRE X509"),
            format!("REVOKE INSERT ON {database}.* FROM {user}"),
            format!("DROP USER {user}"),
            format!("ALTER USER {user} IDENTIFIED BY 'changed'"),
        ],
    );
    for tampering in tamperings {
        bed.bowline.settled().await;
        bed.bowline.freeze();
        db.root(&tampering).await;
        assert!(db.try_with(&secret, "INSERT INTO t VALUES (1)").await.is_err(), "{tampering}");
        bed.bowline.thaw();
        bed.until_works(&secret, "INSERT INTO t VALUES (1)").await;
    }
    assert_eq!(bed.until_ready("app").await.data(), secret.data());
}

on_engines!(surplus_rights_are_taken_away_and_nothing_else_is_sent);
async fn surplus_rights_are_taken_away_and_nothing_else_is_sent(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    bed.claim("other", json!({})).await;
    let owner =
        bed.ready("app", json!({"users": [{"name": "reader", "access": "ReadOnly"}]})).await;
    let (reader, other) = (bed.secret("app-reader").await, bed.until_ready("other").await);
    let (name, user, stranger) = (owner.text("database"), db.user(&reader), db.user(&other));
    let (database, group) = (db.quoted(name), reader.text("username").trim_end_matches("_a"));
    db.with(&owner, "CREATE TABLE t (n int); CREATE TABLE u (n int)").await;
    let mut open = db.connect(&reader).await;
    let earlier = bed.remote_writes().len();

    bed.bowline.freeze();
    if db.is_postgres() {
        let grants = format!(
            "GRANT DELETE, UPDATE (n) ON t TO {group}; REVOKE SELECT ON u FROM {group};
             GRANT CONNECT ON DATABASE {database} TO PUBLIC, {stranger}"
        );
        db.with(&owner, &grants).await;
        let owners = owner.text("username").trim_end_matches("_a");
        let grants = format!("ALTER ROLE {group} CREATEDB; GRANT {owners} TO {user}");
        db.try_as(&bed.admin, "postgres", &grants).await.unwrap();
    } else {
        let way = |password| format!("mysql_native_password USING PASSWORD('{password}')");
        let back_door = match db.is_mariadb() {
            true => {
                format!("IDENTIFIED VIA {} OR {}", way("back-door"), way(reader.text("password")))
            }
            false => "IDENTIFIED BY 'back-door' RETAIN CURRENT PASSWORD".to_owned(),
        };
        let grants = format!(
            "GRANT DELETE ON {database}.* TO {user}; GRANT UPDATE (n) ON {database}.t TO {user};
             GRANT PROCESS ON *.* TO {user} WITH GRANT OPTION; GRANT SELECT ON {database}.* TO {stranger};
             ALTER USER {user} {back_door}"
        );
        db.root(&grants).await;
    }
    db.with(&reader, "DELETE FROM t; UPDATE t SET n = 1").await;
    db.try_as(&login(&other), name, "SELECT 1").await.unwrap();
    bed.bowline.thaw();

    bed.until_fails(&reader, "DELETE FROM t").await;
    bed.until_fails(&reader, "UPDATE t SET n = 1").await;
    bed.until_works(&reader, "SELECT * FROM u").await;
    let is_shut_out = async || db.try_as(&login(&other), name, "SELECT 1").await.is_err();
    bed.world.until("the other tenant is shut out", is_shut_out).await;
    let second_password = match db.is_mariadb() {
        true => {
            "user IN (SELECT user FROM mysql.global_priv WHERE JSON_LENGTH(priv, '$.auth_or') > 1)"
        }
        false => "user_attributes LIKE '%additional%'",
    };
    let rest = db.pick(
        format!("SELECT rolcreatedb::int + (SELECT count(*) - 1 FROM pg_auth_members WHERE member = '{user}'::regrole) FROM pg_roles WHERE rolname = '{group}'"),
        format!("SELECT COUNT(*) FROM mysql.user WHERE user = '{group}' AND (process_priv = 'Y' OR grant_priv = 'Y' OR {second_password})"),
    );
    bed.world.until("the other rights are gone", async || db.root(&rest).await == "0").await;
    bed.until_ready("app").await;
    assert!(open.is_open().await);
    let repairs = bed.remote_writes().split_off(earlier).join("\n");
    assert!(!repairs.contains(owner.text("username")), "{repairs}");
}

#[tokio::test]
async fn a_grant_that_the_admin_cannot_take_back_is_reported_and_stops_no_rotation() {
    let bed = Bed::start(Engine::Postgres18).await;
    let secret = bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    let group = secret.text("username").trim_end_matches("_a");

    bed.db.root(&format!("ALTER ROLE {group} BYPASSRLS")).await;

    assert_has(&bed.world.until_reason(CLAIM, "app", "MissingPrivilege").await, "take BYPASSRLS");
    bed.world.annotate(CLAIM, "app", "bowline.dev/rotate", "1").await;
    bed.world
        .until_object(CLAIM, "app", |claim| claim["status"]["rotation"]["request"] == "1")
        .await;
    bed.db.root(&format!("ALTER ROLE {group} NOBYPASSRLS")).await;
    assert!(bed.db.accepts(&bed.until_ready("app").await).await);
}

#[tokio::test]
async fn a_revoke_that_succeeds_and_does_nothing_is_reported() {
    let bed = Bed::start(Engine::Postgres18).await;
    let secret = bed.ready("app", json!({})).await;
    let (connect, backup) =
        (format!("CONNECT ON DATABASE {}", secret.text("database")), bed.named("backup"));

    // Only the role that made a grant can take it back.
    let grants = format!(
        "CREATE ROLE {backup}; GRANT {connect} TO {backup} WITH GRANT OPTION;
         SET ROLE {backup}; GRANT {connect} TO PUBLIC"
    );
    bed.db.root(&grants).await;

    assert_has(
        &bed.world.until_reason(CLAIM, "app", "NoEffect").await,
        "revoke CONNECT from PUBLIC",
    );
    bed.db.root(&format!("REVOKE {connect} FROM {backup} CASCADE")).await;
    bed.until_ready("app").await;
}

on_engines!(a_tenants_open_transaction_delays_only_its_own_repair: postgres);
async fn a_tenants_open_transaction_delays_only_its_own_repair(engine: Engine) {
    let bed = Bed::start(engine).await;
    let secret = bed.ready("app", json!({})).await;
    let mut tenant = bed.db.connect(&secret).await;
    let grant =
        |privilege| format!("GRANT {privilege} ON DATABASE {} TO PUBLIC", secret.text("database"));
    bed.bowline.freeze();
    tenant.run(&grant("CONNECT")).await.unwrap();
    tenant.run(&format!("BEGIN; {}", grant("TEMPORARY"))).await.unwrap();
    bed.bowline.thaw();

    bed.world.until_reason(CLAIM, "app", "Locked").await;
    bed.ready("other", json!({})).await;

    tenant.run("ROLLBACK").await.unwrap();
    bed.until_ready("app").await;
}

#[tokio::test]
async fn mysql_grants_follow_the_servers_settings() {
    let settings = [("sql-mode", "ANSI"), ("password-history", "3")];
    let bed = Bed::on(Db::dedicated(Engine::MySql, &settings).await).await;
    let db = &bed.db;
    // The admin has the documented privileges and no others, and has them through a role.
    let docs =
        std::fs::read_to_string(crate::support::repository().join("docs/databases.md")).unwrap();
    let grant = &docs[docs.find("GRANT SELECT").unwrap()..docs.find("WITH GRANT OPTION").unwrap()];
    let admin = &bed.admin.user;
    let setup = format!(
        "CREATE ROLE bowline; {grant} WITH GRANT OPTION; REVOKE ALL, GRANT OPTION FROM {admin};
         GRANT bowline TO {admin}; SET DEFAULT ROLE bowline TO {admin};
         INSTALL COMPONENT 'file://component_validate_password'; CREATE DATABASE myxapp"
    );
    db.root(&setup).await;
    let secret = bed.ready("app", json!({"databaseName": "my_app"})).await;
    let spelling = format!("SELECT db FROM mysql.db WHERE user = '{}'", secret.text("username"));

    for (partial_revokes, spelled) in [("ON", "my_app"), ("OFF", "my\\_app")] {
        db.root(&format!("SET GLOBAL partial_revokes = {partial_revokes}")).await;
        bed.world
            .until("the grant is spelled anew", async || db.root(&spelling).await == spelled)
            .await;
        assert!(db.accepts(&secret).await);
        assert!(db.try_as(&login(&secret), "myxapp", "SELECT 1").await.is_err());
    }

    // The server forbids a password's reuse, which a repair is.
    db.root(&format!("ALTER USER {} ACCOUNT LOCK", db.user(&secret))).await;
    bed.until_works(&secret, "SELECT 1").await;

    db.with(&secret, "CREATE VIEW v AS SELECT 1").await;
    db.root(&format!("DROP USER {}", db.user(&secret))).await;
    let message = bed.world.until_reason(CLAIM, "app", "MissingPrivilege").await;
    assert_has(&message, "ALLOW_NONEXISTENT_DEFINER");
    db.root("GRANT ALLOW_NONEXISTENT_DEFINER ON *.* TO bowline").await;
    bed.until_works(&secret, "SELECT * FROM v").await;

    // With binary logging, no grant on the database lets a tenant create a trigger.
    db.with(&secret, "CREATE TABLE t (n int)").await;
    let trigger = "CREATE TRIGGER seven BEFORE INSERT ON t FOR EACH ROW SET NEW.n = 7";
    assert_has(&db.try_with(&secret, trigger).await.unwrap_err(), "1419");
    db.root("SET GLOBAL log_bin_trust_function_creators = ON").await;
    db.with(&secret, trigger).await;
    bed.world.annotate(CLAIM, "app", "bowline.dev/revoke", "1").await;
    bed.until_served("revocation", "1").await;
    let rotated = bed.secret("app").await;
    assert_eq!(
        db.with(&rotated, "INSERT INTO t VALUES (1); TABLE t; DROP TRIGGER seven").await,
        "7"
    );

    db.set_read_only(true).await;
    assert_has(&bed.world.until_reason(CLAIM, "app", "ReadOnly").await, "replica");
    db.set_read_only(false).await;
    bed.until_ready("app").await;
}

#[tokio::test]
async fn a_deleted_secret_comes_back_whatever_else_the_claim_waits_for() {
    let bed = Bed::start(Engine::Postgres18).await;
    let secret = bed.ready("app", json!({})).await;
    let comes_back = async || {
        bed.world.delete("Secret", "app").await;
        assert_eq!(bed.world.until_secret("app", |_| true).await.data(), secret.data());
    };
    let until_not_ready = async || bed.world.until_condition(CLAIM, "app", "Ready", "False").await;

    bed.claim("app", json!({"extensions": ["pg_trigram"]})).await;
    until_not_ready().await;
    comes_back().await;

    bed.ready("app", json!({})).await;
    bed.world.secret("admin").key("password", "refused").update().await;
    until_not_ready().await;
    comes_back().await;
}
