//! The facts about one thing at Aiven, and how the runtime is told them.

use std::time::Duration;

use bowline_runtime::{External, Observed, Removable, Result};

use crate::{
    api::Api,
    drift::Drift,
    feed::{Feed, Polled},
    service::{Service, ServiceRef},
};

/// What a read shows of a [`Resource`].
#[derive(Clone, PartialEq)]
pub(crate) enum Found<T> {
    Absent,
    /// Aiven is still working on it. The message says how.
    Busy(String),
    /// Aiven is deleting it. The message says so.
    Leaving(String),
    /// What the kind learns of it, and how it differs from the spec.
    Present(T, Drift),
}

/// For how long Aiven's reads may trail a write.
pub(crate) const SETTLES_WITHIN: Duration = Duration::from_secs(5);

pub(crate) type Snapshot<R> = <<R as Resource>::Feed as Feed>::Snapshot;

/// One thing at Aiven, as it should be. [`Run`](crate::life::Run) decides when to act on it.
pub(crate) trait Resource: Clone + Send + Sync + 'static {
    type Feed: Feed;
    /// A change to this wakes the object.
    type Output: Clone + PartialEq + Send + Sync + 'static;

    /// Names it in messages, such as `database orders`.
    fn describe(&self) -> String;

    /// The service that it lives in, which is waited for, and takes it along when deleted.
    fn service(&self) -> Option<&ServiceRef>;

    /// The read that proves whether it exists.
    fn feed(&self) -> Self::Feed;

    fn find(&self, snapshot: &Snapshot<Self>) -> Result<Found<Self::Output>>;

    /// Finds it in its service's own reply. While that shows it, its feed is not read at all.
    fn find_in_service(&self, _service: &Service) -> Option<Found<Self::Output>> {
        None
    }

    fn create(&self, api: &Api) -> impl Future<Output = Result<()>> + Send;

    /// Repairs the drift that `find` reported. What never drifts need not implement it.
    fn update(&self, _api: &Api, _drift: &Drift) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// What is never removed on its own need not implement it.
    fn delete(&self, _api: &Api) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// A resource as its service's reply shows it.
#[derive(Clone)]
pub(crate) struct Listed<R>(pub(crate) ServiceRef, pub(crate) R);

impl<R: Resource> Resource for Listed<R> {
    type Feed = ServiceRef;
    type Output = R::Output;

    fn describe(&self) -> String {
        self.1.describe()
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.0)
    }

    fn feed(&self) -> ServiceRef {
        self.0.clone()
    }

    fn find(&self, service: &Option<Service>) -> Result<Found<R::Output>> {
        let found = service.as_ref().and_then(|service| self.1.find_in_service(service));
        // The next run asks the resource's own feed.
        Ok(found.unwrap_or_else(|| {
            Found::Leaving(format!("checking whether {} exists", self.describe()))
        }))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.1.create(api).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.1.update(api, drift).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.1.delete(api).await
    }
}

/// A resource, a token, and whether drift may be repaired.
#[derive(Clone)]
pub(crate) struct Managed<R> {
    pub(crate) api: Api,
    pub(crate) resource: R,
    pub(crate) repairs: bool,
}

impl<R: Resource> External for Managed<R> {
    type Source = Polled<R::Feed>;
    /// With the fields whose drift was left as it is.
    type Output = (R::Output, Vec<String>);
    type Drift = Drift;

    const SETTLES_WITHIN: Duration = SETTLES_WITHIN;

    fn describe(&self) -> String {
        self.resource.describe()
    }

    fn source(&self) -> Self::Source {
        Polled { api: self.api.clone(), feed: self.resource.feed() }
    }

    fn observe(&self, snapshot: &Snapshot<R>) -> Result<Observed<Self::Output, Drift>> {
        Ok(match self.resource.find(snapshot)? {
            Found::Absent => Observed::Absent,
            Found::Busy(message) => Observed::Busy(message),
            Found::Leaving(message) => Observed::Leaving(message),
            Found::Present(_, drift) if self.repairs && !drift.is_empty() => {
                Observed::Drifted(drift)
            }
            Found::Present(output, drift) => Observed::Current((output, drift.fields)),
        })
    }

    async fn create(&self) -> Result<()> {
        self.resource.create(&self.api).await
    }

    async fn update(&self, drift: &Drift) -> Result<()> {
        self.resource.update(&self.api, drift).await
    }
}

impl<R: Resource> Removable for Managed<R> {
    async fn delete(&self) -> Result<()> {
        self.resource.delete(&self.api).await
    }
}
