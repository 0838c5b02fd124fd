//! Stored objects as the files that the suite `promises` opens; see `docs/formats.md`.
//!
//! They are as the API server had them, but that a Secret's data is plain `stringData`, and each
//! `fieldsV1` is one line of JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::World;
use serde_json::{Value, json};

use super::etcd::{self, Kind};

/// Nothing listens here, so a fixture never leads to the server of another test.
const CLOSED_PORT: u16 = 1;

/// With `BOWLINE_TEST_CAPTURE=name`, saves all objects of the test as the fixture of that name.
/// `world` is the one that Bowline was started in. Call it while Bowline is at rest.
pub async fn capture(world: &World, name: &str) {
    if std::env::var_os("BOWLINE_TEST_CAPTURE").is_none_or(|wanted| wanted != name) {
        return;
    }
    let mut namespaces = Vec::new();
    let mut objects = Vec::new();
    for name in world.namespaces() {
        // The test may have deleted it.
        if let Some(namespace) = world.get("Namespace", &name).await {
            objects.push(readable(namespace));
            namespaces.push(world.namespace_named(&name).await);
        }
    }
    let crds = world.list("CustomResourceDefinition").await;
    let is_installed = |kind: &Kind| {
        etcd::is_built_in(&kind.name)
            || crds.iter().any(|it| it["spec"]["names"]["kind"] == kind.name)
    };
    for kind in etcd::kinds().await.into_iter().filter(is_installed) {
        for world in if kind.is_namespaced { &namespaces } else { std::slice::from_ref(world) } {
            objects.extend(list(world, &kind).await);
        }
    }
    objects.iter_mut().for_each(close_ports);

    let header = json!({"home": world.name(), "taken": format!("{:.0}", jiff::Timestamp::now())});
    let documents: String = [&header].into_iter().chain(&objects).map(yaml).collect();
    let folder = super::repository().join("crates/bowline/tests/promises/data/changes");
    std::fs::write(folder.join(format!("{name}.yaml")), documents).unwrap();
}

fn close_ports(object: &mut Value) {
    if object["spec"]["port"].is_number() {
        object["spec"]["port"] = CLOSED_PORT.into();
    }
    if object["stringData"]["port"].is_string() {
        object["stringData"]["port"] = CLOSED_PORT.to_string().into();
    }
    rewrite(object, &|text| {
        ["localhost:", "127.0.0.1:"].iter().fold(text.to_owned(), |text, host| {
            let mut parts = text.split(host);
            let first = parts.next().unwrap_or_default().to_owned();
            parts.fold(first, |done, part| {
                let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
                format!("{done}{host}{CLOSED_PORT}{rest}")
            })
        })
    });
}

/// The objects of a kind, as a fixture holds them.
pub async fn list(world: &World, kind: &Kind) -> Vec<Value> {
    let mut objects = world.list(&kind.name).await;
    for object in &mut objects {
        object["apiVersion"] = kind.api_version.clone().into();
        object["kind"] = kind.name.clone().into();
    }
    objects.into_iter().map(readable).collect()
}

/// One document of a file.
pub fn yaml(object: &Value) -> String {
    let unfolded = serde_saphyr::ser_options! { folded_wrap_chars: 100_000 };
    let yaml = serde_saphyr::to_string_with_options(object, unfolded).unwrap();
    assert_eq!(serde_saphyr::from_str::<Value>(&yaml).unwrap(), *object);
    format!("---\n{yaml}")
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}

/// Edits every text in a document.
pub fn rewrite(document: &mut Value, edit: &impl Fn(&str) -> String) {
    match document {
        Value::String(text) => *text = edit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, edit)),
        Value::Object(fields) => fields.values_mut().for_each(|value| rewrite(value, edit)),
        _ => {}
    }
}

fn readable(mut object: Value) -> Value {
    let metadata = object["metadata"].as_object_mut().unwrap();
    metadata.remove("resourceVersion");
    if let Some(Value::Array(managers)) = metadata.get_mut("managedFields") {
        // Kubernetes' own entries are bulky, and say nothing about Bowline.
        managers.retain(|entry| {
            let is_ours = text(&entry["manager"]).starts_with("bowline");
            is_ours
                || (entry["manager"] != "kube-controller-manager" && entry["subresource"].is_null())
        });
        managers.iter_mut().for_each(|it| it["fieldsV1"] = it["fieldsV1"].to_string().into());
        if managers.is_empty() {
            metadata.remove("managedFields");
        }
    }
    recode(object, ["data", "stringData"], |value| {
        String::from_utf8(BASE64_STANDARD.decode(value).unwrap()).unwrap()
    })
}

/// The object as etcd holds it.
pub fn storable(mut object: Value) -> Value {
    if let Some(Value::Array(managers)) = object["metadata"].get_mut("managedFields") {
        managers.iter_mut().for_each(|it| it["fieldsV1"] = text(&it["fieldsV1"]).parse().unwrap());
    }
    recode(object, ["stringData", "data"], |value| BASE64_STANDARD.encode(value))
}

fn recode(mut object: Value, [from, to]: [&str; 2], code: impl Fn(&str) -> String) -> Value {
    if object["kind"] == "Secret"
        && let Some(mut values) = object.as_object_mut().unwrap().remove(from)
    {
        rewrite(&mut values, &code);
        object[to] = values;
    }
    object
}
