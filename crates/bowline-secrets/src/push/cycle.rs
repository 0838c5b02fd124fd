//! Refuses a push to a remote secret that its own source is made from.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Result, Selector, text::given};
use kube::ResourceExt;
use serde_json::{Value, json};

use super::{
    place::{Places, Wish},
    sources::Source,
};
use crate::{
    Key, reason,
    seam::references::User,
    spec::{
        external_secret::{ExternalSecret, Find, RemoteRef, SourceRef, StoreRef},
        push_secret::{PushSecret, UpdatePolicy},
        target::CreationPolicy,
    },
    store::{self, Access},
    values::regex,
};

/// What an entry of an ExternalSecret reads.
enum Read<'a> {
    One(&'a RemoteRef),
    Many(&'a Find),
}

/// The stores that are pushed to on a reader's server, each with a store that spells keys as the reader does.
type Meetings = BTreeMap<StoreRef, Access>;

/// With `IfNotExists` nothing that is read is ever overwritten, so that may go round.
pub(super) async fn refuse(
    cx: &Cx,
    object: &PushSecret,
    places: &Places<'_>,
    sources: &[Arc<Source>],
) -> Result<()> {
    let secrets = Vec::from_iter(sources.iter().filter_map(|source| source.secret.as_ref()));
    if secrets.is_empty() || object.spec.update_policy == Some(UpdatePolicy::IfNotExists) {
        return Ok(());
    }
    let mut known = BTreeMap::new();
    for name in cx.list_names::<ExternalSecret>(object, &Selector::default())? {
        let reader = match cx.get_spec::<ExternalSecret>(object, &name).await {
            Ok(Some(reader)) if reader.spec.target.creation_policy != CreationPolicy::None => {
                reader
            }
            Err(halt) if halt.is_deferred() => return Err(halt),
            _ => continue,
        };
        let Some(wish) = first_read(cx, object, &reader, places, &mut known).await? else {
            continue;
        };
        let fed = cx.with_derived(&[reader.target_name()])?;
        if let Some(secret) = secrets.iter().find(|secret| fed.contains(**secret)) {
            let message = format!(
                "it feeds itself: Secret {secret} is made from {}, which ExternalSecret {} reads; push to another remoteKey, or set updatePolicy to IfNotExists",
                wish.key,
                reader.name_any()
            );
            return Err(Halt::stalled(reason::CYCLE, message));
        }
    }
    Ok(())
}

async fn first_read<'a>(
    cx: &Cx,
    object: &PushSecret,
    reader: &ExternalSecret,
    places: &'a Places<'_>,
    known: &mut BTreeMap<StoreRef, Meetings>,
) -> Result<Option<&'a Wish>> {
    let mut reads: Vec<(&Option<SourceRef>, Read<'_>)> = Vec::new();
    reads.extend(
        reader.spec.data.iter().flatten().map(|it| (&it.source_ref, Read::One(&it.remote_ref))),
    );
    for set in reader.spec.data_from.iter().flatten() {
        let read = set.extract.as_ref().map(Read::One).or(set.find.as_ref().map(Read::Many));
        reads.extend(read.map(|read| (&set.source_ref, read)));
    }
    for (source, read) in reads {
        let Some(store) = reader.spec.store_of(source) else { continue };
        if !known.contains_key(store) {
            let meetings = match meetings(cx, object, store, places).await {
                Err(halt) if halt.is_deferred() => return Err(halt),
                meetings => meetings.unwrap_or_default(),
            };
            known.insert(store.clone(), meetings);
        }
        let is_read = |wish: &&Wish| {
            known[store].get(&wish.store).is_some_and(|access| read.may_cover(access, wish))
        };
        if let Some(wish) = places.wishes().find(is_read) {
            return Ok(Some(wish));
        }
    }
    Ok(None)
}

async fn meetings(
    cx: &Cx,
    object: &PushSecret,
    reader: &StoreRef,
    places: &Places<'_>,
) -> Result<Meetings> {
    let (mut meetings, (server, mount)) = (Meetings::new(), backend(cx, object, reader).await?);
    for pushed in BTreeSet::from_iter(places.wishes().map(|wish| &wish.store)) {
        let (its_server, its_mount) = backend(cx, object, pushed).await?;
        if server == its_server {
            // That one is known to open.
            let store = if mount == its_mount { pushed } else { reader };
            match store::open(cx, User { protects: false, ..object.as_user() }, store).await {
                Err(halt) if halt.is_deferred() => return Err(halt),
                access => meetings.extend(access.ok().map(|access| (pushed.clone(), access))),
            }
        }
    }
    Ok(meetings)
}

/// What says where a store leads, whoever logs in there, and its mount, which a key may name instead.
async fn backend(cx: &Cx, object: &PushSecret, store: &StoreRef) -> Result<(Value, Value)> {
    const WHERE: [&str; 7] =
        ["server", "namespace", "service", "region", "role", "prefix", "remoteNamespace"];
    let found = store::get(cx, object, store).await?;
    let settings = found.iter().flat_map(|found| found.spec().provider.0.values()).next();
    let backend = |it: &Value| (json!(WHERE.map(|field| &it[field])), it["path"].clone());
    Ok(settings.map(backend).unwrap_or_default())
}

impl Read<'_> {
    fn may_cover(&self, reader: &Access, wish: &Wish) -> bool {
        let (from_store, to_store) = (reader.line.store(), wish.line().store());
        let Ok(to) = to_store.locate(Key::latest(&wish.key)).map(|key| to_store.describe(&key))
        else {
            return false;
        };
        // The reader's name for what is pushed, if `key` leads there.
        let name = |key: &str| {
            let key = from_store.locate(Key::latest(key)).ok()?;
            (from_store.describe(&key) == to).then_some(key.name)
        };
        match self {
            Self::One(from) => {
                let overlaps = |property: &Option<String>| {
                    property
                        .as_deref()
                        .zip(given(&from.property))
                        .is_none_or(|(set, read)| set == read)
                };
                name(&format!("{}{}", reader.prefix, from.key)).is_some()
                    && wish.items.iter().any(|item| overlaps(&item.property))
            }
            // A push may set tags, but mostly not those of a search.
            Self::Many(find) => {
                let Some(pushed) = name(&wish.key).or_else(|| name(&wish.place().name)) else {
                    return false;
                };
                let matches =
                    |pattern| regex("", pattern).is_ok_and(|pattern| pattern.is_match(&pushed));
                pushed.starts_with(given(&find.path).unwrap_or_default())
                    && find
                        .pattern()
                        .map_or(find.tags.as_ref().is_none_or(|tags| tags.is_empty()), matches)
            }
        }
    }
}
