//! Sprig's functions for maps. Some change a map for all who hold it.

use super::{Args, Result};
use crate::edits::Edits;
use crate::error::Fault;
use crate::limits::Meter;
use crate::value::{Entries, Value};

fn maps_from(args: Args<'_>, first: usize) -> Result<Vec<&Entries>> {
    (first..args.0.len()).map(|index| args.map(index)).collect()
}

pub(super) fn keys(args: Args) -> Result {
    Value::strings(maps_from(args, 0)?.into_iter().flat_map(Entries::keys).cloned())
}

pub(super) fn values(args: Args) -> Result {
    Value::list(args.map(0)?.values().cloned())
}

pub(super) fn pluck(args: Args) -> Result {
    let key = args.string(0)?;
    Value::list(maps_from(args, 1)?.into_iter().filter_map(|map| map.get(key)).cloned())
}

/// `pick` keeps the keys that are named, and `omit` the others.
pub(super) fn filter(args: Args, keeps_named: bool) -> Result {
    let named = (1..args.0.len()).map(|index| args.string(index));
    let named = named.collect::<Result<std::collections::BTreeSet<_>>>()?;
    let kept = args.map(0)?.iter().filter(|(key, _)| named.contains(&key[..]) == keeps_named);
    Value::map(kept.map(|(key, item)| (key.clone(), item.clone())))
}

pub(super) fn dig(args: Args) -> Result {
    let last = args.0.len() - 1;
    let mut found = args.value(last);
    for index in 0..last - 1 {
        let Value::Map(map) = found else {
            return Err(Fault::Invalid("a step on the way is no map"));
        };
        let Some(item) = map.items.get(args.string(index)?) else {
            return Ok(args.value(last - 1).clone());
        };
        found = item;
    }
    Ok(found.clone())
}

pub(super) fn deep_copy(value: &Value) -> Result {
    match value {
        Value::List(list) => {
            Value::list(list.items.iter().map(deep_copy).collect::<Result<Vec<_>>>()?)
        }
        Value::Map(map) => {
            let entries = map.items.iter().map(|(key, item)| Ok((key.clone(), deep_copy(item)?)));
            Value::map(entries.collect::<Result<Vec<_>>>()?)
        }
        _ => Ok(value.clone()),
    }
}

pub(super) fn set(args: Args, edits: &mut Edits, meter: &mut Meter) -> Result {
    let mut entries = args.map(0)?.clone();
    entries.insert(args.string(1)?.into(), args.value(2).clone());
    edits.replace(args.value(0), entries, meter)
}

pub(super) fn unset(args: Args, edits: &mut Edits, meter: &mut Meter) -> Result {
    let mut entries = args.map(0)?.clone();
    entries.remove(args.string(1)?);
    edits.replace(args.value(0), entries, meter)
}

pub(super) fn merge(args: Args, overwrites: bool, edits: &mut Edits, meter: &mut Meter) -> Result {
    args.map(0)?;
    let sources = maps_from(args, 1)?;
    sources.into_iter().try_fold(args.value(0).clone(), |into, from| {
        merge_one(&into, from, overwrites, edits, meter)
    })
}

fn merge_one(
    into: &Value,
    from: &Entries,
    overwrites: bool,
    edits: &mut Edits,
    meter: &mut Meter,
) -> Result {
    let mut entries = Args(std::slice::from_ref(into)).map(0)?.clone();
    for (key, new) in from {
        let merged = match (entries.get(key), new) {
            (Some(old @ Value::Map(_)), Value::Map(inner)) => {
                merge_one(old, &inner.items, overwrites, edits, meter)?
            }
            _ if overwrites => new.clone(),
            (_, Value::Nil) => continue,
            (Some(old), _) if old.is_true() => continue,
            _ => new.clone(),
        };
        entries.insert(key.clone(), merged);
    }
    edits.replace(into, entries, meter)
}
