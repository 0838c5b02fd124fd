//! Key maps and selectors under generated input.

use bowline_runtime::Data;
use proptest::{collection::btree_map, prelude::*, test_runner::RngSeed};
use serde_json::json;

use crate::{
    key_map::KeyMap,
    selector::{Labels, StringOperator},
};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_key_map_gives_legal_keys_or_is_refused(
        entries in btree_map("[ab*]", r"(\{key\}|\{name\}|\{namespace\}|key|[-a._{}/é]){0,5}", 0..3),
        key in "[abc]",
    ) {
        if let Ok(map) = KeyMap::parse(&entries) {
            let output = map.output("team", "db", &key);
            let is_mapped = entries.is_empty() || entries.contains_key(&key) || entries.contains_key("*");
            prop_assert_eq!(output.is_some(), is_mapped);
            prop_assert_eq!(output.as_deref().map_or(Ok(()), Data::check_key), Ok(()));
        }
    }

    #[test]
    fn a_selector_is_taken_if_its_operator_fits_its_values(
        operator in "in|notin|exists|!|=|==|!=",
        values in prop::collection::vec("[a-z]{0,3}", 0..3),
    ) {
        let expression = json!({"key": "app", "operator": operator, "values": values});
        let labels: Labels<StringOperator> = serde_json::from_value(json!({"matchExpressions": [expression]}))?;
        prop_assert_eq!(labels.parse().is_ok(), values.is_empty() == ["exists", "!"].contains(&&*operator));
    }
}
