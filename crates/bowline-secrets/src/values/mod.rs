//! Turns what a store holds into keys and values, byte for byte as External Secrets does.

pub(crate) mod decode;
#[cfg(test)]
mod fuzz;
pub(crate) mod json;
pub(crate) mod keys;
pub(crate) mod payload;
pub(crate) mod template;

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use bowline_runtime::{Halt, Result};
use bowline_template::Regex;

use crate::reason;

/// Keys and their secret values. Never print one.
pub type Values = BTreeMap<String, Vec<u8>>;

/// What templates see.
#[derive(Default)]
pub(crate) struct Inputs {
    pub(crate) values: Values,
    /// What a key with letters outside ASCII becomes if it goes into the Secret as it is.
    pub(crate) spellings: BTreeMap<String, String>,
}

impl From<Values> for Inputs {
    fn from(values: Values) -> Self {
        Self { values, spellings: BTreeMap::new() }
    }
}

/// Each template and expression is bounded by itself; this bounds thousands of them.
#[derive(Clone, Copy)]
pub(crate) struct Deadline(Instant);

impl Deadline {
    const ALLOWED: Duration = Duration::from_secs(10);

    pub(crate) fn start() -> Self {
        Self(Instant::now() + Self::ALLOWED)
    }

    pub(crate) fn check(self) -> Result<()> {
        if Instant::now() <= self.0 {
            return Ok(());
        }
        let message = format!("its expressions take more than {:?}; simplify them", Self::ALLOWED);
        Err(Halt::failed(reason::TOO_LARGE, message))
    }
}

pub(crate) fn regex(field: &str, pattern: &str) -> Result<Regex> {
    Regex::new(pattern).map_err(|error| {
        Halt::invalid(
            field,
            format_args!(
                "{:?} is not a regular expression that can be used: {error}",
                format!("{pattern:.200}")
            ),
        )
    })
}
