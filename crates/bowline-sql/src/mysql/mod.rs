//! MySQL: each user is one account with up to two passwords, because views, routines and triggers
//! belong to the account that defined them. MariaDB differs only in marks and passwords.

mod adoption;
mod catalog;
mod mariadb;
mod ops;
mod passwords;
mod plan;
mod privileges;
mod session;
mod wire;

use bowline_runtime::{Halt, Password, Result};

pub(crate) use self::mariadb::MARKS_DATABASE;
use self::{
    catalog::{Settings, User},
    ops::Op,
};
use crate::{
    adoption::{OldLogin, Subject, Survey},
    catalog::Catalog,
    engine::{Answer, Engine, Steps, Task},
    password_rules::PasswordRules,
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

impl MySql {
    /// Leaves the admin only the password that it was last given, and logs in with.
    pub(crate) async fn discard_admin_password(server: &Server) -> Result<()> {
        ops::apply(server, &[Op::SetAdminPassword(None)]).await
    }
}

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

    async fn survey(server: &Server, subject: &Subject) -> Result<Survey> {
        adoption::survey(server, subject).await
    }

    async fn set_admin_password(server: &Server, new: &Password) -> Result<()> {
        ops::apply(server, &[Op::SetAdminPassword(Some(new.clone()))]).await
    }

    fn password_rules(settings: &Settings) -> PasswordRules {
        settings.password_rules
    }

    fn old_login(catalog: &Catalog<Self>, name: &str) -> Option<OldLogin> {
        let Settings { open_hosts, connected, admin, .. } = &catalog.settings;
        (open_hosts.contains_key(name) && catalog.mark(name).is_none()).then(|| OldLogin {
            is_connected: connected.contains(name),
            is_needed: name == admin || name == "root",
        })
    }

    /// Its views, routines and triggers go on working.
    fn disable_old_login(catalog: &Catalog<Self>, name: &str) -> Vec<Op> {
        let lock = |host: &String| {
            Op::Sql(format!("ALTER USER {}@{} ACCOUNT LOCK", literal(name), literal(host)))
        };
        let locks = catalog.settings.open_hosts.get(name).into_iter().flatten().map(lock);
        locks.chain([Op::EndConnections(vec![name.to_owned()])]).collect()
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
        plan::establish(tenant, task)
    }

    fn missing(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Op> {
        plan::missing(tenant, keyring, catalog)
    }

    fn surplus(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Op> {
        plan::surplus(tenant, keyring, catalog)
    }

    fn set_passwords(slots: &[Slot], user: &User, settings: &Settings) -> Vec<Op> {
        passwords::set(slots, user.passwords, settings)
    }

    fn replace_passwords(
        logins: Vec<String>,
        credentials: &[Credential],
        settings: &Settings,
    ) -> Vec<Op> {
        // Whoever is connected could set a password of their own, so the user is shut out meanwhile.
        let slots = Vec::from_iter(credentials.iter().map(Slot::from));
        let unlocks = logins.iter().map(|name| plan::alter(name, "ACCOUNT UNLOCK"));
        plan::shut_out(&logins)
            .into_iter()
            .chain(passwords::replace(&slots, settings))
            .chain(unlocks)
            .collect()
    }

    fn retire(_old: &Slot, new: &Slot, revoking: bool, settings: &Settings) -> Vec<Op> {
        let mut ops = passwords::set(std::slice::from_ref(new), 2, settings);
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
