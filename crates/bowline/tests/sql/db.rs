//! Either kind of server behind one interface.

use bowline_testkit::{Certificate, Login, MySql, Postgres, PostgresVersion, Secret};
use mysql_async::prelude::Queryable;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Engine {
    Postgres15,
    Postgres16,
    Postgres18,
    MySql,
    MariaDb,
}

#[derive(Clone)]
pub(crate) enum Db {
    Postgres(Postgres),
    MySql(MySql),
}

macro_rules! either {
    ($db:expr, $server:ident => $call:expr) => {
        match $db {
            Db::Postgres($server) => $call,
            Db::MySql($server) => $call,
        }
    };
}

pub(crate) fn login(secret: &Secret) -> Login {
    Login::new(secret.text("username"), secret.text("password"))
}

impl Engine {
    pub(crate) fn is_at_hand(self) -> bool {
        self != Self::MariaDb || crate::support::debian().is_some()
    }

    fn postgres(self) -> Option<PostgresVersion> {
        match self {
            Self::Postgres15 => Some(PostgresVersion::V15),
            Self::Postgres18 => Some(PostgresVersion::V18),
            Self::Postgres16 => Some(PostgresVersion::V16),
            Self::MySql | Self::MariaDb => None,
        }
    }
}

impl Db {
    pub(crate) async fn shared(engine: Engine) -> Self {
        match engine.postgres() {
            Some(version) => Self::Postgres(Postgres::shared(version).await.unwrap()),
            None if engine == Engine::MariaDb => Self::MySql(
                MySql::shared_mariadb(&crate::support::debian().unwrap()).await.unwrap(),
            ),
            None => Self::MySql(MySql::shared().await.unwrap()),
        }
    }

    pub(crate) async fn dedicated(engine: Engine, settings: &[(&str, &str)]) -> Self {
        match engine.postgres() {
            Some(version) => Self::Postgres(Postgres::start_with(version, settings).await.unwrap()),
            None if engine == Engine::MariaDb => Self::MySql(
                MySql::start_mariadb(&crate::support::debian().unwrap(), settings).await.unwrap(),
            ),
            None => Self::MySql(MySql::start_with(settings).await.unwrap()),
        }
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(crate) fn is_mariadb(&self) -> bool {
        matches!(self, Self::MySql(server) if server.is_mariadb())
    }

    pub(crate) fn pick<T>(&self, postgres: T, mysql: T) -> T {
        if self.is_postgres() { postgres } else { mysql }
    }

    /// As `spec.engine` has it.
    pub(crate) fn engine(&self) -> &'static str {
        self.pick("PostgreSQL", if self.is_mariadb() { "MariaDB" } else { "MySQL" })
    }

    pub(crate) fn port(&self) -> u16 {
        either!(self, server => server.port())
    }

    pub(crate) fn ca_pem(&self) -> &str {
        either!(self, server => server.ca_pem())
    }

    /// Has a dedicated server show another certificate.
    pub(crate) async fn show(&self, certificate: &Certificate) {
        either!(self, server => server.store_certificate(certificate));
        either!(self, server => server.restart().await);
    }

    pub(crate) fn superuser(&self) -> &Login {
        either!(self, server => server.superuser())
    }

    pub(crate) fn log(&self) -> String {
        either!(self, server => server.log())
    }

    pub(crate) async fn create_admin(&self) -> Login {
        either!(self, server => server.create_admin().await)
    }

    pub(crate) async fn set_read_only(&self, read_only: bool) {
        either!(self, server => server.set_read_only(read_only).await)
    }

    /// As the superuser, outside any tenant's database.
    pub(crate) async fn root(&self, sql: &str) -> String {
        self.root_in(self.pick("postgres", ""), sql).await
    }

    pub(crate) async fn root_in(&self, database: &str, sql: &str) -> String {
        either!(self, server => server.sql(database, sql).await)
    }

    pub(crate) async fn try_as(
        &self,
        login: &Login,
        database: &str,
        sql: &str,
    ) -> Result<String, String> {
        either!(self, server => server.try_sql(login, database, sql).await)
    }

    /// With the login and the database that a published Secret names.
    pub(crate) async fn try_with(&self, secret: &Secret, sql: &str) -> Result<String, String> {
        self.try_as(&login(secret), secret.text("database"), sql).await
    }

    pub(crate) async fn with(&self, secret: &Secret, sql: &str) -> String {
        self.try_with(secret, sql).await.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    pub(crate) async fn accepts(&self, secret: &Secret) -> bool {
        self.try_with(secret, "SELECT 1").await.is_ok()
    }

    pub(crate) fn quoted(&self, name: &str) -> String {
        let quote = self.pick("\"", "`");
        format!("{quote}{}{quote}", name.replace(quote, &quote.repeat(2)))
    }

    /// The quoted name of a Secret's login.
    pub(crate) fn user(&self, secret: &Secret) -> String {
        self.quoted(secret.text("username"))
    }

    pub(crate) async fn has_database(&self, name: &str) -> bool {
        let list = self.pick("SELECT datname FROM pg_database", "SHOW DATABASES");
        self.root(list).await.lines().any(|line| line == name)
    }

    /// The accounts that are marked for a claim, given as `namespace/name`.
    pub(crate) async fn accounts_of(&self, claim: &str) -> Vec<String> {
        let marked = self.pick(
            "SELECT rolname FROM pg_roles WHERE shobj_description(oid, 'pg_authid')",
            match self.is_mariadb() {
                true => {
                    "SELECT user FROM mysql.user JOIN bowline_marks.marks ON name = user WHERE mark"
                }
                false => "SELECT user FROM mysql.user WHERE user_attributes",
            },
        );
        let rows = self.root(&format!("{marked} LIKE '%\"{claim}\"%' ORDER BY 1")).await;
        rows.lines().map(str::to_owned).collect()
    }

    /// A connection that stays open.
    pub(crate) async fn connect(&self, secret: &Secret) -> Connection {
        self.try_connect(secret).await.unwrap()
    }

    pub(crate) async fn try_connect(&self, secret: &Secret) -> Result<Connection, String> {
        self.log_in(&login(secret), secret.text("database")).await
    }

    pub(crate) async fn log_in(&self, login: &Login, database: &str) -> Result<Connection, String> {
        let Login { user, password } = login;
        if self.is_postgres() {
            let mut config = tokio_postgres::Config::new();
            config
                .host("127.0.0.1")
                .port(self.port())
                .user(user)
                .password(password)
                .dbname(database);
            let (client, driver) = config.connect(tokio_postgres::NoTls).await.map_err(describe)?;
            tokio::spawn(driver);
            return Ok(Connection::Postgres(client));
        }
        let options = mysql_async::OptsBuilder::default()
            .ip_or_hostname("127.0.0.1")
            .tcp_port(self.port())
            .prefer_socket(false)
            .ssl_opts(mysql_async::SslOpts::default().with_danger_accept_invalid_certs(true))
            .user(Some(user))
            .pass(Some(password))
            .db_name(Some(database));
        mysql_async::Conn::new(options).await.map(Connection::MySql).map_err(describe)
    }
}

pub(crate) enum Connection {
    Postgres(tokio_postgres::Client),
    MySql(mysql_async::Conn),
}

impl Connection {
    pub(crate) async fn run(&mut self, sql: &str) -> Result<(), String> {
        match self {
            Self::Postgres(client) => client.batch_execute(sql).await.map_err(describe),
            Self::MySql(client) => client.query_drop(sql).await.map_err(describe),
        }
    }

    pub(crate) async fn is_open(&mut self) -> bool {
        self.run("SELECT 1").await.is_ok()
    }
}

fn describe(error: impl Into<anyhow::Error>) -> String {
    format!("{:#}", error.into())
}
