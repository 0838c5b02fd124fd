//! `bowline run`.

use std::process::ExitCode;

use anyhow::Context;
use axum::{Router, extract::State, http::StatusCode, http::header::CONTENT_TYPE, routing::get};
use bowline_runtime::{Monitor, Operator, stop_signal, text};
use tokio::{net::TcpListener, task::JoinSet};

use crate::{
    announcement::Announcement,
    flags::{self, BindAddress},
    logging::LogFlags,
    scope::ScopeFlags,
};

const PROMETHEUS_TEXT: &str = "text/plain; version=0.0.4; charset=utf-8";

#[derive(clap::Args)]
pub(crate) struct RunFlags {
    /// Create missing CRDs, update Bowline's own, and apply the admission policies. Another project's CRDs are never touched
    #[arg(long, env = "BOWLINE_INSTALL_CRDS", value_parser = flags::switch)]
    install_crds: bool,
    /// Let a Lease pick the one active process
    #[arg(long, env = "BOWLINE_LEADER_ELECT", value_parser = flags::switch)]
    leader_elect: bool,
    /// The Lease's name. Default: bowline, with a digest of --namespaces if that is set
    #[arg(long, env = "BOWLINE_LEADER_ELECTION_ID", value_name = "NAME")]
    leader_election_id: Option<String>,
    /// Take over the objects of the installation that was in this namespace. Stop that one first
    #[arg(long, env = "BOWLINE_REPLACES", value_name = "NAMESPACE", value_parser = text::label)]
    replaces: Option<String>,
    /// With --namespaces: the RoleBinding in each that is kept until Bowline has cleaned up there
    #[arg(long, env = "BOWLINE_CLEANUP_BINDING", value_name = "NAME")]
    cleanup_binding: Option<String>,
    /// Where /metrics is served; 0 is off
    #[arg(
        long,
        env = "BOWLINE_METRICS_BIND_ADDRESS",
        value_name = "ADDRESS",
        default_value = ":8080"
    )]
    metrics_bind_address: BindAddress,
    /// Where /healthz and /readyz are served; 0 is off
    #[arg(
        long,
        env = "BOWLINE_HEALTH_PROBE_BIND_ADDRESS",
        value_name = "ADDRESS",
        default_value = ":8081"
    )]
    health_probe_bind_address: BindAddress,
    #[command(flatten)]
    scope: ScopeFlags,
    #[command(flatten)]
    logs: LogFlags,
}

impl RunFlags {
    pub(crate) async fn run(self, given: clap::ArgMatches) -> anyhow::Result<ExitCode> {
        let stop = stop_signal()?;
        self.logs.install();
        let mut settings = self.scope.settings()?;
        (settings.install_crds, settings.marks_objects) = (self.install_crds, true);
        settings.replaces.clone_from(&self.replaces);
        settings.cleanup_binding.clone_from(&self.cleanup_binding);
        settings.lease = self.leader_elect.then(|| self.lease_name(&settings.namespaces));
        let announcement = Announcement::new(&self.scope, &settings, &given);
        drop(given);
        settings.presence_lease = Some(announcement.presence_lease());
        settings.announcement = Some(serde_json::to_string(&announcement)?);
        let operator = Operator::new(
            self.scope.cluster.config().await?,
            settings,
            self.scope.modules.build()?,
        )?;

        let _servers = self.serve(&operator.monitor()).await?;
        tracing::debug!("Bowline {} starts", env!("CARGO_PKG_VERSION"));
        operator.run(stop).await?;
        tracing::info!("stopped");
        Ok(ExitCode::SUCCESS)
    }

    /// Installations that serve different namespaces must not wait for each other.
    fn lease_name(&self, namespaces: &[String]) -> String {
        let suffix = text::sha256_prefix(&namespaces.join(","), 4);
        let default =
            if namespaces.is_empty() { "bowline".to_owned() } else { format!("bowline-{suffix}") };
        self.leader_election_id.clone().unwrap_or(default)
    }

    async fn serve(&self, monitor: &Monitor) -> anyhow::Result<JoinSet<std::io::Result<()>>> {
        let metrics = Router::new().route(
            "/metrics",
            get(async |State(monitor): State<Monitor>| {
                ([(CONTENT_TYPE, PROMETHEUS_TEXT)], monitor.metrics())
            }),
        );
        let probes = Router::new().route("/healthz", get("ok\n")).route("/readyz", get(readiness));
        let routers = if self.metrics_bind_address == self.health_probe_bind_address {
            vec![("--metrics-bind-address", &self.metrics_bind_address, metrics.merge(probes))]
        } else {
            vec![
                ("--metrics-bind-address", &self.metrics_bind_address, metrics),
                ("--health-probe-bind-address", &self.health_probe_bind_address, probes),
            ]
        };
        let mut servers = JoinSet::new();
        for (flag, BindAddress(addresses), router) in routers {
            let Some(address) = addresses.last() else { continue };
            let listener = TcpListener::bind(&addresses[..]).await;
            let listener = listener.with_context(|| {
                format!("cannot listen on {address} (choose another with {flag}, or 0 for off)")
            })?;
            servers.spawn(axum::serve(listener, router.with_state(monitor.clone())).into_future());
        }
        Ok(servers)
    }
}

async fn readiness(State(monitor): State<Monitor>) -> (StatusCode, String) {
    match monitor.problems() {
        problems if problems.is_empty() => (StatusCode::OK, "ok\n".to_owned()),
        problems => (StatusCode::SERVICE_UNAVAILABLE, problems.join("\n") + "\n"),
    }
}
