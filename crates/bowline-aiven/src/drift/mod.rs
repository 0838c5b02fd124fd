//! How something at Aiven differs from its spec, and which of those differences are sent.

mod judge;
mod table;
mod wording;

use std::{collections::BTreeSet, fmt};

use bowline_runtime::text;
use serde::Serialize;
use serde_json::{Value, json};

pub(crate) use self::{
    judge::Judge,
    table::{EXISTENCE, is_all_harmless, starts_migration},
    wording::{Held, is_showable},
};
use crate::config;

/// Spec fields, named by their paths below `spec`, such as `userConfig.pg.jit`.
pub(crate) type Fields = BTreeSet<String>;

/// One spec field that Aiven shows otherwise.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Difference {
    pub(crate) field: String,
    /// The keys under which `wanted` is sent. Without any, the resource builds its own body.
    place: Vec<String>,
    wanted: Value,
    actual: Value,
    /// The values are never shown, whatever they look like.
    is_secret: bool,
}

impl Difference {
    /// One that is not part of a body.
    pub(crate) fn of(field: impl Into<String>, wanted: &Value, actual: &Value) -> Self {
        let (wanted, actual) = (wanted.clone(), actual.clone());
        Self { field: field.into(), wanted, actual, ..Self::default() }
    }
}

/// A part of a body that has to go along with any difference at or below `trigger`.
#[derive(Clone, PartialEq)]
struct Companion {
    trigger: Vec<String>,
    place: Vec<String>,
    value: Value,
}

/// The result of comparing a spec with Aiven. It prints only the names of fields.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Drift {
    differences: Vec<Difference>,
    /// The fields that Aiven shows as the spec has them.
    agreed: Vec<String>,
    companions: Vec<Companion>,
}

fn owned(keys: &[&str]) -> Vec<String> {
    keys.iter().map(|key| (*key).to_owned()).collect()
}

impl Drift {
    pub(crate) fn none() -> Self {
        Self::default()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.differences.is_empty()
    }

    /// The fields that differ.
    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> {
        self.differences.iter().map(|difference| difference.field.as_str())
    }

    pub(crate) fn agreed(&self) -> &[String] {
        &self.agreed
    }

    /// Records that `field` differs, with no values.
    pub(crate) fn note(&mut self, field: impl Into<String>) {
        self.differences.push(Difference { field: field.into(), ..Difference::default() });
    }

    /// Records that `field` differs, and that sending `wanted` under `key` repairs it.
    pub(crate) fn add(&mut self, field: &str, key: &str, wanted: impl Serialize) {
        let wanted = json!(wanted);
        let difference = Difference::of(field, &wanted, &Value::Null);
        self.differences.push(Difference { place: owned(&[key]), is_secret: true, ..difference });
    }

    /// Records whether `field` holds. If not, sending `wanted` under the keys of `place` repairs it.
    pub(crate) fn check(
        &mut self,
        field: &str,
        place: &[&str],
        holds: bool,
        wanted: &Value,
        actual: &Value,
    ) {
        if holds {
            self.agreed.push(field.to_owned());
        } else {
            let difference = Difference::of(field, wanted, actual);
            self.differences.push(Difference { place: owned(place), ..difference });
        }
    }

    /// Keeps the values of these fields out of messages.
    pub(crate) fn hide(&mut self, fields: &Fields) {
        for difference in &mut self.differences {
            difference.is_secret |= fields.contains(&difference.field);
        }
    }

    /// Compares `wanted`, if it is set, with what Aiven shows.
    pub(crate) fn compare(
        &mut self,
        field: &str,
        key: &str,
        wanted: impl Serialize,
        actual: &Value,
    ) {
        let wanted = json!(wanted);
        if !wanted.is_null() {
            self.check(field, &[key], config::same(&wanted, actual), &wanted, actual);
        }
    }

    /// Compares a list of `{email}`, in which Aiven keeps neither order, repeats nor case.
    pub(crate) fn compare_emails(
        &mut self,
        field: &str,
        key: &str,
        wanted: Option<&[String]>,
        actual: &Value,
    ) {
        let Some(wanted) = wanted else { return };
        let shown =
            actual.as_array().into_iter().flatten().filter_map(|entry| entry["email"].as_str());
        let shown: BTreeSet<_> = shown.map(str::to_lowercase).collect();
        let holds = shown == wanted.iter().map(|email| email.to_lowercase()).collect();
        let wanted = wanted.iter().map(|email| json!({"email": email})).collect();
        self.check(field, &[key], holds, &wanted, actual);
    }

    /// Compares the options of a [cleaned](config::cleaned) config, which are sent below `place`.
    pub(crate) fn compare_options(
        &mut self,
        field: &str,
        place: &[&str],
        wanted: &Value,
        actual: &Value,
        asked: &Fields,
    ) {
        for (name, wanted) in wanted.as_object().into_iter().flatten() {
            let (field, actual) = (format!("{field}.{name}"), &actual[name]);
            let place = [place, &[name.as_str()]].concat();
            if wanted.is_object() {
                if config::is_taken_only_whole(name) {
                    self.accompany(&place, &place, config::whole(&field, wanted, actual, asked));
                }
                self.compare_options(&field, &place, wanted, actual, asked);
            } else {
                let holds = config::holds(name, wanted, actual);
                // What Aiven redacts is no drift, and is not known to agree either.
                if !holds || !config::hides(wanted, actual) {
                    self.check(&field, &place, holds, wanted, actual);
                }
            }
        }
    }

    /// Has `value` sent at `place` whenever a difference at or below `trigger` is. The differences
    /// that are sent overwrite it, so it must change nothing that may have to be left alone.
    pub(crate) fn accompany(&mut self, trigger: &[&str], place: &[&str], value: Value) {
        self.companions.push(Companion { trigger: owned(trigger), place: owned(place), value });
    }

    /// Has the [body](Self::body) name the resource under `id`.
    pub(crate) fn identify(&mut self, id: &str) {
        self.accompany(&[], &["id"], id.into());
    }

    /// The request that repairs the differences.
    pub(crate) fn body(&self) -> Value {
        let sent = || self.differences.iter().filter(|difference| !difference.place.is_empty());
        let companions = (self.companions.iter())
            .filter(|companion| sent().any(|it| it.place.starts_with(&companion.trigger)))
            .map(|companion| (&companion.place, &companion.value));
        let mut body = json!({});
        for (place, value) in companions.chain(sent().map(|it| (&it.place, &it.wanted))) {
            let slot = place.iter().fold(&mut body, |parent, key| {
                if !parent.is_object() {
                    *parent = json!({});
                }
                &mut parent[key]
            });
            *slot = value.clone();
        }
        body
    }
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::summary(self.fields()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_spec_sets_and_aiven_lacks_differs() {
        let filter = |list: Value| json!({"ip_filter": list});
        let office = || filter(json!([{"network": "10.0.0.1", "description": "office"}]));
        for (wanted, actual, expected, why) in [
            (json!({"a": 1}), json!({"a": 1.0, "b": 2}), json!({}), "a default and a float"),
            (
                json!({"pg": {"a": 1, "b": 2}}),
                json!({"pg": {"a": 1, "b": 3}}),
                json!({"pg": {"b": 2}}),
                "one leaf",
            ),
            (json!({"a": i64::MAX}), json!({"a": i64::MAX - 1}), json!({"a": i64::MAX}), "64 bits"),
            (json!({"key": "new"}), json!({"key": "<redacted>"}), json!({}), "redacted"),
            (
                json!({"smtp_server": {"host": "a", "port": 1}}),
                json!({"smtp_server": {"host": "a", "port": 2}}),
                json!({"smtp_server": {"host": "a", "port": 1}}),
                "a block with required keys",
            ),
            (
                filter(json!([{"network": "10.0.0.1"}, "10.1.0.0/16"])),
                filter(json!(["10.1.0.0/16", {"network": "10.0.0.1/32", "description": "x"}])),
                json!({}),
                "spelling and order",
            ),
            (office(), filter(json!(["10.0.0.1"])), office(), "a description"),
        ] {
            let mut drift = Drift::none();
            drift.compare_options("userConfig", &[], &wanted, &actual, &Fields::new());
            assert_eq!(drift.body(), expected, "{why}");
        }
    }
}
