//! A claim's state Secret, which its tenant can edit, under generated input.

use bowline_runtime::Data;
use jiff::Timestamp;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use super::{Policy, store};
use crate::{DatabaseEngine, tenant::Tenant};

const TIME: &str = "(-009999-01-03|2026-01-01|9999-12-29)T00:00:00Z";

fn record() -> impl Strategy<Value = String> {
    let numbers = prop_oneof![0..3_u64, u64::MAX - 1..];
    ("Steady|Preparing|Overlap|Retiring", numbers, [TIME; 2]).prop_map(|(phase, number, times)| {
        let record = json!({
            "phase": phase, "edition": number, "issued": times[0], "published": times[1], "warned": false,
            "schedule": {"seconds": 3600, "since": times[1]}, "request": {"queued": "zq9"}, "revocation": {},
        });
        record.to_string()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_edited_record_is_refused_or_leads_to_a_usable_state(
        mut text in record(),
        (place, cut, insert) in (any::<Index>(), 0..2_usize, r#"[-9",}]?"#),
        password in "[a\n\0é]{0,3}|a{257}",
    ) {
        let start = place.index(text.len());
        text.replace_range(start..start + cut, &insert);
        let mut state = Data::from_iter([("rotation", text), ("password.owner.1", password)]);
        let mut record = match store::read_record(&state) {
            Ok(record) => record.unwrap(),
            Err(halt) => {
                prop_assert!(halt.message().contains("was edited") && !halt.message().contains("zq9"));
                return Ok(());
            }
        };
        let (tenant, now) = (Tenant::example(DatabaseEngine::Postgres), Timestamp::UNIX_EPOCH);
        let policy = Policy::example("orders", json!({"interval": "1h"})).unwrap();
        for _ in 0..6 {
            state = store::compose(&state, &tenant, &record);
            prop_assert_eq!(store::read_record(&state), Ok(Some(record.clone())));
            let stored = state.text(&format!("password.owner.{}", record.edition)).unwrap();
            prop_assert!((1..=256).contains(&stored.len()) && !stored.contains(['\n', '\0']));
            record.notice(&policy, now);
            record.take(record.next_step(&policy, now, false), now);
        }
    }
}
