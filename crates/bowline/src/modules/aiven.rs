//! The module `aiven`.

use anyhow::Context;
use bowline_aiven::Settings;
use bowline_runtime::Module;

#[derive(clap::Args)]
#[group(id = "aiven")]
#[command(next_help_heading = "Aiven")]
pub(super) struct Flags {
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

impl Flags {
    pub(super) fn module(&self) -> anyhow::Result<Module> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        // The token has no flag, which any user of the machine could read.
        let mut settings = Settings::default()
            .calls_per_second(self.aiven_calls_per_second)
            .default_token(&variable("DEFAULT_AIVEN_TOKEN").unwrap_or_default());
        if let Some(url) = self.aiven_url.clone().or_else(|| variable("AIVEN_WEB_URL")) {
            settings = settings.url(&url).context("--aiven-url or AIVEN_WEB_URL")?;
        }
        Ok(bowline_aiven::module(settings))
    }
}
