//! The functions that a template may call.

mod args;
mod certificates;
mod collections;
mod decode;
mod encoding;
mod format;
pub(crate) mod json;
mod logic;
mod numbers;
mod pem;
mod printf;
mod strings;
mod yaml;

use std::cmp::Ordering;

use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, SHA256, SHA512};

pub(crate) use args::Args;
pub(crate) use format::to_text;

use crate::error::{Fault, shorten};
use crate::limits::Meter;
use crate::syntax::Extra;
use crate::value::Value;

type Result<T = Value> = std::result::Result<T, Fault>;

/// No upper bound on the number of arguments.
const MANY: usize = usize::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Function {
    pub(crate) name: &'static str,
    pub(crate) behaviour: Behaviour,
}

#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    /// Walks no list or map, and returns something small or something that exists already.
    Picks(fn(Args) -> Result),
    /// Takes time in proportion to its arguments and its result.
    Makes(fn(Args) -> Result),
    /// The same, but much more of it for each byte.
    MakesSlowly(fn(Args) -> Result),
    /// Does work that shows in neither, and charges for that itself.
    Metered(fn(Args, &mut Meter) -> Result),
    /// Evaluates its arguments only until one has this truth.
    StopsAt(bool),
    Requires,
    Fails,
    Extra,
}

impl Behaviour {
    pub(crate) fn cost_of_reading(self, value: &Value) -> usize {
        match (self, value) {
            (Behaviour::MakesSlowly(_), Value::String(text)) => text.len().saturating_mul(4),
            (Behaviour::Makes(_) | Behaviour::MakesSlowly(_), _) | (_, Value::String(_)) => {
                value.weight()
            }
            _ => 0,
        }
    }
}

use Behaviour::{Fails, Makes, MakesSlowly, Metered, Picks, Requires, StopsAt};

/// Name, fewest and most arguments, behaviour.
#[rustfmt::skip]
const FUNCTIONS: &[(&str, usize, usize, Behaviour)] = &[
    ("and", 1, MANY, StopsAt(false)),
    ("or", 1, MANY, StopsAt(true)),
    ("not", 1, 1, Picks(logic::empty)),
    ("eq", 2, MANY, Picks(|args| logic::equals_any(args).map(Value::Bool))),
    ("ne", 2, 2, Picks(|args| logic::equals_any(args).map(|equal| Value::Bool(!equal)))),
    ("lt", 2, 2, Picks(|args| logic::compare(args, Ordering::is_lt))),
    ("le", 2, 2, Picks(|args| logic::compare(args, Ordering::is_le))),
    ("gt", 2, 2, Picks(|args| logic::compare(args, Ordering::is_gt))),
    ("ge", 2, 2, Picks(|args| logic::compare(args, Ordering::is_ge))),
    ("empty", 1, 1, Picks(logic::empty)),
    ("default", 1, 2, Picks(logic::default)),
    ("coalesce", 0, MANY, Picks(logic::coalesce)),
    ("ternary", 3, 3, Picks(logic::ternary)),
    ("required", 2, 2, Requires),
    ("fail", 1, 1, Fails),

    ("print", 0, MANY, Makes(format::print)),
    ("println", 0, MANY, Makes(format::println)),
    ("printf", 1, MANY, MakesSlowly(printf::printf)),
    ("toString", 1, 1, Makes(format::print)),
    ("quote", 0, MANY, Makes(format::quote)),
    ("squote", 0, MANY, Makes(format::squote)),

    ("upper", 1, 1, Makes(|args| strings::change_case(args, char::to_uppercase))),
    ("lower", 1, 1, Makes(|args| strings::change_case(args, char::to_lowercase))),
    ("trim", 1, 1, Makes(strings::trim)),
    ("trimAll", 2, 2, MakesSlowly(strings::trim_all)),
    ("trimPrefix", 2, 2, Makes(|args| strings::strip(args, <[u8]>::strip_prefix))),
    ("trimSuffix", 2, 2, Makes(|args| strings::strip(args, <[u8]>::strip_suffix))),
    ("trunc", 2, 2, Makes(strings::trunc)),
    ("replace", 3, 3, Makes(strings::replace)),
    ("repeat", 2, 2, Makes(strings::repeat)),
    ("indent", 2, 2, Makes(|args| strings::indent(args, ""))),
    ("nindent", 2, 2, Makes(|args| strings::indent(args, "\n"))),
    ("contains", 2, 2, Picks(|args| strings::test(args, strings::contains))),
    ("hasPrefix", 2, 2, Picks(|args| strings::test(args, <[u8]>::starts_with))),
    ("hasSuffix", 2, 2, Picks(|args| strings::test(args, <[u8]>::ends_with))),
    ("split", 2, 2, Makes(strings::split)),
    ("splitList", 2, 2, Makes(strings::split_list)),
    ("join", 2, 2, Makes(strings::join)),

    ("len", 1, 1, Picks(collections::len)),
    ("index", 1, MANY, Picks(collections::index)),
    ("slice", 1, 3, Makes(collections::slice)),
    ("list", 0, MANY, Makes(|args| Value::list(args.0.iter().cloned()))),
    ("first", 1, 1, Picks(|args| collections::pick(args, <[Value]>::first))),
    ("last", 1, 1, Picks(|args| collections::pick(args, <[Value]>::last))),
    ("append", 2, 2, Makes(collections::append)),
    ("dict", 0, MANY, Makes(collections::dict)),
    ("get", 2, 2, Picks(collections::get)),
    ("hasKey", 2, 2, Picks(collections::has_key)),
    ("keys", 1, 1, Makes(collections::keys)),

    ("int", 1, 1, Picks(|args| Ok(Value::Int(numbers::to_int(args.value(0)))))),
    ("add", 0, MANY, Picks(numbers::add)),
    ("sub", 2, 2, Picks(numbers::sub)),

    ("b64enc", 1, 1, Makes(encoding::b64enc)),
    ("b64dec", 1, 1, Makes(encoding::b64dec)),
    ("sha1sum", 1, 1, Makes(|args| encoding::digest(args, &SHA1_FOR_LEGACY_USE_ONLY))),
    ("sha256sum", 1, 1, Makes(|args| encoding::digest(args, &SHA256))),
    ("sha512sum", 1, 1, Makes(|args| encoding::digest(args, &SHA512))),
    ("urlquery", 0, MANY, Makes(encoding::urlquery)),
    ("html", 0, MANY, Makes(encoding::html)),
    ("js", 0, MANY, Makes(encoding::js)),

    ("toJson", 1, 1, Makes(|args| json::encode(args, json::Style::Compact))),
    ("toRawJson", 1, 1, Makes(|args| json::encode(args, json::Style::Raw))),
    ("toPrettyJson", 1, 1, Makes(|args| json::encode(args, json::Style::Pretty))),
    ("toYaml", 1, 1, MakesSlowly(yaml::encode)),
    ("fromJson", 1, 1, Metered(decode::from_json)),
    ("fromYaml", 1, 1, Metered(decode::from_yaml)),

    ("filterPEM", 2, 2, Makes(pem::filter)),
    ("filterCertChain", 2, 2, Makes(certificates::filter_chain)),
];

impl Function {
    /// Finds the function for a call with `count` arguments, or says why there is none.
    pub(crate) fn resolve(
        name: &str,
        count: usize,
        extra: Option<Extra>,
    ) -> std::result::Result<Function, String> {
        let extra = extra.map(|Extra { name, arity }| (name, arity, arity, Behaviour::Extra));
        let Some(&(name, fewest, most, behaviour)) =
            extra.iter().chain(FUNCTIONS).find(|known| known.0 == name)
        else {
            return Err(refusal(shorten(name)));
        };
        let wanted = match most {
            _ if (fewest..=most).contains(&count) => return Ok(Function { name, behaviour }),
            MANY => format!("at least {fewest}"),
            _ if most == fewest => most.to_string(),
            _ => format!("{fewest} to {most}"),
        };
        Err(format!("wrong number of arguments for {name}: it takes {wanted} and gets {count}"))
    }
}

fn refusal(name: &str) -> String {
    const UNSTABLE: [&str; 7] =
        ["now", "ago", "uuidv4", "htpasswd", "bcrypt", "shuffle", "encryptAES"];
    if UNSTABLE.contains(&name) || name.starts_with("rand") || name.starts_with("gen") {
        return format!(
            "function {name:?} is refused: its result differs at each render, which would restart pods for ever"
        );
    }
    match FUNCTIONS.iter().find(|known| known.0.eq_ignore_ascii_case(name)) {
        Some((known, ..)) => format!("function {name:?} is not supported; did you mean {known:?}?"),
        None if name.to_ascii_lowercase().contains("pkcs12") => {
            format!("function {name:?} is not supported; store the key and certificates as PEM")
        }
        None => format!("function {name:?} is not supported"),
    }
}

#[cfg(test)]
mod tests {
    use super::FUNCTIONS;

    #[test]
    fn every_function_is_documented_and_tested() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/templates.md");
        let manual = &std::fs::read_to_string(manual).unwrap();
        let tests = concat!(
            include_str!("../../tests/templates/cases.rs"),
            include_str!("../../tests/templates/pem.rs"),
            include_str!("../../tests/templates/errors.rs")
        );
        for (name, ..) in FUNCTIONS {
            let has_name =
                |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == *name);
            assert!(has_name(manual), "{name} is not in the manual");
            assert!(has_name(tests), "{name} has no test");
        }
    }
}
