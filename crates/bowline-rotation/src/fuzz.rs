//! A state Secret, which its tenant can edit, under generated input.

use bowline_runtime::{Data, Password, Result};
use jiff::Timestamp;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use crate::{
    Credential, Issuer, Policy, Urgency,
    record::Outlook,
    state::{self, Stored},
};

const TIME: &str = "(-009999-01-03|2026-01-01|9999-12-29)T00:00:00Z";

struct Drafter;

impl Issuer for Drafter {
    fn draft(&self, _: u64, _: &[Credential]) -> Data {
        Data::from_iter([("password.owner", Password::generate().expose())])
    }

    async fn maintain(&self, _: &[Credential], _: Urgency) -> Result<()> {
        Ok(())
    }

    async fn publish(&self, _: &Credential) -> Result<()> {
        Ok(())
    }

    async fn recover(&self) -> Result<Vec<Credential>> {
        Ok(Vec::new())
    }

    async fn retire(&self, _: &Credential, _: &Credential, _: Urgency) -> Result<()> {
        Ok(())
    }
}

fn record() -> impl Strategy<Value = String> {
    let numbers = prop_oneof![0..3_u64, u64::MAX - 1..];
    ("Steady|Preparing|Overlap|Retiring", numbers, [TIME; 2]).prop_map(|(phase, number, times)| {
        let record = json!({
            "phase": phase, "edition": number, "issued": times[0], "published": times[1], "warned": false,
            "schedule": {"seconds": 3600, "since": times[1]}, "request": {"queued": "zq9"}, "revocation": {},
            "loginRevocations": {"owner": {"queued": "zq9"}}, "expires": {number.to_string(): times[1]},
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
        password in "[aé]{0,3}",
    ) {
        let start = place.index(text.len());
        text.replace_range(start..start + cut, &insert);
        let state = Data::from_iter([("rotation", text), ("password.owner.1", password)]);
        let mut stored = match Stored::read(&state) {
            Ok(stored) => stored.unwrap(),
            Err(halt) => {
                prop_assert!(halt.message().contains("was edited") && !halt.message().contains("zq9"));
                return Ok(());
            }
        };
        let (policy, now) = (Policy::example("orders", json!({"interval": "1h"})).unwrap(), Timestamp::UNIX_EPOCH);
        for _ in 0..6 {
            stored.record.notice(&policy, &state::logins(&Drafter), now);
            stored.begin_login_revocations();
            stored.complete(&Drafter);
            prop_assert_eq!(&Stored::read(&stored.data()).unwrap().unwrap().record, &stored.record);
            prop_assert!(stored.current().text("password.owner").is_some_and(|it| !it.is_empty()));
            let wanted = stored.record.due(&policy).is_some() && stored.record.progress().newest > 0;
            let outlook = Outlook { wanted, ..Outlook::default() };
            stored.record.take(stored.record.next_step(&policy, now, outlook), now);
        }
    }
}
