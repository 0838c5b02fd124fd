//! Prometheus metrics. Only those of [`Gauge::each`] hold the name of an object.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use parking_lot::Mutex;
use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{self, ConstGauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::Engine;
use crate::{
    Halt,
    remote::metrics::RemoteMetrics,
    tracker::{ControllerId, Job, ReaderId, entry::fingerprint, queue::Ending, store::WatchState},
};

type Labels = Vec<(&'static str, String)>;
type Histograms = Family<Labels, Histogram, fn() -> Histogram>;

/// A metric to which each object of a module contributes, with [`Cx::measure`](crate::Cx::measure).
/// Declare it with [`Module::gauge`](crate::Module::gauge).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    name: &'static str,
    help: &'static str,
    shows: Shows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shows {
    Sum,
    Oldest,
    Each,
}

/// One object's part of a gauge.
pub(crate) struct Measurement {
    pub(crate) gauge: Gauge,
    pub(crate) value: i64,
    /// The labels `object` and `detail`.
    pub(crate) names: Option<Box<[String; 2]>>,
}

impl Gauge {
    /// Shows the sum of the objects' values.
    pub const fn sum(name: &'static str, help: &'static str) -> Self {
        Self { name, help, shows: Shows::Sum }
    }

    /// Each object gives a Unix time, and the metric shows the seconds since the earliest.
    pub const fn oldest(name: &'static str, help: &'static str) -> Self {
        Self { name, help, shows: Shows::Oldest }
    }

    /// Shows a series for each object that calls [`measure_named`](crate::NoticesExt::measure_named),
    /// beside one without labels that is always 0.
    /// Keep it for what is rare and urgent, since each name costs Prometheus memory.
    pub const fn each(name: &'static str, help: &'static str) -> Self {
        Self { name, help, shows: Shows::Each }
    }

    fn combine(self, values: impl Iterator<Item = i64>) -> i64 {
        if self.shows == Shows::Oldest {
            values.min().map_or(0, |time| jiff::Timestamp::now().as_second() - time)
        } else {
            values.sum()
        }
    }
}

/// What an object's last run left, if it halted or measured anything.
struct LastRun {
    controller: ControllerId,
    /// The halt's reason, and a fingerprint of its message.
    halt: Option<(&'static str, u64)>,
    gauges: Vec<Measurement>,
}

pub(crate) struct Metrics {
    registry: Registry,
    runs: Family<Labels, Counter>,
    errors: Family<Labels, Counter>,
    run_time: Histograms,
    propagation: Histogram,
    pub(crate) remote: Arc<RemoteMetrics>,
    /// The controllers' names, by their ids.
    controllers: Vec<String>,
    gauges: Vec<Gauge>,
    last_runs: Mutex<HashMap<ReaderId, LastRun>>,
}

fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.002, 2.0, 16))
}

fn of_controller(name: &str) -> Labels {
    vec![("controller", name.to_owned())]
}

impl Metrics {
    pub(crate) fn new(controllers: Vec<String>, mut gauges: Vec<Gauge>) -> Self {
        // Modules that use one kit declare the same metrics.
        gauges.sort_by_key(|gauge| gauge.name);
        gauges.dedup();
        let mut metrics = Self {
            registry: Registry::default(),
            runs: Family::default(),
            errors: Family::default(),
            run_time: Family::new_with_constructor(seconds),
            propagation: seconds(),
            remote: Arc::default(),
            controllers,
            gauges,
            last_runs: Mutex::default(),
        };
        let Self { registry, runs, errors, run_time, propagation, remote, controllers, .. } =
            &mut metrics;
        registry.register("controller_runtime_reconcile", "Runs by result", runs.clone());
        registry.register(
            "controller_runtime_reconcile_errors",
            "Runs that failed",
            errors.clone(),
        );
        registry.register(
            "controller_runtime_reconcile_time_seconds",
            "Length of runs",
            run_time.clone(),
        );
        registry.register(
            "bowline_propagation_seconds",
            "Time from seeing a change to writing the Secret",
            propagation.clone(),
        );
        registry.register(
            "bowline_remote_calls",
            "Polls of and writes to remote systems, by outcome",
            remote.calls.clone(),
        );
        for controller in controllers {
            errors.get_or_create(&of_controller(controller)).inc_by(0);
        }
        metrics
    }

    fn labels_of(&self, controller: ControllerId) -> Labels {
        of_controller(&self.controllers[usize::from(controller)])
    }

    pub(crate) fn ran(&self, job: &Job, ending: Ending, halt: Option<&Halt>, time: Duration) {
        let mut labels = self.labels_of(job.controller);
        self.run_time.get_or_create(&labels).observe(time.as_secs_f64());
        let result = match ending {
            Ending::Settled if halt.is_none() => "success",
            Ending::Settled => "requeue_after",
            Ending::Deferred => "requeue",
            Ending::Failed(_) => {
                self.errors.get_or_create(&labels).inc();
                "error"
            }
        };
        labels.push(("result", result.to_owned()));
        self.runs.get_or_create(&labels).inc();
    }

    /// Returns whether `halt` differs from that of the object's last run.
    pub(crate) fn concluded(
        &self,
        job: &Job,
        halt: Option<&Halt>,
        mut gauges: Vec<Measurement>,
    ) -> bool {
        let mut last_runs = self.last_runs.lock();
        let earlier = last_runs.remove(&job.reader);
        let halt = halt.map(|halt| (halt.reason(), fingerprint(halt.message())));
        let is_news = halt != earlier.as_ref().and_then(|earlier| earlier.halt);
        if halt.is_some() && gauges.is_empty() {
            gauges = earlier.map(|earlier| earlier.gauges).unwrap_or_default();
        }
        if halt.is_some() || !gauges.is_empty() {
            last_runs.insert(job.reader, LastRun { controller: job.controller, halt, gauges });
        }
        is_news
    }

    pub(crate) fn forget(&self, reader: ReaderId) {
        self.last_runs.lock().remove(&reader);
    }

    pub(crate) fn propagated(&self, time: Duration) {
        self.propagation.observe(time.as_secs_f64());
    }
}

impl Engine {
    pub(crate) fn render_metrics(&self) -> String {
        let mut text = String::new();
        // Writing to a String cannot fail.
        _ = prometheus_client::encoding::prometheus_text::encode(&mut text, &self.metrics.registry);
        _ = prometheus_client::encoding::prometheus_text::encode(&mut text, &self.present_gauges());
        text
    }

    fn present_gauges(&self) -> Registry {
        let mut registry = Registry::default();
        let (stats, watches) = self.track(|tracker| {
            let watches: Vec<_> =
                tracker.watches().map(|(id, state)| (id.kind, state.clone())).collect();
            (tracker.stats(), watches)
        });
        let pollers = usize::try_from(self.metrics.remote.pollers.load(Ordering::Relaxed))
            .unwrap_or_default();
        for (name, help, value) in [
            (
                "leader_election_master_status",
                "1 on the active process",
                usize::from(self.started.load(Ordering::Relaxed)),
            ),
            ("workqueue_depth", "Objects that wait for a worker", stats.queued),
            (
                "bowline_objects_busy",
                "Objects with work queued, running or about to resume",
                stats.busy,
            ),
            ("bowline_objects", "Objects that are reconciled", stats.readers),
            ("bowline_edges", "Reads that are being watched", stats.edges),
            ("bowline_indexed_objects", "Objects in the index", stats.objects),
            ("bowline_cached_bodies", "Objects that are held whole", stats.bodies),
            ("bowline_pollers", "Remote sources that are being polled", pollers),
            (
                "bowline_tasks",
                "Tasks that are alive in the async runtime",
                tokio::runtime::Handle::try_current()
                    .map_or(0, |it| it.metrics().num_alive_tasks()),
            ),
        ] {
            registry.register(
                name,
                help,
                ConstGauge::new(i64::try_from(value).unwrap_or(i64::MAX)),
            );
        }

        let by_state = watches.into_iter().map(|(kind, state)| {
            let state = if matches!(state, WatchState::Broken(_)) {
                "Broken".to_owned()
            } else {
                format!("{state:?}")
            };
            vec![("resource", kind.resource()), ("state", state)]
        });
        registry.register("bowline_watches", "Watches by state", tally(by_state));

        let last_runs = self.metrics.last_runs.lock();
        let not_ready = last_runs.values().filter_map(|last_run| {
            let mut labels = self.metrics.labels_of(last_run.controller);
            labels.push(("reason", last_run.halt?.0.to_owned()));
            Some(labels)
        });
        registry.register(
            "bowline_objects_not_ready",
            "Objects that are not ready, by reason",
            tally(not_ready),
        );

        let declared: BTreeMap<_, _> =
            self.metrics.gauges.iter().map(|gauge| (gauge.name, gauge)).collect();
        for gauge in declared.into_values() {
            let measured = last_runs
                .values()
                .flat_map(|last_run| &last_run.gauges)
                .filter(|it| it.gauge == *gauge);
            if gauge.shows == Shows::Each {
                registry.register(gauge.name, gauge.help, by_name(measured));
            } else {
                let value = gauge.combine(measured.map(|it| it.value));
                registry.register(gauge.name, gauge.help, ConstGauge::new(value));
            }
        }
        registry
    }
}

fn tally(items: impl Iterator<Item = Labels>) -> Family<Labels, gauge::Gauge> {
    let family = Family::<Labels, gauge::Gauge>::default();
    for labels in items {
        family.get_or_create(&labels).inc();
    }
    family
}

fn by_name<'a>(measured: impl Iterator<Item = &'a Measurement>) -> Family<Labels, gauge::Gauge> {
    let family = Family::<Labels, gauge::Gauge>::default();
    // An empty family would not be shown at all.
    family.get_or_create(&Labels::new()).set(0);
    for Measurement { value, names, .. } in measured {
        // The encoder escapes nothing.
        let names =
            names.iter().flat_map(|names| &**names).map(|it| it.replace(['"', '\\', '\n'], " "));
        family.get_or_create(&["object", "detail"].into_iter().zip(names).collect()).set(*value);
    }
    family
}
