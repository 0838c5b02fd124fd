//! The phases of a rotation, and what each waits for. No kubelet runs here, so a Pod holds the
//! password that it was made with until the test deletes it.

use std::collections::BTreeSet;

use bowline_testkit::Secret;
use serde_json::{Value, json};

use crate::{
    bed::{Bed, CLAIM, assert_has},
    crashes::{
        Point::{After, Before},
        crash_at,
    },
    db::Engine,
};

const ROTATE: &str = "bowline.dev/rotate";
const REVOKE: &str = "bowline.dev/revoke";

impl Bed {
    async fn pod(&self, name: &str, secret: &str) {
        let container =
            json!({"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": secret}}]});
        let spec = json!({"containers": [container]});
        self.world.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})).await;
    }

    async fn ask(&self, annotation: &str, value: &str) {
        self.world.annotate(CLAIM, "app", annotation, value).await;
    }

    /// Waits until the rotation status of the claim `app` passes `test`, and returns it.
    async fn until_rotation(&self, test: impl Fn(&Value) -> bool) -> Value {
        let claim =
            self.world.until_object(CLAIM, "app", |claim| test(&claim["status"]["rotation"])).await;
        claim["status"]["rotation"].clone()
    }

    pub(crate) async fn until_served(&self, field: &str, value: &str) -> Value {
        self.until_rotation(|status| status[field] == value).await
    }

    /// Waits until one thing alone blocks the rotation.
    pub(crate) async fn until_blocked_by(&self, blocker: &str) -> Value {
        self.until_rotation(|status| match status["blockedBy"].as_array().map(Vec::as_slice) {
            Some([only]) => only.as_str().unwrap().contains(blocker),
            _ => false,
        })
        .await
    }

    pub(crate) async fn until_changed(&self, name: &str, old: &Secret) -> Secret {
        self.world.until_secret(name, |new| new.text("password") != old.text("password")).await
    }
}

on_engines!(old_passwords_work_until_the_overlap_is_over_and_their_holders_are_gone);
async fn old_passwords_work_until_the_overlap_is_over_and_their_holders_are_gone(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let spec = |overlap: &str| json!({"rotation": {"minOverlap": overlap}, "users": [{"name": "reader", "access": "ReadOnly"}]});
    let (old, old_reader) = (bed.ready("app", spec("1h")).await, bed.secret("app-reader").await);
    assert_eq!(old_reader.object()["metadata"]["annotations"]["bowline.dev/rollout"], "auto");
    db.with(&old, "CREATE TABLE t (n int); CREATE VIEW v AS SELECT n FROM t").await;

    bed.ask(ROTATE, "1").await;

    assert_eq!(bed.until_blocked_by("minOverlap").await["phase"], "Overlap");
    let writes = bed.remote_writes();
    bed.bowline.assert_restart_writes_nothing().await;
    assert_eq!(bed.remote_writes(), writes);
    let (new, new_reader) = (bed.secret("app").await, bed.secret("app-reader").await);
    assert!(new != old && new_reader.text("password") != old_reader.text("password"));
    let all_work = async || {
        for secret in [&old, &old_reader, &new, &new_reader] {
            db.with(secret, "SELECT * FROM v").await;
        }
    };
    all_work().await;
    assert_eq!(bed.bowline.metric("bowline_rotations_blocked").await, 0.0);

    let mut open = db.connect(&old).await;
    bed.claim("app", spec("0s")).await;
    if db.is_postgres() {
        bed.until_blocked_by(&format!("open connections of {}", old.text("username"))).await;
        all_work().await;
        drop(open);
        open = db.connect(&new).await;
    }

    let status = bed.until_served("request", "1").await;
    assert!(
        status["phase"] == "Steady"
            && status["lastRotated"].is_string()
            && status["blockedBy"].is_null()
    );
    assert!(!db.accepts(&old).await && !db.accepts(&old_reader).await);
    assert!(open.is_open().await);
    db.with(&new, "ALTER TABLE t ADD m int; CREATE OR REPLACE VIEW v AS SELECT n, m FROM t").await;
    db.with(&new_reader, "SELECT m FROM v").await;
    let state = bed.secret("app-databaseclaim-state").await;
    assert_eq!(state.keys(), ["password.owner.2", "password.reader.2", "rotation"]);
    let passwords = [&old, &new].map(|secret| secret.text("password"));
    bed.bowline.assert_no_leak(&passwords, &[&db.log()]).await;
}

on_engines!(at_the_deadline_wait_warns_and_revoke_goes_ahead: newest);
async fn at_the_deadline_wait_warns_and_revoke_goes_ahead(engine: Engine) {
    let bed = Bed::start(engine).await;
    let spec = |then: &str| json!({"rotation": {"minOverlap": "0s", "deadline": "1s", "onDeadline": then}});
    let old = bed.ready("app", spec("Wait")).await;
    bed.pod("stuck", "app").await;

    bed.ask(ROTATE, "1").await;

    assert_has(&bed.world.until_event(CLAIM, "app", "RotationOverdue").await, "/stuck");
    bed.until_blocked_by("/stuck").await;
    bed.world.until_ready(CLAIM, "app").await;
    assert_eq!(bed.bowline.metric("bowline_rotations_blocked").await, 1.0);
    assert!(bed.bowline.metric("bowline_credential_age_seconds").await >= 1.0);
    let mut open = bed.db.connect(&old).await;

    bed.claim("app", spec("Revoke")).await;

    bed.until_served("request", "1").await;
    assert_has(&bed.world.until_event(CLAIM, "app", "RotationForced").await, "/stuck");
    assert!(!bed.db.accepts(&old).await);
    // MySQL cannot tell this connection from one with the new password.
    assert_eq!(open.is_open().await, !bed.db.is_postgres());
    bed.bowline.settled().await;
    assert_eq!(bed.bowline.metric("bowline_rotations_blocked").await, 0.0);
}

on_engines!(a_second_request_waits_for_the_first_and_survives_a_restart: newest);
async fn a_second_request_waits_for_the_first_and_survives_a_restart(engine: Engine) {
    let bed = Bed::start(engine).await;
    let first = bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    bed.pod("slow", "app").await;
    bed.ask(ROTATE, "1").await;
    bed.until_blocked_by("/slow").await;
    let second = bed.secret("app").await;

    bed.ask(ROTATE, "2").await;
    bed.world
        .until_secret("app-databaseclaim-state", |state| {
            state.text("rotation").contains(r#""queued":"2""#)
        })
        .await;
    bed.bowline.kill();
    bed.world.patch(CLAIM, "app", json!({"metadata": {"annotations": {ROTATE: null}}})).await;
    bed.bowline.restart();
    bed.bowline.settled().await;
    assert_eq!(bed.secret("app").await.data(), second.data());
    assert!(bed.db.accepts(&first).await);
    bed.world.delete("Pod", "slow").await;

    assert_eq!(bed.until_served("request", "2").await["edition"], 3);
    assert!(!bed.db.accepts(&first).await && !bed.db.accepts(&second).await);
    assert!(bed.db.accepts(&bed.secret("app").await).await);
}

on_engines!(a_revocation_waits_for_nobody_and_ends_every_earlier_connection);
async fn a_revocation_waits_for_nobody_and_ends_every_earlier_connection(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let first = bed.ready("app", json!({})).await;
    assert!(first.object()["metadata"]["annotations"]["bowline.dev/rollout"].is_null());
    bed.pod("stuck", "app").await;
    bed.ask(ROTATE, "1").await;
    let second = bed.until_changed("app", &first).await;
    let mut thieves = [db.connect(&first).await, db.connect(&second).await];
    if db.is_postgres() {
        for thief in &mut thieves {
            thief
                .run("BEGIN; SET ROLE NONE; ALTER ROLE SESSION_USER PASSWORD 'mine'")
                .await
                .unwrap();
        }
    }

    bed.ask(REVOKE, "leak").await;

    assert_eq!(bed.until_served("revocation", "leak").await["request"], "1");
    for thief in &mut thieves {
        assert!(!thief.is_open().await);
    }
    assert!(!db.accepts(&first).await && !db.accepts(&second).await);
    assert!(db.accepts(&bed.secret("app").await).await);
}

#[tokio::test]
async fn a_secret_that_cannot_be_written_holds_up_a_rotation_but_no_revocation() {
    let bed = Bed::start(Engine::Postgres18).await;
    let old = bed.ready("app", json!({})).await;
    let broken =
        json!({"target": {"template": {"URL": "{{ .typo }}"}}, "rotation": {"minOverlap": "0s"}});
    bed.refused("app", broken, "InvalidSpec").await;
    bed.ask(ROTATE, "1").await;
    bed.world
        .until_secret("app-databaseclaim-state", |state| {
            state.text("rotation").contains(r#""queued":"1""#)
        })
        .await;
    bed.bowline.settled().await;
    assert!(bed.db.accepts(&old).await);

    bed.ask(REVOKE, "leak").await;

    bed.until_served("revocation", "leak").await;
    assert!(!bed.db.accepts(&old).await);
    assert!(bed.db.accepts(&bed.ready("app", json!({})).await).await);
}

on_engines!(drift_during_the_overlap_is_repaired_for_both_passwords: newest);
async fn drift_during_the_overlap_is_repaired_for_both_passwords(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let old = bed.ready("app", json!({})).await;
    bed.ask(ROTATE, "1").await;
    bed.until_blocked_by("minOverlap").await;
    let (new, user) = (bed.secret("app").await, db.user(&old));

    let tampering = db.pick(
        format!("ALTER ROLE {user} NOLOGIN; ALTER ROLE {} PASSWORD NULL", db.user(&new)),
        match db.is_mariadb() {
            true => format!("ALTER USER {user} IDENTIFIED BY ''"),
            false => format!(
                "ALTER USER {user} DISCARD OLD PASSWORD; ALTER USER {user} IDENTIFIED BY ''"
            ),
        },
    );
    db.root(&tampering).await;

    bed.world.until("both work", async || db.accepts(&old).await && db.accepts(&new).await).await;
    assert_eq!(bed.secret("app").await.data(), new.data());
}

#[tokio::test]
async fn schedules_are_spread_survive_a_restart_and_start_rotations() {
    let bed = Bed::start(Engine::Postgres18).await;
    let names = ["app", "b", "c", "d"];
    for name in names {
        bed.claim(name, json!({"rotation": {"interval": "720h"}})).await;
    }
    let mut times = BTreeSet::new();
    for name in names {
        let claim = bed.world.until_ready(CLAIM, name).await;
        times
            .insert(claim["status"]["rotation"]["nextRotation"].as_str().unwrap()[..16].to_owned());
    }
    assert!(times.len() >= 3, "{times:?}");
    bed.bowline.assert_restart_writes_nothing().await;

    let first = bed.secret("app").await;
    bed.claim("app", json!({"rotation": {"interval": "2s", "minOverlap": "0s"}})).await;

    bed.until_rotation(|status| status["edition"].as_u64() >= Some(3)).await;
    bed.claim("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    bed.world.until_ready(CLAIM, "app").await;
    bed.until_rotation(|status| status["phase"] == "Steady" && status["nextRotation"].is_null())
        .await;
    assert!(!bed.db.accepts(&first).await && bed.db.accepts(&bed.secret("app").await).await);
}

on_engines!(a_rotation_survives_a_kill_at_each_statement: newest);
async fn a_rotation_survives_a_kill_at_each_statement(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    let db = &bed.db;
    let old = bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    bed.pod("slow", "app").await;

    let preparing = db.pick(
        vec![Before("LOGIN PASSWORD 'SCRAM"), After("LOGIN PASSWORD 'SCRAM")],
        match db.is_mariadb() {
            true => vec![Before("IDENTIFIED VIA"), After("IDENTIFIED VIA")],
            false => {
                vec![Before("RETAIN CURRENT"), After("RETAIN CURRENT"), After("RETAIN CURRENT")]
            }
        },
    );
    bed.bowline.kill();
    bed.ask(ROTATE, "1").await;
    for point in preparing {
        let hold = point.hold(&proxy);
        bed.bowline.restart();
        hold.reached().await;
        bed.bowline.kill();
        assert!(db.accepts(&old).await && bed.secret("app").await == old);
    }
    bed.bowline.restart();
    bed.until_blocked_by("/slow").await;
    let new = bed.secret("app").await;
    assert!(db.accepts(&old).await && db.accepts(&new).await);

    let retiring = db.pick(
        vec![Before("PASSWORD NULL"), After("PASSWORD NULL"), After("pg_terminate_backend")],
        match db.is_mariadb() {
            true => vec![Before("IDENTIFIED VIA"), After("IDENTIFIED VIA")],
            false => vec![Before("IDENTIFIED BY"), After("IDENTIFIED BY"), After("DISCARD OLD")],
        },
    );
    crash_at(&bed, &proxy, &retiring, bed.world.delete("Pod", "slow")).await;

    assert_eq!(bed.until_served("request", "1").await["edition"], 2);
    assert!(!db.accepts(&old).await && db.accepts(&new).await);
}

on_engines!(a_rotation_survives_a_kill_after_each_write_of_a_secret: newest);
async fn a_rotation_survives_a_kill_after_each_write_of_a_secret(engine: Engine) {
    let bed = Bed::start(engine).await;
    let old = bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    bed.bowline.kill();
    bed.ask(ROTATE, "1").await;

    // The request, new passwords, the switch, the target, the clock, the retirement, and the end.
    for _ in 0..7 {
        let hold = bed.bowline.api().hold_reply(|request| request.is("patch", "secrets"));
        bed.bowline.restart();
        hold.reached().await;
        bed.bowline.kill();
        assert!(bed.db.accepts(&bed.secret("app").await).await);
    }
    bed.bowline.restart();

    assert_eq!(bed.until_served("request", "1").await["edition"], 2);
    assert!(!bed.db.accepts(&old).await);
}

on_engines!(a_lost_state_does_not_repeat_what_was_served: newest);
async fn a_lost_state_does_not_repeat_what_was_served(engine: Engine) {
    let bed = Bed::start(engine).await;
    bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    for (annotation, field) in [(ROTATE, "request"), (REVOKE, "revocation")] {
        bed.ask(annotation, "long ago").await;
        bed.until_served(field, "long ago").await;
    }
    bed.bowline.settled().await;
    let secret = bed.secret("app").await;
    let mut open = bed.db.connect(&secret).await;

    bed.world.delete("Secret", "app-databaseclaim-state").await;

    bed.secret("app-databaseclaim-state").await;
    bed.bowline.settled().await;
    assert!(open.is_open().await);
    assert_eq!(bed.secret("app").await, secret);
    assert_eq!(bed.until_served("revocation", "long ago").await["edition"], 3);
}
