//! The names of ClickHouse's privileges, and which include which.

use std::fmt;

/// Words that would end the list of privileges in a statement, or change its meaning.
const KEYWORDS: [&str; 7] = ["ON", "TO", "FROM", "WITH", "OPTION", "GRANTS", "EXCEPT"];

/// Other spellings, each with the one that `system.grants` shows.
const ALIASES: [(&str, &str); 14] = [
    ("ALL PRIVILEGES", "ALL"),
    ("UPDATE", "ALTER UPDATE"),
    ("DELETE", "ALTER DELETE"),
    ("INDEX", "ALTER INDEX"),
    ("CONSTRAINT", "ALTER CONSTRAINT"),
    ("ADD COLUMN", "ALTER ADD COLUMN"),
    ("DROP COLUMN", "ALTER DROP COLUMN"),
    ("MODIFY COLUMN", "ALTER MODIFY COLUMN"),
    ("COMMENT COLUMN", "ALTER COMMENT COLUMN"),
    ("CLEAR COLUMN", "ALTER CLEAR COLUMN"),
    ("RENAME COLUMN", "ALTER RENAME COLUMN"),
    ("TRUNCATE TABLE", "TRUNCATE"),
    ("OPTIMIZE TABLE", "OPTIMIZE"),
    ("DICTHAS", "DICTGET"),
];

/// Words in upper case. Unlike a name it cannot be quoted, so nothing else is let in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Privilege(String);

impl Privilege {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let upper = text.to_ascii_uppercase();
        let words: Vec<&str> = upper.split_ascii_whitespace().collect();
        let is_word = |word: &&str| {
            word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
                && !KEYWORDS.contains(word)
        };
        if words.is_empty() || !words.iter().all(is_word) {
            return None;
        }
        let name = words.join(" ");
        let alias = ALIASES.iter().find(|(alias, _)| *alias == name);
        Some(Self(alias.map_or(name, |(_, shown)| (*shown).to_owned())))
    }

    /// One that `system.grants` lists. A name that no spec can hold still
    /// counts as a right that someone has.
    pub(super) fn shown(text: &str) -> Self {
        Self::parse(text).unwrap_or_else(|| Self("UNKNOWN".to_owned()))
    }

    pub(super) fn takes_columns(&self) -> bool {
        matches!(&*self.0, "SELECT" | "INSERT")
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        let (wide, narrow) = (&*self.0, &*other.0);
        let alters = narrow.starts_with("ALTER ");
        match wide {
            _ if wide == narrow => true,
            "ALL" => true,
            "ALTER TABLE" => alters && !narrow.contains("VIEW") && !narrow.contains("DATABASE"),
            "ALTER COLUMN" | "ALTER INDEX" | "ALTER CONSTRAINT" | "ALTER PROJECTION" => {
                alters && narrow.ends_with(&wide["ALTER".len()..])
            }
            _ => narrow.strip_prefix(wide).is_some_and(|rest| rest.starts_with(' ')),
        }
    }
}

impl fmt::Display for Privilege {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The one privilege whose name is not in upper case.
        f.write_str(if self.0 == "DICTGET" { "dictGet" } else { &self.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_privilege_is_plain_words() {
        assert_eq!(Privilege::parse(" create\ttable ").unwrap().to_string(), "CREATE TABLE");
        assert_eq!(Privilege::parse("update").unwrap().to_string(), "ALTER UPDATE");
        for bad in ["", "SELECT, INSERT", "admin TO eve", "ALL ON *.*", "SELECT --", "a;b", "`a`"] {
            assert_eq!(Privilege::parse(bad), None, "{bad}");
        }
    }
}
