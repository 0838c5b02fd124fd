//! The identity of an entry under generated input.

use bowline_runtime::text;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{Entry, ServiceRef, Table};

const TABLE: Table = Table { path: &[], key: "", key_in_service: "" };

/// The values as an object's annotation gives them back.
fn read_back(values: [&str; 3]) -> Vec<String> {
    let content = values.map(|value| ("", value));
    let entry = Entry::new(&TABLE, &ServiceRef::new("project", "kafka"), &content);
    Entry::values_in(text::clean(&entry.identity()))
}

#[test]
fn a_topic_that_ends_in_a_space_is_not_taken_for_an_earlier_one() {
    assert_eq!(read_back(["read", "app", "orders "]), ["read", "app", "orders "]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_identity_reads_back(values in [r"(%2F|%25|[a*/% \n\u{a0}\u{feff}é]){0,4}"; 3]) {
        prop_assert_eq!(read_back(values.each_ref().map(String::as_str)), values);
    }
}
