//! The ways in which a run ends without a status.

use std::{fmt, time::Duration};

/// What a reconciler, and each call that it makes, returns.
pub type Result<T, E = Halt> = std::result::Result<T, E>;

/// What has to happen before a halted object makes progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HaltKind {
    /// Something that the run read has to change, which wakes it.
    Waiting,
    /// A person has to act.
    Stalled,
    /// Nothing but time: the run is retried with backoff.
    Failed,
}

/// Why a run stopped early. The reason and the message end up in the object's `Ready` condition,
/// so a message names the object, what is wrong and the fix, and never a secret value.
///
/// ```
/// use bowline_runtime::{Halt, reason};
///
/// let halt = Halt::stalled(reason::INVALID_SPEC, "must be 1 or more").context("spec.size");
/// assert_eq!(halt.message(), "spec.size: must be 1 or more");
/// ```
///
/// `?` converts no other error, since only the caller knows whether another attempt can help, and
/// whether the error's text is safe to show. Use `map_err`, or implement `From` for an error of yours.
///
/// ```
/// # use bowline_runtime::*;
/// fn port(text: &str) -> Result<u16> {
///     text.parse().map_err(|error| Halt::invalid("spec.port", error))
/// }
/// assert_eq!(port("http").unwrap_err().kind(), HaltKind::Stalled);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halt {
    kind: HaltKind,
    reason: &'static str,
    message: String,
    retry_after: Option<Duration>,
}

impl Halt {
    /// Something that this run read has to change first.
    pub fn waiting(reason: &'static str, message: impl fmt::Display) -> Self {
        Self::new(HaltKind::Waiting, reason, message.to_string())
    }

    /// A person has to act.
    pub fn stalled(reason: &'static str, message: impl fmt::Display) -> Self {
        Self::new(HaltKind::Stalled, reason, message.to_string())
    }

    /// The same attempt may work later.
    pub fn failed(reason: &'static str, message: impl fmt::Display) -> Self {
        Self::new(HaltKind::Failed, reason, message.to_string())
    }

    /// Stalls with the reason `InvalidSpec`, naming the field at fault.
    pub fn invalid(field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self::stalled(reason::INVALID_SPEC, format_args!("{field}: {problem}"))
    }

    /// A remote system asked for a pause. No call is made to that [`Remote`](crate::Remote) until
    /// it has passed.
    pub fn throttled(message: impl fmt::Display, pause: Duration) -> Self {
        Self::failed(reason::THROTTLED, message).retry_after(pause)
    }

    pub(crate) fn deferred() -> Self {
        Self::waiting(reason::DEFERRED, "what the run needs is on its way")
    }

    fn new(kind: HaltKind, reason: &'static str, message: String) -> Self {
        Self { kind, reason, message, retry_after: None }
    }

    /// Sets the time until the next attempt, in place of the usual backoff. At most a day.
    #[must_use]
    pub fn retry_after(mut self, delay: Duration) -> Self {
        self.retry_after = Some(delay.min(Duration::from_hours(24)));
        self
    }

    /// Puts `context` in front of the message.
    #[must_use]
    pub fn context(mut self, context: impl fmt::Display) -> Self {
        self.message = format!("{context}: {}", self.message);
        self
    }

    /// Adds a sentence to the message.
    #[must_use]
    pub fn hint(mut self, hint: impl fmt::Display) -> Self {
        self.message = format!("{}. {hint}", self.message.trim_end_matches('.'));
        self
    }

    /// What has to happen next.
    pub fn kind(&self) -> HaltKind {
        self.kind
    }

    /// The condition's reason.
    pub fn reason(&self) -> &'static str {
        self.reason
    }

    /// The condition's message.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether this is no verdict at all: a watch or a poll is about to deliver, and the run then
    /// starts again. Nothing is reported meanwhile. Code that handles halts must pass this one on.
    pub fn is_deferred(&self) -> bool {
        self.reason == reason::DEFERRED
    }

    pub(crate) fn delay(&self) -> Option<Duration> {
        self.retry_after
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.reason, self.message)
    }
}

impl std::error::Error for Halt {}

/// The condition reasons that all kinds share.
pub mod reason {
    /// Everything is as the spec says.
    pub const RECONCILED: &str = "Reconciled";
    /// The spec asks for something that cannot work.
    pub const INVALID_SPEC: &str = "InvalidSpec";
    /// An object or a key that the spec names does not exist or is not shared.
    pub const SOURCE_MISSING: &str = "SourceMissing";
    /// Two sources or publishers give one key different values.
    pub const KEY_CONFLICT: &str = "KeyConflict";
    /// An object of the target's name belongs to someone else.
    pub const TARGET_NOT_OWNED: &str = "TargetNotOwned";
    /// Taking a Secret over would erase keys that somebody else wrote.
    pub const WOULD_DROP_KEYS: &str = "WouldDropKeys";
    /// A limit of size or count was passed.
    pub const TOO_LARGE: &str = "TooLarge";
    /// The object's output feeds its own input.
    pub const CYCLE: &str = "Cycle";
    /// A server did not answer.
    pub const UNREACHABLE: &str = "Unreachable";
    /// A server refused the credential.
    pub const AUTH_FAILED: &str = "AuthFailed";
    /// Something of that name in a remote system belongs to someone else.
    pub const NOT_OWNED: &str = "NotOwned";
    /// A remote system is still working on a change.
    pub const PROGRESSING: &str = "Progressing";
    /// A remote system asked for fewer calls.
    pub const THROTTLED: &str = "Throttled";
    /// A remote system accepted a change and does not show it.
    pub const NO_EFFECT: &str = "NoEffect";
    /// The object has the annotation `bowline.dev/paused`.
    pub const PAUSED: &str = "Paused";
    /// The object is being deleted, and others still need it.
    pub const IN_USE: &str = "InUse";
    /// The operator lacks a Kubernetes right.
    pub const FORBIDDEN: &str = "Forbidden";
    /// An admission policy or a webhook has refused a write.
    pub const REFUSED: &str = "Refused";
    /// A value was stored otherwise than it was sent, as by a mutating webhook.
    pub const ALTERED: &str = "Altered";
    /// A kind's CRD is not installed.
    pub const NOT_INSTALLED: &str = "NotInstalled";
    /// A reference leads out of the namespaces that the operator watches.
    pub const NOT_WATCHED: &str = "NotWatched";
    /// A watch keeps failing.
    pub const WATCH_BROKEN: &str = "WatchBroken";
    /// The Kubernetes API server failed a request.
    pub const API_ERROR: &str = "ApiError";
    /// The run passed its deadline.
    pub const TIMEOUT: &str = "Timeout";
    /// The operator has a bug.
    pub const INTERNAL_ERROR: &str = "InternalError";

    pub(crate) const DEFERRED: &str = "Deferred";
    pub(crate) const PLANNED: &str = "Planned";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_lasts_a_day_at_most() {
        let halt = Halt::throttled("slow down", Duration::MAX);
        assert_eq!(halt.delay(), Some(Duration::from_hours(24)));
    }
}
