//! SecretStore and ClusterSecretStore.

use bowline_runtime::Object;
use k8s_openapi::apimachinery::pkg::{apis::meta::v1::LabelSelector, util::intstr::IntOrString};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Choice, Condition, Unknown, is_ready};

/// How the ExternalSecrets of one namespace reach their secrets.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "SecretStore",
    namespaced,
    status = "StoreStatus",
    shortname = "ss",
    category = "external-secrets",
    doc = "How the ExternalSecrets of one namespace reach their secrets.",
    printcolumn = r#"{"name": "Class", "type": "string", "jsonPath": ".spec.controller"}"#,
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StoreSpec {
    /// The class. Bowline serves the store if this is "bowline". Under --replace-external-secrets
    /// it also serves those with no class, or with "default".
    pub(crate) controller: Option<String>,
    /// Where the secrets are.
    pub(crate) provider: Choice,
    /// How often the store is checked, in seconds or as a duration such as 1m. Default: 5m.
    pub(crate) refresh_interval: Option<IntOrString>,
    /// The namespaces that may use a ClusterSecretStore: those that match any entry. Default: all.
    pub(crate) conditions: Option<Vec<NamespaceCondition>>,
    /// It has no effect: Bowline retries by itself.
    retry_settings: Option<RetrySettings>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

/// How the ExternalSecrets of many namespaces reach their secrets.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "ClusterSecretStore",
    status = "StoreStatus",
    shortname = "css",
    category = "external-secrets",
    doc = "How the ExternalSecrets of many namespaces reach their secrets.",
    printcolumn = r#"{"name": "Class", "type": "string", "jsonPath": ".spec.controller"}"#,
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
pub(crate) struct ClusterStoreSpec(StoreSpec);

/// Either kind of store.
pub(crate) trait AnyStore: Object {
    fn spec(&self) -> &StoreSpec;

    fn status(&self) -> Option<&StoreStatus>;

    /// Whether the operator that last checked it found that it works.
    fn is_ready(&self) -> bool {
        is_ready(self.status().and_then(|status| status.conditions.as_deref()))
    }
}

impl AnyStore for SecretStore {
    fn spec(&self) -> &StoreSpec {
        &self.spec
    }

    fn status(&self) -> Option<&StoreStatus> {
        self.status.as_ref()
    }
}

impl AnyStore for ClusterSecretStore {
    fn spec(&self) -> &StoreSpec {
        &self.spec.0
    }

    fn status(&self) -> Option<&StoreStatus> {
        self.status.as_ref()
    }
}

/// Whether the store works.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct StoreStatus {
    /// Ready, with the reason Valid, ValidationUnknown or InvalidProviderConfig.
    conditions: Option<Vec<Condition>>,
    /// ReadWrite if a PushSecret can use it, and else ReadOnly.
    capabilities: Option<String>,
}

/// Admits the namespaces that match any of its fields.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NamespaceCondition {
    /// Namespaces by name.
    pub(crate) namespaces: Option<Vec<String>>,
    /// Namespaces by their labels.
    pub(crate) namespace_selector: Option<LabelSelector>,
    /// Namespaces by regular expression, which matches anywhere in the name unless it has ^ and $.
    pub(crate) namespace_regexes: Option<Vec<String>>,
}

/// It has no effect: Bowline retries by itself.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RetrySettings {
    /// It has no effect.
    max_retries: Option<i32>,
    /// It has no effect.
    retry_interval: Option<String>,
}

/// A Secret or ConfigMap with CAs.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CaProvider {
    /// The kind of object.
    #[serde(rename = "type")]
    pub(crate) kind: CaKind,
    /// The object's name.
    pub(crate) name: String,
    /// The key that holds the certificates.
    pub(crate) key: Option<String>,
    /// The object's namespace, which a ClusterSecretStore must give.
    pub(crate) namespace: Option<String>,
}

/// A kind that holds keys and values.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "a variant's description would change the schema")]
pub enum CaKind {
    Secret,
    ConfigMap,
}

/// A key of a Secret.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct SecretKey {
    /// The Secret's name.
    pub(crate) name: Option<String>,
    /// The key in it.
    pub(crate) key: Option<String>,
    /// Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
    /// each ExternalSecret.
    pub(crate) namespace: Option<String>,
}

/// A ServiceAccount.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ServiceAccountRef {
    /// The ServiceAccount's name.
    pub(crate) name: String,
    /// Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
    /// each ExternalSecret.
    pub(crate) namespace: Option<String>,
    /// The audiences of its token, beside those that the login asks for.
    pub audiences: Option<Vec<String>>,
}
