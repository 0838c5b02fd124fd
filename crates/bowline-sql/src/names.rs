//! The names of databases and accounts. They are a stored format: changing one orphans what exists.
//!
//! Accounts are named for their database, not for their claim. Two claims for one database thus
//! want the same anchor, and the server lets only one of them create it.

use ring::digest;

use crate::DatabaseEngine::{self, MariaDb, MySql, Postgres};

/// The user whose login is the claim's own target.
pub(crate) const OWNER: &str = "owner";

const POSTGRES_NAME_BYTES: usize = 63;
const MYSQL_DATABASE_CHARS: usize = 64;

/// The engines' own databases, and those that hosted services keep for themselves.
const SYSTEM_DATABASES: [&str; 18] = [
    "_aiven",
    "alloydbadmin",
    "alloydbmetadata",
    "azure_maintenance",
    "azure_sys",
    "cloudsqladmin",
    "information_schema",
    "innodb",
    "mysql",
    "mysql_innodb_cluster_metadata",
    "ndbinfo",
    "performance_schema",
    "pgbouncer",
    "postgres",
    "rdsadmin",
    "sys",
    "template0",
    "template1",
];

/// An unkeyed digest that is the same in every release.
pub(crate) fn fingerprint(parts: &[&str]) -> u64 {
    let digest = digest::digest(&digest::SHA256, parts.join("\0").as_bytes());
    digest.as_ref()[..8].iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

/// As much of `parts` as is readable and fits in `room`, and a hash of all of them.
fn compose(engine: DatabaseEngine, parts: [&str; 2], room: usize) -> String {
    // In a MySQL grant `_` is a wildcard.
    let separator = if engine == Postgres { "_" } else { "-" };
    let readable = |part: &str, room: usize| {
        let words = part.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
        let mut text = words.collect::<Vec<_>>().join(separator).to_ascii_lowercase();
        text.truncate(room);
        text.trim_end_matches(separator).to_owned()
    };
    let second = readable(parts[1], room / 2);
    let first = readable(parts[0], room - second.len() - 1);
    let hash = format!("{:010x}", fingerprint(&parts) >> 24);
    let words: Vec<String> = [first, second, hash].into_iter().filter(|w| !w.is_empty()).collect();
    let name = words.join(separator);
    // PostgreSQL reserves this prefix.
    name.strip_prefix("pg_").map_or_else(|| name.clone(), |rest| format!("pg{rest}"))
}

pub(crate) fn default_database(engine: DatabaseEngine, namespace: &str, name: &str) -> String {
    compose(engine, [namespace, name], 52)
}

/// A user's group role on PostgreSQL, and its one account on MySQL.
pub(crate) fn account(engine: DatabaseEngine, database: &str, user: &str) -> String {
    compose(engine, [database, user], if engine == Postgres { 50 } else { 21 })
}

/// The account whose mark says who owns the database. It never logs in, and outlasts the logins.
pub(crate) fn anchor(engine: DatabaseEngine, database: &str) -> String {
    account(engine, database, if engine == Postgres { OWNER } else { "(mark)" })
}

/// The login that has this edition's password. On PostgreSQL two take turns.
pub(crate) fn login(engine: DatabaseEngine, account: &str, edition: u64) -> String {
    match engine {
        Postgres => format!("{account}_{}", if edition.is_multiple_of(2) { 'b' } else { 'a' }),
        MySql | MariaDb => account.to_owned(),
    }
}

/// Says why the server would cut, refuse or misread `name` as a database's.
pub(crate) fn check_database(engine: DatabaseEngine, name: &str) -> Result<(), String> {
    let lower = name.to_lowercase();
    let has_marks = engine == MariaDb && lower == crate::mysql::MARKS_DATABASE;
    if has_marks || SYSTEM_DATABASES.contains(&lower.as_str()) || lower.starts_with("#mysql50#") {
        return Err(format!("{name:?} is a system database; choose another name"));
    }
    if engine == Postgres {
        return check_postgres_name(name);
    }
    check_printable(name)?;
    if name.contains(|c| c == '\\' || c > '\u{ffff}') {
        return Err(format!("MySQL cannot grant {name:?}; leave out backslashes and emoji"));
    }
    if name.chars().count() + name.matches(['_', '%']).count() > MYSQL_DATABASE_CHARS {
        return Err(format!(
            "{name:?} is too long; use at most {MYSQL_DATABASE_CHARS} characters, counting '_' and '%' twice"
        ));
    }
    Ok(())
}

/// PostgreSQL cuts a long name with only a notice, after which two names collide.
pub(crate) fn check_postgres_name(name: &str) -> Result<(), String> {
    if name.len() > POSTGRES_NAME_BYTES {
        return Err(format!("{name:?} is too long; use at most {POSTGRES_NAME_BYTES} bytes"));
    }
    check_printable(name)
}

fn check_printable(name: &str) -> Result<(), String> {
    if name.is_empty() || name.contains(char::is_control) || name.trim() != name {
        return Err(format!(
            "{name:?} cannot be a name; leave out control characters, and spaces at the ends"
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn names_stay_as_they_are_stored_on_servers() {
        assert_eq!(default_database(Postgres, "shop", "my-orders"), "shop_my_orders_dd68fa972c");
        assert_eq!(default_database(MySql, "shop", "my-orders"), "shop-my-orders-dd68fa972c");
        assert_eq!(login(Postgres, &anchor(Postgres, "orders"), 1), "orders_owner_70606473bf_a");
        assert_eq!(account(MySql, "orders", "reports"), "orders-reports-0700db52ff");
        assert_eq!(anchor(MySql, "orders"), "orders-mark-e7a05b70c4");
    }

    #[test]
    fn names_that_read_alike_get_accounts_of_their_own() {
        for engine in [Postgres, MySql] {
            assert_ne!(account(engine, "a", "b-c"), account(engine, "a-b", "c"));
            assert_ne!(account(engine, "Shop", OWNER), account(engine, "shop", OWNER));
            assert_ne!(anchor(engine, "shop"), account(engine, "shop", "mark"));
        }
    }

    #[test]
    fn what_a_server_would_cut_or_misread_is_refused() {
        for (engine, name) in [
            (Postgres, "template1"),
            (Postgres, &"é".repeat(32)),
            (Postgres, "a\0b"),
            (MySql, "MySQL"),
            (MySql, &"_".repeat(33)),
            (MySql, "a\\b"),
            (MySql, "orders "),
            (MySql, "🦀"),
        ] {
            assert!(check_database(engine, name).is_err(), "{name}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn generated_names_always_fit(first in "(pg[-_])?.{1,70}", second in "[-a-z0-9.]{1,70}") {
            let role = login(Postgres, &account(Postgres, &first, &second), 1);
            prop_assert!(role.len() <= 63 && !role.starts_with("pg_"), "{role}");
            let user = account(MySql, &first, &second);
            prop_assert!(user.len() <= 32 && !user.contains(['_', '%']), "{user}");
            for engine in [Postgres, MySql] {
                prop_assert_eq!(check_database(engine, &default_database(engine, &first, &second)), Ok(()));
            }
        }
    }
}
