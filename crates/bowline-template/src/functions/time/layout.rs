//! Go's layouts, such as `2006-01-02`, as formats for jiff.

use jiff::Zoned;
use jiff::fmt::strtime::{self, BrokenDownTime};
use jiff::tz::TimeZone;

/// Each before those that it starts with.
#[rustfmt::skip]
const FIELDS: &[(&str, &str)] = &[
    ("January", "%B"), ("Jan", "%b"), ("Monday", "%A"), ("Mon", "%a"), ("MST", "%Z"),
    ("002", "%j"), ("01", "%m"), ("02", "%d"), ("03", "%I"), ("04", "%M"), ("05", "%S"), ("06", "%y"),
    ("15", "%H"), ("1", "%-m"), ("2006", "%Y"), ("2", "%-d"), ("_2006", "_%Y"), ("__2", "%_j"), ("_2", "%e"),
    ("3", "%-I"), ("4", "%-M"), ("5", "%-S"), ("PM", "%p"), ("pm", "%P"),
    ("-07:00:00", "%::z"), ("-07:00", "%:z"), ("-0700", "%z"), ("-07", "%:::z"),
    ("Z07:00:00", "%::z"), ("Z07:00", "%:z"), ("Z0700", "%z"), ("Z07", "%:::z"),
];

/// The pieces of a layout, each with its format. Text and fractions of a second have none.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, Option<&'static str>)> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let field = FIELDS.iter().find(|(name, _)| {
            let starts_word = |after: &str| after.starts_with(|c: char| c.is_ascii_lowercase());
            rest.strip_prefix(name)
                .is_some_and(|after| !(["Jan", "Mon"].contains(name) && starts_word(after)))
        });
        let digits = rest
            .strip_prefix(['.', ','])
            .map(|after| after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default());
        let fraction =
            digits.filter(|digits| ['0', '9'].iter().any(|it| digits.trim_matches(*it).is_empty()));
        let length =
            field.map_or(first.len_utf8() + fraction.map_or(0, str::len), |(name, _)| name.len());
        let (piece, after) = rest.split_at(length);
        rest = after;
        Some((piece, field.map(|(_, format)| *format)))
    })
}

fn is_fraction(piece: &str) -> bool {
    piece.len() > 1 && piece.starts_with(['.', ','])
}

pub(super) fn write(layout: &str, time: &Zoned) -> String {
    let write = |(piece, format): (&str, Option<&str>)| match format {
        Some(_) if piece.starts_with('Z') && time.offset().is_zero() => "Z".to_owned(),
        Some("%Z") if time.time_zone().iana_name().is_none() => time.strftime("%z").to_string(),
        Some(format) => time.strftime(format).to_string(),
        None if is_fraction(piece) => {
            let digits = format!("{:09}", time.subsec_nanosecond());
            let text = format!("{}{digits:.*}", &piece[..1], piece.len() - 1);
            if piece.ends_with('0') {
                &text
            } else {
                text.trim_end_matches('0').trim_end_matches(['.', ','])
            }
            .to_owned()
        }
        None => piece.to_owned(),
    };
    pieces(layout).map(write).collect()
}

pub(super) fn read(layout: &str, text: &str) -> Option<Zoned> {
    let mut format = String::new();
    let mut text = text.to_owned();
    for (piece, field) in pieces(layout) {
        match field {
            Some(field) if piece.starts_with('Z') => {
                format += field;
                let zero = piece.replace('Z', "+").replace('7', "0");
                text = text
                    .rsplit_once('Z')
                    .map_or(text.clone(), |(before, after)| format!("{before}{zero}{after}"));
            }
            // Go takes the name of a zone that it does not know for UTC.
            Some("%Z") => {
                let names =
                    text.split([' ', '(', ')']).filter(|word| (3..=5).contains(&word.len()));
                let name =
                    names.rev().find(|word| word.bytes().all(|byte| byte.is_ascii_uppercase()))?;
                format += name;
            }
            // A fraction may follow seconds, whatever the layout says.
            Some(seconds @ ("%S" | "%-S")) => format.extend([seconds, "%.f"]),
            Some(field) => format += field,
            None if is_fraction(piece) => {}
            None => format += &piece.replace('%', "%%"),
        }
    }
    let parts: BrokenDownTime = strtime::parse(format, text).ok()?;
    let date = parts.day_of_year().and_then(|_| parts.to_date().ok());
    let date = date.or_else(|| {
        jiff::civil::Date::new(
            parts.year().unwrap_or(0),
            parts.month().unwrap_or(1),
            parts.day().unwrap_or(1),
        )
        .ok()
    })?;
    let zone =
        parts.offset().filter(|offset| !offset.is_zero()).map_or(TimeZone::UTC, TimeZone::fixed);
    date.to_datetime(parts.to_time().ok()?).to_zoned(zone).ok()
}
