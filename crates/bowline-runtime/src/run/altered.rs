//! Notices when a Secret or ConfigMap is stored otherwise than it was sent.

use std::time::Duration;

use serde_json::Value;

use super::publish::KEY_FIELDS;
use crate::{
    Cx, Halt, Result, cluster::write::Write, model::kind::ObjectId, reason, text,
    tracker::body::Body,
};

impl Cx {
    /// `stored` gives the fields of the object that the write has left.
    pub(super) fn refuse_altered(
        &self,
        id: &ObjectId,
        write: &Write,
        stored: impl Fn(&str) -> Value,
    ) -> Result<()> {
        let mut keys = Vec::new();
        for field in KEY_FIELDS {
            let Some(sent) = write.content()[field].as_object() else { continue };
            let stored = stored(field);
            keys.extend(
                sent.iter()
                    .filter(|(key, it)| !it.is_null() && stored[key] != **it)
                    .map(|(key, _)| key),
            );
        }
        if keys.is_empty() {
            return Ok(());
        }
        let message = format!(
            "something changes the keys {} of {id} as it is written; exempt it from the mutating webhook or policy",
            text::summary(keys)
        );
        Err(Halt::failed(reason::ALTERED, message).retry_after(self.engine.settings.poll_interval))
    }

    /// A patch has only the keys that change, and its echo wakes nobody. If another key has come back
    /// changed, the next run sends that one.
    pub(super) fn look_again_if_others_changed(&self, basis: &Body, write: &Write, written: &Body) {
        let has_changed = |field: &&str| {
            let (sent, before, after) =
                (&write.content()[*field], basis.field(field), written.field(field));
            let mut keys = before.as_object().into_iter().flatten();
            keys.any(|(key, value)| sent.get(key).is_none() && after[key] != *value)
        };
        if KEY_FIELDS.iter().any(has_changed) {
            self.wake_after(Duration::ZERO);
        }
    }

    /// A write that would be altered again is not made: each could restart the consumers.
    pub(super) async fn refuse_altered_again(
        &self,
        id: &ObjectId,
        basis: Option<&Body>,
        write: &Write,
    ) -> Result<()> {
        // Other projects' conditions have the reason at the start of their message.
        let own = self.notes().own.clone();
        if own.is_some_and(|own| own.json.outline().contains(reason::ALTERED))
            && basis.is_some()
            && id.kind.holds_data()
            && !matches!(write, Write::Delete)
            && !self.is_plan()
            && let Some(result) = self.engine.cluster.rehearse(id, basis, write).await
        {
            // What would be stored as it was sent is news, and must not wait for the rest.
            let stored = basis.map(Body::value).unwrap_or_default();
            let is_faithful = |field: &&str| {
                let mut sent = write.content()[*field].as_object().into_iter().flatten();
                sent.any(|(key, it)| result[*field][key] == *it && stored[*field][key] != *it)
            };
            if !KEY_FIELDS.iter().any(is_faithful) {
                self.refuse_altered(id, write, |field| result[field].clone())?;
            }
        }
        Ok(())
    }
}
