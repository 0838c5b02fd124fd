//! [gjson](https://github.com/tidwall/gjson) paths, with queries, multipaths, literals and modifiers.
//!
//! The engine is our own because a multipath or a modifier can double a document at each step, and
//! the `gjson` crate does not meter that.
//!
//! ```
//! let document = r#"{"hosts": [{"name": "a", "port": 1}, {"name": "b", "port": 2}]}"#;
//! let found = bowline_template::gjson::get(document, "hosts.#(port>0)#.name|@reverse")?;
//! assert_eq!(found.unwrap().text(), r#"["b","a"]"#);
//! # Ok::<(), bowline_template::gjson::TooCostly>(())
//! ```

mod modifiers;
mod path;
mod pretty;
mod query;
mod scan;
mod search;

const PATH_BYTES: usize = 2000;
const DEPTH: usize = 100;
const WORK_BYTES: usize = 32 << 20;

/// What a path found. It is a part of a secret, so it has no `Debug`.
pub struct Found(String);

impl Found {
    /// The value as JSON.
    pub fn raw(&self) -> &str {
        &self.0
    }

    /// The value as a Secret holds it: a string without its quotes, null as nothing, a number
    /// without an exponent, and the rest as JSON.
    pub fn text(&self) -> String {
        scan::text(&self.0)
    }
}

/// A path that passes a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the path is longer than {PATH_BYTES} bytes, goes more than {DEPTH} steps deep, or handles more than {} MiB of data; simplify it",
    WORK_BYTES >> 20
)]
pub struct TooCostly;

type Result<T> = std::result::Result<T, TooCostly>;

/// What `path` finds in the JSON `document`. A path that makes no sense finds nothing.
pub fn get(document: &str, path: &str) -> Result<Option<Found>> {
    if path.len() > PATH_BYTES {
        return Err(TooCostly);
    }
    Ok(Engine::default().get(document, path)?.map(Found))
}

/// What a search has used. Nothing is given back, so this bounds memory as well as time.
#[derive(Default)]
struct Engine {
    work: usize,
    depth: usize,
}

impl Engine {
    fn charge(&mut self, bytes: usize) -> Result<()> {
        self.work = self.work.saturating_add(bytes);
        if self.work > WORK_BYTES { Err(TooCostly) } else { Ok(()) }
    }

    /// Runs one step over `json`. Reading costs less than writing, since it takes no memory.
    fn step<T>(&mut self, json: &str, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.charge(16 + json.len() / 8)?;
        if self.depth == DEPTH {
            return Err(TooCostly);
        }
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    fn write(&mut self, out: &mut String, text: &str) -> Result<()> {
        self.charge(text.len())?;
        out.push_str(text);
        Ok(())
    }

    fn copy(&mut self, text: &str) -> Result<String> {
        self.charge(text.len())?;
        Ok(text.to_owned())
    }

    /// Adds an item, given in parts, to a list or an object that `out` has opened.
    fn append(&mut self, out: &mut String, parts: &[&str]) -> Result<()> {
        if out.len() > 1 {
            self.write(out, ",")?;
        }
        parts.iter().try_for_each(|part| self.write(out, part))
    }
}
