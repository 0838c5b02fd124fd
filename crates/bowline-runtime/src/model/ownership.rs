//! The mark by which Bowline knows its children, also after a restart or a restore.

use std::collections::{BTreeMap, BTreeSet};

use kube::api::ObjectMeta;
use serde::{Deserialize, Serialize};

use super::{kind::ObjectId, marks};

/// The value of the annotation `bowline.dev/managed`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Managed {
    pub(crate) owner: String,
    /// The child's own `namespace/name`. A copy carries the annotation along, and is not a child.
    pub(crate) object: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) permanent: bool,
    /// It has no owner reference, so that it stays when its owner goes. It is still pruned.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) outlives: bool,
    /// The entries that Bowline wrote, and so may remove.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) labels: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) annotations: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) keys: BTreeSet<String>,
    /// A digest of the last server-side apply, which shows when a field was dropped from it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) applied: String,
}

impl Managed {
    pub(crate) fn new(owner: &ObjectId, child: &ObjectId) -> Self {
        Self {
            owner: owner.token(),
            object: format!("{}/{}", child.namespace, child.name),
            ..Self::default()
        }
    }

    pub(crate) fn parse(annotation: &str, child: &ObjectId) -> Option<Self> {
        let mark: Self = serde_json::from_str(annotation).ok()?;
        (mark.object.split_once('/') == Some((&child.namespace, &child.name))).then_some(mark)
    }

    pub(crate) fn of(meta: &ObjectMeta, child: &ObjectId) -> Option<Self> {
        Self::parse(meta.annotations.as_ref()?.get(marks::MANAGED)?, child)
    }
}

/// The entries that one object wrote into a shared Secret.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Contribution {
    pub(crate) keys: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) labels: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) annotations: BTreeSet<String>,
}

impl Contribution {
    /// The value of the annotation `bowline.dev/contributors`, by the token of each object.
    pub(crate) fn all(meta: &ObjectMeta) -> BTreeMap<String, Self> {
        let text = meta.annotations.as_ref().and_then(|all| all.get(marks::CONTRIBUTORS));
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}

/// Whose an existing object is, as seen by one that wants it as a child.
#[derive(Debug, PartialEq)]
pub(crate) enum Ownership {
    Ours,
    Unclaimed,
    Others(String),
}

impl Ownership {
    pub(crate) fn on(child: &ObjectId, meta: &ObjectMeta, owner: &ObjectId) -> Self {
        let controller =
            meta.owner_references.iter().flatten().find(|by| by.controller == Some(true));
        if let Some(by) = controller {
            let group = by.api_version.rsplit_once('/').map_or("", |(group, _)| group);
            let same = (group, &by.kind, &*by.name)
                == (&owner.kind.group, &owner.kind.name, &*owner.name)
                && (owner.namespace.is_empty() || owner.namespace == child.namespace);
            return if same {
                Self::Ours
            } else {
                Self::Others(format!("{} {}", by.kind, by.name))
            };
        }
        match Managed::of(meta, child) {
            Some(mark) if mark.owner == owner.token() => Self::Ours,
            Some(mark) => Self::Others(mark.owner),
            None => Self::Unclaimed,
        }
    }
}
