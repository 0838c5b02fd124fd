//! The list of modules, and the flags that choose and configure them.

#[cfg(test)]
mod fuzz;

use std::{collections::BTreeSet, sync::LazyLock};

use bowline_runtime::{Module, ModuleConfig, text, workload::Workload};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// Each is also a Cargo feature, so that a smaller binary can be built.
const MODULES: &[Entry] = &[
    #[cfg(feature = "merge")]
    Entry::of::<bowline_merge::MergeFlags>(),
    #[cfg(feature = "sql")]
    Entry::of::<bowline_sql::Flags>(),
    #[cfg(feature = "rollout")]
    Entry::of::<bowline_rollout::Flags>(),
    #[cfg(feature = "merge")]
    Entry::of::<bowline_merge::CertMergeFlags>(),
    #[cfg(feature = "aiven")]
    Entry::of::<bowline_aiven::Flags>(),
    #[cfg(feature = "vault")]
    Entry::of::<bowline_vault::Flags>(),
    #[cfg(feature = "aws")]
    Entry::of::<bowline_aws::Flags>(),
    #[cfg(feature = "pulp")]
    Entry::of::<bowline_pulp::Flags>(),
];

/// What a workload asks of Reloader that Bowline does not do, with what to do instead.
#[cfg_attr(not(feature = "rollout"), expect(unused_variables, reason = "only that module knows"))]
pub(crate) fn ignored_annotation(workload: &Workload) -> Option<&'static str> {
    #[cfg(feature = "rollout")]
    return bowline_rollout::ignored_annotation(workload);
    #[cfg(not(feature = "rollout"))]
    None
}

/// A [`ModuleConfig`] without its type.
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    is_default: bool,
    pub(crate) policy_flags: &'static [&'static str],
    pub(crate) namespaces_variable: Option<&'static str>,
    pub(crate) address: Option<(&'static str, &'static str)>,
    add_flags: fn(Command) -> Command,
    build: fn(&ArgMatches) -> anyhow::Result<Module>,
}

impl Entry {
    const fn of<C: ModuleConfig + Args>() -> Self {
        Self {
            name: C::NAME,
            is_default: C::IS_DEFAULT,
            policy_flags: C::POLICY_FLAGS,
            namespaces_variable: C::NAMESPACES_VARIABLE,
            address: C::ADDRESS,
            add_flags: C::augment_args,
            build: |matches| {
                let module = C::from_arg_matches(matches)?.module().map_err(anyhow::Error::msg)?;
                Ok(module.guarded(&format!("bowline-{}", C::NAME)).among(all))
            },
        }
    }
}

type Names = BTreeSet<&'static str>;

fn names() -> impl Iterator<Item = &'static str> {
    MODULES.iter().map(|module| module.name)
}

fn parse_names(list: &str) -> Result<Names, String> {
    let choices = format!("choose from {} and all", Vec::from_iter(names()).join(", "));
    let mut chosen = Names::new();
    for item in text::items(list) {
        match names().find(|name| name.eq_ignore_ascii_case(item)) {
            Some(name) => _ = chosen.insert(name),
            None if item.eq_ignore_ascii_case("all") => chosen.extend(names()),
            None => return Err(format!("there is no module {item:?}; {choices}")),
        }
    }
    if chosen.is_empty() { Err(choices) } else { Ok(chosen) }
}

/// `--modules`, and the flags of every module.
pub(crate) struct ModuleFlags(ArgMatches);

impl Args for ModuleFlags {
    fn augment_args(command: Command) -> Command {
        fn listed(is_default: bool) -> Vec<&'static str> {
            MODULES.iter().filter(|it| it.is_default == is_default).map(|it| it.name).collect()
        }
        static DEFAULT: LazyLock<String> = LazyLock::new(|| listed(true).join(","));
        let others: String = listed(false).iter().flat_map(|name| [name, ", "]).collect();
        let modules = Arg::new("modules")
            .long("modules")
            .env("BOWLINE_MODULES")
            .value_name("LIST")
            .default_value(DEFAULT.as_str())
            .value_parser(parse_names)
            .help(format!("The modules to use. Also {others}or all"));
        let command = command.next_help_heading("Modules").arg(modules);
        MODULES.iter().fold(command, |command, module| (module.add_flags)(command))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ModuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.clone_from(matches);
        Ok(())
    }
}

impl ModuleFlags {
    pub(crate) fn chosen(&self) -> impl Iterator<Item = &'static Entry> {
        let chosen = self.0.get_one::<Names>("modules");
        MODULES.iter().filter(move |module| chosen.is_some_and(|it| it.contains(module.name)))
    }

    /// Whether its flag or its variable gives a module an address.
    pub(crate) fn has_address(&self, module: &Entry) -> bool {
        module.address.is_some_and(|(flag, variable)| {
            self.0.contains_id(&flag.replace('-', "_"))
                || std::env::var(variable).is_ok_and(|value| !value.trim().is_empty())
        })
    }

    pub(crate) fn build(&self) -> anyhow::Result<Vec<Module>> {
        self.chosen().map(|module| (module.build)(&self.0)).collect()
    }
}

pub(crate) fn is_address_flag(long: &str) -> bool {
    MODULES.iter().any(|module| module.address.is_some_and(|(flag, _)| flag == long))
}

/// Every module in this binary, for commands that need to know all kinds.
fn all() -> Vec<Module> {
    named().into_iter().map(|(_, module)| module).collect()
}

pub(crate) fn named() -> Vec<(&'static str, Module)> {
    // The caller's variables are not meant for this, and must not make it fail.
    let command = ModuleFlags::augment_args(Command::new("bowline")).mut_args(|arg| arg.env(None));
    let defaults = command.get_matches_from(["bowline", "--modules=all"]);
    MODULES
        .iter()
        .filter_map(|module| Some((module.name, (module.build)(&defaults).ok()?)))
        .collect()
}
