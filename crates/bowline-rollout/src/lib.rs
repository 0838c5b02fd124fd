//! Restarts Deployments, StatefulSets and DaemonSets when the Secrets and ConfigMaps that they
//! consume change, and follows each roll-out to its end.
//!
//! A run finds the sources that matter to a workload (`policy`), digests them (`sources`), compares
//! the digests with those on record (`record`) and picks a step (`decide`).
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod decide;
mod flags;
#[cfg(test)]
mod fuzz;
mod pacing;
mod policy;
mod reconcile;
mod record;
mod reloader;
mod sources;
mod workload;

use std::time::Duration;

use bowline_runtime::{Controller, Gauge, Metadata, Module, Secret};
use k8s_openapi::api::{
    apps::v1::{DaemonSet, Deployment, StatefulSet},
    core::v1::{ConfigMap, Pod},
};

pub use self::flags::Flags;
use crate::workload::Workload;

const STALE_WORKLOADS: Gauge =
    Gauge::sum("bowline_stale_workloads", "Workloads whose roll-out state is stale or stalled");

/// How roll-outs are paced, and whose annotations ask for them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Changes that follow each other this closely give one roll-out.
    pub debounce: Duration,
    /// How many workloads roll at once.
    pub concurrency: usize,
    /// A roll-out that makes no progress for this long is stalled, and gives up its place.
    pub deadline: Duration,
    /// Patterns of the namespaces in which Reloader's annotations count. Empty means none.
    pub reloader_namespaces: Vec<String>,
    /// Reloader's annotations have workloads reported as stale, and never restarted.
    pub reloader_report_only: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            debounce: Duration::from_secs(2),
            concurrency: 10,
            deadline: Duration::from_mins(10),
            reloader_namespaces: Vec::new(),
            reloader_report_only: false,
        }
    }
}

/// The roll-out module.
pub fn module(options: &Options) -> Module {
    let module = Module::new()
        .gauge(STALE_WORKLOADS)
        .controller(controller::<Deployment>(options))
        .controller(controller::<StatefulSet>(options))
        .controller(controller::<DaemonSet>(options));
    if options.reloader_namespaces.is_empty() {
        module
    } else {
        module.annotations(reloader::DOMAIN)
    }
}

fn controller<W: Workload>(options: &Options) -> Controller<Metadata> {
    Controller::on_metadata::<W>(reconcile::reconcile::<W>)
        .patches::<W>()
        .reads::<Secret>()
        .reads::<ConfigMap>()
        .reads::<Pod>()
        .with(options.clone())
}
