//! The limits within which a remote system is called.

use std::{
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    pin::Pin,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::{
    Halt, Result, reason,
    tracker::{
        entry::fingerprint,
        queue::Priority,
        semaphore::{Permit, PrioritySemaphore},
    },
};

/// Names a remote system, and limits the polls and writes that all objects together make to it.
///
/// ```
/// let remote = bowline_runtime::Remote::new("Acme", "api.example.com").credential("token").budget(10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Remote {
    pub(crate) system: &'static str,
    pub(crate) address: String,
    credential: u64,
    concurrency: usize,
    budget: Option<u32>,
    lane_budget: Option<u32>,
    timeout: Duration,
    is_in_step: bool,
    pub(crate) lane: Lane,
}

/// The name and width of a [lane](Remote::lane). Remotes that differ only in this are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Lane(pub(crate) Option<(&'static str, usize)>);

impl PartialEq for Lane {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Lane {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Remote {
    /// `system` is a metric's label, such as `PostgreSQL`. `address` is shown in statuses, so it
    /// must hold no credential.
    pub fn new(system: &'static str, address: impl Into<String>) -> Self {
        Self {
            system,
            address: address.into(),
            credential: 0,
            concurrency: 4,
            budget: None,
            lane_budget: None,
            timeout: Duration::from_secs(30),
            is_in_step: false,
            lane: Lane(None),
        }
    }

    /// The name of the system.
    pub fn system(&self) -> &'static str {
        self.system
    }

    /// Applies the limits to this credential alone, and not to the address as a whole.
    pub fn credential(mut self, credential: impl Hash) -> Self {
        self.credential = fingerprint(credential);
        self
    }

    /// How many polls and writes may be under way at once. Default: 4.
    pub fn concurrency(mut self, calls: usize) -> Self {
        self.concurrency = calls.max(1);
        self
    }

    /// How many polls and writes may start in a second. Default: no limit.
    pub fn budget(mut self, calls_per_second: u32) -> Self {
        self.budget = Some(calls_per_second.max(1));
        self
    }

    /// Puts a call into a named group, which takes at most `width` of the places at once. Slow calls
    /// then never hold up the others. All other limits stay shared.
    pub fn lane(mut self, name: &'static str, width: usize) -> Self {
        self.lane = Lane(Some((name, width.max(1))));
        self
    }

    /// How much of the [budget](Self::budget) all [lanes](Self::lane) together may use. Default: all.
    pub fn lane_budget(mut self, calls_per_second: u32) -> Self {
        self.lane_budget = Some(calls_per_second.max(1));
        self
    }

    /// Has the routine polls of one interval begin at the same moment, for sources that join them
    /// into batches. By default they are spread.
    pub fn in_step(mut self) -> Self {
        self.is_in_step = true;
        self
    }

    /// How long one poll or write may take. Default: 30 s.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.system, self.address)
    }
}

/// So many calls in a second, with a burst of one second's calls.
struct Budget {
    calls: Option<u32>,
    /// When it will be whole again.
    refilled_at: Mutex<Instant>,
}

impl Budget {
    fn new(calls: Option<u32>) -> Self {
        Self { calls, refilled_at: Mutex::new(Instant::now()) }
    }

    async fn spend(&self) {
        let Some(calls) = self.calls else { return };
        let wait = {
            let (mut refilled_at, now) = (self.refilled_at.lock(), Instant::now());
            *refilled_at = now.max(*refilled_at) + Duration::from_secs(1) / calls;
            refilled_at.saturating_duration_since(now + Duration::from_secs(1))
        };
        tokio::time::sleep(wait).await;
    }
}

/// The state of those limits, which everyone who calls one [`Remote`] shares.
pub(crate) struct RateLimiter {
    pub(crate) remote: Remote,
    places: PrioritySemaphore,
    lanes: Mutex<HashMap<&'static str, PrioritySemaphore>>,
    budget: Budget,
    lane_budget: Budget,
    /// Until when the system asked to be left alone, and how it said so.
    pause: Mutex<Option<(Instant, Halt)>>,
    first_beat: Instant,
}

impl RateLimiter {
    pub(crate) fn new(remote: Remote) -> Self {
        Self {
            places: PrioritySemaphore::new(remote.concurrency),
            lanes: Mutex::default(),
            budget: Budget::new(remote.budget),
            lane_budget: Budget::new(remote.lane_budget),
            remote,
            pause: Mutex::new(None),
            first_beat: Instant::now(),
        }
    }

    /// The time from `after` until the next polls that go [in step](Remote::in_step).
    pub(crate) fn until_beat(&self, after: Instant, interval: Duration) -> Option<Duration> {
        let past =
            after.saturating_duration_since(self.first_beat).as_nanos() % interval.as_nanos();
        self.remote.is_in_step.then(|| interval - Duration::from_nanos_u128(past))
    }

    /// Shortens a `pause` that begins at `after`, so that it ends on a whole `tick`.
    pub(crate) fn rounded_down(&self, after: Instant, pause: Duration, tick: Duration) -> Duration {
        let end = after.saturating_duration_since(self.first_beat) + pause;
        pause.saturating_sub(Duration::from_nanos_u128(end.as_nanos() % tick.as_nanos()))
    }

    pub(crate) fn is_budgeted(&self) -> bool {
        self.remote.budget.is_some()
    }

    /// Waits for a place and for the budget: first its lane's, so that it takes nothing else meanwhile.
    pub(crate) async fn acquire(
        &self,
        lane: Lane,
        priority: Priority,
        since: Instant,
    ) -> (Option<Permit>, Permit) {
        let mut in_lane = None;
        if let Some((name, width)) = lane.0 {
            let places = self
                .lanes
                .lock()
                .entry(name)
                .or_insert_with(|| PrioritySemaphore::new(width))
                .clone();
            in_lane = Some(places.acquire(priority, since).await);
            self.lane_budget.spend().await;
        }
        let permit = self.places.acquire(priority, since).await;
        self.budget.spend().await;
        (in_lane, permit)
    }

    /// Fails, with the time that is left, while the system has asked for a pause.
    pub(crate) fn check_not_paused(&self) -> Result<()> {
        match &*self.pause.lock() {
            Some((until, halt)) if Instant::now() < *until => {
                Err(halt.clone().retry_after(*until - Instant::now()))
            }
            _ => Ok(()),
        }
    }

    /// The call is a trait object, so that this is not compiled for each.
    pub(crate) async fn call<T>(
        &self,
        call: Pin<&mut (dyn Future<Output = Result<T>> + Send + '_)>,
    ) -> Result<T> {
        let result = tokio::time::timeout(self.remote.timeout, call).await;
        let result = result.unwrap_or_else(|_| Err(self.timed_out()));
        if let Err(halt) = &result {
            self.honour_pause(halt);
        }
        result
    }

    fn timed_out(&self) -> Halt {
        let Remote { timeout, .. } = self.remote;
        Halt::failed(
            reason::UNREACHABLE,
            format_args!("{} did not answer within {timeout:?}", self.remote),
        )
    }

    fn honour_pause(&self, halt: &Halt) {
        if let Some(pause) = halt.delay().filter(|_| halt.reason() == reason::THROTTLED) {
            *self.pause.lock() = Some((Instant::now() + pause, halt.clone()));
        }
    }
}
