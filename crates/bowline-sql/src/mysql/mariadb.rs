//! What MariaDB does in its own way. A user has two passwords as two ways to log in, the newer first.
//! Users have no attributes, and a tenant can rewrite its database's comment, so the marks lie in a table.

use bowline_runtime::{Halt, Password, Result};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};

use super::{Op, account, literal, session::Session};
use crate::{PasswordFormat, mark::Mark, reason, tenant::Slot};

pub(crate) const MARKS_DATABASE: &str = "bowline_marks";

/// As good as never. A row outlasts its user, and this tells that user from a later one of its name.
const LIFETIME_DAYS: u16 = 65_000;

/// The marks as rows of the catalog.
pub(super) async fn marks(session: &mut Session<'_>) -> Result<Vec<String>> {
    let query = format!(
        "SELECT JSON_OBJECT('kind', 'mark', 'name', name, 'text', mark) FROM {MARKS_DATABASE}.marks \
         JOIN mysql.global_priv ON CAST(user AS BINARY) = CAST(name AS BINARY) AND host = '%' \
         WHERE JSON_VALUE(priv, '$.password_lifetime') = {LIFETIME_DAYS}"
    );
    if has_table(session).await? { session.column(&query).await } else { Ok(Vec::new()) }
}

async fn has_table(session: &mut Session<'_>) -> Result<bool> {
    let query = format!(
        "SELECT 1 FROM information_schema.tables WHERE table_schema = '{MARKS_DATABASE}' AND table_name = 'marks'"
    );
    Ok(!session.column(&query).await?.is_empty())
}

fn mark_statement(name: &str, mark: &Mark) -> String {
    format!(
        "REPLACE INTO {MARKS_DATABASE}.marks VALUES ({}, {})",
        literal(name),
        literal(&mark.text())
    )
}

pub(super) fn set_mark(name: &str, mark: &Mark) -> Op {
    Op::Sql(mark_statement(name, mark))
}

pub(super) async fn forget_mark(session: &mut Session<'_>, name: &str) -> Result<()> {
    session.run(&format!("DELETE FROM {MARKS_DATABASE}.marks WHERE name = {}", literal(name))).await
}

/// The mark comes first: one without its user means nothing, and a user without one is a stranger's.
pub(super) async fn create_locked(
    session: &mut Session<'_>,
    name: &str,
    password: &Password,
    mark: &Mark,
) -> Result<()> {
    if !has_table(session).await? {
        session.run(&format!("CREATE DATABASE IF NOT EXISTS {MARKS_DATABASE}")).await?;
        let columns = "name varchar(128) PRIMARY KEY, mark mediumtext NOT NULL";
        let create = format!(
            "CREATE TABLE IF NOT EXISTS {MARKS_DATABASE}.marks ({columns}) CHARSET utf8mb4 COLLATE utf8mb4_bin"
        );
        session.run(&create).await?;
    }
    if !stored_hashes(session, name).await?.is_empty() {
        return Err(Halt::failed(
            reason::NOT_OWNED,
            format_args!("somebody else has created {name} meanwhile"),
        ));
    }
    session.run(&mark_statement(name, mark)).await?;
    let identity = identified(&[spelled(session, password)]);
    session
        .run(&format!(
            "CREATE USER {} {identity} ACCOUNT LOCK PASSWORD EXPIRE INTERVAL {LIFETIME_DAYS} DAY",
            account(name)
        ))
        .await
}

/// A password that is not known keeps the hash that the server has.
pub(super) async fn set_passwords(session: &mut Session<'_>, slots: &[Slot]) -> Result<()> {
    let Some(Slot { login, .. }) = slots.first() else { return Ok(()) };
    let known = Vec::from_iter(slots.iter().rev().filter_map(|slot| slot.password.as_ref()));
    let mut passwords = Vec::from_iter(known.iter().map(|password| spelled(session, password)));
    if known.len() < slots.len() {
        let mut others = stored_hashes(session, login).await?;
        others.retain(|other| !known.iter().any(|password| hash(password) == *other));
        let kept = if known.is_empty() { others.first() } else { others.last() };
        // The catalog counts the passwords, so an edition that never had one here repeats the other.
        passwords.extend(kept.map(|it| literal(it)).or(passwords.first().cloned()));
    }
    session.run(&format!("ALTER USER {} {}", account(login), identified(&passwords))).await
}

pub(super) async fn set_admin_password(
    session: &mut Session<'_>,
    new: Option<&Password>,
) -> Result<()> {
    // With CURRENT_USER() as the name, the statement keeps only one password.
    let admin = session.column("SELECT CURRENT_USER()").await?.concat();
    let (user, host) = admin.rsplit_once('@').unwrap_or_default();
    let passwords = new.into_iter().chain([&session.server.admin.password]);
    let identity =
        identified(&Vec::from_iter(passwords.map(|password| spelled(session, password))));
    session.run(&format!("ALTER USER {}@{} {identity}", literal(user), literal(host))).await
}

/// The newest first.
async fn stored_hashes(session: &mut Session<'_>, name: &str) -> Result<Vec<String>> {
    let query =
        format!("SELECT priv FROM mysql.global_priv WHERE user = {} AND host = '%'", literal(name));
    let Some(row) = session.column(&query).await?.pop() else { return Ok(Vec::new()) };
    let user: serde_json::Value = serde_json::from_str(&row).unwrap_or_default();
    let ways = user["auth_or"].as_array().map_or(std::slice::from_ref(&user), Vec::as_slice);
    // An empty entry stands for the fields at the top.
    let hash = |way: &serde_json::Value| {
        [way, &user]
            .iter()
            .find_map(|it| it["authentication_string"].as_str())
            .unwrap_or_default()
            .to_owned()
    };
    Ok(ways.iter().map(hash).collect())
}

fn identified(passwords: &[String]) -> String {
    let ways = passwords.iter().map(|password| format!("mysql_native_password USING {password}"));
    format!("IDENTIFIED VIA {}", Vec::from_iter(ways).join(" OR "))
}

/// A plain password ends up in the general log.
fn spelled(session: &Session<'_>, password: &Password) -> String {
    match session.server.password_format {
        PasswordFormat::Hashed => literal(&hash(password)),
        PasswordFormat::Plain => format!("PASSWORD({})", literal(password.expose())),
    }
}

fn hash(password: &Password) -> String {
    let once = digest(&SHA1_FOR_LEGACY_USE_ONLY, password.expose().as_bytes());
    let twice = digest(&SHA1_FOR_LEGACY_USE_ONLY, once.as_ref());
    twice.as_ref().iter().fold("*".to_owned(), |hash, byte| format!("{hash}{byte:02X}"))
}
