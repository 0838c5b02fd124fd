//! The settings of a store or a generator that lead to Vault.

use std::collections::BTreeMap;

use bowline_secrets::{CaProvider, SecretKey, ServiceAccountRef};
use schemars::JsonSchema;
use serde::Deserialize;

/// A server of Vault or OpenBao, and a key-value engine in it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Vault {
    /// Vault's URL, with http or https.
    pub(crate) server: String,
    /// Where the engine is mounted. Without it, each key begins with its mount, or under openBao
    /// the mount is kv.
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
    /// How to log in. The first of tokenSecretRef, appRole, kubernetes, ldap, userPass, jwt and cert
    /// is used. One is required; iam and gcp are refused.
    pub(crate) auth: Option<Auth>,
    /// Has a replica of Vault Enterprise answer only once it has seen the last write or login.
    pub(crate) read_your_writes: Option<bool>,
    /// Has such a replica forward the request to the active node until then.
    pub(crate) forward_inconsistent: Option<bool>,
    /// It has no effect: each push to KV v2 is made with check-and-set.
    #[serde(rename = "checkAndSet")]
    _check_and_set: Option<CheckAndSet>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum KvVersion {
    V1,
    #[default]
    V2,
}

#[derive(Deserialize, JsonSchema)]
struct CheckAndSet {
    /// It has no effect.
    #[serde(rename = "required")]
    _required: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClientTls {
    /// The certificate as PEM. Default key: tls.crt.
    pub(crate) cert_secret_ref: Option<SecretKey>,
    /// Its private key as PEM. Default key: tls.key.
    pub(crate) key_secret_ref: Option<SecretKey>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
pub(crate) struct Auth {
    /// A Vault token, which Bowline neither renews nor revokes.
    pub(crate) token_secret_ref: Option<SecretKey>,
    /// Logs in with a role ID and a secret ID.
    pub(crate) app_role: Option<AppRole>,
    /// Logs in with the token of a ServiceAccount.
    pub(crate) kubernetes: Option<KubernetesAuth>,
    /// Logs in as a user of LDAP.
    pub(crate) ldap: Option<PasswordAuth>,
    /// Logs in with a name and a password.
    pub(crate) user_pass: Option<PasswordAuth>,
    /// Logs in with a JWT.
    pub(crate) jwt: Option<JwtAuth>,
    /// Logs in with a client certificate.
    pub(crate) cert: Option<CertAuth>,
    /// The Vault namespace to log in to, if it is not that of the secrets.
    pub(crate) namespace: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PasswordAuth {
    /// Where the auth method is mounted. Default: ldap or userpass.
    pub(crate) path: Option<String>,
    /// The user's name.
    pub(crate) username: String,
    /// The password, in which every byte counts. Default key: password.
    #[serde(default)]
    #[schemars(!default)]
    pub(crate) secret_ref: SecretKey,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JwtAuth {
    /// Where the auth method is mounted. Default: jwt.
    pub(crate) path: Option<String>,
    /// The role in Vault. Default: that of the method.
    pub(crate) role: Option<String>,
    /// A JWT in a Secret. Default key: token.
    pub(crate) secret_ref: Option<SecretKey>,
    /// The token of a ServiceAccount, if there is no secretRef.
    pub(crate) kubernetes_service_account_token: Option<AccountToken>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AccountToken {
    /// The ServiceAccount.
    pub(crate) service_account_ref: ServiceAccountRef,
    /// Further audiences. Default: vault.
    pub(crate) audiences: Option<Vec<String>>,
    /// It has no effect: the token lasts ten minutes, and is used once.
    #[serde(rename = "expirationSeconds")]
    _expiration_seconds: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CertAuth {
    /// Where the auth method is mounted. Default: cert.
    pub(crate) path: Option<String>,
    /// The role in Vault. Default: any that matches.
    pub(crate) vault_role: Option<String>,
    /// The certificate as PEM. Default key: tls.crt.
    #[serde(default)]
    #[schemars(!default)]
    pub(crate) client_cert: SecretKey,
    /// Its private key as PEM. Default key: tls.key.
    #[serde(default)]
    #[schemars(!default)]
    pub(crate) secret_ref: SecretKey,
}
