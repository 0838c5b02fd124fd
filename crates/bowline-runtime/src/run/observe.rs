//! A run's reads of, and writes to, remote systems.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::{
    Cx, Halt, HaltKind, Result, SourceStatus, reason,
    remote::{
        Source,
        poller::{Poller, Reader},
        rate_limiter::{RateLimiter, Remote},
    },
    tracker::ReaderId,
};

/// A snapshot older than this is no ground for creating, deleting or revoking.
pub(super) const FRESH_FOR: Duration = Duration::from_secs(5);
/// More writes than this without a verdict mean that they undo each other.
const MAX_WRITES: u32 = 1000;

/// One object's place among a poller's readers.
pub(super) struct Subscription<T> {
    pub(super) poller: Arc<Poller<T>>,
    reader: ReaderId,
}

impl<T> Drop for Subscription<T> {
    fn drop(&mut self) {
        self.poller.feed.state.lock().readers.remove(&self.reader);
    }
}

/// A subscription, whatever its source.
pub(crate) trait Subscribed: Send + Sync {
    fn shorten_interval(&self, to: Duration);
}

impl<T: Send + Sync> Subscribed for Subscription<T> {
    fn shorten_interval(&self, to: Duration) {
        let feed = &self.poller.feed;
        if let Some(reader) =
            feed.state.lock().readers.get_mut(&self.reader).filter(|reader| reader.interval > to)
        {
            reader.interval = to;
            feed.nudge.notify_one();
        }
    }
}

/// What an object remembers of its own writes.
#[derive(Default)]
struct Writes {
    last: HashMap<Remote, Instant>,
    /// How many were made for the work that was asked for at that time.
    streak: Option<(Instant, u32)>,
}

/// What a reader saw, and when the poll that showed it began.
pub(super) struct Observation<V> {
    pub(super) view: V,
    pub(super) began: Instant,
}

/// # Reading remote systems
impl Cx {
    /// An object that is content with a poll an hour should not wait that long to recover.
    pub(crate) fn poll_sooner(&self) {
        let observed = std::mem::take(&mut self.notes().observed);
        for subscription in observed.values() {
            subscription.shorten_interval(self.engine.settings.poll_interval);
        }
    }

    pub(super) fn poll_interval(&self) -> Duration {
        let interval = self.notes().poll_interval.unwrap_or(self.engine.settings.poll_interval);
        interval.clamp(Duration::from_secs(1), Duration::from_hours(24 * 365))
    }

    /// Reads a remote system: `look` picks this object's part out of the latest snapshot. It is
    /// applied to every later snapshot too, and the run wakes when it gives something else.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// # use std::collections::BTreeMap;
    /// # #[derive(Clone, PartialEq, Eq, Hash)]
    /// # struct Broker;
    /// # impl Source for Broker {
    /// #     type Snapshot = BTreeMap<String, u32>;
    /// #     fn remote(&self) -> Remote { Remote::new("Broker", "broker:5672") }
    /// #     async fn poll(&self) -> Result<Self::Snapshot> { Ok(BTreeMap::new()) }
    /// # }
    /// /// Runs again when this queue's limit changes, and not for another queue's.
    /// async fn limit(cx: &Cx, broker: &Broker, queue: String) -> Result<Option<u32>> {
    ///     cx.observe(broker, move |limits| limits.get(&queue).copied()).await
    /// }
    /// ```
    pub async fn observe<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V>
    where
        S: Source,
        V: PartialEq + Clone + Send + Sync + 'static,
    {
        Ok(self.observation(source, look, false)?.view)
    }

    pub(super) fn observation<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
        fresh: bool,
    ) -> Result<Observation<V>>
    where
        S: Source,
        V: PartialEq + Clone + Send + Sync + 'static,
    {
        let remote = source.remote();
        let wrote = self
            .memory::<Mutex<Writes>>()
            .lock()
            .last
            .get(&remote)
            .copied()
            .filter(|_| S::FOLLOWS_WRITES);
        let mut after = wrote.max(fresh.then_some(self.job.since));
        let described = SourceStatus {
            kind: remote.system.to_owned(),
            name: remote.address,
            remote: true,
            ..SourceStatus::default()
        };
        self.notes().sources.insert(described);

        let subscription = self.subscribe(source);
        let feed = &subscription.poller.feed;
        let mut state = feed.state.lock();
        let latest = state.latest.clone();
        let Some(reader) = state.readers.get_mut(&self.job.reader) else {
            return Err(self.defer());
        };
        if let Some(reading) = latest {
            let snapshot = reading.result.as_ref().map_err(Halt::until_next_poll)?;
            if fresh && reading.ended.elapsed() > FRESH_FOR {
                after = after.max(Some(reading.ended));
            }
            if after.is_none_or(|after| after <= reading.began) {
                let view = look(snapshot);
                let seen = view.clone();
                reader.checks.push(Box::new(move |snapshot| look(snapshot) == seen));
                return Ok(Observation { view, began: reading.began });
            }
        }
        // Starting again as soon as the poll is in would repeat a failed write with no backoff.
        if let Some(halt) = self.notes().failed_write.clone() {
            return Err(halt);
        }
        reader.awaits = Some((after, self.job.priority));
        drop(state);
        feed.nudge.notify_one();
        Err(self.defer())
    }

    pub(super) fn subscribe<S: Source>(&self, source: &S) -> Arc<Subscription<S::Snapshot>> {
        let (limiter, reader) = (self.limiter(&source.remote()), self.job.reader);
        let poller = self.engine.shared.get(source.clone(), || {
            let metrics = self.engine.metrics.remote.clone();
            Poller::start(&self.engine.tracker, metrics, source.clone(), limiter)
        });
        let address = Arc::as_ptr(&poller).addr();
        let subscription = self.shared((address, reader), || Subscription { poller, reader });
        let is_first_look = self.notes().observed.insert(address, subscription.clone()).is_none();
        if is_first_look {
            let (feed, interval) = (&subscription.poller.feed, self.poll_interval());
            let earlier = feed
                .state
                .lock()
                .readers
                .insert(reader, Reader { interval, checks: Vec::new(), awaits: None });
            if earlier.is_none_or(|earlier| earlier.interval != interval) {
                feed.nudge.notify_one();
            }
        }
        subscription
    }

    pub(super) fn limiter(&self, remote: &Remote) -> Arc<RateLimiter> {
        self.shared(remote.clone(), || RateLimiter::new(remote.clone()))
    }
}

/// Records the end of a write, also of one that is cancelled: it may have been carried out.
pub(super) struct Barrier<'a> {
    writes: Arc<Mutex<Writes>>,
    remote: &'a Remote,
}

impl<'a> Barrier<'a> {
    pub(super) fn raise(cx: &Cx, remote: &'a Remote) -> Result<Self> {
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

impl Halt {
    /// The poller retries for all its readers, so they only wait.
    fn until_next_poll(&self) -> Self {
        match self.kind() {
            HaltKind::Stalled => Self::stalled(self.reason(), self.message()),
            _ => Self::waiting(self.reason(), self.message()),
        }
    }
}
