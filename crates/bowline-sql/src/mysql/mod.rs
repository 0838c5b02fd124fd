//! MySQL: each user is one account with up to two passwords, because views, routines and triggers
//! belong to the account that defined them.

mod catalog;
mod ops;
mod plan;
mod session;
mod wire;

use bowline_runtime::{Halt, Result};

use self::{
    catalog::{Settings, User},
    ops::Op,
};
use crate::{
    catalog::Catalog,
    engine::{Answer, Engine, Steps, Task},
    server::Server,
    tenant::{Credential, Keyring, Slot, Tenant},
};

/// All that can be granted on one database.
const OWNERS_PRIVILEGES: [&str; 18] = [
    "SELECT",
    "INSERT",
    "UPDATE",
    "DELETE",
    "CREATE",
    "DROP",
    "REFERENCES",
    "INDEX",
    "ALTER",
    "CREATE TEMPORARY TABLES",
    "LOCK TABLES",
    "EXECUTE",
    "CREATE VIEW",
    "SHOW VIEW",
    "CREATE ROUTINE",
    "ALTER ROUTINE",
    "EVENT",
    "TRIGGER",
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct MySql;

impl Engine for MySql {
    type Settings = Settings;
    type Rights = User;
    type Database = ();
    type Op = Op;

    async fn read_catalog(server: &Server) -> Result<Catalog<Self>> {
        catalog::read(server).await
    }

    async fn apply(server: &Server, ops: &[Op]) -> Result<()> {
        ops::apply(server, ops).await
    }

    async fn try_login(server: &Server, database: &str, credential: &Credential) -> Result<Answer> {
        session::try_login(server, database, credential).await
    }

    fn owner((): &()) -> Option<&str> {
        None
    }

    fn check(tenant: &Tenant, settings: &Settings) -> Result<()> {
        if settings.folds_names && tenant.database.to_lowercase() != tenant.database {
            let problem = "this server has lower_case_table_names on; use lower case";
            return Err(Halt::invalid("spec.databaseName", problem));
        }
        Ok(())
    }

    fn establish(tenant: &Tenant, task: &Task) -> Vec<Op> {
        Vec::from_iter(plan::establish(tenant, task))
    }

    fn missing(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Op> {
        plan::missing(tenant, keyring, catalog)
    }

    fn surplus(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Op> {
        plan::surplus(tenant, keyring, catalog)
    }

    fn set_passwords(slots: &[Slot], user: &User) -> Vec<Op> {
        plan::set_known_passwords(slots, user.passwords)
    }

    fn replace_passwords(logins: Vec<String>, credentials: &[Credential]) -> Vec<Op> {
        plan::replace_passwords(&logins, credentials)
    }

    fn retire(_old: &Slot, new: &Slot, revoking: bool) -> Vec<Op> {
        let mut ops = plan::set_known_passwords(std::slice::from_ref(new), 2);
        ops.extend(revoking.then(|| Op::EndConnections(vec![new.login.clone()])));
        ops
    }

    /// The server does not say which password a connection used.
    fn has_old_connections(_: &User) -> bool {
        false
    }

    fn end_connections(logins: Vec<String>) -> Op {
        Op::EndConnections(logins)
    }

    fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<Self>) -> Vec<Op> {
        plan::release(tenant, drops_data, catalog)
    }
}

fn quoted(name: &str) -> String {
    format!("`{}`", name.replace('`', "``"))
}

/// For a session with `NO_BACKSLASH_ESCAPES`, which the admin's is.
fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

fn account(name: &str) -> String {
    format!("{}@'%'", literal(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_server_would_fold_is_refused() {
        let mut tenant = Tenant::example(crate::DatabaseEngine::MySql);
        let folding = Settings { folds_names: true, ..Settings::default() };
        assert_eq!(MySql::check(&tenant, &folding), Ok(()));
        tenant.database = "Orders".to_owned();
        assert!(MySql::check(&tenant, &folding).is_err());
        assert_eq!(MySql::check(&tenant, &Settings::default()), Ok(()));
    }
}
