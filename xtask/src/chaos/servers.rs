//! The remote systems. Bowline reaches each through a proxy; the run goes directly.

use std::{fmt, sync::Arc, time::Duration};

use aiven_simulator::{Settings, Simulator};
use anyhow::{Context, anyhow};
use bowline_testkit::{Aws, Login, MySql, Postgres, PostgresVersion, TcpProxy, Vault};
use mysql_async::prelude::Queryable;
use tokio::time::timeout;
use tokio_postgres::{NoTls, SimpleQueryMessage};

const LOGIN_TIMEOUT: Duration = Duration::from_secs(20);
/// A bad password or login, an unknown database, a missing privilege.
const POSTGRES_REFUSALS: [&str; 4] = ["28P01", "28000", "3D000", "42501"];
/// No access to the database, a bad password, an unknown database, a missing privilege, a lock.
const MYSQL_REFUSALS: [u16; 5] = [1044, 1045, 1049, 1142, 3118];

pub(super) struct Servers {
    pub(super) databases: [Database; 2],
    pub(super) vault: Vault,
    pub(super) vault_proxy: TcpProxy,
    pub(super) aiven: Arc<Simulator>,
    pub(super) aws: Aws,
    pub(super) aws_proxy: TcpProxy,
}

impl Servers {
    pub(super) async fn start() -> anyhow::Result<Self> {
        let (postgres, mysql, vault, aws) = tokio::try_join!(
            Postgres::start(PostgresVersion::NEWEST),
            MySql::start(),
            Vault::start(),
            Aws::shared()
        )?;
        let databases = [
            Database {
                proxy: TcpProxy::start(postgres.port()),
                engine: Engine::Postgres(postgres),
            },
            Database { proxy: TcpProxy::start(mysql.port()), engine: Engine::MySql(mysql) },
        ];
        let (vault_proxy, aiven) =
            (TcpProxy::start(vault.port()), Arc::new(Simulator::start_with(Settings::harsh())));
        let aws_port = aws.url().rsplit(':').next().context("the emulator has no port")?.parse()?;
        let aws_proxy = TcpProxy::start(aws_port);
        Ok(Self { databases, vault, vault_proxy, aiven, aws, aws_proxy })
    }
}

pub(super) struct Database {
    pub(super) engine: Engine,
    pub(super) proxy: TcpProxy,
}

#[derive(Clone)]
pub(super) enum Engine {
    Postgres(Postgres),
    MySql(MySql),
}

/// Why a credential did not work.
pub(super) enum Failure {
    /// The server's verdict on it.
    Refused(String),
    /// Anything else, such as a server that is restarting.
    NoVerdict(String),
}

impl From<Failure> for anyhow::Error {
    fn from(failure: Failure) -> Self {
        let (Failure::Refused(text) | Failure::NoVerdict(text)) = failure;
        anyhow!(text)
    }
}

impl Engine {
    pub(super) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(super) async fn create_admin(&self) -> Login {
        match self {
            Self::Postgres(server) => server.create_admin().await,
            Self::MySql(server) => server.create_admin().await,
        }
    }

    pub(super) async fn restart(&self) {
        match self {
            Self::Postgres(server) => server.restart().await,
            Self::MySql(server) => server.restart().await,
        }
    }

    /// An empty `database` stands for the server's own.
    pub(super) async fn as_superuser(
        &self,
        database: &str,
        statements: &[&str],
    ) -> anyhow::Result<Vec<String>> {
        let (login, own) = match self {
            Self::Postgres(server) => (server.superuser(), "postgres"),
            Self::MySql(server) => (server.superuser(), "mysql"),
        };
        Ok(self.query(login, if database.is_empty() { own } else { database }, statements).await?)
    }

    /// Logs in, runs the statements, and returns the first column of the last one's rows.
    pub(super) async fn query(
        &self,
        login: &Login,
        database: &str,
        statements: &[&str],
    ) -> Result<Vec<String>, Failure> {
        let rows = async {
            match self {
                Self::Postgres(server) => {
                    query_postgres(server.port(), login, database, statements).await.map_err(
                        |error| match error.as_db_error() {
                            Some(said) if POSTGRES_REFUSALS.contains(&said.code().code()) => {
                                Failure::Refused(said.message().to_owned())
                            }
                            _ => Failure::NoVerdict(format!("{:#}", anyhow!(error))),
                        },
                    )
                }
                Self::MySql(server) => query_mysql(server.port(), login, database, statements)
                    .await
                    .map_err(|error| match error {
                        mysql_async::Error::Server(said) if MYSQL_REFUSALS.contains(&said.code) => {
                            Failure::Refused(said.message)
                        }
                        other => Failure::NoVerdict(other.to_string()),
                    }),
            }
        };
        let rows = timeout(LOGIN_TIMEOUT, rows).await;
        rows.unwrap_or_else(|_| Err(Failure::NoVerdict(format!("{self} does not answer"))))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_postgres() { "PostgreSQL" } else { "MySQL" })
    }
}

async fn query_postgres(
    port: u16,
    login: &Login,
    database: &str,
    statements: &[&str],
) -> Result<Vec<String>, tokio_postgres::Error> {
    let mut config = tokio_postgres::Config::new();
    config
        .host("127.0.0.1")
        .port(port)
        .user(&login.user)
        .password(&login.password)
        .dbname(database);
    let (client, driver) = config.connect(NoTls).await?;
    tokio::spawn(driver);
    let mut messages = Vec::new();
    for statement in statements {
        messages = client.simple_query(statement).await?;
    }
    let first_column = |message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    };
    Ok(messages.into_iter().filter_map(first_column).collect())
}

async fn query_mysql(
    port: u16,
    login: &Login,
    database: &str,
    statements: &[&str],
) -> mysql_async::Result<Vec<String>> {
    let options = (mysql_async::OptsBuilder::default().ip_or_hostname("127.0.0.1"))
        .tcp_port(port)
        .prefer_socket(false)
        .user(Some(&login.user))
        .pass(Some(&login.password))
        .db_name(Some(database));
    let mut connection = mysql_async::Conn::new(options).await?;
    let mut rows = Vec::new();
    for statement in statements {
        rows = connection.query(*statement).await?;
    }
    connection.disconnect().await?;
    Ok(rows)
}
