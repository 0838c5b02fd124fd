//! One run of one object, as its kind sees it.

use std::{fmt::Display, sync::Arc};

use bowline_runtime::{Cx, Halt, Referrer, RemoteExt, Result, Secret};
use futures::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;

use super::{Edits, Policy, findings::Findings, record::Stage};
use crate::{
    api::Api,
    drift::{Difference, Held, Judge},
    erased::{self, AnySnapshot, View},
    feed::{AnyFeed, Feed, Polled},
    kind::{AnyObject, Facts, Subject},
    marks, reason,
    service::{Service, ServiceRef},
};

type Look<T> = Box<dyn Fn(&T) -> View + Send + Sync>;

/// The object, its token, and the calls that keep to its [`Policy`].
pub(crate) struct Run<'a> {
    pub(crate) cx: &'a Cx,
    /// Call it only from a feed, a resource or [`act`](Self::act), which a plan and the budget see.
    pub(crate) api: Api,
    pub(crate) object: &'a AnyObject,
    /// The object, for the runtime's reads.
    pub(crate) referrer: &'a dyn Referrer,
    pub(crate) kind: &'static Facts,
    pub(crate) edits: &'a Edits,
    pub(super) identity: String,
    pub(super) findings: Findings,
    policy: Mutex<Policy>,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        cx: &'a Cx,
        api: Api,
        Subject { object, referrer, kind }: Subject<'a>,
        edits: &'a Edits,
        identity: String,
        policy: Policy,
    ) -> Self {
        let (findings, policy) = (Findings::default(), Mutex::new(policy));
        Self { cx, api, object, referrer, kind, edits, identity, findings, policy }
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

    pub(crate) fn judge(&self) -> Judge {
        Judge {
            kind: self.kind.name,
            repairs: self.policy() == Policy::Full,
            is_new: self.edits.stage() < Stage::Served,
            asked: self.edits.asked(),
        }
    }

    /// Whether [`ensure`](Self::ensure) would send this difference.
    pub(crate) fn would_send(&self, difference: &Difference) -> bool {
        self.policy() == Policy::Full && self.judge().accepts(difference)
    }

    /// Lists a field in the `Drifted` condition, where a kind itself leaves drift because of the policy.
    pub(crate) fn hold(&self, field: impl Into<String>) {
        self.findings.add(vec![Held::named(field.into())], false);
    }

    /// Like [`hold`](Self::hold), with what the table of drift says of it.
    pub(crate) fn leave(&self, difference: &Difference) {
        self.findings.add(vec![self.judge().held(difference)], false);
    }

    /// Sets a field of the status when the run ends, also if it halts.
    pub(crate) fn report(&self, field: &'static str, value: impl Serialize) {
        let value = json!(value);
        self.cx.report(move |status| status.set(field, &value));
    }

    /// Reads a Secret of the object's namespace, and waits for one that is not there.
    pub(crate) fn secret<'b>(&'b self, name: &'b str) -> BoxFuture<'b, Result<Secret>> {
        self.cx.require(self.referrer, name).boxed()
    }

    pub(crate) fn source(&self, feed: &impl Feed) -> Polled {
        self.source_of(Arc::new(feed.clone()))
    }

    pub(super) fn source_of(&self, feed: Arc<dyn AnyFeed>) -> Polled {
        Polled::new(self.api.clone(), feed, self.kind.is_urgent)
    }

    /// Reads a feed. The object wakes when `look` gives something else, so keep that narrow.
    pub(crate) async fn observe<F: Feed, V: PartialEq + Clone + Send + Sync + 'static>(
        &self,
        feed: &F,
        look: impl Fn(&F::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V> {
        let look = Box::new(move |any: &AnySnapshot| View::new(look(erased::snapshot(any))));
        Ok(self.observe_any(self.source(feed), look, false).await?.get())
    }

    /// Like [`observe`](Self::observe), from a poll that has only just ended.
    pub(crate) async fn observe_fresh<F: Feed, V: PartialEq + Clone + Send + Sync + 'static>(
        &self,
        feed: &F,
        look: impl Fn(&F::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V> {
        let look = Box::new(move |any: &AnySnapshot| View::new(look(erased::snapshot(any))));
        Ok(self.observe_any(self.source(feed), look, true).await?.get())
    }

    fn observe_any(
        &self,
        source: Polled,
        look: Look<AnySnapshot>,
        is_fresh: bool,
    ) -> BoxFuture<'_, Result<View>> {
        async move {
            if is_fresh {
                self.cx.observe_fresh(&source, look).await
            } else {
                self.cx.observe(&source, look).await
            }
        }
        .boxed()
    }

    /// Looks at a service that is there and powered on, and waits for one that is not.
    pub(crate) async fn service<V: PartialEq + Clone + Send + Sync + 'static>(
        &self,
        service: &ServiceRef,
        look: impl Fn(&Service) -> V + Send + Sync + 'static,
    ) -> Result<V> {
        let look = Box::new(move |service: &Service| View::new(look(service)));
        Ok(self.service_any(service.clone(), look).await?.get())
    }

    fn service_any(&self, service: ServiceRef, look: Look<Service>) -> BoxFuture<'_, Result<View>> {
        // A service also rebuilds for maintenance, and what is in it must be followed meanwhile.
        let (own, is_new) = (service.clone(), self.object.processed().is_none());
        let usable = move |found: &Option<Service>| match found {
            None => Err(own.missing()),
            Some(found) => match found.state() {
                "POWEROFF" => Err(own.powered_off()),
                "REBUILDING" if is_new => Err(Halt::waiting(
                    reason::PROGRESSING,
                    format_args!("service {own} is REBUILDING"),
                )),
                _ => Ok(look(found)),
            },
        };
        async move {
            let seen = self.observe(&service, usable).await?;
            if seen.as_ref().is_err_and(|halt| halt.reason() == reason::PROGRESSING) {
                self.cx.expect_change(&self.source(&service));
            }
            seen
        }
        .boxed()
    }

    /// The halt for work that Aiven has yet to finish. `feed` is polled sooner meanwhile.
    pub(crate) fn progressing(&self, feed: &impl Feed, message: impl Display) -> Halt {
        self.cx.expect_change(&self.source(feed));
        Halt::waiting(reason::PROGRESSING, message)
    }

    /// Whether a fresh read shows no such service.
    pub(crate) async fn is_gone(&self, service: &ServiceRef) -> Result<bool> {
        Ok(self.observe(service, Option::is_none).await?
            && self.observe_fresh(service, Option::is_none).await?)
    }

    /// Makes one write that no [`Resource`](crate::resource::Resource) describes. The caller consults
    /// the [policy](Self::policy).
    pub(crate) async fn act<T>(
        &self,
        what: impl Display + Send,
        write: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        let (what, write) = (what.to_string(), write.boxed());
        self.claim().await?;
        self.cx.act(&self.api.remote(), what, write).await
    }

    /// Makes a write whose effect no read shows, such as of a redacted option, once after each edit.
    pub(crate) async fn once_per_edit(
        &self,
        what: String,
        write: impl Future<Output = Result<()>> + Send,
    ) -> Result<()> {
        let edited = self.object.processed() != Some(self.object.generation())
            || !self.edits.asked().is_empty();
        if edited && self.policy() == Policy::Full && !self.edits.is_sent() {
            self.act(what, write).await?;
            self.edits.sent();
        }
        Ok(())
    }

    /// Stores what the object stands for and what was asked for, before anything is sent.
    pub(crate) fn claim(&self) -> BoxFuture<'_, Result<()>> {
        async {
            let record = self.edits.take_annotation()?;
            if record.is_none() && self.object.annotation(marks::CLAIM) == Some(&self.identity) {
                return Ok(());
            }
            let saved = self.cx.save_status(|status| {
                status.annotate(marks::CLAIM, Some(&self.identity));
                record.iter().for_each(|record| status.annotate(marks::APPLIED, Some(record)));
            });
            saved.await.inspect_err(|_| self.edits.store_anyway())
        }
        .boxed()
    }
}
