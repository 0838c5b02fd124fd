//! What a data directory depends on, and the changes that it would not survive.

use serde::{Deserialize, Serialize};

/// How a database is run. It holds nothing secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Layout {
    pub(super) claim: String,
    pub(super) path: String,
    pub(super) image: String,
    /// `None` if neither the tag nor the spec told it.
    pub(super) major: Option<u32>,
    /// `spec.database.version` and the size that the spec asked for, by which an edit is told from a
    /// value that pulp-operator ignored.
    pub(super) version: String,
    pub(super) size: String,
}

/// How to get the data into a new directory.
pub(super) const HOW_TO_MOVE: &str = "To move the data, make a PulpBackup, make the change along with a new claim in spec.database.pvc, and restore";

impl Layout {
    /// Why data that was made under `self` must not be run under `next`, and how to take that back.
    pub(super) fn obstacle(&self, next: &Self) -> Option<String> {
        let image = &self.image;
        let back = format!("set spec.database.postgres_image back to {image}");
        if next.path != self.path {
            let path = &self.path;
            return Some(format!(
                "the data is in {path}, and PostgreSQL would start empty elsewhere; set spec.database.postgres_data_path back"
            ));
        }
        let edited = major(&next.version).filter(|_| next.version != self.version);
        let wanted = if next.image == *image { edited } else { next.major };
        match (self.major, wanted) {
            (Some(has), Some(wanted)) if has != wanted => Some(format!(
                "PostgreSQL {wanted} cannot read the data of PostgreSQL {has}; {}",
                if next.image == *image { "set spec.database.version back" } else { &back }
            )),
            _ if next.image == *image => None,
            (None, _) => Some(format!(
                "the tag of {image} does not tell which PostgreSQL made the data; {back}, and give its major version in spec.database.version first"
            )),
            (_, None) => Some(format!(
                "the tag of {} does not tell its major version; give that in spec.database.version, or {back}",
                next.image
            )),
            // Text sorts otherwise under another C library, and every index on text would be wrong.
            _ if next.image.contains("alpine") != image.contains("alpine") => Some(format!(
                "the indexes would not survive a change between an Alpine image and another; {back}"
            )),
            _ => None,
        }
    }
}

/// The major version that text such as `15`, `15.4-alpine` or `pg15` starts with.
pub(crate) fn major(text: &str) -> Option<u32> {
    let mut numbers = text.trim_start_matches("pg").split(|c: char| !c.is_ascii_digit());
    numbers.next()?.parse().ok().filter(|major| (10..100).contains(major))
}

/// The major version in an image's name, as in `postgresql-15:1-42`, or else in its tag.
pub(super) fn major_of(image: &str) -> Option<u32> {
    let last = image.split('@').next()?.rsplit('/').next()?;
    let (name, tag) = last.split_once(':').unwrap_or((last, ""));
    name.strip_prefix("postgresql-").and_then(major).or(major(tag))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(image: &str, version: &str) -> Layout {
        let major = major_of(image).or(major(version));
        Layout { image: image.into(), major, version: version.into(), ..Layout::default() }
    }

    #[test]
    fn an_image_changes_only_within_a_known_major_version_and_c_library() {
        for (before, after, refusal) in [
            (("postgres:15", ""), ("registry.test:5000/postgres:15.8@sha256:16", ""), None),
            (("postgres:15", "13"), ("postgres:15", "13"), None),
            (("postgres:15", "13"), ("postgres:15", "15"), None),
            (("postgres:15", ""), ("mine:latest", "15"), None),
            (("rhel9/postgresql-15:1-42", ""), ("rhel9/postgresql-15:1-54", ""), None),
            (("postgres:latest", ""), ("postgres:latest", "17"), None),
            (("postgres:15", ""), ("postgres:16", ""), Some("PostgreSQL 16 cannot")),
            (("postgres:15", "15"), ("postgres:13", "15"), Some("PostgreSQL 13 cannot")),
            (("postgres:15", ""), ("postgres:15", "16"), Some("version back")),
            (("postgres:15", ""), ("postgres:latest", ""), Some("postgres:latest does not tell")),
            (("postgres", ""), ("postgres:17", ""), Some("which PostgreSQL made")),
            (("postgres:15", ""), ("postgres:15-alpine", ""), Some("Alpine")),
        ] {
            let found = layout(before.0, before.1).obstacle(&layout(after.0, after.1));
            let is_expected = match (&found, refusal) {
                (Some(found), Some(text)) => found.contains(text),
                (found, text) => found.is_none() && text.is_none(),
            };
            assert!(is_expected, "{before:?} to {after:?}: {found:?}");
        }
    }
}
