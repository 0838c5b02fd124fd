//! The settings of a store, and those of a login.

use std::collections::BTreeMap;

use bowline_secrets::{SecretKey, ServiceAccountRef};
use schemars::JsonSchema;
use serde::Deserialize;

/// AWS Secrets Manager or Parameter Store.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Settings {
    /// SecretsManager or ParameterStore.
    pub(crate) service: String,
    /// Such as eu-west-1. Default: Bowline's AWS_REGION.
    pub(crate) region: Option<String>,
    /// Put before each key.
    pub(crate) prefix: Option<String>,
    /// How to log in. Default: as Bowline, which only a ClusterSecretStore may, or a namespace
    /// that the installer has listed.
    pub(crate) auth: Option<Auth>,
    /// Roles to assume after that, in order.
    pub(crate) additional_roles: Option<Vec<String>>,
    /// The role to assume last.
    pub(crate) role: Option<String>,
    /// The external ID for that role.
    #[serde(rename = "externalID")]
    pub(crate) external_id: Option<String>,
    /// The session's tags for that role.
    pub(crate) session_tags: Option<Vec<Tag>>,
    /// The keys of those that pass on to further roles.
    pub(crate) transitive_tag_keys: Option<Vec<String>>,
    /// Simple sets the tags esoNamespace, esoStoreName and esoStoreKind in place of sessionTags, and
    /// Custom also customSessionTags. Default: None.
    pub(crate) session_tags_policy: Option<TagPolicy>,
    /// The further tags of Custom.
    pub(crate) custom_session_tags: Option<BTreeMap<String, String>>,
    /// How a secret that was pushed is deleted.
    pub(crate) secrets_manager: Option<Deletion>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Auth {
    /// The role of a ServiceAccount's annotation eks.amazonaws.com/role-arn.
    pub(crate) jwt: Option<WebIdentity>,
    /// Keys in a Secret.
    pub(crate) secret_ref: Option<KeyRefs>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WebIdentity {
    /// The ServiceAccount.
    pub(crate) service_account_ref: Option<ServiceAccountRef>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct KeyRefs {
    /// The access key's ID.
    #[serde(default, rename = "accessKeyIDSecretRef")]
    #[schemars(!default)]
    pub(crate) id: SecretKey,
    /// The secret access key.
    #[serde(default, rename = "secretAccessKeySecretRef")]
    #[schemars(!default)]
    pub(crate) secret: SecretKey,
    /// The session token of temporary keys.
    #[serde(rename = "sessionTokenSecretRef")]
    pub(crate) token: Option<SecretKey>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Tag {
    /// Its key.
    pub(crate) key: String,
    /// Its value.
    pub(crate) value: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub(crate) enum TagPolicy {
    None,
    Simple,
    Custom,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Deletion {
    /// Deletes it at once and for good.
    pub(crate) force_delete_without_recovery: Option<bool>,
    /// For how many days it can be restored, from 7 to 30. Default: 30.
    pub(crate) recovery_window_in_days: Option<i64>,
}
