//! The reasons of the `Ready` condition: the runtime's, and this module's own.

pub(crate) use bowline_runtime::reason::*;

/// Aiven refused a request.
pub(crate) const REJECTED: &str = "Rejected";
/// The service that the object lives in is powered off.
pub(crate) const POWERED_OFF: &str = "PoweredOff";
/// What an object stood for was deleted at Aiven, and is not made anew unasked.
pub(crate) const MISSING: &str = "Missing";
/// Termination protection holds up a deletion.
pub(crate) const PROTECTED: &str = "Protected";
/// Aiven does not show a value that the Secret needs.
pub(crate) const VALUE_UNKNOWN: &str = "ValueUnknown";
/// The service has no address on the route that was asked for.
pub(crate) const ROUTE_MISSING: &str = "RouteMissing";
/// A connector has failed, or was paused or stopped.
pub(crate) const NOT_RUNNING: &str = "NotRunning";
