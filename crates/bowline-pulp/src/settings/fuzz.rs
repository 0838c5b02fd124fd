//! Python settings under generated input.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;

use super::python::{assigned, literal};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_one_literal_that_reads_back(text in r#"(@format |@)?[\x00-\x1f"'\\{}a-zé\u{2028}😀]{0,12}"#) {
        let source = literal(&Value::from(&*text));
        prop_assert!(!source.contains(['\n', '\r', '\0']));
        let read: String = serde_json::from_str(&source)?;
        let read = match read.strip_prefix('@') {
            Some(rest) => serde_json::from_str(rest.strip_prefix("json ").unwrap())?,
            None => read,
        };
        prop_assert_eq!(read, text);
    }

    #[test]
    fn the_last_assignment_is_found_after_any_text(before in r#"(KEY|[_=:"' \né]){0,12}"#, value in "[a-zé=: ]{0,8}") {
        prop_assert!(assigned(&before, "KEY").is_none_or(|found| before.contains(found)));
        let source = format!("{before}\nKEY = '{value}'\nOTHER_KEY = 'no'");
        prop_assert_eq!(assigned(&source, "KEY"), Some(&*value));
    }
}
