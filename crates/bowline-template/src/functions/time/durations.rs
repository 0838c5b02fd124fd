//! Go's durations, in nanoseconds.

use jiff::Timestamp;

use crate::functions::{Args, Result};
use crate::value::Value;

const SECOND: i64 = 1_000_000_000;
const MINUTE: i64 = 60 * SECOND;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

pub(super) fn read(text: &str) -> Option<i64> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    let mut total = (!rest.is_empty()).then_some(0_i64)?;
    while !rest.is_empty() && text != "0" {
        let is_digit = |c: char| c.is_ascii_digit() || c == '.';
        let (number, after) = rest.split_at(rest.find(|c| !is_digit(c))?);
        let (unit, after) = after.split_at(after.find(is_digit).unwrap_or(after.len()));
        let unit = match unit {
            "ns" => 1,
            "us" | "µs" | "μs" => 1000,
            "ms" => 1_000_000,
            "s" => SECOND,
            "m" => MINUTE,
            "h" => HOUR,
            _ => return None,
        };
        let number: f64 = number.parse().ok()?;
        let whole = (number as i64).checked_mul(unit)?;
        total =
            total.checked_add(whole)?.checked_add((number.fract() * unit as f64).round() as i64)?;
        rest = after;
    }
    Some(sign * total)
}

fn write_seconds(seconds: i64) -> Value {
    let (sign, size) = (if seconds < 0 { "-" } else { "" }, seconds.unsigned_abs());
    Value::string(match (size / 3600, size / 60 % 60, size % 60) {
        (0, 0, seconds) => format!("{sign}{seconds}s"),
        (0, minutes, seconds) => format!("{sign}{minutes}m{seconds}s"),
        (hours, minutes, seconds) => format!("{sign}{hours}h{minutes}m{seconds}s"),
    })
}

pub(in crate::functions) fn duration(args: Args) -> Result {
    Ok(write_seconds(match args.value(0) {
        Value::Int(seconds) => *seconds,
        _ => args.text(0).ok().and_then(|text| text.parse().ok()).unwrap_or(0),
    }))
}

pub(in crate::functions) fn ago(args: Args) -> Result {
    let since = Timestamp::now().duration_since(super::instant(args.value(0))?);
    Ok(write_seconds(since.as_secs_f64().round() as i64))
}

pub(in crate::functions) fn duration_round(args: Args) -> Result {
    let size = match args.value(0) {
        Value::Int(nanoseconds) => i128::from(*nanoseconds),
        Value::Time(time) => Timestamp::now().duration_since(time.timestamp()).as_nanos(),
        _ => args.text(0).ok().and_then(read).unwrap_or(0).into(),
    }
    .abs();
    let units =
        [(365 * DAY, "y"), (30 * DAY, "mo"), (DAY, "d"), (HOUR, "h"), (MINUTE, "m"), (SECOND, "s")];
    let largest = units.into_iter().find(|(unit, _)| size > i128::from(*unit));
    Ok(Value::string(
        largest
            .map_or("0s".to_owned(), |(unit, name)| format!("{}{name}", size / i128::from(unit))),
    ))
}
