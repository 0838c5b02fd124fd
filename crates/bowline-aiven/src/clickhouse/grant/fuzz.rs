//! Privileges, names and grants under generated input.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{privilege::Privilege, spec::Grants};
use crate::clickhouse::sql::quoted;

/// Reads a name as ClickHouse does, and returns it with the rest of the text.
fn unquote(text: &str) -> Option<(String, &str)> {
    let (mut name, mut chars) = (String::new(), text.strip_prefix('`')?.chars());
    loop {
        match chars.next()? {
            '`' => return Some((name, chars.as_str())),
            '\\' => name.push(chars.next()?),
            other => name.push(other),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_privilege_is_plain_words_that_read_back(text in r"(select|alter|update|dictHas|all|on|to|[ ,;(`\t_é]){0,5}") {
        if let Some(privilege) = Privilege::parse(&text) {
            let shown = privilege.to_string();
            prop_assert!(shown.chars().all(|c| c.is_ascii_alphabetic() || "_ ".contains(c)));
            prop_assert!(!shown.split(' ').any(|word| ["", "ON", "TO"].contains(&word)));
            prop_assert_eq!(Privilege::parse(&shown), Some(privilege));
        }
    }

    #[test]
    fn a_name_ends_where_its_quotes_do(name in r"[a`\\';\né]{0,8}") {
        let text = quoted(&name);
        prop_assert_eq!(unquote(&text), Some((name, "")));
    }

    #[test]
    fn grants_give_all_their_rights_or_none(users in 1..4_usize, columns in prop_oneof![9 => 1..9_usize, 1 => 660..1010_usize]) {
        let grant = json!({
            "grantees": (0..users).map(|user| json!({"user": user.to_string()})).collect::<Vec<_>>(),
            "columns": (0..columns).map(|column| column.to_string()).collect::<Vec<_>>(),
            "privileges": ["SELECT"], "database": "shop", "table": "orders",
        });
        let grants: Grants = serde_json::from_value(json!({"privilegeGrants": [grant]}))?;
        let fits = users * columns <= 2000;
        prop_assert_eq!(grants.check().is_ok(), fits);
        prop_assert_eq!(grants.rights().len(), if fits { users * columns } else { 0 });
    }
}
