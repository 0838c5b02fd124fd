//! Bounds the memory that reads take: in one run, in all runs at once, and between runs.

use futures::FutureExt;
use tokio::sync::{Mutex, Semaphore, SemaphorePermit};

use crate::{
    Cx, Halt, Result, reason,
    tracker::{
        body::{Body, Json},
        semaphore::{Permit, PrioritySemaphore},
    },
};

/// The most that one run reads, by [`weight`].
const MAX_READ_BYTES: usize = 64 << 20;
/// A run that has read more is large, and large runs go one at a time.
const LARGE_BYTES: usize = 2 << 20;
/// When memory is crowded, a run that has read more leaves no bodies behind.
const ALWAYS_KEPT_BYTES: usize = 256 << 10;
/// A body's size is unknown until it has come, so only a large run fetches many at once.
const SMALL_FETCHES: usize = 2;
const LARGE_FETCHES: usize = 16;

pub(super) struct Budget {
    fetches: Semaphore,
    large: Mutex<Option<Permit>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { fetches: Semaphore::new(SMALL_FETCHES), large: Mutex::default() }
    }
}

impl Cx {
    /// Waits until the run may fetch another body.
    pub(super) async fn admit_fetch(&self) -> Result<Option<SemaphorePermit<'_>>> {
        let permit = self.budget.fetches.acquire().await.ok();
        self.check_budget().await?;
        Ok(permit)
    }

    /// Counts a body that the run is about to decode.
    pub(super) async fn charge(&self, body: &Body) -> Result<()> {
        self.notes().read_bytes += weight(body);
        self.check_budget().await
    }

    async fn check_budget(&self) -> Result<()> {
        let read_bytes = self.notes().read_bytes;
        if read_bytes > MAX_READ_BYTES {
            let message = format!(
                "its sources hold more than {} MiB together; name or select fewer",
                MAX_READ_BYTES >> 20
            );
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        if read_bytes > LARGE_BYTES {
            self.become_large().await;
        }
        Ok(())
    }

    /// Waits until no other run is large.
    pub(super) async fn become_large(&self) {
        let mut permit = self.budget.large.lock().await;
        if permit.is_none() {
            *permit = Some(self.await_turn(&self.engine.large_runs).await);
            self.budget.fetches.add_permits(LARGE_FETCHES - SMALL_FETCHES);
        }
    }

    /// Takes a place in `semaphore`, and holds no worker while it waits for one.
    pub(super) async fn await_turn(&self, semaphore: &PrioritySemaphore) -> Permit {
        let mut turn = semaphore
            .acquire_for(&self.job.id.namespace, self.job.priority, self.job.since)
            .boxed();
        if let Some(permit) = (&mut turn).now_or_never() {
            return permit;
        }
        let set_waiting =
            |waits| self.notes().worker.iter_mut().for_each(|it| it.set_waiting(waits));
        set_waiting(true);
        let permit = turn.await;
        set_waiting(false);
        permit
    }

    /// Lets the next large run begin.
    pub(crate) fn make_way(&self) {
        if self.budget.large.try_lock().is_ok_and(|mut permit| permit.take().is_some()) {
            self.budget.fetches.forget_permits(LARGE_FETCHES - SMALL_FETCHES);
        }
    }

    /// Ends a run. Its edges stay, so a body that goes here is fetched again when it matters.
    pub(crate) fn shed_bodies(&self) {
        let (bodies, read_bytes) = {
            let mut notes = self.notes();
            (std::mem::take(&mut notes.bodies), notes.read_bytes)
        };
        if read_bytes > ALWAYS_KEPT_BYTES && Json::is_memory_crowded() {
            self.engine.track(|tracker| bodies.keys().for_each(|id| tracker.drop_body(id)));
        }
    }
}

/// About how much memory a body takes once it is decoded, when even an empty value has its place.
fn weight(body: &Body) -> usize {
    const PER_VALUE: usize = 128;
    body.json.len()
        + PER_VALUE * memchr::memmem::find_iter(body.json.outline().as_bytes(), r#"":""#).count()
}
