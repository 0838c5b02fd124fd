//! PostgreSQL.

use std::sync::Arc;

use anyhow::anyhow;
use rustix::process::Signal;
use tokio::sync::OnceCell;

use super::folder::ServerFolder;
use super::server::{Server, common_methods};
use super::{Login, rows};
use crate::net::retry_port_race;
use crate::tools::{POSTGRES_15, POSTGRES_16, POSTGRES_18, Tool};
use crate::{Program, free_port};

const SETTINGS: [&str; 13] = [
    "--listen_addresses=127.0.0.1",
    "--unix_socket_directories=",
    "--ssl=on",
    "--max_connections=300",
    "--shared_buffers=32MB",
    // Keeps the segments in the data folder, where they are cleaned up.
    "--dynamic_shared_memory_type=mmap",
    "--fsync=off",
    "--full_page_writes=off",
    "--max_wal_size=128MB",
    "--jit=off",
    "--log_statement=all",
    "--log_connections=on",
    "--log_line_prefix=%m [%p] %q%u@%d ",
];

/// A major version of PostgreSQL.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum PostgresVersion {
    /// PostgreSQL 15.
    V15,
    /// PostgreSQL 18.
    V18,
    /// PostgreSQL 16.4.
    V16,
}

impl PostgresVersion {
    /// The newest version that the testkit runs.
    pub const NEWEST: Self = Self::V18;

    fn tool(self) -> Tool {
        match self {
            Self::V15 => POSTGRES_15,
            Self::V16 => POSTGRES_16,
            Self::V18 => POSTGRES_18,
        }
    }
}

/// A real PostgreSQL server that takes SCRAM passwords over TCP, with or without TLS.
///
/// Its certificate names `localhost` alone, so `127.0.0.1` serves as a wrong name. Clones refer to
/// the same server, which stops with the last of them.
///
/// ```no_run
/// # async fn test() -> anyhow::Result<()> {
/// use bowline_testkit::{Postgres, PostgresVersion};
///
/// let postgres = Postgres::shared(PostgresVersion::NEWEST).await?;
/// let admin = postgres.create_admin().await;
/// assert_eq!(postgres.try_sql(&admin, "postgres", "SELECT current_user").await, Ok(admin.user));
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Postgres(Arc<Server>);

impl Postgres {
    /// Starts a dedicated server.
    pub async fn start(version: PostgresVersion) -> anyhow::Result<Self> {
        Self::start_with(version, &[]).await
    }

    /// Starts a dedicated server with further settings, such as `("ssl", "off")`.
    pub async fn start_with(
        version: PostgresVersion,
        settings: &[(&str, &str)],
    ) -> anyhow::Result<Self> {
        retry_port_race(|| Self::launch(version.tool(), settings, false)).await
    }

    /// The server of this version that all tests of this process share, started on first use.
    pub async fn shared(version: PostgresVersion) -> anyhow::Result<Self> {
        static SHARED: [OnceCell<Postgres>; 3] = [const { OnceCell::const_new() }; 3];
        let start = || retry_port_race(|| Self::launch(version.tool(), &[], true));
        SHARED[version as usize].get_or_try_init(start).await.cloned()
    }

    common_methods!();

    /// Creates an admin such as hosted services give: `CREATEDB` and `CREATEROLE`, and no superuser.
    pub async fn create_admin(&self) -> Login {
        let admin = Login::random_admin();
        let Login { user, password } = &admin;
        let create = format!("CREATE ROLE {user} LOGIN CREATEDB CREATEROLE PASSWORD '{password}'");
        self.sql("postgres", &create).await;
        admin
    }

    /// Runs statements as the superuser, and returns a line for each row with tabs between columns.
    ///
    /// They are kept out of the [log](Self::log), unless they fail.
    pub async fn sql(&self, database: &str, sql: &str) -> String {
        let rows = self.try_sql(self.superuser(), database, sql).await;
        rows.unwrap_or_else(|error| {
            panic!("PostgreSQL refused a statement in {database:?}: {error}")
        })
    }

    /// Logs in and runs statements, and returns the rows or the first error with its SQLSTATE.
    pub async fn try_sql(
        &self,
        login: &Login,
        database: &str,
        sql: &str,
    ) -> Result<String, String> {
        let mut psql = self
            .psql()
            .env("PGHOST", "127.0.0.1")
            .env("PGPORT", self.port().to_string())
            .env("PGUSER", &login.user)
            .env("PGPASSWORD", &login.password)
            .env("PGDATABASE", database);
        if login == self.superuser() {
            psql = psql.env("PGOPTIONS", "-c log_statement=none");
        }
        rows(psql, sql).await
    }

    /// `psql` with terse output and no connection settings, for trying a URI.
    pub fn psql(&self) -> Program {
        Program::new(&self.0.client)
            .args(["--no-psqlrc", "--no-password", "--quiet", "--no-align", "--tuples-only"])
            .args(["--field-separator=\t", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=verbose"])
            .env("PGCLIENTENCODING", "UTF8")
    }

    /// The server's log, with every connection and statement, marked `user@database`.
    pub fn log(&self) -> String {
        self.0.process.log()
    }

    /// Ends all connections and stops a dedicated server.
    pub async fn stop(&self) {
        self.0.assert_dedicated();
        self.0.process.end_with(Signal::INT).await;
    }

    /// Restarts a dedicated server as a hot standby, or as a primary again.
    pub async fn set_read_only(&self, read_only: bool) {
        const SIGNAL_FILE: &str = "data/standby.signal";
        self.stop().await;
        let mut changed = self.0.folder.write(SIGNAL_FILE, "").map(drop);
        if !read_only {
            changed = std::fs::remove_file(self.0.folder.path(SIGNAL_FILE));
        }
        changed.expect("the data folder can be written");
        self.restart().await;
    }

    async fn launch(tool: Tool, settings: &[(&str, &str)], shared: bool) -> anyhow::Result<Self> {
        let folder = ServerFolder::new()?;
        let superuser = Login::with_random_password("postgres");
        let initdb = Program::new(tool.path("initdb").await?)
            .unprivileged()
            .path_flag("--pgdata", folder.path("data"))
            .path_flag("--pwfile", folder.write("password", &superuser.password)?)
            .args(["--username", &superuser.user, "--auth=scram-sha-256"])
            .args(["--encoding=UTF8", "--locale=C", "--no-sync"])
            .env("TZ", "UTC");
        initdb
            .try_output()
            .await?
            .into_result()
            .map_err(|error| anyhow!("initdb failed: {error}"))?;

        let port = free_port();
        let process = Program::new(tool.path("postgres").await?)
            .unprivileged()
            // Its backends leave the process group, and its shared memory would outlive a kill.
            .quits_first()
            .env("PGDATA", folder.path("data"))
            .arg(format!("--port={port}"))
            .path_flag("--ssl_cert_file", folder.path("server.crt"))
            .path_flag("--ssl_key_file", folder.path("server.key"))
            .args(SETTINGS)
            .args(settings.iter().map(|(name, value)| format!("--{name}={value}")))
            .try_spawn()?;
        let client = tool.path("psql").await?;
        let server = Self(Arc::new(Server { process, client, port, superuser, shared, folder }));
        server.until_ready().await?;
        Ok(server)
    }

    async fn until_ready(&self) -> anyhow::Result<()> {
        let answers = || async { self.try_sql(self.superuser(), "postgres", "").await.is_ok() };
        self.0.process.until_serving(answers).await
    }
}
