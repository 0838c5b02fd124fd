//! A semaphore at which namespaces take turns, and within one the most urgent waiter goes first.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::queue::Priority;
use crate::model::kind::Name;

#[derive(Clone)]
pub(crate) struct PrioritySemaphore(Arc<Mutex<Waiters>>);

struct Waiters {
    free: usize,
    /// The most places that one namespace has.
    share: usize,
    /// Counts arrivals and admissions.
    clock: u64,
    lanes: BTreeMap<Name, Lane>,
}

#[derive(Default)]
struct Lane {
    inside: usize,
    admitted_at: u64,
    waiting: BTreeMap<(Priority, Instant, u64), oneshot::Sender<Permit>>,
}

/// A place inside a semaphore, until it is dropped.
pub(crate) struct Permit(Option<(PrioritySemaphore, Name)>);

impl PrioritySemaphore {
    pub(crate) fn new(places: usize) -> Self {
        Self::shared(places, places)
    }

    /// No namespace gets more than `share` of its places.
    pub(crate) fn shared(places: usize, share: usize) -> Self {
        Self(Arc::new(Mutex::new(Waiters {
            free: places,
            share,
            clock: 0,
            lanes: BTreeMap::new(),
        })))
    }

    /// Among equal priorities, whoever has waited `since` the earliest time goes first.
    pub(crate) async fn acquire(&self, priority: Priority, since: Instant) -> Permit {
        self.acquire_for(&Name::default(), priority, since).await
    }

    pub(crate) async fn acquire_for(
        &self,
        namespace: &Name,
        priority: Priority,
        since: Instant,
    ) -> Permit {
        let (sender, receiver) = oneshot::channel();
        {
            let mut state = self.0.lock();
            state.clock += 1;
            let arrival = state.clock;
            let lane = state.lanes.entry(namespace.clone()).or_default();
            lane.waiting.insert((priority, since, arrival), sender);
        }
        self.admit();
        receiver.await.unwrap_or(Permit(None))
    }

    fn admit(&self) {
        loop {
            let Some((namespace, waiter)) = self.0.lock().next() else { return };
            if let Err(mut unwanted) = waiter.send(Permit(Some((self.clone(), namespace.clone()))))
            {
                unwanted.0 = None;
                self.0.lock().leave(&namespace);
            }
        }
    }
}

impl Waiters {
    fn next(&mut self) -> Option<(Name, oneshot::Sender<Permit>)> {
        let free = self.free.checked_sub(1)?;
        let lanes = self.lanes.iter_mut();
        let open = lanes.filter(|(_, lane)| lane.inside < self.share && !lane.waiting.is_empty());
        let (namespace, lane) = open.min_by_key(|(_, lane)| lane.admitted_at)?;
        (self.free, self.clock) = (free, self.clock + 1);
        (lane.inside, lane.admitted_at) = (lane.inside + 1, self.clock);
        Some((namespace.clone(), lane.waiting.pop_first()?.1))
    }

    fn leave(&mut self, namespace: &Name) {
        self.free += 1;
        let Some(lane) = self.lanes.get_mut(namespace) else { return };
        lane.inside -= 1;
        if lane.inside == 0 && lane.waiting.is_empty() {
            self.lanes.remove(namespace);
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some((semaphore, namespace)) = self.0.take() {
            semaphore.0.lock().leave(&namespace);
            semaphore.admit();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_crowd_in_one_namespace_neither_takes_every_place_nor_goes_first() {
        let (semaphore, now) = (PrioritySemaphore::shared(2, 1), Instant::now());
        let [crowd, second, third] = ["crowd", "second", "third"].map(Name::from);
        let ask = |namespace, priority| semaphore.acquire_for(namespace, priority, now).boxed();
        let first = ask(&crowd, Priority::Edited).now_or_never().unwrap();
        let [mut more, mut other] =
            [ask(&crowd, Priority::Edited), ask(&third, Priority::Background)];
        assert!((&mut more).now_or_never().is_none());
        let _beside = ask(&second, Priority::Background).now_or_never().unwrap();
        assert!((&mut other).now_or_never().is_none());

        drop(first);

        assert!(more.now_or_never().is_none());
        assert!(other.now_or_never().is_some());
    }

    #[test]
    fn a_place_goes_to_the_most_urgent_waiter_that_still_waits() {
        let (semaphore, now) = (PrioritySemaphore::new(1), Instant::now());
        let first = semaphore.acquire(Priority::Background, now).now_or_never().unwrap();
        let [mut late, mut urgent, mut gone] =
            [Priority::Background, Priority::Changed, Priority::Edited]
                .map(|priority| semaphore.acquire(priority, now).boxed());
        for waiter in [&mut late, &mut urgent, &mut gone] {
            assert!(waiter.now_or_never().is_none());
        }

        drop(gone);
        drop(first);

        assert!((&mut late).now_or_never().is_none());
        drop(urgent.now_or_never().unwrap());
        assert!(late.now_or_never().is_some());
    }
}
