//! The operator, on a real control plane and a real PostgreSQL server.

use bowline_testkit::{Login, Operator, Postgres, PostgresVersion, Program, World};
use serde_json::json;

fn tutorial() -> Program {
    Program::new(env!("CARGO_BIN_EXE_tutorial"))
}

/// Starts the operator, with a config named `main` whose Secret does not exist yet.
async fn start() -> (World, Postgres, Operator) {
    let world = World::with_crds(&tutorial().arg("crds").output().await.stdout).await;
    let postgres = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
    let operator = Operator::start(&world, tutorial().args(["run", world.name()]));
    let config = json!({
        "apiVersion": "example.com/v1", "kind": "DatabaseConfig", "metadata": {"name": "main"},
        "spec": {"host": "127.0.0.1", "port": postgres.port(), "adminSecretRef": {"name": "admin"}},
    });
    world.apply(config).await;
    (world, postgres, operator)
}

const ORDERS: &str = "
    apiVersion: example.com/v1
    kind: Database
    metadata: {name: orders}
    spec: {configRef: {name: main}}
";

#[tokio::test]
async fn a_database_follows_a_secret_two_references_away_and_is_dropped_in_the_end() {
    let (world, postgres, _operator) = start().await;
    world.apply(ORDERS).await;
    world.until_reason("Database", "orders", "SourceMissing").await;

    let admin = postgres.create_admin().await;
    world.secret("admin").key("username", &admin.user).key("password", "wrong").create().await;
    world.until_reason("DatabaseConfig", "main", "AuthFailed").await;
    world.until_reason("Database", "orders", "AuthFailed").await;

    world.secret("admin").key("password", &admin.password).update().await;
    world.until_ready("DatabaseConfig", "main").await;
    let database = world.until_ready("Database", "orders").await;
    assert_eq!(database["status"]["secretName"], "orders");
    let secret = world.get_secret("orders").await.unwrap();
    let login = Login::new(secret.text("username"), secret.text("password"));
    postgres.try_sql(&login, secret.text("database"), "CREATE TABLE t ()").await.unwrap();

    world.delete("Secret", "orders").await;
    world.until_secret("orders", |again| again.data() == secret.data()).await;

    // In the worst order: the Database's cleanup still needs the other two.
    let all = [("Secret", "admin"), ("DatabaseConfig", "main"), ("Database", "orders")];
    for (kind, name) in all {
        world.delete(kind, name).await;
    }
    for (kind, name) in all {
        world.until_gone(kind, name).await;
    }
    let role = format!("SELECT count(*) FROM pg_roles WHERE rolname = '{}'", login.user);
    assert_eq!(postgres.sql("postgres", &role).await, "0");
}

#[tokio::test]
async fn a_strangers_database_is_neither_taken_nor_dropped() {
    let (world, postgres, _operator) = start().await;
    let name = format!("{}.orders", world.name());
    postgres.sql("postgres", &format!(r#"CREATE DATABASE "{name}""#)).await;
    let Login { user, password } = postgres.create_admin().await;
    world.secret("admin").key("username", user).key("password", password).create().await;

    world.apply(ORDERS).await;
    world.until_reason("Database", "orders", "NotOwned").await;

    world.delete("Database", "orders").await;
    world.until_gone("Database", "orders").await;
    assert_eq!(postgres.sql(&name, "SELECT current_database()").await, name);
}
