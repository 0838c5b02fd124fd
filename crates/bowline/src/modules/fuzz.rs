//! The modules' flags under generated input.

use std::collections::BTreeSet;

use clap::ValueEnum;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{Name, parse_names};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_of_modules_gives_those_that_it_names(
        words in vec("(?i-u)merge|sql|rollout|certmerge|aiven|vault|pulp|all|sq|cert-merge", 0..4),
        separator in " ?[,\n]{1,2} ?",
    ) {
        let named = |word: &String| -> Vec<Name> {
            let is_named = |name: &Name| [&format!("{name:?}"), "all"].iter().any(|it| it.eq_ignore_ascii_case(word));
            Name::value_variants().iter().copied().filter(is_named).collect()
        };
        let is_valid = !words.is_empty() && words.iter().all(|word| !named(word).is_empty());
        let expected: BTreeSet<_> = words.iter().flat_map(named).collect();
        prop_assert_eq!(parse_names(&words.join(&separator)).ok().map(|names| names.0), is_valid.then_some(expected));
    }

    #[cfg(feature = "rollout")]
    #[test]
    fn a_pattern_is_taken_if_it_matches_a_namespace(items in vec("[-a*]{1,3}|[a*A.é]{1,3}", 0..3)) {
        let can_match = |item: &String| !item.contains(['A', '.', 'é']) && !item.starts_with('-') && !item.ends_with('-');
        let parsed = super::rollout::patterns(&items.join(", ")).ok().map(|patterns| patterns.0);
        prop_assert_eq!(parsed, items.iter().all(can_match).then_some(items));
    }

    #[cfg(feature = "rollout")]
    #[test]
    fn a_count_and_a_deadline_are_one_or_more(number in -3..3000_i64) {
        let count = super::rollout::count(&format!(" {number}\n")).ok().map(|count| count.get().to_string());
        prop_assert_eq!(count, (number >= 1).then(|| number.to_string()));
        prop_assert_eq!(super::rollout::deadline(&format!("{number}ms")).is_ok(), number >= 1000);
    }
}
