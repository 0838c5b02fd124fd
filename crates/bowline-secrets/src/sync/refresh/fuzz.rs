//! The record of the last sync under generated input.

use proptest::{option, prelude::*, test_runner::RngSeed};

use super::{CreationPolicy, Record};

/// Few values, of which some begin as others do, so that records often agree in part.
const PARTS: [&str; 3] = ["11?", "aa?", "bb?"];

fn record([generation, key_id, metadata]: [String; 3], data: Option<String>) -> Record {
    Record { generation, key_id, metadata, data }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_record_tells_what_changed_since_it_was_written(then in (PARTS, option::of("cc?")), now in (PARTS, "cc?")) {
        let (then, now) = (record(then.0, then.1), record(now.0, Some(now.1)));
        let since = now.since(&then.to_string(), CreationPolicy::Owner);
        let has_same_key = then.key_id == now.key_id;
        prop_assert_eq!(since.by_us, has_same_key);
        prop_assert_eq!(since.edited, then.generation != now.generation || (has_same_key && then.metadata != now.metadata));
        prop_assert_eq!(since.damaged, has_same_key && then.data != now.data);
    }

    #[test]
    fn the_record_of_another_operator_is_believed(parts in PARTS, generation in "11?", rest in r"(-[-0f.é]{0,8})?") {
        let now = record(parts, Some("c".to_owned()));
        let since = now.since(&format!("{generation}{rest}"), CreationPolicy::Owner);
        prop_assert_eq!([since.edited, since.damaged, since.by_us], [generation != now.generation, false, false]);
    }
}
