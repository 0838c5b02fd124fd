//! What a process uses, from `/proc`, and what the API server has been asked, from its metrics.

use std::{fs, time::Duration};

use anyhow::Context;
use kube::Client;

/// A line of `/proc/PID/status` such as `VmRSS` or `VmHWM`, in MiB.
pub(super) fn memory(pid: u32, field: &str) -> anyhow::Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))
        .context("the contestant has ended, or this is not Linux")?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix(field))
        .with_context(|| format!("no {field} in /proc"))?;
    Ok(line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>()? / 1024.0)
}

/// Like [`cpu_time`] in steps of 10 ms, and with the threads that have ended.
pub(super) fn lifetime_cpu(pid: u32) -> anyhow::Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let fields = stat.rsplit_once(") ").context("no name in stat")?.1.split(' ');
    let ticks: Result<u64, _> = fields.skip(11).take(2).map(str::parse::<u64>).sum();
    Ok(Duration::from_millis(ticks? * 10))
}

/// The time that a process's threads have spent running. `stat` would round it to 10 ms.
pub(super) fn cpu_time(pid: u32) -> anyhow::Result<Duration> {
    let mut nanos = 0;
    for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
        let counters = fs::read_to_string(thread?.path().join("schedstat")).unwrap_or_default();
        nanos +=
            counters.split(' ').next().and_then(|running| running.parse::<u64>().ok()).unwrap_or(0);
    }
    Ok(Duration::from_nanos(nanos))
}

/// Waits until a process has used under 1% of a core for a second.
pub(super) async fn until_idle(pid: u32) -> anyhow::Result<()> {
    loop {
        let before = cpu_time(pid)?;
        tokio::time::sleep(Duration::from_secs(1)).await;
        if cpu_time(pid)?.saturating_sub(before) < Duration::from_millis(10) {
            return Ok(());
        }
    }
}

/// How many writes the API server has served, but for the renewals of Leases.
pub(super) async fn writes(client: &Client) -> anyhow::Result<f64> {
    let metrics = client.request_text(http::Request::get("/metrics").body(Vec::new())?).await?;
    let has = |line: &str, label: &str, values: &[&str]| {
        values.iter().any(|value| line.contains(&format!("{label}=\"{value}\"")))
    };
    let counters = metrics.lines().filter(|line| {
        line.starts_with("apiserver_request_total{")
            && has(line, "verb", &["POST", "PUT", "PATCH", "APPLY", "DELETE"])
            && has(
                line,
                ",resource",
                &["secrets", "secretmerges", "events", "serviceusers", "databaseclaims"],
            )
    });
    Ok(counters.filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok()).sum())
}
