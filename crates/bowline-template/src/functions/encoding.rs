//! Base64, digests and escaping.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::{Args, Result, format};
use crate::error::Fault;
use crate::text::{Buffer, build, is_printable, runes};
use crate::value::Value;

/// Go's `base64.StdEncoding`.
pub(super) const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, PAD.with_decode_allow_trailing_bits(true));

pub(super) fn b64enc(args: Args) -> Result {
    build(|out| out.push(BASE64.encode(args.string(0)?)))
}

pub(super) fn b64dec(args: Args) -> Result {
    let decoded = BASE64.decode(without_line_ends(args.string(0)?)).map(Value::string);
    decoded.map_err(|_| Fault::Invalid("the input is not base64"))
}

pub(super) fn write_hex(out: &mut Buffer, bytes: &[u8], digits: &[u8; 16]) -> Result<()> {
    let pair = |byte: &u8| [byte >> 4, byte & 15].map(|half| digits[usize::from(half)]);
    bytes.iter().try_for_each(|byte| out.push(pair(byte)))
}

pub(super) fn digest(args: Args, algorithm: &'static ring::digest::Algorithm) -> Result {
    let digest = ring::digest::digest(algorithm, args.string(0)?);
    build(|out| write_hex(out, digest.as_ref(), b"0123456789abcdef"))
}

pub(super) fn urlquery(args: Args) -> Result {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    let text = format::concatenate(args)?;
    let words = text.as_bytes().split(|byte| *byte == b' ');
    build(|out| {
        out.join(words, "+", |out, word| {
            percent_encode(word, ESCAPED).try_for_each(|part| out.push(part))
        })
    })
}

pub(super) fn html(args: Args) -> Result {
    let text = format::concatenate(args)?;
    build(|out| {
        text.as_bytes().iter().try_for_each(|byte| match byte {
            0 => out.push("\u{fffd}"),
            b'"' => out.push("&#34;"),
            b'\'' => out.push("&#39;"),
            b'&' => out.push("&amp;"),
            b'<' => out.push("&lt;"),
            b'>' => out.push("&gt;"),
            _ => out.push([*byte]),
        })
    })
}

pub(super) fn js(args: Args) -> Result {
    let text = format::concatenate(args)?;
    build(|out| {
        runes(text.as_bytes()).try_for_each(|rune| match rune.char {
            Some(c @ ('\\' | '\'' | '"')) => out.push([b'\\', c as u8]),
            Some(c) if "<>&=".contains(c) || (c != '\x7f' && !is_printable(c)) => {
                out.push(format!("\\u{:04X}", u32::from(c)))
            }
            _ => out.push(rune.bytes),
        })
    })
}

pub(super) fn b32enc(args: Args) -> Result {
    build(|out| out.push(data_encoding::BASE32.encode(args.string(0)?)))
}

pub(super) fn b32dec(args: Args) -> Result {
    let decoded = data_encoding::BASE32.decode(&without_line_ends(args.string(0)?));
    decoded.map(Value::string).map_err(|_| Fault::Invalid("the input is not base32"))
}

pub(super) fn hexdec(args: Args) -> Result {
    let decoded = data_encoding::HEXLOWER_PERMISSIVE.decode(args.string(0)?);
    decoded.map(Value::string).map_err(|_| Fault::Invalid("the input is not hexadecimal"))
}

fn without_line_ends(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !matches!(byte, b'\r' | b'\n')).collect()
}
