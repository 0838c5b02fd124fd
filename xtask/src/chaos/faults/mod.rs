//! The faults. One in the cluster and one at a remote system can be in force at a time.
//!
//! They are dealt from shuffled decks, so a two-minute run meets most of them. Most last 1 to 5 s.
//!
//! | Where | Faults |
//! |---|---|
//! | The leader | SIGKILL, also between a write and its reply; SIGTERM; a freeze, short or past the Lease |
//! | The API server | A restart; cut or stalled connections; stalled watches; 429; 500 on writes; writes whose replies are lost |
//! | PostgreSQL, MySQL | A restart; cut or stalled connections; a statement whose reply is lost |
//! | Vault | A restart, after which it is sealed for a while; cut or stalled connections |
//! | Aiven | 429; 502; replies that come late; writes whose replies are lost |
//! | A namespace | It is deleted with all in it, and a new one takes its place |
//!
//! A replica that ends is started again. The last quarter of a run spares the leader, so that the
//! process whose level is measured has lived through faults.

pub(super) mod cluster;
pub(super) mod remote;

use std::time::Duration;

use tokio::time::sleep;

/// How long a trap waits for a message that springs it.
const TRAP_TIME: Duration = Duration::from_secs(5);

/// Keeps a fault in force for a time.
async fn keep<T>(fault: T, time: Duration) {
    sleep(time).await;
    drop(fault);
}
