//! Finds the logins that a database has had. Rights are not owned here, so adopting takes none away.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Result, text};
use serde::Deserialize;

use super::{MARKS_DATABASE, OWNERS_PRIVILEGES, literal, session::Session};
use crate::{
    adoption::{Adopted, Grant, Subject, Survey},
    server::Server,
};

/// A limit keeps MySQL from parsing the condition anew for each part, which it does with backslashes.
const ALL_ROWS: u64 = u64::MAX;

#[derive(Deserialize)]
struct Right {
    user: String,
    database: String,
    table: Option<String>,
    privilege: String,
    is_here: u8,
}

pub(super) async fn survey(server: &Server, subject: &Subject) -> Result<Survey> {
    let mut session = Session::open(server).await?;
    let survey = ask(&mut session, subject).await;
    session.close().await;
    survey
}

async fn ask(session: &mut Session<'_>, subject: &Subject) -> Result<Survey> {
    let rights = rights(session, subject).await?;
    let writers = rights.iter().filter(|it| it.is_here > 0 && it.privilege == "INSERT");
    let mut logins = BTreeSet::from_iter(writers.map(|it| it.user.clone()));
    let members = match session.is_mariadb() {
        true => "SELECT user FROM mysql.roles_mapping WHERE role",
        false => "SELECT to_user FROM mysql.role_edges WHERE from_user",
    };
    logins.extend(session.column(&format!("{members} IN ({})", list(&logins))).await?);
    logins.extend(subject.retiring.iter().cloned());
    logins.remove(&session.server.admin.login);

    let replaced =
        if subject.retiring.is_empty() { list(&logins) } else { list(&subject.retiring) };
    let caps = format!(
        "SELECT MAX(max_user_connections) FROM mysql.user WHERE user IN ({replaced}) HAVING MIN(max_user_connections) > 0"
    );
    let limit = session.column(&caps).await?.concat().parse().ok();

    // Only the server's owner can say that a tenant is to have these.
    let is_passed_on = |it: &&Right| {
        it.is_here == 0
            && subject.retiring.contains(&it.user)
            && OWNERS_PRIVILEGES.contains(&it.privilege.as_str())
            && !["mysql", MARKS_DATABASE].contains(&it.database.replace('\\', "").as_str())
    };
    let mut elsewhere: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
    for Right { database, table, privilege, .. } in rights.iter().filter(is_passed_on) {
        elsewhere.entry((database.clone(), table.clone())).or_default().insert(privilege.clone());
    }
    let databases = BTreeSet::from_iter(elsewhere.keys().map(|(database, _)| database));
    let mut effects = vec!["every account keeps its rights".to_owned()];
    effects.extend((!databases.is_empty()).then(|| {
        format!("the new login gets the old one's rights in {}", text::summary(databases))
    }));
    let grants = elsewhere
        .into_iter()
        .map(|((database, table), privileges)| Grant { database, table, privileges })
        .collect();
    let adopted =
        Adopted { logins: logins.into_iter().collect(), limit, grants, ..Adopted::default() };
    Ok(Survey { adopted, effects, ..Survey::default() })
}

/// The rights in this database, and all those of the logins that are to be retired.
async fn rights(session: &mut Session<'_>, subject: &Subject) -> Result<Vec<Right>> {
    let (database, retiring) = (literal(&subject.database), list(&subject.retiring));
    let user = "SUBSTRING_INDEX(SUBSTR(grantee, 2), '''@''', 1)";
    let query = format!(
        r"SELECT JSON_OBJECT('user', name, 'database', table_schema, 'table', table_name, 'privilege', privilege_type, 'is_here', is_here + 0) FROM (
            SELECT {user} AS name, table_schema, NULL AS table_name, privilege_type,
                CAST({database} AS BINARY) LIKE CAST(REPLACE(REPLACE(table_schema, '|', '||'), '\', '|') AS BINARY) ESCAPE '|' AS is_here
            FROM information_schema.schema_privileges
            UNION ALL
            SELECT {user}, table_schema, table_name, privilege_type, CAST({database} AS BINARY) = CAST(table_schema AS BINARY)
            FROM information_schema.table_privileges
            LIMIT {ALL_ROWS}
        ) rights WHERE is_here OR name IN ({retiring})"
    );
    Ok(session
        .column(&query)
        .await?
        .iter()
        .filter_map(|row| serde_json::from_str(row).ok())
        .collect())
}

fn list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    names.into_iter().fold("NULL".to_owned(), |list, name| format!("{list}, {}", literal(name)))
}
