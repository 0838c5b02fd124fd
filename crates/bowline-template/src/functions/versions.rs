//! `semver` and `semverCompare`. Their versions and ranges are looser than those of the `semver`
//! crate: `v1.2` is a version, and `1.2 - 1.4 || ~2.x` a range.

use std::cmp::Ordering;

use super::{Args, Result};
use crate::error::Fault;
use crate::value::Value;

const NO_VERSION: Fault = Fault::Invalid("the input is not a semantic version");
const NO_RANGE: Fault =
    Fault::Argument { index: 0, wanted: "a range of versions, such as \">=1.2 <2\"" };

struct Version<'a> {
    numbers: [u64; 3],
    /// How many of them are written, up to the first wildcard.
    given: usize,
    prerelease: &'a str,
    metadata: &'a str,
}

impl<'a> Version<'a> {
    fn read(text: &'a str, allows_wildcards: bool) -> Option<Self> {
        let cut = |text: &'a str, mark| match text.split_once(mark) {
            None => Some((text, "")),
            Some((before, after)) => {
                let is_label = |label: &str| {
                    !label.is_empty()
                        && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
                };
                after.split('.').all(is_label).then_some((before, after))
            }
        };
        let (rest, metadata) = cut(text.strip_prefix('v').unwrap_or(text), '+')?;
        let (rest, prerelease) = cut(rest, '-')?;
        let mut version = Self { numbers: [0; 3], given: 0, prerelease, metadata };
        for (at, part) in rest.splitn(3, '.').enumerate() {
            if allows_wildcards && matches!(part, "x" | "X" | "*") {
                break;
            }
            (version.numbers[at], version.given) = (part.parse().ok()?, at + 1);
        }
        Some(version)
    }

    fn compare(&self, other: &Self) -> Ordering {
        // Numbers come before words, and any prerelease before the release.
        let key = |version: &Self| {
            let labels = version
                .prerelease
                .split('.')
                .map(|label| label.parse::<u64>().map_err(|_| label.to_owned()));
            (version.numbers, version.prerelease.is_empty(), labels.collect::<Vec<_>>())
        };
        key(self).cmp(&key(other))
    }

    fn satisfies(&self, operator: &str, bound: &Self) -> Option<bool> {
        let shares = |count: usize| self.numbers[..count] == bound.numbers[..count];
        let exact = self.compare(bound);
        // `1.2` stands for all of `1.2.x`.
        let loose = if bound.given < 3 && shares(bound.given) { Ordering::Equal } else { exact };
        let first_change = bound.numbers[..bound.given].iter().position(|number| *number > 0);
        Some(match operator {
            "" | "=" => loose.is_eq() && exact.is_ge(),
            "!=" => loose.is_ne(),
            ">" if bound.given == 0 => exact.is_gt(),
            ">" => loose.is_gt(),
            "<" => exact.is_lt(),
            ">=" | "=>" => exact.is_ge(),
            "<=" | "=<" => loose.is_le(),
            "~" | "~>" => {
                exact.is_ge()
                    && (shares(bound.given.min(2)) || (bound.given == 3 && first_change.is_none()))
            }
            "^" => exact.is_ge() && shares(first_change.map_or(bound.given, |at| at + 1)),
            _ => return None,
        })
    }

    /// Whether it lies within all bounds of `range`.
    fn is_within(&self, range: &str) -> Option<bool> {
        let mut words = range.split([' ', ',', '\t']).filter(|word| !word.is_empty()).peekable();
        let (mut holds, mut takes_prereleases) = (words.peek().is_some().then_some(true)?, false);
        while let Some(word) = words.next() {
            let (operator, bound) =
                word.split_at(word.find(|c| !"=!<>~^-".contains(c)).unwrap_or(word.len()));
            let bound = Version::read(if bound.is_empty() { words.next()? } else { bound }, true)?;
            let operator = match operator {
                "" if words.peek() == Some(&"-") => ">=",
                "-" => "<=",
                other => other,
            };
            holds &= self.satisfies(operator, &bound)?;
            takes_prereleases |= !bound.prerelease.is_empty();
        }
        Some(holds && (takes_prereleases || self.prerelease.is_empty()))
    }
}

pub(super) fn parse(args: Args) -> Result {
    let Version { numbers, prerelease, metadata, .. } =
        Version::read(args.text(0)?, false).ok_or(NO_VERSION)?;
    let marked =
        |mark, text: &str| if text.is_empty() { String::new() } else { format!("{mark}{text}") };
    let text = numbers.map(|number| number.to_string()).join(".")
        + &marked('-', prerelease)
        + &marked('+', metadata);
    let [major, minor, patch] = numbers.map(|number| Value::Int(number as i64));
    let fields = vec![
        ("Major", major),
        ("Minor", minor),
        ("Patch", patch),
        ("Prerelease", Value::string(prerelease)),
        ("Metadata", Value::string(metadata)),
        ("Original", args.value(0).clone()),
        ("String", Value::string(&text)),
    ];
    Ok(Value::record("*semver.Version", text, fields))
}

pub(super) fn compare(args: Args) -> Result {
    if args.string(0)?.len() + args.string(1)?.len() > 1000 {
        return Err(Fault::Invalid("the range and the version are longer than 1,000 bytes"));
    }
    let version = Version::read(args.text(1)?, false).ok_or(NO_VERSION)?;
    let within: Option<Vec<bool>> =
        args.text(0)?.split("||").map(|range| version.is_within(range)).collect();
    Ok(Value::Bool(within.ok_or(NO_RANGE)?.contains(&true)))
}
