//! All users, grants and databases, in one query.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bowline_runtime::{Halt, Result};
use serde::Deserialize;

use super::{
    MySql, mariadb,
    privileges::{self, keywords},
    session::Session,
};
use crate::{
    DatabaseEngine, TlsMode,
    catalog::{Account, Catalog},
    mark::Mark,
    password_rules::PasswordRules,
    reason,
    server::Server,
};

/// The first with user attributes.
const OLDEST_MYSQL: [u32; 3] = [8, 0, 21];
const OLDEST_MARIADB: [u32; 3] = [10, 6, 0];

#[derive(Default)]
pub(crate) struct Settings {
    /// `_` and `%` are no wildcards in grants.
    pub(super) partial_revokes: bool,
    pub(super) folds_names: bool,
    /// Bowline connects with TLS, and so should the users.
    pub(super) uses_tls: bool,
    pub(super) is_mariadb: bool,
    pub(super) password_rules: PasswordRules,
    /// The admin's user name.
    pub(super) admin: String,
    /// By user name, the hosts of its accounts that are not locked.
    pub(super) open_hosts: HashMap<String, Vec<String>>,
    /// The users that have a connection.
    pub(super) connected: BTreeSet<String>,
}

#[derive(Default)]
pub(crate) struct User {
    pub(super) locked: bool,
    pub(super) expired: bool,
    /// Empty for none, `ANY` for `REQUIRE SSL`; the others ask for a client certificate.
    pub(super) tls_rule: String,
    pub(super) connection_limit: u32,
    pub(super) passwords: usize,
    pub(super) grants: BTreeMap<Scope, BTreeSet<String>>,
    /// Names and hosts.
    pub(super) roles: BTreeSet<(String, String)>,
}

/// What a grant is on: everything, the databases that match a pattern, or a table or routine.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Scope {
    pub(super) database: Option<String>,
    /// Its keyword and its name.
    pub(super) object: Option<(String, String)>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Row {
    Settings {
        read_only: u8,
        partial_revokes: u8,
        folds_names: u8,
    },
    PasswordRule {
        name: String,
        value: String,
    },
    Open {
        name: String,
        host: String,
    },
    Connected {
        name: String,
    },
    Mark {
        name: String,
        text: String,
    },
    Database {
        name: String,
    },
    User {
        name: String,
        metadata: Option<String>,
        locked: String,
        expired: String,
        tls: String,
        connection_limit: u32,
        passwords: usize,
    },
    Grant {
        grantee: String,
        #[serde(flatten)]
        scope: Scope,
        privileges: String,
    },
    Role {
        grantee: String,
        name: String,
        host: String,
    },
}

pub(super) async fn read(server: &Server) -> Result<Catalog<MySql>> {
    let mut session = Session::open(server).await?;
    let catalog = query(server, &mut session).await;
    session.close().await;
    catalog
}

async fn query(server: &Server, session: &mut Session<'_>) -> Result<Catalog<MySql>> {
    let version = session.column("SELECT @@version").await?.concat();
    let problem = match check_version(&version, server.engine) {
        Ok(()) => privileges::problem(session).await?,
        Err(problem) => Some(problem),
    };
    if let Some(problem) = problem {
        return Ok(Catalog::unusable(version, problem));
    }
    let dialect =
        if session.is_mariadb() { include_str!("mariadb.sql") } else { include_str!("mysql.sql") };
    let mut rows =
        session.column(&format!("{dialect} UNION ALL {}", include_str!("catalog.sql"))).await?;
    if session.is_mariadb() {
        rows.extend(mariadb::marks(session).await?);
    }
    let rows = rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<Vec<Row>, _>>();
    let rows = rows.map_err(|error| {
        Halt::stalled(
            reason::UNSUPPORTED,
            format_args!("the server's catalog is not MySQL's: {error}"),
        )
    })?;
    let (uses_tls, admin) = (server.tls != TlsMode::Disable, server.admin.login.clone());
    let settings =
        Settings { uses_tls, admin, is_mariadb: session.is_mariadb(), ..Settings::default() };
    Ok(assemble(version, settings, rows))
}

fn assemble(version: String, mut settings: Settings, mut rows: Vec<Row>) -> Catalog<MySql> {
    let mut databases = HashMap::new();
    let mut accounts: HashMap<String, Account<User>> = HashMap::new();
    rows.sort_by_key(|row| !matches!(row, Row::User { .. }));
    for row in rows {
        match row {
            Row::Settings { read_only: 1.., .. } => {
                let message = "the server is read-only, as a replica is; give the primary as host";
                return Catalog::unusable(version, Halt::stalled(reason::READ_ONLY, message));
            }
            Row::Settings { partial_revokes, folds_names, .. } => {
                (settings.partial_revokes, settings.folds_names) =
                    (partial_revokes > 0, folds_names > 0);
            }
            Row::PasswordRule { name, value } => {
                note_rule(&mut settings.password_rules, &name, &value)
            }
            Row::Open { name, host } => settings.open_hosts.entry(name).or_default().push(host),
            Row::Connected { name } => _ = settings.connected.insert(name),
            Row::Mark { name, text } => {
                _ = accounts.entry(name).and_modify(|it| it.mark = Mark::parse(&text))
            }
            Row::Database { name } => _ = databases.insert(name, ()),
            Row::User { name, metadata, locked, expired, tls, connection_limit, passwords } => {
                let rights = User {
                    locked: locked == "Y",
                    expired: expired == "Y",
                    tls_rule: tls,
                    connection_limit,
                    passwords,
                    ..User::default()
                };
                accounts.insert(
                    name,
                    Account { mark: metadata.as_deref().and_then(Mark::parse), rights },
                );
            }
            Row::Grant { grantee, scope, privileges } => {
                let name = grantee.strip_prefix('\'').and_then(|rest| rest.strip_suffix("'@'%'"));
                if let Some(account) = name.and_then(|name| accounts.get_mut(name)) {
                    account.rights.grants.insert(scope, keywords(&privileges));
                }
            }
            Row::Role { grantee, name, host } => {
                if let Some(account) = accounts.get_mut(&grantee) {
                    account.rights.roles.insert((name, host));
                }
            }
        }
    }
    Catalog::new(version, settings, databases, accounts)
}

fn note_rule(rules: &mut PasswordRules, name: &str, value: &str) {
    let name = name.to_ascii_lowercase();
    let is = |endings: [&str; 2]| endings.iter().any(|ending| name.ends_with(ending));
    let least = match () {
        () if name.ends_with("length") => &mut rules.length,
        () if is(["mixed_case_count", "letters_same_case"]) => &mut rules.letters,
        () if is(["number_count", "digits"]) => &mut rules.digits,
        () if is(["special_char_count", "other_characters"]) => &mut rules.symbols,
        () => return,
    };
    *least = value.parse().unwrap_or(0).max(*least);
}

fn check_version(version: &str, engine: DatabaseEngine) -> Result<()> {
    let numbers: Vec<u32> = version.split(['.', '-']).map_while(|part| part.parse().ok()).collect();
    let (found, oldest) = match version.contains("MariaDB") {
        true => (DatabaseEngine::MariaDb, OLDEST_MARIADB),
        false => (DatabaseEngine::MySql, OLDEST_MYSQL),
    };
    let (name, [major, minor, patch]) = (found.name(), oldest);
    let message = if found != engine {
        format!("this is {name}; create a DatabaseServer with the engine {name}")
    } else if numbers.as_slice() < oldest.as_slice() {
        format!("this {name} is too old; Bowline needs {major}.{minor}.{patch} or later")
    } else {
        return Ok(());
    };
    Err(Halt::stalled(reason::UNSUPPORTED, message))
}

#[cfg(test)]
mod fuzz;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_engine_and_old_versions_are_refused_by_name() {
        for version in
            ["10.11.19-MariaDB-0+deb12u1", "5.5.5-10.11.14-MariaDB", "11.4.2-MariaDB-log"]
        {
            let halt = check_version(version, DatabaseEngine::MySql).unwrap_err();
            assert!(halt.reason() == reason::UNSUPPORTED && halt.message().contains("MariaDB"));
        }
        for version in ["5.7.44-log", "8.0.20", "eight"] {
            assert!(check_version(version, DatabaseEngine::MySql).is_err(), "{version}");
        }
        for version in ["8.0.21", "8.4.2", "8.0.36-28", "9.1.0-commercial"] {
            assert_eq!(check_version(version, DatabaseEngine::MySql), Ok(()));
        }
    }
}
