//! Values as Go prints them.

use super::{Args, Result, numbers};
use crate::text::{Buffer, build, is_printable, runes};
use crate::value::{Bytes, Value};

/// Go's `%v`.
pub(crate) fn to_text(value: &Value) -> Result<Bytes> {
    if let Value::String(text) = value {
        return Ok(text.clone());
    }
    let mut out = Buffer::default();
    write(&mut out, value)?;
    Ok(out.as_bytes().into())
}

pub(super) fn write(out: &mut Buffer, value: &Value) -> Result<()> {
    match value {
        Value::Nil => out.push("<nil>"),
        Value::Bool(flag) => out.push(flag.to_string()),
        Value::Int(int) => out.push(int.to_string()),
        Value::Float(float) => out.push(numbers::general(*float, None)),
        Value::String(text) => out.push(text),
        Value::List(_) | Value::Map(_) => write_leaves(out, value, &write),
        Value::Time(time) => out.push(super::time::text(time)),
        Value::Record(record) => out.push(&record.text),
    }
}

/// Lays out lists and maps, and leaves everything else, keys included, to `leaf`.
pub(super) fn write_leaves(
    out: &mut Buffer,
    value: &Value,
    leaf: &dyn Fn(&mut Buffer, &Value) -> Result<()>,
) -> Result<()> {
    match value {
        Value::List(list) => {
            out.push("[")?;
            out.join(&list.items, " ", |out, item| write_leaves(out, item, leaf))?;
        }
        Value::Map(map) => {
            out.push("map[")?;
            out.join(&map.items, " ", |out, (key, item)| {
                leaf(out, &Value::String(key.clone()))?;
                out.push(":")?;
                write_leaves(out, item, leaf)
            })?;
        }
        _ => return leaf(out, value),
    }
    out.push("]")
}

/// Go's `Sprint`: a space stands between two arguments if neither is a string.
pub(super) fn concatenate(args: Args) -> Result<Buffer> {
    let mut out = Buffer::default();
    let mut after_string = true;
    for value in args.0 {
        let is_string = matches!(value, Value::String(_));
        if !after_string && !is_string {
            out.push(" ")?;
        }
        after_string = is_string;
        write(&mut out, value)?;
    }
    Ok(out)
}

pub(super) fn print(args: Args) -> Result {
    Ok(Value::string(concatenate(args)?.as_bytes()))
}

pub(super) fn println(args: Args) -> Result {
    build(|out| {
        out.join(args.0, " ", write)?;
        out.push("\n")
    })
}

pub(super) fn quote(args: Args) -> Result {
    quote_each(args, write_quoted)
}

pub(super) fn squote(args: Args) -> Result {
    quote_each(args, |out, text| out.join([b"", text, b""], "'", Buffer::push))
}

fn quote_each(args: Args, quote: fn(&mut Buffer, &[u8]) -> Result<()>) -> Result {
    let given = args.0.iter().filter(|value| !value.is_nil());
    build(|out| out.join(given, " ", |out, value| quote(out, &to_text(value)?)))
}

/// Go's `%q`.
pub(super) fn write_quoted(out: &mut Buffer, text: &[u8]) -> Result<()> {
    out.push("\"")?;
    for rune in runes(text) {
        match rune.char {
            Some('"') => out.push("\\\""),
            Some('\\') => out.push("\\\\"),
            Some(c @ '\x07'..='\r') => out.push([b'\\', b"abtnvfr"[c as usize - 7]]),
            Some(c) if is_printable(c) => out.push(rune.bytes),
            Some(c @ '\u{80}'..='\u{ffff}') => out.push(format!("\\u{:04x}", u32::from(c))),
            Some(c @ '\u{10000}'..) => out.push(format!("\\U{:08x}", u32::from(c))),
            _ => out.push(format!("\\x{:02x}", rune.bytes[0])),
        }?;
    }
    out.push("\"")
}
