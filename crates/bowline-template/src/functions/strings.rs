//! Sprig's string functions. Bytes that are not UTF-8 pass through them unchanged.

use std::collections::BTreeSet;

use memchr::memmem;

use super::{Args, Result, format};
use crate::error::Fault;
use crate::text::{Buffer, Rune, build, runes};
use crate::value::Value;

fn trim_by(text: &[u8], is_cut: impl Fn(Rune) -> bool) -> Value {
    let (mut start, mut end, mut offset) = (None, 0, 0);
    for rune in runes(text) {
        let next = offset + rune.bytes.len();
        if !is_cut(rune) {
            start.get_or_insert(offset);
            end = next;
        }
        offset = next;
    }
    Value::string(&text[start.unwrap_or(0)..end])
}

pub(super) fn trim(args: Args) -> Result {
    Ok(trim_by(args.string(0)?, |rune| rune.char.is_some_and(char::is_whitespace)))
}

pub(super) fn trim_all(args: Args) -> Result {
    // One by one, since `collect` would first hold every duplicate.
    let mut cut = BTreeSet::new();
    cut.extend(runes(args.string(0)?).map(|rune| rune.char));
    Ok(trim_by(args.string(1)?, |rune| cut.contains(&rune.char)))
}

pub(super) fn strip(args: Args, strip: for<'a> fn(&'a [u8], &[u8]) -> Option<&'a [u8]>) -> Result {
    let (affix, text) = (args.string(0)?, args.string(1)?);
    Ok(Value::string(strip(text, affix).unwrap_or(text)))
}

pub(super) fn trunc(args: Args) -> Result {
    let (count, text) = (args.int(0)?, args.string(1)?);
    let kept = count.unsigned_abs().min(text.len() as u64) as usize;
    Ok(Value::string(if count < 0 { &text[text.len() - kept..] } else { &text[..kept] }))
}

pub(super) fn contains(text: &[u8], part: &[u8]) -> bool {
    memmem::find(text, part).is_some()
}

pub(super) fn test(args: Args, holds: fn(&[u8], &[u8]) -> bool) -> Result {
    let (part, text) = (args.string(0)?, args.string(1)?);
    Ok(Value::Bool(holds(text, part)))
}

/// Go's `strings.Split`.
fn pieces<'a>(text: &'a [u8], separator: &'a [u8]) -> Box<dyn Iterator<Item = &'a [u8]> + 'a> {
    if separator.is_empty() {
        return Box::new(runes(text).map(|rune| rune.bytes));
    }
    let ends = memmem::find_iter(text, separator).chain([text.len()]);
    Box::new(ends.scan(0, |start, end| {
        let piece = &text[*start..end];
        *start = end + separator.len();
        Some(piece)
    }))
}

pub(super) fn replace(args: Args) -> Result {
    let (old, new, text) = (args.string(0)?, args.string(1)?, args.string(2)?);
    // The empty string is also found at both ends.
    let edge = old.is_empty().then_some(&[][..]);
    let pieces = edge.into_iter().chain(pieces(text, old)).chain(edge);
    build(|out| out.join(pieces, new, Buffer::push))
}

pub(super) fn repeat(args: Args) -> Result {
    let (times, text) = (args.count(0)?, args.string(1)?);
    build(|out| out.repeat(text, times))
}

pub(super) fn indent(args: Args, lead: &str) -> Result {
    let (width, text) = (args.count(0)?, args.string(1)?);
    build(|out| {
        out.push(lead)?;
        out.join(pieces(text, b"\n"), "\n", |out, line| {
            out.repeat(" ", width)?;
            out.push(line)
        })
    })
}

pub(super) fn split_list(args: Args) -> Result {
    Value::strings(pieces(args.string(1)?, args.string(0)?).map(Into::into))
}

/// At most `most` pieces, or all if that is negative, under the keys `_0`, `_1` and so on.
pub(super) fn split(separator: &[u8], most: i64, text: &[u8]) -> Result {
    let mut start = 0;
    let pieces = pieces(text, separator).take(most.try_into().unwrap_or(usize::MAX));
    let entries = (0..).zip(pieces).map(|(index, piece)| {
        let piece = if index + 1 == most { &text[start..] } else { piece };
        start += piece.len() + separator.len();
        (format!("_{index}").as_bytes().into(), Value::string(piece))
    });
    Value::map(entries).map(Value::of_strings)
}

/// A negative start means the first byte, and a negative end the last.
pub(super) fn substr(args: Args) -> Result {
    let (start, end, text) = (args.int(0)?, args.int(1)?, args.string(2)?);
    let to_end = start >= 0 && !(0..=text.len() as i64).contains(&end);
    let part = text.get(start.max(0) as usize..if to_end { text.len() } else { end as usize });
    part.map(Value::string).ok_or(Fault::Invalid("the index is out of range"))
}

pub(super) fn cat(args: Args) -> Result {
    build(|out| out.join(args.0.iter().filter(|value| !value.is_nil()), " ", format::write))
}

pub(super) fn join(args: Args) -> Result {
    let separator = args.string(0)?;
    let items = args.list(1).unwrap_or(std::slice::from_ref(args.value(1)));
    let given = items.iter().filter(|item| !item.is_nil());
    build(|out| out.join(given, separator, format::write))
}
