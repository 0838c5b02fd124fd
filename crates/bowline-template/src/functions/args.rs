//! Typed access to a call's arguments.

use super::Result;
use crate::error::Fault;
use crate::value::{Entries, Value};

#[derive(Clone, Copy)]
pub(crate) struct Args<'a>(pub(crate) &'a [Value]);

impl<'a> Args<'a> {
    /// Nil for an optional argument that was left out.
    pub(super) fn value(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Nil)
    }

    pub(super) fn string(self, index: usize) -> Result<&'a [u8]> {
        match self.value(index) {
            Value::String(text) => Ok(text),
            _ => Err(Fault::Argument { index, wanted: "a string" }),
        }
    }

    pub(super) fn text(self, index: usize) -> Result<&'a str> {
        str::from_utf8(self.string(index)?)
            .map_err(|_| Fault::Argument { index, wanted: "text in UTF-8" })
    }

    pub(super) fn time(self, index: usize) -> Result<&'a jiff::Zoned> {
        match self.value(index) {
            Value::Time(time) => Ok(time),
            _ => Err(Fault::Argument { index, wanted: "a time, as from now or toDate" }),
        }
    }

    pub(super) fn int(self, index: usize) -> Result<i64> {
        match *self.value(index) {
            Value::Int(int) => Ok(int),
            // Go lets the constant 1e3 stand for an integer.
            Value::Float(float) if float.fract() == 0.0 => Ok(float as i64),
            _ => Err(Fault::Argument { index, wanted: "an integer" }),
        }
    }

    pub(super) fn count(self, index: usize) -> Result<usize> {
        let wanted = "zero or more";
        self.int(index)?.try_into().map_err(|_| Fault::Argument { index, wanted })
    }

    pub(super) fn list(self, index: usize) -> Result<&'a [Value]> {
        match self.value(index) {
            Value::List(list) => Ok(&list.items),
            _ => Err(Fault::Argument { index, wanted: "a list" }),
        }
    }

    pub(super) fn map(self, index: usize) -> Result<&'a Entries> {
        static EMPTY: Entries = Entries::new();
        match self.value(index) {
            Value::Nil => Ok(&EMPTY),
            Value::Map(map) => Ok(&map.items),
            _ => Err(Fault::Argument { index, wanted: "a map" }),
        }
    }
}
