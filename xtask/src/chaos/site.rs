//! All that one run is made of.

use std::{
    cell::{Cell, RefCell},
    fmt::Debug,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_testkit::{ControlPlane, Kubelet, World};
use serde_json::{Value, json};
use tokio::{sync::Mutex, time::sleep};

use super::{
    api::{self, Api, Kind, SECRET},
    checks::{Check, logins::Logins, objects::Objects, values::Values},
    dice::Dice,
    journal::Journal,
    replicas::{self, Replicas},
    scenarios::{Tenant, rollout::Pods},
    servers::Servers,
};

/// How long the node's Lease lasts. It is renewed four times in that span.
pub(super) const NODE_LEASE: Duration = Duration::from_secs(12);

pub(super) struct Site {
    pub(super) journal: Arc<Journal>,
    pub(super) objects: Objects,
    pub(super) values: Values,
    /// Every tenant that there has been.
    pub(super) tenants: RefCell<Vec<Rc<Tenant>>>,
    pub(super) logins: Arc<Logins>,
    pub(super) pods: Arc<Pods>,
    pub(super) replicas: Replicas,
    pub(super) kubelet: Kubelet,
    pub(super) servers: Servers,
    pub(super) api: Api,
    pub(super) world: World,
    /// Held while the API server restarts, and while `world` is used, which does not retry.
    pub(super) api_server: Mutex<()>,
    pub(super) was_restored: Cell<bool>,
    pub(super) binary: PathBuf,
    pub(super) patience: Duration,
    /// The kinds that the binary has CRDs for. An older one lacks some.
    kinds: Vec<String>,
    skipped_faults: Vec<String>,
    requests: Cell<u32>,
}

impl Site {
    pub(super) async fn start(
        binary: &Path,
        patience: Duration,
        skipped_faults: Vec<String>,
    ) -> anyhow::Result<Self> {
        let mut manifests = replicas::printed(binary, "crds").await?;
        let kinds = manifests.iter().filter_map(|crd| crd["spec"]["names"]["kind"].as_str());
        let kinds = kinds.map(str::to_owned).collect();
        manifests.extend(replicas::printed(binary, "policies").await?);
        let manifests: Vec<_> = manifests.iter().map(|it| format!("---\n{it}\n")).collect();
        let plane = ControlPlane::builder().crds(manifests.concat()).start();
        let (plane, servers) = tokio::try_join!(plane, Servers::start())?;
        let world = World::on(&plane).await;
        let journal = Arc::new(Journal::new());
        let logins = Arc::new(Logins::new(&servers));
        let pods = Arc::new(Pods::new(logins.clone(), journal.clone()));
        let node = pods.clone();
        let kubelet = Kubelet::with_hook(&world, move |pod| node.clone().run(pod)).await;
        kubelet.add_node_with_lease(NODE_LEASE.as_secs().try_into()?).await;
        Ok(Self {
            journal,
            objects: Objects::default(),
            values: Values::default(),
            tenants: RefCell::default(),
            logins,
            pods,
            replicas: Replicas::start(&world, binary, &servers).await?,
            kubelet,
            servers,
            api: Api::new(plane.client()),
            world,
            api_server: Mutex::default(),
            was_restored: Cell::default(),
            binary: binary.to_owned(),
            patience,
            kinds,
            skipped_faults,
            requests: Cell::default(),
        })
    }

    pub(super) fn serves(&self, kind: Kind) -> bool {
        self.kinds.iter().any(|it| it == kind.name())
    }

    pub(super) fn skips(&self, fault: impl Debug) -> bool {
        let name = format!("{fault:?}");
        self.skipped_faults.iter().any(|it| name.starts_with(it))
    }

    /// A value for an annotation that no request has had.
    pub(super) fn next_request(&self) -> String {
        format!("r{}", self.requests.replace(self.requests.get() + 1))
    }

    pub(super) fn pick_tenant(&self, dice: &mut Dice) -> Rc<Tenant> {
        // While one tenant makes way for the next, there are fewer.
        let (mut tenants, roll) = (self.live_tenants(), dice.below(60));
        tenants.swap_remove(roll % tenants.len())
    }

    pub(super) fn all_tenants(&self) -> Vec<Rc<Tenant>> {
        self.tenants.borrow().clone()
    }

    pub(super) fn live_tenants(&self) -> Vec<Rc<Tenant>> {
        self.all_tenants().into_iter().filter(|tenant| !tenant.has_left.get()).collect()
    }

    pub(super) async fn create_namespace(&self, name: &str) -> Api {
        let _up = self.api_server.lock().await;
        self.world.namespace_named(name).await;
        self.api.within(name)
    }

    /// Applies an object as a user, whose content nobody else may then change. Returns its UID.
    pub(super) async fn put(
        &self,
        api: &Api,
        kind: Kind,
        name: &str,
        object: Value,
    ) -> anyhow::Result<String> {
        let _writing = self.objects.begin_write();
        let stored = api.apply(kind, name, object).await?;
        self.objects.written(&stored);
        Ok(api::uid(&stored).to_owned())
    }

    pub(super) async fn put_secret(
        &self,
        api: &Api,
        name: &str,
        data: Value,
    ) -> anyhow::Result<()> {
        self.put(api, SECRET, name, json!({"stringData": data})).await.map(drop)
    }

    /// Deletes an object as a user, if it exists.
    pub(super) async fn remove(&self, api: &Api, kind: Kind, name: &str) -> anyhow::Result<()> {
        let Some(object) = api.get(kind, name).await? else { return Ok(()) };
        self.objects.release(api::uid(&object));
        api.delete(kind, &object).await
    }

    /// Tries until it succeeds or the run's patience ends.
    pub(super) async fn patiently<T>(
        &self,
        attempt: impl AsyncFn() -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let end = Instant::now() + self.patience;
        loop {
            match attempt().await {
                Err(_) if Instant::now() < end => sleep(Duration::from_millis(700)).await,
                outcome => return outcome,
            }
        }
    }

    /// Fails `check` unless `holds` succeeds in the end.
    pub(super) async fn expect(&self, check: Check, holds: impl AsyncFn() -> anyhow::Result<()>) {
        let failure = self.patiently(holds).await.err();
        let violation = failure.map(|error| format!("after {:?}, {error:#}", self.patience));
        self.journal.judge(check, violation);
    }

    pub(super) fn save_logs(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for replica in &self.replicas.both {
            fs::write(folder.join(format!("{replica}.log")), replica.operator.log())?;
            let requests = replica.operator.api().writes_since(Default::default());
            let lines: Vec<_> = requests.iter().map(|request| format!("{request}\n")).collect();
            fs::write(folder.join(format!("{replica}-writes.log")), lines.concat())?;
        }
        fs::write(folder.join("timeline.log"), self.journal.timeline())
    }
}
