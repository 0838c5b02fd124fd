//! Which workloads of a namespace may take up a change now. A change starts with a few, widens as
//! they finish, and stops if they fail.
//!
//! A change has no name here. A restart speaks of a waiting workload's change if it came after it.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Metadata, text};
use jiff::Timestamp;

/// On a source or a workload: a time, up to which a person vouches for the changes.
const CONTINUE: &str = "bowline.dev/rollout-continue";
/// Each success makes room for this many more.
const WIDENING: usize = 2;
/// A failure outweighs fewer successes than this: some workloads put up with any value.
const WEIGHT_OF_A_FAILURE: usize = 4;

/// The time in an object's [`CONTINUE`] annotation. `of` names the object in a complaint.
pub(crate) fn vouched(
    object: &Metadata,
    of: &str,
    complaints: &mut Vec<String>,
) -> Option<Timestamp> {
    let value = object.annotation(CONTINUE).map(text::clean).filter(|value| !value.is_empty())?;
    let complain = |_: &_| {
        complaints.push(format!(
            "annotation {CONTINUE}{of}: write the time that the stopped change's message gives, such as 2030-01-31T12:00:00Z"
        ));
    };
    value.parse().inspect_err(complain).ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Unknown,
    Works,
    Fails,
    /// It had failed, or was down, when a person changed or removed it. It will not try again.
    Abandoned,
}

/// A restart, and what came of it. See [`Trial`](crate::trial::Trial) for the fields.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) finding: Finding,
    pub(crate) sources: BTreeSet<String>,
    pub(crate) at: Timestamp,
    pub(crate) since: Timestamp,
    pub(crate) degraded: bool,
    /// It has fewer Pods available than before.
    pub(crate) is_harmed: bool,
}

impl Attempt {
    /// What is left of it once a person has intervened. That may well have been a rescue.
    pub(crate) fn abandoned(self) -> Option<Self> {
        let counts =
            self.finding == Finding::Fails || (self.finding == Finding::Unknown && self.is_harmed);
        counts.then_some(Self { finding: Finding::Abandoned, ..self })
    }
}

/// A restart that a workload waits for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wish {
    /// The changed sources, each with the time up to which it is vouched for.
    pub(crate) sources: BTreeMap<String, Option<Timestamp>>,
    pub(crate) terms: Terms,
    /// It has no Pod to lose.
    pub(crate) is_down: bool,
    /// The stop that it was last held by, if that source has not changed since.
    pub(crate) held: Option<Stop>,
}

/// Ordered by who goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Terms {
    /// False where its last restart has not ended well, and this one may mend that.
    pub(crate) is_fresh: bool,
    pub(crate) degraded: bool,
    /// The first change that it waits with.
    pub(crate) since: Timestamp,
    /// Restarts from this time on had the latest one.
    pub(crate) latest: Timestamp,
}

/// One workload's part in the waves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) attempt: Option<Attempt>,
    pub(crate) wish: Option<Wish>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// `is_first` where no other workload has shown yet that the change works.
    Go {
        is_first: bool,
    },
    Wait,
    Stop(Stop),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub(crate) source: String,
    pub(crate) message: String,
}

/// What the restarts so far say of one source, to those who wait on the same terms.
#[derive(Default)]
struct Tally {
    works: usize,
    unknown: usize,
    fails: usize,
    stop: Option<Stop>,
}

struct Waves<'a> {
    members: &'a [(&'a str, &'a Standing)],
    namespace: &'a str,
    first_wave: usize,
}

/// A verdict for each member that has a wish, by its place in `members`.
pub(crate) fn decide(
    members: &[(&str, &Standing)],
    namespace: &str,
    first_wave: usize,
) -> BTreeMap<usize, Verdict> {
    let waves = Waves { members, namespace, first_wave };
    let wishes = members.iter().enumerate();
    let mut wishes: Vec<_> =
        wishes.filter_map(|(index, (_, it))| Some((index, it.wish.as_ref()?))).collect();
    wishes.sort_by_key(|(_, wish)| wish.terms);

    let mut tallies = BTreeMap::new();
    let mut admitted: BTreeMap<&str, usize> = BTreeMap::new();
    let mut verdicts = BTreeMap::new();
    for (index, wish) in wishes {
        let is_free = |vouched: &Option<Timestamp>| {
            first_wave == 0 || wish.is_down || *vouched >= Some(wish.terms.latest)
        };
        let guarded = || wish.sources.iter().filter(|(_, vouched)| !is_free(vouched));
        let (mut has_room, mut is_first, mut stop) = (true, wish.is_down, None);
        for (source, vouched) in guarded() {
            let tally = (tallies.entry((source, *vouched, wish.terms)))
                .or_insert_with(|| waves.tally(source, *vouched, wish.terms));
            let at_risk = tally.unknown + tally.fails + admitted.get(&**source).unwrap_or(&0);
            has_room &= at_risk < first_wave.saturating_add(WIDENING * tally.works);
            is_first |= tally.works == 0;
            // A stop outlasts the workloads that failed. Only a success lifts it.
            let held = wish.held.as_ref().filter(|it| it.source == *source && tally.works == 0);
            stop = stop.or_else(|| tally.stop.as_ref().or(held).cloned());
        }
        let verdict = match stop {
            Some(stop) => Verdict::Stop(stop),
            None if has_room => {
                guarded().for_each(|(source, _)| *admitted.entry(source).or_default() += 1);
                Verdict::Go { is_first }
            }
            None => Verdict::Wait,
        };
        verdicts.insert(index, verdict);
    }
    verdicts
}

impl Waves<'_> {
    fn tally(&self, source: &str, vouched: Option<Timestamp>, terms: Terms) -> Tally {
        let (mut tally, mut failed, mut last) = (Tally::default(), Vec::new(), terms.latest);
        for (name, Standing { attempt, wish }) in self.members {
            let Some(attempt) = attempt.as_ref().filter(|it| it.sources.contains(source)) else {
                continue;
            };
            let had_latest = attempt.at >= terms.latest;
            // What broke before this change, or was not whole to begin with, is no evidence against it.
            let is_evidence = (terms.degraded || !attempt.degraded)
                && vouched < Some(attempt.since)
                && if terms.is_fresh { attempt.since >= terms.since } else { had_latest };
            match attempt.finding {
                Finding::Works => tally.works += usize::from(had_latest),
                _ if !is_evidence => {}
                Finding::Abandoned if !had_latest => {}
                // With a wish it is about to try a newer value.
                Finding::Fails | Finding::Abandoned if wish.is_none() => {
                    failed.push(*name);
                    last = last.max(attempt.at);
                }
                _ => tally.unknown += 1,
            }
        }
        failed.sort_unstable();
        tally.fails = failed.len();
        if tally.fails >= self.first_wave && WEIGHT_OF_A_FAILURE * tally.fails > tally.works {
            tally.stop = Some(self.stop(source, &failed, last));
        }
        tally
    }

    /// All who wait get the same message, with a time that covers them all.
    fn stop(&self, source: &str, failed: &[&str], last_failure: Timestamp) -> Stop {
        let wishes = self.members.iter().filter_map(|(_, it)| it.wish.as_ref());
        let waiting = wishes.filter(|wish| wish.sources.contains_key(source));
        let time = waiting.map(|wish| wish.terms.latest).fold(last_failure, Timestamp::max);
        let message = format!(
            "the change to {source} was stopped, since {} failed with it. Correct the value, and those go first; or let it go on: kubectl annotate -n {} {} {CONTINUE}={time} --overwrite",
            text::summary(failed),
            self.namespace,
            source.to_lowercase(),
        );
        Stop { source: source.to_owned(), message }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DB: &str = "Secret/db";

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn waits(since: i64, latest: i64) -> Standing {
        let terms = Terms { is_fresh: true, degraded: false, since: at(since), latest: at(latest) };
        let wish =
            Wish { sources: [(DB.to_owned(), None)].into(), terms, is_down: false, held: None };
        Standing { attempt: None, wish: Some(wish) }
    }

    fn tried(finding: Finding, since: i64, time: i64) -> Standing {
        let sources = [DB.to_owned()].into();
        let attempt = Attempt {
            finding,
            sources,
            at: at(time),
            since: at(since),
            degraded: false,
            is_harmed: false,
        };
        Standing { attempt: Some(attempt), wish: None }
    }

    fn with(mut standing: Standing, change: impl FnOnce(&mut Wish)) -> Standing {
        change(standing.wish.as_mut().unwrap());
        standing
    }

    /// A letter for each waiter: `g`o, `w`ait or `s`top.
    fn verdicts(groups: &[(usize, Standing)]) -> String {
        let all = groups.iter().flat_map(|(count, it)| std::iter::repeat_n(("web", it), *count));
        let letter = |verdict| match verdict {
            Verdict::Go { .. } => 'g',
            Verdict::Wait => 'w',
            Verdict::Stop(_) => 's',
        };
        decide(&all.collect::<Vec<_>>(), "shop", 3).into_values().map(letter).collect()
    }

    #[test]
    fn a_change_starts_with_a_few_widens_with_successes_and_stops_with_failures() {
        let rest = || (7, waits(10, 10));
        assert_eq!(verdicts(&[rest()]), "gggwwww");
        assert_eq!(verdicts(&[(3, tried(Finding::Unknown, 12, 12)), rest()]), "wwwwwww");
        assert_eq!(verdicts(&[(1, tried(Finding::Works, 12, 12)), rest()]), "gggggww");
        assert_eq!(verdicts(&[(1, tried(Finding::Fails, 12, 12)), rest()]), "ggwwwww");
        assert_eq!(verdicts(&[(3, tried(Finding::Fails, 12, 12)), rest()]), "sssssss");
        let mixed = |works| {
            [(3, tried(Finding::Fails, 12, 12)), (works, tried(Finding::Works, 12, 12)), rest()]
        };
        assert_eq!([11, 12].map(|works| verdicts(&mixed(works))), ["sssssss", "ggggggg"]);
    }

    #[test]
    fn restarts_for_an_earlier_change_count_neither_for_nor_against() {
        assert_eq!(verdicts(&[(9, tried(Finding::Works, 5, 5)), (4, waits(10, 10))]), "gggw");
        assert_eq!(verdicts(&[(9, tried(Finding::Fails, 5, 12)), (4, waits(10, 10))]), "gggw");
        assert_eq!(verdicts(&[(9, tried(Finding::Works, 12, 12)), (4, waits(10, 20))]), "gggw");
    }

    #[test]
    fn a_new_value_is_tried_on_those_that_failed_and_on_no_others() {
        let retry = with(waits(20, 20), |wish| wish.terms.is_fresh = false);
        let failed = Standing { wish: retry.wish, ..tried(Finding::Fails, 12, 12) };
        assert_eq!(verdicts(&[(2, waits(10, 20)), (3, failed)]), "wwggg");
        assert_eq!(verdicts(&[(2, waits(10, 20)), (3, tried(Finding::Fails, 12, 22))]), "ss");
    }

    #[test]
    fn degraded_workloads_go_last_and_hold_back_only_each_other() {
        let degraded = with(waits(9, 10), |wish| wish.terms.degraded = true);
        assert_eq!(verdicts(&[(2, degraded.clone()), (2, waits(10, 10))]), "gwgg");
        let mut failed = tried(Finding::Fails, 12, 12);
        failed.attempt.as_mut().unwrap().degraded = true;
        assert_eq!(verdicts(&[(3, failed), (1, degraded), (1, waits(10, 10))]), "sg");
    }

    #[test]
    fn a_person_vouches_for_one_change_and_not_for_the_next() {
        let vouched =
            |standing| with(standing, |wish| _ = wish.sources.insert(DB.into(), Some(at(12))));
        let failed = || (3, tried(Finding::Fails, 12, 12));
        assert_eq!(verdicts(&[failed(), (4, vouched(waits(10, 10)))]), "gggg");
        assert_eq!(verdicts(&[failed(), (4, vouched(waits(10, 20)))]), "gggw");
    }

    #[test]
    fn a_stop_holds_without_the_failed_until_the_value_changes_or_works() {
        let stop = Stop { source: DB.to_owned(), message: String::new() };
        let held = || (1, with(waits(10, 10), |wish| wish.held = Some(stop.clone())));
        assert_eq!(verdicts(&[held()]), "s");
        assert_eq!(verdicts(&[(1, tried(Finding::Works, 12, 12)), held()]), "g");
        let abandoned = || (3, tried(Finding::Abandoned, 12, 12));
        assert_eq!(verdicts(&[abandoned(), (1, waits(10, 10))]), "s");
        assert_eq!(verdicts(&[abandoned(), (1, waits(10, 20))]), "g");
    }

    #[test]
    fn a_good_change_does_not_carry_a_stopped_one_with_it() {
        let both = with(waits(10, 10), |wish| _ = wish.sources.insert("ConfigMap/a".into(), None));
        assert_eq!(verdicts(&[(3, tried(Finding::Fails, 12, 12)), (1, both)]), "s");
    }
}
