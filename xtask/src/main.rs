//! Bowline's development tasks, run as `cargo xtask`.

mod bench;
mod chaos;
mod conformance;
mod demo;
mod generate;
mod image;
mod layout;
mod node;
mod test;
mod upgrade;
mod workspace;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

/// Bowline's development tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure Bowline beside its baselines
    Bench(bench::Args),
    /// Run Bowline under random edits and faults, and check what it promises
    Chaos(chaos::Args),
    /// Check Bowline against other projects' CRDs, examples and API descriptions
    Conformance {
        /// The folder that holds them
        dir: PathBuf,
    },
    /// Run Bowline on a local control plane, and show what it does
    Demo(demo::Args),
    /// Write the chart's CRDs and rights, the plain manifest and the reference pages
    Generate(generate::Args),
    /// Build the container image as an archive, with no registry and no engine
    Image(image::Args),
    /// List the code that seldom runs, for the linker. Needs valgrind
    Layout,
    /// Rotate passwords on a real kubelet that loses the API server. Needs root
    Node(node::Args),
    /// Fetch the servers that the tests need, then run all tests
    Test(test::Args),
    /// Build the last release, and upgrade from it under apps that log in
    Upgrade,
}

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(args) => bench::run(args).await,
        Task::Chaos(args) => chaos::run(args).await,
        Task::Conformance { dir } => conformance::run(&dir),
        Task::Demo(args) => demo::run(args).await,
        Task::Generate(args) => generate::run(args).await,
        Task::Image(args) => image::run(args),
        Task::Layout => layout::run(),
        Task::Node(args) => node::run(args).await,
        Task::Test(args) => test::run(args).await,
        Task::Upgrade => upgrade::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
