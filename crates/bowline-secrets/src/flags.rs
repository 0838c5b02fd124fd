//! The flag that all modules on the kit share.

use bowline_runtime::text;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

const ID: &str = "replace-external-secrets";

/// `--replace-external-secrets`. Each module on the kit flattens it into its own flags.
#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub(crate) replaces: bool,
}

impl Flags {
    /// Its name, for [`POLICY_FLAGS`](bowline_runtime::ModuleConfig::POLICY_FLAGS).
    pub const REPLACE: &str = "--replace-external-secrets";
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        if command.get_arguments().any(|arg| arg.get_id() == ID) {
            return command;
        }
        let flag = Arg::new(ID)
            .long(ID)
            .env("BOWLINE_REPLACE_EXTERNAL_SECRETS")
            .action(ArgAction::SetTrue)
            .value_parser(text::switch)
            .help_heading("External Secrets")
            .help("Also serve the stores that have no class, generators, PushSecrets and ClusterExternalSecrets. Only for clusters in which External Secrets does not run");
        command.arg(flag)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { replaces: matches.get_flag(ID) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
