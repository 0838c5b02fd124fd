//! `cargo xtask chaos`: all modules under random edits and faults, watched by independent checks.
//!
//! It starts its own control plane, PostgreSQL, MySQL and Vault on loopback, and two replicas. Aiven's
//! API, AWS and the kubelet are simulated. It needs Linux and `cc`. `scenarios` lists the
//! edits, `faults` the faults and `checks` the checks.
//!
//! The report has a line for each check, with the number of times that it looked or its first
//! violation. The first violation ends the edits and faults, and the 60 entries before it are printed.
//! Their times are in UTC, as in the replicas' logs. The command then exits with 1.
//!
//! To see a check fire, have the run commit the violation itself:
//!
//! ```sh
//! cargo xtask chaos --minutes 0.2 --patience 60 --plant consent,orphans
//! ```

mod api;
mod checks;
mod clock;
pub(crate) mod dice;
mod faults;
mod journal;
mod plant;
mod replicas;
mod scenarios;
mod servers;
mod site;

use std::{
    convert::Infallible,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use tokio::time::{sleep, timeout};

use self::{
    checks::{Check, level::Level, stalls},
    dice::Dice,
    scenarios::hostile::Hostile,
    site::Site,
};
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Decides the edits and the faults. Default: random
    #[arg(long)]
    seed: Option<u64>,
    /// How long edits and faults go on, such as 0.5 or 30
    #[arg(long, default_value = "2", value_parser = minutes)]
    minutes: Duration,
    /// How long each wait for things to settle may take
    #[arg(long, default_value_t = 300, value_name = "SECONDS")]
    patience: u32,
    /// Write the whole timeline and both replicas' logs into this folder. Default: target/chaos/SEED, after a failure
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Go on after a violation, to see what else fails
    #[arg(long)]
    keep_going: bool,
    /// Leave out the faults whose names begin like these, such as Clock or RestoreEtcd
    #[arg(long, value_delimiter = ',', value_name = "FAULT")]
    skip: Vec<String>,
    /// Violate these checks once, as a bug would, to see them fire
    #[arg(long, hide = true, value_delimiter = ',', value_name = "CHECK")]
    plant: Vec<Check>,
}

fn minutes(text: &str) -> anyhow::Result<Duration> {
    let minutes: f64 = text.parse()?;
    ensure!(minutes > 0.0 && minutes <= 600.0, "must be above 0 and at most 600");
    Ok(Duration::from_secs_f64(minutes * 60.0))
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    println!("Seed {seed}: {:.0?} of edits and faults", args.minutes);
    let patience = Duration::from_secs(args.patience.into());
    let site = Site::start(&workspace::bowline()?, patience, args.skip.clone()).await?;

    let outcome = tokio::select! {
        outcome = play(&site, &args, seed) => outcome,
        never = checks::watch(&site) => match never {},
        never = site.replicas.supervise(&site.journal) => match never {},
    };
    checks::sweep(&site);

    println!("\n{}\n{}", site.logins.report(), site.journal.report());
    // The same seed need not fail again.
    let has_failed = outcome.is_err() || !site.journal.is_clean();
    let fallback = has_failed.then(|| workspace::root().join(format!("target/chaos/{seed}")));
    if let Some(folder) = args.logs.or(fallback) {
        site.save_logs(&folder).with_context(|| format!("cannot write to {}", folder.display()))?;
        println!("The logs are in {}", folder.display());
    }
    let again = format!("--seed {seed} --minutes {}", args.minutes.as_secs_f64() / 60.0);
    outcome.with_context(|| format!("the run with {again} did not finish"))?;
    ensure!(site.journal.is_clean(), "a check failed with {again}");
    println!("Seed {seed} passed");
    Ok(())
}

async fn play(site: &Site, args: &Args, seed: u64) -> anyhow::Result<()> {
    site.journal.phase("setting up");
    faults::admission::install(site).await?;
    scenarios::install(site).await?;
    let at_rest = site.patiently(async || scenarios::verify(site).await).await;
    at_rest.context("it did not settle even without faults")?;
    let level = site.patiently(async || Level::at_rest(site).await).await?;
    let may_go_on = || site.journal.is_clean() || args.keep_going || !args.plant.is_empty();

    let began = Instant::now();
    site.journal.phase("an outage of everything");
    checks::outage::stage(site).await?;
    site.expect(Check::Convergence, async || scenarios::verify(site).await).await;

    site.journal.phase("a hostile tenant moves in");
    let (hostile, ()) =
        tokio::try_join!(Hostile::move_in(site), checks::blockers::rotate_past_an_onlooker(site))?;
    tokio::select! {
        outcome = checks::delay::measure(site) => outcome?,
        never = hostile.flap(site, Duration::from_millis(50)) => match never {},
        never = plant::stutter(site, &args.plant) => match never {},
    }

    site.journal.phase("edits and faults");
    // The two staged faults count toward the time, but leave at least half of it.
    let end = (began + args.minutes).max(Instant::now() + args.minutes / 2);
    let goes_on = || Instant::now() < end && may_go_on();
    // The last leader should have lived through faults, or its level would say nothing.
    let spare_leader_from = end - end.duration_since(Instant::now()) / 4;
    let mut dice = Dice::new(seed);
    let turmoil = futures::future::try_join5(
        scenarios::edit(site, dice.fork(), &goes_on),
        faults::upheavals::inject(site, dice.fork(), &goes_on, spare_leader_from),
        faults::cluster::inject(site, dice.fork(), &goes_on, spare_leader_from),
        faults::remote::inject(site, dice.fork(), &goes_on),
        faults::surroundings::inject(site, dice.fork(), &goes_on),
    );
    tokio::select! {
        outcome = turmoil => outcome?,
        never = hostile.flap(site, Duration::from_secs(2)) => match never {},
    };
    if !may_go_on() {
        return Ok(());
    }

    site.journal.phase("converging");
    hostile.move_out(site).await?;
    let _planted = plant::commit(site, &args.plant).await?;
    site.expect(Check::Convergence, async || scenarios::verify(site).await).await;
    let stale = stalls::verify_none_is_stale(site).await.err();
    site.journal.judge(Check::WayOut, stale.map(|error| format!("{error:#}")));
    site.expect(Check::Level, async || level.is_regained(site).await).await;

    site.journal.phase("deleting everything");
    checks::remains::delete_everything(site).await
}

/// Waits for `happened`, but no longer than `limit`. Returns whether it did.
async fn within(limit: Duration, happened: impl Fn() -> bool) -> bool {
    let wait = async {
        while !happened() {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(limit, wait).await.is_ok()
}

async fn every(pause: Duration, step: impl AsyncFn()) -> Infallible {
    loop {
        step().await;
        sleep(pause).await;
    }
}
