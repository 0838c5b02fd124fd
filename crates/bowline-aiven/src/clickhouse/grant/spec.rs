//! Grants as users write them, and the single rights in them.

use bowline_runtime::{Halt, Result, text::given};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    privilege::Privilege,
    rights::{Right, Rights, Subject},
};
use crate::reason;

pub(super) const COLUMNS_NEED_TABLE: &str = "set table too, or remove columns";
/// Lists multiply, so a short spec can stand for more rights than memory holds.
const MAX_RIGHTS: usize = 2000;
/// Each right has its own copy of its names.
const MAX_NAME_BYTES: usize = 1000;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct Grants {
    /// Privileges on databases, tables and columns.
    privilege_grants: Vec<PrivilegeGrant>,
    /// Memberships in roles.
    role_grants: Vec<RoleGrant>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct PrivilegeGrant {
    /// Who gets the privileges.
    #[schemars(length(min = 1))]
    grantees: Vec<Grantee>,
    /// The privileges, one to an item, such as SELECT or CREATE TABLE.
    privileges: Vec<String>,
    /// The database.
    database: String,
    /// The table. Default: all of them.
    table: Option<String>,
    /// The columns, for SELECT and INSERT. Default: all of them.
    columns: Option<Vec<String>>,
    /// Let the grantees pass the privileges on.
    with_grant_option: Option<bool>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct RoleGrant {
    /// Who gets the roles.
    #[schemars(length(min = 1))]
    grantees: Vec<Grantee>,
    /// The roles.
    #[schemars(length(min = 1))]
    roles: Vec<String>,
    /// Let the grantees pass the roles on.
    with_admin_option: Option<bool>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Grantee {
    /// A user's name. Set this or role.
    user: Option<String>,
    /// A role's name.
    role: Option<String>,
}

/// Each subject for each grantee.
fn product(
    field: &str,
    grantees: &[Grantee],
    subjects: &[Subject],
    delegable: Option<bool>,
) -> Result<Vec<Right>> {
    let mut rights = Vec::new();
    for (at, grantee) in grantees.iter().enumerate() {
        let Some(name) = given(&grantee.user).xor(given(&grantee.role)) else {
            let field = format_args!("{field}.grantees[{at}]");
            return Err(Halt::invalid(field, "set either user or role"));
        };
        rights.extend(subjects.iter().map(|subject| Right {
            grantee: name.to_owned(),
            subject: subject.clone(),
            delegable: delegable == Some(true),
        }));
    }
    Ok(rights)
}

impl PrivilegeGrant {
    fn subjects(&self, field: &str) -> Result<Vec<Subject>> {
        let columns = self.columns.as_deref().unwrap_or_default();
        if self.database.is_empty() {
            return Err(Halt::invalid(format_args!("{field}.database"), "name a database"));
        }
        if !columns.is_empty() && given(&self.table).is_none() {
            return Err(Halt::invalid(format_args!("{field}.columns"), COLUMNS_NEED_TABLE));
        }
        let scope: Vec<String> =
            [&*self.database].into_iter().chain(given(&self.table)).map(str::to_owned).collect();
        let mut subjects = Vec::new();
        for (at, text) in self.privileges.iter().enumerate() {
            let privilege = Privilege::parse(text).ok_or_else(|| {
                let fix = "write the name of one privilege, such as SELECT or CREATE TABLE";
                Halt::invalid(format_args!("{field}.privileges[{at}]"), fix)
            })?;
            if columns.is_empty() || !privilege.takes_columns() {
                subjects.push(Subject::Privilege(privilege, scope.clone()));
                continue;
            }
            subjects.extend(columns.iter().map(|column| {
                Subject::Privilege(
                    privilege.clone(),
                    scope.iter().chain([column]).cloned().collect(),
                )
            }));
        }
        Ok(subjects)
    }
}

impl Grants {
    fn rights_by_grant(&self) -> impl Iterator<Item = Result<Vec<Right>>> {
        let privileges = self.privilege_grants.iter().enumerate().map(|(at, grant)| {
            let field = format!("spec.privilegeGrants[{at}]");
            product(&field, &grant.grantees, &grant.subjects(&field)?, grant.with_grant_option)
        });
        let roles = self.role_grants.iter().enumerate().map(|(at, grant)| {
            let roles: Vec<Subject> = grant.roles.iter().cloned().map(Subject::Role).collect();
            let field = format!("spec.roleGrants[{at}]");
            product(&field, &grant.grantees, &roles, grant.with_admin_option)
        });
        privileges.chain(roles)
    }

    fn check_size(&self) -> Result<()> {
        let (mut rights, mut names, mut grantees) = (0_usize, Vec::new(), Vec::new());
        for grant in &self.privilege_grants {
            let columns = grant.columns.as_deref().unwrap_or_default();
            let subjects = grant.privileges.len().saturating_mul(columns.len().max(1));
            rights = rights.saturating_add(subjects.saturating_mul(grant.grantees.len().max(1)));
            names.extend(grant.privileges.iter().chain(columns).chain(&grant.table));
            names.push(&grant.database);
            grantees.extend(&grant.grantees);
        }
        for grant in &self.role_grants {
            rights = rights.saturating_add(grant.roles.len().saturating_mul(grant.grantees.len()));
            names.extend(&grant.roles);
            grantees.extend(&grant.grantees);
        }
        names.extend(grantees.into_iter().flat_map(|it| it.user.iter().chain(&it.role)));
        let message = if rights > MAX_RIGHTS {
            format!(
                "spec grants more than {MAX_RIGHTS} rights, counting each grantee, privilege, column and role; split it, or grant through a role"
            )
        } else if names.iter().any(|name| name.len() > MAX_NAME_BYTES) {
            format!("spec has a name of more than {MAX_NAME_BYTES} bytes; shorten it")
        } else {
            return Ok(());
        };
        Err(Halt::stalled(reason::TOO_LARGE, message))
    }

    pub(super) fn check(&self) -> Result<()> {
        self.check_size()?;
        self.rights_by_grant().try_for_each(|rights| rights.map(drop))
    }

    /// The rights of the grants that pass the [check](Self::check).
    pub(super) fn rights(&self) -> Rights {
        if self.check_size().is_ok() { self.recorded_rights() } else { Rights::new() }
    }

    /// Like [`rights`](Self::rights), for a record that may hold several specs of the largest size.
    pub(super) fn recorded_rights(&self) -> Rights {
        self.rights_by_grant().flatten().flatten().collect()
    }

    pub(super) fn union(mut self, other: &Self) -> Self {
        self.privilege_grants.retain(|grant| !other.privilege_grants.contains(grant));
        self.privilege_grants.extend_from_slice(&other.privilege_grants);
        self.role_grants.retain(|grant| !other.role_grants.contains(grant));
        self.role_grants.extend_from_slice(&other.role_grants);
        self
    }
}
