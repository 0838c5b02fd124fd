//! The kind DatabaseClaim.

use bowline_rotation::{Rotation, RotationStatus};
use bowline_runtime::{CommonStatus, Ref, Target};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::DatabaseServer;

/// A database with its logins, each published as a Secret.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "bowline.dev",
    version = "v1alpha1",
    kind = "DatabaseClaim",
    doc = "A database with its logins, each published as a Secret.",
    namespaced,
    category = "bowline",
    shortname = "dbclaim",
    status = "DatabaseClaimStatus",
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].status"}"#,
    printcolumn = r#"{"name": "Reason", "type": "string", "jsonPath": ".status.conditions[?(@.type==\"Ready\")].reason"}"#,
    printcolumn = r#"{"name": "Secret", "type": "string", "jsonPath": ".status.binding.name"}"#,
    printcolumn = r#"{"name": "Database", "type": "string", "jsonPath": ".status.database"}"#,
    printcolumn = r#"{"name": "Rotation", "type": "string", "jsonPath": ".status.rotation.phase"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-validations" = [
    {
        "rule": "self.serverRef == oldSelf.serverRef",
        "message": "serverRef is immutable; create another claim and move the data",
    },
    immutable("databaseName"),
    immutable("encoding"),
    immutable("locale"),
    immutable("icuLocale"),
]))]
pub(crate) struct DatabaseClaimSpec {
    /// The DatabaseServer. Immutable.
    pub(crate) server_ref: Ref<DatabaseServer>,
    /// The database's name, exactly as given; not a system database. Default: made from the claim's
    /// namespace and name. Immutable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 64))]
    pub(crate) database_name: Option<String>,
    /// PostgreSQL's encoding or MySQL's character set, for a new database. Default: the server's on
    /// PostgreSQL, utf8mb4 on MySQL. Immutable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 64))]
    pub(crate) encoding: Option<String>,
    /// PostgreSQL's locale or MySQL's collation, for a new database. Immutable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 64))]
    pub(crate) locale: Option<String>,
    /// PostgreSQL: an ICU locale such as de-DE, for a new database. Immutable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 64))]
    pub(crate) icu_locale: Option<String>,
    /// PostgreSQL: extensions to create, in this order, before the Secret appears. One that leaves
    /// the list is not dropped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 50), inner(length(min = 1, max = 63)))]
    pub(crate) extensions: Vec<String>,
    /// PostgreSQL: schemas to create before the Secret appears. One that leaves the list is not
    /// dropped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 100), inner(length(min = 1, max = 63)))]
    pub(crate) schemas: Vec<String>,
    /// The Secret with the owner's login.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) target: Option<Target>,
    /// How many connections the owner's login may have. Default: no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 1_000_000))]
    pub(crate) connection_limit: Option<u32>,
    /// More logins, with fewer rights than the owner's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 16))]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"]))]
    pub(crate) users: Vec<User>,
    /// Rotates all passwords, and has the workloads that use them restarted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rotation: Option<Rotation>,
    /// What deleting the claim does. Retain (the default) keeps the data and disables the logins.
    /// Delete drops the database. Both wait for the Pods that use it. Orphan waits for nothing, and
    /// keeps the logins and Secrets working for a claim of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deletion_policy: Option<DeletionPolicy>,
    /// Take over the database if it exists. The server's allowAdoption must list it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) adopt: Option<bool>,
    /// Take over Secrets that have the targets' names, except a server's admin Secret. They keep
    /// their other keys, and stay when the claim goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) adopt_secrets: Option<bool>,
}

/// A rule on the field itself would not run when the field is added or removed.
fn immutable(field: &str) -> serde_json::Value {
    serde_json::json!({
        "rule": format!(
            "has(self.{field}) ? has(oldSelf.{field}) && self.{field} == oldSelf.{field} : !has(oldSelf.{field})"
        ),
        "message": format!("{field} is immutable, and cannot be added or removed; create another claim"),
    })
}

/// A further login.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct User {
    /// Names the user within the claim. Its name on the server is in its Secret.
    #[schemars(length(min = 1, max = 40), pattern(r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"))]
    #[schemars(extend("x-kubernetes-validations" = [{
        "rule": "self != 'owner'",
        "message": "the owner's login is spec.target; choose another name",
    }]))]
    pub(crate) name: String,
    /// ReadOnly reads all tables. ReadWrite also changes their rows. Both cover later tables.
    pub(crate) access: Access,
    /// The Secret with this login. Its name defaults to CLAIM-USER.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) target: Option<Target>,
    /// How many connections this login may have. Default: no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<i32>", range(min = 1, max = 1_000_000))]
    pub(crate) connection_limit: Option<u32>,
}

/// What a user may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) enum Access {
    /// Read all tables.
    ReadOnly,
    /// Read all tables and change their rows.
    ReadWrite,
}

/// What deleting a claim does to its database. Retain (the default) keeps the data and disables the
/// logins. Delete drops both. Orphan keeps the data, the logins and the Secrets working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum DeletionPolicy {
    /// Keep the data and disable the logins.
    #[default]
    Retain,
    /// Drop the database and the logins.
    Delete,
    /// Keep the data, the logins and the Secrets working.
    Orphan,
}

/// What a claim has got.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DatabaseClaimStatus {
    /// The conditions and sources.
    #[serde(flatten)]
    pub(crate) common: CommonStatus,
    /// The database's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) database: Option<String>,
    /// The owner's Secret, as the Service Binding specification has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) binding: Option<Binding>,
    /// Where rotation stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rotation: Option<RotationStatus>,
}

/// Names a published Secret.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Binding {
    /// The Secret's name.
    pub(crate) name: String,
}

impl DatabaseClaim {
    pub(crate) fn was_ready(&self) -> bool {
        self.status.as_ref().is_some_and(|status| status.database.is_some())
    }
}
