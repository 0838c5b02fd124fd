//! The list of modules under generated input.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{names, parse_names};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_of_modules_gives_those_that_it_names(
        words in vec("(?i-u)merge|sql|rollout|certmerge|aiven|vault|pulp|all|sq|cert-merge", 0..4),
        separator in " ?[,\n]{1,2} ?",
    ) {
        let named = |word: &String| -> Vec<&str> {
            names().filter(|name| [name, "all"].iter().any(|it| it.eq_ignore_ascii_case(word))).collect()
        };
        let is_valid = !words.is_empty() && words.iter().all(|word| !named(word).is_empty());
        let expected: BTreeSet<_> = words.iter().flat_map(named).collect();
        prop_assert_eq!(parse_names(&words.join(&separator)).ok(), is_valid.then_some(expected));
    }
}
