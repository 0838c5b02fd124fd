//! Go's names for the types of values.

use super::{Args, Result};
use crate::value::Value;

pub(super) fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Nil => "<nil>",
        Value::Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Float(_) => "float64",
        Value::String(_) => "string",
        Value::List(list) if list.holds_strings => "[]string",
        Value::List(_) => "[]interface {}",
        Value::Map(map) if map.holds_strings => "map[string]string",
        Value::Map(_) => "map[string]interface {}",
        Value::Time(_) => "time.Time",
        Value::Record(record) => record.type_name,
    }
}

pub(super) fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Nil => "invalid",
        Value::List(_) => "slice",
        Value::Map(_) => "map",
        Value::Record(record) if record.type_name.starts_with('*') => "ptr",
        Value::Time(_) | Value::Record(_) => "struct",
        _ => type_of(value),
    }
}

pub(super) fn is(args: Args, name_of: fn(&Value) -> &'static str) -> Result {
    let (wanted, name) = (args.string(0)?, name_of(args.value(1)));
    // There is one type of integer here, where Go has these two.
    Ok(Value::Bool(wanted == name.as_bytes() || (wanted == b"int64" && name == "int")))
}

pub(super) fn is_like(args: Args) -> Result {
    let pointed_to = type_of(args.value(1)).strip_prefix('*').map(str::as_bytes);
    Ok(Value::Bool(is(args, type_of)?.is_true() || pointed_to == Some(args.string(0)?)))
}
