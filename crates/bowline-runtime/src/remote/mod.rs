//! Systems outside Kubernetes, which can only be polled.
//!
//! A run never waits for a poll. It says what it needs, ends without a verdict, and starts again
//! when the poller has it; so a slow system holds up no worker.

pub(crate) mod external;
pub(crate) mod metrics;
pub(crate) mod poller;
pub(crate) mod rate_limiter;

use std::hash::Hash;

use self::rate_limiter::Remote;
use crate::Result;

/// Something to poll: an address and a credential, and how to read it.
///
/// Equal sources share one poller, so equality must cover the credential. Make a source as wide as
/// one cheap call allows, and let each object look at its own part of the snapshot.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be polled",
    note = "implement `Source` for a type that holds the address and the credential"
)]
pub trait Source: Clone + Eq + Hash + Send + Sync + 'static {
    /// What one poll brings.
    type Snapshot: Send + Sync + 'static;

    /// A source that is costly and changes rarely is polled once in this many intervals.
    const PACE: u32 = 1;

    /// Whether an object's own writes to this [`Remote`] can change what the source shows. If so,
    /// it never sees a snapshot from before its last write.
    const FOLLOWS_WRITES: bool = true;

    /// How long a snapshot stays true, if it holds something that runs out, such as a token. The
    /// source is polled again by then, whatever its readers' interval.
    fn expires_in(_snapshot: &Self::Snapshot) -> Option<std::time::Duration> {
        None
    }

    /// The reader that passes this value is content with one poll in so many intervals, unless it is
    /// halted. Readers of equal sources may differ in this, and the least patient one decides.
    fn patience(&self) -> u32 {
        1
    }

    /// The system that it belongs to, whose limits it obeys.
    fn remote(&self) -> Remote;

    /// Reads the source once. What does not exist belongs in the snapshot: an error never means absent.
    ///
    /// A halt is handed to every reader. After `Failed` the poll is retried with backoff, after
    /// the others at the usual interval, and in any case no sooner than [`Halt::retry_after`](crate::Halt::retry_after).
    fn poll(&self) -> impl Future<Output = Result<Self::Snapshot>> + Send;
}
