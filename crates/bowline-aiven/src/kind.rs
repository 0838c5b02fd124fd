//! What a kind states about itself, and its objects.

use std::{borrow::Cow, marker::PhantomData, ops::Deref, sync::Arc};

use bowline_runtime::{
    Controller, Cx, Halt, LookupExt, Metadata, Module, Ref, Referrer, Result, Secret, Selector,
};
use futures::{FutureExt, future::BoxFuture};
use k8s_openapi::api::core::v1::Pod;
use kube::{api::ObjectMeta, core::NamespaceResourceScope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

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
    /// It replaces its credential by the rotation kit's protocol.
    const ROTATES: bool = false;
    /// It holds a credential or grants access, and so has its service read at every poll.
    const IS_URGENT: bool = Self::PUBLISHES;
    /// Its identity does not tell all that an object holds. So its `delete` is called beside a twin
    /// too, and has to spare what others hold.
    const SPARES_TWINS_ITSELF: bool = false;
    /// The spec field that forbids deletion while it is true.
    const PROTECTION: Option<&'static str> = None;

    /// What an object called `name` stands for at Aiven, such as `shop/pg/orders`. Of several objects
    /// with one identity, only the last deletes it.
    fn identity(&self, name: &str) -> String;

    fn apply(&self, run: &Run<'_>) -> impl Future<Output = Result<()>> + Send;

    /// Not called for an orphaned or protected object, nor for one that never reached Aiven.
    fn delete(&self, run: &Run<'_>) -> impl Future<Output = Result<()>> + Send;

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

/// The spec of any [`Kind`].
pub(crate) trait AnySpec: Send + Sync {
    fn identity_of(&self, name: &str) -> String;
    /// The fields that the kind has read.
    fn understood(&self) -> Value;
    fn apply_any<'a>(&'a self, run: &'a Run<'a>) -> BoxFuture<'a, Result<()>>;
    fn delete_any<'a>(&'a self, run: &'a Run<'a>) -> BoxFuture<'a, Result<()>>;
}

impl<K: Kind> AnySpec for K {
    fn identity_of(&self, name: &str) -> String {
        self.identity(name)
    }

    fn understood(&self) -> Value {
        json!(self)
    }

    fn apply_any<'a>(&'a self, run: &'a Run<'a>) -> BoxFuture<'a, Result<()>> {
        self.apply(run).boxed()
    }

    fn delete_any<'a>(&'a self, run: &'a Run<'a>) -> BoxFuture<'a, Result<()>> {
        self.delete(run).boxed()
    }
}

type ReadOne =
    for<'a> fn(&'a Cx, &'a dyn Referrer, &'a Metadata) -> BoxFuture<'a, Result<Option<AnyObject>>>;

/// A [`Kind`] as a value, so that the life cycle is compiled once.
pub(crate) struct Facts {
    pub(crate) name: &'static str,
    pub(crate) publishes: bool,
    pub(crate) rotates: bool,
    pub(crate) is_urgent: bool,
    pub(crate) spares_twins_itself: bool,
    pub(crate) protection: Option<&'static str>,
    pub(crate) blank_status: fn() -> Value,
    pub(crate) decode: fn(&Value) -> Result<Box<dyn AnySpec>>,
    /// Lists its objects. Only a deletion sees those of other namespaces without their consent.
    pub(crate) everywhere: fn(&Cx, &dyn Referrer) -> Result<Vec<Metadata>>,
    pub(crate) read: ReadOne,
}

/// The object that a run is for.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) object: &'a AnyObject,
    pub(crate) referrer: &'a dyn Referrer,
    pub(crate) kind: &'static Facts,
}

/// An object of any kind. Its spec is decoded only when needed, so that a bad one still gets a status.
#[derive(Deserialize)]
pub(crate) struct AnyObject {
    pub(crate) metadata: ObjectMeta,
    #[serde(default)]
    pub(crate) spec: Value,
    #[serde(default)]
    pub(crate) status: Value,
}

/// An object of kind `K`.
#[derive(Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Object<K> {
    pub(crate) any: AnyObject,
    #[serde(skip)]
    kind: PhantomData<fn() -> K>,
}

impl<K> Deref for Object<K> {
    type Target = AnyObject;

    fn deref(&self) -> &AnyObject {
        &self.any
    }
}

impl<K: Kind> Object<K> {
    pub(crate) const FACTS: &'static Facts = &Facts {
        name: K::NAME,
        publishes: K::PUBLISHES,
        rotates: K::ROTATES,
        is_urgent: K::IS_URGENT,
        spares_twins_itself: K::SPARES_TWINS_ITSELF,
        protection: K::PROTECTION,
        blank_status: || json!(K::Status::default()),
        decode: |spec| Ok(Box::new(decode::<K>(spec)?)),
        everywhere: |cx, own| {
            cx.list_metadata::<Self>(own, &Selector::default().in_namespaces("*"))
        },
        read: |cx, own, other| {
            let reference = Ref::<Self>::new(other.name(), Some(other.namespace()));
            async move { Ok(cx.get_spec(own, &reference).await?.map(|other| other.any)) }.boxed()
        },
    };

    pub(crate) fn decode(&self) -> Result<K> {
        decode(&self.spec)
    }

    fn subject(&self) -> Subject<'_> {
        Subject { object: &self.any, referrer: self, kind: Self::FACTS }
    }
}

async fn reconcile<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
    life::reconcile(cx, object.subject()).await
}

async fn cleanup<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
    life::cleanup(cx, object.subject()).await
}

impl AnyObject {
    pub(crate) fn name(&self) -> &str {
        self.metadata.name.as_deref().unwrap_or_default()
    }

    /// The stored condition of this type, or null.
    pub(crate) fn condition(&self, type_: &str) -> &Value {
        let mut conditions = self.status["conditions"].as_array().into_iter().flatten();
        conditions.find(|condition| condition["type"] == type_).unwrap_or(&Value::Null)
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
        &self.any.metadata
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.any.metadata
    }
}

/// Gathers kinds into a module.
pub(crate) struct Registry {
    module: Module,
    endpoint: Arc<Endpoint>,
    plurals: Vec<&'static str>,
    publishing: Vec<&'static str>,
}

impl Registry {
    pub(crate) fn new(settings: Settings) -> Self {
        let module = bowline_rotation::with_metrics(Module::new().gauge(life::DRIFTED_OBJECTS));
        Self {
            module,
            endpoint: Arc::new(Endpoint::new(settings)),
            plurals: Vec::new(),
            publishing: Vec::new(),
        }
    }

    pub(crate) fn add<K: Kind>(mut self) -> Self {
        let mut controller = Controller::new(reconcile::<K>)
            .cleanup(cleanup::<K>)
            .cleans_up_without_consent()
            .finalizer(marks::FINALIZER)
            .dialect(life::dialect(Object::<K>::FACTS))
            .protects::<Secret>(marks::TOKEN_FINALIZER)
            .with(self.endpoint.clone());
        if self.endpoint.settings.default_token.is_none() {
            controller = controller.always_protects();
        }
        self.plurals.push(K::PLURAL);
        if K::PUBLISHES {
            self.publishing.push(K::PLURAL);
            controller = controller.owns::<Secret>().reads::<Pod>();
        }
        let mut description = crd::description(crd::definition::<K>, K::PUBLISHES);
        if K::ROTATES {
            (controller, description) = (controller.issues_credentials(), description.rotates());
        }
        self.module = self.module.controller(K::controller(controller)).kind(description);
        if let Some((expression, message)) = K::deletion_rule() {
            let name = format!("bowline-aiven-{}-deletion", K::PLURAL);
            let policy = move || crd::deletion_policy(&[K::PLURAL], &expression, &message);
            self.module = self.module.admission(name, policy);
        }
        self
    }

    pub(crate) fn finish(self) -> Module {
        let policy = move || crd::cascade_policy(&self.plurals, &self.publishing);
        self.module.admission("bowline-aiven-cascade-orphan", policy)
    }
}
