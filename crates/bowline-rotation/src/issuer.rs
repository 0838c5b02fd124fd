//! What the protocol asks of a remote system.

use std::collections::BTreeSet;

use bowline_runtime::{Data, Result};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// One edition of a credential.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Credential {
    /// Its number. Editions count upwards from 1, and two that work at once differ by one.
    pub edition: u64,
    /// What was [drafted](Issuer::draft) and [issued](Issued). A value is absent where the state
    /// that had it was lost: it works, Pods may hold it, and it must be left as it is until it is
    /// retired.
    pub values: Data,
    /// When the remote system ends it by itself.
    pub expires: Option<Timestamp>,
    /// It was [inherited](Issuer::inherit), and no rotation has begun since.
    pub is_inherited: bool,
}

impl Credential {
    /// A credential that does not expire.
    pub fn new(edition: u64, values: Data) -> Self {
        Self { edition, values, ..Self::default() }
    }

    /// One of its values, as text.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.text(name)
    }
}

/// What the remote system has added to a draft.
#[derive(Debug, Default)]
pub struct Issued {
    /// Values that it made, such as a lease's password. They are stored before they are published.
    pub values: Data,
    /// When it ends the credential. The next rotation comes after two thirds of that time.
    pub expires: Option<Timestamp>,
}

/// Whether a leak is being closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// Nothing that uses an old credential is interrupted.
    Routine,
    /// Whoever has an old credential may be hostile. Wait for nothing of theirs, and end their connections.
    Revocation,
}

/// How far a remote system has come. Kept there, it shows when the cluster was restored from a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The newest edition that may work.
    pub newest: u64,
    /// The oldest edition that may work. If it lies above `newest`, none does.
    pub oldest: u64,
    /// Stands for the revocations that were served, so that none is served twice.
    pub served: BTreeSet<String>,
}

impl Progress {
    /// The progress once every edition has been disabled, as by a deletion.
    #[must_use]
    pub fn ended(&self) -> Self {
        Self { oldest: self.newest.saturating_add(1), ..self.clone() }
    }

    /// Whether it knows of a new edition or a retirement that `other` does not.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.newest > other.newest || self.oldest > other.oldest
    }
}

/// What may have come before an [`Inherited`] credential.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Predecessor {
    /// Nothing that still works.
    None,
    /// The edition before, which is retired when the next rotation needs its place.
    Live,
    /// The same, but the Secrets do not say since when they hold the present one.
    Untracked,
}

/// A credential that something other than this protocol has left.
#[derive(Debug)]
pub struct Inherited {
    /// What is published. `None` if `next` is to be the first. Values that it lacks are not known.
    pub current: Option<Credential>,
    /// When that was published.
    pub since: Timestamp,
    /// What may have come before it.
    pub predecessor: Predecessor,
    /// The draft of a rotation that is under way.
    pub next: Option<Data>,
    /// The last value of [`ROTATE`](crate::marks::ROTATE) that was acted on.
    pub request: Option<String>,
}

/// A remote system's side of a rotation. It holds the run's [`Cx`](bowline_runtime::Cx), and reads
/// and writes through that.
///
/// Every method may be cut short at any point and called again. Where a method gets the `live`
/// credentials, those are all that should work, oldest first.
pub trait Issuer: Sync {
    /// Names the credential in events, in the plural.
    const NOUN: &'static str = "passwords";

    /// The values that Bowline chooses for a new edition. They are stored, as `NAME.EDITION`, before
    /// anything else sees them. It is called on every run, and only values that are not stored yet
    /// are taken. It is empty where the remote system makes the credential.
    ///
    /// A name that ends in `.LOGIN` belongs to that login, which can then be [revoked](Self::revoke) alone.
    fn draft(&self, edition: u64, live: &[Credential]) -> Data;

    /// Whether a drafted value that was stored can be used. Whoever can edit Secrets can edit it.
    fn is_usable(&self, value: &[u8]) -> bool {
        !value.is_empty()
    }

    /// Whether the remote system would take a drafted value. One that it would not, and that has not
    /// been published, is drafted anew.
    fn is_acceptable(&self, _value: &[u8]) -> bool {
        true
    }

    /// Makes the last of the live credentials work beside the others, and proves that.
    fn prepare(
        &self,
        live: &[Credential],
        urgency: Urgency,
    ) -> impl Future<Output = Result<Issued>> + Send {
        async move { self.maintain(live, urgency).await.map(|()| Issued::default()) }
    }

    /// Repairs or renews the live credentials. The last may be a draft that is not prepared yet.
    fn maintain(
        &self,
        live: &[Credential],
        urgency: Urgency,
    ) -> impl Future<Output = Result<()>> + Send;

    /// Publishes the Secrets. One whose values are absent is [kept](bowline_runtime::ChildrenExt::keep).
    fn publish(&self, current: &Credential) -> impl Future<Output = Result<()>> + Send;

    /// Uses of `old` that only the remote system sees, such as open connections. With `fresh`, it is
    /// about to be retired on this answer.
    fn uses(
        &self,
        _old: &Credential,
        _fresh: bool,
    ) -> impl Future<Output = Result<Vec<String>>> + Send {
        async { Ok(Vec::new()) }
    }

    /// Disables `old`, and leaves `current` working.
    fn retire(
        &self,
        old: &Credential,
        current: &Credential,
        urgency: Urgency,
    ) -> impl Future<Output = Result<()>> + Send;

    /// Gives these logins the values that they now have in `live`, disables any others of theirs,
    /// and ends their connections. Needed only if the draft names logins.
    fn revoke(
        &self,
        _logins: &[&str],
        live: &[Credential],
    ) -> impl Future<Output = Result<()>> + Send {
        self.maintain(live, Urgency::Revocation)
    }

    /// Logins that Bowline did not make, and that still work. With `is_retiring`, only those that
    /// [`retire`](Self::retire) will leave. The status and the end of each rotation name them.
    fn other_logins(&self, _is_retiring: bool) -> impl Future<Output = Result<Vec<String>>> + Send {
        async { Ok(Vec::new()) }
    }

    /// Work that comes last, because its failure must not stop a rotation.
    fn tidy(&self, _live: &[Credential]) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// The progress that the remote system shows. Without it a restore can bring a retired
    /// credential back, unless the remote system refuses that by itself.
    fn progress(&self) -> impl Future<Output = Result<Option<Progress>>> + Send {
        async { Ok(None) }
    }

    /// Keeps `progress` in the remote system, unless it is there. It is called before each step.
    fn mark(&self, _progress: &Progress) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// What can be found of the credentials without the state, as in the published Secrets. A value
    /// that is there but cannot be read is given as empty. If neither this, [`inherit`](Self::inherit)
    /// nor [`progress`](Self::progress) finds anything, the object counts as new and gets new values.
    fn recover(&self) -> impl Future<Output = Result<Vec<Credential>>> + Send;

    /// Reads a credential from a `state` that this protocol has not written, or from what another
    /// operator left. A state that is not empty stays as it is until there is news.
    fn inherit(&self, _state: &Data) -> impl Future<Output = Result<Option<Inherited>>> + Send {
        async { Ok(None) }
    }

    /// A time by which `current` is to be replaced, whatever the schedule.
    fn due(&self, _current: &Credential) -> Option<Timestamp> {
        None
    }

    /// When the remote system ends `old` by itself, or did, where that can move after it was
    /// [issued](Issued::expires).
    fn ends(&self, _old: &Credential) -> Option<Timestamp> {
        None
    }

    /// Whether the remote system has yet to say that `old` has ended. Until then its
    /// [end](Self::ends) retires nothing, since the clock may be wrong.
    fn may_still_work(&self, _old: &Credential) -> bool {
        false
    }

    /// Whether the last retirement only let go of the old credential, which works until it expires.
    fn left_to_expire(&self) -> bool {
        false
    }

    /// Whether a rotation that is due may begin. A revocation does not ask.
    fn may_begin(&self) -> bool {
        true
    }
}
