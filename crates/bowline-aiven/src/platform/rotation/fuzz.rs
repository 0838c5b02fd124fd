//! What a rotation reads of others' writing, under generated input.

use bowline_runtime::Data;
use jiff::Timestamp;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    inherited::{self, PASSWORD, PUBLISHED_AT, USERNAME},
    stamp::{self, Stamp},
};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_login_is_inherited_as_it_is_if_its_time_can_be_read(
        [username, password] in ["[a \né]{1,3}"; 2],
        edition: Option<u64>,
        time in r" ?(-009999|2026|9999|é)-(01-03|12-29|13-01)T00:00:00Z?\n?",
    ) {
        let secret = Data::from_iter([("A_USERNAME", &*username), ("A_PASSWORD", &password), (PUBLISHED_AT, &time)]);
        let found = inherited::from_secret(&secret, "A_", edition, Timestamp::UNIX_EPOCH);
        prop_assert_eq!(found.as_ref().map(|it| it.since), time.trim().parse().ok());
        if let Some(current) = found.and_then(|it| it.current) {
            prop_assert_eq!([current.text(USERNAME), current.text(PASSWORD)], [Some(&*username), Some(&*password)]);
        }
    }

    #[test]
    fn any_two_passwords_show_at_most_two_editions_in_a_row(
        passwords in ["(edition|retired|é)?[0-9]{0,21}-?a"; 2],
        edition: u32,
    ) {
        if let Some(progress) = stamp::progress(passwords.map(|it| Stamp::of(&it))) {
            prop_assert!(progress.newest - progress.oldest <= 1);
        }
        for stamp in [Stamp::Edition(edition.into()), Stamp::Retired(edition.into())] {
            prop_assert_eq!(Stamp::of(stamp.new_password().expose()), Some(stamp));
        }
    }
}
