//! The servers, as they are before Bowline has touched them. Frozen fixtures rely on what is set up
//! here, so it may only grow.

use aiven_simulator::{Settings, Simulator};
use bowline_testkit::{ControlPlane, Vault, World};
use serde_json::{Value, json};

use super::databases::Databases;
use crate::{
    support::{self, Bowline, Launch, etcd},
    text,
};

/// The namespaces in which Bowline had nothing left to do.
pub(super) const AT_REST: [&str; 9] =
    ["aiven", "bowline", "databases", "gateway", "merges", "pulp", "shop", "vault", "workloads"];
/// Here it was killed in the middle of a step.
pub(super) const INTERRUPTED: &str = "interrupted";
/// At rest too, but it uses cluster stores, which only a cluster-wide Bowline serves.
pub(super) const TENANT: &str = "tenant";
/// Only a plan has seen this one.
pub(super) const PLANNED: &str = "planned";

fn all_namespaces() -> impl Iterator<Item = &'static str> {
    AT_REST.into_iter().chain([INTERRUPTED, TENANT, PLANNED])
}

pub(super) struct Stage {
    /// Bowline's own namespace.
    pub(super) home: World,
    pub(super) databases: Databases,
    pub(super) aiven: Simulator,
    pub(super) vault: Vault,
    namespaces: Vec<World>,
}

impl Stage {
    /// Starts the remote systems, and a cluster with the objects that `fill` makes for them.
    pub(super) async fn start(
        fill: impl AsyncFnOnce(&Databases, &Simulator) -> Vec<Value>,
    ) -> Self {
        let (aiven, (databases, vault)) = (aiven(), tokio::join!(Databases::start(), vault()));
        let home = cluster(fill(&databases, &aiven).await).await;
        let mut namespaces = Vec::new();
        for name in all_namespaces() {
            namespaces.push(home.namespace_named(name).await);
        }
        Self { home, databases, aiven, vault, namespaces }
    }

    pub(super) fn namespaces(&self) -> &[World] {
        &self.namespaces
    }

    pub(super) fn namespace(&self, name: &str) -> &World {
        self.namespaces.iter().find(|world| world.name() == name).unwrap()
    }

    /// An object's namespace, kind and name, as [`World`] takes them.
    pub(super) fn locate<'a>(&self, object: &'a Value) -> (&World, String, &'a str) {
        let (namespace, kind, name) = locate(object);
        (namespace.map_or(&self.home, |name| self.namespace(name)), kind, name)
    }

    /// The object as it is now.
    pub(super) async fn get(&self, object: &Value) -> Option<Value> {
        let (world, kind, name) = self.locate(object);
        world.get(&kind, name).await
    }

    pub(super) fn launch(&self) -> Launch {
        Bowline::launch(&self.home, "all")
            .cluster_wide()
            .args(["--trusted-namespaces=merges", "--rollout-debounce=100ms"])
            .args(["--aiven-calls-per-second=200"])
            .env("AIVEN_WEB_URL", self.aiven.url())
            // A stored digest covers Vault's address, which therefore cannot be mapped. The stores
            // name a fixed one, and Vault answers as the proxy for it.
            .env("VAULT_PROXY_ADDR", &self.vault.url())
            .env("NO_PROXY", "127.0.0.1")
    }
}

/// An object's namespace, its kind with the group, and its name.
pub(super) fn locate(object: &Value) -> (Option<&str>, String, &str) {
    let (kind, metadata) = (text(&object["kind"]), &object["metadata"]);
    let kind = match text(&object["apiVersion"]).split_once('/') {
        Some((group, _)) => format!("{kind}.{group}"),
        None => kind.to_owned(),
    };
    (metadata["namespace"].as_str(), kind, text(&metadata["name"]))
}

async fn cluster(objects: Vec<Value>) -> World {
    let mut builder = ControlPlane::builder().crds(support::crds("all").await);
    for name in all_namespaces() {
        let namespace =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
        builder = builder.crds(namespace.to_string());
    }
    let kinds = etcd::kinds().await;
    for object in objects {
        builder = builder.stored(etcd::key(&kinds, &object), object);
    }
    World::on(&builder.start().await.unwrap()).await.namespace_named("bowline").await
}

async fn vault() -> Vault {
    let vault = Vault::start().await.unwrap();
    vault.mount_kv("shop", 2).await;
    vault.call("POST", "shop/data/db", json!({"data": {"user": "shop", "password": "kept"}})).await;
    for path in ["sys/auth/approle", "sys/auth/planned"] {
        vault.call("POST", path, json!({"type": "approle"})).await;
    }
    vault
}

fn aiven() -> Simulator {
    let aiven = Simulator::start_with(Settings::lenient());
    aiven.add_organization("org1a2b3c4d5e");
    aiven.add_project("shop");
    for (name, type_) in [
        ("analytics", "clickhouse"),
        ("db", "pg"),
        ("db-staging", "pg"),
        ("events", "kafka"),
        ("importing", "pg"),
        ("inherited", "pg"),
        ("search", "opensearch"),
    ] {
        aiven.add_service("shop", name, type_);
    }
    aiven.add_users("shop", "events", ["checkout-a", "checkout-b", "billing-a", "billing-b"]);
    aiven.add_users("shop", "events", ["legacy-a", "legacy-b"]);
    aiven.fail_migration("shop", "importing", Some("the source is unreachable"));

    aiven.must("POST", "/v1/project", json!({"project": "shop-invoiced", "vat_id": "FI00000000"}));
    aiven.set_country("shop-invoiced", "Finland");

    let step = json!({
        "source_project_name": "shop", "source_service_name": "db-staging",
        "destination_project_name": "shop", "destination_service_name": "importing",
    });
    let step = aiven.must("POST", "/v1/organization/org1a2b3c4d5e/upgrade-pipeline/steps", step);
    let id = text(&step["step_id"]);
    aiven.validate_upgrade(id, "2025-03-04T05:06:07Z", "owner@example.com", "Looks right");
    aiven
}
