//! `bowline rotate`.

use bowline_testkit::{Login, Postgres, PostgresVersion};

use crate::*;

const CLAIM: &str = "DatabaseClaim";

/// The claim `orders`, whose Secret is `app`.
pub(crate) async fn claim() -> (World, Bowline, Postgres) {
    let world = support::world(MODULES).await;
    let bowline =
        Bowline::launch(&world, MODULES).elected().args(["--rollout-debounce", "0s"]).start().await;
    let postgres = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
    let admin = postgres.create_admin().await;
    world
        .secret("admin")
        .key("username", admin.user)
        .key("password", admin.password)
        .create()
        .await;
    let server = json!({
        "engine": "PostgreSQL",
        "host": postgres.host(),
        "port": postgres.port(),
        "credentialsSecretRef": {"name": "admin"},
        "tls": {"mode": "Require"},
    });
    let claim = json!({"serverRef": {"name": "main"}, "target": {"name": "app"}, "rotation": {"minOverlap": "0s"}});
    for (kind, name, spec) in [("DatabaseServer", "main", server), (CLAIM, "orders", claim)] {
        world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})).await;
        world.until_ready(kind, name).await;
    }
    (world, bowline, postgres)
}

async fn published(world: &World) -> (Login, String) {
    let secret = world.get_secret("app").await.unwrap();
    (
        Login::new(secret.text("username"), secret.text("password")),
        secret.text("database").to_owned(),
    )
}

#[tokio::test]
async fn it_returns_once_the_old_password_is_refused() {
    let (world, bowline, postgres) = claim().await;
    let _kubelet = Kubelet::start(&world).await;
    deploy(&world, "web", json!({})).await;
    let (old, database) = published(&world).await;

    let printed = run(&world, &["rotate", "orders"]).await;

    assert_has(&printed, "Requested a rotation of DatabaseClaim shop-prod/orders");
    assert_has(printed.lines().last().unwrap(), "Done");
    let (new, _) = published(&world).await;
    assert!(postgres.try_sql(&old, &database, "SELECT 1").await.is_err());
    assert!(postgres.try_sql(&new, &database, "SELECT 1").await.is_ok());

    let tree = run(&world, &["why", "dbclaim/orders"]).await;
    assert_has(&tree, "✓ DatabaseClaim shop-prod/orders ready · rotated Ns ago");
    assert_eq!(tree.matches("· PostgreSQL").count(), 1, "{tree}");
    assert!(!tree.contains("-state"), "{tree}");
    bowline.assert_no_leak(&[&old.password, &new.password], &[&printed, &tree]).await;
}

#[tokio::test]
async fn a_blocked_rotation_is_explained_and_revoke_ends_it() {
    let (world, _bowline, postgres) = claim().await;
    let _kubelet = Kubelet::start(&world).await;
    deploy(&world, "web", json!({"bowline.dev/rollout": "never"})).await;
    let (old, database) = published(&world).await;

    run(&world, &["rotate", "orders", "--no-wait"]).await;
    world
        .until_object(CLAIM, "orders", |claim| {
            claim["status"]["rotation"]["blockedBy"].to_string().contains("Pod")
        })
        .await;
    until_state(&world, "web", "stale").await;
    let tree = run(&world, &["why", "secret/app"]).await;
    assert_has(&tree, "rotating (Overlap)");
    assert_has(&tree, "waits for Pod shop-prod/web-");

    let gave_up = support::cli(&world, &["rotate", "dbclaim/orders", "--timeout", "1s"]).await;
    assert_eq!(gave_up.status.code(), Some(1));
    assert_has(&gave_up.stdout, "Overlap both passwords work; waiting for Pod");
    assert_has(&gave_up.stderr, "the rotation goes on");

    let printed = run(&world, &["rotate", "orders", "--revoke", "-o", "json"]).await;
    let last: Value = serde_json::from_str(printed.lines().last().unwrap()).unwrap();
    assert_eq!(last["phase"], "Done");
    assert!(postgres.try_sql(&old, &database, "SELECT 1").await.is_err());
}

#[tokio::test]
async fn what_cannot_be_rotated_is_refused_with_the_reason() {
    let (world, bowline, _postgres) = claim().await;
    let reader = rights::reader_of(&world, &["databaseclaims"]).await;

    assert_has(&refusal(&world, &["rotate", "order"]).await, "Did you mean databaseclaim/orders?");
    assert_has(
        &refusal(&world, &["rotate", "secret/app"]).await,
        "can be rotated; `bowline why secret/app` shows",
    );
    assert_has(
        &refusal(&reader, &["rotate", "orders"]).await,
        "ask for the right to patch databaseclaims",
    );
    let admin = ["rotate", "databaseserver/main", "--revoke"];
    assert_has(&refusal(&world, &admin).await, "has no spec.rotation");
    let server = world.get("DatabaseServer", "main").await.unwrap();
    assert!(server["metadata"]["annotations"]["bowline.dev/revoke"].is_null());

    bowline.kill();
    assert_eq!(run(&world, &["rotate", "orders", "--no-wait"]).await.lines().count(), 1);
    bowline.restart();
    world
        .until_object(CLAIM, "orders", |claim| claim["status"]["rotation"]["request"].is_string())
        .await;
}
