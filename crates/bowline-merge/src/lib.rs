//! Bowline's SecretMerge and CertMerge: many Secrets and ConfigMaps kept merged into one.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod cert_merge;
mod combine;
#[cfg(test)]
mod fuzz;
mod key_map;
mod secret_merge;
mod selector;

use bowline_runtime::{Controller, Module, Secret};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::CustomResourceExt;

/// The module `merge`, which serves `SecretMerge`.
pub fn secret_merge() -> Module {
    Module::new()
        .crd(secret_merge::SecretMerge::crd)
        .controller(Controller::new(secret_merge::reconcile).reads::<ConfigMap>().owns::<Secret>())
}

/// The module `certmerge`, which serves `CertMerge`. One in a trusted namespace needs no consent
/// to read or write elsewhere.
pub fn cert_merge(trusted_namespaces: Vec<String>) -> Module {
    let controller = Controller::new(cert_merge::reconcile).dialect(cert_merge::dialect);
    Module::new()
        .crd(cert_merge::CertMerge::crd)
        .controller(controller.owns::<Secret>().trusted_in(trusted_namespaces))
}
