//! Connection limits.

use bowline_testkit::Secret;
use serde_json::json;

use crate::{
    bed::{Bed, assert_has},
    db::Engine,
};

async fn until_capped(bed: &Bed, secret: &Secret, cap: &str) {
    let query = bed.db.pick(
        "SELECT greatest(rolconnlimit, 0) FROM pg_roles WHERE rolname = session_user",
        "SELECT @@max_user_connections",
    );
    bed.world
        .until(&format!("the cap is {cap}"), async || bed.db.with(secret, query).await == cap)
        .await;
}

on_engines!(a_dbas_cap_stays_through_rotations_and_bowlines_own_follows_the_claim: newest);
async fn a_dbas_cap_stays_through_rotations_and_bowlines_own_follows_the_claim(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let secret = bed.ready("app", json!({"connectionLimit": 5})).await;
    for (spec, cap) in [(json!({"connectionLimit": 50}), "50"), (json!({}), "0")] {
        bed.claim("app", spec).await;
        until_capped(&bed, &secret, cap).await;
    }

    let (user, name) = (db.user(&secret), secret.text("database"));
    let cap = db.pick(
        format!("ALTER ROLE {user} CONNECTION LIMIT 20; ALTER DATABASE {name} CONNECTION LIMIT 20"),
        format!("ALTER USER {user} WITH MAX_USER_CONNECTIONS 20"),
    );
    db.root(&cap).await;
    for request in ["1", "2"] {
        until_capped(&bed, &bed.renew("app", "rotate", request).await, "20").await;
    }
    if db.is_postgres() {
        assert_eq!(
            db.root(&format!("SELECT datconnlimit FROM pg_database WHERE datname = '{name}'"))
                .await,
            "20"
        );
    }
}

on_engines!(the_servers_owner_sets_a_default_and_a_maximum: newest);
async fn the_servers_owner_sets_a_default_and_a_maximum(engine: Engine) {
    let bed = Bed::start(engine).await;
    bed.server("main", json!({"defaultConnectionLimit": 10, "maxConnectionLimit": 40})).await;
    let secret = bed.ready("app", json!({})).await;
    until_capped(&bed, &secret, "10").await;

    assert_has(
        &bed.refused("app", json!({"connectionLimit": 500}), "InvalidSpec").await,
        "maxConnectionLimit of 40",
    );
    until_capped(&bed, &secret, "40").await;
}
