use super::*;

fn at(second: i64) -> Option<Timestamp> {
    Timestamp::from_second(second).ok()
}

fn keys(names: &[&str]) -> BTreeSet<String> {
    names.iter().map(|name| (*name).to_owned()).collect()
}

fn of_claim(edition: impl Into<Edition>) -> Editions {
    Editions::from([("claim".to_owned(), edition.into())])
}

fn created(edition: impl Into<Edition>) -> Lineage {
    Lineage::default().advance(&of_claim(edition), None)
}

fn write(lineage: Lineage, editions: &Editions, changed: &[&str], before: i64) -> Lineage {
    let change = Change { keys: keys(changed), written: at(before), ..Change::default() };
    lineage.advance(editions, Some(&change))
}

#[test]
fn past_sixteen_changed_keys_all_count_as_changed() {
    for (count, named) in [(16, Some(16)), (17, None)] {
        let keys = (0..count).map(|key| format!("k{key}")).collect();
        let rotated = created(1).advance(&of_claim(2), Some(&Change { keys, ..Change::default() }));
        assert_eq!(rotated.0["claim"].keys.as_ref().map(BTreeSet::len), named);
    }
}

#[test]
fn the_last_eight_dropped_credentials_are_remembered() {
    let last = (0..10).fold(Lineage::default(), |lineage, number| {
        write(lineage, &Editions::from([(number.to_string(), 1.into())]), &["password"], number)
    });
    assert_eq!(last.0.into_keys().collect::<String>(), "123456789");
}

#[test]
fn an_unrelated_write_does_not_move_the_time_of_an_edition() {
    let rotated = write(created(1), &of_claim(2), &["password"], 10);
    assert_eq!(rotated.0["claim"].since, None);

    let renewed = write(rotated, &of_claim(2), &["tls.crt"], 20);
    let renewed = write(renewed, &of_claim(2), &["tls.crt"], 30);
    let held = &renewed.0["claim"];
    assert_eq!((held.since, &held.keys), (at(20), &Some(keys(&["password"]))));

    let dropped = write(renewed, &Editions::new(), &["password"], 40);
    assert_eq!(
        dropped.0["claim"],
        Provenance { keys: Some(keys(&["password"])), ..Provenance::default() }
    );
}

#[test]
fn a_merge_of_several_logins_remembers_the_key_of_each() {
    let mixed = of_claim(Edition::from(1).mixed_with(2.into()));
    let lineage = write(created(1), &mixed, &["a"], 10);
    let lineage = write(lineage, &mixed, &["b"], 11);
    assert!(lineage.holds(&mixed) && !lineage.holds(&of_claim(1)));

    let lineage = write(lineage, &of_claim(2), &["c"], 12);
    assert_eq!(lineage.0["claim"].keys, Some(keys(&["a", "b", "c"])));
}

#[test]
fn an_edition_that_changes_no_value_leaves_nobody_behind() {
    for first in [1, 5] {
        let passed = write(created(first), &of_claim(first + 1), &[], 10);
        assert_eq!((passed.0["claim"].since, &passed.0["claim"].kubelets), (Some(NEVER), &None));
    }
}

#[test]
fn the_revocation_of_another_login_does_not_end_an_overlap() {
    let revoked = of_claim(Edition::from(4).caused_by(Cause::Revocation));
    for overlapping in [created(2), write(created(1), &of_claim(2), &["password"], 10)] {
        let passed = write(overlapping, &revoked, &[], 20);
        assert_eq!(passed.0["claim"].since, at(20));
        assert!(!passed.is_revoked());
    }
    assert!(write(created(2), &revoked, &["password"], 20).is_revoked());
}

#[test]
fn a_credential_that_an_edit_took_out_still_counts_at_the_next_edition() {
    let edit = Change { overwritten: keys(&["uri"]), ..Change::default() };
    let rotated = write(created(1).advance(&of_claim(1), Some(&edit)), &of_claim(2), &[], 10);
    assert_eq!((rotated.0["claim"].since, &rotated.0["claim"].keys), (None, &Some(keys(&["uri"]))));
}

#[test]
fn after_a_restore_equal_data_proves_nothing() {
    let recovered = of_claim(Edition::from(4).caused_by(Cause::Recovery));
    let held = &write(created(2), &recovered, &[], 10).0["claim"];
    assert_eq!((held.since, &held.keys), (None, &None));
}

#[test]
fn an_issuer_that_comes_back_with_a_new_uid_keeps_its_history() {
    let rotated = write(created(1), &of_claim(2), &["password"], 10);
    let back = write(rotated, &Editions::from([("again".to_owned(), 2.into())]), &[], 20);
    assert_eq!(back.0.keys().collect::<Vec<_>>(), ["again"]);
    assert_eq!((back.0["again"].since, back.edition_from("a third")), (at(20), Some(2)));
}

#[test]
fn two_issuers_that_are_put_back_at_once_do_not_swap_their_keys() {
    let editions = |all: [(&str, u64); 2]| all.map(|(uid, it)| (uid.to_owned(), it.into())).into();
    let first = Lineage::default().advance(&editions([("a", 1), ("b", 1)]), None);
    let one = write(first, &editions([("a", 2), ("b", 1)]), &["of-a"], 10);
    let both = write(one, &editions([("a", 2), ("b", 2)]), &["of-b"], 20);

    let put_back = write(both, &editions([("x", 2), ("y", 2)]), &[], 30);

    assert_eq!(put_back.0.len(), 2);
    for held in put_back.0.values() {
        assert_eq!((held.since, &held.keys), (at(30), &Some(keys(&["of-a", "of-b"]))));
    }
}
