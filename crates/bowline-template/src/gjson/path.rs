//! Cuts the next step off a path.

use super::query::Query;
use super::{modifiers, scan};

/// What follows a step.
#[derive(Clone, Copy)]
pub(super) enum Next<'a> {
    End,
    /// A path within the value.
    Dot(&'a str),
    /// A path to run on the whole result.
    Pipe(&'a str),
}

impl<'a> Next<'a> {
    /// `rest` starts with its separator. A dot before a modifier or a multipath is a pipe.
    fn read(rest: &'a str) -> Self {
        match Self::read_plainly(rest) {
            Next::Dot(path) if path.starts_with(['[', '{']) || modifiers::starts(path) => {
                Next::Pipe(path)
            }
            next => next,
        }
    }

    pub(super) fn read_plainly(rest: &'a str) -> Self {
        match rest.split_at_checked(1) {
            Some((".", path)) => Next::Dot(path),
            Some(("|", path)) => Next::Pipe(path),
            _ => Next::End,
        }
    }
}

/// A step into an object.
pub(super) struct Key<'a> {
    pub(super) name: String,
    pub(super) has_wildcard: bool,
    pub(super) next: Next<'a>,
}

pub(super) fn key(path: &str) -> Key<'_> {
    let mut key = Key { name: String::new(), has_wildcard: false, next: Next::End };
    let mut chars = path.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '.' | '|' => return Key { next: Next::read(&path[at..]), ..key },
            '\\' => key.name.extend(chars.next().map(|(_, escaped)| escaped)),
            _ => key.name.push(c),
        }
        key.has_wildcard |= matches!(c, '*' | '?');
    }
    key
}

/// A step into a list.
pub(super) enum Selector<'a> {
    Index(usize),
    /// `#`: the length, or with a path after a dot, that path in each item.
    Each,
    First(Query<'a>),
    All(Query<'a>),
    Nothing,
}

pub(super) fn selector(path: &str) -> (Selector<'_>, Next<'_>) {
    let split = |text| str::split_at(text, str::find(text, ['.', '|']).unwrap_or(str::len(text)));
    if let Some((query, rest)) = Query::read(path) {
        let selector = if rest.starts_with('#') { Selector::All } else { Selector::First };
        return (selector(query), Next::read_plainly(split(rest).1));
    }
    match split(path) {
        ("#", rest) => (Selector::Each, Next::read_plainly(rest)),
        (index, rest) => {
            let index = index.parse().ok().filter(|_| !index.starts_with('+'));
            (index.map_or(Selector::Nothing, Selector::Index), Next::read(rest))
        }
    }
}

/// Splits a path into what applies to each item, and what applies to the list of the results.
pub(super) fn split_at_pipe(path: &str) -> (&str, Option<&str>) {
    let bytes = path.as_bytes();
    let is_multipath = path.starts_with('{');
    let mut at = if is_multipath { 1 + scan::group_len(&bytes[1..]) } else { 0 };
    while let Some(rest) = bytes.get(at..) {
        at += match rest {
            [b'|', ..] => return (&path[..at], Some(&path[at + 1..])),
            _ if is_multipath => break,
            [b'\\', ..] => 2,
            [b'.', b'#', b'(' | b'[', ..] => 2 + scan::group_len(&rest[2..]),
            [b'.', b'#', ..] => 3,
            _ => 1,
        };
    }
    (path, None)
}

/// One of the paths between the brackets of a multipath.
pub(super) struct Part<'a> {
    name: &'a str,
    pub(super) path: &'a str,
}

impl Part<'_> {
    /// Its key in an object, as JSON: the given name, or else the last step of the path.
    pub(super) fn key(&self) -> String {
        if self.name.starts_with('"') && scan::is_valid(self.name) {
            return self.name.to_owned();
        }
        let mut separators = self.path.rmatch_indices(['.', '|']).map(|(at, _)| at);
        let last = separators.find(|at| !self.path[..*at].ends_with('\\'));
        let last = &self.path[last.map_or(0, |at| at + 1)..];
        modifiers::quote(match self.name {
            "" if last.contains(|c| c < ' ' || "[]{}()#|!".contains(c)) => "_",
            "" => last,
            name => name,
        })
    }
}

/// The parts of the multipath that `path` starts with, and what follows it.
pub(super) fn multipath(path: &str) -> Option<(Vec<Part<'_>>, &str)> {
    let bytes = path.as_bytes();
    let (mut parts, mut start, mut at) = (Vec::new(), 1, 1);
    // A colon after a modifier starts its argument, and ends no name.
    let (mut colon, mut after_modifier) = (None, false);
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 1,
            b'"' | b'[' | b'(' | b'{' => at += scan::group_len(&bytes[at..]) - 1,
            b'@' => after_modifier |= matches!(bytes[at - 1], b'.' | b'|'),
            b':' if !after_modifier => colon = colon.or(Some(at)),
            end @ (b',' | b']' | b')' | b'}') => {
                parts.push(match colon.take() {
                    Some(colon) => Part { name: &path[start..colon], path: &path[colon + 1..at] },
                    None => Part { name: "", path: &path[start..at] },
                });
                (start, after_modifier) = (at + 1, false);
                if end != b',' {
                    return Some((parts, &path[start..]));
                }
            }
            _ => {}
        }
        at += 1;
    }
}

/// The JSON of a literal such as `!true` or `!"text"`, and what follows it.
pub(super) fn literal(path: &str) -> Option<(&str, &str)> {
    let text = path.strip_prefix('!')?;
    match text.as_bytes().first()? {
        b'{' | b'[' => text.split_at_checked(scan::group_len(text.as_bytes())),
        b'"' | b'+' | b'-' | b'0'..=b'9' => Some((text, "")),
        _ => {
            let (word, rest) = text.split_at(text.find(['.', '|']).unwrap_or(text.len()));
            let words = ["true", "false", "null", "nan", "inf"];
            words.iter().any(|known| known.eq_ignore_ascii_case(word)).then_some((word, rest))
        }
    }
}
