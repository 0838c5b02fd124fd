//! What the runtime parses, under generated input.

use k8s_openapi::{api::core::v1::ConfigMap, apimachinery::pkg::apis::meta::v1::LabelSelector};
use kube::api::ObjectMeta;
use proptest::{
    collection::{btree_map, btree_set, vec},
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use serde_json::{Value, json};

use crate::{
    Data, Secret, Selector,
    cluster::{parse::Parser, watch::Lines},
    model::{
        kind::{Kind, ObjectId},
        lineage::Lineage,
        marks,
        ownership::{Contribution, Managed},
        pairs::Pairs,
        selector::is_object_name,
        uid::Uid,
    },
    pod::Rollout,
    text,
};

const LINEAGE: &str = r#"{"0f":{"edition":18446744073709551615,"keys":["a"],"since":"2026-01-01T00:00:00Z"},"1f":{}}"#;

/// Suffixes of quantities, with their worth in thousandths.
#[rustfmt::skip]
const UNITS: &[(&str, i128)] = &[
    ("m", 1), ("", 1000), ("k", 1_000_000), ("e3", 1_000_000), ("M", 1_000_000_000), ("E", 10_i128.pow(21)),
    ("Ki", 1000 << 10), ("Gi", 1000 << 30), ("Ei", 1000 << 60),
];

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
        let editions = [("0f".to_owned(), 3.into())].into();
        let next = Lineage::parse(&text).advance(&editions, None);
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

    #[test]
    fn a_stream_gives_the_same_lines_however_it_is_cut(
        lines in vec("[{}a\r é]{0,6}\n", 0..5),
        unfinished in "[{aé]{0,3}",
        cuts in vec(any::<Index>(), 0..8),
    ) {
        let stream = (lines.concat() + &unfinished).into_bytes();
        let mut ends: Vec<_> = cuts.iter().map(|cut| cut.index(stream.len() + 1)).chain([0, stream.len()]).collect();
        ends.sort_unstable();
        let (mut reader, mut read) = (Lines::default(), Vec::new());
        for chunk in ends.windows(2) {
            read.extend(reader.completed_by(&stream[chunk[0]..chunk[1]]));
        }
        prop_assert_eq!(read, lines.into_iter().map(String::into_bytes).collect::<Vec<_>>());
    }

    #[test]
    fn a_quantity_equals_its_other_spellings(number in 1..9999_i128, unit in select(UNITS), junk in "[-0-9.eEimé]{0,5}") {
        let is_same = |live: String, wanted: &str| {
            crate::json::satisfies(&json!({"limits": {"cpu": live}}), &json!({"limits": {"cpu": wanted}}))
        };
        let (suffix, thousandths) = unit;
        let wanted = format!("{number}{suffix}");
        let in_thousandths = format!("{}m", number * thousandths);
        prop_assert!(is_same(in_thousandths, &wanted));
        let larger = format!("{}{suffix}", number + 1);
        prop_assert!(!is_same(larger, &wanted) && !is_same(junk + "é", &wanted));
    }

    #[test]
    fn only_a_field_says_that_a_generation_was_observed(generation in 1..13_u8, observed in 1..13_u8, is_nested: bool) {
        let said = json!({"observedGeneration": observed, "message": json!({"observedGeneration": generation}).to_string()});
        let status = if is_nested { json!({"conditions": [said]}) } else { said };
        let json = json!({"metadata": {"resourceVersion": "7", "generation": generation}, "status": status}).to_string();
        let (_, entry) = Parser { domains: Vec::new() }.entry(Kind::of::<ConfigMap>(), json.as_bytes(), true).unwrap();
        prop_assert_eq!(entry.body.unwrap().observed, generation == observed);
    }

    #[test]
    fn an_annotation_is_indexed_if_its_domain_was_asked_for(labels in vec("a|io|aio", 1..4), value in r#"[a"\\=\né]{0,5}"#) {
        let key = format!("{}/key", labels.join("."));
        let json = secret(json!({&key: value}));
        let (_, entry) = Parser { domains: vec!["io"] }.entry(Kind::of::<Secret>(), json.as_bytes(), false).unwrap();
        prop_assert_eq!(entry.annotations().get(&key), (labels[labels.len() - 1] == "io").then_some(&*value));
    }

    #[test]
    fn a_mark_of_ownership_holds_for_its_own_object_only(places in [["[ab]{1,2}"; 2]; 2], keys in btree_set(r#"[a"\\é]{0,3}"#, 0..3)) {
        let [child, other] = places.map(|[namespace, name]| ObjectId::new(Kind::of::<Secret>(), &namespace, &name));
        let mark = Managed { keys, ..Managed::new(&other, &child) };
        let text = json!(mark).to_string();
        prop_assert_eq!(Managed::parse(&text, &other).is_some(), other == child);
        prop_assert_eq!(Managed::parse(&text, &child), Some(mark));
    }

    #[test]
    fn damaged_contributors_are_dropped_or_read_back(text in damaged(r#"{"A/n/a":{"keys":["k"],"labels":["l"]},"A/n/b":{}}"#.to_owned())) {
        let read = |text: String| {
            let annotations = Some([(marks::CONTRIBUTORS.to_owned(), text)].into());
            json!(Contribution::all(&ObjectMeta { annotations, ..ObjectMeta::default() }))
        };
        let once = read(text);
        prop_assert_eq!(read(once.to_string()), once);
    }

    #[test]
    fn names_and_keys_follow_the_rules_of_kubernetes(name in r"([-a0A._/é]|a\.a|a{125}){0,5}") {
        let bytes = name.as_bytes();
        let is_end = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(|byte| b"a0".contains(byte));
        let mut dots = name.match_indices('.').map(|(at, _)| at);
        let is_name = name.len() <= 253 && name.chars().all(|c| "-a0.".contains(c))
            && is_end(Some(0)) && is_end(name.len().checked_sub(1))
            && dots.all(|at| is_end(at.checked_sub(1)) && is_end(Some(at + 1)));
        prop_assert_eq!(is_object_name(&name), is_name);
        let is_key = Data::check_key(&name).is_ok();
        prop_assert!(!is_name || is_key);
        prop_assert!(!is_key || !(name.contains(['/', 'é']) || ["", ".", ".."].contains(&&*name) || name.len() > 253));
    }

    #[test]
    fn a_rollout_mode_is_one_of_its_words_or_is_refused(word in "auto|never|self|managed", padding in "[ \r\n\u{feff}]{0,2}", typo in "[a,\"é]") {
        prop_assert_eq!(Rollout::parse(&format!("{padding}{word}{padding}")).map(Rollout::as_str), Some(&*word));
        prop_assert_eq!([Rollout::parse(&(word + &typo)), Rollout::parse(&padding)], [None; 2]);
    }
}
