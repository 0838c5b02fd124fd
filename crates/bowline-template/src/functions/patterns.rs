//! The functions with a regular expression.

use std::ops::Range;

use super::{Args, Result};
use crate::error::Fault;
use crate::limits::{ITEMS, Limit, Meter};
use crate::regex::{Regex, RegexError};
use crate::text::build;
use crate::value::Value;

/// Argument 0 as an expression that may search argument 1.
fn compile(args: Args, meter: &mut Meter) -> Result<Regex> {
    let pattern = args.text(0)?;
    let regex = meter.timed(|_| Regex::new(pattern).map_err(Fault::Pattern))?;
    regex.check_effort(args.string(1)?.len())?;
    Ok(regex)
}

/// A negative count means all.
fn find(args: Args, most: i64, meter: &mut Meter) -> Result<Vec<Range<usize>>> {
    let (regex, mut places) = (compile(args, meter)?, Vec::new());
    let most = most.try_into().unwrap_or(usize::MAX);
    regex.each_match(args.string(1)?, most, &mut meter.time, &mut |found| {
        places.push(found.range.clone());
        Ok(Limit::Value.check(places.len(), ITEMS)?)
    })?;
    Ok(places)
}

pub(super) fn must_match(args: Args, meter: &mut Meter) -> Result {
    Ok(Value::Bool(!find(args, 1, meter)?.is_empty()))
}

pub(super) fn is_match(args: Args, meter: &mut Meter) -> Result {
    match must_match(args, meter) {
        Err(Fault::Pattern(RegexError::Syntax(_))) => Ok(Value::Bool(false)),
        other => other,
    }
}

pub(super) fn first(args: Args, meter: &mut Meter) -> Result {
    Ok(Value::string(&args.string(1)?[find(args, 1, meter)?.pop().unwrap_or_default()]))
}

pub(super) fn all(args: Args, meter: &mut Meter) -> Result {
    let text = args.string(1)?;
    Value::strings(find(args, args.int(2)?, meter)?.into_iter().map(|place| text[place].into()))
}

pub(super) fn replace(args: Args, expands: bool, meter: &mut Meter) -> Result {
    let regex = compile(args, meter)?;
    Ok(Value::string(
        regex.replace(args.string(1)?, args.string(2)?, expands, &mut meter.time)?.as_bytes(),
    ))
}

pub(super) fn split(args: Args, meter: &mut Meter) -> Result {
    let (text, most) = (args.string(1)?, args.int(2)?);
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    for place in find(args, most, meter)? {
        if pieces.len() as i64 + 1 == most {
            break;
        }
        end = place.start;
        if place.end != 0 {
            pieces.push(&text[start..end]);
        }
        start = place.end;
    }
    if most != 0 && (end != text.len() || (text.is_empty() && !args.string(0)?.is_empty())) {
        pieces.push(&text[start..]);
    }
    Value::strings(pieces.into_iter().map(Into::into))
}

pub(super) fn quote(args: Args) -> Result {
    let mut text = args.string(0)?.iter().copied();
    build(|out| {
        text.try_for_each(|byte| {
            if br"\.+*?()|[]{}^$".contains(&byte) {
                out.push([b'\\', byte])
            } else {
                out.push([byte])
            }
        })
    })
}
