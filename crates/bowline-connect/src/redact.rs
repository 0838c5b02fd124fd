//! Servers quote the values that they refuse.

use std::cmp::Reverse;

use serde_json::Value;

/// `text` without any of `secrets`, whether it has them as they are or escaped as in JSON.
///
/// ```
/// assert_eq!(bowline_connect::redact("no such id: hunter2", ["hunter2"]), "no such id: …");
/// ```
pub fn redact<'a>(text: &str, secrets: impl IntoIterator<Item = &'a str>) -> String {
    let mut secrets: Vec<_> = secrets.into_iter().filter(|secret| !secret.is_empty()).collect();
    // One may be a part of another, which would then be found no more.
    secrets.sort_by_key(|secret| Reverse(secret.len()));
    secrets.into_iter().fold(text.to_owned(), |text, secret| {
        let quoted = Value::from(secret).to_string();
        text.replace(&quoted[1..quoted.len() - 1], "…").replace(secret, "…")
    })
}
