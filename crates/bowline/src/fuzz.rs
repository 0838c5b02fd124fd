//! Flags under generated input.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::flags::{self, Namespaces};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_of_namespaces_reads_back(list in "([-a0A ,\n\u{feff}é]|a{62}){0,6}") {
        if let Ok(Namespaces(names)) = list.parse() {
            prop_assert!(names.iter().all(|name| flags::label(name).as_ref() == Ok(name) && name.len() <= 63));
            prop_assert_eq!(names.join(",").parse().map(|again: Namespaces| again.0), Ok(names));
        }
    }

    #[test]
    fn a_poll_interval_is_a_second_or_more(text in r"[-+ ]?([0-9]{0,22}(\.[0-9]{0,2})?(h|s|ms|é|)){0,2}") {
        prop_assert!(flags::poll_interval(&text).ok().is_none_or(|interval| interval.as_secs() >= 1));
    }
}
