//! Turns an object's JSON into what the store keeps, skipping the rest unparsed.

use std::{borrow::Cow, collections::BTreeMap, ops::Range, sync::Arc};

use jiff::Timestamp;
use kube::api::ObjectMeta;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, value::RawValue};

use super::{api::ApiError, write::PUBLISHER};
use crate::{
    Halt, Result,
    json::{self, DecodeError},
    model::{
        heartbeat::Heartbeat,
        kind::{Kind, ObjectId},
        lineage::Lineage,
        marks,
        ownership::Managed,
        pairs::Pairs,
        pod::{self, Summary},
        uid::Uid,
    },
    reason, text,
    tracker::{
        body::{Body, Json},
        entry::{Entry, Extras, Facts, IndexKey, Version, fingerprint},
    },
};

/// Holds every value of an object that was applied client-side.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

#[derive(Deserialize)]
struct Head<'a> {
    #[serde(borrow)]
    metadata: Meta<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    namespace: &'a str,
    uid: &'a str,
    resource_version: &'a str,
    generation: u64,
    deletion_timestamp: Option<IgnoredAny>,
    labels: BTreeMap<&'a str, &'a str>,
    annotations: Fields<'a>,
    finalizers: Vec<&'a str>,
}

#[derive(Deserialize)]
struct FieldManager<'a> {
    #[serde(borrow, default)]
    manager: Cow<'a, str>,
    time: Option<Timestamp>,
    #[serde(borrow, rename = "fieldsV1")]
    fields: Option<&'a RawValue>,
}

pub(crate) struct Parser {
    /// The domains, with their subdomains, whose annotations the index holds.
    pub(crate) domains: Vec<&'static str>,
}

impl Parser {
    pub(crate) fn entry(
        &self,
        kind: Kind,
        json: &[u8],
        with_body: bool,
    ) -> Result<(ObjectId, Entry), ApiError> {
        self.try_entry(kind, json, with_body).map_err(|_| ApiError::undecodable())
    }

    fn try_entry(
        &self,
        kind: Kind,
        json: &[u8],
        with_body: bool,
    ) -> serde_json::Result<(ObjectId, Entry)> {
        let Head { metadata: meta } = serde_json::from_slice(json)?;
        let id = ObjectId::new(kind, meta.namespace, &meta.name);
        let mut entry = Entry::new(Uid::parse(meta.uid), version(meta.resource_version)?);
        entry.generation = u32::try_from(meta.generation).unwrap_or_default();
        entry.deleting = meta.deletion_timestamp.is_some();
        entry.labels = meta.labels.iter().map(|(key, value)| (*key, value)).collect();
        entry.extras = self.extras(&id, &meta, facts(kind, json));
        if with_body {
            entry.body = Some(Arc::new(body(kind, json, meta, &entry)?));
        }
        Ok((id, entry))
    }

    fn extras(&self, id: &ObjectId, meta: &Meta<'_>, facts: Option<Facts>) -> Option<Box<Extras>> {
        let mut links: Vec<IndexKey> =
            meta.finalizers.iter().map(|name| IndexKey::finalizer(name)).collect();
        if let Some(Facts::Pod(pod)) = &facts {
            let secrets = pod.secrets.iter().filter(|_| !pod.ended);
            links.extend(secrets.map(|input| IndexKey::uses(&id.namespace, &input.name)));
            let controller = pod.controller.iter();
            links.extend(
                controller.map(|(kind, name)| IndexKey::controlled_by(&id.namespace, kind, name)),
            );
            links.dedup();
        }
        let mut annotations = Vec::new();
        for (key, value) in meta.annotations.iter().filter(|(key, _)| self.is_asked_for(key)) {
            let value: String = serde_json::from_str(value.get()).unwrap_or_default();
            links.extend(IndexKey::annotated(id.kind, &id.namespace, key));
            match *key {
                marks::MANAGED => {
                    let mark = Managed::parse(&value, id).filter(|mark| !mark.permanent);
                    links.extend(mark.map(|mark| IndexKey::child_of(&mark.owner)));
                }
                marks::NEEDS => links.extend(text::items(&value).map(IndexKey::needs)),
                marks::LINEAGE => {
                    links.push(IndexKey::carries_any());
                    links.extend(Lineage::parse(&value).0.keys().map(|it| IndexKey::carries(it)));
                }
                marks::SOURCES | marks::REMEMBERED | marks::CARRIERS => {}
                _ => annotations.push((*key, value)),
            }
        }
        let annotations: Pairs = annotations.into_iter().collect();
        (!links.is_empty() || !annotations.is_empty() || facts.is_some())
            .then(|| Box::new(Extras { annotations, links: links.into(), facts }))
    }

    fn is_asked_for(&self, key: &str) -> bool {
        let domain = key.split_once('/').map_or("", |(domain, _)| domain);
        let is_under = |asked: &&str| {
            domain.strip_suffix(asked).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
        };
        domain == "bowline.dev" || self.domains.iter().any(is_under)
    }
}

/// What the index keeps of a whole Pod or Lease.
fn facts(kind: Kind, json: &[u8]) -> Option<Facts> {
    if kind.is_pod() {
        let pod = pod::decode(str::from_utf8(json).ok()?).filter(|pod| pod.spec.is_some())?;
        return Some(Facts::Pod(Arc::new(Summary::of(&pod))));
    }
    let lease = kind.is_lease().then(|| serde_json::from_slice(json).ok())??;
    Heartbeat::of(&lease, Timestamp::now()).map(|heartbeat| Facts::Lease(Box::new(heartbeat)))
}

pub(crate) fn version(text: &str) -> serde_json::Result<Version> {
    serde_json::from_str(text).map(Version)
}

fn body(kind: Kind, json: &[u8], mut meta: Meta<'_>, entry: &Entry) -> serde_json::Result<Body> {
    let mut fields: Fields<'_> = serde_json::from_slice(json)?;
    let mut metadata: Fields<'_> =
        serde_json::from_str(fields.remove("metadata").map_or("{}", RawValue::get))?;
    // Lists leave these out of their items, and a body must not depend on how it came.
    fields.retain(|name, _| !matches!(*name, "apiVersion" | "kind"));

    let lineage = meta.annotations.get(marks::LINEAGE).map(|raw| raw.get());
    let texts: Vec<_> = fields.iter().map(|(name, value)| (name, value.get())).collect();
    let content = fingerprint((texts, lineage));
    let observed = fields.get("status").is_some_and(|status| {
        let mut rests = status.get().split("\"observedGeneration\":").skip(1);
        rests.any(|rest| {
            rest.split(|c: char| !c.is_ascii_digit()).next() == Some(&meta.generation.to_string())
        })
    });
    let managers = metadata.remove("managedFields").filter(|_| kind.holds_data());
    let managers: Vec<FieldManager<'_>> =
        managers.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default();
    let published = managers
        .iter()
        .filter(|entry| entry.manager == PUBLISHER)
        .filter_map(|entry| entry.time)
        .max();
    let owns_data = |fields: &RawValue| {
        [r#""f:data""#, r#""f:binaryData""#].iter().any(|name| fields.get().contains(name))
    };
    let written = managers
        .iter()
        .filter(|entry| entry.fields.is_some_and(owns_data))
        .filter_map(|entry| entry.time)
        .max();

    meta.annotations.remove(LAST_APPLIED);
    let annotations = serde_json::value::to_raw_value(&meta.annotations)?;
    metadata.retain(|name, _| !matches!(*name, "resourceVersion" | "annotations"));
    if !meta.annotations.is_empty() {
        metadata.insert("annotations", &annotations);
    }
    let metadata = serde_json::value::to_raw_value(&metadata)?;
    fields.insert("metadata", &metadata);
    let text = serde_json::to_string(&fields)?;
    let shared = if kind.holds_data() { long_values(&text)? } else { Vec::new() };
    Ok(Body {
        whole: fingerprint((content, metadata.get())),
        json: Json::new(&text, shared),
        uid: entry.uid,
        version: entry.version,
        content,
        observed,
        published,
        written,
    })
}

/// Where the long values of a Secret or ConfigMap lie in its JSON, within their quotes.
fn long_values(json: &str) -> serde_json::Result<Vec<Range<usize>>> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Values<'a> {
        #[serde(borrow)]
        binary_data: Option<Fields<'a>>,
        data: Option<Fields<'a>>,
    }
    let Values { binary_data, data } = serde_json::from_str(json)?;
    let values = binary_data.into_iter().chain(data).flatten().map(|(_, value)| value.get());
    let mut ranges: Vec<_> = values
        .filter(|value| value.len() >= Json::WORTH_SHARING && value.starts_with('"'))
        .map(|value| {
            let start = value.as_ptr().addr() - json.as_ptr().addr();
            start + 1..start + value.len() - 1
        })
        .collect();
    ranges.sort_by_key(|range| range.start);
    Ok(ranges)
}

fn unreadable(id: &ObjectId, error: &DecodeError) -> Halt {
    Halt::stalled(reason::INVALID_SPEC, format_args!("{id} cannot be read: {error}"))
}

impl Body {
    /// Decodes the object. The error names the field at fault, but not what it holds.
    pub(crate) fn decode<K: DeserializeOwned>(&self, id: &ObjectId) -> Result<K> {
        json::decode(&self.json.text()).map_err(|error| unreadable(id, &error))
    }

    /// The metadata alone, which can be read whatever the rest holds.
    pub(crate) fn meta(&self) -> ObjectMeta {
        #[derive(Deserialize)]
        struct OnlyMetadata {
            metadata: ObjectMeta,
        }
        serde_json::from_str::<OnlyMetadata>(self.json.outline())
            .map(|only| only.metadata)
            .unwrap_or_default()
    }

    /// One top-level field, or null.
    pub(crate) fn field(&self, name: &str) -> Value {
        let json = self.json.text();
        let fields: Fields<'_> = serde_json::from_str(&json).unwrap_or_default();
        fields
            .get(name)
            .and_then(|value| serde_json::from_str(value.get()).ok())
            .unwrap_or_default()
    }

    pub(crate) fn value(&self) -> Value {
        serde_json::from_str(&self.json.text()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Secret;

    fn parse(metadata: &Value) -> Entry {
        let mut object = json!({"metadata": {"name": "a", "namespace": "n", "uid": "0f", "resourceVersion": "7"}, "data": {"k": "dg=="}});
        crate::json::merge(&mut object["metadata"], metadata);
        let parser = Parser { domains: vec!["example.com"] };
        parser.entry(Kind::of::<Secret>(), object.to_string().as_bytes(), true).unwrap().1
    }

    #[test]
    fn only_annotations_that_were_asked_for_are_indexed() {
        let entry = parse(&json!({
            "annotations": {LAST_APPLIED: "hunter2", "bowline.dev/share-with": "a", "sub.example.com/x": "b", "notexample.com/x": "c"},
            "managedFields": [{"manager": "hunter2"}],
        }));

        let expected =
            Pairs::from_iter([("bowline.dev/share-with", "a"), ("sub.example.com/x", "b")]);
        assert_eq!(*entry.annotations(), expected);
        assert!(!entry.body.unwrap().json.text().contains("hunter2"));
    }

    #[test]
    fn a_label_changes_the_whole_but_not_the_content() {
        let plain = parse(&json!({})).body.unwrap();
        let labelled = parse(&json!({"labels": {"a": "b"}})).body.unwrap();
        let touched = parse(&json!({"resourceVersion": "8", "annotations": {LAST_APPLIED: "x"}}))
            .body
            .unwrap();

        assert_eq!(plain.content, labelled.content);
        assert_ne!(plain.whole, labelled.whole);
        assert_eq!(plain.whole, touched.whole);
    }

    #[test]
    fn long_values_are_kept_apart_and_come_back_whole() {
        let long = "é\"\\".repeat(100);
        let data = json!({"a": long, "b": "short", "c": long});
        let object = json!({"metadata": {"name": "a", "resourceVersion": "7"}, "data": data, "binaryData": {"z": "Z".repeat(300)}});
        let (_, entry) = Parser { domains: Vec::new() }
            .entry(Kind::of::<Secret>(), object.to_string().as_bytes(), true)
            .unwrap();

        let body = entry.body.unwrap();
        assert!(body.json.outline().len() < 100, "{}", body.json.outline());
        assert_eq!(
            (body.field("data"), &body.value()["binaryData"]),
            (data, &object["binaryData"])
        );
        assert_eq!(body.meta().name.as_deref(), Some("a"));
    }

    #[test]
    fn a_copy_of_a_child_is_not_a_child() {
        let marked = |object: &str| {
            parse(
                &json!({"annotations": {marks::MANAGED: json!({"owner": "o", "object": object}).to_string()}}),
            )
        };
        assert_eq!(marked("n/a").links(), [IndexKey::child_of("o")]);
        assert_eq!(marked("n/original").links(), []);
    }
}
