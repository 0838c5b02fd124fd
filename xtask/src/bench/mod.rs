//! `cargo xtask bench`: Bowline beside its baselines, on one control plane, in turns.

mod aiven;
mod aws;
mod bare;
mod chart;
mod fleet;
mod load;
mod meters;
mod observer;
mod peers;
mod pods;
mod remote;
mod report;
mod round;
mod scale;
mod tenants;
mod vault;
mod workloads;
mod writes;

use std::{
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, ensure};
use bowline_testkit::{ControlPlane, Program, World};

use self::{
    bare::{FLOOR, READING_FLOOR},
    load::Load,
    report::Results,
    round::Round,
};
use crate::workspace;

const BOWLINE: &str = "bowline";
const GO_DEFAULT: &str = "go-default";
const GO_TUNED: &str = "go-tuned";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Rows {
    /// Memory, CPU and times of the merge job
    Merges,
    /// Calls to Aiven for 1,000 users at rest
    Aiven,
    /// 200 new Aiven users, and resets of their passwords
    AivenUsers,
    /// Ten minutes of calls to Aiven for 49 objects of 30 kinds
    AivenKinds,
    /// Calls, CPU and memory for 1,000 secrets of AWS
    Aws,
    /// Memory after five minutes
    Settled,
    /// 1,000 claims on one PostgreSQL
    Claims,
    /// 16 rotations in a namespace of 1,500 Pods
    Pods,
    /// A change in one namespace while another is busy
    Tenants,
    /// Ten times the load
    Scale,
    /// The loads of External Secrets, Reloader and aiven-operator
    Peers,
    /// One installation with every module on, and a tenth of it
    Fleet,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Add the slow rows: memory after five minutes, Aiven's kinds, 1,000 claims, 1,500 Pods, ten times the load, the peers' loads and the fleet
    #[arg(long, conflicts_with = "tiny")]
    full: bool,
    /// A small load on the debug build, which only shows that the benchmark works
    #[arg(long)]
    tiny: bool,
    /// Run these rows alone
    #[arg(long, value_enum, value_delimiter = ',', conflicts_with = "full")]
    only: Vec<Rows>,
    /// How often each contestant has its turn [with --full: 9]
    #[arg(long, default_value_t = 3, default_value_if("full", "true", "9"))]
    rounds: usize,
    /// A further operator for SecretMerges, which finds the cluster in KUBECONFIG
    #[arg(long, value_name = "NAME=COMMAND")]
    contestant: Vec<String>,
    /// Leave out the Go baselines, which need Go
    #[arg(long)]
    no_go: bool,
    /// Also write the results here
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Draw memory and CPU as SVG here
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// How many namespaces the fleet has, with all that is in them
    #[arg(
        long,
        value_name = "COUNT",
        default_value_t = 200,
        default_value_if("tiny", "true", "10")
    )]
    #[arg(value_parser = clap::value_parser!(u16).range(10..))]
    fleet_namespaces: u16,
    /// Draw the fleet's memory over time as SVG here
    #[arg(long, value_name = "FILE")]
    fleet_chart: Option<PathBuf>,
}

struct Size {
    merges: usize,
    /// How many single changes are timed.
    changes: usize,
    /// How long an operator rests before its memory is read.
    rest: Duration,
    /// The same for settled memory. It is also ten polls, which the slowest reads of a database take.
    long_rest: Duration,
    /// For how long calls to Aiven are counted.
    polling: Duration,
    /// The interval at which resets in Aiven's console are looked for.
    poll: Duration,
    /// The interval of the ExternalSecrets in the fleet and in the peers' load.
    refresh: Duration,
    /// How often a restart under the peers' load is measured, since one is too short to trust.
    restarts: usize,
    /// How many claims rotate at once, and among how many Pods.
    rotations: usize,
    pods: usize,
    /// How many slow templates, and how many large runs, a busy namespace has.
    neighbours: (usize, usize),
}

impl Args {
    fn size(&self) -> Size {
        let seconds = Duration::from_secs;
        if self.tiny {
            let moment = seconds(1);
            return Size {
                merges: 10,
                changes: 5,
                rest: moment,
                long_rest: moment,
                polling: moment,
                poll: moment,
                refresh: seconds(5),
                restarts: 1,
                rotations: 2,
                pods: 15,
                neighbours: (2, 2),
            };
        }
        Size {
            merges: 1000,
            changes: 500,
            rest: seconds(5),
            long_rest: seconds(300),
            polling: seconds(90),
            poll: seconds(30),
            refresh: seconds(60),
            restarts: 5,
            rotations: 16,
            pods: 1500,
            neighbours: (40, 24),
        }
    }

    fn runs(&self, rows: Rows) -> bool {
        if self.only.is_empty() {
            match rows {
                Rows::Merges | Rows::Aiven | Rows::AivenUsers => true,
                // Even a small load of these takes minutes.
                Rows::Peers | Rows::Fleet => self.full,
                _ => self.full || self.tiny,
            }
        } else {
            self.only.contains(&rows)
        }
    }

    fn contestants(&self, binary: &Path) -> anyhow::Result<Vec<(String, Option<Program>)>> {
        let mut all = vec![
            (FLOOR.to_owned(), None),
            (READING_FLOOR.to_owned(), None),
            (BOWLINE.to_owned(), Some(bowline(binary, "merge"))),
        ];
        if !self.no_go {
            let go = Program::new(build_go_baseline()?);
            all.extend([
                (GO_DEFAULT.to_owned(), Some(go.clone())),
                (GO_TUNED.to_owned(), Some(go.arg("--tuned"))),
            ]);
        }
        for further in &self.contestant {
            let (name, command) =
                further.split_once('=').context("write --contestant NAME=COMMAND")?;
            all.push((
                name.to_owned(),
                Some(Program::new("sh").args(["-c", &format!("exec {command}")])),
            ));
        }
        Ok(all)
    }
}

fn bowline(binary: &Path, modules: &str) -> Program {
    Program::new(binary).args([
        "run",
        "--modules",
        modules,
        "--metrics-bind-address",
        "0",
        "--health-probe-bind-address",
        "0",
    ])
}

fn build_go_baseline() -> anyhow::Result<PathBuf> {
    let binary = std::env::current_exe()?.with_file_name("go-merge");
    let mut go = Command::new("go");
    let built = go
        .current_dir(workspace::root().join("bench/go-merge"))
        .args(["build", "-ldflags=-s -w", "-o"])
        .arg(&binary)
        .status();
    ensure!(
        built.context("cannot run go; install it, or pass --no-go")?.success(),
        "the Go baseline does not build"
    );
    Ok(binary)
}

/// The floor and the observer are in this program, and a slow floor would flatter everyone.
fn restart_optimised() -> anyhow::Result<()> {
    let built = workspace::cargo()
        .args(["build", "--release", "--bin", "bowline", "--bin", "xtask"])
        .status()?;
    ensure!(built.success(), "the release build fails");
    let optimised = std::env::current_exe()?.with_file_name("../release/xtask");
    Err(Command::new(optimised).args(std::env::args_os().skip(1)).exec().into())
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let is_built = std::env::var_os("BOWLINE_TEST_BINARY").is_some();
    if cfg!(debug_assertions) && !args.tiny {
        if !is_built {
            return restart_optimised();
        }
        eprintln!("BOWLINE_TEST_BINARY is set, so nothing is built: the floor is unoptimised");
    }
    let binary = if cfg!(debug_assertions) || is_built {
        workspace::bowline()?
    } else {
        std::env::current_exe()?.with_file_name("bowline")
    };
    let (size, mut results) = (args.size(), Results::default());

    if args.runs(Rows::Merges) || args.runs(Rows::Settled) {
        contest(&args, &binary, &mut results).await?;
    }
    if args.runs(Rows::Aiven) {
        eprintln!("Aiven");
        let plane = control_plane(&binary, "aiven").await?;
        aiven::users_at_rest(&World::on(&plane).await, &binary, &size, &mut results).await?;
    }
    if args.runs(Rows::AivenUsers) || args.runs(Rows::AivenKinds) {
        eprintln!("new Aiven users, and Aiven's kinds");
        let plane = control_plane(&binary, "aiven").await?;
        for _ in (0..args.rounds).filter(|_| args.runs(Rows::AivenUsers)) {
            aiven::new_users(&World::on(&plane).await, &binary, &size, &mut results).await?;
        }
        if args.runs(Rows::AivenKinds) {
            aiven::kinds_at_rest(&World::on(&plane).await, &binary, &size, &mut results).await?;
        }
    }
    if args.runs(Rows::Aws) {
        eprintln!("AWS");
        let plane = control_plane(&binary, "aws").await?;
        aws::secrets(&World::on(&plane).await, &binary, &size, &mut results).await?;
    }
    if args.runs(Rows::Claims) {
        eprintln!("claims");
        let plane = control_plane(&binary, "sql").await?;
        remote::claims(&World::on(&plane).await, &binary, &size, &mut results).await?;
    }
    if args.runs(Rows::Pods) {
        eprintln!("rotations among Pods");
        let plane = control_plane(&binary, "sql").await?;
        pods::rotations(&World::on(&plane).await, &binary, &size, &mut results).await?;
    }
    if args.runs(Rows::Tenants) {
        eprintln!("a busy neighbour");
        let plane = control_plane(&binary, "merge").await?;
        for _ in 0..args.rounds {
            tenants::beside_busy_neighbours(&plane, &binary, &size, &mut results).await?;
        }
    }
    if args.runs(Rows::Scale) {
        eprintln!("ten times the load");
        scale::ten_times(&binary, size.merges, args.rounds, &mut results).await?;
    }
    for _ in (0..args.rounds).filter(|_| args.runs(Rows::Peers)) {
        eprintln!("the peers' loads");
        peers::run(&binary, &size, &mut results).await?;
    }
    let mut timelines = Vec::new();
    if args.runs(Rows::Fleet) {
        timelines = fleet::run(&binary, args.fleet_namespaces.into(), &size, &mut results).await?;
    }

    results.print();
    let files = [
        (&args.json, format!("{:#}\n", results.json())),
        (&args.chart, chart::draw(&results)),
        (&args.fleet_chart, fleet::draw(&timelines)),
    ];
    for (path, content) in files {
        let Some(path) = path else { continue };
        std::fs::write(path, content)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

async fn contest(args: &Args, binary: &Path, results: &mut Results) -> anyhow::Result<()> {
    let (size, contestants) = (&args.size(), args.contestants(binary)?);
    let plane = &control_plane(binary, "merge").await?;
    let load = &Load { client: plane.client(), merges: size.merges };
    load.create_namespaces().await?;
    load.create_unrelated().await?;
    load.create_merges().await?;
    for round in (0..args.rounds).filter(|_| args.runs(Rows::Merges)) {
        // Each round starts with another contestant, so that none always meets the same server.
        for (contestant, program) in contestants.iter().cycle().skip(round).take(contestants.len())
        {
            eprintln!("round {} of {}: {contestant}", round + 1, args.rounds);
            Round { plane, load, size, contestant, results }.play(program.as_ref()).await?;
        }
    }
    for (contestant, program) in contestants.iter().filter(|_| args.runs(Rows::Settled)) {
        let Some(program) = program else { continue };
        eprintln!("settled memory: {contestant}");
        Round { plane, load, size, contestant, results }.settle(program).await?;
    }
    Ok(())
}

async fn control_plane(binary: &Path, modules: &str) -> anyhow::Result<ControlPlane> {
    let crds = Program::new(binary).args(["crds", "--modules", modules]).output().await;
    ControlPlane::builder().crds(crds.into_result().map_err(anyhow::Error::msg)?).start().await
}
