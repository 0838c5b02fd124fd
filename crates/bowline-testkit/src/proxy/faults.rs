//! Faults that last as long as their guard.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::listener::Hangup;

/// A fault of a proxy, which ends when this is dropped.
#[must_use = "a fault ends when it is dropped"]
pub struct Fault(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Fault {
    /// Ends the fault, as dropping it does.
    pub fn end(self) {}
}

impl Drop for Fault {
    fn drop(&mut self) {
        if let Some(end) = self.0.take() {
            end();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Cut,
    Stall,
    Answer(http::StatusCode),
}

struct Rule<T> {
    effect: Effect,
    applies: Box<dyn Fn(&T) -> bool + Send>,
}

/// The faults in force, and the open flows (requests or connections, each described by a `T`).
pub(super) struct Faults<T> {
    state: Mutex<FaultState<T>>,
    lifted: Notify,
}

struct FaultState<T> {
    last_id: u64,
    rules: BTreeMap<u64, Rule<T>>,
    open: BTreeMap<u64, (T, Hangup)>,
    peak: usize,
}

impl<T: Send + 'static> Faults<T> {
    pub(super) fn new() -> Arc<Self> {
        let state =
            FaultState { last_id: 0, rules: BTreeMap::new(), open: BTreeMap::new(), peak: 0 };
        Arc::new(Self { state: Mutex::new(state), lifted: Notify::new() })
    }

    pub(super) fn add(
        self: &Arc<Self>,
        effect: Effect,
        applies: impl Fn(&T) -> bool + Send + 'static,
    ) -> Fault {
        let mut state = self.state.lock();
        if effect == Effect::Cut {
            let hit = state.open.values().filter(|(subject, _)| applies(subject));
            hit.for_each(|(_, hangup)| hangup.now());
        }
        state.last_id += 1;
        let id = state.last_id;
        state.rules.insert(id, Rule { effect, applies: Box::new(applies) });

        let faults = Arc::clone(self);
        Fault(Some(Box::new(move || {
            faults.state.lock().rules.remove(&id);
            faults.lifted.notify_waiters();
        })))
    }

    /// Lets a new flow in, or names the fault that keeps it out.
    pub(super) fn admit(self: &Arc<Self>, subject: T, hangup: Hangup) -> Result<Flow<T>, Effect> {
        let mut state = self.state.lock();
        let bars = |rule: &&Rule<T>| rule.effect != Effect::Stall && (rule.applies)(&subject);
        if let Some(rule) = state.rules.values().find(bars) {
            return Err(rule.effect);
        }
        state.last_id += 1;
        let id = state.last_id;
        state.open.insert(id, (subject, hangup));
        state.peak = state.peak.max(state.open.len());
        Ok(Flow { faults: Arc::clone(self), id })
    }

    pub(super) fn open(&self) -> Vec<T>
    where
        T: Clone,
    {
        self.state.lock().open.values().map(|(subject, _)| subject.clone()).collect()
    }

    pub(super) fn peak(&self) -> usize {
        self.state.lock().peak
    }
}

/// An open request or connection.
pub(super) struct Flow<T> {
    faults: Arc<Faults<T>>,
    id: u64,
}

impl<T> Flow<T> {
    pub(super) async fn until_unstalled(&self) {
        loop {
            let lifted = self.faults.lifted.notified();
            if !self.is_stalled() {
                return;
            }
            lifted.await;
        }
    }

    fn is_stalled(&self) -> bool {
        let state = self.faults.state.lock();
        let (subject, _) = &state.open[&self.id];
        state.rules.values().any(|rule| rule.effect == Effect::Stall && (rule.applies)(subject))
    }
}

impl<T> Drop for Flow<T> {
    fn drop(&mut self) {
        self.faults.state.lock().open.remove(&self.id);
    }
}
