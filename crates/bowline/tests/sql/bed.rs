//! A namespace with Bowline and the DatabaseServer `main`.

use bowline_testkit::{Login, Secret, TcpProxy, World};
use serde_json::{Value, json};

use crate::{
    db::{Db, Engine},
    support::{self, Bowline, Launch},
};

pub(crate) const CLAIM: &str = "DatabaseClaim";
pub(crate) const SERVER: &str = "DatabaseServer";

pub(crate) struct Bed {
    pub(crate) world: World,
    pub(crate) db: Db,
    pub(crate) admin: Login,
    pub(crate) launch: Launch,
    pub(crate) bowline: Bowline,
}

pub(crate) fn manifest(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// `base` with the fields of `changes`.
pub(crate) fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

impl Bed {
    pub(crate) async fn start(engine: Engine) -> Self {
        Self::on(Db::shared(engine).await).await
    }

    pub(crate) async fn on(db: Db) -> Self {
        let bed = Self::unregistered(support::world("sql").await, db).await;
        bed.server("main", json!({})).await;
        bed
    }

    /// With a server that is reached through a proxy, in which statements can be read.
    pub(crate) async fn proxied(engine: Engine) -> (Self, TcpProxy) {
        let bed = Self::unregistered(support::world("sql").await, Db::shared(engine).await).await;
        let proxy = TcpProxy::start(bed.db.port());
        bed.server("main", json!({"port": proxy.port(), "tls": {"mode": "Disable"}})).await;
        (bed, proxy)
    }

    /// With the Secrets `admin` and `ca`, and no server yet.
    pub(crate) async fn unregistered(world: World, db: Db) -> Self {
        let launch = Bowline::launch(&world, "sql");
        Self::launched(world, db, launch).await
    }

    /// The same, with a Bowline that may live in another namespace.
    pub(crate) async fn launched(world: World, db: Db, launch: Launch) -> Self {
        let admin = db.create_admin().await;
        world
            .secret("admin")
            .key("username", &admin.user)
            .key("password", &admin.password)
            .create()
            .await;
        world.secret("ca").key("ca.crt", db.ca_pem()).create().await;
        Self { bowline: launch.start().await, world, db, admin, launch }
    }

    pub(crate) fn server_spec(&self, changes: Value) -> Value {
        let spec = json!({
            "engine": self.db.engine(),
            "host": "localhost",
            "port": self.db.port(),
            "credentialsSecretRef": {"name": "admin"},
            "tls": {"caSecretRef": {"name": "ca"}},
        });
        with(spec, changes)
    }

    pub(crate) async fn server(&self, name: &str, changes: Value) {
        self.world.apply(manifest(SERVER, name, self.server_spec(changes))).await;
    }

    /// Applies a claim, by default on `main`.
    pub(crate) async fn claim(&self, name: &str, spec: Value) {
        self.world
            .apply(manifest(CLAIM, name, with(json!({"serverRef": {"name": "main"}}), spec)))
            .await;
    }

    /// Applies a claim, waits for it, and returns the owner's Secret.
    pub(crate) async fn ready(&self, name: &str, spec: Value) -> Secret {
        self.claim(name, spec).await;
        self.until_ready(name).await
    }

    pub(crate) async fn until_ready(&self, name: &str) -> Secret {
        let claim = self.world.until_ready(CLAIM, name).await;
        self.secret(claim["status"]["binding"]["name"].as_str().unwrap()).await
    }

    /// Applies a claim, waits for a reason, and returns its message.
    pub(crate) async fn refused(&self, name: &str, spec: Value, reason: &str) -> String {
        self.claim(name, spec).await;
        self.world.until_reason(CLAIM, name, reason).await
    }

    pub(crate) async fn secret(&self, name: &str) -> Secret {
        self.world.until_secret(name, |_| true).await
    }

    pub(crate) async fn delete(&self, name: &str) {
        self.world.delete(CLAIM, name).await;
        self.world.until_gone(CLAIM, name).await;
        self.world.until_gone("Secret", &format!("{name}-databaseclaim-state")).await;
    }

    /// Rotates or revokes, and returns the owner's new Secret once that has ended.
    pub(crate) async fn renew(&self, name: &str, annotation: &str, value: &str) -> Secret {
        self.world.patch(CLAIM, name, json!({"spec": {"rotation": {"minOverlap": "0s"}}})).await;
        self.world.annotate(CLAIM, name, &format!("bowline.dev/{annotation}"), value).await;
        let field = if annotation == "rotate" { "request" } else { "revocation" };
        self.world.until_object(CLAIM, name, |it| it["status"]["rotation"][field] == value).await;
        self.until_ready(name).await
    }

    /// A database name that no other test has.
    pub(crate) fn named(&self, suffix: &str) -> String {
        format!("{}{suffix}", self.world.name())
    }

    pub(crate) async fn accounts_of(&self, claim: &str) -> Vec<String> {
        self.db.accounts_of(&format!("{}/{claim}", self.world.name())).await
    }

    pub(crate) async fn until_works(&self, secret: &Secret, sql: &str) -> String {
        self.world
            .until(&format!("{sql} works"), async || self.db.try_with(secret, sql).await)
            .await
    }

    pub(crate) async fn until_fails(&self, secret: &Secret, sql: &str) -> String {
        let refusal = async || self.db.try_with(secret, sql).await.err();
        self.world.until(&format!("{sql} fails"), refusal).await
    }

    /// The lines of Bowline's log that tell of a write to a server.
    pub(crate) fn remote_writes(&self) -> Vec<String> {
        let system = self.db.pick(" in PostgreSQL at ", " in MySQL at ");
        self.bowline.log().lines().filter(|line| line.contains(system)).map(str::to_owned).collect()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
