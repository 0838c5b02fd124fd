//! Values as Python source that Pulp's settings loader reads back unchanged.

use serde_json::{Value, json};

pub(crate) fn literal(value: &Value) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        // The loader evaluates text that starts with a word such as `@int`. `@str` does not stop
        // `@format`, `@jinja`, `@get` or `@read_file`; `@json` stops them all.
        Value::String(text) if text.starts_with('@') => json!(format!("@json {value}")).to_string(),
        // Python has all of the escapes that serde_json writes, and that writes no surrogates.
        Value::String(_) | Value::Number(_) => value.to_string(),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(literal))),
        Value::Object(fields) => {
            let field = |(key, value)| format!("{}: {}", json!(key), literal(value));
            format!("{{{}}}", joined(fields.iter().map(field)))
        }
    }
}

/// Whether the loader may take the first word of this text for one of its own, such as `@int`.
pub(crate) fn is_evaluated(text: &str) -> bool {
    let word = text.strip_prefix('@').and_then(|rest| rest.split(' ').next());
    word.is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase() || c == '_'))
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// What stands between the quotes in the last `name = "…"` or `"name": "…"` of a file. Escapes are
/// not decoded.
pub(crate) fn assigned<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    const QUOTES: [char; 2] = ['"', '\''];
    let mut places =
        source.rmatch_indices(name).filter(|(at, _)| !source[..*at].ends_with(is_in_name));
    places.find_map(|(at, _)| {
        let rest = source[at + name.len()..].trim_start_matches(QUOTES).trim_start();
        let rest = rest.strip_prefix([':', '='])?.trim_start();
        let quote = rest.chars().next().filter(|c| QUOTES.contains(c))?;
        Some(rest[1..].split_once(quote)?.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_stays_data() {
        for (value, source) in [
            (json!({"a": [true, false, null, 1.5]}), r#"{"a": [True, False, None, 1.5]}"#),
            (json!("p'w\\x\"$y\n\0😀"), r#""p'w\\x\"$y\n\u0000😀""#),
            (json!("@int 5"), r#""@json \"@int 5\"""#),
            (json!(["@format {env[HOME]}"]), r#"["@json \"@format {env[HOME]}\""]"#),
        ] {
            assert_eq!(literal(&value), source);
        }
    }

    #[test]
    fn only_a_plain_word_after_an_at_sign_is_evaluated() {
        let texts = ["@int 5", "@read_file /a", "@none", "@k3(x", "a@int 5"];
        assert_eq!(texts.map(is_evaluated), [true, true, true, false, false]);
    }

    #[test]
    fn an_assignment_is_found_by_its_whole_name() {
        let source =
            "D = {'HOST': 'db', \"PORT\":\"5\"}\nREDIS_HOST =  \"it's\"\nHOSTS = 'no'\nN = 1";
        let found = ["HOST", "PORT", "REDIS_HOST", "N", "USER"].map(|name| assigned(source, name));
        assert_eq!(found, [Some("db"), Some("5"), Some("it's"), None, None]);
    }
}
