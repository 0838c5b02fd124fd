//! A rotation's stored state under generated input.

use std::time::Duration;

use bowline_runtime::Data;
use jiff::Timestamp;
use proptest::{option, prelude::*, test_runner::RngSeed};

use super::state::{Login, PUBLISHED_AT, RotationState};

const LOGIN: [&str; 2] = ["[a \né]{1,3}"; 2];

fn login([username, password]: [String; 2]) -> Login {
    Login { username, password: password.into() }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_state_reads_back_and_a_published_time_only_brings_it_forward(
        (current, candidate) in (LOGIN, option::of(LOGIN)),
        second in 0..4_000_000_000_i64,
        edition: u64,
        request in "[a \né]{0,3}",
        shown_time in r" ?(-009999|2026|9999|é)-(01-03|12-29|13-01)T00:00:00Z?\n?",
    ) {
        let published = Data::from_iter([("A_USERNAME", &*current[0]), ("A_PASSWORD", &current[1]), (PUBLISHED_AT, &shown_time)]);
        let since = Timestamp::from_second(second)?;
        let state = RotationState { current: Some(login(current)), since, edition, candidate: candidate.map(login), request };
        let read = RotationState::read(&state.data(), &Data::default(), "A_");
        prop_assert!(read.current == state.current && read.candidate == state.candidate);
        prop_assert_eq!((read.since, read.edition, &read.request), (since, edition, &state.request));

        let read = RotationState::read(&state.data(), &published, "A_");
        prop_assert_eq!(read.since, shown_time.trim().parse().map_or(since, |shown| since.min(shown)));
        prop_assert!(read.due_at(Duration::MAX) > read.since);
    }
}
