//! Bowline's ExternalSecret, SecretStore and ClusterSecretStore for Vault.
//!
//! The kinds are those of External Secrets. Bowline serves the stores whose `spec.controller` is
//! `bowline`, with their ExternalSecrets, and leaves all others alone.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod admission;
mod class;
mod client;
mod dialect;
mod flags;
mod reason;
mod spec;
mod store;
mod sync;
mod values;

use std::sync::Arc;

use bowline_runtime::{Controller, CustomKind, Module, Secret};
use k8s_openapi::api::core::v1::{ConfigMap, Namespace};
use kube::CustomResourceExt;

pub use self::flags::Flags;
use crate::{
    client::login::Logins,
    spec::{
        external_secret::ExternalSecret,
        store::{ClusterSecretStore, SecretStore, Store},
    },
};

/// External Secrets puts it on the ExternalSecrets of every class. Bowline needs none of its own,
/// and releases this one so that a deletion also finishes once External Secrets is gone.
const UPSTREAM_FINALIZER: &str = "externalsecrets.external-secrets.io/externalsecret-cleanup";

/// What the module serves. Start from the default and set fields.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Also serve Vault stores that name no class. Every External Secrets serves those too, so this
    /// is for clusters without it.
    pub classless_stores: bool,
}

/// The module `vault`.
pub fn module(options: Options) -> Module {
    let logins = Arc::new(Logins::new());
    let external_secrets = Controller::new(sync::reconcile)
        .only_if(class::serves_external_secret)
        .finalizer(UPSTREAM_FINALIZER)
        .dialect(dialect::external_secret)
        .reads::<SecretStore>()
        .reads::<ClusterSecretStore>()
        .reads::<Namespace>()
        .owns::<Secret>();
    let module = Module::new()
        .kind(CustomKind::new(ExternalSecret::crd).publishes_target("target").for_users())
        .kind(CustomKind::new(SecretStore::crd).has_own_policy())
        .kind(CustomKind::new(ClusterSecretStore::crd).has_own_policy())
        .admission("bowline-vault-stores", admission::own)
        .controller(logging_in(external_secrets, options, &logins))
        .controller(logging_in(stores::<SecretStore>(), options, &logins))
        .controller(logging_in(stores::<ClusterSecretStore>(), options, &logins))
        .on_shutdown(move || logins.clone().log_out());
    if options.classless_stores {
        module.admission("bowline-vault-classless-stores", admission::classless)
    } else {
        module
    }
}

fn stores<S: Store>() -> Controller<S> {
    Controller::new(store::reconcile::<S>).only_if(class::serves_store::<S>).dialect(dialect::store)
}

fn logging_in<K>(
    controller: Controller<K>,
    options: Options,
    logins: &Arc<Logins>,
) -> Controller<K> {
    let controller = controller.reads::<Secret>().reads::<ConfigMap>().requests_tokens();
    controller.with(options).with(logins.clone())
}
