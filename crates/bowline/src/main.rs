//! A Kubernetes operator that keeps credentials true from source to pod.

mod announcement;
mod cluster;
mod flags;
#[cfg(test)]
mod fuzz;
mod inspect;
mod logging;
mod manifests;
mod modules;
mod output;
mod plan;
mod run;
mod scope;

use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};

/// Keeps credentials true from source to pod.
#[derive(Parser)]
#[command(name = "bowline", version)]
enum Command {
    /// Run the operator, in a cluster or on the current kubeconfig
    Run(run::RunFlags),
    /// Run every object with all writes off, and print what would change
    ///
    /// Exits with 0 if nothing would change, 2 if something would, and 1 on an error.
    Plan(plan::PlanFlags),
    #[command(flatten)]
    Inspect(inspect::Command),
    /// Print the CRDs of the chosen modules
    Crds(manifests::ManifestFlags),
    /// Print what the modules say of themselves and their kinds, from which the chart is generated
    #[command(hide = true)]
    Modules(manifests::ManifestFlags),
    /// Print the modules' admission policies, from which the chart is generated
    #[command(hide = true)]
    Policies(manifests::ManifestFlags),
    /// Print the modules' RBAC rules, from which the chart is generated
    #[command(hide = true)]
    Rights(manifests::ManifestFlags),
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
}

// One thread keeps memory low, and the API server is the bottleneck long before it is.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    bowline_connect::install_tls_defaults();
    let parsed = Command::command().try_get_matches();
    let parsed = parsed.and_then(|it| Ok((Command::from_arg_matches(&it)?, it)));
    let (command, mut matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => {
            _ = error.print();
            // clap's own code for a mistake is 2, which from `plan` means changes.
            return if error.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
    };
    let given = matches.remove_subcommand().unwrap_or_default().1;
    command.run(given).await.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

impl Command {
    async fn run(self, given: ArgMatches) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(flags) => flags.run(given).await,
            Self::Plan(flags) => flags.run(given).await,
            Self::Inspect(command) => command.run().await,
            Self::Crds(flags) => flags.crds(),
            Self::Modules(flags) => flags.modules(),
            Self::Policies(flags) => flags.policies(),
            Self::Rights(flags) => flags.rights(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "bowline", &mut script);
                output::print(&String::from_utf8_lossy(&script))?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}
