//! Where a key lies in Vault's API.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::spec::KvVersion;

/// Vault's own endpoints, one of which would show the token itself.
const SYSTEM_MOUNTS: [&str; 3] = ["auth", "identity", "sys"];

/// A path below `/v1/` in which no segment can lead elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ApiPath(String);

impl ApiPath {
    /// Doubled and outer slashes are dropped, as Vault's own client does.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let segments: Vec<&str> = text.split('/').filter(|segment| !segment.is_empty()).collect();
        if segments.iter().any(|segment| matches!(*segment, "." | "..")) {
            return Err("a path cannot hold '.' or '..'; write it out from the mount".to_owned());
        }
        if segments.is_empty() || text.len() > 2000 {
            return Err("give a path of 1 to 2,000 bytes".to_owned());
        }
        Ok(Self(segments.join("/")))
    }

    pub(super) fn encoded(&self) -> impl fmt::Display {
        const RESERVED: &AsciiSet =
            &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
        utf8_percent_encode(&self.0, RESERVED)
    }
}

impl fmt::Display for ApiPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The two trees of KV v2. Version 1 has only one.
#[derive(Clone, Copy)]
pub(crate) enum Tree {
    Data,
    Metadata,
}

/// A store's key-value engine.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Mount {
    /// As the store spells it. Without it, each key begins with its mount.
    pub(crate) path: Option<String>,
    pub(crate) version: KvVersion,
}

impl Mount {
    /// A key may repeat the mount, and `data/` after it.
    pub(crate) fn relative<'a>(&self, key: &'a str) -> &'a str {
        let within = self.path.as_ref().and_then(|path| key.strip_prefix(path)?.strip_prefix('/'));
        match (within, self.version) {
            (Some(within), KvVersion::V2) => within.strip_prefix("data/").unwrap_or(within),
            (within, _) => within.unwrap_or(key),
        }
    }

    /// The path of a secret or a folder, given [relative](Self::relative) to the mount.
    pub(crate) fn locate(&self, tree: Tree, name: &str) -> Result<ApiPath, String> {
        let (mount, name) = match &self.path {
            Some(path) => (path.as_str(), name),
            None => {
                let name = name.trim_start_matches('/');
                let spelled_out = name.split_once("/data/").filter(|_| self.is_versioned());
                spelled_out.or_else(|| name.split_once('/')).unwrap_or((name, ""))
            }
        };
        let mount = ApiPath::parse(mount)?;
        if let Some(system) = mount.0.split('/').next().filter(|top| SYSTEM_MOUNTS.contains(top)) {
            return Err(format!("{system}/ is a part of Vault itself; name a key-value engine"));
        }
        let tree = match (self.version, tree) {
            (KvVersion::V1, _) => "",
            (KvVersion::V2, Tree::Data) => "data",
            (KvVersion::V2, Tree::Metadata) => "metadata",
        };
        ApiPath::parse(&format!("{mount}/{tree}/{name}"))
    }

    pub(crate) fn is_versioned(&self) -> bool {
        self.version == KvVersion::V2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::KvVersion::{V1, V2};

    fn url(path: Option<&str>, version: KvVersion, key: &str) -> Result<String, String> {
        let mount = Mount { path: path.map(str::to_owned), version };
        mount.locate(Tree::Data, mount.relative(key)).map(|path| path.encoded().to_string())
    }

    #[test]
    fn keys_lead_where_they_do_in_external_secrets() {
        for (path, version, key, expected) in [
            (Some("kv"), V2, "db", "kv/data/db"),
            (Some("kv"), V2, "kv/db", "kv/data/db"),
            (Some("kv"), V2, "kv/data/db", "kv/data/db"),
            (Some("kv"), V2, "data/db", "kv/data/data/db"),
            (Some("kv"), V2, "kvetch/db", "kv/data/kvetch/db"),
            (Some("kv/"), V2, "/shop//db", "kv/data/shop/db"),
            (Some("team/kv"), V2, "team/kv/db", "team/kv/data/db"),
            (Some("kv"), V1, "kv/data/db", "kv/data/db"),
            (Some("kv"), V1, "db", "kv/db"),
            (None, V2, "kv/shop/db", "kv/data/shop/db"),
            (None, V2, "team/kv/data/db", "team/kv/data/db"),
            (None, V1, "kv/data/db", "kv/data/db"),
        ] {
            assert_eq!(url(path, version, key).unwrap(), expected, "{path:?} {key}");
        }
    }

    #[test]
    fn a_key_stays_text_and_within_its_mount() {
        let odd = url(Some("kv"), V1, "%2e%2e/a b?x=1#y\\..").unwrap();
        assert_eq!(odd, "kv/%252e%252e/a%20b%3Fx%3D1%23y%5C..");
        for key in ["../other/db", "a/../../other", "kv/..", "./db"] {
            assert!(url(Some("kv"), V2, key).unwrap_err().contains("'..'"), "{key}");
        }
        for key in ["auth/token/lookup-self", "//sys/mounts"] {
            assert!(url(None, V1, key).unwrap_err().contains("part of Vault itself"), "{key}");
        }
    }
}
