//! Conditions on the items of a list, such as `#(port>80)`, and wildcards.

use std::cmp::Ordering;

use super::scan::{self, Kind};
use super::{Engine, Result};

pub(super) struct Query<'a> {
    path: &'a str,
    /// Empty if the path only has to exist.
    operator: &'a str,
    operand: String,
}

impl<'a> Query<'a> {
    /// The query that `path` starts with, and what follows it.
    pub(super) fn read(path: &'a str) -> Option<(Self, &'a str)> {
        let text = path.strip_prefix("#(").or_else(|| path.strip_prefix("#["))?;
        let bytes = text.as_bytes();
        let (mut end, mut depth, mut operator) = (0, 0, None);
        loop {
            match *bytes.get(end)? {
                b'\\' => end += 1,
                b'"' => end += scan::string_len(&bytes[end..]) - 1,
                b'(' | b'[' => depth += 1,
                b')' | b']' if depth == 0 => break,
                b')' | b']' => depth -= 1,
                b'!' | b'=' | b'<' | b'>' | b'%' if depth == 0 => operator = operator.or(Some(end)),
                _ => {}
            }
            end += 1;
        }
        let (path, condition) = text[..end].split_at(operator.unwrap_or(end));
        let operators = ["==", "!=", "!%", "<=", ">=", "=", "<", ">", "%"];
        let operator = operators.into_iter().find(|known| condition.starts_with(known));
        // A lone `!` is an operator that nothing satisfies.
        let operator = operator.unwrap_or(if condition.is_empty() { "" } else { "!" });
        let operand = condition[operator.len()..].trim_ascii();
        let is_quoted = operand.len() > 1 && operand.starts_with('"') && operand.ends_with('"');
        let operand = if is_quoted { scan::text(operand) } else { operand.to_owned() };
        Some((Query { path: path.trim_ascii(), operator, operand }, &text[end + 1..]))
    }

    fn accepts(&self, order: Option<Ordering>) -> bool {
        match self.operator {
            "=" | "==" => order == Some(Ordering::Equal),
            "!=" => order != Some(Ordering::Equal),
            "<" => order.is_some_and(Ordering::is_lt),
            "<=" => order.is_some_and(Ordering::is_le),
            ">" => order.is_some_and(Ordering::is_gt),
            ">=" => order.is_some_and(Ordering::is_ge),
            _ => false,
        }
    }

    fn accepts_flag(&self, flag: bool, operand: &str) -> bool {
        match (flag, self.operator) {
            (true, ">=") | (false, "<=") => true,
            (true, "<=") | (false, ">=") => false,
            _ => self.accepts(operand.parse::<bool>().ok().map(|other| flag.cmp(&other))),
        }
    }
}

impl Engine {
    pub(super) fn satisfies(&mut self, item: &str, query: &Query) -> Result<bool> {
        self.charge(16 + query.operand.len())?;
        let value = match (scan::is_container(item), query.path) {
            (true, path) => self.get(item, path)?,
            (false, "") => Some(self.copy(item)?),
            (false, _) => return Ok(false),
        };
        if let Some(quality) = query.operand.strip_prefix('~') {
            let json = value.as_deref().unwrap_or_default();
            let flag = match quality {
                "*" => value.is_some(),
                "null" => scan::kind(json) == Kind::Null,
                "true" | "false" => scan::truth(json) == Some(quality == "true"),
                _ => return Ok(false),
            };
            return Ok(query.accepts_flag(flag, "true"));
        }
        let Some(value) = value else { return Ok(false) };
        Ok(match (scan::kind(&value), query.operator) {
            (_, "") => true,
            (Kind::String, "%" | "!%") => {
                self.matches(&scan::text(&value), &query.operand)? == (query.operator == "%")
            }
            (Kind::String, _) => query.accepts(Some(scan::text(&value).cmp(&query.operand))),
            (Kind::Number(number), _) => {
                query.accepts(number.partial_cmp(&query.operand.parse().unwrap_or(0.0)))
            }
            (Kind::Bool(flag), _) => query.accepts_flag(flag, &query.operand),
            _ => false,
        })
    }

    /// Whether `text` fits `pattern`, where `*` is any text and `?` is one character.
    pub(super) fn matches(&mut self, text: &str, pattern: &str) -> Result<bool> {
        let (mut text, mut pattern) = (text.chars(), pattern.chars());
        // Only the last star ever needs to take more.
        let mut star = None;
        loop {
            self.charge(1)?;
            let wanted = pattern.next();
            if wanted == Some('*') {
                star = Some((text.clone(), pattern.clone()));
                continue;
            }
            match (wanted, text.next()) {
                (None, None) => return Ok(true),
                (Some('?'), Some(_)) => continue,
                (Some('\\'), Some(c)) if pattern.next() == Some(c) => continue,
                (Some(wanted), Some(c)) if wanted == c && c != '\\' => continue,
                _ => {}
            }
            let Some((taken, after)) = &mut star else { return Ok(false) };
            if taken.next().is_none() {
                return Ok(false);
            }
            (text, pattern) = (taken.clone(), after.clone());
        }
    }
}
