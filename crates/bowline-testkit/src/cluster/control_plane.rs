//! Starting, sharing and restarting a control plane.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use serde_json::Value;
use tempfile::TempDir;

use super::discovery::Kinds;
use super::servers::ApiServer;
use super::{Kubeconfig, Rest};
use crate::kubelet::Heartbeat;
use crate::net::retry_port_race;
use crate::{Process, Program, scratch_dir};

/// A real etcd, kube-apiserver and kube-controller-manager.
///
/// The controllers collect garbage, finish the deletion of namespaces and PersistentVolumeClaims,
/// aggregate ClusterRoles, and run Deployments, StatefulSets, DaemonSets and Jobs. There is no
/// scheduler, and Pods run only under the stand-in [`Kubelet`](crate::Kubelet).
///
/// Tests work on it through a [`World`](crate::World). Clones refer to the same servers, which stop
/// when the last clone and the last `World` are dropped.
#[derive(Clone)]
pub struct ControlPlane(Arc<Servers>);

struct Servers {
    heartbeat: OnceLock<Heartbeat>,
    controllers: Process,
    api: ApiServer,
    kinds: Kinds,
    shared: bool,
}

/// What [`ControlPlane::snapshot`] has copied.
pub struct EtcdSnapshot(TempDir);

async fn copy_folder(from: &Path, to: &Path) {
    let copy = Program::new("cp").arg("-R").arg(from.join(".")).arg(to);
    copy.output().await.into_result().expect("etcd's data can be copied");
}

/// Settings for a dedicated [`ControlPlane`].
#[derive(Default)]
#[must_use]
pub struct ControlPlaneBuilder {
    crds: Vec<String>,
    stored: Vec<(String, Value)>,
    shared: bool,
}

impl ControlPlaneBuilder {
    /// Applies CRDs, or any manifests, before the controllers start.
    ///
    /// The garbage collector takes up to half a minute to notice a kind that comes later.
    pub fn crds(mut self, yaml: impl Into<String>) -> Self {
        self.crds.push(yaml.into());
        self
    }

    /// Puts an object into etcd before the API server starts, as an upgraded operator finds it.
    ///
    /// It passes no validation or admission, and keeps its UID, generation, times and status. `key` is
    /// `/registry/GROUP/PLURAL/NAMESPACE/NAME` for a custom resource; most of Kubernetes' own kinds
    /// have no group there, as in `/registry/secrets/shop/db`.
    pub fn stored(mut self, key: impl Into<String>, object: Value) -> Self {
        self.stored.push((key.into(), object));
        self
    }

    /// Starts the servers and waits until they work.
    pub async fn start(self) -> anyhow::Result<ControlPlane> {
        let api = retry_port_race(|| ApiServer::start(&self.stored)).await?;
        let kinds = Kinds::default();
        let rest = Rest::new(api.admin.client(), kinds.clone());
        for yaml in &self.crds {
            rest.apply(yaml, "default").await.context("cannot install the CRDs")?;
        }
        let controllers = api.start_controllers().await?;
        let heartbeat = OnceLock::new();
        Ok(ControlPlane(Arc::new(Servers {
            heartbeat,
            controllers,
            api,
            kinds,
            shared: self.shared,
        })))
    }
}

impl ControlPlane {
    /// Starts a dedicated control plane, for a test that restarts it or changes the whole cluster.
    pub async fn start() -> anyhow::Result<Self> {
        Self::builder().start().await
    }

    /// Prepares a dedicated control plane with CRDs or flags.
    pub fn builder() -> ControlPlaneBuilder {
        ControlPlaneBuilder::default()
    }

    /// The control plane that all tests of this process share, started on first use.
    ///
    /// `crds` holds CRDs or any other manifests, or is empty. Each distinct text is applied once.
    pub async fn shared(crds: &str) -> anyhow::Result<Self> {
        type Shared = Option<(ControlPlane, BTreeSet<String>)>;
        static SHARED: tokio::sync::Mutex<Shared> = tokio::sync::Mutex::const_new(None);

        let mut shared = SHARED.lock().await;
        let Some((plane, applied)) = &mut *shared else {
            let builder = ControlPlaneBuilder { shared: true, ..Self::builder() };
            let plane = builder.crds(crds).start().await?;
            *shared = Some((plane.clone(), [String::new(), crds.to_owned()].into()));
            return Ok(plane);
        };
        if !applied.contains(crds) {
            plane.install(crds).await?;
            applied.insert(crds.to_owned());
        }
        Ok(plane.clone())
    }

    /// Applies CRDs or other manifests, waits until the kinds are served, and restarts the
    /// controllers so that the garbage collector knows them at once.
    pub async fn install(&self, yaml: &str) -> anyhow::Result<()> {
        let rest = self.rest(self.admin());
        rest.apply(yaml, "default").await.context("cannot install the CRDs")?;
        self.0.controllers.restart();
        Ok(())
    }

    /// The path of a kubeconfig with all rights.
    pub fn kubeconfig(&self) -> &Path {
        self.admin().path()
    }

    /// A new client with all rights. It works only as long as the current tokio runtime does.
    pub fn client(&self) -> kube::Client {
        self.admin().client()
    }

    /// The API server's URL.
    pub fn url(&self) -> &str {
        &self.0.api.url
    }

    /// The certificate of the CA behind the API server's.
    pub fn ca_pem(&self) -> &str {
        &self.0.api.ca_pem
    }

    /// The API server's process, to read its log, or to freeze or kill a dedicated one.
    pub fn api_server(&self) -> &Process {
        &self.0.api.process
    }

    /// Kills the API server if it runs, and starts it again on the same port and data.
    ///
    /// A watch that then resumes from before the last write gets 410 Gone.
    pub async fn restart_api_server(&self) {
        assert!(
            !self.0.shared,
            "other tests use this API server: restart one from ControlPlane::start()"
        );
        // A server that is not ready lists no custom kinds, and a namespace would go without its objects.
        self.0.controllers.freeze();
        self.api_server().restart();
        if let Err(error) = self.0.api.until_ready().await {
            panic!("the API server did not come back: {error:#}");
        }
        // They would otherwise sit out the backoff that the outage gave them.
        self.0.controllers.restart();
    }

    /// Copies all that etcd holds.
    pub async fn snapshot(&self) -> EtcdSnapshot {
        let (api, snapshot) = (&self.0.api, EtcdSnapshot(scratch_dir()));
        api.etcd.freeze();
        copy_folder(&api.etcd_data(), snapshot.0.path()).await;
        api.etcd.thaw();
        snapshot
    }

    /// Takes etcd back to `snapshot`, resource versions included, and starts the servers again.
    pub async fn restore(&self, snapshot: &EtcdSnapshot) {
        assert!(
            !self.0.shared,
            "other tests use this etcd: restore one from ControlPlane::start()"
        );
        let api = &self.0.api;
        api.process.kill();
        api.etcd.kill();
        std::fs::remove_dir_all(api.etcd_data()).expect("etcd's data can be removed");
        copy_folder(snapshot.0.path(), &api.etcd_data()).await;
        api.etcd.restart();
        self.restart_api_server().await;
    }

    /// That of the Node which all stand-in kubelets share.
    pub(crate) fn shared_heartbeat(&self) -> &OnceLock<Heartbeat> {
        &self.0.heartbeat
    }

    pub(crate) fn admin(&self) -> &Kubeconfig {
        &self.0.api.admin
    }

    pub(crate) fn rest(&self, kubeconfig: &Kubeconfig) -> Rest {
        Rest::new(kubeconfig.client(), self.0.kinds.clone())
    }
}
