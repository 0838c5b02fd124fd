//! The facts about one thing at Aiven.

use std::{sync::Arc, time::Duration};

use bowline_runtime::Result;
use futures::{FutureExt, future::BoxFuture};

use crate::{
    api::Api,
    drift::Drift,
    erased::{self, AnySnapshot, View},
    feed::{AnyFeed, Feed},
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

    /// No other resource of the object is compared after it.
    const IS_LAST: bool = true;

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

    /// Sends that part of the drift from `find` which may be repaired.
    /// What never drifts need not implement it.
    fn update(&self, _api: &Api, _drift: &Drift) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// What is never removed on its own need not implement it.
    fn delete(&self, _api: &Api) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// Any [`Resource`].
pub(crate) trait AnyResource: Send + Sync {
    fn is_last(&self) -> bool;
    fn name(&self) -> String;
    fn home(&self) -> Option<&ServiceRef>;
    fn any_feed(&self) -> Arc<dyn AnyFeed>;
    fn find_any(&self, snapshot: &AnySnapshot) -> Result<Found<View>>;
    fn find_listed(&self, service: &Service) -> Option<Found<View>>;
    fn create_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<()>>;
    fn update_any<'a>(&'a self, api: &'a Api, drift: &'a Drift) -> BoxFuture<'a, Result<()>>;
    fn delete_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<()>>;
}

impl<T: PartialEq + Send + Sync + 'static> Found<T> {
    fn erased(self) -> Found<View> {
        match self {
            Self::Absent => Found::Absent,
            Self::Busy(message) => Found::Busy(message),
            Self::Leaving(message) => Found::Leaving(message),
            Self::Present(output, drift) => Found::Present(View::new(output), drift),
        }
    }
}

impl<R: Resource> AnyResource for R {
    fn is_last(&self) -> bool {
        R::IS_LAST
    }

    fn name(&self) -> String {
        self.describe()
    }

    fn home(&self) -> Option<&ServiceRef> {
        self.service()
    }

    fn any_feed(&self) -> Arc<dyn AnyFeed> {
        Arc::new(self.feed())
    }

    fn find_any(&self, snapshot: &AnySnapshot) -> Result<Found<View>> {
        Ok(self.find(erased::snapshot(snapshot))?.erased())
    }

    fn find_listed(&self, service: &Service) -> Option<Found<View>> {
        Some(self.find_in_service(service)?.erased())
    }

    fn create_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<()>> {
        self.create(api).boxed()
    }

    fn update_any<'a>(&'a self, api: &'a Api, drift: &'a Drift) -> BoxFuture<'a, Result<()>> {
        self.update(api, drift).boxed()
    }

    fn delete_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<()>> {
        self.delete(api).boxed()
    }
}
