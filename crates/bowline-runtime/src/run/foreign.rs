//! Changes to objects that belong to others, where a field or annotation asks for them.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::{
    Cx, Halt, Object, Result, cluster::write::Write, json, marks, model::kind::ObjectId, reason,
    tracker::body::Body,
};

/// The field manager of patches to others' objects.
const PATCHER: &str = "bowline-patch";

/// # Others' objects
impl Cx {
    /// Changes some fields of another's object with a JSON merge patch, unless they are already so.
    /// The run must have read `object`; if that has changed since, the run starts again.
    /// `why` is for the log and the plan, such as `restart it for Secret db`.
    pub async fn patch<K: Object>(&self, object: &K, patch: Value, why: &str) -> Result<K> {
        let id = ObjectId::of(object);
        self.patch_by_id(&id, &patch, why).await?.decode(&id)
    }

    pub(super) async fn patch_by_id(
        &self,
        id: &ObjectId,
        patch: &Value,
        why: &str,
    ) -> Result<Arc<Body>> {
        let seen = self.as_read(id)?;
        let mut patched = seen.value();
        json::merge(&mut patched, patch);
        let keeps_record =
            |all: &serde_json::Map<String, Value>| all.values().any(|it| !it.is_null());
        if let Some(name) = self.installation().filter(|_| *id == self.job.id)
            && let Some(annotations) = patch["metadata"]["annotations"].as_object()
        {
            let signature = keeps_record(annotations).then_some(name);
            json::merge(
                &mut patched,
                &json!({"metadata": {"annotations": {marks::INSTALLATION: signature}}}),
            );
        }
        let Some(patch) = json::diff(&seen.value(), &patched) else { return Ok(seen) };
        let written =
            self.write_child(id, Some(&seen), Write::Merge { manager: PATCHER, patch }).await?;
        self.changed(format_args!("patch {id}: {why}"));
        Ok(written.unwrap_or(seen))
    }

    /// Deletes another's object. The run must have read `object`; if that has changed since, the
    /// run starts again. `why` is for the log and the plan. The right to delete comes with
    /// [`owns`](crate::Controller::owns).
    pub async fn delete<K: Object>(&self, object: &K, why: &str) -> Result<()> {
        let id = ObjectId::of(object);
        self.write_child(&id, Some(&*self.as_read(&id)?), Write::Delete).await?;
        self.changed(format_args!("delete {id}: {why}"));
        Ok(())
    }

    /// The object as this run read it, on which a write is conditional.
    fn as_read(&self, id: &ObjectId) -> Result<Arc<Body>> {
        self.notes().bodies.get(id).cloned().ok_or_else(|| {
            Halt::stalled(
                reason::INTERNAL_ERROR,
                format_args!("{id} must be read before it is changed"),
            )
        })
    }
}
