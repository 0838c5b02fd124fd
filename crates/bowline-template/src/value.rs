//! The values of a running template. They are immutable and, being secret, have no `Debug`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::Fault;
use crate::limits::{self, Limit};

pub(crate) type Bytes = Arc<[u8]>;
pub(crate) type Entries = BTreeMap<Bytes, Value>;

/// Roughly the memory of one item of a list or map, and of the first node of a map.
pub(crate) const ITEM_WEIGHT: usize = 64;
pub(crate) const MAP_WEIGHT: usize = 512;

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Bytes),
    List(Arc<Collection<Vec<Value>>>),
    Map(Arc<Collection<Entries>>),
    Time(Arc<jiff::Zoned>),
    Record(Arc<Record>),
}

/// One of Go's structs, such as a certificate with its key.
#[derive(PartialEq)]
pub(crate) struct Record {
    pub(crate) type_name: &'static str,
    /// How it prints. It is about as large as the fields.
    pub(crate) text: Bytes,
    pub(crate) fields: Vec<(&'static str, Value)>,
}

impl Record {
    pub(crate) fn field(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }
}

/// A list or map that knows its size, so that whatever walks or drops it is bounded beforehand.
#[derive(Default)]
pub(crate) struct Collection<T> {
    pub(crate) items: T,
    /// Whether these are the caller's values, whose keys are not secret.
    pub(crate) is_root: bool,
    /// Whether Go would know that the items are strings.
    pub(crate) holds_strings: bool,
    /// What the versions of one map have in common.
    pub(crate) identity: usize,
    /// A shared item counts each time that it appears, as it would when printed.
    weight: usize,
    depth: usize,
}

impl<T: PartialEq> PartialEq for Collection<T> {
    fn eq(&self, other: &Self) -> bool {
        self.holds_strings == other.holds_strings && self.items == other.items
    }
}

impl<T> Collection<T> {
    fn account(&mut self, key: &[u8], item: &Value) -> Result<(), Limit> {
        self.weight += ITEM_WEIGHT + key.len() + item.weight();
        self.depth = self.depth.max(item.depth());
        Limit::Value.check(self.weight, limits::VALUE_BYTES)?;
        Limit::ValueDepth.check(self.depth + 1, limits::VALUE_DEPTH)
    }
}

impl Value {
    pub(crate) fn string(bytes: impl AsRef<[u8]>) -> Value {
        Value::String(bytes.as_ref().into())
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Value>) -> Result<Value, Fault> {
        let mut list = Collection::<Vec<Value>>::default();
        for item in items {
            list.account(&[], &item)?;
            list.items.push(item);
        }
        Ok(Value::List(Arc::new(list)))
    }

    pub(crate) fn strings(items: impl IntoIterator<Item = Bytes>) -> Result<Value, Fault> {
        Value::list(items.into_iter().map(Value::String)).map(Value::of_strings)
    }

    /// Marks a list or map that was just made.
    pub(crate) fn of_strings(mut self) -> Value {
        match &mut self {
            Value::List(list) => {
                Arc::get_mut(list).into_iter().for_each(|it| it.holds_strings = true)
            }
            Value::Map(map) => Arc::get_mut(map).into_iter().for_each(|it| it.holds_strings = true),
            _ => {}
        }
        self
    }

    pub(crate) fn record(
        type_name: &'static str,
        text: impl AsRef<[u8]>,
        fields: Vec<(&'static str, Value)>,
    ) -> Value {
        Value::Record(Arc::new(Record { type_name, text: text.as_ref().into(), fields }))
    }

    pub(crate) fn map(entries: impl IntoIterator<Item = (Bytes, Value)>) -> Result<Value, Fault> {
        static MADE: AtomicUsize = AtomicUsize::new(1);
        Value::map_as(MADE.fetch_add(1, Ordering::Relaxed), entries)
    }

    pub(crate) fn map_as(
        identity: usize,
        entries: impl IntoIterator<Item = (Bytes, Value)>,
    ) -> Result<Value, Fault> {
        let mut map = Collection::<Entries> { identity, ..Collection::default() };
        for (key, item) in entries {
            map.account(&key, &item)?;
            map.items.insert(key, item);
        }
        Ok(Value::Map(Arc::new(map)))
    }

    pub(crate) fn root(values: &BTreeMap<String, Vec<u8>>) -> Value {
        let entries = values.iter();
        let weights = entries.clone().map(|(key, value)| ITEM_WEIGHT + key.len() + value.len());
        Value::Map(Arc::new(Collection {
            items: entries
                .map(|(key, value)| (key.as_bytes().into(), Value::string(value)))
                .collect(),
            is_root: true,
            holds_strings: true,
            identity: 0,
            weight: weights.sum(),
            depth: 0,
        }))
    }

    /// Roughly the bytes that a full copy would take.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Value::String(bytes) => bytes.len(),
            Value::List(list) => ITEM_WEIGHT + list.weight,
            Value::Map(map) => MAP_WEIGHT + map.weight,
            Value::Time(_) => ITEM_WEIGHT,
            Value::Record(record) => MAP_WEIGHT + 2 * record.text.len(),
            _ => 0,
        }
    }

    pub(crate) fn depth(&self) -> usize {
        match self {
            Value::List(list) => list.depth + 1,
            Value::Map(map) => map.depth + 1,
            _ => 0,
        }
    }

    pub(crate) fn is_true(&self) -> bool {
        match self {
            Value::Nil => false,
            Value::Bool(value) => *value,
            Value::Int(value) => *value != 0,
            Value::Float(value) => *value != 0.0,
            Value::String(bytes) => !bytes.is_empty(),
            Value::List(list) => !list.items.is_empty(),
            Value::Map(map) => !map.items.is_empty(),
            Value::Time(_) | Value::Record(_) => true,
        }
    }

    pub(crate) fn is_nil(&self) -> bool {
        matches!(self, Value::Nil)
    }
}
