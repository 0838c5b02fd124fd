//! The generator `Password`.

use std::collections::BTreeSet;

use bowline_runtime::{Data, Halt, Result, text::given};
use data_encoding::{BASE32, BASE64, BASE64URL, HEXLOWER};
use futures::future::BoxFuture;
use rand::seq::{IndexedRandom, SliceRandom};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{Description, Generator, Made, Mode, Named, Request, Values, parse, schema};

const SYMBOLS: &str = "~!@#$%^&*()_+`-={}|[]\\:\"<>?,./";
const MAX_LENGTH: usize = 4096;
const MAX_KEYS: usize = 100;

pub(crate) struct Password;

/// Makes random passwords.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settings {
    /// The number of characters. Default: 24.
    #[schemars(with = "Option<i32>")]
    length: Option<usize>,
    /// How many of them are digits. Default: a quarter.
    #[schemars(with = "Option<i32>")]
    digits: Option<usize>,
    /// How many of them are symbols. Default: a quarter.
    #[schemars(with = "Option<i32>")]
    symbols: Option<usize>,
    /// The symbols to choose from.
    symbol_characters: Option<String>,
    /// Leaves out upper-case letters.
    no_upper: Option<bool>,
    /// Lets a character come more than once.
    allow_repeat: Option<bool>,
    /// The keys, of which each gets a password of its own. Default: password.
    secret_keys: Option<Vec<String>>,
    /// How the password is encoded. Default: raw.
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Encoding {
    Raw,
    Base64,
    Base64Url,
    Base32,
    Hex,
}

/// Settings that can be met.
struct Rules {
    /// The characters to choose from, and how many.
    classes: [(Vec<char>, usize); 3],
    repeats: bool,
    keys: Vec<String>,
    encoding: Encoding,
}

impl Rules {
    fn of(settings: &Value, field: &str) -> Result<Self> {
        let it: Settings = parse(settings, field)?;
        let invalid = |name: &str, problem: String| {
            Err(Halt::invalid(format_args!("{field}.{name}"), problem))
        };
        let length = it.length.filter(|length| *length > 0).unwrap_or(24);
        let [digits, symbols] = [it.digits, it.symbols].map(|count| count.unwrap_or(length / 4));
        let Some(letters) =
            length.checked_sub(digits.saturating_add(symbols)).filter(|_| length <= MAX_LENGTH)
        else {
            return invalid(
                "length",
                format!(
                    "it must be at least digits and symbols together, and at most {MAX_LENGTH}"
                ),
            );
        };
        let upper = ('A'..='Z').filter(|_| it.no_upper != Some(true));
        let symbol_characters =
            BTreeSet::from_iter(given(&it.symbol_characters).unwrap_or(SYMBOLS).chars());
        let classes: [(Vec<char>, usize); 3] = [
            (('a'..='z').chain(upper).collect(), letters),
            (('0'..='9').collect(), digits),
            (symbol_characters.into_iter().collect(), symbols),
        ];
        let repeats = it.allow_repeat == Some(true);
        for ((choices, count), name) in classes.iter().zip(["letters", "digits", "symbols"]) {
            if !repeats && *count > choices.len() {
                return invalid(
                    "allowRepeat",
                    format!(
                        "{count} {name} are needed and there are {}; set it to true",
                        choices.len()
                    ),
                );
            }
        }
        let keys = it
            .secret_keys
            .filter(|keys| !keys.is_empty())
            .unwrap_or_else(|| vec!["password".to_owned()]);
        if keys.len() > MAX_KEYS
            || BTreeSet::from_iter(&keys).len() < keys.len()
            || keys.iter().any(|key| Data::check_key(key).is_err())
        {
            return invalid(
                "secretKeys",
                format!(
                    "give at most {MAX_KEYS} different keys of letters, digits, '-', '_' or '.'"
                ),
            );
        }
        Ok(Self { classes, repeats, keys, encoding: it.encoding.unwrap_or(Encoding::Raw) })
    }

    fn draw(&self) -> Vec<u8> {
        let (random, mut drawn) = (&mut rand::rng(), Vec::<char>::new());
        for (choices, count) in &self.classes {
            if self.repeats {
                drawn.extend((0..*count).filter_map(|_| choices.choose(random)));
            } else {
                drawn.extend(choices.sample(random, *count));
            }
        }
        drawn.shuffle(random);
        let password = String::from_iter(drawn);
        match self.encoding {
            Encoding::Raw => password,
            Encoding::Base64 => BASE64.encode(password.as_bytes()),
            Encoding::Base64Url => BASE64URL.encode(password.as_bytes()),
            Encoding::Base32 => BASE32.encode(password.as_bytes()),
            Encoding::Hex => HEXLOWER.encode(password.as_bytes()),
        }
        .into()
    }
}

impl Named for Password {
    const KIND: &str = "Password";
    const PLURAL: &str = "passwords";
}

impl Generator for Password {
    fn describe(&self) -> Description {
        Description::new("passwordSpec", schema::<Settings>)
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        Rules::of(settings, field).map(|_| Mode::Random)
    }

    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        Box::pin(async {
            let rules = Rules::of(request.settings, request.refs.field())?;
            Ok(Values::from_iter(rules.keys.iter().map(|key| (key.clone(), rules.draw()))).into())
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn draw(settings: Value) -> Result<String> {
        Ok(String::from_utf8(Rules::of(&settings, "spec")?.draw()).unwrap())
    }

    #[test]
    fn a_password_has_exactly_its_counts_and_no_character_twice() {
        let password = draw(json!({})).unwrap();
        let count = |test: fn(&char) -> bool| password.chars().filter(test).count();
        assert_eq!(
            [char::is_ascii_alphabetic, char::is_ascii_digit, char::is_ascii_punctuation]
                .map(count),
            [12, 6, 6]
        );
        assert_eq!(BTreeSet::from_iter(password.chars()).len(), 24);

        let settings = json!({"length": 3, "digits": 0, "symbols": 3, "symbolCharacters": "é", "allowRepeat": true, "encoding": "hex"});
        assert_eq!(draw(settings).unwrap(), "c3a9c3a9c3a9");
    }

    #[test]
    fn settings_that_cannot_be_met_are_named() {
        for (settings, field) in [
            (json!({"length": 4, "digits": 5}), "spec.length"),
            (json!({"length": 1_000_000}), "spec.length"),
            (json!({"digits": -1}), "spec.digits"),
            (json!({"length": 64}), "spec.allowRepeat"),
            (json!({"secretKeys": ["a", "a"]}), "spec.secretKeys"),
        ] {
            assert!(draw(settings).unwrap_err().message().starts_with(field), "{field}");
        }
    }
}
