//! A port that leads to the API server.

use std::net::{Ipv4Addr, SocketAddrV4};

use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
};

/// Dropping it resets its connections, and new ones are refused.
pub(super) struct Relay {
    _task: JoinSet<()>,
}

impl Relay {
    pub(super) async fn start(from: SocketAddrV4, to_port: u16) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(from).await?;
        let mut task = JoinSet::new();
        task.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(pass(client, to_port));
                while connections.try_join_next().is_some() {}
            }
        });
        Ok(Self { _task: task })
    }
}

async fn pass(mut client: TcpStream, to_port: u16) -> std::io::Result<()> {
    let mut server = TcpStream::connect((Ipv4Addr::LOCALHOST, to_port)).await?;
    client.set_zero_linger()?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    tokio::io::copy_bidirectional(&mut client, &mut server).await.map(drop)
}
