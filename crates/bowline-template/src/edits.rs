//! Go's maps are shared, so `set` and `merge` show wherever the map is held. Values here cannot
//! change: an edit makes a new version of the map, and each value is brought up to date when read.

use std::collections::HashMap;

use crate::error::Fault;
use crate::limits::{self, Limit, Meter};
use crate::value::{Entries, ITEM_WEIGHT, Value};

/// The latest version of each map that was edited, by its identity.
#[derive(Default)]
pub(crate) struct Edits(HashMap<usize, Value>);

impl Edits {
    /// Makes `entries` the content of `map`, and returns that version.
    pub(crate) fn replace(
        &mut self,
        map: &Value,
        entries: Entries,
        meter: &mut Meter,
    ) -> Result<Value, Fault> {
        // The items themselves are shared between the versions.
        meter.charge((entries.len() + 1) * ITEM_WEIGHT)?;
        let Value::Map(old) = map else { return Value::map(entries) };
        let new = Value::map_as(old.identity, entries)?;
        self.0.insert(old.identity, new.clone());
        Ok(new)
    }

    pub(crate) fn latest(&self, value: Value, meter: &mut Meter) -> Result<Value, Fault> {
        if self.0.is_empty() { Ok(value) } else { self.update(&value, 0, meter) }
    }

    fn update(&self, value: &Value, depth: usize, meter: &mut Meter) -> Result<Value, Fault> {
        // This also ends a map that was put into itself.
        Limit::ValueDepth.check(depth, limits::VALUE_DEPTH)?;
        let value = match value {
            Value::Map(map) => self.0.get(&map.identity).unwrap_or(value),
            _ => value,
        };
        let mut inner = |item| {
            meter.charge(ITEM_WEIGHT)?;
            self.update(item, depth + 1, meter)
        };
        match value {
            Value::List(list) if value.depth() > 1 => {
                Value::list(list.items.iter().map(inner).collect::<Result<Vec<_>, _>>()?)
            }
            Value::Map(map) if value.depth() > 1 => {
                let entries = map.items.iter().map(|(key, item)| Ok((key.clone(), inner(item)?)));
                Value::map_as(map.identity, entries.collect::<Result<Vec<_>, Fault>>()?)
            }
            _ => Ok(value.clone()),
        }
    }
}
