//! Where and how a Secret is published.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::ConfigMap;
use kube::api::ObjectMeta;
use serde_json::Value;

use super::kind::Kind;
use crate::{Data, Halt, Result, Secret, reason};

/// Types of Secret that Kubernetes would fill with a token or honour as one.
const TOKEN_TYPES: [&str; 2] =
    ["kubernetes.io/service-account-token", "bootstrap.kubernetes.io/token"];

/// How to publish a Secret, for kinds that spell it otherwise than with a [`Target`](crate::Target).
#[derive(Clone, Debug, Default)]
pub struct Publication {
    pub(crate) name: String,
    pub(crate) namespace: Option<String>,
    pub(crate) type_: Option<String>,
    pub(crate) labels: BTreeMap<String, String>,
    pub(crate) annotations: BTreeMap<String, String>,
    pub(crate) former_labels: Vec<String>,
    pub(crate) former_annotations: Vec<String>,
    pub(crate) adopts: bool,
    pub(crate) replaces: bool,
    pub(crate) keeps_other_keys: bool,
    pub(crate) permanent: bool,
    pub(crate) without_lineage: bool,
    pub(crate) contributes: bool,
    pub(crate) immutable: bool,
    pub(crate) finalizers: Vec<String>,
    pub(crate) is_config_map: bool,
}

impl Publication {
    /// An Opaque Secret in the object's namespace.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Puts the Secret in `namespace`. Only a [trusted](crate::Controller::trusted_in) object may
    /// publish outside its own, and gets a finalizer that removes the Secret with it.
    #[must_use]
    pub fn in_namespace(mut self, namespace: impl Into<String>) -> Self {
        self.namespace = Some(namespace.into());
        self
    }

    /// Sets labels on the Secret. Those that others set survive.
    #[must_use]
    pub fn labels(mut self, labels: impl IntoIterator<Item = (String, String)>) -> Self {
        self.labels.extend(labels);
        self
    }

    /// Sets annotations on the Secret. Those that others set survive.
    #[must_use]
    pub fn annotations(mut self, annotations: impl IntoIterator<Item = (String, String)>) -> Self {
        self.annotations.extend(annotations);
        self
    }

    /// Takes these labels and annotations off the Secret, unless they are set. For those that another
    /// operator wrote for this object; what Bowline itself wrote goes without this.
    #[must_use]
    pub fn dropping(mut self, labels: Vec<String>, annotations: Vec<String>) -> Self {
        (self.former_labels, self.former_annotations) = (labels, annotations);
        self
    }

    /// Adds finalizers to the Secret. Bowline never takes them off.
    #[must_use]
    pub fn finalizers(mut self, finalizers: impl IntoIterator<Item = String>) -> Self {
        self.finalizers.extend(finalizers);
        self
    }

    /// Writes a ConfigMap in place of a Secret. It cannot be [contributed](Self::contributing) to,
    /// and no rotation waits for it.
    #[must_use]
    pub fn in_config_map(mut self) -> Self {
        (self.is_config_map, self.without_lineage) = (true, true);
        self
    }

    /// Sets the Secret's type.
    #[must_use]
    pub fn of_type(mut self, type_: impl Into<String>) -> Self {
        self.type_ = Some(type_.into());
        self
    }

    /// Makes the Secret immutable, so that other data for it means deleting it and making it anew.
    #[must_use]
    pub fn immutable(mut self) -> Self {
        self.immutable = true;
        self
    }

    /// Adds keys to a Secret without owning it, and creates it if need be. It is never deleted or
    /// replaced, and the keys that others wrote stay. A key that another object has contributed
    /// stalls with `KeyConflict`. Such a Secret is neither adopted nor pruned, and no rotation waits for it.
    #[must_use]
    pub fn contributing(mut self) -> Self {
        self.contributes = true;
        self
    }

    /// Takes over a Secret of this name that nobody controls, or that a deleted object of this
    /// kind has left behind.
    #[must_use]
    pub fn adopting(mut self) -> Self {
        self.adopts = true;
        self
    }

    /// Lets [adopting](Self::adopting) erase the keys that are not published, as those that an earlier
    /// operator wrote for the same object. Without it such a takeover stalls with `WouldDropKeys`.
    #[must_use]
    pub fn replacing(mut self) -> Self {
        self.replaces = true;
        self
    }

    /// Leaves the keys alone that Bowline did not write. By default they are removed.
    #[must_use]
    pub fn keeping_other_keys(mut self) -> Self {
        self.keeps_other_keys = true;
        self
    }

    /// The Secret is never pruned and outlives its owner, as a generated key must.
    #[must_use]
    pub fn permanent(mut self) -> Self {
        self.permanent = true;
        self
    }

    /// The Secret is not made from what the run has read, so no rotation waits for it.
    #[must_use]
    pub fn without_lineage(mut self) -> Self {
        self.without_lineage = true;
        self
    }

    pub(crate) fn kind(&self) -> Kind {
        if self.is_config_map { Kind::of::<ConfigMap>() } else { Kind::of::<Secret>() }
    }

    /// Gives the finalizers to `object`, which has `meta` now.
    pub(crate) fn add_finalizers(&self, object: &mut Value, meta: &ObjectMeta) {
        let present = meta.finalizers.as_deref().unwrap_or_default();
        let mut missing = self.finalizers.iter().filter(|it| !present.contains(it)).peekable();
        if missing.peek().is_some() && meta.deletion_timestamp.is_none() {
            object["metadata"]["finalizers"] = present.iter().chain(missing).cloned().collect();
        }
    }

    pub(crate) fn check(&self, data: &Data) -> Result<()> {
        if !super::selector::is_object_name(&self.name) {
            let rule = "use lower-case letters, digits, '-' and '.'";
            return Err(Halt::invalid(
                "target",
                format_args!("{:?} cannot be a Secret's name; {rule}", self.name),
            ));
        }
        if let Some(type_) = self.type_.as_deref().filter(|type_| TOKEN_TYPES.contains(type_)) {
            return Err(Halt::invalid(
                "target.type",
                format_args!("Bowline does not publish {type_}; use Opaque"),
            ));
        }
        data.keys()
            .try_for_each(Data::check_key)
            .map_err(|problem| Halt::invalid("target", problem))?;
        check_size(data)
    }
}

pub(super) fn check_size(data: &Data) -> Result<()> {
    if data.size() <= Data::MAX_BYTES {
        return Ok(());
    }
    Err(Halt::stalled(
        reason::TOO_LARGE,
        "the Secret would hold more than 1 MiB, which is all that Kubernetes allows; publish fewer keys",
    ))
}
