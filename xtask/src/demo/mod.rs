//! `cargo xtask demo`: a short story with real objects and measured times.

mod aiven;
mod database;
mod merge;
mod rotation;
mod stage;

use std::{collections::BTreeSet, time::Instant};

use bowline_testkit::tools::{self, Tool};
use clap::ValueEnum;

use self::stage::{Stage, done, heading, say};
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stay up at the end, until Ctrl-C
    #[arg(long)]
    keep: bool,
    /// The chapters to play. Default: all
    chapters: Vec<Chapter>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Chapter {
    Merge,
    Database,
    Aiven,
    Rotation,
}

impl Chapter {
    fn needs(self) -> (&'static [&'static str], &'static [Tool]) {
        match self {
            Self::Merge => (&["merge"], &[]),
            Self::Database => (&["sql"], &[tools::POSTGRES_18]),
            Self::Aiven => (&["aiven", "rollout"], &[]),
            Self::Rotation => (&["sql", "rollout"], &[tools::POSTGRES_18]),
        }
    }

    async fn play(self, stage: &mut Stage) -> anyhow::Result<()> {
        match self {
            Self::Merge => merge::play(stage).await,
            Self::Database => database::play(stage).await,
            Self::Aiven => aiven::play(stage).await,
            Self::Rotation => rotation::play(stage).await,
        }
    }
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let chapters =
        if args.chapters.is_empty() { Chapter::value_variants() } else { &args.chapters };
    // The downloads need the network and the build the processor, so neither waits for the other.
    let build = tokio::task::spawn_blocking(workspace::bowline);
    for tool in [&tools::KUBERNETES]
        .into_iter()
        .chain(chapters.iter().flat_map(|chapter| chapter.needs().1))
    {
        tool.fetch().await?;
    }
    let binary = build.await??;
    let modules: BTreeSet<&str> =
        chapters.iter().flat_map(|chapter| chapter.needs().0).copied().collect();

    let began = Instant::now();
    heading("Bowline on a local control plane");
    let mut stage = Stage::set(binary, &Vec::from_iter(modules).join(",")).await?;
    done("etcd, kube-apiserver and kube-controller-manager are up, and Bowline is started", began);
    for chapter in chapters {
        chapter.play(&mut stage).await?;
    }

    if args.keep {
        return stay_up(&stage).await;
    }
    drop(stage);
    println!();
    done("Everything is stopped. To look around yourself: cargo xtask demo --keep", began);
    Ok(())
}

async fn stay_up(stage: &Stage) -> anyhow::Result<()> {
    let kubectl = tools::KUBERNETES.path("kubectl").await?;
    let folders = [&stage.binary, &kubectl]
        .map(|program| program.parent().unwrap_or(program).display().to_string());
    heading("It stays up until Ctrl-C. In another terminal:");
    say(format_args!("export KUBECONFIG='{}'", stage.world.kubeconfig().display()));
    say(format_args!("export PATH='{}':\"$PATH\"", folders.join(":")));
    say("kubectl get bowline");
    stage.suggestions.iter().for_each(say);

    heading("Bowline's log from here on:");
    let mut shown = stage.operator.log().len();
    loop {
        tokio::select! {
            stop = tokio::signal::ctrl_c() => return Ok(stop?),
            () = tokio::time::sleep(std::time::Duration::from_millis(200)) => {}
        }
        let log = stage.operator.log();
        say(log.get(shown..).unwrap_or_default());
        shown = log.len();
    }
}
