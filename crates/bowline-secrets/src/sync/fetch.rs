//! Observes the secrets that an ExternalSecret names.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use bowline_runtime::{Cx, Halt, NoticesExt, RemoteExt, Result, Source, text::given};
use parking_lot::Mutex;

use super::{
    assemble::{Entry, MAX_BYTES, too_much},
    find,
};
use crate::{
    Key, Part, Payload, reason,
    spec::external_secret::{
        ExternalSecret, ExternalSecretSpec, MetadataPolicy, RemoteRef, SourceRef, StoreRef,
    },
    store::{self, Access, sources::Read},
};

pub(super) type Stores<'a> = BTreeMap<&'a StoreRef, Access>;

#[derive(Default)]
pub(super) struct Fetched {
    /// In the order in which they override each other.
    pub(super) entries: Vec<(String, Entry)>,
    /// The secrets that a store has proven absent: its system, and the secret with its field.
    pub(super) gone: Vec<(&'static str, String)>,
    /// The secrets that a `find` matches, and that are scheduled for deletion.
    pub(super) doomed: BTreeSet<String>,
}

/// The polls that were already made anew for the present sync. Without it, the first of many would
/// be too old again before the last is in.
#[derive(Default)]
struct Renewed {
    hasher: RandomState,
    sources: Mutex<HashSet<u64>>,
}

pub(super) struct Reader<'a> {
    pub(super) cx: &'a Cx,
    renewed: Arc<Renewed>,
    /// Take no snapshot from before this sync was asked for.
    pub(super) fresh: bool,
    /// Ask again before believing that a secret is gone.
    confirms_absence: bool,
    /// The snapshots that this run keeps in memory, by address, and their weight together.
    held: Mutex<(HashSet<usize>, usize)>,
    pub(super) doomed: Mutex<BTreeSet<String>>,
}

/// Opens each store that an entry reads.
pub(super) async fn open_stores<'a>(cx: &Cx, object: &'a ExternalSecret) -> Result<Stores<'a>> {
    let mut stores = Stores::new();
    for store in object.spec.used_stores().collect::<BTreeSet<_>>() {
        stores.insert(store, store::open(cx, object.as_user(), store).await?);
    }
    Ok(stores)
}

pub(super) async fn all(
    cx: &Cx,
    spec: &ExternalSecretSpec,
    stores: &Stores<'_>,
    fresh: bool,
    confirms_absence: bool,
) -> Result<Fetched> {
    let reader = Reader {
        cx,
        renewed: cx.memory(),
        fresh,
        confirms_absence,
        held: Mutex::default(),
        doomed: Mutex::default(),
    };
    reader.entries(spec, stores).await
}

/// Ends the present sync, which may have taken many runs.
pub(super) fn finish(cx: &Cx) {
    *cx.memory::<Renewed>().sources.lock() = HashSet::new();
}

/// A secret, or else the system and the name under which there is none.
type Lookup<T> = Result<T, (&'static str, String)>;

impl Reader<'_> {
    async fn entries(&self, spec: &ExternalSecretSpec, stores: &Stores<'_>) -> Result<Fetched> {
        let store = |source: &Option<SourceRef>| {
            let access = spec.store_of(source).and_then(|store| stores.get(store));
            access.ok_or_else(|| Halt::stalled(reason::INTERNAL_ERROR, "a store was not opened"))
        };
        // Everything is asked for before any halt is passed on, so that the polls run side by side.
        let mut results = Vec::new();
        for (index, set) in spec.data_from.iter().flatten().enumerate() {
            let rewrites = set.rewrite.clone().unwrap_or_default();
            if let Some(from) = &set.extract {
                let entry = |secret| Entry::Extract { secret, from: from.clone(), rewrites };
                let result =
                    self.secret(store(&set.source_ref)?, from).await.map(|found| found.map(entry));
                results.push((format!("spec.dataFrom[{index}].extract"), result));
            } else if let Some(query) = &set.find {
                let handling = query.handling.clone();
                let entry = |secrets| Ok(Entry::Find { secrets, handling, rewrites });
                let result = find::secrets(self, store(&set.source_ref)?, query).await.map(entry);
                results.push((format!("spec.dataFrom[{index}].find"), result));
            } else {
                results.push((
                    format!("spec.dataFrom[{index}]"),
                    Ok(Ok(Entry::Generated { index, rewrites })),
                ));
            }
        }
        for (index, single) in spec.data.iter().flatten().enumerate() {
            let (key, from, access) =
                (single.secret_key.clone(), &single.remote_ref, store(&single.source_ref)?);
            let result = self.secret(access, from).await.and_then(|found| match found {
                Err(gone) if !access.line.store().deletes_single_keys() => Err(missing(&gone)),
                found => Ok(found.map(|secret| Entry::Single { secret, from: from.clone(), key })),
            });
            results.push((format!("spec.data[{index}].remoteRef"), result));
        }
        if let Some(deferral) = first_deferral(results.iter().map(|(_, result)| result)) {
            return Err(deferral);
        }

        let mut fetched = Fetched { doomed: self.doomed.lock().clone(), ..Fetched::default() };
        for (field, result) in results {
            match result.map_err(|halt| halt.context(&field))? {
                Ok(entry) => fetched.entries.push((field, entry)),
                Err((system, name)) => fetched.gone.push((system, format!("{name} ({field})"))),
            }
        }
        self.refuse_finding_nothing(&fetched)?;
        Ok(fetched)
    }

    /// That is far more often a mistake in the query than a deletion, so no policy acts on it.
    fn refuse_finding_nothing(&self, fetched: &Fetched) -> Result<()> {
        let finds_nothing = |(_, entry): &(_, Entry)| matches!(entry, Entry::Find { secrets, .. } if secrets.is_empty());
        let Some((field, _)) =
            fetched.entries.first().filter(|_| fetched.entries.iter().all(finds_nothing))
        else {
            return Ok(());
        };
        self.cx.note_in_plan("differs from External Secrets, which is Ready if a find matches nothing, or deletes the Secret");
        let problem = match fetched.doomed.is_empty() {
            true => "it matches no secret; correct path, name or tags",
            false => {
                "all that it matches is scheduled for deletion; restore that, or correct path, name or tags"
            }
        };
        Err(Halt::waiting(reason::SOURCE_MISSING, problem).context(field))
    }

    async fn secret(&self, access: &Access, from: &RemoteRef) -> Result<Lookup<Arc<Payload>>> {
        let store = access.line.store();
        let key = store.locate(key_of(access, from)).inspect_err(|_| {
            if from.key.split('/').any(|segment| matches!(segment, "." | "..")) {
                self.cx.note_in_plan(
                    "differs from External Secrets, which follows '.' and '..' in a key",
                );
            }
        })?;
        let read = Read(access.line.clone(), key);
        let mut secret = self.read(&read, self.fresh).await?;
        if secret.is_none() && self.confirms_absence {
            secret = self.read(&read, true).await?;
        }
        Ok(secret.ok_or_else(|| (store.remote().system(), store.describe(&read.1))))
    }

    /// The same part of many secrets.
    pub(super) async fn each(
        &self,
        access: &Access,
        part: &Part,
        names: &[String],
    ) -> Result<Vec<Option<Arc<Payload>>>> {
        let mut results = Vec::new();
        for name in names {
            let key = Key { name: name.clone(), part: part.clone() };
            results.push(self.read(&Read(access.line.clone(), key), self.fresh).await);
        }
        all_or_halt(results)
    }

    async fn read(&self, read: &Read, fresh: bool) -> Result<Option<Arc<Payload>>> {
        if self.held.lock().1 > MAX_BYTES {
            return Err(too_much());
        }
        let snapshot = self.observe(read, fresh).await?;
        let (seen, weight) = &mut *self.held.lock();
        if let Some(secret) = snapshot.as_ref().filter(|it| seen.insert(Arc::as_ptr(it).addr())) {
            *weight += secret.weight();
            if let Some(version) = &secret.version {
                self.cx.cite(&read.remote(), format_args!("{}, version {version}", read.1.name));
            }
        }
        Ok(snapshot)
    }

    pub(super) async fn observe<S: Source<Snapshot: Clone + PartialEq>>(
        &self,
        source: &S,
        fresh: bool,
    ) -> Result<S::Snapshot> {
        let Renewed { hasher, sources } = &*self.renewed;
        if !fresh || sources.lock().contains(&hasher.hash_one(source)) {
            return self.cx.observe(source, Clone::clone).await;
        }
        let snapshot = self.cx.observe_fresh(source, Clone::clone).await?;
        sources.lock().insert(hasher.hash_one(source));
        Ok(snapshot)
    }
}

fn key_of(access: &Access, from: &RemoteRef) -> Key {
    let part = match (from.metadata_policy, given(&from.version)) {
        (Some(MetadataPolicy::Fetch), _) => Part::Metadata,
        (_, Some(version)) => Part::Version(version.to_owned()),
        (_, None) => Part::Latest,
    };
    Key { name: format!("{}{}", access.prefix, from.key), part }
}

pub(super) fn missing((system, name): &(&str, String)) -> Halt {
    Halt::waiting(
        reason::SOURCE_MISSING,
        format_args!("{system} has no secret at {name}; write it, or correct the key"),
    )
}

pub(super) fn all_or_halt<T>(results: Vec<Result<T>>) -> Result<Vec<T>> {
    match first_deferral(&results) {
        Some(deferral) => Err(deferral),
        None => results.into_iter().collect(),
    }
}

fn first_deferral<'a, T: 'a>(results: impl IntoIterator<Item = &'a Result<T>>) -> Option<Halt> {
    let mut halts = results.into_iter().filter_map(|result| result.as_ref().err());
    halts.find(|halt| halt.is_deferred()).cloned()
}
