//! Comparing what was asked for with what the API server stored, and JSON merge patches.

use serde_json::{Map, Value};

pub use super::decode::{DecodeError, decode};

/// Applies a JSON merge patch.
pub fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else {
        *target = patch.clone();
        return;
    };
    let mut fields = match target.take() {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    for (name, change) in changes {
        if change.is_null() {
            fields.remove(name);
        } else {
            merge(fields.entry(name).or_insert(Value::Null), change);
        }
    }
    *target = Value::Object(fields);
}

/// The merge patch that turns `from` into `to`, with explicit nulls; `None` if they are equal.
pub fn diff(from: &Value, to: &Value) -> Option<Value> {
    if from == to {
        return None;
    }
    let (Value::Object(from), Value::Object(to)) = (from, to) else {
        return Some(to.clone());
    };
    let removed =
        from.keys().filter(|name| !to.contains_key(*name)).map(|name| (name.clone(), Value::Null));
    let changed = to.iter().filter_map(|(name, new)| {
        Some((name.clone(), diff(from.get(name).unwrap_or(&Value::Null), new)?))
    });
    let patch: Map<String, Value> = removed.chain(changed).collect();
    (!patch.is_empty()).then_some(patch.into())
}

/// The dotted paths of the fields that a patch touches.
pub(crate) fn paths(patch: &Value) -> Vec<String> {
    let fields = patch.as_object().into_iter().flatten();
    fields
        .flat_map(|(name, change)| match paths(change) {
            inner if inner.is_empty() => vec![name.clone()],
            inner => inner.into_iter().map(|path| format!("{name}.{path}")).collect(),
        })
        .collect()
}

pub(crate) fn without_nulls(mut value: Value) -> Value {
    remove_nulls(&mut value);
    value
}

fn remove_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.retain(|_, value| {
            remove_nulls(value);
            !value.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        _ => {}
    }
}

/// Whether `live` has everything that `wanted` sets. The server adds defaults, drops zero values
/// and rewrites quantities, and others may add items to lists of objects.
/// This is how [`Cx::apply`](crate::Cx::apply) tells that a child is already right.
pub fn satisfies(live: &Value, wanted: &Value) -> bool {
    match (live, wanted) {
        (Value::Object(_) | Value::Null, Value::Object(wanted)) => {
            wanted.iter().all(|(name, value)| {
                satisfies(&live[name], value)
                    || (matches!(name.as_str(), "requests" | "limits")
                        && same_quantities(&live[name], value))
            })
        }
        (Value::Array(live), Value::Array(wanted)) if wanted.iter().all(Value::is_object) => {
            let mut remaining = live.iter();
            wanted.iter().all(|item| remaining.any(|candidate| satisfies(candidate, item)))
        }
        (Value::Null, Value::Array(wanted)) => wanted.is_empty(),
        (Value::Null, wanted) => {
            wanted.is_null() || *wanted == false || *wanted == 0 || *wanted == ""
        }
        _ => live == wanted,
    }
}

fn same_quantities(live: &Value, wanted: &Value) -> bool {
    wanted.as_object().is_some_and(|wanted| {
        wanted.iter().all(|(name, value)| match (quantity(&live[name]), quantity(value)) {
            (Some(live), Some(wanted)) => (live - wanted).abs() <= wanted.abs() * 1e-12,
            _ => false,
        })
    })
}

fn quantity(value: &Value) -> Option<f64> {
    let Some(text) = value.as_str() else {
        return value.as_f64();
    };
    let (digits, suffix) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let power = |units: [&str; 6]| {
        units.iter().zip(1..).find_map(|(unit, power)| (*unit == suffix).then_some(power))
    };
    let scale = match suffix {
        "" => 1.0,
        "m" => 1e-3,
        _ => (power(["k", "M", "G", "T", "P", "E"]).map(|power| 1000_f64.powi(power)))
            .or(power(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]).map(|power| 1024_f64.powi(power)))?,
    };
    Some(digits.parse::<f64>().ok()? * scale)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_diff_names_what_went_with_a_null() {
        let mut from = json!({"data": {"kept": 1, "gone": 2, "changed": 3}});
        let to = json!({"data": {"kept": 1, "changed": 4, "new": [5]}});

        let patch = diff(&from, &to).unwrap();
        assert_eq!(patch, json!({"data": {"gone": null, "changed": 4, "new": [5]}}));
        merge(&mut from, &patch);
        assert_eq!(diff(&from, &to), None);
    }

    #[test]
    fn what_the_server_normalises_is_not_drift() {
        for (live, wanted, expected, why) in [
            (json!({"a": 1, "b": 2}), json!({"a": 1}), true, "a default was added"),
            (
                json!({}),
                json!({"a": false, "b": "", "c": [], "d": {}}),
                true,
                "zero values were dropped",
            ),
            (
                json!({"limits": {"cpu": "1", "memory": "1Gi"}}),
                json!({"limits": {"cpu": "1000m", "memory": "1024Mi"}}),
                true,
                "quantities",
            ),
            (
                json!({"limits": {"cpu": "2"}}),
                json!({"limits": {"cpu": "1000m"}}),
                false,
                "another quantity",
            ),
            (
                json!([{"name": "proxy"}, {"name": "app"}]),
                json!([{"name": "app"}]),
                true,
                "a sidecar",
            ),
            (json!(["a", "b"]), json!(["a"]), false, "an argument was added"),
            (json!({"value": "1000m"}), json!({"value": "1"}), false, "text is not a quantity"),
        ] {
            assert_eq!(satisfies(&live, &wanted), expected, "{why}");
        }
    }
}
