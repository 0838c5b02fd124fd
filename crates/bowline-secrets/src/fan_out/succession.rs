//! How a child makes way for one of another name, so that what it has made is not lost.

use bowline_runtime::{Cx, Result, json::merge, text::given};
use kube::ResourceExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{ExternalSecrets, PushSecrets};
use crate::{
    Named,
    spec::{external_secret::ExternalSecretSpec, raw::Raw},
    sync::refresh::{GENERATES_ONCE, Refresh},
};

pub(super) trait Child: Named + Sized {
    /// Whether the two would write to the same place, so that only one may serve at a time.
    fn collide(old: &Raw<Self>, new: &Raw<Self>) -> bool;

    /// Has the old child take up the `new` spec while it still knows what it has generated or pushed,
    /// and then leave that behind. Says whether it may be deleted.
    fn bequeath(
        cx: &Cx,
        old: &Raw<Self>,
        new: &Raw<Self>,
    ) -> impl Future<Output = Result<bool>> + Send;
}

/// Whether it has synced its present spec, be it through Bowline or another operator.
pub(super) fn has_synced<N: Named>(child: &Raw<N>) -> bool {
    let synced = child.status["syncedResourceVersion"].as_str().and_then(|it| it.split('-').next());
    let mut conditions = child.status["conditions"].as_array().into_iter().flatten();
    synced.is_some_and(|it| it.parse().ok() == child.metadata.generation)
        && conditions.any(|it| it["type"] == "Ready" && it["status"] == "True")
}

/// `new` under the name of `old`, with a `change` to its spec.
fn amended<N>(old: &Raw<N>, new: &Raw<N>, change: &Value) -> Raw<N> {
    let mut child = Raw::new(new.metadata.clone(), new.spec.clone());
    child.metadata.name.clone_from(&old.metadata.name);
    merge(&mut child.spec, change);
    child
}

impl Child for ExternalSecrets {
    fn collide(old: &Raw<Self>, new: &Raw<Self>) -> bool {
        target(old) == target(new)
    }

    async fn bequeath(cx: &Cx, old: &Raw<Self>, new: &Raw<Self>) -> Result<bool> {
        let policy = new.spec["target"]["creationPolicy"].as_str().filter(|it| *it != "Owner");
        let kept = json!({"name": target(new).1, "creationPolicy": policy.unwrap_or("Orphan")});
        let mut child = amended(old, new, &json!({"target": kept}));
        // Only an owner may delete its Secret.
        if policy.is_none() && new.spec["target"]["deletionPolicy"] == "Delete" {
            child.spec["target"]["deletionPolicy"] = "Retain".into();
        }
        // The successor finds generated values only in a Secret that its own spec would give.
        let spec = ExternalSecretSpec::deserialize(&new.spec);
        if spec.is_ok_and(|spec| Refresh::of(&spec).is_ok_and(|it| it == Refresh::Once)) {
            child.spec["refreshPolicy"] = "OnChange".into();
            child.annotations_mut().insert(GENERATES_ONCE.to_owned(), "true".to_owned());
        }
        Ok(has_synced(&cx.apply(&child).await?))
    }
}

/// The kind and the name of what it writes.
fn target(child: &Raw<ExternalSecrets>) -> (&str, String) {
    let target = &child.spec["target"];
    let name = target["name"].as_str().map(str::to_owned);
    let name = given(&name).map_or_else(|| child.name_any(), str::to_owned);
    (target["manifest"]["kind"].as_str().unwrap_or("Secret"), name)
}

impl Child for PushSecrets {
    fn collide(_: &Raw<Self>, _: &Raw<Self>) -> bool {
        true
    }

    async fn bequeath(cx: &Cx, old: &Raw<Self>, new: &Raw<Self>) -> Result<bool> {
        if old.spec["deletionPolicy"] == "Delete" {
            if !has_synced(&cx.apply(&amended(old, new, &json!({}))).await?) {
                return Ok(false);
            }
            cx.apply(&amended(old, new, &json!({"deletionPolicy": "None"}))).await?;
        }
        Ok(true)
    }
}
