//! The meter of replies under generated input.

use proptest::{collection::btree_map, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{KEY_OR_VALUE, LIST, Meter, OBJECT};

const TEXT: &str = r#"[a"\\{\[,:é]{0,5}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_and_no_cut_changes_the_count(members in btree_map(TEXT, [TEXT], 1..4), chunk in 1..20_usize) {
        let (reply, mut meter) = (json!(members).to_string(), Meter::default());
        prop_assert_eq!(reply.as_bytes().chunks(chunk).try_for_each(|chunk| meter.count(chunk)), Ok(()));
        let separators = 2 * members.len() - 1;
        prop_assert_eq!(meter.structure, OBJECT + members.len() * LIST + separators * KEY_OR_VALUE);
    }
}
