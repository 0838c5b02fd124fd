use serde_json::json;

use super::{Step::*, *};

struct Claim {
    policy: Policy,
    record: Record,
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

impl Claim {
    fn new(on_deadline: &str) -> Self {
        let rotation = json!({"minOverlap": "10s", "deadline": "100s", "onDeadline": on_deadline});
        let policy = Policy::example("orders", rotation).unwrap();
        Self { record: Record::fresh(1, &policy, at(0)), policy }
    }

    /// The steps of one run, each through the stored form.
    fn run(&mut self, second: i64, held: bool) -> Vec<Step> {
        self.record.notice(&self.policy, &BTreeSet::new(), at(second));
        let step = || {
            let is_due = self.record.due(&self.policy).is_some_and(|due| due <= at(second));
            let wanted = is_due || self.record.is_asked();
            let outlook = Outlook { wanted, held, ..Outlook::default() };
            let step = self.record.next_step(&self.policy, at(second), outlook);
            self.record.take(step, at(second));
            self.record = serde_json::from_value(json!(self.record)).unwrap();
            (step != Rest).then_some(step)
        };
        std::iter::from_fn(step).collect()
    }

    fn ask(&mut self, value: &str, second: i64) -> Vec<Step> {
        self.policy.request = Some(value.to_owned());
        self.run(second, true)
    }
}

#[test]
fn old_passwords_last_for_the_overlap_and_for_their_holders() {
    let mut claim = Claim::new("Wait");
    assert_eq!(claim.ask("1", 0), [Begin, Switch, StartClock]);
    assert_eq!(claim.run(9, false), []);
    assert_eq!(claim.run(99, true), []);
    assert_eq!(claim.run(100, true), [Warn]);
    assert_eq!(claim.run(9999, true), []);
    assert_eq!(claim.record.request.served, None);
    assert_eq!(claim.run(9999, false), [Retire, Finish]);
    assert_eq!(claim.record.request.served.as_deref(), Some("1"));
}

#[test]
fn revoke_at_the_deadline_goes_ahead_and_no_sooner() {
    let mut claim = Claim::new("Revoke");
    claim.ask("1", 0);
    assert_eq!(claim.run(99, true), []);
    assert_eq!(claim.run(100, true), [Retire, Finish]);
}

#[test]
fn a_request_that_is_withdrawn_or_repeats_an_earlier_one_still_gets_its_rotation() {
    for later in [None, Some("1".to_owned())] {
        let mut claim = Claim::new("Wait");
        claim.ask("1", 0);
        assert_eq!(claim.ask("2", 1), []);
        claim.policy.request = later;
        assert_eq!(claim.run(10, false), [Retire, Finish, Begin, Switch, StartClock]);
        assert_eq!(claim.run(20, false), [Retire, Finish]);
    }
}

#[test]
fn a_revocation_during_a_rotation_also_retires_that_rotations_passwords() {
    let mut claim = Claim::new("Wait");
    claim.ask("1", 0);
    claim.policy.revocation = Some("leak".to_owned());
    assert_eq!(claim.run(1, true), [Retire, Finish, Begin, Switch, StartClock, Retire, Finish]);
    assert_eq!(claim.record.editions(), 3..=3);
    assert_eq!(claim.record.revocation.served.as_deref(), Some("leak"));
    assert_eq!(claim.run(2, true), []);
}

#[test]
fn a_credential_that_expires_is_replaced_in_time_and_not_waited_for_past_its_end() {
    let mut claim = Claim::new("Wait");
    claim.record.expires.insert(1, at(60));
    assert_eq!(claim.run(39, true), []);
    assert_eq!(claim.run(40, true), [Begin, Switch, StartClock]);
    assert_eq!(claim.run(59, true), []);
    assert_eq!(claim.run(60, true), [Retire, Finish]);
}

#[test]
fn an_inherited_predecessor_is_left_alone_until_its_place_is_needed_and_free() {
    let mut claim = Claim::new("Revoke");
    claim.record = Record { inherited: Some(Predecessor::Live), ..Record::steady(2, at(0)) };
    assert_eq!(claim.run(1000, false), []);
    let before = claim.record.progress();

    assert_eq!(claim.ask("1", 1000), [Reopen, StartClock]);
    assert_eq!(claim.record.progress(), before);
    assert_eq!(claim.run(1001, false), [Retire, Finish, Begin, Switch, StartClock]);
    assert_eq!((claim.record.edition, &claim.record.request.served), (3, &None));
}
