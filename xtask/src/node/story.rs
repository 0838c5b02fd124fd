//! Eight applications rotate while their node loses the API server.

use std::{collections::BTreeSet, convert::Infallible, time::Duration};

use anyhow::{Context, ensure};
use bowline_testkit::World;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_postgres::{Config, error::SqlState};

use super::{
    NODE_IP,
    apps::{APPS, App},
    client::log_in,
    cluster::{Cluster, NODE},
    faults,
    ledger::{Ledger, Try},
};
use crate::chaos::dice::Dice;

const CLAIM: &str = "DatabaseClaim";
const SERVER: &str = "main";
/// How long after the cut all rotations must have ended.
const PATIENCE: Duration = Duration::from_mins(10);
const PROGRESS: Duration = Duration::from_mins(1);

#[derive(clap::Args)]
pub(super) struct Plan {
    /// How often the story is played, on one node. It stops at the first run that fails
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) runs: u32,
    /// For how long the kubelet loses the API server
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub(super) cut: u32,
    /// Also inject faults, which this number decides
    #[arg(long)]
    pub(super) seed: Option<u64>,
}

/// One application's part in a run.
struct Rotation {
    app: &'static App,
    old: Config,
    /// When it was seen to have ended, from the start of the cut.
    ended_after: Option<Duration>,
}

pub(super) async fn play(cluster: &mut Cluster, plan: &Plan) -> anyhow::Result<()> {
    let ledger = Ledger::open().await?;
    deploy(cluster).await;
    until_all_pods_try(&cluster.world, &ledger).await;
    let (mut mark, mut dice) = (0, plan.seed.map(Dice::new));
    for run in 1..=plan.runs {
        println!("\nRun {run} of {}: the kubelet is cut off for {} s.", plan.runs, plan.cut);
        let older_pods = ledger.since(0).into_iter().map(|it| it.pod).collect();
        let request = run.to_string();
        let (world, mut longest_gap) = (cluster.world.clone(), SignedDuration::ZERO);
        let rotations = tokio::select! {
            rotations = rotate(cluster, &request, Duration::from_secs(plan.cut.into()), dice.as_mut().map(Dice::fork)) => rotations?,
            never = measure_lease(&world, &mut longest_gap) => match never {},
        };
        until_all_pods_try(&cluster.world, &ledger).await;

        let tries = ledger.since(mark);
        mark += tries.len();
        print_table(&rotations, &tries, &older_pods);
        println!(
            "  The longest time between two renewals of the node's Lease: {:.1} s",
            longest_gap.as_secs_f64()
        );
        let verdict = judge(&cluster.world, &rotations, &tries).await;
        verdict.with_context(|| format!("run {run} of {} has failed", plan.runs))?;
        println!(
            "Every rotation has ended, every old password is refused, and none of {} logins failed.",
            tries.len()
        );
    }
    Ok(())
}

async fn deploy(cluster: &Cluster) {
    let (world, admin) = (&cluster.world, cluster.postgres.create_admin().await);
    let secret = world.secret("admin").key("username", admin.user);
    secret.key("password", admin.password).create().await;
    let spec = json!({
        "engine": "PostgreSQL",
        "host": NODE_IP,
        "port": cluster.postgres.port(),
        "credentialsSecretRef": {"name": "admin"},
        "tls": {"mode": "Disable"},
    });
    world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "DatabaseServer", "metadata": {"name": SERVER}, "spec": spec})).await;
    for app in &APPS {
        world.apply(app.claim(SERVER)).await;
    }
    for app in &APPS {
        world.until_ready(CLAIM, app.name).await;
        world.apply(app.deployment()).await;
    }
}

/// Cuts the kubelet off, and asks for the rotations one by one until it is back.
async fn rotate(
    cluster: &mut Cluster,
    request: &str,
    cut: Duration,
    dice: Option<Dice>,
) -> anyhow::Result<Vec<Rotation>> {
    let mut rotations = Vec::new();
    for app in &APPS {
        let old = published(&cluster.world, app).await?;
        rotations.push(Rotation { app, old, ended_after: None });
    }
    cluster.cut_kubelet_off();
    let began = Instant::now();
    for (number, app) in (1..).zip(&APPS) {
        cluster.world.annotate(CLAIM, app.name, "bowline.dev/rotate", request).await;
        sleep_until(began + cut * number / APPS.len() as u32).await;
    }
    cluster.reconnect_kubelet().await?;
    if let Some(dice) = dice {
        faults::inject(&cluster.world, dice).await?;
    }
    follow(&cluster.world, &mut rotations, request, began).await;
    Ok(rotations)
}

/// The Lease is all that the cluster shows of a cut, and a short one can fall between two renewals.
async fn measure_lease(world: &World, longest_gap: &mut SignedDuration) -> Infallible {
    let leases = world.namespace_named("kube-node-lease").await;
    let mut last = None;
    loop {
        let lease = leases.get("Lease", NODE).await.unwrap_or_default();
        if let Ok(renewed) =
            lease["spec"]["renewTime"].as_str().unwrap_or_default().parse::<Timestamp>()
        {
            let gap = renewed.duration_since(last.replace(renewed).unwrap_or(renewed));
            *longest_gap = gap.max(*longest_gap);
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Waits until the rotations have ended or the time is up, and says now and then what they wait for.
async fn follow(world: &World, rotations: &mut [Rotation], request: &str, cut_began: Instant) {
    let mut next_progress = cut_began + PROGRESS;
    while cut_began.elapsed() < PATIENCE && rotations.iter().any(|it| it.ended_after.is_none()) {
        sleep(Duration::from_secs(1)).await;
        let shows_progress = Instant::now() >= next_progress;
        next_progress += PROGRESS * shows_progress.into();
        let claims = world.list(CLAIM).await;
        for rotation in rotations.iter_mut().filter(|it| it.ended_after.is_none()) {
            let name = rotation.app.name;
            let claim = claims.iter().find(|claim| claim["metadata"]["name"] == name);
            let status = &claim.unwrap_or(&Value::Null)["status"]["rotation"];
            if status["request"] == request {
                rotation.ended_after = Some(cut_began.elapsed());
            } else if shows_progress {
                let (seconds, phase) = (cut_began.elapsed().as_secs(), &status["phase"]);
                println!("  {seconds} s: {name} is in {phase}, blocked by {}", status["blockedBy"]);
            }
        }
    }
}

/// Waits until each application has one Pod, and that has tried to log in from now on.
async fn until_all_pods_try(world: &World, ledger: &Ledger) {
    let mark = ledger.mark();
    let all_try = async || {
        sleep(Duration::from_secs(1)).await;
        let (pods, tries) = (world.list("Pod").await, ledger.since(mark));
        let names: Vec<_> =
            pods.iter().filter_map(|pod| pod["metadata"]["name"].as_str()).collect();
        // The first report may be of a try that began earlier.
        let has_tried = |name: &&str| tries.iter().filter(|it| it.pod == *name).count() > 1;
        let is_served = |app: &App| names.iter().filter(|name| app.owns(name)).count() == 1;
        let is_so = APPS.iter().all(is_served) && names.iter().all(has_tried);
        is_so.then_some(()).ok_or_else(|| {
            let states = pods.iter().map(|pod| &pod["status"]["containerStatuses"][0]["state"]);
            names.iter().zip(states).map(|(name, it)| format!("\n{name}: {it}")).collect::<String>()
        })
    };
    world.until("each application has one Pod, which tries to log in", all_try).await;
}

fn print_table(rotations: &[Rotation], tries: &[Try], older_pods: &BTreeSet<String>) {
    println!("  App          Ended by  New Pods  With the old password  Logins  Failed");
    for Rotation { app, old, ended_after } in rotations {
        let tries: Vec<_> = tries.iter().filter(|it| app.owns(&it.pod)).collect();
        let new_pods = |only_stale: bool| {
            let of_new = tries.iter().filter(|it| !older_pods.contains(&it.pod));
            let counted = of_new.filter(|it| !only_stale || Some(&*it.user) == old.get_user());
            counted.map(|it| &it.pod).collect::<BTreeSet<_>>().len()
        };
        let ended = ended_after.map_or("never".into(), |time| format!("{} s", time.as_secs()));
        let (name, new, stale) = (app.name, new_pods(false), new_pods(true));
        let failed = tries.iter().filter(|it| it.error.is_some()).count();
        println!("  {name:<10}{ended:>11}{new:>10}{stale:>23}{:>8}{failed:>8}", tries.len());
    }
}

async fn judge(world: &World, rotations: &[Rotation], tries: &[Try]) -> anyhow::Result<()> {
    let failure = |it: &Try| Some(format!("Pod {}: {}", it.pod, it.error.as_ref()?));
    let mut faults: BTreeSet<_> = tries.iter().filter_map(failure).collect();
    for Rotation { app, old, ended_after } in rotations {
        let refusal = log_in(old).await.err();
        let code = refusal.as_ref().and_then(|error| error.code());
        if ended_after.is_none() {
            faults.insert(format!("the rotation of {} has not ended", app.name));
        } else if code != Some(&SqlState::INVALID_PASSWORD) {
            faults.insert(format!("the old password of {} is not refused: {code:?}", app.name));
        }
        if let Err(error) = log_in(&published(world, app).await?).await {
            faults.insert(format!("the published password of {} fails: {error}", app.name));
        }
    }
    ensure!(faults.is_empty(), "\n  {}", Vec::from_iter(faults).join("\n  "));
    Ok(())
}

async fn published(world: &World, app: &App) -> anyhow::Result<Config> {
    let secret = world.get_secret(app.name).await.context("an application's Secret is gone")?;
    Ok(secret.text("uri").parse()?)
}
