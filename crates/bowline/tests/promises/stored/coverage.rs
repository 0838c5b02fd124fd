//! Finds the kinds, status fields, annotations and finalizers that Bowline has and the fixtures lack.

use std::slice;

use serde_json::{Value, json};

use super::{changes::Change, fixture::Fixture, formats};
use crate::{declared, support::etcd, surface::names};

/// The runtime writes these alike for every kind, so any kind's example counts.
const COMMON_FIELDS: [&str; 4] = ["sources", "moreSources", "installation", "rotation"];

#[tokio::test]
async fn all_that_bowline_stores_is_in_a_fixture() {
    let formats = formats().into_iter().map(|folder| Fixture::open(&folder));
    let in_formats = formats.flat_map(|fixture| fixture.objects.into_iter().chain([fixture.crd]));
    let in_changes = Change::all().into_iter().flat_map(|change| change.objects);
    let objects: Vec<_> = in_formats.chain(in_changes).collect();

    let missing = missing(&objects.iter().collect::<Vec<_>>()).await;

    assert!(missing.is_empty(), "no fixture has {missing:#?}; see docs/formats.md");
}

async fn missing(objects: &[&Value]) -> Vec<String> {
    let has_status =
        |kind: &str| objects.iter().any(|it| it["kind"] == kind && it["status"].is_object());
    let kinds = etcd::kinds().await;
    let mut fields = Vec::new();
    for kind in &kinds {
        for (name, schema) in properties(&kind.status) {
            let counts = |it: &&&Value| it["kind"] == kind.name || COMMON_FIELDS.contains(&&**name);
            let values = objects.iter().filter(counts).map(|it| &it["status"][name]).collect();
            fields.extend(unfilled(format!("{}.status.{name}", kind.name), schema, values));
        }
    }
    // Bowline writes nothing to a generator, which has no status.
    let kinds = kinds.into_iter().filter(|kind| !kind.status.is_null()).map(|kind| kind.name);
    let kinds = kinds.filter(|kind| !has_status(kind));

    let is_stored = |name: &str| objects.iter().any(|object| bears(object, name));
    let (names, elsewhere) =
        (names::in_source().into_iter(), &declared("read-only") | &declared("remote"));
    let names = names.filter(|name| !elsewhere.contains(name) && !is_stored(name));

    kinds.chain(fields).chain(names).collect()
}

/// The field at `path` if all its `values` are null, or else the fields within it that none has.
fn unfilled(path: String, schema: &Value, values: Vec<&Value>) -> Vec<String> {
    if values.iter().all(|value| value.is_null()) {
        return vec![path];
    }
    let items = values.iter().flat_map(|it| it.as_array().map_or(slice::from_ref(*it), |all| all));
    let within = properties(schema.get("items").unwrap_or(schema)).flat_map(|(name, field)| {
        unfilled(format!("{path}.{name}"), field, items.clone().map(|it| &it[name]).collect())
    });
    within.collect()
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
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

#[tokio::test]
async fn a_status_field_needs_a_value_in_its_own_kind_unless_it_is_common() {
    let objects = [
        json!({"kind": "Project", "status": {"country": "Finland", "id": "1"}}),
        json!({"kind": "SecretMerge", "status": {"moreSources": 1, "conditions": [{"type": "A"}]}}),
    ];

    let missing = missing(&objects.each_ref()).await;

    let is_missing = |name: &str| missing.iter().any(|it| it == name);
    let lacking =
        ["Project.status.vatId", "KafkaACL.status.id", "SecretMerge.status.conditions.reason"];
    assert_eq!(lacking.map(is_missing), [true; 3]);
    let held = [
        "Project.status.country",
        "CertMerge.status.moreSources",
        "SecretMerge.status.conditions.type",
    ];
    assert_eq!(held.map(is_missing), [false; 3]);
}
