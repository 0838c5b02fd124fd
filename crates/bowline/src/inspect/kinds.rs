//! The kinds that a chain can hold, and the objects of those kinds.

use std::{rc::Rc, sync::Arc};

use bowline_runtime::{
    CustomKind,
    workload::{Workload, WorkloadKind},
};
use serde_json::Value;

use super::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A Secret or ConfigMap.
    Data,
    /// What Bowline can restart.
    Workload,
    /// A workload that Bowline never restarts.
    Job,
    Pod,
    /// A kind of one of the modules.
    Managed,
}

pub(super) struct Kind {
    pub(super) name: String,
    pub(super) role: Role,
    pub(super) api_version: String,
    pub(super) plural: String,
    pub(super) namespaced: bool,
    short_names: Vec<String>,
    /// What its module says of it.
    pub(super) description: Option<Arc<CustomKind>>,
}

impl Kind {
    pub(super) fn built_in() -> impl Iterator<Item = Self> {
        let kinds = [
            ("Secret", Role::Data, "v1", "secret"),
            ("ConfigMap", Role::Data, "v1", "cm"),
            ("Pod", Role::Pod, "v1", "po"),
        ];
        let core = kinds.into_iter().map(|(name, role, api_version, short_name)| Self {
            name: name.to_owned(),
            role,
            api_version: api_version.to_owned(),
            plural: name.to_lowercase() + "s",
            namespaced: true,
            short_names: vec![short_name.to_owned()],
            description: None,
        });
        core.chain(WorkloadKind::all().map(Self::of_workload))
    }

    pub(super) fn of_workload(row: &WorkloadKind) -> Self {
        Self {
            name: row.name.to_owned(),
            role: if row.is_restartable() { Role::Workload } else { Role::Job },
            api_version: row.api_version(),
            plural: row.plural.to_owned(),
            namespaced: true,
            short_names: row.short_name.into_iter().map(str::to_owned).collect(),
            description: None,
        }
    }

    /// Its row in the table of workload kinds.
    pub(super) fn workload(&self) -> Option<&'static WorkloadKind> {
        WorkloadKind::named(&self.name).filter(|_| self.role != Role::Managed)
    }

    /// Whether a cluster has it only with a CRD.
    pub(super) fn needs_crd(&self) -> bool {
        self.role == Role::Managed || self.workload().is_some_and(|row| row.is_optional)
    }

    pub(super) fn of(description: &Arc<CustomKind>) -> Option<Self> {
        let crd = description.crd();
        let version = crd.spec.versions.iter().find(|version| version.storage)?;
        Some(Self {
            name: crd.spec.names.kind.clone(),
            role: Role::Managed,
            api_version: format!("{}/{}", crd.spec.group, version.name),
            plural: crd.spec.names.plural.clone(),
            namespaced: crd.spec.scope == "Namespaced",
            short_names: crd.spec.names.short_names.clone().unwrap_or_default(),
            description: Some(description.clone()),
        })
    }

    /// The words that kubectl takes for it, in lower case.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        [self.name.to_lowercase(), self.plural.clone()].into_iter().chain(self.short_names.clone())
    }

    /// Whether `word` names it, perhaps with its group, as `deployment.apps` does.
    pub(super) fn answers_to(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let (word, group) = word.split_once('.').unwrap_or((&word, self.group()));
        group == self.group() && self.words().any(|known| known == word)
    }

    pub(super) fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The URL path of the collection; an empty namespace means all of them.
    pub(super) fn path(&self, namespace: &str) -> String {
        let root = if self.group().is_empty() { "api" } else { "apis" };
        let Self { api_version, plural, .. } = self;
        if self.namespaced && !namespace.is_empty() {
            format!("/{root}/{api_version}/namespaces/{namespace}/{plural}")
        } else {
            format!("/{root}/{api_version}/{plural}")
        }
    }
}

/// Names an object, which may not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(super) struct Id {
    pub(super) kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) namespace: String,
    pub(super) name: String,
}

impl Id {
    pub(super) fn new(kind: &str, namespace: &str, name: &str) -> Self {
        Self { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() }
    }

    /// Its kind and name, with its namespace unless that is `here`.
    pub(super) fn seen_from(&self, here: &str) -> String {
        let Self { kind, namespace, name } = self;
        if namespace.is_empty() || namespace == here {
            format!("{kind} {name}")
        } else {
            format!("{kind} {namespace}/{name}")
        }
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.seen_from(""))
    }
}

/// An object as the API server gave it. It has no `Debug`: annotations can hold a Secret's values.
#[derive(Clone)]
pub(super) struct Object {
    pub(super) kind: Rc<Kind>,
    pub(super) json: Rc<Value>,
    /// The object whose pod template it uses.
    pub(super) lender: Option<Rc<Workload>>,
}

impl Object {
    pub(super) fn new(kind: Rc<Kind>, json: Value) -> Self {
        Self { kind, json: Rc::new(json), lender: None }
    }

    pub(super) fn workload(&self) -> Option<Workload> {
        let workload = Workload::new(self.kind.workload()?, (*self.json).clone());
        Some(match self.lender.as_deref() {
            Some(lender) => workload.with_lender(lender.clone()),
            None => workload,
        })
    }

    pub(super) fn id(&self) -> Id {
        Id::new(&self.kind.name, self.namespace(), self.name())
    }

    pub(super) fn name(&self) -> &str {
        text(&self.json["metadata"]["name"])
    }

    pub(super) fn namespace(&self) -> &str {
        text(&self.json["metadata"]["namespace"])
    }

    pub(super) fn annotation(&self, key: &str) -> Option<&str> {
        self.json["metadata"]["annotations"][key].as_str()
    }

    pub(super) fn controller(&self) -> Option<Id> {
        let owners = super::items(&self.json["metadata"]["ownerReferences"]);
        let owner = owners.iter().find(|owner| owner["controller"] == true)?;
        Some(Id::new(text(&owner["kind"]), self.namespace(), text(&owner["name"])))
    }
}
