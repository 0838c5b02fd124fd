//! Runs that are asked for by time, and not by a change.

use std::time::{Duration, Instant, SystemTime};

use crate::Cx;

/// # Running again at a time
impl Cx {
    /// Runs the object again at `time`, unless it runs before. Each run sets its own wake-ups.
    pub fn wake_at(&self, time: impl Into<SystemTime>) {
        // The margin keeps a run from finding, by the wall clock, that it is a moment early.
        let delay = time.into().duration_since(SystemTime::now()).unwrap_or_default();
        self.wake_after(delay + Duration::from_millis(2));
    }

    /// Runs the object again after `delay`, unless it runs before.
    pub fn wake_after(&self, delay: Duration) {
        // The monotonic clock stops in a suspended machine, so far times are approached in steps.
        let at = Instant::now() + delay.min(Duration::from_hours(1));
        let mut notes = self.notes();
        notes.wake_at = Some(notes.wake_at.map_or(at, |earlier| earlier.min(at)));
    }
}
