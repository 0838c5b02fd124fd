//! The proxy in front of a database or any other TCP server.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::{ReadHalf, WriteHalf};

use super::faults::{Effect, Faults, Flow};
use super::hold::{Trap, Traps};
use super::listener::{Hangup, Listener};
use super::{Fault, Hold};

const CHUNK: usize = 16 * 1024;
const MAX_MARKER: usize = 1024;

/// A loopback proxy to a TCP server that counts connections, and can hold, stall or cut them.
///
/// Markers are looked for in the bytes as they pass, so they are found only without TLS. A
/// connection ends as soon as either side closes it.
///
/// ```no_run
/// # async fn test(postgres: bowline_testkit::Postgres, operator: bowline_testkit::Operator) {
/// let proxy = bowline_testkit::TcpProxy::start(postgres.port());
/// let hold = proxy.hold_reply("CREATE DATABASE");
///
/// // Point the operator at `proxy.port()`, and kill it when the database exists but it cannot know.
/// hold.reached().await;
/// operator.kill();
/// # }
/// ```
pub struct TcpProxy {
    relay: Arc<Relay>,
    listener: Listener,
}

struct Relay {
    target: u16,
    accepted: AtomicUsize,
    faults: Arc<Faults<()>>,
    request_traps: Traps<Vec<u8>, ()>,
    reply_traps: Traps<Vec<u8>, ()>,
}

impl TcpProxy {
    /// Starts a proxy to this port of 127.0.0.1.
    pub fn start(target: u16) -> Self {
        let relay = Arc::new(Relay {
            target,
            accepted: AtomicUsize::new(0),
            faults: Faults::new(),
            request_traps: Traps::new(),
            reply_traps: Traps::new(),
        });
        let shared = Arc::clone(&relay);
        let listener =
            Listener::start(move |client, hangup| Arc::clone(&shared).serve(client, hangup));
        Self { relay, listener }
    }

    /// The port of 127.0.0.1 that clients connect to.
    pub fn port(&self) -> u16 {
        self.listener.port
    }

    /// How many connections are open.
    pub fn open_connections(&self) -> usize {
        self.relay.faults.open().len()
    }

    /// The most connections that were open at once.
    pub fn peak_connections(&self) -> usize {
        self.relay.faults.peak()
    }

    /// How many connections were ever attempted.
    pub fn total_connections(&self) -> usize {
        self.relay.accepted.load(Ordering::SeqCst)
    }

    /// Closes all connections, and each new one while the fault lasts.
    pub fn cut(&self) -> Fault {
        self.relay.faults.add(Effect::Cut, |()| true)
    }

    /// Passes no bytes until the fault ends, like a server that hangs. Nothing is lost.
    pub fn stall(&self) -> Fault {
        self.relay.faults.add(Effect::Stall, |()| true)
    }

    /// Holds the next bytes from a client that contain `marker`, before the server sees them.
    pub fn hold_request(&self, marker: impl AsRef<[u8]>) -> Hold {
        self.relay.request_traps.set(checked(marker.as_ref()))
    }

    /// Passes the next bytes from a client that contain `marker`, and holds the server's answer.
    ///
    /// For a prepared statement that is the answer to preparing it, not to running it.
    pub fn hold_reply(&self, marker: impl AsRef<[u8]>) -> Hold {
        self.relay.reply_traps.set(checked(marker.as_ref()))
    }
}

fn checked(marker: &[u8]) -> Vec<u8> {
    assert!((1..=MAX_MARKER).contains(&marker.len()), "a marker has 1 to {MAX_MARKER} bytes");
    marker.to_vec()
}

impl Relay {
    async fn serve(self: Arc<Self>, mut client: TcpStream, hangup: Hangup) -> io::Result<()> {
        self.accepted.fetch_add(1, Ordering::SeqCst);
        let Ok(flow) = self.faults.admit((), hangup) else {
            return Ok(());
        };
        let mut server = TcpStream::connect((Ipv4Addr::LOCALHOST, self.target)).await?;
        server.set_nodelay(true)?;

        let connection = Connection { relay: &self, flow, reply_trap: Mutex::default() };
        let (from_client, to_client) = client.split();
        let (from_server, to_server) = server.split();
        tokio::select! {
            ended = connection.pass_requests(from_client, to_server) => ended,
            ended = connection.pass_replies(from_server, to_client) => ended,
        }
    }
}

struct Connection<'a> {
    relay: &'a Relay,
    flow: Flow<()>,
    reply_trap: Mutex<Option<Trap<()>>>,
}

impl Connection<'_> {
    async fn pass_requests(&self, mut from: ReadHalf<'_>, mut to: WriteHalf<'_>) -> io::Result<()> {
        // Begins with the end of what has passed, because a marker may span two reads.
        let mut window = Vec::new();
        loop {
            window.drain(..window.len().saturating_sub(MAX_MARKER));
            let passed = window.len();
            window.reserve(CHUNK);
            if from.read_buf(&mut window).await? == 0 {
                return Ok(());
            }
            self.flow.until_unstalled().await;

            let arrived = |marker: &Vec<u8>| {
                let unseen = &window[passed.saturating_sub(marker.len() - 1)..];
                unseen.windows(marker.len()).any(|bytes| bytes == marker)
            };
            if let Some(trap) = self.relay.request_traps.take(arrived) {
                trap.spring(()).await?;
            }
            if let Some(trap) = self.relay.reply_traps.take(arrived) {
                *self.reply_trap.lock() = Some(trap);
            }
            to.write_all(&window[passed..]).await?;
        }
    }

    async fn pass_replies(&self, mut from: ReadHalf<'_>, mut to: WriteHalf<'_>) -> io::Result<()> {
        let mut chunk = vec![0; CHUNK];
        loop {
            let length = from.read(&mut chunk).await?;
            self.flow.until_unstalled().await;
            if length == 0 {
                return Ok(());
            }
            let trap = self.reply_trap.lock().take();
            if let Some(trap) = trap {
                trap.spring(()).await?;
            }
            to.write_all(&chunk[..length]).await?;
        }
    }
}
