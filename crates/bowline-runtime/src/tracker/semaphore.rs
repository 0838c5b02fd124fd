//! A semaphore that lets the most urgent waiter in first.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::queue::Priority;

#[derive(Clone)]
pub(crate) struct PrioritySemaphore(Arc<Mutex<Waiters>>);

struct Waiters {
    free: usize,
    arrivals: u64,
    waiting: BTreeMap<(Priority, Instant, u64), oneshot::Sender<Permit>>,
}

/// A place inside a semaphore, until it is dropped.
pub(crate) struct Permit(Option<PrioritySemaphore>);

impl PrioritySemaphore {
    pub(crate) fn new(places: usize) -> Self {
        Self(Arc::new(Mutex::new(Waiters { free: places, arrivals: 0, waiting: BTreeMap::new() })))
    }

    /// Among equal priorities, whoever has waited `since` the earliest time goes first.
    pub(crate) async fn acquire(&self, priority: Priority, since: Instant) -> Permit {
        let (sender, receiver) = oneshot::channel();
        {
            let mut state = self.0.lock();
            if state.free > 0 {
                state.free -= 1;
                return Permit(Some(self.clone()));
            }
            state.arrivals += 1;
            let arrival = state.arrivals;
            state.waiting.insert((priority, since, arrival), sender);
        }
        receiver.await.unwrap_or(Permit(None))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Some(semaphore) = self.0.take() else { return };
        loop {
            let mut state = semaphore.0.lock();
            let Some((_, waiter)) = state.waiting.pop_first() else {
                state.free += 1;
                return;
            };
            drop(state);
            match waiter.send(Permit(Some(semaphore.clone()))) {
                Ok(()) => return,
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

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
