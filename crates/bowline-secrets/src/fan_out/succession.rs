//! How a child makes way for one of another name, so that what it has made is not lost.

use bowline_runtime::{Cx, Result, json::merge, marks, text::given};
use kube::ResourceExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{ExternalSecrets, PushSecrets};
use crate::{
    Named,
    spec::{external_secret::ExternalSecretSpec, raw::Raw},
    sync::refresh::Refresh,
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

/// Whether it has synced its present spec. A child of another class does not say which spec it has seen.
pub(super) fn has_synced<N: Named>(child: &Raw<N>) -> bool {
    let observed = child.annotations().get(marks::OBSERVED_GENERATION);
    let mut conditions = child.status["conditions"].as_array().into_iter().flatten();
    observed.is_none_or(|it| it.parse().ok() == child.metadata.generation)
        && conditions.any(|it| it["type"] == "Ready" && it["status"] == "True")
}

/// Applies `new` under the name of `old`, with a `change` to its spec.
async fn amend<N: Named>(cx: &Cx, old: &Raw<N>, new: &Raw<N>, change: Value) -> Result<Raw<N>> {
    let mut child = Raw::new(new.metadata.clone(), new.spec.clone());
    child.metadata.name.clone_from(&old.metadata.name);
    merge(&mut child.spec, &change);
    cx.apply(&child).await
}

impl Child for ExternalSecrets {
    fn collide(old: &Raw<Self>, new: &Raw<Self>) -> bool {
        target(old) == target(new)
    }

    async fn bequeath(cx: &Cx, old: &Raw<Self>, new: &Raw<Self>) -> Result<bool> {
        let policy = new.spec["target"]["creationPolicy"].as_str().filter(|it| *it != "Owner");
        let kept = json!({"name": target(new).1, "creationPolicy": policy.unwrap_or("Orphan")});
        let mut change = json!({"target": kept});
        // The successor finds generated values only in a Secret that its own spec would give.
        let spec = ExternalSecretSpec::deserialize(&new.spec);
        if spec.is_ok_and(|spec| Refresh::of(&spec).is_ok_and(|it| it == Refresh::Once)) {
            change["refreshPolicy"] = "OnChange".into();
        }
        Ok(has_synced(&amend(cx, old, new, change).await?))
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
            if !has_synced(&amend(cx, old, new, json!({})).await?) {
                return Ok(false);
            }
            amend(cx, old, new, json!({"deletionPolicy": "None"})).await?;
        }
        Ok(true)
    }
}
