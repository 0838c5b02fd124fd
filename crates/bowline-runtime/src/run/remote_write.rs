//! One write to a remote system, within that system's limits.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::BoxFuture;
use parking_lot::Mutex;

use super::observe::FRESH_FOR;
use crate::{
    Cx, Halt, HaltKind, Result, reason,
    remote::rate_limiter::{RateLimiter, Remote},
    tracker::semaphore::Permit,
};

/// More writes than this without a verdict mean that they undo each other.
const MAX_WRITES: u32 = 1000;

/// What an object remembers of its own writes.
#[derive(Default)]
struct Writes {
    last: HashMap<Remote, Instant>,
    /// How many were made for the work that was asked for at that time.
    streak: Option<(Instant, u32)>,
}

/// A write that may now be sent.
pub(super) struct RemoteWrite<'a> {
    cx: &'a Cx,
    what: String,
    pub(super) limiter: Arc<RateLimiter>,
    barrier: Barrier<'a>,
    _permit: (Option<Permit>, Permit),
}

impl Cx {
    /// When this object's last write to `remote` ended.
    pub(super) fn last_write(&self, remote: &Remote) -> Option<Instant> {
        self.memory::<Mutex<Writes>>().lock().last.get(remote).copied()
    }

    /// Waits until the limits allow a write. In a plan, it records the write and halts.
    pub(super) fn begin_write<'a>(
        &'a self,
        remote: &'a Remote,
        what: String,
    ) -> BoxFuture<'a, Result<RemoteWrite<'a>>> {
        Box::pin(async move {
            self.check_not_deferred()?;
            if self.is_plan() {
                self.changed(format_args!("{what} in {remote}"));
                return Err(Halt::waiting(reason::PLANNED, what));
            }
            // From here on the run is at the remote system's pace, which must not be everyone's.
            let worker = self.notes().worker.take();
            drop(worker);
            self.make_way();
            let limiter = self.limiter(remote);
            limiter.check_not_paused()?;
            let Ok(permit) = tokio::time::timeout(
                FRESH_FOR,
                limiter.acquire(remote.lane, self.job.priority, self.job.since),
            )
            .await
            else {
                // What was observed has gone stale in the queue. The next run keeps this one's place.
                self.wake_after(Duration::ZERO);
                return Err(self.defer());
            };
            limiter.check_not_paused()?;
            self.engine.cluster.leadership.check()?;

            let barrier = Barrier::raise(self, remote)?;

            Ok(RemoteWrite { cx: self, what, limiter, barrier, _permit: permit })
        })
    }
}

impl RemoteWrite<'_> {
    pub(super) fn succeeded(self) {
        let remote = self.barrier.remote;
        self.cx.engine.metrics.remote.called(remote.system, "write", None);
        self.cx.changed(format_args!("{} in {remote}", self.what));
    }

    /// Returns the halt for the run.
    pub(super) fn failed(self, halt: Halt) -> Halt {
        let cx = self.cx;
        cx.engine.metrics.remote.called(self.barrier.remote.system, "write", Some(&halt));
        // What refused the write may be something that no poll shows.
        match halt.kind() {
            HaltKind::Waiting => cx.wake_after(cx.poll_interval()),
            HaltKind::Stalled => cx.wake_after(cx.poll_interval() * 10),
            HaltKind::Failed => {}
        }
        let halt = halt.context(format_args!("cannot {}", self.what));
        cx.notes().failed_write = Some(halt.clone());
        halt
    }
}

/// Records the end of a write, also of one that is cancelled: it may have been carried out.
struct Barrier<'a> {
    writes: Arc<Mutex<Writes>>,
    remote: &'a Remote,
}

impl<'a> Barrier<'a> {
    fn raise(cx: &Cx, remote: &'a Remote) -> Result<Self> {
        let writes = cx.memory::<Mutex<Writes>>();
        let made = writes
            .lock()
            .streak
            .filter(|(since, _)| *since == cx.job.since)
            .map_or(0, |(_, made)| made);
        if made >= MAX_WRITES {
            return Err(Halt::failed(
                reason::NO_EFFECT,
                format_args!("{MAX_WRITES} changes in a row did not bring {remote} to rest"),
            ));
        }
        writes.lock().streak = Some((cx.job.since, made + 1));
        Ok(Self { writes, remote })
    }
}

impl Drop for Barrier<'_> {
    fn drop(&mut self) {
        self.writes.lock().last.insert(self.remote.clone(), Instant::now());
    }
}
