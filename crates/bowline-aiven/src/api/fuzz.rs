//! Paths, addresses and error replies under generated input.

use bowline_runtime::Halt;
use percent_encoding::percent_decode_str;
use proptest::{prelude::*, test_runner::RngSeed};
use reqwest::Url;
use serde_json::json;

use super::{ApiError, Path};
use crate::route::Address;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_name_stays_one_segment_or_is_not_sent(name in r"(%2e|%2F|[./\\?#%a \t\né]){0,4}") {
        let path = Path::project(&name).join("end");
        if !path.has_unusable_segment() {
            let url = Url::parse(&format!("https://example.com{path}"))?;
            let segments = url.path_segments().unwrap().map(|it| percent_decode_str(it).decode_utf8_lossy());
            prop_assert_eq!(segments.collect::<Vec<_>>(), ["v1", "project", &name, "end"]);
        }
    }

    #[test]
    fn no_password_moves_an_address(password in "[a:/?@é]{0,6}", tail in "([/?][a:/?=é]{0,6})?") {
        let address = Address::in_uri(&format!("postgres://user:{password}@db.example.com:5432{tail}"));
        prop_assert_eq!(address.map(|it| [it.host, it.port]), Some(["db.example.com".into(), "5432".into()]));
    }

    #[test]
    fn an_error_never_repeats_a_secret(status in 400..600_u16, secret in r#"["\\\né]{0,3}zq9[a-z"\\]{1,4}"#, other in "[a-z]{0,5}") {
        let reply = json!({"message": format!("{other} {secret} is not {}", json!(secret))});
        let error = ApiError::answered(status, reply.to_string().as_bytes(), None, true, &[&secret]);
        prop_assert!(!Halt::from(error).message().contains("zq9"));
    }
}
