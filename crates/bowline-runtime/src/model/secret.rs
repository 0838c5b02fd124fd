//! Secret values, in types that never print them.

use std::{collections::BTreeMap, fmt};

use base64::{Engine, engine::general_purpose::STANDARD};
use k8s_openapi::{ByteString, api::core::v1 as core};
use kube::api::ObjectMeta;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::{Halt, Result, reason, text};

/// A password or token. `Debug` hides it, and it has no `Display`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Password(String);

impl Password {
    /// A new random password: 32 ASCII characters with about 165 bits, which need no escaping in a
    /// URL or a shell. It has at least four each of both cases, digits and symbols.
    pub fn generate() -> Self {
        Self::generate_for(0, 0)
    }

    /// The same, for a server whose rules may ask for more `length`, or more of `each` class.
    pub fn generate_for(length: usize, each: usize) -> Self {
        use rand::{
            distr::{Alphanumeric, SampleString},
            random_range,
            seq::SliceRandom,
        };
        let (each, rng) = (each.max(4), &mut rand::rng());
        let one_of_each = |_| {
            let [lower, upper, digit] = [b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'].map(random_range);
            [lower, upper, digit, b'-']
        };
        let mut rest: Vec<u8> = (0..each).flat_map(one_of_each).collect();
        let filling = length.max(32).saturating_sub(rest.len() + 1);
        rest.extend(Alphanumeric.sample_string(rng, filling).bytes());
        rest.shuffle(rng);
        // A leading dash would pass for a flag.
        Self(
            Alphanumeric
                .sample_string(rng, 1)
                .chars()
                .chain(rest.into_iter().map(char::from))
                .collect(),
        )
    }

    /// The value itself, for the one place that needs it.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl From<String> for Password {
    fn from(value: String) -> Self {
        Self(value)
    }
}

impl From<&str> for Password {
    fn from(value: &str) -> Self {
        Self(value.to_owned())
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(…)")
    }
}

/// The keys and values of a Secret. `Debug` shows only the keys.
///
/// ```
/// let data = bowline_runtime::Data::from_iter([("password", "hunter2")]);
/// assert_eq!(format!("{data:?}"), r#"{"password"}"#);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Data(pub(crate) BTreeMap<String, Vec<u8>>);

impl Data {
    /// The most bytes that the values of one Secret may hold.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&[u8]> {
        self.0.get(key).map(Vec::as_slice)
    }

    /// The value of a key, if it is UTF-8.
    pub fn text(&self, key: &str) -> Option<&str> {
        str::from_utf8(self.get(key)?).ok()
    }

    /// Sets a key.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<Vec<u8>>) {
        self.0.insert(key.into(), value.into());
    }

    /// Removes a key, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<Vec<u8>> {
        self.0.remove(key)
    }

    /// The keys, in order.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The keys and their values, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_slice()))
    }

    /// The value of a key. A missing one halts with a message that names `holder`, such as
    /// `ConfigMap settings`, and the keys that exist.
    pub fn require(&self, key: &str, holder: impl fmt::Display) -> Result<&[u8]> {
        self.get(key).ok_or_else(|| {
            let present = text::summary(self.keys());
            let message = format!("{holder} has no key {key:?} (it has: {present})");
            Halt::waiting(reason::SOURCE_MISSING, message)
        })
    }

    /// Says what is wrong with `key` if Kubernetes would not take it in a Secret.
    pub fn check_key(key: &str) -> Result<(), String> {
        let legal = (1..=253).contains(&key.len())
            && key != "."
            && !key.starts_with("..")
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        if legal {
            return Ok(());
        }
        Err(format!(
            "{:?} cannot be a Secret's key; use 1 to 253 letters, digits, '-', '_' or '.', not starting with '..'",
            text::shorten(key, 100)
        ))
    }

    pub(crate) fn size(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    pub(crate) fn to_base64(&self) -> Map<String, Value> {
        self.iter().map(|(key, value)| (key.to_owned(), STANDARD.encode(value).into())).collect()
    }
}

impl<K: Into<String>, V: Into<Vec<u8>>> FromIterator<(K, V)> for Data {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl From<core::ConfigMap> for Data {
    fn from(map: core::ConfigMap) -> Self {
        let text = map.data.into_iter().flatten().map(|(key, value)| (key, value.into_bytes()));
        let binary = map.binary_data.into_iter().flatten().map(|(key, value)| (key, value.0));
        text.chain(binary).collect()
    }
}

impl From<Secret> for Data {
    fn from(secret: Secret) -> Self {
        secret.data
    }
}

impl fmt::Debug for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.keys()).finish()
    }
}

/// A Kubernetes Secret. Use it in place of `k8s-openapi`'s, whose `Debug` prints the values.
#[derive(Clone, Debug, Deserialize, kube::Resource)]
#[resource(inherit = core::Secret)]
pub struct Secret {
    pub(crate) metadata: ObjectMeta,
    #[serde(default, rename = "type")]
    pub(crate) type_: String,
    #[serde(default, deserialize_with = "from_base64")]
    pub(crate) data: Data,
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Data, D::Error> {
    let values = BTreeMap::<String, Option<ByteString>>::deserialize(deserializer)?;
    Ok(values.into_iter().map(|(key, value)| (key, value.unwrap_or_default().0)).collect())
}

impl Secret {
    /// The Secret's type, such as `Opaque`.
    pub fn type_(&self) -> &str {
        &self.type_
    }

    /// All keys and values.
    pub fn data(&self) -> &Data {
        &self.data
    }

    /// The value of a key. A missing one halts with a message that names the keys that exist.
    pub fn bytes(&self, key: &str) -> Result<&[u8]> {
        self.data.require(key, self)
    }

    /// The value of a key as text, unaltered.
    pub fn text(&self, key: &str) -> Result<&str> {
        str::from_utf8(self.bytes(key)?).map_err(|_| {
            Halt::stalled(
                reason::INVALID_SPEC,
                format_args!("key {key:?} of {self} is not UTF-8 text; save it as UTF-8"),
            )
        })
    }
}

/// Prints the kind and name, as messages do.
impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::kind::ObjectId::of(self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_prints_a_value() {
        let json = r#"{"metadata": {"name": "admin", "namespace": "db"}, "data": {"pass": "aHVudGVyMg=="}}"#;
        let secret: Secret = serde_json::from_str(json).unwrap();
        assert_eq!(secret.text("pass").unwrap(), "hunter2");

        let printed = format!("{secret} {secret:?} {:?}", Password::from("hunter2"));
        assert!(!printed.contains("hunter2") && !printed.contains("104"), "{printed}");
        assert_eq!(
            secret.text("password").unwrap_err().message(),
            r#"Secret db/admin has no key "password" (it has: pass)"#
        );
    }
}
