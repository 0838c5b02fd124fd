//! Turns what Vault holds into keys and values, byte for byte as External Secrets does.

pub(crate) mod decode;
#[cfg(test)]
mod fuzz;
pub(crate) mod json;
pub(crate) mod keys;
pub(crate) mod property;
pub(crate) mod template;

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use bowline_runtime::{Halt, Result};
use regex_lite::{Regex, RegexBuilder};

use crate::reason;

/// Keys and their secret values. Never print one.
pub(crate) type Values = BTreeMap<String, Vec<u8>>;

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
    // A search needs memory for the size times the groups.
    const MAX_COMPILED_BYTES: usize = 64 << 10;
    const MAX_GROUPS: usize = 20;
    let regex =
        RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build().map_err(|error| {
            Halt::invalid(field, format_args!("{pattern:?} is not a regular expression: {error}"))
        })?;
    if regex.captures_len() - 1 > MAX_GROUPS {
        let problem = format_args!("it has more than {MAX_GROUPS} groups; write some as (?:…)");
        return Err(Halt::invalid(field, problem));
    }
    Ok(regex)
}
