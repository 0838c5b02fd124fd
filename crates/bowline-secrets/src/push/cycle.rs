//! Refuses a push to a remote secret that its own source is made from.

use std::sync::Arc;

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Result, Selector, text::given};
use kube::ResourceExt;
use serde_json::{Value, json};

use super::{
    place::{Places, Wish},
    sources::Source,
};
use crate::{
    Key, reason,
    spec::{
        external_secret::{ExternalSecret, Find, RemoteRef, SourceRef, StoreRef},
        push_secret::{PushSecret, UpdatePolicy},
        target::CreationPolicy,
    },
    store,
    values::regex,
};

/// What an entry of an ExternalSecret reads.
enum Read<'a> {
    One(&'a RemoteRef),
    Many(&'a Find),
}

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
    for name in cx.list_names::<ExternalSecret>(object, &Selector::default())? {
        let reader = match cx.get_spec::<ExternalSecret>(object, &name).await {
            Ok(Some(reader)) if reader.spec.target.creation_policy != CreationPolicy::None => {
                reader
            }
            Err(halt) if halt.is_deferred() => return Err(halt),
            _ => continue,
        };
        let Some(wish) = first_read(cx, object, &reader, places).await? else { continue };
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
        for wish in places.wishes().filter(|wish| read.may_cover(wish)) {
            if *store == wish.store
                || backend(cx, object, store).await? == backend(cx, object, &wish.store).await?
            {
                return Ok(Some(wish));
            }
        }
    }
    Ok(None)
}

/// What says where a store leads, whoever logs in there.
async fn backend(cx: &Cx, object: &PushSecret, store: &StoreRef) -> Result<Value> {
    const WHERE: [&str; 8] =
        ["server", "namespace", "path", "service", "region", "role", "prefix", "remoteNamespace"];
    let found = store::get(cx, object, store).await?;
    let settings = found.iter().flat_map(|found| found.spec().provider.0.values());
    Ok(settings.map(|settings| json!(WHERE.map(|field| &settings[field]))).collect())
}

impl Read<'_> {
    fn may_cover(&self, wish: &Wish) -> bool {
        let store = wish.line().store();
        let name = |key: String| store.locate(Key::latest(key)).map(|key| key.name).ok();
        let Some(pushed) = name(wish.key.clone()) else { return false };
        match self {
            Self::One(from) => {
                let overlaps = |property: &Option<String>| {
                    property
                        .as_deref()
                        .zip(given(&from.property))
                        .is_none_or(|(set, read)| set == read)
                };
                name(format!("{}{}", wish.prefix, from.key)) == Some(pushed)
                    && wish.items.iter().any(|item| overlaps(&item.property))
            }
            // A push may set tags, but mostly not those of a search.
            Self::Many(find) => {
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
