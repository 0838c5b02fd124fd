//! Notes of refused logins under generated input.

use jiff::Timestamp;
use proptest::{prelude::*, test_runner::RngSeed};

use super::note::{Digests, FailureRecords};
use crate::client::lockout::FailureCount;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_note_reads_back_between_damaged_ones(
        count: usize,
        is_refused: bool,
        junk in [r"(role |id |1 |-1 |9{22} |9999-12-30T22:00:00Z|-009999-01-03T00:00:00Z|[,\né]){0,6}"; 2],
    ) {
        let about = Digests { role: "role".to_owned(), secret_id: "id".to_owned() };
        let tally = FailureCount { count, latest: Timestamp::now(), is_refused };
        let mut notes = FailureRecords::parse("");
        notes.add(&about, tally);
        let text = format!("{},{},{}", junk[0], notes.text().unwrap(), junk[1]);
        prop_assert_eq!(FailureRecords::parse(&text).tallies(&about).collect::<Vec<_>>(), [tally]);
    }
}
