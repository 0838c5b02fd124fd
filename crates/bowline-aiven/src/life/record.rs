//! What an object's spec was when Bowline last saw it, which tells an edit from drift.

use std::collections::BTreeMap;

use bowline_runtime::{DRIFTED, Digester, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    config,
    drift::{self, Fields},
    kind::AnyObject,
    marks, reason,
};

/// The fields that stand for a label or an annotation of the Secret start with these.
pub(crate) const SECRET_LABELS: &str = "connInfoSecretTarget.labels.";
pub(crate) const SECRET_ANNOTATIONS: &str = "connInfoSecretTarget.annotations.";

/// Values by the field that has them.
pub(crate) type Values<'a> = BTreeMap<String, &'a Value>;
type Digests = BTreeMap<String, String>;

/// How far an object has ever come.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(super) enum Stage {
    #[default]
    New,
    /// Its resource was seen at Aiven.
    Found,
    /// It was ready.
    Served,
}

/// The annotation [`marks::APPLIED`].
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    pub(super) generation: i64,
    /// The annotation [`marks::PROCESSED`] as Bowline left it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) processed: Option<i64>,
    pub(super) stage: Stage,
    /// The last value of [`marks::ENFORCE`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) enforce: Option<String>,
    #[serde(skip_serializing_if = "Digests::is_empty")]
    pub(super) fields: Digests,
    /// What fields take from Secrets.
    #[serde(skip_serializing_if = "Digests::is_empty")]
    pub(super) inputs: Digests,
    /// The fields that were edited or enforced, and that Aiven has not shown since.
    #[serde(skip_serializing_if = "Fields::is_empty")]
    pub(super) asked: Fields,
    /// The fields whose drift was left.
    #[serde(skip_serializing_if = "Fields::is_empty")]
    pub(super) drifted: Fields,
}

impl Record {
    /// Whether another operator, or an earlier release, has served a later spec than this one.
    pub(super) fn is_outdated(&self, object: &AnyObject) -> bool {
        object.processed() > self.processed && object.processed() <= Some(object.generation())
    }

    /// Whether it was put back after a later spec was served, as by applying an exported manifest.
    pub(super) fn is_rolled_back(&self, object: &AnyObject) -> bool {
        let running = object.condition("Running");
        let served = running["observedGeneration"].as_i64().filter(|_| running["status"] == "True");
        served.is_some_and(|served| self.generation < served && served <= object.generation())
    }
}

/// Whether `spec` has `field` at all, be it empty. A name may hold dots.
pub(super) fn is_spelled_out(spec: &Value, field: &str) -> bool {
    spec.as_object().into_iter().flatten().any(|(name, value)| {
        match field.strip_prefix(name.as_str()) {
            Some("") => !value.is_null(),
            rest => {
                rest.and_then(|it| it.strip_prefix('.')).is_some_and(|it| is_spelled_out(value, it))
            }
        }
    })
}

/// How far an object without a record has come, by the marks that both operators leave.
pub(super) fn stage_by_marks(object: &AnyObject) -> Stage {
    let is_marked =
        [marks::PROCESSED, marks::RUNNING].map(|mark| object.annotation(mark).is_some());
    // Replacing an object drops its annotations, and keeps its status.
    let has_run = object.condition("Initialized")["reason"] == "CreatedOrUpdated"
        && object.condition("Running")["status"] == "True";
    let is_missing = object.condition(DRIFTED)["reason"] == reason::MISSING;
    if is_marked.contains(&true) || has_run || is_missing { Stage::Served } else { Stage::New }
}

/// The fields of a spec whose edits have to be known.
pub(super) fn fields_of<'a>(kind: &str, spec: &'a Value) -> Values<'a> {
    fn collect<'a>(field: String, value: &'a Value, found: &mut Values<'a>) {
        match value.as_object() {
            Some(inner) => {
                inner.iter().for_each(|(name, it)| collect(format!("{field}.{name}"), it, found))
            }
            None if config::is_set(value) => _ = found.insert(field, value),
            None => {}
        }
    }
    let mut found = Values::new();
    for (prefix, map) in [(SECRET_LABELS, "labels"), (SECRET_ANNOTATIONS, "annotations")] {
        let keys = spec["connInfoSecretTarget"][map].as_object().into_iter().flatten();
        found.extend(keys.map(|(key, _)| (format!("{prefix}{key}"), &Value::Null)));
    }
    let fields = spec.as_object().filter(|_| !drift::is_all_harmless(kind));
    for (name, value) in fields.into_iter().flatten().filter(|(_, value)| config::is_set(value)) {
        match name.as_str() {
            "authSecretRef" | "connInfoSecretTarget" | "project" | "serviceName" => {}
            // Only adding it asks for a migration. The Secret's name may hold a hash of its content.
            "migrationSecretSource" => _ = found.insert(name.clone(), &Value::Null),
            "tags" | "projectVPCRef" => _ = found.insert(name.clone(), value),
            _ => collect(name.clone(), value, &mut found),
        }
    }
    found
}

/// A digest of a value that anyone may know.
pub(super) fn plain_digest(value: &Value) -> String {
    text::sha256_prefix(&value.to_string(), 6)
}

/// A digest of a value that may be secret, after the id of its key. A plan may have no key.
pub(super) fn keyed_digest(digester: Option<&Digester>, value: &Value) -> String {
    match digester {
        Some(key) => format!("{}:{}", key.key_id(), key.digest([value.to_string()])),
        None => ":".to_owned(),
    }
}

/// Whether two digests are known to be of different values. Those under two keys are not.
pub(super) fn differ(earlier: Option<&String>, later: Option<&String>) -> bool {
    let [key, other_key] = [earlier, later].map(|digest| Some(digest?.split_once(':')?.0));
    earlier != later && (key.is_none() || other_key.is_none() || key == other_key)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_new_key_makes_no_edit() {
        let differs = |a: &str, b: &str| differ(Some(&a.to_owned()), Some(&b.to_owned()));
        assert!(differs("a", "b") && differs("k:a", "k:b") && differs("a", "k:b"));
        assert!(!differs("k:a", "l:b") && !differs("k:a", "k:a"));
        assert!(differ(None, Some(&"k:a".to_owned())));
    }

    #[test]
    fn what_is_empty_is_not_set_and_a_user_has_only_the_marks_of_its_secret() {
        let spec = json!({
            "project": "shop", "plan": "a", "projectVpcId": "", "tags": {"a": "b"},
            "userConfig": {"pg": {"jit": false, "timezone": ""}, "ip_filter": []},
            "connInfoSecretTarget": {"name": "db", "labels": {"team": ""}},
        });
        let fields = |kind| Vec::from_iter(fields_of(kind, &spec).into_keys()).join(" ");
        let label = "connInfoSecretTarget.labels.team";
        let of_service = format!("{label} plan tags userConfig.ip_filter userConfig.pg.jit");
        assert_eq!([fields("PostgreSQL"), fields("ServiceUser")], [&of_service, label]);
    }
}
