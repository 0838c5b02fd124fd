//! KafkaNativeACL.

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Entry, Status, Table};
use crate::{crd, kind::Kind, life::Run, service::ServiceRef};

const TABLE: Table =
    Table { path: &["kafka", "acl"], key: "kafka_acl", key_in_service: "kafka_acl" };

/// An entry in Kafka's own access list. It cannot be edited.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(in crate::kafka) struct KafkaNativeAcl {
    #[serde(flatten)]
    service: ServiceRef,
    /// Who it applies to, such as User:alice.
    #[schemars(length(max = 256), transform = crd::immutable)]
    principal: String,
    /// The address that they connect from, or * for any.
    #[serde(default = "any_host")]
    #[schemars(length(max = 256), transform = crd::immutable)]
    host: String,
    /// Whether the operation is allowed or denied.
    #[schemars(extend("enum" = ["ALLOW", "DENY"]), transform = crd::immutable)]
    permission_type: String,
    /// The Kafka operation.
    #[schemars(transform = crd::immutable, extend("enum" = [
        "All", "Alter", "AlterConfigs", "ClusterAction", "Create", "CreateTokens", "Delete",
        "Describe", "DescribeConfigs", "DescribeTokens", "IdempotentWrite", "Read", "Write",
    ]))]
    operation: String,
    /// The type of resource.
    #[schemars(transform = crd::immutable, extend("enum" = [
        "Cluster", "DelegationToken", "Group", "Topic", "TransactionalId", "User",
    ]))]
    resource_type: String,
    /// Whether resourceName is a whole name or the start of one.
    #[schemars(extend("enum" = ["LITERAL", "PREFIXED"]), transform = crd::immutable)]
    pattern_type: String,
    /// The resource's name.
    #[schemars(length(max = 256), transform = crd::immutable)]
    resource_name: String,
}

fn any_host() -> String {
    "*".to_owned()
}

impl KafkaNativeAcl {
    fn entry(&self) -> Entry {
        let content = [
            ("permission_type", &*self.permission_type),
            ("principal", &self.principal),
            ("host", if self.host.is_empty() { "*" } else { &self.host }),
            ("operation", &self.operation),
            ("resource_type", &self.resource_type),
            ("pattern_type", &self.pattern_type),
            ("resource_name", &self.resource_name),
        ];
        Entry::new(&TABLE, &self.service, &content)
    }
}

impl Kind for KafkaNativeAcl {
    type Status = Status;

    const NAME: &str = "KafkaNativeACL";
    const PLURAL: &str = "kafkanativeacls";
    const IS_URGENT: bool = true;
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Principal", ".spec.principal"),
        ("Permission", ".spec.permissionType"),
        ("Operation", ".spec.operation"),
        ("Resource", ".spec.resourceName"),
    ];

    fn identity(&self, _: &str) -> String {
        self.entry().identity()
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.report("id", run.ensure(&self.entry().wanted(run.cx, &run.object.status["id"])).await?);
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(&self.entry()).await
    }
}
