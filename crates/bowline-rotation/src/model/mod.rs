//! The real protocol and the real rule, in a small world that fails on a seeded schedule.
//!
//! `BOWLINE_TEST_SEED=N` runs one schedule, and prints its steps.

mod cluster;
mod leases;
mod operator;
mod schedule;
mod server;

use self::schedule::Run;

const SCHEDULES: u64 = 10_000;

/// A fix that is taken out, to show that the model notices.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Without {
    /// Any Pod that was made after the change is trusted.
    EvidenceFromNodes,
    /// A merge has only the lowest edition of its sources.
    MixedEditions,
    /// The server's mark has no edition.
    ProgressOnServer,
}

fn first_failure(seeds: impl Iterator<Item = u64>, without: Option<Without>) -> Option<String> {
    let mut failures = seeds.filter_map(|seed| {
        let mut run = Run::new(seed, without);
        let failure = run.play().err()?;
        Some(format!("{failure}\nBOWLINE_TEST_SEED={seed}\n{}", run.story()))
    });
    failures.next()
}

#[test]
fn nobody_is_cut_off_nothing_comes_back_and_nothing_blocks_in_vain() {
    let seeds = match std::env::var("BOWLINE_TEST_SEED") {
        Ok(seed) => seed.parse().map(|seed| seed..seed + 1).unwrap(),
        Err(_) => 0..SCHEDULES,
    };
    std::thread::scope(|scope| {
        for half in 0..2 {
            let seeds = seeds.clone().filter(move |seed| seed % 2 == half);
            scope.spawn(|| first_failure(seeds, None).inspect(|failure| panic!("{failure}")));
        }
    });
}

#[test]
fn it_finds_each_fault_whose_fix_is_taken_out() {
    for (without, broken) in [
        (Without::EvidenceFromNodes, "cut off"),
        (Without::MixedEditions, "cut off"),
        (Without::ProgressOnServer, "works again"),
    ] {
        let finds = |seed| {
            first_failure(seed..seed + 1, Some(without))
                .is_some_and(|it| it.lines().next().unwrap().contains(broken))
        };
        assert!((0..SCHEDULES).any(finds), "nothing was found without {without:?}");
    }
}
