//! HashiCorp Vault.

use std::net::Ipv4Addr;
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use anyhow::{Context, anyhow};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::OnceCell;

use crate::net::retry_port_race;
use crate::tools::{VAULT, path_variable};
use crate::{Certificate, Process, Program, TestCa, World, free_port, scratch_dir, until};

const ROOT_TOKEN: &str = "testkit-root";

/// A real Vault server that keeps its data in files, and listens with and without TLS.
///
/// Its certificate names `localhost` alone, so `127.0.0.1` serves as a wrong name. Clones refer to
/// the same server, which stops with the last of them.
///
/// ```no_run
/// # async fn test() -> anyhow::Result<()> {
/// let vault = bowline_testkit::Vault::shared().await?;
/// vault.mount_kv("shop", 2).await;
/// vault.call("POST", "shop/data/db", serde_json::json!({"data": {"password": "A"}})).await;
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Vault(Arc<Server>);

struct Server {
    process: Process,
    port: u16,
    tls_port: u16,
    mutual_tls_port: u16,
    ca_pem: String,
    client: Certificate,
    shared: bool,
    unseal_key: OnceLock<String>,
    folder: TempDir,
}

impl Vault {
    /// Starts a dedicated server.
    pub async fn start() -> anyhow::Result<Self> {
        retry_port_race(|| Self::launch(false)).await
    }

    /// The server that all tests of this process share, started on first use.
    pub async fn shared() -> anyhow::Result<Self> {
        static SHARED: OnceCell<Vault> = OnceCell::const_new();
        SHARED.get_or_try_init(|| retry_port_race(|| Self::launch(true))).await.cloned()
    }

    /// The port of 127.0.0.1 that speaks plain HTTP.
    pub fn port(&self) -> u16 {
        self.0.port
    }

    /// Its address without TLS.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.0.port)
    }

    /// Its address with TLS.
    pub fn tls_url(&self) -> String {
        format!("https://localhost:{}", self.0.tls_port)
    }

    /// Its address with TLS at which it demands the [client certificate](Self::client_certificate).
    pub fn mutual_tls_url(&self) -> String {
        format!("https://localhost:{}", self.0.mutual_tls_port)
    }

    /// The certificate of the CA behind the server's.
    pub fn ca_pem(&self) -> &str {
        &self.0.ca_pem
    }

    /// The one client certificate that it accepts.
    pub fn client_certificate(&self) -> &Certificate {
        &self.0.client
    }

    /// The root token, for [`try_call`](Self::try_call).
    pub fn root_token(&self) -> &'static str {
        ROOT_TOKEN
    }

    /// Calls the API as root, with a path such as `sys/mounts`. Panics if Vault refuses.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let reply = self.try_call(ROOT_TOKEN, method, path, body).await;
        reply.unwrap_or_else(|error| panic!("Vault refused {method} {path}: {error}"))
    }

    /// Calls the API with a token, and returns the reply or the status code and its errors.
    pub async fn try_call(
        &self,
        token: &str,
        method: &str,
        path: &str,
        body: Value,
    ) -> Result<Value, String> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.try_call_with_text(token, method, path, &body).await
    }

    /// Like [`try_call`](Self::try_call), with a body that is sent as it is written.
    pub async fn try_call_with_text(
        &self,
        token: &str,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<Value, String> {
        let reply = self.exchange(token, method, path, body).await;
        let reply = reply.map_err(|error| error.to_string())?;
        let (head, body) = reply.split_once("\r\n\r\n").ok_or("no HTTP reply")?;
        match head.split_whitespace().nth(1).unwrap_or_default() {
            "200" | "204" => Ok(serde_json::from_str(body).unwrap_or_default()),
            status => Err(format!("{status} {}", body.trim())),
        }
    }

    /// Mounts a key-value engine of version 1 or 2, and waits until it serves.
    pub async fn mount_kv(&self, path: &str, version: u8) {
        let engine = json!({"type": "kv", "options": {"version": version.to_string()}});
        self.call("POST", &format!("sys/mounts/{path}"), engine).await;
        if version == 2 {
            let config = format!("{path}/config");
            let serves = async || self.try_call(ROOT_TOKEN, "GET", &config, Value::Null).await;
            until("the mount serves", serves).await;
        }
    }

    /// Enables Kubernetes auth at `path` against the control plane of `world`, with a reviewer
    /// account in its namespace.
    pub async fn trust_kubernetes(&self, path: &str, world: &World) {
        let (namespace, name) = (world.name(), "vault-reviewer");
        world
            .apply(
                json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}}),
            )
            .await;
        world
            .apply(json!({
                "apiVersion": "rbac.authorization.k8s.io/v1",
                "kind": "ClusterRoleBinding",
                "metadata": {"name": format!("{namespace}-{name}")},
                "roleRef": {"kind": "ClusterRole", "name": "system:auth-delegator"},
                "subjects": [{"kind": "ServiceAccount", "namespace": namespace, "name": name}],
            }))
            .await;
        let url = format!("/api/v1/namespaces/{namespace}/serviceaccounts/{name}/token");
        let request = json!({"spec": {"expirationSeconds": 24 * 3600}});
        let reviewer = world.must("get a token", world.admin().post(&url, &request).await);

        self.call("POST", &format!("sys/auth/{path}"), json!({"type": "kubernetes"})).await;
        let config = json!({
            "kubernetes_host": world.control_plane().url(),
            "kubernetes_ca_cert": world.control_plane().ca_pem(),
            "token_reviewer_jwt": reviewer["status"]["token"],
            "disable_local_ca_jwt": true,
        });
        self.call("POST", &format!("auth/{path}/config"), config).await;
    }

    /// The requests in its audit log that mention `text` anywhere, such as in their path or their
    /// token's policies. Each is an operation and a path, such as `read kv/data/db`.
    pub fn requests_about(&self, text: &str) -> Vec<String> {
        let log = fs::read_to_string(self.0.folder.path().join("audit.log")).unwrap_or_default();
        let describe = |line: &str| {
            let entry: Value = serde_json::from_str(line).ok()?;
            let request = &entry["request"];
            Some(format!("{} {}", request["operation"].as_str()?, request["path"].as_str()?))
        };
        let is_wanted = |line: &&str| line.contains(text) && line.contains(r#""type":"request""#);
        log.lines().filter(is_wanted).filter_map(describe).collect()
    }

    /// Seals a dedicated server.
    pub async fn seal(&self) {
        assert!(!self.0.shared, "other tests use this server: seal one from Vault::start()");
        self.call("POST", "sys/seal", Value::Null).await;
    }

    /// Unseals it again.
    pub async fn unseal(&self) {
        self.call("POST", "sys/unseal", json!({"key": self.0.unseal_key.get()})).await;
    }

    /// Gives the server another certificate, which it shows after a [restart](Self::restart).
    pub fn store_certificate(&self, certificate: &Certificate) {
        for (name, pem) in
            [("server.crt", &certificate.cert_pem), ("server.key", &certificate.key_pem)]
        {
            fs::write(self.0.folder.path().join(name), pem).expect("the folder can be written");
        }
    }

    /// Stops a dedicated server and starts it again, with its data and on the same ports. Like any
    /// Vault it comes up sealed.
    pub async fn restart(&self) {
        assert!(!self.0.shared, "other tests use this server: restart one from Vault::start()");
        self.0.process.terminate().await;
        self.0.process.restart();
        self.until_listening().await.unwrap_or_else(|error| panic!("{error:#}"));
    }

    async fn launch(shared: bool) -> anyhow::Result<Self> {
        let (folder, ca) = (scratch_dir(), TestCa::new());
        let file = |name: &str, content: &str| {
            let path = folder.path().join(name);
            fs::write(&path, content).map(|()| path)
        };
        let server = ca.issue(&["localhost"]);
        let client = rcgen::generate_simple_self_signed(["client".to_owned()])?;
        let client = Certificate {
            cert_pem: client.cert.pem(),
            key_pem: client.signing_key.serialize_pem(),
        };

        let (port, tls_port, mutual_tls_port) = (free_port(), free_port(), free_port());
        let plain = json!({
            "address": format!("127.0.0.1:{port}"),
            "cluster_address": format!("127.0.0.1:{}", free_port()),
            "tls_disable": true,
        });
        let tls = json!({
            "address": format!("127.0.0.1:{tls_port}"),
            "cluster_address": format!("127.0.0.1:{}", free_port()),
            "tls_cert_file": file("server.crt", &server.cert_pem)?,
            "tls_key_file": file("server.key", &server.key_pem)?,
        });
        let mut mutual_tls = tls.clone();
        mutual_tls["address"] = format!("127.0.0.1:{mutual_tls_port}").into();
        mutual_tls["cluster_address"] = format!("127.0.0.1:{}", free_port()).into();
        mutual_tls["tls_require_and_verify_client_cert"] = true.into();
        mutual_tls["tls_client_ca_file"] = json!(file("client.crt", &client.cert_pem)?);
        let mut config = json!({
            "listener": [{"tcp": plain}, {"tcp": tls}, {"tcp": mutual_tls}],
            "storage": {"file": {"path": folder.path().join("data")}},
            "api_addr": format!("http://127.0.0.1:{port}"),
            "disable_clustering": true,
            "disable_mlock": true,
        });

        let program = match path_variable("BOWLINE_TEST_OPENBAO") {
            Some(bao) => {
                // It has no storage in files, so its data does not outlast a restart.
                config["storage"] = json!({"inmem": {}});
                config["unsafe_allow_api_audit_creation"] = true.into();
                config.as_object_mut().map(|config| config.remove("disable_mlock"));
                bao
            }
            None => VAULT.path("vault").await?,
        };
        let process = Program::new(program)
            .args(["server", "-log-level=warn"])
            .path_flag("-config", file("config.json", &config.to_string())?)
            .env("HOME", folder.path())
            .try_spawn()?;
        let ca_pem = ca.cert_pem();
        let vault = Self(Arc::new(Server {
            process,
            port,
            tls_port,
            mutual_tls_port,
            ca_pem,
            client,
            shared,
            unseal_key: OnceLock::new(),
            folder,
        }));
        vault.until_listening().await?;
        vault.initialize().await?;
        Ok(vault)
    }

    async fn until_listening(&self) -> anyhow::Result<()> {
        let answers = || async { self.try_call("", "GET", "sys/init", Value::Null).await.is_ok() };
        self.0.process.until_serving(answers).await
    }

    /// Unseals a new server, and gives it the root token and an audit log.
    async fn initialize(&self) -> anyhow::Result<()> {
        let put = async |token: &str, path: &str, body: Value| {
            let reply = self.try_call(token, "PUT", path, body).await;
            reply.map_err(|error| anyhow!("a new Vault refused {path}: {error}"))
        };
        let made = put("", "sys/init", json!({"secret_shares": 1, "secret_threshold": 1})).await?;
        let key = made["keys"][0].as_str().context("Vault gave no unseal key")?;
        let first_token = made["root_token"].as_str().context("Vault gave no root token")?;
        let key = self.0.unseal_key.get_or_init(|| key.to_owned());
        put("", "sys/unseal", json!({"key": key})).await?;
        let root = json!({"id": ROOT_TOKEN, "policies": ["root"]});
        put(first_token, "auth/token/create-orphan", root).await?;
        let log = json!({"file_path": self.0.folder.path().join("audit.log")});
        put(ROOT_TOKEN, "sys/audit/file", json!({"type": "file", "options": log})).await.map(drop)
    }

    async fn exchange(
        &self,
        token: &str,
        method: &str,
        path: &str,
        body: &str,
    ) -> io::Result<String> {
        // An HTTP/1.0 reply is never chunked, and ends with the connection.
        let request = format!(
            "{method} /v1/{path} HTTP/1.0\r\nX-Vault-Token: {token}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.0.port)).await?;
        stream.write_all(request.as_bytes()).await?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply).await?;
        Ok(reply)
    }
}
