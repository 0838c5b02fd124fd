//! Makes a module of providers and generators.

use std::sync::Arc;

use bowline_runtime::{Controller, CustomKind, Cx, LookupExt, Module, Secret};
use k8s_openapi::api::core::v1::{ConfigMap, Namespace};
use kube::CustomResourceExt;

use crate::{
    Description, Flags, Generator, Named, Provider, admission, class, dialect, fan_out,
    generate::{self, GeneratorKind},
    lease, providers, push,
    spec::{
        external_secret::ExternalSecret,
        fan_out::{ClusterExternalSecret, ClusterPushSecret},
        generator::ClusterGenerator,
        push_secret::PushSecret,
        raw::with_fields,
        store::{AnyStore, ClusterSecretStore, SecretStore},
    },
    store, sync,
};

/// On what a cleanup needs: a PushSecret's store and its credentials, and the record of leases.
const IN_USE_FINALIZER: &str = "bowline.dev/in-use";

/// One module's providers and generators, beside those that every such module has.
#[must_use]
pub struct Kit {
    pub(crate) name: &'static str,
    pub(crate) replaces: bool,
    /// The provider whose classless stores are served although External Secrets is not replaced.
    pub(crate) classless: Option<&'static str>,
    pub(crate) providers: Vec<Box<dyn Provider>>,
    pub(crate) generators: Vec<GeneratorKind>,
}

impl Kit {
    /// For the module `name`.
    pub fn new(name: &'static str, flags: Flags) -> Self {
        let kit = Self {
            name,
            replaces: flags.replaces,
            classless: None,
            providers: Vec::new(),
            generators: Vec::new(),
        };
        kit.provider(providers::kubernetes::Kubernetes)
            .provider(providers::fake::Fake)
            .generator(generate::password::Password)
            .generator(generate::plain::Uuid)
            .generator(generate::ssh_key::SshKey)
            .generator(generate::plain::Fake)
    }

    /// Adds a sort of store.
    pub fn provider(mut self, provider: impl Provider) -> Self {
        self.providers.push(Box::new(provider));
        self
    }

    /// Adds a kind of generator.
    pub fn generator(mut self, generator: impl Generator + Named) -> Self {
        self.generators.push(GeneratorKind::of(generator));
        self
    }

    /// Serves the stores of the provider with this key that have no class.
    pub fn serving_classless(mut self, key: &'static str) -> Self {
        self.classless = Some(key);
        self
    }

    /// The module. Those of several kits share their kinds and controllers.
    pub fn module(self) -> Module {
        let kit = Arc::new(self);
        let module = admission::add_policies(kit.kinds(), &kit)
            .controller(kit.external_secrets())
            .controller(kit.stores::<SecretStore>())
            .controller(kit.stores::<ClusterSecretStore>());
        let module = if kit.has_leases() { bowline_rotation::with_metrics(module) } else { module };
        if kit.replaces {
            fan_out::add_controllers(module).controller(kit.push_secrets())
        } else {
            module
        }
    }

    fn has_leases(&self) -> bool {
        self.generators.iter().any(|kind| kind.generator.leases().is_some())
    }

    fn kinds(&self) -> Module {
        let providers = Vec::from_iter(self.providers.iter().map(|it| it.describe()));
        let generators = Vec::from_iter(self.generators.iter().map(|it| it.generator.describe()));
        let extended = |crd: fn() -> _, field: &'static str, parts: &[Description]| {
            let parts = parts.to_vec();
            CustomKind::new(move || with_fields(crd(), field, &parts)).shared().has_own_policy()
        };
        let external_secret =
            CustomKind::new(ExternalSecret::crd).publishes(sync::published).for_users();
        let module = Module::new()
            .kind(external_secret.rotates_if(lease::is_rotating, lease::LACK))
            .kind(extended(SecretStore::crd, "provider", &providers))
            .kind(extended(ClusterSecretStore::crd, "provider", &providers))
            .kind(CustomKind::new(ClusterExternalSecret::crd).has_own_policy())
            .kind(CustomKind::new(PushSecret::crd).for_users())
            .kind(CustomKind::new(ClusterPushSecret::crd).has_own_policy())
            .kind(extended(ClusterGenerator::crd, "generator", &generators));
        self.generators.iter().fold(module, |module, kind| module.kind(kind.custom_kind()))
    }

    fn external_secrets(self: &Arc<Self>) -> Controller<ExternalSecret> {
        let mut controller = Controller::new(sync::reconcile)
            .only_if(class::serves_external_secret)
            .cleanup(lease::clean_up)
            .while_paused(lease::keep_alive_alone)
            .releases("externalsecrets.external-secrets.io/externalsecret-cleanup")
            .dialect(dialect::external_secret);
        if self.has_leases() {
            controller = controller.may_issue_credentials().protects::<Secret>(IN_USE_FINALIZER);
        }
        if self.replaces {
            controller = controller.owns::<ConfigMap>();
        }
        self.using_stores(
            self.generators.iter().fold(controller, |it, kind| (kind.for_external_secrets)(it)),
        )
    }

    fn push_secrets(self: &Arc<Self>) -> Controller<PushSecret> {
        let controller = Controller::new(push::reconcile)
            .only_if(class::serves_push_secret)
            .cleanup(push::clean_up)
            .releases("pushsecret.externalsecrets.io/finalizer")
            .dialect(dialect::push_secret)
            .reads::<ExternalSecret>()
            .protects::<SecretStore>(IN_USE_FINALIZER)
            .protects::<ConfigMap>(IN_USE_FINALIZER)
            .protects::<Secret>(IN_USE_FINALIZER);
        self.using_stores(
            self.generators.iter().fold(controller, |it, kind| (kind.for_push_secrets)(it)),
        )
    }

    fn stores<S: AnyStore>(self: &Arc<Self>) -> Controller<S> {
        let controller = Controller::new(store::reconcile::<S>)
            .only_if(class::serves_store::<S>)
            .releases("secretstore.externalsecrets.io/finalizer")
            .dialect(dialect::store);
        self.logging_in(controller)
    }

    fn using_stores<K>(self: &Arc<Self>, controller: Controller<K>) -> Controller<K> {
        let controller = controller
            .reads::<SecretStore>()
            .reads::<ClusterSecretStore>()
            .reads::<ClusterGenerator>();
        self.logging_in(controller.reads::<Namespace>().owns::<Secret>().always_protects())
    }

    fn logging_in<K>(self: &Arc<Self>, controller: Controller<K>) -> Controller<K> {
        controller
            .reads::<Secret>()
            .reads::<ConfigMap>()
            .requests_tokens()
            .with(self.clone())
            .shared()
    }
}

/// The kits of all modules that are on.
pub(crate) fn all(cx: &Cx) -> impl Iterator<Item = &Kit> {
    cx.all_given::<Arc<Kit>>().map(|kit| &**kit)
}

pub(crate) fn replaces_upstream(cx: &Cx) -> bool {
    all(cx).any(|kit| kit.replaces)
}

pub(crate) fn providers(cx: &Cx) -> impl Iterator<Item = &dyn Provider> {
    all(cx).flat_map(|kit| &kit.providers).map(|provider| &**provider)
}

pub(crate) fn generators(cx: &Cx) -> impl Iterator<Item = &GeneratorKind> {
    all(cx).flat_map(|kit| &kit.generators)
}
