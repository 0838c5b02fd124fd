//! What a MySQL server says of itself, under generated input.

use std::collections::BTreeSet;

use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{DatabaseEngine, Settings, assemble, check_version, keywords, privileges::lacking};

/// Each user has a mark, a grant and a role that bear its name. Its namesake on another host has more.
fn users_and_rows() -> impl Strategy<Value = (BTreeSet<String>, Vec<Value>)> {
    let rows_of = |name: &String| {
        let mark = json!({"bowline": {"cluster": "c", "claim": "n/a", "database": name}});
        [
            json!({
                "kind": "user", "name": name, "metadata": mark.to_string(), "locked": "N", "expired": "N",
                "tls": "", "connection_limit": 0, "passwords": 1,
            }),
            json!({"kind": "grant", "grantee": format!("'{name}'@'%'"), "database": name, "privileges": "Select,Grant"}),
            json!({"kind": "grant", "grantee": format!("'{name}'@'localhost'"), "privileges": "SUPER"}),
            json!({"kind": "role", "grantee": name, "name": name, "host": "%"}),
        ]
    };
    btree_set(r#"('@'%'|[a'@%"\\é]){0,3}"#, 1..4).prop_flat_map(move |names| {
        let rows: Vec<_> = names.iter().flat_map(rows_of).collect();
        (Just(names), Just(rows).prop_shuffle())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_version_is_judged_by_its_numbers(numbers in [7..10_u32, 0..2, 19..23], suffix in "(-[-.a-z0-9é]{0,24})?") {
        let [major, minor, patch] = numbers;
        let verdict = check_version(&format!("{major}.{minor}.{patch}{suffix}"), DatabaseEngine::MySql);
        prop_assert_eq!(verdict.is_ok(), numbers >= [8, 0, 21]);
    }

    #[test]
    fn only_plain_words_reach_a_revoke(list in r"(select|grant|usage|[,;'`\\ _\nß-]){0,10}") {
        for keyword in keywords(&list) {
            prop_assert!(!keyword.is_empty() && keyword.chars().all(|c| c.is_ascii_uppercase() || "_ ".contains(c)));
        }
    }

    #[test]
    fn a_grant_on_one_database_makes_no_admin(database in r"([a-z`.* ]| ON | TO | ON \*\.\* TO ){0,6}") {
        let database = database.replace('`', "``");
        let grant = format!("GRANT ALL PRIVILEGES ON `{database}`.* TO `admin`@`%` WITH GRANT OPTION");
        prop_assert!(!lacking(&[grant]).is_empty());
    }

    #[test]
    fn rows_in_any_order_give_each_user_its_own_grants((names, rows) in users_and_rows()) {
        let rows = rows.iter().map(|row| serde_json::from_str(&row.to_string())).collect::<Result<_, _>>()?;
        let catalog = assemble("8.4.2".to_owned(), Settings::default(), rows);
        for name in names {
            let user = &catalog.account(&name).unwrap().rights;
            let grants: Vec<_> = user.grants.iter().map(|(on, rights)| (on.database.clone(), rights.clone())).collect();
            prop_assert_eq!(grants, [(Some(name.clone()), ["GRANT OPTION".to_owned(), "SELECT".to_owned()].into())]);
            prop_assert_eq!(&user.roles, &[(name.clone(), "%".to_owned())].into());
            prop_assert_eq!(catalog.mark(&name).map(|mark| &mark.database), Some(&name));
        }
    }
}
