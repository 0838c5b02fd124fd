//! ClusterExternalSecret and ClusterPushSecret.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{external_secret::ExternalSecretSpec, push_secret::PushSecretSpec};

/// Keeps an ExternalSecret in each of many namespaces.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "ClusterExternalSecret",
    status = "ClusterExternalSecretStatus",
    shortname = "ces",
    category = "external-secrets",
    doc = "Keeps an ExternalSecret in each of many namespaces.",
    printcolumn = r#"{"name": "Store", "type": "string", "jsonPath": ".spec.externalSecretSpec.secretStoreRef.name"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClusterExternalSecretSpec {
    /// The spec of each ExternalSecret.
    #[schemars(with = "ExternalSecretSpec")]
    pub(crate) external_secret_spec: Value,
    /// Their name. Default: this object's.
    pub(crate) external_secret_name: Option<String>,
    /// Their labels and annotations.
    pub(crate) external_secret_metadata: Option<ChildMetadata>,
    /// Namespaces by name. All three ways to name them add up.
    pub(crate) namespaces: Option<Vec<String>>,
    /// Namespaces by their labels.
    pub(crate) namespace_selector: Option<LabelSelector>,
    /// Namespaces that match any of these.
    pub(crate) namespace_selectors: Option<Vec<LabelSelector>>,
    /// It has no effect: a change is seen at once.
    refresh_time: Option<String>,
}

/// Where the ExternalSecrets are.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClusterExternalSecretStatus {
    /// Their name.
    pub(crate) external_secret_name: Option<String>,
    #[serde(flatten)]
    pub(crate) spread: Spread,
}

/// Keeps a PushSecret in each of many namespaces.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1alpha1",
    kind = "ClusterPushSecret",
    status = "ClusterPushSecretStatus",
    category = "external-secrets",
    doc = "Keeps a PushSecret in each of many namespaces.",
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClusterPushSecretSpec {
    /// The spec of each PushSecret.
    #[schemars(with = "PushSecretSpec")]
    pub(crate) push_secret_spec: Value,
    /// Their name. Default: this object's.
    pub(crate) push_secret_name: Option<String>,
    /// Their labels and annotations.
    pub(crate) push_secret_metadata: Option<ChildMetadata>,
    /// Namespaces that match any of these.
    pub(crate) namespace_selectors: Option<Vec<LabelSelector>>,
    /// It has no effect: a change is seen at once.
    refresh_time: Option<String>,
}

/// Where the PushSecrets are.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClusterPushSecretStatus {
    /// Their name.
    pub(crate) push_secret_name: Option<String>,
    #[serde(flatten)]
    pub(crate) spread: Spread,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ChildMetadata {
    /// Labels.
    pub(crate) labels: Option<BTreeMap<String, String>>,
    /// Annotations.
    pub(crate) annotations: Option<BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Spread {
    /// Ready, if no namespace has failed. Each child has a status of its own.
    conditions: Option<Vec<Summary>>,
    /// The namespaces that have their child.
    pub(crate) provisioned_namespaces: Option<Vec<String>>,
    /// Those that could not get one.
    failed_namespaces: Option<Vec<Failure>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Failure {
    /// The namespace.
    pub(crate) namespace: String,
    /// What is wrong, and the fix.
    pub(crate) reason: Option<String>,
}

/// A condition with no reason or time, for which External Secrets' schema has no room.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
struct Summary {
    /// Ready.
    r#type: String,
    /// True or False.
    status: String,
    /// What has failed.
    message: Option<String>,
}
