//! What Bowline writes on the roles and users that it makes, where a tenant cannot change it.

use bowline_rotation::Progress;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Access, adoption::Adopted};

/// Says whose an account is. It is a role's comment on PostgreSQL, a user's attribute on MySQL,
/// and a row of a table on MariaDB.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) cluster: String,
    /// `namespace/name`.
    pub(crate) claim: String,
    pub(crate) database: String,
    /// On the anchor: how far the database has come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) state: Option<MarkState>,
    /// On a MySQL user: what its open connections may have been granted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) access: Option<Access>,
    /// On the anchor: which editions of the passwords may work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<Progress>,
    /// On a login: the connection limit that Bowline gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<u32>,
    /// On the anchor: what the database had before it was adopted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) adopted: Option<Box<Adopted>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkState {
    /// The name was free, and the database is about to be created.
    Pending,
    Created,
    /// Its claim was deleted, and left the data.
    Retained,
}

#[derive(Deserialize)]
struct Envelope {
    bowline: Mark,
}

impl Mark {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(|envelope: Envelope| envelope.bowline)
    }

    pub(crate) fn text(&self) -> String {
        json!({"bowline": self}).to_string()
    }

    pub(crate) fn has_owner_of(&self, other: &Self) -> bool {
        (&self.cluster, &self.claim, &self.database)
            == (&other.cluster, &other.claim, &other.database)
    }

    pub(crate) fn in_state(&self, state: MarkState) -> Self {
        Self { state: Some(state), ..self.clone() }
    }
}
