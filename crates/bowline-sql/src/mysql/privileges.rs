//! Whether the admin may do its work. Hosts give it the means in different ways.

use std::collections::BTreeSet;

use bowline_runtime::{Halt, Result};

use super::{OWNERS_PRIVILEGES, session::Session};
use crate::reason;

const KILL: &str = "CONNECTION_ADMIN";

/// The privileges in a list, as `REVOKE` spells them.
pub(super) fn keywords(list: &str) -> BTreeSet<String> {
    let is_keyword =
        |word: &str| word.bytes().all(|b| b.is_ascii_alphanumeric() || b"_ ".contains(&b));
    let keyword = |word: &str| match word.trim().to_ascii_uppercase().as_str() {
        "" | "USAGE" => None,
        "GRANT" => Some("GRANT OPTION".to_owned()),
        word => is_keyword(word).then(|| word.to_owned()),
    };
    list.split(',').filter_map(keyword).collect()
}

/// What a host offers in place of the right to end others' connections, such as `rds_kill`.
pub(super) async fn kill_procedure(session: &mut Session<'_>) -> Result<Option<String>> {
    let query = "SELECT routine_name FROM information_schema.routines \
        WHERE routine_schema = 'mysql' AND routine_type = 'PROCEDURE' AND routine_name RLIKE '^[a-z]+_kill$'";
    Ok(session.column(query).await?.into_iter().min())
}

/// Why the admin cannot do its work, if it cannot.
pub(super) async fn problem(session: &mut Session<'_>) -> Result<Option<Halt>> {
    // Only this statement shows the privileges that come from roles.
    let mut lacks = lacking(&session.column("SHOW GRANTS").await?);
    if lacks.contains(&KILL) && kill_procedure(session).await?.is_some() {
        lacks.retain(|name| *name != KILL);
    }
    let list = lacks.join(", ").replace('_', if session.is_mariadb() { " " } else { "_" });
    let message =
        format!("the admin lacks privileges; run GRANT {list} ON *.* TO it WITH GRANT OPTION");
    Ok((!lacks.is_empty()).then(|| Halt::stalled(reason::MISSING_PRIVILEGE, message)))
}

pub(super) fn lacking(grants: &[String]) -> Vec<&'static str> {
    let (mut held, mut grantable) = (BTreeSet::new(), BTreeSet::new());
    for grant in grants {
        let global = grant.strip_prefix("GRANT ").and_then(|rest| rest.split_once(" ON *.* TO "));
        let Some((list, rest)) = global.filter(|(list, _)| !list.contains('`')) else { continue };
        held.extend(keywords(list));
        if rest.contains(" WITH GRANT OPTION") {
            grantable.extend(keywords(list));
        }
    }
    if held.contains("SUPER") || held.contains("CONNECTION ADMIN") {
        held.insert(KILL.to_owned());
    }
    let to_grant = OWNERS_PRIVILEGES.into_iter().filter(|name| !grantable.contains(*name));
    let to_use = ["CREATE USER", "PROCESS", KILL].into_iter().filter(|name| !held.contains(*name));
    to_grant.chain(to_use).filter(|_| !grantable.contains("ALL PRIVILEGES")).collect()
}
