//! Go's `path`: slashes alone, with no look at any file.

use super::{Args, Result};
use crate::value::Value;

fn cleaned(path: &[u8]) -> Value {
    let is_rooted = path.starts_with(b"/");
    let mut parts: Vec<&[u8]> = Vec::new();
    for part in path.split(|byte| *byte == b'/') {
        match part {
            b"" | b"." => {}
            b".." if parts.last().is_some_and(|last| *last != b"..") => drop(parts.pop()),
            b".." if is_rooted => {}
            _ => parts.push(part),
        }
    }
    match (is_rooted, parts.join(&b'/')) {
        (true, joined) => Value::string([b"/", &joined[..]].concat()),
        (false, joined) if joined.is_empty() => Value::string("."),
        (false, joined) => Value::string(joined),
    }
}

/// The folder with its final slash, and the name.
fn split(path: &[u8]) -> (&[u8], &[u8]) {
    path.split_at(memchr::memrchr(b'/', path).map_or(0, |slash| slash + 1))
}

pub(super) fn clean(args: Args) -> Result {
    Ok(cleaned(args.string(0)?))
}

pub(super) fn dir(args: Args) -> Result {
    Ok(cleaned(split(args.string(0)?).0))
}

pub(super) fn base(args: Args) -> Result {
    let path = args.string(0)?;
    let last = path.rsplit(|byte| *byte == b'/').find(|part| !part.is_empty());
    Ok(Value::string(last.unwrap_or(if path.is_empty() { b"." } else { b"/" })))
}

pub(super) fn ext(args: Args) -> Result {
    let name = split(args.string(0)?).1;
    Ok(Value::string(&name[memchr::memrchr(b'.', name).unwrap_or(name.len())..]))
}
