//! The reasons that begin a condition's message: the runtime's, and those of stores.

pub use bowline_runtime::reason::*;

/// A value cannot be decoded, extracted or pushed as the spec says.
pub const BAD_VALUE: &str = "BadValue";
/// A store knows who asks, and refuses.
pub const DENIED: &str = "Denied";
/// A Secret would have to change, and cannot.
pub const IMMUTABLE: &str = "Immutable";
/// An object names stores of Bowline's and of another operator's.
pub const MIXED_STORES: &str = "MixedStores";
/// A cluster store is not for this namespace.
pub const NOT_ADMITTED: &str = "NotAdmitted";
/// A lease could not be ended.
pub const REVOCATION_FAILED: &str = "RevocationFailed";
/// A server's answer is none that it is known to give.
pub const UNEXPECTED_REPLY: &str = "UnexpectedReply";
/// Bowline does not implement a field.
pub const UNSUPPORTED: &str = "Unsupported";
/// A generated value is needed, and cannot be told from the Secret.
pub const VALUE_UNKNOWN: &str = "ValueUnknown";

/// A cluster store can be opened only for one of its users. It is never shown.
pub(crate) const NEEDS_USER: &str = "NeedsUser";
