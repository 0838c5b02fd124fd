//! ExternalSecret, and the fields that say what it reads.

use std::{collections::BTreeMap, fmt};

use bowline_runtime::text::given;
use kube::{CustomResource, ResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Unknown, generator::GeneratorRef, target::Target};
use crate::seam::references::User;

/// Which secrets to read or generate, and the Secret to keep them in.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "ExternalSecret",
    namespaced,
    status = "ExternalSecretStatus",
    shortname = "es",
    category = "external-secrets",
    doc = "Keeps a Secret equal to secrets in stores, or to generated values.",
    printcolumn = r#"{"name": "Store", "type": "string", "jsonPath": ".spec.secretStoreRef.name"}"#,
    printcolumn = r#"{"name": "Secret", "type": "string", "jsonPath": ".status.binding.name"}"#,
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExternalSecretSpec {
    /// The store of the entries that name none.
    pub(crate) secret_store_ref: Option<StoreRef>,
    /// When the stores are read: at each refreshInterval (Periodic, the default), when this object
    /// changes (OnChange), or once (CreatedOnce).
    pub(crate) refresh_policy: Option<RefreshPolicy>,
    /// A duration such as 15m; 0 means once. Default: 1h.
    pub(crate) refresh_interval: Option<String>,
    /// Single keys. They override those of dataFrom.
    pub(crate) data: Option<Vec<DataEntry>>,
    /// Sets of keys. A later one overrides an earlier one.
    pub(crate) data_from: Option<Vec<DataFrom>>,
    /// The Secret to write.
    #[serde(default)]
    pub(crate) target: Target,
    /// Limits the periodic refreshes to some times. An edit or a repair does not wait.
    pub(crate) sync_windows: Option<SyncWindows>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

impl ExternalSecret {
    pub(crate) fn as_user(&self) -> User<'_> {
        let is_ready =
            super::is_ready(self.status.as_ref().and_then(|status| status.conditions.as_deref()));
        User { referrer: self, meta: &self.metadata, is_ready, protects: false }
    }

    pub(crate) fn synced_version(&self) -> Option<&str> {
        given(&self.status.as_ref()?.synced_resource_version)
    }

    pub(crate) fn target_name(&self) -> String {
        given(&self.spec.target.name).map_or_else(|| self.name_any(), str::to_owned)
    }

    /// The Secret that the last sync left.
    pub(crate) fn binding(&self) -> Option<&str> {
        given(&self.status.as_ref()?.binding.as_ref()?.name)
    }
}

impl ExternalSecretSpec {
    /// The store that an entry with this `sourceRef` reads.
    pub(crate) fn store_of<'a>(&'a self, source: &'a Option<SourceRef>) -> Option<&'a StoreRef> {
        let own = source.as_ref().and_then(|source| source.store_ref.as_ref());
        own.into_iter().chain(&self.secret_store_ref).find(|store| !store.name().is_empty())
    }

    /// The store of each entry, which may repeat.
    pub(crate) fn used_stores(&self) -> impl Iterator<Item = &StoreRef> {
        let sets = self
            .data_from
            .iter()
            .flatten()
            .filter(|set| set.generator().is_none())
            .map(|set| &set.source_ref);
        let entries = self.data.iter().flatten().map(|entry| &entry.source_ref);
        sets.chain(entries).filter_map(|source| self.store_of(source))
    }

    /// Each with its place in `dataFrom` and its rewrites.
    pub(crate) fn generators(&self) -> impl Iterator<Item = (usize, &GeneratorRef, &[Rewrite])> {
        let sets = self.data_from.iter().flatten().enumerate();
        sets.filter_map(|(index, set)| {
            Some((index, set.generator()?, set.rewrite.as_deref().unwrap_or_default()))
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct SyncWindows {
    /// Whether refreshes happen only within the windows (allow), or only outside them (deny).
    pub(crate) kind: WindowKind,
    /// The windows.
    pub(crate) windows: Vec<Window>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WindowKind {
    Allow,
    Deny,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Window {
    /// When it opens: five cron fields in UTC, or such as @daily.
    pub(crate) schedule: String,
    /// How long it stays open, such as 2h.
    pub(crate) duration: String,
}

/// What the last sync did.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExternalSecretStatus {
    /// Ready, with the reason SecretSynced, SecretDeleted, SecretMissing or SecretSyncedError.
    conditions: Option<Vec<Condition>>,
    /// The Secret, for Service Binding.
    binding: Option<Binding>,
    /// When a sync last changed the Secret. A poll that finds nothing new leaves it.
    #[schemars(extend("format" = "date-time"))]
    pub(crate) refresh_time: Option<String>,
    /// The generation that was last synced, and keyed digests of what went with it.
    pub(crate) synced_resource_version: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct Binding {
    /// The Secret's name.
    name: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum RefreshPolicy {
    #[default]
    Periodic,
    OnChange,
    CreatedOnce,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub(crate) struct StoreRef {
    /// The store's name.
    name: Option<String>,
    /// Default: SecretStore.
    kind: Option<StoreKind>,
}

impl StoreRef {
    pub(crate) fn new(kind: StoreKind, name: &str) -> Self {
        Self { name: Some(name.to_owned()), kind: Some(kind) }
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub(crate) fn kind(&self) -> StoreKind {
        self.kind.unwrap_or(StoreKind::SecretStore)
    }
}

impl fmt::Display for StoreRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.name())
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub(crate) enum StoreKind {
    SecretStore,
    ClusterSecretStore,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SourceRef {
    /// The store of this entry.
    store_ref: Option<StoreRef>,
    /// Under dataFrom, a generator that gives the keys in place of a store.
    pub(crate) generator_ref: Option<GeneratorRef>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DataEntry {
    /// The key in the Secret.
    #[schemars(length(min = 1, max = 253), pattern(r"^[-._a-zA-Z0-9]+$"))]
    pub(crate) secret_key: String,
    /// Its value in the store.
    pub(crate) remote_ref: RemoteRef,
    /// Another store than secretStoreRef.
    pub(crate) source_ref: Option<SourceRef>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RemoteRef {
    /// The secret's name or path in the store.
    pub(crate) key: String,
    /// One of its keys, or else a gjson path such as db.hosts.0. Default: the whole secret as JSON.
    pub(crate) property: Option<String>,
    /// A version, as the store names them. Default: the latest.
    pub(crate) version: Option<String>,
    /// Fetch reads the secret's metadata in place of its data. Default: None.
    pub(crate) metadata_policy: Option<MetadataPolicy>,
    #[serde(flatten)]
    pub(crate) handling: Handling,
}

/// What happens to keys and values on their way into the Secret.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Handling {
    /// What becomes of a character that a Secret's key cannot hold, if there is no rewrite: "_"
    /// (Default) or its code as in "_U002f_" (Unicode).
    pub(crate) conversion_strategy: Option<Conversion>,
    /// How values are decoded. Auto also decodes a password that only looks like base64.
    /// Default: None.
    pub(crate) decoding_strategy: Option<Decoding>,
    /// Fail refuses a value with a null byte. Default: Ignore.
    pub(crate) null_byte_policy: Option<NullBytePolicy>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum MetadataPolicy {
    None,
    Fetch,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Conversion {
    #[default]
    Default,
    Unicode,
}

// The order is stored, as a part of digests.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Decoding {
    #[default]
    None,
    Base64,
    #[serde(rename = "Base64URL")]
    Base64Url,
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum NullBytePolicy {
    Ignore,
    Fail,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DataFrom {
    /// Gives a key for each member of one secret, or of its property.
    pub(crate) extract: Option<RemoteRef>,
    /// Gives a key for each secret that matches: its name, with the whole secret.
    pub(crate) find: Option<Find>,
    /// Changes to those keys, in order.
    pub(crate) rewrite: Option<Vec<Rewrite>>,
    /// Another store than secretStoreRef, or a generator.
    pub(crate) source_ref: Option<SourceRef>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

impl DataFrom {
    pub(crate) fn generator(&self) -> Option<&GeneratorRef> {
        self.source_ref.as_ref()?.generator_ref.as_ref()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Find {
    /// The folder to search, with its subfolders. Default: the whole store.
    pub(crate) path: Option<String>,
    /// Chooses secrets by their name or path.
    pub(crate) name: Option<FindName>,
    /// Chooses secrets by their tags, labels or custom metadata. If name is given too, Vault and
    /// Parameter Store use only name, Kubernetes only tags, and Secrets Manager both.
    pub(crate) tags: Option<BTreeMap<String, String>>,
    #[serde(flatten)]
    pub(crate) handling: Handling,
}

impl Find {
    pub(crate) fn pattern(&self) -> Option<&str> {
        self.name.as_ref().map(|name| name.regexp.as_deref().unwrap_or_default())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct FindName {
    /// A regular expression, which matches anywhere in the path unless it has ^ and $.
    pub(crate) regexp: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("minProperties" = 1, "maxProperties" = 1))]
pub(crate) struct Rewrite {
    /// Replaces each match in each key.
    pub(crate) regexp: Option<RewriteRegexp>,
    /// Renames each key by a template.
    pub(crate) transform: Option<RewriteTransform>,
    /// Joins values that are JSON objects.
    pub(crate) merge: Option<RewriteMerge>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RewriteRegexp {
    /// A regular expression.
    pub(crate) source: String,
    /// Its replacement, in which $1 or ${name} stands for a group.
    pub(crate) target: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RewriteTransform {
    /// A Go template in which .value is the key.
    pub(crate) template: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RewriteMerge {
    /// Extract (default) gives a key for each member. JSON adds the joined object under `into`.
    pub(crate) strategy: Option<MergeStrategy>,
    /// The key of the joined object.
    pub(crate) into: Option<String>,
    /// Whether a member that comes twice is an Error (default), or the last wins (Ignore).
    pub(crate) conflict_policy: Option<ConflictPolicy>,
    /// Keys that are joined last, in this order. The others go first, in alphabetical order.
    pub(crate) priority: Option<Vec<String>>,
    /// Whether each of those keys must exist. Default: Strict.
    pub(crate) priority_policy: Option<PriorityPolicy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum MergeStrategy {
    Extract,
    #[serde(rename = "JSON")]
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum ConflictPolicy {
    Error,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum PriorityPolicy {
    Strict,
    IgnoreNotFound,
}
