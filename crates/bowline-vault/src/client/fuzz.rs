//! Paths under generated input.

use proptest::{option, prelude::*, test_runner::RngSeed};
use reqwest::Url;

use super::path::{Mount, Tree};
use crate::spec::store::KvVersion;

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
}
