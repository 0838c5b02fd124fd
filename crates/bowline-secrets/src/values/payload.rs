//! A secret as its store gives it, and how a value or a set of values is picked out of it.

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Result, text};
use bowline_template::gjson;
use serde_json::value::RawValue;

use super::{Values, json::Json};
use crate::reason;

/// What a read brings. External Secrets treats each form in its own way, and so does this.
#[derive(PartialEq)]
pub struct Payload {
    form: Form,
    pub(crate) version: Option<String>,
}

#[derive(PartialEq)]
enum Form {
    Document(Json),
    Bytes(Vec<u8>),
    Keys(Values),
    Sections(Values),
}

impl Payload {
    /// An object that the store has parsed, as Vault does. Its members are written anew.
    pub fn document(json: Json) -> Self {
        Self { form: Form::Document(json), version: None }
    }

    /// Bytes, which may be JSON. Its members keep their text.
    pub fn bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self { form: Form::Bytes(bytes.into()), version: None }
    }

    /// Keys with a value each, as in a Kubernetes Secret.
    pub fn keys(values: Values) -> Self {
        Self { form: Form::Keys(values), version: None }
    }

    /// Names the version, for `bowline why` to show.
    #[must_use]
    pub fn of_version(self, version: impl Into<String>) -> Self {
        Self { version: Some(version.into()), ..self }
    }

    /// Keys whose values are JSON, and are nested as such in the whole.
    pub(crate) fn sections(values: Values) -> Self {
        Self { form: Form::Sections(values), version: None }
    }

    /// About how many bytes of memory it takes.
    pub(crate) fn weight(&self) -> usize {
        match &self.form {
            Form::Document(json) => json.weight(),
            Form::Bytes(bytes) => bytes.len(),
            Form::Keys(values) | Form::Sections(values) => {
                values.iter().map(|(key, it)| key.len() + it.len()).sum()
            }
        }
    }

    /// The whole secret, or else its member of that name, or else what the gjson path finds.
    pub(crate) fn select(&self, property: Option<&str>) -> Result<Vec<u8>> {
        let Some(property) = property else { return Ok(self.whole()) };
        let found = match &self.form {
            Form::Document(json) => match json.member(property) {
                Some(member) => Some(member.text().into()),
                None => search(json.text().as_bytes(), property)?,
            },
            Form::Bytes(bytes) => match search(bytes, &property.replace('.', r"\."))? {
                None => search(bytes, property)?,
                literal => literal,
            },
            Form::Keys(values) | Form::Sections(values) => {
                let within =
                    property.split_once('.').and_then(|(key, path)| Some((values.get(key)?, path)));
                match (values.get(property), within) {
                    (None, Some((value, path))) => search(value, path)?,
                    (literal, _) => literal.cloned(),
                }
            }
        };
        found.ok_or_else(|| self.lacks(property))
    }

    /// A key for each member of the secret, or of its property.
    pub(crate) fn members(&self, property: Option<&str>) -> Result<Values> {
        let parsed = || Json::parse_members(&self.select(property)?).map_err(not_an_object);
        match (&self.form, property) {
            (Form::Keys(values) | Form::Sections(values), None) => Ok(values.clone()),
            (Form::Keys(_) | Form::Sections(_), _) => Ok(parsed()?
                .into_iter()
                .map(|(name, it)| (name, it.with_floats().encode(false).into()))
                .collect()),
            (Form::Document(_), _) => Ok(parsed()?
                .into_iter()
                .map(|(name, it)| (name, it.text_via_floats().into()))
                .collect()),
            (Form::Bytes(_), _) => raw_members(&self.select(property)?),
        }
    }

    pub(crate) fn whole(&self) -> Vec<u8> {
        let object = |values: &Values, member: fn(&[u8]) -> Json| {
            Json::Object(values.iter().map(|(key, value)| (key.clone(), member(value))).collect())
                .encode(false)
                .into()
        };
        match &self.form {
            Form::Document(json) => json.text().into(),
            Form::Bytes(bytes) => bytes.clone(),
            Form::Keys(values) => {
                object(values, |value| Json::Text(String::from_utf8_lossy(value).into_owned()))
            }
            Form::Sections(values) => {
                object(values, |value| Json::parse(value).unwrap_or(Json::Null))
            }
        }
    }

    fn lacks(&self, property: &str) -> Halt {
        let present = match self.members(None) {
            Ok(members) => format!("it has: {}", text::summary(members.keys())),
            Err(_) => "it is not a JSON object".to_owned(),
        };
        Halt::waiting(
            reason::SOURCE_MISSING,
            format_args!("the secret has no property {property:?} ({present})"),
        )
    }
}

fn search(document: &[u8], path: &str) -> Result<Option<Vec<u8>>> {
    let found = gjson::get(&String::from_utf8_lossy(document), path);
    let found =
        found.map_err(|error| Halt::stalled(reason::TOO_LARGE, error).context("property"))?;
    Ok(found.map(|found| found.text().into()))
}

fn raw_members(text: &[u8]) -> Result<Values> {
    let members: BTreeMap<String, &RawValue> =
        serde_json::from_slice(text).map_err(|_| not_an_object("is not a JSON object"))?;
    let value = |raw: &RawValue| match serde_json::from_str::<Option<String>>(raw.get()) {
        Ok(text) => text.unwrap_or_default(),
        Err(_) => raw.get().to_owned(),
    };
    Ok(members.into_iter().map(|(name, raw)| (name, value(raw).into())).collect())
}

fn not_an_object(problem: &str) -> Halt {
    Halt::stalled(reason::BAD_VALUE, format_args!("the value {problem}; read it under data"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECRET: &str = r#"{"a.b": "literal", "a": {"d.e": "<", "b": "nested", "c": 1.50}, "none": null,
        "list": [{"name": "x", "port": 1}, {"name": "y", "port": 2}], "text": "{\"k\": \"hunter2\"}"}"#;

    fn document() -> Payload {
        Payload::document(Json::parse(SECRET.as_bytes()).unwrap())
    }

    #[test]
    fn a_literal_key_comes_before_a_path() {
        for (property, expected) in [
            ("a.b", "literal"),
            ("a.c", "1.5"),
            (r"a.d\.e", "<"),
            ("none", ""),
            ("list.#", "2"),
            ("list.#.port|@reverse", "[2,1]"),
            ("[list|#,none]", "[2,null]"),
            (r#"list.#(name=="y").port"#, "2"),
        ] {
            for secret in [document(), Payload::bytes(SECRET)] {
                assert_eq!(
                    secret.select(Some(property)).unwrap(),
                    expected.as_bytes(),
                    "{property}"
                );
            }
        }
    }

    #[test]
    fn a_member_is_written_anew_only_if_its_store_has_parsed_it() {
        let member = |secret: Payload| {
            String::from_utf8(secret.members(None).unwrap().remove("a").unwrap()).unwrap()
        };
        assert_eq!(member(document()), r#"{"b":"nested","c":1.5,"d.e":"\u003c"}"#);
        assert_eq!(member(Payload::bytes(SECRET)), r#"{"d.e": "<", "b": "nested", "c": 1.50}"#);
    }

    #[test]
    fn what_is_missing_is_named_without_a_value() {
        let expected = r#"the secret has no property "txt" (it has: a, a.b, list, none, text)"#;
        assert_eq!(document().select(Some("txt")).unwrap_err().message(), expected);
        assert!(
            !Payload::bytes("hunter2").members(None).unwrap_err().message().contains("hunter2")
        );
    }

    #[test]
    fn json_within_a_value_can_be_picked_from() {
        assert_eq!(document().members(Some("text")).unwrap()["k"], b"hunter2");
        let keys = Payload::keys(Values::from([
            ("all".into(), SECRET.into()),
            ("binary".into(), vec![0xff]),
        ]));
        assert_eq!(keys.select(Some("all.list.1.name")).unwrap(), b"y");
        assert_eq!(keys.select(Some("binary")).unwrap(), [0xff]);
    }
}
