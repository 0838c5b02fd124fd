//! The tracker as tasks share it, and the workers that take its jobs.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
    time::Instant,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Job, Tracker};
use crate::model::kind::Name;

const WORKERS: usize = 24;
/// More runs at once do not make the API server any faster. The other workers stay free for others.
const WORKERS_PER_NAMESPACE: usize = 16;
/// A waiting run holds what it has read. Past these, no further run begins beside them.
const WAITING: usize = 48;
const WAITING_PER_NAMESPACE: usize = 4;

pub(crate) struct TrackerHandle {
    tracker: Mutex<Tracker>,
    work: Notify,
    loads: Mutex<Loads>,
}

/// How many runs work, and how many wait.
#[derive(Clone, Copy, Default, PartialEq)]
struct Load([usize; 2]);

#[derive(Default)]
struct Loads {
    all: Load,
    by_namespace: HashMap<Name, Load>,
}

impl Loads {
    fn has_room(&self) -> bool {
        let Load([working, waiting]) = self.all;
        working < WORKERS && working + waiting < WORKERS + WAITING
    }

    fn admits(&self, namespace: &Name) -> bool {
        let Load([working, waiting]) =
            self.by_namespace.get(namespace).copied().unwrap_or_default();
        working + waiting < WORKERS_PER_NAMESPACE && waiting < WAITING_PER_NAMESPACE
    }

    fn count(&mut self, namespace: &Name, waits: bool, change: isize) {
        let own = self.by_namespace.entry(namespace.clone()).or_default();
        for Load(counts) in [&mut *own, &mut self.all] {
            counts[usize::from(waits)] = counts[usize::from(waits)].saturating_add_signed(change);
        }
        if *own == Load::default() {
            self.by_namespace.remove(namespace);
        }
    }
}

/// One of the workers, until it is dropped.
pub(crate) struct Worker {
    handle: Arc<TrackerHandle>,
    namespace: Name,
    waits: bool,
}

impl Worker {
    /// While its run waits for a turn, others can have the worker.
    pub(crate) fn set_waiting(&mut self, waits: bool) {
        let mut loads = self.handle.loads.lock();
        loads.count(&self.namespace, std::mem::replace(&mut self.waits, waits), -1);
        loads.count(&self.namespace, waits, 1);
        self.handle.work.notify_one();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.loads.lock().count(&self.namespace, self.waits, -1);
        self.handle.work.notify_one();
    }
}

impl TrackerHandle {
    pub(crate) fn new(tracker: Tracker) -> Arc<Self> {
        Arc::new(Self {
            tracker: Mutex::new(tracker),
            work: Notify::new(),
            loads: Mutex::default(),
        })
    }

    /// Uses the tracker, and has the engine pick up any work that comes of it.
    pub(crate) fn track<T>(&self, action: impl FnOnce(&mut Tracker) -> T) -> T {
        let mut tracker = self.tracker.lock();
        tracker.now = Instant::now();
        let timer = tracker.next_timer();
        let result = action(&mut tracker);
        if !tracker.effects.is_empty() || self.can_start(&tracker) || tracker.next_timer() != timer
        {
            self.work.notify_one();
        }
        result
    }

    fn can_start(&self, tracker: &Tracker) -> bool {
        let loads = self.loads.lock();
        loads.has_room() && tracker.has_work(|namespace| loads.admits(namespace))
    }

    /// The next job, if a worker is free to take it.
    pub(crate) fn next_job(self: &Arc<Self>) -> Option<(Job, Worker)> {
        let job = self.track(|tracker| {
            let mut loads = self.loads.lock();
            let job =
                loads.has_room().then(|| tracker.start(|namespace| loads.admits(namespace)))??;
            loads.count(&job.id.namespace, false, 1);
            Some(job)
        })?;
        let worker =
            Worker { handle: self.clone(), namespace: job.id.namespace.clone(), waits: false };
        Some((job, worker))
    }

    /// Completes when there may be a job, an effect or an earlier timer.
    pub(crate) async fn changed(&self) {
        self.work.notified().await;
    }

    /// Forgets every reader, and with that stops the pollers that they hold.
    pub(crate) fn clear(&self) {
        let empty = Tracker::new(Vec::new(), BTreeSet::new(), Instant::now());
        // What is dropped may use the tracker, so the lock is released first.
        let tracker = std::mem::replace(&mut *self.tracker.lock(), empty);
        drop(tracker);
    }
}
