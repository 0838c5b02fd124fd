//! Restarts workloads when the Secrets and ConfigMaps that they consume change, follows each
//! roll-out to its end, and stops a change whose first roll-outs fail.
//!
//! A `run` finds the sources that matter to a workload (`policy`), digests them (`sources`), compares
//! the digests with those on record (`record`) and picks a step (`decide`). A restart then needs room
//! in the `waves` of its namespace (`roster`), which go by what came of earlier ones (`trial`).
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod decide;
mod differences;
mod flags;
#[cfg(test)]
mod fuzz;
mod pacing;
mod policy;
mod record;
mod reloader;
mod roster;
mod run;
mod scope;
mod sources;
mod trial;
mod waves;
mod webhook;

use std::time::Duration;

use bowline_runtime::{Controller, Gauge, Module, Secret, workload::WorkloadKind};
use k8s_openapi::api::core::v1::{ConfigMap, Pod};

use self::webhook::Webhook;
pub use self::{differences::ignored_annotation, flags::Flags, webhook::WebhookFormat};

const STALE_WORKLOADS: Gauge =
    Gauge::sum("bowline_stale_workloads", "Workloads whose roll-out state is stale or stalled");
const HELD_WORKLOADS: Gauge =
    Gauge::sum("bowline_held_workloads", "Workloads that wait with a change that was stopped");

/// How roll-outs are paced, and whose annotations ask for them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Changes that follow each other this closely give one roll-out.
    pub debounce: Duration,
    /// How many workloads roll at once.
    pub concurrency: usize,
    /// How many workloads a change starts with. 0 lets every change through to all.
    pub first_wave: usize,
    /// A roll-out that makes no progress for this long is stalled, and gives up its place.
    pub deadline: Duration,
    /// Patterns of the namespaces in which Reloader's annotations count. Empty means none.
    pub reloader_namespaces: Vec<String>,
    /// Reloader's annotations have workloads reported as stale, and never restarted.
    pub reloader_report_only: bool,
    /// Where Reloader's annotations count, a workload that has none is taken to say `auto`.
    pub auto_reload_all: bool,
    /// The Secret, in the operator's own namespace, whose key `url` names a webhook.
    pub webhook_secret: Option<String>,
    /// The form of what the webhook is sent.
    pub webhook_format: WebhookFormat,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            debounce: Duration::from_secs(2),
            concurrency: 10,
            first_wave: 3,
            deadline: Duration::from_mins(10),
            reloader_namespaces: Vec::new(),
            reloader_report_only: false,
            auto_reload_all: false,
            webhook_secret: None,
            webhook_format: WebhookFormat::Json,
        }
    }
}

/// The roll-out module.
pub fn module(options: &Options) -> Module {
    let webhook =
        (options.webhook_secret.as_ref()).map(|it| Webhook::new(it, options.webhook_format));
    let honours_reloader = !options.reloader_namespaces.is_empty();
    let mut module = Module::new().gauge(STALE_WORKLOADS).gauge(HELD_WORKLOADS);
    for kind in WorkloadKind::all() {
        let controller = if kind.is_restartable() {
            Controller::on_workloads(kind, run::reconcile)
                .reads::<Secret>()
                .reads::<ConfigMap>()
                .reads::<Pod>()
                // So that the rights are the same whatever the flags.
                .reads_workloads(WorkloadKind::all())
                .with(webhook.clone())
        } else if honours_reloader {
            Controller::on_workloads(kind, differences::reconcile)
        } else {
            continue;
        };
        module = module.controller(controller.warns_once().with(options.clone()));
    }
    if honours_reloader { module.annotations(reloader::DOMAIN) } else { module }
}
