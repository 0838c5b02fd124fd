//! Fetches bodies on demand, once for all who want them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use tokio::sync::OnceCell;

use super::{Cluster, api::JSON, watch::Detail};
use crate::{
    Result,
    model::{
        kind::{Name, ObjectId},
        uid::Uid,
    },
    tracker::{
        body::{Body, Json},
        entry::{Entry, Version},
        queue::Priority,
        store::FromReply,
    },
};

/// A list pays when it replaces this many requests, and a quarter of what it brings is wanted.
pub(crate) const LIST_THRESHOLD: usize = 32;
/// What lists bring is held before any run's budget counts it.
const MAX_PREFETCHED_BYTES: usize = 16 << 20;

/// When memory is crowded, a larger body is not kept after a refresh.
const ALWAYS_KEPT_BYTES: usize = 16 << 10;

type Flight = OnceCell<Result<Option<Arc<Body>>>>;

impl Cluster {
    /// The body of the object that the index has as `uid` at `version`, or a later one.
    pub(crate) async fn fetch(
        &self,
        id: &ObjectId,
        uid: Uid,
        version: Version,
        priority: Priority,
    ) -> Result<Option<Arc<Body>>> {
        let key = (id.clone(), version);
        let flight: Arc<Flight> = self.flights.get(key.clone(), OnceCell::new);
        let request = || async {
            let _permit = self.fetches.acquire_for(&id.namespace, priority, Instant::now()).await;
            // Naming a version lets the API server answer from its cache, and never with an older state.
            self.get(id, &format!("?resourceVersion={version}"), Some(uid)).await
        };
        let fetched = flight.get_or_init(request).await.clone();
        // Thousands of fetches at start-up would otherwise pile up until the next sweep.
        self.flights.forget::<_, Flight>(&key);
        fetched
    }

    /// Reads the object from etcd, and tells the store.
    pub(crate) async fn refetch(&self, id: &ObjectId) -> Result<Option<Arc<Body>>> {
        let known = self.track(|tracker| tracker.entry(id).map(|entry| entry.uid));
        self.get(id, "", known).await
    }

    async fn get(
        &self,
        id: &ObjectId,
        query: &str,
        known: Option<Uid>,
    ) -> Result<Option<Arc<Body>>> {
        let reply = match self.assumed(id) {
            Some(json) => Ok(json.to_owned().into()),
            None => self.api.get(&format!("{}{query}", id.path()), JSON).await,
        };
        let (news, body) = match reply.and_then(|json| self.parser.entry(id.kind, &json, true)) {
            Ok((_, entry)) => {
                let body = entry.body.clone();
                (Some(FromReply::Present(entry)), body)
            }
            Err(error) if error.code() == Some(404) => (known.map(FromReply::Gone), None),
            Err(error) => return Err(error.into_halt(format_args!("read {id}"))),
        };
        if let Some(news) = news {
            self.track(|tracker| tracker.learned(id, news));
        }
        Ok(body)
    }

    /// Fetches a changed body for the tracker, which then wakes the readers that it concerns.
    pub(crate) async fn refresh(&self, id: &ObjectId) {
        let indexed =
            || self.track(|tracker| tracker.entry(id).map(|entry| (entry.uid, entry.version)));
        let mut taken_in = true;
        if let Some((uid, version)) = indexed() {
            let fetched = self.fetch(id, uid, version, Priority::Changed).await;
            // In a relist the store takes no news, and asking again at once would spin.
            taken_in = fetched.is_ok_and(|body| {
                body.zip(indexed()).is_none_or(|(body, (_, version))| body.version <= version)
            });
        }
        self.track(|tracker| {
            tracker.refreshed(id, taken_in);
            // No run may follow that would shed it.
            let body = tracker.entry(id).and_then(|entry| entry.body.as_ref());
            if body.is_some_and(|body| body.json.len() > ALWAYS_KEPT_BYTES)
                && Json::is_memory_crowded()
            {
                tracker.drop_body(id);
            }
        });
    }

    /// Brings many bodies at once, where one list is cheaper than a request for each.
    pub(crate) async fn prefetch(&self, wanted: &[ObjectId]) {
        let mut bytes = 0;
        let mut by_namespace: BTreeMap<&Name, BTreeSet<&ObjectId>> = BTreeMap::new();
        for id in wanted {
            by_namespace.entry(&id.namespace).or_default().insert(id);
        }
        for (namespace, ids) in
            by_namespace.into_iter().filter(|(_, ids)| ids.len() >= LIST_THRESHOLD)
        {
            let kind = wanted[0].kind;
            if ids.len() * 4 < self.track(|tracker| tracker.population(kind, namespace)) {
                continue;
            }
            let take = |_, items: Vec<(ObjectId, Entry)>| {
                for (id, entry) in items.into_iter().filter(|(id, _)| ids.contains(id)) {
                    bytes += entry.body.as_ref().map_or(0, |body| body.json.len());
                    if bytes <= MAX_PREFETCHED_BYTES {
                        self.track(|tracker| tracker.learned(&id, FromReply::Present(entry)));
                    }
                }
            };
            // What this fails to bring is fetched one by one, which reports the error.
            _ = self.list_pages(kind, namespace, Detail::Body, take).await;
        }
    }
}
