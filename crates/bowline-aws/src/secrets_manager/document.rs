//! Sets or removes one property of a secret in JSON. The other members keep their order and text.

use std::fmt;

use bowline_runtime::{Halt, Result};
use bowline_secrets::{Json, reason};
use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 32;

struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, String)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            members.push((name, value.get().to_owned()));
        }
        Ok(members)
    }
}

/// `document` with the property at this dotted path set to `value`, or without it.
pub(super) fn edit(document: &[u8], property: &str, value: Option<&str>) -> Result<Vec<u8>> {
    let path = Vec::from_iter(
        property.replace(r"\.", "\0").split('.').map(|name| name.replace('\0', ".")),
    );
    let text = str::from_utf8(document).ok().filter(|_| path.len() <= MAX_DEPTH);
    let edited =
        text.and_then(|text| edit_within(if text.is_empty() { "{}" } else { text }, &path, value));
    edited.map(String::into_bytes).ok_or_else(|| {
        Halt::stalled(reason::BAD_VALUE, format_args!("the remote secret has no JSON object in which to set {property:?}; push to another remoteKey"))
    })
}

fn edit_within(document: &str, path: &[String], value: Option<&str>) -> Option<String> {
    let (name, rest) = path.split_first()?;
    let mut reader = serde_json::Deserializer::from_str(document);
    let mut members = reader.deserialize_map(Members).ok().filter(|_| reader.end().is_ok())?;
    let place = members.iter().position(|(member, _)| member == name);
    let old = place.map(|place| members[place].1.as_str());
    let new = match (value, old) {
        (None, None) => None,
        _ if !rest.is_empty() => Some(edit_within(old.unwrap_or("{}"), rest, value)?),
        (Some(value), Some(old))
            if serde_json::from_str::<String>(old).is_ok_and(|old| old == value) =>
        {
            Some(old.to_owned())
        }
        (value, _) => value.map(quoted),
    };
    match (place, new) {
        (_, new) if new.as_deref() == old => return Some(document.to_owned()),
        (Some(place), Some(new)) => members[place].1 = new,
        (Some(place), None) => _ = members.remove(place),
        (None, new) => members.extend(new.map(|new| (name.clone(), new))),
    }
    Some(format!(
        "{{{}}}",
        Vec::from_iter(members.iter().map(|(name, value)| format!("{}:{value}", quoted(name))))
            .join(",")
    ))
}

/// As in External Secrets, HTML is escaped only in a string that needs some escape anyway.
fn quoted(text: &str) -> String {
    Json::Text(text.to_owned())
        .encode(text.bytes().any(|byte| !(b' '..=0x7f).contains(&byte) || b"\"\\".contains(&byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_property_changes_and_the_rest_stays_as_written() {
        for (document, property, value, expected) in [
            ("", "a.b", Some("<"), Some(r#"{"a":{"b":"<"}}"#)),
            (r#"{"z": 1.10, "a": "x"}"#, "a", Some("x"), Some(r#"{"z": 1.10, "a": "x"}"#)),
            (
                r#"{"z": [1.10, 2]}"#,
                r"tls\.crt",
                Some("<\n"),
                Some(r#"{"z":[1.10, 2],"tls.crt":"\u003c\n"}"#),
            ),
            (r#"{"z":1,"a":"x"}"#, "a", None, Some(r#"{"z":1}"#)),
            (r#"{"z":1}"#, "a.b", None, Some(r#"{"z":1}"#)),
            (r#"{"z":1}"#, "z.b", Some("x"), None),
            ("plain", "a", Some("x"), None),
            ("{} and more", "a", Some("x"), None),
        ] {
            assert_eq!(
                edit(document.as_bytes(), property, value).ok().as_deref(),
                expected.map(str::as_bytes),
                "{document}"
            );
        }
    }
}
