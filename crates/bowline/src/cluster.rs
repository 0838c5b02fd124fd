//! Finds the cluster as kubectl does.

use std::{os::unix::process::CommandExt, path::PathBuf, process::Command};

use anyhow::anyhow;
use bowline_connect::Proxies;
use http::Uri;
use kube::{
    Config,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Cluster")]
pub(crate) struct ClusterFlags {
    /// The kubeconfig to use. Default: $KUBECONFIG, ~/.kube/config, or the Pod's ServiceAccount
    #[arg(long, env = "BOWLINE_KUBECONFIG", value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use
    #[arg(long, env = "BOWLINE_CONTEXT", value_name = "NAME")]
    context: Option<String>,
}

impl ClusterFlags {
    pub(crate) async fn config(&self) -> anyhow::Result<Config> {
        let kubeconfig =
            self.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from);
        let was_named = self.kubeconfig.is_some()
            || std::env::var_os("KUBECONFIG").is_some_and(|paths| !paths.is_empty());
        match kubeconfig {
            Ok(kubeconfig) => {
                let options = KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
                let own_proxy = own_proxy(&kubeconfig, self.context.as_ref());
                let mut config = match Config::from_custom_kubeconfig(kubeconfig, &options).await {
                    Err(KubeconfigError::ParseNoProxy(_)) => return Err(restart_with_tidy_no_proxy()),
                    config => config.map_err(explain)?,
                };
                config.proxy_url = proxy(own_proxy, &config.cluster_url)?;
                Ok(config)
            }
            Err(KubeconfigError::FindPath | KubeconfigError::ReadConfig(..)) if !was_named => Config::incluster()
                .map_err(|_| anyhow!("found no kubeconfig, and this is not a Pod; set KUBECONFIG or pass --kubeconfig")),
            Err(error) => Err(explain(error)),
        }
    }
}

/// The `proxy-url` of the context's cluster.
fn own_proxy(kubeconfig: &Kubeconfig, context: Option<&String>) -> Option<String> {
    let name = context.or(kubeconfig.current_context.as_ref())?;
    let context = kubeconfig.contexts.iter().find(|it| it.name == *name)?.context.as_ref()?;
    let cluster = kubeconfig.clusters.iter().find(|it| it.name == context.cluster)?;
    cluster.cluster.as_ref()?.proxy_url.clone().filter(|url| !url.is_empty())
}

/// kube's rules are not kubectl's: it would send loopback, and the subdomains of a name in
/// `NO_PROXY`, through the proxy.
fn proxy(own: Option<String>, server: &Uri) -> anyhow::Result<Option<Uri>> {
    let proxy = match own {
        Some(url) => Some(Proxies::parse(&url).ok_or_else(|| {
            anyhow!("the kubeconfig's proxy-url cannot be used; write an http, https or socks5 URL")
        })?),
        None => server.to_string().parse().ok().and_then(|url| Proxies::from_env().for_url(&url)),
    };
    Ok(proxy.map(|url| url.as_str().parse()).transpose()?)
}

/// kube refuses a kubeconfig for entries of `NO_PROXY` that kubectl skips, such as the empty one of
/// `NO_PROXY=$NO_PROXY,host`. It reads the variable itself, and a process with threads cannot safely
/// change its own, so this one starts over without them. Returns only if that fails.
fn restart_with_tidy_no_proxy() -> anyhow::Error {
    let tidied = ["NO_PROXY", "no_proxy"].into_iter().filter_map(|name| {
        let value = std::env::var(name).ok()?;
        let is_entry = |entry: &&str| !entry.is_empty() && !entry.contains(char::is_whitespace);
        let tidy = value.split(',').map(str::trim).filter(is_entry).collect::<Vec<_>>().join(",");
        (tidy != value).then_some((name, tidy))
    });
    let tidied: Vec<_> = tidied.collect();
    if let Some(program) = std::env::current_exe().ok().filter(|_| !tidied.is_empty()) {
        _ = Command::new(program).args(std::env::args_os().skip(1)).envs(tidied).exec();
    }
    anyhow!("NO_PROXY cannot be read; list hosts, domains and networks, with commas between")
}

fn explain(error: KubeconfigError) -> anyhow::Error {
    match error {
        // The parser's message quotes the file, which holds credentials.
        KubeconfigError::Parse(_) => {
            anyhow!("the kubeconfig cannot be parsed; check it with `kubectl config view`")
        }
        KubeconfigError::ReadConfig(cause, path) => {
            anyhow!(
                "cannot read the kubeconfig {}: {cause}; correct KUBECONFIG or --kubeconfig",
                path.display()
            )
        }
        KubeconfigError::ParseProxyUrl(_) => anyhow!(
            "HTTPS_PROXY or the kubeconfig's proxy-url is no URL; write one such as http://proxy.example.com:3128"
        ),
        KubeconfigError::CurrentContextNotSet => {
            anyhow!(
                "the kubeconfig has no current context; pass --context, or run `kubectl config use-context`"
            )
        }
        KubeconfigError::LoadContext(name) => {
            anyhow!("the kubeconfig has no context {name:?}; see `kubectl config get-contexts`")
        }
        other => anyhow!("cannot use the kubeconfig: {other}; check it with `kubectl version`"),
    }
}
