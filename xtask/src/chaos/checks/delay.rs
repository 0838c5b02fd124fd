//! A hostile tenant delays nobody's change by more than 2 s.
//!
//! Two controls from the same moment are taken off each time, so that a busy machine does not count:
//! the same writes by a bare client, and how long the leader waited for a core.

use std::{
    collections::HashMap,
    ffi::OsString,
    fs,
    time::{Duration, Instant},
};

use anyhow::Context;
use serde_json::json;
use tokio::time::{sleep, timeout};

use super::Check;
use crate::chaos::{
    api::{self, Api, SECRET},
    scenarios::{merge, vault},
    site::Site,
};

const LIMIT: Duration = Duration::from_secs(2);
const ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Change {
    Merge,
    Template,
    ExternalSecret,
}

pub(in crate::chaos) async fn measure(site: &Site) -> anyhow::Result<()> {
    let mut longest = (Duration::ZERO, Duration::ZERO);
    for tenant in site.live_tenants().iter().cycle().take(ROUNDS) {
        for change in [Change::Merge, Change::Template, Change::ExternalSecret] {
            let (api, pid) = (&tenant.api, site.replicas.leader().await?.operator.pid());
            let before = waits_for_a_core(pid);
            let (taken, bare) = tokio::try_join!(
                timed(site, follow(site, api, change)),
                timed(site, by_hand(api))
            )?;
            let grown = |(thread, wait): (_, Duration)| {
                wait.saturating_sub(before.get(&thread).copied().unwrap_or_default())
            };
            let starved = waits_for_a_core(pid).into_iter().map(grown).max().unwrap_or_default();
            let delay = taken.saturating_sub(bare + starved);
            let words = format!(
                "{change:?} in {} took {taken:.2?}, a bare client {bare:.2?}, the wait for a core {starved:.2?}",
                api.namespace
            );
            site.journal.note(format_args!("       {words}"));
            site.journal.judge(Check::Delay, (delay > LIMIT).then_some(words));
            longest = (longest.0.max(taken), longest.1.max(delay));
            if site.journal.has_failed(Check::Delay) {
                return Ok(());
            }
        }
    }
    let (taken, delay) = longest;
    site.journal.phase(format_args!(
        "the slowest change took {taken:.2?}; the longest delay was {delay:.2?}"
    ));
    Ok(())
}

/// How long `work` takes, or the run's patience.
async fn timed(
    site: &Site,
    work: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<Duration> {
    let began = Instant::now();
    timeout(site.patience, work).await.unwrap_or(Ok(()))?;
    Ok(began.elapsed())
}

/// Makes a change, and waits until Bowline has published it.
async fn follow(site: &Site, api: &Api, change: Change) -> anyhow::Result<()> {
    let (secret, key, value) = match change {
        Change::Merge => ("offers", "value", merge::put_value(site, api, "own").await?),
        Change::Template => ("shaped", "line", merge::put_value(site, api, "own").await?),
        Change::ExternalSecret => {
            let value = vault::put_value(site, api).await?;
            api.annotate(vault::EXTERNAL, vault::NAME, "force-sync", &site.next_request()).await?;
            (vault::NAME, "apikey", value)
        }
    };
    while !api::text(&api.require(SECRET, secret).await?, key).contains(&value) {
        sleep(Duration::from_millis(25)).await;
    }
    Ok(())
}

/// The requests of a change: its write, a read of it, the write of its copy, and a read of that.
async fn by_hand(api: &Api) -> anyhow::Result<()> {
    for _ in 0..2 {
        let data = json!({"stringData": {"time": jiff::Timestamp::now().to_string()}});
        api.apply(SECRET, "control", data).await?;
        api.get(SECRET, "control").await?.context("the control is gone")?;
    }
    Ok(())
}

/// For each thread of a process, how long it has been ready to run and not running.
fn waits_for_a_core(pid: u32) -> HashMap<OsString, Duration> {
    let wait = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some((thread.file_name(), Duration::from_nanos(figures.split(' ').nth(1)?.parse().ok()?)))
    };
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(wait)
        .collect()
}
