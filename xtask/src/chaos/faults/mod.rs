//! The faults. One of each of the four groups can be in force at a time.
//!
//! They are dealt from shuffled decks, so a run of five minutes meets most of them. Most last 1 to 5 s.
//!
//! | Group | Where | Faults |
//! |---|---|---|
//! | `cluster` | The leader | SIGKILL, also between a write and its reply; SIGTERM; a freeze, short or past the Lease |
//! | | The API server | A restart; cut or stalled connections; stalled watches; 429; 500 on writes; writes whose replies are lost |
//! | `remote` | PostgreSQL, MySQL | A restart; cut or stalled connections; a statement whose reply is lost |
//! | | Vault | Sealed, also by a restart; its rate limit; cut or stalled connections; a lease whose reply is lost |
//! | | AWS | Cut or stalled connections |
//! | | Aiven | 429; 502; replies that come late; writes whose replies are lost |
//! | `surroundings` | The kubelet | It is cut off during a rotation, and comes back with an old cache; containers start late; Pods are deleted by force |
//! | | Admission | Policies refuse Bowline's Secrets or all its other writes, or change its Secrets |
//! | | Bowline's clock | It jumps by 90 s, an hour or three days, either way, and back |
//! | `upheavals` | Restores | All of etcd; a claim with its Secrets; a claim's accounts on their server |
//! | | Losses | A tenant's state Secrets; Bowline's identity |
//! | | Habits | `replace --force`; a prune and a new apply; `rollout undo`; a namespace is deleted with all in it |
//!
//! A replica that ends is started again. The last quarter of a run spares the leader, so that the
//! process whose level is measured has lived through faults.

pub(super) mod admission;
pub(super) mod cluster;
mod habits;
pub(super) mod remote;
mod restores;
pub(super) mod surroundings;
pub(super) mod upheavals;

use std::time::Duration;

use tokio::time::sleep;

/// How long a trap waits for a message that springs it.
const TRAP_TIME: Duration = Duration::from_secs(5);

/// Keeps a fault in force for a time.
async fn keep<T>(fault: T, time: Duration) {
    sleep(time).await;
    drop(fault);
}
