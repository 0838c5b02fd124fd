//! The time from a change to its Secret, in turns with a bare client that makes the same writes.
//!
//! The bare client works on twins of Bowline's objects, which Bowline does not serve.

use std::time::{Duration, Instant};

use futures::TryFutureExt;
use serde_json::json;

use super::estate::Estate;
use crate::bench::{
    BOWLINE, aws,
    bare::FLOOR,
    load::{Load, filler, namespace, secret, target},
    observer::Observer,
    report::{Measure, Results, median},
    vault,
};

/// Lets what follows a Secret's write, such as a status, end before the other side's turn. Four of them
/// also keep an object's changes so far apart that Bowline does not gather them as a burst.
const PAUSE: Duration = Duration::from_millis(75);
const MERGE: usize = 0;
const MERGE_TWIN: usize = 1;
const EXTERNAL: &str = "probe";
const EXTERNAL_TWIN: &str = "probe-twin";

pub(super) async fn time(
    estate: &Estate,
    changes: usize,
    results: &mut Results,
) -> anyhow::Result<()> {
    let (team, load) = (&estate.teams[0], &Load { client: estate.home.client(), merges: 1 });
    let mut observer = Observer::start(&load.client).await?;
    create_probes(estate, load).await?;
    for name in [&target(MERGE), EXTERNAL] {
        observer.until_one(name, None).await?;
    }

    let [mut merged, mut merged_bare, mut synced, mut synced_bare] = [const { Vec::new() }; 4];
    for change in 1..=changes {
        let value = &change.to_string();
        let publish = async |name: &str| load.set(team.name(), name, "own", value).await;
        let ask = async |name: &str| {
            team.annotate("ExternalSecret", name, "force-sync", value).await;
            Ok(())
        };

        let writes = load.set_source(MERGE, value);
        merged.push(until_seen(&mut observer, &target(MERGE), value, writes).await?);
        let twin = &target(MERGE_TWIN);
        let writes = load.set_source(MERGE_TWIN, value).and_then(|()| publish(twin));
        merged_bare.push(until_seen(&mut observer, twin, value, writes).await?);

        vault::put(&estate.vault, EXTERNAL, json!({"own": value})).await;
        synced.push(until_seen(&mut observer, EXTERNAL, value, ask(EXTERNAL)).await?);
        let writes = ask(EXTERNAL_TWIN).and_then(|()| publish(EXTERNAL_TWIN));
        synced_bare.push(until_seen(&mut observer, EXTERNAL_TWIN, value, writes).await?);
    }
    results.record(Measure::FleetMergeLatency, BOWLINE, median(&merged));
    results.record(Measure::FleetMergeLatency, FLOOR, median(&merged_bare));
    results.record(Measure::FleetSyncLatency, BOWLINE, median(&synced));
    results.record(Measure::FleetSyncLatency, FLOOR, median(&synced_bare));
    Ok(())
}

/// The milliseconds from the first of `writes` until a watch shows `value` in the Secret.
async fn until_seen(
    observer: &mut Observer,
    secret: &str,
    value: &str,
    writes: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<f64> {
    tokio::time::sleep(PAUSE).await;
    let began = Instant::now();
    // The watch may be quicker than the reply to the last write.
    let ((), seen) = tokio::try_join!(writes, observer.until_one(secret, Some(value)))?;
    Ok((seen - began).as_secs_f64() * 1000.0)
}

async fn create_probes(estate: &Estate, load: &Load) -> anyhow::Result<()> {
    let observed = json!({"labels": {"bench": "target"}});
    load.create_merges().await?;
    let data = json!({"own": "0", "filler": filler(MERGE_TWIN)});
    let twins = [
        secret(&format!("source-{MERGE_TWIN}"), json!({}), data.clone())?,
        secret(&target(MERGE_TWIN), observed.clone(), data)?,
        secret(EXTERNAL_TWIN, observed.clone(), json!({"own": "0"}))?,
    ];
    for twin in twins {
        load.create_secret(&namespace(MERGE_TWIN), twin).await?;
    }

    let team = &estate.teams[0];
    let foreign =
        json!({"controller": "another", "provider": {"vault": {"server": estate.vault.url()}}});
    team.apply(aws::object("SecretStore", "foreign", foreign)).await;
    vault::put(&estate.vault, EXTERNAL, json!({"own": "0"})).await;
    for (name, store) in [(EXTERNAL, vault::STORE), (EXTERNAL_TWIN, "foreign")] {
        let mut external = vault::external_secret(name, EXTERNAL, "1h");
        external["spec"]["secretStoreRef"]["name"] = store.into();
        external["spec"]["target"] = json!({"template": {"metadata": observed}});
        team.apply(external).await;
    }
    Ok(())
}
