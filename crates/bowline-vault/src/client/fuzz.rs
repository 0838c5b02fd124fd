//! Paths, addresses and replies under generated input.

use bowline_connect::Url;
use bowline_secrets::Json;
use proptest::{option, prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use super::{
    kv::{Part, is_deleted_version},
    path::{Mount, Tree},
    transport::{Reply, server_url},
};
use crate::spec::KvVersion;

const PATH: &str = r"(kv|sys|auth|data|%2e|\.\.|/|/|[./\\?# \té]){0,7}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_key_leaves_its_mount(mount in option::of(PATH), key in PATH, is_versioned: bool) {
        let version = if is_versioned { KvVersion::V2 } else { KvVersion::V1 };
        let mount = Mount { path: mount, version };
        if let Ok(path) = mount.locate(Tree::Data, mount.relative(&key)) {
            let sent = format!("/v1/{}", path.encoded());
            let url = Url::parse(&format!("https://example.com{sent}"))?;
            prop_assert_eq!(url.path(), sent);
            let path = path.to_string();
            prop_assert!(!["sys", "auth"].contains(&path.split('/').next().unwrap()));
            let asked = mount.path.iter().flat_map(|it| it.split('/')).filter(|it| !it.is_empty());
            prop_assert!(asked.zip(path.split('/')).all(|(asked, found)| asked == found));
        }
    }

    #[test]
    fn a_reply_never_repeats_a_credential(role_id in "[ab]{0,2}", secret_id in r#"[ab"\\]{0,3}zq9[ab"\\]{0,3}"#, other in "[c \n\t]{0,5}") {
        let errors = [format!("{other}{role_id}: invalid {secret_id:?}"), format!("{secret_id}{other}")];
        let shown = Reply::read(500, json!({"errors": errors}).to_string().into(), vec![&role_id, &secret_id]).to_string();
        prop_assert!(shown.starts_with("HTTP 500 ") && !shown.contains("zq9") && !shown.contains('\n'), "{shown}");
    }

    #[test]
    fn a_damaged_reply_never_passes_for_a_deleted_or_empty_secret(place: Index, cut in 0..3_usize, insert in r#"[0:",{}\[\]é]{0,2}"#) {
        let mut body = r#"{"data":{"data":{"password":"zq9"},"metadata":{"version":1}},"errors":null}"#.to_owned();
        let start = place.index(body.len());
        body.replace_range(start..body.len().min(start + cut), &insert);
        let reply = Reply::read(200, body.into(), Vec::new());
        prop_assert_eq!(reply.to_string(), "HTTP 200");
        if let Some(data) = reply.data.and_then(|data| Json::parse(data.get().as_bytes()).ok()) {
            prop_assert!(!is_deleted_version(&data));
            let members = Part::Data { version: 0 }.content(KvVersion::V2, data).and_then(Json::into_members);
            prop_assert!(members.is_none_or(|members| members.len() == 1));
        }
    }

    #[test]
    fn a_server_takes_a_path_and_shows_no_login(
        server in r" ?(https?|ftp)://(u:zq9@|zq9@)?(vault|\[::1\])(:8200)?(/|\.\.|[a?#\\ é]){0,4}\n?",
    ) {
        match server_url(&server) {
            Ok(base) => {
                let url = Url::parse(&format!("{base}/v1/kv"))?;
                prop_assert!(url.path().ends_with("/v1/kv") && !base.contains("zq9"), "{base}");
            }
            Err(problem) => prop_assert!(!problem.contains("zq9")),
        }
    }
}
