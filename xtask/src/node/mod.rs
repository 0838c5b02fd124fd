//! `cargo xtask node`: rotations on a real kubelet that loses the API server.
//!
//! This program runs in three places: on the host, which prepares the namespaces; inside them, where
//! it starts the cluster and plays the story; and in each application's container.

mod apps;
mod client;
mod cluster;
mod inputs;
mod ledger;
mod relay;
mod sandbox;
mod story;

use std::{net::Ipv4Addr, path::PathBuf};

use anyhow::Context;

use crate::workspace;

/// The node's address on the Pods' network.
const NODE_IP: Ipv4Addr = Ipv4Addr::new(10, 88, 0, 1);
/// The address of the Service `kubernetes`.
const API_IP: Ipv4Addr = Ipv4Addr::new(10, 96, 0, 1);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    plan: story::Plan,
    /// The bowline binary to put in the image. Default: a debug build is made
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
    /// Only find out whether this machine can run a node, and fail with the reason if not
    #[arg(long)]
    check: bool,
    #[command(subcommand)]
    part: Option<Part>,
}

#[derive(clap::Subcommand)]
enum Part {
    #[command(hide = true)]
    Inside(story::Plan),
    #[command(hide = true)]
    Client(client::Args),
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    match args.part {
        None => on_the_host(args).await,
        Some(Part::Inside(plan)) => inside(&plan).await,
        Some(Part::Client(args)) => client::run(args).await,
    }
}

async fn on_the_host(args: Args) -> anyhow::Result<()> {
    let folder = bowline_testkit::scratch_dir();
    let possible = async {
        sandbox::check(folder.path()).await?;
        inputs::debian_programs()
    };
    let debian = possible.await.context("this machine cannot run a real node")?;
    if args.check {
        return Ok(());
    }
    let binary = args.binary.map_or_else(workspace::bowline, Ok)?;
    inputs::gather(folder.path(), &binary, &debian).await?;

    let (runs, cut) = (args.plan.runs.to_string(), args.plan.cut.to_string());
    let task = format!("{}/bin/xtask", inputs::INSIDE);
    sandbox::run(folder.path(), &[&task, "node", "inside", "--runs", &runs, "--cut", &cut]).await
}

async fn inside(plan: &story::Plan) -> anyhow::Result<()> {
    sandbox::end_with_the_host_task()?;
    let mut cluster = cluster::Cluster::start().await?;
    let outcome = story::play(&mut cluster, plan).await;
    if outcome.is_err() {
        cluster.print_state().await;
    }
    outcome
}
