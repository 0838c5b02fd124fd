//! The command lines of etcd, kube-apiserver and kube-controller-manager.

use std::{fs, path::PathBuf};

use anyhow::anyhow;
use serde_json::Value;
use tempfile::TempDir;

use super::Kubeconfig;
use crate::tools::KUBERNETES;
use crate::{Process, Program, TestCa, free_port, http_get, scratch_dir};

const CONTROLLERS: [&str; 10] = [
    "clusterrole-aggregation-controller",
    "daemonset-controller",
    "deployment-controller",
    "garbage-collector-controller",
    "job-controller",
    "namespace-controller",
    "persistentvolumeclaim-protection-controller",
    "replicaset-controller",
    "serviceaccount-controller",
    "statefulset-controller",
];

/// kube-apiserver with its etcd.
pub(super) struct ApiServer {
    pub(super) process: Process,
    pub(super) admin: Kubeconfig,
    pub(super) url: String,
    pub(super) ca_pem: String,
    pub(super) etcd: Process,
    folder: TempDir,
}

impl ApiServer {
    pub(super) async fn start(stored: &[(String, Value)]) -> anyhow::Result<Self> {
        let folder = scratch_dir();
        let (etcd, etcd_url) = start_etcd(&folder).await?;
        fill_etcd(&etcd_url, stored).await?;

        let ca = TestCa::new();
        // The last is the address of the Service `kubernetes`, which Pods on a real node dial.
        let serving = ca.issue(&["localhost", "127.0.0.1", "10.96.0.1"]);
        let signing = crate::ca::new_key();
        let token = format!("{:032x}", rand::random::<u128>());
        let port = free_port();
        let mut program = Program::new(KUBERNETES.path("kube-apiserver").await?)
            .arg(format!("--etcd-servers={etcd_url}"))
            .arg(format!("--secure-port={port}"))
            .args([
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--authorization-mode=RBAC",
                "--service-cluster-ip-range=10.96.0.0/16",
                "--service-account-issuer=https://kubernetes.default.svc",
                // No controller is here to lift the taint that a new Node would get.
                "--disable-admission-plugins=TaintNodesByCondition",
                "--profiling=false",
                // With this a test can change writes as a mutating webhook does.
                "--feature-gates=MutatingAdmissionPolicy=true",
                "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
            ]);
        for (flag, content) in [
            ("tls-cert-file", serving.cert_pem),
            ("tls-private-key-file", serving.key_pem),
            ("service-account-key-file", signing.public_key_pem()),
            ("service-account-signing-key-file", signing.serialize_pem()),
            ("token-auth-file", format!("{token},admin,admin,system:masters\n")),
        ] {
            let file = folder.path().join(flag);
            fs::write(&file, content)?;
            program = program.path_flag(&format!("--{flag}"), file);
        }

        let url = format!("https://127.0.0.1:{port}");
        let server = Self {
            process: program.try_spawn()?,
            admin: Kubeconfig::new(&url, &ca.cert_pem(), &token),
            url,
            ca_pem: ca.cert_pem(),
            etcd,
            folder,
        };
        server.until_ready().await?;
        Ok(server)
    }

    pub(super) fn etcd_data(&self) -> PathBuf {
        self.folder.path().join("etcd")
    }

    pub(super) async fn until_ready(&self) -> anyhow::Result<()> {
        self.until_answers(&READY, &self.process).await
    }

    pub(super) async fn start_controllers(&self) -> anyhow::Result<Process> {
        let controllers = Program::new(KUBERNETES.path("kube-controller-manager").await?)
            .path_flag("--kubeconfig", self.admin.path())
            .arg(format!("--controllers={}", CONTROLLERS.join(",")))
            .args(["--secure-port=0", "--leader-elect=false"])
            .args(["--kube-api-qps=1000", "--kube-api-burst=1000"])
            .try_spawn()?;
        let its_first_work = "/api/v1/namespaces/default/serviceaccounts/default";
        self.until_answers(&[its_first_work], &controllers).await?;
        Ok(controllers)
    }

    async fn until_answers(&self, urls: &[&str], starting: &Process) -> anyhow::Result<()> {
        let mut config = self.admin.config();
        config.default_retry = false;
        config.read_timeout = Some(std::time::Duration::from_secs(10));
        let client = kube::Client::try_from(config)?;
        for url in urls {
            let request = http::Request::get(*url).body(Vec::new())?;
            let answers = || async { client.request_text(request.clone()).await.is_ok() };
            starting.until_serving(answers).await?;
        }
        Ok(())
    }
}

/// The `default` namespace is made a moment after the server calls itself ready.
const READY: [&str; 2] = ["/readyz", "/api/v1/namespaces/default"];

async fn start_etcd(folder: &TempDir) -> anyhow::Result<(Process, String)> {
    let port = free_port();
    let url = format!("http://127.0.0.1:{port}");
    let peer = format!("http://127.0.0.1:{}", free_port());
    let mut etcd = Program::new(KUBERNETES.path("etcd").await?)
        .path_flag("--data-dir", folder.path().join("etcd"))
        .args(["--listen-client-urls", &url, "--advertise-client-urls", &url])
        .args(["--listen-peer-urls", &peer, "--initial-advertise-peer-urls", &peer])
        .arg(format!("--initial-cluster=default={peer}"))
        .arg("--unsafe-no-fsync");
    if cfg!(target_arch = "aarch64") {
        etcd = etcd.env("ETCD_UNSUPPORTED_ARCH", "arm64");
    }
    let etcd = etcd.try_spawn()?;
    let healthy =
        || async { http_get(port, "/health").await.is_ok_and(|reply| reply.status == 200) };
    etcd.until_serving(healthy).await?;
    Ok((etcd, url))
}

async fn fill_etcd(url: &str, entries: &[(String, Value)]) -> anyhow::Result<()> {
    // etcd limits the operations and the bytes of one transaction.
    for batch in entries.chunks(32) {
        let put = |(key, object): &(String, Value)| {
            format!("put {} {}\n", Value::from(key.as_str()), Value::from(object.to_string()))
        };
        let puts: String = batch.iter().map(put).collect();
        let etcdctl = Program::new(KUBERNETES.path("etcdctl").await?)
            .args(["--endpoints", url, "--dial-timeout=60s", "--command-timeout=60s", "txn"])
            .stdin(format!("\n{puts}\n\n"));
        let outcome = etcdctl.output().await.into_result();
        outcome.map_err(|error| anyhow!("cannot store objects in etcd: {error}"))?;
    }
    Ok(())
}
