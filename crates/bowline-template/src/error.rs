//! Errors, in types that leave no room for a value.

use crate::limits::Limit;

/// Why a template could not be parsed or rendered.
///
/// It gives a position in the template and may name functions and keys. It never holds a value or
/// anything computed from one, so it is safe in a log or a status.
///
/// ```
/// use std::collections::BTreeMap;
///
/// let values = BTreeMap::from([("password".to_owned(), b"hunter2".to_vec())]);
/// let template = bowline_template::Template::parse("{{ .pasword }}")?;
/// let message = template.render(&values).unwrap_err().to_string();
/// assert!(message.contains("password") && !message.contains("hunter2"));
/// # Ok::<(), bowline_template::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", at.line, at.column)]
pub struct Error {
    at: Position,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

impl Position {
    pub(crate) const START: Position = Position { line: 1, column: 1 };

    pub(crate) fn error(self, message: impl ToString) -> Error {
        let message = message.to_string();
        Error { at: self, message }
    }
}

/// The failure of code that handles values. Its text is `'static`, so it cannot quote one.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Invalid(&'static str),
    #[error("argument {} must be {wanted}", index + 1)]
    Argument { index: usize, wanted: &'static str },
    #[error("argument 1 is no regular expression: {0}")]
    Pattern(crate::RegexError),
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Cuts text from the template to a length that suits a status message.
pub(crate) fn shorten(text: &str) -> &str {
    &text[..text.floor_char_boundary(253)]
}
