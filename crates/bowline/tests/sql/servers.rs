//! What a server's status says, and how Bowline treats the server.

use bowline_testkit::{Login, TcpProxy, TestCa};
use serde_json::json;

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has, manifest},
    db::{Db, Engine},
    support,
};

on_engines!(each_tls_mode_checks_what_it_says: newest);
async fn each_tls_mode_checks_what_it_says(engine: Engine) {
    let bed = Bed::start(engine).await;
    bed.world.secret("wrong").key("ca.crt", TestCa::new().cert_pem()).create().await;
    let tls = |mode: &str, ca: &str| json!({"mode": mode, "caSecretRef": {"name": ca}});
    let cases = [
        ("localhost", tls("VerifyFull", "ca"), None),
        ("localhost", tls("VerifyFull", "wrong"), Some("not from a trusted CA")),
        ("localhost", json!({}), Some("not from a trusted CA")),
        ("127.0.0.1", tls("VerifyFull", "ca"), Some("does not name this host")),
        ("127.0.0.1", tls("VerifyCA", "ca"), None),
        ("127.0.0.1", tls("VerifyCA", "wrong"), Some("not from a trusted CA")),
        ("127.0.0.1", json!({"mode": "Require"}), None),
        ("127.0.0.1", json!({"mode": "Disable"}), None),
    ];
    for (index, (host, tls, problem)) in cases.into_iter().enumerate() {
        let name = format!("s{index}");
        bed.server(&name, json!({"host": host, "tls": tls})).await;
        match problem {
            None => drop(bed.world.until_ready(SERVER, &name).await),
            Some(problem) => {
                assert_has(&bed.world.until_reason(SERVER, &name, "TlsFailed").await, problem)
            }
        }
        bed.world.delete(SERVER, &name).await;
    }
}

on_engines!(the_status_says_what_is_wrong_with_the_admin_and_a_fix_counts_at_once: newest);
async fn the_status_says_what_is_wrong_with_the_admin_and_a_fix_counts_at_once(engine: Engine) {
    let mut bed = Bed::start(engine).await;
    bed.bowline.kill();
    // No poll comes to the rescue.
    bed.bowline = bed.launch.clone().args(["--poll-interval", "1h"]).start().await;
    let (world, db) = (&bed.world, &bed.db);
    bed.ready("app", json!({})).await;
    let admin = || world.secret("admin");

    admin().key("password", format!("{}\n", bed.admin.password)).update().await;
    assert_has(&world.until_reason(SERVER, "main", "AuthFailed").await, "ends in a newline");
    world.until_reason(CLAIM, "app", "AuthFailed").await;

    admin().remove_key("password").key("pass", "x").update().await;
    assert_has(
        &world.until_reason(SERVER, "main", "SourceMissing").await,
        "(it has: pass, username)",
    );

    let weak = db.create_admin().await;
    let Login { user, password } = &weak;
    db.root(&db.pick(
        format!("ALTER ROLE {user} NOCREATEDB"),
        format!("REVOKE PROCESS, EVENT ON *.* FROM {user}"),
    ))
    .await;
    admin().key("username", format!("{user}\n")).key("password", password).update().await;
    let message = world.until_reason(SERVER, "main", "MissingPrivilege").await;
    assert_has(&message, db.pick("lacks CREATEDB", "GRANT EVENT, PROCESS ON"));

    admin().key("username", &bed.admin.user).key("password", &bed.admin.password).update().await;
    world.until_ready(SERVER, "main").await;
    bed.until_ready("app").await;
}

#[tokio::test]
async fn a_postgres_without_tls_a_replica_and_a_stopped_one_are_told_apart() {
    let bed = Bed::on(Db::dedicated(Engine::Postgres18, &[("ssl", "off")]).await).await;
    let (world, Db::Postgres(postgres)) = (&bed.world, &bed.db) else { unreachable!() };
    assert_has(&world.until_reason(SERVER, "main", "TlsFailed").await, "does not offer TLS");

    let plain = json!({"tls": {"mode": "Disable"}, "maintenanceDatabase": "upkeep"});
    bed.server("main", plain).await;
    assert_has(&world.until_reason(SERVER, "main", "InvalidSpec").await, "maintenanceDatabase");
    bed.db.root("CREATE DATABASE upkeep").await;
    assert_has(
        &bed.refused("bad", json!({"databaseName": "upkeep"}), "InvalidSpec").await,
        "maintenance",
    );
    // A client in template1 would keep a database from being copied from it.
    let mut config = tokio_postgres::Config::new();
    config.host("localhost").port(postgres.port()).dbname("template1");
    let _idle = config
        .user(&bed.admin.user)
        .password(&bed.admin.password)
        .connect(tokio_postgres::NoTls)
        .await
        .unwrap();
    let secret = bed.ready("app", json!({})).await;

    postgres.set_read_only(true).await;
    assert_has(&world.until_reason(SERVER, "main", "ReadOnly").await, "replica");
    postgres.stop().await;
    world.until_reason(CLAIM, "app", "Unreachable").await;
    postgres.set_read_only(false).await;
    assert_eq!(bed.until_ready("app").await.data(), secret.data());
}

on_engines!(with_an_admin_role_the_admins_name_can_change: postgres);
async fn with_an_admin_role_the_admins_name_can_change(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, role, next) = (&bed.db, bed.named("admins"), bed.named("next"));
    bed.ready("unguarded", json!({})).await;
    bed.server("guarded", json!({"adminRole": role})).await;
    assert_has(&bed.world.until_reason(SERVER, "guarded", "MissingPrivilege").await, "adminRole");
    let create = format!(
        "CREATE ROLE {role} CREATEDB CREATEROLE ROLE {};
         CREATE ROLE {next} LOGIN CREATEDB CREATEROLE PASSWORD 'next' IN ROLE {role}",
        bed.admin.user
    );
    db.root(&create).await;
    let spec = |schemas| json!({"serverRef": {"name": "guarded"}, "deletionPolicy": "Delete", "schemas": schemas});
    bed.ready("app", spec(json!([]))).await;

    bed.world.secret("admin").key("username", &next).key("password", "next").update().await;

    let secret = bed.ready("app", spec(json!(["more"]))).await;
    db.with(&secret, "CREATE TABLE more.t ()").await;
    bed.delete("app").await;
    if engine == Engine::Postgres18 {
        assert_has(
            &bed.world.until_reason(CLAIM, "unguarded", "MissingPrivilege").await,
            "adminRole",
        );
    }
}

on_engines!(many_claims_share_four_connections_and_one_catalog_and_respect_max_claims: newest);
async fn many_claims_share_four_connections_and_one_catalog_and_respect_max_claims(engine: Engine) {
    let (bed, proxy) = Bed::proxied(engine).await;
    bed.world.patch(SERVER, "main", json!({"spec": {"maxClaims": 6}})).await;
    bed.bowline.kill();
    let names: Vec<String> = (0..8).map(|index| format!("c{index}")).collect();
    for name in &names {
        bed.claim(name, json!({})).await;
    }
    bed.bowline.restart();

    let with_reason = async |reason: &str| {
        let claims = bed.world.list(CLAIM).await.into_iter();
        let matching = claims.filter(|claim| claim["status"]["conditions"][0]["reason"] == reason);
        matching
            .map(|claim| claim["metadata"]["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let has = async |ready, full| {
        with_reason("Reconciled").await.len() == ready
            && with_reason("ServerFull").await.len() == full
    };
    bed.world.until("six claims are in and two are out", async || has(6, 2).await).await;
    bed.delete(&with_reason("Reconciled").await[0]).await;
    bed.world.until("another has taken its place", async || has(6, 1).await).await;
    assert!(proxy.peak_connections() <= 4, "{}", proxy.peak_connections());

    // One catalog, and a trial of the passwords for each of the six.
    let pollers = async || bed.bowline.metric("bowline_pollers").await;
    bed.world.until("seven sources are polled", async || pollers().await == 7.0).await;
}

#[tokio::test]
async fn a_server_that_hangs_delays_only_its_own_claims() {
    let bed = Bed::start(Engine::Postgres18).await;
    let proxy = TcpProxy::start(bed.db.port());
    let hang = proxy.stall();
    bed.server("hung", json!({"port": proxy.port()})).await;
    for index in 0..3 {
        bed.claim(&format!("stuck{index}"), json!({"serverRef": {"name": "hung"}})).await;
    }

    bed.ready("app", json!({})).await;

    assert_has(&bed.world.until_reason(CLAIM, "stuck0", "Unreachable").await, "no answer within");
    hang.end();
    bed.until_ready("stuck0").await;
}

#[tokio::test]
async fn mariadb_under_the_wrong_engine_is_refused_by_name() {
    if !Engine::MariaDb.is_at_hand() {
        return;
    }
    let bed =
        Bed::unregistered(support::world("sql").await, Db::shared(Engine::MariaDb).await).await;
    bed.server("main", json!({"engine": "MySQL"})).await;
    bed.claim("app", json!({})).await;

    for (kind, name) in [(SERVER, "main"), (CLAIM, "app")] {
        assert_has(&bed.world.until_reason(kind, name, "Unsupported").await, "the engine MariaDB");
    }
    assert!(bed.world.get_secret("app-databaseclaim-state").await.is_none());
}

#[tokio::test]
async fn only_those_who_may_read_secrets_can_register_or_share_a_server() {
    let world = support::world("sql").await;
    let grant = |resources: &[&str]| {
        json!({
            "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "dev"},
            "rules": [{"apiGroups": ["", "bowline.dev"], "resources": resources, "verbs": ["*"]}],
        })
    };
    world.apply(grant(&["databaseservers"])).await;
    world.kubectl(["create", "rolebinding", "dev", "--role=dev", "--user=dev"]).await;
    let dev = world.as_user("dev", &[]);
    let spec =
        json!({"engine": "MySQL", "host": "localhost", "credentialsSecretRef": {"name": "admin"}});
    world.apply(manifest(SERVER, "main", spec.clone())).await;
    let share =
        |with: String| json!({"metadata": {"annotations": {"bowline.dev/share-with": with}}});
    let is_denied = |result: Result<_, String>| {
        result.is_err_and(|error| error.contains("only those who may get"))
    };

    let sharing =
        async || dev.try_patch(SERVER, "main", share(rand::random::<u32>().to_string())).await;
    world.until("the policy is in force", async || is_denied(sharing().await)).await;
    assert!(is_denied(dev.try_apply(manifest(SERVER, "mine", spec.clone())).await));
    assert!(is_denied(dev.try_patch(SERVER, "main", json!({"spec": {"host": "other"}})).await));
    dev.annotate(SERVER, "main", "note", "harmless").await;

    world.apply(grant(&["databaseservers", "secrets"])).await;
    world
        .until("the right counts", async || {
            dev.try_apply(manifest(SERVER, "mine", spec.clone())).await
        })
        .await;
}

on_engines!(a_tenants_text_in_another_encoding_stops_nobody: postgres);
async fn a_tenants_text_in_another_encoding_stops_nobody(engine: Engine) {
    let bed = Bed::start(engine).await;
    let secret = bed.ready("latin", json!({"encoding": "LATIN1", "locale": "C"})).await;

    // All databases share this setting, and it is stored as a byte that is not UTF-8.
    bed.db.with(&secret, "SET ROLE NONE; ALTER ROLE SESSION_USER SET role = 'café'").await;

    bed.ready("other", json!({})).await;
    bed.until_works(&secret, "CREATE TABLE t ()").await;
}
