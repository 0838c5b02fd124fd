//! A tree of names with facts about each, and its form as text.
//!
//! A line has a name, indented by its depth, and then its facts after tabs. A fact is `key=JSON`;
//! plain text needs no quotes, and a key alone means `true`.

use std::{collections::BTreeMap, fmt};

use serde_json::Value;

const INDENT: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Outline {
    pub(super) facts: BTreeMap<String, Value>,
    pub(super) children: BTreeMap<String, Outline>,
}

impl Outline {
    /// The child of this name, which is added if it is missing.
    pub(super) fn child(&mut self, name: &str) -> &mut Self {
        self.children.entry(name.to_owned()).or_default()
    }

    /// Notes a fact, unless its value is null, false or an empty list.
    pub(super) fn note(&mut self, key: &str, value: impl Into<Value>) -> &mut Self {
        let value = value.into();
        if !(value.is_null() || value == false || value.as_array().is_some_and(Vec::is_empty)) {
            self.facts.insert(key.to_owned(), value);
        }
        self
    }

    pub(super) fn parse(text: &str) -> Self {
        let mut root = Self::default();
        let mut path = Vec::new();
        for line in text.lines() {
            let mut columns = line.trim_start().split('\t');
            path.truncate((line.len() - line.trim_start().len()) / INDENT);
            path.extend(columns.next());
            let node = path.iter().fold(&mut root, |node, name| node.child(name));
            for fact in columns {
                let (key, value) = fact.split_once('=').unwrap_or((fact, "true"));
                let value = serde_json::from_str(value).unwrap_or_else(|_| value.into());
                node.facts.insert(key.to_owned(), value);
            }
        }
        root
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        for (name, child) in &self.children {
            write!(f, "{:indent$}{name}", "")?;
            for (key, value) in &child.facts {
                match value {
                    Value::Bool(true) => write!(f, "\t{key}")?,
                    Value::String(text) if is_plain(text) => write!(f, "\t{key}={text}")?,
                    _ => write!(f, "\t{key}={value}")?,
                }
            }
            writeln!(f)?;
            child.write(f, indent + INDENT)?;
        }
        Ok(())
    }
}

fn is_plain(text: &str) -> bool {
    !text.is_empty()
        && !text.contains(char::is_whitespace)
        && serde_json::from_str::<Value>(text).is_err()
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

#[test]
fn facts_survive_their_text() {
    let mut outline = Outline::default();
    let field = outline.child("Kind").child("spec").child("port");
    field.note("text", "5").note("number", 5).note("empty", "").note("required", true);
    field.note("pattern", "^a=b$").note("rules", ["a\tb\n"]).note("word", "true");
    outline.child("Kind").child("status");

    assert_eq!(Outline::parse(&outline.to_string()), outline);
}
