//! Tokens and intervals under generated input.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use super::{DEFAULT_INTERVAL, interval};
use crate::seam::references::subject;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_token_names_its_service_account_unless_it_is_cut(
        kind in "system:serviceaccount:|system:node:|",
        namespace in "[-a-z]{1,8}",
        name in "[-a-z.]{1,8}",
        other in "[?>~é]{0,6}",
        end: Index,
    ) {
        let claims = json!({"aud": other, "sub": format!("{kind}{namespace}:{name}")}).to_string();
        let unsigned = format!("e30.{}", BASE64_URL_SAFE_NO_PAD.encode(claims));
        let account = kind.contains("serviceaccount").then_some((namespace, name));
        prop_assert_eq!(subject(&format!("{unsigned}.c2ln")), account);
        prop_assert_eq!(subject(&unsigned[..end.index(unsigned.len())]), None);
    }

    #[test]
    fn an_interval_is_read_in_each_spelling_and_is_never_zero(seconds in prop_oneof![0..3, 0..i32::MAX], junk in "[-+0-9.hms é]{0,5}") {
        let expected = if seconds == 0 { DEFAULT_INTERVAL.as_secs() } else { u64::try_from(seconds)? };
        let texts = [format!(" {seconds}\n"), format!("{seconds}s")].map(IntOrString::String);
        for given in texts.into_iter().chain([IntOrString::Int(seconds)]) {
            prop_assert_eq!(interval(Some(&given)).map(|it| it.as_secs()), Ok(expected));
        }
        match interval(Some(&IntOrString::String(junk))) {
            Ok(interval) => prop_assert!(!interval.is_zero()),
            Err(halt) => prop_assert!(halt.message().starts_with("spec.refreshInterval: ")),
        }
    }
}
