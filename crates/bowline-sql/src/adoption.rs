//! What is found out about a database before it is adopted, and what is kept of that.

use std::{
    collections::{BTreeMap, BTreeSet},
    marker::PhantomData,
};

use bowline_runtime::{Remote, Result, Source};
use serde::{Deserialize, Serialize};

use crate::{engine::Engine, server::Server};

/// What the database had before. It is a part of the anchor's mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Adopted {
    /// The logins that could write to it.
    pub(crate) logins: Vec<String>,
    /// Their connection limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<u32>,
    /// PostgreSQL: the roles whose objects have gone to the claim.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) owners: Vec<String>,
    /// PostgreSQL: the roles that those were members of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) groups: Vec<String>,
    /// PostgreSQL: their settings.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) settings: BTreeMap<String, String>,
    /// MySQL and MariaDB: the rights in other databases of the logins that are retired.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) grants: Vec<Grant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grant {
    pub(crate) database: String,
    pub(crate) table: Option<String>,
    pub(crate) privileges: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Survey {
    pub(crate) adopted: Adopted,
    /// What the adoption does, in words.
    pub(crate) effects: Vec<String>,
    pub(crate) statements: Vec<String>,
    /// What somebody has to run first.
    pub(crate) lacks: Vec<String>,
}

/// An enabled login that Bowline did not make.
pub(crate) struct OldLogin {
    pub(crate) is_connected: bool,
    /// It is an admin or owns another database, and is never disabled.
    pub(crate) is_needed: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Subject {
    pub(crate) database: String,
    pub(crate) anchor: String,
    /// The server's `retireLogins` for it.
    pub(crate) retiring: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct SurveySource<E>(pub(crate) Server, pub(crate) Subject, pub(crate) PhantomData<E>);

impl<E: Engine> Source for SurveySource<E> {
    type Snapshot = Survey;

    fn remote(&self) -> Remote {
        self.0.remote()
    }

    async fn poll(&self) -> Result<Survey> {
        E::survey(&self.0, &self.1).await
    }
}
