//! MySQL.

use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::anyhow;
use tokio::net::TcpStream;
use tokio::sync::OnceCell;

use super::folder::ServerFolder;
use super::server::{Server, common_methods};
use super::{Login, rows};
use crate::net::retry_port_race;
use crate::tools::MYSQL;
use crate::{Program, free_port};

/// These also apply while the data folder is made.
const CHEAP_STORAGE: [&str; 7] = [
    "--innodb-buffer-pool-size=64M",
    "--innodb-redo-log-capacity=16M",
    "--innodb-doublewrite=OFF",
    "--innodb-flush-log-at-trx-commit=2",
    "--innodb-flush-method=nosync",
    "--innodb-use-native-aio=OFF",
    "--sync-binlog=0",
];

const SETTINGS: [&str; 6] = [
    "--bind-address=127.0.0.1",
    "--mysqlx=OFF",
    "--skip-name-resolve",
    "--max-connections=300",
    // Connections that a test cuts would otherwise count against the host.
    "--host-cache-size=0",
    "--general-log=ON",
];

const ADMIN_PRIVILEGES: &str = "SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, REFERENCES, INDEX, \
    ALTER, CREATE TEMPORARY TABLES, LOCK TABLES, EXECUTE, CREATE VIEW, SHOW VIEW, CREATE ROUTINE, \
    ALTER ROUTINE, EVENT, TRIGGER, CREATE USER, PROCESS, RELOAD, SHOW DATABASES, CONNECTION_ADMIN";

/// A real MySQL 8.4 server that takes passwords over TCP, with or without TLS.
///
/// Its certificate names `localhost` alone, so `127.0.0.1` serves as a wrong name. Clones refer to
/// the same server, which stops with the last of them.
#[derive(Clone)]
pub struct MySql(pub(super) Arc<Server>);

impl MySql {
    /// Starts a dedicated server.
    pub async fn start() -> anyhow::Result<Self> {
        Self::start_with(&[]).await
    }

    /// Starts a dedicated server with further settings, such as `("partial_revokes", "ON")`.
    pub async fn start_with(settings: &[(&str, &str)]) -> anyhow::Result<Self> {
        retry_port_race(|| Self::launch(settings, false)).await
    }

    /// The server that all tests of this process share, started on first use.
    pub async fn shared() -> anyhow::Result<Self> {
        static SHARED: OnceCell<MySql> = OnceCell::const_new();
        SHARED.get_or_try_init(|| retry_port_race(|| Self::launch(&[], true))).await.cloned()
    }

    common_methods!();

    /// Creates an admin such as hosted services give: it manages databases, users and connections,
    /// and lacks `SUPER`.
    pub async fn create_admin(&self) -> Login {
        let admin = Login::random_admin();
        let Login { user, password } = &admin;
        let privileges = ADMIN_PRIVILEGES.replace('_', if self.is_mariadb() { " " } else { "_" });
        let create = format!(
            "CREATE USER {user} IDENTIFIED BY '{password}';
             GRANT {privileges} ON *.* TO {user} WITH GRANT OPTION;"
        );
        self.sql("", &create).await;
        admin
    }

    /// Runs statements as the superuser, and returns a line for each row with tabs between columns.
    ///
    /// `database` may be empty. The statements are kept out of the [log](Self::log).
    pub async fn sql(&self, database: &str, sql: &str) -> String {
        let rows = self.try_sql(self.superuser(), database, sql).await;
        rows.unwrap_or_else(|error| panic!("MySQL refused a statement in {database:?}: {error}"))
    }

    /// Logs in and runs statements, and returns the rows or the first error with its number.
    pub async fn try_sql(
        &self,
        login: &Login,
        database: &str,
        sql: &str,
    ) -> Result<String, String> {
        let client = self
            .mysql()
            .args(["--host=127.0.0.1", "--get-server-public-key"])
            // MariaDB does not know the collation that this client names for utf8mb4.
            .args(self.is_mariadb().then_some("--default-character-set=utf8mb3"))
            .arg(format!("--port={}", self.port()))
            .arg(format!("--user={}", login.user))
            .env("MYSQL_PWD", &login.password)
            .args((!database.is_empty()).then(|| format!("--database={database}")))
            .args((login == self.superuser()).then_some("--init-command=SET sql_log_off = ON"));
        rows(client, sql).await
    }

    /// `mysql` with terse output and no connection settings.
    pub fn mysql(&self) -> Program {
        Program::new(&self.0.client)
            .args(["--no-defaults", "--protocol=TCP", "--default-character-set=utf8mb4"])
            .args(["--batch", "--raw", "--binary-mode", "--skip-column-names"])
    }

    /// The general log, with every connection and statement.
    pub fn log(&self) -> String {
        let log = std::fs::read(self.0.folder.path("general.log"));
        String::from_utf8_lossy(&log.expect("the general log can be read")).into_owned()
    }

    /// Ends all connections and stops a dedicated server.
    pub async fn stop(&self) {
        self.0.assert_dedicated();
        self.0.process.terminate().await;
    }

    /// Makes a dedicated server read-only as a replica is, or writable again, until it restarts.
    ///
    /// This sets `super_read_only` too: `read_only` alone does not stop an admin.
    pub async fn set_read_only(&self, read_only: bool) {
        self.0.assert_dedicated();
        let setting = if read_only { "super_read_only = ON" } else { "read_only = OFF" };
        let setting = setting.trim_start_matches(if self.is_mariadb() { "super_" } else { " " });
        self.sql("", &format!("SET GLOBAL {setting}")).await;
    }

    async fn launch(settings: &[(&str, &str)], shared: bool) -> anyhow::Result<Self> {
        let folder = ServerFolder::new()?;
        let superuser = Login::with_random_password("root");
        let mysqld = Program::new(MYSQL.path("mysqld").await?)
            .unprivileged()
            .arg("--no-defaults")
            .path_flag("--datadir", folder.path("data"))
            .path_flag("--ssl-ca", folder.path("ca.crt"))
            .path_flag("--ssl-cert", folder.path("server.crt"))
            .path_flag("--ssl-key", folder.path("server.key"))
            .arg("--sha256-password-auto-generate-rsa-keys=OFF")
            .args(CHEAP_STORAGE);

        let open_root_to_tcp = format!(
            "CREATE USER root IDENTIFIED BY '{}';\nGRANT ALL ON *.* TO root WITH GRANT OPTION;\n",
            superuser.password,
        );
        let initialize = mysqld
            .clone()
            .arg("--initialize-insecure")
            .path_flag("--init-file", folder.write("init.sql", &open_root_to_tcp)?);
        let initialized = initialize.try_output().await?.into_result();
        initialized.map_err(|error| anyhow!("mysqld --initialize failed: {error}"))?;

        let port = free_port();
        let process = mysqld
            .arg(format!("--port={port}"))
            .path_flag("--socket", folder.path("socket"))
            .path_flag("--general-log-file", folder.path("general.log"))
            .args(SETTINGS)
            .args(settings.iter().map(|(name, value)| format!("--{name}={value}")))
            .try_spawn()?;
        let client = MYSQL.path("mysql").await?;
        let server = Self(Arc::new(Server { process, client, port, superuser, shared, folder }));
        server.until_ready().await?;
        Ok(server)
    }

    pub(super) async fn until_ready(&self) -> anyhow::Result<()> {
        let answers = || async {
            // Far cheaper than starting the client.
            let listens = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port())).await.is_ok();
            listens && self.try_sql(self.superuser(), "", "").await.is_ok()
        };
        self.0.process.until_serving(answers).await
    }
}
