//! What makes credentials. It is no store: neither a poll nor a plan ever makes one.

use bowline_runtime::{Cx, Halt, Result};
use futures::future::BoxFuture;
use jiff::Timestamp;
use serde_json::Value;

use crate::{Description, References, Values};

/// A generator's object, for one who uses it.
pub struct Request<'a> {
    /// Its settings.
    pub settings: &'a Value,
    /// The way to its credentials, and to the run.
    pub refs: References<'a>,
}

/// How the values of a generator live.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// They follow from the settings alone.
    Fixed,
    /// They are stored, and made anew only when the refresh is due or someone asks.
    Random,
    /// Likewise, and also when half their life has passed or the settings change.
    Expiring,
    /// The remote system replaces them with no overlap. They are observed on each run, and
    /// consumers restart when they change.
    Followed,
    /// They come from [`Leases`], and rotate.
    Leased,
}

/// What a generator gives.
pub struct Made {
    /// The keys and their values.
    pub values: Values,
    /// When they stop working.
    pub expires: Option<Timestamp>,
}

impl From<Values> for Made {
    fn from(values: Values) -> Self {
        Self { values, expires: None }
    }
}

/// One kind of generator.
pub trait Generator: Send + Sync + 'static {
    /// Its settings.
    fn describe(&self) -> Description;

    /// Whether its settings have the field `controller`.
    fn has_class(&self) -> bool {
        false
    }

    /// Checks the settings, which lie under `field`, and reads nothing.
    fn mode(&self, settings: &Value, field: &str) -> Result<Mode>;

    /// Gives values in any mode but [`Mode::Leased`]. A call that makes something in a remote
    /// system goes through [`act`](bowline_runtime::RemoteExt::act).
    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>>;

    /// Needed for [`Mode::Leased`].
    fn leases(&self) -> Option<&dyn Leases> {
        None
    }
}

/// A lease that was granted.
pub struct Granted {
    /// The keys and their values.
    pub values: Values,
    /// All that keeping and ending it needs.
    pub handle: Value,
    /// When it ends, however often it is renewed.
    pub ends: Option<Timestamp>,
}

/// How a lease is.
#[derive(Clone, PartialEq)]
pub enum Health {
    /// It works, at most until this time if the remote system has named one.
    Alive(Option<Timestamp>),
    /// The remote system cannot be asked about it, so it counts as working until its end.
    Assumed(Option<Timestamp>),
    /// The remote system no longer knows it.
    Lost,
    /// It cannot be renewed just now.
    Unknown(Halt),
    /// That has gone on for longer than it lasts.
    Lapsed(Halt),
}

/// Credentials that end unless they are renewed. A handle is kept in the user's state Secret, whose
/// readers see it and whose writers can edit it.
pub trait Leases: Send + Sync {
    /// What of the settings says which credential it is. A change to this replaces the lease.
    fn subject(&self, settings: &Value) -> Value;

    /// Gives a handle that is stored before the lease is asked for. Ending it must also end a lease
    /// whose grant was never seen.
    fn open<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Value>>;

    /// Asks for one lease. It is called at most once for each handle.
    fn take<'a>(
        &'a self,
        request: &'a Request<'a>,
        handle: &'a Value,
    ) -> BoxFuture<'a, Result<Granted>>;

    /// The handle with today's way to its server, such as a new CA.
    fn reconnect<'a>(
        &'a self,
        request: &'a Request<'a>,
        handle: &'a Value,
    ) -> BoxFuture<'a, Result<Value>>;

    /// Renews the lease for as long as each run calls this.
    fn keep<'a>(&'a self, cx: &'a Cx, handle: &'a Value) -> BoxFuture<'a, Result<Health>>;

    /// Whether [`end`](Self::end) stops the credential from working. `revokes_certificates` is the
    /// user's choice.
    fn can_end(&self, handle: &Value, revokes_certificates: bool) -> bool;

    /// Ends the lease, and returns once that is confirmed. `others` are handles that still work, and
    /// `request` is there if the generator still is. `Ok(false)` means that it was ended, and that
    /// nothing is left to confirm it with.
    fn end<'a>(
        &'a self,
        cx: &'a Cx,
        handle: &'a Value,
        others: &'a [Value],
        request: Option<&'a Request<'a>>,
        revokes_certificates: bool,
    ) -> BoxFuture<'a, Result<bool>>;
}
