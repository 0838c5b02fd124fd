//! What a kind states about itself, and its objects.

use std::{borrow::Cow, marker::PhantomData, sync::Arc};

use bowline_runtime::{Controller, Halt, Module, Result, Secret};
use kube::{api::ObjectMeta, core::NamespaceResourceScope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Settings,
    api::Endpoint,
    crd,
    life::{self, Run},
    marks,
};

pub(crate) const GROUP: &str = "aiven.io";
pub(crate) const VERSION: &str = "v1alpha1";

/// A kind, implemented by its spec. The spec leaves out `authSecretRef` and the `connInfoSecretTarget`
/// fields, and must serialize every field that it reads: what does not come back is refused as unknown.
pub(crate) trait Kind:
    Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
    /// The status beside the conditions. What its default holds is always written, because
    /// upstream's CRDs require it. It must have no field that they would prune.
    type Status: Default + Serialize + JsonSchema;

    const NAME: &'static str;
    const PLURAL: &'static str;
    /// The headings and JSON paths of `kubectl get`, before Ready and Age.
    const COLUMNS: &'static [(&'static str, &'static str)];
    /// The optional spec fields that can be neither changed, added nor removed.
    const FIXED: &'static [&'static str] = &[];
    /// It has `connInfoSecretTarget` and `connInfoSecretTargetDisabled`.
    const PUBLISHES: bool = false;
    /// The spec field that forbids deletion while it is true.
    const PROTECTION: Option<&'static str> = None;

    /// What an object called `name` stands for at Aiven, such as `shop/pg/orders`. Of several objects
    /// with one identity, only the last deletes it.
    fn identity(&self, name: &str) -> String;

    fn apply(&self, run: &Run<'_, Self>) -> impl Future<Output = Result<()>> + Send;

    /// Not called for an orphaned or protected object, nor for one that never reached Aiven.
    fn delete(&self, run: &Run<'_, Self>) -> impl Future<Output = Result<()>> + Send;

    /// Declares what it needs beyond Secrets and its own kind.
    fn controller(controller: Controller<Object<Self>>) -> Controller<Object<Self>> {
        controller
    }

    /// Changes the JSON schema of the spec.
    fn adjust_schema(_spec: &mut Value) {}

    /// A CEL condition on `oldObject` without which DELETE is refused, and the message for that.
    fn deletion_rule() -> Option<(String, String)> {
        Self::PROTECTION.map(|field| {
            let rule = format!("!oldObject.?spec.?{field}.orValue(false)");
            (rule, format!("termination protection is on; set spec.{field} to false first"))
        })
    }
}

/// The status of a kind that has only conditions.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct NoStatus {}

/// An object of kind `K`. Its spec is decoded only when needed, so that a bad one still gets a status.
#[derive(Deserialize)]
#[serde(bound = "")]
pub(crate) struct Object<K> {
    pub(crate) metadata: ObjectMeta,
    #[serde(default)]
    pub(crate) spec: Value,
    #[serde(default)]
    pub(crate) status: Value,
    #[serde(skip)]
    kind: PhantomData<fn() -> K>,
}

impl<K: Kind> Object<K> {
    pub(crate) fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    pub(crate) fn decode(&self) -> Result<K> {
        decode(&self.spec)
    }

    /// An annotation, without surrounding spaces.
    pub(crate) fn annotation(&self, key: &str) -> Option<&str> {
        Some(bowline_runtime::text::clean(self.metadata.annotations.as_ref()?.get(key)?))
    }

    pub(crate) fn generation(&self) -> i64 {
        self.metadata.generation.unwrap_or_default()
    }

    /// The last generation that either operator brought about.
    pub(crate) fn processed(&self) -> Option<i64> {
        self.annotation(marks::PROCESSED)?.parse().ok()
    }

    /// Upstream's rule, by which objects wait for each other.
    pub(crate) fn is_ready(&self) -> bool {
        self.annotation(marks::RUNNING).is_some() && self.processed() == Some(self.generation())
    }
}

pub(crate) fn decode<T: DeserializeOwned>(spec: &Value) -> Result<T> {
    serde_path_to_error::deserialize(spec).map_err(|error| {
        let field = format!("spec.{}", error.path());
        Halt::invalid(field.trim_end_matches('.'), error.inner())
    })
}

impl<K: Kind> kube::Resource for Object<K> {
    type DynamicType = ();
    type Scope = NamespaceResourceScope;

    fn kind((): &()) -> Cow<'_, str> {
        K::NAME.into()
    }

    fn group((): &()) -> Cow<'_, str> {
        GROUP.into()
    }

    fn version((): &()) -> Cow<'_, str> {
        VERSION.into()
    }

    fn plural((): &()) -> Cow<'_, str> {
        K::PLURAL.into()
    }

    fn meta(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}

/// Gathers kinds into a module.
pub(crate) struct Registry {
    module: Module,
    endpoint: Arc<Endpoint>,
}

impl Registry {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { module: Module::new(), endpoint: Arc::new(Endpoint::new(settings)) }
    }

    pub(crate) fn add<K: Kind>(mut self) -> Self {
        let mut controller = Controller::new(life::reconcile::<K>)
            .cleanup(life::cleanup::<K>)
            .cleans_up_without_consent()
            .finalizer(marks::FINALIZER)
            .dialect(life::dialect::<K>)
            .protects::<Secret>(marks::TOKEN_FINALIZER)
            .with(self.endpoint.clone());
        if K::PUBLISHES {
            controller = controller.owns::<Secret>();
        }
        self.module = self
            .module
            .controller(K::controller(controller))
            .kind(crd::description(crd::definition::<K>, K::PUBLISHES));
        if let Some((expression, message)) = K::deletion_rule() {
            let name = format!("bowline-aiven-{}-deletion", K::PLURAL);
            let policy = move || crd::deletion_policy(K::PLURAL, &expression, &message);
            self.module = self.module.admission(name, policy);
        }
        self
    }

    pub(crate) fn finish(self) -> Module {
        self.module
    }
}
