//! An emulator of AWS.

use std::sync::Arc;

use tempfile::TempDir;
use tokio::sync::OnceCell;

use crate::net::retry_port_race;
use crate::tools::{MINISTACK, MOTO};
use crate::{Process, Program, free_port, http_get, scratch_dir};

/// ministack, on loopback, with signatures and IAM policies checked.
///
/// It does not throttle, limit a batch or let a list lag. Clones refer to the same server.
#[derive(Clone)]
pub struct Aws(Arc<Server>);

struct Server {
    _process: Process,
    port: u16,
    _folder: TempDir,
}

impl Aws {
    /// Both the ID and the secret of the root user's access key.
    pub const ROOT_KEY: &str = "test";

    /// The server that all tests of this process share, started on first use.
    pub async fn shared() -> anyhow::Result<Self> {
        static SHARED: OnceCell<Aws> = OnceCell::const_new();
        SHARED.get_or_try_init(|| retry_port_race(Self::launch)).await.cloned()
    }

    /// The address of all its services, for `AWS_ENDPOINT_URL`.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.0.port)
    }

    async fn launch() -> anyhow::Result<Self> {
        let (folder, port) = (scratch_dir(), free_port());
        let program = match std::env::var_os("BOWLINE_TEST_MOTO") {
            Some(_) => Program::new(MOTO.path("moto_server").await?).args([
                "--host",
                "127.0.0.1",
                "--port",
                &port.to_string(),
            ]),
            None => Program::new(MINISTACK.path("ministack").await?),
        };
        let process = program
            .env("GATEWAY_PORT", port.to_string())
            .env("AUTH", "true")
            .env("HOME", folder.path())
            .env("TMPDIR", folder.path())
            // By default it listens on all interfaces, and stops Docker's containers.
            .env("BIND_HOST", "127.0.0.1")
            .env("IOT_MTLS_ENABLED", "0")
            .env("SFTP_ENABLED", "0")
            .env("DOCKER_HOST", format!("unix://{}/absent", folder.path().display()))
            .try_spawn()?;
        let answers = || async { http_get(port, "/_ministack/health").await.is_ok() };
        process.until_serving(answers).await?;
        Ok(Self(Arc::new(Server { _process: process, port, _folder: folder })))
    }
}
