//! Installs CRDs, and never replaces another project's.

use http::Method;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use serde_json::{Value, json};

use super::api::{Api, ApiError, JSON};
use crate::{
    json,
    model::{kind::Kind, marks},
    text,
};

const ATTEMPTS: usize = 10;
const PATH: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

/// Marks a CRD as Bowline's own, with a digest that tells when it is out of date.
pub(crate) fn marked(mut crd: CustomResourceDefinition) -> CustomResourceDefinition {
    let digest = text::short_hash(&json!(crd.spec).to_string());
    crd.metadata.annotations.get_or_insert_default().insert(marks::SCHEMA.to_owned(), digest);
    crd
}

/// Adds the fields that `others` of the same name have.
pub(crate) fn widened(
    mut crd: CustomResourceDefinition,
    others: &[CustomResourceDefinition],
) -> CustomResourceDefinition {
    for other in others.iter().filter(|other| other.metadata.name == crd.metadata.name) {
        for (version, other) in crd.spec.versions.iter_mut().zip(&other.spec.versions) {
            let mut schema = json!(version.schema);
            json::merge(&mut schema, &json!(other.schema));
            version.schema =
                serde_json::from_value(schema).expect("two schemas merge into a schema");
        }
    }
    crd
}

/// Whether no version of its group has `kind`. One that is only served in another may have objects.
pub(crate) async fn is_absent(api: &Api, kind: Kind) -> Result<bool, ApiError> {
    let discover = async |path: &str, list: &str, field: &str| {
        let reply = match api.get(&format!("/apis/{path}"), JSON).await {
            Err(error) if error.code() == Some(404) => return Ok(Vec::new()),
            reply => reply?,
        };
        let reply: Value = serde_json::from_slice(&reply).unwrap_or_default();
        let items = reply[list].as_array().into_iter().flatten();
        Ok(items.filter_map(|item| item[field].as_str().map(str::to_owned)).collect())
    };
    for version in discover(&kind.group, "versions", "groupVersion").await? {
        if discover(&version, "resources", "name").await?.contains(&kind.plural) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(crate) async fn install(api: &Api, crd: &CustomResourceDefinition) -> Result<(), ApiError> {
    // A conflict may be with another replica, or with the API server's own write of the status.
    for _ in 1..ATTEMPTS {
        match try_install(api, crd).await {
            Err(error) if error.code() == Some(409) => {}
            result => return result,
        }
    }
    try_install(api, crd).await
}

async fn try_install(api: &Api, crd: &CustomResourceDefinition) -> Result<(), ApiError> {
    let name = crd.metadata.name.as_deref().unwrap_or_default();
    let (path, wanted) = (format!("{PATH}/{name}"), json!(crd));
    let digest = |crd: &Value| crd["metadata"]["annotations"][marks::SCHEMA].clone();
    let (result, done) = match api.get_json(&path).await? {
        None => (api.send(Method::POST, PATH, JSON, &wanted).await, "installed"),
        Some(live) if digest(&live) == digest(&wanted) => return Ok(()),
        Some(live) if digest(&live).is_null() => {
            tracing::info!("CRD {name} was installed by another project, and is left as it is");
            return Ok(());
        }
        Some(live) if drops_anything(&live["spec"]["versions"], &wanted["spec"]["versions"]) => {
            tracing::warn!("CRD {name} has fields that this release lacks, and is left as it is");
            return Ok(());
        }
        Some(mut live) => {
            json::merge(&mut live["metadata"], &wanted["metadata"]);
            live["spec"] = wanted["spec"].clone();
            (api.send(Method::PUT, &path, JSON, &live).await, "updated")
        }
    };
    result?;
    tracing::info!("{done} CRD {name}");
    Ok(())
}

/// Whether `live` is of a later release. Replacing it would prune fields from users' objects.
fn drops_anything(live: &Value, wanted: &Value) -> bool {
    live.as_array().into_iter().flatten().any(|version| {
        let mut versions = wanted.as_array().into_iter().flatten();
        versions.find(|it| it["name"] == version["name"]).is_none_or(|successor| {
            drops_fields(
                &version["schema"]["openAPIV3Schema"],
                &successor["schema"]["openAPIV3Schema"],
            )
        })
    })
}

fn drops_fields(live: &Value, wanted: &Value) -> bool {
    let choices = live["enum"].as_array().zip(wanted["enum"].as_array());
    let mut fields = live["properties"].as_object().into_iter().flatten();
    choices.is_some_and(|(live, wanted)| live.iter().any(|choice| !wanted.contains(choice)))
        || fields.any(|(name, field)| {
            wanted["properties"].get(name).is_none_or(|wanted| drops_fields(field, wanted))
        })
        || ["items", "additionalProperties"]
            .iter()
            .any(|inner| live.get(inner).is_some_and(|live| drops_fields(live, &wanted[inner])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_schema_that_keeps_every_field_and_choice_replaces_another() {
        let versions = |item: Value| {
            let list = json!({"items": {"properties": item}});
            json!([{"name": "v1", "schema": {"openAPIV3Schema": {"properties": {"list": list}}}}])
        };
        let first = versions(json!({"mode": {"enum": ["A"]}}));
        for later in
            [json!({"mode": {"enum": ["A", "B"]}}), json!({"mode": {"enum": ["A"]}, "size": {}})]
        {
            assert!(!drops_anything(&first, &versions(later.clone())));
            assert!(drops_anything(&versions(later), &first));
        }
        assert!(drops_anything(&first, &json!([{"name": "v0"}])));
    }
}
