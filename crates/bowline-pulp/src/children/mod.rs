//! The objects that make up an installation.

pub(crate) mod cache;
pub(crate) mod claims;
pub(crate) mod deployments;
pub(crate) mod files;
pub(crate) mod foundation;
#[cfg(test)]
mod fuzz;
pub(crate) mod jobs;
pub(crate) mod network;
pub(crate) mod nginx;
pub(crate) mod pods;
pub(crate) mod routes;
pub(crate) mod server;
pub(crate) mod tasks;
pub(crate) mod telemetry;
pub(crate) mod volumes;

use bowline_runtime::{Cx, Halt, Object, Result, json, reason};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Children are written as JSON, which reads like the manifests that users know.
pub(crate) fn typed<T: DeserializeOwned>(manifest: Value) -> Result<T> {
    // `from_value` would compile a second decoder for every type in a Pod.
    json::decode(&manifest.to_string()).map_err(|error| {
        Halt::stalled(reason::INTERNAL_ERROR, format_args!("a manifest is malformed: {error}"))
    })
}

pub(crate) async fn apply<K: Object + Serialize>(cx: &Cx, manifest: Value) -> Result<K> {
    cx.apply(&typed::<K>(manifest)?).await
}
