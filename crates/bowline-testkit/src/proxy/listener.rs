//! Accepting connections on threads apart from the test's.

use std::net::Ipv4Addr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::Notify;
use tokio::task::{AbortHandle, JoinSet};

/// Proxies keep working while a test blocks its own runtime, and after that runtime has ended.
pub(crate) static BACKGROUND: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(2).thread_name("testkit-proxy").enable_all();
    builder.build().expect("a tokio runtime can be started")
});

/// Closes one accepted connection.
#[derive(Clone, Default)]
pub(super) struct Hangup(Arc<Notify>);

impl Hangup {
    pub(super) fn now(&self) {
        self.0.notify_one();
    }
}

/// A listening port. Dropping it closes the port and all its connections.
pub(super) struct Listener {
    pub(super) port: u16,
    task: AbortHandle,
}

impl Listener {
    pub(super) fn start<F>(serve: impl Fn(TcpStream, Hangup) -> F + Send + 'static) -> Self
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let _runtime = BACKGROUND.enter();
        let (listener, port) = bind().expect("cannot listen on 127.0.0.1");
        let accept = async move {
            let mut connections = JoinSet::new();
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    // Out of file descriptors, most likely.
                    tokio::time::sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let _ = stream.set_nodelay(true);
                let hangup = Hangup::default();
                let connection = serve(stream, hangup.clone());
                connections.spawn(async move {
                    tokio::select! {
                        biased;
                        () = hangup.0.notified() => {}
                        _ = connection => {}
                    }
                });
                while connections.try_join_next().is_some() {}
            }
        };
        Self { port, task: tokio::spawn(accept).abort_handle() }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.task.abort();
    }
}

fn bind() -> std::io::Result<(TcpListener, u16)> {
    let socket = tokio::net::TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    let port = socket.local_addr()?.port();
    Ok((socket.listen(1024)?, port))
}
