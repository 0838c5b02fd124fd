//! Sends what was planned.

use bowline_runtime::{Halt, Password, Result};

use super::{
    account, literal, mariadb, privileges, quoted,
    session::{Session, code},
};
use crate::{
    mark::Mark,
    password_rules::PasswordRules,
    reason,
    server::Server,
    tenant::{Credential, Slot},
};

/// For a password that is never used, and only has to be accepted.
const STRICTEST: PasswordRules =
    PasswordRules { length: 200, letters: 49, digits: 49, symbols: 49 };

/// It has no `Debug`: a statement may hold a password.
#[derive(Clone, PartialEq)]
pub(crate) enum Op {
    Sql(String),
    /// With `retain`, the primary password so far becomes the secondary.
    SetPassword {
        credential: Credential,
        retain: bool,
    },
    /// MariaDB: states all passwords of a user, oldest first.
    SetPasswords(Vec<Slot>),
    /// Adds a password to the admin's present one, or leaves it only that.
    SetAdminPassword(Option<Password>),
    /// Without a password, it gets one that nobody knows.
    CreateLocked {
        name: String,
        password: Option<Password>,
        mark: Mark,
    },
    DropUser(String),
    EndConnections(Vec<String>),
    /// Gives up the anchor if somebody else was first.
    CreateDatabase {
        statement: String,
        anchor: String,
    },
    /// Gives up the anchor if the database has contents, which no login of ours could have made.
    /// An empty one is taken to be ours, though a stranger may have made it while we were down.
    Confirm {
        database: String,
        anchor: String,
    },
    DropIfEmpty(String),
}

pub(super) async fn apply(server: &Server, ops: &[Op]) -> Result<()> {
    let mut session = Session::open(server).await?;
    let mut outcome = Ok(());
    for op in ops {
        outcome = perform(&mut session, op).await;
        if outcome.is_err() {
            break;
        }
    }
    session.close().await;
    outcome
}

async fn perform(session: &mut Session<'_>, op: &Op) -> Result<()> {
    match op {
        Op::Sql(statement) => session.run(statement).await,
        Op::SetPassword { credential, retain } => set_password(session, credential, *retain).await,
        Op::SetPasswords(slots) => mariadb::set_passwords(session, slots).await,
        Op::SetAdminPassword(new) if session.is_mariadb() => {
            mariadb::set_admin_password(session, new.as_ref()).await
        }
        Op::SetAdminPassword(Some(new)) => add_admin_password(session, new).await,
        Op::SetAdminPassword(None) => {
            session.run("ALTER USER CURRENT_USER() DISCARD OLD PASSWORD").await
        }
        Op::CreateLocked { name, password, mark } => {
            let password = password.clone().unwrap_or_else(|| STRICTEST.generate());
            create_locked(session, name, &password, mark).await
        }
        Op::DropUser(name) => drop_user(session, name).await,
        Op::EndConnections(users) => end_connections(session, users).await,
        Op::CreateDatabase { statement, anchor } => {
            let Err(refusal) = session.attempt(statement).await? else { return Ok(()) };
            match refusal.code {
                code::DATABASE_EXISTS => give_up(session, anchor).await,
                code::UNKNOWN_CHARACTER_SET
                | code::UNKNOWN_COLLATION
                | code::COLLATION_MISMATCH => {
                    Err(Halt::invalid("spec.encoding or spec.locale", refusal.message)
                        .hint("Delete the claim, and create it with values that the server knows"))
                }
                _ => Err(session.explain(&refusal)),
            }
        }
        Op::Confirm { database, anchor } => match is_empty(session, database).await? {
            true => Ok(()),
            false => give_up(session, anchor).await,
        },
        Op::DropIfEmpty(database) => match is_empty(session, database).await? {
            true => session.run(&format!("DROP DATABASE {}", quoted(database))).await,
            false => Ok(()),
        },
    }
}

/// The server's rules on age and reuse would lock applications out, and forbid a repair.
async fn create_locked(
    session: &mut Session<'_>,
    name: &str,
    password: &Password,
    mark: &Mark,
) -> Result<()> {
    if session.is_mariadb() {
        return mariadb::create_locked(session, name, password, mark).await;
    }
    let create = format!(
        "CREATE USER {} IDENTIFIED BY {} PASSWORD EXPIRE NEVER PASSWORD HISTORY 0 \
         PASSWORD REUSE INTERVAL 0 DAY ACCOUNT LOCK ATTRIBUTE {}",
        account(name),
        literal(password.expose()),
        literal(&mark.text())
    );
    session.run(&create).await
}

async fn add_admin_password(session: &mut Session<'_>, new: &Password) -> Result<()> {
    let set = format!("ALTER USER CURRENT_USER() IDENTIFIED BY {}", literal(new.expose()));
    let present = literal(session.server.admin.password.expose());
    match session.attempt(&format!("{set} REPLACE {present} RETAIN CURRENT PASSWORD")).await? {
        // The present one is in second place already, behind one that was lost.
        Err(refusal) if refusal.code == code::NOT_THE_PRIMARY_PASSWORD => session.run(&set).await,
        outcome => outcome.map_err(|refusal| session.explain(&refusal)),
    }
}

async fn drop_user(session: &mut Session<'_>, name: &str) -> Result<()> {
    session.run(&format!("DROP USER {}", account(name))).await?;
    if session.is_mariadb() { mariadb::forget_mark(session, name).await } else { Ok(()) }
}

async fn set_password(
    session: &mut Session<'_>,
    credential: &Credential,
    retain: bool,
) -> Result<()> {
    let (user, password) = (account(&credential.login), literal(credential.password.expose()));
    let replace = format!("ALTER USER {user} IDENTIFIED BY {password}");
    if retain {
        match session.attempt(&format!("{replace} RETAIN CURRENT PASSWORD")).await? {
            Err(refusal) if refusal.code == code::NO_PASSWORD_TO_RETAIN => {}
            outcome => return outcome.map_err(|refusal| session.explain(&refusal)),
        }
    }
    session.run(&replace).await
}

async fn end_connections(session: &mut Session<'_>, users: &[String]) -> Result<()> {
    for user in users {
        let query =
            format!("SELECT id FROM information_schema.processlist WHERE user = {}", literal(user));
        for id in session
            .column(&query)
            .await?
            .iter()
            .filter_map(|id| id.parse::<u64>().ok())
            .collect::<Vec<_>>()
        {
            let mut outcome = session.attempt(&format!("KILL {id}")).await?;
            if outcome.as_ref().is_err_and(|refusal| refusal.code == code::KILL_DENIED)
                && let Some(procedure) = privileges::kill_procedure(session).await?
            {
                outcome =
                    session.attempt(&format!("CALL mysql.{}({id})", quoted(&procedure))).await?;
            }
            match outcome {
                Err(refusal) if refusal.code != code::NO_SUCH_CONNECTION => {
                    return Err(session.explain(&refusal));
                }
                _ => {}
            }
        }
    }
    Ok(())
}

async fn is_empty(session: &mut Session<'_>, database: &str) -> Result<bool> {
    let name = literal(database);
    let query = format!(
        "SELECT 'table' FROM information_schema.tables WHERE table_schema = {name}
         UNION SELECT 'routine' FROM information_schema.routines WHERE routine_schema = {name}
         UNION SELECT 'event' FROM information_schema.events WHERE event_schema = {name}"
    );
    Ok(session.column(&query).await?.is_empty())
}

async fn give_up(session: &mut Session<'_>, anchor: &str) -> Result<()> {
    drop_user(session, anchor).await?;
    Err(Halt::failed(reason::NOT_OWNED, "somebody else has created it meanwhile"))
}
