//! Real database servers.

mod folder;
mod mariadb;
mod mysql;
mod postgres;
mod server;

use std::fmt;

pub use mysql::MySql;
pub use postgres::{Postgres, PostgresVersion};

/// The one name in the servers' certificates.
const HOST: &str = "localhost";

/// A user of a database server. Its `Debug` output hides the password.
#[derive(Clone, PartialEq, Eq)]
pub struct Login {
    /// The user's name.
    pub user: String,
    /// The user's password.
    pub password: String,
}

impl Login {
    /// A login with this name and password.
    pub fn new(user: impl Into<String>, password: impl Into<String>) -> Self {
        Self { user: user.into(), password: password.into() }
    }

    fn with_random_password(user: impl Into<String>) -> Self {
        Self::new(user, format!("Pw-{:016x}", rand::random::<u64>()))
    }

    fn random_admin() -> Self {
        Self::with_random_password(format!("admin{:08x}", rand::random::<u32>()))
    }
}

impl fmt::Debug for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Login").field("user", &self.user).finish_non_exhaustive()
    }
}

/// The rows that a command-line client printed, or its error.
async fn rows(client: crate::Program, sql: &str) -> Result<String, String> {
    let stdout = client.stdin(sql).output().await.into_result()?;
    Ok(stdout.strip_suffix('\n').unwrap_or(&stdout).to_owned())
}
