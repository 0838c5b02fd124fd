//! A loopback server for replies that a real one would take long to give, or never give.

use axum::{Router, http::Uri};
use tokio::{net::TcpListener, task::JoinSet};

pub(super) struct Mock {
    pub(super) url: String,
    _server: JoinSet<()>,
}

impl Mock {
    /// Answers every request with 200, and with what `reply` gives for its path and query.
    pub(super) async fn start(reply: fn(&str) -> String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let router = Router::new().fallback(move |uri: Uri| async move { reply(&uri.to_string()) });
        let mut server = JoinSet::new();
        server.spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { url, _server: server }
    }
}
