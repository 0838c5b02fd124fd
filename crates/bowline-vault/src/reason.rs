//! The reasons that begin a condition's message: the kit's, and those peculiar to Vault.

pub(crate) use bowline_secrets::reason::*;

pub(crate) const LOGIN_NOT_TRIED: &str = "LoginNotTried";
pub(crate) const MOUNT_MISSING: &str = "MountMissing";
pub(crate) const SEALED: &str = "Sealed";
pub(crate) const WRONG_VERSION: &str = "WrongVersion";
