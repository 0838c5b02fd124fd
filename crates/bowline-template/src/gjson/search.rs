//! Follows a path through a document.

use super::path::{self, Next, Part, Selector};
use super::{Engine, Result, scan};

/// What the steps up to the first pipe found, and the path after that pipe.
#[derive(Default)]
struct Outcome<'p> {
    value: Option<String>,
    pipe: Option<&'p str>,
}

impl Engine {
    pub(super) fn get(&mut self, json: &str, path: &str) -> Result<Option<String>> {
        self.charge(path.len())?;
        self.step(json, |this| {
            if let Some((made, rest)) = this.make(json, path)? {
                return match Next::read_plainly(rest) {
                    Next::Dot(path) | Next::Pipe(path) => this.get(&made, path),
                    Next::End => Ok(scan::value(&made).map(str::to_owned)),
                };
            }
            let mut outcome = Outcome::default();
            if let Some(path) = path.strip_prefix("..") {
                // JSON lines: the document is a list without brackets.
                this.in_list(json, path, &mut outcome)?;
            } else if let Some(start) = json.find(['{', '[']) {
                this.descend(&json[start..], Next::Dot(path), &mut outcome)?;
            }
            match outcome.pipe {
                Some(path) => this.get(&outcome.value.unwrap_or_default(), path),
                None => Ok(outcome.value),
            }
        })
    }

    /// Runs a first step that makes a new document. Gives that, and the rest of the path.
    fn make<'p>(&mut self, json: &str, path: &'p str) -> Result<Option<(String, &'p str)>> {
        if let Some((literal, rest)) = path::literal(path) {
            return Ok(Some((self.copy(literal)?, rest)));
        }
        if path.starts_with(['[', '{'])
            && let Some((parts, rest)) = path::multipath(path)
            && (rest.is_empty() || rest.starts_with(['.', '|']))
        {
            return Ok(Some((self.gather(json, &parts, path.starts_with('{'))?, rest)));
        }
        self.modify(json, path)
    }

    fn gather(&mut self, json: &str, parts: &[Part], as_object: bool) -> Result<String> {
        let mut out = String::from(if as_object { "{" } else { "[" });
        for part in parts {
            match self.get(json, part.path)? {
                Some(value) if as_object => self.append(&mut out, &[&part.key(), ":", &value])?,
                Some(value) => self.append(&mut out, &[&value])?,
                None => {}
            }
        }
        Ok(out + if as_object { "}" } else { "]" })
    }

    /// Goes on from `json`, which a step has reached. Gives whether the search is over.
    fn descend<'p>(&mut self, json: &str, next: Next<'p>, to: &mut Outcome<'p>) -> Result<bool> {
        let Next::Dot(path) = next else {
            to.value = Some(self.copy(json)?);
            return Ok(true);
        };
        self.charge(path.len())?;
        self.step(json, |this| match json.as_bytes() {
            [b'{', ..] => this.in_object(json, path, to),
            [b'[', ..] => this.in_list(scan::inside(json), path, to),
            _ => Ok(false),
        })
    }

    fn in_object<'p>(&mut self, json: &str, path: &'p str, to: &mut Outcome<'p>) -> Result<bool> {
        let step = path::key(path);
        if let Next::Pipe(path) = step.next {
            to.pipe = Some(path);
        }
        for (key, value) in scan::members(json) {
            self.charge(4)?;
            let key = scan::text(key);
            let fits =
                if step.has_wildcard { self.matches(&key, &step.name)? } else { key == step.name };
            if fits && self.descend(value, step.next, to)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn in_list<'p>(&mut self, inside: &str, path: &'p str, to: &mut Outcome<'p>) -> Result<bool> {
        let (selector, next) = path::selector(path);
        let (within, pipe) = match next {
            Next::End => (None, None),
            Next::Pipe(path) => {
                to.pipe = Some(path);
                (None, None)
            }
            Next::Dot(path) => {
                let (within, pipe) = path::split_at_pipe(path);
                (Some(within), pipe)
            }
        };
        let mut items = scan::items(inside);
        let query = match &selector {
            Selector::Nothing => return Ok(false),
            Selector::Index(index) => {
                return items.nth(*index).map_or(Ok(false), |item| self.descend(item, next, to));
            }
            Selector::Each if within.is_none() => {
                to.value = Some(items.count().to_string());
                return Ok(true);
            }
            Selector::Each => {
                to.pipe = pipe.or(to.pipe);
                None
            }
            Selector::First(query) | Selector::All(query) => Some(query),
        };
        let mut list = String::from("[");
        for item in items {
            if let Some(query) = query
                && !self.satisfies(item, query)?
            {
                continue;
            }
            to.pipe = pipe.or(to.pipe);
            let value = match within {
                Some(path) => self.get(item, path)?,
                None => Some(self.copy(item)?),
            };
            if matches!(selector, Selector::First(_)) {
                to.value = value;
                return Ok(true);
            }
            value.map_or(Ok(()), |value| self.append(&mut list, &[&value]))?;
        }
        match selector {
            Selector::Each => to.value = Some(list + "]"),
            Selector::All(_) if to.value.is_none() => to.value = Some(list + "]"),
            _ => {}
        }
        Ok(matches!(selector, Selector::Each))
    }
}
