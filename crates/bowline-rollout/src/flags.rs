//! The module's name and flags.

use std::{num::NonZeroUsize, time::Duration};

use bowline_runtime::{Module, ModuleConfig, text};

use crate::{Options, WebhookFormat};

/// The flags of the module `rollout`.
#[derive(clap::Args)]
#[group(id = "rollout")]
#[command(next_help_heading = "Roll-outs")]
pub struct Flags {
    /// Changes that follow each other this closely give one roll-out. A burst ends after ten such periods
    #[arg(long, env = "BOWLINE_ROLLOUT_DEBOUNCE", value_name = "DURATION", default_value = "2s", value_parser = text::duration)]
    rollout_debounce: Duration,
    /// How many workloads roll at once. The namespace with the fewest goes first
    #[arg(long, env = "BOWLINE_ROLLOUT_CONCURRENCY", value_name = "COUNT", default_value = "10", value_parser = count)]
    rollout_concurrency: NonZeroUsize,
    /// How many workloads of a namespace a change starts with. If that many fail, it stops. 0 never stops one
    #[arg(long, env = "BOWLINE_ROLLOUT_FIRST_WAVE", value_name = "COUNT", default_value = "3", value_parser = first_wave)]
    rollout_first_wave: usize,
    /// A roll-out that makes no progress for this long is stalled, and gives up its place
    #[arg(long, env = "BOWLINE_ROLLOUT_DEADLINE", value_name = "DURATION", default_value = "10m", value_parser = deadline)]
    rollout_deadline: Duration,
    /// The Secret in Bowline's own namespace whose key "url" names a webhook for restarts, stalls and stopped changes
    #[arg(long, env = "BOWLINE_ROLLOUT_WEBHOOK_SECRET", value_name = "NAME", value_parser = secret_name)]
    rollout_webhook_secret: Option<String>,
    /// The form of what the webhook is sent: json or slack
    #[arg(long, env = "BOWLINE_ROLLOUT_WEBHOOK_FORMAT", value_name = "FORMAT", default_value = "json", value_parser = webhook_format)]
    rollout_webhook_format: WebhookFormat,
    /// Restart every workload for all that it consumes, unless it opts out. Implies --reloader-annotations
    #[arg(long, env = "BOWLINE_AUTO_RELOAD_ALL", value_parser = text::switch)]
    auto_reload_all: bool,
    /// Also honour Stakater Reloader's annotations
    #[arg(long, env = "BOWLINE_RELOADER_ANNOTATIONS", value_parser = text::switch)]
    reloader_annotations: bool,
    /// Honour Reloader's annotations only in these namespaces; * stands for any text
    #[arg(long, env = "BOWLINE_RELOADER_NAMESPACES", value_name = "LIST", value_parser = patterns)]
    reloader_namespaces: Option<Patterns>,
    /// Report workloads with Reloader's annotations as stale, and leave restarting them to Reloader
    #[arg(long, env = "BOWLINE_RELOADER_REPORT_ONLY", value_parser = text::switch)]
    reloader_report_only: bool,
}

#[derive(Clone, Default)]
struct Patterns(Vec<String>);

fn patterns(list: &str) -> Result<Patterns, String> {
    let pattern = |item: &str| match text::label(&item.replace('*', "x")) {
        Ok(_) => Ok(item.to_owned()),
        Err(_) => Err(format!("{item:?} is neither a namespace nor a pattern such as team-*")),
    };
    text::items(list).map(pattern).collect::<Result<_, _>>().map(Patterns)
}

fn count(value: &str) -> Result<NonZeroUsize, &'static str> {
    text::clean(value).parse().map_err(|_| "write a whole number, 1 or more")
}

fn first_wave(value: &str) -> Result<usize, &'static str> {
    text::clean(value).parse().map_err(|_| "write a whole number, or 0 to stop no change")
}

fn secret_name(value: &str) -> Result<String, String> {
    let name = text::clean(value);
    let is_name = name.len() <= 253 && name.split('.').all(|part| text::label(part).is_ok());
    if is_name || name.is_empty() {
        Ok(name.to_owned())
    } else {
        Err("write the name of a Secret, and put the URL into its key url".to_owned())
    }
}

fn webhook_format(value: &str) -> Result<WebhookFormat, &'static str> {
    match text::clean(value) {
        "json" => Ok(WebhookFormat::Json),
        "slack" => Ok(WebhookFormat::Slack),
        _ => Err("write json or slack"),
    }
}

fn deadline(value: &str) -> Result<Duration, String> {
    let deadline = text::duration(value)?;
    if deadline < Duration::from_secs(1) {
        Err("write 1s or more".to_owned())
    } else {
        Ok(deadline)
    }
}

impl ModuleConfig for Flags {
    const NAME: &str = "rollout";
    const IS_DEFAULT: bool = true;

    fn module(&self) -> Result<Module, String> {
        let Patterns(namespaces) = self.reloader_namespaces.clone().unwrap_or_default();
        let honours_reloader = self.reloader_annotations || self.auto_reload_all;
        if !honours_reloader && (!namespaces.is_empty() || self.reloader_report_only) {
            return Err("--reloader-namespaces and --reloader-report-only have no effect alone; add --reloader-annotations".into());
        }
        let mut options = Options { debounce: self.rollout_debounce, ..Options::default() };
        options.concurrency = self.rollout_concurrency.get();
        options.deadline = self.rollout_deadline;
        options.reloader_report_only = self.reloader_report_only;
        options.first_wave = self.rollout_first_wave;
        options.auto_reload_all = self.auto_reload_all;
        options.webhook_secret =
            self.rollout_webhook_secret.clone().filter(|name| !name.is_empty());
        options.webhook_format = self.rollout_webhook_format;
        if honours_reloader {
            options.reloader_namespaces =
                if namespaces.is_empty() { vec!["*".to_owned()] } else { namespaces };
        }
        Ok(crate::module(&options))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_pattern_is_taken_if_it_matches_a_namespace(items in vec("[-a*]{1,3}|[a*A.é]{1,3}", 0..3)) {
            let can_match = |item: &String| !item.contains(['A', '.', 'é']) && !item.starts_with('-') && !item.ends_with('-');
            let parsed = super::patterns(&items.join(", ")).ok().map(|patterns| patterns.0);
            prop_assert_eq!(parsed, items.iter().all(can_match).then_some(items));
        }

        #[test]
        fn a_count_and_a_deadline_are_one_or_more(number in -3..3000_i64) {
            let count = super::count(&format!(" {number}\n")).ok().map(|count| count.get().to_string());
            prop_assert_eq!(count, (number >= 1).then(|| number.to_string()));
            prop_assert_eq!(super::deadline(&format!("{number}ms")).is_ok(), number >= 1000);
        }
    }
}
