//! The module `rollout`.

use std::{num::NonZeroUsize, time::Duration};

use anyhow::ensure;
use bowline_rollout::Options;
use bowline_runtime::{Module, text};

use crate::flags;

#[derive(clap::Args)]
#[group(id = "rollout")]
#[command(next_help_heading = "Roll-outs")]
pub(super) struct Flags {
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
    #[arg(long, env = "BOWLINE_RELOADER_ANNOTATIONS", value_parser = flags::switch)]
    reloader_annotations: bool,
    /// Honour Reloader's annotations only in these namespaces; * stands for any text
    #[arg(long, env = "BOWLINE_RELOADER_NAMESPACES", value_name = "LIST", value_parser = patterns)]
    reloader_namespaces: Option<Patterns>,
    /// Report workloads with Reloader's annotations as stale, and leave restarting them to Reloader
    #[arg(long, env = "BOWLINE_RELOADER_REPORT_ONLY", value_parser = flags::switch)]
    reloader_report_only: bool,
}

#[derive(Clone, Default)]
pub(super) struct Patterns(pub(super) Vec<String>);

pub(super) fn patterns(list: &str) -> Result<Patterns, String> {
    let pattern = |item: &str| match flags::label(&item.replace('*', "x")) {
        Ok(_) => Ok(item.to_owned()),
        Err(_) => Err(format!("{item:?} is neither a namespace nor a pattern such as team-*")),
    };
    text::items(list).map(pattern).collect::<Result<_, _>>().map(Patterns)
}

pub(super) fn count(value: &str) -> Result<NonZeroUsize, &'static str> {
    text::clean(value).parse().map_err(|_| "write a whole number, 1 or more")
}

pub(super) fn deadline(value: &str) -> Result<Duration, String> {
    let deadline = text::duration(value)?;
    if deadline < Duration::from_secs(1) {
        Err("write 1s or more".to_owned())
    } else {
        Ok(deadline)
    }
}

impl Flags {
    pub(super) fn module(&self) -> anyhow::Result<Module> {
        let Patterns(namespaces) = self.reloader_namespaces.clone().unwrap_or_default();
        ensure!(
            self.reloader_annotations || (namespaces.is_empty() && !self.reloader_report_only),
            "--reloader-namespaces and --reloader-report-only have no effect alone; add --reloader-annotations"
        );
        let mut options = Options::default();
        options.debounce = self.rollout_debounce;
        options.concurrency = self.rollout_concurrency.get();
        options.deadline = self.rollout_deadline;
        options.reloader_report_only = self.reloader_report_only;
        if self.reloader_annotations {
            options.reloader_namespaces =
                if namespaces.is_empty() { vec!["*".to_owned()] } else { namespaces };
        }
        Ok(bowline_rollout::module(&options))
    }
}
