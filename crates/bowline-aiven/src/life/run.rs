//! One run of one object, as its kind sees it.

use std::{
    collections::BTreeSet,
    fmt::Display,
    sync::atomic::{AtomicI64, Ordering},
};

use bowline_runtime::{Cx, Halt, RemoteExt, Result, text};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;

use super::Policy;
use crate::{
    api::Api,
    feed::{Feed, Polled},
    kind::{Kind, Object},
    marks, reason,
    resource::{Found, Listed, Managed, Resource},
    service::{Service, ServiceRef},
};

/// The object, its token, and the calls that keep to its [`Policy`].
pub(crate) struct Run<'a, K> {
    pub(crate) cx: &'a Cx,
    /// Call it only from a feed, a resource or [`act`](Self::act), which a plan and the budget see.
    pub(crate) api: Api,
    pub(crate) object: &'a Object<K>,
    pub(super) identity: String,
    policy: Mutex<Policy>,
    /// The fields whose drift the policy left as it is.
    held: Mutex<BTreeSet<String>>,
}

/// The generation for which [`Run::once_per_edit`] has written.
#[derive(Default)]
struct SentFor(AtomicI64);

impl<'a, K: Kind> Run<'a, K> {
    pub(super) fn new(
        cx: &'a Cx,
        api: Api,
        object: &'a Object<K>,
        identity: String,
        policy: Policy,
    ) -> Self {
        Self { cx, api, object, identity, policy: Mutex::new(policy), held: Mutex::default() }
    }

    pub(crate) fn name(&self) -> &'a str {
        self.object.name()
    }

    pub(crate) fn policy(&self) -> Policy {
        *self.policy.lock()
    }

    /// Treats a change outside the spec, such as to a Secret that it names, as an edit.
    pub(crate) fn end_takeover(&self) {
        let create_only = self.object.annotation(marks::MANAGEMENT_POLICY) == Some("CreateOnly");
        *self.policy.lock() = if create_only { Policy::CreateOnly } else { Policy::Full };
    }

    /// Lists a field in the `Drifted` condition, where a kind itself leaves drift because of the policy.
    pub(crate) fn hold(&self, field: impl Into<String>) {
        self.held.lock().insert(field.into());
    }

    /// Sets a field of the status when the run ends, also if it halts.
    pub(crate) fn report(&self, field: &'static str, value: impl Serialize) {
        let value = json!(value);
        self.cx.report(move |status| status.set(field, &value));
    }

    pub(crate) fn source<F: Feed>(&self, feed: &F) -> Polled<F> {
        Polled { api: self.api.clone(), feed: feed.clone() }
    }

    /// Reads a feed. The object wakes when `look` gives something else, so keep that narrow.
    pub(crate) async fn observe<F: Feed, V: PartialEq + Clone + Send + Sync + 'static>(
        &self,
        feed: &F,
        look: impl Fn(&F::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V> {
        self.cx.observe(&self.source(feed), look).await
    }

    /// Looks at a service that is there and powered on, and waits for one that is not.
    pub(crate) async fn service<V: PartialEq + Clone + Send + Sync + 'static>(
        &self,
        service: &ServiceRef,
        look: impl Fn(&Service) -> V + Send + Sync + 'static,
    ) -> Result<V> {
        // A service also rebuilds for maintenance, and what is in it must be followed meanwhile.
        let (own, is_new) = (service.clone(), self.object.processed().is_none());
        let usable = move |found: &Option<Service>| match found {
            None => Err(own.missing()),
            Some(found) => match found.state() {
                "POWEROFF" => Err(Halt::waiting(
                    reason::POWERED_OFF,
                    format_args!("service {own} is powered off; power it on"),
                )),
                "REBUILDING" if is_new => Err(Halt::waiting(
                    reason::PROGRESSING,
                    format_args!("service {own} is REBUILDING"),
                )),
                _ => Ok(look(found)),
            },
        };
        let seen = self.observe(service, usable).await?;
        if seen.as_ref().is_err_and(|halt| halt.reason() == reason::PROGRESSING) {
            self.cx.expect_change(&self.source(service));
        }
        seen
    }

    /// The halt for work that Aiven has yet to finish. `feed` is polled sooner meanwhile.
    pub(crate) fn progressing(&self, feed: &impl Feed, message: impl Display) -> Halt {
        self.cx.expect_change(&self.source(feed));
        Halt::waiting(reason::PROGRESSING, message)
    }

    /// Creates `resource` and repairs its drift, as far as the policy allows. Halts until it is there.
    pub(crate) async fn ensure<R: Resource>(&self, resource: &R) -> Result<R::Output> {
        match self.listed(resource).await? {
            Some(listed) => self.drive(&listed).await,
            None => self.drive(resource).await,
        }
    }

    /// Deletes `resource`, and halts until it or its service is gone.
    pub(crate) async fn remove<R: Resource>(&self, resource: &R) -> Result<()> {
        if let Some(service) = resource.service()
            && self.is_gone(service).await?
        {
            return Ok(());
        }
        match self.listed(resource).await? {
            Some(listed) => self.cx.ensure_absent(&self.managed(&listed)).await,
            None => self.cx.ensure_absent(&self.managed(resource)).await,
        }
    }

    /// Whether a fresh read shows no such service.
    pub(crate) async fn is_gone(&self, service: &ServiceRef) -> Result<bool> {
        Ok(self.observe(service, Option::is_none).await?
            && self.cx.observe_fresh(&self.source(service), Option::is_none).await?)
    }

    /// Makes one write that no [`Resource`] describes. The caller consults the [policy](Self::policy).
    pub(crate) async fn act<T>(
        &self,
        what: impl Display + Send,
        write: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        self.claim().await?;
        self.cx.act(&self.api.remote(), what, write).await
    }

    /// Makes a write whose effect no read shows, such as of a redacted option, once after each edit.
    pub(crate) async fn once_per_edit(
        &self,
        what: impl Display + Send,
        write: impl Future<Output = Result<()>> + Send,
    ) -> Result<()> {
        let (sent, generation) = (self.cx.memory::<SentFor>(), self.object.generation());
        let edited = self.object.processed() != Some(generation);
        if edited && self.policy() == Policy::Full && sent.0.load(Ordering::Relaxed) != generation {
            self.act(what, write).await?;
            sent.0.store(generation, Ordering::Relaxed);
        }
        Ok(())
    }

    async fn listed<R: Resource>(&self, resource: &R) -> Result<Option<Listed<R>>> {
        let Some(service) = resource.service() else { return Ok(None) };
        let own = resource.clone();
        let is_listed =
            self.service(service, move |found| own.find_in_service(found).is_some()).await?;
        Ok(is_listed.then(|| Listed(service.clone(), resource.clone())))
    }

    fn managed<R: Resource>(&self, resource: &R) -> Managed<R> {
        Managed {
            api: self.api.clone(),
            resource: resource.clone(),
            repairs: self.policy() == Policy::Full,
        }
    }

    async fn drive<R: Resource>(&self, resource: &R) -> Result<R::Output> {
        let own = resource.clone();
        let is_absent =
            move |snapshot: &_| own.find(snapshot).map(|found| matches!(found, Found::Absent));
        let is_absent = self.observe(&resource.feed(), is_absent).await??;
        if self.policy() != Policy::Takeover {
            // Only now: an object whose token never worked has nothing to delete.
            self.claim().await?;
        } else if is_absent {
            self.hold(resource.describe());
            let what = resource.describe();
            let message =
                format_args!("{what} was deleted at Aiven before Bowline took this object over");
            let fix = format_args!(
                "To create it anew, edit the spec or annotate the object {}=true",
                marks::ENFORCE
            );
            return Err(Halt::stalled(reason::MISSING, message).hint(fix));
        }
        let (output, held) = self.cx.ensure(&self.managed(resource)).await?;
        self.held.lock().extend(held);
        Ok(output)
    }

    async fn claim(&self) -> Result<()> {
        if self.object.annotation(marks::CLAIM) == Some(&self.identity) {
            return Ok(());
        }
        self.cx.save_status(|status| status.annotate(marks::CLAIM, Some(&self.identity))).await
    }

    /// Reports the drift that was left, and ends a takeover that found none.
    pub(super) async fn conclude(&self, outcome: Result<()>) -> Result<()> {
        let held = std::mem::take(&mut *self.held.lock());
        if held.is_empty() {
            outcome?;
            let identity = self.identity.clone();
            self.cx.report(move |status| {
                status.remove_condition("Drifted");
                status.annotate(marks::CLAIM, Some(&identity));
            });
            return Ok(());
        }
        let differs = format!("Aiven differs from the spec in {}", text::summary(held));
        let (cause, message) =
            if self.object.annotation(marks::MANAGEMENT_POLICY) == Some("CreateOnly") {
                (
                    "CreateOnly",
                    format!("{differs}. The management policy CreateOnly leaves that as it is"),
                )
            } else {
                let fix = format!(
                    "To apply the spec, edit it or annotate the object {}=true",
                    marks::ENFORCE
                );
                ("Takeover", format!("{differs}, as it did before Bowline took over. {fix}"))
            };
        let edited =
            self.object.processed().is_some_and(|processed| processed < self.object.generation());
        if edited && outcome.is_ok() {
            self.cx.warn("SpecChangeIgnored", &message).await;
        }
        self.cx.report(move |status| status.set_condition("Drifted", Some(true), cause, &message));
        outcome
    }
}
