//! JSON as Go writes it: sorted keys, escaped HTML, and numbers that keep their text.

use std::collections::BTreeMap;

use bowline_template::json_float;
use serde::{Serialize, Serializer, de::DeserializeOwned, ser::Error};
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 64;
/// By [`Json::weight`], which can be a hundred times the length of the text.
pub(crate) const MAX_WEIGHT: usize = 16 << 20;
/// What a map allocates for its first member, and about that for each further one.
const OBJECT_WEIGHT: usize = 640;
const MEMBER_WEIGHT: usize = 64;

/// A secret, or a part of one. It has no `Debug`.
#[derive(Clone, PartialEq)]
pub enum Json {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number, as it was written.
    Number(String),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Json>),
    /// An object.
    Object(BTreeMap<String, Json>),
}

impl Json {
    /// The error completes a sentence about the text, and quotes none of it.
    pub fn parse(text: &[u8]) -> Result<Self, &'static str> {
        let raw = serde_json::from_slice(text).map_err(|_| "is not JSON")?;
        let mut weight = 0;
        Self::from_raw(raw, MAX_DEPTH, &mut weight).ok_or(if weight > MAX_WEIGHT {
            "would take more than 16 MiB of memory"
        } else {
            "is nested more than 64 deep, or is not Unicode"
        })
    }

    fn from_raw(raw: &RawValue, depth: usize, weight: &mut usize) -> Option<Self> {
        let text = raw.get();
        let mut inner = |raw| Self::from_raw(raw, depth.checked_sub(1)?, weight);
        let json = match text.bytes().next()? {
            b'n' => Self::Null,
            b't' | b'f' => Self::Bool(text == "true"),
            b'"' => Self::Text(serde_json::from_str(text).ok()?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                Self::List(items.into_iter().map(inner).collect::<Option<_>>()?)
            }
            b'{' => {
                let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
                let members = members.into_iter().map(|(name, raw)| Some((name, inner(raw)?)));
                Self::Object(members.collect::<Option<_>>()?)
            }
            _ => Self::Number(text.to_owned()),
        };
        *weight += json.own_weight();
        (*weight <= MAX_WEIGHT).then_some(json)
    }

    /// About how many bytes of memory it takes.
    pub(crate) fn weight(&self) -> usize {
        self.own_weight()
            + match self {
                Self::List(items) => items.iter().map(Self::weight).sum(),
                Self::Object(members) => members.values().map(Self::weight).sum(),
                _ => 0,
            }
    }

    /// Without the values in it.
    fn own_weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Null | Self::Bool(_) | Self::List(_) => 0,
                Self::Number(text) | Self::Text(text) => text.len(),
                Self::Object(members) => {
                    OBJECT_WEIGHT
                        + members.keys().map(|name| MEMBER_WEIGHT + name.len()).sum::<usize>()
                }
            }
    }

    /// The members of the object that `text` holds. The error is as that of [`Json::parse`].
    pub fn parse_members(text: &[u8]) -> Result<BTreeMap<String, Self>, &'static str> {
        let is_object = text.trim_ascii_start().starts_with(b"{");
        let parsed = is_object.then(|| Self::parse(text)).transpose()?;
        parsed.and_then(Self::into_members).ok_or("is not a JSON object")
    }

    /// A value that is made of plain fields.
    pub fn of(value: &impl Serialize) -> Self {
        serde_json::to_vec(value)
            .ok()
            .and_then(|text| Self::parse(&text).ok())
            .unwrap_or(Self::Null)
    }

    /// The reverse of [`of`](Self::of).
    pub fn decode<T: DeserializeOwned + Default>(&self) -> T {
        serde_json::to_vec(self)
            .ok()
            .and_then(|text| serde_json::from_slice(&text).ok())
            .unwrap_or_default()
    }

    /// A member, if it is an object that has it.
    pub fn member(&self, name: &str) -> Option<&Self> {
        if let Self::Object(members) = self { members.get(name) } else { None }
    }

    /// The members, if it is an object.
    pub fn into_members(self) -> Option<BTreeMap<String, Self>> {
        if let Self::Object(members) = self { Some(members) } else { None }
    }

    /// The value as a Secret holds it: a string without quotes, null as nothing, the rest as JSON.
    pub fn text(&self) -> String {
        match self {
            Self::Null => String::new(),
            Self::Text(text) => text.clone(),
            _ => self.encode(true),
        }
    }

    /// Like [`text`](Self::text), where External Secrets has passed the numbers through floats.
    pub(crate) fn text_via_floats(self) -> String {
        match self {
            Self::Number(text) => float(&text).map_or(text, |number| number.to_string()),
            other => other.with_floats().text(),
        }
    }

    pub(crate) fn with_floats(self) -> Self {
        match self {
            Self::Number(text) => Self::Number(float(&text).map_or(text, json_float)),
            Self::List(items) => Self::List(items.into_iter().map(Self::with_floats).collect()),
            Self::Object(members) => Self::Object(
                members.into_iter().map(|(name, value)| (name, value.with_floats())).collect(),
            ),
            other => other,
        }
    }

    /// Compact, with sorted keys.
    pub fn encode(&self, escape_html: bool) -> String {
        let plain = serde_json::to_string(self).expect("each number was read or written as JSON");
        // These occur only within strings.
        let mut escaped = String::with_capacity(plain.len());
        for c in plain.chars() {
            if matches!(c, '\u{2028}' | '\u{2029}') || (escape_html && matches!(c, '<' | '>' | '&'))
            {
                escaped.push_str(&format!("\\u{:04x}", u32::from(c)));
            } else {
                escaped.push(c);
            }
        }
        escaped
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(value) => value.serialize(out),
            Self::Number(text) => {
                serde_json::from_str::<&RawValue>(text).map_err(S::Error::custom)?.serialize(out)
            }
            Self::Text(text) => text.serialize(out),
            Self::List(items) => items.serialize(out),
            Self::Object(members) => members.serialize(out),
        }
    }
}

/// A number that is too large for a float keeps its text, since `inf` is not JSON.
fn float(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Json {
        Json::parse(text.as_bytes()).unwrap()
    }

    #[test]
    fn objects_are_compact_sorted_and_escaped() {
        let json = parse("{\"b\": [1.10, true, null], \"a\": \"<é>&\\n\\u0001\\u2028\"}");
        assert_eq!(
            json.text(),
            r#"{"a":"\u003cé\u003e\u0026\n\u0001\u2028","b":[1.10,true,null]}"#
        );
        assert!(json.encode(false).starts_with(r#"{"a":"<é>&\n"#));
    }

    #[test]
    fn extracted_numbers_pass_through_floats() {
        for (written, alone, nested) in [
            ("1.10", "1.1", "[1.1]"),
            ("5432", "5432", "[5432]"),
            ("0", "0", "[0]"),
            ("1e21", "1000000000000000000000", "[1e+21]"),
            ("-1e-7", "-0.0000001", "[-1e-7]"),
            ("12345678901234567890", "12345678901234567000", "[12345678901234567000]"),
        ] {
            assert_eq!(parse(written).text(), written);
            assert_eq!(parse(written).text_via_floats(), alone);
            assert_eq!(parse(&format!("[{written}]")).text_via_floats(), nested);
        }
    }

    #[test]
    fn deep_nesting_is_refused() {
        let deep = "[".repeat(5000) + &"]".repeat(5000);
        assert!(Json::parse(deep.as_bytes()).err().unwrap().contains("64 deep"));
    }
}
