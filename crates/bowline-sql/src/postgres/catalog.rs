//! All roles and databases, in one query.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bowline_runtime::{Halt, Result};
use serde::Deserialize;

use super::{Postgres, session::Session};
use crate::{
    catalog::{Account, Catalog},
    mark::Mark,
    reason,
    server::Server,
};

/// Before this, everybody may create objects in a database's schema `public`.
const OLDEST_MAJOR: u32 = 15;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The admin's login.
    pub(super) admin: String,
    /// A login can lose its setting `role`: by `DISCARD ALL`, or from the start. That is so up to
    /// 15.9, 16.5 and 17.1.
    pub(super) loses_role: bool,
}

/// What is known of a role; of one without a mark, only a part. The default has just been created.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Role {
    pub(super) can_login: bool,
    pub(super) inherits: bool,
    pub(super) connection_limit: i64,
    pub(super) expires: bool,
    /// Attributes such as `CREATEDB`.
    pub(super) powers: Vec<String>,
    /// The roles that it is a member of.
    pub(super) groups: Vec<String>,
    /// Its setting `role=NAME`, by database; the empty name stands for all.
    pub(super) enters: BTreeMap<String, String>,
    /// The admin has its rights.
    pub(super) has_admin: bool,
    /// It has a connection that is not Bowline's.
    pub(super) connected: bool,
    /// The databases in which it owns something, if it is a member of a marked role.
    pub(super) owns_in: Vec<String>,
    /// Those in which it has default privileges.
    pub(super) has_defaults_in: Vec<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct DatabaseEntry {
    pub(crate) owner: String,
    pub(crate) is_open: bool,
    pub(crate) is_template: bool,
    pub(crate) connection_limit: i64,
    /// Grantees and privileges; the empty name is `PUBLIC`.
    pub(crate) grants: BTreeSet<(String, String)>,
}

#[derive(Deserialize)]
struct Answer {
    version: String,
    major: u32,
    replica: bool,
    #[serde(default)]
    settings: Settings,
    lacks: Vec<String>,
    roles: HashMap<String, (Option<String>, Role)>,
    databases: HashMap<String, DatabaseEntry>,
}

pub(super) async fn read(server: &Server) -> Result<Catalog<Postgres>> {
    let session = Session::open(server, &server.maintenance_database).await?;
    let answer: Answer = session.fetch(include_str!("catalog.sql")).await?;
    session.close().await;
    if let Some(problem) = problem(server, &answer) {
        return Ok(Catalog::unusable(answer.version, problem));
    }
    Ok(assemble(answer))
}

fn assemble(answer: Answer) -> Catalog<Postgres> {
    let accounts = answer.roles.into_iter().map(|(name, (comment, role))| {
        let mark = comment.as_deref().and_then(Mark::parse);
        (name, Account { mark, rights: role })
    });
    Catalog::new(answer.version, answer.settings, answer.databases, accounts.collect())
}

fn problem(server: &Server, answer: &Answer) -> Option<Halt> {
    if answer.major < OLDEST_MAJOR {
        let message =
            format!("it is PostgreSQL {}; Bowline needs {OLDEST_MAJOR} or later", answer.version);
        return Some(Halt::stalled(reason::UNSUPPORTED, message));
    }
    if answer.replica {
        let message = "the server is a read-only replica; give the primary as host";
        return Some(Halt::stalled(reason::READ_ONLY, message));
    }
    let who = if server.admin_role.is_some() { "the adminRole" } else { "the admin" };
    let lacks = answer.lacks.join(" ");
    let message = format!("{who} lacks {lacks}; give it that with ALTER ROLE … {lacks}");
    (!lacks.is_empty()).then(|| Halt::stalled(reason::MISSING_PRIVILEGE, message))
}

#[cfg(test)]
mod fuzz;
