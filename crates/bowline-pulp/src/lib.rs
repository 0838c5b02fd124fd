//! Bowline's operator for [Pulp](https://pulpproject.org) installations.
//!
//! It serves the kinds of `repo-manager.pulpproject.org`. A Pulp's whole life cycle is one function,
//! in `reconcile.rs`; `backup` has those of a PulpBackup and a PulpRestore.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod api;
mod backup;
mod children;
mod database;
mod findings;
mod flags;
mod hold;
mod installation;
mod keys;
mod reconcile;
mod record;
mod settings;
mod status;
mod takeover;

use bowline_runtime::{Controller, CustomKind, Module, Ref, Secret};
use k8s_openapi::api::{
    apps::v1::{Deployment, StatefulSet},
    autoscaling::v2::HorizontalPodAutoscaler,
    batch::v1::Job,
    core::v1::{ConfigMap, PersistentVolumeClaim, Pod, Service, ServiceAccount},
    networking::v1::Ingress,
    policy::v1::PodDisruptionBudget,
};

pub use self::{findings::UserIds, flags::Flags};

/// The version in which the operator reads Pulps. Bowline's CRD serves both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ApiVersion {
    /// The only one in pulp-operator's CRD from its release 1.0.0 on.
    #[default]
    V1,
    /// The only one in the CRD of pulp-operator's beta releases.
    V1Beta2,
}

/// The module.
pub fn module(version: ApiVersion, ids: UserIds) -> Module {
    let kind = CustomKind::new(api::crd).needs_right_to_create::<Deployment>().publishes(|pulp| {
        let name = pulp["status"]["admin_password_secret"].as_str();
        Vec::from_iter(name.map(|name| Ref::new(name, None)))
    });
    let module = backup::serve(Module::new().kind(kind), version, ids);
    match version {
        ApiVersion::V1 => module.controller(declare(Controller::new(reconcile::v1)).with(ids)),
        ApiVersion::V1Beta2 => {
            module.controller(declare(Controller::new(reconcile::v1beta2)).with(ids))
        }
    }
}

fn declare<K>(controller: Controller<K>) -> Controller<K> {
    controller
        .dialect(status::dialect)
        .owns::<Secret>()
        .owns::<ConfigMap>()
        .owns::<ServiceAccount>()
        .owns::<PersistentVolumeClaim>()
        .owns::<Job>()
        .owns::<Deployment>()
        .owns::<StatefulSet>()
        .owns::<PodDisruptionBudget>()
        .owns::<HorizontalPodAutoscaler>()
        .owns::<Service>()
        .owns::<Ingress>()
        .owns_if_served::<children::routes::Route>(&["custom-host"])
        .reads::<Pod>()
}
