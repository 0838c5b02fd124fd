//! What a PostgreSQL server says of its roles, under generated input.

use proptest::{collection::btree_map, option, prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Map, json};

use super::assemble;
use crate::mark::Mark;

const MARK: &str =
    r#"{"bowline":{"cluster":"c","claim":"n/a","database":"shop","state":"created"}}"#;

fn comment() -> impl Strategy<Value = String> {
    (any::<Index>(), 0..2_usize, r#"[0:",{}\\é]?"#).prop_map(|(place, cut, insert)| {
        let (mut text, start) = (MARK.to_owned(), place.index(MARK.len()));
        text.replace_range(start..start + cut, &insert);
        text
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_comment_or_setting_of_one_role_troubles_another(
        comments in btree_map(r#"[a"\\é]{1,3}"#, option::of(comment()), 0..5),
        setting in r#"role=[a"\\\x01\u{fffd}]{0,4}"#,
    ) {
        let role = json!({
            "can_login": true, "inherits": true, "connection_limit": -1, "expires": false, "powers": [],
            "groups": [], "enters": {"": setting}, "has_admin": true, "connected": false,
        });
        let entry = |comment: &Option<String>| json!([comment, comment.as_ref().map_or(json!({}), |_| role.clone())]);
        let roles: Map<_, _> = comments.iter().map(|(name, comment)| (name.clone(), entry(comment))).collect();
        let answer = json!({"version": "17.2", "major": 17, "replica": false, "lacks": [], "roles": roles, "databases": {}});
        let catalog = assemble(serde_json::from_str(&answer.to_string())?);

        let is_for_shop = |name: &&String| comments[*name].as_deref().and_then(Mark::parse).is_some_and(|it| it.database == "shop");
        prop_assert!(catalog.marked_for("shop").map(|(name, _)| name).eq(comments.keys().filter(is_for_shop)));
        for (name, comment) in &comments {
            prop_assert_eq!(catalog.account(name).unwrap().rights.enters.get(""), comment.as_ref().map(|_| &setting));
        }
    }
}
