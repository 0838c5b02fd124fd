//! Drives the tracker: runs its jobs and carries out its effects.

pub(crate) mod gate;
pub(crate) mod janitor;
mod life_cycle;
pub(crate) mod metrics;
pub(crate) mod plan;
mod registry;
pub(crate) mod report;

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::{
    sync::{Notify, OnceCell},
    task::{AbortHandle, JoinSet},
};

use self::{gate::Gate, metrics::Metrics, plan::PlanLog, registry::Registry};
use crate::{
    Controller, Module, Settings,
    cluster::{api::Api, identity::Identity, lease::Leadership, parse::Parser, watch},
    model::kind::{Kind, Name},
    rights::Rights,
    tracker::{Effect, Tracker, store::WatchId},
};

/// More runs or fetches at once do not make the API server any faster.
const WORKERS: usize = 16;
const FETCHES: usize = 16;
const COMPUTATIONS: usize = 2;
const SWEEP_EVERY: Duration = Duration::from_secs(5);

pub(crate) struct Engine {
    pub(crate) api: Api,
    pub(crate) settings: Settings,
    /// Where the operator's own objects live.
    pub(crate) namespace: String,
    pub(crate) controllers: Vec<Controller>,
    /// What all controllers together have declared.
    pub(crate) rights: Rights,
    pub(crate) parser: Parser,
    pub(crate) metrics: Metrics,
    pub(crate) leadership: Leadership,
    pub(crate) identity: OnceCell<Identity>,
    /// The name by which the API server knows the operator.
    pub(crate) user: OnceCell<String>,
    pub(crate) compute_gate: Gate,
    /// Admits one run that reads much.
    pub(crate) large_gate: Gate,
    /// Pollers, and whatever else readers share.
    pub(crate) shared: Registry,
    pub(crate) flights: Registry,
    pub(crate) fetch_gate: Gate,
    /// Set when all writes are off.
    pub(crate) plan: Option<Mutex<PlanLog>>,
    /// False on a standby.
    pub(crate) started: AtomicBool,
    kinds_without_status_subresource: Mutex<HashSet<Kind>>,
    tracker: Mutex<Tracker>,
    work: Notify,
    workers_in_use: AtomicUsize,
}

/// One of the engine's workers, until it is dropped.
pub(crate) struct Worker(Arc<Engine>);

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.workers_in_use.fetch_sub(1, Ordering::Relaxed);
        self.0.work.notify_one();
    }
}

/// Every task of a running engine. Dropping it stops them.
#[derive(Default)]
pub(crate) struct Tasks {
    runs: JoinSet<()>,
    background: JoinSet<()>,
    watches: HashMap<WatchId, AbortHandle>,
}

impl Tasks {
    /// Gives the runs under way this long to finish, and stops everything.
    pub(crate) async fn stop(mut self, grace: Duration) {
        if !grace.is_zero() {
            _ = tokio::time::timeout(grace, async {
                while self.runs.join_next().await.is_some() {}
            })
            .await;
        }
        self.runs.shutdown().await;
        self.background.shutdown().await;
    }
}

impl Engine {
    pub(crate) fn new(
        api: Api,
        settings: Settings,
        namespace: String,
        modules: &[Module],
        plan: bool,
    ) -> Self {
        let mut controllers: Vec<Controller> = modules
            .iter()
            .flat_map(|module| module.controllers.iter().map(Controller::erased))
            .collect();
        let mut rights = Rights::default();
        for controller in &controllers {
            rights.include(&controller.rights);
        }
        controllers.extend(janitor::controllers(&controllers));
        // Installations that share a cluster own none of its cluster-scoped objects.
        controllers
            .retain(|controller| controller.root.kind.namespaced || settings.namespaces.is_empty());
        let namespaces = settings.namespaces.iter().map(|name| Name::from(name.as_str())).collect();
        let mut tracker = Tracker::new(
            controllers.iter().map(|controller| controller.root).collect(),
            namespaces,
            Instant::now(),
        );
        for kind in controllers.iter().flat_map(|controller| &controller.owned) {
            tracker.open_everywhere(*kind);
        }
        Self {
            api,
            namespace,
            rights,
            parser: Parser {
                domains: modules
                    .iter()
                    .flat_map(|module| module.annotation_domains.clone())
                    .collect(),
            },
            metrics: Metrics::new(&controllers, modules),
            controllers,
            settings,
            leadership: Leadership::default(),
            identity: OnceCell::new(),
            user: OnceCell::new(),
            compute_gate: Gate::new(COMPUTATIONS),
            large_gate: Gate::new(1),
            shared: Registry::default(),
            flights: Registry::default(),
            fetch_gate: Gate::new(FETCHES),
            plan: plan.then(Mutex::default),
            started: AtomicBool::new(false),
            kinds_without_status_subresource: Mutex::default(),
            tracker: Mutex::new(tracker),
            work: Notify::new(),
            workers_in_use: AtomicUsize::new(0),
        }
    }

    /// Uses the tracker, and has the engine pick up any work that comes of it.
    pub(crate) fn track<T>(&self, action: impl FnOnce(&mut Tracker) -> T) -> T {
        let mut tracker = self.tracker.lock();
        tracker.now = Instant::now();
        let timer = tracker.next_timer();
        let result = action(&mut tracker);
        let worker_is_free = self.workers_in_use.load(Ordering::Relaxed) < WORKERS;
        if !tracker.effects.is_empty()
            || (worker_is_free && tracker.has_work())
            || tracker.next_timer() != timer
        {
            self.work.notify_one();
        }
        result
    }

    pub(crate) async fn run(self: &Arc<Self>, tasks: &mut Tasks) -> Infallible {
        self.started.store(true, Ordering::Relaxed);
        let mut next_sweep = Instant::now() + SWEEP_EVERY;
        loop {
            while tasks.runs.try_join_next().or_else(|| tasks.background.try_join_next()).is_some()
            {
            }
            let effects = self.track(|tracker| {
                tracker.ring_timers();
                std::mem::take(&mut tracker.effects)
            });
            for effect in effects {
                self.carry_out(effect, tasks);
            }
            while self.workers_in_use.load(Ordering::Relaxed) < WORKERS
                && let Some(job) = self.track(Tracker::start)
            {
                self.workers_in_use.fetch_add(1, Ordering::Relaxed);
                tasks.runs.spawn(life_cycle::run(self.clone(), job, Worker(self.clone())));
            }
            if next_sweep <= Instant::now() {
                self.shared.sweep();
                self.flights.sweep();
                next_sweep = Instant::now() + SWEEP_EVERY;
            }
            let timer = self.track(|tracker| tracker.next_timer());
            let until = timer.map_or(next_sweep, |timer| timer.min(next_sweep));
            _ = tokio::time::timeout_at(until.into(), self.work.notified()).await;
            // On one thread, a stream of notifications must not keep the runs from running.
            tokio::task::yield_now().await;
        }
    }

    fn carry_out(self: &Arc<Self>, effect: Effect, tasks: &mut Tasks) {
        match effect {
            Effect::StartWatch(id) => {
                let task = tasks.background.spawn(watch::run(self.clone(), id.clone()));
                tasks.watches.insert(id, task);
            }
            Effect::StopWatch(id) => tasks.watches.remove(&id).iter().for_each(AbortHandle::abort),
            Effect::Refresh(id) => {
                let engine = self.clone();
                tasks.background.spawn(async move { engine.refresh(&id).await });
            }
            Effect::Retired(reader) => self.metrics.forget(reader),
            Effect::Release(_) => {}
        }
    }

    /// Stops the pollers, which a [`Monitor`](crate::Monitor) would otherwise keep alive.
    pub(crate) fn release_everything(&self) {
        let empty = Tracker::new(Vec::new(), std::collections::BTreeSet::new(), Instant::now());
        let tracker = std::mem::replace(&mut *self.tracker.lock(), empty);
        drop(tracker);
    }
}
