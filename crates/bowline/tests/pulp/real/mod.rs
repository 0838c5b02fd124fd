//! Real pulpcore, PostgreSQL, Valkey and nginx, started from what the operator made. The container
//! images are not run.

mod client;
mod peers;

use std::time::Duration;

use bowline_testkit::{Kubelet, Process, Program, TestCa, World, free_port};
use serde_json::{Value, json};

use self::client::Client;
use crate::{
    claim,
    fixture::{self, Site, of_kind},
    node::{
        self, Node,
        images::{RELEASE, VALKEY},
    },
    support,
};

const PATIENCE: Duration = Duration::from_mins(10);
const ADMIN_PASSWORD: &str = r#"-a 'b' "c" \d $(e) 😀"#;
const FIRST_CACHE_PASSWORD: &str = r#"@int 5 'a' "b" \n 😀"#;
const SECOND_CACHE_PASSWORD: &str = r#"@format {env[HOME]} 'a' "b" \ 😀 "#;
const DATABASE_PASSWORD: &str = r#"@int 7 p'w\x"$y 😀"#;

/// Starts a server, and describes it in a Secret.
async fn valkey(world: &World, secret: &str, password: &str) -> Process {
    let port = free_port().to_string();
    let server = Program::new(VALKEY.path("valkey-server").await.unwrap())
        .args(["--bind", "127.0.0.1", "--port", &port, "--save", "", "--requirepass", password])
        .spawn();
    server.until_log("Ready to accept connections").await;
    let data = json!({"REDIS_HOST": "127.0.0.1", "REDIS_PORT": port, "REDIS_PASSWORD": password, "REDIS_DB": ""});
    fixture::put_secret(world, secret, data).await;
    server
}

/// Waits until Pulp's own status shows the database and all three parts, and the cache as given.
async fn until_status(world: &World, pulp: &Client, is_cache_connected: bool) {
    let shown = async || {
        let status: Value = serde_json::from_str(&pulp.get("/pulp/api/v3/status/").await?).unwrap();
        let parts = ["online_api_apps", "online_content_apps", "online_workers"];
        let is_as_expected = parts.iter().all(|part| status[part][0].is_object())
            && status["database_connection"]["connected"] == true
            && status["redis_connection"]["connected"] == is_cache_connected;
        if is_as_expected { Ok(()) } else { Err(format!("{status:#}")) }
    };
    world.until("Pulp's status is as expected", shown).await;
}

async fn unless_a_pod_fails(node: &Node, test: impl Future<Output = ()>) {
    tokio::select! {
        () = test => {}
        () = node.failure.notified() => panic!("a pod's process failed; its log is above"),
    }
}

#[tokio::test]
async fn real_pulp_of_the_quick_start_serves_the_same_bytes_after_all_but_its_backup_is_lost() {
    let world = support::world("pulp").await.with_timeout(PATIENCE);
    let (node, kubelet) = Node::start(&world, true).await;
    unless_a_pod_fails(&node, lose_and_restore(&world, &node, kubelet)).await;
}

async fn lose_and_restore(world: &World, node: &Node, kubelet: Kubelet) {
    const TEXT: &str = "Kept \u{1}\r\n😀";
    world.apply(support::example("pulp-quick-start.yaml")).await;
    let server = json!({"gunicorn_workers": 1});
    let spec = json!({"image_version": *RELEASE, "api": server, "content": server});
    world.patch("Pulp", "pulp", json!({"spec": spec})).await;
    let site = Site::on(world, kubelet, "pulp").await;
    site.until_revisions([1, 1, 1]).await;
    let password = world.get_secret("pulp-admin-password").await.unwrap();
    let admin = ["admin", password.text("password")];
    let [api, content] =
        [24817, 24816].map(|port| Client::new(world, node.port("pulp", port), admin[1]));
    until_status(world, &api, true).await;

    // Nothing that a new Pulp makes by itself counts as data, and what a user adds does.
    world.apply(of_kind("PulpBackup", "new", json!({"deployment_name": "pulp"}))).await;
    world.until_ready("PulpBackup", "new").await;
    assert_eq!(check(&site, node, "new").await, "");
    api.upload("greetings", TEXT).await;
    api.add_remote("upstream").await;
    assert_eq!(check(&site, node, "used").await, "TargetHasData");

    world.apply(support::example("pulp-backup.yaml")).await;
    let backup = world.until_ready("PulpBackup", "first").await["status"].take();
    world.delete("PulpBackup", "first").await;
    site.delete_pulp("pulp").await;
    world
        .kubectl(["delete", "secrets,configmaps,persistentvolumeclaims", "-l", "pulp_cr=pulp"])
        .await;
    let left = world.list("PersistentVolumeClaim").await;
    assert!(
        left.iter().all(|it| it["metadata"]["name"].as_str().unwrap().ends_with("-backup-claim"))
    );

    let source =
        json!({"backup_pvc": backup["backupClaim"], "backup_dir": backup["backupDirectory"]});
    // Pulp must then read the backup's key as the second of two.
    let other = json!({"database_fields.symmetric.key": "A".repeat(43) + "="});
    fixture::put_secret(world, "pulp-db-fields-encryption", other).await;
    world.apply(of_kind("PulpRestore", "back", source)).await;
    world.until_ready("PulpRestore", "back").await;

    until_status(world, &api, true).await;
    assert_eq!(content.get("/pulp/content/greetings/hello.txt").await.unwrap(), TEXT);
    // Pulp reads a remote only with the key that encrypted its password.
    assert_eq!(api.list_as(admin, "remotes/file/file/").await.unwrap()[0]["name"], "upstream");
    api.upload("later", "New").await;
    assert_eq!(content.get("/pulp/content/later/hello.txt").await.unwrap(), "New");
}

/// Runs only a restore's look for data, and returns the reason for which it refuses, if it does.
async fn check(site: &Site, node: &Node, name: &str) -> &'static str {
    let world = &site.world;
    // A look that finds nothing ends as if there were nothing to do, so that Pulp is not stopped.
    *node.prelude.lock() = r#"trap '[ $? != 0 ] || exit 15' EXIT"#.to_owned();
    world.apply(of_kind("PulpRestore", name, json!({"backup_name": "new"}))).await;
    let has_ended = |it: &Value| {
        ["Reconciled", "TargetHasData"]
            .map(Value::from)
            .contains(&fixture::condition(it, "Ready")["reason"])
    };
    let restore = world.until_object("PulpRestore", name, has_ended).await;
    world.delete("PulpRestore", name).await;
    node.prelude.lock().clear();
    if fixture::condition(&restore, "Ready")["status"] == "True" { "" } else { "TargetHasData" }
}

#[tokio::test]
async fn real_pulp_serves_a_file_and_follows_its_cache_storage_and_logins_to_other_servers() {
    let world = support::world(claim::MODULES).await.with_timeout(PATIENCE);
    let (node, kubelet) = Node::start(&world, true).await;
    unless_a_pod_fails(&node, install_and_repoint(world, &node, kubelet)).await;
}

async fn install_and_repoint(world: World, node: &Node, kubelet: Kubelet) {
    let pulp = Client::new(&world, node.port("pulp", 8080), ADMIN_PASSWORD);
    let first_cache = valkey(&world, "cache-1", FIRST_CACHE_PASSWORD).await;
    fixture::put_secret(&world, "pulp-admin-password", json!({"password": ADMIN_PASSWORD})).await;
    let postgres = claim::apply_example(&world).await;
    // Each part has one port on this machine, so its pods cannot overlap.
    let alone = json!({"strategy": {"type": "Recreate"}});
    let server = json!({"strategy": alone["strategy"], "gunicorn_workers": 1});
    let spec = json!({"image_version": *RELEASE, "cache": {"external_cache_secret": "cache-1"}, "api": server, "content": server, "worker": alone});
    world.patch("Pulp", "pulp", json!({"spec": spec})).await;
    let site = Site::on(&world, kubelet, claim::MODULES).await;

    site.until_revisions([1, 1, 1]).await;
    until_status(&world, &pulp, true).await;
    pulp.upload("greetings", "Hello from Pulp").await;
    assert_eq!(pulp.get("/pulp/content/greetings/hello.txt").await.unwrap(), "Hello from Pulp");

    // A claim's passwords are plain, so the same restart brings a login whose password is not.
    let claimed = world.get_secret("pulp-database").await.unwrap();
    let (user, database) = (format!("{}-odd", world.name()), claimed.text("POSTGRES_DB_NAME"));
    let role =
        format!(r#"CREATE ROLE "{user}" SUPERUSER LOGIN PASSWORD $q${DATABASE_PASSWORD}$q$"#);
    postgres.sql(database, &role).await;
    let copy = claimed
        .data()
        .iter()
        .fold(world.secret("odd-login"), |copy, (key, value)| copy.key(key, value));
    let copy =
        copy.key("POSTGRES_SSLMODE", "verify-full").key("POSTGRES_SSLROOTCERT", postgres.ca_pem());
    copy.key("POSTGRES_USERNAME", &user).key("POSTGRES_PASSWORD", DATABASE_PASSWORD).create().await;
    let _second_cache = valkey(&world, "cache-2", SECOND_CACHE_PASSWORD).await;
    first_cache.kill();
    until_status(&world, &pulp, false).await;
    site.edit(json!({"cache": {"external_cache_secret": "cache-2"}, "database": {"external_db_secret": "odd-login"}})).await;

    site.until_revisions([2, 2, 2]).await;
    until_status(&world, &pulp, true).await;
    assert_eq!(pulp.get("/pulp/content/greetings/hello.txt").await.unwrap(), "Hello from Pulp");
    let logins = format!("SELECT DISTINCT usename FROM pg_stat_activity WHERE usename = '{user}'");
    assert_eq!(postgres.sql(database, &logins).await.trim(), user);
    assert_eq!(site.jobs(), [1, 1]);

    use_optional_fields(&site, node).await;
}

/// One more roll-out brings a bucket, LDAP, signing, fewer checksums and TLS.
async fn use_optional_fields(site: &Site, node: &Node) {
    let (world, ca) = (&site.world, TestCa::new());
    let bucket = peers::Bucket::start(world).await;
    let directory = peers::directory(world, &ca).await;
    let fingerprint = peers::signing_key(world).await;
    let certificate = ca.issue(&["127.0.0.1"]);
    fixture::put_secret(
        world,
        "tls",
        json!({"tls.crt": certificate.cert_pem, "tls.key": certificate.key_pem}),
    )
    .await;
    site.edit(json!({
        "file_storage_storage_class": null,
        "object_storage_s3_secret": "bucket",
        "ldap": directory.as_ref().map(|_| json!({"config": "ldap", "ca": "ldap-ca"})),
        "signing_secret": "signing-key",
        "signing_scripts": "signing-scripts",
        "allowed_content_checksums": ["sha256", "sha512"],
        "web": {"tls_termination_mechanism": "passthrough"},
        "ingress_tls_secret": "tls",
    }))
    .await;
    site.until_revisions([3, 3, 3]).await;
    let pulp = Client::new(world, node.port("pulp", 8443), ADMIN_PASSWORD).trusting(&ca.cert_pem());
    until_status(world, &pulp, true).await;

    pulp.upload("remote", "Hello from S3").await;
    let link = pulp.redirect("/pulp/content/remote/hello.txt").await;
    assert!(link.starts_with(&bucket.url), "{link}");
    let download = node::http().build().unwrap().get(link).send().await.unwrap();
    assert_eq!(download.text().await.unwrap(), "Hello from S3");

    let admin = ["admin", ADMIN_PASSWORD];
    let service = &pulp.list_as(admin, "signing-services/").await.unwrap()[0];
    assert_eq!(
        [&service["name"], &service["pubkey_fingerprint"]],
        ["collection-signing-service", &fingerprint]
    );
    let artifacts = pulp.list_as(admin, "artifacts/").await.unwrap();
    assert!(
        artifacts
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["sha384"].is_null() && it["sha512"].is_string())
    );

    if directory.is_some() {
        assert_eq!(pulp.list_as(peers::USER, "repositories/file/file/").await, Ok(json!([])));
        let refusal = pulp.list_as([peers::USER[0], "wrong"], "repositories/file/file/").await;
        assert!(refusal.as_ref().is_err_and(|it| it.starts_with("401")), "{refusal:?}");
    }
}
