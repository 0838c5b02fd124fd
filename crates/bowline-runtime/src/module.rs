//! A set of kinds and their controllers that is switched on as one.

use std::{collections::HashSet, sync::Arc};

use futures::{FutureExt, future::BoxFuture};
use k8s_openapi::{
    api::rbac::v1::PolicyRule,
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use serde_json::{Value, json};

use crate::{
    Controller, CustomKind, Gauge,
    cluster::crds,
    model::{admission, rights::Rights},
};

type Lazy<T> = Box<dyn Fn() -> T + Send + Sync>;

/// A module's name and settings, for a program in which modules are switched on by name.
pub trait ModuleConfig {
    /// What users call it, in lower case.
    const NAME: &str;
    /// Whether it is on where no modules are named.
    const IS_DEFAULT: bool = false;
    /// The switches that give it more rights or admission policies, which an installer has to know.
    const POLICY_FLAGS: &[&str] = &[];
    /// The variable from which the operator that it replaces takes its namespaces.
    const NAMESPACES_VARIABLE: Option<&str> = None;
    /// The flag, and the further variable, that say where it sends credentials.
    const ADDRESS: Option<(&str, &str)> = None;

    /// The error names the setting at fault, and the fix.
    fn module(&self) -> Result<Module, String>;
}

/// Controllers, with the CRDs and rights that they need.
///
/// ```
/// # use bowline_runtime::*;
/// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
/// # #[kube(group = "example.com", version = "v1", kind = "App", namespaced, status = "CommonStatus")]
/// # struct Spec {  }
/// # async fn reconcile(_: &Cx, _: &App) -> Result<()> { Ok(()) }
/// use kube::CustomResourceExt;
///
/// let module = Module::new().crd(App::crd).controller(Controller::new(reconcile).owns::<Secret>());
///
/// // What has to be installed before it runs.
/// let (crds, rules) = (module.crds(), module.rules());
/// assert_eq!(crds.count(), 1);
/// assert!(rules.iter().any(|rule| rule.resources == Some(vec!["secrets".into()])));
/// ```
#[must_use]
#[derive(Default)]
pub struct Module {
    pub(crate) controllers: Vec<Controller>,
    pub(crate) annotation_domains: Vec<&'static str>,
    pub(crate) gauges: Vec<Gauge>,
    kinds: Vec<Arc<CustomKind>>,
    policies: Vec<(String, Lazy<Value>)>,
    siblings: Option<fn() -> Vec<Module>>,
    pub(crate) shutdown_hooks: Vec<Box<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>>,
}

impl Module {
    /// A module with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a controller.
    pub fn controller<K>(mut self, controller: Controller<K>) -> Self {
        self.controllers.push(controller.erased());
        self
    }

    /// Adds a CRD, usually `MyKind::crd`.
    pub fn crd(self, crd: impl Fn() -> CustomResourceDefinition + Send + Sync + 'static) -> Self {
        self.kind(CustomKind::new(crd))
    }

    /// Adds a CRD, and says more of it.
    pub fn kind(mut self, kind: CustomKind) -> Self {
        self.kinds.push(Arc::new(kind));
        self
    }

    /// Adds a ValidatingAdmissionPolicy with this `spec`, and a binding that denies what fails it,
    /// for checks that a CRD cannot express.
    pub fn admission(
        mut self,
        name: impl Into<String>,
        spec: impl Fn() -> Value + Send + Sync + 'static,
    ) -> Self {
        self.policies.push((name.into(), Box::new(spec)));
        self
    }

    /// Adds the policy `NAME-no-escalation`, which holds each kind so far to its
    /// [`WriteAccess`](crate::WriteAccess).
    pub fn guarded(self, name: &str) -> Self {
        let mut kinds = self.kinds.clone();
        kinds.retain(|kind| !kind.write_access().has_own_policy);
        match kinds.is_empty() {
            true => self,
            false => self.admission(format!("{name}-no-escalation"), move || {
                admission::no_escalation(&kinds)
            }),
        }
    }

    /// Has [`Metadata`](crate::Metadata) hold the annotations under `domain` and its subdomains.
    pub fn annotations(mut self, domain: &'static str) -> Self {
        self.annotation_domains.push(domain);
        self
    }

    /// Runs `hook` when the operator or a plan has stopped, for up to 3 s, as to revoke tokens.
    pub fn on_shutdown<F: Future<Output = ()> + Send + 'static>(
        mut self,
        hook: impl Fn() -> F + Send + Sync + 'static,
    ) -> Self {
        self.shutdown_hooks.push(Box::new(move || hook().boxed()));
        self
    }

    /// Adds a metric.
    pub fn gauge(mut self, gauge: Gauge) -> Self {
        self.gauges.push(gauge);
        self
    }

    /// Gives each [shared](CustomKind::shared) kind the fields that it has in any of `all` modules,
    /// so that its CRD does not depend on which of them are on.
    pub fn among(mut self, all: fn() -> Vec<Module>) -> Self {
        self.siblings = Some(all);
        self
    }

    /// The module's CRDs, marked as installed by Bowline.
    pub fn crds(&self) -> impl Iterator<Item = CustomResourceDefinition> {
        let siblings = self.siblings.filter(|_| self.kinds.iter().any(|kind| kind.is_shared));
        let kinds = siblings.into_iter().flat_map(|all| all()).flat_map(|module| module.kinds);
        let shared = Vec::from_iter(kinds.filter(|kind| kind.is_shared).map(|kind| kind.crd()));
        self.kinds.iter().map(move |kind| crds::marked(crds::widened(kind.crd(), &shared)))
    }

    /// The CRDs of several modules, each once.
    pub fn all_crds(modules: &[Module]) -> Vec<CustomResourceDefinition> {
        let mut names = HashSet::new();
        modules
            .iter()
            .flat_map(Self::crds)
            .filter(|crd| names.insert(crd.metadata.name.clone()))
            .collect()
    }

    /// What the module says of its kinds.
    pub fn kinds(&self) -> &[Arc<CustomKind>] {
        &self.kinds
    }

    /// The module's admission policies and their bindings.
    pub fn admission_policies(&self) -> impl Iterator<Item = Value> {
        self.policies.iter().flat_map(|(name, spec)| {
            let manifest = |kind: &str, spec: Value| {
                let api_version = "admissionregistration.k8s.io/v1";
                json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
            };
            let binding = json!({"policyName": name, "validationActions": ["Deny"]});
            [manifest("ValidatingAdmissionPolicy", spec()), manifest("ValidatingAdmissionPolicyBinding", binding)]
        })
    }

    /// The RBAC rules that the module needs in the namespaces that it serves.
    pub fn rules(&self) -> Vec<PolicyRule> {
        let mut rights = Rights::default();
        for controller in &self.controllers {
            rights.include(&controller.rights);
        }
        rights.rules()
    }
}
