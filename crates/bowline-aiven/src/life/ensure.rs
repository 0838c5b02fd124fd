//! Brings one resource about, as far as the policy and the table of drift allow.

use std::{sync::Arc, time::Duration};

use bowline_runtime::{External, Halt, Observed, RemoteExt, Removable, Result};
use futures::{FutureExt, future::BoxFuture};
use serde_json::Value;

use super::{Policy, Run, consumers::Users, record::Stage};
use crate::{
    drift::{Difference, Drift, EXISTENCE, Fields, Held, Judge},
    erased::{self, AnySnapshot, View},
    feed::Polled,
    kind::Facts,
    marks, reason,
    resource::{AnyResource, Found, Resource, SETTLES_WITHIN},
    service::Service,
};

/// A resource, the read that shows it, and what may be done about it.
#[derive(Clone)]
struct Managed {
    resource: Arc<dyn AnyResource>,
    source: Polled,
    /// The source is its service's, whose reply lists it.
    is_listed: bool,
    judge: Arc<Judge>,
    /// It was deleted, and must not be made anew.
    stays_absent: bool,
}

/// What a run learns before it writes.
#[derive(Clone, PartialEq)]
enum Outline {
    Absent,
    Changing,
    /// With the fields that were asked for and are now shown, and the differences to leave.
    Present(Fields, Vec<Held>),
}

impl Managed {
    fn find(&self, snapshot: &AnySnapshot) -> Result<Found<View>> {
        if !self.is_listed {
            return self.resource.find_any(snapshot);
        }
        let service = erased::snapshot::<Option<Service>>(snapshot).as_ref();
        // The next run asks the resource's own feed.
        Ok(service.and_then(|it| self.resource.find_listed(it)).unwrap_or_else(|| self.in_doubt()))
    }

    fn in_doubt(&self) -> Found<View> {
        Found::Leaving(format!("checking whether {} exists", self.describe()))
    }

    fn outline(&self, snapshot: &AnySnapshot) -> Result<Outline> {
        Ok(match self.find(snapshot)? {
            Found::Absent => Outline::Absent,
            Found::Busy(_) | Found::Leaving(_) => Outline::Changing,
            Found::Present(_, drift) => {
                let agreed = drift.agreed().iter().filter(|it| self.judge.asked.contains(*it));
                Outline::Present(agreed.cloned().collect(), self.judge.part(drift).1)
            }
        })
    }
}

impl External for Managed {
    type Source = Polled;
    type Output = (View, Vec<Held>);
    type Drift = Drift;

    const SETTLES_WITHIN: Duration = SETTLES_WITHIN;

    fn describe(&self) -> String {
        self.resource.name()
    }

    fn source(&self) -> Polled {
        self.source.clone()
    }

    fn observe(&self, snapshot: &AnySnapshot) -> Result<Observed<Self::Output, Drift>> {
        let found = match self.find(snapshot)? {
            Found::Absent if self.stays_absent => self.in_doubt(),
            found => found,
        };
        Ok(match found {
            Found::Absent => Observed::Absent,
            Found::Busy(message) => Observed::Busy(message),
            Found::Leaving(message) => Observed::Leaving(message),
            Found::Present(output, drift) => match self.judge.part(drift) {
                (sent, held) if sent.is_empty() => Observed::Current((output, held)),
                (sent, _) => Observed::Drifted(sent),
            },
        })
    }

    async fn create(&self) -> Result<()> {
        self.resource.create_any(&self.source.api).await
    }

    async fn update(&self, drift: &Drift) -> Result<()> {
        self.resource.update_any(&self.source.api, drift).await
    }
}

impl Removable for Managed {
    async fn delete(&self) -> Result<()> {
        self.resource.delete_any(&self.source.api).await
    }
}

impl Run<'_> {
    /// Creates `resource` and repairs its drift, as far as that is allowed. Halts until it is there.
    pub(crate) async fn ensure<R: Resource>(&self, resource: &R) -> Result<R::Output> {
        Ok(self.ensure_any(Arc::new(resource.clone())).await?.get())
    }

    /// Deletes `resource`, and halts until it or its service is gone.
    pub(crate) fn remove<R: Resource>(&self, resource: &R) -> BoxFuture<'_, Result<()>> {
        self.remove_any(Arc::new(resource.clone()), None)
    }

    /// Like [`remove`](Self::remove), once no Pod uses the object's Secret, nor that of an object of
    /// the `inner_kinds` which lies in the resource or logs in as it.
    pub(crate) fn remove_when_unused<R: Resource>(
        &self,
        resource: &R,
        inner_kinds: &'static [&'static Facts],
    ) -> BoxFuture<'_, Result<()>> {
        self.remove_any(Arc::new(resource.clone()), Some(Users::Inner(inner_kinds)))
    }

    /// Like [`remove`](Self::remove), for a database or a topic, once no Pod may use it.
    pub(crate) fn remove_data<R: Resource>(&self, resource: &R) -> BoxFuture<'_, Result<()>> {
        self.remove_any(Arc::new(resource.clone()), Some(Users::Neighbours))
    }

    /// Whether the object's resource would be created if it were absent.
    pub(crate) fn may_create(&self) -> bool {
        let absence = Difference::of(EXISTENCE, &self.object.spec, &Value::Null);
        self.policy() != Policy::Takeover
            && (self.edits.stage() == Stage::New || self.judge().accepts(&absence))
    }

    fn remove_any(
        &self,
        resource: Arc<dyn AnyResource>,
        users: Option<Users>,
    ) -> BoxFuture<'_, Result<()>> {
        async move {
            if let Some(service) = resource.home()
                && self.is_gone(service).await?
            {
                return Ok(());
            }
            let managed = self.managed(resource).await?;
            if let Some(users) = users
                && self.is_alive(&managed).await?
            {
                self.await_consumers(users).await?;
            }
            self.cx.ensure_absent(&managed).await
        }
        .boxed()
    }

    /// What is gone or going cuts nobody off.
    async fn is_alive(&self, managed: &Managed) -> Result<bool> {
        let own = managed.clone();
        let look = move |snapshot: &AnySnapshot| {
            own.find(snapshot).map(|found| matches!(found, Found::Present(..) | Found::Busy(_)))
        };
        Ok(self.cx.observe(&managed.source, look.clone()).await??
            || self.cx.observe_fresh(&managed.source, look).await??)
    }

    fn ensure_any(&self, resource: Arc<dyn AnyResource>) -> BoxFuture<'_, Result<View>> {
        async move {
            let mut managed = self.managed(resource).await?;
            let is_last = managed.resource.is_last();
            let agreed = match self.outline(&managed).await? {
                Outline::Absent if !self.may_create() => {
                    return Err(self.missing(&managed.describe()));
                }
                Outline::Absent => {
                    // A creation carries all that no read shows.
                    self.edits.sent();
                    self.findings.add(Vec::new(), is_last);
                    None
                }
                Outline::Changing => None,
                Outline::Present(agreed, held) => {
                    self.findings.add(held, is_last);
                    Some(agreed)
                }
            };
            if self.policy() != Policy::Takeover {
                // Only now: an object whose token never worked has nothing to delete.
                self.claim().await?;
            }
            if let Some(agreed) = agreed {
                self.await_lag(&managed.describe(), &agreed)?;
                self.edits.found(&agreed);
            }
            (managed.judge, managed.stays_absent) = (Arc::new(self.judge()), !self.may_create());
            let (output, held) = self.cx.ensure(&managed).await?;
            self.findings.add(held, false);
            Ok(output)
        }
        .boxed()
    }

    async fn managed(&self, resource: Arc<dyn AnyResource>) -> Result<Managed> {
        let (mut source, mut is_listed) = (self.source_of(resource.any_feed()), false);
        if let Some(service) = resource.home() {
            let own = resource.clone();
            is_listed =
                self.service(service, move |found| own.find_listed(found).is_some()).await?;
            if is_listed {
                source = self.source(service);
            }
        }
        Ok(Managed {
            resource,
            source,
            is_listed,
            judge: Arc::new(self.judge()),
            stays_absent: false,
        })
    }

    /// A snapshot can be minutes old. It neither answers a request, nor proves a deletion.
    async fn outline(&self, managed: &Managed) -> Result<Outline> {
        let (name, own) = (managed.describe(), managed.clone());
        let look = move |snapshot: &AnySnapshot| own.outline(snapshot);
        let has_request = self.object.processed() != Some(self.object.generation())
            || !managed.judge.asked.is_empty();
        if !has_request || self.edits.is_confirmed(&name) {
            let outline = self.cx.observe(&managed.source, look.clone()).await??;
            if outline != Outline::Absent || self.may_create() {
                return Ok(outline);
            }
        }
        let outline = self.cx.observe_fresh(&managed.source, look).await??;
        if has_request && self.edits.lag().is_none() {
            self.edits.confirm(name);
        }
        Ok(outline)
    }

    /// After an edit and its quick reversal, Aiven may show the old value and yet go on to the new.
    fn await_lag(&self, what: &str, agreed: &Fields) -> Result<()> {
        let lag = self.edits.lag().filter(|_| !agreed.is_empty() && !self.cx.is_plan());
        let Some(left) = lag else { return Ok(()) };
        self.cx.wake_after(left);
        Err(Halt::waiting(reason::PROGRESSING, format_args!("waiting for {what} to settle")))
    }

    fn missing(&self, what: &str) -> Halt {
        let halt = Halt::stalled(
            reason::MISSING,
            format_args!(
                "{what} was deleted at Aiven. Delete this object, or give its annotation {} a new value to create that anew, empty",
                marks::ENFORCE
            ),
        );
        self.findings.missing(halt.message());
        halt
    }
}
