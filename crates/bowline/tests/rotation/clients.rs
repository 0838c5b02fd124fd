//! What runs in each Pod: a client that logs in and writes, with the values that the Pod started with.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use bowline_testkit::{Exit, Kubelet, Login, Pod, World};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use crate::db::{Connection, Db};

/// How long a Pod takes from reading its variables to its first login.
const START: Duration = Duration::from_millis(300);
/// How long a Pod goes on working once it is told to end.
const LINGER: Duration = Duration::from_millis(600);
const PAUSE: Duration = Duration::from_millis(200);
/// A pool keeps its first connection for life, and opens another once in so many writes.
const POOL_GROWTH: usize = 5;

#[derive(Default)]
pub(crate) struct Ledger {
    pub(crate) logins: usize,
    pub(crate) failures: Vec<String>,
    /// The writes that the server has acknowledged.
    pub(crate) written: BTreeSet<u32>,
    /// The Pods that have written.
    pub(crate) writers: BTreeSet<String>,
    /// The password that each Pod started with.
    pub(crate) passwords: BTreeMap<String, String>,
    last_id: u32,
    /// Pods that start while this is set never get ready, until it is cleared.
    pub(crate) new_pods_hang: bool,
    /// Jobs go on working while this is set.
    pub(crate) jobs_stay: bool,
    /// Terminating Pods go on working while this is set.
    pub(crate) terminating_pods_stay: bool,
}

pub(crate) struct Clients {
    pub(crate) ledger: Arc<Mutex<Ledger>>,
    pub(crate) kubelet: Kubelet,
}

impl Clients {
    /// Pods with the label `client` run one, `pooled` or `plain`. Others just stay.
    pub(crate) async fn start(world: &World, server: &Db) -> Self {
        let ledger = Arc::<Mutex<Ledger>>::default();
        let (shared, server) = (ledger.clone(), server.clone());
        let hook = move |pod| Client { pod, server: server.clone(), ledger: shared.clone() }.run();
        Self { ledger, kubelet: Kubelet::with_hook(world, hook).await }
    }
}

struct Client {
    pod: Pod,
    server: Db,
    ledger: Arc<Mutex<Ledger>>,
}

impl Client {
    async fn run(self) -> Exit {
        let password = self.pod.env("password").unwrap_or_default().to_owned();
        self.ledger.lock().passwords.insert(self.pod.name().to_owned(), password);
        sleep(START).await;
        while self.ledger.lock().new_pods_hang && !self.pod.is_terminating() {
            sleep(PAUSE).await;
        }
        let mut pool = None;
        let mut told_to_end = None;
        for round in 0.. {
            if let Some(style) = self.pod.label("client") {
                let is_pooled = style == "pooled";
                let result =
                    self.work(&mut pool, is_pooled, !is_pooled || round % POOL_GROWTH == 0).await;
                if let Err(error) = result {
                    self.ledger.lock().failures.push(format!("{}: {error}", self.pod.name()));
                }
            }
            self.pod.set_ready(true);
            sleep(PAUSE).await;
            if self.pod.is_terminating() || self.pod.is_job() {
                let since = *told_to_end.get_or_insert_with(Instant::now);
                if since.elapsed() >= LINGER && !self.must_stay() {
                    break;
                }
            }
        }
        Exit::Success
    }

    fn must_stay(&self) -> bool {
        let ledger = self.ledger.lock();
        if self.pod.is_job() { ledger.jobs_stay } else { ledger.terminating_pods_stay }
    }

    async fn work(
        &self,
        pool: &mut Option<Connection>,
        keeps: bool,
        logs_in: bool,
    ) -> Result<(), String> {
        if let Some(connection) = pool {
            self.write(connection).await?;
        }
        if logs_in {
            let value = |name| self.pod.env(name).unwrap();
            let login = Login::new(value("username"), value("password"));
            let mut connection = self.server.log_in(&login, value("database")).await?;
            self.ledger.lock().logins += 1;
            self.write(&mut connection).await?;
            if keeps {
                pool.get_or_insert(connection);
            }
        }
        Ok(())
    }

    async fn write(&self, connection: &mut Connection) -> Result<(), String> {
        let id = {
            let mut ledger = self.ledger.lock();
            ledger.last_id += 1;
            ledger.last_id
        };
        connection.run(&format!("INSERT INTO writes VALUES ({id})")).await?;
        let mut ledger = self.ledger.lock();
        ledger.written.insert(id);
        ledger.writers.insert(self.pod.name().to_owned());
        Ok(())
    }
}

/// Whether a failure to log in is the server's verdict on the password.
pub(crate) fn is_refusal(error: &str) -> bool {
    error.contains("password authentication failed") || error.contains("ERROR 1045")
}
