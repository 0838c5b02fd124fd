//! The proxy variables, for the API server and for remote systems.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::{Program, World, scratch_dir};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

use crate::{
    aiven_kind, start_aiven,
    support::{self, Bowline},
    world,
};

const LOGIN: &str = "user:p@ss";

/// An HTTP proxy that wants [`LOGIN`], and leads every request to one local port.
struct Proxy {
    /// With the login, and without a scheme.
    address: String,
    targets: Arc<Mutex<Vec<String>>>,
}

impl Proxy {
    async fn to(url: &str) -> Self {
        let port: u16 = url.rsplit(':').next().unwrap().parse().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = format!("{}@{}", LOGIN.replace('@', "%40"), listener.local_addr().unwrap());
        let targets = Arc::new(Mutex::default());
        let seen = targets.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(Self::serve(client, port, seen.clone()));
            }
        });
        Self { address, targets }
    }

    async fn serve(
        client: TcpStream,
        port: u16,
        seen: Arc<Mutex<Vec<String>>>,
    ) -> std::io::Result<()> {
        let (mut client, mut head) = (BufReader::new(client), String::new());
        while client.read_line(&mut head).await? > "\r\n".len() {}
        if !head.contains(&BASE64_STANDARD.encode(LOGIN)) {
            return client.write_all(b"HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n").await;
        }
        seen.lock().extend(head.split(' ').nth(1).map(str::to_owned));
        let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
        match head.starts_with("CONNECT") {
            true => client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?,
            false => server.write_all(head.as_bytes()).await?,
        }
        tokio::io::copy_bidirectional(&mut client, &mut server).await.map(drop)
    }

    fn take_first_target(&self) -> Option<String> {
        std::mem::take(&mut *self.targets.lock()).into_iter().next()
    }
}

/// Runs `bowline status` with these variables, and with these fields in the kubeconfig's cluster.
async fn status(world: &World, cluster: &[(&str, &str)], variables: [&str; 2]) {
    let mut config: Value = std::fs::read_to_string(world.kubeconfig()).unwrap().parse().unwrap();
    for (field, value) in cluster {
        config["clusters"][0]["cluster"][field] = (*value).into();
    }
    let folder = scratch_dir();
    let file = folder.path().join("kubeconfig");
    std::fs::write(&file, config.to_string()).unwrap();
    let program = Program::new(support::binary()).arg("status").env("KUBECONFIG", file);
    let program = program.env("HTTPS_PROXY", variables[0]).env("NO_PROXY", variables[1]);
    let output = program.output().await;
    assert!(output.status.success(), "{cluster:?} with {variables:?}: {output:?}");
}

#[tokio::test]
async fn the_api_server_is_reached_as_by_kubectl() {
    let world = world().await;
    let proxy = Proxy::to(world.control_plane().url()).await;
    let url = format!("http://{}", proxy.address);
    // Only the proxy knows this name.
    let behind = [("server", "https://api.cluster.invalid:6443"), ("tls-server-name", "127.0.0.1")];

    for no_proxy in ["127.0.0.1", "", ",example.com, "] {
        status(&world, &[], [&url, no_proxy]).await;
        assert_eq!(proxy.take_first_target(), None);
    }
    for variables in [[&url, ""], [&proxy.address, ",example.com"]] {
        status(&world, &behind, variables).await;
        assert_eq!(proxy.take_first_target().unwrap(), "api.cluster.invalid:6443");
    }
    status(&world, &[("proxy-url", &url)], ["", "*"]).await;
    assert!(world.control_plane().url().ends_with(&proxy.take_first_target().unwrap()));
}

#[tokio::test]
async fn a_remote_system_is_reached_through_a_proxy_that_wants_a_login() {
    let world = world().await;
    let aiven = start_aiven(&world).await;
    let proxy = Proxy::to(aiven.url()).await;
    let launch = Bowline::launch(&world, "aiven").env("AIVEN_WEB_URL", "http://aiven.invalid");
    let launch = launch.env("HTTP_PROXY", &proxy.address).env("HTTPS_PROXY", &proxy.address);
    let _bowline = launch.env("NO_PROXY", "").start().await;

    world.apply(aiven_kind("Database", "orders")).await;

    world.until_ready("Database", "orders").await;
    assert!(proxy.take_first_target().unwrap().starts_with("http://aiven.invalid/v1/"));
}
