//! Making lists and maps, and reading from them.

use super::{Args, Result, arithmetic, to_text};
use crate::error::Fault;
use crate::value::Value;

const OUT_OF_RANGE: Fault = Fault::Invalid("the index is out of range");
const NO_COLLECTION: Fault = Fault::Invalid("it works only on a string, list or map");

pub(super) fn len(args: Args) -> Result {
    let length = match args.value(0) {
        Value::String(text) => text.len(),
        Value::List(list) => list.items.len(),
        Value::Map(map) => map.items.len(),
        _ => return Err(NO_COLLECTION),
    };
    Ok(Value::Int(length as i64))
}

pub(super) fn index(args: Args) -> Result {
    (1..args.0.len()).try_fold(args.value(0).clone(), |value, key| match value {
        Value::Map(map) => Ok(match map.items.get(args.string(key)?) {
            Some(item) => item.clone(),
            // Go gives the zero of the item type.
            None if map.holds_strings => Value::string(""),
            None => Value::Nil,
        }),
        Value::List(list) => list.items.get(args.count(key)?).cloned().ok_or(OUT_OF_RANGE),
        Value::String(text) => {
            let byte = text.get(args.count(key)?).ok_or(OUT_OF_RANGE)?;
            Ok(Value::Int((*byte).into()))
        }
        _ => Err(NO_COLLECTION),
    })
}

/// Unlike Sprig's, it also cuts strings.
pub(super) fn slice(args: Args) -> Result {
    fn part<'a, T>(items: &'a [T], args: Args) -> Result<&'a [T]> {
        let bound = |index, default| {
            let given = args.0.get(index).map(|bound| usize::try_from(arithmetic::to_int(bound)));
            given.unwrap_or(Ok(default)).map_err(|_| OUT_OF_RANGE)
        };
        items.get(bound(1, 0)?..bound(2, items.len())?).ok_or(OUT_OF_RANGE)
    }
    match args.value(0) {
        Value::String(text) => Ok(Value::string(part(text, args)?)),
        Value::List(list) if list.items.is_empty() => Ok(Value::Nil),
        _ => Value::list(part(args.list(0)?, args)?.iter().cloned()),
    }
}

pub(super) fn pick(args: Args, pick: fn(&[Value]) -> Option<&Value>) -> Result {
    Ok(pick(args.list(0)?).cloned().unwrap_or(Value::Nil))
}

pub(super) fn append(args: Args) -> Result {
    Value::list(args.list(0)?.iter().chain([args.value(1)]).cloned())
}

pub(super) fn dict(args: Args) -> Result {
    let entries = args.0.chunks(2).map(|pair| {
        let item = pair.get(1).cloned().unwrap_or_else(|| Value::string(""));
        Ok((to_text(&pair[0])?, item))
    });
    Value::map(entries.collect::<Result<Vec<_>>>()?)
}

pub(super) fn get(args: Args) -> Result {
    let item = args.map(0)?.get(args.string(1)?);
    Ok(item.cloned().unwrap_or_else(|| Value::string("")))
}

pub(super) fn has_key(args: Args) -> Result {
    Ok(Value::Bool(args.map(0)?.contains_key(args.string(1)?)))
}
