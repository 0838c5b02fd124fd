//! A published credential works, unless the run has tampered with it and it is not yet repaired.

use std::cell::{Cell, RefCell};

use anyhow::{Context, ensure};
use serde_json::Value;

use super::{
    Check,
    logins::Pass,
    retirement::{Retirement, rotation},
};
use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    servers::Failure,
    site::Site,
};

/// An object, and the Secret of the same name in which it publishes a credential.
pub(in crate::chaos) struct Credential {
    api: Api,
    kind: Kind,
    pub(in crate::chaos) name: String,
    /// The object's UID, until the user deletes it.
    owner: RefCell<Option<String>>,
    tamperings_begun: Cell<u32>,
    tamperings_done: Cell<u32>,
    tamperings_repaired: Cell<u32>,
    pub(in crate::chaos) retirement: Retirement,
}

/// A tampering, which is done when this is dropped.
pub(in crate::chaos) struct Tampering<'a>(&'a Credential);

impl Drop for Tampering<'_> {
    fn drop(&mut self) {
        self.0.tamperings_done.update(|count| count + 1);
    }
}

impl Credential {
    pub(in crate::chaos) fn new(api: &Api, kind: Kind, name: &str) -> Self {
        Self {
            api: api.clone(),
            kind,
            name: name.to_owned(),
            owner: RefCell::default(),
            tamperings_begun: Cell::default(),
            tamperings_done: Cell::default(),
            tamperings_repaired: Cell::default(),
            retirement: Retirement::default(),
        }
    }

    pub(in crate::chaos) fn owner(&self) -> Option<String> {
        self.owner.borrow().clone()
    }

    /// Applies the object, unless a deleted one is still there.
    pub(in crate::chaos) async fn put(&self, site: &Site, object: Value) -> anyhow::Result<()> {
        if self.owner().is_some() || self.api.get(self.kind, &self.name).await?.is_none() {
            let uid = site.put(&self.api, self.kind, &self.name, object).await?;
            self.owner.replace(Some(uid));
        }
        Ok(())
    }

    /// Applies a backup of the object, and leaves its annotations and finalizers to others.
    pub(in crate::chaos) async fn put_back(
        &self,
        site: &Site,
        object: Value,
    ) -> anyhow::Result<()> {
        self.put(site, serde_json::json!({"spec": object["spec"]})).await?;
        self.api
            .patch(self.kind, &self.name, serde_json::json!({"metadata": object["metadata"]}))
            .await
    }

    pub(in crate::chaos) async fn object(&self) -> anyhow::Result<Option<Value>> {
        self.api.get(self.kind, &self.name).await
    }

    /// The name of the Secret in which Bowline keeps its state.
    pub(in crate::chaos) fn state(&self) -> String {
        format!("{}-{}-state", self.name, self.kind.name().to_lowercase())
    }

    fn describe(&self) -> String {
        format!("{} {}/{}", self.kind.name(), self.api.namespace, self.name)
    }

    /// The Secret, if it is the present object's.
    async fn secret(&self) -> Option<Value> {
        let (owner, secret) = (self.owner()?, self.api.get(SECRET, &self.name).await.ok()??);
        let is_its = api::owners(&secret).any(|uid| uid == owner);
        is_its.then_some(secret)
    }

    pub(in crate::chaos) async fn is_published(&self) -> anyhow::Result<()> {
        self.secret().await.map(drop).with_context(|| format!("{} has no Secret", self.describe()))
    }

    /// Asks to `rotate` or `revoke`, and returns the request's value.
    pub(in crate::chaos) async fn ask(&self, site: &Site, verb: &str) -> anyhow::Result<String> {
        let (owner, secret, request) = (self.owner(), self.secret().await, site.next_request());
        if let Some((owner, secret)) = owner.zip(secret) {
            self.retirement.ask(owner, &request, Pass::of(&secret));
        }
        self.api.annotate(self.kind, &self.name, &format!("bowline.dev/{verb}"), &request).await?;
        Ok(request)
    }

    /// Ends the promise, ahead of the object's deletion.
    pub(in crate::chaos) fn give_up(&self) {
        self.owner.take();
    }

    pub(in crate::chaos) async fn remove(&self, site: &Site) -> anyhow::Result<()> {
        self.give_up();
        site.remove(&self.api, self.kind, &self.name).await
    }

    pub(in crate::chaos) fn tampering(&self) -> Tampering<'_> {
        self.tamperings_begun.update(|count| count + 1);
        Tampering(self)
    }

    fn is_tampered_with(&self) -> bool {
        self.tamperings_begun.get() > self.tamperings_repaired.get()
    }

    /// The object, if it is Ready and each tampering has been seen repaired.
    pub(in crate::chaos) async fn ready(&self) -> anyhow::Result<Value> {
        let object = self.api.ready(self.kind, &self.name).await?;
        ensure!(self.owner().is_some(), "{} is still being deleted", api::describe(&object));
        ensure!(
            !self.is_tampered_with(),
            "the login of {} is not repaired",
            api::describe(&object)
        );
        Ok(object)
    }

    /// It is Ready, each request is served, its Secret works, and no earlier password does.
    pub(in crate::chaos) async fn verify_rotation(&self, site: &Site) -> anyhow::Result<()> {
        let object = self.ready().await?;
        let rotation = rotation(&object);
        let is_served = |(field, verb): (&str, &str)| {
            let asked = &object["metadata"]["annotations"][format!("bowline.dev/{verb}")];
            asked.is_null() || rotation[field] == *asked
        };
        // An annotation stands for the status only from the first rotation on.
        let is_steady = rotation.is_null() || rotation["phase"] == "Steady";
        let are_served =
            [("request", "rotate"), ("revocation", "revoke")].into_iter().all(is_served);
        ensure!(is_steady && are_served, "the rotation of {} is at {rotation}", self.describe());
        site.logins.run(&Pass::of(&self.api.require(SECRET, &self.name).await?), &[]).await?;
        self.retirement.see(&object);
        self.retirement.verify(site, &self.describe()).await
    }

    /// Tries the Secret with these statements, and one password that has been retired.
    pub(in crate::chaos) async fn probe_rotation(
        &self,
        site: &Site,
        statements: &[&str],
    ) -> Option<Vec<String>> {
        if let Ok(Some(object)) = self.object().await {
            self.retirement.see(&object);
        }
        self.retirement.probe(site, &self.describe()).await;
        self.probe(site, async |secret: &Value| {
            site.logins.run(&Pass::of(secret), statements).await
        })
        .await
    }

    /// Tries the Secret. A refusal counts only if the same version was there before and after it.
    ///
    /// Returns what `try_out` gave, if the object has been the same throughout.
    pub(in crate::chaos) async fn probe<T>(
        &self,
        site: &Site,
        try_out: impl AsyncFnOnce(&Value) -> Result<T, Failure>,
    ) -> Option<T> {
        let (owner, tamperings) = (self.owner()?, self.tamperings_done.get());
        let secret = self.secret().await?;
        match try_out(&secret).await {
            Ok(found) => {
                self.tamperings_repaired.set(tamperings);
                site.journal.judge(Check::Credentials, None);
                (self.owner()? == owner).then_some(found)
            }
            Err(Failure::Refused(why)) => {
                let after = self.api.get(SECRET, &self.name).await.ok()??;
                if after == secret && self.owner()? == owner && !self.is_tampered_with() {
                    let violation = format!("{} does not work: {why}", api::describe(&secret));
                    site.journal.judge(Check::Credentials, Some(violation));
                }
                None
            }
            Err(Failure::NoVerdict(_)) => None,
        }
    }
}
