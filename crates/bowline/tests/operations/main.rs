//! Installing, guarding, watching and removing Bowline, with real Helm and Prometheus.

#[path = "../support/mod.rs"]
mod support;

mod admission;
mod failover;
mod install;
mod leaks;
mod limits;
mod logs;
mod monitoring;
mod proxies;
mod release;
mod shell;
mod values;

use bowline_testkit::World;
use serde_json::{Value, json};

/// A new namespace on the shared control plane, which has every module's CRDs.
async fn world() -> World {
    support::world("all").await
}

fn manifest(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

fn own_kind(kind: &str, name: &str, spec: Value) -> Value {
    manifest("bowline.dev/v1alpha1", kind, name, spec)
}

fn merge(name: &str, source: &str) -> Value {
    own_kind("SecretMerge", name, json!({"sources": [{"name": source}]}))
}

/// An object on the service `db` of the project `shop`, with the token of the Secret `aiven`.
fn aiven_kind(kind: &str, name: &str) -> Value {
    let token = json!({"name": "aiven", "key": "token"});
    let spec = json!({"project": "shop", "serviceName": "db", "authSecretRef": token});
    manifest("aiven.io/v1alpha1", kind, name, spec)
}

/// A simulated Aiven, and the Secret, for [`aiven_kind`].
async fn start_aiven(world: &World) -> aiven_simulator::Simulator {
    let aiven = aiven_simulator::Simulator::start_with(aiven_simulator::Settings::lenient());
    aiven.add_project("shop");
    aiven.add_service("shop", "db", "pg");
    world.secret("aiven").key("token", aiven_simulator::Simulator::TOKEN).create().await;
    aiven
}

/// Gives the Secret `source` a value, and has it merged into `copy`.
async fn set_source(world: &World, value: &str) {
    let data = json!({"value": value});
    world.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "source"}, "stringData": data})).await;
    world.apply(merge("copy", "source")).await;
}

async fn until_copied(world: &World, value: &str) {
    world.until_secret("copy", |copy| copy.get("value") == Some(value)).await;
}

/// Shows that some Bowline is at work in this namespace.
async fn assert_served(world: &World, value: &str) {
    set_source(world, value).await;
    until_copied(world, value).await;
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}
