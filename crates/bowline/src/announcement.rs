//! What a running operator says of itself on its Lease, for `status`, `why` and `plan` to read.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use bowline_runtime::{Settings, text};
use clap::{Arg, ArgMatches, Args, Command, parser::ValueSource};
use serde::{Deserialize, Serialize};

use crate::{
    cluster::ClusterFlags,
    modules::{self, ModuleFlags},
    scope::ScopeFlags,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Announcement {
    pub(crate) version: String,
    pub(crate) modules: Vec<String>,
    /// Empty means all.
    pub(crate) namespaces: Vec<String>,
    /// The other flags of `plan` that it was given, but for addresses.
    flags: BTreeMap<String, Vec<String>>,
    /// The modules that it has given an address.
    addressed: Vec<String>,
}

/// The flags that go into [`Announcement::flags`].
fn shared_flags() -> Vec<Arg> {
    let local = ClusterFlags::augment_args(Command::new(""));
    let is_shared = |arg: &&Arg| {
        local.get_arguments().all(|it| it.get_id() != arg.get_id())
            && !["modules", "namespaces", "own_namespace"].contains(&arg.get_id().as_str())
            && !arg.get_long().is_some_and(modules::is_address_flag)
    };
    ScopeFlags::augment_args(Command::new("")).get_arguments().filter(is_shared).cloned().collect()
}

pub(crate) fn is_given(matches: &ArgMatches, id: &str) -> bool {
    matches.value_source(id).is_some_and(|source| source != ValueSource::DefaultValue)
}

impl Announcement {
    pub(crate) fn new(scope: &ScopeFlags, settings: &Settings, given: &ArgMatches) -> Self {
        let flag = |arg: Arg| {
            let values = given.get_raw(arg.get_id().as_str())?;
            let values = values.map(|value| value.to_string_lossy().into_owned());
            Some((arg.get_long()?.to_owned(), values.collect()))
        };
        let flags = shared_flags().into_iter().filter(|arg| is_given(given, arg.get_id().as_str()));
        let addressed = scope.modules.chosen().filter(|it| scope.modules.has_address(it));
        Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            modules: scope.modules.chosen().map(|module| module.name.to_owned()).collect(),
            namespaces: settings.namespaces.clone(),
            flags: flags.filter_map(flag).collect(),
            addressed: addressed.map(|module| module.name.to_owned()).collect(),
        }
    }

    /// Processes that serve different things must not write over each other.
    pub(crate) fn presence_lease(&self) -> String {
        let served = [&self.modules, &self.namespaces].map(|list| list.join(",")).join(" ");
        format!("bowline-unelected-{}", text::sha256_prefix(&served, 4))
    }

    /// The namespace of a cluster-wide object is empty.
    pub(crate) fn covers(&self, namespace: &str) -> bool {
        self.namespaces.is_empty() || self.namespaces.iter().any(|it| it == namespace)
    }

    pub(crate) fn has_any(&self, modules: &[&str]) -> bool {
        self.modules.iter().any(|it| modules.contains(&it.as_str()))
    }

    /// Its flags as arguments, but for those that are `given`.
    pub(crate) fn arguments(&self, own_namespace: &str, given: &ArgMatches) -> Vec<String> {
        let basics = [
            ("modules", self.modules.join(",")),
            ("namespaces", self.namespaces.join(",")),
            ("own_namespace", own_namespace.to_owned()),
        ];
        let basics =
            basics.into_iter().filter(|(id, value)| !is_given(given, id) && !value.is_empty());
        let mut arguments =
            Vec::from_iter(basics.map(|(id, value)| format!("--{}={value}", id.replace('_', "-"))));
        for arg in shared_flags().iter().filter(|arg| !is_given(given, arg.get_id().as_str())) {
            let long = arg.get_long().unwrap_or_default();
            let Some(values) = self.flags.get(long) else { continue };
            if arg.get_action().takes_values() {
                arguments.extend(values.iter().map(|value| format!("--{long}={value}")));
            } else if values.iter().any(|value| text::switch(value) == Ok(true)) {
                arguments.push(format!("--{long}"));
            }
        }
        arguments
    }

    /// Whoever may write a Lease in any namespace could have a plan send tokens to an address from
    /// the cluster. Nor may they go to the default one in its place.
    pub(crate) fn require_addresses(&self, flags: &ModuleFlags) -> Result<()> {
        let mut lacking = flags.chosen().filter(|it| {
            self.addressed.iter().any(|name| name == it.name) && !flags.has_address(it)
        });
        if let Some((flag, variable)) = lacking.find_map(|module| module.address) {
            bail!(
                "the installation has --{flag} or {variable}, and an address is never taken from the cluster; give it here too"
            );
        }
        Ok(())
    }
}
