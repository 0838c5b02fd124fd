//! The scene of each test: a claim with two logins, and the means to give it consumers.

use bowline_testkit::{Login, World};
use serde_json::{Value, json};

use crate::{
    clients::{Clients, is_refusal},
    db::{Db, Engine},
    support::{self, Bowline},
};

pub(crate) const MODULES: &str = "merge,sql,rollout";
pub(crate) const CLAIM: &str = "DatabaseClaim";
pub(crate) const ROLLOUT: &str = "bowline.dev/rollout";
pub(crate) const STATE: &str = "orders-databaseclaim-state";
/// The owner's Secret.
pub(crate) const OWNER: &str = "orders-db";
/// The Secret of a further login, which is shared with the namespace `edge`.
pub(crate) const WRITER: &str = "orders-writer";

pub(crate) struct Shop {
    pub(crate) clients: Clients,
    pub(crate) bowline: Bowline,
    pub(crate) world: World,
    pub(crate) edge: World,
    pub(crate) server: Db,
    pub(crate) database: String,
}

pub(crate) async fn apply(world: &World, kind: &str, name: &str, spec: Value) {
    world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})).await;
    world.until_ready(kind, name).await;
}

impl Shop {
    /// With no least overlap, only Bowline's knowledge of the Pods keeps an old password alive.
    pub(crate) async fn open(server: Db, flags: &[&str]) -> Self {
        Self::open_in(support::world(MODULES).await, server, flags).await
    }

    pub(crate) async fn on_postgres() -> Self {
        Self::open(Db::shared(Engine::Postgres18).await, &[]).await
    }

    pub(crate) async fn open_in(world: World, server: Db, flags: &[&str]) -> Self {
        let edge = world.namespace("edge").await;
        let launch = Bowline::launch(&world, MODULES).env("BOWLINE_ROLLOUT_DEBOUNCE", "0s");
        let bowline =
            launch.env("BOWLINE_LOG_LEVEL", "info").args(flags.iter().copied()).start().await;
        let admin = server.create_admin().await;
        world
            .secret("admin")
            .key("username", admin.user)
            .key("password", admin.password)
            .create()
            .await;
        let spec = json!({
            "engine": server.engine(),
            "host": "127.0.0.1",
            "port": server.port(),
            "credentialsSecretRef": {"name": "admin"},
            "tls": {"mode": "Disable"},
        });
        apply(&world, "DatabaseServer", "main", spec).await;
        let shared =
            json!({"name": WRITER, "annotations": {"bowline.dev/share-with": edge.name()}});
        let spec = json!({
            "serverRef": {"name": "main"},
            "target": {"name": OWNER},
            "users": [{"name": "writer", "access": "ReadWrite", "target": shared}],
            "rotation": {"minOverlap": "0s"},
        });
        apply(&world, CLAIM, "orders", spec).await;

        let database = world.get_secret(OWNER).await.unwrap().text("database").to_owned();
        let clients = Clients::start(&world, &server).await;
        let shop = Self { clients, bowline, world, edge, server, database };
        shop.as_owner("CREATE TABLE writes (id int PRIMARY KEY)").await;
        shop
    }

    /// Merges the writer's Secret, and these other sources, into Secret `derived` of `edge`.
    pub(crate) async fn derive(&self, others: &[Value]) {
        let sources = [&[json!({"name": WRITER, "namespace": self.world.name()})], others].concat();
        apply(&self.edge, "SecretMerge", "derived", json!({"sources": sources})).await;
    }

    pub(crate) async fn logins(&self) -> Vec<Login> {
        let mut logins = Vec::new();
        for name in [OWNER, WRITER] {
            let secret = self.world.get_secret(name).await.unwrap();
            logins.push(Login::new(secret.text("username"), secret.text("password")));
        }
        logins
    }

    pub(crate) async fn as_owner(&self, sql: &str) {
        let mut connection =
            self.server.log_in(&self.logins().await[0], &self.database).await.unwrap();
        connection.run(sql).await.unwrap();
    }

    pub(crate) async fn assert_work(&self, logins: &[Login]) {
        for login in logins {
            assert_eq!(self.server.log_in(login, &self.database).await.err(), None, "{login:?}");
        }
    }

    pub(crate) async fn assert_refused(&self, logins: &[Login]) {
        for login in logins {
            let error = self.server.log_in(login, &self.database).await.err();
            assert!(error.as_deref().is_some_and(is_refusal), "{login:?}: {error:?}");
        }
    }

    pub(crate) async fn ask(&self, request: &str) {
        self.world.annotate(CLAIM, "orders", "bowline.dev/rotate", request).await;
    }

    pub(crate) async fn until_served(&self, request: &str) {
        self.world
            .until_object(CLAIM, "orders", |claim| {
                claim["status"]["rotation"]["request"] == request
            })
            .await;
    }

    /// Runs a command, and returns what it prints.
    pub(crate) async fn cli(&self, args: &[&str]) -> String {
        support::cli(&self.world, args).await.into_result().unwrap()
    }

    pub(crate) async fn until_rotation(&self, test: impl Fn(&Value) -> bool) -> Value {
        let passes = |claim: &Value| test(&claim["status"]["rotation"]);
        self.world.until_object(CLAIM, "orders", passes).await["status"]["rotation"].take()
    }

    pub(crate) async fn until_refused(&self, logins: &[Login]) {
        for login in logins {
            // A login that is under way as its role is retired fails in other words.
            let refusal = async || {
                let error = self.server.log_in(login, &self.database).await.err();
                error.filter(|error| is_refusal(error))
            };
            self.world.until("a login is refused", refusal).await;
        }
    }

    #[track_caller]
    pub(crate) fn assert_no_login_failed(&self) {
        let ledger = self.clients.ledger.lock();
        assert!(ledger.logins > 0 && ledger.failures.is_empty(), "{:?}", ledger.failures);
    }

    /// Rotates, checks that `blocker` alone keeps the old passwords working, and then `frees` it.
    pub(crate) async fn assert_blocks(&self, blocker: &str, frees: impl AsyncFnOnce()) {
        let old = self.logins().await;
        self.ask("1").await;
        self.until_blocked_only_by(blocker).await;
        self.bowline.until_polled(3).await;
        self.assert_work(&old).await;

        frees().await;
        self.until_served("1").await;
        self.assert_refused(&old).await;
    }

    /// Waits until the rotation waits for something that `blocker` names, and for nothing else but
    /// its connections.
    pub(crate) async fn until_blocked_only_by(&self, blocker: &str) {
        let is_so = |claim: &Value| {
            let all = claim["status"]["rotation"]["blockedBy"].as_array().into_iter().flatten();
            let all: Vec<_> =
                all.filter_map(Value::as_str).filter(|it| !it.contains("connection")).collect();
            !all.is_empty() && all.iter().all(|it| it.contains(blocker))
        };
        self.world.until_object(CLAIM, "orders", is_so).await;
    }
}

/// A workload whose Pods take their variables from `secret`, and run a `client` if one is named.
pub(crate) fn workload(kind: &str, name: &str, secret: &str, client: Option<&str>) -> Value {
    let mut labels = json!({"app": name});
    if let Some(client) = client {
        labels["client"] = json!(client);
    }
    let container =
        json!({"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": secret}}]});
    let mut spec = json!({"template": {"metadata": {"labels": labels}, "spec": {"containers": [container], "terminationGracePeriodSeconds": 600}}});
    if kind == "Job" {
        spec["template"]["spec"]["restartPolicy"] = json!("Never");
    } else {
        spec["selector"] = json!({"matchLabels": labels});
    }
    let api_version = if kind == "Job" { "batch/v1" } else { "apps/v1" };
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// A Deployment that mounts `secret` whole.
pub(crate) fn mounting(name: &str, secret: &str) -> Value {
    let mut deployment = workload("Deployment", name, secret, None);
    deployment["spec"]["template"]["spec"] = json!({
        "containers": [{"name": "app", "image": "app", "volumeMounts": [{"name": "db", "mountPath": "/db"}]}],
        "volumes": [{"name": "db", "secret": {"secretName": secret}}],
    });
    deployment
}

/// A Pod of no workload, with the variables of `secret`.
pub(crate) fn bare_pod(name: &str, secret: &str) -> Value {
    let template = workload("Deployment", name, secret, None)["spec"]["template"].take();
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": template["spec"]})
}

pub(crate) async fn start_pod(world: &World, pod: Value) {
    world.apply(&pod).await;
    let name = pod["metadata"]["name"].as_str().unwrap();
    world.until_object("Pod", name, |pod| pod["status"]["phase"] == "Running").await;
}

pub(crate) fn annotated(mut workload: Value, mode: &str) -> Value {
    workload["metadata"]["annotations"] = json!({ROLLOUT: mode});
    workload
}

/// Applies a workload, and waits until its Pods are ready.
pub(crate) async fn deploy(world: &World, workload: Value) {
    let (kind, name) =
        (workload["kind"].as_str().unwrap(), workload["metadata"]["name"].as_str().unwrap());
    world.apply(&workload).await;
    let is_ready = |it: &Value| {
        it["status"]["ready"] == 1
            || it["status"]["readyReplicas"].as_i64() >= it["spec"]["replicas"].as_i64().or(Some(1))
    };
    world.until_object(kind, name, is_ready).await;
}
