//! An upgrade between two real binaries and their charts, under apps that log in without pause.
//! `cargo xtask upgrade` builds the release, and names its tree and binary in `BOWLINE_TEST_RELEASE`
//! and `BOWLINE_TEST_RELEASE_BINARY`. The release's own examples make the objects.

#![allow(dead_code, reason = "the other suites use the rest of what it borrows")]

#[path = "rotation/clients.rs"]
mod clients;
#[path = "sql/db.rs"]
mod db;
#[path = "operations/release.rs"]
mod release;
#[path = "support/mod.rs"]
mod support;

use std::{collections::BTreeMap, env, fs, path::PathBuf};

use aiven_simulator::{Settings, Simulator};
use bowline_testkit::{ControlPlane, Vault, World};
use clients::Clients;
use db::{Db, Engine};
use release::Replica;
use serde_json::{Value, json};
use support::fixture::text;

const CLAIM: &str = "DatabaseClaim";
const SERVED: [&str; 3] = ["default", "postgres", "mysql"];

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn released(variable: &str) -> PathBuf {
    env::var_os(variable).expect("run `cargo xtask upgrade`").into()
}

fn example(name: &str) -> String {
    fs::read_to_string(released("BOWLINE_TEST_RELEASE").join(format!("examples/{name}.yaml")))
        .unwrap()
}

/// Applies manifests, and waits until their custom resources are ready.
async fn apply(world: &World, yaml: &str) {
    world.apply(yaml).await;
    for object in serde_saphyr::from_str_multiple::<Value, Vec<_>>(yaml).unwrap() {
        if text(&object["apiVersion"]).contains('.') {
            world.until_ready(text(&object["kind"]), text(&object["metadata"]["name"])).await;
        }
    }
}

/// A claim in the overlap of a rotation, which an app that has opted out of restarts holds up.
struct Shop {
    world: World,
    db: Db,
    clients: Clients,
    old: bowline_testkit::Secret,
}

impl Shop {
    async fn open(world: World, engine: Engine) -> Self {
        let db = Db::shared(engine).await;
        let admin = db.create_admin().await;
        world
            .secret("admin")
            .key("username", admin.user)
            .key("password", admin.password)
            .create()
            .await;
        world.secret("database-ca").key("ca.crt", db.ca_pem()).create().await;
        let manifests = example("database")
            .replace("engine: PostgreSQL", &format!("engine: {}", db.engine()))
            .replace("pg.example.com", "localhost")
            .replace("5432", &db.port().to_string());
        apply(&world, &manifests).await;
        world.patch(CLAIM, "orders", json!({"spec": {"rotation": {"minOverlap": "0s"}}})).await;
        let is_marked = |it: &Value| it["metadata"]["annotations"]["bowline.dev/rollout"] == "auto";
        world.until_object("Secret", "orders", is_marked).await;
        let old = world.get_secret("orders").await.unwrap();
        db.with(&old, "CREATE TABLE writes (id int)").await;

        let clients = Clients::start(&world, &db).await;
        for (name, mode) in [("web", "auto"), ("careful", "never")] {
            let labels = json!({"app": name, "client": "plain"});
            let container = json!({"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": "orders"}}]});
            let template =
                json!({"metadata": {"labels": labels}, "spec": {"containers": [container]}});
            let metadata = json!({"name": name, "annotations": {"bowline.dev/rollout": mode}});
            let spec = json!({"selector": {"matchLabels": labels}, "template": template});
            world.apply(json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})).await;
            world.until_object("Deployment", name, |it| it["status"]["readyReplicas"] == 1).await;
        }
        world.annotate(CLAIM, "orders", "bowline.dev/rotate", "1").await;
        world.until_event("Deployment", "web", "RolledOut").await;
        world.until("the old Pod has gone", async || world.list("Pod").await.len() == 2).await;
        Self { world, db, clients, old }
    }

    /// All that the server holds of accounts and their rights, but for Bowline's marks.
    async fn accounts(&self) -> String {
        let postgres = "SELECT a::text FROM pg_authid a UNION ALL SELECT m::text FROM pg_auth_members m \
            UNION ALL SELECT s::text FROM pg_db_role_setting s \
            UNION ALL SELECT (datname, datdba, datacl)::text FROM pg_database ORDER BY 1";
        let mysql = "SELECT user, authentication_string, user_attributes->'$.additional_password', \
            account_locked, max_user_connections FROM mysql.user ORDER BY 1; SELECT * FROM mysql.db";
        self.db.root(self.db.pick(postgres, mysql)).await
    }

    async fn assert_rotation_ends(&self) {
        assert!(self.db.accepts(&self.old).await);
        self.world.kubectl(["rollout", "restart", "deployment/careful"]).await;
        self.world
            .until_object(CLAIM, "orders", |it| it["status"]["rotation"]["request"] == "1")
            .await;
        assert!(!self.db.accepts(&self.old).await);
        let ledger = self.clients.ledger.lock();
        assert_eq!(ledger.failures, [""; 0]);
        println!("{}: {} logins, and none failed", self.db.engine(), ledger.logins);
    }
}

async fn other_modules(world: &World, vault: &Vault) {
    world.secret("aiven-token").key("token", Simulator::TOKEN).create().await;
    for name in ["secret-merge", "rollout", "pulp", "aiven"] {
        apply(world, &example(name)).await;
    }
    apply(world, &example("cert-merge").replace("gateway-certs", "merged-certs")).await;

    vault.mount_kv("kv", 2).await;
    vault
        .call("POST", "kv/data/shop/db", json!({"data": {"username": "shop", "password": "a&b"}}))
        .await;
    vault.trust_kubernetes("kubernetes", world).await;
    let policy = json!({"policy": r#"path "kv/*" { capabilities = ["read"] }"#});
    vault.call("PUT", "sys/policies/acl/shop", policy).await;
    let role = json!({"bound_service_account_names": "shop", "bound_service_account_namespaces": "default", "token_policies": ["shop"]});
    vault.call("POST", "auth/kubernetes/role/shop", role).await;
    let manifests = example("vault").replace("https://vault.example.com:8200", &vault.url());
    apply(world, &manifests.replace("path: secret", "path: kv")).await;
}

/// The data of the Secrets that are not Bowline's own state, and which Pods there are.
async fn what_apps_see(home: &World) -> BTreeMap<String, Value> {
    let mut seen = BTreeMap::new();
    for namespace in SERVED {
        let world = home.namespace_named(namespace).await;
        for (kind, part) in [("Secret", "/data"), ("Pod", "/metadata/uid")] {
            for object in world.list(kind).await {
                let name = format!("{kind} {namespace}/{}", text(&object["metadata"]["name"]));
                seen.extend(
                    (!name.ends_with("-state"))
                        .then(|| (name, object.pointer(part).cloned().into())),
                );
            }
        }
    }
    seen
}

async fn until_at_rest(replica: &Replica) {
    replica.until_leading().await;
    replica.until_answer("/readyz", 200, "").await;
    let has_polled = r#"system="MySQL",operation="poll""#;
    replica.until_answer("/metrics", 200, has_polled).await;
    replica.until_answer("/metrics", 200, "\nbowline_objects_busy 0\n").await;
}

#[tokio::test]
#[ignore = "needs the release; run `cargo xtask upgrade`"]
async fn nothing_changes_for_apps_while_old_and_new_replicas_take_turns() {
    let plane = ControlPlane::builder().start().await.unwrap();
    // A kubelet runs the Pods of all its world's namespaces, so each has a world of its own.
    let namespace = async |name| World::on(&plane).await.namespace_named(name).await;
    let home = namespace("bowline").await;
    let (aiven, vault) =
        (Simulator::start_with(Settings::lenient()), Vault::start().await.unwrap());
    aiven.add_project("shop");
    let mut values = json!({"modules": ["all"], "pollInterval": "1s", "extraArgs": [format!("--aiven-url={}", aiven.url())]});
    release::install_chart(
        &home,
        &released("BOWLINE_TEST_RELEASE").join("charts/bowline"),
        values.clone(),
    )
    .await;
    let old_binary = released("BOWLINE_TEST_RELEASE_BINARY");
    let old_leader = Replica::of(&home, &old_binary).await;
    old_leader.until_leading().await;
    let old_standby = Replica::of(&home, &old_binary).await;
    old_standby.kill();
    let default = namespace("default").await;
    let _kubelet = bowline_testkit::Kubelet::start(&default).await;
    other_modules(&default, &vault).await;
    let shops = [
        Shop::open(namespace("postgres").await, Engine::Postgres18).await,
        Shop::open(namespace("mysql").await, Engine::MySql).await,
    ];
    until_at_rest(&old_leader).await;
    let (before, mark) = (what_apps_see(&home).await, aiven.mark());
    let accounts = async || [shops[0].accounts().await, shops[1].accounts().await];
    let (accounts_before, earlier_at_vault) = (accounts().await, vault.requests_about("").len());

    values["kubeletLag"] = "2s".into();
    release::install(&home, values).await;
    let new = Replica::start(&home).await;
    assert!(old_leader.terminate().await.success());
    until_at_rest(&new).await;
    // The first new replica goes down, so an old one leads again over all that it has stored.
    old_standby.restart();
    assert!(new.terminate().await.success());
    until_at_rest(&old_standby).await;
    new.restart();
    assert!(old_standby.terminate().await.success());
    until_at_rest(&new).await;

    assert_eq!(what_apps_see(&home).await, before);
    assert_eq!(aiven.writes_since(mark).len(), 0);
    assert_eq!(accounts().await, accounts_before);
    for request in &vault.requests_about("")[earlier_at_vault..] {
        let is_about_its_login = request.ends_with("/login") || request.ends_with("-self");
        assert!(request.starts_with("read ") || is_about_its_login, "{request}");
    }
    for shop in &shops {
        shop.assert_rotation_ends().await;
    }
    let status = async || support::cli(&home, &["status", "-A", "--check"]).await.into_result();
    println!("{}", home.until("all is well", status).await);
}
