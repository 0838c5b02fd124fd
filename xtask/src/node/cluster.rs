//! A cluster of one real node, with Bowline and PostgreSQL. This runs inside the namespaces.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddrV4},
    time::Instant,
};

use anyhow::{Context, anyhow, ensure};
use bowline_testkit::{ControlPlane, Postgres, PostgresVersion, Process, Program, World, until};
use serde_json::json;

use super::{
    API_IP, NODE_IP,
    inputs::{APP_IMAGE, IMAGES, INSIDE},
    relay::Relay,
};

pub(super) const NODE: &str = "node";
const SOCKET: &str = "/run/containerd/containerd.sock";
/// Where the kubelet, and nothing else, finds the API server.
const KUBELET_LINK: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, 6443);
const LOG_LINES: usize = 15;

pub(super) struct Cluster {
    /// The applications' namespace.
    pub(super) world: World,
    pub(super) postgres: Postgres,
    api_port: u16,
    kubelet_link: Option<Relay>,
    _service: Relay,
    daemons: Vec<(&'static str, Process)>,
}

impl Cluster {
    pub(super) async fn start() -> anyhow::Result<Self> {
        let began = Instant::now();
        let (plane, postgres, containerd) =
            tokio::try_join!(ControlPlane::start(), start_postgres(), start_containerd())?;
        let api_port = plane.url().rsplit(':').next().unwrap_or_default().parse()?;
        let mut cluster = Self {
            world: World::on(&plane).await.namespace_named("shop").await,
            postgres,
            api_port,
            kubelet_link: None,
            _service: Relay::start(SocketAddrV4::new(API_IP, 443), api_port).await?,
            daemons: vec![("containerd", containerd)],
        };
        cluster.reconnect_kubelet().await?;
        cluster.start_daemons(&plane)?;
        if let Err(error) = cluster.install_bowline().await {
            cluster.print_state().await;
            return Err(error);
        }
        println!("A real node runs Bowline from its chart, after {:.0?}.", began.elapsed());
        Ok(cluster)
    }

    /// Only the kubelet loses the API server. Pods, and so Bowline, keep it.
    pub(super) fn cut_kubelet_off(&mut self) {
        self.kubelet_link = None;
    }

    pub(super) async fn reconnect_kubelet(&mut self) -> anyhow::Result<()> {
        self.kubelet_link = Some(Relay::start(KUBELET_LINK, self.api_port).await?);
        Ok(())
    }

    fn start_daemons(&mut self, plane: &ControlPlane) -> anyhow::Result<()> {
        let of_control_plane = |name| {
            let program = Program::new(name).arg("--kubeconfig").arg(plane.kubeconfig());
            program.args(["--secure-port=0", "--leader-elect=false"])
        };
        let further_controllers = of_control_plane("kube-controller-manager")
            .arg("--controllers=node-lifecycle-controller,root-ca-certificate-publisher-controller")
            .args(["--root-ca-file", &write("ca.crt", plane.ca_pem())?]);

        let kubeconfig = fs::read_to_string(plane.kubeconfig())?
            .replace(plane.url(), &format!("https://{KUBELET_LINK}"));
        let config = json!({
            "apiVersion": "kubelet.config.k8s.io/v1beta1",
            "kind": "KubeletConfiguration",
            "featureGates": {"KubeletInUserNamespace": true},
            "containerRuntimeEndpoint": format!("unix://{SOCKET}"),
            "volumePluginDir": "/run/volume-plugins",
            "resolvConf": "",
            // It may change nothing of the machine, and must not answer to the machine's load.
            "cgroupsPerQOS": false,
            "enforceNodeAllocatable": [],
            "oomScoreAdj": 0,
            "makeIPTablesUtilChains": false,
            "failSwapOn": false,
            "localStorageCapacityIsolation": false,
            "imageGCHighThresholdPercent": 100,
            "evictionHard": {"memory.available": "1Mi"},
        });
        let kubelet = Program::new("kubelet")
            .args(["--config", &write("kubelet.json", &config.to_string())?])
            .args(["--kubeconfig", &write("kubelet.kubeconfig", &kubeconfig)?])
            .args(["--node-ip", &NODE_IP.to_string(), "--hostname-override", NODE]);
        self.daemons.extend([
            ("kube-controller-manager", further_controllers.spawn()),
            ("kube-scheduler", of_control_plane("kube-scheduler").spawn()),
            ("kubelet", kubelet.spawn()),
        ]);
        Ok(())
    }

    async fn install_bowline(&self) -> anyhow::Result<()> {
        let has_ended = || self.daemons.iter().find(|(_, daemon)| daemon.exit_status().is_some());
        let has_joined = async || self.world.get("Node", NODE).await.is_some();
        until("the node joins", async || has_ended().is_some() || has_joined().await).await;

        let home = self.world.namespace_named("bowline").await;
        let restricted = json!({"pod-security.kubernetes.io/enforce": "restricted"});
        home.patch("Namespace", home.name(), json!({"metadata": {"labels": restricted}})).await;
        let helm = home.program("helm").args(["install", "bowline", &format!("{INSIDE}/chart")]);
        let helm = helm.args(["--wait", "--timeout=4m"]).spawn();
        until("helm ends", async || has_ended().is_some() || helm.exit_status().is_some()).await;
        if let Some((name, _)) = has_ended() {
            return Err(anyhow!("{name} has ended"));
        }
        ensure!(helm.wait().await.success(), "the chart does not install: {}", helm.log());
        Ok(())
    }

    /// What helps to understand a failure.
    pub(super) async fn print_state(&self) {
        let show = |title: &str, text: &str, lines: usize| {
            let all: Vec<_> = text.lines().collect();
            println!("\n--- {title}\n{}", all[all.len().saturating_sub(lines)..].join("\n"));
        };
        for (name, daemon) in &self.daemons {
            if *name == "kubelet" || daemon.exit_status().is_some() {
                show(name, &daemon.log(), LOG_LINES);
            }
        }
        for command in
            ["get pods -A", "get events -A --field-selector=type=Warning,reason!=MissingClusterDNS"]
        {
            let answer = self.world.try_kubectl(command.split(' ')).await;
            show(command, &answer.unwrap_or_else(|error| error), 2 * LOG_LINES);
        }
        let logs = Program::new("sh").args(["-c", "tail -n 40 /var/log/pods/bowline_*/*/*.log"]);
        show("Bowline", &logs.output().await.stdout, usize::MAX);
    }
}

async fn start_postgres() -> anyhow::Result<Postgres> {
    let access = write("pg_hba.conf", "host all all all scram-sha-256\n")?;
    let settings = [("listen_addresses", "*"), ("hba_file", &access), ("log_statement", "none")];
    Postgres::start_with(PostgresVersion::V18, &settings).await
}

async fn start_containerd() -> anyhow::Result<Process> {
    let addresses = json!({
        "type": "host-local",
        "ranges": [[{"subnet": "10.88.0.0/24", "gateway": NODE_IP}]],
        "routes": [{"dst": format!("{API_IP}/32")}],
    });
    let bridge = json!({"type": "bridge", "bridge": "pods", "isGateway": true, "ipam": addresses});
    let network = json!({"cniVersion": "1.0.0", "name": "pods", "plugins": [bridge]});
    fs::create_dir("/run/networks")?;
    write("networks/pods.conflist", &network.to_string())?;
    let config = format!(
        r#"
        version = 2
        disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
        [plugins."io.containerd.grpc.v1.cri"]
        sandbox_image = "{APP_IMAGE}"
        disable_cgroup = true
        disable_apparmor = true
        restrict_oom_score_adj = true
        cni = {{ bin_dir = "{INSIDE}/bin", conf_dir = "/run/networks" }}
        "#
    );
    let config = write("containerd.toml", &config)?;
    let containerd = Program::new("containerd").args(["--config", &config]).spawn();

    let has_ended = || containerd.exit_status().is_some();
    until("containerd listens", async || has_ended() || fs::exists(SOCKET).unwrap_or(false)).await;
    ensure!(!has_ended(), "containerd has ended: {}", containerd.log());
    for image in IMAGES {
        let import = Program::new("ctr").args(["--namespace=k8s.io", "images", "import"]);
        let imported = import.arg(format!("{INSIDE}/{image}")).output().await.into_result();
        imported.map_err(anyhow::Error::msg).with_context(|| format!("cannot import {image}"))?;
    }
    Ok(containerd)
}

/// Writes a file that every user can read, and returns its path.
fn write(name: &str, content: &str) -> anyhow::Result<String> {
    let path = format!("/run/{name}");
    fs::write(&path, content).with_context(|| format!("cannot write {path}"))?;
    Ok(path)
}
