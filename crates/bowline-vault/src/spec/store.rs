//! SecretStore and ClusterSecretStore.

use std::collections::BTreeMap;

use bowline_runtime::Object;
use k8s_openapi::apimachinery::pkg::{apis::meta::v1::LabelSelector, util::intstr::IntOrString};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Refused, Unknown, is_ready};

/// How the ExternalSecrets of one namespace reach Vault.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "SecretStore",
    namespaced,
    status = "StoreStatus",
    shortname = "ss",
    category = "external-secrets",
    doc = "How the ExternalSecrets of one namespace reach Vault.",
    printcolumn = r#"{"name": "Class", "type": "string", "jsonPath": ".spec.controller"}"#,
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StoreSpec {
    /// The class. Bowline serves the store if this is "bowline".
    pub(crate) controller: Option<String>,
    /// Where the secrets are.
    pub(crate) provider: Provider,
    /// How often the store is checked, in seconds or as a duration such as 1m. Default: 5m.
    pub(crate) refresh_interval: Option<IntOrString>,
    /// The namespaces that may use a ClusterSecretStore: those that match any entry. Default: all.
    pub(crate) conditions: Option<Vec<NamespaceCondition>>,
    /// Not implemented: Bowline retries by itself.
    pub(crate) retry_settings: Option<Refused>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

/// How the ExternalSecrets of many namespaces reach Vault.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "external-secrets.io",
    version = "v1",
    kind = "ClusterSecretStore",
    status = "StoreStatus",
    shortname = "css",
    category = "external-secrets",
    doc = "How the ExternalSecrets of many namespaces reach Vault.",
    printcolumn = r#"{"name": "Class", "type": "string", "jsonPath": ".spec.controller"}"#,
    printcolumn = r#"{"name": "Status", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
pub(crate) struct ClusterStoreSpec(StoreSpec);

/// Either kind of store.
pub(crate) trait Store: Object {
    fn spec(&self) -> &StoreSpec;

    fn status(&self) -> Option<&StoreStatus>;

    /// Whether the operator that last checked it found that it works.
    fn is_ready(&self) -> bool {
        is_ready(self.status().and_then(|status| status.conditions.as_deref()))
    }
}

impl Store for SecretStore {
    fn spec(&self) -> &StoreSpec {
        &self.spec
    }

    fn status(&self) -> Option<&StoreStatus> {
        self.status.as_ref()
    }
}

impl Store for ClusterSecretStore {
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
    /// ReadOnly: Bowline never writes a secret to Vault.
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

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true, "minProperties" = 1, "maxProperties" = 1))]
pub(crate) struct Provider {
    /// A key-value engine of Vault or OpenBao. Any other provider is refused.
    pub(crate) vault: Option<Vault>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Vault {
    /// Vault's URL, with http or https.
    pub(crate) server: String,
    /// Where the engine is mounted. Without it, each key begins with its mount.
    pub(crate) path: Option<String>,
    /// The engine's version. Default: v2.
    pub(crate) version: Option<KvVersion>,
    /// The namespace in Vault Enterprise or OpenBao.
    pub(crate) namespace: Option<String>,
    /// More headers for each request.
    pub(crate) headers: Option<BTreeMap<String, String>>,
    /// The CAs to trust in place of the system's, as PEM in base64.
    pub(crate) ca_bundle: Option<String>,
    /// A Secret or ConfigMap with those CAs as PEM, if there is no caBundle.
    pub(crate) ca_provider: Option<CaProvider>,
    /// A client certificate, for a listener that demands one.
    pub(crate) tls: Option<ClientTls>,
    /// How to log in. The first of tokenSecretRef, appRole and kubernetes is used.
    pub(crate) auth: Option<Auth>,
    /// Not implemented, unless false.
    pub(crate) read_your_writes: Option<bool>,
    /// Not implemented, unless false.
    pub(crate) forward_inconsistent: Option<bool>,
    /// Not implemented: Bowline never writes a secret to Vault.
    pub(crate) check_and_set: Option<CheckAndSet>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum KvVersion {
    V1,
    #[default]
    V2,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CheckAndSet {
    /// Not implemented, unless false.
    pub(crate) required: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CaProvider {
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) enum CaKind {
    Secret,
    ConfigMap,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClientTls {
    /// The certificate as PEM. Default key: tls.crt.
    pub(crate) cert_secret_ref: Option<SecretKey>,
    /// Its private key as PEM. Default key: tls.key.
    pub(crate) key_secret_ref: Option<SecretKey>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct SecretKey {
    /// The Secret's name.
    pub(crate) name: Option<String>,
    /// The key in it.
    pub(crate) key: Option<String>,
    /// Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
    /// each ExternalSecret.
    pub(crate) namespace: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
pub(crate) struct Auth {
    /// A Vault token, which Bowline neither renews nor revokes.
    pub(crate) token_secret_ref: Option<SecretKey>,
    /// Logs in with a role ID and a secret ID.
    pub(crate) app_role: Option<AppRole>,
    /// Logs in with the token of a ServiceAccount.
    pub(crate) kubernetes: Option<KubernetesAuth>,
    /// The Vault namespace to log in to, if it is not that of the secrets.
    pub(crate) namespace: Option<String>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AppRole {
    /// Where the auth method is mounted. Default: approle.
    pub(crate) path: Option<String>,
    /// The role ID.
    pub(crate) role_id: Option<String>,
    /// The role ID in a Secret, if there is no roleId.
    pub(crate) role_ref: Option<SecretKey>,
    /// The secret ID.
    pub(crate) secret_ref: SecretKey,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KubernetesAuth {
    /// Where the auth method is mounted. Default: kubernetes.
    pub(crate) mount_path: Option<String>,
    /// The role in Vault.
    pub(crate) role: String,
    /// The ServiceAccount to log in as. Only a ClusterSecretStore may leave out both this and
    /// secretRef, and then logs in as Bowline.
    pub(crate) service_account_ref: Option<ServiceAccountRef>,
    /// A ServiceAccount's token in a Secret, if there is no serviceAccountRef. Default key: token.
    pub(crate) secret_ref: Option<SecretKey>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ServiceAccountRef {
    /// The ServiceAccount's name.
    pub(crate) name: String,
    /// Its namespace. A SecretStore may name only its own. Default in a ClusterSecretStore: that of
    /// each ExternalSecret.
    pub(crate) namespace: Option<String>,
    /// The audiences of its token. Default: the API server's.
    pub(crate) audiences: Option<Vec<String>>,
}
