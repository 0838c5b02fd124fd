//! What a MySQL server says of itself, under generated input.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{check_privileges, check_version, keywords};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_version_is_judged_by_its_numbers(numbers in [7..10_u32, 0..2, 19..23], suffix in "(-[-.a-z0-9é]{0,24})?") {
        let [major, minor, patch] = numbers;
        let verdict = check_version(&format!("{major}.{minor}.{patch}{suffix}"));
        prop_assert_eq!(verdict.is_ok(), numbers >= [8, 0, 21]);
    }

    #[test]
    fn only_plain_words_reach_a_revoke(list in r"(select|grant|usage|[,;'`\\ _\nß-]){0,10}") {
        for keyword in keywords(&list) {
            prop_assert!(!keyword.is_empty() && keyword.chars().all(|c| c.is_ascii_uppercase() || "_ ".contains(c)));
        }
    }

    #[test]
    fn a_grant_on_one_database_makes_no_admin(database in r"([a-z`.* ]| ON | TO | ON \*\.\* TO ){0,6}") {
        let database = database.replace('`', "``");
        let grant = format!("GRANT ALL PRIVILEGES ON `{database}`.* TO `admin`@`%` WITH GRANT OPTION");
        prop_assert!(check_privileges(&[grant]).is_err());
    }
}
