//! `provider.vault` and `provider.openBao`: a key-value engine as a store.

#[cfg(test)]
mod fuzz;
pub(crate) mod identity;
mod note;
mod push;
pub(crate) mod refusal;

use std::sync::Arc;

use bowline_runtime::{Halt, Remote, Result, Source, text::given};
use bowline_secrets::{
    Description, Json, Key, Listing, Opened, Part, Payload, Provider, Query, References, Search,
    Store, Validity, Writer, parse, schema,
};
use futures::future::{BoxFuture, join_all};
use serde_json::Value;

use crate::{
    client::{
        kv::{self, Read},
        login::Logins,
        path::{ApiPath, Mount, Tree},
        session::Session,
    },
    reason,
    spec::Vault,
};

/// Where a login names a ServiceAccount.
const ACCOUNTS: [&str; 2] = [
    "auth.kubernetes.serviceAccountRef",
    "auth.jwt.kubernetesServiceAccountToken.serviceAccountRef",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Flavour {
    Vault,
    /// As in External Secrets, its mount is `kv` by default, and a `find` stays in one folder.
    OpenBao,
}

pub(crate) struct KeyValue {
    pub(crate) flavour: Flavour,
    pub(crate) logins: Arc<Logins>,
}

impl Provider for KeyValue {
    fn describe(&self) -> Description {
        Description {
            key: if self.flavour == Flavour::Vault { "vault" } else { "openBao" },
            schema: schema::<Vault>,
            accounts: &ACCOUNTS,
            own_identity: Some(
                "$.?auth.?kubernetes.hasValue() && !$.?auth.?kubernetes.?serviceAccountRef.hasValue() && !$.?auth.?kubernetes.?secretRef.hasValue()",
            ),
        }
    }

    fn open<'a>(
        &'a self,
        settings: &'a Value,
        refs: &'a References<'a>,
    ) -> BoxFuture<'a, Result<Opened>> {
        Box::pin(async {
            let vault: Vault = parse(settings, refs.field())?;
            let path = given(&vault.path).or((self.flavour == Flavour::OpenBao).then_some("kv"));
            path.map(ApiPath::parse)
                .transpose()
                .map_err(|problem| refs.invalid("path", problem))?;
            let mount =
                Mount { path: path.map(str::to_owned), version: vault.version.unwrap_or_default() };
            let identity = identity::read(&vault, refs, "").await?;
            let session = refusal::session(refs, &self.logins, &identity).await?;
            let engine = Engine { session, mount, flavour: self.flavour };
            Ok(refs.cx().shared(engine.clone(), || engine).into())
        })
    }
}

/// One identity's access to one mount.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Engine {
    session: Session,
    mount: Mount,
    flavour: Flavour,
}

impl Engine {
    fn path(&self, tree: Tree, name: &str) -> Result<ApiPath> {
        self.mount
            .locate(tree, name)
            .map_err(|problem| Halt::stalled(reason::INVALID_SPEC, problem))
    }

    async fn get(&self, part: kv::Part, name: &str) -> Result<Option<Json>> {
        let tree = if matches!(part, kv::Part::Data { .. }) { Tree::Data } else { Tree::Metadata };
        Read {
            session: &self.session,
            engine: self.mount.version,
            path: &self.path(tree, name)?,
            part,
        }
        .send()
        .await
    }

    fn require_metadata(&self) -> Result<()> {
        let message = "KV v1 has no metadata; remove metadataPolicy or tags, or use KV v2";
        if self.mount.is_versioned() {
            Ok(())
        } else {
            Err(Halt::stalled(reason::INVALID_SPEC, message))
        }
    }
}

impl Store for Engine {
    fn remote(&self) -> Remote {
        self.session.remote()
    }

    fn check(&self) -> BoxFuture<'_, Result<Validity>> {
        Box::pin(kv::check(&self.session, &self.mount))
    }

    fn locate(&self, Key { name, part }: Key) -> Result<Key> {
        let part = match part {
            Part::Metadata => self.require_metadata().map(|()| part)?,
            Part::Version(version) if self.mount.is_versioned() => match version.parse::<u32>() {
                Ok(0) => Part::Latest,
                Ok(number) => Part::Version(number.to_string()),
                Err(_) => {
                    return Err(Halt::invalid(
                        "version",
                        "write a whole number, or leave it out for the latest",
                    ));
                }
            },
            _ => Part::Latest,
        };
        let name = ApiPath::parse(self.mount.relative(&name))
            .map_err(|problem| Halt::invalid("key", problem))?
            .to_string();
        self.path(Tree::Data, &name).map(|_| Key { name, part })
    }

    fn describe(&self, key: &Key) -> String {
        let tree = if key.part == Part::Metadata { Tree::Metadata } else { Tree::Data };
        self.path(tree, &key.name).map_or_else(|_| key.name.clone(), |path| path.to_string())
    }

    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>> {
        Box::pin(join_all(keys.iter().map(async |Key { name, part }| {
            let part = match part {
                Part::Latest => kv::Part::Data { version: 0 },
                Part::Version(number) => {
                    kv::Part::Data { version: number.parse().unwrap_or_default() }
                }
                Part::Metadata => kv::Part::Metadata,
            };
            Ok(self.get(part, name).await?.map(Payload::document))
        })))
    }

    fn search(&self, Query { path, mut tags }: Query, has_name: bool) -> Result<Search> {
        if path.is_none() && self.mount.path.is_none() {
            return Err(Halt::invalid(
                "path",
                "the store has no path, so give one that has the mount",
            ));
        }
        tags.retain(|_, _| !has_name);
        if !tags.is_empty() {
            self.require_metadata()?;
        }
        let query = Query { path: path.map(|path| format!("{path}/")), ..Query::default() };
        self.path(Tree::Metadata, query.path.as_deref().unwrap_or_default())?;
        Ok(Search { query, matches_names: true, tags })
    }

    fn list<'a>(&'a self, query: &'a Query) -> BoxFuture<'a, Result<Listing>> {
        Box::pin(async {
            let folder = query.path.as_deref().unwrap_or_default();
            let Some(Json::List(entries)) = self.get(kv::Part::Entries, folder).await? else {
                return Ok(Listing::default());
            };
            let names = entries.iter().map(|entry| format!("{folder}{}", entry.text()));
            let (mut folders, secrets): (Vec<_>, _) = names.partition(|name| name.ends_with('/'));
            folders.retain(|_| self.flavour == Flavour::Vault);
            Ok(Listing { secrets, folders, ..Listing::default() })
        })
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}
