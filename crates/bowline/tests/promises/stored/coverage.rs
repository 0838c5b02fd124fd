//! Finds the kinds, annotations and finalizers that Bowline has and the fixtures lack.

use serde_json::{Value, json};

use super::etcd;
use crate::surface::names;

/// Users or other operators write these, and Bowline only reads or removes them.
const NEVER_WRITTEN: [&str; 15] = [
    "bowline.dev/abandon",
    "bowline.dev/accept-move",
    "bowline.dev/enforce",
    "bowline.dev/paused",
    "bowline.dev/route",
    "bowline.dev/share-with",
    "controllers.aiven.io/deletion-policy",
    "controllers.aiven.io/management-policy",
    "deployment.reloader.stakater.com/pause-period",
    "externalsecrets.external-secrets.io/externalsecret-cleanup",
    "reconcile.external-secrets.io/created-by",
    "reloader.stakater.com/auto",
    "reloader.stakater.com/ignore",
    "reloader.stakater.com/match",
    "reloader.stakater.com/search",
];

pub(super) async fn missing(objects: &[&Value]) -> Vec<String> {
    let has_status =
        |kind: &str| objects.iter().any(|it| it["kind"] == kind && it["status"].is_object());
    let kinds = etcd::kinds().await.into_iter().map(|kind| kind.name);
    let kinds = kinds.filter(|kind| !etcd::is_built_in(kind) && !has_status(kind));

    let is_stored = |name: &str| objects.iter().any(|object| bears(object, name));
    let names = names::in_source().into_iter();
    let names = names.filter(|name| !NEVER_WRITTEN.contains(&name.as_str()) && !is_stored(name));

    kinds.chain(names).collect()
}

/// Whether it has an annotation, label, finalizer or type of this name.
fn bears(object: &Value, name: &str) -> bool {
    let is_in = |metadata: &Value| {
        ["annotations", "labels"].iter().any(|map| metadata[map].get(name).is_some())
            || metadata["finalizers"].as_array().is_some_and(|all| all.contains(&name.into()))
    };
    object["type"] == name
        || is_in(&object["metadata"])
        || is_in(&object["spec"]["template"]["metadata"])
}

#[tokio::test]
async fn a_kind_needs_a_status_and_a_name_must_be_borne() {
    let metadata = json!({"finalizers": ["bowline.dev/cleanup"]});
    let pulp =
        json!({"kind": "Pulp", "metadata": metadata, "status": {"note": "bowline.dev/needs"}});

    let missing = missing(&[&pulp, &json!({"kind": "ClusterSecretStore"})]).await;

    let is_missing = |name: &str| missing.iter().any(|it| it == name);
    assert!(["ClusterSecretStore", "bowline.dev/needs"].into_iter().all(is_missing));
    assert!(!["Pulp", "bowline.dev/cleanup", "bowline.dev/paused"].into_iter().any(is_missing));
}
