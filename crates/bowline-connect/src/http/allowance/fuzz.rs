//! The allowance of replies under generated input.

use proptest::{collection::btree_map, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{Allowance, KEY_OR_VALUE, LIST, OBJECT};

const TEXT: &str = r#"[a"\\{\[,:é]{0,5}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_and_no_cut_changes_the_count(members in btree_map(TEXT, [TEXT], 1..4), chunk in 1..20_usize) {
        let (reply, mut allowance) = (json!(members).to_string(), Allowance::bytes(1 << 20));
        prop_assert_eq!(reply.as_bytes().chunks(chunk).try_for_each(|chunk| allowance.spend(chunk)), Ok(()));
        let separators = 2 * members.len() - 1;
        prop_assert_eq!(allowance.structure, OBJECT + members.len() * LIST + separators * KEY_OR_VALUE);
    }
}
