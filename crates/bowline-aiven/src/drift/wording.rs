//! Puts a difference into words, without a value that may be secret.

use serde_json::Value;

use super::Difference;
use crate::marks;

const MAX_VALUE_CHARS: usize = 100;

/// A difference that is left as it is.
#[derive(Clone, PartialEq)]
pub(crate) struct Held {
    pub(crate) field: String,
    /// Both values, as a sentence. It is empty if they may not be shown.
    pub(crate) values: String,
    /// Why not even an edit sends it, as a sentence.
    pub(crate) refusal: Option<String>,
}

impl Held {
    pub(crate) fn named(field: String) -> Self {
        Self { field, values: String::new(), refusal: None }
    }

    pub(super) fn of(difference: &Difference, refusal: Option<&str>) -> Self {
        let Difference { field, wanted, actual, is_secret, .. } = difference;
        let can_show = !is_secret
            && wanted != actual
            && is_showable(field, wanted)
            && is_showable(field, actual);
        let values = can_show.then(|| {
            let [wanted, actual] = [wanted, actual].map(|value| spelled(field, value));
            format!("{field} is {wanted} in the spec and {actual} at Aiven.")
        });
        let refusal =
            refusal.map(|words| format!("Not even {} sends {field}: {words}.", marks::ENFORCE));
        Self { field: field.clone(), values: values.unwrap_or_default(), refusal }
    }
}

/// Whether nothing in `value`, which stands under `name`, looks like a credential or a URL with one.
pub(crate) fn is_showable(name: &str, value: &Value) -> bool {
    const HINTS: [&str; 9] =
        ["pass", "pwd", "secret", "key", "token", "credential", "jaas", "auth", "user.info"];
    match value {
        Value::String(_) if name == "email" => true,
        Value::String(text) => {
            let name = name.to_lowercase();
            !HINTS.iter().any(|hint| name.contains(hint))
                && !text.contains(['@', '=', '\n'])
                && !text.contains("://")
        }
        Value::Array(items) => items.iter().all(|item| is_showable(name, item)),
        Value::Object(fields) => fields.iter().all(|(name, value)| is_showable(name, value)),
        _ => true,
    }
}

fn spelled(field: &str, value: &Value) -> String {
    let mut text = match (value, value.as_f64()) {
        (Value::Null, _) => "not set".to_owned(),
        (_, Some(mebibytes)) if field == "disk_space" => format!("{}GiB", mebibytes / 1024.0),
        (Value::Number(number), Some(float)) if number.is_f64() => float.to_string(),
        _ => value.to_string(),
    };
    if let Some((cut, _)) = text.char_indices().nth(MAX_VALUE_CHARS) {
        text.replace_range(cut.., "…");
    }
    text
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn values(field: &str, wanted: Value, actual: Value) -> String {
        Held::of(&Difference::of(field, &wanted, &actual), None).values
    }

    #[test]
    fn a_disk_is_spelled_as_in_the_spec() {
        assert_eq!(
            values("disk_space", json!(92_160), json!(204_800.0)),
            "disk_space is 90GiB in the spec and 200GiB at Aiven."
        );
    }

    #[test]
    fn what_may_be_a_credential_is_not_shown() {
        for (field, actual) in [
            ("userConfig.smtp_server.password", json!("b")),
            ("userConfig.sasl.JAAS.config", json!("b")),
            ("userConfig.connection.url", json!("jdbc:postgresql://db/a?password=b")),
            ("userConfig.secret_providers", json!([{"vault": {"token": "b"}}])),
        ] {
            assert_eq!(values(field, Value::Null, actual), "", "{field}");
        }
    }
}
