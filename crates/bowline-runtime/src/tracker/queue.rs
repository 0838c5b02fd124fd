//! When each reader runs next.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use super::ReaderId;
use crate::model::kind::Name;

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_mins(2);
/// Changes that follow a write this closely belong to one burst.
const BURST_GAP: Duration = Duration::from_millis(250);
const LONGEST_BURST_DELAY: Duration = Duration::from_millis(500);
/// One run in this many goes to the lowest priority that waits, so that nothing starves.
const FAIR_SHARE: u64 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// The object is new or was edited.
    Edited,
    /// Something that it read changed.
    Changed,
    /// Start-up, polls and retries.
    #[default]
    Background,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// An object changed, which starts the work afresh.
    Object(Priority),
    /// A poll showed a change.
    Poll,
    /// What the reader waited for has come, and nothing has changed.
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It succeeded, waits or is stalled: only what this run read matters now.
    Settled,
    /// It is retried after the delay, or else with backoff.
    Failed(Option<Duration>),
    /// It goes on when a watch or a poll has delivered.
    Deferred,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Idle,
    Ready(u64),
    /// Woken in a burst, and held back until its timer.
    Held,
    Running {
        again: bool,
    },
}

/// One reader's place in the queue.
#[derive(Default)]
pub(super) struct QueueEntry {
    namespace: Name,
    phase: Phase,
    priority: Priority,
    failures: u8,
    burst: u8,
    deferred: bool,
    /// Absent on a reader at rest that never wrote, of which there are many.
    times: Option<Box<Times>>,
}

#[derive(Default, PartialEq)]
struct Times {
    timer: Option<Instant>,
    wrote: Option<Instant>,
    /// When the work at hand was first asked for. Deferred runs carry it over.
    since: Option<Instant>,
}

impl QueueEntry {
    pub(super) fn new(namespace: Name) -> Self {
        Self { namespace, ..Self::default() }
    }

    fn times(&mut self) -> &mut Times {
        self.times.get_or_insert_default()
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }

    pub(super) fn is_busy(&self) -> bool {
        self.deferred || self.phase != Phase::Idle
    }
}

/// The readers of one namespace that are ready to run. It is never empty.
struct Lane {
    ready: BTreeSet<(Priority, u64, ReaderId)>,
    /// The pick since which it has waited.
    since: u64,
}

#[derive(Default)]
pub(super) struct Queue {
    lanes: BTreeMap<Name, Lane>,
    timers: BTreeSet<(Instant, ReaderId)>,
    arrivals: u64,
    picks: u64,
}

impl Queue {
    pub(super) fn wake(
        &mut self,
        reader: ReaderId,
        ticket: &mut QueueEntry,
        cause: Cause,
        now: Instant,
    ) {
        let mut priority = Priority::Background;
        match cause {
            Cause::Object(urgency) => {
                priority = urgency;
                ticket.failures = 0;
                ticket.times().since = Some(now);
            }
            Cause::Poll => ticket.failures = 0,
            Cause::Resume => {}
        }
        let priority = priority.min(ticket.priority);
        match ticket.phase {
            Phase::Running { .. } => ticket.phase = Phase::Running { again: true },
            Phase::Ready(_) if priority == ticket.priority => {}
            Phase::Held if priority != Priority::Edited => {}
            Phase::Idle if cause == Cause::Object(Priority::Changed) => {
                self.enqueue_change(reader, ticket, priority, now)
            }
            _ => self.enqueue(reader, ticket, priority),
        }
        ticket.priority = priority;
    }

    /// The first changes of a burst are served at once, later ones in ever larger batches.
    fn enqueue_change(
        &mut self,
        reader: ReaderId,
        ticket: &mut QueueEntry,
        priority: Priority,
        now: Instant,
    ) {
        let in_burst = ticket.times().wrote.is_some_and(|wrote| now < wrote + BURST_GAP);
        ticket.burst = if in_burst { ticket.burst.saturating_add(1) } else { 0 };
        if ticket.burst < 2 {
            return self.enqueue(reader, ticket, priority);
        }
        let delay = doubled(Duration::from_millis(25), ticket.burst - 2).min(LONGEST_BURST_DELAY);
        self.set_timer(reader, ticket, Some(now + delay));
        ticket.phase = Phase::Held;
    }

    fn enqueue(&mut self, reader: ReaderId, ticket: &mut QueueEntry, priority: Priority) {
        self.remove(reader, ticket);
        self.arrivals += 1;
        let lane = self.lanes.entry(ticket.namespace.clone());
        let lane = lane.or_insert(Lane { ready: BTreeSet::new(), since: self.picks });
        lane.ready.insert((priority, self.arrivals, reader));
        ticket.phase = Phase::Ready(self.arrivals);
        ticket.priority = priority;
    }

    pub(super) fn remove(&mut self, reader: ReaderId, ticket: &mut QueueEntry) {
        self.set_timer(reader, ticket, None);
        if let Phase::Ready(arrival) = ticket.phase
            && let Some(lane) = self.lanes.get_mut(&ticket.namespace)
        {
            lane.ready.remove(&(ticket.priority, arrival, reader));
            if lane.ready.is_empty() {
                self.lanes.remove(&ticket.namespace);
            }
        }
    }

    fn set_timer(&mut self, reader: ReaderId, ticket: &mut QueueEntry, at: Option<Instant>) {
        if let Some(earlier) = std::mem::replace(&mut ticket.times().timer, at) {
            self.timers.remove(&(earlier, reader));
        }
        self.timers.extend(at.map(|at| (at, reader)));
    }

    pub(super) fn next_timer(&self) -> Option<(Instant, ReaderId)> {
        self.timers.first().copied()
    }

    pub(super) fn ring(&mut self, reader: ReaderId, ticket: &mut QueueEntry) {
        let priority = if ticket.failures > 0 || ticket.deferred {
            ticket.priority
        } else {
            Priority::Changed
        };
        self.enqueue(reader, ticket, priority);
    }

    pub(super) fn depth(&self) -> usize {
        self.lanes.values().map(|lane| lane.ready.len()).sum()
    }

    pub(super) fn has_ready(&self, admits: impl Fn(&Name) -> bool) -> bool {
        self.lanes.keys().any(admits)
    }

    /// Namespaces take turns. Priority decides within one, and puts background work behind all other.
    pub(super) fn pick(&mut self, admits: impl Fn(&Name) -> bool) -> Option<ReaderId> {
        let is_turn_of_lowest = (self.picks + 1).is_multiple_of(FAIR_SHARE);
        let candidates = self.lanes.iter_mut().filter(|(namespace, _)| admits(namespace));
        let candidates = candidates.filter_map(|(_, lane)| {
            let from = if is_turn_of_lowest { lane.ready.last()?.0 } else { Priority::Edited };
            let (priority, arrival, reader) =
                *lane.ready.range((from, 0, ReaderId::MIN)..).next()?;
            let goes_later = (priority == Priority::Background) != is_turn_of_lowest;
            Some(((goes_later, lane.since, priority, arrival), reader, lane))
        });
        let (_, reader, lane) = candidates.min_by_key(|(order, ..)| *order)?;
        self.picks += 1;
        lane.since = self.picks;
        Some(reader)
    }

    /// Returns the run's priority, and when its work was asked for.
    pub(super) fn start(
        &mut self,
        reader: ReaderId,
        ticket: &mut QueueEntry,
        now: Instant,
    ) -> (Priority, Instant) {
        self.remove(reader, ticket);
        ticket.phase = Phase::Running { again: false };
        (std::mem::take(&mut ticket.priority), ticket.times().since.take().unwrap_or(now))
    }

    pub(super) fn finish(
        &mut self,
        job: &super::Job,
        ticket: &mut QueueEntry,
        result: &super::RunResult,
        now: Instant,
    ) {
        let again = ticket.phase == Phase::Running { again: true };
        ticket.phase = Phase::Idle;
        ticket.deferred = result.ending == Ending::Deferred;
        if result.wrote {
            ticket.times().wrote = Some(now);
        }
        let mut timer = result.wake_at;
        match result.ending {
            Ending::Settled => ticket.failures = 0,
            Ending::Failed(delay) => {
                // The spread keeps objects that failed together from retrying together.
                let spread = 1.0 - f64::from(job.reader.0 % 16) / 64.0;
                let backoff =
                    doubled(FIRST_RETRY, ticket.failures).min(LONGEST_RETRY).mul_f64(spread);
                let retry = now + delay.unwrap_or(backoff);
                timer = Some(timer.map_or(retry, |asked| asked.min(retry)));
                ticket.failures = ticket.failures.saturating_add(1);
            }
            Ending::Deferred => {
                ticket.priority = ticket.priority.min(job.priority);
                ticket.times().since.get_or_insert(job.since);
            }
        }
        match ticket.priority {
            _ if !again => self.set_timer(job.reader, ticket, timer),
            Priority::Changed if !ticket.deferred => {
                self.enqueue_change(job.reader, ticket, Priority::Changed, now)
            }
            priority => self.enqueue(job.reader, ticket, priority),
        }
        ticket.times.take_if(|times| **times == Times::default());
    }
}

pub(crate) fn doubled(first: Duration, times: u8) -> Duration {
    first * (1 << times.min(20))
}
