//! Finds values in JSON text without parsing them, so that numbers and strings keep their spelling.

use serde::de::IgnoredAny;

/// The length of the string that `text` starts with, or of all of it if that is not closed.
pub(super) fn string_len(text: &[u8]) -> usize {
    let mut at = 1;
    while let Some(byte) = text.get(at) {
        at += if *byte == b'\\' { 2 } else { 1 };
        if *byte == b'"' {
            return at;
        }
    }
    text.len()
}

/// The same for a string or a bracket. Any other first byte counts as an opening bracket.
pub(super) fn group_len(text: &[u8]) -> usize {
    if text.starts_with(b"\"") {
        return string_len(text);
    }
    let (mut at, mut depth) = (1, 1_usize);
    while let Some(byte) = text.get(at).filter(|_| depth > 0) {
        match byte {
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' => depth -= 1,
            _ => {}
        }
        at += if *byte == b'"' { string_len(&text[at..]) } else { 1 };
    }
    at.min(text.len())
}

fn first_value(text: &str) -> Option<&str> {
    let until = |ends: fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    let length = match text.as_bytes() {
        [b'"' | b'{' | b'[', ..] => group_len(text.as_bytes()),
        [b't' | b'f', ..] | [b'n'] | [b'n', b'u', ..] => until(|c| !c.is_ascii_lowercase()),
        [b'+' | b'-' | b'0'..=b'9' | b'i' | b'I' | b'n' | b'N', ..] => {
            until(|c| c <= ' ' || ",]}".contains(c))
        }
        _ => return None,
    };
    text.get(..length)
}

/// The value that `text` starts with. A list or an object keeps the white space after it.
pub(super) fn value(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|c| c <= ' ');
    if is_container(text) { Some(text) } else { first_value(text) }
}

pub(super) fn is_container(json: &str) -> bool {
    json.starts_with(['{', '['])
}

/// What follows the opening bracket of a list or an object.
pub(super) fn inside(json: &str) -> &str {
    json.get(1..).unwrap_or_default()
}

/// The values up to the next closing bracket.
pub(super) fn items(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        while !rest.starts_with([']', '}']) {
            if let Some(item) = first_value(rest) {
                rest = &rest[item.len()..];
                return Some(item);
            }
            rest = &rest[rest.chars().next()?.len_utf8()..];
        }
        None
    })
}

/// The keys, with their quotes, and the values of an object.
pub(super) fn members(object: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut items = items(inside(object));
    std::iter::from_fn(move || Some((items.find(|key| key.starts_with('"'))?, items.next()?)))
}

/// The values in an object or a list, or else `json` itself.
pub(super) fn children(json: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match kind(json) {
        Kind::Object => Box::new(members(json).map(|(_, value)| value)),
        Kind::List => Box::new(items(inside(json))),
        _ => Box::new(std::iter::once(json)),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Null,
    Bool(bool),
    Number(f64),
    String,
    List,
    Object,
}

pub(super) fn kind(json: &str) -> Kind {
    match json.as_bytes() {
        [b'"', ..] => Kind::String,
        [b'[', ..] => Kind::List,
        [b'{', ..] => Kind::Object,
        [first @ (b't' | b'f'), ..] => Kind::Bool(*first == b't'),
        [] | [b'n'] | [b'n', b'u', ..] => Kind::Null,
        _ => Kind::Number(json.parse().unwrap_or(0.0)),
    }
}

pub(super) fn text(json: &str) -> String {
    let is_integer = || json.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    match kind(json) {
        Kind::Null => String::new(),
        Kind::Bool(flag) => flag.to_string(),
        Kind::Number(f64::INFINITY) => "+Inf".to_owned(),
        Kind::Number(f64::NEG_INFINITY) => "-Inf".to_owned(),
        Kind::Number(number) if !is_integer() => number.to_string(),
        // A string with a broken escape ends there.
        Kind::String => serde_json::from_str(json).unwrap_or_else(|_| {
            inside(json).split(['\\', '"']).next().unwrap_or_default().to_owned()
        }),
        _ => json.to_owned(),
    }
}

/// `None` for what is neither true nor false.
pub(super) fn truth(json: &str) -> Option<bool> {
    match kind(json) {
        Kind::Null => Some(false),
        Kind::Bool(flag) => Some(flag),
        Kind::Number(number) => Some(number != 0.0),
        Kind::String => match text(json).to_ascii_lowercase().as_str() {
            "1" | "t" | "true" => Some(true),
            "0" | "f" | "false" => Some(false),
            _ => None,
        },
        Kind::List | Kind::Object => None,
    }
}

pub(super) fn is_valid(json: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(json).is_ok()
}
