//! Replaces a credential while the old one still works, and retires the old one only when nothing
//! holds it any more.
//!
//! An [`Issuer`] states facts about one remote system. [`rotate`] does the rest: the phases, the
//! annotations that ask for a rotation or a revocation, the schedule, holders, deadlines, restores,
//! events, status and metrics. Each step is stored before it is taken and is safe to repeat, so the
//! operator may be killed at any point.
//!
//! ```
//! use bowline_rotation::{Credential, Issuer, Policy, Urgency};
//! use bowline_runtime::{Controller, Cx, Data, Module, Password, Result, Target};
//! # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
//! # #[kube(group = "example.com", version = "v1", kind = "Cache", namespaced, status = "bowline_runtime::CommonStatus")]
//! # struct Spec { target: Target }
//! # async fn allow_only(_: &Cx, _: Vec<&str>) -> Result<()> { Ok(()) }
//!
//! /// A user of a server that takes several passwords at once.
//! struct User<'a> {
//!     cx: &'a Cx,
//!     target: &'a Target,
//! }
//!
//! impl Issuer for User<'_> {
//!     fn draft(&self, _edition: u64, _live: &[Credential]) -> Data {
//!         Data::from_iter([("password", Password::generate().expose())])
//!     }
//!
//!     async fn maintain(&self, live: &[Credential], _: Urgency) -> Result<()> {
//!         allow_only(self.cx, live.iter().filter_map(|it| it.text("password")).collect()).await
//!     }
//!
//!     async fn publish(&self, current: &Credential) -> Result<()> {
//!         self.cx.publish(self.target, current.values.clone()).await.map(drop)
//!     }
//!
//!     async fn retire(&self, _old: &Credential, current: &Credential, _: Urgency) -> Result<()> {
//!         allow_only(self.cx, Vec::from_iter(current.text("password"))).await
//!     }
//! }
//!
//! async fn reconcile(cx: &Cx, cache: &Cache) -> Result<()> {
//!     let policy = Policy::annotated("Cache", &cache.metadata, None)?;
//!     bowline_rotation::rotate(cx, &User { cx, target: &cache.spec.target }, &policy).await
//! }
//!
//! let controller = Controller::new(reconcile).issues_credentials();
//! let module = bowline_rotation::with_metrics(Module::new().controller(controller));
//! ```

mod api;
#[cfg(test)]
mod fuzz;
mod host;
mod issuer;
#[cfg(test)]
mod model;
mod policy;
mod protocol;
mod record;
mod recovery;
mod report;
mod state;

use bowline_runtime::{CredentialsExt, Cx, Module, Ref, Result};
use kube::api::ObjectMeta;

pub use self::{
    api::{Lifetime, OnDeadline, Rotation, RotationPhase, RotationStatus, marks, reason},
    issuer::{Credential, Inherited, Issued, Issuer, Predecessor, Progress, Urgency},
    policy::Policy,
};
use self::{host::Operator, state::Stored};

/// Begins the keys of the state Secret that [`rotate`] leaves to its caller.
pub const OWN_KEYS: &str = "own.";

/// Keeps the issuer's credential working and published, and replaces it as `policy` asks.
///
/// Call it on every run of an object whose controller
/// [issues credentials](bowline_runtime::Controller::issues_credentials). It takes the object's
/// state Secret for itself, but for the [`OWN_KEYS`].
pub async fn rotate(cx: &Cx, issuer: &impl Issuer, policy: &Policy) -> Result<()> {
    protocol::run(&Operator { cx, policy }, issuer, policy).await
}

/// The values that were last published, with no call to the remote system. It is for bringing a
/// deleted Secret back while something else halts the run.
pub async fn last_published(cx: &Cx) -> Result<Option<Credential>> {
    let Some(stored) = Stored::read(&cx.state().await?)? else { return Ok(None) };
    cx.issue(stored.record.lineage_edition());
    Ok(Some(stored.proven()))
}

/// For a cleanup that ends the credential: waits while a Pod may hold it, unless a person has asked
/// for a revocation. `secrets` are those that the object publishes, and `keep` says how to delete it
/// and keep them working.
pub async fn await_holders(
    cx: &Cx,
    object: &ObjectMeta,
    secrets: &[String],
    keep: &str,
) -> Result<()> {
    let asked = object.annotations.as_ref().and_then(|all| all.get(marks::REVOKE));
    if let Some(asked) = bowline_runtime::marks::request(asked.map(String::as_str))
        && Stored::read(&cx.state().await?)?
            .is_some_and(|it| it.record.revocation.served.as_deref() != Some(asked))
    {
        return Ok(());
    }
    let way_out =
        format!("cut them off by giving the annotation {} a new value. {keep}", marks::REVOKE);
    let secrets = Vec::from_iter(secrets.iter().map(|name| Ref::new(name, None)));
    cx.refuse_while_held(&secrets, &way_out).await
}

/// Declares the metrics to which [`rotate`] contributes.
pub fn with_metrics(module: Module) -> Module {
    module
        .gauge(report::CREDENTIAL_AGE)
        .gauge(report::BLOCKED)
        .gauge(report::LOCKED_OUT)
        .gauge(report::ENDING)
}
