//! The two custom resources.

use bowline_runtime::{CommonStatus, Ref, Secret, Target};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A PostgreSQL server that many databases share.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "example.com", version = "v1", kind = "DatabaseConfig", namespaced)]
#[kube(status = "CommonStatus")]
#[serde(rename_all = "camelCase")]
pub struct DatabaseConfigSpec {
    pub host: String,
    #[schemars(range(min = 1))]
    pub port: u16,
    /// Has the keys username and password.
    pub admin_secret_ref: Ref<Secret>,
}

/// A database, and a login that owns it.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "example.com", version = "v1", kind = "Database", namespaced)]
#[kube(status = "DatabaseStatus")]
#[serde(rename_all = "camelCase")]
pub struct DatabaseSpec {
    #[schemars(extend("x-kubernetes-validations" = [
        {"rule": "self == oldSelf", "message": "a database cannot move; create another"},
    ]))]
    pub config_ref: Ref<DatabaseConfig>,
    #[serde(default)]
    pub target: Target,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DatabaseStatus {
    #[serde(flatten)]
    pub common: CommonStatus,
    pub secret_name: Option<String>,
}
