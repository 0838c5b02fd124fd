//! Vault's HTTP API: logins, tokens, and reads of a key-value engine.

#[cfg(test)]
mod fuzz;
pub(crate) mod kv;
pub(crate) mod lockout;
pub(crate) mod login;
pub(crate) mod path;
pub(crate) mod session;
mod tls;
pub(crate) mod transport;
