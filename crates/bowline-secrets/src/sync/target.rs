//! Writes an ExternalSecret's Secret, by its `creationPolicy`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bowline_runtime::{
    ChildrenExt, Cx, Data, Existing, Halt, LookupExt, NoticesExt, Publication, Result, Secret,
    marks, text::given,
};
use k8s_openapi::api::core::v1::ConfigMap;

use crate::{
    Values,
    dialect::Outcome,
    kit, reason,
    spec::{
        external_secret::ExternalSecret,
        target::{CreationPolicy, DeletionPolicy},
    },
    values::template::{self, Content},
};

/// External Secrets puts it on the Secrets that it owns.
const UPSTREAM_OWNER_LABEL: &str = "reconcile.external-secrets.io/created-by";
/// Either shows that External Secrets has written a Secret.
const UPSTREAM_LABELS: [&str; 2] = [UPSTREAM_OWNER_LABEL, "reconcile.external-secrets.io/managed"];

pub(super) const SYNCED: &str = "SecretSynced";
const MISSING: &str = "SecretMissing";

pub(super) struct Target<'a> {
    cx: &'a Cx,
    object: &'a ExternalSecret,
    /// The Secret's name.
    pub(super) name: String,
    may_have_changed: AtomicBool,
}

fn is_upstreams(existing: &Existing) -> bool {
    UPSTREAM_LABELS.iter().any(|label| existing.labels.contains_key(*label))
}

impl<'a> Target<'a> {
    pub(super) fn new(cx: &'a Cx, object: &'a ExternalSecret) -> Self {
        Self { cx, object, name: object.target_name(), may_have_changed: AtomicBool::new(false) }
    }

    /// Whether either operator has written it, for this object or for one of another name.
    pub(super) fn was_synced(existing: &Existing) -> bool {
        existing.owned || existing.was_published || is_upstreams(existing)
    }

    fn policy(&self) -> CreationPolicy {
        self.object.spec.target.creation_policy
    }

    fn named(&self, name: &str) -> Publication {
        let publication = Publication::new(name);
        if self.object.spec.target.is_config_map() {
            publication.in_config_map()
        } else {
            publication
        }
    }

    /// `None` if nothing is written.
    pub(super) fn publication(&self) -> Option<Publication> {
        (self.policy() != CreationPolicy::None).then(|| self.named(&self.name))
    }

    pub(super) fn keep(&self, name: &str) {
        if self.object.spec.target.is_config_map() {
            self.cx.keep::<ConfigMap>(name)
        } else {
            self.cx.keep::<Secret>(name)
        }
    }

    /// Whether this run may have changed the Secret's values, or which of them are this object's.
    pub(super) fn may_have_changed(&self) -> bool {
        self.may_have_changed.load(Relaxed)
    }

    async fn discard(&self, name: &str) -> Result<()> {
        self.may_have_changed.store(true, Relaxed);
        if self.object.spec.target.is_config_map() {
            self.cx.discard::<ConfigMap>(name).await
        } else {
            self.cx.discard::<Secret>(name).await
        }
    }

    pub(super) async fn existing(&self) -> Result<Option<Existing>> {
        let Some(publication) = self.publication() else {
            self.keep(&self.name);
            return Ok(None);
        };
        self.cx.existing(&publication).await
    }

    /// The name that the Secret had before a rename which is not complete.
    fn former_name(&self) -> Option<&str> {
        self.object.binding().filter(|old| *old != self.name && self.publication().is_some())
    }

    pub(super) async fn former(&self) -> Result<Option<Existing>> {
        let Some(old) = self.former_name() else { return Ok(None) };
        self.cx.existing(&self.named(old)).await
    }

    /// A policy that keeps the Secret must hold from now on, also if no sync can be made.
    pub(super) async fn give_up_ownership(&self) -> Result<()> {
        let gives_up = !matches!(self.policy(), CreationPolicy::Owner | CreationPolicy::None);
        match self.object.binding().filter(|_| gives_up) {
            Some(name) if !self.object.spec.target.is_config_map() => {
                self.cx.make_permanent::<Secret>(name).await
            }
            Some(name) if kit::replaces_upstream(self.cx) => {
                self.cx.make_permanent::<ConfigMap>(name).await
            }
            _ => Ok(()),
        }
    }

    pub(super) fn rest(&self, exists: bool) -> Outcome {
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

    /// The sources give no key at all. `gone` names those that were deleted.
    pub(super) async fn without_values(
        &self,
        policy: DeletionPolicy,
        gone: Option<String>,
    ) -> Result<Outcome> {
        if policy != DeletionPolicy::Delete {
            return Ok(Outcome::new(SYNCED, "Its sources give no keys, so nothing is written"));
        }
        self.discard(&self.name).await?;
        let message = gone.map_or("Its sources give no keys".to_owned(), |gone| {
            format!("There is no secret at {gone}")
        });
        Ok(Outcome::new("SecretDeleted", message))
    }

    /// The outcome, if the policy forbids a write.
    pub(super) fn unwritable(&self, existing: Option<&Existing>) -> Option<Outcome> {
        let message =
            format_args!("Secret {} does not exist, and Merge does not create it", self.name);
        (self.policy() == CreationPolicy::Merge && existing.is_none())
            .then(|| Outcome::new(MISSING, message))
    }

    pub(super) fn would_change(&self, existing: &Existing, content: &Content) -> bool {
        self.own_part(existing, &content.data) != content.data
    }

    pub(super) async fn publish(
        &self,
        content: Content,
        existing: Option<&Existing>,
        keeps_data: bool,
    ) -> Result<()> {
        let Some(publication) = self.publication() else { return Ok(()) };
        let target = &self.object.spec.target;
        let immutable = target.immutable == Some(true);
        let mut data = content.data;
        if let Some(existing) =
            existing.filter(|existing| keeps_data || immutable || existing.immutable)
        {
            let present = self.own_part(existing, &data);
            if present != data {
                if !keeps_data && !immutable {
                    let message = format_args!(
                        "Secret {} is immutable and differs from its sources; delete it to have it made anew",
                        self.name
                    );
                    return Err(Halt::stalled(reason::IMMUTABLE, message));
                }
                self.refuse_new_sharing(content.annotations.get(marks::SHARE_WITH))?;
            }
            data = present;
        }

        let is_same = !self.policy().is_shared()
            && existing
                .is_some_and(|it| it.contributed.is_empty() && self.own_part(it, &data) == data);
        self.may_have_changed.fetch_or(!is_same, Relaxed);

        let metadata = target.template.as_ref().and_then(|template| template.metadata.as_ref());
        let mut publication = publication
            .labels(content.labels)
            .annotations(content.annotations)
            .finalizers(metadata.and_then(|it| it.finalizers.clone()).unwrap_or_default());
        if let Some(type_) = self.type_(existing)? {
            publication = publication.of_type(type_);
        }
        if immutable {
            publication = publication.immutable();
        }
        if existing.is_some_and(is_upstreams) {
            publication = publication.replacing();
        }
        publication = match self.policy() {
            CreationPolicy::Owner => publication.adopting(),
            CreationPolicy::Orphan => publication.adopting().permanent(),
            _ => publication.contributing(),
        };
        self.cx.publish_as(&publication, Data::from_iter(data)).await.inspect_err(|halt| {
            if halt.reason() == reason::WOULD_DROP_KEYS {
                self.cx.note_in_plan("differs from External Secrets, which erases the keys of a Secret that it did not make");
            }
        })?;
        self.delete_taken_over_predecessor().await
    }

    /// Another type means a new Secret, for which only the object's own is deleted.
    fn type_<'b>(&'b self, existing: Option<&'b Existing>) -> Result<Option<&'b str>> {
        let target = &self.object.spec.target;
        let wanted = target
            .template
            .as_ref()
            .and_then(|it| given(&it.type_))
            .filter(|_| !target.is_config_map());
        match (wanted, existing) {
            (Some(wanted), Some(existing)) if wanted != existing.type_ && !existing.owned => {
                Err(Halt::stalled(
                    reason::TARGET_NOT_OWNED,
                    format_args!(
                        "Secret {} is of another type, and is not this object's to replace; delete it, or remove the template's type",
                        self.name
                    ),
                ))
            }
            _ => Ok(wanted.or(existing.map(|existing| &*existing.type_))),
        }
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
        if let Some(old) = self.former_name()
            && self.policy() == CreationPolicy::Owner
            && let Some(secret) = self.former().await?
            && secret.labels.contains_key(UPSTREAM_OWNER_LABEL)
        {
            self.discard(old).await?;
        }
        Ok(())
    }
}
