//! Hosted servers, imitated on real ones from their vendors' docs. No hosted service is called.

use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has},
    db::{Db, Engine},
    gate::{Gate, Hook},
    legacy::Legacy,
};

/// A server of its own, on which the superuser has run `setup` for the user `ADMIN`.
async fn host(engine: Engine, setup: &str) -> Bed {
    let bed = Bed::on(Db::dedicated(engine, &[]).await).await;
    bed.db.root(&setup.replace("ADMIN_USER", &bed.admin.user)).await;
    bed
}

async fn behind(bed: &Bed, hook: Hook) -> Gate {
    let gate = Gate::open(bed.db.port(), hook).await;
    bed.server("main", json!({"host": "127.0.0.1", "port": gate.port, "tls": {"mode": "Disable"}}))
        .await;
    gate
}

async fn provisions_rotates_revokes_adopts_and_deletes(bed: &Bed, legacy: Legacy<'_>) {
    let db = &bed.db;
    let first = bed.ready("app", json!({"deletionPolicy": "Delete", "users": [{"name": "reader", "access": "ReadOnly"}]})).await;
    db.with(&first, "CREATE TABLE t (n int); INSERT INTO t VALUES (7)").await;
    let reader = bed.secret("app-reader").await;
    assert_eq!(db.with(&reader, "SELECT n FROM t").await, "7");
    for write in ["CREATE TABLE u (n int)", "DELETE FROM t"] {
        assert!(db.try_with(&reader, write).await.is_err(), "{write}");
    }

    let second = bed.renew("app", "rotate", "1").await;
    let mut open = db.connect(&second).await;
    let third = bed.renew("app", "revoke", "1").await;
    assert!(!db.accepts(&first).await && !db.accepts(&second).await && !open.is_open().await);
    db.with(&third, "ALTER TABLE t ADD m int").await;

    legacy.grant_to_admin().await;
    legacy.allow(true).await;
    let adopted = legacy.adopt(json!({"deletionPolicy": "Delete"})).await;
    db.with(&adopted, "ALTER TABLE t ADD m int; CREATE TABLE u (n int)").await;
    assert!(legacy.run("SELECT 1").await.is_err());

    let _open = db.connect(&third).await;
    for (claim, secret) in [("app", third), ("old", adopted)] {
        bed.delete(claim).await;
        assert!(
            !db.has_database(secret.text("database")).await
                && bed.accounts_of(claim).await.is_empty()
        );
    }
}

async fn serves(bed: &Bed) {
    provisions_rotates_revokes_adopts_and_deletes(bed, Legacy::create(bed).await).await;
}

#[tokio::test]
async fn rds_and_aurora_for_postgres() {
    let setup = "CREATE ROLE rds_iam; CREATE ROLE rds_superuser IN ROLE pg_monitor, pg_signal_backend;
        GRANT rds_superuser TO ADMIN_USER; CREATE DATABASE rdsadmin; REVOKE ALL ON DATABASE rdsadmin FROM PUBLIC";
    let bed = host(Engine::Postgres18, setup).await;
    serves(&bed).await;

    let _gate = behind(&bed, Hook::DemandsIam).await;
    assert_has(&bed.world.until_reason(SERVER, "main", "AuthFailed").await, "rds_iam");
}

/// Hands the schema `public` of both templates to `role`.
async fn change_templates(bed: &Bed, role: &str, for_all: &str) {
    bed.db.root("ALTER DATABASE template0 ALLOW_CONNECTIONS true").await;
    for template in ["template0", "template1"] {
        bed.db.root_in(template, &format!("ALTER SCHEMA public OWNER TO {role}; GRANT {for_all} ON SCHEMA public TO PUBLIC")).await;
    }
    bed.db.root("ALTER DATABASE template0 ALLOW_CONNECTIONS false").await;
}

#[tokio::test]
async fn azure_for_postgres() {
    let bed = host(Engine::Postgres18, "CREATE ROLE azure_pg_admin").await;
    let legacy = Legacy::create(&bed).await;
    let schema = format!(
        "ALTER SCHEMA public OWNER TO azure_pg_admin; GRANT ALL ON SCHEMA public TO {}",
        legacy.login.user
    );
    bed.db.root_in(&legacy.database, &schema).await;
    change_templates(&bed, "azure_pg_admin", "USAGE").await;

    assert_has(&bed.refused("bare", json!({}), "MissingPrivilege").await, "schema public");
    bed.db.root(&format!("GRANT azure_pg_admin TO {}", bed.admin.user)).await;
    bed.db.with(&bed.until_ready("bare").await, "CREATE TABLE t (n int)").await;
    provisions_rotates_revokes_adopts_and_deletes(&bed, legacy).await;
}

#[tokio::test]
async fn cloud_sql_for_postgres() {
    let setup = "CREATE ROLE cloudsqlsuperuser CREATEDB CREATEROLE IN ROLE pg_monitor, pg_signal_backend; GRANT cloudsqlsuperuser TO ADMIN_USER";
    let bed = host(Engine::Postgres15, setup).await;
    change_templates(&bed, "cloudsqlsuperuser", "ALL").await;
    // The console gives its databases to that role, and makes its users members of it.
    let legacy = Legacy::create(&bed).await;
    let (name, app) = (&legacy.database, &legacy.login.user);
    bed.db.root(&format!("ALTER DATABASE {name} OWNER TO cloudsqlsuperuser; ALTER ROLE {app} CREATEDB CREATEROLE; GRANT cloudsqlsuperuser TO {app}")).await;
    provisions_rotates_revokes_adopts_and_deletes(&bed, legacy).await;
}

#[tokio::test]
async fn supabase() {
    let setup = "ALTER ROLE ADMIN_USER REPLICATION BYPASSRLS; GRANT pg_monitor, pg_signal_backend, pg_read_all_data TO ADMIN_USER";
    let bed = host(Engine::Postgres15, setup).await;
    let _gate = behind(&bed, Hook::CrashesOnCurrentUser).await;
    serves(&bed).await;
}

#[tokio::test]
async fn neon() {
    let setup = "CREATE ROLE neon_superuser CREATEDB CREATEROLE BYPASSRLS IN ROLE pg_read_all_data, pg_write_all_data, pg_monitor;
        ALTER ROLE ADMIN_USER BYPASSRLS REPLICATION; GRANT neon_superuser TO ADMIN_USER";
    let bed = host(Engine::Postgres18, setup).await;
    let _gate = behind(&bed, Hook::RefusesHashes).await;

    assert_has(
        &bed.refused("early", json!({}), "StatementFailed").await,
        "spec.passwordFormat to Plain",
    );
    bed.world.patch(SERVER, "main", json!({"spec": {"passwordFormat": "Plain"}})).await;
    bed.world.until_ready(CLAIM, "early").await;
    serves(&bed).await;
}

/// The admin has its privileges through a role, and ends connections only through a procedure.
fn mysql_setup(role: &str, procedure: &str) -> String {
    format!(
        "CREATE ROLE {role};
         GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, RELOAD, PROCESS, REFERENCES, INDEX, ALTER, SHOW DATABASES,
             CREATE TEMPORARY TABLES, LOCK TABLES, EXECUTE, REPLICATION SLAVE, REPLICATION CLIENT, CREATE VIEW, SHOW VIEW,
             CREATE ROUTINE, ALTER ROUTINE, CREATE USER, EVENT, TRIGGER ON *.* TO {role} WITH GRANT OPTION;
         REVOKE ALL PRIVILEGES, GRANT OPTION FROM ADMIN_USER; GRANT {role} TO ADMIN_USER;
         CREATE PROCEDURE mysql.{procedure}(thread BIGINT) KILL thread"
    )
}

#[tokio::test]
async fn rds_and_aurora_for_mysql() {
    let setup = mysql_setup("rds_superuser_role", "rds_kill")
        + "; SET DEFAULT ROLE ALL TO ADMIN_USER; SET GLOBAL partial_revokes = ON;
        REVOKE INSERT, UPDATE, DELETE, CREATE, DROP, ALTER ON mysql.* FROM rds_superuser_role";
    serves(&host(Engine::MySql, &setup).await).await;
}

#[tokio::test]
async fn azure_for_mysql() {
    serves(&host(Engine::MySql, &mysql_setup("azure_admin", "az_kill")).await).await;
}
