//! Steps such as `@reverse`, which make a new document of the one before.

use std::collections::BTreeMap;

use super::scan::{self, Kind};
use super::{Engine, Result, pretty};

/// About the memory that keeping track of one item takes.
const ITEM_BYTES: usize = 48;

/// Takes the document and the argument.
type Modifier = fn(&mut Engine, &str, &str) -> Result<String>;

const MODIFIERS: [(&str, Modifier); 13] = [
    ("this", |engine, json, _| engine.copy(json)),
    ("valid", |engine, json, _| engine.copy(if scan::is_valid(json) { json } else { "" })),
    ("pretty", pretty::pretty),
    ("ugly", pretty::ugly),
    ("reverse", reverse),
    ("flatten", flatten),
    ("join", join),
    ("keys", keys),
    ("values", values),
    ("group", group),
    ("dig", dig),
    ("tostr", to_string),
    ("fromstr", from_string),
];

/// The modifier that `path` starts with, and what follows its name.
fn find(path: &str) -> Option<(Modifier, &str)> {
    let path = path.strip_prefix('@')?;
    let (name, rest) = path.split_at(path.find([':', '.', '|']).unwrap_or(path.len()));
    MODIFIERS.iter().find(|known| known.0 == name).map(|known| (known.1, rest))
}

pub(super) fn starts(path: &str) -> bool {
    find(path).is_some()
}

/// An argument is one JSON value, or else all up to the next pipe.
fn argument_len(text: &[u8]) -> usize {
    if matches!(text, [b'{' | b'[' | b'"', ..]) {
        return scan::group_len(text);
    }
    let mut at = 0;
    loop {
        at += match text.get(at) {
            None | Some(b'|') => return at,
            Some(b'{' | b'[' | b'"' | b'(') => scan::group_len(&text[at..]),
            Some(_) => 1,
        };
    }
}

impl Engine {
    /// Runs the modifier that `path` starts with. Gives its result, and the rest of the path.
    pub(super) fn modify<'p>(
        &mut self,
        json: &str,
        path: &'p str,
    ) -> Result<Option<(String, &'p str)>> {
        let Some((modifier, rest)) = find(path) else { return Ok(None) };
        let (argument, rest) = match rest.strip_prefix(':') {
            Some(text) => text.split_at(argument_len(text.as_bytes())),
            None => ("", rest),
        };
        Ok(Some((modifier(self, json, argument)?, rest)))
    }

    fn list_of<'a>(&mut self, items: impl Iterator<Item = &'a str>) -> Result<String> {
        let mut out = String::from("[");
        for item in items {
            self.append(&mut out, &[item])?;
        }
        Ok(out + "]")
    }

    fn object_of<'a>(&mut self, all: impl Iterator<Item = (&'a str, &'a str)>) -> Result<String> {
        let mut out = String::from("{");
        for (key, value) in all {
            self.append(&mut out, &[key, ":", value])?;
        }
        Ok(out + "}")
    }

    pub(super) fn collect<T>(&mut self, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
        items.map(|item| self.charge(ITEM_BYTES).map(|()| item)).collect()
    }
}

/// A member of a modifier's argument.
pub(super) fn option<'a>(argument: &'a str, name: &str) -> Option<&'a str> {
    let members = scan::members(scan::value(argument).filter(|json| json.starts_with('{'))?);
    members.filter(|(key, _)| scan::text(key) == name).map(|(_, value)| value).last()
}

pub(super) fn is_set(argument: &str, name: &str) -> bool {
    option(argument, name).and_then(scan::truth).unwrap_or(false)
}

/// `text` as a JSON string, escaped as Go does it.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = serde_json::Value::from(text).to_string();
    for c in ['<', '>', '&', '\u{2028}', '\u{2029}'] {
        quoted = quoted.replace(c, &format!("\\u{:04x}", u32::from(c)));
    }
    quoted
}

fn typed(json: &str) -> (Kind, &str) {
    let value = scan::value(json).unwrap_or_default();
    (scan::kind(value), value)
}

/// What stands between the brackets.
fn content(json: &str) -> &str {
    let inside = scan::inside(json.trim_ascii());
    inside.strip_suffix([']', '}']).unwrap_or(inside)
}

fn reverse(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    match typed(json) {
        (Kind::List, list) => {
            let items = engine.collect(scan::children(list))?;
            engine.list_of(items.into_iter().rev())
        }
        (Kind::Object, object) => {
            let members = engine.collect(scan::members(object))?;
            engine.object_of(members.into_iter().rev())
        }
        _ => engine.copy(json),
    }
}

fn flatten(engine: &mut Engine, json: &str, argument: &str) -> Result<String> {
    fn add(engine: &mut Engine, out: &mut String, list: &str, is_deep: bool) -> Result<()> {
        scan::children(list).try_for_each(|item| match scan::kind(item) {
            Kind::List if is_deep => engine.step(item, |engine| add(engine, out, item, true)),
            Kind::List => match content(item).trim_ascii() {
                "" => Ok(()),
                items => engine.append(out, &[items]),
            },
            _ => engine.append(out, &[item]),
        })
    }
    let (Kind::List, list) = typed(json) else { return engine.copy(json) };
    let mut out = String::from("[");
    add(engine, &mut out, list, is_set(argument, "deep"))?;
    Ok(out + "]")
}

fn join(engine: &mut Engine, json: &str, argument: &str) -> Result<String> {
    let (Kind::List, list) = typed(json) else { return engine.copy(json) };
    let objects = scan::children(list).filter(|item| item.starts_with('{'));
    if is_set(argument, "preserve") {
        let contents = engine.collect(objects.map(content))?;
        return engine.copy(&format!("{{{}}}", contents.join(",")));
    }
    // A key keeps its first place and gets its last value.
    let (mut members, mut places) = (Vec::new(), BTreeMap::new());
    for (key, value) in objects.flat_map(scan::members) {
        engine.charge(2 * ITEM_BYTES + key.len())?;
        let place = *places.entry(scan::text(key)).or_insert(members.len());
        match members.get_mut(place) {
            Some((_, earlier)) => *earlier = value,
            None => members.push((key, value)),
        }
    }
    engine.object_of(members.into_iter())
}

fn keys(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    match typed(json) {
        (_, "") => engine.copy("[]"),
        (Kind::Object, object) => engine.list_of(scan::members(object).map(|(key, _)| key)),
        (_, other) => engine.list_of(scan::children(other).map(|_| "null")),
    }
}

fn values(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    match typed(json) {
        (_, "") => engine.copy("[]"),
        (Kind::List, _) => engine.copy(json),
        (_, other) => engine.list_of(scan::children(other)),
    }
}

/// From an object of lists to a list of objects.
fn group(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    let (Kind::Object, object) = typed(json) else { return Ok(String::new()) };
    let mut rows = Vec::new();
    for (key, list) in scan::members(object).filter(|(_, value)| value.starts_with('[')) {
        for (index, item) in scan::children(list).enumerate() {
            if index == rows.len() {
                engine.charge(ITEM_BYTES)?;
                rows.push(String::from("{"));
            }
            engine.append(&mut rows[index], &[key, ":", item])?;
        }
    }
    rows.iter_mut().for_each(|row| row.push('}'));
    engine.list_of(rows.iter().map(String::as_str))
}

/// What a path finds at any depth.
fn dig(engine: &mut Engine, json: &str, path: &str) -> Result<String> {
    fn add(engine: &mut Engine, out: &mut String, json: &str, path: &str) -> Result<()> {
        if let Some(found) = engine.get(json, path)? {
            engine.append(out, &[&found])?;
        }
        if !scan::is_container(json) {
            return Ok(());
        }
        engine.step(json, |engine| {
            scan::children(json).try_for_each(|child| add(engine, out, child, path))
        })
    }
    let mut out = String::from("[");
    add(engine, &mut out, typed(json).1, path)?;
    Ok(out + "]")
}

fn to_string(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    // Paid beforehand, since escaping can make one byte six.
    engine.charge(json.len().saturating_mul(6))?;
    Ok(quote(json))
}

fn from_string(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    engine.charge(json.len())?;
    Ok(if scan::is_valid(json) { scan::text(typed(json).1) } else { String::new() })
}
