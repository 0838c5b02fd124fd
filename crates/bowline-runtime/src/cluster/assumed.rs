//! Objects that a plan takes for stored. They hide what the API server has under their names.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Cluster, api::ApiError};
use crate::{
    json,
    model::{
        kind::{Kind, ObjectId},
        uid::Uid,
    },
    tracker::entry::Entry,
};

/// By group, kind, namespace and name.
pub(super) type Assumed = BTreeMap<[String; 4], String>;

impl Cluster {
    pub(crate) fn assume(&self, objects: Vec<Value>) {
        let entry = |mut object: Value| {
            let text =
                |pointer| object.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
            let group = text("/apiVersion").rsplit_once('/').unwrap_or_default().0;
            let key = [group, text("/kind"), text("/metadata/namespace"), text("/metadata/name")];
            let key = key.map(str::to_owned);
            let uid = Some(text("/metadata/uid").to_owned()).filter(|uid| !uid.is_empty());
            let uid = uid.unwrap_or_else(|| Uid::from(rand::random::<u128>()).to_string());
            // No real object has version 1, and each simulated write has a later one.
            json::merge(&mut object, &json!({"metadata": {"uid": uid, "resourceVersion": "1"}}));
            (key, object.to_string())
        };
        _ = self.assumed.set(objects.into_iter().map(entry).collect());
    }

    pub(super) fn assumed(&self, id: &ObjectId) -> Option<&str> {
        let all = self.assumed.get()?;
        let key = [&*id.kind.group, &id.kind.name, &id.namespace, &id.name].map(str::to_owned);
        all.get(&key).map(String::as_str)
    }

    /// Those of a namespace, or of all if it is empty.
    pub(super) fn list_assumed(
        &self,
        kind: Kind,
        namespace: &str,
        with_bodies: bool,
    ) -> Result<Vec<(ObjectId, Entry)>, ApiError> {
        let listed =
            self.assumed.get().into_iter().flatten().filter(|([group, name, place, _], _)| {
                (group, name) == (&kind.group, &kind.name)
                    && (namespace.is_empty() || place == namespace)
            });
        listed.map(|(_, json)| self.parser.entry(kind, json.as_bytes(), with_bodies)).collect()
    }
}
