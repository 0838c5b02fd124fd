//! The module's name and flags.

use std::{num::NonZeroUsize, time::Duration};

use bowline_runtime::{Module, ModuleConfig, text};

use crate::Options;

/// The flags of the module `rollout`.
#[derive(clap::Args)]
#[group(id = "rollout")]
#[command(next_help_heading = "Roll-outs")]
pub struct Flags {
    /// Changes that follow each other this closely give one roll-out
    #[arg(long, env = "BOWLINE_ROLLOUT_DEBOUNCE", value_name = "DURATION", default_value = "2s", value_parser = text::duration)]
    rollout_debounce: Duration,
    /// How many workloads roll at once
    #[arg(long, env = "BOWLINE_ROLLOUT_CONCURRENCY", value_name = "COUNT", default_value = "10", value_parser = count)]
    rollout_concurrency: NonZeroUsize,
    /// A roll-out that makes no progress for this long is stalled, and gives up its place
    #[arg(long, env = "BOWLINE_ROLLOUT_DEADLINE", value_name = "DURATION", default_value = "10m", value_parser = deadline)]
    rollout_deadline: Duration,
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
        if !self.reloader_annotations && (!namespaces.is_empty() || self.reloader_report_only) {
            return Err("--reloader-namespaces and --reloader-report-only have no effect alone; add --reloader-annotations".into());
        }
        let mut options = Options { debounce: self.rollout_debounce, ..Options::default() };
        options.concurrency = self.rollout_concurrency.get();
        options.deadline = self.rollout_deadline;
        options.reloader_report_only = self.reloader_report_only;
        if self.reloader_annotations {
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
