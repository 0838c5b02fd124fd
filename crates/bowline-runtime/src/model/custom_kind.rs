//! What a module says of one of its kinds.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use serde::Serialize;
use serde_json::Value;

use super::{reference::Ref, secret::Secret};

type Published = dyn Fn(&Value) -> Vec<Ref<Secret>> + Send + Sync;

/// A CRD, with the facts that commands, roles and admission policies need of it.
///
/// ```
/// # use bowline_runtime::*;
/// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
/// # #[kube(group = "example.com", version = "v1", kind = "App", namespaced, status = "CommonStatus")]
/// # struct Spec { target: Target }
/// use kube::CustomResourceExt;
///
/// let kind = CustomKind::new(App::crd).publishes_target("target").for_users();
///
/// let app = serde_json::json!({"metadata": {"name": "shop"}, "spec": {}});
/// assert_eq!(kind.secrets_of(&app)[0].name(), "shop");
/// let module = Module::new().kind(kind);
/// ```
#[must_use]
pub struct CustomKind {
    /// Built on demand: a running operator has no use for its schemas.
    crd: Box<dyn Fn() -> CustomResourceDefinition + Send + Sync>,
    published: Vec<Box<Published>>,
    rotates: Option<fn(&Value) -> bool>,
    rotation_lack: &'static str,
    is_copy: bool,
    pub(crate) is_shared: bool,
    access: WriteAccess,
}

/// Who may write objects of a kind. The operator acts on them with its own rights, so by default
/// that is only someone who may get the Secrets of the object's namespace.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WriteAccess {
    for_users: bool,
    #[serde(skip)]
    pub(crate) has_own_policy: bool,
    #[serde(skip)]
    pub(super) creates: Vec<Creates>,
    #[serde(skip)]
    pub(super) harmless: Option<Harmless>,
}

#[derive(Clone, Debug)]
pub(super) struct Creates {
    pub(super) group: String,
    pub(super) kind: String,
    pub(super) plural: String,
}

#[derive(Clone, Debug)]
pub(super) struct Harmless {
    pub(super) expression: &'static str,
    pub(super) otherwise: &'static str,
}

impl CustomKind {
    /// A kind that publishes nothing. `crd` is usually `MyKind::crd`.
    pub fn new(crd: impl Fn() -> CustomResourceDefinition + Send + Sync + 'static) -> Self {
        Self {
            crd: Box::new(crd),
            published: Vec::new(),
            rotates: None,
            rotation_lack: "",
            is_copy: false,
            is_shared: false,
            access: WriteAccess::default(),
        }
    }

    /// Its objects publish the Secrets that `secrets` finds in their JSON, which may fit no schema.
    pub fn publishes(
        mut self,
        secrets: impl Fn(&Value) -> Vec<Ref<Secret>> + Send + Sync + 'static,
    ) -> Self {
        self.published.push(Box::new(secrets));
        self
    }

    /// Its objects publish the [`Target`](crate::Target) in this field of their spec.
    pub fn publishes_target(self, field: &'static str) -> Self {
        self.publishes(move |object| Vec::from_iter(Self::target(object, field)))
    }

    /// The Secret that a field of the spec names, or else the one with the object's own name.
    pub fn target(object: &Value, field: &str) -> Option<Ref<Secret>> {
        let name = object["spec"][field]["name"].as_str().filter(|name| !name.is_empty());
        Some(Ref::new(name.or(object["metadata"]["name"].as_str())?, None))
    }

    /// Its objects answer `bowline.dev/rotate` and `bowline.dev/revoke` as the rotation kit does.
    pub fn rotates(self) -> Self {
        self.rotates_if(|_| true, "")
    }

    /// Only those of its objects [rotate](Self::rotates) whose JSON passes `test`. The commands say
    /// of the others that they have no `lack`, such as "lease".
    pub fn rotates_if(mut self, test: fn(&Value) -> bool, lack: &'static str) -> Self {
        (self.rotates, self.rotation_lack) = (Some(test), lack);
        self
    }

    /// What its objects publish comes from other Secrets, and is no credential of their own.
    pub fn copies(mut self) -> Self {
        self.is_copy = true;
        self
    }

    /// Several modules declare it, each with fields of its own; see [`Module::among`](crate::Module::among).
    pub fn shared(mut self) -> Self {
        self.is_shared = true;
        self
    }

    /// Kubernetes' roles `view` and `edit` include it. Not for a kind that says where credentials go.
    pub fn for_users(mut self) -> Self {
        self.access.for_users = true;
        self
    }

    /// A [policy of the module's](crate::Module::admission) takes the place of the default rule.
    pub fn has_own_policy(mut self) -> Self {
        self.access.has_own_policy = true;
        self
    }

    /// Whoever writes its spec must also have the right to create an `R` there.
    pub fn needs_right_to_create<R: kube::Resource<DynamicType = ()>>(mut self) -> Self {
        let [group, kind, plural] =
            [R::group, R::kind, R::plural].map(|name| name(&()).into_owned());
        self.access.creates.push(Creates { group, kind, plural });
        self
    }

    /// An object shows its writer no Secret if this CEL expression over `variables.spec` holds, and
    /// then needs no right to get Secrets. `otherwise` describes the rest, as in `that has a template`.
    pub fn harmless_if(mut self, expression: &'static str, otherwise: &'static str) -> Self {
        self.access.harmless = Some(Harmless { expression, otherwise });
        self
    }

    /// Its definition.
    pub fn crd(&self) -> CustomResourceDefinition {
        (self.crd)()
    }

    /// The Secrets that an object means to publish, whether or not they exist.
    pub fn secrets_of(&self, object: &Value) -> Vec<Ref<Secret>> {
        self.published.iter().flat_map(|secrets| secrets(object)).collect()
    }

    /// Whether it only [copies](Self::copies).
    pub fn is_copying(&self) -> bool {
        self.is_copy
    }

    /// Whether it [rotates](Self::rotates).
    pub fn is_rotating(&self) -> bool {
        self.rotates.is_some()
    }

    /// Whether this object of the kind [rotates](Self::rotates_if).
    pub fn can_rotate(&self, object: &Value) -> bool {
        self.rotates.is_some_and(|test| test(object))
    }

    /// What this object would need in order to [rotate](Self::rotates_if), if anything.
    pub fn lack_to_rotate(&self, object: &Value) -> Option<&'static str> {
        (self.is_rotating() && !self.can_rotate(object)).then_some(self.rotation_lack)
    }

    /// Who may write it, for a chart to read.
    pub fn write_access(&self) -> &WriteAccess {
        &self.access
    }
}
