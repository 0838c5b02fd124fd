//! Observes the secrets that an ExternalSecret names.

use std::{collections::HashSet, sync::Arc};

use bowline_runtime::{Cx, Halt, RemoteExt, Result, text::given};
use parking_lot::Mutex;

use super::{
    assemble::{Entry, MAX_BYTES, too_much},
    find,
};
use crate::{
    client::{
        kv::{Part, Read},
        path::{ApiPath, Tree},
    },
    reason,
    spec::external_secret::{ExternalSecretSpec, MetadataPolicy, RemoteRef, SourceRef},
    store::{Access, Stores},
    values::json::Json,
};

#[derive(Default)]
pub(super) struct Fetched {
    /// In the order in which they override each other.
    pub(super) entries: Vec<(String, Entry)>,
    /// The paths that Vault has proven empty, each with the field that names it.
    pub(super) gone: Vec<String>,
}

/// The reads that were already made anew for the present sync. Without it, the first of many would
/// be too old again before the last is in.
type Renewed = Mutex<HashSet<Read>>;

pub(super) struct Reader<'a> {
    pub(super) cx: &'a Cx,
    renewed: Arc<Renewed>,
    /// Take no snapshot from before this sync was asked for.
    fresh: bool,
    /// Ask again before believing that a secret is gone.
    confirms_absence: bool,
    /// The snapshots that this run keeps in memory, by address, and their weight together.
    held: Mutex<(HashSet<usize>, usize)>,
}

pub(super) async fn all(
    cx: &Cx,
    spec: &ExternalSecretSpec,
    stores: &Stores<'_>,
    fresh: bool,
    confirms_absence: bool,
) -> Result<Fetched> {
    let reader =
        Reader { cx, renewed: cx.memory(), fresh, confirms_absence, held: Mutex::default() };
    reader.entries(spec, stores).await
}

/// Ends the present sync, which may have taken many runs.
pub(super) fn finish(cx: &Cx) {
    *cx.memory::<Renewed>().lock() = HashSet::new();
}

impl Reader<'_> {
    async fn entries(&self, spec: &ExternalSecretSpec, stores: &Stores<'_>) -> Result<Fetched> {
        let store = |source: &Option<SourceRef>| {
            let access = spec.store_of(source).and_then(|store| stores.get(store));
            access.ok_or_else(|| Halt::stalled(reason::INTERNAL_ERROR, "a store was not opened"))
        };
        // Everything is asked for before any halt is passed on, so that the polls run side by side.
        let mut results = Vec::new();
        for (index, set) in spec.data_from.iter().flatten().enumerate() {
            let (access, rewrites) =
                (store(&set.source_ref)?, set.rewrite.clone().unwrap_or_default());
            if let Some(from) = &set.extract {
                let entry = |secret| Entry::Extract { secret, from: from.clone(), rewrites };
                let result = self.secret(access, from).await.map(|found| found.map(entry));
                results.push((format!("spec.dataFrom[{index}].extract"), result));
            } else if let Some(query) = &set.find {
                let handling = query.handling.clone();
                let entry = |secrets| Ok(Entry::Find { secrets, handling, rewrites });
                let result = find::secrets(self, access, query).await.map(entry);
                results.push((format!("spec.dataFrom[{index}].find"), result));
            }
        }
        for (index, single) in spec.data.iter().flatten().enumerate() {
            let (key, from) = (single.secret_key.clone(), &single.remote_ref);
            let entry = |secret| Entry::Single { secret, from: from.clone(), key };
            let result = self.secret(store(&single.source_ref)?, from).await;
            results.push((
                format!("spec.data[{index}].remoteRef"),
                result.map(|found| found.map(entry)),
            ));
        }
        if let Some(deferral) = first_deferral(results.iter().map(|(_, result)| result)) {
            return Err(deferral);
        }

        let mut fetched = Fetched::default();
        for (field, result) in results {
            match result.map_err(|halt| halt.context(&field))? {
                Ok(entry) => fetched.entries.push((field, entry)),
                Err(path) => fetched.gone.push(format!("{path} ({field})")),
            }
        }
        Ok(fetched)
    }

    /// The secret, or else the path at which there is none.
    async fn secret(
        &self,
        access: &Access,
        from: &RemoteRef,
    ) -> Result<Result<Arc<Json>, ApiPath>> {
        let part = match (from.metadata_policy, given(&from.version)) {
            (Some(MetadataPolicy::Fetch), _) => Part::Metadata,
            (_, Some(version)) if access.mount.is_versioned() => Part::Data {
                version: version.parse().map_err(|_| {
                    Halt::invalid("version", "write a whole number, or leave it out for the latest")
                })?,
            },
            _ => Part::Data { version: 0 },
        };
        let name = access.mount.relative(&from.key);
        ApiPath::parse(name).map_err(|problem| Halt::invalid("key", problem))?;
        let read = request(access, part, name)?;
        let mut secret = self.observe(&read, self.fresh).await?;
        if secret.is_none() && self.confirms_absence {
            secret = self.observe(&read, true).await?;
        }
        Ok(secret.ok_or(read.path))
    }

    /// The same part of many secrets or folders.
    pub(super) async fn each(
        &self,
        access: &Access,
        part: Part,
        names: &[String],
    ) -> Result<Vec<Option<Arc<Json>>>> {
        let mut results = Vec::new();
        for name in names {
            results.push(self.observe(&request(access, part, name)?, self.fresh).await);
        }
        match first_deferral(&results) {
            Some(deferral) => Err(deferral),
            None => results.into_iter().collect(),
        }
    }

    async fn observe(&self, read: &Read, fresh: bool) -> Result<Option<Arc<Json>>> {
        if self.held.lock().1 > MAX_BYTES {
            return Err(too_much());
        }
        let snapshot = if fresh && !self.renewed.lock().contains(read) {
            let snapshot = self.cx.observe_fresh(read, Clone::clone).await?;
            self.renewed.lock().insert(read.clone());
            snapshot
        } else {
            self.cx.observe(read, Clone::clone).await?
        };
        let (seen, weight) = &mut *self.held.lock();
        if let Some(json) = snapshot.as_ref().filter(|json| seen.insert(Arc::as_ptr(json).addr())) {
            *weight += json.weight();
        }
        Ok(snapshot)
    }
}

fn request(access: &Access, part: Part, name: &str) -> Result<Read> {
    let Access { session, mount } = access;
    if part == Part::Metadata && !mount.is_versioned() {
        let message = "KV v1 has no metadata; remove metadataPolicy or tags, or use KV v2";
        return Err(Halt::stalled(reason::INVALID_SPEC, message));
    }
    let tree = if matches!(part, Part::Data { .. }) { Tree::Data } else { Tree::Metadata };
    let path =
        mount.locate(tree, name).map_err(|problem| Halt::stalled(reason::INVALID_SPEC, problem))?;
    Ok(Read { session: session.clone(), engine: mount.version, path, part })
}

fn first_deferral<'a, T: 'a>(results: impl IntoIterator<Item = &'a Result<T>>) -> Option<Halt> {
    let mut halts = results.into_iter().filter_map(|result| result.as_ref().err());
    halts.find(|halt| halt.is_deferred()).cloned()
}
