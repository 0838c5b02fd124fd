//! Values as people type them, and lists as people read them.

use std::{fmt::Display, time::Duration};

/// A token, host or port without surrounding spaces, line ends or a byte-order mark.
/// Not for passwords, in which every byte counts.
///
/// ```
/// assert_eq!(bowline_runtime::text::clean("\u{feff}db.example.com\r\n"), "db.example.com");
/// ```
pub fn clean(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The text of an optional field. As everywhere in Kubernetes, an empty one counts as not set.
pub fn given(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.is_empty())
}

/// The cleaned items of a list that is separated by commas or line ends, without empty ones.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '\n', '\r']).map(clean).filter(|item| !item.is_empty())
}

/// Reads a switch as people spell it, in any case. An empty one is off. The error says what to
/// write instead.
pub fn switch(value: &str) -> Result<bool, String> {
    match clean(value).to_ascii_lowercase().as_str() {
        "true" | "t" | "yes" | "y" | "on" | "1" => Ok(true),
        "false" | "f" | "no" | "n" | "off" | "0" | "" => Ok(false),
        _ => Err(format!(
            "{:?} is not understood; write true, yes or 1, or else false, no or 0",
            shorten(value, 40)
        )),
    }
}

/// Parses a duration such as `30s`, `1h30m` or `1d12h`. The error says what to write instead.
pub fn duration(value: &str) -> Result<Duration, String> {
    let (days, rest) = clean(value).split_once('d').unwrap_or(("0", value));
    let rest = go_duration(if rest.is_empty() && !value.is_empty() { "0s" } else { rest });
    let days = days.parse::<u16>().ok().map(|days| Duration::from_hours(24 * u64::from(days)));
    let sum = days.zip(rest.ok()).map(|(days, rest)| days.saturating_add(rest));
    sum.ok_or_else(|| format!("{value:?} is not a duration; write one such as 30s, 5m, 12h or 90d"))
}

/// Like [`duration`] without days, for a field that another project's operator must be able to read.
pub fn go_duration(value: &str) -> Result<Duration, String> {
    match clean(value).parse::<kube::core::Duration>() {
        Ok(parsed) if !parsed.is_negative() && !clean(value).is_empty() => Ok(parsed.into()),
        _ => Err(format!(
            "{value:?} is not a duration; write one such as 30s, 5m or 720h (the largest unit is h)"
        )),
    }
}

/// The present time as Kubernetes writes it.
pub fn now() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}

/// Joins the first ten items with commas and counts the rest. An empty list reads `none`.
pub fn summary<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(10).map(|item| item.to_string()).collect();
    match items.count() {
        _ if shown.is_empty() => "none".to_owned(),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Whether `name` matches `pattern`, in which `*` stands for any text.
pub fn matches_pattern(pattern: &str, name: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else {
        return pattern == name;
    };
    let (middle, last) = tail.rsplit_once('*').unwrap_or(("", tail));
    let Some(between) = name.strip_prefix(head).and_then(|rest| rest.strip_suffix(last)) else {
        return false;
    };
    middle
        .split('*')
        .try_fold(between, |rest, part| rest.split_once(part).map(|(_, after)| after))
        .is_some()
}

/// The first `limit` bytes of `text`, with an ellipsis where it was cut.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(limit)])
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A DNS label, such as a namespace's name. The error says what to write instead.
pub fn label(value: &str) -> Result<String, String> {
    let value = clean(value);
    let legal = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if (1..=63).contains(&value.len())
        && value.bytes().all(legal)
        && value.trim_matches('-') == value
    {
        return Ok(value.to_owned());
    }
    Err(format!(
        "{value:?} must be 1 to 63 lower-case letters, digits or '-', with no '-' at either end"
    ))
}

/// A short unkeyed digest, for text that is not secret.
pub(crate) fn short_hash(text: &str) -> String {
    sha256_prefix(text, 8)
}

/// The first `bytes` of the text's SHA-256, in hex. Anyone can test a guess against it, so what
/// others can read of a secret needs [`Cx::digester`](crate::Cx::digester).
///
/// ```
/// assert_eq!(bowline_runtime::text::sha256_prefix("abc", 4), "ba7816bf");
/// ```
pub fn sha256_prefix(text: &str, bytes: usize) -> String {
    let digest = ring::digest::digest(&ring::digest::SHA256, text.as_bytes());
    hex(digest.as_ref().get(..bytes).unwrap_or(digest.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_anchored_at_both_ends() {
        for (pattern, name, expected) in [
            ("shop", "shop", true),
            ("shop", "shop2", false),
            ("*", "", true),
            ("team-*", "team-a", true),
            ("team-*", "my-team-a", false),
            ("*-prod", "a-prod-b", false),
            ("a*a", "a", false),
            ("a*b*c*d", "a-b-c-d", true),
            ("a*c*b*d", "a-b-c-d", false),
            ("a**d", "ad", true),
        ] {
            assert_eq!(matches_pattern(pattern, name), expected, "{pattern} on {name}");
        }
    }

    #[test]
    fn lists_are_read_as_people_type_them() {
        let read: Vec<_> = items("\u{feff}shop , team-*,\r\nedge\n").collect();
        assert_eq!(read, ["shop", "team-*", "edge"]);
    }

    #[test]
    fn durations_take_days_and_nothing_below_zero() {
        assert_eq!(duration(" 1h30m\n"), Ok(Duration::from_mins(90)));
        assert_eq!(
            ["90d", "1d12h\n"].map(duration),
            [2160, 36].map(|it| Ok(Duration::from_hours(it)))
        );
        assert!(go_duration("1d").is_err());
        for bad in
            ["d", "1d1d", "-1d", "1d-5s", "12h1d", "-5s", "", "5", "99999999999999999999999999h"]
        {
            assert!(duration(bad).is_err(), "{bad}");
        }
    }
}
