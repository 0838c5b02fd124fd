//! A run's reads of, and writes to, remote systems.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use crate::{
    Cx, Halt, HaltKind, Result, SourceStatus,
    remote::{
        Source,
        poller::{Check, Poller, Reader, Snapshot, typed},
        rate_limiter::{RateLimiter, Remote},
    },
    tracker::ReaderId,
};

/// A snapshot older than this is no ground for creating, deleting or revoking.
pub(super) const FRESH_FOR: Duration = Duration::from_secs(5);

/// One object's place among a poller's readers.
pub(crate) struct Subscription {
    poller: Arc<Poller>,
    reader: ReaderId,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.poller.feed.state.lock().readers.remove(&self.reader);
    }
}

impl Subscription {
    pub(super) fn remote(&self) -> &Remote {
        &self.poller.remote
    }

    /// Has the source polled soon, and then ever more slowly.
    pub(super) fn hurry(&self) {
        let feed = &self.poller.feed;
        feed.state.lock().hurried = Some(Instant::now());
        feed.nudge.notify_one();
    }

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
        let mut view = None;
        let first_look = Box::new(|snapshot: &Snapshot| -> Check {
            let seen = view.insert(look(typed::<S>(snapshot))).clone();
            Box::new(move |snapshot| look(typed::<S>(snapshot)) == seen)
        });
        let began =
            self.look_at_latest(&self.subscribe(source), S::FOLLOWS_WRITES, fresh, first_look)?;
        Ok(Observation { view: view.expect("success means that it looked"), began })
    }

    /// Shows `look` the latest snapshot if that is recent enough, and returns when its poll began.
    fn look_at_latest(
        &self,
        subscription: &Subscription,
        follows_writes: bool,
        fresh: bool,
        look: Box<dyn FnOnce(&Snapshot) -> Check + '_>,
    ) -> Result<Instant> {
        let remote = subscription.remote().clone();
        let wrote = self.last_write(&remote).filter(|_| follows_writes);
        let mut after = wrote.max(fresh.then_some(self.job.since));
        let described = SourceStatus {
            kind: remote.system.to_owned(),
            name: remote.address,
            remote: true,
            ..SourceStatus::default()
        };
        self.notes().sources.insert(described);

        let feed = &subscription.poller.feed;
        let mut state = feed.state.lock();
        let latest = state.latest.clone();
        let Some(reader) = state.readers.get_mut(&self.job.reader) else {
            return Err(self.defer());
        };
        if let Some(reading) = latest {
            let snapshot = reading.result.as_deref().map_err(Halt::until_next_poll)?;
            if fresh && reading.ended.elapsed() > FRESH_FOR {
                after = after.max(Some(reading.ended));
            }
            if after.is_none_or(|after| after <= reading.began) {
                reader.checks.push(look(snapshot));
                return Ok(reading.began);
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

    pub(super) fn subscribe<S: Source>(&self, source: &S) -> Arc<Subscription> {
        let remote = source.remote();
        let limiter = self.limiter(&remote);
        let poller = self.engine.shared.get(source.clone(), || {
            let metrics = self.engine.metrics.remote.clone();
            Poller::start(&self.engine.tracker, metrics, Box::new(source.clone()), remote, limiter)
        });
        self.subscribe_to(poller, source.patience())
    }

    fn subscribe_to(&self, poller: Arc<Poller>, patience: u32) -> Arc<Subscription> {
        let reader = self.job.reader;
        let address = Arc::as_ptr(&poller).addr();
        let subscription = self.shared((address, reader), || Subscription { poller, reader });
        let is_first_look = self.notes().observed.insert(address, subscription.clone()).is_none();
        if is_first_look {
            let feed = &subscription.poller.feed;
            let interval = self.poll_interval().saturating_mul(patience);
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

impl Halt {
    /// The poller retries for all its readers, so they only wait.
    fn until_next_poll(&self) -> Self {
        match self.kind() {
            HaltKind::Stalled => Self::stalled(self.reason(), self.message()),
            _ => Self::waiting(self.reason(), self.message()),
        }
    }
}
