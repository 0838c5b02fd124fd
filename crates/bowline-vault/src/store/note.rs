//! The failed logins of an AppRole as text, which outlives the process that met them.

use std::{fmt, str::FromStr};

use jiff::Timestamp;

use crate::client::lockout::{FailureCount, is_recent};

/// Stands for the secret ID of a login that was only held back, by the failures of others.
const NOT_REFUSED: &str = "-";

/// A role and a secret ID, as digests.
#[derive(Clone)]
pub(super) struct Digests {
    pub(super) role: String,
    pub(super) secret_id: String,
}

struct FailureRecord {
    about: Digests,
    count: usize,
    latest: Timestamp,
}

impl FromStr for FailureRecord {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [role, secret_id, count, latest] = text.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(());
        };
        Ok(Self {
            about: Digests { role: role.to_owned(), secret_id: secret_id.to_owned() },
            count: count.parse().map_err(drop)?,
            latest: latest.parse().map_err(drop)?,
        })
    }
}

impl fmt::Display for FailureRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { about: Digests { role, secret_id }, count, latest } = self;
        write!(f, "{role} {secret_id} {count} {latest}")
    }
}

/// The notes that still count.
pub(super) struct FailureRecords(Vec<FailureRecord>);

impl FailureRecords {
    pub(super) fn parse(text: &str) -> Self {
        let (notes, now) =
            (text.split(',').flat_map(str::parse::<FailureRecord>), Timestamp::now());
        Self(notes.filter(|note| is_recent(note.latest, now)).collect())
    }

    pub(super) fn tallies<'a>(
        &'a self,
        about: &'a Digests,
    ) -> impl Iterator<Item = FailureCount> + 'a {
        self.0.iter().filter(|note| note.about.role == about.role).map(|note| FailureCount {
            count: note.count,
            latest: note.latest,
            is_refused: note.about.secret_id == about.secret_id,
        })
    }

    pub(super) fn forget_role(&mut self, about: &Digests) {
        self.0.retain(|note| note.about.role != about.role);
    }

    pub(super) fn add(&mut self, about: &Digests, tally: FailureCount) {
        let secret_id = if tally.is_refused { &about.secret_id } else { NOT_REFUSED }.to_owned();
        self.0.retain(|note| note.about.role != about.role || note.about.secret_id != secret_id);
        let about = Digests { role: about.role.clone(), secret_id };
        self.0.push(FailureRecord { about, count: tally.count, latest: tally.latest });
    }

    /// `None` if there are none.
    pub(super) fn text(&self) -> Option<String> {
        let notes: Vec<String> = self.0.iter().map(FailureRecord::to_string).collect();
        (!notes.is_empty()).then(|| notes.join(","))
    }
}
