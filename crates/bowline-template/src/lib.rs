//! Go `text/template` with the functions of Helm and External Secrets, over secret values.
//!
//! Templates come from users and values are secret, so values may be binary, every render is
//! bounded in work, memory, depth and output, and an [`Error`] never holds a value.
//! The engine is our own because the `gotmpl` crate holds strings as UTF-8 and does not meter the
//! memory that a template uses.
//!
//! ```
//! use std::collections::BTreeMap;
//! use bowline_template::Template;
//!
//! let values = BTreeMap::from([("password".to_owned(), b"a&b".to_vec())]);
//! let template = Template::parse("redis://:{{ .password | urlquery }}@cache")?;
//! assert_eq!(template.render(&values)?, b"redis://:a%26b@cache");
//! # Ok::<(), bowline_template::Error>(())
//! ```

mod edits;
mod error;
mod functions;
pub mod gjson;
mod lexer;
mod limits;
mod literal;
mod parser;
mod regex;
mod render;
mod syntax;
mod text;
mod value;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use crate::functions::json::json_float;
pub use error::Error;
pub use regex::{Regex, RegexError};

/// A parsed template. Cheap to clone.
#[derive(Clone)]
pub struct Template(Arc<syntax::Program>);

impl Template {
    /// Parses `text`. Unknown functions, and those that differ at each render, are refused here.
    pub fn parse(text: &str) -> Result<Template, Error> {
        Self::parse_volatile(text)?.stable()
    }

    /// Parses `text`, which may use the time and random values. A caller that renders again and
    /// again must then keep the first result: see [`is_volatile`](Self::is_volatile).
    pub fn parse_volatile(text: &str) -> Result<Template, Error> {
        parser::parse(text, None).map(|program| Template(Arc::new(program)))
    }

    /// Whether equal values may give another result at each render.
    pub fn is_volatile(&self) -> bool {
        self.0.volatile.is_some()
    }

    fn stable(self) -> Result<Template, Error> {
        match self.0.volatile {
            Some((at, name)) => Err(at.error(format!(
                "function {name:?} is refused: its result differs at each render, which would restart pods for ever"
            ))),
            None => Ok(self),
        }
    }

    /// Parses `text`, which may also call the function `name` with `arity` strings.
    /// [`render_with`](Self::render_with) supplies that function.
    pub fn parse_with(text: &str, name: &'static str, arity: usize) -> Result<Template, Error> {
        let extra = syntax::Extra { name, arity };
        Template(Arc::new(parser::parse(text, Some(extra))?)).stable()
    }

    /// Renders the template with `values` as its dot.
    pub fn render(&self, values: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>, Error> {
        Ok(self.render_noting_nil(values)?.0)
    }

    /// Renders the template, and says whether an action printed nothing for nil. Go prints
    /// `<no value>` there.
    pub fn render_noting_nil(
        &self,
        values: &BTreeMap<String, Vec<u8>>,
    ) -> Result<(Vec<u8>, bool), Error> {
        render::render(&self.0, values, &mut |_| Err("it is not available here".to_owned()))
    }

    /// Renders the template, with `function` as the one named in [`parse_with`](Self::parse_with).
    ///
    /// `function` gets the declared number of arguments. Each is a string that is written out in
    /// the template, never a computed one, so it is safe to show. The message of a failure ends
    /// the render and becomes part of the [`Error`].
    ///
    /// ```
    /// # use std::collections::BTreeMap;
    /// # use bowline_template::Template;
    /// let template = Template::parse_with(r#"{{ fromSecret "db" "user" }}"#, "fromSecret", 2)?;
    /// let output = template.render_with(&BTreeMap::new(), |args| match args {
    ///     ["db", "user"] => Ok(b"shop".to_vec()),
    ///     _ => Err(format!("{} is missing", args.join("/"))),
    /// })?;
    /// assert_eq!(output, b"shop");
    /// # Ok::<(), bowline_template::Error>(())
    /// ```
    pub fn render_with(
        &self,
        values: &BTreeMap<String, Vec<u8>>,
        mut function: impl FnMut(&[&str]) -> Result<Vec<u8>, String>,
    ) -> Result<Vec<u8>, Error> {
        Ok(render::render(&self.0, values, &mut function)?.0)
    }
}

// The text of a template may itself come from a Secret.
impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").finish_non_exhaustive()
    }
}
