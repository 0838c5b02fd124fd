//! The tracker as tasks share it, and the workers that take its jobs.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Instant,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Job, Tracker};

/// More runs at once do not make the API server any faster.
const WORKERS: usize = 16;

pub(crate) struct TrackerHandle {
    tracker: Mutex<Tracker>,
    work: Notify,
    workers_in_use: AtomicUsize,
}

/// One of the workers, until it is dropped.
pub(crate) struct Worker(Arc<TrackerHandle>);

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.workers_in_use.fetch_sub(1, Ordering::Relaxed);
        self.0.work.notify_one();
    }
}

impl TrackerHandle {
    pub(crate) fn new(tracker: Tracker) -> Arc<Self> {
        Arc::new(Self {
            tracker: Mutex::new(tracker),
            work: Notify::new(),
            workers_in_use: AtomicUsize::new(0),
        })
    }

    /// Uses the tracker, and has the engine pick up any work that comes of it.
    pub(crate) fn track<T>(&self, action: impl FnOnce(&mut Tracker) -> T) -> T {
        let mut tracker = self.tracker.lock();
        tracker.now = Instant::now();
        let timer = tracker.next_timer();
        let result = action(&mut tracker);
        if !tracker.effects.is_empty()
            || (self.has_free_worker() && tracker.has_work())
            || tracker.next_timer() != timer
        {
            self.work.notify_one();
        }
        result
    }

    fn has_free_worker(&self) -> bool {
        self.workers_in_use.load(Ordering::Relaxed) < WORKERS
    }

    /// The most urgent job, if a worker is free to take it.
    pub(crate) fn next_job(self: &Arc<Self>) -> Option<(Job, Worker)> {
        if !self.has_free_worker() {
            return None;
        }
        let job = self.track(Tracker::start)?;
        self.workers_in_use.fetch_add(1, Ordering::Relaxed);
        Some((job, Worker(self.clone())))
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
