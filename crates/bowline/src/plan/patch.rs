//! What applying a manifest does to the object that is there.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, Value, json};

use crate::inspect::{items, text};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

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

/// The merge patch that sets what `manifest` has, and removes what only the last one had.
pub(super) fn between(live: &Value, manifest: &Value) -> Value {
    let mut patch = manifest.clone();
    // As under kubectl, a key that came by stringData stays.
    let last = serde_json::from_str(text(&live["metadata"]["annotations"][LAST_APPLIED]));
    let earlier = last.ok().or_else(|| applied_fields(live, manifest)).unwrap_or_default();
    for part in ["labels", "annotations"] {
        remove_dropped(&mut patch["metadata"], &json!({part: earlier["metadata"][part]}));
    }
    let content =
        fields(&earlier).filter(|(name, _)| !["metadata", "status"].contains(&name.as_str()));
    remove_dropped(
        &mut patch,
        &Value::from_iter(content.map(|(name, it)| (name.clone(), it.clone()))),
    );
    patch
}

/// The shape of what a tool such as Flux has applied on the server's side. Of several, it is the one
/// that has most in common with the manifest.
fn applied_fields(live: &Value, manifest: &Value) -> Option<Value> {
    fn shape(owned: &Value) -> Value {
        let named = fields(owned)
            .filter_map(|(key, it)| Some((key.strip_prefix("f:")?.to_owned(), shape(it))));
        Some(Map::from_iter(named)).filter(|it| !it.is_empty()).map_or(true.into(), Value::Object)
    }
    fn in_common(shape: &Value, manifest: &Value) -> usize {
        let shared = fields(shape).filter_map(|(key, it)| Some((it, manifest.get(key)?)));
        shared.map(|(it, other)| if it.is_object() { in_common(it, other) } else { 1 }).sum()
    }
    let appliers = items(&live["metadata"]["managedFields"]).iter().filter(|it| {
        it["operation"] == "Apply"
            && it["subresource"].is_null()
            && !text(&it["manager"]).starts_with("bowline")
    });
    appliers.map(|it| shape(&it["fieldsV1"])).max_by_key(|shape| in_common(shape, manifest))
}

fn remove_dropped(patch: &mut Value, earlier: &Value) {
    let Some(patch) = patch.as_object_mut() else { return };
    for (name, value) in fields(earlier).filter(|(_, value)| !value.is_null()) {
        // Others may have entries in these, which stay.
        let is_shared = ["labels", "annotations", "data", "metadata"].contains(&name.as_str());
        let absent = if is_shared && value.is_object() { json!({}) } else { Value::Null };
        remove_dropped(patch.entry(name).or_insert(absent), value);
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
            let mut applied = live.clone();

            bowline_runtime::json::merge(&mut applied, &between(&live, &manifest));

            assert_eq!(differences(&live, &applied), ["remove keys: dropped"]);
        }
    }
}
