//! From Go's syntax to that of the `regex-syntax` crate.
//!
//! They look alike, but in Go `\d`, `\s`, `\w` and `\b` are ASCII, `\Q…\E` and octal escapes exist,
//! and a brace that starts no count, or a bracket or `&&` in a class, stands for itself.

use super::RegexError;

type Result<T> = std::result::Result<T, RegexError>;

const MAX_COUNT: usize = 1000;
const BAD_ESCAPE: RegexError = RegexError::Syntax("a backslash starts no escape that Go knows");
const OPEN_CLASS: RegexError = RegexError::Syntax("a [ is not closed");

#[derive(Default)]
pub(super) struct Translation {
    pub(super) pattern: String,
    /// The name of each group, or nothing. Go lets groups share a name.
    pub(super) names: Vec<String>,
}

pub(super) fn translate(pattern: &str) -> Result<Translation> {
    let mut reader = Reader { rest: pattern, out: Translation::default() };
    let mut after_count = false;
    while let Some(c) = reader.next() {
        let is_count = reader.count(c)?;
        if is_count && after_count {
            return Err(RegexError::Syntax("a repetition follows another"));
        }
        after_count = is_count;
        match c {
            _ if is_count => {}
            '.' | '^' | '$' | '|' | ')' => reader.out.pattern.push(c),
            '(' => reader.group()?,
            '[' => reader.class()?,
            '\\' => reader.escape()?,
            _ => reader.literal(c),
        }
    }
    Ok(reader.out)
}

struct Reader<'a> {
    rest: &'a str,
    out: Translation,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, end: &str) -> Option<&'a str> {
        let (taken, rest) = self.rest.split_once(end)?;
        self.rest = rest;
        Some(taken)
    }

    fn put(&mut self, text: &str) {
        self.out.pattern.push_str(text);
    }

    fn literal(&mut self, c: char) {
        self.put(&format!("\\x{{{:x}}}", u32::from(c)));
    }

    /// Copies the repetition that `first` starts, if it does.
    fn count(&mut self, first: char) -> Result<bool> {
        match first {
            '*' | '+' | '?' => self.out.pattern.push(first),
            '{' => {
                let Some((range, rest)) = self.rest.split_once('}') else { return Ok(false) };
                let (least, most) = range.split_once(',').unwrap_or((range, ""));
                let is_number = |text: &str| {
                    text.bytes().all(|byte| byte.is_ascii_digit())
                        && (text.len() < 2 || !text.starts_with('0'))
                };
                if least.is_empty() || !is_number(least) || !is_number(most) {
                    return Ok(false);
                }
                let fits = |text: &str| text.parse().is_ok_and(|count: usize| count <= MAX_COUNT);
                if !fits(least) || !(most.is_empty() || fits(most)) {
                    return Err(RegexError::Syntax("a count is above 1000"));
                }
                self.put(&format!("{{{range}}}"));
                self.rest = rest;
            }
            _ => return Ok(false),
        }
        if self.eat("?") {
            self.put("?");
        }
        Ok(true)
    }

    fn group(&mut self) -> Result<()> {
        const UNKNOWN: RegexError = RegexError::Syntax(
            "(? starts neither a named group nor the flags i, m, s and U; Go has no look-around",
        );
        let mut name = "";
        if self.eat("?P<") || self.eat("?<") {
            let is_name = |name: &&str| !name.is_empty() && name.bytes().all(super::is_in_name);
            name = self.until(">").filter(is_name).ok_or(UNKNOWN)?;
        } else if self.eat("?") {
            let end = self.rest.find(|c| !"imsU-".contains(c)).ok_or(UNKNOWN)?;
            let (flags, rest) = self.rest.split_at(end);
            self.rest = rest;
            match self.next() {
                Some(')') if flags.is_empty() => {}
                Some(last @ (':' | ')')) => self.put(&format!("(?{flags}{last}")),
                _ => return Err(UNKNOWN),
            }
            return Ok(());
        }
        self.out.names.push(name.to_owned());
        self.put("(");
        Ok(())
    }

    fn class(&mut self) -> Result<()> {
        let opening = if self.eat("^") { "[^" } else { "[" };
        self.put(opening);
        // The first member may be a `]`.
        loop {
            self.member()?;
            if self.eat("]") {
                self.put("]");
                return Ok(());
            }
        }
    }

    fn member(&mut self) -> Result<()> {
        if self.rest.starts_with("[:") && self.rest[2..].contains(":]") {
            self.eat("[:");
            let name = self.until(":]").unwrap_or_default();
            if regex_syntax::ast::ClassAsciiKind::from_name(name.strip_prefix('^').unwrap_or(name))
                .is_none()
            {
                return Err(RegexError::Syntax("a class such as [:alpha:] has an unknown name"));
            }
            self.put(&format!("[:{name}:]"));
            return Ok(());
        }
        let first = match self.next().ok_or(OPEN_CLASS)? {
            '\\' if self.named_class()? => return Ok(()),
            '\\' => self.escaped_char().ok_or(BAD_ESCAPE)?,
            c => c,
        };
        self.literal(first);
        if !self.rest.starts_with("-]") && self.eat("-") {
            let last = match self.next().ok_or(OPEN_CLASS)? {
                '\\' => self.escaped_char().ok_or(BAD_ESCAPE)?,
                c => c,
            };
            self.put("-");
            self.literal(last);
        }
        Ok(())
    }

    fn escape(&mut self) -> Result<()> {
        let anchors = [("A", r"\A"), ("z", r"\z"), ("b", r"(?-u:\b)"), ("B", r"(?-u:\B)")];
        if let Some((_, anchor)) = anchors.into_iter().find(|(name, _)| self.eat(name)) {
            self.put(anchor);
        } else if self.eat("Q") {
            let text = self.until(r"\E").unwrap_or_else(|| std::mem::take(&mut self.rest));
            text.chars().for_each(|c| self.literal(c));
        } else if !self.named_class()? {
            let c = self.escaped_char().ok_or(BAD_ESCAPE)?;
            self.literal(c);
        }
        Ok(())
    }

    /// Copies a class such as `\d` or `\p{Greek}`, if the backslash before starts one.
    fn named_class(&mut self) -> Result<bool> {
        let Some(letter) = self.rest.chars().next().filter(|c| "dDsSwWpP".contains(*c)) else {
            return Ok(false);
        };
        self.next();
        let mut is_negated = letter.is_ascii_uppercase();
        let members = match letter.to_ascii_lowercase() {
            'd' => "0-9".to_owned(),
            's' => r"\t\n\f\r\x20".to_owned(),
            'w' => "0-9A-Za-z_".to_owned(),
            _ => {
                let name = match self.next().ok_or(BAD_ESCAPE)? {
                    '{' => {
                        is_negated ^= self.eat("^");
                        self.until("}").ok_or(BAD_ESCAPE)?.to_owned()
                    }
                    letter => letter.to_string(),
                };
                if !name.chars().all(|c| c.is_ascii_alphabetic() || " _-".contains(c)) {
                    return Err(super::UNKNOWN_CLASS);
                }
                format!(r"\p{{{name}}}")
            }
        };
        self.put(&format!("[{}{members}]", if is_negated { "^" } else { "" }));
        Ok(true)
    }

    fn escaped_char(&mut self) -> Option<char> {
        let octal = self.rest.bytes().take(3).take_while(|byte| matches!(byte, b'0'..=b'7'));
        let length = octal.count();
        // A single digit would be a back-reference.
        if length > 1 || self.rest.starts_with('0') {
            let (digits, rest) = self.rest.split_at(length);
            self.rest = rest;
            return code(digits, 8);
        }
        match self.next()? {
            'x' if self.eat("{") => code(self.until("}")?, 16),
            'x' => code(&String::from_iter([self.next()?, self.next()?]), 16),
            'a' => Some('\x07'),
            'f' => Some('\x0c'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'v' => Some('\x0b'),
            c => (c.is_ascii() && !c.is_ascii_alphanumeric()).then_some(c),
        }
    }
}

fn code(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?)
}
