//! What only a connection to the database itself shows: schemas, extensions and the users' grants.
//!
//! What an owner grants to `PUBLIC` on its tables is left alone.
//!
//! The server works out the difference, so a database with many tables costs no memory here.

use std::fmt;

use bowline_runtime::{External, Halt, Observed, Remote, Result, Source, text};

use serde::Deserialize;

use super::{array, literal, quoted, session::Session};
use crate::{
    Access, DatabaseClaim, DatabaseEngine, DatabaseServerSpec, engine::SLOW_PACE, reason,
    server::Server, tenant::Tenant,
};

/// By the kinds of `contents.sql`: what ReadOnly and what ReadWrite may do.
const PRIVILEGES: [(&str, &[&str], &[&str]); 5] = [
    ("n", &["USAGE"], &["USAGE"]),
    ("r", &["SELECT"], &["SELECT", "INSERT", "UPDATE", "DELETE", "TRUNCATE"]),
    ("S", &["SELECT"], &["SELECT", "USAGE"]),
    ("f", &["EXECUTE"], &["EXECUTE"]),
    ("d", &[], &["EXECUTE"]),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Contents {
    server: Server,
    database: String,
    owner: String,
    schemas: Vec<String>,
    extensions: Vec<String>,
    /// The extensions that the admin installs if the owner may not.
    allowed: Vec<String>,
    /// The database has just been made from a template, which a host may have changed.
    is_new: bool,
    /// The users' groups with their access, and their logins, which should have none.
    roles: Vec<(String, Option<Access>)>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Statements(Vec<Statement>);

#[derive(Clone, PartialEq, Deserialize)]
struct Statement {
    text: String,
    needs_admin: bool,
}

impl fmt::Display for Statements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::summary(self.0.iter().map(|it| it.text.replace(char::is_control, " "))))
    }
}

impl Contents {
    /// `None` if there is nothing to look after inside the claim's database.
    pub(crate) fn of(
        server: &Server,
        offer: &DatabaseServerSpec,
        tenant: &Tenant,
        claim: &DatabaseClaim,
    ) -> Option<Self> {
        let spec = &claim.spec;
        let is_new = !claim.was_ready() && spec.adopt != Some(true);
        let is_bare =
            spec.schemas.is_empty() && spec.extensions.is_empty() && spec.users.is_empty();
        if (is_bare && !is_new) || server.engine != DatabaseEngine::Postgres {
            return None;
        }
        let users = tenant.members.iter().filter(|member| member.access.is_some());
        let roles = users.flat_map(|user| {
            let logins = tenant.logins_of(user).into_iter().map(|login| (login, None));
            logins.chain([(user.account.clone(), user.access)])
        });
        Some(Self {
            server: server.clone(),
            database: tenant.database.clone(),
            owner: tenant.anchor.clone(),
            schemas: spec.schemas.clone(),
            extensions: spec.extensions.clone(),
            allowed: offer.allowed_extensions.clone().unwrap_or_default(),
            is_new,
            roles: roles.collect(),
        })
    }

    fn query(&self) -> String {
        // A role that does not exist gives null, which matches nothing.
        let id = |role: &str| format!("to_regrole({})::oid", literal(&quoted(role)));
        let mut wanted = vec!["(NULL::oid, '', ARRAY[]::text[])".to_owned()];
        for (role, access) in &self.roles {
            for (kind, read_only, read_write) in PRIVILEGES {
                let privileges = match access {
                    Some(Access::ReadOnly) => read_only,
                    Some(Access::ReadWrite) => read_write,
                    None => &[],
                };
                wanted.push(format!("({}, '{kind}', {})", id(role), array(privileges)));
            }
        }
        // Everybody may call a new routine, and one that runs as its owner would let a reader write.
        if self.roles.iter().any(|(_, access)| *access == Some(Access::ReadOnly)) {
            wanted.push("(0, 'd', ARRAY[]::text[])".to_owned());
        }
        format!(
            "WITH claim(owner, schemas, extensions, allowed, is_new) AS (VALUES ({}, {}, {}, {}, {})),
             wanted AS (SELECT * FROM (VALUES {}) given(grantee, kind, privileges) WHERE grantee IS NOT NULL),
             {}",
            id(&self.owner),
            array(&self.schemas),
            array(&self.extensions),
            array(&self.allowed),
            self.is_new,
            wanted.join(", "),
            include_str!("contents.sql"),
        )
    }
}

impl Source for Contents {
    type Snapshot = Statements;
    const PACE: u32 = SLOW_PACE;

    fn remote(&self) -> Remote {
        self.server.remote()
    }

    async fn poll(&self) -> Result<Statements> {
        let session = Session::open(&self.server, &self.database).await?;
        let statements = session.fetch(&self.query()).await;
        session.close().await;
        statements.map(Statements)
    }
}

impl External for Contents {
    type Source = Self;
    type Output = ();
    type Drift = Statements;

    fn describe(&self) -> String {
        format!("the contents of database {}", self.database)
    }

    fn source(&self) -> Self {
        self.clone()
    }

    fn observe(&self, lacking: &Statements) -> Result<Observed<(), Statements>> {
        Ok(if lacking.0.is_empty() {
            Observed::Current(())
        } else {
            Observed::Drifted(lacking.clone())
        })
    }

    /// As the owner, so that the tenant can alter what is made, and no more is allowed than to it.
    async fn update(&self, statements: &Statements) -> Result<()> {
        let session = Session::open(&self.server, &self.database).await?;
        let mut outcome = Ok(());
        for Statement { text: statement, needs_admin } in &statements.0 {
            let prelude = match (needs_admin, statement.starts_with("CREATE EXTENSION")) {
                (false, _) => format!("SET LOCAL ROLE {};", quoted(&self.owner)),
                (true, false) => String::new(),
                (true, true) => format!(
                    "SET LOCAL bowline.owner = {}; SET LOCAL bowline.statement = {}; {};",
                    literal(&self.owner),
                    literal(statement),
                    include_str!("untrusted.sql")
                ),
            };
            let done = session.run(&format!("{prelude} {statement}")).await;
            let is_stuck =
                |halt: &Halt| [reason::LOCKED, reason::UNREACHABLE].contains(&halt.reason());
            let gives_up = done.as_ref().is_err_and(is_stuck);
            outcome = outcome.and(done.map_err(|halt| blame_extension(statement, halt)));
            if gives_up {
                break;
            }
        }
        session.close().await;
        outcome
    }

    fn planned(&self) -> Option<()> {
        Some(())
    }
}

/// These states mean: not trusted, not installed, and in need of another extension.
fn blame_extension(statement: &str, halt: Halt) -> Halt {
    let is_refusal =
        ["42501)", "0A000)", "42704)"].iter().any(|state| halt.message().ends_with(state));
    if !statement.starts_with("CREATE EXTENSION") || !is_refusal {
        return halt;
    }
    Halt::invalid("spec.extensions", halt.message())
        .hint("List extensions that the server has, each after those it needs. One that is not trusted needs a place in the server's allowedExtensions and an admin that may install it; or have a superuser create it")
}
