//! Marks, names and rotation settings under generated input.

use proptest::{option, prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use crate::{DatabaseClaim, DatabaseEngine, mark::Mark, names, rotation::Policy};

const DURATION: &str = r"([0-9]{0,20}(\.[0-9]{0,2})?(h|m|s|ns|d)){1,2}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mark_reads_back_and_a_cut_one_is_no_mark(claim in "(?s).{0,12}", database in "(?s).{0,12}", end: Index) {
        let mark = Mark { cluster: "c".to_owned(), claim, database, state: None, access: None };
        let text = mark.text();
        prop_assert_eq!(Mark::parse(&text), Some(mark));
        prop_assert_eq!(Mark::parse(&text[..text.floor_char_boundary(end.index(text.len()))]), None);
    }

    #[test]
    fn an_accepted_database_name_fits_its_server(name in r"[a_%\\ \x00é😀]{0,3}[aé_]{0,70}") {
        if names::check_database(DatabaseEngine::Postgres, &name).is_ok() {
            prop_assert!((1..=63).contains(&name.len()) && !name.contains('\0'));
        }
        if names::check_database(DatabaseEngine::MySql, &name).is_ok() {
            prop_assert!((1..=64).contains(&name.chars().count()) && !name.contains(['\0', '\\', '😀']));
        }
    }

    #[test]
    fn a_refused_rotation_setting_is_named(interval in option::of(DURATION), overlap in option::of(DURATION), deadline in option::of(DURATION)) {
        let rotation = json!({"interval": interval, "minOverlap": overlap, "deadline": deadline});
        let spec = json!({"serverRef": {"name": "db"}, "rotation": rotation});
        let claim = DatabaseClaim::new("shop", serde_json::from_value(spec)?);
        if let Err(halt) = Policy::of(&claim) {
            prop_assert!(halt.message().starts_with("spec.rotation."), "{}", halt.message());
        }
    }
}
