//! The numbers in nginx's configuration under generated input.

use proptest::{prelude::*, test_runner::RngSeed};

use super::nginx::{seconds, size};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_size_is_a_number_and_a_unit_and_nothing_more(number in "[0-9]{1,4}", unit in "[kKmMgG]?", tail in "(;|mm|\n#|\\.5|é)?") {
        let text = format!(" {number}{unit}{tail}\n");
        let expected = tail.is_empty().then(|| number + &unit);
        prop_assert_eq!(size("size", &text, "0").ok(), expected.as_deref());
    }

    #[test]
    fn a_timeout_is_never_shorter_than_it_was_written(number in 0..5000_u64, junk in "[-0-9.;hms é]{0,5}") {
        prop_assert_eq!(seconds("read", &format!("{number}ms")), Ok(number.div_ceil(1000)));
        prop_assert_eq!(seconds("read", &number.to_string()), Ok(number));
        let halt = seconds("read", &junk).err();
        prop_assert!(halt.is_none_or(|halt| halt.message().starts_with("spec.nginx_proxy_read_timeout: ")));
    }
}
