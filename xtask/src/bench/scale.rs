//! Whether ten times the objects cost more than ten times as much.

use std::{path::Path, time::Instant};

use super::{
    BOWLINE,
    bare::{Bare, FLOOR},
    bowline, control_plane,
    load::Load,
    meters::{cpu_time, memory, until_idle},
    observer::Observer,
    report::{Measure, Results, median},
};

/// What one load costs, per object.
struct Cost {
    unrelated_bytes: f64,
    seconds: f64,
    floor_seconds: f64,
    cpu_seconds: f64,
    mebibytes: f64,
}

pub(super) async fn ten_times(
    binary: &Path,
    merges: usize,
    rounds: usize,
    results: &mut Results,
) -> anyhow::Result<()> {
    // A short start is at the mercy of one hiccup, and cheap to repeat.
    let usual = cost(binary, merges, rounds).await?;
    let large = cost(binary, merges * 10, 1).await?;
    results.record(Measure::UnrelatedSecret, BOWLINE, large.unrelated_bytes);
    results.record(Measure::TimeAtScale, BOWLINE, large.seconds / usual.seconds);
    results.record(Measure::TimeAtScale, FLOOR, large.floor_seconds / usual.floor_seconds);
    results.record(Measure::CpuAtScale, BOWLINE, large.cpu_seconds / usual.cpu_seconds);
    results.record(Measure::MemoryAtScale, BOWLINE, large.mebibytes / usual.mebibytes);
    Ok(())
}

async fn cost(binary: &Path, merges: usize, rounds: usize) -> anyhow::Result<Cost> {
    let plane = control_plane(binary, "merge").await?;
    let load = Load { client: plane.client(), merges };
    let program = bowline(binary, "merge").env("KUBECONFIG", plane.kubeconfig());
    let idle_memory = async || {
        let operator = program.clone().spawn();
        until_idle(operator.pid()).await?;
        memory(operator.pid(), "VmRSS")
    };
    load.create_namespaces().await?;
    let empty = idle_memory().await?;
    load.create_unrelated().await?;
    let indexed = idle_memory().await? - empty;
    load.create_merges().await?;

    let [mut times, mut floor_times, mut cpu_times, mut sizes] = [const { Vec::new() }; 4];
    for _ in 0..rounds {
        load.reset().await?;
        let mut observer = Observer::start(&load.client).await?;
        let (began, operator) = (Instant::now(), program.clone().spawn());
        times.push((observer.until_all(merges, "0").await? - began).as_secs_f64());
        until_idle(operator.pid()).await?;
        cpu_times.push(cpu_time(operator.pid())?.as_secs_f64());
        sizes.push(memory(operator.pid(), "VmRSS")?);
        operator.kill();

        load.reset().await?;
        let mut observer = Observer::start(&load.client).await?;
        let mut bare = Bare::new(&load, false).await?;
        let began = Instant::now();
        bare.start("0").await?;
        floor_times.push((observer.until_all(merges, "0").await? - began).as_secs_f64());
    }
    let [time, floor_time, cpu, resident] =
        [times, floor_times, cpu_times, sizes].map(|all| median(&all));
    eprintln!(
        "{merges} merges: {time:.1} s (the floor {floor_time:.1}) and {resident:.1} MiB, of which {empty:.1} with no objects"
    );
    let count = merges as f64;
    Ok(Cost {
        unrelated_bytes: indexed * 1024.0 * 1024.0 / load.unrelated_secrets() as f64,
        seconds: time / count,
        floor_seconds: floor_time / count,
        cpu_seconds: cpu / count,
        // Without the fixed part, which would make any growth look good.
        mebibytes: (resident - empty) / count,
    })
}
