//! Sends what was planned.

use bowline_runtime::{Halt, Password, Result};
use postgres_protocol::password::scram_sha_256;

use super::{array, literal, quoted, quoted_list, session::Session};
use crate::{
    PasswordFormat, reason,
    server::{PLAIN_HINT, Server},
    tenant::Credential,
};

#[derive(Clone, PartialEq)]
pub(crate) enum Op {
    /// Statements that commit together.
    Sql(String),
    /// A grant of a role to the admin.
    Join(String),
    CreateDatabase(String),
    DropDatabase(String),
    /// Lets a login in with this password.
    Enable(Credential),
    /// Keeps these roles out, and ends their connections.
    Disable(Vec<String>),
    EndConnections(Vec<String>),
    /// Ends other claims' connections to this database, which a revoked grant would leave open.
    EndVisits(String),
    /// `heir` is a database, and the role that gets what these own there.
    DropRoles {
        roles: Vec<String>,
        heir: Option<(String, String)>,
    },
    /// Statements that commit together in a database.
    Inside(String, String),
}

/// The one connection of a call, which moves from database to database.
struct Admin<'a> {
    server: &'a Server,
    open: Option<(String, Session<'a>)>,
}

pub(super) async fn apply(server: &Server, ops: &[Op]) -> Result<()> {
    let mut admin = Admin { server, open: None };
    let mut outcome = Ok(());
    for op in ops {
        outcome = admin.perform(op).await;
        if outcome.is_err() {
            break;
        }
    }
    admin.close().await;
    outcome
}

impl<'a> Admin<'a> {
    async fn inside(&mut self, database: &str) -> Result<&Session<'a>> {
        let open = match self.open.take_if(|(name, _)| name == database) {
            Some(open) => open,
            None => {
                self.close().await;
                (database.to_owned(), Session::open(self.server, database).await?)
            }
        };
        Ok(&self.open.insert(open).1)
    }

    async fn home(&mut self) -> Result<&Session<'a>> {
        let server = self.server;
        self.inside(&server.maintenance_database).await
    }

    async fn close(&mut self) {
        if let Some((_, session)) = self.open.take() {
            session.close().await;
        }
    }

    async fn perform(&mut self, op: &Op) -> Result<()> {
        match op {
            Op::Sql(statements) => self.home().await?.run(statements).await,
            Op::Join(grant) => self.home().await?.run(grant).await.map_err(|halt| {
                halt.hint("Only the admin that made a role can manage it; go back to that one, or see adminRole")
            }),
            Op::CreateDatabase(create) => self.home().await?.run(create).await.map_err(blame_locale),
            Op::DropDatabase(database) => {
                let statement = format!("DROP DATABASE {} WITH (FORCE)", quoted(database));
                self.home().await?.run(&statement).await.map_err(blame_visitor)
            }
            Op::Enable(Credential { login, password }) => {
                let (server, alter) = (self.server, format!("ALTER ROLE {} LOGIN", quoted(login)));
                set_password(server, self.home().await?, &alter, password).await
            }
            Op::Disable(roles) => disable(self.home().await?, roles).await,
            Op::EndConnections(roles) => end(self.home().await?, &of_roles(roles)).await,
            Op::EndVisits(database) => {
                let visitors = format!(
                    "datname = {} AND NOT has_database_privilege(usesysid, datid, 'CONNECT') \
                     AND shobj_description(usesysid, 'pg_authid') LIKE '{{\"bowline\":%'",
                    literal(database)
                );
                end(self.home().await?, &visitors).await
            }
            Op::DropRoles { roles, heir } => self.drop_roles(roles, heir.as_ref()).await,
            Op::Inside(database, statements) => self.inside(database).await?.run(statements).await,
        }
    }

    /// A role cannot go while anything refers to it, and any tenant can grant it something.
    async fn drop_roles(
        &mut self,
        roles: &[String],
        heir: Option<&(String, String)>,
    ) -> Result<()> {
        let list = quoted_list(roles);
        if let Some((database, owner)) = heir {
            let reassign = format!("REASSIGN OWNED BY {list} TO {}", quoted(owner));
            self.inside(database).await?.run(&reassign).await?;
        }
        // Grants on databases are listed under no database, and can be dropped from any.
        let query = format!(
            "SELECT coalesce(json_agg(json_build_array(name, has_data)), '[]') FROM (
                SELECT coalesce(datname, current_database()) AS name, bool_or(deptype = 'o'
                    AND classid NOT IN ('pg_default_acl'::regclass, 'pg_largeobject'::regclass)) AS has_data
                FROM pg_shdepend LEFT JOIN pg_database d ON d.oid = dbid
                WHERE refclassid = 'pg_authid'::regclass
                    AND refobjid IN (SELECT oid FROM pg_roles WHERE rolname = ANY ({}))
                GROUP BY 1) places",
            array(roles)
        );
        let places: Vec<(String, bool)> = self.home().await?.fetch(&query).await?;
        if let Some((database, _)) = places.iter().find(|(_, has_data)| *has_data) {
            let message = format!(
                "its roles own objects that are seen from database {database}, which Bowline does not drop; give them to another role with REASSIGN OWNED"
            );
            return Err(Halt::waiting(reason::IN_USE, message));
        }
        for (database, _) in &places {
            self.inside(database).await?.run(&format!("DROP OWNED BY {list}")).await?;
        }
        self.home().await?.run(&format!("DROP ROLE {list}")).await
    }
}

pub(super) async fn set_admin_password(server: &Server, password: &Password) -> Result<()> {
    let session = Session::open(server, &server.maintenance_database).await?;
    // A role may change its own password, which adminRole may not. A pooler may know it by another name.
    let name: String = session.fetch("SELECT to_json(session_user::text)").await?;
    let alter = format!("SET ROLE NONE; ALTER ROLE {}", quoted(&name));
    let outcome = set_password(server, &session, &alter, password).await;
    session.close().await;
    outcome
}

/// A plain password can end up in the server's log, and in its answer.
async fn set_password(
    server: &Server,
    session: &Session<'_>,
    alter: &str,
    password: &Password,
) -> Result<()> {
    let (password, is_plain) = (password.expose(), server.password_format == PasswordFormat::Plain);
    let sent = if is_plain { password.to_owned() } else { scram_sha_256(password.as_bytes()) };
    session.run(&format!("{alter} PASSWORD {}", literal(&sent))).await.map_err(|halt| {
        match (halt.message().contains(&sent), halt.reason() == reason::STATEMENT_FAILED) {
            (true, _) => {
                Halt::failed(halt.reason(), halt.message().replace(&sent, "(the password)"))
            }
            (false, true) if !is_plain => halt.hint(PLAIN_HINT),
            (false, _) => halt,
        }
    })
}

/// Takes both the right and the password: a login that is connected can set itself a new one.
async fn disable(session: &Session<'_>, roles: &[String]) -> Result<()> {
    let alter = |role: &String| format!("ALTER ROLE {} NOLOGIN PASSWORD NULL;", quoted(role));
    let statements: String = roles.iter().map(alter).collect();
    match session.run(&statements).await {
        // It can also hold the lock on its own role.
        Err(halt) if halt.reason() == reason::LOCKED => {
            _ = end(session, &of_roles(roles)).await;
            session.run(&statements).await?;
        }
        outcome => outcome?,
    }
    end(session, &of_roles(roles)).await
}

fn of_roles(roles: &[String]) -> String {
    format!("usename = ANY ({})", array(roles))
}

/// Returns once the connections that meet `condition` are gone.
async fn end(session: &Session<'_>, condition: &str) -> Result<()> {
    let over = |what: &str| {
        format!("SELECT to_json(count({what})) FROM pg_stat_activity WHERE {condition}")
    };
    if session.fetch::<u64>(&over("pg_terminate_backend(pid)")).await? == 0 {
        return Ok(());
    }
    session.run(&over("pg_terminate_backend(pid, 2000)")).await?;
    match session.fetch::<u64>(&over("*")).await? {
        0 => Ok(()),
        _ => Err(Halt::failed(reason::STATEMENT_FAILED, "some connections have not ended yet")),
    }
}

/// These states are how `CREATE DATABASE` refuses an encoding or a locale.
fn blame_locale(halt: Halt) -> Halt {
    if !["0A000)", "22023)", "42704)", "42809)"].iter().any(|state| halt.message().ends_with(state))
    {
        return halt;
    }
    Halt::invalid("spec.encoding, spec.locale or spec.icuLocale", halt.message())
        .hint("Delete the claim, and create it with values that the server knows")
}

/// `FORCE` ends only the connections of roles whose rights the admin has.
fn blame_visitor(halt: Halt) -> Halt {
    if halt.reason() != reason::MISSING_PRIVILEGE {
        return halt;
    }
    Halt::waiting(reason::IN_USE, halt.message()).hint(
        "A superuser or a role that is not the claim's is connected to the database; disconnect it",
    )
}
