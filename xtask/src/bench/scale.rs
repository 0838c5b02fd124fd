//! Whether ten times the objects cost more than ten times as much.

use std::{path::Path, time::Instant};

use super::{
    BOWLINE, bowline, control_plane,
    load::Load,
    meters::{memory, until_idle},
    observer::Observer,
    report::{Measure, Results},
};

/// What one load costs, per object.
struct Cost {
    unrelated_bytes: f64,
    seconds: f64,
    mebibytes: f64,
}

pub(super) async fn ten_times(
    binary: &Path,
    merges: usize,
    results: &mut Results,
) -> anyhow::Result<()> {
    let usual = cost(binary, merges).await?;
    let large = cost(binary, merges * 10).await?;
    results.record(Measure::UnrelatedSecret, BOWLINE, large.unrelated_bytes);
    results.record(Measure::TimeAtScale, BOWLINE, large.seconds / usual.seconds);
    results.record(Measure::MemoryAtScale, BOWLINE, large.mebibytes / usual.mebibytes);
    Ok(())
}

async fn cost(binary: &Path, merges: usize) -> anyhow::Result<Cost> {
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

    let mut observer = Observer::start(&load.client).await?;
    let (began, operator) = (Instant::now(), program.clone().spawn());
    let time = observer.until_all(merges, "0").await? - began;
    until_idle(operator.pid()).await?;
    let resident = memory(operator.pid(), "VmRSS")?;
    eprintln!(
        "{merges} merges: {time:.1?} and {resident:.1} MiB, of which {empty:.1} with no objects"
    );
    Ok(Cost {
        unrelated_bytes: indexed * 1024.0 * 1024.0 / load.unrelated_secrets() as f64,
        seconds: time.as_secs_f64() / merges as f64,
        // Without the fixed part, which would make any growth look good.
        mebibytes: (resident - empty) / merges as f64,
    })
}
