//! One connection, and what its errors mean.

use std::io::ErrorKind;

use bowline_runtime::{Halt, Result};

use super::wire::{Connection, Error, ServerError};
use crate::{
    DatabaseEngine,
    engine::Answer,
    reason,
    server::{PLAIN_HINT, Server},
    tenant::Credential,
    tls,
};

/// Quoting depends on the mode and the character set. By default a lock is awaited for a year,
/// and the tenant's own queries queue behind the statement that waits.
const PINNED: &str = "SET NAMES utf8mb4, SESSION sql_mode = 'NO_BACKSLASH_ESCAPES', \
    SESSION autocommit = 1, SESSION lock_wait_timeout = 3, SESSION group_concat_max_len = 65536";

/// On MariaDB, a grant to a user that has just been dropped would make one without a password.
const NO_IMPLICIT_USERS: &str = "SET SESSION sql_mode = 'NO_BACKSLASH_ESCAPES,NO_AUTO_CREATE_USER'";

pub(super) mod code {
    pub(crate) const DATABASE_EXISTS: u16 = 1007;
    pub(crate) const TOO_MANY_CONNECTIONS: u16 = 1040;
    pub(crate) const DATABASE_DENIED: u16 = 1044;
    pub(crate) const LOGIN_DENIED: u16 = 1045;
    pub(crate) const SHUTTING_DOWN: u16 = 1053;
    pub(crate) const SYNTAX: u16 = 1064;
    pub(crate) const NO_SUCH_CONNECTION: u16 = 1094;
    pub(crate) const KILL_DENIED: u16 = 1095;
    pub(crate) const UNKNOWN_CHARACTER_SET: u16 = 1115;
    pub(crate) const TABLE_DENIED: u16 = 1142;
    pub(crate) const LOCK_TIMEOUT: u16 = 1205;
    pub(crate) const USER_LIMIT: u16 = 1226;
    pub(crate) const PRIVILEGE_DENIED: u16 = 1227;
    pub(crate) const COLLATION_MISMATCH: u16 = 1253;
    pub(crate) const UNKNOWN_COLLATION: u16 = 1273;
    pub(crate) const READ_ONLY: u16 = 1290;
    pub(crate) const NO_PASSWORD_TO_RETAIN: u16 = 3878;
    pub(crate) const NOT_THE_PRIMARY_PASSWORD: u16 = 3891;
    pub(crate) const NAMED_AS_DEFINER: u16 = 4006;
}

pub(super) struct Session<'a> {
    pub(super) server: &'a Server,
    connection: Connection,
}

impl<'a> Session<'a> {
    /// The inner error is the server's refusal.
    async fn connect(
        server: &'a Server,
        database: Option<&str>,
        credential: &Credential,
    ) -> Result<Result<Self, ServerError>> {
        let login = Connection::open(&server.address, server.tls_settings()?, credential, database);
        match server.in_time(login).await? {
            Ok(connection) => Ok(Ok(Self { server, connection })),
            Err(Error::Server(refusal)) => Ok(Err(refusal)),
            Err(error) => Err(broken(server, &error)),
        }
    }

    /// The admin's session.
    pub(super) async fn open(server: &'a Server) -> Result<Self> {
        let mut session = match Self::connect(server, None, &server.admin).await? {
            Ok(session) => session,
            Err(refusal) if is_outage(&refusal) => return Err(server.unreachable(refusal.message)),
            Err(refusal) => return Err(server.admin_refused(&refusal.message)),
        };
        session.run(PINNED).await?;
        // An engine that is wrongly named is told of by the catalog, so a refusal here is no news.
        let dialect = if session.is_mariadb() { NO_IMPLICIT_USERS } else { "SET ROLE ALL" };
        _ = session.attempt(dialect).await?;
        Ok(session)
    }

    pub(super) fn is_mariadb(&self) -> bool {
        self.server.engine == DatabaseEngine::MariaDb
    }

    /// The inner error is the server's refusal.
    pub(super) async fn attempt(&mut self, statement: &str) -> Result<Result<(), ServerError>> {
        match self.connection.query(statement).await {
            Ok(_) => Ok(Ok(())),
            Err(Error::Server(refusal)) => Ok(Err(refusal)),
            Err(error) => Err(broken(self.server, &error)),
        }
    }

    pub(super) async fn run(&mut self, statement: &str) -> Result<()> {
        self.attempt(statement).await?.map_err(|refusal| self.explain(&refusal))
    }

    /// The first column of each row.
    pub(super) async fn column(&mut self, query: &str) -> Result<Vec<String>> {
        match self.connection.query(query).await {
            Ok(column) => Ok(column),
            Err(Error::Server(refusal)) => Err(self.explain(&refusal)),
            Err(error) => Err(broken(self.server, &error)),
        }
    }

    pub(super) async fn close(self) {
        // The work is done, however the goodbye goes.
        _ = self.connection.close().await;
    }

    pub(super) fn explain(&self, error: &ServerError) -> Halt {
        let message = format!("{} (error {})", self.server.redact(&error.message), error.code);
        match error.code {
            // The server quotes the statement, which may hold a password.
            code::SYNTAX => Halt::failed(
                reason::STATEMENT_FAILED,
                "the server did not understand a statement (error 1064)",
            ),
            code::DATABASE_DENIED
            | code::LOGIN_DENIED
            | code::KILL_DENIED
            | code::TABLE_DENIED
            | code::PRIVILEGE_DENIED => Halt::waiting(reason::MISSING_PRIVILEGE, message),
            code::NAMED_AS_DEFINER => Halt::waiting(reason::MISSING_PRIVILEGE, message)
                .hint("Grant the admin ALLOW_NONEXISTENT_DEFINER"),
            code::READ_ONLY if message.contains("strict-password-validation") => {
                Halt::failed(reason::STATEMENT_FAILED, message).hint(PLAIN_HINT)
            }
            code::READ_ONLY => Halt::waiting(reason::READ_ONLY, message),
            code::LOCK_TIMEOUT => Halt::failed(reason::LOCKED, message)
                .hint("An open transaction is in the way; commit or end it"),
            _ if is_outage(error) => self.server.unreachable(message),
            _ => Halt::failed(reason::STATEMENT_FAILED, message),
        }
    }
}

pub(super) async fn try_login(
    server: &Server,
    database: &str,
    credential: &Credential,
) -> Result<Answer> {
    let refusal = match Session::connect(server, Some(database), credential).await? {
        Ok(session) => {
            session.close().await;
            return Ok(Answer::Accepted);
        }
        Err(refusal) => refusal,
    };
    Ok(match refusal.code {
        code::LOGIN_DENIED => Answer::WrongPassword,
        // A user's own limit is checked after its password.
        code::USER_LIMIT => Answer::Accepted,
        _ if is_outage(&refusal) => return Err(server.unreachable(refusal.message)),
        _ => Answer::Barred(refusal.message),
    })
}

fn is_outage(error: &ServerError) -> bool {
    [code::TOO_MANY_CONNECTIONS, code::SHUTTING_DOWN].contains(&error.code)
}

fn broken(server: &Server, error: &Error) -> Halt {
    match error {
        Error::TlsNotOffered => tls::not_offered(),
        Error::Plugin(name) => {
            let message = format!("the account logs in by the plugin {name:.64}");
            Halt::stalled(reason::UNSUPPORTED, message).hint("Give it caching_sha2_password")
        }
        Error::Io(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
            server.unreachable("connection closed")
        }
        Error::Io(cause) => tls::explain(cause).unwrap_or_else(|| server.unreachable(cause)),
        Error::PasswordTooLong => {
            Halt::stalled(reason::UNSUPPORTED, "the password is too long to be sent without TLS")
                .hint("Switch TLS on, or use a shorter one")
        }
        Error::TooLarge => {
            Halt::stalled(reason::TOO_LARGE, "a statement passes 16 MiB, or its reply 64 MiB")
                .hint("Spread the claims over more servers")
        }
        Error::Server(_) | Error::NotMySql => {
            server.unreachable("it does not answer as MySQL does")
        }
    }
}
