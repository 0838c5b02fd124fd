//! The objects that every contestant works on.

use std::collections::BTreeMap;

use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::{Namespace, Secret};
use kube::{
    Api, Client,
    api::{
        ApiResource, DeleteParams, DynamicObject, GroupVersionKind, ListParams, Patch, PatchParams,
        PostParams,
    },
};
use serde_json::{Value, from_value, json};

/// As many requests at once as the operators have workers.
const CONCURRENCY: usize = 16;
const MERGES_PER_NAMESPACE: usize = 10;
const UNRELATED_PER_MERGE: usize = 10;
/// On every merged Secret, so that the observer watches nothing else.
pub(super) const TARGET_LABEL: &str = "bench=target";

#[derive(Clone)]
pub(super) struct Load {
    pub(super) client: Client,
    pub(super) merges: usize,
}

pub(super) fn namespace(merge: usize) -> String {
    format!("team-{}", merge / MERGES_PER_NAMESPACE)
}

pub(super) fn target(merge: usize) -> String {
    format!("merged-{merge}")
}

pub(super) async fn for_each<F: Future<Output = anyhow::Result<()>>>(
    count: usize,
    work: impl FnMut(usize) -> F,
) -> anyhow::Result<()> {
    stream::iter(0..count).map(work).buffer_unordered(CONCURRENCY).try_collect().await
}

pub(super) fn secret(name: &str, metadata: Value, data: Value) -> anyhow::Result<Secret> {
    let mut secret: Secret = from_value(json!({"metadata": metadata, "stringData": data}))?;
    secret.metadata.name = Some(name.to_owned());
    Ok(secret)
}

/// 2 KB that no other source has, since Bowline holds equal values once.
pub(super) fn filler(merge: usize) -> String {
    format!("{merge:08}").repeat(250)
}

/// Of 20 unrelated Secrets, 15 hold 1 to 4 KB, 4 more also have a last-applied annotation, and one holds 50 KB.
pub(super) fn unrelated(number: usize) -> anyhow::Result<Secret> {
    let size = if number % 20 == 19 { 50_000 } else { 1000 * (1 + number % 4) };
    let data = json!({"value": "u".repeat(size)});
    let applied = (15..19)
        .contains(&(number % 20))
        .then(|| ("kubectl.kubernetes.io/last-applied-configuration", data.to_string()));
    let metadata = json!({"labels": {"app": format!("app-{}", number % 50)}, "annotations": BTreeMap::from_iter(applied)});
    secret(&format!("unrelated-{number}"), metadata, data)
}

impl Load {
    pub(super) fn unrelated_secrets(&self) -> usize {
        self.merges * UNRELATED_PER_MERGE
    }

    fn secrets(&self, namespace: &str) -> Api<Secret> {
        Api::namespaced(self.client.clone(), namespace)
    }

    pub(super) fn merge_kind() -> ApiResource {
        ApiResource::from_gvk(&GroupVersionKind::gvk("bowline.dev", "v1alpha1", "SecretMerge"))
    }

    fn merge_api(&self, merge: usize) -> Api<DynamicObject> {
        Api::namespaced_with(self.client.clone(), &namespace(merge), &Self::merge_kind())
    }

    pub(super) async fn create_secret(
        &self,
        namespace: &str,
        secret: Secret,
    ) -> anyhow::Result<()> {
        self.secrets(namespace).create(&PostParams::default(), &secret).await?;
        Ok(())
    }

    pub(super) async fn create_namespaces(&self) -> anyhow::Result<()> {
        let namespaces = Api::<Namespace>::all(self.client.clone());
        for merge in (0..self.merges).step_by(MERGES_PER_NAMESPACE) {
            namespaces
                .create(
                    &PostParams::default(),
                    &from_value(json!({"metadata": {"name": namespace(merge)}}))?,
                )
                .await?;
        }
        Ok(())
    }

    /// Each merge has a source of its own, and one that all of them share.
    pub(super) async fn create_merges(&self) -> anyhow::Result<()> {
        let for_everyone = json!({"annotations": {"bowline.dev/share-with": "*"}});
        self.create_secret("default", secret("shared", for_everyone, json!({"shared": "0"}))?)
            .await?;
        for_each(self.merges, async |merge| {
            let source = secret(
                &format!("source-{merge}"),
                json!({}),
                json!({"own": "0", "filler": filler(merge)}),
            )?;
            self.create_secret(&namespace(merge), source).await?;
            self.create_merge(merge, &target(merge)).await
        })
        .await
    }

    pub(super) async fn create_unrelated(&self) -> anyhow::Result<()> {
        for_each(self.unrelated_secrets(), async |number| {
            self.create_secret(&namespace(number % self.merges), unrelated(number)?).await
        })
        .await
    }

    pub(super) async fn create_merge(&self, merge: usize, name: &str) -> anyhow::Result<()> {
        let sources = json!([{"name": format!("source-{merge}")}, {"name": "shared", "namespace": "default"}]);
        let spec = json!({"sources": sources, "target": {"labels": {"bench": "target"}}});
        let object = json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": name}, "spec": spec});
        self.merge_api(merge).create(&PostParams::default(), &from_value(object)?).await?;
        Ok(())
    }

    pub(super) async fn delete_merge(&self, merge: usize, name: &str) -> anyhow::Result<()> {
        self.merge_api(merge).delete(name, &DeleteParams::default()).await?;
        Ok(())
    }

    pub(super) async fn set(
        &self,
        namespace: &str,
        name: &str,
        key: &str,
        value: &str,
    ) -> anyhow::Result<()> {
        let patch = Patch::Merge(json!({"stringData": {key: value}}));
        self.secrets(namespace).patch(name, &PatchParams::default(), &patch).await?;
        Ok(())
    }

    pub(super) async fn set_source(&self, merge: usize, value: &str) -> anyhow::Result<()> {
        self.set(&namespace(merge), &format!("source-{merge}"), "own", value).await
    }

    pub(super) async fn set_shared(&self, value: &str) -> anyhow::Result<()> {
        self.set("default", "shared", "shared", value).await
    }

    pub(super) async fn set_status(&self, merge: usize, status: Value) -> anyhow::Result<()> {
        let patch = Patch::Merge(json!({"status": status}));
        self.merge_api(merge).patch_status(&target(merge), &PatchParams::default(), &patch).await?;
        Ok(())
    }

    /// Takes away what the last contestant wrote.
    pub(super) async fn reset(&self) -> anyhow::Result<()> {
        for_each(self.merges, async |merge| {
            if merge % MERGES_PER_NAMESPACE == 0 {
                let targets = ListParams::default().labels(TARGET_LABEL);
                self.secrets(&namespace(merge))
                    .delete_collection(&DeleteParams::default(), &targets)
                    .await?;
            }
            self.set_status(merge, Value::Null).await
        })
        .await
    }
}
