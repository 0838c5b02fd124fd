//! Starts and stops the engine.

use std::{
    collections::{BTreeSet, HashSet},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use crate::{
    Controller, Module, Plan, Settings,
    cluster::{
        Cluster,
        api::{Api, JSON},
        crds,
        lease::Lease,
        parse::Parser,
    },
    engine::{Engine, StartRun, Tasks, metrics::Metrics},
    model::kind::Kind,
    run::{controller::Logic, controllers::Controllers},
    tracker::{Blocked, handle::TrackerHandle, store::WatchState},
};

/// How long runs under way get to finish when the operator stops.
const DRAIN: Duration = Duration::from_millis(1500);

/// Why an operator cannot run. Each prints as one line with the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The kubeconfig's certificates or credentials are unusable.
    #[error("cannot use the kubeconfig: {0}; check it with `kubectl version`")]
    Config(String),
    /// The API server did not answer, or refused the credentials.
    #[error(
        "cannot reach the Kubernetes API server at {url}: {cause}; check that it runs and that `kubectl version` works"
    )]
    #[non_exhaustive]
    Unreachable {
        /// The server's address.
        url: String,
        /// What went wrong.
        cause: String,
    },
    /// A CRD could not be installed.
    #[error(
        "cannot install the CRD {name}: {cause}; grant that right, or install the CRDs yourself and drop --install-crds"
    )]
    #[non_exhaustive]
    Crd {
        /// The CRD's name.
        name: String,
        /// What went wrong.
        cause: String,
    },
    /// An admission policy could not be installed.
    #[error(
        "cannot install the admission policies: {0}; grant that right, or install the CRDs and policies yourself and drop --install-crds"
    )]
    Policy(String),
    /// Two controllers reconcile one kind, and would prune each other's children.
    #[error("two controllers reconcile {0}; have one reconciler call the other")]
    TwoControllers(String),
    /// The Lease could not be renewed in time, so another process may be leading.
    #[error("lost the Lease and stopped; start again to stand by")]
    LeaseLost,
}

/// Runs modules against a cluster.
///
/// ```no_run
/// # use bowline_runtime::*;
/// # async fn start(module: Module) -> Result<(), Box<dyn std::error::Error>> {
/// let mut settings = Settings::default();
/// settings.lease = Some("my-operator".into());
/// let operator = Operator::new(kube::Config::infer().await?, settings, [module])?;
/// operator.run(stop_signal()?).await?;
/// # Ok(())
/// # }
/// ```
pub struct Operator {
    engine: Arc<Engine>,
    start_run: Box<StartRun>,
    modules: Vec<Module>,
    url: String,
}

impl Operator {
    /// Prepares an operator. Nothing is asked of the cluster until it [runs](Self::run).
    pub fn new(
        config: kube::Config,
        settings: Settings,
        modules: impl IntoIterator<Item = Module>,
    ) -> Result<Self, Error> {
        Self::prepare(config, settings, modules.into_iter().collect(), false)
    }

    fn prepare(
        config: kube::Config,
        settings: Settings,
        modules: Vec<Module>,
        plan: bool,
    ) -> Result<Self, Error> {
        let controllers = Controller::joined(modules.iter().flat_map(|module| &module.controllers));
        let mut reconciled = HashSet::new();
        for controller in &controllers {
            let kind = controller.root.kind;
            if matches!(controller.logic, Logic::Object(_)) && !reconciled.insert(kind) {
                return Err(Error::TwoControllers(kind.resource()));
            }
        }
        let url = config.cluster_url.to_string();
        let namespace =
            settings.own_namespace.clone().unwrap_or_else(|| config.default_namespace.clone());
        let api = Api::new(config).map_err(|error| Error::Config(error.to_string()))?;
        let controllers = Controllers::new(controllers, &settings);
        let domains = modules.iter().flat_map(|module| module.annotation_domains.clone()).collect();
        let gauges = modules.iter().flat_map(|module| module.gauges.clone()).collect();

        let tracker = TrackerHandle::new(controllers.tracker(&settings));
        let given_id = settings.cluster_id.clone();
        let cluster =
            Cluster::new(api, Parser { domains }, tracker.clone(), namespace, given_id, plan);
        let metrics = Metrics::new(controllers.names(), gauges);
        let engine = Arc::new(Engine::new(settings, tracker, cluster, metrics, plan));
        Ok(Self { start_run: controllers.into_starter(engine.clone()), engine, modules, url })
    }

    /// A handle for serving metrics and probes.
    pub fn monitor(&self) -> Monitor {
        Monitor(self.engine.clone())
    }

    /// Runs until `shutdown` completes, then lets the runs under way finish and frees the Lease.
    pub async fn run(self, shutdown: impl Future<Output = ()>) -> Result<(), Error> {
        let engine = &self.engine;
        let Settings { lease: election, presence_lease, announcement, .. } = &engine.settings;
        let mut lease = (election.as_ref().or(presence_lease.as_ref())).map(|name| {
            Lease::new(&engine.cluster, name, election.is_some(), announcement.clone())
        });
        let mut tasks = Tasks::default();
        let result = tokio::select! {
            error = self.serve(&mut lease, &mut tasks) => error.map(|never| match never {}),
            () = shutdown => Ok(()),
        };
        // Without the Lease, not even the runs under way may go on.
        tasks.stop(if result.is_ok() { DRAIN } else { Duration::ZERO }).await;
        if let Some(lease) = lease.filter(|_| result.is_ok()) {
            lease.release().await;
        }
        self.shut_modules_down().await;
        result
    }

    async fn shut_modules_down(&self) {
        let hooks: Vec<_> = self
            .modules
            .iter()
            .flat_map(|module| &module.shutdown_hooks)
            .map(|hook| hook())
            .collect();
        _ = tokio::time::timeout(Duration::from_secs(3), futures::future::join_all(hooks)).await;
    }

    async fn serve(
        &self,
        lease: &mut Option<Lease>,
        tasks: &mut Tasks,
    ) -> Result<std::convert::Infallible, Error> {
        let engine = &self.engine;
        self.check_reachable().await?;
        if engine.settings.install_crds {
            // First, so that no object can be written unguarded.
            for policy in Vec::from_iter(self.modules.iter().flat_map(Module::admission_policies)) {
                let installed =
                    engine.cluster.install_policy(policy, &engine.settings.namespaces).await;
                installed.map_err(|cause| Error::Policy(cause.to_string()))?;
            }
            for crd in Module::all_crds(&self.modules) {
                let name = crd.metadata.name.clone().unwrap_or_default();
                crds::install(&engine.cluster.api, &crd)
                    .await
                    .map_err(|cause| Error::Crd { name, cause: cause.to_string() })?;
            }
        }
        let Some(lease) = lease.as_mut().filter(|lease| lease.is_elective) else {
            let presence = async {
                if let Some(presence) = lease {
                    presence.show_presence(&engine.cluster).await;
                    *lease = None;
                }
            };
            return Ok(tokio::join!(engine.run(&self.start_run, tasks), presence).0);
        };
        lease.acquire(&engine.cluster).await;
        tokio::select! {
            biased;
            () = lease.keep(&engine.cluster) => Err(Error::LeaseLost),
            never = engine.run(&self.start_run, tasks) => Ok(never),
        }
    }

    async fn check_reachable(&self) -> Result<(), Error> {
        match self.engine.cluster.api.get("/version", JSON).await {
            Err(error) if !matches!(error.code(), Some(403 | 429)) => {
                Err(Error::Unreachable { url: self.url.clone(), cause: error.to_string() })
            }
            _ => Ok(()),
        }
    }

    /// Runs every object with all writes off, until nothing is left to do, and says what would change.
    pub async fn plan(
        config: kube::Config,
        settings: Settings,
        modules: impl IntoIterator<Item = Module>,
    ) -> Result<Plan, Error> {
        Self::plan_with(config, settings, modules.into_iter().collect(), Vec::new()).await
    }

    /// Like [`plan`](Self::plan), as if the cluster had `objects` in place of those of their names.
    /// Each is whole, as the API server would store it.
    pub async fn plan_with(
        config: kube::Config,
        settings: Settings,
        modules: Vec<Module>,
        objects: Vec<serde_json::Value>,
    ) -> Result<Plan, Error> {
        let operator = Self::prepare(config, settings, modules, true)?;
        operator.engine.cluster.assume(objects);
        operator.check_reachable().await?;
        let engine = &operator.engine;
        let is_done = || {
            engine.track(|tracker| {
                tracker.watches().all(|(_, state)| *state != WatchState::Syncing)
                    && tracker.stats().busy == 0
            })
        };
        let done = async {
            while !is_done() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        let mut tasks = Tasks::default();
        tokio::select! {
            never = engine.run(&operator.start_run, &mut tasks) => match never {},
            () = done => {}
        }
        tasks.stop(Duration::ZERO).await;
        operator.shut_modules_down().await;
        let log =
            engine.plan.as_ref().map(|log| std::mem::take(&mut *log.lock())).unwrap_or_default();
        Ok(log.finish(operator.monitor().problems_except(&operator.absent_kinds().await)))
    }

    /// The kinds that have no objects because they have no CRD.
    async fn absent_kinds(&self) -> Vec<Kind> {
        let unserved: BTreeSet<Kind> = self.engine.track(|tracker| {
            let watches =
                tracker.watches().filter(|(_, state)| **state == WatchState::NotInstalled);
            watches.map(|(watch, _)| watch.kind).collect()
        });
        let mut absent = Vec::new();
        for kind in unserved {
            if crds::is_absent(&self.engine.cluster.api, kind)
                .await
                .is_ok_and(|is_absent| is_absent)
            {
                absent.push(kind);
            }
        }
        absent
    }
}

/// Completes at SIGTERM or Ctrl-C, for [`Operator::run`]. It listens from the moment of the call.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

impl Drop for Operator {
    fn drop(&mut self) {
        // A `Monitor` would otherwise keep the pollers alive.
        self.engine.tracker.clear();
    }
}

/// A view of a running [`Operator`].
#[derive(Clone)]
pub struct Monitor(Arc<Engine>);

impl Monitor {
    /// The metrics, in Prometheus's text format.
    pub fn metrics(&self) -> String {
        self.0.render_metrics()
    }

    /// One line for each watch that is not live. A process with none is ready, and so is a standby.
    pub fn problems(&self) -> Vec<String> {
        self.problems_except(&[])
    }

    fn problems_except(&self, absent: &[Kind]) -> Vec<String> {
        if self.0.settings.lease.is_some() && !self.0.started.load(Ordering::Relaxed) {
            return Vec::new();
        }
        self.0.track(|tracker| {
            // An installation with only namespaced rights is whole without the cluster-scoped kinds.
            let needed = tracker.watches().filter(|(watch, _)| {
                // Without the nodes' Leases only rotations wait, and say why.
                (watch.kind.namespaced || self.0.settings.namespaces.is_empty())
                    && !watch.kind.is_lease()
            });
            let not_live = needed.filter(|(watch, state)| {
                **state != WatchState::Live && !absent.contains(&watch.kind)
            });
            not_live
                .map(|(watch, state)| {
                    match Blocked::Watch(watch.clone(), state.clone()).explain() {
                        Some(halt) => halt.message().to_owned(),
                        None => format!("still loading {watch}"),
                    }
                })
                .collect()
        })
    }
}
