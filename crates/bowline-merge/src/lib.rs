//! Bowline's SecretMerge and CertMerge: many Secrets and ConfigMaps kept merged into one.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod cert_merge;
mod combine;
mod flags;
#[cfg(test)]
mod fuzz;
mod key_map;
mod secret_merge;
mod selector;

use bowline_runtime::{Controller, CustomKind, Module, Ref, Secret};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::CustomResourceExt;

pub use self::flags::{CertMergeFlags, MergeFlags};

/// The module `merge`, which serves `SecretMerge`.
pub fn secret_merge() -> Module {
    Module::new()
        .kind(
            CustomKind::new(secret_merge::SecretMerge::crd)
                .publishes_target("target")
                .copies()
                .for_users(),
        )
        .controller(Controller::new(secret_merge::reconcile).reads::<ConfigMap>().owns::<Secret>())
}

/// The module `certmerge`, which serves `CertMerge`. One in a trusted namespace needs no consent
/// to read or write elsewhere.
pub fn cert_merge(trusted_namespaces: Vec<String>) -> Module {
    let controller = Controller::new(cert_merge::reconcile).dialect(cert_merge::dialect);
    let kind = CustomKind::new(cert_merge::CertMerge::crd).publishes(|merge| {
        let field = |name| merge["spec"][name].as_str().filter(|text| !text.is_empty());
        Vec::from_iter(field("name").map(|name| Ref::new(name, field("namespace"))))
    });
    Module::new()
        .kind(kind.copies().for_users())
        .controller(controller.owns::<Secret>().trusted_in(trusted_namespaces))
}
