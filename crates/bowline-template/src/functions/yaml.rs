//! Writes YAML with the quoting, folding and key order of Helm's `toYaml`, so that taking over a
//! Secret does not change it.

use super::{Args, Result, numbers};
use crate::literal;
use crate::text::Buffer;
use crate::value::{Entries, Value};

/// A line is folded at the first space past this column.
const WIDTH: usize = 80;
const LONGEST_INLINE_KEY: usize = 128;

pub(super) fn encode(args: Args) -> Result {
    let mut writer = Writer::default();
    writer.value(args.value(0), 0, 2)?;
    let text = writer.out.as_bytes();
    Ok(Value::string(text.strip_suffix(b"\n").unwrap_or(text)))
}

#[derive(Default)]
struct Writer {
    out: Buffer,
    column: usize,
}

impl Writer {
    fn put(&mut self, text: &str) -> Result<()> {
        self.column += text.chars().count();
        self.out.push(text)
    }

    fn end_line(&mut self) -> Result<()> {
        self.column = 0;
        self.out.push("\n")
    }

    /// Moves to column `indent`, on a new line if this one is past it.
    fn move_to(&mut self, indent: usize) -> Result<()> {
        if self.column > indent {
            self.end_line()?;
        }
        self.out.repeat(" ", indent - self.column)?;
        self.column = indent;
        Ok(())
    }

    /// Items start at column `indent`; further lines of a string at `text_indent`.
    fn value(&mut self, value: &Value, indent: usize, text_indent: usize) -> Result<()> {
        match value {
            Value::Nil => self.put("null"),
            Value::Bool(flag) => self.put(&flag.to_string()),
            Value::Int(int) => self.put(&int.to_string()),
            Value::Float(float) if float.fract() == 0.0 && float.abs() < 1e19 => {
                self.put(&float.to_string())
            }
            Value::Float(float) => self.put(&numbers::general(*float, None)),
            Value::String(text) => self.string(&String::from_utf8_lossy(text), Some(text_indent)),
            Value::List(list) if list.items.is_empty() => self.put("[]"),
            Value::Map(map) if map.items.is_empty() => self.put("{}"),
            Value::List(list) => {
                list.items.iter().try_for_each(|item| self.marked("- ", item, indent))
            }
            Value::Map(map) => self.map(&map.items, indent),
            Value::Time(_) | Value::Record(_) => {
                self.value(&super::json::plain(value)?, indent, text_indent)
            }
        }
    }

    fn marked(&mut self, mark: &str, value: &Value, indent: usize) -> Result<()> {
        self.move_to(indent)?;
        self.put(mark)?;
        self.value(value, indent + 2, indent + 2)
    }

    fn map(&mut self, entries: &Entries, indent: usize) -> Result<()> {
        let mut entries: Vec<_> = entries.iter().collect();
        entries.sort_by(|left, right| natural_order(left.0).cmp(natural_order(right.0)));
        for (key, item) in entries {
            if key.len() > LONGEST_INLINE_KEY || key.contains(&b'\n') || key.contains(&b'\r') {
                self.marked("? ", &Value::String(key.clone()), indent)?;
                self.marked(": ", item, indent)?;
                continue;
            }
            let item = &super::json::plain(item)?;
            self.move_to(indent)?;
            self.string(&String::from_utf8_lossy(key), None)?;
            self.put(":")?;
            match item {
                Value::List(_) | Value::Map(_) if item.is_true() => self.end_line()?,
                _ => self.put(" ")?,
            }
            let items_indent = if matches!(item, Value::List(_)) { indent } else { indent + 2 };
            self.value(item, items_indent, indent + 2)?;
        }
        Ok(())
    }

    /// Without an `indent`, the string stays on one line.
    fn string(&mut self, text: &str, indent: Option<usize>) -> Result<()> {
        if !text.chars().all(is_printable) || reads_as_another_type(text) {
            return self.folded(text, "\"", indent);
        }
        match indent {
            _ if !text.contains('\n') => {
                self.folded(text, if can_be_plain(text) { "" } else { "'" }, indent)
            }
            Some(indent) if !text.ends_with(' ') && !text.contains(" \n") => {
                self.block(text, indent)
            }
            _ => self.folded(text, "\"", indent),
        }
    }

    fn block(&mut self, text: &str, indent: usize) -> Result<()> {
        self.put(if text.starts_with([' ', '\n']) { "|2" } else { "|" })?;
        if !text.ends_with('\n') {
            self.put("-")?;
        } else if text == "\n" || text.ends_with("\n\n") {
            self.put("+")?;
        }
        for line in text.split('\n') {
            self.end_line()?;
            if !line.is_empty() {
                self.move_to(indent)?;
                self.put(line)?;
            }
        }
        Ok(())
    }

    fn folded(&mut self, text: &str, quote: &str, indent: Option<usize>) -> Result<()> {
        let escapes = quote == "\"";
        self.put(quote)?;
        for (offset, c) in text.char_indices() {
            let (before, after) = (&text[..offset], &text[offset + c.len_utf8()..]);
            let folds = c == ' '
                && self.column > WIDTH
                && !(before.is_empty() || before.ends_with(' ') || after.is_empty())
                && (escapes || !after.starts_with(' '));
            match indent {
                Some(indent) if folds => {
                    self.end_line()?;
                    self.move_to(indent)?;
                    self.put(if after.starts_with(' ') { "\\" } else { "" })?;
                }
                _ if c == '\'' && quote == "'" => self.put("''")?,
                _ if escapes && (matches!(c, '"' | '\\' | '\n') || !is_printable(c)) => {
                    self.put(&escape(c))?
                }
                _ => self.put(c.encode_utf8(&mut [0; 4]))?,
            }
        }
        self.put(quote)
    }
}

fn is_printable(c: char) -> bool {
    matches!(c, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}')
        && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn escape(c: char) -> String {
    match c {
        '"' | '\\' => format!("\\{c}"),
        '\0' => "\\0".to_owned(),
        '\x07'..='\r' => format!("\\{}", char::from(b"abtnvfr"[c as usize - 7])),
        '\x1b' => "\\e".to_owned(),
        ..='\u{ff}' => format!("\\x{:02X}", u32::from(c)),
        '\u{10000}'.. => format!("\\U{:08X}", u32::from(c)),
        _ => format!("\\u{:04X}", u32::from(c)),
    }
}

fn can_be_plain(text: &str) -> bool {
    let starts_badly = text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
        || ["---", "...", "- ", "? "].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?");
    !(starts_badly || text.ends_with([' ', ':']) || text.contains(": ") || text.contains(" #"))
}

/// Whether YAML 1.1 would read `text` as null, a boolean, a number or a time.
fn reads_as_another_type(text: &str) -> bool {
    const WORDS: &str = "~ null Null NULL y Y yes Yes YES n N no No NO true True TRUE false False FALSE \
        on On ON off Off OFF .nan .NaN .NAN .inf .Inf .INF +.inf +.Inf +.INF -.inf -.Inf -.INF";
    if text.is_empty() || (text.len() <= 5 && WORDS.split(' ').any(|word| word == text)) {
        return true;
    }
    if !text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
        return false;
    }
    let is_float = text.replace('_', "").parse().is_ok_and(f64::is_finite);
    is_float || literal::number(text).is_some() || is_base_60(text) || is_timestamp(text)
}

fn is_digits(text: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_base_60(text: &str) -> bool {
    let text = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    whole.split_once(':').is_some_and(|(first, rest)| {
        is_digits(first, 1..=usize::MAX)
            && is_digits(fraction, 0..=usize::MAX)
            && rest
                .split(':')
                .all(|part| is_digits(part, 1..=2) && (part.len() == 1 || part < "60"))
    })
}

fn is_timestamp(text: &str) -> bool {
    let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or((text, ":"));
    let parts: Vec<_> = date.splitn(3, '-').collect();
    matches!(parts[..], [year, month, day] if is_digits(year, 4..=4) && is_digits(month, 1..=2) && is_digits(day, 1..=2))
        && time.contains(':')
        && time.chars().all(|c| c.is_ascii_digit() || ":.+-Z".contains(c))
}

/// Sorts letters after everything else, and runs of digits by their value.
fn natural_order(key: &[u8]) -> impl Iterator<Item = (bool, u64, usize, u8)> {
    let runs = key.chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());
    runs.map(|run| match run[0] {
        first @ b'0'..=b'9' => {
            let add =
                |sum: u64, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
            (false, run.iter().fold(0, add), run.len(), first)
        }
        first => (first.is_ascii_alphabetic() || !first.is_ascii(), 0, 0, first),
    })
}
