//! What an object must not lose: generated passwords in a Secret, and its remote identity.
//!
//! The Secret has no owner reference: after a restore the owner has a new UID, and the garbage collector
//! would take the passwords. It is deleted after the owner's cleanup.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use super::publish::{Wanted, secret_content};
use crate::{
    Cx, Data, LookupExt, Password, Publication, Result, Secret,
    cluster::write::{PUBLISHER, Write, WriteError},
    model::{
        kind::{Kind, ObjectId},
        lineage::Editions,
        marks,
        ownership::Ownership,
    },
    text,
    tracker::{body::Body, graph::Aspect},
};

/// # What must not be lost
impl Cx {
    pub(super) fn state_publication(&self) -> Publication {
        let id = &self.job.id;
        let suffix = format!("{}-state", id.kind.name.to_lowercase());
        let mut name = format!("{}-{suffix}", id.name);
        if name.len() > 253 {
            name = format!("{}-{suffix}", text::short_hash(&id.name));
        }
        Publication {
            type_: Some("bowline.dev/state".to_owned()),
            permanent: true,
            ..Publication::new(name)
        }
    }

    pub(crate) fn state_id(&self) -> Result<ObjectId> {
        self.destination(Kind::of::<Secret>(), &self.state_publication())
    }

    /// Reads this object's state Secret, `NAME-KIND-state`. It is empty until something is saved.
    pub async fn state(&self) -> Result<Data> {
        let id = self.state_id()?;
        let stored = self.claim_child(&id, false, true).await?;
        Ok(stored
            .map(|body| body.decode::<Secret>(&id))
            .transpose()?
            .map(Data::from)
            .unwrap_or_default())
    }

    /// Changes the state and stores it before returning. `edit` gets what is stored now; if that
    /// turns out to have changed, nothing is overwritten and the run starts again.
    pub async fn update_state(&self, edit: impl FnOnce(&mut Data) + Send) -> Result<Data> {
        let (publication, id) = (self.state_publication(), self.state_id()?);
        let version = || self.notes().bodies.get(&id).map(|body| body.content);
        let was_read = self.notes().children.contains(&id);
        let seen_earlier = was_read.then(version);
        let stored = self.state().await?;
        let seen = version();
        if seen_earlier.is_some_and(|earlier| earlier != seen) {
            return Err(self.unwritten(WriteError::Conflict));
        }
        let mut data = stored.clone();
        edit(&mut data);
        if data != stored {
            publication.check(&data)?;
            self.require_cleanup().await?;
            let live = self.notes().bodies.get(&id).cloned();
            let wanted = Wanted {
                publication: &publication,
                content: secret_content(&publication, &data),
                editions: Editions::new(),
            };
            self.put_over(&id, wanted, live).await?;
        }
        Ok(data)
    }

    /// The password that is stored under `key` in the [state](Self::state). If there is none, a
    /// new one is generated and stored before it is returned.
    pub async fn password(&self, key: &str) -> Result<Password> {
        let state = self
            .update_state(|state| {
                if state.text(key).is_none_or(str::is_empty) {
                    state.insert(key, Password::generate().expose());
                }
            })
            .await?;
        Ok(state.text(key).unwrap_or_default().into())
    }

    /// Stores this object's identity in a remote system, in an annotation, so that it survives a
    /// restore that drops the status. Call it before creating anything, and have the cleanup go by
    /// [`recall`](Self::recall). It must hold nothing secret.
    pub async fn remember(&self, identity: &(impl Serialize + Sync)) -> Result<()> {
        self.check_not_deferred()?;
        let text = json!(identity).to_string();
        self.amend_own(|meta| {
            _ = meta
                .annotations
                .get_or_insert_default()
                .insert(marks::REMEMBERED.to_owned(), text.clone())
        })
        .await
    }

    /// What was last [remembered](Self::remember). `None` means that nothing was ever created.
    /// Whoever can edit the object can edit this, so it proves no ownership.
    pub fn recall<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        let own = self.notes().own.clone();
        own.map_or(Ok(None), |own| self.recall_of(&own.meta()))
    }

    /// Removes all values, and keeps the Secret for its annotations.
    pub(super) async fn empty_state(&self) -> Result<()> {
        let id = self.state_id()?;
        let live = self.read(&id, Aspect::Output, None).await?;
        let is_ours =
            |it: &Arc<Body>| Ownership::on(&id, &it.meta(), &self.job.id) == Ownership::Ours;
        if let Some(live) = live.filter(is_ours) {
            let patch = json!({"data": null});
            self.write_child(&id, Some(&live), Write::Merge { manager: PUBLISHER, patch }).await?;
            self.changed(format_args!(
                "empty {id}, which stays since Pods may hold its credential"
            ));
        }
        Ok(())
    }

    pub(crate) async fn delete_state(&self) -> Result<()> {
        if !self.controller().owned.contains(&Kind::of::<Secret>()) || !self.job.id.kind.namespaced
        {
            return Ok(());
        }
        self.delete_child(&self.state_id()?).await
    }
}
