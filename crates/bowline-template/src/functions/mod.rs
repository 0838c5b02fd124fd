//! The functions that a template may call.

mod args;
mod arithmetic;
mod collections;
mod crypto;
mod decode;
mod encoding;
mod format;
pub(crate) mod json;
mod lists;
mod logic;
mod maps;
mod numbers;
mod paths;
mod patterns;
mod printf;
mod random;
mod strings;
mod table;
pub(crate) mod time;
mod types;
mod urls;
mod versions;
mod words;
mod yaml;

pub(crate) use args::Args;
pub(crate) use format::to_text;

use self::table::{ALIASES, FUNCTIONS, MUST, VOLATILE};
use crate::edits::Edits;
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
    pub(crate) is_volatile: bool,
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
    /// Takes time that no size shows.
    Timed(fn(Args) -> Result),
    /// Changes a map for all who hold it.
    Changes(fn(Args, &mut Edits, &mut Meter) -> Result),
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

impl Function {
    /// Finds the function for a call with `count` arguments, or says why there is none.
    pub(crate) fn resolve(
        name: &str,
        count: usize,
        extra: Option<Extra>,
    ) -> std::result::Result<Function, String> {
        let extra = extra.map(|Extra { name, arity }| (name, arity, arity, Behaviour::Extra));
        let usual = usual_name(name);
        let Some(&(name, fewest, most, behaviour)) =
            extra.iter().chain(FUNCTIONS).chain(VOLATILE).find(|known| known.0 == usual)
        else {
            return Err(refusal(shorten(name)));
        };
        let wanted = match most {
            _ if (fewest..=most).contains(&count) => {
                let is_volatile = VOLATILE.iter().any(|known| known.0 == name);
                return Ok(Function { name, behaviour, is_volatile });
            }
            MANY => format!("at least {fewest}"),
            _ if most == fewest => most.to_string(),
            _ => format!("{fewest} to {most}"),
        };
        Err(format!("wrong number of arguments for {name}: it takes {wanted} and gets {count}"))
    }
}

/// Sprig has several names for some functions. Where one of them hides an error and its `must` twin
/// does not, both fail here.
fn usual_name(name: &str) -> &str {
    let twin = name.strip_prefix("must").filter(|rest| rest.starts_with(char::is_uppercase));
    let twin = twin.and_then(|rest| {
        MUST.split(' ')
            .find(|plain| plain.get(1..) == rest.get(1..) && plain.eq_ignore_ascii_case(rest))
    });
    let name = twin.unwrap_or(name);
    ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, usual)| usual)
}

fn refusal(name: &str) -> String {
    match FUNCTIONS.iter().chain(VOLATILE).find(|known| known.0.eq_ignore_ascii_case(name)) {
        Some((known, ..)) => format!("function {name:?} is not supported; did you mean {known:?}?"),
        None => format!("function {name:?} is not supported"),
    }
}

#[cfg(test)]
mod tests {
    use super::{FUNCTIONS, VOLATILE};

    #[test]
    fn every_function_is_documented_and_tested() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/templates.md");
        let manual = &std::fs::read_to_string(manual).unwrap();
        let tests = concat!(
            include_str!("../../tests/templates/cases.rs"),
            include_str!("../../tests/templates/crypto.rs"),
            include_str!("../../tests/templates/sprig.rs"),
            include_str!("../../tests/templates/pem.rs"),
            include_str!("../../tests/templates/errors.rs")
        );
        for (name, ..) in FUNCTIONS.iter().chain(VOLATILE) {
            let has_name =
                |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == *name);
            assert!(has_name(manual), "{name} is not in the manual");
            assert!(has_name(tests), "{name} has no test");
        }
    }
}
