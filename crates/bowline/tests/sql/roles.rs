//! What applications expect of their logins.

use serde_json::json;

use crate::{
    bed::{Bed, CLAIM},
    db::{Db, Engine},
};

#[tokio::test]
async fn the_key_role_takes_tables_and_comes_to_an_old_secret_with_its_next_change() {
    let bed = Bed::start(Engine::Postgres18).await;
    let secret = bed.ready("app", json!({})).await;
    bed.db
        .with(
            &secret,
            &format!("CREATE TABLE t (n int); ALTER TABLE t OWNER TO {}", secret.text("role")),
        )
        .await;

    bed.world.secret("app").remove_key("role").update().await;
    bed.bowline.until_polled(3).await;
    assert_eq!(bed.secret("app").await.get("role"), None);

    assert_eq!(bed.renew("app", "rotate", "1").await.get("role"), secret.get("role"));
}

#[tokio::test]
async fn a_pool_that_discards_its_role_keeps_its_rights_and_its_tables() {
    let bed = Bed::start(Engine::Postgres16).await;
    let db = &bed.db;
    let first =
        bed.ready("app", json!({"users": [{"name": "reader", "access": "ReadOnly"}]})).await;
    db.with(&first, "CREATE TABLE t (n int)").await;

    let after_reset =
        "DISCARD ALL; INSERT INTO t VALUES (1); CREATE TABLE u (id serial); SELECT current_user";
    assert_eq!(db.with(&first, after_reset).await, first.text("username"));
    let second = bed.renew("app", "rotate", "1").await;

    db.with(&second, "DISCARD ALL; INSERT INTO u DEFAULT VALUES").await;
    bed.until_works(&second, "DISCARD ALL; ALTER TABLE u ADD m int").await;
    let reader = bed.secret("app-reader").await;
    assert_eq!(bed.until_works(&reader, "DISCARD ALL; SELECT count(*) FROM t, u").await, "1");
    assert!(db.try_with(&reader, "DISCARD ALL; DELETE FROM t").await.is_err());
}

on_engines!(a_writer_may_truncate_and_is_lowered_whatever_else_is_amiss: postgres);
async fn a_writer_may_truncate_and_is_lowered_whatever_else_is_amiss(engine: Engine) {
    let bed = Bed::start(engine).await;
    let access = |access| json!({"users": [{"name": "job", "access": access}]});
    let (owner, job) = (bed.ready("app", access("ReadWrite")).await, bed.secret("app-job").await);
    bed.db.with(&owner, "CREATE TABLE t (n int)").await;
    bed.db.with(&job, "TRUNCATE t").await;
    let role = owner.text("role");
    bed.db.root(&format!("GRANT pg_monitor TO {role}; ALTER ROLE {role} BYPASSRLS")).await;
    bed.world.until_condition(CLAIM, "app", "Ready", "False").await;

    bed.claim("app", access("ReadOnly")).await;

    bed.until_fails(&job, "INSERT INTO t VALUES (1)").await;
}

#[tokio::test]
async fn passwords_meet_mysqls_rules_even_when_those_get_stricter() {
    let bed = Bed::on(Db::dedicated(Engine::MySql, &[]).await).await;
    let demand = async |each: u8| {
        let counts = ["mixed_case", "number", "special_char"]
            .map(|it| format!("SET GLOBAL validate_password.{it}_count = {each}"));
        bed.db.root(&counts.join(";")).await;
    };
    bed.db.root("INSTALL COMPONENT 'file://component_validate_password'").await;
    demand(2).await;
    let first = bed.ready("app", json!({})).await;

    demand(9).await;
    let second = bed.renew("app", "rotate", "1").await;

    assert!(bed.db.accepts(&second).await && !bed.db.accepts(&first).await);
    assert!(bed.db.accepts(&bed.ready("other", json!({})).await).await);
}
