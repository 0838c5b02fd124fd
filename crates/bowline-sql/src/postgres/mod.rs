//! PostgreSQL: each user is a group role that holds the rights, with two logins that take turns.

mod adoption;
mod catalog;
mod contents;
mod logins;
mod ops;
mod plan;
mod session;

use bowline_runtime::{Password, Result};
use postgres_protocol::escape::{escape_identifier as quoted, escape_literal as literal};

pub(crate) use self::{catalog::DatabaseEntry, contents::Contents};
use self::{
    catalog::{Role, Settings},
    ops::Op,
};
use crate::{
    adoption::{OldLogin, Subject, Survey},
    catalog::Catalog,
    engine::{Answer, Engine, Steps, Task},
    server::Server,
    tenant::{Credential, Keyring, Slot, Tenant},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Postgres;

impl Engine for Postgres {
    type Settings = Settings;
    type Rights = Role;
    type Database = DatabaseEntry;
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
        ops::set_admin_password(server, new).await
    }

    fn old_login(catalog: &Catalog<Self>, name: &str) -> Option<OldLogin> {
        let role =
            &catalog.account(name).filter(|it| it.mark.is_none() && it.rights.can_login)?.rights;
        let is_needed = name == catalog.settings.admin
            || role.powers.iter().any(|power| power == "SUPERUSER")
            || catalog.databases.values().any(|database| database.owner == name);
        Some(OldLogin { is_connected: role.connected, is_needed })
    }

    fn disable_old_login(_: &Catalog<Self>, name: &str) -> Vec<Op> {
        let disable = Op::Sql(format!("ALTER ROLE {} NOLOGIN", quoted(name)));
        vec![disable, Op::EndConnections(vec![name.to_owned()])]
    }

    fn owner(database: &DatabaseEntry) -> Option<&str> {
        Some(&database.owner)
    }

    fn is_ruined(database: &DatabaseEntry) -> bool {
        database.is_invalid()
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

    fn set_passwords(slots: &[Slot], _: &Role, _: &Settings) -> Vec<Op> {
        slots.iter().filter_map(Slot::credential).map(Op::Enable).collect()
    }

    fn replace_passwords(logins: Vec<String>, credentials: &[Credential], _: &Settings) -> Vec<Op> {
        [Op::Disable(logins)]
            .into_iter()
            .chain(credentials.iter().cloned().map(Op::Enable))
            .collect()
    }

    fn retire(old: &Slot, _new: &Slot, _revoking: bool, _: &Settings) -> Vec<Op> {
        vec![Op::Disable(vec![old.login.clone()])]
    }

    fn has_old_connections(role: &Role) -> bool {
        role.connected
    }

    fn end_connections(logins: Vec<String>) -> Op {
        Op::EndConnections(logins)
    }

    fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<Self>) -> Vec<Op> {
        plan::release(tenant, drops_data, catalog)
    }
}

/// `"a", "b"`.
fn quoted_list(names: &[String]) -> String {
    names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}

/// An array of text.
fn array(values: &[impl AsRef<str>]) -> String {
    let items: Vec<String> = values.iter().map(|value| literal(value.as_ref())).collect();
    format!("ARRAY[{}]::text[]", items.join(", "))
}
