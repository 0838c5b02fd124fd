//! How a child makes way for one of another name, so that what it has made is not lost.

use bowline_runtime::{Cx, Result, marks, text::given};
use kube::ResourceExt;
use serde_json::{Value, json};

use super::{ExternalSecrets, PushSecrets};
use crate::{Named, spec::raw::Raw};

pub(super) trait Child: Named + Sized {
    /// Prepares the deletion of `old`, and says whether that may follow. `amend` gives it a new spec.
    fn make_way(
        old: &Raw<Self>,
        new: &Raw<Self>,
        amend: Amend<'_, Self>,
    ) -> impl Future<Output = Result<bool>> + Send;
}

/// The old child, as its parent would apply it.
pub(super) struct Amend<'a, N> {
    pub(super) cx: &'a Cx,
    pub(super) child: Raw<N>,
}

impl<N: Named> Amend<'_, N> {
    async fn with(mut self, change: Value) -> Result<Raw<N>> {
        bowline_runtime::json::merge(&mut self.child.spec, &change);
        self.cx.apply(&self.child).await
    }
}

impl Child for ExternalSecrets {
    async fn make_way(old: &Raw<Self>, new: &Raw<Self>, amend: Amend<'_, Self>) -> Result<bool> {
        if target(old) != target(new) {
            let mut conditions = new.status["conditions"].as_array().into_iter().flatten();
            return Ok(conditions.any(|it| it["type"] == "Ready" && it["status"] == "True"));
        }
        // The successor cannot be Ready before it has the Secret, and finds generated values in that.
        let policy = old.spec["target"]["creationPolicy"].as_str();
        if !matches!(policy, None | Some("Owner" | "Orphan")) {
            return Ok(true);
        }
        let old = amend.with(json!({"target": {"creationPolicy": "Orphan"}})).await?;
        let annotation = |key| old.annotations().get(key).map(String::as_str);
        // A child of another class has no such annotation.
        let observed = annotation(marks::OBSERVED_GENERATION);
        Ok(observed.is_none_or(|it| it.parse().ok() == old.metadata.generation)
            && marks::is_on(marks::PAUSED, annotation(marks::PAUSED)) == Ok(false))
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
    async fn make_way(old: &Raw<Self>, _: &Raw<Self>, amend: Amend<'_, Self>) -> Result<bool> {
        if old.spec["deletionPolicy"] == "Delete" {
            amend.with(json!({"deletionPolicy": "None"})).await?;
        }
        Ok(true)
    }
}
