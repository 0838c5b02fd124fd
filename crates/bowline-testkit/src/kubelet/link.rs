//! A node's connection to the API server, and the Lease that it renews over it.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{OwnedRwLockWriteGuard, RwLock};
use tokio::task::AbortHandle;

use super::RETRY;
use crate::cluster::{Refusal, Rest};

const LEASES: &str = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";

#[derive(Clone)]
pub(super) struct Link {
    rest: Rest,
    /// Each request holds it for reading, so that none lands once a cut has begun.
    open: Arc<RwLock<()>>,
}

impl Link {
    pub(super) fn new(rest: Rest) -> Self {
        Self { rest, open: Arc::default() }
    }

    pub(super) async fn cut(&self) -> OwnedRwLockWriteGuard<()> {
        Arc::clone(&self.open).write_owned().await
    }

    pub(super) async fn until_open(&self) {
        drop(self.open.read().await);
    }

    pub(super) async fn get(&self, url: &str) -> Result<Option<Value>, Refusal> {
        let _open = self.open.read().await;
        self.rest.get(url).await
    }

    pub(super) async fn patch(&self, url: &str, patch: &Value) -> Result<Value, Refusal> {
        let _open = self.open.read().await;
        self.rest.patch(url, patch).await
    }

    pub(super) async fn delete(&self, url: &str, options: &Value) -> Result<Value, Refusal> {
        let _open = self.open.read().await;
        self.rest.delete(url, options).await
    }

    /// Creates a Ready Node and its Lease, unless they exist.
    pub(super) async fn register(
        &self,
        name: &str,
        spec: Value,
        lease_seconds: u32,
    ) -> Result<(), Refusal> {
        let now = format!("{:.0}", jiff::Timestamp::now());
        let ready = json!({"type": "Ready", "status": "True", "reason": "KubeletReady", "lastHeartbeatTime": now, "lastTransitionTime": now});
        let node = json!({
            "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux"}},
            "spec": spec,
            "status": {"conditions": [ready]},
        });
        self.rest.create_if_missing("/api/v1/nodes", &node).await?;
        let node = self.rest.get(&format!("/api/v1/nodes/{name}")).await?.unwrap_or_default();
        let owner = json!({"apiVersion": "v1", "kind": "Node", "name": name, "uid": node["metadata"]["uid"]});
        let lease = json!({
            "metadata": {"name": name, "ownerReferences": [owner]},
            "spec": {"holderIdentity": name, "leaseDurationSeconds": lease_seconds, "renewTime": renew_time()},
        });
        loop {
            match self.rest.create_if_missing(LEASES, &lease).await {
                // An API server makes that namespace a moment after it starts.
                Err(refusal) if refusal.code == 404 => tokio::time::sleep(RETRY).await,
                outcome => return outcome,
            }
        }
    }
}

/// Renews a Node's Lease, on the current runtime, until it is dropped.
pub(crate) struct Heartbeat(AbortHandle);

impl Heartbeat {
    pub(super) fn start(link: Link, node: &str, period: Duration) -> Self {
        let url = format!("{LEASES}/{node}");
        let renew = async move {
            loop {
                {
                    let _open = link.open.read().await;
                    let renewal = json!({"spec": {"renewTime": renew_time()}});
                    // A failure leaves a gap, as it does on a real node.
                    let _ = link.rest.patch(&url, &renewal).await;
                }
                tokio::time::sleep(period).await;
            }
        };
        Self(tokio::spawn(renew).abort_handle())
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn renew_time() -> String {
    format!("{:.6}", jiff::Timestamp::now())
}
