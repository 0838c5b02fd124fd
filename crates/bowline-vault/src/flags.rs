//! The module's name and flags.

use bowline_runtime::{Module, ModuleConfig, text};

use crate::Options;

/// The flags of the module `vault`.
#[derive(clap::Args)]
#[group(id = "vault")]
#[command(next_help_heading = "Vault")]
pub struct Flags {
    /// Also serve Vault stores with no spec.controller. Only for clusters without External Secrets
    #[arg(long, env = "BOWLINE_VAULT_CLASSLESS_STORES", value_parser = text::switch)]
    vault_classless_stores: bool,
}

impl ModuleConfig for Flags {
    const NAME: &str = "vault";
    const POLICY_FLAGS: &[&str] = &["--vault-classless-stores"];

    fn module(&self) -> Result<Module, String> {
        Ok(crate::module(Options { classless_stores: self.vault_classless_stores }))
    }
}
