//! Disk sizes and the Secret of a migration under generated input.

use k8s_openapi::ByteString;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{migration_source::Source, spec::mebibytes};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_disk_size_is_exact_or_refused(number in prop_oneof![0..9999_u64, any::<u64>()], unit in "(?i)(g|gib|gb|gg|t|é)?") {
        let exact = match unit.to_lowercase().as_str() {
            "" => Some(u128::from(number) / 1024 / 1024),
            "g" | "gib" => Some(u128::from(number) * 1024),
            _ => None,
        };
        prop_assert_eq!(mebibytes(&format!("{number}{unit}")), exact.and_then(|size| size.try_into().ok()));
    }

    #[test]
    fn a_migration_trims_all_but_the_password_and_no_error_has_a_value(
        port in 60_000..68_000_u32,
        ssl in "true|T|0|False|zq9",
        padding in "[ \r\n\u{feff}]{0,2}",
    ) {
        let padded = |value: &str| ByteString(format!("{padding}{value}{padding}").into());
        let data = json!({"host": padded("db"), "port": padded(&port.to_string()), "password": padded("zq9"), "ssl": padded(&ssl)});
        let secret = serde_json::from_value(json!({"metadata": {"name": "old"}, "data": data}))?;
        let options = Source(secret).options(false);
        prop_assert_eq!(options.is_ok(), port <= 65_535 && ssl != "zq9");
        let password = format!("{padding}zq9{padding}");
        match options {
            Ok(options) => prop_assert_eq!(options, json!({"host": "db", "port": port, "password": password, "ssl": ssl.starts_with(['t', 'T'])})),
            Err(halt) => prop_assert!(!halt.message().contains("zq9") && !halt.message().contains(&port.to_string())),
        }
    }
}
