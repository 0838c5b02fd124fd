//! The timers of one workload. A restart of the operator only sets them back.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bowline_runtime::workload::Progress;
use jiff::Timestamp;

use crate::record::Digest;

/// Creation times have whole seconds, so a Pod that is made sooner after a change would look older
/// than the change, and a rotation would wait for it for ever.
const CLEARANCE: Duration = Duration::from_millis(1100);
/// Changes that keep coming delay a roll-out by at most this many debounce periods.
const LONGEST_BURST: u32 = 10;
/// A workload that was down before its restart keeps others waiting no longer than this.
const TURN_WHEN_DOWN: Duration = Duration::from_secs(30);
/// Longer than a container in a crash loop stays up.
const LONGEST_SOAK: Duration = Duration::from_mins(1);
const FREE_INTERRUPTIONS: u32 = 2;
const FIRST_GRACE: Duration = Duration::from_secs(5);
const REPAIRS: usize = 3;
const REPAIR_PERIOD: Duration = Duration::from_mins(1);

pub(crate) fn after(time: Timestamp, delay: Duration) -> Timestamp {
    time.checked_add(delay).unwrap_or(Timestamp::MAX)
}

pub(crate) type Digests = BTreeMap<String, Option<Digest>>;

/// Changes that belong to one roll-out.
#[derive(Debug, Default)]
pub(crate) struct Burst {
    digests: Digests,
    first: Option<Timestamp>,
    last: Timestamp,
    /// The sources that have changed in it, and when the latest of them first did.
    changed: BTreeSet<String>,
    last_joined: Timestamp,
    rotations: BTreeMap<String, Timestamp>,
}

impl Burst {
    /// Notes the sources' digests, and whether any differs from the record.
    pub(crate) fn observe(&mut self, digests: Digests, differs: bool, now: Timestamp) {
        if differs {
            self.first.get_or_insert(now);
        }
        for (source, digest) in &digests {
            if self.digests.get(source) != Some(digest) {
                self.last = now;
                if self.first.is_none() || self.changed.insert(source.clone()) {
                    self.last_joined = now;
                }
            }
        }
        self.digests = digests;
    }

    /// Notes when the sources' credentials last changed. No Pod may be made in such a second.
    pub(crate) fn observe_rotations(
        &mut self,
        rotations: &BTreeMap<String, Timestamp>,
        now: Timestamp,
    ) {
        if self.rotations != *rotations {
            (self.rotations, self.last_joined) = (rotations.clone(), now);
        }
    }

    /// Its changes are on record, so the next one begins another.
    pub(crate) fn close(&mut self) {
        self.first = None;
        self.changed.clear();
    }

    pub(crate) fn first_change(&self) -> Option<Timestamp> {
        self.first
    }

    pub(crate) fn last_change(&self) -> Timestamp {
        self.last
    }

    /// A source that never rests cannot put this off.
    pub(crate) fn earliest_restart(&self) -> Timestamp {
        after(self.last_joined, CLEARANCE)
    }

    /// When the burst counts as over, if there is one. `pause` runs from its first change.
    pub(crate) fn end(&self, debounce: Duration, pause: Duration) -> Option<Timestamp> {
        let first = self.first?;
        let longest = debounce.saturating_mul(LONGEST_BURST).max(2 * CLEARANCE).max(pause);
        let quiet = after(self.last, debounce.max(CLEARANCE)).min(after(first, longest));
        Some(quiet.max(after(first, pause)).max(self.earliest_restart()))
    }
}

/// Since when a roll-out has stood still. StatefulSets and DaemonSets have no deadline of their own.
#[derive(Debug, Default)]
pub(crate) struct Standstill {
    furthest: Option<Progress>,
    since: Option<Timestamp>,
}

impl Standstill {
    /// `stopped` says that the roll-out was found to have stopped, perhaps by an earlier process.
    pub(crate) fn since(&mut self, progress: Progress, stopped: bool, now: Timestamp) -> Timestamp {
        use Progress::{Failed, Replacing, Starting, Unobserved};
        // Pods that crash come and go, which is no progress.
        let is_further = match (self.furthest, progress) {
            (_, Unobserved | Failed) | (Some(Starting(_)), Replacing(_)) => false,
            (Some(Replacing(best)), Replacing(count)) | (Some(Starting(best)), Starting(count)) => {
                count > best
            }
            (furthest, _) => furthest != Some(progress),
        };
        if is_further && self.furthest.replace(progress).is_some() {
            self.since = Some(now);
        }
        *self.since.get_or_insert(if stopped { Timestamp::MIN } else { now })
    }

    /// Whether the status has spoken of this roll-out, and not only of an earlier one's failure.
    pub(crate) fn has_begun(&self) -> bool {
        self.furthest.is_some()
    }
}

/// The restarts of a workload since it last came to rest.
#[derive(Debug, Default)]
pub(crate) struct Streak {
    last: Option<Timestamp>,
    /// How many of them cut an unfinished roll-out short.
    interruptions: u32,
    turn_began: Option<Timestamp>,
    turn_ends: Option<Timestamp>,
    is_turn_spent: bool,
}

impl Streak {
    pub(crate) fn restarted(&mut self, now: Timestamp, was_down: bool, deadline: Duration) {
        self.interruptions += u32::from(self.last.replace(now).is_some());
        self.is_turn_spent = false;
        self.turn_ends = match self.turn_began {
            Some(began) => Some(after(began, deadline)),
            None => was_down.then(|| after(now, deadline.min(TURN_WHEN_DOWN))),
        };
        self.turn_began.get_or_insert(now);
    }

    pub(crate) fn last_restart(&self) -> Option<Timestamp> {
        self.last
    }

    /// A correction cuts a roll-out short at once. A source that keeps doing so has to wait longer
    /// each time, until a roll-out can finish.
    pub(crate) fn earliest_interruption(&self, deadline: Duration) -> Option<Timestamp> {
        let doublings = self.interruptions.checked_sub(FREE_INTERRUPTIONS)?.min(20);
        Some(after(self.last?, deadline.min(FIRST_GRACE * (1 << doublings))))
    }

    /// When its turn ends although its roll-out goes on.
    pub(crate) fn turn_ends(&self) -> Option<Timestamp> {
        self.turn_ends
    }

    pub(crate) fn spend_turn(&mut self) {
        (self.turn_began, self.turn_ends, self.is_turn_spent) = (None, None, true);
    }

    pub(crate) fn is_turn_spent(&self) -> bool {
        self.is_turn_spent
    }
}

/// How long a finished roll-out is watched before others go by it.
#[derive(Debug, Default)]
pub(crate) struct Soak {
    /// No other workload had shown that the change works.
    pub(crate) is_first: bool,
    ends: Option<Timestamp>,
    whole_since: Option<Timestamp>,
}

impl Soak {
    /// The first wave is watched for as long again as it took, which at most doubles its time.
    pub(crate) fn after_pass(&mut self, now: Timestamp, took: Duration, debounce: Duration) {
        let length = took.max(debounce).clamp(CLEARANCE, LONGEST_SOAK);
        self.ends = self.is_first.then(|| after(now, length));
    }

    pub(crate) fn after_recovery(&mut self, now: Timestamp, deadline: Duration) {
        self.ends = Some(after(now, deadline.min(LONGEST_SOAK)));
    }

    pub(crate) fn ends_after(&self, now: Timestamp) -> Option<Timestamp> {
        self.ends.filter(|end| now < *end)
    }

    /// When a workload that has relapsed counts as stable, if it stays whole.
    pub(crate) fn stable_at(
        &mut self,
        progress: Progress,
        now: Timestamp,
        deadline: Duration,
    ) -> Option<Timestamp> {
        self.whole_since = match progress {
            Progress::Finished | Progress::Draining => self.whole_since.or(Some(now)),
            Progress::Unobserved => self.whole_since,
            _ => None,
        };
        self.whole_since.map(|since| after(since, deadline.min(LONGEST_SOAK)))
    }
}

/// Keeps Bowline from fighting a controller that removes the record each time it is written.
#[derive(Debug, Default)]
pub(crate) struct Repairs(Vec<Timestamp>);

impl Repairs {
    /// Counts a repair, or says when the next is allowed.
    pub(crate) fn take(&mut self, now: Timestamp) -> Result<(), Timestamp> {
        self.0.retain(|time| now < after(*time, REPAIR_PERIOD));
        if self.0.len() >= REPAIRS {
            return Err(after(self.0[0], REPAIR_PERIOD));
        }
        self.0.push(now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_SECONDS: Duration = Duration::from_secs(2);
    const MINUTE: Duration = Duration::from_mins(1);

    fn at(millisecond: i64) -> Timestamp {
        Timestamp::from_millisecond(millisecond).unwrap()
    }

    fn change(burst: &mut Burst, source: &str, time: i64) {
        let mut digests = burst.digests.clone();
        digests.insert(source.to_owned(), Some(Digest::new("", &time.to_string())));
        burst.observe(digests, true, at(time));
    }

    fn burst(changes: impl IntoIterator<Item = i64>) -> Burst {
        let mut burst = Burst::default();
        changes.into_iter().for_each(|time| change(&mut burst, "settings", time));
        burst
    }

    #[test]
    fn a_burst_ends_after_a_quiet_period_and_cannot_last_for_ever() {
        assert_eq!(burst([0, 1500, 3000]).end(TWO_SECONDS, Duration::ZERO), Some(at(5000)));
        let endless = burst((0..40).map(|change| change * 500));
        assert_eq!(endless.end(TWO_SECONDS, Duration::ZERO), Some(at(20_000)));
    }

    #[test]
    fn no_setting_lets_a_pod_be_made_in_the_second_of_a_single_change() {
        assert_eq!(burst([900]).end(Duration::ZERO, Duration::ZERO), Some(at(2000)));
        let mut endless = burst((0..40).map(|change| change * 500));
        change(&mut endless, "password", 19_900);
        assert_eq!(endless.end(TWO_SECONDS, Duration::ZERO), Some(at(21_000)));
    }

    #[test]
    fn a_pause_runs_from_the_first_change() {
        assert_eq!(burst([0, 9000]).end(TWO_SECONDS, MINUTE), Some(at(60_000)));
    }

    #[test]
    fn a_change_after_a_closed_burst_gets_a_whole_debounce() {
        let mut burst = burst([0]);
        burst.close();
        change(&mut burst, "settings", 90_000);
        assert_eq!(burst.end(TWO_SECONDS, Duration::ZERO), Some(at(92_000)));
    }

    #[test]
    fn only_progress_ends_a_standstill() {
        let mut standstill = Standstill::default();
        assert_eq!(standstill.since(Progress::Replacing(1), false, at(1)), at(1));
        assert_eq!(standstill.since(Progress::Unobserved, false, at(2)), at(1));
        assert_eq!(standstill.since(Progress::Replacing(1), false, at(3)), at(1));
        assert_eq!(standstill.since(Progress::Starting(1), true, at(4)), at(4));
        assert_eq!(standstill.since(Progress::Starting(0), false, at(5)), at(4));
        assert_eq!(standstill.since(Progress::Starting(1), false, at(6)), at(4));
        assert_eq!(
            Standstill::default().since(Progress::Replacing(2), true, at(5)),
            Timestamp::MIN
        );
    }

    #[test]
    fn restarts_in_a_row_share_one_deadline_and_come_ever_more_slowly() {
        let mut streak = Streak::default();
        let waits = [0, 1000, 2000, 7000].map(|time| {
            streak.restarted(at(time), false, MINUTE);
            streak.earliest_interruption(MINUTE)
        });
        assert_eq!(waits, [None, None, Some(at(7000)), Some(at(17_000))]);
        assert_eq!(streak.turn_ends(), Some(at(60_000)));
    }

    #[test]
    fn repairs_are_rationed() {
        let mut repairs = Repairs::default();
        let taken = [0, 1, 2, 3, 60_000].map(|time| repairs.take(at(time)));
        assert_eq!(taken, [Ok(()), Ok(()), Ok(()), Err(at(60_000)), Ok(())]);
    }
}
