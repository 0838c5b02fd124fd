//! Go's `printf`. Where Go would print a complaint such as `%!d(string=…)`, this fails.
//! The verbs are `v s q d b o x X c t e E f F g G`, with `#` for integers only.

use super::{Args, Result, encoding, format, numbers};
use crate::error::Fault;
use crate::text::{Buffer, build, runes};
use crate::value::Value;

const MAX_WIDTH: usize = 10_000;
const MAX_FLOAT_PRECISION: usize = 50;
const TOO_WIDE: Fault =
    Fault::Invalid("a width or precision is larger than 10000, or 50 for a float");
const MISMATCH: Fault = Fault::Invalid("a verb is not supported or does not suit its argument");

pub(super) fn printf(args: Args) -> Result {
    let mut reader = Reader { rest: args.string(0)?, args, next: 1, reordered: false };
    build(|out| {
        while let Some(percent) = memchr::memchr(b'%', reader.rest) {
            out.push(&reader.rest[..percent])?;
            reader.rest = &reader.rest[percent + 1..];
            let spec = reader.spec()?;
            if spec.verb == b'%' {
                out.push("%")?;
                continue;
            }
            let value = args.value(reader.argument()?);
            format::write_leaves(out, value, &|out, leaf| spec.write(out, leaf))?;
        }
        if !reader.reordered && reader.next < args.0.len() {
            return Err(Fault::Invalid("there are more arguments than verbs"));
        }
        out.push(reader.rest)
    })
}

struct Reader<'a> {
    rest: &'a [u8],
    args: Args<'a>,
    next: usize,
    reordered: bool,
}

impl Reader<'_> {
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.rest.first() == Some(&byte);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn argument(&mut self) -> Result<usize> {
        if !(1..self.args.0.len()).contains(&self.next) {
            return Err(Fault::Invalid("a verb has no argument"));
        }
        self.next += 1;
        Ok(self.next - 1)
    }

    fn digits(&mut self) -> usize {
        let mut number = 0_usize;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            number = number.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
            self.rest = rest;
        }
        number
    }

    /// The `[2]` of `%[2]s`.
    fn reorder(&mut self) -> Result<()> {
        if self.eat(b'[') {
            self.next = self.digits();
            self.reordered = true;
            if !self.eat(b']') {
                return Err(MISMATCH);
            }
        }
        Ok(())
    }

    fn size(&mut self) -> Result<usize> {
        self.reorder()?;
        let size = if self.eat(b'*') { self.args.count(self.argument()?)? } else { self.digits() };
        if size > MAX_WIDTH { Err(TOO_WIDE) } else { Ok(size) }
    }

    fn spec(&mut self) -> Result<Spec> {
        let mut spec = Spec::default();
        while let Some(flag) = b"-+ 0#".iter().find(|flag| self.eat(**flag)) {
            match flag {
                b'-' => spec.left = true,
                b'+' => spec.plus = true,
                b' ' => spec.space = true,
                b'0' => spec.zeros = true,
                _ => spec.alternate = true,
            }
        }
        spec.width = self.size()?;
        if self.eat(b'.') {
            spec.precision = Some(self.size()?);
        }
        self.reorder()?;
        spec.verb = *self.rest.split_off_first().ok_or(MISMATCH)?;
        Ok(spec)
    }
}

#[derive(Default)]
struct Spec {
    left: bool,
    plus: bool,
    space: bool,
    zeros: bool,
    alternate: bool,
    width: usize,
    precision: Option<usize>,
    verb: u8,
}

impl Spec {
    fn write(&self, out: &mut Buffer, value: &Value) -> Result<()> {
        match (self.verb, value) {
            (b'd' | b'v' | b'b' | b'o' | b'x' | b'X', Value::Int(int)) => self.int(out, *int),
            _ if self.alternate => Err(MISMATCH),
            (b'c', Value::Int(code)) => {
                let char = u32::try_from(*code).ok().and_then(char::from_u32);
                self.pad(out, "", char.ok_or(MISMATCH)?.to_string().as_bytes())
            }
            (b'v', Value::Nil) | (b'v' | b't', Value::Bool(_)) => {
                self.pad(out, "", &format::to_text(value)?)
            }
            (_, Value::Float(float)) => self.float(out, *float),
            (_, Value::String(text)) => self.string(out, text),
            (_, Value::Time(_) | Value::Record(_)) => self.string(out, &format::to_text(value)?),
            _ => Err(MISMATCH),
        }
    }

    fn pad(&self, out: &mut Buffer, sign: &str, body: &[u8]) -> Result<()> {
        let missing = self.width.saturating_sub(sign.len() + runes(body).take(self.width).count());
        let (before, zeros, after) = match (self.left, self.zeros) {
            (true, _) => (0, 0, missing),
            (false, true) => (0, missing, 0),
            (false, false) => (missing, 0, 0),
        };
        out.repeat(" ", before)?;
        out.push(sign)?;
        out.repeat("0", zeros)?;
        out.push(body)?;
        out.repeat(" ", after)
    }

    fn sign(&self, negative: bool) -> &'static str {
        match () {
            () if negative => "-",
            () if self.plus && self.verb != b'v' => "+",
            () if self.space => " ",
            () => "",
        }
    }

    fn int(&self, out: &mut Buffer, int: i64) -> Result<()> {
        let size = int.unsigned_abs();
        let (prefix, digits) = match self.verb {
            b'b' => ("0b", format!("{size:b}")),
            b'o' => ("0", format!("{size:o}")),
            b'x' => ("0x", format!("{size:x}")),
            b'X' => ("0X", format!("{size:X}")),
            _ => ("", size.to_string()),
        };
        let sign = self.sign(int < 0);
        let prefix = if self.alternate { prefix } else { "" };
        // Go treats padding with zeros as a precision, so the prefix does not count towards it.
        let filled =
            if self.zeros && !self.left { self.width.saturating_sub(sign.len()) } else { 0 };
        let least = self.precision.unwrap_or(filled);
        let text = format!("{sign}{prefix}{digits:0>least$}");
        Spec { zeros: false, ..*self }.pad(out, "", text.as_bytes())
    }

    fn float(&self, out: &mut Buffer, float: f64) -> Result<()> {
        let decimals = self.precision.unwrap_or(6);
        if decimals > MAX_FLOAT_PRECISION {
            return Err(TOO_WIDE);
        }
        let mut text = match self.verb {
            b'f' | b'F' => format!("{:.decimals$}", float.abs()),
            b'e' | b'E' => numbers::scientific(float.abs(), decimals),
            b'g' | b'G' | b'v' => numbers::general(float.abs(), self.precision),
            _ => return Err(MISMATCH),
        };
        if self.verb.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        self.pad(out, self.sign(float.is_sign_negative()), text.as_bytes())
    }

    fn string(&self, out: &mut Buffer, text: &[u8]) -> Result<()> {
        let kept = self.precision.map_or(text.len(), |count| match self.verb {
            b'x' | b'X' => count.min(text.len()),
            _ => runes(text).take(count).map(|rune| rune.bytes.len()).sum(),
        });
        let text = &text[..kept];
        let mut body = Buffer::default();
        match self.verb {
            b's' | b'v' => return self.pad(out, "", text),
            b'q' if !self.plus => format::write_quoted(&mut body, text)?,
            b'x' if !self.space => encoding::write_hex(&mut body, text, b"0123456789abcdef")?,
            b'X' if !self.space => encoding::write_hex(&mut body, text, b"0123456789ABCDEF")?,
            _ => return Err(MISMATCH),
        }
        self.pad(out, "", body.as_bytes())
    }
}
