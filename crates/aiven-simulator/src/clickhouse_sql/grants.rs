//! `GRANT` and `REVOKE`. As in ClickHouse, a wider grant swallows narrower ones, and revoking part
//! of it leaves a partial revoke. `WITH REPLACE OPTION` drops all other privileges, and no role.

use std::collections::BTreeMap;

use super::tokens::Tokens;
use super::{exception, no_role, privileges};
use crate::api::clickhouse::ClickHouse;
use crate::error::Result;

#[derive(Default)]
pub(crate) struct Grants {
    pub(crate) privileges: Vec<Grant>,
    /// The admin option, by grantee and role.
    pub(crate) roles: BTreeMap<(String, String), bool>,
}

/// A row of `system.grants`. `None` stands for all.
#[derive(Clone)]
pub(crate) struct Grant {
    pub(crate) grantee: String,
    pub(crate) access: &'static str,
    pub(crate) database: Option<String>,
    pub(crate) table: Option<String>,
    pub(crate) column: Option<String>,
    pub(crate) grant_option: bool,
    pub(crate) partial_revoke: bool,
}

impl Grant {
    fn covers(&self, other: &Self) -> bool {
        let levels = [
            (&self.database, &other.database),
            (&self.table, &other.table),
            (&self.column, &other.column),
        ];
        self.grantee == other.grantee
            && privileges::includes(self.access, other.access)
            && levels.iter().all(|(wide, narrow)| wide.is_none() || wide == narrow)
    }
}

impl Grants {
    /// Drops what a deleted user or role held, and where it was granted.
    pub(crate) fn forget(&mut self, name: &str) {
        self.privileges.retain(|grant| grant.grantee != name);
        self.roles.retain(|(grantee, role), _| grantee != name && role != name);
    }

    fn add(&mut self, new: Grant) {
        let rows = &mut self.privileges;
        rows.retain(|row| !(new.covers(row) && (new.grant_option || !row.grant_option)));
        let held = rows.iter().any(|row| {
            !row.partial_revoke && row.covers(&new) && (row.grant_option || !new.grant_option)
        });
        if !held || rows.iter().any(|row| row.partial_revoke && row.covers(&new)) {
            rows.push(new);
        }
    }

    /// With `grant_option` set, takes away only that option.
    fn subtract(&mut self, gone: Grant) {
        let (inside, outside): (Vec<_>, _) =
            std::mem::take(&mut self.privileges).into_iter().partition(|row| gone.covers(row));
        self.privileges = outside;
        if gone.grant_option {
            for row in inside {
                match (row.partial_revoke, row.grant_option) {
                    (true, true) => {}
                    (true, false) => self.privileges.push(row),
                    (false, _) => self.add(Grant { grant_option: false, ..row }),
                }
            }
        }
        if self.privileges.iter().any(|row| {
            !row.partial_revoke && row.covers(&gone) && (row.grant_option || !gone.grant_option)
        }) {
            self.privileges.push(Grant { partial_revoke: true, ..gone });
        }
    }
}

fn grantees(server: &ClickHouse, sql: &mut Tokens, preposition: &str) -> Result<Vec<String>> {
    sql.expect(preposition)?;
    let names = sql.list(Tokens::name)?;
    match names
        .iter()
        .find(|name| !server.users.contains_key(*name) && !server.roles.contains_key(*name))
    {
        Some(unknown) => Err(no_role(unknown)),
        None => Ok(names),
    }
}

fn privilege(sql: &mut Tokens) -> Result<(&'static str, Vec<Option<String>>)> {
    let access = privileges::canonical(&sql.words_until("ON"))
        .ok_or_else(|| sql.expected("an access type"))?;
    if !sql.take("(") {
        return Ok((access, vec![None]));
    }
    let columns = sql.list(|sql| sql.name().map(Some))?;
    sql.expect(")")?;
    Ok((access, columns))
}

/// Reads `privileges ON database.table`, as rows that have no grantee yet.
fn element(sql: &mut Tokens) -> Result<Vec<Grant>> {
    let name_or_all = |sql: &mut Tokens| {
        if sql.take("*") { Ok(None) } else { sql.name().map(Some) }
    };
    let wanted = sql.list(privilege)?;
    sql.expect("ON")?;
    let database = name_or_all(sql)?;
    sql.expect(".")?;
    let table = name_or_all(sql)?;
    if database.is_none() && table.is_some() {
        return Err(sql.expected("*.*"));
    }
    let mut rows = Vec::new();
    for (access, columns) in wanted {
        for column in columns {
            if column.is_some() && (table.is_none() || !privileges::takes_columns(access)) {
                return Err(exception(
                    509,
                    "INVALID_GRANT",
                    &format!("{access} cannot be granted on the column level here"),
                ));
            }
            rows.push(Grant {
                grantee: String::new(),
                access,
                database: database.clone(),
                table: table.clone(),
                column,
                grant_option: false,
                partial_revoke: false,
            });
        }
    }
    Ok(rows)
}

/// Reads `elements TO|FROM grantees`.
fn privilege_rows(server: &ClickHouse, sql: &mut Tokens, preposition: &str) -> Result<Vec<Grant>> {
    let elements = sql.list(element)?.concat();
    let mut rows = Vec::new();
    for grantee in grantees(server, sql, preposition)? {
        rows.extend(elements.iter().map(|row| Grant { grantee: grantee.clone(), ..row.clone() }));
    }
    Ok(rows)
}

/// Reads `roles TO|FROM grantees`.
fn role_rows(
    server: &ClickHouse,
    sql: &mut Tokens,
    preposition: &str,
) -> Result<Vec<(String, String)>> {
    let roles = sql.list(Tokens::name)?;
    let grantees = grantees(server, sql, preposition)?;
    if let Some(unknown) = roles.iter().find(|role| !server.roles.contains_key(*role)) {
        return Err(no_role(unknown));
    }
    Ok(grantees
        .iter()
        .flat_map(|grantee| roles.iter().map(|role| (grantee.clone(), role.clone())))
        .collect())
}

pub(super) fn grant(server: &mut ClickHouse, sql: &mut Tokens) -> Result<()> {
    if sql.has_ahead("ON") {
        let rows = privilege_rows(server, sql, "TO")?;
        let grant_option = sql.take("WITH GRANT OPTION");
        let replaces = sql.take("WITH REPLACE OPTION");
        sql.end()?;
        if replaces {
            server
                .grants
                .privileges
                .retain(|old| rows.iter().all(|row| row.grantee != old.grantee));
        }
        rows.into_iter().for_each(|row| server.grants.add(Grant { grant_option, ..row }));
    } else {
        let rows = role_rows(server, sql, "TO")?;
        let admin_option = sql.take("WITH ADMIN OPTION");
        sql.end()?;
        rows.into_iter()
            .for_each(|row| *server.grants.roles.entry(row).or_default() |= admin_option);
    }
    Ok(())
}

pub(super) fn revoke(server: &mut ClickHouse, sql: &mut Tokens) -> Result<()> {
    if sql.has_ahead("ON") {
        let grant_option = sql.take("GRANT OPTION FOR");
        let rows = privilege_rows(server, sql, "FROM")?;
        sql.end()?;
        rows.into_iter().for_each(|row| server.grants.subtract(Grant { grant_option, ..row }));
    } else {
        let only_option = sql.take("ADMIN OPTION FOR");
        let rows = role_rows(server, sql, "FROM")?;
        sql.end()?;
        for row in rows {
            if server.grants.roles.remove(&row).is_some() && only_option {
                server.grants.roles.insert(row, false);
            }
        }
    }
    Ok(())
}
