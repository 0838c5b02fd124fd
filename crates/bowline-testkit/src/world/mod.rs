//! One test's view of a control plane.

mod objects;
mod secrets;
mod waits;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::json;

pub use objects::Event;
pub(crate) use secrets::decode;
pub use secrets::{DataBuilder, Secret};

use crate::cluster::{Kubeconfig, Rest};
use crate::tools::KUBERNETES;
use crate::{ControlPlane, Process, Program};

/// One test's view of a control plane: a namespace of its own, and an identity to act as.
///
/// Objects are YAML going in and [`serde_json::Value`] coming out, so any kind works with no Rust
/// type. A kind is named as in a manifest, such as `Deployment`, or as `Deployment.apps` where two
/// groups share the name.
///
/// A `World` belongs to the tokio runtime that made it. Its objects stay until the control plane
/// stops, so on the shared one an operator should watch only [`World::namespaces`].
///
/// ```no_run
/// # async fn test() {
/// let world = bowline_testkit::World::start().await;
/// let team = world.namespace("team").await;
/// team.config_map("settings").key("mode", "fast").create().await;
///
/// let settings = team.get("ConfigMap", "settings").await.unwrap();
/// assert_eq!(settings["data"]["mode"], "fast");
/// assert!(world.get("ConfigMap", "settings").await.is_none());
/// # }
/// ```
#[derive(Clone)]
pub struct World {
    test: Arc<Test>,
    namespace: String,
    kubeconfig: Arc<Kubeconfig>,
    rest: Rest,
    timeout: Duration,
}

/// What all views of one test share.
struct Test {
    plane: ControlPlane,
    admin: Rest,
    first_namespace: String,
    namespaces: Mutex<BTreeSet<String>>,
    /// Those whose logs no failure has shown yet.
    operators: Mutex<Vec<Weak<Process>>>,
}

impl World {
    /// A new namespace on the [shared](ControlPlane::shared) control plane.
    pub async fn start() -> Self {
        Self::with_crds("").await
    }

    /// A new namespace on the [shared](ControlPlane::shared) control plane, with these CRDs.
    pub async fn with_crds(yaml: &str) -> Self {
        match ControlPlane::shared(yaml).await {
            Ok(plane) => Self::on(&plane).await,
            Err(error) => panic!("the control plane did not start: {error:#}"),
        }
    }

    /// A new namespace on this control plane.
    pub async fn on(plane: &ControlPlane) -> Self {
        let namespace = format!("t{:08x}", rand::random::<u32>());
        let rest = plane.rest(plane.admin());
        let world = Self {
            test: Arc::new(Test {
                plane: plane.clone(),
                admin: rest.clone(),
                first_namespace: namespace.clone(),
                namespaces: Mutex::default(),
                operators: Mutex::default(),
            }),
            kubeconfig: Arc::new(plane.admin().in_namespace(&namespace)),
            namespace,
            rest,
            timeout: crate::wait::default_timeout(),
        };
        world.create_namespace().await;
        world
    }

    /// The same view in another namespace of this test, which is created if it is missing.
    ///
    /// Its name is the first namespace's, a hyphen and `suffix`.
    pub async fn namespace(&self, suffix: &str) -> Self {
        self.namespace_named(&format!("{}-{suffix}", self.test.first_namespace)).await
    }

    /// Like [`namespace`](Self::namespace) with an exact name, which no other test may be using.
    pub async fn namespace_named(&self, name: &str) -> Self {
        let world = Self {
            namespace: name.to_owned(),
            kubeconfig: Arc::new(self.kubeconfig.in_namespace(name)),
            ..self.clone()
        };
        world.create_namespace().await;
        world
    }

    /// The name of this view's namespace.
    pub fn name(&self) -> &str {
        &self.namespace
    }

    /// The names of all namespaces that this test has asked for so far.
    pub fn namespaces(&self) -> Vec<String> {
        self.test.namespaces.lock().iter().cloned().collect()
    }

    /// The same view as a user, who has no rights until a binding gives some.
    pub fn as_user(&self, name: &str, groups: &[&str]) -> Self {
        let admin = self.control_plane().admin().in_namespace(&self.namespace);
        self.acting_with(admin.impersonating(name, groups))
    }

    /// The same view with a token of a ServiceAccount, which is created if it is missing.
    pub async fn as_service_account(&self, namespace: &str, name: &str) -> Self {
        self.create_service_account(namespace, name).await;
        let url = format!("/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token");
        let request = json!({"spec": {"expirationSeconds": 24 * 3600}});
        let reply = self.must("get a token", self.test.admin.post(&url, &request).await);
        let token = reply["status"]["token"].as_str().expect("a TokenRequest gives a token");
        self.acting_with(self.kubeconfig.with_token(token))
    }

    /// The same view, with waits that give up after `timeout`.
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { timeout, ..self.clone() }
    }

    /// The control plane under this view.
    pub fn control_plane(&self) -> &ControlPlane {
        &self.test.plane
    }

    /// The path of a kubeconfig with this view's identity and namespace. It lasts as long as the
    /// view.
    pub fn kubeconfig(&self) -> &Path {
        self.kubeconfig.path()
    }

    /// A client with this view's identity and namespace, for typed requests.
    pub fn client(&self) -> kube::Client {
        self.kubeconfig.client()
    }

    /// A program, such as `helm`, with `KUBECONFIG` set to this view's.
    pub fn program(&self, path: impl Into<PathBuf>) -> Program {
        Program::new(path).kubeconfig(&self.kubeconfig)
    }

    /// Runs `kubectl`, which must succeed, and returns its standard output.
    pub async fn kubectl(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
        self.must("run kubectl", self.try_kubectl(args).await)
    }

    /// Runs `kubectl` and returns its standard output, or its standard error if it fails.
    pub async fn try_kubectl(
        &self,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<String, String> {
        let kubectl = self.must("find kubectl", KUBERNETES.path("kubectl").await);
        self.program(kubectl).args(args).output().await.into_result()
    }

    pub(crate) fn identity(&self) -> &Kubeconfig {
        &self.kubeconfig
    }

    pub(crate) fn admin(&self) -> &Rest {
        &self.test.admin
    }

    /// Has failures of this test show the operator's log.
    pub(crate) fn attach(&self, operator: &Arc<Process>) {
        self.test.operators.lock().push(Arc::downgrade(operator));
    }

    /// The state and logs of this test's operators, once.
    pub(crate) fn take_reports(&self) -> String {
        let operators = std::mem::take(&mut *self.test.operators.lock());
        let alive = operators.iter().filter_map(Weak::upgrade);
        alive.map(|operator| format!("\n\n{}", operator.report())).collect()
    }

    fn acting_with(&self, kubeconfig: Kubeconfig) -> Self {
        let rest = self.control_plane().rest(&kubeconfig);
        Self { kubeconfig: Arc::new(kubeconfig), rest, ..self.clone() }
    }

    async fn create_namespace(&self) {
        self.test.namespaces.lock().insert(self.namespace.clone());
        let namespace = json!({"metadata": {"name": self.namespace}});
        let created = self.test.admin.create_if_missing("/api/v1/namespaces", &namespace).await;
        self.must("create the namespace", created);
        // Pods are refused until it exists, and the controller may take a moment.
        self.create_service_account(&self.namespace, "default").await;
    }

    async fn create_service_account(&self, namespace: &str, name: &str) {
        let url = format!("/api/v1/namespaces/{namespace}/serviceaccounts");
        let account = json!({"metadata": {"name": name}});
        let created = self.test.admin.create_if_missing(&url, &account).await;
        self.must("create a ServiceAccount", created);
    }

    pub(crate) fn must<T>(&self, action: impl Display, outcome: Result<T, impl Display>) -> T {
        outcome.unwrap_or_else(|error| self.fail(format!("cannot {action}: {error:#}")))
    }

    fn fail(&self, message: String) -> ! {
        panic!("in namespace {}: {message}{}", self.namespace, self.take_reports())
    }
}
