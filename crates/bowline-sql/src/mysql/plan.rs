//! From the catalog to statements. Each statement commits by itself, so their order is all that
//! makes a crash safe.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::{
    MySql, OWNERS_PRIVILEGES, Op, User, account,
    catalog::{Scope, Settings},
    literal, mariadb, passwords, quoted,
};
use crate::{
    Access, DatabaseEngine, caps,
    catalog::Catalog,
    engine::{Steps, Task},
    mark::{Mark, MarkState},
    tenant::{Keyring, Member, Tenant},
};

fn privileges(access: Option<Access>) -> &'static [&'static str] {
    match access {
        None => &OWNERS_PRIVILEGES,
        Some(Access::ReadOnly) => &["SELECT", "SHOW VIEW"],
        Some(Access::ReadWrite) => {
            &["SELECT", "SHOW VIEW", "INSERT", "UPDATE", "DELETE", "EXECUTE", "LOCK TABLES"]
        }
    }
}

/// The scope of this database and no other.
fn scope(tenant: &Tenant, settings: &Settings) -> Scope {
    let pattern = match settings.partial_revokes {
        true => tenant.database.clone(),
        false => tenant.database.replace('_', "\\_").replace('%', "\\%"),
    };
    Scope { database: Some(pattern), object: None }
}

fn spelled(scope: &Scope) -> String {
    match (&scope.database, &scope.object) {
        (None, _) => "*.*".to_owned(),
        (Some(pattern), None) => format!("{}.*", quoted(pattern)),
        (Some(database), Some((kind, name))) => {
            format!("{kind} {}.{}", quoted(database), quoted(name))
        }
    }
}

pub(super) fn alter(name: &str, clause: impl AsRef<str>) -> Op {
    Op::Sql(format!("ALTER USER {} {}", account(name), clause.as_ref()))
}

fn set_mark(tenant: &Tenant, name: &str, mark: &Mark) -> Op {
    if tenant.engine == DatabaseEngine::MariaDb {
        return mariadb::set_mark(name, mark);
    }
    // Attributes merge, so only a null takes a field away.
    let mut patch = json!({"bowline": mark});
    patch["bowline"]["limit"] = json!(mark.limit);
    alter(name, format!("ATTRIBUTE {}", literal(&patch.to_string())))
}

pub(super) fn establish(tenant: &Tenant, task: &Task) -> Vec<Op> {
    let (database, anchor) = (tenant.database.clone(), tenant.anchor.clone());
    vec![match task {
        Task::CreateAnchor(mark) => {
            Op::CreateLocked { name: anchor, password: None, mark: mark.clone() }
        }
        Task::CreateDatabase => {
            let usual = tenant.locale.is_none().then_some("utf8mb4");
            let options = [
                ("CHARACTER SET", tenant.encoding.as_deref().or(usual)),
                ("COLLATE", tenant.locale.as_deref()),
            ];
            let given =
                |(name, value): (&str, Option<&str>)| Some(format!(" {name} {}", literal(value?)));
            let options: String = options.into_iter().filter_map(given).collect();
            let statement = format!("CREATE DATABASE {}{options}", quoted(&database));
            Op::CreateDatabase { statement, anchor }
        }
        Task::Confirm => Op::Confirm { database, anchor },
        // A database has no owner to change.
        Task::Adopt(_) => return Vec::new(),
        Task::SetMark(name, mark) => set_mark(tenant, name, mark),
    }]
}

fn mark_of(tenant: &Tenant, member: &Member, catalog: &Catalog<MySql>) -> Mark {
    Mark {
        access: member.access,
        limit: catalog.given_limit(&member.account),
        ..tenant.mark.clone()
    }
}

/// The owner also has what the logins that it replaces had in other databases.
fn grants(
    tenant: &Tenant,
    member: &Member,
    catalog: &Catalog<MySql>,
) -> BTreeMap<Scope, BTreeSet<String>> {
    let adopted = catalog.adopted(tenant).filter(|_| member.access.is_none());
    let elsewhere = adopted.into_iter().flat_map(|it| it.grants.iter().cloned()).map(|grant| {
        let object = grant.table.map(|name| ("TABLE".to_owned(), name));
        (Scope { database: Some(grant.database), object }, grant.privileges)
    });
    let at_home = privileges(member.access).iter().map(|it| (*it).to_owned()).collect();
    elsewhere.chain([(scope(tenant, &catalog.settings), at_home)]).collect()
}

fn limit_connections(
    steps: &mut Steps<Op>,
    tenant: &Tenant,
    member: &Member,
    catalog: &Catalog<MySql>,
) {
    let (name, wanted) = (&member.account, member.connection_limit);
    let (present, cap) = match catalog.own(tenant, name) {
        Some(user) => (Some(user.connection_limit).filter(|it| *it > 0), wanted),
        None => {
            let adopted = catalog.adopted(tenant).filter(|_| member.access.is_none());
            (None, caps::lower(wanted, adopted.and_then(|it| it.limit)))
        }
    };
    if caps::is_due(present, catalog.given_limit(name), cap) {
        // A lowered access is noted only once the connections have ended.
        let access = marked_access(catalog, name).or(member.access);
        let mark = Mark { access, limit: wanted, ..tenant.mark.clone() };
        let ops = [
            alter(name, format!("WITH MAX_USER_CONNECTIONS {}", cap.unwrap_or(0))),
            set_mark(tenant, name, &mark),
        ];
        steps.push(format_args!("set the connection limit of {name}"), ops);
    }
}

fn marked_access(catalog: &Catalog<MySql>, name: &str) -> Option<Access> {
    catalog.mark(name)?.access
}

pub(super) fn missing(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<MySql>) -> Steps<Op> {
    let (mut steps, settings) = (Steps::new(), &catalog.settings);
    let new = User { locked: true, ..User::default() };
    for (member, slots) in tenant.members.iter().zip(keyring) {
        let (name, mark) = (&member.account, mark_of(tenant, member, catalog));
        let password = slots.iter().find_map(|slot| slot.password.as_ref());
        let user = match (catalog.own(tenant, name), password) {
            (Some(user), _) => user,
            (None, Some(password)) => {
                let create = Op::CreateLocked {
                    name: name.clone(),
                    password: Some(password.clone()),
                    mark: mark.clone(),
                };
                steps.push(format_args!("create {name}"), [create]);
                &new
            }
            // The next edition brings one.
            (None, None) => continue,
        };
        if member.access == Some(Access::ReadWrite)
            && marked_access(catalog, name) == Some(Access::ReadOnly)
        {
            steps.push(format_args!("raise the access of {name}"), [set_mark(tenant, name, &mark)]);
        }
        for (scope, wanted) in grants(tenant, member, catalog) {
            let held = user.grants.get(&scope).cloned().unwrap_or_default();
            let lacking = Vec::from_iter(&wanted - &held).join(", ");
            if !lacking.is_empty() {
                let grant = format!("GRANT {lacking} ON {} TO {}", spelled(&scope), account(name));
                steps.push(
                    format_args!("grant {name} its privileges on {}", spelled(&scope)),
                    [Op::Sql(grant)],
                );
            }
        }
        let (tls_rule, clause) =
            if settings.uses_tls { ("ANY", "REQUIRE SSL") } else { ("", "REQUIRE NONE") };
        if user.tls_rule != tls_rule {
            steps.push(format_args!("set the TLS rule of {name}"), [alter(name, clause)]);
        }
        limit_connections(&mut steps, tenant, member, catalog);
        // A retained user still has the password of the claim that left it.
        let ops = passwords::set(slots, user.passwords, settings);
        if (user.locked || user.expired || user.passwords != slots.len()) && !ops.is_empty() {
            steps.push(format_args!("set the passwords of {name}"), ops);
        }
        if user.locked {
            steps.push(format_args!("unlock {name}"), [alter(name, "ACCOUNT UNLOCK")]);
        }
    }
    steps
}

pub(super) fn surplus(tenant: &Tenant, _: &Keyring, catalog: &Catalog<MySql>) -> Steps<Op> {
    let (mut steps, own_scope) = (Steps::new(), scope(tenant, &catalog.settings));
    for member in &tenant.members {
        let name = &member.account;
        let Some(user) = catalog.own(tenant, name) else { continue };
        let (wanted, mut has_surplus_at_home) = (grants(tenant, member, catalog), false);
        for (scope, held) in &user.grants {
            let surplus = Vec::from_iter(held - &wanted.get(scope).cloned().unwrap_or_default());
            if !surplus.is_empty() {
                has_surplus_at_home |= *scope == own_scope;
                let what = format!("{} ON {}", surplus.join(", "), spelled(scope));
                let revoke = format!("REVOKE {what} FROM {}", account(name));
                steps.push(format_args!("revoke {what} from {name}"), [Op::Sql(revoke)]);
            }
        }
        for (role, host) in &user.roles {
            // MariaDB's roles have no host.
            let host = if host.is_empty() { String::new() } else { format!("@{}", literal(host)) };
            let revoke = format!("REVOKE {}{host} FROM {}", literal(role), account(name));
            steps.push(format_args!("revoke the role {role} from {name}"), [Op::Sql(revoke)]);
        }
        // A connection keeps its privileges on a database, so it ends once they are revoked.
        if marked_access(catalog, name) != member.access && !has_surplus_at_home {
            let ops = [
                Op::EndConnections(vec![name.clone()]),
                set_mark(tenant, name, &mark_of(tenant, member, catalog)),
            ];
            steps
                .push(format_args!("end the connections of {name}, whose access was lowered"), ops);
        }
    }
    if catalog.own(tenant, &tenant.anchor).is_some_and(|anchor| !anchor.locked) {
        steps.push(format_args!("lock {}", tenant.anchor), [alter(&tenant.anchor, "ACCOUNT LOCK")]);
    }
    for name in catalog.unwanted(tenant) {
        let mut ops = shut_out(std::slice::from_ref(&name));
        ops.push(Op::DropUser(name.clone()));
        steps.push(format_args!("drop {name}"), ops);
    }
    steps
}

/// A connection survives a lock, a revocation and even the dropping of its user.
pub(super) fn shut_out(names: &[String]) -> Vec<Op> {
    let locks = names.iter().map(|name| alter(name, "ACCOUNT LOCK"));
    locks.chain([Op::EndConnections(names.to_vec())]).collect()
}

pub(super) fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<MySql>) -> Vec<Op> {
    let users = catalog.all_own(tenant);
    let mut ops = shut_out(&users);
    match (catalog.own_database(tenant).and(catalog.state(tenant)), drops_data) {
        (None, _) => {}
        (Some(MarkState::Pending), _) => ops.push(Op::DropIfEmpty(tenant.database.clone())),
        (Some(_), false) => {
            ops.push(set_mark(
                tenant,
                &tenant.anchor,
                &catalog.mark_in(tenant, MarkState::Retained),
            ));
            return ops;
        }
        (Some(_), true) => {
            ops.push(Op::Sql(format!("DROP DATABASE {}", quoted(&tenant.database))));
        }
    }
    // Their grants would apply to the next database of that name.
    ops.extend(users.into_iter().map(Op::DropUser));
    ops
}
