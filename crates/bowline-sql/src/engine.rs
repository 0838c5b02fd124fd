//! What differs between PostgreSQL on one side, and MySQL and MariaDB on the other.

use std::{fmt, hash::Hash};

use bowline_runtime::{Password, Result, text};

use crate::{
    adoption::{OldLogin, Subject, Survey},
    catalog::Catalog,
    mark::Mark,
    password_rules::PasswordRules,
    server::Server,
    tenant::{Credential, Keyring, Slot, Tenant},
};

/// Sources that need a connection for each claim are polled once in this many intervals, so that
/// what they find is repaired within ten.
pub(crate) const SLOW_PACE: u32 = 8;

/// A dialect. Only the asynchronous methods do I/O, and each has one connection at a time.
///
/// Whatever prefix of a list of operations a crash leaves, planning again must finish the work.
pub(crate) trait Engine: Clone + Eq + Hash + Send + Sync + 'static {
    /// The server's settings that change what is planned.
    type Settings: Default + Send + Sync;
    /// What the catalog shows of an account.
    type Rights: Send + Sync;
    /// What the catalog shows of a database.
    type Database: Send + Sync;
    /// One thing to send.
    type Op: Clone + PartialEq + Send + Sync;

    fn read_catalog(server: &Server) -> impl Future<Output = Result<Catalog<Self>>> + Send;

    /// Runs operations in order as the admin, up to the first that fails.
    fn apply(server: &Server, ops: &[Self::Op]) -> impl Future<Output = Result<()>> + Send;

    fn try_login(
        server: &Server,
        database: &str,
        credential: &Credential,
    ) -> impl Future<Output = Result<Answer>> + Send;

    /// Looks at a database that is to be adopted, and changes nothing.
    fn survey(server: &Server, subject: &Subject) -> impl Future<Output = Result<Survey>> + Send;

    /// Gives the admin a new password. Where the engine can, the one that it logs in with goes on working.
    fn set_admin_password(
        server: &Server,
        new: &Password,
    ) -> impl Future<Output = Result<()>> + Send;

    fn password_rules(_settings: &Self::Settings) -> PasswordRules {
        PasswordRules::default()
    }

    /// A login that Bowline did not make, if it is enabled.
    fn old_login(catalog: &Catalog<Self>, name: &str) -> Option<OldLogin>;

    /// Keeps it out and ends its connections. It keeps its password and rights, so that a person can undo this.
    fn disable_old_login(catalog: &Catalog<Self>, name: &str) -> Vec<Self::Op>;

    /// The account that owns a database, where databases have owners.
    fn owner(database: &Self::Database) -> Option<&str>;

    /// Whether only its name is left of it.
    fn is_ruined(_database: &Self::Database) -> bool {
        false
    }

    /// Refuses a tenant that cannot work with these settings.
    fn check(_tenant: &Tenant, _settings: &Self::Settings) -> Result<()> {
        Ok(())
    }

    fn establish(tenant: &Tenant, task: &Task) -> Vec<Self::Op>;

    /// What the tenant's logins lack in order to work.
    fn missing(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Self::Op>;

    /// What is to be taken away. The steps do not depend on each other.
    fn surplus(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<Self>) -> Steps<Self::Op>;

    /// Makes one login's known passwords work, without interrupting one that does.
    fn set_passwords(
        slots: &[Slot],
        rights: &Self::Rights,
        settings: &Self::Settings,
    ) -> Vec<Self::Op>;

    /// Leaves one member only these credentials, and none of its connections. It has these `logins`.
    fn replace_passwords(
        logins: Vec<String>,
        credentials: &[Credential],
        settings: &Self::Settings,
    ) -> Vec<Self::Op>;

    /// Disables `old` and leaves `new`. With `revoking`, no connection made with `old` survives,
    /// even where that ends others too.
    fn retire(old: &Slot, new: &Slot, revoking: bool, settings: &Self::Settings) -> Vec<Self::Op>;

    /// Whether a connection is known to have been made with this login's old password.
    fn has_old_connections(rights: &Self::Rights) -> bool;

    fn end_connections(logins: Vec<String>) -> Self::Op;

    /// What the deletion of the claim does.
    fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<Self>) -> Vec<Self::Op>;
}

/// How a server answered a tenant's login.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Accepted,
    WrongPassword,
    /// Refused for a reason that another password would not mend.
    Barred(String),
}

/// A part of making a database the tenant's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    CreateAnchor(Mark),
    CreateDatabase,
    /// Makes sure that a database that appeared under a pending anchor is no stranger's.
    Confirm,
    Adopt(Survey),
    SetMark(String, Mark),
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CreateAnchor(_) => f.write_str("reserve its name"),
            Self::CreateDatabase => f.write_str("create it"),
            Self::Confirm => f.write_str("finish its creation"),
            Self::Adopt(survey) => write!(f, "adopt it: {}", survey.effects.join("; ")),
            Self::SetMark(account, _) => write!(f, "mark {account} as this claim's"),
        }
    }
}

/// Differences, each with what mends it. They print without their operations, which hold passwords.
#[derive(Clone, PartialEq)]
pub(crate) struct Steps<Op>(Vec<(String, Vec<Op>)>);

impl<Op: Clone> Steps<Op> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn push(&mut self, what: impl fmt::Display, ops: impl IntoIterator<Item = Op>) {
        self.0.push((what.to_string(), ops.into_iter().collect()));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = &[Op]> {
        self.0.iter().map(|(_, ops)| ops.as_slice())
    }

    pub(crate) fn ops(&self) -> Vec<Op> {
        self.each().flatten().cloned().collect()
    }
}

impl<Op> fmt::Display for Steps<Op> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::summary(self.0.iter().map(|(what, _)| what)))
    }
}
