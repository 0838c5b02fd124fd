//! Lists a kind in pages and then follows it, for ever.

use std::{
    borrow::Cow,
    sync::Arc,
    time::{Duration, Instant},
};

use kube::core::Status;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Cluster,
    api::{self, ApiError, JSON},
    parse,
};
use crate::{
    Halt,
    model::kind::{Kind, ObjectId, segment},
    reason,
    tracker::{
        Blocked,
        entry::{Entry, Version},
        queue::doubled,
        store::{WatchId, WatchState},
    },
};

const METADATA: &str = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
const METADATA_LIST: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";
/// Bookmarks come about every minute, so a longer silence is a dead connection.
const SILENCE: Duration = Duration::from_secs(150);
/// A watch that fails for less than this, as in a restart of the API server, is not reported.
const GRACE: Duration = Duration::from_secs(20);
const LONGEST_RETRY: Duration = Duration::from_secs(8);
/// A page is asked for by count, and any object in it may have a megabyte.
const MAX_PAGE_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
struct Page<'a> {
    #[serde(borrow)]
    metadata: Position<'a>,
    #[serde(borrow)]
    items: Option<Vec<&'a RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Position<'a> {
    resource_version: &'a str,
    #[serde(borrow, rename = "continue")]
    next: Cow<'a, str>,
}

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "type")]
    type_: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

/// How much of each object a list or a watch brings into the store.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Metadata,
    /// The object is fetched whole, and only its summary is kept.
    Summary,
    Body,
}

impl Detail {
    fn of_watch(kind: Kind) -> Self {
        match (kind.is_watched_whole(), kind.is_watched_on_demand()) {
            (true, _) => Self::Body,
            (false, true) => Self::Summary,
            (false, false) => Self::Metadata,
        }
    }
}

/// Cuts a stream into lines, wherever its chunks end.
#[derive(Default)]
pub(crate) struct Lines {
    partial: Vec<u8>,
}

impl Lines {
    pub(crate) fn completed_by(&mut self, chunk: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        chunk.split_inclusive(|byte| *byte == b'\n').filter_map(move |piece| {
            self.partial.extend_from_slice(piece);
            piece.ends_with(b"\n").then(|| std::mem::take(&mut self.partial))
        })
    }
}

impl Cluster {
    /// Lists a namespace, or all if it is empty, and hands over each page with the list's version.
    /// Streaming lists are not used: they fail on an etcd older than 3.4.31.
    pub(crate) async fn list_pages(
        &self,
        kind: Kind,
        namespace: &str,
        detail: Detail,
        mut take: impl FnMut(Version, Vec<(ObjectId, Entry)>),
    ) -> Result<(), ApiError> {
        let with_bodies = detail == Detail::Body;
        let (accept, most) =
            if detail == Detail::Metadata { (METADATA_LIST, 1000) } else { (JSON, 250) };
        let (mut next, mut limit) = (String::new(), most);
        loop {
            let path =
                format!("{}?limit={limit}&continue={}", kind.path(namespace), segment(&next));
            let room = if limit == 1 { usize::MAX } else { MAX_PAGE_BYTES };
            let Some(reply) = self.api.get_at_most(&path, accept, room).await? else {
                limit = (limit / 32).max(1);
                continue;
            };
            if reply.len() < MAX_PAGE_BYTES / 4 {
                limit = most.min(limit * 2);
            }
            let page: Page<'_> =
                serde_json::from_slice(&reply).map_err(|_| ApiError::undecodable())?;
            let items = page
                .items
                .iter()
                .flatten()
                .map(|item| self.parser.entry(kind, item.get().as_bytes(), with_bodies));
            let version = parse::version(page.metadata.resource_version)
                .map_err(|_| ApiError::undecodable())?;
            let mut items = items.collect::<Result<Vec<_>, _>>()?;
            items.retain(|(id, _)| self.assumed(id).is_none());
            next = page.metadata.next.into_owned();
            if next.is_empty() {
                items.extend(self.list_assumed(kind, namespace, with_bodies)?);
            }
            take(version, items);
            if next.is_empty() {
                return Ok(());
            }
        }
    }
}

struct Watch {
    cluster: Arc<Cluster>,
    id: WatchId,
    /// Where to resume; `None` calls for a list.
    position: Option<Version>,
    /// A stream has been opened since the last list.
    has_followed: bool,
    failures: u8,
    failing_since: Option<Instant>,
    reported: WatchState,
}

pub(crate) async fn run(cluster: Arc<Cluster>, id: WatchId) {
    let mut watch = Watch {
        cluster,
        id,
        position: None,
        has_followed: false,
        failures: 0,
        failing_since: None,
        reported: WatchState::Live,
    };
    loop {
        let result = match watch.position {
            None => watch.list().await,
            Some(position) => watch.follow(position).await,
        };
        if let Err(error) = result {
            let is_absent = watch.is_absent(&error).await;
            let delay = if is_absent { watch.serve_nothing() } else { watch.failed(&error) };
            tokio::time::sleep(delay).await;
        }
    }
}

impl Watch {
    async fn list(&mut self) -> Result<(), ApiError> {
        let Self { cluster, id, .. } = &*self;
        if self.reported == WatchState::Forbidden {
            // The right to list alone would have readers recover and fail again at each attempt.
            let probe = format!(
                "{}?watch=true&fieldSelector=metadata.name%3D-",
                id.kind.path(&id.namespace)
            );
            cluster.api.open(&probe, JSON).await?;
        }
        let mut listed_at = None;
        let take = |version, items: Vec<_>| {
            cluster.track(|tracker| {
                if listed_at.is_none() {
                    listed_at = Some(version);
                    tracker.begin_list(id, version);
                }
                for (object, entry) in items {
                    tracker.listed(object, entry);
                }
            });
        };
        cluster.list_pages(id.kind, &id.namespace, Detail::of_watch(id.kind), take).await?;
        cluster.track(|tracker| tracker.end_list(id));
        (self.position, self.has_followed) = (listed_at, false);
        Ok(())
    }

    /// Whether the server has come as far as `position`. A watch from a version that a restored etcd
    /// has yet to reach is accepted, and stays silent.
    async fn has_reached(&self, position: Version) -> Result<bool, ApiError> {
        let path = format!("{}?limit=1", self.id.kind.path(&self.id.namespace));
        let reply = self.cluster.api.get(&path, METADATA_LIST).await?;
        let page: Page<'_> = serde_json::from_slice(&reply).map_err(|_| ApiError::undecodable())?;
        Ok(parse::version(page.metadata.resource_version).is_ok_and(|now| now >= position))
    }

    async fn follow(&mut self, position: Version) -> Result<(), ApiError> {
        if std::mem::replace(&mut self.has_followed, true) {
            // A server that is away may come back restored, and soon pass the same versions again.
            self.position = None;
            if !self.has_reached(position).await? {
                return Ok(());
            }
            self.position = Some(position);
        }
        let path = self.id.kind.path(&self.id.namespace);
        let path = format!(
            "{path}?watch=true&allowWatchBookmarks=true&timeoutSeconds=1800&resourceVersion={position}"
        );
        let mut stream = self
            .cluster
            .api
            .open(
                &path,
                if Detail::of_watch(self.id.kind) == Detail::Metadata { METADATA } else { JSON },
            )
            .await?;
        self.set_state(WatchState::Live);
        let opened = Instant::now();
        let mut lines = Lines::default();
        while let Ok(chunk) = tokio::time::timeout(SILENCE, api::next_chunk(&mut stream)).await
            && let Some(chunk) = chunk?
        {
            for line in lines.completed_by(&chunk) {
                self.take_event(&line)?;
            }
        }
        if opened.elapsed() < Duration::from_secs(1) {
            return Err(ApiError::Transport("the API server closed the watch at once".to_owned()));
        }
        (self.failures, self.failing_since) = (0, None);
        Ok(())
    }

    fn take_event(&mut self, line: &[u8]) -> Result<(), ApiError> {
        // Unless this event is taken in, resuming would only meet it again.
        self.position = None;
        let event: Event<'_> = serde_json::from_slice(line).map_err(|_| ApiError::undecodable())?;
        let json = event.object.get().as_bytes();
        if event.type_ == "ERROR" {
            return Err(ApiError::Refused(Box::new(
                serde_json::from_slice::<Status>(json).unwrap_or_default(),
            )));
        }
        let with_body =
            self.id.kind.is_watched_whole() && matches!(event.type_, "ADDED" | "MODIFIED");
        let (object, entry) = self.cluster.parser.entry(self.id.kind, json, with_body)?;
        (self.position, self.failures, self.failing_since) = (Some(entry.version), 0, None);
        self.cluster.track(|tracker| match event.type_ {
            "BOOKMARK" => tracker.bookmark(&self.id, entry.version),
            _ if self.cluster.assumed(&object).is_some() => {}
            "DELETED" => tracker.watched_deletion(object, entry.version),
            _ => tracker.watched(object, entry),
        });
        Ok(())
    }

    /// Whether `error` comes of an optional kind whose CRD the cluster lacks.
    async fn is_absent(&self, error: &ApiError) -> bool {
        let kind = self.id.kind;
        match error.code().filter(|_| kind.is_optional()) {
            Some(404) => true,
            // Rights are checked first, and nobody should need one on a kind that does not exist.
            Some(403) => self.cluster.api.serves(kind).await.is_ok_and(|is_served| !is_served),
            _ => false,
        }
    }

    /// Has readers find no objects, and returns how long to wait before looking for the CRD again.
    fn serve_nothing(&mut self) -> Duration {
        (self.position, self.failures, self.failing_since) = (None, 0, None);
        self.reported = WatchState::Live;
        self.cluster.track(|tracker| {
            tracker.begin_list(&self.id, Version::default());
            tracker.end_list(&self.id);
        });
        LONGEST_RETRY
    }

    /// Returns how long to wait before the next attempt.
    fn failed(&mut self, error: &ApiError) -> Duration {
        let since = *self.failing_since.get_or_insert_with(Instant::now);
        if matches!(error.code(), Some(403 | 404 | 410 | 504)) {
            self.position = None;
        }
        self.set_state(match error.code() {
            Some(403) => WatchState::Forbidden,
            Some(404) => WatchState::NotInstalled,
            Some(410) => WatchState::Syncing,
            _ if since.elapsed() < GRACE => WatchState::Syncing,
            _ if matches!(self.reported, WatchState::Broken(_)) => self.reported.clone(),
            _ => WatchState::Broken(error.to_string()),
        });
        tracing::debug!(resource = %self.id.kind.resource(), %error, "watch interrupted");
        self.failures = self.failures.saturating_add(1);
        doubled(Duration::from_millis(50), self.failures).min(LONGEST_RETRY)
    }

    fn set_state(&mut self, state: WatchState) {
        if state != self.reported && state != WatchState::Syncing {
            match Blocked::Watch(self.id.clone(), state.clone()).explain() {
                Some(halt) => tracing::warn!("{}", halt.message()),
                None => tracing::info!("now watching {}", self.id),
            }
            self.reported = state.clone();
        }
        self.cluster.track(|tracker| tracker.set_watch_state(&self.id, state));
    }
}

impl Blocked {
    /// What is wrong and how to fix it, unless it is about to pass by itself.
    pub(crate) fn explain(&self) -> Option<Halt> {
        let (reason, message) = match self {
            Self::Watch(_, WatchState::Syncing | WatchState::Live) => return None,
            Self::Namespace(name) => (
                reason::NOT_WATCHED,
                format!("namespace {name} is not watched; add it to the operator's --namespaces"),
            ),
            Self::Watch(watch, WatchState::Forbidden) => (
                reason::FORBIDDEN,
                format!("the operator may not watch {watch}; grant it get, list and watch on them"),
            ),
            Self::Watch(watch, WatchState::NotInstalled) => (
                reason::NOT_INSTALLED,
                format!(
                    "the CRD {} is not installed, or lacks version {}; install it, or run the operator with --install-crds",
                    watch.kind.resource(),
                    watch.kind.version
                ),
            ),
            Self::Watch(watch, WatchState::Broken(cause)) => {
                (reason::WATCH_BROKEN, format!("cannot watch {watch}: {cause}"))
            }
        };
        Some(Halt::waiting(reason, message))
    }
}

impl std::fmt::Display for WatchId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.kind.resource())?;
        if self.namespace.is_empty() {
            Ok(())
        } else {
            write!(f, " in namespace {}", self.namespace)
        }
    }
}
