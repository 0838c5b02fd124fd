//! From the catalog to statements. Each statement commits by itself, so their order is all that
//! makes a crash safe.

use bowline_runtime::Password;

use super::{
    MySql, OWNERS_PRIVILEGES, Op, User, account,
    catalog::{Scope, Settings},
    literal, quoted,
};
use crate::{
    Access,
    catalog::Catalog,
    engine::{Steps, Task},
    mark::{Mark, MarkState},
    tenant::{Credential, Keyring, Member, Slot, Tenant},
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

fn alter(name: &str, clause: impl AsRef<str>) -> Op {
    Op::Sql(format!("ALTER USER {} {}", account(name), clause.as_ref()))
}

fn set_mark(name: &str, mark: &Mark) -> Op {
    alter(name, format!("ATTRIBUTE {}", literal(&mark.text())))
}

/// The server's rules on age and reuse would lock applications out, and forbid a repair.
fn create_locked(name: &str, password: &Password, mark: &Mark) -> Op {
    Op::Sql(format!(
        "CREATE USER {} IDENTIFIED BY {} PASSWORD EXPIRE NEVER PASSWORD HISTORY 0 \
         PASSWORD REUSE INTERVAL 0 DAY ACCOUNT LOCK ATTRIBUTE {}",
        account(name),
        literal(password.expose()),
        literal(&mark.text())
    ))
}

/// `RETAIN` moves the primary password to second place, and so evicts the one that was there. Going
/// through both passwords makes that repeatable: from any state, one that works goes on working.
fn set_passwords(credentials: &[Credential]) -> Vec<Op> {
    match credentials {
        // The one to keep may be in second place, which is about to be discarded.
        [only] => vec![
            Op::SetPassword { credential: only.clone(), retain: false },
            alter(&only.login, "DISCARD OLD PASSWORD"),
        ],
        both => (both.iter().cloned())
            .map(|credential| Op::SetPassword { credential, retain: true })
            .collect(),
    }
}

/// Like [`set_passwords`] for a user that has `present` passwords, where one may be unknown. That
/// one keeps its place: the older is always the secondary.
pub(super) fn set_known_passwords(slots: &[Slot], present: usize) -> Vec<Op> {
    if let Some(all) = slots.iter().map(Slot::credential).collect::<Option<Vec<_>>>() {
        return set_passwords(&all);
    }
    match (slots, slots.last().and_then(Slot::credential)) {
        (_, Some(credential)) => vec![Op::SetPassword { credential, retain: present < 2 }],
        ([only], None) if present > 1 => vec![alter(&only.login, "DISCARD OLD PASSWORD")],
        _ => Vec::new(),
    }
}

/// Whoever is connected could set a password of their own, so the user is shut out meanwhile.
pub(super) fn replace_passwords(names: &[String], credentials: &[Credential]) -> Vec<Op> {
    let unlocks = names.iter().map(|name| alter(name, "ACCOUNT UNLOCK"));
    shut_out(names).into_iter().chain(set_passwords(credentials)).chain(unlocks).collect()
}

pub(super) fn establish(tenant: &Tenant, task: &Task) -> Option<Op> {
    let (database, anchor) = (tenant.database.clone(), tenant.anchor.clone());
    Some(match task {
        Task::CreateAnchor(state) => {
            create_locked(&anchor, &Password::generate(), &tenant.mark.in_state(*state))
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
        Task::Adopt => return None,
        Task::SetMark(name, mark) => set_mark(name, mark),
    })
}

fn mark_of(tenant: &Tenant, member: &Member) -> Mark {
    Mark { access: member.access, ..tenant.mark.clone() }
}

fn marked_access(catalog: &Catalog<MySql>, name: &str) -> Option<Access> {
    catalog.mark(name)?.access
}

pub(super) fn missing(tenant: &Tenant, keyring: &Keyring, catalog: &Catalog<MySql>) -> Steps<Op> {
    let (mut steps, settings) = (Steps::new(), &catalog.settings);
    let (scope, new) = (scope(tenant, settings), User { locked: true, ..User::default() });
    for (member, slots) in tenant.members.iter().zip(keyring) {
        let (name, mark) = (&member.account, mark_of(tenant, member));
        let password = slots.iter().find_map(|slot| slot.password.as_ref());
        let user = match (catalog.own(tenant, name), password) {
            (Some(user), _) => user,
            (None, Some(password)) => {
                steps.push(format_args!("create {name}"), [create_locked(name, password, &mark)]);
                &new
            }
            // The next edition brings one.
            (None, None) => continue,
        };
        if member.access == Some(Access::ReadWrite)
            && marked_access(catalog, name) == Some(Access::ReadOnly)
        {
            steps.push(format_args!("raise the access of {name}"), [set_mark(name, &mark)]);
        }
        let is_held =
            |privilege: &str| user.grants.get(&scope).is_some_and(|held| held.contains(privilege));
        let lacking: Vec<&str> =
            privileges(member.access).iter().copied().filter(|it| !is_held(it)).collect();
        if !lacking.is_empty() {
            let grant =
                format!("GRANT {} ON {} TO {}", lacking.join(", "), spelled(&scope), account(name));
            steps.push(format_args!("grant {name} its privileges"), [Op::Sql(grant)]);
        }
        let (tls_rule, clause) =
            if settings.uses_tls { ("ANY", "REQUIRE SSL") } else { ("", "REQUIRE NONE") };
        if user.tls_rule != tls_rule {
            steps.push(format_args!("set the TLS rule of {name}"), [alter(name, clause)]);
        }
        let limit = member.connection_limit.unwrap_or(0);
        if user.connection_limit != limit {
            let clause = format!("WITH MAX_USER_CONNECTIONS {limit}");
            steps.push(format_args!("set the connection limit of {name}"), [alter(name, clause)]);
        }
        // A retained user still has the password of the claim that left it.
        let ops = set_known_passwords(slots, user.passwords);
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
        let mut has_surplus_at_home = false;
        for (scope, held) in &user.grants {
            let wanted = if *scope == own_scope { privileges(member.access) } else { &[] };
            let surplus: Vec<&str> =
                held.iter().map(String::as_str).filter(|it| !wanted.contains(it)).collect();
            if !surplus.is_empty() {
                has_surplus_at_home |= *scope == own_scope;
                let what = format!("{} ON {}", surplus.join(", "), spelled(scope));
                let revoke = format!("REVOKE {what} FROM {}", account(name));
                steps.push(format_args!("revoke {what} from {name}"), [Op::Sql(revoke)]);
            }
        }
        for (role, host) in &user.roles {
            let revoke =
                format!("REVOKE {}@{} FROM {}", literal(role), literal(host), account(name));
            steps.push(format_args!("revoke the role {role} from {name}"), [Op::Sql(revoke)]);
        }
        // A connection keeps its privileges on a database, so it ends once they are revoked.
        if marked_access(catalog, name) != member.access && !has_surplus_at_home {
            let ops =
                [Op::EndConnections(vec![name.clone()]), set_mark(name, &mark_of(tenant, member))];
            steps
                .push(format_args!("end the connections of {name}, whose access was lowered"), ops);
        }
    }
    if catalog.own(tenant, &tenant.anchor).is_some_and(|anchor| !anchor.locked) {
        steps.push(format_args!("lock {}", tenant.anchor), [alter(&tenant.anchor, "ACCOUNT LOCK")]);
    }
    for name in catalog.unwanted(tenant) {
        let mut ops = shut_out(std::slice::from_ref(&name));
        ops.push(drop_user(&name));
        steps.push(format_args!("drop {name}"), ops);
    }
    steps
}

/// A connection survives a lock, a revocation and even the dropping of its user.
fn shut_out(names: &[String]) -> Vec<Op> {
    let locks = names.iter().map(|name| alter(name, "ACCOUNT LOCK"));
    locks.chain([Op::EndConnections(names.to_vec())]).collect()
}

fn drop_user(name: &str) -> Op {
    Op::Sql(format!("DROP USER {}", account(name)))
}

pub(super) fn release(tenant: &Tenant, drops_data: bool, catalog: &Catalog<MySql>) -> Vec<Op> {
    let users = catalog.all_own(tenant);
    let mut ops = shut_out(&users);
    match (catalog.own_database(tenant).and(catalog.state(tenant)), drops_data) {
        (None, _) => {}
        (Some(MarkState::Pending), _) => ops.push(Op::DropIfEmpty(tenant.database.clone())),
        (Some(_), false) => {
            ops.push(set_mark(&tenant.anchor, &catalog.mark_in(tenant, MarkState::Retained)));
            return ops;
        }
        (Some(_), true) => {
            ops.push(Op::Sql(format!("DROP DATABASE {}", quoted(&tenant.database))));
        }
    }
    // Their grants would apply to the next database of that name.
    ops.extend(users.iter().map(|name| drop_user(name)));
    ops
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A user's primary and secondary password after an operation, as MySQL documents it.
    fn after<'a>((primary, secondary): (&'a str, &'a str), op: &'a Op) -> (&'a str, &'a str) {
        match op {
            Op::SetPassword { credential, retain: true } => (credential.password.expose(), primary),
            Op::SetPassword { credential, retain: false } => {
                (credential.password.expose(), secondary)
            }
            _ => (primary, ""),
        }
    }

    #[test]
    fn a_password_that_is_not_known_survives_the_setting_of_the_next() {
        let slot = |password: Option<&str>| Slot {
            login: "app".into(),
            password: password.map(Into::into),
        };
        let slots = [slot(None), slot(Some("new"))];
        for (before, present) in
            [(("lost", ""), 1), (("unpublished", "lost"), 2), (("new", "lost"), 2)]
        {
            let ops = set_known_passwords(&slots, present);
            assert_eq!(ops.iter().fold(before, after), ("new", "lost"));
        }
    }

    #[test]
    fn setting_passwords_can_be_cut_short_and_repeated_without_a_gap() {
        let [old, new] =
            ["old", "new"].map(|it| Credential { login: "app".into(), password: it.into() });
        let (overlap, retire) = (set_passwords(&[old, new.clone()]), set_passwords(&[new]));
        let works = |state: (&str, &str), password| [state.0, state.1].contains(&password);
        for cut in 0..=overlap.len() {
            let mut state = ("old", "");
            for op in overlap[..cut].iter().chain(&overlap) {
                state = after(state, op);
                assert!(works(state, "old"), "{state:?}");
            }
            // From here on the new one is published.
            for op in overlap[..cut].iter().chain(&retire[..cut]).chain(&retire) {
                state = after(state, op);
                assert!(works(state, "new"), "{state:?}");
            }
            assert_eq!(state, ("new", ""));
        }
    }
}
