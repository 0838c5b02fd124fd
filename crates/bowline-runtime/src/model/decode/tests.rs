use std::collections::BTreeMap;

use proptest::{collection::btree_map, prelude::*, sample::select, test_runner::RngSeed};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json, value::RawValue};

use super::decode;

#[derive(Debug, Deserialize, Serialize)]
enum Choice {
    Unit,
    One(u8),
    Two(u8, String),
    Named { size: u8 },
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(untagged)]
enum Either {
    Number(i64),
    Text(String),
}

#[derive(Debug, Deserialize, Serialize)]
struct Wrapped(Vec<f64>);

#[derive(Debug, Deserialize, Serialize)]
struct Flattened {
    size: Option<u8>,
    #[serde(flatten)]
    rest: BTreeMap<String, Value>,
}

#[derive(Debug, Deserialize, Serialize)]
struct Everything {
    text: Option<String>,
    flag: Option<bool>,
    choice: Option<Choice>,
    either: Option<Either>,
    wrapped: Option<Wrapped>,
    pair: Option<(u8, String)>,
    numbered: Option<BTreeMap<i32, u8>>,
    flattened: Option<Flattened>,
    any: Option<Value>,
    raw: Option<Box<RawValue>>,
    inner: Option<BTreeMap<String, Everything>>,
}

const FIELDS: &[&str] = &[
    "text",
    "flag",
    "choice",
    "either",
    "wrapped",
    "pair",
    "numbered",
    "flattened",
    "any",
    "raw",
    "inner",
    "unknown",
];

fn values() -> impl Strategy<Value = Value> {
    let shapes = json!([
        null, true, 7, -1, 300, 1.5, "Unit", "One", "7", [], [1, 2.5], [1, "a"], [1, "a", 2], {},
        {"One": 1}, {"Unit": null}, {"Two": [1, "a"]}, {"Named": {"size": 1}}, {"One": 1, "Unit": null},
        {"-4": 1}, {"size": 1, "a\"b": [{}]}, {"é\n": {"text": "\\", "choice": "Unit"}}
    ]);
    prop_oneof![
        4 => select(shapes.as_array().unwrap().clone()),
        1 => "[a\"\\\\\n é🦀]{0,4}".prop_map(Value::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn it_decodes_and_refuses_what_serde_json_does(object in btree_map(select(FIELDS), values(), 1..3), pretty: bool) {
        let text = if pretty { format!(" {:#}\n", json!(object)) } else { json!(object).to_string() };
        let ours = decode::<Everything>(&text).ok().map(|decoded| json!(decoded));
        prop_assert_eq!(ours, serde_json::from_str::<Everything>(&text).ok().map(|decoded| json!(decoded)));
    }
}

#[test]
fn an_error_names_the_field_and_never_its_value() {
    for (text, expected) in [
        (r#""hunter2""#, ".: expected struct Everything"),
        (r#"{"flag": "hunter2"}"#, "flag: expected a boolean"),
        (r#"{"inner": {"a": {"wrapped": [1, "hunter2"]}}}"#, "inner.a.wrapped[1]: expected f64"),
        (r#"{"choice": "hunter2"}"#, "choice: expected one of `Unit`, `One`, `Two`, `Named`"),
        (r#"{"choice": {"Named": {}}}"#, "choice.Named: missing field `size`"),
        (r#"{"either": ["hunter2"]}"#, "either: this value is not understood"),
        (r#"{"text": "hunter2"#, ".: this value is not understood"),
        (r#"{} {"text": "hunter2"}"#, ".: this value is not understood"),
    ] {
        assert_eq!(decode::<Everything>(text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn endless_nesting_is_refused() {
    let text = r#"{"inner":{"a":"#.repeat(1000) + "{}" + &"}}".repeat(1000);
    assert!(decode::<Everything>(&text).unwrap_err().to_string().ends_with("less nesting"));
}
