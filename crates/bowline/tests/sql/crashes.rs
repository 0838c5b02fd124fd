//! `kill -9` between any two writes.

use bowline_testkit::{Hold, TcpProxy};
use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, assert_has},
    db::{Engine, login},
};

/// Where a crash falls.
#[derive(Clone, Copy)]
pub(crate) enum Point {
    /// The statement with this text never arrives.
    Before(&'static str),
    /// It is carried out, and Bowline never hears of it.
    After(&'static str),
}

use Point::{After, Before};

impl Point {
    pub(crate) fn hold(self, proxy: &TcpProxy) -> Hold {
        match self {
            Before(text) => proxy.hold_request(text),
            After(text) => proxy.hold_reply(text),
        }
    }
}

/// Kills Bowline at each point in turn while it goes on with `work`, and starts it again.
pub(crate) async fn crash_at(bed: &Bed, proxy: &TcpProxy, points: &[Point], work: impl Future) {
    bed.bowline.kill();
    work.await;
    for point in points {
        let hold = point.hold(proxy);
        bed.bowline.restart();
        hold.reached().await;
        bed.bowline.kill();
    }
    bed.bowline.restart();
}

on_engines!(creation_and_deletion_survive_a_kill_at_each_step);
async fn creation_and_deletion_survive_a_kill_at_each_step(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    let db = &bed.db;
    let creation = db.pick(
        vec![
            Before("CREATE ROLE"),
            After("CREATE ROLE"),
            After("CREATE DATABASE"),
            After("\"created\""),
            After("CREATE ROLE"),
            After("LOGIN PASSWORD"),
            After("CREATE ROLE"),
            After("GRANT CONNECT"),
            After("ALLOW_CONNECTIONS true"),
            After("ALTER DEFAULT PRIVILEGES GRANT SELECT ON SEQ"),
            After("CREATE EXTENSION IF NOT EXISTS pg"),
        ],
        vec![
            Before("CREATE USER"),
            After("CREATE USER"),
            After("CREATE DATABASE"),
            After("\"created\""),
            After("CREATE USER"),
            After("GRANT SELECT"),
            After(if db.is_mariadb() { "IDENTIFIED VIA" } else { "DISCARD OLD" }),
            After("ACCOUNT UNLOCK"),
        ],
    );
    let extensions = db.pick(json!(["pgcrypto"]), json!([]));
    let users = json!([{"name": "reader", "access": "ReadOnly"}]);
    let spec = json!({"deletionPolicy": "Delete", "users": users, "extensions": extensions});
    crash_at(&bed, &proxy, &creation, bed.claim("app", spec)).await;

    let (owner, reader) = (bed.until_ready("app").await, bed.secret("app-reader").await);
    db.with(&owner, "CREATE TABLE t (n int)").await;
    db.with(&reader, "SELECT * FROM t").await;

    let deletion = db.pick(
        vec![
            After("PASSWORD NULL"),
            Before("DROP DATABASE"),
            After("DROP DATABASE"),
            Before("DROP ROLE"),
            After("DROP ROLE"),
        ],
        vec![
            After("ACCOUNT LOCK"),
            Before("DROP DATABASE"),
            After("DROP DATABASE"),
            After("DROP USER"),
            After("DROP USER"),
            After("DROP USER"),
        ],
    );
    crash_at(&bed, &proxy, &deletion, bed.world.delete(CLAIM, "app")).await;

    bed.world.until_gone(CLAIM, "app").await;
    assert!(!db.has_database(owner.text("database")).await);
    assert!(bed.accounts_of("app").await.is_empty());
}

on_engines!(a_claim_that_is_deleted_half_made_leaves_nothing: newest);
async fn a_claim_that_is_deleted_half_made_leaves_nothing(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    let name = bed.named("half");
    for point in [Before("CREATE DATABASE"), After("CREATE DATABASE")] {
        let hold = point.hold(&proxy);
        bed.claim("app", json!({"databaseName": name, "deletionPolicy": "Delete"})).await;
        hold.reached().await;
        bed.bowline.kill();
        drop(hold);

        bed.world.delete(CLAIM, "app").await;
        bed.bowline.restart();

        bed.world.until_gone(CLAIM, "app").await;
        assert!(!bed.db.has_database(&name).await && bed.accounts_of("app").await.is_empty());
    }
}

on_engines!(a_stranger_who_takes_the_name_during_creation_keeps_it: newest);
async fn a_stranger_who_takes_the_name_during_creation_keeps_it(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    for crashes in [false, true] {
        let name = bed.named(&crashes.to_string());
        let hold = proxy.hold_request("CREATE DATABASE");
        bed.claim("app", json!({"databaseName": name, "deletionPolicy": "Delete"})).await;
        hold.reached().await;
        bed.db.root(&format!("CREATE DATABASE {name}")).await;
        if crashes {
            bed.db.root_in(&name, "CREATE TABLE t (n int)").await;
            bed.bowline.restart();
            drop(hold);
        } else {
            hold.release();
        }

        bed.world.until_reason(CLAIM, "app", "NotOwned").await;
        bed.delete("app").await;
        assert!(bed.db.has_database(&name).await && bed.accounts_of("app").await.is_empty());
    }
}

#[tokio::test]
async fn a_password_is_stored_before_it_is_set_and_proven_before_it_is_published() {
    let (bed, proxy) = Bed::proxied(Engine::Postgres18).await;
    let name = bed.named("order");
    let setting = proxy.hold_request("LOGIN PASSWORD");
    let proving = proxy.hold_request(format!("database\0{name}\0"));
    bed.claim("app", json!({"databaseName": name})).await;

    setting.reached().await;
    let state = bed.world.get_secret("app-databaseclaim-state").await.unwrap();
    setting.release();
    proving.reached().await;
    assert!(bed.world.get_secret("app").await.is_none());
    bed.bowline.restart();
    drop(proving);

    assert_eq!(bed.until_ready("app").await.text("password"), state.text("password.owner.1"));
}

#[tokio::test]
async fn a_new_database_is_closed_until_the_public_is_shut_out() {
    let (bed, proxy) = Bed::proxied(Engine::Postgres18).await;
    let (other, name) = (bed.ready("other", json!({})).await, bed.named("new"));
    let shutting_out = proxy.hold_request("REVOKE ALL ON DATABASE");
    bed.claim("app", json!({"databaseName": name})).await;
    let refusal = async || bed.db.try_as(&login(&other), &name, "SELECT 1").await.unwrap_err();

    shutting_out.reached().await;
    assert_has(&refusal().await, "not currently accepting connections");
    shutting_out.release();
    bed.secret("app").await;
    assert_has(&refusal().await, "permission denied");
}
