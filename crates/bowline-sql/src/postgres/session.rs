//! One connection, and what its errors mean.

use std::{borrow::Cow, error::Error as StdError};

use bowline_runtime::{Halt, Result};
use serde::de::DeserializeOwned;
use tokio::task::JoinSet;
use tokio_postgres::{
    Client, Config, Error,
    config::SslMode,
    error::{DbError, SqlState},
    types::{FromSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::quoted;
use crate::{TlsMode, engine::Answer, reason, server::Server, tenant::Credential, tls};

/// A tenant can change these for everyone who enters its database; start-up options win. The
/// timeouts end a statement on the server before its caller gives up on it.
const PINNED: &str = "-c search_path=pg_catalog,pg_temp -c role=none \
    -c default_transaction_read_only=off -c standard_conforming_strings=on \
    -c local_preload_libraries= -c idle_session_timeout=60s \
    -c idle_in_transaction_session_timeout=60s -c lock_timeout=3s -c statement_timeout=25s";

pub(super) struct Session<'a> {
    server: &'a Server,
    client: Client,
    /// Drives the socket, and closes it when dropped.
    driver: JoinSet<Result<(), Error>>,
}

/// The catalog of roles and databases holds each writer's bytes as they are, so a tenant whose
/// database has another encoding can leave some there that are not UTF-8.
struct Json<'a>(Cow<'a, str>);

impl<'a> FromSql<'a> for Json<'a> {
    fn from_sql(_: &Type, bytes: &'a [u8]) -> Result<Self, Box<dyn StdError + Send + Sync>> {
        Ok(Self(String::from_utf8_lossy(bytes)))
    }

    fn accepts(kind: &Type) -> bool {
        *kind == Type::JSON
    }
}

impl<'a> Session<'a> {
    /// The inner error is the server's refusal.
    async fn connect(
        server: &'a Server,
        database: &str,
        credential: &Credential,
    ) -> Result<Result<Self, DbError>> {
        let tls = server.tls_settings()?.cloned().unwrap_or_default().config();
        let mut config = Config::new();
        config
            .host(&server.address.host)
            .port(server.address.port)
            .ssl_mode(if server.tls == TlsMode::Disable {
                SslMode::Disable
            } else {
                SslMode::Require
            })
            .user(&credential.login)
            .password(credential.password.expose())
            .dbname(database)
            .application_name("bowline")
            .options(PINNED);
        match server.in_time(config.connect(MakeRustlsConnect::new(tls))).await? {
            Ok((client, connection)) => {
                let mut driver = JoinSet::new();
                driver.spawn(connection);
                Ok(Ok(Self { server, client, driver }))
            }
            Err(error) => {
                error.as_db_error().cloned().map(Err).ok_or_else(|| broken(server, &error))
            }
        }
    }

    /// The admin's session in a database.
    pub(super) async fn open(server: &'a Server, database: &str) -> Result<Self> {
        let mut attempt = Self::connect(server, database, &server.admin).await?;
        if let Some(password) = server.next_password.clone()
            && attempt.as_ref().is_err_and(|refusal| *refusal.code() == SqlState::INVALID_PASSWORD)
        {
            let next = Credential { password, ..server.admin.clone() };
            attempt = Self::connect(server, database, &next).await?;
        }
        let session = attempt.map_err(|refusal| {
            let message = server.redact(refusal.message());
            match *refusal.code() {
                SqlState::INVALID_PASSWORD | SqlState::INVALID_AUTHORIZATION_SPECIFICATION => {
                    server.admin_refused(&message)
                }
                SqlState::INVALID_CATALOG_NAME if database == server.maintenance_database => {
                    Halt::invalid("spec.maintenanceDatabase", message).hint("Name one that does")
                }
                SqlState::PROTOCOL_VIOLATION => server
                    .unreachable(message)
                    .hint("If this is a pooler, give the server itself as host, and the pooler as clientEndpoint"),
                _ => explain(server, &refusal),
            }
        })?;
        if let Some(role) = &server.admin_role {
            session.run(&format!("SET ROLE {}", quoted(role))).await.map_err(|halt| {
                Halt::waiting(reason::MISSING_PRIVILEGE, halt.message())
                    .context("spec.adminRole")
                    .hint("Create the role and grant it to the admin")
            })?;
        }
        Ok(session)
    }

    /// Several statements are one transaction.
    pub(super) async fn run(&self, statements: &str) -> Result<()> {
        self.client.batch_execute(statements).await.map_err(|error| self.halt(&error))
    }

    /// Runs a query whose answer is one JSON value.
    pub(super) async fn fetch<T: DeserializeOwned>(&self, query: &str) -> Result<T> {
        let rows = self.client.query_typed(query, &[]).await.map_err(|error| self.halt(&error))?;
        let json = rows.first().and_then(|row| row.try_get(0).ok());
        serde_json::from_str(&json.map_or("null".into(), |Json(text)| text)).map_err(|error| {
            let message = format!("the server's catalog is not PostgreSQL's: {error}");
            Halt::stalled(reason::UNSUPPORTED, message)
        })
    }

    /// Says goodbye, so that the server logs no broken connection.
    pub(super) async fn close(mut self) {
        drop(self.client);
        self.driver.join_next().await;
    }

    fn halt(&self, error: &Error) -> Halt {
        match error.as_db_error() {
            Some(refusal) => explain(self.server, refusal),
            None => broken(self.server, error),
        }
    }
}

pub(super) async fn try_login(
    server: &Server,
    database: &str,
    credential: &Credential,
) -> Result<Answer> {
    let refusal = match Session::connect(server, database, credential).await? {
        Ok(session) => {
            session.close().await;
            return Ok(Answer::Accepted);
        }
        Err(refusal) => refusal,
    };
    Ok(match *refusal.code() {
        SqlState::INVALID_PASSWORD => Answer::WrongPassword,
        // The limits of a login and of a database are checked after the password.
        SqlState::TOO_MANY_CONNECTIONS
            if [&credential.login, database]
                .iter()
                .any(|it| refusal.message().contains(&format!("\"{it}\""))) =>
        {
            Answer::Accepted
        }
        _ if is_outage(&refusal) => return Err(explain(server, &refusal)),
        _ => Answer::Barred(refusal.message().to_owned()),
    })
}

fn is_outage(error: &DbError) -> bool {
    ["08", "533", "57P"].iter().any(|class| error.code().code().starts_with(class))
}

/// Details are left out: they can name other tenants' objects.
fn explain(server: &Server, error: &DbError) -> Halt {
    let message = format!("{} (SQLSTATE {})", server.redact(error.message()), error.code().code());
    match *error.code() {
        SqlState::INSUFFICIENT_PRIVILEGE => Halt::waiting(reason::MISSING_PRIVILEGE, message),
        SqlState::READ_ONLY_SQL_TRANSACTION => Halt::waiting(reason::READ_ONLY, message),
        SqlState::LOCK_NOT_AVAILABLE => Halt::failed(reason::LOCKED, message)
            .hint("An open transaction is in the way; commit or end it"),
        _ if is_outage(error) => server.unreachable(message),
        _ => Halt::failed(reason::STATEMENT_FAILED, message),
    }
}

fn broken(server: &Server, error: &Error) -> Halt {
    let cause = error.source().map_or_else(|| error.to_string(), ToString::to_string);
    if cause.contains("does not support TLS") {
        return tls::not_offered();
    }
    tls::explain(error).unwrap_or_else(|| server.unreachable(cause))
}
