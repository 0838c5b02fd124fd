//! The fields of a PulpBackup and a PulpRestore, as pulp-operator names them.

use k8s_openapi::{api::core::v1::Affinity, apimachinery::pkg::apis::meta::v1::Condition};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::{terse, without_defaults};

/// One backup of a Pulp.
#[derive(CustomResource, Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[kube(group = "repo-manager.pulpproject.org", version = "v1", kind = "PulpBackup", namespaced)]
#[kube(status = "BackupStatus", category = "bowline", doc = "One backup of a Pulp.")]
#[serde(default)]
#[schemars(transform = without_defaults)]
pub(super) struct BackupSpec {
    /// The name of the Pulp.
    pub(super) deployment_name: String,
    /// The claim to write to. It is made if it does not exist, and never deleted. Default:
    /// NAME-backup-claim.
    pub(super) backup_pvc: String,
    /// The claim's namespace, which can only be the backup's own.
    pub(super) backup_pvc_namespace: String,
    /// The class of a new claim. Default: the cluster's.
    pub(super) backup_storage_class: String,
    /// The size of a new claim. Default: 5Gi.
    pub(super) backup_storage_requirements: String,
    /// The affinity of the Job's pod. Default: near a worker.
    #[schemars(schema_with = "terse::<Affinity>")]
    pub(super) affinity: Option<Affinity>,
    /// No effect: the backup holds the Secrets that the Pulp uses.
    admin_password_secret: String,
    /// No effect.
    postgres_configuration_secret: String,
    /// No effect.
    pulp_secret_key: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
#[schemars(transform = without_defaults)]
pub(super) struct BackupStatus {
    /// Ready, and BackupComplete, which says what the backup holds and what it does not.
    #[schemars(schema_with = "terse::<Vec<Condition>>")]
    conditions: Vec<Value>,
    /// The Pulp that was backed up.
    deployment_name: String,
    /// The claim that holds the backup.
    backup_claim: String,
    /// Its namespace.
    backup_namespace: String,
    /// The backup's folder, with the claim mounted at /backups.
    backup_directory: String,
    /// The Secret that had the admin's password.
    admin_password_secret: String,
}

/// One restore of a backup.
#[derive(CustomResource, Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[kube(group = "repo-manager.pulpproject.org", version = "v1", kind = "PulpRestore", namespaced)]
#[kube(status = "RestoreStatus", category = "bowline", doc = "One restore of a backup.")]
#[serde(default)]
#[schemars(transform = without_defaults)]
pub(super) struct RestoreSpec {
    /// The Pulp to restore into. It is made from the backup if it does not exist. Default: the name
    /// that it had.
    pub(super) deployment_name: String,
    /// The PulpBackup. It need not exist if backup_dir is set.
    pub(super) backup_name: String,
    /// The claim that holds the backup. Default: the PulpBackup's.
    pub(super) backup_pvc: String,
    /// The backup's folder on it. Default: the PulpBackup's.
    pub(super) backup_dir: String,
    /// Gives a new Pulp the numbers of pods that it had. Default: one of each.
    pub(super) keep_replicas: bool,
    /// An image with python3, with its tag, which checks the backup. Default: that of the Pulp, or
    /// Pulp's pulp-minimal.
    pub(super) image: String,
    /// The names of Secrets to pull it with.
    pub(super) image_pull_secrets: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(transform = without_defaults)]
pub(super) struct RestoreStatus {
    /// Ready and RestoreComplete.
    #[schemars(schema_with = "terse::<Vec<Condition>>")]
    conditions: Vec<Value>,
    /// The Secret of the database that was restored into.
    postgres_secret: String,
}
