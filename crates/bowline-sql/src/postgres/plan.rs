//! From the catalog to statements. Only differences are sent: the admin may not even repeat some
//! attributes that a role already has.

use super::{DatabaseEntry, Op, Postgres, adoption, literal, logins, quoted};
use crate::{
    catalog::Catalog,
    engine::{Steps, Task},
    mark::{Mark, MarkState},
    tenant::{Keyring, Tenant},
};

/// The connection limit that an interrupted `DROP DATABASE` leaves.
const INVALID: i64 = -2;
const OWNERS_PRIVILEGES: [&str; 3] = ["CONNECT", "CREATE", "TEMPORARY"];

pub(super) fn set_mark(role: &str, mark: &Mark) -> String {
    format!("COMMENT ON ROLE {} IS {}", quoted(role), literal(&mark.text()))
}

/// The admin needs a role's rights to give it a database and to end its connections. It is named,
/// since the keyword crashes servers with an old supautils.
fn admit_admin(role: &str) -> String {
    let grant =
        format!("BEGIN EXECUTE format('GRANT %I TO %I', {}, current_user); END", literal(role));
    format!("DO {}", literal(&grant))
}

/// A role and its mark commit together.
pub(super) fn create_role(role: &str, attributes: &str, mark: &Mark) -> String {
    let create = format!("CREATE ROLE {} NOLOGIN {attributes}", quoted(role));
    [create, set_mark(role, mark), admit_admin(role)].join("; ")
}

pub(super) fn establish(tenant: &Tenant, task: &Task) -> Option<Op> {
    let (database, owner) = (quoted(&tenant.database), quoted(&tenant.anchor));
    Some(match task {
        Task::CreateAnchor(mark) => Op::Sql(create_role(&tenant.anchor, "", mark)),
        Task::CreateDatabase => {
            let options = [
                ("ENCODING", &tenant.encoding),
                ("LOCALE", &tenant.locale),
                ("LOCALE_PROVIDER icu ICU_LOCALE", &tenant.icu_locale),
            ];
            let given = |(name, value): (&str, &Option<String>)| {
                Some(format!(" {name} {}", literal(value.as_ref()?)))
            };
            let options: String = options.into_iter().filter_map(given).collect();
            // One client in template1 would stall this. It stays closed until PUBLIC is shut out.
            Op::CreateDatabase(format!(
                "CREATE DATABASE {database} OWNER {owner} TEMPLATE template0 ALLOW_CONNECTIONS false{options}"
            ))
        }
        // A database is created together with its owner, which leaves no doubt.
        Task::Confirm => return None,
        Task::Adopt(survey) => adoption::adopt(tenant, survey),
        Task::SetMark(role, mark) => Op::Sql(set_mark(role, mark)),
    })
}

pub(super) fn missing(
    tenant: &Tenant,
    keyring: &Keyring,
    catalog: &Catalog<Postgres>,
) -> Steps<Op> {
    let mut steps = Steps::new();
    for name in catalog.all_own(tenant) {
        if catalog.own(tenant, &name).is_some_and(|role| !role.has_admin) {
            steps.push(
                format_args!("make the admin a member of {name}"),
                [Op::Join(admit_admin(&name))],
            );
        }
    }
    for (member, slots) in tenant.members.iter().zip(keyring) {
        let group = &member.account;
        if *group != tenant.anchor && catalog.own(tenant, group).is_none() {
            steps.push(
                format_args!("create {group}"),
                [Op::Sql(create_role(group, "", &tenant.mark))],
            );
        }
        logins::provide(&mut steps, tenant, member, slots, catalog);
    }
    if let Some(database) = catalog.own_database(tenant) {
        open_database(&mut steps, tenant, database);
        logins::share_creations(&mut steps, tenant, catalog);
    }
    steps
}

fn open_database(steps: &mut Steps<Op>, tenant: &Tenant, entry: &DatabaseEntry) {
    let database = quoted(&tenant.database);
    let owners = OWNERS_PRIVILEGES.map(|privilege| (tenant.anchor.clone(), privilege.to_owned()));
    let logins = tenant.logins().into_iter().map(|login| (login, "CONNECT".to_owned()));
    for (role, privilege) in
        owners.into_iter().chain(logins).filter(|it| !entry.grants.contains(it))
    {
        let grant = format!("GRANT {privilege} ON DATABASE {database} TO {}", quoted(&role));
        steps.push(format_args!("grant {privilege} to {role}"), [Op::Sql(grant)]);
    }
    if !entry.is_open {
        let open = format!(
            "REVOKE ALL ON DATABASE {database} FROM PUBLIC; ALTER DATABASE {database} ALLOW_CONNECTIONS true"
        );
        steps.push("allow connections", [Op::Sql(open)]);
    }
}

pub(super) fn surplus(
    tenant: &Tenant,
    keyring: &Keyring,
    catalog: &Catalog<Postgres>,
) -> Steps<Op> {
    let mut steps = Steps::new();
    for member in &tenant.members {
        for name in tenant.logins_of(member).iter().chain([&member.account]) {
            let Some(role) = catalog.own(tenant, name) else { continue };
            let may_login = keyring.iter().flatten().any(|slot| slot.login == *name);
            if !may_login && (role.can_login || role.connected) {
                steps.push(format_args!("disable {name}"), [Op::Disable(vec![name.clone()])]);
            }
            let is_login = *name != member.account;
            let inheritance =
                (role.inherits && is_login && !catalog.settings.loses_role).then_some("INHERIT");
            for power in role.powers.iter().map(String::as_str).chain(inheritance) {
                let alter = format!("ALTER ROLE {} NO{power}", quoted(name));
                steps.push(format_args!("take {power} from {name}"), [Op::Sql(alter)]);
            }
            let adopted = catalog.adopted(tenant).filter(|_| *name == tenant.anchor);
            let is_wanted = |group: &String| {
                *group == member.account || adopted.is_some_and(|it| it.groups.contains(group))
            };
            for group in role.groups.iter().filter(|group| !is_wanted(group)) {
                let revoke = format!("REVOKE {} FROM {}", quoted(group), quoted(name));
                steps.push(format_args!("take {name} out of {group}"), [Op::Sql(revoke)]);
            }
        }
    }
    let Some(database) = catalog.own_database(tenant) else { return steps };
    adoption::gather_strays(&mut steps, tenant, catalog);
    let unwanted = catalog.unwanted(tenant);
    if !unwanted.is_empty() {
        let what = format!("drop {}", unwanted.join(" and "));
        let heir = Some((tenant.database.clone(), tenant.anchor.clone()));
        steps.push(
            what,
            [Op::Disable(unwanted.clone()), Op::DropRoles { roles: unwanted.clone(), heir }],
        );
    }
    close_database(&mut steps, tenant, database, |role| {
        catalog.mark(role).is_some() && !unwanted.iter().any(|name| name == role)
    });
    steps
}

/// What an administrator has granted to roles that are no claim's, such as for backups, stays.
/// So does a connection limit on the database.
fn close_database(
    steps: &mut Steps<Op>,
    tenant: &Tenant,
    entry: &DatabaseEntry,
    is_a_claims: impl Fn(&str) -> bool,
) {
    let (database, logins) = (quoted(&tenant.database), tenant.logins());
    for (role, privilege) in &entry.grants {
        let is_wanted = *role == tenant.anchor || (privilege == "CONNECT" && logins.contains(role));
        let (shown, grantee) = match role.as_str() {
            "" => ("PUBLIC", "PUBLIC".to_owned()),
            role if !is_wanted && is_a_claims(role) => (role, quoted(role)),
            _ => continue,
        };
        let revoke = format!("REVOKE {privilege} ON DATABASE {database} FROM {grantee} CASCADE");
        let evict = (privilege == "CONNECT").then(|| Op::EndVisits(tenant.database.clone()));
        steps.push(
            format_args!("revoke {privilege} from {shown}"),
            [Op::Sql(revoke)].into_iter().chain(evict),
        );
    }
    if entry.is_template {
        steps.push("stop it being a template", [no_template(tenant)]);
    }
}

/// Others can copy a template, and nobody can drop one.
fn no_template(tenant: &Tenant) -> Op {
    Op::Sql(format!("ALTER DATABASE {} IS_TEMPLATE false", quoted(&tenant.database)))
}

pub(super) fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<Postgres>) -> Vec<Op> {
    let roles = catalog.all_own(tenant);
    if roles.is_empty() {
        return Vec::new();
    }
    let lacks_admin =
        |name: &&String| catalog.own(tenant, name).is_some_and(|role| !role.has_admin);
    let mut ops: Vec<Op> =
        roles.iter().filter(lacks_admin).map(|name| Op::Join(admit_admin(name))).collect();
    ops.push(Op::Disable(roles.clone()));
    match (catalog.own_database(tenant), drops_data) {
        (Some(entry), false) if !entry.is_invalid() => {
            ops.push(Op::Sql(set_mark(
                &tenant.anchor,
                &catalog.mark_in(tenant, MarkState::Retained),
            )));
            return ops;
        }
        (Some(entry), _) => {
            ops.extend(entry.is_template.then(|| no_template(tenant)));
            ops.push(Op::DropDatabase(tenant.database.clone()));
        }
        (None, _) => {}
    }
    ops.push(Op::DropRoles { roles, heir: None });
    ops
}

impl DatabaseEntry {
    /// An interrupted `DROP DATABASE` has left only its name.
    pub(super) fn is_invalid(&self) -> bool {
        self.connection_limit == INVALID
    }
}
