//! A bare client in an operator's place, which shows what the API server's own work costs.

use std::collections::HashMap;

use futures::{AsyncBufReadExt, StreamExt};
use kube::{
    Api, ResourceExt,
    api::{DynamicObject, ListParams},
};
use serde::Deserialize;
use serde_json::json;
use tokio::{sync::watch, task::JoinSet};

use super::load::{Load, filler, for_each, namespace, secret, target};

/// It makes the writes that Bowline makes, knowing all values beforehand.
pub(super) const FLOOR: &str = "floor";
/// It also makes the lists, watches and reads without which no operator could know them, and keeps nothing.
pub(super) const READING_FLOOR: &str = "floor+reads";

const JSON: &str = "application/json";
const METADATA: &str = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
const METADATA_LIST: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

pub(super) struct Bare<'a> {
    load: &'a Load,
    reads: bool,
    /// By the merge's name.
    uids: HashMap<String, String>,
    /// The latest event about a source.
    heard: watch::Sender<String>,
    watches: JoinSet<()>,
}

impl<'a> Bare<'a> {
    pub(super) async fn new(load: &'a Load, reads: bool) -> anyhow::Result<Self> {
        let all = Api::<DynamicObject>::all_with(load.client.clone(), &Load::merge_kind());
        let merges = all.list_metadata(&ListParams::default()).await?.into_iter();
        let uids = merges.map(|merge| (merge.name_any(), merge.uid().unwrap_or_default()));
        Ok(Self {
            load,
            reads,
            uids: uids.collect(),
            heard: watch::Sender::default(),
            watches: JoinSet::new(),
        })
    }

    pub(super) async fn start(&mut self, shared: &str) -> anyhow::Result<()> {
        if self.reads {
            let (merges, secrets) = ("/apis/bowline.dev/v1alpha1/secretmerges", "/api/v1/secrets");
            let versions =
                tokio::try_join!(self.list(merges, JSON), self.list(secrets, METADATA_LIST))?;
            self.watch(merges, JSON, &versions.0).await?;
            self.watch(secrets, METADATA, &versions.1).await?;
        }
        for_each(self.load.merges, |merge| self.serve(merge, shared)).await
    }

    pub(super) async fn follow_source(&self, merge: usize, value: &str) -> anyhow::Result<()> {
        if self.reads {
            let name = format!("\"source-{merge}\"");
            self.heard.subscribe().wait_for(|event| event.contains(&name)).await?;
        }
        self.read_source(merge).await?;
        self.load.set(&namespace(merge), &target(merge), "own", value).await
    }

    pub(super) async fn follow_shared(&self, value: &str) -> anyhow::Result<()> {
        let follow =
            async |merge| self.load.set(&namespace(merge), &target(merge), "shared", value).await;
        for_each(self.load.merges, follow).await
    }

    async fn serve(&self, merge: usize, shared: &str) -> anyhow::Result<()> {
        self.read_source(merge).await?;
        let (namespace, name) = (namespace(merge), target(merge));
        let mark = json!({"owner": format!("SecretMerge.bowline.dev/{namespace}/{name}"), "object": format!("{namespace}/{name}"), "labels": ["bench"]});
        let metadata = json!({
            "labels": {"bench": "target"},
            "annotations": {"bowline.dev/managed": mark.to_string()},
            "ownerReferences": [{"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "name": name, "uid": self.uids[&name], "controller": true}],
        });
        let data = json!({"own": "0", "filler": filler(merge), "shared": shared});
        self.load.create_secret(&namespace, secret(&name, metadata, data)?).await?;

        let status = json!({
            "observedGeneration": 1,
            "secretName": name,
            "keys": 3,
            "conditions": [{"type": "Ready", "status": "True", "reason": "Reconciled", "message": "Up to date", "observedGeneration": 1, "lastTransitionTime": "2026-01-01T00:00:00Z"}],
            "sources": [
                {"kind": "Secret", "namespace": "default", "name": "shared"},
                {"kind": "Secret", "namespace": namespace, "name": format!("source-{merge}")},
            ],
        });
        self.load.set_status(merge, status).await
    }

    /// From the API server's cache, which is the cheapest read.
    async fn read_source(&self, merge: usize) -> anyhow::Result<()> {
        if self.reads {
            let secrets = format!("/api/v1/namespaces/{}/secrets", namespace(merge));
            self.get(&format!("{secrets}/source-{merge}?resourceVersion=0"), JSON).await?;
        }
        Ok(())
    }

    /// Returns the list's version.
    async fn list(&self, path: &str, accept: &str) -> anyhow::Result<String> {
        #[derive(Deserialize)]
        struct Page {
            metadata: kube::core::ListMeta,
        }
        let mut next = String::new();
        loop {
            let page = self.get(&format!("{path}?limit=1000&continue={next}"), accept).await?;
            let Page { metadata } = serde_json::from_str(&page)?;
            next = metadata.continue_.unwrap_or_default();
            if next.is_empty() {
                return Ok(metadata.resource_version.unwrap_or_default());
            }
        }
    }

    async fn watch(&mut self, path: &str, accept: &str, from: &str) -> anyhow::Result<()> {
        let request = http::Request::get(format!("{path}?watch=true&resourceVersion={from}"));
        let request = request.header(http::header::ACCEPT, accept).body(Vec::new())?;
        let mut events = Box::pin(self.load.client.request_stream(request).await?.lines());
        let heard = (accept == METADATA).then(|| self.heard.clone());
        self.watches.spawn(async move {
            while let Some(Ok(event)) = events.next().await {
                if let Some(heard) = heard.as_ref().filter(|_| event.contains("\"source-")) {
                    heard.send_replace(event);
                }
            }
        });
        Ok(())
    }

    async fn get(&self, path: &str, accept: &str) -> anyhow::Result<String> {
        let request = http::Request::get(path).header(http::header::ACCEPT, accept);
        Ok(self.load.client.request_text(request.body(Vec::new())?).await?)
    }
}
