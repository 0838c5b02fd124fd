//! A workload's annotations under generated input.

use bowline_runtime::pod::InputKind;
use jiff::Timestamp;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{
    record::Record,
    reloader::{self, Annotations, Rules},
};

const RECORD: &str = r#"{"state":"rolling","cause":["Secret/db"],"pending":{"podsBefore":"9999-12-30T22:00:00Z","certain":true},"restartedAt":"2026-01-01T00:00:00Z","heldBy":"Secret/db","trial":{"outcome":"failed","sources":["Secret/db"],"at":"2026-01-01T00:00:00Z","since":"2026-01-01T00:00:00Z","available":2},"sources":{"Secret/db":"ab:cd"},"template":"ef"}"#;

fn rules(list: &str) -> (Rules, Vec<String>) {
    let annotations = [("secret.reloader.stakater.com/reload".to_owned(), list.to_owned())].into();
    let mut complaints = Vec::new();
    (
        Rules::parse(InputKind::Secret, &annotations, &Annotations::new(), &mut complaints),
        complaints,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_record_is_dropped_or_survives_a_round_trip(place: Index, cut in 0..4_usize, insert in r#"[-0-9:",{}\[\]é]{0,2}"#) {
        let mut text = RECORD.to_owned();
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &insert);
        if let Some(record) = Record::parse(Some(&text)) {
            prop_assert_eq!(Record::parse(Some(&record.to_json())), Some(record.clone()));
            let standing = record.standing();
            let verdicts = crate::waves::decide(&[("web", &standing)], "shop", 1);
            prop_assert_eq!(verdicts.len(), usize::from(standing.wish.is_some()));
            prop_assert!(record.absorb(&[], "other", Timestamp::MAX).sources.is_empty());
        }
    }

    #[test]
    fn each_entry_of_a_list_is_used_or_complained_of(list in r"(\{99\}|\(\?i\)|[-a.,*+?|()\[\]{}\\^$ \né]){0,16}") {
        let (rules, complaints) = rules(&list);
        prop_assert_eq!(rules.entries().count() + complaints.len(), bowline_runtime::text::items(&list).count());
        prop_assert!(rules.has_list() || !rules.lists("a-a.a"));
    }

    #[test]
    fn any_name_lists_itself(name in "[-a-z0-9.]{1,253}|[a.]{253}") {
        let (rules, _) = rules(&format!("other,{name}"));
        prop_assert!(rules.lists(&name));
    }

    #[test]
    fn a_bad_pause_is_no_pause(period in r"([-+]?[0-9]{0,22}(\.[0-9]{0,2})?(h|m|s|ms|µs|d|))+") {
        let key = "deployment.reloader.stakater.com/pause-period".to_owned();
        let mut complaints = Vec::new();
        let pause = reloader::pause_period(&[(key, period)].into(), &mut complaints);
        prop_assert!(complaints.is_empty() || pause.is_zero());
    }
}
