//! What the runtime parses, under generated input.

use k8s_openapi::{api::core::v1::ConfigMap, apimachinery::pkg::apis::meta::v1::LabelSelector};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::Index,
    test_runner::RngSeed,
};
use serde_json::{Value, json};

use crate::{
    Secret, Selector,
    cluster::parse::Parser,
    model::{kind::Kind, lineage::Lineage, marks},
    text,
    tracker::entry::{Pairs, Uid},
};

const LINEAGE: &str = r#"{"0f":{"edition":18446744073709551615,"keys":["a"],"since":"2026-01-01T00:00:00Z"},"1f":{}}"#;

/// ASCII text with a few bytes cut out and others put in.
fn damaged(text: String) -> impl Strategy<Value = String> {
    (any::<Index>(), 0..4_usize, r#"(null|[-0-9e":,{}\[\]\\é]){0,2}"#).prop_map(
        move |(place, cut, insert)| {
            let (mut text, start) = (text.clone(), place.index(text.len()));
            text.replace_range(start..text.len().min(start + cut), &insert);
            text
        },
    )
}

fn secret(annotations: Value) -> String {
    let manager =
        json!({"manager": "bowline", "time": "2026-01-01T00:00:00Z", "fieldsV1": {"f:data": {}}});
    let metadata = json!({
        "name": "a", "namespace": "n", "uid": "0f", "resourceVersion": "7", "generation": 2,
        "labels": {"app": "a"}, "finalizers": ["a/b"], "managedFields": [manager], "annotations": annotations,
    });
    json!({"metadata": metadata, "data": {"k": "zq9A"}, "status": {"observedGeneration": 2}})
        .to_string()
}

fn object() -> impl Strategy<Value = Value> {
    let leaf =
        prop_oneof![any::<i8>().prop_map(Value::from), "[-0-9.eEmMiKé]{0,4}".prop_map(Value::from)];
    let fields = |inner: BoxedStrategy<Value>| {
        btree_map("[ab]|resources|limits", inner, 0..3).prop_map(|it| json!(it))
    };
    let value = leaf.prop_recursive(3, 12, 3, move |inner| {
        prop_oneof![vec(inner.clone(), 0..3).prop_map(Value::from), fields(inner)]
    });
    fields(value.boxed())
}

fn matches_slowly(pattern: &[char], name: &[char]) -> bool {
    match pattern {
        [] => name.is_empty(),
        ['*', rest @ ..] => (0..=name.len()).any(|skip| matches_slowly(rest, &name[skip..])),
        [first, rest @ ..] => name.first() == Some(first) && matches_slowly(rest, &name[1..]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_pattern_matches_as_a_plain_search_does(pattern in "[aé*]{0,6}", name in "[aé]{0,6}") {
        let chars = |text: &str| text.chars().collect::<Vec<_>>();
        prop_assert_eq!(text::matches_pattern(&pattern, &name), matches_slowly(&chars(&pattern), &chars(&name)));
    }

    #[test]
    fn a_list_reads_back(list in "[a, \r\n\u{feff}é]{0,10}") {
        let items: Vec<_> = text::items(&list).collect();
        let joined = items.join(",");
        prop_assert_eq!(text::items(&joined).collect::<Vec<_>>(), items);
    }

    #[test]
    fn a_duration_is_the_sum_of_its_parts(hours in 0..99_999_u64, minutes in 0..99_u64, junk in r"([-+.é ]|[0-9]{1,22}|h|s|µs){0,5}") {
        let parsed = text::duration(&format!("{hours}h{minutes}m"));
        prop_assert_eq!(parsed.map(|it| it.as_secs()), Ok(hours * 3600 + minutes * 60));
        prop_assert!(text::duration(&junk).err().is_none_or(|problem| problem.contains("is not a duration")));
    }

    #[test]
    fn a_selector_takes_its_own_label_or_is_refused(key in "([-a._/é]|a{62}){0,4}", value in "([-a.é]|a{62}){0,3}") {
        let match_labels = Some([(key.clone(), value.clone())].into());
        if let Ok(selector) = Selector::try_from(&LabelSelector { match_labels, match_expressions: None }) {
            prop_assert!(key.is_ascii() && value.len() <= 63);
            prop_assert!(selector.accepts(|_| Some(&value)) && !selector.accepts(|_| Some("other")));
        }
    }

    #[test]
    fn no_value_passes_for_another_pair(pairs in btree_map(r"(app\.kubernetes\.io/)?[ab]{1,2}", r"[ab=*\x00é]{0,4}", 0..4), asked in "[ab]{1,2}") {
        let packed: Pairs = pairs.iter().map(|(key, value)| (key.as_str(), value)).collect();
        for key in pairs.keys().chain([&asked]) {
            prop_assert_eq!(packed.get(key).map(str::to_owned), pairs.get(key).map(|it| it.replace('\0', "")));
        }
    }

    #[test]
    fn any_uid_reads_back(text in ".{0,40}") {
        let uid = Uid::parse(&text);
        prop_assert_eq!(Uid::parse(&uid.to_string()), uid);
    }

    #[test]
    fn a_damaged_lineage_advances_and_reads_back(text in damaged(LINEAGE.to_owned())) {
        let editions = [("0f".to_owned(), 3)].into();
        let next = Lineage::parse(&text).advance(&editions, None, None);
        prop_assert_eq!(Lineage::parse(&json!(next).to_string()).editions(), editions);
    }

    #[test]
    fn no_annotation_hides_an_object(
        lineage in damaged(LINEAGE.to_owned()),
        managed in damaged(r#"{"owner":"SecretMerge/n/a","object":"n/a","keys":["k"]}"#.to_owned()),
        other in "(?s).{0,8}",
    ) {
        let json = secret(json!({marks::LINEAGE: lineage, marks::MANAGED: managed, marks::NEEDS: other, marks::SHARE_WITH: other}));
        let parsed = Parser { domains: Vec::new() }.entry(Kind::of::<Secret>(), json.as_bytes(), true);
        prop_assert!(parsed.is_ok_and(|(id, entry)| entry.body.unwrap().decode::<Secret>(&id).is_ok()));
    }

    #[test]
    fn a_body_keeps_its_data(data in btree_map("[a-c]{1,2}", r#"(a{250}|[a":,{\\é]){0,8}"#, 0..4)) {
        let metadata = json!({"name": "a", "namespace": "n", "uid": "0f", "resourceVersion": "7"});
        let json = json!({"metadata": metadata, "data": data}).to_string();
        let parsed = Parser { domains: Vec::new() }.entry(Kind::of::<ConfigMap>(), json.as_bytes(), true);
        let (id, entry) = parsed.unwrap();
        prop_assert_eq!(entry.body.unwrap().decode::<ConfigMap>(&id).unwrap().data, Some(data));
    }

    #[test]
    fn no_error_about_a_damaged_object_has_its_data(json in damaged(secret(json!({})))) {
        let said = match (Parser { domains: Vec::new() }).entry(Kind::of::<Secret>(), json.as_bytes(), true) {
            Ok((id, entry)) => entry.body.unwrap().decode::<Secret>(&id).err().map(|halt| halt.message().to_owned()),
            Err(error) => Some(error.to_string()),
        };
        prop_assert!(!said.unwrap_or_default().contains("zq9"));
    }

    #[test]
    fn a_diff_leads_from_one_object_to_the_other(mut from in object(), to in object()) {
        if let Some(patch) = crate::json::diff(&from, &to) {
            crate::json::merge(&mut from, &patch);
        }
        prop_assert!(crate::json::satisfies(&from, &to));
        prop_assert_eq!(from, to);
    }
}
