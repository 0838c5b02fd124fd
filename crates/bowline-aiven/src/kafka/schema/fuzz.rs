//! The comparison of schemas under generated input.

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::registry::is_same_text;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn schemas_differ_by_their_content_and_not_their_layout(fields in [vec(r#"[a "]?"#, 0..3), vec(r#"[a "]?"#, 0..3)]) {
        let [ours, theirs] = fields.each_ref().map(|fields| json!({"type": "record", "fields": fields}));
        let is_same = fields[0] == fields[1];
        prop_assert_eq!(is_same_text(&format!("{ours:#}\n"), &theirs.to_string()), is_same);
        prop_assert_eq!(is_same_text(&format!("message {ours}\n"), &format!("message {theirs}")), is_same);
    }
}
