//! Rotations under load, and the control that shows that the clients would notice.
//!
//! A claim rotates at least 20 times on PostgreSQL and on MySQL, with the real Kubernetes controllers
//! and no least overlap. The stand-in kubelet runs a real database client for each Pod. Pods start
//! slowly, and go on writing while they terminate.
//!
//! The consumers are a Deployment that logs in for each write, a StatefulSet with a pool, Jobs that
//! outlast all other old Pods, and a Deployment in another namespace behind a SecretMerge. Bowline is
//! killed just before and just after each write of a rotation.
//!
//! After each rotation the old passwords must be refused, and a table and a view from before the first
//! must be alterable. At the end every acknowledged write must be there. The control changes one
//! password in place, and must see logins fail.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicUsize, Ordering},
};

use bowline_testkit::{ApiRequest, Hold};

use crate::{
    clients::is_refusal,
    db::{Db, Engine},
    shop::{CLAIM, OWNER, ROLLOUT, Shop, WRITER, annotated, deploy, workload},
};

/// There are more if it takes more to crash at every step.
const ROTATIONS: usize = 20;
/// One rotation in so many has a Job that outlasts all other old Pods.
const JOB_EVERY: usize = 5;

/// The writes that move a rotation on: its state, each Secret, and a consumer's restart.
fn is_step(request: &ApiRequest) -> bool {
    let is_restart = || request.name == "web" && request.body()["spec"]["template"].is_object();
    request.is_write() && (request.resource == "secrets" || is_restart())
}

/// Holds the rotation at one of its steps: just before it, or just after and before Bowline knows.
fn trap(shop: &Shop, step: usize, after: bool) -> Hold<ApiRequest> {
    let passed = AtomicUsize::new(0);
    let is_it = move |request: &ApiRequest| {
        is_step(request) && passed.fetch_add(1, Ordering::Relaxed) == step
    };
    if after {
        shop.bowline.api().hold_reply(is_it)
    } else {
        shop.bowline.api().hold_request(is_it)
    }
}

async fn assert_nothing_failed_or_was_lost(shop: &Shop) {
    let (written, failures) = {
        let ledger = shop.clients.ledger.lock();
        (ledger.written.clone(), ledger.failures.clone())
    };
    assert_eq!(failures, [""; 0]);
    let rows = shop.server.root_in(&shop.database, "SELECT id FROM writes").await;
    let rows: BTreeSet<u32> = rows.lines().map(|id| id.parse().unwrap()).collect();
    assert!(
        !written.is_empty() && written.is_subset(&rows),
        "lost: {:?}",
        written.difference(&rows)
    );
}

async fn rotations_under_load_fail_no_login(server: Db) {
    let shop = Shop::open(server, &[]).await;
    let Shop { world, edge, bowline, clients, .. } = &shop;
    shop.as_owner("CREATE TABLE early (id int); CREATE VIEW summary AS SELECT id FROM early").await;
    shop.derive(&[]).await;
    tokio::join!(
        deploy(world, workload("Deployment", "web", OWNER, Some("plain"))),
        deploy(world, workload("StatefulSet", "pool", OWNER, Some("pooled"))),
        deploy(
            edge,
            annotated(workload("Deployment", "gateway", "derived", Some("plain")), "auto")
        ),
    );

    // The first rotation runs undisturbed, and shows where the others can be cut off.
    let mut crashes = Vec::new();
    let mut cut_off = BTreeSet::<String>::new();
    let mut number = 0;
    let names = ["orders-databaseclaim-state", OWNER, WRITER, "derived", "web"];
    loop {
        // The order of the writes differs from one rotation to the next, so counting can miss one.
        let missed = names.into_iter().find(|name| number > 0 && !cut_off.contains(*name));
        if number >= ROTATIONS && crashes.is_empty() && missed.is_none() {
            break;
        }
        number += 1;
        let (request, old, mark) = (number.to_string(), shop.logins().await, bowline.api().mark());
        let has_job = number % JOB_EVERY == 0;
        if has_job {
            clients.ledger.lock().jobs_stay = true;
            deploy(world, workload("Job", &format!("job-{number}"), OWNER, Some("plain"))).await;
        }
        let hold = crashes.pop().map(|(step, after)| trap(&shop, step, after)).or_else(|| {
            missed.map(|name| bowline.api().hold_request(move |it| is_step(it) && it.name == name))
        });

        shop.ask(&request).await;
        let crash = async {
            let Some(hold) = hold else { return };
            cut_off.insert(hold.reached().await.name);
            bowline.kill();
            drop(hold);
            bowline.restart();
        };
        let end_the_job = async {
            if has_job {
                shop.until_blocked_only_by(&format!("/job-{number}-")).await;
                shop.assert_work(&old).await;
                clients.ledger.lock().jobs_stay = false;
            }
        };
        tokio::join!(crash, end_the_job);
        shop.until_served(&request).await;

        shop.assert_refused(&old).await;
        shop.as_owner(&format!(
            "ALTER TABLE early ADD COLUMN c{number} int; CREATE OR REPLACE VIEW summary AS SELECT * FROM early"
        ))
        .await;
        assert_eq!(clients.ledger.lock().failures, [""; 0], "in rotation {number}");
        if number == 1 {
            let requests = bowline.api().requests_since(mark);
            let steps = requests.iter().filter(|it| is_step(it) && it.status == Some(200)).count();
            crashes = (0..steps).flat_map(|step| [(step, false), (step, true)]).collect();
        }
    }

    assert_nothing_failed_or_was_lost(&shop).await;
    let ledger = clients.ledger.lock();
    for name in ["web-", "gateway-"] {
        assert!(
            ledger.writers.iter().filter(|pod| pod.starts_with(name)).count() > ROTATIONS,
            "{name}"
        );
    }
    assert!(ledger.writers.contains("pool-0"));
    println!(
        "{}: {number} rotations, {} logins and {} writes, none failed",
        shop.server.engine(),
        ledger.logins,
        ledger.written.len()
    );
}

async fn a_stuck_roll_out_keeps_the_old_password_alive(server: Db) {
    let shop = Shop::open(server, &["--rollout-deadline", "2s"]).await;
    deploy(&shop.world, workload("Deployment", "web", OWNER, Some("plain"))).await;
    let old = shop.logins().await;
    shop.clients.ledger.lock().new_pods_hang = true;

    shop.ask("1").await;

    shop.world.until_event("Deployment", "web", "RolloutStalled").await;
    shop.bowline.until_polled(3).await;
    shop.until_blocked_only_by("/web-").await;
    shop.assert_work(&old).await;
    shop.assert_work(&shop.logins().await).await;

    shop.clients.ledger.lock().new_pods_hang = false;
    shop.until_served("1").await;
    shop.assert_refused(&old).await;
    assert_nothing_failed_or_was_lost(&shop).await;
}

/// What a rotation without an overlap does, however promptly its consumers are restarted.
async fn a_password_that_is_changed_in_place_fails_logins(server: Db) {
    let shop = Shop::open(server, &[]).await;
    let Shop { world, server, database, clients, .. } = &shop;
    world.annotate(CLAIM, "orders", "bowline.dev/paused", "true").await;
    world.until_reason(CLAIM, "orders", "Paused").await;
    let owner = shop.logins().await.remove(0);
    let secret = world.secret("copy").annotation(ROLLOUT, "auto").key("database", database);
    secret.key("username", &owner.user).key("password", &owner.password).create().await;
    deploy(world, workload("Deployment", "web", "copy", Some("plain"))).await;
    shop.bowline.until_log("web: record that it is current").await;
    assert_nothing_failed_or_was_lost(&shop).await;

    let change = match server {
        Db::Postgres(_) => format!(r#"ALTER ROLE "{}" PASSWORD 'In-place-1'"#, owner.user),
        Db::MySql(_) => format!("ALTER USER '{}'@'%' IDENTIFIED BY 'In-place-1'", owner.user),
    };
    server.root_in(database, &change).await;
    world.secret("copy").key("password", "In-place-1").update().await;
    world.until_event("Deployment", "web", "RolledOut").await;

    let failures = clients.ledger.lock().failures.clone();
    assert!(failures.iter().any(|failure| is_refusal(failure)), "{failures:?}");
    println!("{}: {} logins failed", server.engine(), failures.len());
}

macro_rules! on_both_engines {
    ($($test:ident),*) => {$(
        mod $test {
            #[tokio::test]
            async fn on_postgres() {
                super::$test(super::Db::shared(super::Engine::Postgres18).await).await;
            }

            #[tokio::test]
            async fn on_mysql() {
                super::$test(super::Db::shared(super::Engine::MySql).await).await;
            }
        }
    )*};
}

on_both_engines!(
    rotations_under_load_fail_no_login,
    a_stuck_roll_out_keeps_the_old_password_alive,
    a_password_that_is_changed_in_place_fails_logins
);
