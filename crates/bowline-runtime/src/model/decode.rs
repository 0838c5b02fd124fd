//! Decodes JSON into a type with as little code for each type as can be.
//!
//! `serde_json` compiles its parser anew for every struct, and again for each wrapper that finds the
//! path of an error. A Pod has over a hundred structs, which makes megabytes of code. Here
//! `serde_json` cuts an object or a list into its parts in code that all types share.

use std::{borrow::Cow, fmt, vec};

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeSeed, Error as _, Expected, IntoDeserializer, MapAccess, SeqAccess,
        Unexpected, Visitor, value::MapAccessDeserializer,
    },
};
use serde_json::value::RawValue;

/// The depth at which `serde_json` stops, too.
const MAX_DEPTH: u8 = 128;

/// Like `serde_json::from_str`. It compiles to far less code, and its error names the field at
/// fault but not what that holds.
///
/// ```
/// # use std::collections::BTreeMap;
/// let wrong = bowline_runtime::json::decode::<BTreeMap<String, Vec<u16>>>(r#"{"ports": [80, "x"]}"#);
/// assert_eq!(wrong.unwrap_err().to_string(), "ports[1]: expected u16");
/// ```
pub fn decode<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, DecodeError> {
    T::deserialize(Node { text: json.trim_ascii(), depth: 0, is_key: false })
}

/// Why JSON does not fit a type. It prints as `spec.ports[1]: expected u16`.
#[derive(Debug)]
pub struct DecodeError(Box<Mismatch>);

#[derive(Debug)]
struct Mismatch {
    /// Each key has a dot before it, the first too.
    path: String,
    problem: String,
}

impl DecodeError {
    /// Keeps only the parts of serde's message that cannot quote a value.
    fn new(said: &str) -> Self {
        let problem = match said.rsplit_once(", expected ") {
            Some((_, expected)) => format!("expected {expected}"),
            None if said.starts_with("missing field") => said.to_owned(),
            None => "this value is not understood".to_owned(),
        };
        Self(Box::new(Mismatch { path: String::new(), problem }))
    }

    fn of_parser(error: serde_json::Error) -> Self {
        let said = error.to_string();
        Self::new(said.rsplit_once(" at line ").map_or(&said, |(said, _)| said))
    }

    fn under_key(mut self, key: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{}", key.trim_matches('"')));
        self
    }

    fn under_index(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mismatch { path, problem } = &*self.0;
        let path = if path.is_empty() { "." } else { path.strip_prefix('.').unwrap_or(path) };
        write!(f, "{path}: {problem}")
    }
}

impl std::error::Error for DecodeError {}

impl de::Error for DecodeError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message.to_string())
    }
}

type Result<T, E = DecodeError> = std::result::Result<T, E>;

/// The text of one value, or of a key.
#[derive(Clone, Copy)]
struct Node<'de> {
    text: &'de str,
    depth: u8,
    is_key: bool,
}

// Inlined, these would be compiled for each type after all.
impl<'de> Node<'de> {
    fn check_opens_with(self, opening: char, expected: &dyn Expected) -> Result<()> {
        if !self.text.starts_with(opening) {
            return Err(DecodeError::invalid_type(Unexpected::Other("value"), expected));
        }
        if self.depth >= MAX_DEPTH {
            return Err(DecodeError::invalid_value(Unexpected::Other("value"), &"less nesting"));
        }
        Ok(())
    }

    #[inline(never)]
    fn string(self, expected: &dyn Expected) -> Result<Cow<'de, str>> {
        self.check_opens_with('"', expected)?;
        match self.text[1..].strip_suffix('"') {
            // What lies inside an object or a list has been parsed once.
            Some(plain) if self.depth > 0 && !plain.contains('\\') => Ok(Cow::Borrowed(plain)),
            _ => serde_json::from_str(self.text).map(Cow::Owned).map_err(DecodeError::of_parser),
        }
    }

    #[inline(never)]
    fn items(self, expected: &dyn Expected) -> Result<Items<'de>> {
        self.check_opens_with('[', expected)?;
        let items: Vec<_> = serde_json::from_str(self.text).map_err(DecodeError::of_parser)?;
        Ok(Items { rest: items.into_iter(), taken: 0, depth: self.depth + 1 })
    }

    #[inline(never)]
    fn members(self, expected: &dyn Expected) -> Result<Members<'de>> {
        self.check_opens_with('{', expected)?;
        let mut parser = self.parser();
        let members =
            parser.deserialize_map(Split).and_then(|members| parser.end().map(|()| members));
        let members = members.map_err(DecodeError::of_parser)?;
        Ok(Members { rest: members.into_iter(), key: "", value: "", depth: self.depth + 1 })
    }

    fn parser(self) -> serde_json::Deserializer<serde_json::de::StrRead<'de>> {
        serde_json::Deserializer::from_str(self.text)
    }

    /// As a key, a number or a boolean stands in quotes.
    fn unquoted(self) -> Self {
        if self.is_key { Self { text: self.text.trim_matches('"'), ..self } } else { self }
    }
}

/// Cuts an object into the texts of its keys and values.
struct Split;

impl<'de> Visitor<'de> for Split {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// Leaves to `serde_json` the types that have no fields, of which there are few.
macro_rules! leave_to_parser {
    ($prepare:path: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            $prepare(self).parser().$method(visitor).map_err(DecodeError::of_parser)
        }
    )*};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = DecodeError;

    leave_to_parser! { std::convert::identity:
        deserialize_any deserialize_char deserialize_bytes deserialize_byte_buf deserialize_unit
    }
    leave_to_parser! { Node::unquoted:
        deserialize_bool deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.string(&visitor)? {
            Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
            Cow::Owned(text) => visitor.visit_str(&text),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let name = self.string(&visitor)?;
        visitor.visit_str(&name)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.text == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        // Only its own parser can make a `RawValue`.
        if name.starts_with("$serde_json") {
            let raw = self.parser().deserialize_newtype_struct(name, visitor);
            return raw.map_err(DecodeError::of_parser);
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.items(&visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        match self.items(&visitor)? {
            items if items.rest.len() > length => {
                Err(DecodeError::invalid_length(items.rest.len(), &visitor))
            }
            items => visitor.visit_seq(items),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let members = self.members(&visitor)?;
        visitor.visit_map(members)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        if !self.text.starts_with('{') {
            let name = self.string(&visitor)?;
            return visitor.visit_enum(name.into_deserializer());
        }
        match self.members(&visitor)? {
            members if members.rest.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(members))
            }
            members => Err(DecodeError::invalid_length(members.rest.len(), &"exactly one key")),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

struct Items<'de> {
    rest: vec::IntoIter<&'de RawValue>,
    taken: usize,
    depth: u8,
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = DecodeError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(item) = self.rest.next() else { return Ok(None) };
        self.taken += 1;
        match seed.deserialize(Node { text: item.get(), depth: self.depth, is_key: false }) {
            Ok(item) => Ok(Some(item)),
            Err(error) => Err(error.under_index(self.taken - 1)),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.rest.len())
    }
}

struct Members<'de> {
    rest: vec::IntoIter<(&'de RawValue, &'de RawValue)>,
    key: &'de str,
    value: &'de str,
    depth: u8,
}

impl<'de> Members<'de> {
    #[inline(never)]
    fn advance(&mut self) -> Option<Node<'de>> {
        let (key, value) = self.rest.next()?;
        (self.key, self.value) = (key.get(), value.get());
        Some(Node { text: self.key, depth: self.depth, is_key: true })
    }
}

impl<'de> MapAccess<'de> for Members<'de> {
    type Error = DecodeError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some(key) = self.advance() else { return Ok(None) };
        match seed.deserialize(key) {
            Ok(key) => Ok(Some(key)),
            Err(error) => Err(error.under_key(self.key)),
        }
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        match seed.deserialize(Node { text: self.value, depth: self.depth, is_key: false }) {
            Ok(value) => Ok(value),
            Err(error) => Err(error.under_key(self.key)),
        }
    }
}

#[cfg(test)]
mod tests;
