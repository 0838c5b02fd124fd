//! What the runtime has to know about PostgreSQL.

use std::collections::BTreeMap;

use bowline_runtime::{
    External, Halt, Observed, Password, Remote, Removable, Result, Secret, Source, reason,
};
use postgres_protocol::{
    escape::{escape_identifier, escape_literal},
    password::scram_sha_256,
};
use tokio_postgres::{Client, Config, Error, NoTls};

use crate::kinds::DatabaseConfigSpec;

/// An address and a credential. Equal servers share one poller.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Server {
    pub host: String,
    pub port: u16,
    user: String,
    password: Password,
}

/// What one poll brings.
pub struct Catalog {
    role_comments: BTreeMap<String, String>,
    database_owners: BTreeMap<String, String>,
}

impl Server {
    pub fn new(config: &DatabaseConfigSpec, admin: &Secret) -> Result<Self> {
        let (user, password) = (admin.text("username")?.into(), admin.text("password")?.into());
        Ok(Self { host: config.host.clone(), port: config.port, user, password })
    }

    async fn connect(&self) -> Result<Client> {
        let mut config = Config::new();
        config.host(&self.host).port(self.port).dbname("postgres");
        config.user(&self.user).password(self.password.expose());
        let (client, connection) = config.connect(NoTls).await.map_err(halt)?;
        tokio::spawn(connection);
        Ok(client)
    }

    async fn execute(&self, sql: &str) -> Result<()> {
        self.connect().await?.batch_execute(sql).await.map_err(halt)
    }
}

impl Source for Server {
    type Snapshot = Catalog;

    fn remote(&self) -> Remote {
        Remote::new("PostgreSQL", format!("{}:{}", self.host, self.port))
    }

    async fn poll(&self) -> Result<Catalog> {
        let client = self.connect().await?;
        let pairs = async |sql: &str| -> Result<_> {
            let rows = client.query(sql, &[]).await.map_err(halt)?;
            Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
        };
        let roles = "SELECT rolname, concat(shobj_description(oid, 'pg_authid')) FROM pg_roles";
        let databases = "SELECT datname, pg_get_userbyid(datdba) FROM pg_database";
        Ok(Catalog { role_comments: pairs(roles).await?, database_owners: pairs(databases).await? })
    }
}

/// A role and its database, which share one name.
#[derive(Clone)]
pub struct Tenant {
    pub server: Server,
    pub name: String,
    /// The comment that tells our role from a stranger's.
    pub mark: String,
    /// Only creating needs it.
    pub password: Option<Password>,
}

impl External for Tenant {
    type Source = Server;
    type Output = ();
    type Drift = &'static str;

    fn describe(&self) -> String {
        format!("tenant {}", self.name)
    }

    fn source(&self) -> Server {
        self.server.clone()
    }

    fn observe(&self, catalog: &Catalog) -> Result<Observed<(), &'static str>> {
        let is_ours = catalog.role_comments.get(&self.name).map(|comment| *comment == self.mark);
        Ok(match (is_ours, catalog.database_owners.get(&self.name)) {
            (None, None) => Observed::Absent,
            (Some(true), None) => Observed::Drifted("its database is missing"),
            (Some(true), Some(owner)) if *owner == self.name => Observed::Current(()),
            _ => Observed::Foreign(format!("{} is someone else's; use another name", self.name)),
        })
    }

    // CREATE DATABASE cannot join this transaction. The next poll misses it, and `update` follows.
    async fn create(&self) -> Result<()> {
        let (name, mark) = (escape_identifier(&self.name), escape_literal(&self.mark));
        // The server logs statements, so it gets a verifier and never the password.
        let verifier = self.password.as_ref().map(|text| scram_sha_256(text.expose().as_bytes()));
        let verifier = verifier.as_deref().map_or("NULL".into(), escape_literal);
        let sql = format!(
            "CREATE ROLE {name} LOGIN PASSWORD {verifier};
             COMMENT ON ROLE {name} IS {mark};
             GRANT {name} TO CURRENT_USER"
        );
        self.server.execute(&sql).await
    }

    async fn update(&self, _: &&'static str) -> Result<()> {
        let name = escape_identifier(&self.name);
        self.server.execute(&format!("CREATE DATABASE {name} OWNER {name}")).await
    }
}

impl Removable for Tenant {
    async fn delete(&self) -> Result<()> {
        let name = escape_identifier(&self.name);
        self.server.execute(&format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)")).await?;
        self.server.execute(&format!("DROP ROLE {name}")).await
    }
}

/// Decides what an error means: a person must act, or another attempt may work.
fn halt(error: Error) -> Halt {
    match error.as_db_error() {
        Some(refusal) if refusal.code().code().starts_with("28") => {
            Halt::stalled(reason::AUTH_FAILED, refusal.message()).hint("Correct the admin Secret")
        }
        Some(refusal) => Halt::failed("StatementFailed", refusal.message()),
        None => Halt::failed(reason::UNREACHABLE, error),
    }
}
