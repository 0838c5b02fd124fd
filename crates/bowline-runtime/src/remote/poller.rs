//! Polls one source for all its readers, and wakes those whose part of it changed.

use std::{
    any::Any,
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{Arc, Weak, atomic::Ordering},
    time::{Duration, Instant},
};

use futures::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use tokio::{sync::Notify, task::AbortHandle};

use super::{
    Source,
    metrics::RemoteMetrics,
    rate_limiter::{Lane, RateLimiter, Remote},
};
use crate::{
    Halt, HaltKind, Result, reason,
    tracker::{
        ReaderId,
        handle::TrackerHandle,
        queue::{Cause, Priority, doubled},
    },
};

const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);
/// The most that a poll is brought forward, to go with others.
const LONGEST_TICK: Duration = Duration::from_secs(1);
/// While a change is awaited, polls start this far apart and slow down from there.
const HURRIED_INTERVAL: Duration = Duration::from_millis(500);

/// A source's snapshot. Its type is erased, so that all this is compiled once for all sources.
pub(crate) type Snapshot = dyn Any + Send + Sync;

/// A snapshot of the poller of an `S`.
pub(crate) fn typed<S: Source>(snapshot: &Snapshot) -> &S::Snapshot {
    snapshot.downcast_ref().expect("a poller is filed under the type of its source")
}

/// A [`Source`] of any type.
pub(crate) trait AnySource: Send + Sync {
    fn pace(&self) -> u32;
    fn lifetime_of(&self, snapshot: &Snapshot) -> Option<Duration>;
    fn poll_boxed(&self) -> BoxFuture<'_, Result<Box<Snapshot>>>;
}

impl<S: Source> AnySource for S {
    fn pace(&self) -> u32 {
        S::PACE
    }

    fn lifetime_of(&self, snapshot: &Snapshot) -> Option<Duration> {
        S::expires_in(typed::<S>(snapshot))
    }

    fn poll_boxed(&self) -> BoxFuture<'_, Result<Box<Snapshot>>> {
        Box::pin(async { Ok(Box::new(self.poll().await?) as Box<Snapshot>) })
    }
}

/// Says whether a snapshot still shows a reader what it saw.
pub(crate) type Check = Box<dyn Fn(&Snapshot) -> bool + Send + Sync>;

/// The result of one poll.
pub(crate) struct PollResult {
    pub(crate) began: Instant,
    pub(crate) ended: Instant,
    pub(crate) result: Result<Box<Snapshot>>,
}

pub(crate) struct Reader {
    pub(crate) interval: Duration,
    pub(crate) checks: Vec<Check>,
    /// It waits for a poll that begins at this time or later, or for any.
    pub(crate) awaits: Option<(Option<Instant>, Priority)>,
}

pub(crate) struct PollState {
    pub(crate) latest: Option<Arc<PollResult>>,
    pub(crate) readers: HashMap<ReaderId, Reader>,
    /// Since when somebody expects the source to change.
    pub(crate) hurried: Option<Instant>,
}

/// What the poller's task and its readers share.
pub(crate) struct Feed {
    pub(crate) state: Mutex<PollState>,
    /// Tells the task that its schedule may have changed.
    pub(crate) nudge: Notify,
}

/// Owns the task, which stops with the last reader.
pub(crate) struct Poller {
    pub(crate) feed: Arc<Feed>,
    pub(crate) remote: Remote,
    metrics: Arc<RemoteMetrics>,
    task: AbortHandle,
}

impl Poller {
    pub(crate) fn start(
        tracker: &Arc<TrackerHandle>,
        metrics: Arc<RemoteMetrics>,
        source: Box<dyn AnySource>,
        remote: Remote,
        limiter: Arc<RateLimiter>,
    ) -> Self {
        let state = PollState { latest: None, readers: HashMap::new(), hurried: None };
        let feed = Arc::new(Feed { state: Mutex::new(state), nudge: Notify::new() });
        metrics.pollers.fetch_add(1, Ordering::Relaxed);
        let task = Task {
            tracker: Arc::downgrade(tracker),
            metrics: metrics.clone(),
            feed: feed.clone(),
            source,
            limiter,
            last: None,
            failures: 0,
            jitter: 1.0,
            lane: remote.lane,
        };
        Self { feed, remote, metrics, task: tokio::spawn(task.run()).abort_handle() }
    }
}

impl Drop for Poller {
    fn drop(&mut self) {
        self.task.abort();
        self.metrics.pollers.fetch_sub(1, Ordering::Relaxed);
    }
}

struct Task {
    tracker: Weak<TrackerHandle>,
    metrics: Arc<RemoteMetrics>,
    feed: Arc<Feed>,
    source: Box<dyn AnySource>,
    limiter: Arc<RateLimiter>,
    /// When the last poll ended, how long it took, and how it failed.
    last: Option<(Instant, Duration, Option<Halt>)>,
    failures: u8,
    jitter: f64,
    lane: Lane,
}

impl Task {
    async fn run(mut self) {
        loop {
            let (due, priority) = self.next_poll();
            let turn = async {
                tokio::time::sleep_until(due.into()).await;
                self.limiter.acquire(self.lane, priority, due).await
            };
            let permit = tokio::select! {
                permit = turn => permit,
                () = self.until_sooner_than(due, priority) => continue,
            };
            let began = Instant::now();
            let result = self.poll().await;
            drop(permit);
            self.deliver(PollResult { began, ended: Instant::now(), result });
        }
    }

    /// Keeps the poll's place in the line unless a reader now needs it sooner or more urgently.
    async fn until_sooner_than(&self, due: Instant, priority: Priority) {
        loop {
            self.feed.nudge.notified().await;
            let (new_due, new_priority) = self.next_poll();
            if (new_due < due && Instant::now() < due) || new_priority < priority {
                return;
            }
        }
    }

    fn next_poll(&self) -> (Instant, Priority) {
        let state = self.feed.state.lock();
        let awaited = state
            .readers
            .values()
            .filter_map(|reader| reader.awaits)
            .map(|(_, priority)| priority)
            .min();
        let priority = awaited.unwrap_or(Priority::Background);
        let Some((ended, took, halt)) = &self.last else { return (Instant::now(), priority) };
        let wanted = state.readers.values().map(|reader| reader.interval).min().unwrap_or_default();
        let interval = wanted.clamp(SHORTEST_INTERVAL, Duration::from_hours(24 * 365));
        // A little under the interval, and counted from the poll's start, so that a change shows within one.
        let routine =
            (interval * self.source.pace()).mul_f64(self.jitter).saturating_sub(*took).max(*took);
        // Waking up costs more than a poll, so those that fall due at about the same time share it.
        let routine = self.limiter.rounded_down(*ended, routine, (interval / 64).min(LONGEST_TICK));
        let routine = self.limiter.until_beat(*ended, interval).unwrap_or(routine);
        let pause = match halt {
            Some(halt) => {
                let backoff = doubled(HURRIED_INTERVAL, self.failures)
                    .min(interval * 4)
                    .mul_f64(self.jitter.max(0.9));
                let usual = if halt.kind() == HaltKind::Failed { backoff } else { interval };
                usual.max(halt.delay().unwrap_or_default())
            }
            // A short gap lets the readers that are about to ask share the poll.
            None if awaited.is_some() => {
                Duration::from_millis(if self.limiter.is_budgeted() { 250 } else { 10 })
                    .max(*took / 2)
            }
            None => match state.hurried {
                Some(since) => {
                    routine.min(HURRIED_INTERVAL.max(ended.saturating_duration_since(since) / 2))
                }
                None => routine,
            },
        };
        let snapshot = state
            .latest
            .as_ref()
            .and_then(|latest| latest.result.as_deref().ok())
            .filter(|_| halt.is_none());
        let expiry = snapshot
            .and_then(|snapshot| self.source.lifetime_of(snapshot))
            .map(|life| life.max(Duration::from_millis(250)));
        (*ended + expiry.map_or(pause, |life| life.min(pause)), priority)
    }

    async fn poll(&self) -> Result<Box<Snapshot>> {
        self.limiter.check_not_paused()?;
        let mut poll = self.source.poll_boxed();
        let polled = AssertUnwindSafe(self.limiter.call(poll.as_mut())).catch_unwind().await;
        let result = polled.unwrap_or_else(|_| {
            Err(Halt::failed(
                reason::INTERNAL_ERROR,
                "a poll panicked; please report this as a bug",
            ))
        });
        self.metrics.called(self.limiter.remote.system, "poll", result.as_ref().err());
        result
    }

    fn deliver(&mut self, reading: PollResult) {
        let halt = reading.result.as_ref().err().cloned();
        // Slow sources that start together, as after a restart, are spread over their whole period.
        let is_slow = self.source.pace() > 1 || self.lane.0.is_some();
        self.jitter =
            rand::random_range(if self.last.is_none() && is_slow { 0.1..1.0 } else { 0.9..1.0 });
        self.failures = if halt.is_some() { self.failures.saturating_add(1) } else { 0 };
        self.last = Some((reading.ended, reading.ended - reading.began, halt.clone()));

        let mut state = self.feed.state.lock();
        let earlier = state
            .latest
            .as_ref()
            .map(|latest| latest.result.as_ref().err().map(|halt| halt.to_string()));
        // One dropped connection should not turn a thousand statuses over and back.
        let is_blip = self.failures == 1
            && earlier == Some(None)
            && halt.as_ref().is_some_and(|halt| halt.kind() == HaltKind::Failed);
        if is_blip {
            return;
        }
        let same_outcome = earlier == Some(halt.as_ref().map(Halt::to_string));
        let mut woken = Vec::new();
        for (id, reader) in &mut state.readers {
            let served = |(after, _): &mut (Option<Instant>, Priority)| {
                halt.is_some() || after.is_none_or(|after| after <= reading.began)
            };
            let awaited = reader.awaits.take_if(served).is_some();
            let still_holds = |snapshot| {
                std::panic::catch_unwind(AssertUnwindSafe(|| {
                    reader.checks.iter().all(|check| check(snapshot))
                }))
            };
            let unchanged = same_outcome
                && reading
                    .result
                    .as_deref()
                    .ok()
                    .is_none_or(|snapshot| still_holds(snapshot).unwrap_or(false));
            if awaited {
                woken.push((*id, Cause::Resume));
            } else if !unchanged && reader.awaits.is_none() {
                woken.push((*id, Cause::Poll));
            }
        }
        state.latest = Some(Arc::new(reading));
        drop(state);
        if let Some(handle) = self.tracker.upgrade() {
            handle.track(|tracker| {
                woken.into_iter().for_each(|(reader, cause)| tracker.wake(reader, cause))
            });
        }
    }
}
