//! A store of secrets, as the kit reads it.

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Remote, Result};
use futures::future::BoxFuture;
use serde_json::Value;

use crate::{Description, Payload, References, Writer};

/// One sort of store.
pub trait Provider: Send + Sync + 'static {
    /// Its settings.
    fn describe(&self) -> Description;

    /// Checks the settings and reads the credentials, for which `refs` is the only way. It is called
    /// on each run. Equal identities should get the same store from
    /// [`Cx::shared`](bowline_runtime::Cx::shared), and then share their reads.
    fn open<'a>(
        &'a self,
        settings: &'a Value,
        refs: &'a References<'a>,
    ) -> BoxFuture<'a, Result<Opened>>;
}

/// What [`Provider::open`] gives.
pub struct Opened {
    /// The identity's access.
    pub store: Arc<dyn Store>,
    /// Put before each key that a user names.
    pub prefix: String,
}

impl<S: Store> From<Arc<S>> for Opened {
    fn from(store: Arc<S>) -> Self {
        Self { store, prefix: String::new() }
    }
}

/// What to read.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    /// The secret's name in its store.
    pub name: String,
    /// Which of its parts.
    pub part: Part,
}

impl Key {
    /// The latest value of a secret.
    pub fn latest(name: impl Into<String>) -> Self {
        Self { name: name.into(), part: Part::Latest }
    }
}

/// A part of a secret.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Part {
    /// Its present value.
    Latest,
    /// The value of a version.
    Version(String),
    /// Its tags or labels.
    Metadata,
}

/// Where to look for secrets.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Query {
    /// A folder, or the beginning of names.
    pub path: Option<String>,
    /// The tags that a secret must have.
    pub tags: BTreeMap<String, String>,
}

/// How a store answers a `find`.
pub struct Search {
    /// The first thing to [list](Store::list).
    pub query: Query,
    /// Whether the user's expression applies to what is listed.
    pub matches_names: bool,
    /// Tags that the kit has to check in each secret's [metadata](Part::Metadata).
    pub tags: BTreeMap<String, String>,
}

/// What a [`Query`] finds.
#[derive(Default, PartialEq)]
pub struct Listing {
    /// The names of secrets.
    pub secrets: Vec<String>,
    /// Further paths to list.
    pub folders: Vec<String>,
    /// Secrets that are scheduled for deletion. They cannot be read, and may yet be restored.
    pub doomed: Vec<String>,
}

/// What a check of a store has shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Validity {
    /// The server accepts it.
    Valid,
    /// That cannot be told, for this reason.
    Unknown(&'static str),
}

/// One identity's access to one store.
pub trait Store: Send + Sync + 'static {
    /// The system, whose limits its calls obey.
    fn remote(&self) -> Remote;

    /// Whether the credential works.
    fn check(&self) -> BoxFuture<'_, Result<Validity>>;

    /// Checks a key that a user wrote, and gives it the one spelling under which reads are shared.
    fn locate(&self, key: Key) -> Result<Key> {
        Ok(key)
    }

    /// Names a secret in messages.
    fn describe(&self, key: &Key) -> String {
        key.name.clone()
    }

    /// How many keys one [read](Self::read) takes. With more than one, make the remote go
    /// [in step](Remote::in_step), and let all polls be under way at once.
    fn batch_size(&self) -> usize {
        1
    }

    /// One result for each key, in order. `None` only where the store has proven that there is no
    /// such secret, for a deletion policy acts on it.
    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>>;

    /// Whether a missing secret under `data[]` counts as deleted, as it does under `extract`.
    fn deletes_single_keys(&self) -> bool {
        true
    }

    /// Checks a `find`, and says how to carry it out.
    fn search(&self, query: Query, has_name: bool) -> Result<Search>;

    /// Lists names, and no values.
    fn list<'a>(&'a self, query: &'a Query) -> BoxFuture<'a, Result<Listing>>;

    /// `None` if nothing can be pushed to it.
    fn writer(&self) -> Option<&dyn Writer>;
}
