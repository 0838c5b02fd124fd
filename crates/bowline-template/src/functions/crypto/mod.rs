//! Keys, certificates and ciphers.

pub(super) mod chain;
pub(super) mod ciphers;
pub(super) mod issue;
pub(super) mod jwk;
pub(super) mod keys;
pub(super) mod passwords;
pub(super) mod pem;
pub(super) mod pkcs12;

use super::{Args, Result};
