//! Takes over a database while its old logins go on working.
//!
//! The claim's role gets the objects, and the old owners become members of it. What they make
//! afterwards is usable at once, through default privileges, and is handed over at the next poll.

use std::collections::BTreeMap;

use bowline_runtime::{Result, text};
use serde::Deserialize;

use super::{Op, Postgres, array, literal, logins, quoted, session::Session};
use crate::{
    adoption::{Adopted, Subject, Survey},
    catalog::Catalog,
    engine::Steps,
    reason,
    server::Server,
    tenant::Tenant,
};

/// A change of owner locks the table, and queries queue behind a lock that is awaited. This is also
/// well below `deadlock_timeout`, so that Bowline gives way and not the application.
const BRIEF_LOCKS: &str = "SET LOCAL lock_timeout = '250ms'";

#[derive(Deserialize)]
struct Findings {
    owners: Vec<String>,
    /// Owners that are a superuser, or the admin itself.
    admins: Vec<String>,
    logins: Vec<String>,
    groups: Vec<String>,
    settings: BTreeMap<String, String>,
    /// The schema that `$user` has meant.
    own_schema: Option<String>,
    /// The database's.
    search_path: String,
    limit: Option<u32>,
    keepers: Vec<String>,
    future_grantees: Vec<String>,
    statements: Vec<String>,
    lacks: Vec<String>,
}

pub(super) async fn survey(server: &Server, subject: &Subject) -> Result<Survey> {
    let session =
        Session::open(server, &subject.database).await.map_err(|halt| match halt.reason() {
            reason::MISSING_PRIVILEGE => {
                halt.hint("Have someone grant the database's owner to the admin")
            }
            _ => halt,
        })?;
    let query = format!(
        "WITH given(anchor, retiring) AS (VALUES ({}, {})), {}",
        literal(&subject.anchor),
        array(&subject.retiring),
        include_str!("survey.sql")
    );
    let found = session.fetch(&query).await;
    session.close().await;
    Ok(conclude(subject, found?))
}

fn conclude(subject: &Subject, mut found: Findings) -> Survey {
    let (database, anchor) = (&subject.database, &subject.anchor);
    if let Some(schema) = &found.own_schema {
        let path = found.settings.entry("search_path".into()).or_insert(found.search_path);
        *path = path.replace("\"$user\"", &quoted(schema));
    }
    let mut statements = vec![BRIEF_LOCKS.to_owned()];
    statements.push(format!("ALTER DATABASE {} OWNER TO {}", quoted(database), quoted(anchor)));
    statements.append(&mut found.statements);
    for owner in &found.owners {
        statements
            .extend([logins::share(owner, anchor, &logins::ALL_KINDS), reassign(owner, anchor)]);
    }
    // What an admin makes later includes extensions, whose functions are not for the tenant.
    for admin in &found.admins {
        statements.extend([
            logins::share(admin, anchor, &["TABLES", "SEQUENCES"]),
            reassign(admin, anchor),
        ]);
    }
    let effects = [
        (
            "the claim gets the objects of these roles, which keep their access:",
            found.owners.clone(),
        ),
        (
            "it gets the tables of",
            Vec::from_iter(found.admins.first().map(|_| "an admin".to_owned())),
        ),
        ("the new logins get the settings", found.settings.keys().cloned().collect()),
        ("they become members of", found.groups.clone()),
        ("these keep by name what PUBLIC loses:", found.keepers),
        ("default privileges go on for", found.future_grantees),
    ];
    let effects = effects.into_iter().filter(|(_, names)| !names.is_empty());
    let effects = effects.map(|(what, names)| format!("{what} {}", text::summary(names))).collect();
    let Findings { owners, logins, groups, settings, limit, lacks, .. } = found;
    let adopted = Adopted { owners, logins, groups, settings, limit, ..Adopted::default() };
    Survey { adopted, effects, statements, lacks }
}

/// It is all one transaction, so no query finds the old owner without its rights.
pub(super) fn adopt(tenant: &Tenant, survey: &Survey) -> Op {
    Op::Inside(tenant.database.clone(), survey.statements.join(";\n"))
}

fn reassign(former: &str, owner: &str) -> String {
    let (former, owner, script) = (literal(former), literal(owner), include_str!("reassign.sql"));
    format!("SET LOCAL bowline.former = {former}; SET LOCAL bowline.owner = {owner};\n{script}")
}

/// Only an object's owner may alter it, and the logins that made these will not last.
pub(super) fn gather_strays(steps: &mut Steps<Op>, tenant: &Tenant, catalog: &Catalog<Postgres>) {
    let former = catalog.adopted(tenant).into_iter().flat_map(|it| it.owners.iter().cloned());
    let mut own = Vec::from_iter(tenant.members.iter().take(1).flat_map(|it| tenant.logins_of(it)));
    own.retain(|login| catalog.own(tenant, login).is_some());
    for role in former.chain(own) {
        if catalog.account(&role).is_some_and(|it| it.rights.owns_in.contains(&tenant.database)) {
            let statements = format!("{BRIEF_LOCKS}; {}", reassign(&role, &tenant.anchor));
            let what = format!("give what {role} has made to {}", tenant.anchor);
            steps.push(what, [Op::Inside(tenant.database.clone(), statements)]);
        }
    }
}
