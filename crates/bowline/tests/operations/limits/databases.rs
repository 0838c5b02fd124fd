//! The limits of claims, and of what a tenant can put into a server's catalog.

use bowline_testkit::{Login, MySql, Postgres, PostgresVersion};

use super::*;

/// With the DatabaseServer `main`.
async fn serving(engine: &str, port: u16, admin: Login) -> Capped {
    let world = world().await;
    world
        .secret("admin")
        .key("username", admin.user)
        .key("password", admin.password)
        .create()
        .await;
    let server = json!({
        "engine": engine,
        "host": "localhost",
        "port": port,
        "credentialsSecretRef": {"name": "admin"},
        "tls": {"mode": "Require"},
    });
    world.apply(own_kind("DatabaseServer", "main", server)).await;
    Capped::start(&world, Bowline::launch(&world, "merge,sql")).await
}

async fn serving_postgres() -> (Capped, Postgres) {
    // Not the shared one, whose other users would have to read what is put into its catalog.
    let postgres = Postgres::start(PostgresVersion::NEWEST).await.unwrap();
    (serving("PostgreSQL", postgres.port(), postgres.create_admin().await).await, postgres)
}

fn claim(name: &str, mut spec: Value) -> Value {
    spec["serverRef"] = json!({"name": "main"});
    own_kind("DatabaseClaim", name, spec)
}

#[tokio::test]
async fn long_names_and_requests_are_refused() {
    let (capped, _postgres) = serving_postgres().await;

    let long = "é".repeat(32);
    for spec in
        [json!({"databaseName": long}), json!({"schemas": [long]}), json!({"extensions": [long]})]
    {
        capped.refuses(claim("", spec), INVALID_SPEC, "at most 63 bytes").await;
    }
    for annotation in ["bowline.dev/rotate", "bowline.dev/revoke"] {
        let mut claim = claim("", json!({}));
        claim["metadata"]["annotations"] = json!({annotation: "a".repeat(257)});
        capped.refuses(claim, INVALID_SPEC, &format!("{annotation}: use at most 256 bytes")).await;
    }
}

#[tokio::test]
async fn a_name_that_is_too_long_for_mysql_is_refused() {
    let mysql = MySql::shared().await.unwrap();
    let capped = serving("MySQL", mysql.port(), mysql.create_admin().await).await;

    let spec = json!({"databaseName": "_".repeat(33)});
    capped.refuses(claim("", spec), INVALID_SPEC, "at most 64 characters").await;
}

#[tokio::test]
async fn what_a_tenant_piles_up_is_repaired() {
    let (capped, postgres) = serving_postgres().await;
    let world = &capped.world;
    world.apply(claim("tenant", json!({}))).await;
    world.until_ready("DatabaseClaim", "tenant").await;
    let secret = world.until_secret("tenant", |_| true).await;
    let (login, database) =
        (Login::new(secret.text("username"), secret.text("password")), secret.text("database"));
    let piling = "SET client_min_messages = error; DO $$ BEGIN
        FOR number IN 1..501 LOOP EXECUTE format('CREATE TABLE t%s ()', number); END LOOP;
        SET LOCAL role = none;
        EXECUTE format('ALTER ROLE SESSION_USER SET role = %L', repeat('a', 140000000));
    END $$";
    postgres.try_sql(&login, database, piling).await.unwrap();

    // A new user takes a new look at the catalog, and more grants than one pass makes.
    world
        .apply(claim("tenant", json!({"users": [{"name": "reports", "access": "ReadOnly"}]})))
        .await;

    world.until_ready("DatabaseClaim", "tenant").await;
    let reports = world.until_secret("tenant-reports", |_| true).await;
    let reports = Login::new(reports.text("username"), reports.text("password"));
    let readable = "SELECT count(*) FROM information_schema.tables WHERE table_schema = 'public'";
    assert_eq!(postgres.try_sql(&reports, database, readable).await.unwrap(), "501");
    let inflated = "SELECT count(*) FROM pg_db_role_setting WHERE pg_column_size(setconfig) > 200";
    assert_eq!(postgres.sql("postgres", inflated).await, "0");
    capped.assert_survived().await;
}
