//! What many objects cost a remote system.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bowline_testkit::{Postgres, PostgresVersion, World};
use serde_json::{Value, json};

use super::{
    BOWLINE, Size, bowline,
    load::for_each,
    report::{Measure, Results},
};

pub(super) fn is_ready(object: &Value) -> bool {
    let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    conditions.any(|condition| condition["type"] == "Ready" && condition["status"] == "True")
}

/// Waits until something holds for all objects of a kind in a namespace.
pub(super) async fn until_each(
    world: &World,
    kind: &str,
    what: &str,
    holds: impl Fn(&Value) -> bool,
) {
    let all_hold = async || {
        let Some(behind) = world.list(kind).await.into_iter().find(|it| !holds(it)) else {
            return Ok(());
        };
        // Frequent lists would slow the operator down.
        tokio::time::sleep(Duration::from_secs(1)).await;
        Err(behind)
    };
    world.until(&format!("every {kind} {what}"), all_hold).await;
}

pub(super) async fn until_all_ready(world: &World, kind: &str, count: usize) {
    let all_ready = async || {
        // A list of this size takes enough from the API server to slow the operator down.
        tokio::time::sleep(Duration::from_secs(2)).await;
        world.list(kind).await.iter().filter(|object| is_ready(object)).count() == count
    };
    world
        .with_timeout(Duration::from_mins(30))
        .until(&format!("every {kind} is ready"), all_ready)
        .await;
}

pub(super) async fn create_all(
    world: &World,
    count: usize,
    object: impl Fn(usize) -> Value,
) -> anyhow::Result<()> {
    for_each(count, async |number| {
        world.try_apply(object(number)).await.map(drop).map_err(anyhow::Error::msg)
    })
    .await
}

/// How much `counter` grows in a minute, over `window`.
pub(super) async fn per_minute(window: Duration, counter: impl Fn() -> usize) -> f64 {
    let before = counter();
    tokio::time::sleep(window).await;
    (counter() - before) as f64 * 60.0 / window.as_secs_f64()
}

fn object(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// A claim on the [`database_server`].
pub(super) fn claim(name: &str) -> Value {
    object("DatabaseClaim", name, json!({"serverRef": {"name": "main"}}))
}

pub(super) async fn database_server(world: &World) -> anyhow::Result<Postgres> {
    let postgres = Postgres::start(PostgresVersion::NEWEST).await?;
    let admin = postgres.create_admin().await;
    world
        .secret("admin")
        .key("username", &admin.user)
        .key("password", &admin.password)
        .key("ca.crt", postgres.ca_pem())
        .create()
        .await;
    let server = json!({
        "engine": "PostgreSQL",
        "host": postgres.host(),
        "port": postgres.port(),
        "credentialsSecretRef": {"name": "admin"},
        "tls": {"caSecretRef": {"name": "admin"}},
    });
    world.apply(object("DatabaseServer", "main", server)).await;
    Ok(postgres)
}

pub(super) async fn claims(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    let postgres = database_server(world).await?;
    create_all(world, size.merges, |number| claim(&format!("claim-{number}"))).await?;

    let began = Instant::now();
    let _operator = bowline(binary, "sql").env("KUBECONFIG", world.kubeconfig()).spawn();
    until_all_ready(world, "DatabaseClaim", size.merges).await;
    results.record(Measure::ClaimsReady, BOWLINE, began.elapsed().as_secs_f64());
    let queries = || {
        postgres
            .log()
            .lines()
            .filter(|line| line.contains("LOG:  statement:") || line.contains("LOG:  execute"))
            .count()
    };
    results.record(Measure::ClaimQueries, BOWLINE, per_minute(size.long_rest, queries).await);
    Ok(())
}
