//! KafkaSchemaRegistryACL.

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Entry, Table};
use crate::{crd, kind::Kind, life::Run, service::ServiceRef};

const TABLE: Table = Table {
    path: &["kafka", "schema-registry", "acl"],
    key: "acl",
    key_in_service: "schema_registry_acl",
};

/// An entry in the schema registry's access list. It cannot be edited.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(in crate::kafka) struct KafkaSchemaRegistryAcl {
    #[serde(flatten)]
    service: ServiceRef,
    /// What the users may do.
    #[schemars(extend("enum" = ["schema_registry_read", "schema_registry_write"]))]
    #[schemars(transform = crd::immutable)]
    permission: String,
    /// "Config:", or "Subject:" and a name or pattern.
    #[schemars(length(max = 249), transform = crd::immutable)]
    resource: String,
    /// The users: a name, or a pattern with * and ?.
    #[schemars(length(max = 64), transform = crd::immutable)]
    username: String,
}

#[derive(Default, Serialize, JsonSchema)]
pub(in crate::kafka) struct Status {
    /// The entry's id at Aiven.
    acl_id: String,
}

impl KafkaSchemaRegistryAcl {
    fn entry(&self) -> Entry {
        let content = [
            ("permission", &*self.permission),
            ("username", &self.username),
            ("resource", &self.resource),
        ];
        Entry::new(&TABLE, &self.service, &content)
    }
}

impl Kind for KafkaSchemaRegistryAcl {
    type Status = Status;

    const NAME: &str = "KafkaSchemaRegistryACL";
    const PLURAL: &str = "kafkaschemaregistryacls";
    const IS_URGENT: bool = true;
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Service Name", ".spec.serviceName"),
        ("Resource", ".spec.resource"),
        ("Username", ".spec.username"),
    ];

    fn identity(&self, _: &str) -> String {
        self.entry().identity()
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let entry = self.entry().wanted(run.cx, &run.object.status["acl_id"]);
        run.report("acl_id", run.ensure(&entry).await?);
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(&self.entry()).await
    }
}
