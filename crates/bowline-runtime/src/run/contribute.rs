//! Keys in a Secret that this object shares with others, or that belongs to a stranger.
//!
//! An annotation records what each contributor wrote. By it each removes only its own entries, and
//! no two overwrite each other for ever.

use std::collections::{BTreeMap, BTreeSet};

use kube::api::ObjectMeta;
use serde_json::{Value, json};

use super::publish::{changed_keys, key_changes, overlay};
use crate::{
    Cx, Data, Halt, Publication, Result,
    cluster::write::{BOOKKEEPER, PUBLISHER, Write},
    json,
    model::{
        kind::ObjectId,
        marks,
        ownership::{Contribution, Managed, Ownership},
    },
    reason, text,
};

impl Cx {
    /// Returns whether anything was written.
    pub(super) async fn contribute(
        &self,
        id: &ObjectId,
        publication: &Publication,
        data: &Data,
    ) -> Result<bool> {
        let live = self.read_child(id).await?;
        let meta = live.as_ref().map(|live| live.meta()).unwrap_or_default();
        self.check_open_to_contributions(id, &meta)?;
        let current = live.as_ref().map_or_else(|| json!({}), |live| live.value());
        let object = self.with_contribution(id, &current, &meta, publication, data)?;
        let keys = changed_keys(&current, &object);

        let Some(live) = live else {
            self.write_child(id, None, Write::Create(object)).await?;
            self.changed(format_args!("create {id} with keys {}", text::summary(keys)));
            return Ok(true);
        };
        let Some(patch) = json::diff(&current, &object) else { return Ok(false) };
        if patch.get("type").is_some() || (current["immutable"] == true && !keys.is_empty()) {
            let message = format!(
                "{id} is immutable or of another type, and is not this object's to replace; delete it, or leave it as it is"
            );
            return Err(Halt::stalled(reason::TARGET_NOT_OWNED, message));
        }
        let manager = if keys.is_empty() { BOOKKEEPER } else { PUBLISHER };
        self.write_child(id, Some(&live), Write::Merge { manager, patch }).await?;
        if keys.is_empty() {
            self.changed(format_args!("update {id}: its metadata"));
        } else {
            self.changed(format_args!("update {id}: {}", key_changes(&current, &object)));
        }
        Ok(true)
    }

    /// An owner that Bowline serves would remove the keys again. A stranger is left to the user.
    fn check_open_to_contributions(&self, id: &ObjectId, meta: &ObjectMeta) -> Result<()> {
        let Ownership::Others(owner) = Ownership::on(id, meta, &self.job.id) else { return Ok(()) };
        let of_our_kind =
            owner.split_once(' ').is_some_and(|(kind, _)| kind == self.job.id.kind.name);
        if (of_our_kind || Managed::of(meta, id).is_some()) && !self.is_gone(&owner)? {
            let message = format!(
                "{id} belongs to {owner}, which would remove these keys; choose another name"
            );
            return Err(Halt::stalled(reason::TARGET_NOT_OWNED, message));
        }
        Ok(())
    }

    fn with_contribution(
        &self,
        id: &ObjectId,
        current: &Value,
        meta: &ObjectMeta,
        publication: &Publication,
        data: &Data,
    ) -> Result<Value> {
        let mut contributors = Contribution::all(meta);
        let mut earlier = contributors.remove(&self.job.id.token()).unwrap_or_default();
        if let Some(mark) = Managed::of(meta, id).filter(|mark| mark.owner == self.job.id.token()) {
            (earlier.labels, earlier.annotations) = (mark.labels, mark.annotations);
        }
        let mut others = BTreeMap::new();
        let (mut labels, mut annotations) =
            (publication.labels.clone(), publication.annotations.clone());
        for (owner, theirs) in contributors {
            if self.is_gone(&owner)? {
                continue;
            }
            if let Some(key) = data.keys().find(|key| theirs.keys.contains(*key)) {
                let message = format!(
                    "key {key:?} of {id} is written by {owner}; rename one of the two, or if that object has moved on, take it out of the annotation {}",
                    marks::CONTRIBUTORS
                );
                return Err(Halt::stalled(reason::KEY_CONFLICT, message));
            }
            labels.retain(|key, _| !theirs.labels.contains(key));
            annotations.retain(|key, _| !theirs.annotations.contains(key));
            others.insert(owner, theirs);
        }

        let mut object = current.clone();
        let mut values = current["data"].as_object().cloned().unwrap_or_default();
        values.retain(|key, _| !earlier.keys.contains(key));
        values.extend(data.to_base64());
        object["data"] = json!((!values.is_empty()).then_some(values));
        if let Some(type_) = &publication.type_ {
            object["type"] = json!(type_);
        }
        if publication.immutable {
            object["immutable"] = true.into();
        }

        let ours = Contribution {
            keys: data.keys().map(str::to_owned).collect::<BTreeSet<_>>(),
            labels: labels.keys().cloned().collect(),
            annotations: annotations.keys().cloned().collect(),
        };
        others.insert(self.job.id.token(), ours);
        let labels = overlay(meta.labels.as_ref(), &earlier.labels, &labels);
        let mut annotations =
            overlay(meta.annotations.as_ref(), &earlier.annotations, &annotations);
        annotations.remove(marks::MANAGED);
        annotations.insert(marks::CONTRIBUTORS.to_owned(), json!(others).to_string());
        object["metadata"]["labels"] = json!((!labels.is_empty()).then_some(labels));
        object["metadata"]["annotations"] = json!(annotations);
        object["metadata"]["ownerReferences"] = self.owner_references(id, meta, true);
        publication.add_finalizers(&mut object, meta);
        Ok(json::without_nulls(object))
    }
}
