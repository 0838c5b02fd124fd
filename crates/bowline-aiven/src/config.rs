//! Free-form options, such as `userConfig`, which pass through to Aiven.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::drift::Fields;

/// Blocks with required keys, which Aiven takes only whole.
const WHOLE_BLOCKS: &[&str] = &[
    "auth_azuread",
    "auth_generic_oauth",
    "auth_github",
    "auth_gitlab",
    "auth_google",
    "disk_watermarks",
    "external_image_storage",
    "jwt",
    "kafka_diskless",
    "mysql_incremental_backup",
    "openid",
    "saml",
    "smtp_server",
];

pub(crate) fn is_taken_only_whole(block: &str) -> bool {
    WHOLE_BLOCKS.contains(&block)
}

/// Whether Aiven put its placeholder in place of a secret, or of part of a URI.
pub(crate) fn is_redacted(text: &str) -> bool {
    ["<redacted>", "%3Credacted%3E", "%3credacted%3e"].iter().any(|mark| text.contains(mark))
}

/// Whether a field counts as given. An empty list does: it clears.
pub(crate) fn is_set(value: &Value) -> bool {
    !(value.is_null() || value == "" || value.as_object().is_some_and(Map::is_empty))
}

/// `value` without nulls, empty strings and the blocks that those leave empty.
pub(crate) fn cleaned(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| (name.clone(), cleaned(value)))
            .filter(|(_, value)| is_set(value))
            .collect(),
        Value::Array(items) => items.iter().map(cleaned).filter(is_set).collect(),
        other => other.clone(),
    }
}

/// Like [`cleaned`] for the options under `field`, and with the empty texts that were `asked` for.
pub(crate) fn with_cleared(field: &str, options: &Value, asked: &Fields) -> Value {
    let mut kept = Map::new();
    for (name, value) in options.as_object().into_iter().flatten() {
        let field = format!("{field}.{name}");
        let value =
            if value.is_object() { with_cleared(&field, value, asked) } else { cleaned(value) };
        if is_set(&value) || (value == "" && asked.contains(&field)) {
            kept.insert(name.clone(), value);
        }
    }
    kept.into()
}

/// `value` without its null fields, for a body in which an empty text or map clears.
pub(crate) fn without_nulls(mut value: Value) -> Value {
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    value
}

/// Equality, but Aiven may leave out what is empty, and show a whole number as a float.
pub(crate) fn same(wanted: &Value, actual: &Value) -> bool {
    match (wanted, actual) {
        (Value::Array(items), Value::Null) => items.is_empty(),
        (Value::Object(fields), Value::Null) => fields.is_empty(),
        (Value::String(text), Value::Null) => text.is_empty(),
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        _ => wanted == actual,
    }
}

/// Whether `actual` has all that `wanted` sets. What is redacted counts as right.
fn satisfies(wanted: &Value, actual: &Value) -> bool {
    match (wanted, actual) {
        (_, Value::String(text)) if is_redacted(text) => true,
        (Value::Object(fields), _) => {
            fields.iter().all(|(name, value)| satisfies(value, &actual[name]))
        }
        (Value::Array(wanted), Value::Array(actual)) => {
            wanted.len() == actual.len() && wanted.iter().zip(actual).all(|(a, b)| satisfies(a, b))
        }
        _ => same(wanted, actual),
    }
}

/// Whether the option or block called `name` is as wanted.
pub(crate) fn holds(name: &str, wanted: &Value, actual: &Value) -> bool {
    if name != "ip_filter" {
        return satisfies(wanted, actual);
    }
    let shown: BTreeSet<_> = filter_entries(actual).collect();
    networks(wanted) == networks(actual)
        && filter_entries(wanted).all(|entry| entry.1.is_none() || shown.contains(&entry))
}

/// Whether `actual` redacts some of what `wanted` sets.
pub(crate) fn hides(wanted: &Value, actual: &Value) -> bool {
    match wanted {
        Value::Object(fields) => fields.iter().any(|(name, value)| hides(value, &actual[name])),
        Value::Array(items) => items.iter().enumerate().any(|(at, item)| hides(item, &actual[at])),
        _ => actual.as_str().is_some_and(is_redacted),
    }
}

/// The block under `field`, as it can be sent without repairing anything: where the two differ, it
/// has Aiven's values.
///
/// A redacted option has the spec's value if that was `asked` for, or if nothing else is left to
/// differ. Otherwise it may belong to another host, and the placeholder tells Aiven to keep it.
pub(crate) fn whole(field: &str, wanted: &Value, actual: &Value, asked: &Fields) -> Value {
    fn is_intact(field: &str, wanted: &Value, actual: &Value, asked: &Fields) -> bool {
        let Some(fields) = wanted.as_object() else {
            return satisfies(wanted, actual) || asked.contains(field);
        };
        fields
            .iter()
            .all(|(name, it)| is_intact(&format!("{field}.{name}"), it, &actual[name], asked))
    }
    fn blend(field: &str, wanted: &Value, actual: &Value, sends: &dyn Fn(&str) -> bool) -> Value {
        let Some(fields) = wanted.as_object() else {
            let is_ours = satisfies(wanted, actual) && (!hides(wanted, actual) || sends(field));
            return if is_ours { wanted.clone() } else { actual.clone() };
        };
        let blended = fields.iter().map(|(name, value)| {
            (name.clone(), blend(&format!("{field}.{name}"), value, &actual[name], sends))
        });
        blended.filter(|(_, value)| is_set(value) || value == "").collect()
    }
    let is_intact = is_intact(field, wanted, actual, asked);
    blend(field, wanted, actual, &|field| is_intact || asked.contains(field))
}

/// The [`whole`] block, if that would send a secret which no read can confirm.
pub(crate) fn unverifiable(
    field: &str,
    wanted: &Value,
    actual: &Value,
    asked: &Fields,
) -> Option<Value> {
    fn reveals(sent: &Value, actual: &Value) -> bool {
        match sent.as_object() {
            Some(fields) => fields.iter().any(|(name, value)| reveals(value, &actual[name])),
            None => sent != actual && hides(sent, actual),
        }
    }
    Some(whole(field, wanted, actual, asked)).filter(|sent| reveals(sent, actual))
}

/// The networks of an `ip_filter`.
pub(crate) fn networks(list: &Value) -> BTreeSet<&str> {
    filter_entries(list).map(|(network, _)| network).collect()
}

/// Each network with its description. Aiven shows an entry as a text or an object, in any order, and
/// gives a bare address its mask.
fn filter_entries(list: &Value) -> impl Iterator<Item = (&str, Option<&str>)> {
    list.as_array().into_iter().flatten().map(|entry| {
        let network = entry.as_str().or(entry["network"].as_str()).unwrap_or_default();
        let mask = if network.contains(':') { "/128" } else { "/32" };
        (network.strip_suffix(mask).unwrap_or(network), entry["description"].as_str())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn empty_lists_are_sent_and_an_empty_text_only_when_it_is_asked_for() {
        let spec = json!({"a": null, "b": "", "c": [], "d": {"e": ""}, "f": 0, "g": false, "h": [{"i": "", "j": 1}]});
        let mut expected = json!({"c": [], "f": 0, "g": false, "h": [{"j": 1}]});
        assert_eq!(cleaned(&spec), expected);

        expected["d"] = json!({"e": ""});
        assert_eq!(with_cleared("x", &spec, &Fields::from(["x.d.e".into()])), expected);
    }

    #[test]
    fn a_redacted_password_is_not_sent_to_another_host_unasked() {
        let wanted = json!({"host": "h", "password": "p"});
        let sent = |host, asked: &[&str]| {
            let asked = asked.iter().map(|field| (*field).to_owned()).collect();
            unverifiable("smtp", &wanted, &json!({"host": host, "password": "<redacted>"}), &asked)
        };
        assert_eq!(sent("h", &[]).as_ref(), Some(&wanted));
        assert_eq!(sent("other", &[]), None);
        assert_eq!(
            sent("other", &["smtp.password"]),
            Some(json!({"host": "other", "password": "p"}))
        );
        assert_eq!(unverifiable("smtp", &wanted, &wanted, &Fields::new()), None);
    }
}
