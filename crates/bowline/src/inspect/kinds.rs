//! The kinds that a chain can hold, and the objects of those kinds.

use std::{rc::Rc, sync::Arc};

use bowline_runtime::{
    CustomKind, marks,
    workload::{Workload, WorkloadKind},
};
use serde_json::Value;

use super::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A Secret or ConfigMap.
    Data,
    /// What Bowline can restart.
    Workload,
    /// A workload that Bowline never restarts.
    Job,
    Pod,
    /// It names Secrets for others to use: an Ingress or a ServiceAccount.
    Referrer,
    /// It is in no chain.
    Other,
    /// A kind of one of the modules.
    Managed,
}

pub(crate) struct Kind {
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) api_version: String,
    /// Those to try where the cluster does not serve `api_version`.
    pub(crate) other_versions: Vec<String>,
    pub(crate) plural: String,
    pub(crate) namespaced: bool,
    pub(crate) short_names: Vec<String>,
    /// The modules that serve it.
    pub(crate) modules: Vec<&'static str>,
    /// Whether an operator that has seen one leaves a status on it.
    pub(crate) has_status: bool,
    /// What its module says of it.
    pub(crate) description: Option<Arc<CustomKind>>,
}

impl Kind {
    pub(crate) fn new(name: &str, role: Role, api_version: &str, plural: &str) -> Self {
        Self {
            name: name.to_owned(),
            role,
            api_version: api_version.to_owned(),
            other_versions: Vec::new(),
            plural: plural.to_owned(),
            namespaced: true,
            short_names: Vec::new(),
            modules: Vec::new(),
            has_status: false,
            description: None,
        }
    }

    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        let kinds = [
            ("Secret", Role::Data, "v1", "secrets", "secret"),
            ("ConfigMap", Role::Data, "v1", "configmaps", "cm"),
            ("Pod", Role::Pod, "v1", "pods", "po"),
            ("ServiceAccount", Role::Referrer, "v1", "serviceaccounts", "sa"),
            ("Ingress", Role::Referrer, "networking.k8s.io/v1", "ingresses", "ing"),
        ];
        let core = kinds.into_iter().map(|(name, role, api_version, plural, short_name)| Self {
            short_names: vec![short_name.to_owned()],
            ..Self::new(name, role, api_version, plural)
        });
        core.chain(WorkloadKind::all().map(Self::of_workload))
    }

    pub(crate) fn of_workload(row: &WorkloadKind) -> Self {
        let role = if row.is_restartable() { Role::Workload } else { Role::Job };
        Self {
            short_names: row.short_name.into_iter().map(str::to_owned).collect(),
            modules: vec!["rollout"],
            ..Self::new(row.name, role, &row.api_version(), row.plural)
        }
    }

    pub(crate) fn in_version(&self, version: &str) -> Self {
        let api_version = format!("{}/{version}", self.group());
        let kind =
            Self::new(&self.name, self.role, api_version.trim_start_matches('/'), &self.plural);
        Self { namespaced: self.namespaced, ..kind }
    }

    /// Its row in the table of workload kinds.
    pub(crate) fn workload(&self) -> Option<&'static WorkloadKind> {
        WorkloadKind::named(&self.name).filter(|_| self.role != Role::Managed)
    }

    /// Whether a cluster has it only with a CRD.
    pub(crate) fn needs_crd(&self) -> bool {
        self.role == Role::Managed || self.workload().is_some_and(|row| row.is_optional)
    }

    pub(crate) fn of(description: &Arc<CustomKind>, module: &'static str) -> Option<Self> {
        let crd = description.crd().spec;
        let version = crd.versions.iter().find(|version| version.storage)?;
        let schema = version.schema.as_ref().and_then(|it| it.open_api_v3_schema.as_ref());
        let api_version = format!("{}/{}", crd.group, version.name);
        Some(Self {
            namespaced: crd.scope == "Namespaced",
            short_names: crd.names.short_names.clone().unwrap_or_default(),
            modules: vec![module],
            other_versions: (crd.versions.iter().filter(|it| !it.storage))
                .map(|it| format!("{}/{}", crd.group, it.name))
                .collect(),
            has_status: schema
                .and_then(|it| it.properties.as_ref())
                .is_some_and(|it| it.contains_key("status")),
            description: Some(description.clone()),
            ..Self::new(&crd.names.kind, Role::Managed, &api_version, &crd.names.plural)
        })
    }

    /// The words that kubectl takes for it, in lower case.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        [self.name.to_lowercase(), self.plural.clone()].into_iter().chain(self.short_names.clone())
    }

    /// Whether `word` names it, perhaps with its group, as `deployment.apps` does.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let (word, group) = word.split_once('.').unwrap_or((&word, self.group()));
        group == self.group() && self.words().any(|known| known == word)
    }

    pub(crate) fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The URL path of the collection; an empty namespace means all of them.
    pub(crate) fn path(&self, namespace: &str) -> String {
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
pub(crate) struct Id {
    pub(crate) kind: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) namespace: String,
    pub(crate) name: String,
}

impl Id {
    pub(crate) fn new(kind: &str, namespace: &str, name: &str) -> Self {
        Self { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() }
    }

    /// Reads `Kind.group/namespace/name`, as the runtime's marks have it.
    pub(crate) fn of_mark(mark: &str) -> Option<Self> {
        let (kind, place) = mark.split_once('/')?;
        let (namespace, name) = place.split_once('/')?;
        Some(Self::new(kind.split('.').next()?, namespace, name))
    }

    /// As kubectl takes it.
    pub(crate) fn argument(&self) -> String {
        format!("{}/{}", self.kind.to_lowercase(), self.name)
    }

    /// Its kind and name, with its namespace unless that is `here`.
    pub(crate) fn seen_from(&self, here: &str) -> String {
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
pub(crate) struct Object {
    pub(crate) kind: Rc<Kind>,
    pub(crate) json: Rc<Value>,
    /// The object whose pod template it uses.
    pub(crate) lender: Option<Rc<Workload>>,
}

impl Object {
    pub(crate) fn new(kind: Rc<Kind>, json: Value) -> Self {
        Self { kind, json: Rc::new(json), lender: None }
    }

    pub(crate) fn workload(&self) -> Option<Workload> {
        let workload = Workload::new(self.kind.workload()?, (*self.json).clone());
        Some(match self.lender.as_deref() {
            Some(lender) => workload.with_lender(lender.clone()),
            None => workload,
        })
    }

    pub(crate) fn id(&self) -> Id {
        Id::new(&self.kind.name, self.namespace(), self.name())
    }

    pub(crate) fn name(&self) -> &str {
        text(&self.json["metadata"]["name"])
    }

    pub(crate) fn namespace(&self) -> &str {
        text(&self.json["metadata"]["namespace"])
    }

    pub(crate) fn annotation(&self, key: &str) -> Option<&str> {
        self.json["metadata"]["annotations"][key].as_str()
    }

    pub(crate) fn is_deleting(&self) -> bool {
        self.json["metadata"]["deletionTimestamp"].is_string()
    }

    /// The namespace of the installation that has marked it.
    pub(crate) fn installation(&self) -> Option<&str> {
        self.annotation(marks::INSTALLATION).or(self.json["status"]["installation"].as_str())
    }

    pub(crate) fn controller(&self) -> Option<Id> {
        let owners = super::items(&self.json["metadata"]["ownerReferences"]);
        let owner = owners.iter().find(|owner| owner["controller"] == true)?;
        Some(Id::new(text(&owner["kind"]), self.namespace(), text(&owner["name"])))
    }
}
