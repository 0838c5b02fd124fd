//! Functions that see a string as words: case, wrapping and shortening.

use std::sync::LazyLock;

use super::{Args, Result};
use crate::Regex;
use crate::text::{Buffer, build, runes};
use crate::value::Value;

/// As Go reads them: a byte that is part of no character counts as U+FFFD.
pub(super) fn chars(text: &[u8]) -> impl Iterator<Item = char> {
    runes(text).map(|rune| rune.char.unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// Go maps one character to one, so ß does not become SS.
pub(super) fn upper(c: char) -> char {
    let mut changed = c.to_uppercase();
    let after = |distance| char::from_u32(u32::from(c) + distance);
    match c {
        // Greek letters with an iota below have a capital of one character, beside that of two.
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => after(8),
        'ᾳ' | 'ῃ' | 'ῳ' => after(9),
        _ if changed.len() == 1 => changed.next(),
        _ => None,
    }
    .unwrap_or(c)
}

pub(super) fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// `change` gets each character with the one before it, or a space.
pub(super) fn map(args: Args, change: fn(char, char) -> char) -> Result {
    let (text, mut before) = (args.string(0)?, ' ');
    build(|out| {
        chars(text).try_for_each(|c| out.push_char(change(std::mem::replace(&mut before, c), c)))
    })
}

pub(super) fn title(before: char, c: char) -> char {
    let separates =
        before.is_whitespace() || (before.is_ascii() && !before.is_alphanumeric() && before != '_');
    if separates { upper(c) } else { c }
}

pub(super) fn untitle(before: char, c: char) -> char {
    if before.is_whitespace() { lower(c) } else { c }
}

pub(super) fn swap(_: char, c: char) -> char {
    if c.is_uppercase() { lower(c) } else { upper(c) }
}

/// Sprig reads each byte as a character here, and in `nospace`.
pub(super) fn initials(args: Args) -> Result {
    let words = args.string(0)?.split(|byte| char::from(*byte).is_whitespace());
    build(|out| {
        words.filter_map(<[u8]>::first).try_for_each(|byte| out.push_char(char::from(*byte)))
    })
}

pub(super) fn nospace(args: Args) -> Result {
    let mut all = args.string(0)?.iter().copied().map(char::from);
    if !all.clone().any(char::is_whitespace) {
        return Ok(args.value(0).clone());
    }
    build(|out| all.try_for_each(|c| if c.is_whitespace() { Ok(()) } else { out.push_char(c) }))
}

fn is_connector(c: char) -> bool {
    c == '-' || c == '_' || c.is_whitespace()
}

pub(super) fn camel_case(args: Args) -> Result {
    let text: Vec<char> = chars(args.string(0)?).collect();
    let leading = text.iter().take_while(|c| is_connector(**c)).count();
    build(|out| {
        let mut in_capitals = false;
        for (at, &c) in text.iter().enumerate() {
            if is_connector(c) {
                // Between two words, the last connector goes.
                if at < leading || text.get(at + 1).is_none_or(|next| is_connector(*next)) {
                    out.push_char(c)?;
                }
            } else if at == 0 || is_connector(text[at - 1]) {
                in_capitals = c.is_uppercase();
                out.push_char(upper(c))?;
            } else {
                in_capitals &= c.is_uppercase();
                out.push_char(if in_capitals { lower(c) } else { c })?;
            }
        }
        // Sprig repeats the last of a string that has nothing but connectors.
        text.last().filter(|_| leading == text.len()).map_or(Ok(()), |last| out.push_char(*last))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Connector,
    Punctuation,
    Capital,
    Letter,
    Number,
    Other,
}

fn class(c: char) -> Class {
    static PUNCTUATION: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\pP").ok());
    let is_ideograph =
        matches!(c, '\u{4e00}'..='\u{9fcc}' | '\u{3400}'..='\u{4d85}' | '\u{20000}'..='\u{2b81d}');
    match c {
        _ if is_connector(c) => Class::Connector,
        _ if c.is_uppercase() => Class::Capital,
        _ if c.is_numeric() => Class::Number,
        _ if c.is_alphabetic() && !is_ideograph => Class::Letter,
        _ if PUNCTUATION.as_ref().is_some_and(|it| it.is_match(c.encode_utf8(&mut [0; 4]))) => {
            Class::Punctuation
        }
        _ => Class::Other,
    }
}

/// Runs of one class, but a capital belongs to the small letters after it.
fn words(text: &[(char, Class)]) -> Vec<&[(char, Class)]> {
    let (mut words, mut rest) = (Vec::new(), text);
    while let [(_, first), after @ ..] = rest {
        let run = |wanted| after.iter().take_while(|(_, class)| *class == wanted).count();
        let more = match first {
            Class::Capital => match run(Class::Capital) {
                0 => run(Class::Letter),
                more => more - usize::from(after.get(more).is_some_and(|it| it.1 == Class::Letter)),
            },
            // Hyphens and underscores are punctuation too.
            Class::Punctuation => {
                after.iter().take_while(|(c, class)| class == first || "-_".contains(*c)).count()
            }
            _ => run(*first),
        };
        let (word, others) = rest.split_at(1 + more);
        words.push(word);
        rest = others;
    }
    words
}

/// `snakecase` and `kebabcase`.
pub(super) fn connect(args: Args, connector: char) -> Result {
    let text: Vec<_> = chars(args.string(0)?).map(|c| (c, class(c))).collect();
    let words = words(&text);
    let kind = |at: usize| words.get(at).map(|word| word[0].1);
    let is_separator = |class| matches!(class, Class::Connector | Class::Punctuation);
    build(|out| {
        // A word that starts with a number takes in the numbers and small letters that follow.
        let (mut after_number, mut before) = (false, Class::Connector);
        for (at, word) in words.iter().enumerate() {
            let class = word[0].1;
            let goes_on = after_number && matches!(class, Class::Letter | Class::Number);
            let is_suffix = class == Class::Number
                && !is_separator(before)
                && kind(at + 1) != Some(Class::Letter);
            if !(goes_on || is_suffix || is_separator(class) || is_separator(before)) {
                out.push_char(connector)?;
            }
            (after_number, before) = (goes_on || (class == Class::Number && !is_suffix), class);
            for (c, _) in *word {
                out.push_char(if class == Class::Connector { connector } else { lower(*c) })?;
            }
        }
        Ok(())
    })
}

pub(super) fn wrap(width: i64, mut rest: &[u8], line_end: &[u8], cuts_words: bool) -> Result {
    let width = usize::try_from(width).unwrap_or(0).max(1);
    let line_end = if line_end.is_empty() { b"\n" } else { line_end };
    build(|out| {
        while rest.len() > width {
            let (line, next) = match memchr::memrchr(b' ', &rest[..=width]) {
                _ if rest[0] == b' ' => {
                    rest = &rest[1..];
                    continue;
                }
                Some(space) => (space, space + 1),
                None if cuts_words => (width, width),
                None => match memchr::memchr(b' ', rest) {
                    Some(space) => (space, space + 1),
                    None => break,
                },
            };
            out.push(&rest[..line])?;
            out.push(line_end)?;
            rest = &rest[next..];
        }
        out.push(rest)
    })
}

/// At most `width` bytes around `offset`, with dots where text is left out.
pub(super) fn abbreviate(offset: i64, width: i64, text: &[u8]) -> Result {
    fn shorten(out: &mut Buffer, offset: usize, width: usize, text: &[u8]) -> Result<()> {
        if text.len() <= width {
            return out.push(text);
        }
        let kept = width - 3;
        match offset.min(text.len() - kept) {
            ..=4 => out.push([&text[..kept], b"..."].concat()),
            start => out.push("...").and_then(|()| shorten(out, 0, kept, &text[start..])),
        }
    }
    if width < 4 || (offset > 0 && width < 7) {
        return Ok(Value::string(text));
    }
    build(|out| shorten(out, offset.max(0) as usize, width as usize, text))
}
