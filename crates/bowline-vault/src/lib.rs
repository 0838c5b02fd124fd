//! Vault and OpenBao, as a provider and a generator of the secrets kit.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod client;
mod dynamic;
mod reason;
mod spec;
mod store;

use std::{sync::Arc, time::Duration};

use bowline_runtime::{Module, ModuleConfig, text};
use bowline_secrets::Kit;

use crate::{client::login::Logins, dynamic::DynamicSecret, store::Flavour};

/// The flags of the module `vault`.
#[derive(clap::Args)]
#[group(id = "vault")]
#[command(next_help_heading = "Vault")]
pub struct Flags {
    /// Also serve Vault stores with no spec.controller. Only for clusters without External Secrets
    #[arg(long, env = "BOWLINE_VAULT_CLASSLESS_STORES", value_parser = text::switch)]
    vault_classless_stores: bool,
    /// How often a store logs in anew, which is when a change to its role's policies takes effect
    #[arg(long, env = "BOWLINE_VAULT_LOGIN_INTERVAL", value_name = "DURATION", default_value = "1h", value_parser = text::duration)]
    vault_login_interval: Duration,
    #[command(flatten)]
    kit: bowline_secrets::Flags,
}

impl ModuleConfig for Flags {
    const NAME: &str = "vault";
    const POLICY_FLAGS: &[&str] = &["--vault-classless-stores", bowline_secrets::Flags::REPLACE];

    fn module(&self) -> Result<Module, String> {
        if self.vault_login_interval < Duration::from_secs(1) {
            return Err("--vault-login-interval must be 1s or more".to_owned());
        }
        let logins = Arc::new(Logins::new(self.vault_login_interval));
        let provider = |flavour| store::KeyValue { flavour, logins: logins.clone() };
        let kit = Kit::new(Self::NAME, self.kit)
            .provider(provider(Flavour::Vault))
            .provider(provider(Flavour::OpenBao))
            .generator(DynamicSecret { logins: logins.clone() });
        let kit = if self.vault_classless_stores { kit.serving_classless("vault") } else { kit };
        Ok(kit.module().on_shutdown(move || logins.clone().log_out()))
    }
}
