//! Keeps what a PushSecret names in its stores.

mod cycle;
mod place;
mod routes;
mod sources;

use std::{
    collections::BTreeSet,
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, RemoteExt, Result, Selector, text::given};
use parking_lot::Mutex;
use serde_json::{Value, json};

use self::{
    place::Places,
    sources::{Source, Sources},
};
use crate::{
    class,
    dialect::Outcome,
    generate::Schedule,
    reason,
    seam::references::User,
    spec::{
        external_secret::{RefreshPolicy, StoreKind, StoreRef},
        is_ready,
        push_secret::{PushDeletionPolicy, PushSecret, StoreChoice, Synced, UpdatePolicy},
        store::{ClusterSecretStore, SecretStore},
        target::CreationPolicy,
    },
    store,
    sync::refresh::{Record, Refresh},
};

/// Each entry is a poll of its own.
const MAX_ENTRIES: usize = 1000;

impl PushSecret {
    fn deletes(&self) -> bool {
        self.spec.deletion_policy == Some(PushDeletionPolicy::Delete)
    }

    /// Whether one of several sources may vanish with its entries, which looks like an edit's work.
    fn has_entries_by_source(&self) -> bool {
        self.spec.selector.secret.as_ref().is_some_and(|secret| secret.selector.is_some())
            && self.spec.data_to.iter().flatten().next().is_some()
    }

    fn as_user(&self) -> User<'_> {
        let is_ready =
            is_ready(self.status.as_ref().and_then(|status| status.conditions.as_deref()));
        User { referrer: self, meta: &self.metadata, is_ready, protects: self.deletes() }
    }

    fn synced(&self) -> Synced {
        self.status
            .as_ref()
            .and_then(|status| status.synced_push_secrets.clone())
            .unwrap_or_default()
    }
}

fn chosen_stores(cx: &Cx, object: &PushSecret, choice: &StoreChoice) -> Result<Vec<StoreRef>> {
    let kind = choice.kind.unwrap_or(StoreKind::SecretStore);
    let names = match (
        choice.label_selector.as_ref().map(Selector::try_from).transpose()?,
        given(&choice.name),
    ) {
        (Some(selector), _) if kind == StoreKind::SecretStore => {
            cx.list_names::<SecretStore>(object, &selector)?
        }
        (Some(selector), _) => cx.list_names::<ClusterSecretStore>(object, &selector)?,
        (None, Some(name)) => vec![name.to_owned()],
        (None, None) => {
            return Err(Halt::stalled(reason::INVALID_SPEC, "give a name or a labelSelector"));
        }
    };
    Ok(names.iter().map(|name| StoreRef::new(kind, name)).collect())
}

pub(crate) fn named_stores(cx: &Cx, object: &PushSecret) -> Result<BTreeSet<StoreRef>> {
    let mut stores = BTreeSet::new();
    for (index, choice) in object.spec.secret_store_refs.iter().enumerate() {
        stores.extend(
            chosen_stores(cx, object, choice)
                .map_err(|halt| halt.context(format_args!("spec.secretStoreRefs[{index}]")))?,
        );
    }
    Ok(stores)
}

/// The store's key in the status.
fn status_key(store: &StoreRef) -> String {
    format!("{:?}/{}", store.kind(), store.name())
}

fn store_of(status_key: &str) -> StoreRef {
    let (kind, name) = status_key.split_once('/').unwrap_or_default();
    StoreRef::new(
        if kind == "ClusterSecretStore" {
            StoreKind::ClusterSecretStore
        } else {
            StoreKind::SecretStore
        },
        name,
    )
}

async fn is_anothers(cx: &Cx, object: &PushSecret, store: &StoreRef) -> Result<bool> {
    let is_anothers =
        store::get(cx, object, store).await?.is_some_and(|found| !class::serves(cx, found.spec()));
    if is_anothers {
        class::note_unserved(cx, store);
    }
    Ok(is_anothers)
}

/// The entries that lack their source, and since when the last of them has.
#[derive(Default)]
struct Orphaned(Mutex<Option<(Synced, Instant)>>);

impl Orphaned {
    fn grace_left(&self, stale: &Synced, grace: Duration) -> Option<Duration> {
        let mut known = self.0.lock();
        known.take_if(|(entries, _)| entries != stale);
        let (_, since) = known.get_or_insert_with(|| (stale.clone(), Instant::now()));
        grace.checked_sub(since.elapsed()).filter(|_| !stale.is_empty())
    }
}

pub(crate) async fn reconcile(cx: &Cx, object: &PushSecret) -> Result<Value> {
    let orphaned = cx.memory::<Orphaned>();
    let places = Places::new(cx, object);
    object.spec.unknown.refuse("spec")?;
    let refresh = Refresh::parse(RefreshPolicy::Periodic, &object.spec.refresh_interval)?;
    cx.poll_every(refresh.interval());
    if object.deletes() {
        cx.needs_cleanup().await?;
    }
    let status = object.status.clone().unwrap_or_default();
    let record = Record::of(cx.digester().await?, &object.metadata, None);
    let since = record.since_last(given(&status.synced_resource_version), CreationPolicy::None);
    let schedule = Schedule { refresh, is_open: true, meta: &object.metadata };

    let (message, synced) = match sources::read(cx, object, &schedule, since).await? {
        Sources::AtRest => {
            hold_stores(cx, object).await?;
            ("Up to date", object.synced())
        }
        Sources::Found(sources) => {
            // What has only lost its source may get it back, as when a Secret is deleted and made anew.
            let is_edited = since.is_none_or(|it| it.respecified);
            let may_lack_sources = sources.is_empty() || object.has_entries_by_source();
            let grace =
                if is_edited && !may_lack_sources { Duration::ZERO } else { refresh.interval() };
            let synced = push(cx, object, places, &sources, grace, &orphaned).await?;
            if sources.is_empty() {
                cx.report(move |status| status.set("syncedPushSecrets", &synced));
                return Err(sources::missing(cx, object));
            }
            sources::pushed(cx, object).await?;
            let keeps = object.spec.update_policy == Some(UpdatePolicy::IfNotExists);
            (
                if keeps { "Up to date; what was there is left as it is" } else { "Up to date" },
                synced,
            )
        }
    };
    Ok(json!({
        "outcome": Outcome::new("Synced", message),
        "refreshTime": status.refresh_time,
        "syncedResourceVersion": record.to_string(),
        "syncedPushSecrets": synced,
    }))
}

/// Keeps what the cleanup will need, while nothing is pushed.
async fn hold_stores(cx: &Cx, object: &PushSecret) -> Result<()> {
    for store in object.synced().keys().map(|key| store_of(key)).filter(|_| object.deletes()) {
        if !is_anothers(cx, object, &store).await? {
            store::open(cx, object.as_user(), &store).await?;
        }
    }
    Ok(())
}

/// Returns what the stores then hold of this object's.
async fn push(
    cx: &Cx,
    object: &PushSecret,
    mut places: Places<'_>,
    sources: &[Arc<Source>],
    grace: Duration,
    orphaned: &Orphaned,
) -> Result<Synced> {
    let stores = named_stores(cx, object)?;
    if stores.is_empty() {
        return Err(Halt::waiting(
            reason::SOURCE_MISSING,
            "spec.secretStoreRefs matches no store; create one, or correct it",
        ));
    }
    let sets = routes::stores_of_sets(cx, object, &stores)?;
    let (mut wanted, mut count) = (Synced::new(), 0);
    for store in &stores {
        if is_anothers(cx, object, store).await? {
            continue;
        }
        let access = store::open(cx, object.as_user(), store).await?;
        let sets = Vec::from_iter(
            sets.iter().filter(|(_, stores)| stores.contains(store)).map(|(index, _)| *index),
        );
        for source in sources {
            let (spec, sets, from) = (object.spec.clone(), sets.clone(), source.clone());
            let routes = cx.compute(move || routes::of(&spec, &sets, &from.data)).await;
            let routes = routes.map_err(|halt| halt.context(&source.name))?;
            count += routes.len();
            if count > MAX_ENTRIES {
                return Err(Halt::stalled(
                    reason::TOO_LARGE,
                    format_args!("it would push more than {MAX_ENTRIES} entries; split it"),
                ));
            }
            for (entry, value) in routes {
                places
                    .set(store, &access, &entry, value, source)
                    .await
                    .map_err(|halt| halt.context(store))?;
                wanted.entry(status_key(store)).or_default().insert(entry.status_key(), entry);
            }
        }
    }
    cycle::refuse(cx, object, &places, sources).await?;
    if !object.deletes() {
        return places.write().await.map(|()| wanted);
    }

    let (mut all, mut stale) = (object.synced(), object.synced());
    // A mistyped key that the store denies would otherwise have to be deleted after its correction.
    for wish in places.readable().await? {
        let store = status_key(&wish.store);
        let entries = wish.entries.iter().map(|key| (key.clone(), wanted[&store][key].clone()));
        all.entry(store.clone()).or_default().extend(entries);
    }
    for (store, entries) in &wanted {
        stale.entry(store.clone()).or_default().retain(|key, _| !entries.contains_key(key));
    }
    stale.retain(|_, entries| !entries.is_empty());
    // Recorded first, so that the cleanup knows of whatever may have been written.
    cx.save_status(|status| status.set("syncedPushSecrets", &all)).await?;
    if let Some(left) = orphaned.grace_left(&stale, grace) {
        cx.wake_after(left);
        return places.write().await.map(|()| all);
    }
    // A store that is gone must not keep the others from getting their values.
    let removable = remove(cx, object, &mut places, &stale).await;
    places.write().await?;
    removable.map(|()| wanted)
}

async fn remove(
    cx: &Cx,
    object: &PushSecret,
    places: &mut Places<'_>,
    entries: &Synced,
) -> Result<()> {
    for (store, entries) in entries.iter().map(|(key, entries)| (store_of(key), entries)) {
        if !is_anothers(cx, object, &store).await? {
            let access = store::open(cx, object.as_user(), &store)
                .await
                .map_err(|halt| halt.context("cannot delete what was pushed"))?;
            for (key, entry) in entries {
                if let Err(halt) = places.remove(&store, &access, entry) {
                    let message = format!(
                        "{key} is not deleted, since {store} no longer leads to it: {}",
                        halt.message()
                    );
                    cx.warn("LeftBehind", &message).await;
                }
            }
        }
    }
    Ok(())
}

pub(crate) async fn clean_up(cx: &Cx, object: &PushSecret) -> Result<()> {
    if !object.deletes() {
        return Ok(());
    }
    let mut places = Places::new(cx, object);
    remove(cx, object, &mut places, &object.synced()).await?;
    places.write().await
}
