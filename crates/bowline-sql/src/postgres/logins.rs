//! The two logins of a member.
//!
//! A login works as its group, so that what it creates is the other login's too. It inherits
//! nothing, so that it can create nothing if it leaves the group. Some versions of PostgreSQL make it
//! leave unasked. There it does inherit, and what it creates is shared and then handed over.

use super::{
    Op, Postgres, Role, literal,
    plan::{create_role, set_mark},
    quoted,
};
use crate::{
    caps,
    catalog::Catalog,
    engine::Steps,
    mark::Mark,
    tenant::{Member, Slot, Tenant},
};

pub(super) const ALL_KINDS: [&str; 5] = ["TABLES", "SEQUENCES", "FUNCTIONS", "TYPES", "SCHEMAS"];
/// Settings that are stored as a list of names, and have to be given as one.
const LISTS: [&str; 4] =
    ["search_path", "temp_tablespaces", "local_preload_libraries", "session_preload_libraries"];

pub(super) fn provide(
    steps: &mut Steps<Op>,
    tenant: &Tenant,
    member: &Member,
    slots: &[Slot],
    catalog: &Catalog<Postgres>,
) {
    let logins = tenant.logins_of(member);
    for (login, other) in logins.iter().zip(logins.iter().rev()) {
        let role = catalog.own(tenant, login);
        match role {
            None => {
                steps.push(format_args!("create {login}"), [create(tenant, member, login, catalog)])
            }
            Some(role) => {
                mend(steps, member, login, role, catalog.settings.loses_role);
                let wanted = member.connection_limit;
                if caps::is_due(cap(role), catalog.given_limit(login), wanted) {
                    let what = format!("set the connection limit of {login}");
                    steps.push(what, [set_cap(tenant, login, wanted, wanted)]);
                }
            }
        }
        let credential = slots.iter().find(|slot| slot.login == *login).and_then(Slot::credential);
        if let Some(credential) = credential.filter(|_| role.is_none_or(|role| !role.can_login)) {
            // A person who caps a login, or lifts that, means its successor too.
            let predecessor = catalog
                .own(tenant, other)
                .filter(|it| it.can_login && Some(cap(it)) != role.map(cap));
            let follow =
                predecessor.map(|it| set_cap(tenant, login, cap(it), catalog.given_limit(other)));
            steps.push(
                format_args!("enable {login}"),
                follow.into_iter().chain([Op::Enable(credential)]),
            );
        }
    }
}

fn cap(role: &Role) -> Option<u32> {
    role.connection_limit.try_into().ok()
}

fn cap_clause(cap: Option<u32>) -> String {
    format!("CONNECTION LIMIT {}", cap.map_or(-1, i64::from))
}

fn set_cap(tenant: &Tenant, login: &str, cap: Option<u32>, given: Option<u32>) -> Op {
    let mark = set_mark(login, &Mark { limit: given, ..tenant.mark.clone() });
    Op::Sql(format!("ALTER ROLE {} {}; {mark}", quoted(login), cap_clause(cap)))
}

fn create(tenant: &Tenant, member: &Member, login: &str, catalog: &Catalog<Postgres>) -> Op {
    let (group, name) = (&member.account, quoted(login));
    let adopted = catalog.adopted(tenant).filter(|_| member.access.is_none());
    let inheritance = if catalog.settings.loses_role { "INHERIT" } else { "NOINHERIT" };
    let cap = caps::lower(member.connection_limit, adopted.and_then(|it| it.limit));
    let attributes = format!("{inheritance} {} IN ROLE {}", cap_clause(cap), quoted(group));
    let mark = Mark { limit: member.connection_limit, ..tenant.mark.clone() };
    let mut statements = vec![create_role(login, &attributes, &mark)];
    statements.push(format!("ALTER ROLE {name} SET role = {}", literal(group)));
    for (setting, value) in adopted.into_iter().flat_map(|it| &it.settings) {
        statements.push(format!(
            "ALTER ROLE {name} SET {} = {}",
            quoted(setting),
            spelled(setting, value)
        ));
    }
    Op::Sql(statements.join("; "))
}

fn spelled(setting: &str, value: &str) -> String {
    if !LISTS.contains(&setting) {
        return literal(value);
    }
    let mut is_quoted = false;
    let names = value.split(|c| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    });
    let bare = |name: &str| match name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => name.to_ascii_lowercase(),
    };
    Vec::from_iter(names.map(|name| literal(&bare(name.trim())))).join(", ")
}

fn mend(steps: &mut Steps<Op>, member: &Member, login: &str, role: &Role, loses_role: bool) {
    let (group, name) = (quoted(&member.account), quoted(login));
    let join = format!("GRANT {group} TO {name}");
    if loses_role && !role.inherits {
        // From version 16 on, a membership keeps the inheritance that it was made with.
        let anew = format!("ALTER ROLE {name} INHERIT; REVOKE {group} FROM {name}; {join}");
        steps.push(format_args!("let {login} inherit"), [Op::Sql(anew)]);
    } else if !role.groups.contains(&member.account) {
        steps.push(format_args!("put {login} in {}", member.account), [Op::Sql(join)]);
    }
    let mut alter = |what: &str, clause: String| {
        steps.push(
            format_args!("{what} of {login}"),
            [Op::Sql(format!("ALTER ROLE {name} {clause}"))],
        );
    };
    if role.enters.get("") != Some(&format!("role={}", member.account)) {
        alter("set the role", format!("SET role = {}", literal(&member.account)));
    }
    for database in role.enters.keys().filter(|database| !database.is_empty()) {
        alter("reset the role", format!("IN DATABASE {} RESET role", quoted(database)));
    }
    if role.expires {
        alter("lift the expiry", "VALID UNTIL 'infinity'".to_owned());
    }
}

/// Lets `owner` use whatever `maker` creates of these kinds.
pub(super) fn share(maker: &str, owner: &str, kinds: &[&str]) -> String {
    let (maker, owner) = (quoted(maker), quoted(owner));
    let grant =
        |kind| format!("ALTER DEFAULT PRIVILEGES FOR ROLE {maker} GRANT ALL ON {kind} TO {owner}");
    Vec::from_iter(kinds.iter().map(grant)).join("; ")
}

pub(super) fn share_creations(steps: &mut Steps<Op>, tenant: &Tenant, catalog: &Catalog<Postgres>) {
    let owner = tenant.members.first().filter(|_| catalog.settings.loses_role);
    for login in owner.into_iter().flat_map(|owner| tenant.logins_of(owner)) {
        if catalog
            .own(tenant, &login)
            .is_none_or(|it| !it.has_defaults_in.contains(&tenant.database))
        {
            let grants =
                Op::Inside(tenant.database.clone(), share(&login, &tenant.anchor, &ALL_KINDS));
            steps.push(format_args!("share what {login} creates"), [grants]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_list_is_given_name_by_name_and_stays_text() {
        let stored = r#""$user", Public,"a,""b""", x';--"#;
        assert_eq!(spelled("search_path", stored), r#"'$user', 'public', 'a,"b"', 'x'';--'"#);
        assert_eq!(spelled("DateStyle", "ISO, DMY"), "'ISO, DMY'");
    }
}
