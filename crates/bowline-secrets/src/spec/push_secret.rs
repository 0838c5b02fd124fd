//! PushSecret.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    AnyObject, Condition, Unknown,
    external_secret::{RewriteRegexp, RewriteTransform, StoreKind},
    generator::GeneratorRef,
    target::SecretTemplate,
};

/// Writes the keys of a Secret to stores.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1alpha1",
    kind = "PushSecret",
    namespaced,
    status = "PushSecretStatus",
    shortname = "ps",
    category = "external-secrets",
    doc = "Writes the keys of a Secret to stores.",
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PushSecretSpec {
    /// The stores to write to.
    pub(crate) secret_store_refs: Vec<StoreChoice>,
    /// What to push.
    pub(crate) selector: PushSelector,
    /// How often the stores are checked, such as 15m; 0 means that it is pushed once. Default: 1h.
    pub(crate) refresh_interval: Option<String>,
    /// Replace (default), or IfNotExists to leave what is there.
    pub(crate) update_policy: Option<UpdatePolicy>,
    /// None (default), or Delete to remove what is no longer pushed, and all with this object.
    pub(crate) deletion_policy: Option<PushDeletionPolicy>,
    /// Single entries, for every store.
    pub(crate) data: Option<Vec<PushData>>,
    /// Sets of keys, each for some of the stores.
    pub(crate) data_to: Option<Vec<DataTo>>,
    /// Adds keys to those of the Secret, before they are pushed.
    pub(crate) template: Option<SecretTemplate>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

/// By `KIND/NAME` of the store, and then by `KEY` or `KEY/PROPERTY`.
pub(crate) type Synced = BTreeMap<String, BTreeMap<String, PushData>>;

/// What was pushed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PushSecretStatus {
    /// Ready, with the reason Synced or Errored.
    pub(crate) conditions: Option<Vec<Condition>>,
    /// When a store was last changed.
    #[schemars(extend("format" = "date-time"))]
    pub(crate) refresh_time: Option<String>,
    /// The generation that was last pushed, and keyed digests of what went with it.
    pub(crate) synced_resource_version: Option<String>,
    /// The entries in each store, which is what the policy Delete removes.
    pub(crate) synced_push_secrets: Option<Synced>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum UpdatePolicy {
    Replace,
    IfNotExists,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum PushDeletionPolicy {
    Delete,
    None,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StoreChoice {
    /// A store's name.
    pub(crate) name: Option<String>,
    /// Stores by their labels.
    pub(crate) label_selector: Option<LabelSelector>,
    /// Default: SecretStore.
    pub(crate) kind: Option<StoreKind>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("minProperties" = 1, "maxProperties" = 1))]
pub(crate) struct PushSelector {
    /// Secrets of this namespace.
    pub(crate) secret: Option<SecretChoice>,
    /// A generator, whose values are made anew at each refreshInterval.
    pub(crate) generator_ref: Option<GeneratorRef>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct SecretChoice {
    /// A Secret's name.
    pub(crate) name: Option<String>,
    /// Secrets by their labels, if there is no name.
    pub(crate) selector: Option<LabelSelector>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PushData {
    /// What goes where.
    #[serde(rename = "match")]
    pub(crate) route: Route,
    /// A PushSecretMetadata, whose spec has settings for the store's provider.
    #[schemars(with = "Option<AnyObject>")]
    pub(crate) metadata: Option<Value>,
    /// ReverseUnicode turns such as "_U002f_" in the Secret's keys back. Default: None.
    pub(crate) conversion_strategy: Option<Reversal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Route {
    /// The key in the Secret. Default: all keys.
    pub(crate) secret_key: Option<String>,
    /// Its place in the store.
    pub(crate) remote_ref: PushRemoteRef,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PushRemoteRef {
    /// The remote secret's name.
    pub(crate) remote_key: String,
    /// The one member of it to set. Default: all of it.
    pub(crate) property: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Reversal {
    None,
    ReverseUnicode,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DataTo {
    /// Which of secretStoreRefs it is for.
    pub(crate) store_ref: Option<StoreChoice>,
    /// Chooses keys. Default: all.
    #[serde(rename = "match")]
    pub(crate) keys: Option<KeyChoice>,
    /// Pushes those keys together, under this name. Default: each under its own.
    pub(crate) remote_key: Option<String>,
    /// Changes to the name of each, in order.
    pub(crate) rewrite: Option<Vec<PushRewrite>>,
    /// A PushSecretMetadata, whose spec has settings for the store's provider.
    #[schemars(with = "Option<AnyObject>")]
    pub(crate) metadata: Option<Value>,
    /// ReverseUnicode turns such as "_U002f_" in the Secret's keys back. Default: None.
    pub(crate) conversion_strategy: Option<Reversal>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct KeyChoice {
    /// A regular expression, which matches anywhere in a key unless it has ^ and $.
    pub(crate) regexp: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("minProperties" = 1, "maxProperties" = 1))]
pub(crate) struct PushRewrite {
    /// Replaces each match in each key.
    pub(crate) regexp: Option<RewriteRegexp>,
    /// Renames each key by a template.
    pub(crate) transform: Option<RewriteTransform>,
}
