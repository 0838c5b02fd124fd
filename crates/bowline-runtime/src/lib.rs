//! A Kubernetes operator engine in which **what a reconciler reads is what it watches**.
//!
//! A reconciler is one async function. Each read through its [`Cx`] is recorded, and a change wakes
//! exactly those who read it, so there is no mapper, index, predicate or requeue timer to write.
//!
//! ```no_run
//! use bowline_runtime::{CommonStatus, Controller, Cx, Module, Operator, Ref, Result, Secret, Settings, Target};
//! use kube::{CustomResource, CustomResourceExt};
//! use schemars::JsonSchema;
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
//! #[kube(group = "example.com", version = "v1", kind = "Mirror", namespaced, status = "CommonStatus")]
//! struct MirrorSpec {
//!     source: Ref<Secret>,
//!     target: Target,
//! }
//!
//! /// Runs when the Mirror, its source or its target changes, and at no other time.
//! async fn mirror(cx: &Cx, mirror: &Mirror) -> Result<()> {
//!     let source = cx.require(mirror, &mirror.spec.source).await?;
//!     cx.publish(&mirror.spec.target, source.into()).await?;
//!     Ok(())
//! }
//!
//! # async fn start() -> Result<(), Box<dyn std::error::Error>> {
//! let module = Module::new().crd(Mirror::crd).controller(Controller::new(mirror).owns::<Secret>());
//! let operator = Operator::new(kube::Config::infer().await?, Settings::default(), [module])?;
//! operator.run(bowline_runtime::stop_signal()?).await?;
//! # Ok(())
//! # }
//! ```
//!
//! | To | Call |
//! |---|---|
//! | Read objects | [`Cx::get`], [`Cx::require`], [`Cx::list`] |
//! | Read a remote system | [`Cx::observe`] with a [`Source`] |
//! | Own a Secret or another child | [`Cx::publish`], [`Cx::apply`] |
//! | Change another's object | [`Cx::patch`] |
//! | Own something in a remote system | [`Cx::ensure`] and [`Cx::ensure_absent`] with an [`External`] |
//! | Keep what must not be lost | [`Cx::password`], [`Cx::state`], [`Cx::remember`], [`Cx::protect`] |
//! | Rotate a credential | [`CredentialsExt::issue`], [`CredentialsExt::stale_holders`] |
//! | Run again at a time | [`Cx::wake_at`] |
//! | Add conditions, events and metrics | [`Cx::report`], [`Cx::event`], [`Cx::measure`] |
//! | Keep a value between runs | [`Cx::memory`], [`Cx::shared`] |
//!
//! A run ends in a status or a [`Halt`], which the runtime turns into conditions, events and
//! metrics. Any call may also end the run without a verdict, to start it again from the top once a
//! watch or a poll has delivered; so pass halts on with `?`, and do nothing but through the context.
//!
//! The API has types of `kube`, `k8s-openapi`, `schemars` and `jiff`, so those are re-exported, and
//! a new major version of one is a new major version here. As with `kube`, the final program picks
//! a version feature of `k8s-openapi`, such as `earliest`.

mod cluster;
mod credentials;
mod engine;
pub mod evidence;
#[cfg(test)]
mod fuzz;
mod model;
mod module;
mod operator;
mod remote;
mod run;
mod tracker;

pub use {jiff, k8s_openapi, kube, schemars};

#[cfg(unix)]
pub use self::operator::stop_signal;
pub use self::{
    cluster::{
        identity::Digester, own_secrets::OwnSecrets, service_accounts::ServiceAccountTokens,
    },
    credentials::{CredentialsExt, history::History, stale_holder::StaleHolder},
    engine::{
        metrics::Gauge,
        plan::{Plan, PlannedObject},
        settings::Settings,
    },
    model::{
        custom_kind::{CustomKind, WriteAccess},
        halt::{Halt, HaltKind, Result, reason},
        json,
        kind::Object,
        marks,
        metadata::Metadata,
        pod,
        publication::Publication,
        reference::{Ref, Reference, Referrer},
        secret::{Data, Password, Secret},
        selector::Selector,
        status::{CommonStatus, DRIFTED, SourceStatus, StatusDraft, Verdict, kstatus},
        target::Target,
        text, workload,
    },
    module::{Module, ModuleConfig},
    operator::{Error, Monitor, Operator},
    remote::{
        Source,
        external::{External, Observed, Removable},
        rate_limiter::Remote,
    },
    run::{
        Cx,
        controller::{Controller, Reconcile, StatusOf},
        ext::{
            children::{ChildrenExt, Existing},
            lookup::LookupExt,
            notices::NoticesExt,
            remote::RemoteExt,
            service_accounts::ServiceAccountsExt,
            turns::{TurnsExt, Waker},
            workloads::WorkloadsExt,
        },
    },
};
