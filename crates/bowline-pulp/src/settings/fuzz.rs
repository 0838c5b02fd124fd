//! Python settings under generated input.

use k8s_openapi::ByteString;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{
    Settings, connections,
    python::{assigned, literal},
    setting_name,
};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_one_literal_that_reads_back(text in r#"(@format |@)?[\x00-\x1f"'\\{}a-zé\u{2028}😀]{0,12}"#) {
        let source = literal(&Value::from(&*text));
        prop_assert!(!source.contains(['\n', '\r', '\0']));
        let read: String = serde_json::from_str(&source)?;
        let read = match read.strip_prefix('@') {
            Some(rest) => serde_json::from_str(rest.strip_prefix("json ").unwrap())?,
            None => read,
        };
        prop_assert_eq!(read, text);
    }

    #[test]
    fn the_last_assignment_is_found_after_any_text(before in r#"(KEY|[_=:"' \né]){0,12}"#, value in "[a-zé=: ]{0,8}") {
        prop_assert!(assigned(&before, "KEY").is_none_or(|found| before.contains(found)));
        let source = format!("{before}\nKEY = '{value}'\nOTHER_KEY = 'no'");
        prop_assert_eq!(assigned(&source, "KEY"), Some(&*value));
    }

    #[test]
    fn a_custom_path_is_plain_or_refused(source in r#"["']?/(a|/|/|[;{$ "\né]){0,3}/?["']?"#) {
        let settings = Settings { values: json!({}), expressions: [("CONTENT_PATH_PREFIX".to_owned(), source.clone())].into(), ..Settings::default() };
        match settings.paths() {
            Ok(paths) => {
                prop_assert!(paths.content.chars().all(|c| "a/".contains(c)) && paths.content.ends_with('/'));
                prop_assert_eq!(paths.content, source.replace(['"', '\''], ""));
            }
            Err(halt) => prop_assert!(halt.message().contains("CONTENT_PATH_PREFIX")),
        }
    }

    #[test]
    fn a_name_is_taken_if_python_can_assign_to_it(key in "[aaA_1 =.\né]{0,3}") {
        let is_name = key.starts_with(['a', 'A']) && key.chars().all(|c| "aA_1".contains(c));
        prop_assert_eq!(setting_name(&key, "spec.pulp_settings").ok(), is_name.then(|| key.to_uppercase()));
    }

    #[test]
    fn a_connection_trims_all_but_the_password_and_no_error_has_a_value(
        port in prop_oneof![0..3_u32, 65_533..65_538_u32],
        is_sound: bool,
        padding in "[ \r\n\u{feff}]{0,2}",
    ) {
        let padded = |value: &str| ByteString(format!("{padding}{value}{padding}").into());
        let [mode, number] = if is_sound { ["require", "1"] } else { ["zq9"; 2] }.map(padded);
        let [word, port_text] = ["zq9", &port.to_string()].map(padded);
        let secret = serde_json::from_value(json!({"metadata": {"name": "db"}, "data": {
            "POSTGRES_HOST": word, "POSTGRES_PORT": port_text, "POSTGRES_DB_NAME": word, "POSTGRES_USERNAME": word,
            "POSTGRES_PASSWORD": word, "POSTGRES_SSLMODE": mode,
            "REDIS_HOST": word, "REDIS_PORT": port_text, "REDIS_PASSWORD": word, "REDIS_DB": number,
        }}))?;
        let expected = ["zq9".to_owned(), port.to_string(), format!("{padding}zq9{padding}")];
        for (settings, prefix) in [(connections::database(&secret), "/DATABASES/default/"), (connections::cache(&secret), "/REDIS_")] {
            prop_assert_eq!(settings.is_ok(), is_sound && (1..=65_535).contains(&port));
            match settings {
                Ok(settings) => {
                    let read = ["HOST", "PORT", "PASSWORD"].map(|key| settings.pointer(&format!("{prefix}{key}")));
                    prop_assert_eq!(json!(read), json!(expected));
                }
                Err(halt) => prop_assert!(!halt.message().contains("zq9")),
            }
        }
    }
}
