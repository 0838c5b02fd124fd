//! A pooler as `clientEndpoint`.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
};

use bowline_testkit::{Postgres, Process, Program, Secret, TcpProxy, free_port, scratch_dir};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has},
    db::{Db, Engine},
    debian,
};

/// In transaction mode, with users looked up on the server.
async fn start_pgbouncer(program: Program, server: &Postgres, port: u16) -> (Process, TempDir) {
    let folder = scratch_dir();
    let (users, settings) = (folder.path().join("users"), folder.path().join("pgbouncer.ini"));
    let root = server.superuser();
    fs::write(&users, format!("{:?} {:?}\n", root.user, root.password)).unwrap();
    let lines = [
        "[databases]",
        &format!("* = host=127.0.0.1 port={} auth_user={}", server.port(), root.user),
        "[pgbouncer]",
        "pool_mode = transaction",
        "listen_addr = 127.0.0.1",
        &format!("listen_port = {port}"),
        "unix_socket_dir =",
        "auth_type = scram-sha-256",
        &format!("auth_file = {}", users.display()),
    ];
    fs::write(&settings, lines.join("\n")).unwrap();
    // It refuses to run as root.
    let is_root = fs::metadata(&settings).unwrap().uid() == 0;
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    let program = program.args(is_root.then_some("--user=nobody")).arg(&settings);
    (debian::serve(program, port).await, folder)
}

#[tokio::test]
async fn applications_work_and_rotate_through_the_client_endpoint() {
    let bed = Bed::start(Engine::Postgres18).await;
    let (world, Db::Postgres(postgres)) = (&bed.world, &bed.db) else { unreachable!() };
    let (port, pgbouncer) = match debian::daemon("pgbouncer") {
        Some(program) => {
            let port = free_port();
            (port, Some(start_pgbouncer(program, postgres, port).await))
        }
        None => (postgres.port(), None),
    };
    let endpoint = TcpProxy::start(port);
    let client = json!({"host": "127.0.0.1", "port": endpoint.port()});
    bed.ready("app", json!({"rotation": {"minOverlap": "0s"}})).await;
    bed.server("main", json!({"clientEndpoint": client, "tls": {"mode": "Disable"}})).await;
    let old = world.until_secret("app", |secret| secret.text("host") == "127.0.0.1").await;
    world.until_ready(CLAIM, "app").await;
    assert_eq!(endpoint.total_connections(), 0);
    let run = async |secret: &Secret, sql: &str| {
        postgres.psql().arg(secret.text("uri")).stdin(sql).output().await.into_result()
    };
    run(&old, "CREATE TABLE t (n int)").await.unwrap();
    assert_eq!(endpoint.total_connections(), 1);

    world.annotate(CLAIM, "app", "bowline.dev/rotate", "1").await;

    let new = bed.until_changed("app", &old).await;
    run(&new, "ALTER TABLE t ADD m int").await.unwrap();
    if pgbouncer.is_some() {
        // No client is left, but the pool keeps its connection to the server.
        bed.until_blocked_by(&format!("open connections of {}", old.text("username"))).await;
        run(&old, "INSERT INTO t VALUES (1, 2)").await.unwrap();
        let forced = json!({"minOverlap": "0s", "deadline": "0s", "onDeadline": "Revoke"});
        bed.claim("app", json!({"rotation": forced})).await;
    }
    bed.until_served("request", "1").await;
    let refusal = if pgbouncer.is_some() { "no such user" } else { "authentication failed" };
    assert_has(&run(&old, "TABLE t").await.unwrap_err(), refusal);
    run(&new, "DROP TABLE t").await.unwrap();

    if pgbouncer.is_some() {
        bed.server("pooled", json!({"port": port, "tls": {"mode": "Disable"}})).await;
        assert_has(&world.until_reason(SERVER, "pooled", "Unreachable").await, "clientEndpoint");
    }
}
