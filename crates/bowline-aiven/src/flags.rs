//! The module's name and flags.

use bowline_runtime::{Module, ModuleConfig};

use crate::Settings;

/// The flags of the module `aiven`.
#[derive(clap::Args)]
#[group(id = "aiven")]
#[command(next_help_heading = "Aiven")]
pub struct Flags {
    /// The address of Aiven's API (default: AIVEN_WEB_URL, or else `https://api.aiven.io`)
    #[arg(long, env = "BOWLINE_AIVEN_URL", value_name = "URL")]
    aiven_url: Option<String>,
    /// How many polls and writes may start in a second with one Aiven token
    #[arg(
        long,
        env = "BOWLINE_AIVEN_CALLS_PER_SECOND",
        value_name = "CALLS",
        default_value_t = Settings::CALLS_PER_SECOND,
        value_parser = clap::value_parser!(u32).range(1..),
    )]
    aiven_calls_per_second: u32,
}

impl ModuleConfig for Flags {
    const NAME: &str = "aiven";
    // A Deployment that is switched over from aiven-operator still has it.
    const NAMESPACES_VARIABLE: Option<&str> = Some("WATCHED_NAMESPACES");
    const ADDRESS: Option<(&str, &str)> = Some(("aiven-url", "AIVEN_WEB_URL"));

    fn module(&self) -> Result<Module, String> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        // The token has no flag, which any user of the machine could read.
        let mut settings = Settings::default()
            .calls_per_second(self.aiven_calls_per_second)
            .default_token(&variable("DEFAULT_AIVEN_TOKEN").unwrap_or_default());
        if let Some(url) = self.aiven_url.clone().or_else(|| variable("AIVEN_WEB_URL")) {
            settings = settings
                .url(&url)
                .map_err(|error| format!("--aiven-url or AIVEN_WEB_URL: {error}"))?;
        }
        Ok(crate::module(settings))
    }
}
