//! Keeps an ExternalSecret's Secret equal to what Vault holds.

mod assemble;
mod fetch;
mod find;
mod refresh;
mod validate;

use bowline_runtime::{
    ChildrenExt, Cx, Data, Existing, Halt, LookupExt, Publication, RemoteExt, Result, Secret,
    marks,
    text::{self, given},
};
use serde_json::{Value, json};

use self::{
    fetch::Fetched,
    refresh::{Record, Step},
};
use crate::{
    class,
    dialect::Outcome,
    reason,
    spec::{
        external_secret::ExternalSecret,
        target::{CreationPolicy, DeletionPolicy},
    },
    store,
    values::{
        Values,
        template::{self, Content, Shape},
    },
};

/// External Secrets puts it on the Secrets that it owns.
const UPSTREAM_OWNER_LABEL: &str = "reconcile.external-secrets.io/created-by";
/// Either shows that External Secrets has written a Secret.
const UPSTREAM_LABELS: [&str; 2] = [UPSTREAM_OWNER_LABEL, "reconcile.external-secrets.io/managed"];

const SYNCED: &str = "SecretSynced";
const MISSING: &str = "SecretMissing";

pub(crate) async fn reconcile(cx: &Cx, object: &ExternalSecret) -> Result<Value> {
    class::refuse_mixed_stores(cx, object).await?;
    let refresh = validate::check(&object.spec)?;
    cx.poll_every(refresh.interval());
    let target = Target { cx, object, name: object.target_name() };

    let existing = target.existing().await?;
    let record = Record::of(cx.digester().await?, object, existing.as_ref());
    let outcome = match refresh.next_step(object, &record) {
        Step::Rest => target.rest(existing.is_some()),
        step => {
            let outcome = target.run(step, existing).await;
            if !outcome.as_ref().is_err_and(Halt::is_deferred) {
                fetch::finish(cx);
            }
            outcome?
        }
    };

    let existing = target.existing().await?;
    let binding = if existing.is_some() { Some(&*target.name) } else { object.binding() };
    // A Secret goes only when its successor stands, or when the deletion policy says so.
    binding.into_iter().for_each(|name| cx.keep::<Secret>(name));
    Ok(json!({
        "outcome": outcome,
        "binding": binding.map(|name| json!({"name": name})),
        "refreshTime": object.status.as_ref().and_then(|status| status.refresh_time.as_ref()),
        "syncedResourceVersion": Record::of(cx.digester().await?, object, existing.as_ref()).to_string(),
    }))
}

struct Target<'a> {
    cx: &'a Cx,
    object: &'a ExternalSecret,
    /// The Secret's name.
    name: String,
}

impl Target<'_> {
    fn policy(&self) -> CreationPolicy {
        self.object.spec.target.creation_policy
    }

    async fn existing(&self) -> Result<Option<Existing>> {
        if self.policy() == CreationPolicy::None {
            self.cx.keep::<Secret>(&self.name);
            return Ok(None);
        }
        self.cx.existing(&Publication::new(&self.name)).await
    }

    fn rest(&self, exists: bool) -> Outcome {
        let mut outcome = if exists || self.policy() == CreationPolicy::None {
            Outcome::new(SYNCED, "Up to date")
        } else {
            Outcome::new(
                MISSING,
                "the Secret was deleted; change any annotation here to restore it",
            )
        };
        outcome.rested = true;
        outcome
    }

    async fn run(&self, step: Step, existing: Option<Existing>) -> Result<Outcome> {
        let Self { cx, object, name } = self;
        let on_deletion = match step {
            Step::Reshape => DeletionPolicy::Retain,
            _ => object.spec.target.deletion_policy,
        };
        let shape = Shape::load(cx, object).await?;
        let stores = store::open_all(cx, object).await;
        if self.policy() != CreationPolicy::None {
            cx.refuse_cycle(&Publication::new(name))?;
        }
        let may_lose_keys = existing.is_some() && on_deletion != DeletionPolicy::Retain;
        let Fetched { entries, gone } =
            fetch::all(cx, &object.spec, &stores?, step == Step::Reread, may_lose_keys).await?;
        if let Some(first) = gone.first().filter(|_| on_deletion == DeletionPolicy::Retain) {
            let message = format!("Vault has no secret at {first}; write it, or correct the key");
            return Err(Halt::waiting(reason::SOURCE_MISSING, message));
        }

        let values = cx.compute(move || assemble::values(entries)).await?;
        if values.is_empty() && on_deletion == DeletionPolicy::Delete && !gone.is_empty() {
            cx.discard::<Secret>(name).await?;
            let message = format!("Vault has no secret at {}", text::summary(&gone));
            return Ok(Outcome::new("SecretDeleted", message));
        }
        if values.is_empty() && on_deletion == DeletionPolicy::Retain && existing.is_some() {
            return Ok(Outcome::new(SYNCED, "Vault gives no keys, so the Secret is retained"));
        }
        let content = cx.compute(move || shape.render(&values)).await?;
        let would_change = |existing| self.own_part(existing, &content.data) != content.data;
        if step == Step::Join && existing.as_ref().is_some_and(would_change) {
            return Box::pin(self.run(Step::Reread, existing)).await;
        }
        match (self.policy(), &existing) {
            (CreationPolicy::None, _) => {}
            (CreationPolicy::Merge, None) => {
                let message = format!("Secret {name} does not exist, and Merge does not create it");
                return Ok(Outcome::new(MISSING, message));
            }
            _ => self.publish(content, existing.as_ref(), step == Step::Reshape).await?,
        }
        Ok(if gone.is_empty() {
            Outcome::new(SYNCED, "Up to date")
        } else {
            Outcome::new(SYNCED, format_args!("Up to date, without {}", text::summary(&gone)))
        })
    }

    async fn publish(
        &self,
        content: Content,
        existing: Option<&Existing>,
        keeps_data: bool,
    ) -> Result<()> {
        let target = &self.object.spec.target;
        let immutable = target.immutable == Some(true);
        let mut data = content.data;
        if let Some(existing) = existing.filter(|existing| keeps_data || existing.immutable) {
            let present = self.own_part(existing, &data);
            if !keeps_data && !immutable && present != data {
                return Err(Halt::stalled(
                    reason::IMMUTABLE,
                    format_args!(
                        "Secret {} is immutable and differs from Vault; delete it to have it made anew",
                        self.name
                    ),
                ));
            }
            if present != data {
                self.refuse_new_sharing(content.annotations.get(marks::SHARE_WITH))?;
            }
            data = present;
        }

        let mut publication =
            Publication::new(&self.name).labels(content.labels).annotations(content.annotations);
        let type_ = target.template.as_ref().and_then(|template| given(&template.type_));
        if let Some(type_) = type_.or(existing.map(|existing| &*existing.type_)) {
            publication = publication.of_type(type_);
        }
        if immutable {
            publication = publication.immutable();
        }
        if existing
            .is_some_and(|it| UPSTREAM_LABELS.iter().any(|label| it.labels.contains_key(*label)))
        {
            publication = publication.replacing();
        }
        publication = match self.policy() {
            CreationPolicy::Owner => publication.adopting(),
            CreationPolicy::Orphan => publication.adopting().permanent(),
            _ => publication.contributing(),
        };
        self.cx.publish_as(&publication, Data::from_iter(data)).await?;
        self.delete_taken_over_predecessor().await
    }

    /// The entries of the Secret that a publication of `wanted` would replace.
    fn own_part(&self, existing: &Existing, wanted: &Values) -> Values {
        let is_ours = |key: &str| {
            !self.policy().is_shared()
                || existing.contributed.contains(key)
                || wanted.contains_key(key)
        };
        let ours = existing.data.iter().filter(|(key, _)| is_ours(key));
        ours.map(|(key, value)| (key.to_owned(), value.to_vec())).collect()
    }

    /// Data that is kept may be a stranger's, which this object's author has no right to share.
    fn refuse_new_sharing(&self, wanted: Option<&String>) -> Result<()> {
        let secret = self.cx.metadata::<Secret>(self.object, &self.name)?;
        let present = secret.as_ref().and_then(|secret| secret.annotation(marks::SHARE_WITH));
        match wanted {
            Some(wanted) if Some(wanted.as_str()) != present => Err(template::cannot_share()),
            _ => Ok(()),
        }
    }

    /// Pruning finds the old Secret after a rename only if Bowline has ever written it.
    async fn delete_taken_over_predecessor(&self) -> Result<()> {
        if let Some(old) = self.object.binding().filter(|old| *old != self.name)
            && self.policy() == CreationPolicy::Owner
            && let Some(secret) = self.cx.existing(&Publication::new(old)).await?
            && secret.labels.contains_key(UPSTREAM_OWNER_LABEL)
        {
            self.cx.discard::<Secret>(old).await?;
        }
        Ok(())
    }
}
