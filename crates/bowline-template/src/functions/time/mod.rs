//! Dates and durations. The local zone is UTC, as in External Secrets' image.

mod durations;
mod layout;

use std::sync::Arc;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, Zoned};

pub(super) use self::durations::{ago, duration, duration_round};
use super::{Args, Result};
use crate::error::Fault;
use crate::value::Value;

const OUT_OF_RANGE: Fault = Fault::Invalid("the time is out of range");

fn value(time: Zoned) -> Value {
    Value::Time(Arc::new(time))
}

pub(super) fn now(_: Args) -> Result {
    Ok(value(Timestamp::now().to_zoned(TimeZone::UTC)))
}

/// A time, or seconds since 1970. Sprig takes anything else for the present.
fn instant(value: &Value) -> Result<Timestamp> {
    match value {
        Value::Time(time) => Ok(time.timestamp()),
        Value::Int(seconds) => Timestamp::from_second(*seconds).map_err(|_| OUT_OF_RANGE),
        _ => Ok(Timestamp::now()),
    }
}

pub(super) fn format(layout: &str, time: &Value, zone: &str) -> Result {
    let time = instant(time)?.to_zoned(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
    Ok(Value::string(layout::write(layout, &time)))
}

pub(super) fn text(time: &Zoned) -> String {
    layout::write("2006-01-02 15:04:05.999999999 -0700 MST", time)
}

pub(super) fn rfc_3339(time: &Zoned) -> String {
    layout::write("2006-01-02T15:04:05.999999999Z07:00", time)
}

pub(super) fn must_parse(args: Args) -> Result {
    let time = layout::read(args.text(0)?, args.text(1)?);
    time.map(value).ok_or(Fault::Invalid("the date does not have that layout"))
}

/// Gives Go's first day for what is no date.
pub(super) fn parse(args: Args) -> Result {
    let time = layout::read(args.text(0)?, args.text(1)?).or_else(|| layout::read("2006", "0001"));
    time.map(value).ok_or(OUT_OF_RANGE)
}

pub(super) fn modify(args: Args, is_strict: bool) -> Result {
    let change = durations::read(args.text(0)?).or((!is_strict).then_some(0));
    let change = change.ok_or(Fault::Argument { index: 0, wanted: "a duration such as -1h30m" })?;
    args.time(1)?
        .checked_add(SignedDuration::from_nanos(change))
        .map(value)
        .map_err(|_| OUT_OF_RANGE)
}

pub(super) fn unix_epoch(args: Args) -> Result {
    Ok(Value::string(args.time(0)?.timestamp().as_second().to_string()))
}

/// The methods of a time that take no argument.
pub(crate) fn method(time: &Zoned, name: &str) -> Option<Value> {
    Some(Value::Int(match name {
        "Unix" => time.timestamp().as_second(),
        "UnixMilli" => time.timestamp().as_millisecond(),
        "UnixMicro" => time.timestamp().as_microsecond(),
        "UnixNano" => time.timestamp().as_nanosecond() as i64,
        "Year" => time.year().into(),
        "YearDay" => time.day_of_year().into(),
        "Day" => time.day().into(),
        "Hour" => time.hour().into(),
        "Minute" => time.minute().into(),
        "Second" => time.second().into(),
        "Month" => return Some(Value::string(layout::write("January", time))),
        "Weekday" => return Some(Value::string(layout::write("Monday", time))),
        "String" => return Some(Value::string(text(time))),
        "UTC" | "Local" => return Some(value(time.with_time_zone(TimeZone::UTC))),
        _ => return None,
    }))
}
