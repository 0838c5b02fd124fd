//! Drives the tracker: starts its jobs and carries out its effects.

pub(crate) mod metrics;
pub(crate) mod plan;
pub(crate) mod settings;

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use futures::future::BoxFuture;
use parking_lot::Mutex;
use tokio::task::{AbortHandle, JoinSet};

use self::{metrics::Metrics, plan::PlanLog, settings::Settings};
use crate::{
    cluster::{Cluster, watch},
    model::registry::Registry,
    tracker::{
        Effect, Job, Tracker,
        handle::{TrackerHandle, Worker},
        semaphore::PrioritySemaphore,
        store::WatchId,
    },
};

/// One more than any namespace gets.
const COMPUTATIONS: usize = 3;
const SWEEP_EVERY: Duration = Duration::from_secs(5);

/// Makes one run of a job, which ends by telling the tracker its result.
pub(crate) type StartRun = dyn Fn(Job, Worker) -> BoxFuture<'static, ()> + Send + Sync;

pub(crate) struct Engine {
    pub(crate) settings: Settings,
    pub(crate) tracker: Arc<TrackerHandle>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) metrics: Metrics,
    pub(crate) computations: PrioritySemaphore,
    /// Admits one run that reads much.
    pub(crate) large_runs: PrioritySemaphore,
    /// Pollers, and whatever else readers share.
    pub(crate) shared: Registry,
    /// Set when all writes are off.
    pub(crate) plan: Option<Mutex<PlanLog>>,
    /// False on a standby.
    pub(crate) started: AtomicBool,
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
        settings: Settings,
        tracker: Arc<TrackerHandle>,
        cluster: Cluster,
        metrics: Metrics,
        is_plan: bool,
    ) -> Self {
        Self {
            settings,
            tracker,
            cluster: Arc::new(cluster),
            metrics,
            computations: PrioritySemaphore::shared(COMPUTATIONS, COMPUTATIONS - 1),
            large_runs: PrioritySemaphore::new(1),
            shared: Registry::default(),
            plan: is_plan.then(Mutex::default),
            started: AtomicBool::new(false),
        }
    }

    pub(crate) fn track<T>(&self, action: impl FnOnce(&mut Tracker) -> T) -> T {
        self.tracker.track(action)
    }

    pub(crate) async fn run(&self, start: &StartRun, tasks: &mut Tasks) -> Infallible {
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
            while let Some((job, worker)) = self.tracker.next_job() {
                tasks.runs.spawn(start(job, worker));
            }
            if next_sweep <= Instant::now() {
                self.shared.sweep();
                self.cluster.flights.sweep();
                next_sweep = Instant::now() + SWEEP_EVERY;
            }
            let timer = self.track(|tracker| tracker.next_timer());
            let until = timer.map_or(next_sweep, |timer| timer.min(next_sweep));
            _ = tokio::time::timeout_at(until.into(), self.tracker.changed()).await;
            // On one thread, a stream of notifications must not keep the runs from running.
            tokio::task::yield_now().await;
        }
    }

    fn carry_out(&self, effect: Effect, tasks: &mut Tasks) {
        match effect {
            Effect::StartWatch(id) => {
                let task = tasks.background.spawn(watch::run(self.cluster.clone(), id.clone()));
                tasks.watches.insert(id, task);
            }
            Effect::StopWatch(id) => tasks.watches.remove(&id).iter().for_each(AbortHandle::abort),
            Effect::Refresh(id) => {
                let cluster = self.cluster.clone();
                tasks.background.spawn(async move { cluster.refresh(&id).await });
            }
            Effect::Retired(reader) => self.metrics.forget(reader),
            Effect::Release(_) => {}
        }
    }
}
