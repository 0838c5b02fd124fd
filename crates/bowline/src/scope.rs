//! The flags that `run` and `plan` share: what is served, and where.

use std::time::Duration;

use anyhow::anyhow;
use bowline_runtime::{Settings, text};

use crate::{
    cluster::ClusterFlags,
    flags::{self, Namespaces},
    modules::ModuleFlags,
};

#[derive(clap::Args)]
pub(crate) struct ScopeFlags {
    /// The namespaces to serve. Default: all. When set, only namespaced rights are needed
    #[arg(
        long,
        short = 'n',
        env = "BOWLINE_NAMESPACES",
        value_name = "LIST",
        visible_alias = "namespace"
    )]
    namespaces: Option<Namespaces>,
    /// How often a remote system is looked at, unless an object sets its own interval
    #[arg(long, env = "BOWLINE_POLL_INTERVAL", value_name = "DURATION", default_value = "30s", value_parser = flags::poll_interval)]
    poll_interval: Duration,
    /// How far a kubelet may lag: how long a Pod that was deleted by force counts, and half the wait after a break. 0s trusts every kubelet
    #[arg(long, env = "BOWLINE_KUBELET_LAG", value_name = "DURATION", default_value = "60s", value_parser = text::duration)]
    kubelet_lag: Duration,
    /// Marks what this installation owns in remote systems. Default: random, stored once
    #[arg(long, env = "BOWLINE_CLUSTER_ID", value_name = "ID", value_parser = text::label)]
    cluster_id: Option<String>,
    /// Where Bowline's own Lease and Secret live. Default: the kubeconfig's namespace
    #[arg(long, env = "POD_NAMESPACE", value_name = "NAME")]
    own_namespace: Option<String>,
    #[command(flatten)]
    pub(crate) modules: ModuleFlags,
    #[command(flatten)]
    pub(crate) cluster: ClusterFlags,
}

impl ScopeFlags {
    pub(crate) fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::default();
        settings.namespaces = self.namespaces()?.0;
        settings.own_namespace = self
            .own_namespace
            .as_deref()
            .map(text::clean)
            .filter(|name| !name.is_empty())
            .map(str::to_owned);
        settings.poll_interval = self.poll_interval;
        settings.kubelet_lag = self.kubelet_lag;
        settings.cluster_id.clone_from(&self.cluster_id);
        Ok(settings)
    }

    fn namespaces(&self) -> anyhow::Result<Namespaces> {
        let mut variables = self.modules.chosen().filter_map(|module| module.namespaces_variable);
        match (&self.namespaces, variables.find_map(|name| Some((name, std::env::var(name).ok()?))))
        {
            (Some(namespaces), _) if !namespaces.0.is_empty() => Ok(namespaces.clone()),
            (_, Some((name, list))) => list.parse().map_err(|problem| anyhow!("{name}: {problem}")),
            _ => Ok(Namespaces::default()),
        }
    }
}
