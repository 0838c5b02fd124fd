//! Paths, addresses and error replies under generated input.

use std::net::IpAddr;

use bowline_connect::Url;
use bowline_runtime::Halt;
use percent_encoding::percent_decode_str;
use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{ApiError, Path};
use crate::{Settings, config, route::Address};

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

    #[test]
    fn a_base_url_takes_a_path_and_has_no_login(
        text in r" ?(https?|ftp)://(u:zq9@|zq9@)?(aiven|\[::1\])(:8443)?(/|/v1|\.\.|[a?#\\ é]){0,4}\n?",
    ) {
        if let Ok(Settings { url: base, .. }) = Settings::default().url(&text) {
            let url = Url::parse(&format!("{base}{}", Path::project("p")))?;
            prop_assert!(url.path().ends_with("/v1/project/p") && !url.path().ends_with("/v1/v1/project/p"), "{url}");
            prop_assert!(!base.contains("zq9"));
        }
    }

    #[test]
    fn a_filter_of_networks_is_the_same_in_any_spelling(addresses in btree_set(any::<IpAddr>(), 1..4), is_described: bool) {
        let shown = addresses.iter().rev().map(|address| {
            let network = format!("{address}/{}", if address.is_ipv4() { 32 } else { 128 });
            if is_described { json!({"network": network, "description": "a"}) } else { json!(network) }
        });
        let shown = shown.collect();
        let differs = |mask: &str| {
            let wanted: Vec<_> = addresses.iter().map(|address| format!("{address}{mask}")).collect();
            !config::holds("ip_filter", &json!(wanted), &shown)
        };
        prop_assert!(!differs("") && differs("/24"));
        prop_assert_eq!(differs("/32"), addresses.iter().any(IpAddr::is_ipv6));
    }
}
