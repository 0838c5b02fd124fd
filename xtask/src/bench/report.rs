//! Medians, spread and ratios, as a table and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    BOWLINE, GO_DEFAULT, GO_TUNED,
    bare::FLOOR,
    fleet::{LIMIT, TENTH},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Measure {
    MemoryAtRest,
    SettledMemory,
    PeakMemory,
    CpuPerChange,
    Latency,
    FanOut,
    ColdStart,
    ServerCpuAtStart,
    ClientCpuAtStart,
    NewDuringRestart,
    WritesAtRest,
    WritesOnRestart,
    AivenCalls,
    AivenUsersReady,
    AivenUserWrites,
    AivenReset,
    AivenKindsCalls,
    AwsCalls,
    AwsCpu,
    AwsMemory,
    ClaimsReady,
    ClaimQueries,
    PeakAmongPods,
    PeakAmongPodsAfterRestart,
    ListsForNewPod,
    BesideSlowTemplates,
    BesideLargeRuns,
    UnrelatedSecret,
    TimeAtScale,
    CpuAtScale,
    MemoryAtScale,
    PeersMemory,
    PeersSecretsMemory,
    PeersCpu,
    PeersVaultCalls,
    PeersWrites,
    FleetMemory,
    FleetAddedMemory,
    FleetAddedHeap,
    FleetPeak,
    FleetWritesAtRest,
    FleetWritesOnRestart,
    FleetCpuToConverge,
    FleetCpuAtRest,
    FleetCpuOnRestart,
    FleetCpuToRotate,
    FleetMergeLatency,
    FleetSyncLatency,
}

/// The most that Bowline's median may be.
enum Target {
    Absolute(f64),
    /// A multiple of the best of these contestants.
    Times(f64, &'static [&'static str]),
}

impl Measure {
    pub(super) fn title(self) -> &'static str {
        self.describe().0
    }

    fn describe(self) -> (&'static str, &'static [Target]) {
        use Target::{Absolute, Times};
        const LINEAR: &[Target] = &[Times(10.0, &[TENTH])];
        match self {
            Self::MemoryAtRest => (
                "Resident memory at rest, MiB",
                &[Times(0.2, &[GO_DEFAULT]), Times(0.6, &[GO_TUNED])],
            ),
            Self::SettledMemory => (
                "Resident memory after five minutes, MiB",
                &[Times(0.2, &[GO_DEFAULT]), Times(0.6, &[GO_TUNED])],
            ),
            Self::PeakMemory => {
                ("Peak memory, a relist included, MiB", &[Times(1.0 / 7.0, &[GO_DEFAULT])])
            }
            Self::CpuPerChange => ("CPU per change, ms", &[Times(0.6, &[GO_DEFAULT, GO_TUNED])]),
            Self::Latency => ("Source write to Secret seen, ms", &[Times(1.35, &[FLOOR])]),
            Self::FanOut => ("One change to every Secret, s", &[Times(1.25, &[FLOOR])]),
            Self::ColdStart => ("Cold start, s", &[Times(1.25, &[FLOOR])]),
            Self::ServerCpuAtStart => ("The API server's CPU in that, s", &[]),
            Self::ClientCpuAtStart => {
                ("The CPU of the contestant and the observer in that, s", &[])
            }
            Self::NewDuringRestart => ("A new object during a restart, s", &[Absolute(1.0)]),
            Self::WritesAtRest => ("Writes at rest", &[Absolute(0.0)]),
            Self::WritesOnRestart => ("Writes on restart", &[Absolute(0.0)]),
            Self::AivenCalls => ("Aiven calls a minute at rest", &[Absolute(30.0)]),
            Self::AivenUsersReady => ("New Aiven users ready, s", &[Absolute(7.0)]),
            Self::AivenUserWrites => ("Writes to Kubernetes for each", &[Absolute(6.0)]),
            Self::AivenReset => ("The slowest reset to reach its Secret, s", &[Absolute(30.0)]),
            Self::AivenKindsCalls => ("Aiven calls in ten minutes, 49 objects", &[Absolute(250.0)]),
            Self::AwsCalls => ("Calls to Secrets Manager for one refresh of all secrets", &[]),
            Self::AwsCpu => ("CPU for that refresh, ms", &[]),
            Self::AwsMemory => ("Resident with those secrets, MiB", &[]),
            Self::ClaimsReady => ("All claims ready, s", &[]),
            Self::ClaimQueries => ("Queries a minute at rest", &[]),
            Self::BesideSlowTemplates => {
                ("Slowest change beside a namespace of slow templates, s", &[Absolute(2.0)])
            }
            Self::BesideLargeRuns => {
                ("Slowest change beside a namespace of large runs, s", &[Absolute(2.0)])
            }
            Self::PeakAmongPods => {
                ("Peak memory of rotations among many Pods, MiB", &[Absolute(64.0)])
            }
            Self::PeakAmongPodsAfterRestart => ("The same after a restart, MiB", &[Absolute(64.0)]),
            Self::ListsForNewPod => ("Pages of lists for one new Pod in that", &[Absolute(0.0)]),
            Self::UnrelatedSecret => ("An unrelated Secret, bytes", &[Absolute(300.0)]),
            Self::TimeAtScale => {
                ("Cold start per object at ten times the load, ratio", &[Absolute(1.3)])
            }
            Self::CpuAtScale => ("CPU per object in that, ratio", &[]),
            Self::MemoryAtScale => {
                ("Memory per object at ten times the load, ratio", &[Absolute(1.3)])
            }
            Self::PeersMemory => {
                ("Resident at rest with the loads of all peers, MiB", &[Absolute(22.0)])
            }
            Self::PeersSecretsMemory => {
                ("The same with External Secrets' and Reloader's alone, MiB", &[])
            }
            Self::PeersCpu => ("CPU for that load, s", &[]),
            Self::PeersVaultCalls => ("Calls to Vault for that load", &[]),
            Self::PeersWrites => ("Writes to Kubernetes for that load", &[]),
            Self::FleetMemory => ("The fleet: resident at rest, MiB", &[]),
            Self::FleetAddedMemory => ("What its objects add to that, MiB", LINEAR),
            Self::FleetAddedHeap => ("What they add to the heap, MiB", LINEAR),
            Self::FleetPeak => {
                ("Its peak through a restart and a rotation, MiB", &[Times(0.5, &[LIMIT])])
            }
            Self::FleetWritesAtRest => ("Its writes at rest", &[Absolute(0.0)]),
            Self::FleetWritesOnRestart => ("Its writes after a restart", &[Absolute(0.0)]),
            Self::FleetCpuToConverge => ("Its CPU to converge, s", LINEAR),
            Self::FleetCpuAtRest => ("Its CPU for one refresh at rest, s", LINEAR),
            Self::FleetCpuOnRestart => ("Its CPU for a restart and a refresh, s", LINEAR),
            Self::FleetCpuToRotate => ("Its CPU to rotate every claim, s", LINEAR),
            Self::FleetMergeLatency => {
                ("A merge's source to its Secret in it, ms", &[Times(1.1, &[FLOOR])])
            }
            Self::FleetSyncLatency => {
                ("A forced sync from Vault to its Secret in it, ms", &[Times(1.1, &[FLOOR])])
            }
        }
    }
}

pub(super) fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    match sorted.len() {
        0 => f64::NAN,
        count => sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
    }
}

/// Every round's value, by measure and contestant.
#[derive(Default)]
pub(super) struct Results(BTreeMap<Measure, BTreeMap<String, Vec<f64>>>);

struct Verdict {
    against: String,
    /// Bowline's median, or its ratio to the baseline's.
    value: f64,
    limit: f64,
}

impl Results {
    pub(super) fn record(&mut self, measure: Measure, contestant: &str, value: f64) {
        self.0.entry(measure).or_default().entry(contestant.to_owned()).or_default().push(value);
    }

    pub(super) fn median(&self, measure: Measure, contestant: &str) -> Option<f64> {
        Some(median(self.0.get(&measure)?.get(contestant)?))
    }

    pub(super) fn medians(&self, measure: Measure) -> Vec<(&str, f64)> {
        let contestants = self.0.get(&measure).into_iter().flatten();
        contestants.map(|(name, values)| (name.as_str(), median(values))).collect()
    }

    fn verdicts(&self, measure: Measure) -> impl Iterator<Item = Verdict> {
        measure.describe().1.iter().filter_map(move |target| {
            let ours = self.median(measure, BOWLINE)?;
            Some(match *target {
                Target::Absolute(limit) => Verdict { against: String::new(), value: ours, limit },
                Target::Times(limit, baselines) => {
                    let medians = baselines
                        .iter()
                        .filter_map(|name| Some((self.median(measure, name)?, name)));
                    let (best, name) = medians.min_by(|a, b| a.0.total_cmp(&b.0))?;
                    Verdict { against: (*name).to_owned(), value: ours / best, limit }
                }
            })
        })
    }

    pub(super) fn print(&self) {
        for (measure, contestants) in &self.0 {
            println!("\n{}", measure.describe().0);
            for (contestant, values) in contestants {
                let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), value| {
                    (value.min(low), value.max(high))
                });
                println!("  {contestant:<12}{:>10.2}  ({low:.2} to {high:.2})", median(values));
            }
            for Verdict { against, value, limit } in self.verdicts(*measure) {
                let unit = if against.is_empty() { against } else { format!(" of {against}") };
                println!(
                    "  {}: {value:.2}{unit}, target {limit:.2}",
                    if value <= limit { "met" } else { "MISSED" }
                );
            }
        }
    }

    pub(super) fn json(&self) -> Value {
        let row = |(measure, contestants): (&Measure, &BTreeMap<String, Vec<f64>>)| {
            let contestants: BTreeMap<_, _> = contestants
                .iter()
                .map(|(name, values)| (name, json!({"median": median(values), "rounds": values})))
                .collect();
            let target = |Verdict { against, value, limit }| json!({"against": against, "value": value, "limit": limit, "met": value <= limit});
            let targets: Vec<Value> = self.verdicts(*measure).map(target).collect();
            json!({"measure": format!("{measure:?}"), "description": measure.describe().0, "contestants": contestants, "targets": targets})
        };
        self.0.iter().map(row).collect()
    }
}
