//! What the store keeps of an object that somebody reads.

use std::{
    borrow::Cow,
    collections::{HashMap, hash_map::Entry},
    ops::Range,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use jiff::Timestamp;
use parking_lot::Mutex;

use super::entry::Version;
use crate::model::uid::Uid;

/// An object's JSON, without its version, managed fields and last-applied annotation. Each reader
/// decodes it, so an object that does not fit a type troubles only the readers of that type.
pub(crate) struct Body {
    pub(crate) json: Json,
    pub(crate) uid: Uid,
    pub(crate) version: Version,
    /// The fingerprint of everything but the metadata.
    pub(crate) content: u64,
    /// The fingerprint of all of it.
    pub(crate) whole: u64,
    /// Whether its status speaks of its present generation.
    pub(crate) observed: bool,
    /// When, by the API server's clock, Bowline last published it.
    pub(crate) published: Option<Timestamp>,
    /// When anybody last wrote its data.
    pub(crate) written: Option<Timestamp>,
}

/// JSON text whose long values are held once for all objects. What is published is mostly a copy of
/// what was read, and one CA bundle may be in a thousand Secrets.
#[derive(Default)]
pub(crate) struct Json {
    outline: Box<str>,
    /// What belongs at these offsets of the outline.
    values: Box<[(usize, Shared)]>,
}

impl Json {
    /// Under this length, sharing a value costs more than it saves.
    pub(crate) const WORTH_SHARING: usize = 256;

    /// Shares the `parts` of `text`, which are in order and do not overlap.
    pub(crate) fn new(text: &str, parts: impl IntoIterator<Item = Range<usize>>) -> Self {
        let (mut outline, mut values, mut taken) = (String::new(), Vec::new(), 0);
        for part in parts {
            outline.push_str(&text[taken..part.start]);
            taken = part.end;
            values.push((outline.len(), Shared::new(&text[part])));
        }
        let outline: Box<str> = [&outline, &text[taken..]].concat().into();
        HELD_BYTES.fetch_add(outline.len(), Relaxed);
        Self { outline, values: values.into() }
    }

    /// Whether the process holds so many bodies that large ones are better fetched again.
    pub(crate) fn is_memory_crowded() -> bool {
        HELD_BYTES.load(Relaxed) > 32 << 20
    }

    /// The text without its shared parts.
    pub(crate) fn outline(&self) -> &str {
        &self.outline
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        if self.values.is_empty() {
            return Cow::Borrowed(&self.outline);
        }
        let (mut text, mut taken) = (String::with_capacity(self.len()), 0);
        for (offset, value) in &self.values {
            text.extend([&self.outline[taken..*offset], &value.0]);
            taken = *offset;
        }
        Cow::Owned(text + &self.outline[taken..])
    }

    pub(crate) fn len(&self) -> usize {
        self.outline.len() + self.values.iter().map(|(_, value)| value.0.len()).sum::<usize>()
    }
}

impl Drop for Json {
    fn drop(&mut self) {
        HELD_BYTES.fetch_sub(self.outline.len(), Relaxed);
    }
}

/// The length of all outlines and shared values.
static HELD_BYTES: AtomicUsize = AtomicUsize::new(0);

/// The one copy of a value, which goes with its last holder.
struct Shared(Arc<str>);

/// Each value, and how many hold it.
static VALUES: LazyLock<Mutex<HashMap<Arc<str>, usize>>> = LazyLock::new(Mutex::default);

impl Shared {
    fn new(value: &str) -> Self {
        let mut values = VALUES.lock();
        let known = values.get_key_value(value).map(|(known, _)| known.clone());
        let value = known.unwrap_or_else(|| {
            HELD_BYTES.fetch_add(value.len(), Relaxed);
            value.into()
        });
        *values.entry(value.clone()).or_default() += 1;
        Self(value)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let Entry::Occupied(mut holders) = VALUES.lock().entry(self.0.clone()) {
            *holders.get_mut() -= 1;
            if *holders.get() == 0 {
                holders.remove();
                HELD_BYTES.fetch_sub(self.0.len(), Relaxed);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_held_once_and_goes_with_its_last_holder() {
        let source = Json::new("<only in this test>", std::iter::once(1..18));
        let copy = Json::new("(only in this test)(only in this test)", [1..18, 20..37]);

        assert_eq!(copy.outline(), "()()");
        assert_eq!(copy.text(), "(only in this test)(only in this test)");
        assert!(Arc::ptr_eq(&source.values[0].1.0, &copy.values[1].1.0));
        drop(source);
        assert!(VALUES.lock().contains_key("only in this test"));
        drop(copy);
        assert!(!VALUES.lock().contains_key("only in this test"));
    }
}
