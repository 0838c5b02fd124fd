//! Further logins, and what they may do.

use serde_json::json;

use crate::{
    bed::{Bed, assert_has},
    db::Engine,
};

on_engines!(users_cover_all_tables_and_lose_their_rights_when_lowered_or_removed);
async fn users_cover_all_tables_and_lose_their_rights_when_lowered_or_removed(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let users = |writer: &str| json!({"users": [{"name": "reader", "access": "ReadOnly"}, {"name": "writer", "access": writer}]});
    let owner = bed.ready("app", json!({})).await;
    db.with(&owner, "CREATE TABLE early (id serial, n int)").await;
    bed.ready("app", users("ReadWrite")).await;
    let (reader, writer) = (bed.secret("app-reader").await, bed.secret("app-writer").await);

    // Later tables are covered with no help from Bowline.
    bed.bowline.freeze();
    let late = db.pick("other.late", "late");
    let schema = db.pick("CREATE SCHEMA other;", "");
    db.with(&owner, &format!("{schema} CREATE TABLE {late} (id serial, n int)")).await;
    for table in ["early", late] {
        let insert = format!("INSERT INTO {table} (n) VALUES (1)");
        db.with(&writer, &format!("{insert}; UPDATE {table} SET n = 2")).await;
        assert_eq!(db.with(&reader, &format!("SELECT n FROM {table}")).await, "2");
        assert_has(&db.try_with(&reader, &insert).await.unwrap_err(), "denied");
        assert!(db.try_with(&writer, &format!("DROP TABLE {table}")).await.is_err());
    }
    assert!(db.try_with(&writer, "CREATE TABLE own (n int)").await.is_err());
    bed.bowline.thaw();

    let (mut reading, mut writing) = (db.connect(&reader).await, db.connect(&writer).await);
    bed.ready("app", users("ReadOnly")).await;
    assert!(writing.run("DELETE FROM early").await.is_err());
    db.with(&owner, "CREATE TABLE last (n int)").await;
    assert_has(&db.try_with(&writer, "DELETE FROM last").await.unwrap_err(), "denied");
    assert_eq!(db.with(&writer, "SELECT n FROM early").await, "2");
    assert!(reading.is_open().await);

    let blob = db.pick("SELECT lo_from_bytea(4242, 'kept')", "SELECT 1");
    db.with(&writer, blob).await;
    if db.is_postgres() {
        // The admin would act as the owner there, if it did not name its own role.
        let group = owner.text("username").trim_end_matches("_a");
        db.with(&owner, &format!("ALTER DATABASE {} SET role = {group}", owner.text("database")))
            .await;
    }
    let before = bed.accounts_of("app").await.len();
    bed.ready("app", json!({})).await;
    assert!(!reading.is_open().await && !db.accepts(&reader).await);
    assert_eq!(before - bed.accounts_of("app").await.len(), db.pick(6, 2));
    bed.world.until_gone("Secret", "app-reader").await;
    db.with(&owner, db.pick("SELECT lo_get(4242)", "SELECT 1")).await;
}

on_engines!(a_secret_that_cannot_be_written_keeps_nobody_in_their_rights: newest);
async fn a_secret_that_cannot_be_written_keeps_nobody_in_their_rights(engine: Engine) {
    let bed = Bed::start(engine).await;
    let user = |name: &str, access: &str| json!({"name": name, "access": access});
    let users = [user("lowered", "ReadWrite"), user("removed", "ReadOnly")];
    let owner = bed.ready("app", json!({"users": users})).await;
    let (lowered, removed) = (bed.secret("app-lowered").await, bed.secret("app-removed").await);
    crate::support::capture(&bed.world, "claim-users").await;
    bed.db.with(&owner, "CREATE TABLE t (n int)").await;

    let broken = json!({"template": {"URL": "{{ .typo }}"}});
    let spec = json!({"target": broken, "users": [user("lowered", "ReadOnly")]});
    bed.refused("app", spec, "InvalidSpec").await;

    assert!(!bed.db.accepts(&removed).await);
    assert_has(&bed.db.try_with(&lowered, "DELETE FROM t").await.unwrap_err(), "denied");
    assert_eq!(bed.secret("app").await, owner);
}

on_engines!(a_reader_cannot_write_through_the_owners_functions: postgres);
async fn a_reader_cannot_write_through_the_owners_functions(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let function = |name: &str| {
        format!(
            "CREATE FUNCTION {name}() RETURNS void SECURITY DEFINER LANGUAGE sql AS 'DELETE FROM t';"
        )
    };
    let owner = bed.ready("app", json!({})).await;
    db.with(&owner, &format!("CREATE TABLE t (); {}", function("early"))).await;
    let users = json!([{"name": "reader", "access": "ReadOnly"}, {"name": "writer", "access": "ReadWrite"}]);
    bed.ready("app", json!({"users": users})).await;
    let (reader, writer) = (bed.secret("app-reader").await, bed.secret("app-writer").await);

    db.with(&owner, &format!("{} CREATE FUNCTION plain() RETURNS int RETURN 1", function("late")))
        .await;

    for call in ["SELECT early()", "SELECT late()"] {
        assert_has(&db.try_with(&reader, call).await.unwrap_err(), "permission denied");
        db.with(&writer, call).await;
    }
    assert_eq!(bed.until_works(&reader, "SELECT plain()").await, "1");
}

on_engines!(a_login_that_leaves_its_role_can_create_nothing: postgres);
async fn a_login_that_leaves_its_role_can_create_nothing(engine: Engine) {
    let bed = Bed::start(engine).await;
    let owner = bed.ready("app", json!({})).await;

    let escaped = bed.db.try_with(&owner, "SET ROLE NONE; CREATE TABLE public.t ()").await;

    assert_has(&escaped.unwrap_err(), "permission denied");
    let role = bed.db.with(&owner, "RESET ROLE; DISCARD ALL; SELECT current_user").await;
    assert_eq!(format!("{role}_a"), owner.text("username"));
}
