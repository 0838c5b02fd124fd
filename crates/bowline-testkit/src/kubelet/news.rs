//! What a node has learnt of a Pod since it first saw it.

use std::future::pending;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::link::Link;

/// A kubelet grants this much even after a forced deletion.
const LEAST_GRACE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct News {
    annotations: Value,
    /// The end of the grace period, once the Pod is being deleted.
    kill_at: Option<Instant>,
}

impl News {
    /// Passes on the changes of a Pod's `object` while the link is open. The channel of a Pod that
    /// is gone is closed.
    pub(super) async fn relay(
        mut object: watch::Receiver<Value>,
        link: &Link,
        news: &watch::Sender<Self>,
    ) {
        loop {
            let is_gone = object.changed().await.is_err();
            link.until_open().await;
            news.send_modify(|news| news.learn(&object.borrow_and_update()["metadata"], is_gone));
            if is_gone {
                return;
            }
        }
    }

    pub(super) fn learn(&mut self, metadata: &Value, is_gone: bool) {
        self.annotations = metadata["annotations"].clone();
        if is_gone || !metadata["deletionTimestamp"].is_null() {
            let seconds = metadata["deletionGracePeriodSeconds"].as_u64().filter(|_| !is_gone);
            let end = Instant::now() + Duration::from_secs(seconds.unwrap_or(0)).max(LEAST_GRACE);
            self.kill_at = Some(self.kill_at.map_or(end, |earlier| earlier.min(end)));
        }
    }
}

/// Reads the [`News`] of one Pod. A Pod whose kubelet has stopped counts as deleted.
#[derive(Clone)]
pub(super) struct Inbox(pub(super) watch::Receiver<News>);

impl Inbox {
    pub(super) fn is_deleted(&self) -> bool {
        self.0.borrow().kill_at.is_some() || self.0.has_changed().is_err()
    }

    pub(super) async fn deleted(&self) {
        let _ = self.0.clone().wait_for(|news| news.kill_at.is_some()).await;
    }

    pub(super) async fn grace_ended(&self) {
        let mut news = self.0.clone();
        loop {
            let kill_at = news.borrow_and_update().kill_at;
            let end = async {
                match kill_at {
                    Some(end) => sleep_until(end).await,
                    None => pending().await,
                }
            };
            tokio::select! {
                () = end => return,
                Ok(()) = news.changed() => {}
            }
        }
    }

    pub(super) fn annotations(&self) -> Value {
        self.0.borrow().annotations.clone()
    }

    pub(super) async fn annotations_differ(&self, from: &Value) {
        if self.0.clone().wait_for(|news| news.annotations != *from).await.is_err() {
            pending().await
        }
    }
}
