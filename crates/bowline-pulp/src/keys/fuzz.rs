//! Files of encryption keys under generated input.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE},
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::is_fernet;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_is_taken_if_it_has_keys_and_each_has_32_bytes(
        keys in vec(prop_oneof![4 => vec(any::<u8>(), 32), 1 => vec(any::<u8>(), 1..35)], 0..3),
        between in "( ?(#[aé]?)?\r?\n){0,2}",
        is_url_safe: bool,
    ) {
        let alphabet = if is_url_safe { URL_SAFE } else { STANDARD };
        let lines: Vec<_> = keys.iter().map(|key| format!(" {}\r\n{between}", alphabet.encode(key))).collect();
        let is_sound = !between.contains('a') && !keys.is_empty() && keys.iter().all(|key| key.len() == 32);
        prop_assert_eq!(is_fernet(&(between + &lines.concat())), is_sound);
    }
}
