//! Times an overlap by the monotonic clock, so that a jump of the wall clock neither cuts it short
//! nor draws it out.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

/// A smaller difference between the clocks is not worth a write.
const SLACK: SignedDuration = SignedDuration::from_secs(2);

#[derive(Default)]
pub(crate) struct Stopwatch(Mutex<Option<Reading>>);

/// How old the overlap of an edition was when this process first saw it.
#[derive(Clone, Copy)]
struct Reading {
    edition: u64,
    age: SignedDuration,
    at: Instant,
}

impl Stopwatch {
    /// When the overlap began, by the wall clock as it stands `now`.
    pub(crate) fn start_of(
        &self,
        edition: u64,
        noted: Option<Timestamp>,
        (now, at): (Timestamp, Instant),
    ) -> Option<Timestamp> {
        let mut reading = self.0.lock();
        let earlier = reading.take().filter(|it| it.edition == edition);
        let noted = noted?;
        let age = now.duration_since(noted).max(SignedDuration::ZERO);
        let first = reading.insert(earlier.unwrap_or(Reading { edition, age, at }));
        let timed = now.checked_sub(first.age).and_then(|it| it.checked_sub(at - first.at));
        Some(timed.ok().filter(|it| it.duration_since(noted).abs() > SLACK).unwrap_or(noted))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_start_moves_with_each_jump_of_the_wall_clock() {
        let (stopwatch, began) = (Stopwatch::default(), Instant::now());
        let start = |edition, noted: Option<i64>, wall, steady| {
            let time = |second| Timestamp::from_second(second).unwrap();
            let clocks = (time(wall), began + Duration::from_secs(steady));
            stopwatch.start_of(edition, noted.map(time), clocks).map(Timestamp::as_second)
        };

        assert_eq!(start(2, Some(1000), 1005, 0), Some(1000));
        assert_eq!(start(2, Some(1000), 1016, 10), Some(1000));
        assert_eq!(start(2, Some(1000), 9025, 20), Some(9000), "a jump ahead");
        assert_eq!(start(2, Some(9000), 1035, 30), Some(1000), "and back");
        assert_eq!(start(3, Some(9000), 1045, 40), Some(1045), "noted by a clock that was ahead");
        assert_eq!(start(3, None, 1055, 50), None);
        assert_eq!(start(3, Some(1065), 1065, 60), Some(1065), "begun anew");
    }
}
