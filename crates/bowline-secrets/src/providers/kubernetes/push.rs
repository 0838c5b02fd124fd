//! Pushes to Secrets.

use std::collections::BTreeMap;

use bowline_connect::Method;
use bowline_runtime::{Halt, Result, text};
use futures::future::BoxFuture;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{Secrets, check_name, client::secret_path};
use crate::{
    Item, Json, MARK, Place, Pushed, Pusher, Stored, Writer,
    generate::kept::{Encoded, encoded},
    parse,
};

const FIELD: &str = "metadata.spec";
/// External Secrets marks no Secret that it pushes, but is its field manager.
const UPSTREAM_MANAGER: &str = "external-secrets";

type Map = BTreeMap<String, String>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    source_merge_policy: MergePolicy,
    target_merge_policy: MergePolicy,
    labels: Map,
    annotations: Map,
    remote_namespace: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
enum MergePolicy {
    #[default]
    Merge,
    Replace,
    Ignore,
}

impl MergePolicy {
    fn apply(self, mut base: Map, added: Map) -> Map {
        match self {
            Self::Merge => base.extend(added),
            Self::Replace => base = added,
            Self::Ignore => {}
        }
        base
    }
}

#[derive(Default, Serialize, Deserialize)]
struct SecretState {
    type_: String,
    data: Encoded,
    labels: Map,
    annotations: Map,
}

impl Place {
    fn namespace_and_name(&self) -> (&str, &str) {
        self.name.split_once('/').unwrap_or_default()
    }
}

/// A merge patch that turns one map into another.
fn changes(before: &impl Serialize, after: &impl Serialize) -> Value {
    let mut patch = json!(after);
    for key in json!(before).as_object().into_iter().flat_map(|all| all.keys()) {
        patch[key] = patch[key].take();
    }
    patch
}

impl Writer for Secrets {
    fn place(&self, key: &str, settings: &Value, pusher: &Pusher<'_>) -> Result<Place> {
        check_name("remoteKey", key)?;
        let Settings { remote_namespace, .. } = parse(settings, FIELD)?;
        let namespace = match text::given(&remote_namespace) {
            Some(namespace) if pusher.has_cluster_store => text::label(namespace),
            Some(_) => Err("only a ClusterSecretStore may be led to another namespace".to_owned()),
            None => Ok(self.namespace.clone()),
        };
        let namespace = namespace
            .map_err(|problem| Halt::invalid(format_args!("{FIELD}.remoteNamespace"), problem))?;
        Ok(Place::new(format!("{namespace}/{key}")))
    }

    fn copies_metadata(&self) -> bool {
        true
    }

    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>> {
        Box::pin(async {
            let (namespace, name) = place.namespace_and_name();
            let Some(secret) = self.client.secret(namespace, name).await? else { return Ok(None) };
            let (data, meta) = (encoded(secret.values()), secret.metadata);
            let (mut labels, annotations) =
                (meta.labels.unwrap_or_default(), meta.annotations.unwrap_or_default());
            let is_upstreams = meta
                .managed_fields
                .iter()
                .flatten()
                .any(|it| it.manager.as_deref() == Some(UPSTREAM_MANAGER));
            let is_marked = labels.remove(MARK.0).as_deref() == Some(MARK.1) || is_upstreams;
            let state =
                Some(Json::of(&SecretState { type_: secret.type_, data, labels, annotations }));
            Ok(Some(Stored {
                is_marked,
                state,
                revision: meta.resource_version.unwrap_or_default(),
                identity: meta.uid,
                doom: None,
            }))
        })
    }

    fn has(&self, state: &Json, property: &str) -> bool {
        state.decode::<SecretState>().data.contains_key(property)
    }

    fn with(&self, state: Option<&Json>, item: &Item) -> Result<Json> {
        let settings: Settings = parse(&item.settings, FIELD)?;
        let mut state: SecretState = state.map(Json::decode).unwrap_or_default();
        match (&item.property, &item.value) {
            (Some(property), value) => {
                state.data.extend(encoded([(property.clone(), value.bytes()?)].into()))
            }
            (None, Pushed::Whole(values)) => state.data = encoded(values.clone()),
            (None, Pushed::Key(_)) => {
                return Err(Halt::invalid(
                    "remoteRef.property",
                    "a single key needs one, as its key in the remote Secret",
                ));
            }
        }
        // A Secret's type cannot change.
        if state.type_.is_empty() {
            state.type_ = Some(item.origin.type_.as_str())
                .filter(|it| !it.is_empty())
                .unwrap_or("Opaque")
                .to_owned();
        }
        let merged = |present, own: &Map, added| {
            settings
                .target_merge_policy
                .apply(present, settings.source_merge_policy.apply(own.clone(), added))
        };
        state.labels = merged(state.labels, &item.origin.labels, settings.labels.clone());
        state.annotations =
            merged(state.annotations, &item.origin.annotations, settings.annotations.clone());
        state.labels.remove(MARK.0);
        Ok(Json::of(&state))
    }

    fn without(&self, state: &Json, property: &str) -> Result<Option<Json>> {
        let mut state: SecretState = state.decode();
        state.data.remove(property);
        Ok((!state.data.is_empty()).then(|| Json::of(&state)))
    }

    fn write<'a>(
        &'a self,
        place: &'a Place,
        before: Option<&'a Stored>,
        wanted: &'a Json,
        _: &'a Value,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let (namespace, name) = place.namespace_and_name();
            let (old, mut new): (SecretState, SecretState) = (
                before.and_then(|it| it.state.as_ref()).map(Json::decode).unwrap_or_default(),
                wanted.decode(),
            );
            new.labels.insert(MARK.0.to_owned(), MARK.1.to_owned());
            let metadata = json!({
                "name": name,
                "resourceVersion": before.map(|it| &it.revision),
                "labels": changes(&old.labels, &new.labels),
                "annotations": changes(&old.annotations, &new.annotations),
            });
            let body = json!({"metadata": metadata, "type": new.type_, "data": changes(&old.data, &new.data)});
            let (method, name) =
                if before.is_some() { (Method::PATCH, name) } else { (Method::POST, "") };
            self.client
                .call::<IgnoredAny>(method, &secret_path(namespace, name), Some(&body))
                .await
                .map(drop)
        })
    }

    fn delete<'a>(
        &'a self,
        place: &'a Place,
        before: &'a Stored,
        _: &'a str,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async {
            let (namespace, name) = place.namespace_and_name();
            let options = json!({"preconditions": {"resourceVersion": before.revision}});
            self.client
                .call::<IgnoredAny>(Method::DELETE, &secret_path(namespace, name), Some(&options))
                .await
                .map(drop)
        })
    }
}
