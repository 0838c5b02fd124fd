//! Replaces a credential while the old one still works, and retires the old one only when nothing
//! holds it any more.
//!
//! An [`Issuer`] states facts about one remote system. [`rotate`] does the rest: the phases, the
//! annotations that ask for a rotation or a revocation, the schedule, holders, deadlines, restores,
//! events, status and metrics. Each step is stored before it is taken and is safe to repeat, so the
//! operator may be killed at any point.
//!
//! [`maintain`](Issuer::maintain) is called on every run, so it looks before it writes. Reads go through
//! a [`Source`](bowline_runtime::Source), and writes through [`act`](bowline_runtime::RemoteExt::act).
//!
//! ```
//! use std::collections::BTreeSet;
//!
//! use bowline_rotation::{Credential, Issuer, Policy, Urgency};
//! use bowline_runtime::{
//!     ChildrenExt, Controller, Cx, Data, Module, Password, Publication, RemoteExt, Result, Secret, Source,
//! };
//! # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
//! # #[kube(group = "example.com", version = "v1", kind = "Cache", namespaced, status = "bowline_runtime::CommonStatus")]
//! # struct Spec { address: String, secret: String }
//! # #[derive(Clone, PartialEq, Eq, Hash)]
//! # struct Server(String);
//! # impl Source for Server {
//! #     type Snapshot = BTreeSet<String>;
//! #     fn remote(&self) -> bowline_runtime::Remote { bowline_runtime::Remote::new("Cache", &self.0) }
//! #     async fn poll(&self) -> Result<BTreeSet<String>> { Ok(BTreeSet::new()) }
//! # }
//! # impl Server {
//! #     async fn add_user(&self, _: &str, _: &str) -> Result<()> { Ok(()) }
//! #     async fn drop_user_if_there(&self, _: &str) -> Result<()> { Ok(()) }
//! # }
//!
//! /// One user for each edition, on a `Server` whose snapshot is the names of its users.
//! struct Users<'a> {
//!     cx: &'a Cx,
//!     server: Server,
//!     prefix: &'a str,
//!     secret: &'a str,
//! }
//!
//! impl Users<'_> {
//!     fn name(&self, credential: &Credential) -> String {
//!         format!("{}.{}", self.prefix, credential.edition)
//!     }
//! }
//!
//! impl Issuer for Users<'_> {
//!     fn draft(&self, _edition: u64, _live: &[Credential]) -> Data {
//!         Data::from_iter([("password", Password::generate().expose())])
//!     }
//!
//!     async fn maintain(&self, live: &[Credential], _: Urgency) -> Result<()> {
//!         for credential in live {
//!             // One whose value was lost may still be in use, and is left as it is.
//!             let Some(password) = credential.text("password") else { continue };
//!             let name = self.name(credential);
//!             let wanted = name.clone();
//!             if !self.cx.observe(&self.server, move |users| users.contains(&wanted)).await? {
//!                 let write = self.server.add_user(&name, password);
//!                 self.cx.act(&self.server.remote(), format!("add user {name}"), write).await?;
//!             }
//!         }
//!         Ok(())
//!     }
//!
//!     async fn publish(&self, current: &Credential) -> Result<()> {
//!         if current.text("password").is_none() {
//!             self.cx.keep::<Secret>(self.secret);
//!             return Ok(());
//!         }
//!         let mut data = current.values.clone();
//!         data.insert("username", self.name(current));
//!         self.cx.publish_as(&Publication::new(self.secret), data).await.map(drop)
//!     }
//!
//!     async fn recover(&self) -> Result<Vec<Credential>> {
//!         let secret = self.cx.existing(&Publication::new(self.secret)).await?;
//!         let found = secret.and_then(|it| {
//!             let password = it.data.text("password").unwrap_or_default();
//!             Some(Credential::new(it.edition?, Data::from_iter([("password", password)])))
//!         });
//!         Ok(Vec::from_iter(found))
//!     }
//!
//!     async fn retire(&self, old: &Credential, _current: &Credential, _: Urgency) -> Result<()> {
//!         let name = self.name(old);
//!         let write = self.server.drop_user_if_there(&name);
//!         self.cx.act(&self.server.remote(), format!("drop user {name}"), write).await
//!     }
//! }
//!
//! async fn reconcile(cx: &Cx, cache: &Cache) -> Result<()> {
//!     let (server, secret) = (Server(cache.spec.address.clone()), &cache.spec.secret);
//!     let prefix = cache.metadata.uid.as_deref().unwrap_or_default();
//!     let policy = Policy::annotated("Cache", &cache.metadata, None)?;
//!     bowline_rotation::rotate(cx, &Users { cx, server, prefix, secret }, &policy).await
//! }
//!
//! let controller = Controller::new(reconcile).owns::<Secret>().issues_credentials();
//! let module = bowline_rotation::with_metrics(Module::new().controller(controller));
//! ```
//!
//! The example outlasts the loss of its state Secret or of the published one. If both are lost, or come back
//! from a backup, it publishes a password that may not work. Against that, keep the edition on the server
//! with [`progress`](Issuer::progress) and [`mark`](Issuer::mark).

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
mod stopwatch;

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
    let stored = match cx.state().await {
        Err(halt) if halt.is_deferred() => return Err(halt),
        state => state.and_then(|state| Stored::read(&state)),
    };
    if !stored.as_ref().is_ok_and(|it| it.as_ref().is_some_and(|it| !it.record.rebuilt)) {
        cx.lost_track();
    }
    if let Some(asked) = bowline_runtime::marks::request(asked.map(String::as_str))
        && stored?.is_some_and(|it| it.record.revocation.served.as_deref() != Some(asked))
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
