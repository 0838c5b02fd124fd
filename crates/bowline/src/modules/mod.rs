//! The list of modules, and the flags that choose and configure them.
//!
//! Each module is also a Cargo feature, so that a smaller binary can be built.

#[cfg(feature = "aiven")]
mod aiven;
#[cfg(test)]
mod fuzz;
#[cfg(feature = "pulp")]
mod pulp;
#[cfg(feature = "rollout")]
mod rollout;
#[cfg(feature = "sql")]
mod sql;
#[cfg(feature = "vault")]
mod vault;

use std::collections::BTreeSet;

use bowline_runtime::{Module, text};
use clap::ValueEnum;

use crate::flags::Namespaces;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[value(rename_all = "lower")]
pub(crate) enum Name {
    Merge,
    Sql,
    Rollout,
    CertMerge,
    Aiven,
    Vault,
    Pulp,
}

#[derive(Clone)]
struct Names(BTreeSet<Name>);

fn parse_names(list: &str) -> Result<Names, String> {
    const CHOICES: &str = "choose from merge, sql, rollout, certmerge, aiven, vault, pulp and all";
    let mut names = BTreeSet::new();
    for item in text::items(list) {
        match Name::from_str(item, true) {
            Ok(name) => _ = names.insert(name),
            Err(_) if item.eq_ignore_ascii_case("all") => names.extend(Name::value_variants()),
            Err(_) => return Err(format!("there is no module {item:?}; {CHOICES}")),
        }
    }
    if names.is_empty() { Err(CHOICES.to_owned()) } else { Ok(Names(names)) }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Modules")]
pub(crate) struct ModuleFlags {
    /// The modules to use. Also certmerge, aiven, vault, pulp, or all
    #[arg(long, env = "BOWLINE_MODULES", value_name = "LIST", default_value = "merge,sql,rollout", value_parser = parse_names)]
    modules: Names,
    /// A CertMerge in one of these namespaces needs no consent to read or write elsewhere
    #[arg(long, env = "BOWLINE_TRUSTED_NAMESPACES", value_name = "LIST")]
    trusted_namespaces: Option<Namespaces>,
    #[cfg(feature = "sql")]
    #[command(flatten)]
    sql: sql::Flags,
    #[cfg(feature = "rollout")]
    #[command(flatten)]
    rollout: rollout::Flags,
    #[cfg(feature = "aiven")]
    #[command(flatten)]
    aiven: aiven::Flags,
    #[cfg(feature = "vault")]
    #[command(flatten)]
    vault: vault::Flags,
    #[cfg(feature = "pulp")]
    #[command(flatten)]
    pulp: pulp::Flags,
}

impl ModuleFlags {
    pub(crate) fn is_on(&self, name: Name) -> bool {
        self.modules.0.contains(&name)
    }

    pub(crate) fn build(&self) -> anyhow::Result<Vec<Module>> {
        let missing = |name| {
            anyhow::anyhow!(
                "this binary was built without the module {name:?}; leave it out of --modules"
            )
        };
        self.modules
            .0
            .iter()
            .map(|name| self.module(*name).unwrap_or_else(|| Err(missing(name))))
            .collect()
    }

    /// `None` if the module's feature is off.
    fn module(&self, name: Name) -> Option<anyhow::Result<Module>> {
        #[allow(unreachable_patterns, reason = "the last arm is for features that are off")]
        match name {
            #[cfg(feature = "merge")]
            Name::Merge => Some(Ok(bowline_merge::secret_merge())),
            #[cfg(feature = "merge")]
            Name::CertMerge => Some(Ok(bowline_merge::cert_merge(
                self.trusted_namespaces.clone().unwrap_or_default().0,
            ))),
            #[cfg(feature = "sql")]
            Name::Sql => Some(self.sql.module()),
            #[cfg(feature = "rollout")]
            Name::Rollout => Some(self.rollout.module()),
            #[cfg(feature = "aiven")]
            Name::Aiven => Some(self.aiven.module()),
            #[cfg(feature = "vault")]
            Name::Vault => Some(self.vault.module()),
            #[cfg(feature = "pulp")]
            Name::Pulp => Some(self.pulp.module()),
            _ => None,
        }
    }
}

/// Every module in this binary, for commands that need to know all kinds.
pub(crate) fn all() -> Vec<Module> {
    #[derive(clap::Parser)]
    struct Defaults {
        #[command(flatten)]
        flags: ModuleFlags,
    }
    // The caller's variables are not meant for this, and must not make it fail.
    let command = <Defaults as clap::CommandFactory>::command().mut_args(|arg| arg.env(None));
    let defaults = <Defaults as clap::FromArgMatches>::from_arg_matches(
        &command.get_matches_from(["bowline"]),
    );
    let module = |name: &Name| defaults.as_ref().ok()?.flags.module(*name)?.ok();
    Name::value_variants().iter().filter_map(module).collect()
}
