//! Sprig's functions that make a list of another.

use super::{Args, Result, to_text};
use crate::error::Fault;
use crate::limits::Meter;
use crate::value::{Bytes, Value};

pub(super) fn prepend(args: Args) -> Result {
    Value::list([args.value(1)].into_iter().chain(args.list(0)?).cloned())
}

pub(super) fn part(args: Args, part: fn(&[Value]) -> Option<&[Value]>) -> Result {
    Value::list(part(args.list(0)?).unwrap_or_default().iter().cloned())
}

pub(super) fn reverse(args: Args) -> Result {
    Value::list(args.list(0)?.iter().rev().cloned())
}

pub(super) fn compact(args: Args) -> Result {
    Value::list(args.list(0)?.iter().filter(|item| item.is_true()).cloned())
}

pub(super) fn concat(args: Args) -> Result {
    let lists = (0..args.0.len()).map(|index| args.list(index)).collect::<Result<Vec<_>>>()?;
    Value::list(lists.into_iter().flatten().cloned())
}

pub(super) fn chunk(args: Args) -> Result {
    let size = Some(args.count(0)?).filter(|size| *size > 0);
    let chunks =
        args.list(1)?.chunks(size.ok_or(Fault::Argument { index: 0, wanted: "one or more" })?);
    Value::list(chunks.map(|chunk| Value::list(chunk.iter().cloned())).collect::<Result<Vec<_>>>()?)
}

fn holds(list: &[Value], wanted: &Value, meter: &mut Meter) -> Result<bool> {
    meter.charge(list.len().saturating_mul(1 + wanted.weight() / 16))?;
    Ok(list.contains(wanted))
}

pub(super) fn has(args: Args, meter: &mut Meter) -> Result {
    let list = if args.value(1).is_nil() { &[] } else { args.list(1)? };
    holds(list, args.value(0), meter).map(Value::Bool)
}

pub(super) fn uniq(args: Args, meter: &mut Meter) -> Result {
    let mut kept = Vec::new();
    for item in args.list(0)? {
        if !holds(&kept, item, meter)? {
            kept.push(item.clone());
        }
    }
    Value::list(kept)
}

pub(super) fn without(args: Args, meter: &mut Meter) -> Result {
    let mut kept = Vec::new();
    for item in args.list(0)? {
        if !holds(&args.0[1..], item, meter)? {
            kept.push(item.clone());
        }
    }
    Value::list(kept)
}

/// What is no list counts as a list of itself.
fn texts(args: Args) -> Result<Vec<Bytes>> {
    let items = args.list(0).unwrap_or(args.0);
    items.iter().filter(|item| !item.is_nil()).map(to_text).collect()
}

pub(super) fn to_strings(args: Args) -> Result {
    Value::strings(texts(args)?)
}

pub(super) fn sort_alpha(args: Args) -> Result {
    let mut texts = texts(args)?;
    texts.sort();
    Value::strings(texts)
}

/// From `start` up or down to just before `stop`. Nothing if `step` leads away from it.
fn steps(start: i64, stop: i64, step: i64) -> impl Iterator<Item = i64> {
    let all = std::iter::successors(Some(start), move |at| at.checked_add(step));
    all.take_while(move |at| (step > 0 && *at < stop) || (step < 0 && *at > stop))
}

pub(super) fn until(args: Args) -> Result {
    let count = args.int(0)?;
    Value::list(steps(0, count, count.signum()).map(Value::Int))
}

pub(super) fn until_step(args: Args) -> Result {
    Value::list(steps(args.int(0)?, args.int(1)?, args.int(2)?).map(Value::Int))
}

pub(super) fn seq(args: Args) -> Result {
    let (start, step, end) = match args.0.len() {
        1 => (1, None, args.int(0)?),
        2 => (args.int(0)?, None, args.int(1)?),
        3 => (args.int(0)?, Some(args.int(1)?), args.int(2)?),
        _ => return Ok(Value::string("")),
    };
    let direction = if end < start { -1 } else { 1 };
    let numbers = steps(start, end.saturating_add(direction), step.unwrap_or(direction));
    crate::text::build(|out| out.join(numbers, " ", |out, number| out.push(number.to_string())))
}
