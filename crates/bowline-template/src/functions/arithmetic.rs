//! Sprig's arithmetic. What is no number counts as 0.

use rust_decimal::{Decimal, RoundingStrategy};

use super::{Args, Result};
use crate::error::Fault;
use crate::literal;
use crate::value::Value;

pub(super) fn to_int(value: &Value) -> i64 {
    match value {
        Value::Bool(flag) => i64::from(*flag),
        Value::Int(int) => *int,
        Value::Float(float) => *float as i64,
        Value::String(text) => {
            let text = str::from_utf8(text).unwrap_or_default();
            let is_decimal = |part: &str| {
                part.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit())
            };
            let parts =
                text.split_once('.').filter(|(whole, rest)| is_decimal(whole) && is_decimal(rest));
            match literal::number(parts.map_or(text, |(whole, _)| whole)) {
                Some(Value::Int(int)) if text.split('_').all(|part| !part.is_empty()) => int,
                _ => 0,
            }
        }
        _ => 0,
    }
}

/// Always finite, since JSON has no other numbers.
pub(super) fn to_float(value: &Value) -> f64 {
    match value {
        Value::Float(float) => *float,
        Value::String(text) => {
            let float = str::from_utf8(text).ok().and_then(|text| text.parse().ok());
            float.filter(|float: &f64| float.is_finite()).unwrap_or(0.0)
        }
        _ => to_int(value) as f64,
    }
}

pub(super) fn ints(args: Args, combine: fn(i64, i64) -> i64) -> Result {
    Ok(Value::Int(args.0.iter().map(to_int).reduce(combine).unwrap_or(0)))
}

pub(super) fn floats(args: Args, combine: fn(f64, f64) -> f64) -> Result {
    Ok(Value::Float(args.0.iter().map(to_float).reduce(combine).unwrap_or(0.0)))
}

pub(super) fn divide(args: Args, divide: fn(i64, i64) -> Option<i64>) -> Result {
    let result = divide(to_int(args.value(0)), to_int(args.value(1)));
    result.map(Value::Int).ok_or(Fault::Argument { index: 1, wanted: "a number other than 0" })
}

/// Computes in decimal, so that 0.1 and 0.2 make 0.3.
pub(super) fn decimals(args: Args, combine: fn(Decimal, Decimal) -> Option<Decimal>) -> Result {
    let mut numbers =
        args.0.iter().map(|value| to_float(value).to_string().parse::<Decimal>().ok());
    let first = numbers.next().unwrap_or(Some(Decimal::ZERO));
    let result = first.and_then(|first| numbers.try_fold(first, |sum, next| combine(sum, next?)));
    let result = result.and_then(|result| result.normalize().to_string().parse().ok());
    result
        .map(Value::Float)
        .ok_or(Fault::Invalid("it divides by 0, or a number has more than 28 digits"))
}

pub(super) fn quotient(left: Decimal, right: Decimal) -> Option<Decimal> {
    Some(
        left.checked_div(right)?.round_dp_with_strategy(16, RoundingStrategy::MidpointAwayFromZero),
    )
}

pub(super) fn round(args: Args) -> Result {
    let scale = 10_f64.powi(args.int(1)?.clamp(-400, 400) as i32);
    let (scaled, from) = (to_float(args.value(0)) * scale, args.0.get(2).map_or(0.5, to_float));
    let rounded = if scaled.fract() >= from { scaled.ceil() } else { scaled.floor() } / scale;
    rounded
        .is_finite()
        .then_some(Value::Float(rounded))
        .ok_or(Fault::Invalid("the result is no number"))
}

pub(super) fn parse(text: &[u8], radix: u32) -> Result {
    let int = str::from_utf8(text).ok().and_then(|text| i64::from_str_radix(text, radix).ok());
    Ok(Value::Int(int.unwrap_or(0)))
}
