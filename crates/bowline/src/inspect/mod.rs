//! The commands that look at a cluster with the caller's own rights.
//!
//! They know no module: the kinds come from the modules' CRDs, and the links between objects from
//! what the runtime records on them. Of Secrets and ConfigMaps they ask for the metadata alone.

pub(crate) mod api;
mod chain;
mod credentials;
mod deletion;
#[cfg(test)]
mod fuzz;
mod inventory;
pub(crate) mod kinds;
mod managed;
mod node;
pub(crate) mod operators;
pub(crate) mod paint;
mod pods;
mod references;
mod requests;
mod rotate;
mod status;
mod stops;
mod suggest;
mod survey;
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
    /// List each credential with its source, age, rotations and users, and never its value
    Credentials(credentials::CredentialFlags),
    /// Rotate or revoke a credential now, and show the progress
    Rotate(rotate::RotateFlags),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Status(flags) => return flags.run().await,
            Self::Credentials(flags) => flags.run().await,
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
struct CommonFlags<F: clap::ValueEnum + Send + Sync + 'static = Format> {
    /// The namespace. Default: the kubeconfig's
    #[arg(long, short, value_name = "NAME", value_parser = bowline_runtime::text::label)]
    namespace: Option<String>,
    /// How the result is printed
    #[arg(long, short, value_enum, default_value = "text")]
    output: F,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl<F: clap::ValueEnum + Send + Sync + 'static> CommonFlags<F> {
    /// The cluster, and the namespace to look in.
    async fn connect(&self) -> anyhow::Result<(Api, String)> {
        let config = self.cluster.config().await?;
        let namespace = self.namespace.clone().unwrap_or_else(|| config.default_namespace.clone());
        Ok((Api::connect(config).await?, namespace))
    }
}

pub(crate) fn text(value: &serde_json::Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(crate) fn items(value: &serde_json::Value) -> &[serde_json::Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
