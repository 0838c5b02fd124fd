//! Templates that give a YAML map of keys and values.

use std::collections::BTreeMap;

use bowline_runtime::{Data, Halt, Result};

use crate::reason;

pub(super) fn pairs(document: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let mut pairs = parse(document)?;
    // The parser ends a block with a line break even where the document has none. That block is the
    // one that grows with the document.
    if !document.ends_with(b"\n") && pairs.iter().any(|(_, value)| value.ends_with(b"\n")) {
        let grown = parse(&[document, b"x"].concat()).unwrap_or_default();
        for ((_, value), (_, grown)) in pairs.iter_mut().zip(grown) {
            if value.strip_suffix(b"\n").is_some_and(|text| grown == [text, b"x\n"].concat()) {
                value.pop();
            }
        }
    }
    Ok(pairs)
}

/// Scalars keep their text, so a password such as `0123` is not read as a number.
fn parse(document: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: 2,
            max_nodes: 20_000,
            max_total_scalar_bytes: 2 * Data::MAX_BYTES,
        },
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
        with_snippet: false,
    };
    let pairs: Option<BTreeMap<String, Option<String>>> = serde_saphyr::from_slice_with_options(
        document, options,
    )
    .map_err(|_| {
        let message =
            "the result is not a YAML map of strings within 20,000 nodes; pipe each value to quote";
        Halt::stalled(reason::BAD_VALUE, message)
    })?;
    let pairs = pairs.into_iter().flatten();
    Ok(pairs.map(|(key, value)| (key, value.unwrap_or_default().into())).collect())
}

/// Whether `value` stands unquoted in `document`, where External Secrets would spell it otherwise.
pub(super) fn would_convert(document: &[u8], value: &[u8]) -> bool {
    const WORDS: [&str; 8] = ["y", "n", "yes", "no", "on", "off", "true", "false"];
    let Ok(text) = str::from_utf8(value) else { return false };
    let is_converted = (WORDS.contains(&&*text.to_lowercase())
        && !["true", "false"].contains(&text))
        || text
            .replace('_', "")
            .parse::<f64>()
            .is_ok_and(|number| number.is_finite() && number.to_string() != text)
        || text.strip_prefix("0x").is_some_and(|digits| u64::from_str_radix(digits, 16).is_ok());
    is_converted
        && String::from_utf8_lossy(document)
            .lines()
            .any(|line| line.trim_end().ends_with(&format!(": {text}")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_block_at_the_end_gains_no_line_break() {
        let pairs = super::pairs(b"a: |\n  x\nb: |\n  x").unwrap();
        assert_eq!(pairs, [("a".into(), "x\n".into()), ("b".into(), "x".into())]);
    }

    use super::{pairs as yaml_pairs, *};

    #[test]
    fn yaml_scalars_keep_their_text() {
        let pairs = yaml_pairs(b"pin: 0123\nv: 1.10\non: yes\nnone:\nv: 1.20\n").unwrap();
        let pairs: Vec<_> = pairs.iter().map(|(key, value)| (&**key, &**value)).collect();
        let expected = [("none", &b""[..]), ("on", b"yes"), ("pin", b"0123"), ("v", b"1.20")];
        assert_eq!(pairs, expected);
        assert_eq!(yaml_pairs(b"\n").unwrap(), []);
        assert!(!yaml_pairs(b"a: [hunter2").unwrap_err().message().contains("hunter2"));
    }

    #[test]
    fn only_what_is_unquoted_and_would_be_respelled_counts_as_converted() {
        let document = b"a: 0123\nb: yes\nc: 5432\nd: '1.10'\ne: true\n";
        assert_eq!(
            ["0123", "yes", "5432", "1.10", "true"]
                .map(|it| would_convert(document, it.as_bytes())),
            [true, true, false, false, false]
        );
    }
}
