//! Every bound on a template, and the meter that a render runs on.

use std::time::{Duration, Instant};

use crate::error::Fault;

const MIB: usize = 1 << 20;

pub(crate) const SOURCE_BYTES: usize = MIB;
pub(crate) const TOKENS: usize = 50_000;
pub(crate) const VARIABLES: usize = 256;
pub(crate) const SYNTAX_DEPTH: usize = 50;
pub(crate) const RENDER_DEPTH: usize = 100;
pub(crate) const VALUE_DEPTH: usize = 32;
/// Above the output's limit, so that the largest Secret can be encoded on the way to a digest.
pub(crate) const VALUE_BYTES: usize = 4 * MIB;
pub(crate) const OUTPUT_BYTES: usize = MIB;
/// Tighter than a value's limits, since the YAML parser may need memory for size times depth.
pub(crate) const YAML_NODES: usize = 10_000;
pub(crate) const YAML_DEPTH: usize = 16;
pub(crate) const YAML_BYTES: usize = MIB;
/// The most that a list can hold.
pub(crate) const ITEMS: usize = VALUE_BYTES / crate::value::ITEM_WEIGHT;
/// For the work that no size shows: searches and cryptography.
pub(crate) const TIME: Duration = Duration::from_secs(5);
const STEPS: usize = 250_000;
const WORK_BYTES: usize = 32 * MIB;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Limit {
    #[error("the template is larger than {} MiB", SOURCE_BYTES / MIB)]
    Source,
    #[error("the template has more than {TOKENS} tokens")]
    Tokens,
    #[error("more than {VARIABLES} variables are in scope")]
    Variables,
    #[error("blocks and parentheses nest more than {SYNTAX_DEPTH} deep")]
    SyntaxDepth,
    #[error("template calls, blocks and parentheses nest more than {RENDER_DEPTH} deep")]
    RenderDepth,
    #[error("lists and maps nest more than {VALUE_DEPTH} deep")]
    ValueDepth,
    #[error("the result is larger than {} MiB", VALUE_BYTES / MIB)]
    Value,
    #[error("the output is larger than {} MiB", OUTPUT_BYTES / MIB)]
    Output,
    #[error("the template takes more than {STEPS} steps")]
    Steps,
    #[error("the template handles more than {} MiB of data", WORK_BYTES / MIB)]
    Work,
    #[error("its regular expressions and its cryptography take more than {TIME:?}")]
    Effort,
}

/// What a render has used. Nothing is ever given back, so this bounds memory as well as time.
#[derive(Default)]
pub(crate) struct Meter {
    steps: usize,
    bytes: usize,
    pub(crate) time: Duration,
}

impl Meter {
    pub(crate) fn step(&mut self) -> Result<(), Limit> {
        self.steps += 1;
        Limit::Steps.check(self.steps, STEPS)
    }

    /// Does `work` if there is time left. It is not cut short.
    pub(crate) fn timed<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.time > TIME {
            return Err(Limit::Effort.into());
        }
        let began = Instant::now();
        let result = work(self);
        self.time += began.elapsed();
        result
    }

    pub(crate) fn charge(&mut self, bytes: usize) -> Result<(), Limit> {
        self.bytes = self.bytes.saturating_add(bytes);
        Limit::Work.check(self.bytes, WORK_BYTES)
    }
}

impl Limit {
    pub(crate) fn check(self, used: usize, most: usize) -> Result<(), Limit> {
        if used > most { Err(self) } else { Ok(()) }
    }
}
