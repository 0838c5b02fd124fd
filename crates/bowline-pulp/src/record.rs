//! What the reconciler has done, kept in the Pulp's state Secret.
//!
//! Only those who may read Secrets see it, so its fingerprints need no key. They therefore outlive the
//! loss of the operator's digest key.

use std::collections::BTreeMap;

use bowline_runtime::{Cx, Halt, Result, reason};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::database::Layout;

const KEY: &str = "record.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// By component.
    pub(crate) jobs: BTreeMap<String, Attempts>,
    /// What was taken over as it stood: the fingerprint of that together with what Bowline would
    /// have written. It stays for as long as neither changes.
    pub(crate) inherited: BTreeMap<String, String>,
    /// The fingerprints of what holds the data.
    pub(crate) home: BTreeMap<DataStore, String>,
    /// Those of `home` that the user was told have changed.
    pub(crate) moved: Vec<DataStore>,
    /// The last value of the annotation that accepts a move.
    pub(crate) accepted: Option<String>,
    /// By component.
    stamps: BTreeMap<String, InputsDigest>,
    /// How the database that Bowline runs last came up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) database: Option<Layout>,
    /// The fingerprint of that database's name and owner.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) database_names: String,
    /// By component, how many pods ran before a restore stopped them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) stopped: BTreeMap<String, i32>,
}

/// Something that Pulp's data is lost without.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DataStore {
    Database,
    Storage,
    EncryptionKey,
}

impl DataStore {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Database => "database",
            Self::Storage => "storage",
            Self::EncryptionKey => "encryption key",
        }
    }
}

/// The fingerprint of some pods' inputs, and the keyed digest that stands for it on their template.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct InputsDigest {
    inputs: String,
    stamp: String,
}

/// The state of one kind of Job.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Attempts {
    /// The goal that was last reached. Empty while a Job is under way.
    pub(crate) reached: String,
    pub(crate) count: u32,
    /// The latest Job.
    pub(crate) name: String,
    /// Its goal and pod template.
    pub(crate) order: String,
    /// The files and variables that it was started with.
    pub(crate) inputs: String,
}

impl Record {
    /// `None` for an installation that Bowline has not met before.
    pub(crate) async fn load(cx: &Cx) -> Result<Option<Self>> {
        cx.state().await?.get(KEY).map(serde_json::from_slice).transpose().map_err(|_| {
            let message = format!(
                "the key {KEY:?} of the Pulp's state Secret was edited; restore it, or delete that Secret"
            );
            Halt::stalled(reason::INVALID_SPEC, message)
        })
    }

    pub(crate) async fn save(&self, cx: &Cx) -> Result<()> {
        cx.update_state(|state| state.insert(KEY, json!(self).to_string())).await.map(drop)
    }

    /// Has every Job run again, since the database holds other data.
    pub(crate) fn forget_jobs(&mut self) {
        for attempts in self.jobs.values_mut() {
            *attempts = Attempts { count: attempts.count, ..Attempts::default() };
        }
    }

    /// Whether this value of the annotation that accepts a move is a new request.
    pub(crate) fn is_new_acceptance(&self, value: Option<&str>) -> bool {
        self.accepted.as_deref() != value && bowline_runtime::marks::request(value).is_some()
    }

    /// The keyed digest that makes a component's pods roll when their inputs change, and only then.
    pub(crate) async fn stamp(&mut self, cx: &Cx, component: &str, inputs: &str) -> Result<String> {
        let InputsDigest { inputs: stamped, stamp } =
            self.stamps.entry(component.to_owned()).or_default();
        if stamped != inputs {
            (*stamped, *stamp) = (inputs.to_owned(), cx.digester().await?.digest([inputs]));
        }
        Ok(stamp.clone())
    }
}

/// An unkeyed digest. One of secret data may go into the record, and nowhere else.
pub(crate) fn fingerprint(value: &Value) -> String {
    bowline_runtime::text::sha256_prefix(&value.to_string(), 16)
}
