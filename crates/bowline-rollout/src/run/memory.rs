//! What is kept of a workload from one run to the next.

use bowline_runtime::Halt;
use jiff::{SignedDuration, Timestamp};

use super::holders::Rotations;
use crate::{
    pacing::{Burst, Repairs, Soak, Standstill, Streak},
    record::Record,
};

#[derive(Default)]
pub(super) struct Memory {
    /// It beats the annotation, which `kubectl replace` wipes and `kubectl rollout undo` sets back.
    /// An undo while the operator is down can therefore cost one more roll-out.
    pub(super) record: Option<Record>,
    /// The record is its first or tells of a restart, and may have yet to be written.
    pub(super) is_unsaved: bool,
    /// No Pod held an old credential when the sources were last like this.
    pub(super) cleared: Rotations,
    /// It has been followed for long enough to ask for turns.
    pub(super) is_settled: bool,
    /// When its first record was ready to be written.
    pub(super) followed_since: Option<Timestamp>,
    pub(super) burst: Burst,
    pub(super) standstill: Standstill,
    pub(super) streak: Streak,
    pub(super) soak: Soak,
    pub(super) repairs: Repairs,
    /// Why the last restart was refused, and when to try again.
    pub(super) refusal: Option<(Halt, Timestamp)>,
    /// The latest time that the clock has shown.
    seen: Timestamp,
}

impl Memory {
    /// Starts the timers anew if the clock was set back, or they would run late by as much.
    pub(super) fn see_time(&mut self, now: Timestamp) {
        if self.seen.duration_since(now) > SignedDuration::from_secs(1) {
            let Self { record, is_unsaved, cleared, is_settled, .. } = std::mem::take(self);
            *self = Self { record, is_unsaved, cleared, is_settled, ..Self::default() };
        }
        self.seen = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_is_set_back_holds_no_restart_up() {
        let time = |second| Timestamp::from_second(second).unwrap();
        let mut memory = Memory { record: Some(Record::default()), ..Memory::default() };
        memory.see_time(time(4600));
        memory.refusal = Some((Halt::failed("ApiError", "refused"), time(4615)));
        memory.burst.observe_rotations(&[("db".to_owned(), time(1000))].into(), time(4600));
        memory.see_time(time(4605));
        assert!(memory.refusal.is_some());

        memory.see_time(time(1010));

        assert!(memory.refusal.is_none() && memory.burst.earliest_restart() < time(1010));
        assert!(memory.record.is_some());
    }
}
