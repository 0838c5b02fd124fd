//! The limits within which a remote system is called.

use std::{
    fmt,
    hash::Hash,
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
    timeout: Duration,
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
            timeout: Duration::from_secs(30),
        }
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

/// The state of those limits, which everyone who calls one [`Remote`] shares.
pub(crate) struct RateLimiter {
    pub(crate) remote: Remote,
    places: PrioritySemaphore,
    /// When the budget will be whole again.
    refilled_at: Mutex<Instant>,
    /// Until when the system asked to be left alone, and how it said so.
    pause: Mutex<Option<(Instant, Halt)>>,
}

impl RateLimiter {
    pub(crate) fn new(remote: Remote) -> Self {
        Self {
            places: PrioritySemaphore::new(remote.concurrency),
            remote,
            refilled_at: Mutex::new(Instant::now()),
            pause: Mutex::new(None),
        }
    }

    pub(crate) fn is_budgeted(&self) -> bool {
        self.remote.budget.is_some()
    }

    /// Waits for a place and for the budget, which allows a burst of one second's calls.
    pub(crate) async fn acquire(&self, priority: Priority, since: Instant) -> Permit {
        let permit = self.places.acquire(priority, since).await;
        if let Some(budget) = self.remote.budget {
            let wait = {
                let (mut refilled_at, now) = (self.refilled_at.lock(), Instant::now());
                *refilled_at = now.max(*refilled_at) + Duration::from_secs(1) / budget;
                refilled_at.saturating_duration_since(now + Duration::from_secs(1))
            };
            tokio::time::sleep(wait).await;
        }
        permit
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
