//! Go's spelling of floats.

/// The mantissa and exponent, with the fewest digits that are exact unless `decimals` is given.
fn split_float(float: f64, decimals: Option<usize>) -> (String, i32) {
    let text = match decimals {
        Some(decimals) => format!("{float:.decimals$e}"),
        None => format!("{float:e}"),
    };
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, ""));
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

/// Go's `%e`.
pub(super) fn scientific(float: f64, decimals: usize) -> String {
    let (mantissa, exponent) = split_float(float, Some(decimals));
    format!("{mantissa}e{exponent:+03}")
}

/// Go's `%g`, which is also its `%v`.
pub(super) fn general(float: f64, digits: Option<usize>) -> String {
    let digits = digits.map(|digits| digits.max(1));
    let (mantissa, exponent) = split_float(float, digits.map(|digits| digits - 1));
    if exponent < -4 || exponent >= digits.unwrap_or(6) as i32 {
        return format!("{}e{exponent:+03}", without_zeros(&mantissa));
    }
    match digits {
        Some(digits) => {
            let decimals = (digits as i32 - 1 - exponent) as usize;
            without_zeros(&format!("{float:.decimals$}")).to_owned()
        }
        None => float.to_string(),
    }
}

fn without_zeros(number: &str) -> &str {
    if !number.contains('.') {
        return number;
    }
    number.trim_end_matches('0').trim_end_matches('.')
}
