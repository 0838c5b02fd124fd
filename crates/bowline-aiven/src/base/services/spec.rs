//! The spec that all service kinds share.

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Ref, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{base::vpc::ProjectVpc, crd, kind::Object};

pub(super) const ONE_VPC: &str = "set either projectVpcId or projectVPCRef, not both";
pub(super) const ONE_MIGRATION: &str =
    "set either migrationSecretSource or userConfig.migration, not both";

/// The spec of the kind at `TYPES[N]`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct SpecOf<const N: usize>(pub(super) Spec);

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Spec {
    /// The Aiven project. Immutable.
    #[schemars(transform = crd::project_name)]
    pub(super) project: String,
    /// The plan, such as startup-4.
    #[schemars(length(max = 128))]
    pub(super) plan: String,
    /// The cloud and region, such as google-europe-west1.
    #[schemars(length(max = 256))]
    pub(super) cloud_name: Option<String>,
    /// The size of the disk, such as 90GiB. It is not applied while the service has an autoscaler.
    /// A new plan is sent with this size, or the present one if that is larger.
    #[serde(rename = "disk_space")]
    #[schemars(pattern(r"(?i)^[1-9][0-9]*(GiB|G)?$"))]
    pub(super) disk_space: Option<String>,
    /// The day on which maintenance may begin.
    #[schemars(extend("enum" = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]))]
    pub(super) maintenance_window_dow: Option<String>,
    /// The time at which maintenance may begin, in UTC, such as 23:00:00.
    #[schemars(length(max = 8))]
    pub(super) maintenance_window_time: Option<String>,
    /// Whether the service runs. Powering off waits for a first backup, and loses a Kafka's topics.
    #[serde(default = "powered")]
    pub(super) powered: bool,
    /// The id of the VPC to run in. Removing it moves the service to the public network.
    #[schemars(length(max = 36))]
    pub(super) project_vpc_id: Option<String>,
    /// The ProjectVPC to run in. Removing it moves the service to the public network.
    #[serde(rename = "projectVPCRef")]
    pub(super) project_vpc_ref: Option<Ref<Object<ProjectVpc>>>,
    /// Makes a new service a read replica of another. Immutable.
    #[schemars(length(max = 1), transform = crd::immutable)]
    pub(super) service_integrations: Option<Vec<Replication>>,
    /// All of the service's tags. Removing this field clears them. If it was never set, they are
    /// left alone.
    pub(super) tags: Option<BTreeMap<String, String>>,
    /// Who gets technical notices. Removing this field clears them. If it was never set, they are
    /// left alone.
    #[schemars(length(max = 10))]
    pub(super) technical_emails: Option<Vec<Email>>,
    /// Refuse to delete the service, here and at Aiven.
    pub(super) termination_protection: Option<bool>,
    /// Aiven's options for this type of service. They are passed on as they are, and those left out
    /// are left alone. A higher pg_version waits for Aiven's upgrade check, and a failed check is
    /// repeated after 30 minutes or an edit.
    #[serde(default)]
    #[schemars(schema_with = "crd::free_form")]
    pub(super) user_config: Value,
    /// The Secret that describes a database to migrate from.
    pub(super) migration_secret_source: Option<MigrationSource>,
    /// Has no effect, as in aiven-operator.
    pub(super) karapace: Option<bool>,
}

fn powered() -> bool {
    true
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Replication {
    /// Always read_replica.
    #[schemars(length(max = 64), extend("enum" = ["read_replica"]))]
    pub(super) integration_type: String,
    /// The service to replicate, in the same project.
    #[schemars(length(min = 1, max = 64))]
    pub(super) source_service_name: String,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct Email {
    /// An email address.
    #[schemars(pattern(r"^[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\.[a-zA-Z]{2,}$"))]
    pub(super) email: String,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct MigrationSource {
    /// A Secret in this namespace with host and port, and optionally password, dbname, username, ssl, method, ignore_dbs and ignore_roles.
    #[schemars(length(min = 1))]
    pub(super) name: String,
    /// Delete that Secret once the migration is done.
    #[serde(default)]
    pub(super) delete_after_migration: bool,
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// The service's state at Aiven.
    state: Option<String>,
}

impl Spec {
    /// What admission checks too, for where it is not installed.
    pub(super) fn check(&self) -> Result<()> {
        if self.project_vpc_ref.is_some()
            && self.project_vpc_id.as_ref().is_some_and(|id| !id.is_empty())
        {
            return Err(Halt::invalid("spec.projectVPCRef", ONE_VPC));
        }
        if self.migration_secret_source.is_some() && !self.user_config["migration"].is_null() {
            return Err(Halt::invalid("spec.migrationSecretSource", ONE_MIGRATION));
        }
        Ok(())
    }

    pub(super) fn disk_space_mb(&self) -> Result<Option<u64>> {
        let Some(text) = &self.disk_space else { return Ok(None) };
        let size = mebibytes(text)
            .ok_or_else(|| Halt::invalid("spec.disk_space", "write a size such as 90GiB"))?;
        Ok(Some(size).filter(|size| *size > 0))
    }
}

/// A bare number counts bytes.
pub(super) fn mebibytes(size: &str) -> Option<u64> {
    let size = size.to_ascii_lowercase();
    match size.strip_suffix("gib").or(size.strip_suffix('g')) {
        Some(gibibytes) => gibibytes.parse::<u64>().ok()?.checked_mul(1024),
        None => Some(size.parse::<u64>().ok()? >> 20),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_units_of_disk_space_are_binary() {
        let read = ["90GiB", "90g", "90", "2097152", "99999999999999999G", "big"].map(mebibytes);
        assert_eq!(read, [Some(92_160), Some(92_160), Some(0), Some(2), None, None]);
    }
}
