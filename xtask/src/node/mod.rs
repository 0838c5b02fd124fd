//! `cargo xtask node`: rotations on a real kubelet that loses the API server.
//!
//! This program runs in three places: on the host, which prepares the namespaces; inside them, where
//! it starts the cluster and plays the story; and in each application's container.
//!
//! # The story
//!
//! It starts a kubelet, containerd, a control plane and PostgreSQL. It builds Bowline's image and
//! installs the chart with its defaults, in a namespace that enforces the `restricted` Pod Security
//! level. Eight applications each have a claim with `minOverlap: 0s`, and log in twice a second.
//!
//! | Applications | Take the password from |
//! |---|---|
//! | `envfrom1`, `envfrom2`, `keyref` | A variable |
//! | `file1`, `file2`, `subpath` | A mounted file, once |
//! | `initcopy` | A copy that an init container made |
//! | `rereads` | A mounted file, for each login. It has `bowline.dev/rollout: self` |
//!
//! The kubelet loses the API server for `--cut` seconds, and the eight rotations begin one by one in
//! that time. The Node stays Ready, and Bowline's own Pods keep their connection. A run passes if every
//! rotation ends within 10 minutes, every old password is refused, every published one works, and no
//! login has failed. It also prints how many new Pods the kubelet started with an old password, and the
//! longest gap in the node's Lease.
//!
//! With `--seed`, more [faults] follow while the rotations wait: Bowline loses its Pods, its identity
//! or a claim's state, a Secret is deleted, a Deployment is replaced or rolled back, or a Pod is deleted
//! by force.
//!
//! # What it needs
//!
//! - Root, to map a range of user ids.
//! - Linux with user namespaces that may mount an overlay, `unshare` and `ip`.
//! - Debian's `containerd`, `runc` and `containernetworking-plugins`, installed or unpacked with
//!   `dpkg -x` into the folder that `BOWLINE_TEST_DEBIAN` names.
//!
//! `.ci/run` unpacks those and plays one run. Where it cannot, it prints `NOT RUN` and the reason.
//!
//! Everything runs in user, network, mount, process, host name and IPC namespaces of its own, with no
//! route out. Root inside is user 100000 outside.
//!
//! # What it leaves out
//!
//! The node makes no cgroups, so resource limits are not enforced. There is no second node, no
//! kube-proxy, no DNS and no network policy. The kubelet has an admin's rights. MySQL is not run.

mod apps;
mod client;
mod cluster;
mod faults;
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
    let seed = args.plan.seed.map(|seed| format!("--seed={seed}"));
    let mut command = vec![&task, "node", "inside", "--runs", &runs, "--cut", &cut];
    command.extend(seed.as_deref());
    sandbox::run(folder.path(), &command).await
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
