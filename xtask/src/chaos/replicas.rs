//! Bowline's two processes, with the rights that it declares.

use std::{
    cell::Cell,
    convert::Infallible,
    fmt,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use bowline_testkit::{Operator, Program, World, free_port, http_get};
use serde_json::{Value, json};

use tokio::sync::{Mutex, MutexGuard};

use super::{clock::Clock, every, journal::Journal, servers::Servers};

/// Far less than the default, so that many rotations fit into a run. The node keeps within it.
pub(super) const KUBELET_LAG: Duration = Duration::from_secs(5);

pub(super) struct Replicas {
    pub(super) both: [Replica; 2],
    pub(super) clock: Clock,
    /// Held by the one fault that may stop or freeze them.
    pub(super) turn: Mutex<()>,
    /// Held while they are to stay down.
    supervisor: Mutex<()>,
}

pub(super) struct Replica {
    name: &'static str,
    pub(super) operator: Operator,
    pub(super) port: u16,
    pub(super) started: Cell<Instant>,
}

/// By variables, since an older binary would refuse flags that it does not know.
fn bowline(binary: &Path) -> Program {
    Program::new(binary)
        .env("BOWLINE_REPLACE_EXTERNAL_SECRETS", "true")
        .env("BOWLINE_KUBELET_LAG", format!("{}s", KUBELET_LAG.as_secs()))
}

/// The items that `bowline crds`, `policies` or `rights` prints for all modules.
pub(super) async fn printed(binary: &Path, command: &str) -> anyhow::Result<Vec<Value>> {
    let output = bowline(binary).args([command, "-o", "json", "--modules", "all"]).output().await;
    let mut list: Value =
        serde_json::from_str(&output.into_result().map_err(|error| anyhow!(error))?)?;
    Ok(serde_json::from_value(list["items"].take())?)
}

impl Replicas {
    pub(super) async fn start(
        world: &World,
        binary: &Path,
        servers: &Servers,
    ) -> anyhow::Result<Self> {
        let mut rules = printed(binary, "rights").await?;
        rules.push(json!({"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "verbs": ["get", "create", "update"]}));
        let (group, metadata) = ("rbac.authorization.k8s.io", json!({"name": "bowline"}));
        let version = format!("{group}/v1");
        world.apply(json!({"apiVersion": version, "kind": "ClusterRole", "metadata": metadata, "rules": rules})).await;
        let binding = json!({
            "apiVersion": version,
            "kind": "ClusterRoleBinding",
            "metadata": metadata,
            "roleRef": {"apiGroup": group, "kind": "ClusterRole", "name": "bowline"},
            "subjects": [{"kind": "ServiceAccount", "name": "bowline", "namespace": world.name()}],
        });
        world.apply(binding).await;
        let account = world.as_service_account(world.name(), "bowline").await;

        let clock = Clock::build().await?;
        let both = ["replica-a", "replica-b"].map(|name| {
            let port = free_port();
            let address = format!("127.0.0.1:{port}");
            let program = clock
                .govern(bowline(binary))
                .args(["run", "--modules", "all", "--leader-elect", "--poll-interval", "1s"])
                .args(["--metrics-bind-address", &address, "--health-probe-bind-address", &address])
                .env("BOWLINE_LOG_LEVEL", "debug")
                .env("AIVEN_WEB_URL", servers.aiven.url())
                .env("AWS_ENDPOINT_URL", format!("http://127.0.0.1:{}", servers.aws_proxy.port()));
            let operator = Operator::start(&account, program);
            Replica { name, operator, port, started: Cell::new(Instant::now()) }
        });
        Ok(Self { both, clock, turn: Mutex::default(), supervisor: Mutex::default() })
    }

    /// Ends both. They start again when the result is dropped.
    pub(super) async fn stop(&self) -> MutexGuard<'_, ()> {
        let stopped = self.supervisor.lock().await;
        for replica in &self.both {
            replica.operator.terminate().await;
        }
        stopped
    }

    /// Starts a replica again when it has ended, as a kubelet would.
    pub(super) async fn supervise(&self, journal: &Journal) -> Infallible {
        let revive = async || {
            let _on_duty = self.supervisor.lock().await;
            for replica in &self.both {
                if let Some(status) = replica.operator.exit_status() {
                    journal.note(format_args!(
                        "       {replica} has ended ({status}), and starts again"
                    ));
                    replica.operator.restart();
                    replica.started.set(Instant::now());
                }
            }
        };
        every(Duration::from_millis(500), revive).await
    }

    pub(super) async fn leader(&self) -> anyhow::Result<&Replica> {
        for replica in &self.both {
            if replica.metrics().await.is_ok_and(|it| it.sum("leader_election_master_status") > 0) {
                return Ok(replica);
            }
        }
        Err(anyhow!("no replica leads"))
    }
}

impl Replica {
    pub(super) async fn metrics(&self) -> anyhow::Result<Metrics> {
        let reply = http_get(self.port, "/metrics").await;
        Ok(Metrics(reply.with_context(|| format!("{self} serves no metrics"))?.body))
    }
}

impl fmt::Display for Replica {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

pub(super) struct Metrics(pub(super) String);

impl Metrics {
    /// A gauge, over all its labels.
    pub(super) fn sum(&self, name: &str) -> u64 {
        let series = self.0.lines().filter_map(|line| line.strip_prefix(name));
        let series = series.filter(|rest| rest.starts_with([' ', '{']));
        series.filter_map(|rest| rest.rsplit(' ').next()?.parse::<f64>().ok()).sum::<f64>() as u64
    }
}
