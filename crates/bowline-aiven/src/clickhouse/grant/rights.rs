//! Single rights: which ones cover which, and the statements that give and take them.

use std::{collections::BTreeSet, fmt};

use super::privilege::Privilege;
use crate::clickhouse::sql::quoted;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Subject {
    /// On a database, a table and a column. Those that the list stops short of are all.
    Privilege(Privilege, Vec<String>),
    Role(String),
}

/// One thing that one user or role has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Right {
    pub(super) grantee: String,
    pub(super) subject: Subject,
    /// The grantee may pass it on.
    pub(super) delegable: bool,
}

pub(super) type Rights = BTreeSet<Right>;

impl Right {
    /// Compares two rights of one grantee by their privileges and scopes.
    fn relates(
        &self,
        other: &Self,
        test: impl Fn((&Privilege, &[String]), (&Privilege, &[String])) -> bool,
    ) -> bool {
        self.grantee == other.grantee
            && match (&self.subject, &other.subject) {
                (Subject::Privilege(a, on_a), Subject::Privilege(b, on_b)) => {
                    test((a, on_a), (b, on_b))
                }
                (a, b) => a == b,
            }
    }

    /// Whether it gives the access that `other` does.
    pub(super) fn spans(&self, other: &Self) -> bool {
        self.relates(other, |(a, on_a), (b, on_b)| a.includes(b) && on_b.starts_with(on_a))
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        self.spans(other) && self.delegable >= other.delegable
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.relates(other, |(a, on_a), (b, on_b)| {
            (a.includes(b) || b.includes(a)) && (on_a.starts_with(on_b) || on_b.starts_with(on_a))
        })
    }

    fn option(&self) -> &'static str {
        if matches!(self.subject, Subject::Role(_)) { "ADMIN OPTION" } else { "GRANT OPTION" }
    }

    /// The same right for another user or role.
    pub(super) fn held_by(&self, grantee: &str) -> Self {
        Self { grantee: grantee.to_owned(), ..self.clone() }
    }

    pub(super) fn grant(&self) -> String {
        let option =
            if self.delegable { format!(" WITH {}", self.option()) } else { String::new() };
        format!("GRANT {} TO {}{option}", self.subject, quoted(&self.grantee))
    }

    pub(super) fn revoke(&self, only_option: bool) -> String {
        let option = if only_option { format!("{} FOR ", self.option()) } else { String::new() };
        format!("REVOKE {option}{} FROM {}", self.subject, quoted(&self.grantee))
    }
}

/// Prints it as SQL.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Role(role) => f.write_str(&quoted(role)),
            Self::Privilege(privilege, scope) => {
                let part = |at: usize| scope.get(at).map_or("*".to_owned(), |name| quoted(name));
                let column = scope.get(2).map(|column| format!("({})", quoted(column)));
                write!(f, "{privilege}{} ON {}.{}", column.unwrap_or_default(), part(0), part(1))
            }
        }
    }
}

/// How far a server shows a right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Held,
    /// ClickHouse may list a group such as CREATE by its members, so this may be all of it.
    InParts,
    Missing,
}

/// What a server has granted.
#[derive(Default)]
pub(super) struct Granted {
    pub(super) rights: Vec<Right>,
    /// What was revoked from within a wider right. Of a delegable one, only the option was.
    pub(super) exceptions: Vec<Right>,
}

impl Granted {
    pub(super) fn standing(&self, wanted: &Right) -> Standing {
        let covers: Vec<&Right> = self.rights.iter().filter(|row| row.covers(wanted)).collect();
        let cuts = |gap: &Right| {
            let is_granted_anew = covers.iter().any(|row| gap.spans(row) && !row.spans(gap));
            gap.overlaps(wanted) && wanted.delegable >= gap.delegable && !is_granted_anew
        };
        let is_member = |row: &Right| {
            row.delegable >= wanted.delegable
                && wanted
                    .relates(row, |(a, on_a), (b, on_b)| a.includes(b) && on_a.starts_with(on_b))
        };
        if self.exceptions.iter().any(cuts) {
            Standing::Missing
        } else if !covers.is_empty() {
            Standing::Held
        } else if self.rights.iter().any(is_member) {
            Standing::InParts
        } else {
            Standing::Missing
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Reads such as `SELECT db.table`, with a `!` in front for a delegable one.
    pub(crate) fn right(text: &str) -> Right {
        let (privilege, scope) = text.trim_start_matches('!').rsplit_once(' ').unwrap();
        let scope = scope.split('.').map(str::to_owned).collect();
        Right {
            grantee: "u".to_owned(),
            subject: Subject::Privilege(Privilege::parse(privilege).unwrap(), scope),
            delegable: text.starts_with('!'),
        }
    }

    #[test]
    fn a_right_is_held_through_a_wider_one_unless_it_is_excepted() {
        for (wanted, rights, exceptions, expected) in [
            ("SELECT a.t", &["ALL a"][..], &[][..], Standing::Held),
            ("ALTER ADD COLUMN a", &["ALTER TABLE a"], &[], Standing::Held),
            ("SELECT a", &["SELECT a.t"], &[], Standing::Missing),
            ("!SELECT a", &["SELECT a"], &[], Standing::Missing),
            ("SELECT a", &["SELECT a"], &["SELECT a.t"], Standing::Missing),
            ("SELECT a", &["!SELECT a"], &["!SELECT a.t"], Standing::Held),
            ("SELECT a.t.c", &["SELECT a", "SELECT a.t.c"], &["SELECT a.t"], Standing::Held),
            ("CREATE a", &["CREATE TABLE a", "CREATE VIEW a"], &[], Standing::InParts),
        ] {
            let parse = |texts: &[&str]| texts.iter().map(|text| right(text)).collect();
            let granted = Granted { rights: parse(rights), exceptions: parse(exceptions) };
            assert_eq!(granted.standing(&right(wanted)), expected, "{wanted} in {rights:?}");
        }
    }
}
