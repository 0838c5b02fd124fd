//! One installation with every module on, beside a tenth of it.

mod changes;
mod estate;
mod plot;
mod timeline;

use std::path::Path;

use anyhow::Context;
use bowline_testkit::{Kubelet, Process};
use futures::TryFutureExt;
use serde_json::Value;

pub(super) use self::plot::draw;
use self::{estate::Estate, timeline::Timeline};
use super::{
    BOWLINE, Size,
    meters::{lifetime_cpu, memory, until_idle},
    report::{Measure, Results},
    writes::Writes,
};
use crate::workspace;

pub(super) const TENTH: &str = "a tenth";
pub(super) const LIMIT: &str = "the limit";

/// Returns the whole fleet's timeline, and the tenth's.
pub(super) async fn run(
    binary: &Path,
    namespaces: usize,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<Vec<Timeline>> {
    results.record(Measure::FleetPeak, LIMIT, chart_limit()?);
    let tenth = measure(binary, TENTH, namespaces / 10, size, results).await?;
    let whole = measure(binary, BOWLINE, namespaces, size, results).await?;
    Ok(vec![whole, tenth])
}

/// The chart's memory limit, in MiB.
fn chart_limit() -> anyhow::Result<f64> {
    let values = std::fs::read_to_string(workspace::root().join("charts/bowline/values.yaml"))?;
    let values: Value = serde_saphyr::from_str(&values)?;
    let limit = values["resources"]["limits"]["memory"].as_str();
    Ok(limit
        .and_then(|it| it.strip_suffix("Mi"))
        .context("the chart has no limit in Mi")?
        .parse()?)
}

/// All that is resident, and the heap's part of it.
fn resident(operator: &Process) -> anyhow::Result<(f64, f64)> {
    Ok((memory(operator.pid(), "VmRSS")?, memory(operator.pid(), "RssAnon")?))
}

async fn measure(
    binary: &Path,
    contestant: &str,
    namespaces: usize,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<Timeline> {
    eprintln!("a fleet of {namespaces} namespaces");
    let mut record = |measure, value| results.record(measure, contestant, value);
    let mut timeline = Timeline { namespaces, steps: Vec::new() };
    let mut estate = Estate::start(binary).await?;
    let client = &estate.home.client();

    let operator = &estate.operator(binary).spawn();
    let cpu = || anyhow::Ok(lifetime_cpu(operator.pid())?.as_secs_f64());
    // Debounces and short retries leave the operator idle for a moment before it is done.
    let settle = async || {
        tokio::time::sleep(size.rest).await;
        until_idle(operator.pid()).await
    };
    let one_refresh = async || {
        tokio::time::sleep(size.refresh).await;
        Ok(())
    };
    settle().await?;
    let (empty, empty_heap) = resident(operator)?;
    eprintln!("  with no objects: {empty:.1} MiB, {empty_heap:.1} of it heap");
    operator.kill();

    let _postgres = estate.populate(namespaces, size.refresh).await?;
    let kubelet = Kubelet::start(&estate.home).await;
    // The shared Node renews its Lease ten times as often as a real one.
    kubelet.add_node().await;
    operator.restart();
    let credentials = async {
        estate.until_ready().await;
        Ok(())
    };
    timeline.follow("Credentials", operator, credentials).await?;
    let workloads = estate.create_workloads().and_then(|()| settle());
    timeline.follow("Workloads", operator, workloads).await?;
    record(Measure::FleetCpuToConverge, cpu()?);

    let (writes, cpu_before) = (Writes::so_far(client).await?, cpu()?);
    timeline.follow("Rest", operator, one_refresh()).await?;
    record(Measure::FleetCpuAtRest, cpu()? - cpu_before);
    let (at_rest, heap) = resident(operator)?;
    record(Measure::FleetMemory, at_rest);
    record(Measure::FleetAddedMemory, at_rest - empty);
    record(Measure::FleetAddedHeap, heap - empty_heap);
    let written = writes.since(client).await?;
    eprintln!("  {written:?}");
    record(Measure::FleetWritesAtRest, written.total());

    let (writes, first_peak) = (Writes::so_far(client).await?, memory(operator.pid(), "VmHWM")?);
    operator.restart();
    timeline.follow("Restart", operator, settle().and_then(|()| one_refresh())).await?;
    record(Measure::FleetCpuOnRestart, cpu()?);
    let written = writes.since(client).await?;
    eprintln!("  {written:?}");
    record(Measure::FleetWritesOnRestart, written.total());

    let (writes, cpu_before) = (Writes::so_far(client).await?, cpu()?);
    let rotation = estate.rotate_every_claim().and_then(|()| settle());
    timeline.follow("Rotation", operator, rotation).await?;
    record(Measure::FleetCpuToRotate, cpu()? - cpu_before);
    record(Measure::FleetPeak, memory(operator.pid(), "VmHWM")?.max(first_peak));
    eprintln!("  {:?}", writes.since(client).await?);

    if contestant == BOWLINE {
        changes::time(&estate, size.changes.div_ceil(3), results).await?;
    }
    Ok(timeline)
}
