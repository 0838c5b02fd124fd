//! AWS Secrets Manager, Parameter Store and ECR, as a provider and a generator of the secrets kit.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod batch;
mod client;
mod ecr;
mod login;
mod parameter_store;
mod provider;
mod secrets_manager;
mod spec;

use std::sync::Arc;

use bowline_runtime::{Module, ModuleConfig, text};
use bowline_secrets::Kit;

use crate::client::{Installation, endpoints::Endpoints};

/// The flags of the module `aws`.
#[derive(clap::Args)]
#[group(id = "aws")]
#[command(next_help_heading = "AWS")]
pub struct Flags {
    /// The namespaces whose stores and generators may use Bowline's own AWS identity, separated by commas; * stands for any text
    #[arg(long, env = "BOWLINE_AWS_OPERATOR_IDENTITY_NAMESPACES", value_name = "LIST")]
    aws_operator_identity_namespaces: Option<String>,
    #[command(flatten)]
    kit: bowline_secrets::Flags,
}

impl ModuleConfig for Flags {
    const NAME: &str = "aws";
    const POLICY_FLAGS: &[&str] = &[bowline_secrets::Flags::REPLACE];

    fn module(&self) -> Result<Module, String> {
        let namespaces =
            text::items(self.aws_operator_identity_namespaces.as_deref().unwrap_or_default());
        let installation = Arc::new(Installation::new(
            namespaces.map(str::to_owned).collect(),
            Endpoints::from_env(),
        ));
        let kit = Kit::new(Self::NAME, self.kit)
            .provider(provider::Aws(installation.clone()))
            .generator(ecr::Ecr(installation));
        Ok(kit.module().annotations("eks.amazonaws.com"))
    }
}
