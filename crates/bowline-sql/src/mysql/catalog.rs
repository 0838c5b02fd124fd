//! All users, grants and databases, in one query.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bowline_runtime::{Halt, Result};
use serde::Deserialize;

use super::{MySql, OWNERS_PRIVILEGES, session::Session};
use crate::{
    TlsMode,
    catalog::{Account, Catalog},
    mark::Mark,
    reason,
    server::Server,
};

/// The first with user attributes.
const OLDEST_VERSION: [u32; 3] = [8, 0, 21];

#[derive(Default)]
pub(crate) struct Settings {
    /// `_` and `%` are no wildcards in grants.
    pub(super) partial_revokes: bool,
    pub(super) folds_names: bool,
    /// Bowline connects with TLS, and so should the users.
    pub(super) uses_tls: bool,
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
    if let Err(problem) = check_version(&version) {
        return Ok(Catalog::unusable(version, problem));
    }
    // Only this statement shows the privileges that come from roles.
    if let Err(problem) = check_privileges(&session.column("SHOW GRANTS").await?) {
        return Ok(Catalog::unusable(version, problem));
    }
    let rows = session.column(include_str!("catalog.sql")).await?;
    let rows = rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<Vec<Row>, _>>();
    let rows = rows.map_err(|error| {
        Halt::stalled(
            reason::UNSUPPORTED,
            format_args!("the server's catalog is not MySQL's: {error}"),
        )
    })?;
    Ok(assemble(version, server.tls != TlsMode::Disable, rows))
}

fn assemble(version: String, uses_tls: bool, mut rows: Vec<Row>) -> Catalog<MySql> {
    let (mut settings, mut databases) = (Settings::default(), HashMap::new());
    let mut accounts: HashMap<String, Account<User>> = HashMap::new();
    rows.sort_by_key(|row| !matches!(row, Row::User { .. }));
    for row in rows {
        match row {
            Row::Settings { read_only: 1.., .. } => {
                let message = "the server is read-only, as a replica is; give the primary as host";
                return Catalog::unusable(version, Halt::stalled(reason::READ_ONLY, message));
            }
            Row::Settings { partial_revokes, folds_names, .. } => {
                let (partial_revokes, folds_names) = (partial_revokes > 0, folds_names > 0);
                settings = Settings { partial_revokes, folds_names, uses_tls };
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

/// The privileges in a list, as `REVOKE` spells them.
fn keywords(list: &str) -> BTreeSet<String> {
    let is_keyword =
        |word: &str| word.bytes().all(|b| b.is_ascii_alphanumeric() || b"_ ".contains(&b));
    let keyword = |word: &str| match word.trim().to_ascii_uppercase().as_str() {
        "" | "USAGE" => None,
        "GRANT" => Some("GRANT OPTION".to_owned()),
        word => is_keyword(word).then(|| word.to_owned()),
    };
    list.split(',').filter_map(keyword).collect()
}

fn check_version(version: &str) -> Result<()> {
    let numbers: Vec<u32> = version.split(['.', '-']).map_while(|part| part.parse().ok()).collect();
    let message = if version.contains("MariaDB") {
        "this is MariaDB, which has no dual passwords or user attributes; Bowline needs MySQL 8"
    } else if numbers.as_slice() < OLDEST_VERSION.as_slice() {
        "this MySQL is too old; Bowline needs 8.0.21 or later"
    } else {
        return Ok(());
    };
    Err(Halt::stalled(reason::UNSUPPORTED, message))
}

fn check_privileges(grants: &[String]) -> Result<()> {
    let (mut held, mut grantable) = (BTreeSet::new(), BTreeSet::new());
    for grant in grants {
        let global = grant.strip_prefix("GRANT ").and_then(|rest| rest.split_once(" ON *.* TO "));
        let Some((list, rest)) = global else { continue };
        held.extend(keywords(list));
        if rest.ends_with("WITH GRANT OPTION") {
            grantable.extend(keywords(list));
        }
    }
    if held.contains("SUPER") {
        held.insert("CONNECTION_ADMIN".to_owned());
    }
    let to_grant = OWNERS_PRIVILEGES.into_iter().filter(|name| !grantable.contains(*name));
    let to_use = ["CREATE USER", "PROCESS", "CONNECTION_ADMIN"]
        .into_iter()
        .filter(|name| !held.contains(*name));
    let lacks = to_grant.chain(to_use).collect::<Vec<_>>().join(", ");
    if lacks.is_empty() || grantable.contains("ALL PRIVILEGES") {
        return Ok(());
    }
    let message =
        format!("the admin lacks privileges; run GRANT {lacks} ON *.* TO it WITH GRANT OPTION");
    Err(Halt::stalled(reason::MISSING_PRIVILEGE, message))
}

#[cfg(test)]
mod fuzz;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mariadb_and_old_versions_are_refused_by_name() {
        for version in
            ["10.11.19-MariaDB-0+deb12u1", "5.5.5-10.11.14-MariaDB", "11.4.2-MariaDB-log"]
        {
            let halt = check_version(version).unwrap_err();
            assert!(halt.reason() == reason::UNSUPPORTED && halt.message().contains("MariaDB"));
        }
        for version in ["5.7.44-log", "8.0.20", "eight"] {
            assert!(check_version(version).is_err(), "{version}");
        }
        for version in ["8.0.21", "8.4.2", "8.0.36-28", "9.1.0-commercial"] {
            assert_eq!(check_version(version), Ok(()));
        }
    }
}
