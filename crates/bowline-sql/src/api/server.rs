//! The kind DatabaseServer.

use bowline_rotation::{Rotation, RotationStatus};
use bowline_runtime::{CommonStatus, Reference, Secret};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A PostgreSQL, MySQL or MariaDB server on which DatabaseClaims get their databases.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "bowline.dev",
    version = "v1alpha1",
    kind = "DatabaseServer",
    doc = "A PostgreSQL, MySQL or MariaDB server on which DatabaseClaims get their databases.",
    namespaced,
    category = "bowline",
    shortname = "dbserver",
    status = "DatabaseServerStatus",
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Reason", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Engine", "type": "string", "jsonPath": ".spec.engine"}"#,
    printcolumn = r#"{"name": "Version", "type": "string", "jsonPath": ".status.version"}"#,
    printcolumn = r#"{"name": "Host", "type": "string", "jsonPath": ".spec.host"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-validations" = [
    {
        "rule": "self.engine == oldSelf.engine",
        "message": "engine is immutable; create another DatabaseServer",
    },
    {
        "rule": "self.engine == 'PostgreSQL' || !(has(self.maintenanceDatabase) || has(self.adminRole) || has(self.allowedExtensions))",
        "message": "maintenanceDatabase, adminRole and allowedExtensions are for PostgreSQL; remove them",
    },
]))]
pub(crate) struct DatabaseServerSpec {
    /// PostgreSQL, MySQL or MariaDB. Immutable.
    pub(crate) engine: DatabaseEngine,
    /// The primary's host name or IP address. Bowline needs a direct connection, not a pooler.
    #[schemars(length(min = 1, max = 255))]
    pub(crate) host: String,
    /// Default: 5432 for PostgreSQL, 3306 for the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 65535))]
    pub(crate) port: Option<u16>,
    /// The Secret with the admin's user name and password.
    pub(crate) credentials_secret_ref: CredentialsRef,
    /// How Bowline and the applications secure their connections. Default: VerifyFull.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tls: Option<Tls>,
    /// PostgreSQL: the database to which the admin connects. Default: postgres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 63))]
    pub(crate) maintenance_database: Option<String>,
    /// PostgreSQL: a role with CREATEDB and CREATEROLE that the admin enters with SET ROLE, so that
    /// the admin's user name can change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 63))]
    pub(crate) admin_role: Option<String>,
    /// The address that goes into the claims' Secrets, such as a pooler's. Default: host and port.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) client_endpoint: Option<ClientEndpoint>,
    /// PostgreSQL: the extensions that claims may ask for. Default: any that the server trusts.
    /// An owner can still create a trusted one itself. An untrusted one that is listed is installed
    /// by the admin in the schema `bowline_extensions`, which joins the database's search path
    /// unless that is already set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 200))]
    pub(crate) allowed_extensions: Option<Vec<String>>,
    /// The existing databases that a claim with `adopt` may take over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 1000))]
    pub(crate) allow_adoption: Vec<Adoption>,
    /// How many claims of this cluster may have a database on the server. Retained databases do not
    /// count. Default: no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 0, max = 1_000_000))]
    pub(crate) max_claims: Option<u32>,
    /// The connectionLimit of a login whose claim sets none. Default: no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 1_000_000))]
    pub(crate) default_connection_limit: Option<u32>,
    /// How many connections all logins of one claim may have together. Logins without a limit share
    /// the rest. A claim that asks for more is cut in proportion, and says InvalidSpec. On
    /// PostgreSQL it can have twice as many during a rotation. Default: no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 1_000_000))]
    pub(crate) max_connection_limit: Option<u32>,
    /// Hashed (the default) keeps passwords out of the server's logs. Plain is for a server that
    /// refuses hashes. MySQL always gets plain passwords, and does not log them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) password_format: Option<PasswordFormat>,
    /// Rotates the admin's own password, and writes it into the admin's Secret, which must be in
    /// this namespace. PostgreSQL has one password for a role, so minOverlap does not apply there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rotation: Option<Rotation>,
}

/// How a new password is sent to the server. Default: Hashed. Plain is for a server that refuses
/// hashes, and can reach its log. MySQL always gets plain passwords, and does not log them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum PasswordFormat {
    /// As a hash, where the server takes one.
    #[default]
    Hashed,
    /// As it is. It is encrypted on its way unless tls.mode is Disable.
    Plain,
}

/// The kind of database server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum DatabaseEngine {
    /// PostgreSQL 15 or later.
    #[serde(rename = "PostgreSQL")]
    Postgres,
    /// MySQL 8.
    #[serde(rename = "MySQL")]
    MySql,
    /// MariaDB 10.6 or later.
    #[serde(rename = "MariaDB")]
    MariaDb,
}

impl DatabaseEngine {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Postgres => "PostgreSQL",
            Self::MySql => "MySQL",
            Self::MariaDb => "MariaDB",
        }
    }
}

/// A Secret with a user name and a password.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CredentialsRef {
    /// The Secret's name.
    #[schemars(length(min = 1, max = 253))]
    pub(crate) name: String,
    /// Its namespace, by default the server's. A Secret elsewhere must be shared with that one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 63))]
    pub(crate) namespace: Option<String>,
    /// The key of the user name. Default: username.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 253))]
    pub(crate) username_key: Option<String>,
    /// The key of the password. Default: password.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 253))]
    pub(crate) password_key: Option<String>,
}

impl CredentialsRef {
    pub(crate) fn username_key(&self) -> &str {
        self.username_key.as_deref().unwrap_or("username")
    }

    pub(crate) fn password_key(&self) -> &str {
        self.password_key.as_deref().unwrap_or("password")
    }
}

impl Reference<Secret> for CredentialsRef {
    fn name(&self) -> &str {
        &self.name
    }

    fn namespace(&self) -> Option<&str> {
        self.namespace.as_deref()
    }
}

/// How connections are secured.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-validations" = [{
    "rule": "!has(self.caSecretRef) || !has(self.mode) || self.mode in ['VerifyFull', 'VerifyCA']",
    "message": "this mode checks no certificate; remove caSecretRef, or use VerifyFull or VerifyCA",
}]))]
pub(crate) struct Tls {
    /// VerifyFull (the default) checks the certificate and its name, VerifyCA only the certificate.
    /// Require encrypts and checks nothing. Disable does not encrypt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<TlsMode>,
    /// The CA certificates to trust, which claims get under the key `certificates`. Default: the
    /// system's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ca_secret_ref: Option<CaRef>,
}

/// What is checked of the server. VerifyFull (the default) checks the certificate and its name,
/// VerifyCA only the certificate. Require encrypts and checks nothing. Disable does not encrypt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum TlsMode {
    /// The certificate and its name.
    #[default]
    VerifyFull,
    /// The certificate, whatever its name.
    #[serde(rename = "VerifyCA")]
    VerifyCa,
    /// Nothing, but the connection is encrypted.
    Require,
    /// Nothing, and the connection is not encrypted.
    Disable,
}

/// A key of a Secret with PEM certificates.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CaRef {
    /// The Secret's name, in the server's namespace.
    #[schemars(length(min = 1, max = 253))]
    pub(crate) name: String,
    /// Default: ca.crt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 253))]
    pub(crate) key: Option<String>,
}

/// Where applications connect.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ClientEndpoint {
    /// A host name or IP address.
    #[schemars(length(min = 1, max = 255))]
    pub(crate) host: String,
    /// Default: the server's port.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 65535))]
    pub(crate) port: Option<u16>,
}

/// Lets claims in one namespace take over one database.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Adoption {
    /// The database's exact name.
    #[schemars(length(min = 1, max = 64))]
    pub(crate) database: String,
    /// The claim's namespace.
    #[schemars(length(min = 1, max = 63))]
    pub(crate) namespace: String,
    /// Old logins that Bowline may disable once nothing holds them. No other is ever disabled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 20), inner(length(min = 1, max = 128)))]
    pub(crate) retire_logins: Vec<String>,
    /// The id of a lost cluster, whose claim's database may be taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 128))]
    pub(crate) from_cluster: Option<String>,
}

/// Whether the server can be used.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DatabaseServerStatus {
    /// The conditions and sources.
    #[serde(flatten)]
    pub(crate) common: CommonStatus,
    /// The version that the server last reported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) version: Option<String>,
    /// Where the rotation of the admin's password stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rotation: Option<RotationStatus>,
}
