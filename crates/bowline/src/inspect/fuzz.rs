//! Arguments, and the marks on a cluster's objects, under generated input.

use std::rc::Rc;

use bowline_runtime::marks;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{
    api::object_path,
    kinds::{Id, Kind, Object},
    managed, paint, pods,
    why::kind_and_name,
};

fn object(kind: &str, mut metadata: Value) -> Object {
    (metadata["namespace"], metadata["name"]) = ("shop".into(), "a".into());
    let kind = Kind::built_in().find(|it| it.name == kind).unwrap();
    Object::new(Rc::new(kind), json!({"metadata": metadata}))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_spelling_of_an_object_names_one_kind(
        word in r"(?i-u)(deploy|deployments?)(\.apps)?",
        name in "[-a./é]{0,4}",
        typo in r"[x.é]|\.v1",
    ) {
        let joined = format!("{word}/{name}");
        prop_assert_eq!([kind_and_name(&joined, None), kind_and_name(&word, Some(&name))], [Some((&*word, &*name)); 2]);
        prop_assert_eq!([kind_and_name(&joined, Some(&name)), kind_and_name(&word, None)], [None; 2]);
        let called = |word: &str| Kind::built_in().filter(|kind| kind.answers_to(word)).map(|kind| kind.name).collect::<Vec<_>>();
        prop_assert_eq!(called(&word), ["Deployment"]);
        prop_assert!(called(&(word + &typo)).is_empty());
    }

    #[test]
    fn a_name_stays_one_segment_or_is_not_sent(names in [r"a?(a|a|\.\.|%2F|[-./?# é]){0,2}"; 2]) {
        let [namespace, name] = &names;
        if let Some(path) = object_path(&Kind::built_in().next().unwrap(), &Id::new("Secret", namespace, name)) {
            let uri: http::Uri = path.parse()?;
            prop_assert_eq!(uri.path().split('/').collect::<Vec<_>>(), ["", "api", "v1", "namespaces", namespace, "secrets", name]);
            prop_assert!(names.iter().all(|name| !["", ".", ".."].contains(&&**name) && !name.contains('%')));
        }
    }

    #[test]
    fn a_mark_names_its_publisher_unless_it_is_copied_or_cut(
        group in r"(\.bowline\.dev)?",
        namespace in "[-a]{0,3}",
        name in "[-a.]{1,4}",
        child in "(shop|other)/(a|a|b)",
        end: Index,
    ) {
        let mark = json!({"owner": format!("SecretMerge{group}/{namespace}/{name}"), "object": child}).to_string();
        let publisher = |mark: &str| managed::publisher(&object("Secret", json!({"annotations": {marks::MANAGED: mark}})));
        prop_assert_eq!(publisher(&mark), (child == "shop/a").then(|| Id::new("SecretMerge", &namespace, &name)));
        prop_assert_eq!(publisher(&mark[..end.index(mark.len())]), None);
    }

    #[test]
    fn a_pod_leads_to_its_deployment_by_its_hash(kind in "ReplicaSet|Job", name in "a(-|1){0,3}", hashes in ["1{1,2}"; 2]) {
        let owner = json!({"apiVersion": "v1", "uid": "0f", "kind": kind, "name": format!("{name}-{}", hashes[0]), "controller": true});
        let pod = object("Pod", json!({"labels": {"pod-template-hash": hashes[1]}, "ownerReferences": [owner]}));
        let is_deployments = kind == "ReplicaSet" && hashes[0] == hashes[1];
        prop_assert_eq!(pods::owner(&pod), if is_deployments { Some(Id::new("Deployment", "shop", &name)) } else { pod.controller() });
    }

    #[test]
    fn a_damaged_record_of_a_roll_out_invents_no_source(place: Index, cut in 0..3_usize, insert in r#"[/:",{}é]{0,2}"#) {
        let mut record = r#"{"state":"stale","cause":["Secret/db"],"sources":{"Secret/db":"ab:cd"}}"#.to_owned();
        let start = place.index(record.len());
        record.replace_range(start..record.len().min(start + cut), &insert);
        let workload = object("Deployment", json!({"annotations": {"bowline.dev/rollout-status": record}}));
        let stored: Value = serde_json::from_str(&record).unwrap_or_default();
        for Id { kind, name, .. } in pods::sources(&workload).into_keys() {
            let source = format!("{kind}/{name}");
            prop_assert!(stored["sources"].get(source).is_some());
        }
        prop_assert!(pods::recorded(&workload).is_none() || stored["state"] == "stale");
    }

    #[test]
    fn wrapped_text_keeps_its_words_and_cannot_steer_a_terminal(text in r"[aaé \n\r\x1b\x07\u{9b}]{0,30}", width in 1..12_usize) {
        let lines = paint::wrap(&text, width);
        prop_assert!(lines.iter().all(|line| line.chars().count() <= width || !line.contains(' ')));
        let words: Vec<_> = text.split(|c| !"aé".contains(c)).filter(|word| !word.is_empty()).collect();
        prop_assert_eq!(lines.join(" "), words.join(" "));
    }
}
