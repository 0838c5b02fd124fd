//! The reasons of this module's conditions and events, beside the runtime's.

pub(crate) use bowline_runtime::reason::*;

pub(crate) const DATA_LOST: &str = "DataLost";
pub(crate) const LOCKED: &str = "Locked";
pub(crate) const MISSING_PRIVILEGE: &str = "MissingPrivilege";
pub(crate) const READ_ONLY: &str = "ReadOnly";
pub(crate) const SERVER_FULL: &str = "ServerFull";
pub(crate) const STATEMENT_FAILED: &str = "StatementFailed";
pub(crate) const TLS_FAILED: &str = "TlsFailed";
pub(crate) const UNSUPPORTED: &str = "Unsupported";
