//! Go's regular expressions.

mod translate;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use regex_automata::Input;
use regex_automata::nfa::thompson::{self, pikevm};
use regex_automata::util::captures::Captures;
use regex_syntax::hir::{Hir, HirKind};
use regex_syntax::{ParserBuilder, ast, hir};

use crate::error::Fault;
use crate::limits::{self, Limit};
use crate::text::{Buffer, runes};

const PATTERN_BYTES: usize = 4 << 10;
const COMPILED_BYTES: usize = 2 << 20;
/// A search notes each group's position in each state.
const SEARCH_BYTES: usize = 8 << 20;
const NESTING: u32 = 100;

const UNKNOWN_CLASS: RegexError = RegexError::Syntax("\\p names no Unicode class or script");

/// A regular expression with the syntax and the matches of Go's `regexp`. Cheap to clone.
///
/// ```
/// let regex = bowline_template::Regex::new(r"(?P<word>\pL+)-(\d)")?;
/// assert_eq!(regex.replace_all("größe-1", "${2}_$word")?, "1_größe");
/// # Ok::<(), bowline_template::RegexError>(())
/// ```
#[derive(Clone)]
pub struct Regex(Arc<Compiled>);

struct Compiled {
    engine: pikevm::PikeVM,
    names: Vec<String>,
    /// At most how many states a search is in at once.
    width: usize,
    search_bytes: usize,
}

/// Why a regular expression was refused. It quotes neither the expression nor the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegexError {
    /// Go would refuse it too.
    #[error("{0}")]
    Syntax(&'static str),
    /// It passes a limit.
    #[error(
        "it is longer than 4 KiB, nests more than 100 deep or needs too much memory; lower its counts, or write groups as (?:…)"
    )]
    TooLarge,
    /// Its matches in some text pass a limit.
    #[error("its replacements take more than 5 s or give more than 4 MiB")]
    TooCostly,
}

impl Regex {
    /// Compiles `pattern`.
    pub fn new(pattern: &str) -> Result<Regex, RegexError> {
        if pattern.len() > PATTERN_BYTES {
            return Err(RegexError::TooLarge);
        }
        let translate::Translation { pattern, names } = translate::translate(pattern)?;
        let tree = ParserBuilder::new().nest_limit(NESTING).build().parse(&pattern);
        let tree = tree.map_err(|error| explain(&error))?;
        let automaton = thompson::Compiler::new()
            .configure(thompson::Config::new().nfa_size_limit(Some(COMPILED_BYTES)))
            .build_from_hir(&tree)
            .map_err(|_| RegexError::TooLarge)?;
        let search_bytes = automaton.states().len() * (names.len() + 2) * 32;
        if search_bytes > SEARCH_BYTES {
            return Err(RegexError::TooLarge);
        }
        let width = width(&tree).min(automaton.states().len());
        let engine = pikevm::PikeVM::new_from_nfa(automaton).map_err(|_| RegexError::TooLarge)?;
        Ok(Regex(Arc::new(Compiled { engine, names, width, search_bytes })))
    }

    /// Whether it matches anywhere in `text`.
    pub fn is_match(&self, text: &str) -> bool {
        self.0.engine.is_match(&mut self.0.engine.create_cache(), text)
    }

    /// Replaces each match. In `replacement`, `$1`, `$name` and `${name}` are groups, and `$$` is `$`.
    pub fn replace_all(&self, text: &str, replacement: &str) -> Result<String, RegexError> {
        let mut time = Duration::ZERO;
        let replaced = self.replace(text.as_bytes(), replacement.as_bytes(), true, &mut time);
        let replaced = replaced.map_err(|_| RegexError::TooCostly)?;
        Ok(String::from_utf8_lossy(replaced.as_bytes()).into_owned())
    }

    /// About how many bytes of memory it takes.
    pub fn size(&self) -> usize {
        self.0.engine.get_nfa().memory_usage()
    }

    /// Refuses one search through `length` bytes if at worst it would take too long.
    pub(crate) fn check_effort(&self, length: usize) -> Result<(), Limit> {
        let steps = length.saturating_mul(self.0.width).saturating_mul(8 + self.0.names.len());
        Limit::Effort
            .check(steps / 1000 + self.0.search_bytes / 4000, limits::TIME.as_micros() as usize)
    }

    pub(crate) fn replace(
        &self,
        text: &[u8],
        replacement: &[u8],
        expands: bool,
        time: &mut Duration,
    ) -> Result<Buffer, Fault> {
        let (mut out, mut copied) = (Buffer::default(), 0);
        self.each_match(text, usize::MAX, time, &mut |found| {
            out.push(&text[copied..found.range.start])?;
            copied = found.range.end;
            if expands { self.expand(&mut out, replacement, found) } else { out.push(replacement) }
        })?;
        out.push(&text[copied..])?;
        Ok(out)
    }

    /// Visits the first `most` matches, and adds how long that took to `time`.
    ///
    /// Each search may read to the end of the text, so no size bounds the work of all of them.
    pub(crate) fn each_match(
        &self,
        text: &[u8],
        mut most: usize,
        time: &mut Duration,
        visit: &mut dyn FnMut(&Match) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (started, engine) = (Instant::now(), &self.0.engine);
        let haystack = Haystack::new(text)?;
        let (mut cache, mut groups) = (engine.create_cache(), engine.create_captures());
        let (mut from, mut last_end) = (0, None);
        while most > 0 && from <= haystack.text.len() {
            if *time + started.elapsed() > limits::TIME {
                return Err(Limit::Effort.into());
            }
            engine.search(&mut cache, &Input::new(&*haystack.text).range(from..), &mut groups);
            let Some(span) = groups.get_match() else { break };
            // An empty match directly after another does not count.
            if !(span.is_empty() && last_end == Some(span.start())) {
                let range = haystack.original(span.range());
                visit(&Match { range, text, groups: &groups, haystack: &haystack })?;
                most -= 1;
            }
            last_end = Some(span.end());
            from = span.end();
            if span.is_empty() {
                from += haystack.text[from..].chars().next().map_or(1, char::len_utf8);
            }
        }
        *time += started.elapsed();
        Ok(())
    }

    fn expand(&self, out: &mut Buffer, mut rest: &[u8], found: &Match) -> Result<(), Fault> {
        while let Some(dollar) = memchr::memchr(b'$', rest) {
            out.push(&rest[..dollar])?;
            rest = &rest[dollar + 1..];
            let Some((name, after)) = reference(rest) else {
                out.push("$")?;
                rest = rest.strip_prefix(b"$").unwrap_or(rest);
                continue;
            };
            let number = name.parse().ok().filter(|_| name == "0" || !name.starts_with('0'));
            let named = (1..).zip(&self.0.names).filter(|(_, known)| *known == name);
            let group = match number {
                Some(number) => found.group(number),
                None => named.into_iter().find_map(|(number, _)| found.group(number)),
            };
            out.push(group.unwrap_or_default())?;
            rest = after;
        }
        out.push(rest)
    }
}

// A pattern may have been made from a value.
impl fmt::Debug for Regex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regex").finish_non_exhaustive()
    }
}

pub(crate) struct Match<'a> {
    pub(crate) range: Range<usize>,
    text: &'a [u8],
    groups: &'a Captures,
    haystack: &'a Haystack<'a>,
}

impl Match<'_> {
    fn group(&self, number: usize) -> Option<&[u8]> {
        let span = self.groups.get_group(number.min(self.groups.group_len()))?;
        Some(&self.text[self.haystack.original(span.range())])
    }
}

/// Text as Go reads it: each byte that is part of no character counts as U+FFFD.
struct Haystack<'a> {
    text: Cow<'a, str>,
    /// Where those are in `text`. Each is two bytes longer than what it stands for.
    replaced: Vec<u32>,
}

impl<'a> Haystack<'a> {
    fn new(bytes: &'a [u8]) -> Result<Self, Limit> {
        if let Ok(text) = str::from_utf8(bytes) {
            return Ok(Haystack { text: text.into(), replaced: Vec::new() });
        }
        let (mut text, mut replaced) = (String::new(), Vec::new());
        for rune in runes(bytes) {
            Limit::Value.check(text.len(), limits::VALUE_BYTES)?;
            replaced.extend(rune.char.is_none().then_some(text.len() as u32));
            text.push(rune.char.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        Ok(Haystack { text: text.into(), replaced })
    }

    fn original(&self, range: Range<usize>) -> Range<usize> {
        let back = |at| at - 2 * self.replaced.partition_point(|place| (*place as usize) < at);
        back(range.start)..back(range.end)
    }
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The `name` or `{name}` that `text` starts with, and what follows it.
fn reference(text: &[u8]) -> Option<(&str, &[u8])> {
    let inner = text.strip_prefix(b"{");
    let text = inner.unwrap_or(text);
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let name = runes(text).take_while(|rune| rune.char.is_some_and(is_part));
    let (name, rest) = text.split_at(name.map(|rune| rune.bytes.len()).sum());
    let rest = if inner.is_some() { rest.strip_prefix(b"}")? } else { rest };
    Some((str::from_utf8(name).ok().filter(|name| !name.is_empty())?, rest))
}

fn width(tree: &Hir) -> usize {
    let inner = tree.kind().subs().iter().map(width).fold(1, usize::saturating_add);
    match tree.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Repetition(count) => {
            inner.saturating_mul(count.max.unwrap_or(count.min).max(1) as usize)
        }
        _ => inner,
    }
}

fn explain(error: &regex_syntax::Error) -> RegexError {
    use ast::ErrorKind::*;
    RegexError::Syntax(match error {
        regex_syntax::Error::Parse(error) => match error.kind() {
            NestLimitExceeded(_) => return RegexError::TooLarge,
            GroupUnclosed => "a ( is not closed",
            GroupUnopened => "a ) closes nothing",
            RepetitionMissing => "a repetition such as * follows nothing",
            ClassRangeInvalid | RepetitionCountInvalid => "a range ends before it starts",
            _ => "a group, a class or a flag is malformed",
        },
        regex_syntax::Error::Translate(error)
            if *error.kind() == hir::ErrorKind::UnicodePropertyNotFound =>
        {
            return UNKNOWN_CLASS;
        }
        _ => "a class is malformed",
    })
}
