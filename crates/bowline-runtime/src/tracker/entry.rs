//! What the store keeps of one object.

use std::{
    fmt,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, LazyLock},
};

use super::body::Body;
use crate::{model::marks, text};

/// A keyed hash that stands for a value within this process, and never leaves it.
pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    KEY.hash_one(value)
}

/// Tells apart the objects that had one name at different times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Uid([u8; 16]);

impl Uid {
    pub(crate) fn parse(uid: &str) -> Self {
        let digits = uid.chars().filter_map(|digit| digit.to_digit(16));
        Self::from(digits.fold(0, |number: u128, digit| number << 4 | u128::from(digit)))
    }
}

impl From<u128> for Uid {
    fn from(number: u128) -> Self {
        Self(number.to_be_bytes())
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = text::hex(&self.0);
        write!(f, "{}-{}-{}-{}-{}", &hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..])
    }
}

/// A resource version. Those of one kind grow with time, unless etcd is restored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Version(pub(crate) u64);

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A fact about an object by which the store can find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Link(u64);

impl Link {
    /// It is a child of this owner, and may be pruned.
    pub(crate) fn child_of(owner: &str) -> Self {
        Self(fingerprint(("child of", owner)))
    }

    /// Its deletion will need this object.
    pub(crate) fn needs(object: &str) -> Self {
        Self(fingerprint(("needs", object)))
    }

    /// It holds or held a credential of this issuer.
    pub(crate) fn carries(issuer: &str) -> Self {
        Self(fingerprint(("carries", issuer)))
    }

    pub(crate) fn finalizer(name: &str) -> Self {
        Self(fingerprint(("finalizer", name)))
    }
}

/// Labels or annotations, packed into one allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pairs(Box<str>);

/// Most labels in a cluster share one prefix, for which a character stands that no key can hold.
fn abbreviate(key: &str) -> (&str, &str) {
    key.strip_prefix("app.kubernetes.io/").map_or(("", key), |rest| ("*", rest))
}

impl Pairs {
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        let (mark, key) = abbreviate(key);
        let value_of = |pair| str::strip_prefix(pair, mark)?.strip_prefix(key)?.strip_prefix('=');
        self.0.split('\0').find_map(value_of)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a, V: AsRef<str>> FromIterator<(&'a str, V)> for Pairs {
    fn from_iter<I: IntoIterator<Item = (&'a str, V)>>(pairs: I) -> Self {
        let mut packed = String::new();
        for (key, value) in pairs {
            packed.extend(<[&str; 2]>::from(abbreviate(key)));
            packed.push('=');
            packed.extend(value.as_ref().split('\0'));
            packed.push('\0');
        }
        Self(packed.as_str().into())
    }
}

/// What few objects have.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Extras {
    pub(crate) annotations: Pairs,
    pub(crate) links: Box<[Link]>,
}

#[derive(Clone, Default)]
pub(crate) struct Entry {
    pub(crate) uid: Uid,
    pub(crate) version: Version,
    pub(crate) generation: u32,
    pub(crate) deleting: bool,
    /// Known to be gone, while the watch has yet to say so.
    pub(super) buried: bool,
    /// Not yet met in the list that is under way.
    pub(super) unlisted: bool,
    pub(crate) labels: Pairs,
    pub(crate) extras: Option<Box<Extras>>,
    /// Always of this entry's version.
    pub(crate) body: Option<Arc<Body>>,
}

impl Entry {
    pub(crate) fn new(uid: Uid, version: Version) -> Self {
        Self { uid, version, ..Self::default() }
    }

    pub(crate) fn annotations(&self) -> &Pairs {
        static NONE: LazyLock<Pairs> = LazyLock::new(Pairs::default);
        self.extras.as_ref().map_or(&NONE, |extras| &extras.annotations)
    }

    pub(crate) fn links(&self) -> &[Link] {
        self.extras.as_ref().map_or(&[], |extras| &extras.links)
    }

    /// Whether an object of the namespace `asker` may see this one. `None` needs no consent.
    pub(crate) fn admits(&self, asker: Option<&str>) -> bool {
        asker.is_none_or(|asker| {
            let patterns = self.annotations().get(marks::SHARE_WITH).unwrap_or_default();
            text::items(patterns).any(|pattern| text::matches_pattern(pattern, asker))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_pairs_are_found_by_their_whole_key() {
        let pairs =
            Pairs::from_iter([("app.kubernetes.io/name", "a"), ("name", "b=c"), ("names", "")]);
        let found = ["app.kubernetes.io/name", "name", "names", "nam", "app.kubernetes.io/names"]
            .map(|key| pairs.get(key));
        assert_eq!(found, [Some("a"), Some("b=c"), Some(""), None, None]);
    }
}
