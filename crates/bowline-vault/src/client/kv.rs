//! Reads of a key-value engine, which tell a secret that is gone from one that is out of reach.

use bowline_runtime::{Halt, Result};
use bowline_secrets::{Json, Validity};
use serde::Deserialize;

use super::{
    path::{ApiPath, Mount},
    session::Session,
    transport::Reply,
};
use crate::{reason, spec::KvVersion};

/// What `metadataPolicy: Fetch` gives beside the custom metadata.
const SYSTEM_METADATA: [&str; 3] = ["created_time", "current_version", "delete_version_after"];

/// One request.
pub(crate) struct Read<'a> {
    pub(crate) session: &'a Session,
    pub(crate) engine: KvVersion,
    pub(crate) path: &'a ApiPath,
    pub(crate) part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// A secret's members. Version 0 is the latest.
    Data { version: u32 },
    /// Its metadata, as an object of strings.
    Metadata,
    /// A folder's entries, as a list.
    Entries,
}

impl Read<'_> {
    /// `None` only if Vault has proven that there is no such secret.
    pub(crate) async fn send(&self) -> Result<Option<Json>> {
        let Self { session, engine, path, part } = self;
        let vault = session.transport();
        let (query, capability) = match part {
            Part::Data { version: 0 } | Part::Metadata => (String::new(), "read"),
            Part::Data { version } => (format!("?version={version}"), "read"),
            Part::Entries => ("/?list=true".to_owned(), "list"),
        };
        // A path of version 2 has a segment that no other engine serves.
        if *engine == KvVersion::V1 {
            refuse_minting(session, path).await?;
        }
        let reply = session.get(path, &query).await?;
        let data = reply.data.as_deref().map(|data| Json::parse(data.get().as_bytes()));
        let data = data.transpose().map_err(|problem| {
            Halt::stalled(reason::BAD_VALUE, format_args!("{path} in {vault} {problem}"))
        })?;
        let unexpected = || vault.unexpected(format_args!("a read of {path}"), &reply);

        match (reply.status, data) {
            (200, _) if !reply.lease_id.is_empty() => Err(Halt::stalled(
                reason::UNSUPPORTED,
                format_args!("{path} in {vault} is a dynamic secret; name a key-value engine, or use a VaultDynamicSecret"),
            )
            // Each read makes a new credential.
            .retry_after(std::time::Duration::from_hours(1))),
            (200, Some(data)) => match part.content(*engine, data) {
                Some(content) => Ok(Some(content)),
                None => check_mount(session, *engine, path).await.and_then(|_| Err(unexpected())),
            },
            (404, Some(data)) if is_deleted_version(&data) => Ok(None),
            (404, _) if reply.says("no handler for route") => Err(Halt::stalled(
                reason::MOUNT_MISSING,
                format_args!(
                    "{vault} has no engine mounted at {path}; restore the mount, or correct the store's path"
                ),
            )),
            (404, _) if reply.warnings.iter().flatten().any(|text| text.contains("versioned")) => {
                Err(wrong_version(session, path, KvVersion::V2))
            }
            // A v1 engine answers a v2 path in the same way.
            (404, None) if reply.errors.as_ref().is_some_and(Vec::is_empty) => {
                if check_mount(session, *engine, path).await? {
                    return Ok(None);
                }
                Err(Halt::stalled(
                    reason::DENIED,
                    format_args!(
                        "{vault} shows nothing at {path}, nor the version of its mount, so the secret may still exist; let the token read sys/internal/ui/mounts"
                    ),
                ))
            }
            // A policy for one version denies the paths of the other.
            (403, _) => check_mount(session, *engine, path).await.and(Err(Halt::stalled(
                reason::DENIED,
                format_args!(
                    "{vault} denies access to {path}; give the store's token a policy with {capability:?} there"
                ),
            ))),
            _ => Err(unexpected()),
        }
    }
}

impl Part {
    /// The part of a reply's `data` that was asked for, if it has the shape that it should.
    pub(super) fn content(self, engine: KvVersion, data: Json) -> Option<Json> {
        let mut members = data.into_members()?;
        match (self, engine) {
            (Part::Entries, _) => {
                members.remove("keys").filter(|keys| matches!(keys, Json::List(_)))
            }
            (Part::Data { .. }, KvVersion::V1) => Some(Json::Object(members)),
            (Part::Data { .. }, KvVersion::V2) => {
                members.get("metadata")?;
                members.remove("data")?.into_members().map(Json::Object)
            }
            (Part::Metadata, _) => {
                members.get("current_version")?;
                let custom = members.remove("custom_metadata").and_then(Json::into_members);
                members.retain(|name, _| SYSTEM_METADATA.contains(&name.as_str()));
                members.extend(custom.into_iter().flatten());
                let texts =
                    members.into_iter().map(|(name, value)| (name, Json::Text(value.text())));
                Some(Json::Object(texts.collect()))
            }
        }
    }
}

pub(super) fn is_deleted_version(data: &Json) -> bool {
    data.member("data") == Some(&Json::Null)
        && data.member("metadata").is_some_and(|metadata| metadata.member("version").is_some())
}

/// A read from another engine can make a credential, which nobody would revoke.
async fn refuse_minting(session: &Session, path: &ApiPath) -> Result<()> {
    let mount = description(&look_at_mount(session, path).await?);
    let text = path.to_string();
    let inside = text.strip_prefix(mount.path.as_deref().unwrap_or_default()).unwrap_or_default();
    match mount.r#type.as_deref() {
        Some("kv" | "generic" | "cubbyhole") => Ok(()),
        Some("pki") if inside.starts_with("cert/") => Ok(()),
        Some(other) => Err(Halt::stalled(
            reason::UNSUPPORTED,
            format_args!(
                "{path} in {} is in a {other} engine, where a read may make a dynamic secret; name a key-value engine",
                session.transport()
            ),
        )),
        // Vault shows a mount to every token that may do anything in it, so the read will be denied.
        None => Ok(()),
    }
}

/// What tells the engine that holds `path` from all others. A cubbyhole is another for each token.
pub(crate) async fn engine_id(session: &Session, path: &ApiPath) -> Result<Option<String>> {
    let mount = description(&look_at_mount(session, path).await?);
    Ok(mount.uuid.filter(|_| mount.r#type.as_deref() != Some("cubbyhole")))
}

async fn look_at_mount(session: &Session, path: &ApiPath) -> Result<Reply> {
    let about = ApiPath::parse(&format!("sys/internal/ui/mounts/{path}"));
    session.get(&about.map_err(|problem| Halt::invalid(path, problem))?, "").await
}

/// Halts if the engine that holds `path` is not of this version. False if the token cannot see it.
async fn check_mount(session: &Session, expected: KvVersion, path: &ApiPath) -> Result<bool> {
    let vault = session.transport();
    let reply = look_at_mount(session, path).await?;
    if reply.status == 403 {
        return Ok(false);
    }
    let mount = description(&reply);
    let version = mount.options.and_then(|options| options.version);
    let text = format!("{path}/");
    let inside = text.strip_prefix(mount.path.as_deref().unwrap_or_default()).unwrap_or_default();
    let actual = match (mount.r#type.as_deref(), version.as_deref()) {
        // A store of version 1 may spell out the path of a secret of version 2, or of a certificate.
        (Some("kv" | "generic"), Some("2")) if inside.starts_with("data/") => expected,
        (Some("kv" | "generic"), Some("2")) => KvVersion::V2,
        (Some("pki"), _) if expected == KvVersion::V1 => expected,
        (Some("kv" | "generic" | "cubbyhole"), _) => KvVersion::V1,
        (Some(_), _) => {
            return Err(Halt::stalled(
                reason::MOUNT_MISSING,
                format_args!("{path} in {vault} is not in a key-value engine; correct the path"),
            ));
        }
        (None, _) => return Err(vault.unexpected(format_args!("a look at {path}"), &reply)),
    };
    if actual == expected { Ok(true) } else { Err(wrong_version(session, path, actual)) }
}

/// What is used of a mount's description. The rest is skipped, and so takes no memory.
#[derive(Default, Deserialize)]
struct Description {
    r#type: Option<String>,
    uuid: Option<String>,
    path: Option<String>,
    options: Option<MountOptions>,
}

#[derive(Deserialize)]
struct MountOptions {
    version: Option<String>,
}

fn description(reply: &Reply) -> Description {
    let data = reply.data.as_deref().filter(|_| reply.status == 200);
    data.and_then(|data| serde_json::from_str(data.get()).ok()).unwrap_or_default()
}

fn wrong_version(session: &Session, path: &ApiPath, actual: KvVersion) -> Halt {
    let (version, also) = match actual {
        KvVersion::V1 => ("v1", ""),
        KvVersion::V2 => ("v2", ", and its path to the mount alone"),
    };
    Halt::stalled(
        reason::WRONG_VERSION,
        format_args!(
            "{path} in {} lies in a KV {version} engine; set the store's version to {version}{also}",
            session.transport()
        ),
    )
}

/// Asks whether a store's token works and its mount is what the store says.
pub(crate) async fn check(session: &Session, mount: &Mount) -> Result<Validity> {
    let vault = session.transport();
    let Some(path) = mount.path.as_deref().and_then(|path| ApiPath::parse(path).ok()) else {
        let reply = session.look_up_token().await?;
        return match reply.status {
            200 if reply.data.is_some() => Ok(Validity::Valid),
            403 => Ok(Validity::Unknown("the token may not look itself up, and there is no path")),
            _ => Err(vault.unexpected("a look at the token", &reply)),
        };
    };
    if check_mount(session, mount.version, &path).await? {
        return Ok(Validity::Valid);
    }
    Err(Halt::stalled(
        reason::DENIED,
        format_args!(
            "{vault} shows the token no engine at {path}; check that it is mounted, and that a policy grants something in it"
        ),
    ))
}
