//! The Aiven kinds for Kafka, ClickHouse, integrations and organizations, on a real control plane,
//! against the simulated Aiven.

mod acls;
mod clickhouse_grants;
mod clickhouse_users;
mod connectors;
mod drift;
mod examples;
#[path = "../aiven/fixture.rs"]
mod fixture;
mod platform;
mod reference;
mod rotation;
mod schemas;
#[path = "../support/mod.rs"]
mod support;
mod topics;

use serde_json::Value;

use self::fixture::{Fixture, PROJECT};

/// The path of something within a service.
fn path(service: &str, rest: &str) -> String {
    format!("/v1/project/{PROJECT}/service/{service}/{rest}")
}

/// The list under `key` at a path.
fn listed(f: &Fixture, path: &str, key: &str) -> Vec<Value> {
    f.aiven.get(path).unwrap()[key].as_array().unwrap().clone()
}

/// Whether Bowline's CRDs are installed, whose rules refuse some specs that upstream's let in.
fn on_our_crds() -> bool {
    std::env::var_os("BOWLINE_TEST_CRDS").is_none_or(|folders| folders.is_empty())
}
