//! A run's reads of, and writes to, remote systems.

use std::{
    collections::HashMap,
    fmt::Display,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{
    Source,
    line::{Line, Remote},
    poller::{Poller, Reader},
};
use crate::{Cx, Halt, HaltKind, Result, SourceStatus, reason, tracker::ReaderId};

/// A snapshot older than this is no ground for creating, deleting or revoking.
const FRESH_FOR: Duration = Duration::from_secs(5);
/// More writes than this without a verdict mean that they undo each other.
const MAX_WRITES: u32 = 1000;

/// One object's place among a poller's readers.
struct Subscription<T> {
    poller: Arc<Poller<T>>,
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
pub(super) struct Sight<V> {
    pub(super) view: V,
    pub(super) began: Instant,
}

/// # Reading and writing remote systems
impl Cx {
    /// Sets how often this object wants its remote sources polled, in place of the operator's
    /// interval. Call it before observing. Under a second counts as one. While the object is
    /// halted, the operator's interval applies if it is shorter.
    pub fn poll_every(&self, interval: Duration) {
        self.notes().poll_interval = Some(interval);
    }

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
        Ok(self.sight(source, look, false)?.view)
    }

    /// Like [`observe`](Self::observe), from a poll that began after this work was asked for and
    /// has only just ended. Use it before anything that cannot be undone.
    pub async fn observe_fresh<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V>
    where
        S: Source,
        V: PartialEq + Clone + Send + Sync + 'static,
    {
        Ok(self.sight(source, look, true)?.view)
    }

    /// Has `source` polled soon and then ever more slowly, because a change is expected.
    pub fn expect_change<S: Source>(&self, source: &S) {
        let feed = &self.subscribe(source).poller.feed;
        feed.state.lock().hurried = Some(Instant::now());
        feed.nudge.notify_one();
    }

    pub(super) fn sight<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
        fresh: bool,
    ) -> Result<Sight<V>>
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
                return Ok(Sight { view, began: reading.began });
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

    fn subscribe<S: Source>(&self, source: &S) -> Arc<Subscription<S::Snapshot>> {
        let (line, reader) = (self.line(&source.remote()), self.job.reader);
        let poller = self
            .engine
            .shared
            .get(source.clone(), || Poller::start(&self.engine, source.clone(), line));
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

    fn line(&self, remote: &Remote) -> Arc<Line> {
        self.shared(remote.clone(), || Line::new(remote.clone()))
    }

    /// Makes one write to a remote system, within its limits. `what` is for the log and the plan,
    /// such as `reset the password of user app`. In a plan `write` is not run, and the run ends here.
    ///
    /// Whatever its outcome, this object sees no snapshot of that system from before it.
    /// Prefer [`ensure`](Self::ensure), which also decides whether to write.
    pub async fn act<T>(
        &self,
        remote: &Remote,
        what: impl Display + Send,
        write: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        self.check_not_deferred()?;
        let what = what.to_string();
        if self.is_plan() {
            self.changed(format_args!("{what} in {remote}"));
            return Err(Halt::waiting(reason::PLANNED, what));
        }
        // From here on the run is at the remote system's pace, which must not be everyone's.
        let worker = self.notes().worker.take();
        drop(worker);
        self.make_way();
        let line = self.line(remote);
        line.check_not_paused()?;
        let Ok(_pass) =
            tokio::time::timeout(FRESH_FOR, line.enter(self.job.priority, self.job.since)).await
        else {
            // What was observed has gone stale in the queue. The next run keeps this one's place.
            self.wake_after(Duration::ZERO);
            return Err(self.defer());
        };
        line.check_not_paused()?;
        self.engine.leadership.check()?;

        let barrier = Barrier::raise(self, remote)?;
        let result = line.call(write).await;
        drop(barrier);
        self.engine.metrics.called(remote.system, "write", result.as_ref().err());
        match &result {
            Ok(_) => self.changed(format_args!("{what} in {remote}")),
            // What refused the write may be something that no poll shows.
            Err(halt) if halt.kind() == HaltKind::Waiting => self.wake_after(self.poll_interval()),
            Err(halt) if halt.kind() == HaltKind::Stalled => {
                self.wake_after(self.poll_interval() * 10)
            }
            Err(_) => {}
        }
        let result = result.map_err(|halt| halt.context(format_args!("cannot {what}")));
        if let Err(halt) = &result {
            self.notes().failed_write = Some(halt.clone());
        }
        result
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

impl Halt {
    /// The poller retries for all its readers, so they only wait.
    fn until_next_poll(&self) -> Self {
        match self.kind() {
            HaltKind::Stalled => Self::stalled(self.reason(), self.message()),
            _ => Self::waiting(self.reason(), self.message()),
        }
    }
}
