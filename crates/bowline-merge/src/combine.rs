//! Combines the keys of many sources. Nothing here does I/O.

use std::{collections::BTreeMap, fmt};

use bowline_runtime::{Data, Halt, Object, Result, reason, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::key_map::KeyMap;

const MAX_SOURCES: usize = 2000;
/// Empty values take no room in a Secret, and still take memory.
const MAX_VALUES: usize = 20_000;
/// No smaller source is skipped for its size.
const ODD_BYTES: usize = Data::MAX_BYTES / 8;
const MAX_SKIPPED_SHOWN: usize = 20;

/// What to do when sources give different values for one key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum OnConflict {
    #[default]
    Error,
    Last,
    Concatenate,
}

/// A Secret or ConfigMap that was read.
pub(crate) struct Source {
    kind: String,
    pub(crate) namespace: String,
    pub(crate) name: String,
    data: Data,
}

impl Source {
    pub(crate) fn new<K: Object + Into<Data>>(object: K) -> Self {
        let meta = object.meta().clone();
        let (namespace, name) = (meta.namespace.unwrap_or_default(), meta.name.unwrap_or_default());
        Self { kind: K::kind(&()).into_owned(), namespace, name, data: object.into() }
    }

    fn outputs<'a>(&'a self, keys: &'a KeyMap) -> impl Iterator<Item = (String, &'a [u8])> {
        self.data.iter().filter_map(|(key, value)| {
            Some((keys.output(&self.namespace, &self.name, key)?, value))
        })
    }

    /// Its share of a merge. An empty value counts as its share of [`MAX_VALUES`].
    fn size(&self, keys: &KeyMap) -> usize {
        self.outputs(keys).map(|(_, value)| value.len().max(Data::MAX_BYTES / MAX_VALUES)).sum()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}/{}", self.kind, self.namespace, self.name)
    }
}

/// One value for an output key, and where it came from.
struct Part {
    origin: String,
    value: Vec<u8>,
}

/// A merge in the making.
#[derive(Default)]
pub(crate) struct Combined {
    on_conflict: OnConflict,
    parts: BTreeMap<String, Vec<Part>>,
    sources: usize,
    skipped: Vec<String>,
    /// A source of this size is skipped, if it may be.
    skips_from: Option<usize>,
    /// Why the first source with a key that is not valid was skipped.
    bad_key: Option<Halt>,
    values: usize,
    bytes: usize,
}

impl Combined {
    pub(crate) fn new(on_conflict: OnConflict) -> Self {
        Self { on_conflict, ..Self::default() }
    }

    /// Has `fill` add the sources. If they do not fit, it does so again without the largest of those
    /// that may be skipped. Many sources of ordinary size are not cut down: that takes a person.
    pub(crate) fn build<T>(
        on_conflict: OnConflict,
        mut fill: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<(Self, T)> {
        let (mut skips_from, mut overflow) = (None, None);
        loop {
            let mut combined = Self { skips_from, ..Self::new(on_conflict) };
            let next = skips_from.unwrap_or(Data::MAX_BYTES) / 2;
            match fill(&mut combined) {
                Err(halt) if halt.reason() == reason::TOO_LARGE && next >= ODD_BYTES => {
                    skips_from = Some(next);
                    overflow.get_or_insert(halt);
                }
                Err(halt) => return Err(halt),
                // If every source is odd, the mistake is the merge's own.
                Ok(result) => match overflow.or(combined.bad_key.take()) {
                    Some(halt) if combined.sources == 0 => return Err(halt),
                    _ => return Ok((combined, result)),
                },
            }
        }
    }

    /// Adds a source that must have every key that is mapped by name.
    pub(crate) fn add(&mut self, source: &Source, keys: &KeyMap) -> Result<()> {
        if let Some(lack) = lack(source, keys) {
            return Err(Halt::waiting(reason::SOURCE_MISSING, lack));
        }
        self.sources += 1;
        check_source_count(self.sources)?;
        for (key, value) in source.data.iter() {
            if let Some(output) = keys.output(&source.namespace, &source.name, key) {
                Data::check_key(&output).map_err(|problem| Halt::invalid(source, problem))?;
                self.put(
                    output,
                    Part { origin: format!("key {key:?} of {source}"), value: value.to_vec() },
                )?;
            }
        }
        Ok(())
    }

    /// Adds a source, or skips it if it is odd, so that one team's mistake stops nobody else.
    /// Returns whether it was added.
    pub(crate) fn add_or_skip(&mut self, source: &Source, keys: &KeyMap) -> Result<bool> {
        let problem = source.outputs(keys).find_map(|(key, _)| Data::check_key(&key).err());
        let bad_key = problem.as_ref().map(|problem| format!("{source}: {problem}"));
        self.bad_key =
            self.bad_key.take().or(problem.map(|problem| Halt::invalid(source, problem)));
        let too_large = || {
            let why = format!("{source} is too large: the merged values would pass 1 MiB");
            (self.skips_from.is_some_and(|size| source.size(keys) >= size)).then_some(why)
        };
        match lack(source, keys).or(bad_key).or_else(too_large) {
            Some(why) => self.skip(why),
            None => return self.add(source, keys).map(|()| true),
        }
        Ok(false)
    }

    pub(crate) fn skip(&mut self, why: String) {
        self.skipped.push(why);
    }

    fn put(&mut self, key: String, part: Part) -> Result<()> {
        let parts = self.parts.entry(key.clone()).or_default();
        if parts.iter().any(|known| known.value == part.value) {
            return Ok(());
        }
        match (parts.first(), self.on_conflict) {
            (Some(first), OnConflict::Error) => {
                let message = format!(
                    "key {key:?} gets different values from {} and {}",
                    first.origin, part.origin
                );
                return Err(Halt::stalled(reason::KEY_CONFLICT, message));
            }
            (Some(first), OnConflict::Last) => {
                self.bytes -= first.value.len();
                self.values -= 1;
                parts.clear();
            }
            _ => {}
        }
        self.bytes += part.value.len();
        self.values += 1;
        parts.push(part);
        if self.values > MAX_VALUES {
            let message = format!("there are more than {MAX_VALUES} values; merge fewer keys");
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        if self.bytes > Data::MAX_BYTES {
            let message = "the merged values pass 1 MiB, which is all that a Secret can hold; merge fewer keys";
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        Ok(())
    }

    /// The merged keys, and why sources were skipped.
    pub(crate) fn finish(mut self) -> (Data, Vec<String>) {
        if self.skipped.len() > MAX_SKIPPED_SHOWN {
            let more = self.skipped.split_off(MAX_SKIPPED_SHOWN).len();
            self.skipped.push(format!("and {more} more"));
        }
        (
            self.parts.into_iter().map(|(key, parts)| (key, concatenate(parts))).collect(),
            self.skipped,
        )
    }
}

pub(crate) fn check_source_count(count: usize) -> Result<()> {
    if count <= MAX_SOURCES {
        return Ok(());
    }
    let message = format!(
        "there are more than {MAX_SOURCES} sources; split the merge, or narrow its selectors"
    );
    Err(Halt::stalled(reason::TOO_LARGE, message))
}

fn lack(source: &Source, keys: &KeyMap) -> Option<String> {
    let key = keys.missing_from(&source.data)?;
    Some(format!("{source} has no key {key:?} (it has: {})", text::summary(source.data.keys())))
}

/// Text without a last line end gets one before the next part, or two certificates would share a line.
fn concatenate(parts: Vec<Part>) -> Vec<u8> {
    let mut joined = Vec::new();
    let mut line_is_open = false;
    for Part { value, .. } in parts.into_iter().filter(|part| !part.value.is_empty()) {
        if line_is_open {
            joined.push(b'\n');
        }
        line_is_open = !value.ends_with(b"\n") && str::from_utf8(&value).is_ok();
        joined.extend(value);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, value: &[u8]) -> Source {
        let data = Data::from_iter([("ca.crt", value)]);
        Source { kind: "Secret".into(), namespace: "edge".into(), name: name.into(), data }
    }

    fn merge(on_conflict: OnConflict, values: &[&[u8]]) -> Result<Vec<u8>> {
        let mut combined = Combined::new(on_conflict);
        for (index, value) in values.iter().enumerate() {
            combined.add(&source(&format!("s{index}"), value), &KeyMap::from([("*", "{key}")]))?;
        }
        Ok(combined.finish().0.get("ca.crt").unwrap().to_vec())
    }

    #[test]
    fn equal_values_are_no_conflict() {
        for on_conflict in [OnConflict::Error, OnConflict::Last, OnConflict::Concatenate] {
            assert_eq!(merge(on_conflict, &[b"A", b"A"]).unwrap(), b"A", "{on_conflict:?}");
        }
    }

    #[test]
    fn a_conflict_names_both_sources_and_neither_value() {
        assert_eq!(
            merge(OnConflict::Error, &[b"A", b"B"]).unwrap_err().message(),
            r#"key "ca.crt" gets different values from key "ca.crt" of Secret edge/s0 and key "ca.crt" of Secret edge/s1"#
        );
    }

    #[test]
    fn the_last_value_wins_even_if_it_came_before() {
        assert_eq!(merge(OnConflict::Last, &[b"A", b"B", b"A"]).unwrap(), b"A");
    }

    #[test]
    fn concatenation_keeps_lines_apart_and_binary_values_whole() {
        assert_eq!(
            merge(OnConflict::Concatenate, &[b"A", b"", b"B\n", b"A", b"C"]).unwrap(),
            b"A\nB\nC"
        );
        assert_eq!(
            merge(OnConflict::Concatenate, &[b"\xff\x00", b"\xfe"]).unwrap(),
            b"\xff\x00\xfe"
        );
    }

    #[test]
    fn an_overridden_value_does_not_count_towards_the_size() {
        let (a, b) = (vec![b'a'; 700_000], vec![b'b'; 700_000]);
        assert_eq!(merge(OnConflict::Last, &[&a, &b]).unwrap().len(), 700_000);
        assert_eq!(merge(OnConflict::Concatenate, &[&a, &b]).unwrap_err().reason(), "TooLarge");
    }

    #[test]
    fn two_thousand_sources_are_the_limit() {
        assert!(merge(OnConflict::Error, &[&b"A"[..]; 2000]).is_ok());
        assert_eq!(merge(OnConflict::Error, &[&b"A"[..]; 2001]).unwrap_err().reason(), "TooLarge");
    }
}
