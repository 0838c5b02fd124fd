//! Talking to the Kubernetes API server.

pub(crate) mod api;
mod assumed;
pub(crate) mod crds;
pub(crate) mod events;
pub(crate) mod fetch;
pub(crate) mod field_managers;
pub(crate) mod identity;
pub(crate) mod lease;
pub(crate) mod own_secrets;
pub(crate) mod parse;
mod policies;
mod refusal;
pub(crate) mod service_accounts;
pub(crate) mod watch;
pub(crate) mod write;

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use parking_lot::Mutex;
use tokio::sync::OnceCell;

use self::{api::Api, identity::Identity, lease::Leadership, parse::Parser};
use crate::{
    model::{kind::Kind, registry::Registry},
    tracker::{Tracker, handle::TrackerHandle, semaphore::PrioritySemaphore},
};

/// More fetches at once do not make the API server any faster.
const FETCHES: usize = 16;

/// Watches, fetches and writes objects, and tells the tracker what it learns of them.
pub(crate) struct Cluster {
    pub(crate) api: Api,
    /// Where the operator's own objects live.
    pub(crate) namespace: String,
    pub(crate) leadership: Leadership,
    pub(crate) kinds_without_status_subresource: Mutex<HashSet<Kind>>,
    /// The fetches that are under way.
    pub(crate) flights: Registry,
    fetches: PrioritySemaphore,
    parser: Parser,
    tracker: Arc<TrackerHandle>,
    /// The cluster id that the settings give, if any.
    given_id: Option<String>,
    identity: OnceCell<Identity>,
    /// The copy of the cluster id that the Lease had.
    id_in_lease: OnceLock<String>,
    /// The name by which the API server knows the operator.
    user: OnceCell<String>,
    /// Writes are only simulated.
    is_plan: bool,
    assumed: OnceLock<assumed::Assumed>,
}

impl Cluster {
    pub(crate) fn new(
        api: Api,
        parser: Parser,
        tracker: Arc<TrackerHandle>,
        namespace: String,
        given_id: Option<String>,
        is_plan: bool,
    ) -> Self {
        Self {
            api,
            namespace,
            leadership: Leadership::default(),
            kinds_without_status_subresource: Mutex::default(),
            flights: Registry::default(),
            fetches: PrioritySemaphore::new(FETCHES),
            parser,
            tracker,
            given_id,
            identity: OnceCell::new(),
            id_in_lease: OnceLock::new(),
            user: OnceCell::new(),
            is_plan,
            assumed: OnceLock::new(),
        }
    }

    fn track<T>(&self, action: impl FnOnce(&mut Tracker) -> T) -> T {
        self.tracker.track(action)
    }
}
