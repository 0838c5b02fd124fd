//! The modifiers `@pretty` and `@ugly`.

use super::modifiers::{is_set, option};
use super::scan::{self, Kind};
use super::{Engine, Result};

pub(super) fn ugly(engine: &mut Engine, json: &str, _: &str) -> Result<String> {
    engine.charge(json.len())?;
    let (mut out, mut rest) = (String::new(), json);
    while let Some(c) = rest.chars().next() {
        let length = if c == '"' { scan::string_len(rest.as_bytes()) } else { c.len_utf8() };
        if c > ' ' {
            out.push_str(&rest[..length]);
        }
        rest = &rest[length..];
    }
    Ok(out)
}

pub(super) fn pretty(engine: &mut Engine, json: &str, argument: &str) -> Result<String> {
    let Some(value) = scan::value(json) else { return Ok(String::new()) };
    let space = |name| {
        option(argument, name).map(|json| scan::text(json).replace(|c| !" \t\r\n".contains(c), ""))
    };
    let width = option(argument, "width").map(|json| scan::text(json).parse().unwrap_or(0.0));
    let prefix = space("prefix").unwrap_or_default();
    let mut printer = Printer {
        out: engine.copy(&prefix)?,
        line: 0,
        prefix,
        indent: space("indent").unwrap_or_else(|| "  ".to_owned()),
        width: width.unwrap_or(80.0_f64) as usize,
        sorts_keys: is_set(argument, "sortKeys"),
    };
    printer.value(engine, value, 0)?;
    Ok(printer.out + "\n")
}

struct Printer {
    out: String,
    /// Where the width of the current line counts from.
    line: usize,
    prefix: String,
    indent: String,
    width: usize,
    sorts_keys: bool,
}

impl Printer {
    fn value(&mut self, engine: &mut Engine, json: &str, depth: usize) -> Result<()> {
        if !scan::is_container(json) {
            return engine.write(&mut self.out, json);
        }
        let room = self.width.saturating_sub(self.out.len() - self.line);
        let mut line = String::new();
        if room > 3 && on_one_line(engine, &mut line, json, room)? {
            return engine.write(&mut self.out, &line);
        }
        engine.step(json, |engine| self.container(engine, json, depth))
    }

    fn container(&mut self, engine: &mut Engine, json: &str, depth: usize) -> Result<()> {
        let is_list = json.starts_with('[');
        let mut members = if is_list {
            engine.collect(scan::children(json).map(|item| ("", item)))?
        } else {
            engine.collect(scan::members(json))?
        };
        if self.sorts_keys && !is_list {
            members.sort_by_cached_key(|(key, _)| scan::text(key));
        }
        self.out.push(if is_list { '[' } else { '{' });
        for (index, (key, value)) in members.iter().enumerate() {
            self.out.extend((index > 0).then_some(','));
            self.new_line(engine, depth + 1)?;
            // gjson counts the line break towards the width, except after an item of a list.
            self.line += usize::from(is_list && index > 0);
            if !is_list {
                engine.write(&mut self.out, &format!("{key}: "))?;
            }
            self.value(engine, value, depth + 1)?;
        }
        if !members.is_empty() {
            self.new_line(engine, depth)?;
        }
        engine.write(&mut self.out, if is_list { "]" } else { "}" })
    }

    fn new_line(&mut self, engine: &mut Engine, depth: usize) -> Result<()> {
        self.line = self.out.len();
        engine.write(&mut self.out, &format!("\n{}{}", self.prefix, self.indent.repeat(depth)))
    }
}

/// Writes `json` on one line, and gives whether it holds no object and fits into `room`.
fn on_one_line(engine: &mut Engine, line: &mut String, json: &str, room: usize) -> Result<bool> {
    match scan::kind(json) {
        Kind::Object => return Ok(false),
        Kind::List => {
            line.push('[');
            for (index, item) in scan::children(json).enumerate() {
                line.extend((index > 0).then_some(", "));
                if !engine.step(item, |engine| on_one_line(engine, line, item, room))? {
                    return Ok(false);
                }
            }
            line.push(']');
        }
        _ => engine.write(line, json)?,
    }
    Ok(line.len() <= room)
}
