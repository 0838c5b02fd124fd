//! Bowline's DatabaseServer and DatabaseClaim for PostgreSQL, MySQL and MariaDB.
//!
//! One catalog per server is polled for all its claims. Each engine turns the difference between
//! that catalog and a claim into statements with pure functions; who owns what is decided once for
//! both. A claim's logins are an issuer of `bowline-rotation`.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod admin;
mod admission;
mod adoption;
mod api;
mod caps;
mod catalog;
mod claim;
mod engine;
mod flags;
#[cfg(test)]
mod fuzz;
mod mark;
mod mysql;
mod names;
mod password_rules;
mod postgres;
mod reason;
mod server;
mod tenant;
mod tls;

use bowline_runtime::{Controller, CustomKind, Module, Ref, Secret};
use kube::CustomResourceExt;
use serde_json::Value;

use self::api::*;
pub use self::flags::Flags;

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
    let server = CustomKind::new(DatabaseServer::crd).has_own_policy().rotates_if(
        |server| server["spec"]["rotation"].is_object(),
        "spec.rotation, which lets Bowline write the admin's Secret",
    );
    bowline_rotation::with_metrics(Module::new())
        .kind(server)
        .kind(claim_kind())
        .admission("databaseservers.bowline.dev", admission::policy)
        .controller(Controller::new(server::reconcile).issues_credentials())
        .controller(claims)
}

fn claim_kind() -> CustomKind {
    // A claim reads no Secret of the user's choice. It can still show its own password to somebody
    // else: by sharing it, or through a template that fails for some passwords and not for others.
    const IS_PLAIN: &str = "([variables.spec] + variables.spec.?users.orValue([])).all(login, \
        size(login.?target.?template.orValue({})) == 0 && \
        !login.?target.?annotations[?'bowline.dev/share-with'].hasValue())";
    CustomKind::new(DatabaseClaim::crd)
        .publishes_target("target")
        .publishes(secrets_of_users)
        .rotates()
        .for_users()
        .harmless_if(IS_PLAIN, "whose target has a template or bowline.dev/share-with")
}

fn secrets_of_users(claim: &Value) -> Vec<Ref<Secret>> {
    let secret = |user: &Value| {
        let default = format!("{}-{}", claim["metadata"]["name"].as_str()?, user["name"].as_str()?);
        Some(Ref::new(user["target"]["name"].as_str().unwrap_or(&default), None))
    };
    claim["spec"]["users"].as_array().into_iter().flatten().filter_map(secret).collect()
}
