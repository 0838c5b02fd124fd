//! Addresses, pauses and error texts under generated input.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimePrinter};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{Url, base_url, http::pause, redact};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_pause_is_read_as_seconds_or_as_a_date(seconds in -9..99_999_999_i64, place: Index, junk in "[-0-9. ]{0,22}[a-z]") {
        let now = Timestamp::from_second(1_800_000_000)?;
        let mut date = DateTimePrinter::new().timestamp_to_rfc9110_string(&Timestamp::from_second(now.as_second() + seconds)?)?;
        let expected = u64::try_from(seconds).ok().map(Duration::from_secs);
        prop_assert_eq!([pause(&seconds.to_string(), now), pause(&date, now)], [expected; 2]);

        date.insert(place.index(date.len()), 'é');
        prop_assert_eq!([pause(&junk, now), pause(&date, now)], [None; 2]);
    }

    #[test]
    fn a_base_url_takes_a_path_and_shows_no_login(
        text in r" ?(https?|ftp)://(u:zq9@|zq9@)?(vault|\[::1\])(:8200)?(/|\.\.|[a?#\\ é]){0,4}\n?",
    ) {
        if let Some(base) = base_url(&text) {
            let url = Url::parse(&format!("{base}/v1/kv"))?;
            prop_assert!(url.path().ends_with("/v1/kv") && !base.contains("zq9"), "{base}");
        }
    }

    #[test]
    fn no_spelling_of_a_secret_is_left(part in "[ab]{0,2}", secret in r#"[ab"\\\n]{0,3}zq9[ab"\\]{0,3}"#) {
        let shown = redact(&format!("{part}: {secret} is not {secret:?}"), [&*part, &*secret]);
        prop_assert!(!shown.contains("zq9"), "{shown}");
    }
}
