//! Secrets, properties, rewrites and decodings under generated input.

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_runtime::Data;
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    test_runner::RngSeed,
};
use serde_json::{Value, json};

use super::{Deadline, Values, decode::decode, json::Json, keys, payload::Payload};
use crate::spec::external_secret::{Conversion, Decoding, Rewrite};

const PROPERTY: &str = r#"(#\(|\)#|==|!=|\.\.|\\u|[ab01.\.#|()*?\\"<>%~!@\[{, é-]){0,10}"#;
const PATTERN: &str = r"(\(\?P<n>|\{99\}|\\b|[a.*+?|()\[\]^$\\é]){0,7}";

fn document() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        r#"zq9[<&"\\\n\x00\u{2028}é😀]{0,3}"#.prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            btree_map(r#"[ab.é"]{0,2}"#, inner, 0..3).prop_map(|members| json!(members)),
        ]
    })
}

fn rewrite() -> impl Strategy<Value = Rewrite> {
    let steps = prop_oneof![
        (PATTERN, r"(\$0|\$\{n\}|[$1a{/é]){0,4}")
            .prop_map(|(source, target)| json!({"regexp": {"source": source, "target": target}})),
        r"(\{\{ (\.value|\.value \| upper|\.none|trunc 1 \.value|repeat 999 \.value) \}\}|[a{]){0,2}"
            .prop_map(|template| json!({"transform": {"template": template}})),
        ("Extract|JSON", "[a/]?").prop_map(|(how, into)| json!({"merge": {"strategy": how, "into": into}})),
    ];
    steps.prop_map(|step| serde_json::from_value(step).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_document_reads_back(document in document()) {
        let parsed = Json::parse(format!("{document:#}").as_bytes()).unwrap();
        prop_assert_eq!(serde_json::from_str::<Value>(&parsed.encode(true))?, document);
    }

    #[test]
    fn what_is_written_is_json(text in r#"(null|1e999|1e21|1e-7|\\ud800|[-0.1"\[\]{}:, ]){0,7}"#) {
        if let Ok(parsed) = Json::parse(text.as_bytes()) {
            let written = parsed.with_floats().encode(false);
            prop_assert!(Json::parse(written.as_bytes()).is_ok(), "{written}");
        }
    }

    #[test]
    fn no_error_about_a_property_has_a_value(member in document(), path in PROPERTY, start in r"(a\.|b\.)?") {
        let text = json!({"a": member, "b": [{"a": "zq9é", "b": 1}, member]}).to_string();
        let (parsed, keys) = (Json::parse(text.as_bytes()).unwrap(), Values::from([("a".into(), text.clone().into())]));
        for secret in [Payload::document(parsed), Payload::bytes(text), Payload::keys(keys)] {
            let halt = secret.members(Some(&format!("{start}{path}"))).err();
            prop_assert!(halt.is_none_or(|halt| !halt.message().contains("zq9")));
        }
    }

    #[test]
    fn rewrites_give_legal_keys_and_no_error_has_a_value(
        secrets in btree_map("[a./é]{0,3}", document(), 0..3),
        rewrites in vec(rewrite(), 0..3),
    ) {
        let values: Values = secrets.into_iter().map(|(key, it)| (key, it.to_string().into())).collect();
        match keys::name(values, &rewrites, Some(Conversion::Unicode), Deadline::start()) {
            Ok(named) => prop_assert!(named.keys().all(|key| Data::check_key(&keys::in_ascii(key, Conversion::Default)).is_ok())),
            Err(halt) => prop_assert!(!halt.message().contains("zq9")),
        }
    }

    #[test]
    fn decoding_undoes_encoding_and_auto_never_fails(bytes: Vec<u8>) {
        let encoded = BASE64_STANDARD.encode(&bytes) + "\r\n";
        prop_assert_eq!(decode(Some(Decoding::Base64), encoded.into()).ok(), Some(bytes.clone()));
        prop_assert!(decode(Some(Decoding::Auto), bytes).is_ok());
    }
}
