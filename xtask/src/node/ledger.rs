//! Every try of every application to log in. Reports come over the network, since a Pod's log goes
//! with the Pod.

use std::{net::SocketAddrV4, sync::Arc};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::{TcpListener, TcpStream},
    task::JoinSet,
};

use super::NODE_IP;

pub(super) const ADDRESS: SocketAddrV4 = SocketAddrV4::new(NODE_IP, 7000);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Try {
    pub(super) pod: String,
    pub(super) user: String,
    pub(super) error: Option<String>,
}

pub(super) struct Ledger {
    tries: Arc<Mutex<Vec<Try>>>,
    _task: JoinSet<()>,
}

impl Ledger {
    pub(super) async fn open() -> anyhow::Result<Self> {
        let listener = TcpListener::bind(ADDRESS).await?;
        let (tries, mut task) = (Arc::<Mutex<Vec<Try>>>::default(), JoinSet::new());
        let shared = Arc::clone(&tries);
        task.spawn(async move {
            let mut clients = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                clients.spawn(record(client, Arc::clone(&shared)));
            }
        });
        Ok(Self { tries, _task: task })
    }

    /// The present position, for [`since`](Self::since).
    pub(super) fn mark(&self) -> usize {
        self.tries.lock().len()
    }

    pub(super) fn since(&self, mark: usize) -> Vec<Try> {
        self.tries.lock()[mark..].to_vec()
    }
}

async fn record(client: TcpStream, tries: Arc<Mutex<Vec<Try>>>) {
    let mut lines = BufReader::new(client).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        // Only a container that is killed in mid-line sends anything else.
        tries.lock().extend(serde_json::from_str::<Try>(&line));
    }
}
