//! What applying a manifest does to the object that is there.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, Value, json};

use crate::inspect::{items, text};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// The lists of Kubernetes' own kinds that are merged entry by entry, each with its entries' key.
const LIST_KEYS: [(&str, &str); 11] = [
    ("containers", "name"),
    ("initContainers", "name"),
    ("env", "name"),
    ("volumes", "name"),
    ("imagePullSecrets", "name"),
    ("secrets", "name"),
    ("volumeMounts", "mountPath"),
    ("volumeDevices", "devicePath"),
    ("ports", "containerPort"),
    ("hostAliases", "ip"),
    ("topologySpreadConstraints", "topologyKey"),
];

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A manifest without what only the API server sets, and with a Secret's text as its data. The
/// error names a key, and no value.
pub(super) fn normalise(mut manifest: Value) -> Result<Value, String> {
    let servers = json!({"status": null, "metadata": {
        "uid": null, "resourceVersion": null, "generation": null, "creationTimestamp": null, "managedFields": null,
    }});
    bowline_runtime::json::merge(&mut manifest, &servers);
    // Charts often leave `annotations:` empty.
    if let Some(metadata) = manifest["metadata"].as_object_mut() {
        metadata.retain(|_, value| !value.is_null());
    }
    if manifest["kind"] != "Secret" {
        return Ok(manifest);
    }
    for (key, value) in fields(&manifest["data"]).filter(|(_, value)| !value.is_null()) {
        let encoded = value.as_str().map(|it| it.replace(['\r', '\n'], ""));
        if encoded.is_none_or(|it| BASE64_STANDARD.decode(it).is_err()) {
            return Err(format!("data.{key} is not base64; encode it, or move it to stringData"));
        }
    }
    let texts = manifest.as_object_mut().and_then(|it| it.remove("stringData")).unwrap_or_default();
    for (key, value) in fields(&texts) {
        let value = value.as_str().or(value.is_null().then_some(""));
        let value =
            value.ok_or_else(|| format!("stringData.{key} is not text; put it in quotes"))?;
        bowline_runtime::json::merge(
            &mut manifest,
            &json!({"data": {key: BASE64_STANDARD.encode(value)}}),
        );
    }
    Ok(manifest)
}

/// The object with what `manifest` sets, and without what only the last manifest set.
pub(super) fn applied(live: &Value, manifest: &Value, is_built_in: bool) -> Value {
    let last = serde_json::from_str(text(&live["metadata"]["annotations"][LAST_APPLIED]));
    let last = last.ok().or_else(|| applied_fields(live, manifest)).unwrap_or_default();
    let mut earlier = Map::from_iter(fields(&last).map(|(name, it)| (name.clone(), it.clone())));
    earlier.remove("status");
    let marks = ["labels", "annotations"].map(|part| (part, last["metadata"][part].clone()));
    earlier.insert("metadata".to_owned(), Value::from_iter(marks));
    let merge = ThreeWayMerge { list_keys: if is_built_in { &LIST_KEYS } else { &[] } };
    merge.value("", live, &earlier.into(), manifest)
}

/// The shape of what a tool such as Flux has applied on the server's side. Of several, it is the one
/// that has most in common with the manifest.
fn applied_fields(live: &Value, manifest: &Value) -> Option<Value> {
    fn shape(owned: &Value) -> Value {
        let entry = |(key, it): (&String, &Value)| {
            let (key, mut entry): (Value, _) =
                (serde_json::from_str(key.strip_prefix("k:")?).ok()?, shape(it));
            bowline_runtime::json::merge(&mut entry, &key);
            Some(entry)
        };
        let entries = Vec::from_iter(fields(owned).filter_map(entry));
        let named =
            fields(owned).filter_map(|(key, it)| Some((key.strip_prefix("f:")?, shape(it))));
        if entries.is_empty() { named.collect() } else { entries.into() }
    }
    fn in_common(shape: &Value, manifest: &Value) -> usize {
        fields(shape).filter_map(|(key, it)| Some(1 + in_common(it, manifest.get(key)?))).sum()
    }
    let appliers = items(&live["metadata"]["managedFields"]).iter().filter(|it| {
        it["operation"] == "Apply"
            && it["subresource"].is_null()
            && !text(&it["manager"]).starts_with("bowline")
    });
    appliers.map(|it| shape(&it["fieldsV1"])).max_by_key(|shape| in_common(shape, manifest))
}

struct ThreeWayMerge {
    list_keys: &'static [(&'static str, &'static str)],
}

impl ThreeWayMerge {
    fn value(&self, name: &str, live: &Value, earlier: &Value, wanted: &Value) -> Value {
        match (wanted, self.list_keys.iter().find(|(list, _)| *list == name)) {
            // The settings of one strategy are refused under another.
            (Value::Object(_), _)
                if name == "strategy"
                    && !self.list_keys.is_empty()
                    && wanted.get("type").is_some_and(|it| *it != live["type"]) =>
            {
                wanted.clone()
            }
            (Value::Object(wanted), _) => self.object(live, earlier, wanted).into(),
            (Value::Array(wanted), Some((_, key))) => {
                self.list(key, items(live), items(earlier), wanted).into()
            }
            _ => wanted.clone(),
        }
    }

    fn object(
        &self,
        live: &Value,
        earlier: &Value,
        wanted: &Map<String, Value>,
    ) -> Map<String, Value> {
        let mut merged = live.as_object().cloned().unwrap_or_default();
        for (name, last) in
            fields(earlier).filter(|(name, it)| !it.is_null() && !wanted.contains_key(*name))
        {
            // Others may have entries in these, which stay.
            let is_shared = ["labels", "annotations", "data", "metadata"].contains(&name.as_str());
            let rest = Some(self.object(&live[name], last, &Map::new()))
                .filter(|it| is_shared && !it.is_empty());
            merged.insert(name.clone(), rest.into());
        }
        for (name, value) in wanted {
            merged.insert(name.clone(), self.value(name, &live[name], &earlier[name], value));
        }
        merged.retain(|_, value| !value.is_null());
        merged
    }

    fn list(&self, key: &str, live: &[Value], earlier: &[Value], wanted: &[Value]) -> Vec<Value> {
        let like =
            |list: &[Value], entry: &Value| list.iter().find(|it| it[key] == entry[key]).cloned();
        let merge = |entry| {
            let [live, earlier] = [live, earlier].map(|list| like(list, entry).unwrap_or_default());
            self.value("", &live, &earlier, entry)
        };
        let mut merged = Vec::from_iter(wanted.iter().map(merge));
        for (place, entry) in live.iter().enumerate() {
            if like(wanted, entry).or_else(|| like(earlier, entry)).is_none() {
                merged.insert(place.min(merged.len()), entry.clone());
            }
        }
        merged
    }
}

/// One line for each sort of difference, by names alone.
pub(super) fn differences(live: &Value, applied: &Value) -> Vec<String> {
    fn names<'a>(old: &'a Value, new: &'a Value) -> impl Iterator<Item = &'a String> {
        let all = BTreeSet::from_iter(fields(old).chain(fields(new)).map(|(name, _)| name));
        all.into_iter().filter(|name| old[*name] != new[*name])
    }
    let mut lines = Vec::new();
    let mut report = |noun: &str, old: &Value, new: &Value| {
        for (verb, presence) in
            [("add", (false, true)), ("change", (true, true)), ("remove", (true, false))]
        {
            let keys =
                names(old, new).filter(|it| (!old[*it].is_null(), !new[*it].is_null()) == presence);
            let keys = Vec::from_iter(keys.filter(|it| *it != LAST_APPLIED).map(String::as_str));
            lines.extend((!keys.is_empty()).then(|| format!("{verb} {noun}: {}", keys.join(", "))));
        }
    };
    let parts = [("data", "keys"), ("binaryData", "keys"), ("spec", "in spec")];
    parts.iter().for_each(|(part, noun)| report(noun, &live[part], &applied[part]));
    for part in ["labels", "annotations"] {
        report(part, &live["metadata"][part], &applied["metadata"][part]);
    }
    let is_other = |name: &&String| {
        parts.iter().all(|(part, _)| part != name)
            && !["apiVersion", "metadata", "status"].contains(&name.as_str())
    };
    lines.extend(names(live, applied).filter(is_other).map(|name| format!("change {name}")));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_same_tool_applied_before_is_removed() {
        let manifest = json!({"metadata": {"name": "a"}, "data": {"kept": "1"}});
        let owns = |manager: &str, keys: Value| json!({"manager": manager, "operation": "Apply", "fieldsV1": {"f:data": keys}});
        let last = json!({"metadata": {"name": "a"}, "data": {"kept": "1", "dropped": "2"}});
        let by_flux = [
            owns("flux", json!({"f:kept": {}, "f:dropped": {}})),
            owns("other", json!({"f:theirs": {}})),
        ];
        for metadata in [
            json!({"annotations": {LAST_APPLIED: last.to_string()}}),
            json!({"managedFields": by_flux}),
        ] {
            let live =
                json!({"metadata": metadata, "data": {"kept": "1", "dropped": "2", "theirs": "3"}});

            assert_eq!(
                differences(&live, &applied(&live, &manifest, true)),
                ["remove keys: dropped"]
            );
        }
    }
}
