//! A refusal of a write may quote what was sent. This keeps its words, and takes the values out.

use base64::prelude::{BASE64_STANDARD, Engine};
use memchr::memmem;
use serde_json::Value;

use super::api::ApiError;
use crate::text;

const MAX_MESSAGE: usize = 600;
/// A word that has this many bytes in a row in common with a value is taken to be a part of it.
const PART: usize = 12;
const WITHHELD: &str = "[withheld]";

impl ApiError {
    /// Whether a policy or a webhook has refused, and not the API server's own validation.
    pub(super) fn is_denial(&self) -> bool {
        let words = ["denied request", "denied the request"];
        matches!(self, Self::Refused(status) if words.iter().any(|it| status.message.contains(it)))
    }

    /// Without the values of these Secrets or ConfigMaps.
    pub(crate) fn without_values(self, objects: &[&Value]) -> Self {
        let is_denial = self.is_denial();
        let Self::Refused(mut status) = self else { return self };
        let causes = status.details.take().map(|details| details.causes).unwrap_or_default();
        let causes: Vec<String> = (causes.iter().filter(|cause| !cause.field.is_empty()))
            .map(|cause| {
                let harmless =
                    cause.field.starts_with("metadata") || cause.reason == "FieldValueRequired";
                format!(
                    "{}: {}",
                    cause.field,
                    if harmless { &cause.message } else { &cause.reason }
                )
            })
            .collect();
        status.message = match causes.is_empty() || is_denial {
            true => withhold(&status.message, &values(objects)),
            false => causes.join("; "),
        };
        Self::Refused(status)
    }
}

/// Each value as it is sent, and decoded.
fn values(objects: &[&Value]) -> Vec<String> {
    let fields = objects.iter().flat_map(|it| [&it["data"], &it["binaryData"]]);
    let sent =
        fields.filter_map(Value::as_object).flat_map(|it| it.values().filter_map(Value::as_str));
    let decoded = |sent: &str| {
        Some(String::from_utf8_lossy(&BASE64_STANDARD.decode(sent).ok()?).trim().to_owned())
    };
    let mut values =
        Vec::from_iter(sent.flat_map(|sent| decoded(sent).into_iter().chain([sent.to_owned()])));
    values.retain(|value| !value.is_empty());
    values
}

fn withhold(message: &str, values: &[String]) -> String {
    let mut kept = message.as_bytes()[..message.floor_char_boundary(MAX_MESSAGE)].to_vec();
    let bytes = message.as_bytes();
    let mut blank = |start: usize, length: usize| {
        kept.iter_mut().skip(start).take(length).for_each(|it| *it = 0)
    };
    let is_in_word =
        |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_alphanumeric);
    for value in values {
        // Blanking the letter `a` in every word would spell the value out.
        let stands_alone =
            |at: &usize| !is_in_word(at.checked_sub(1)) && !is_in_word(Some(at + value.len()));
        let places =
            memmem::find_iter(bytes, value).filter(|at| value.len() > 3 || stands_alone(at));
        places.for_each(|at| blank(at, value.len()));
    }
    let all = values.join("\n");
    for (at, part) in bytes.windows(PART).enumerate().take(MAX_MESSAGE) {
        if memmem::find(all.as_bytes(), part).is_some() {
            blank(at, PART);
        }
    }
    kept.dedup_by(|a, b| (*a, *b) == (0, 0));
    text::shorten(&String::from_utf8_lossy(&kept).replace('\0', WITHHELD), MAX_MESSAGE).to_string()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_words_stay_and_the_values_go_whole_encoded_or_in_part() {
        let encoded =
            ["two words", "a", "a-long-password-with-parts"].map(|it| BASE64_STANDARD.encode(it));
        let secret = json!({"data": {"x": encoded[0], "y": encoded[1], "z": encoded[2]}});
        let said = format!("change freeze: two words, {}, a, long-password-with", encoded[0]);
        assert_eq!(
            withhold(&said, &values(&[&secret])),
            "change freeze: [withheld], [withheld], [withheld], [withheld]"
        );
    }
}
