//! Functions whose result is random. The generator is a cryptographic one.

use base64::Engine;
use rand::seq::SliceRandom;

use super::encoding::BASE64;
use super::{Args, Result, words};
use crate::error::Fault;
use crate::limits::{Limit, VALUE_BYTES};
use crate::value::Value;

fn length(args: Args) -> Result<usize> {
    let length = args.int(0)?.try_into().unwrap_or(0);
    Limit::Value.check(length, VALUE_BYTES / 2)?;
    Ok(length)
}

pub(super) fn text(args: Args, is_allowed: fn(&u8) -> bool) -> Result {
    let alphabet: Vec<u8> = (b' '..=b'~').filter(is_allowed).collect();
    let text = (0..length(args)?).map(|_| alphabet[rand::random_range(..alphabet.len())]);
    Ok(Value::string(text.collect::<Vec<_>>()))
}

pub(super) fn bytes(args: Args) -> Result {
    let mut bytes = vec![0; length(args)?];
    rand::fill(&mut bytes[..]);
    Ok(Value::string(BASE64.encode(bytes)))
}

pub(super) fn int(args: Args) -> Result {
    let range = Some(args.int(0)?..args.int(1)?).filter(|range| !range.is_empty());
    let range = range.ok_or(Fault::Argument { index: 1, wanted: "above argument 1" })?;
    Ok(Value::Int(rand::random_range(range)))
}

pub(super) fn shuffle(args: Args) -> Result {
    let mut chars: Vec<char> = words::chars(args.string(0)?).collect();
    chars.shuffle(&mut rand::rng());
    Ok(Value::string(String::from_iter(chars)))
}

pub(super) fn uuid(_: Args) -> Result {
    Ok(Value::string(uuid::Builder::from_random_bytes(rand::random()).into_uuid().to_string()))
}
