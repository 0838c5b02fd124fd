//! Writes JSON byte for byte as Go does, so that taking over a Secret does not change it.

use super::{Args, Result};
use crate::text::{Buffer, build, runes};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Compact,
    /// Compact, and `<`, `>` and `&` are not escaped.
    Raw,
    Pretty,
}

pub(super) fn encode(args: Args, style: Style) -> Result {
    build(|out| style.write(out, args.value(0), 0))
}

/// What Go writes for a time or a record, in JSON and in YAML.
pub(super) fn plain(value: &Value) -> Result {
    match value {
        Value::Time(time) => Ok(Value::string(super::time::rfc_3339(time))),
        Value::Record(record) if record.field("String").is_some() => {
            Ok(Value::String(record.text.clone()))
        }
        Value::Record(record) => Value::map(
            record.fields.iter().map(|(name, field)| (name.as_bytes().into(), field.clone())),
        ),
        _ => Ok(value.clone()),
    }
}

impl Style {
    fn write(self, out: &mut Buffer, value: &Value, depth: usize) -> Result<()> {
        let close = match value {
            Value::Nil => return out.push("null"),
            Value::Bool(flag) => return out.push(flag.to_string()),
            Value::Int(int) => return out.push(int.to_string()),
            Value::Float(float) => return out.push(json_float(*float)),
            Value::String(text) => return self.string(out, text),
            Value::Time(_) | Value::Record(_) => return self.write(out, &plain(value)?, depth),
            Value::List(list) => {
                out.push("[")?;
                out.join(&list.items, ",", |out, item| {
                    self.new_line(out, depth + 1)?;
                    self.write(out, item, depth + 1)
                })?;
                "]"
            }
            Value::Map(map) => {
                out.push("{")?;
                out.join(&map.items, ",", |out, (key, item)| {
                    self.new_line(out, depth + 1)?;
                    self.string(out, key)?;
                    out.push(if self == Style::Pretty { ": " } else { ":" })?;
                    self.write(out, item, depth + 1)
                })?;
                "}"
            }
        };
        if value.is_true() {
            self.new_line(out, depth)?;
        }
        out.push(close)
    }

    fn new_line(self, out: &mut Buffer, depth: usize) -> Result<()> {
        if self == Style::Pretty {
            out.push("\n")?;
            out.repeat("  ", depth)?;
        }
        Ok(())
    }

    fn string(self, out: &mut Buffer, text: &[u8]) -> Result<()> {
        out.push("\"")?;
        for rune in runes(text) {
            match rune.char {
                None => out.push("\\ufffd"),
                Some(c @ ('"' | '\\')) => out.push([b'\\', c as u8]),
                Some('\x08') => out.push("\\b"),
                Some('\x0c') => out.push("\\f"),
                Some('\n') => out.push("\\n"),
                Some('\r') => out.push("\\r"),
                Some('\t') => out.push("\\t"),
                Some('<' | '>' | '&') if self == Style::Raw => out.push(rune.bytes),
                Some(c @ (..' ' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}')) => {
                    out.push(format!("\\u{:04x}", u32::from(c)))
                }
                Some(_) => out.push(rune.bytes),
            }?;
        }
        out.push("\"")
    }
}

/// A finite number as Go's `encoding/json` writes it.
///
/// ```
/// assert_eq!([5432.0, 1e21].map(bowline_template::json_float), ["5432", "1e+21"]);
/// ```
pub fn json_float(float: f64) -> String {
    match float.abs() {
        0.0 | 1e-6..1e21 => float.to_string(),
        ..1.0 => format!("{float:e}"),
        _ => format!("{float:e}").replace('e', "e+"),
    }
}
