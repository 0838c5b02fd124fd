//! The reasons that begin a condition's message: the runtime's, and those peculiar to Vault.

pub(crate) use bowline_runtime::reason::*;

pub(crate) const BAD_VALUE: &str = "BadValue";
pub(crate) const DENIED: &str = "Denied";
pub(crate) const IMMUTABLE: &str = "Immutable";
pub(crate) const LOGIN_NOT_TRIED: &str = "LoginNotTried";
pub(crate) const MIXED_STORES: &str = "MixedStores";
pub(crate) const MOUNT_MISSING: &str = "MountMissing";
pub(crate) const NOT_ADMITTED: &str = "NotAdmitted";
pub(crate) const SEALED: &str = "Sealed";
pub(crate) const UNEXPECTED_REPLY: &str = "UnexpectedReply";
pub(crate) const UNSUPPORTED: &str = "Unsupported";
pub(crate) const WRONG_VERSION: &str = "WrongVersion";
