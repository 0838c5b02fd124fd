//! Labels and annotations as the index keeps them.

/// Labels or annotations, packed into one allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pairs(Box<str>);

/// Most labels in a cluster share one prefix, for which a character stands that no key can hold.
fn abbreviate(key: &str) -> (Option<char>, &str) {
    key.strip_prefix("app.kubernetes.io/").map_or((None, key), |rest| (Some('*'), rest))
}

impl Pairs {
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        let (mark, key) = abbreviate(key);
        // Comparing with an empty string would do too, but is very slow on processors with AVX-512.
        let unmarked = |pair| mark.map_or(Some(pair), |mark| str::strip_prefix(pair, mark));
        let value_of = |pair| unmarked(pair)?.strip_prefix(key)?.strip_prefix('=');
        self.0.split_terminator('\0').find_map(value_of)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a, V: AsRef<str>> FromIterator<(&'a str, V)> for Pairs {
    fn from_iter<I: IntoIterator<Item = (&'a str, V)>>(pairs: I) -> Self {
        let mut packed = String::new();
        for (key, value) in pairs {
            let (mark, key) = abbreviate(key);
            packed.extend(mark);
            packed.push_str(key);
            packed.push('=');
            packed.extend(value.as_ref().split('\0'));
            packed.push('\0');
        }
        Self(packed.as_str().into())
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
