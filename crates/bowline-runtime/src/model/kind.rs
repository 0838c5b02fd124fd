//! Kinds and the names of their objects, without their Rust types.

use std::{
    any::TypeId,
    cmp::Ordering,
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::{Arc, LazyLock},
};

use kube::{Resource, core::ClusterResourceScope};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;

use super::workload::WorkloadKind;

/// A Kubernetes kind that the runtime can read: any type from `k8s-openapi`, any that derives
/// `kube::CustomResource`, and [`Secret`](crate::Secret).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a Kubernetes object",
    note = "with `#[derive(CustomResource)]` on `FooSpec`, the object's type is `Foo`",
    note = "where a reference is a plain name, say what it names: `cx.require::<Secret>(..)`"
)]
pub trait Object:
    Resource<DynamicType = (), Scope: 'static> + DeserializeOwned + Send + Sync + 'static
{
}

#[diagnostic::do_not_recommend]
impl<K> Object for K where
    K: Resource<DynamicType = (), Scope: 'static> + DeserializeOwned + Send + Sync + 'static
{
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct KindInfo {
    pub(crate) group: String,
    pub(crate) version: String,
    pub(crate) name: String,
    pub(crate) plural: String,
    pub(crate) namespaced: bool,
}

/// The kinds that a controller [can do without](crate::Controller::owns_if_served).
static OPTIONAL: Mutex<Vec<Kind>> = Mutex::new(Vec::new());

/// An interned kind. Two Rust types for one kind give the same value, and so share a watch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind(&'static KindInfo);

impl Kind {
    pub(crate) fn of<K: Object>() -> Self {
        static KNOWN: LazyLock<Mutex<HashMap<TypeId, Kind>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock();
        if let Some(kind) = known.get(&TypeId::of::<K>()) {
            return *kind;
        }
        let kind = Self::intern(KindInfo {
            group: K::group(&()).into_owned(),
            version: K::version(&()).into_owned(),
            name: K::kind(&()).into_owned(),
            plural: K::plural(&()).into_owned(),
            namespaced: TypeId::of::<K::Scope>() != TypeId::of::<ClusterResourceScope>(),
        });
        known.insert(TypeId::of::<K>(), kind);
        kind
    }

    pub(crate) fn intern(info: KindInfo) -> Self {
        static INTERNED: Mutex<Vec<Kind>> = Mutex::new(Vec::new());
        let mut interned = INTERNED.lock();
        interned.iter().copied().find(|kind| *kind.0 == info).unwrap_or_else(|| {
            let kind = Self(Box::leak(Box::new(info)));
            interned.push(kind);
            kind
        })
    }

    /// Its row in the table of workload kinds.
    pub(crate) fn workload(self) -> Option<&'static WorkloadKind> {
        WorkloadKind::all().find(|row| row.plural == self.plural && row.group == self.group)
    }

    /// While its CRD is absent it has no objects, and that is nothing to report.
    pub(crate) fn is_optional(self) -> bool {
        self.workload().is_some_and(|row| row.is_optional) || OPTIONAL.lock().contains(&self)
    }

    pub(crate) fn make_optional(self) {
        if !self.is_optional() {
            OPTIONAL.lock().push(self);
        }
    }

    fn is_core(self, name: &str) -> bool {
        self.group.is_empty() && self.name == name
    }

    pub(crate) fn is_secret(self) -> bool {
        self.is_core("Secret")
    }

    /// Secrets and ConfigMaps, whose readers see their data and none of their metadata.
    pub(crate) fn holds_data(self) -> bool {
        self.is_secret() || self.is_core("ConfigMap")
    }

    pub(crate) fn is_volume(self) -> bool {
        self.is_core("PersistentVolumeClaim")
    }

    pub(crate) fn is_pod(self) -> bool {
        self.is_core("Pod")
    }

    pub(crate) fn is_lease(self) -> bool {
        self.group == "coordination.k8s.io" && self.name == "Lease"
    }

    /// Pods and Leases are watched one namespace at a time, and only while somebody reads them
    /// there. They come whole, and the index keeps a summary of each.
    pub(crate) fn is_watched_on_demand(self) -> bool {
        self.is_pod() || self.is_lease()
    }

    /// Kubernetes' own kinds and workloads are plentiful, so only their metadata is watched.
    pub(crate) fn is_watched_whole(self) -> bool {
        self.group.contains('.') && !is_built_in(&self.group) && self.workload().is_none()
    }

    pub(crate) fn api_version(self) -> String {
        if self.group.is_empty() {
            self.version.clone()
        } else {
            format!("{}/{}", self.group, self.version)
        }
    }

    /// The name that RBAC rules and CRDs use, such as `secretmerges.bowline.dev`.
    pub(crate) fn resource(self) -> String {
        self.qualified(&self.plural)
    }

    fn qualified(self, name: &str) -> String {
        if self.group.is_empty() { name.to_owned() } else { format!("{name}.{}", self.group) }
    }

    /// The URL path of the collection; an empty namespace means all of them.
    pub(crate) fn path(self, namespace: &str) -> String {
        let root = if self.group.is_empty() { "api" } else { "apis" };
        let scope = if namespace.is_empty() {
            String::new()
        } else {
            format!("/namespaces/{}", segment(namespace))
        };
        format!("/{root}/{}{scope}/{}", self.api_version(), self.plural)
    }
}

/// Many a CRD's group ends in `.k8s.io` too, such as Gateway API's.
fn is_built_in(group: &str) -> bool {
    const GROUPS: [&str; 18] = [
        "admissionregistration",
        "apiextensions",
        "apiregistration",
        "authentication",
        "authorization",
        "certificates",
        "coordination",
        "discovery",
        "events",
        "flowcontrol.apiserver",
        "internal.apiserver",
        "networking",
        "node",
        "rbac.authorization",
        "resource",
        "scheduling",
        "storage",
        "storagemigration",
    ];
    group.strip_suffix(".k8s.io").is_some_and(|name| GROUPS.contains(&name))
}

pub(crate) fn segment(text: &str) -> impl fmt::Display {
    const RESERVED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    percent_encoding::utf8_percent_encode(text, RESERVED)
}

impl Deref for Kind {
    type Target = KindInfo;

    fn deref(&self) -> &KindInfo {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Kind {}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        std::ptr::from_ref(self.0).cmp(&std::ptr::from_ref(other.0))
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

/// The name of an object or a namespace.
pub(crate) type Name = Arc<str>;

/// Where an object lives. The namespace of a cluster-scoped one is empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectId {
    pub(crate) kind: Kind,
    pub(crate) namespace: Name,
    pub(crate) name: Name,
}

impl ObjectId {
    pub(crate) fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        let namespace = if kind.namespaced { namespace } else { "" };
        Self { kind, namespace: namespace.into(), name: name.into() }
    }

    pub(crate) fn of<K: Object>(object: &K) -> Self {
        let meta = object.meta();
        Self::new(
            Kind::of::<K>(),
            meta.namespace.as_deref().unwrap_or_default(),
            meta.name.as_deref().unwrap_or_default(),
        )
    }

    pub(crate) fn path(&self) -> String {
        format!("{}/{}", self.kind.path(&self.namespace), segment(&self.name))
    }

    /// How stored marks name the object. It has no UID, which a restore from backup would change.
    pub(crate) fn token(&self) -> String {
        format!("{}/{}/{}", self.kind.qualified(&self.kind.name), self.namespace, self.name)
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slash = if self.namespace.is_empty() { "" } else { "/" };
        write!(f, "{} {}{slash}{}", self.kind.name, self.namespace, self.name)
    }
}
