//! Runs a Pod's own commands on its own files, as processes on this machine.
//!
//! Only paths and addresses are moved: into scratch folders, and onto loopback. Each claim is a folder
//! that goes with the claim.

pub(crate) mod images;
mod places;
mod sandbox;

use std::{
    collections::HashMap,
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bowline_testkit::{
    Exit, Kubelet, Pod, Process, Program, World, free_port, scratch_dir, tools::POSTGRES_18,
};
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{net::TcpStream, sync::Notify};

use self::sandbox::Sandbox;

const PAUSE: Duration = Duration::from_millis(200);
/// The containers that need no pulpcore.
const WITHOUT_PULP: [&str; 4] = ["postgres", "backup", "unpack", "restore"];

pub(crate) struct Node {
    world: World,
    root: TempDir,
    /// Otherwise Pulp's own pods and the cache are stand-ins.
    runs_pulp: bool,
    ports: Mutex<HashMap<(String, u16), u16>>,
    log: Mutex<String>,
    /// Shell code that runs before each script of a backup or a restore, to make trouble.
    pub(crate) prelude: Mutex<String>,
    /// Hears of a process of Pulp's that failed, so that the test need not wait for its deadline.
    pub(crate) failure: Notify,
}

impl Node {
    pub(crate) async fn start(world: &World, runs_pulp: bool) -> (Arc<Self>, Kubelet) {
        if runs_pulp {
            images::PULPCORE.fetch().await.unwrap();
        }
        let root = scratch_dir();
        open_folder(root.path().into());
        let (ports, log, prelude, failure) = Default::default();
        let node =
            Arc::new(Self { world: world.clone(), root, runs_pulp, ports, log, prelude, failure });
        let runner = node.clone();
        let run = move |pod| {
            let node = runner.clone();
            async move { node.run(pod).await }
        };
        (node, Kubelet::with_hook(world, run).await)
    }

    /// The port on loopback that stands for one of a Pulp's.
    pub(crate) fn port(&self, pulp: &str, port: u16) -> u16 {
        *self.ports.lock().entry((pulp.to_owned(), port)).or_insert_with(free_port)
    }

    pub(crate) async fn volume(&self, claim: &str) -> PathBuf {
        self.volume_in(self.world.name(), claim).await
    }

    async fn volume_in(&self, namespace: &str, claim: &str) -> PathBuf {
        let world = self.world.namespace_named(namespace).await;
        let claim = world.until_object("PersistentVolumeClaim", claim, |_| true).await;
        open_folder(self.root.path().join(text(&claim["metadata"]["uid"])))
    }

    /// All that the containers that have ended have printed.
    pub(crate) fn log(&self) -> String {
        self.log.lock().clone()
    }

    /// Runs statements in the database that Bowline runs for a Pulp, with the login in its Secret.
    pub(crate) async fn try_sql(&self, pulp: &str, sql: &str) -> Result<String, String> {
        let login = self.world.get_secret(&format!("{pulp}-postgres-configuration")).await.unwrap();
        let psql = Program::new(POSTGRES_18.path("psql").await.unwrap())
            .args(["-XAtq", "--host=127.0.0.1", "--username=pulp", "--command", sql])
            .env("PGPORT", self.port(pulp, 5432).to_string())
            .env("PGPASSWORD", login.text("password"));
        psql.output().await.into_result().map(|rows| rows.trim().to_owned())
    }

    async fn run(&self, pod: Pod) -> Exit {
        let spec = &pod.object()["spec"];
        let container = &spec["containers"][0];
        let is_pulp = !WITHOUT_PULP.contains(&text(&container["name"]));
        if is_pulp && !self.runs_pulp {
            return pod.run_normally().await;
        }
        let sandbox = tokio::select! {
            sandbox = Sandbox::new(self, &pod) => sandbox,
            () = pod.terminating() => return Exit::Failure,
        };
        let start = async |container: &Value| {
            let mut command = [items(&container["command"]), items(&container["args"])].concat();
            if matches!(text(&container["name"]), "backup" | "restore") {
                command[2] = format!("{}\n{}", self.prelude.lock(), text(&command[2])).into();
            }
            sandbox.program(container, &command).await.spawn()
        };
        for mut init in items(&spec["initContainers"]).to_vec() {
            // All three parts wait for the migrations with the same command, which takes seconds.
            if container["name"] != "api" {
                let script = text(&init["command"][2]);
                init["command"][2] =
                    script.replace("pulpcore-manager migrate --check", "true").into();
            }
            self.finish(&pod, &start(&init).await, is_pulp).await;
        }
        let process = start(container).await;
        let probes = async {
            for probe in ["readinessProbe", "livenessProbe"] {
                while !self.passes(&sandbox, container, &container[probe]).await {
                    tokio::time::sleep(PAUSE).await;
                }
            }
            pod.set_ready(!pod.is_job());
            pod.terminating().await;
        };
        tokio::select! {
            () = probes => {}
            exit = self.finish(&pod, &process, is_pulp) => return exit,
        }
        if container["name"] == "postgres" {
            // The image's signal to stop, which does not wait for clients.
            _ = kill_process(
                Pid::from_raw(process.pid().try_into().unwrap()).unwrap(),
                Signal::INT,
            );
            process.wait().await;
        } else {
            process.terminate().await;
        }
        self.log.lock().push_str(&process.log());
        Exit::Code(143)
    }

    async fn passes(&self, sandbox: &Sandbox<'_>, container: &Value, probe: &Value) -> bool {
        let port =
            |port: &Value| self.port(sandbox.pulp, port.as_u64().unwrap().try_into().unwrap());
        if let Some(command) = probe["exec"]["command"].as_array() {
            return sandbox.program(container, command).await.output().await.status.success();
        }
        if let Some(socket) = probe.get("tcpSocket") {
            return TcpStream::connect(("127.0.0.1", port(&socket["port"]))).await.is_ok();
        }
        let Some(get) = probe.get("httpGet") else { return true };
        let url = format!(
            "{}://127.0.0.1:{}{}",
            text(&get["scheme"]),
            port(&get["port"]),
            text(&get["path"])
        );
        let reply =
            http().tls_danger_accept_invalid_certs(true).build().unwrap().get(url).send().await;
        reply.is_ok_and(|reply| reply.status() == 200)
    }

    /// Has no deadline of its own: a migration takes minutes on a busy machine.
    async fn finish(&self, pod: &Pod, process: &Process, must_succeed: bool) -> Exit {
        while process.exit_status().is_none() {
            tokio::time::sleep(PAUSE).await;
        }
        let (code, log) = (process.wait().await.code().unwrap_or(137), process.log());
        self.log.lock().push_str(&log);
        if code == 0 {
            return Exit::Success;
        }
        eprintln!("{} ended with {code}: {log}", pod.name());
        if must_succeed {
            self.failure.notify_one();
        }
        Exit::Code(code)
    }
}

/// A client that goes only where it is sent.
pub(crate) fn http() -> reqwest::ClientBuilder {
    #[allow(deprecated, reason = "ring is the one TLS stack of this workspace")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .tls_certs_only([])
}

/// Writes a file that every user can read and run, in folders that every user can write to.
pub(crate) fn write(file: &Path, content: impl AsRef<[u8]>) {
    open_folder(file.parent().unwrap().into());
    fs::write(file, content).unwrap();
    fs::set_permissions(file, Permissions::from_mode(0o755)).unwrap();
}

fn open_folder(folder: PathBuf) -> PathBuf {
    if let Some(parent) = folder.parent().filter(|parent| !parent.exists()) {
        open_folder(parent.into());
    }
    fs::create_dir_all(&folder).unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    folder
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
