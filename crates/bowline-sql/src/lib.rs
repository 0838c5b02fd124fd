//! Bowline's DatabaseServer and DatabaseClaim for PostgreSQL and MySQL.
//!
//! One catalog per server is polled for all its claims. Each engine turns the difference between
//! that catalog and a claim into statements with pure functions; who owns what, and when a password
//! may be retired, is decided once for both.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod admission;
mod api;
mod catalog;
mod claim;
mod engine;
#[cfg(test)]
mod fuzz;
mod mark;
mod mysql;
mod names;
mod postgres;
mod reason;
mod rotation;
mod server;
mod tenant;
mod tls;

use bowline_runtime::{Controller, Module, Secret};
use kube::CustomResourceExt;

use self::api::*;

/// On a server and its Secrets, while the cleanup of a claim may need them.
const IN_USE_FINALIZER: &str = "bowline.dev/in-use";

/// The kinds DatabaseServer and DatabaseClaim, with their controllers and admission policy.
pub fn module() -> Module {
    let claims = Controller::new(claim::reconcile)
        .cleanup(claim::clean_up)
        .cleans_up_without_consent()
        .issues_credentials()
        .protects::<DatabaseServer>(IN_USE_FINALIZER)
        .protects::<Secret>(IN_USE_FINALIZER);
    Module::new()
        .crd(DatabaseServer::crd)
        .crd(DatabaseClaim::crd)
        .admission("databaseservers.bowline.dev", admission::policy)
        .controller(Controller::new(server::reconcile).reads::<Secret>())
        .controller(claims)
        .gauge(rotation::CREDENTIAL_AGE)
        .gauge(rotation::BLOCKED)
}
