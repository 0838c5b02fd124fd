//! The commands that look at a cluster with the caller's own rights.
//!
//! They know no module: the kinds come from the modules' CRDs, and the links between objects from
//! what the runtime records on them. Of Secrets and ConfigMaps they ask for the metadata alone.

mod api;
mod chain;
#[cfg(test)]
mod fuzz;
mod kinds;
mod managed;
mod node;
mod paint;
mod pods;
mod rotate;
mod status;
mod stops;
mod suggest;
mod tree;
mod why;

use std::process::ExitCode;

use self::api::Api;
use crate::cluster::ClusterFlags;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List what Bowline manages, with what is not ready first
    Status(status::StatusFlags),
    /// Draw the chain from an object's sources to its Pods, and mark the broken link
    Why(why::WhyFlags),
    /// Rotate the passwords of a DatabaseClaim now, and show the progress
    Rotate(rotate::RotateFlags),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Status(flags) => flags.run().await,
            Self::Why(flags) => flags.run().await,
            Self::Rotate(flags) => flags.run().await,
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
struct CommonFlags {
    /// The namespace. Default: the kubeconfig's
    #[arg(long, short, value_name = "NAME", value_parser = bowline_runtime::text::label)]
    namespace: Option<String>,
    /// How the result is printed
    #[arg(long, short, value_enum, default_value = "text")]
    output: Format,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl CommonFlags {
    /// The cluster, and the namespace to look in.
    async fn connect(&self) -> anyhow::Result<(Api, String)> {
        let config = self.cluster.config().await?;
        let namespace = self.namespace.clone().unwrap_or_else(|| config.default_namespace.clone());
        Ok((Api::connect(config).await?, namespace))
    }
}

fn text(value: &serde_json::Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &serde_json::Value) -> &[serde_json::Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
