//! Picks a value, or a set of values, out of one secret.

use bowline_runtime::{Halt, Result, text};

use super::{Values, json::Json};
use crate::reason;

/// The whole secret as JSON, or else its member of that name, or else what the gjson path finds.
pub(crate) fn select(secret: &Json, property: Option<&str>) -> Result<String> {
    let Some(property) = property else { return Ok(secret.text()) };
    if let Some(member) = secret.member(property) {
        return Ok(member.text());
    }
    let is_bounded = is_bounded(property);
    let document = secret.text();
    let found = is_bounded.then(|| gjson::get(&document, property)).filter(gjson::Value::exists);
    match found.and_then(|found| Json::parse(found.json().as_bytes()).ok()) {
        Some(Json::Number(digits)) if !digits.contains(['.', 'e', 'E']) => Ok(digits),
        Some(number @ Json::Number(_)) => Ok(number.text_via_floats()),
        Some(value) => Ok(value.text()),
        None => {
            let members = if let Json::Object(members) = secret { Some(members) } else { None };
            let present = text::summary(members.into_iter().flat_map(|members| members.keys()));
            let halt = Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!("the secret has no property {property:?} (it has: {present})"),
            );
            let limits = "Bowline does not implement gjson's modifiers, multipaths, more than one '*' or paths over 500 bytes";
            Err(if is_bounded { halt } else { halt.hint(limits) })
        }
    }
}

/// Modifiers and multipaths can double a document at each step, and each wildcard multiplies the work.
fn is_bounded(path: &str) -> bool {
    path.len() <= 500
        && path.matches('*').count() <= 1
        && !path.split(['.', '|', '(']).any(|step| step.trim_start().starts_with(['@', '[', '{']))
}

/// A key for each member of the object that `text` holds.
pub(crate) fn members(text: &str) -> Result<Values> {
    let members = Json::parse_members(text.as_bytes()).map_err(|problem| {
        Halt::stalled(reason::BAD_VALUE, format_args!("the property {problem}; read it under data"))
    })?;
    Ok(members.into_iter().map(|(name, value)| (name, value.text_via_floats().into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn secret() -> Json {
        let text = r#"{"a.b": "literal", "a": {"b": "nested", "c": 1.50, "d.e": "<"}, "none": null,
            "list": [{"name": "x", "port": 1}, {"name": "y", "port": 2}], "text": "{\"k\": \"hunter2\"}"}"#;
        Json::parse(text.as_bytes()).unwrap()
    }

    #[test]
    fn a_literal_key_comes_before_a_path() {
        for (property, expected) in [
            ("a.b", "literal"),
            ("a.c", "1.5"),
            (r"a.d\.e", "<"),
            ("a", r#"{"b":"nested","c":1.50,"d.e":"\u003c"}"#),
            ("none", ""),
            ("list.1.name", "y"),
            ("list.#", "2"),
            ("list.#.port", "[1,2]"),
            (r#"list.#(name=="y").port"#, "2"),
        ] {
            assert_eq!(select(&secret(), Some(property)).unwrap(), expected, "{property}");
        }
    }

    #[test]
    fn what_is_missing_is_named_without_a_value() {
        let halt = select(&secret(), Some("txt")).unwrap_err();
        let expected = r#"the secret has no property "txt" (it has: a, a.b, list, none, text)"#;
        assert_eq!(halt.message(), expected);
        for unbounded in ["[@this,@this]", "a|@pretty", "a.{b,c}", "*a*"] {
            let halt = select(&secret(), Some(unbounded)).unwrap_err();
            assert!(halt.message().contains("does not implement"), "{unbounded}");
        }
    }

    #[test]
    fn json_within_a_string_can_be_extracted() {
        let text = select(&secret(), Some("text")).unwrap();
        assert_eq!(members(&text).unwrap()["k"], b"hunter2");
        assert!(!members("hunter2").unwrap_err().message().contains("hunter2"));
    }
}
