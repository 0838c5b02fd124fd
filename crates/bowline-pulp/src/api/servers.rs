//! The fields of the database and the cache. All but the external Secrets describe a server that
//! Bowline runs.

use k8s_openapi::api::{
    apps::v1::DeploymentStrategy,
    core::v1::{Affinity, Probe, ResourceRequirements, Toleration},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    crd::terse,
    spec::{Others, Texts},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Database {
    /// A Secret with POSTGRES_HOST, POSTGRES_PORT, POSTGRES_USERNAME, POSTGRES_PASSWORD,
    /// POSTGRES_DB_NAME and POSTGRES_SSLMODE; optionally a CA in POSTGRES_SSLROOTCERT. The modes
    /// verify-ca and verify-full need that CA, as PEM, or mount_trusted_ca.
    pub(crate) external_db_secret: String,
    /// The image, with its tag. Default: the one that runs, or else postgres:15. With an external
    /// database it is the image that backups use, by default postgres:18, and must not be older
    /// than the server.
    pub(crate) postgres_image: String,
    /// The major version of a new database, or of an image whose tag does not tell it.
    pub(crate) version: String,
    /// The class of a new volume, which is never deleted. Default: the cluster's. The claim is
    /// NAME-postgres-NAME-database-0.
    pub(crate) postgres_storage_class: String,
    /// That volume's size, which can grow. Default: 8Gi.
    pub(crate) postgres_storage_requirements: String,
    /// Keeps the data on this PersistentVolumeClaim instead.
    pub(crate) pvc: String,
    /// The data directory. Default: /var/lib/postgresql/data/pgdata. Its last two folders are the
    /// place on the volume.
    pub(crate) postgres_data_path: String,
    /// The server's port. Default: 5432.
    pub(crate) postgres_port: u16,
    /// The sslmode with which Pulp connects. Default: prefer. The server has no TLS unless
    /// postgres_extra_args switches it on.
    pub(crate) postgres_ssl_mode: String,
    /// More arguments of the server.
    pub(crate) postgres_extra_args: Vec<String>,
    /// Arguments of initdb, for a new database. Default: --auth-host=scram-sha-256.
    pub(crate) postgres_initdb_args: String,
    /// How a new database checks logins from other pods. Default: scram-sha-256.
    pub(crate) postgres_host_auth_method: String,
    /// The container's requests and limits.
    #[schemars(schema_with = "terse::<ResourceRequirements>")]
    pub(crate) postgres_resource_requirements: Option<ResourceRequirements>,
    #[serde(flatten)]
    pub(crate) pod: Placement,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(super) others: Others,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Cache {
    /// Uses the cache. Default: true.
    pub(crate) enabled: Option<bool>,
    /// A Secret with REDIS_HOST, REDIS_PORT, REDIS_PASSWORD and REDIS_DB. The last two may be empty.
    pub(crate) external_cache_secret: String,
    /// The image, with its tag. Default: the one that runs, or else redis:8. It needs redis-server
    /// on its PATH.
    pub(crate) redis_image: String,
    /// The Service's port. Default: 6379.
    pub(crate) redis_port: u16,
    /// Keeps the cache on a new volume of this class, NAME-redis-data. Default: no volume.
    pub(crate) redis_storage_class: String,
    /// Keeps it on this PersistentVolumeClaim instead.
    pub(crate) pvc: String,
    /// The container's requests and limits. requests.storage is the new volume's size, 1Gi by default.
    #[schemars(schema_with = "terse::<ResourceRequirements>")]
    pub(crate) redis_resource_requirements: Option<ResourceRequirements>,
    /// The Deployment's strategy. Default with a volume: Recreate.
    #[schemars(schema_with = "terse::<DeploymentStrategy>")]
    pub(crate) strategy: DeploymentStrategy,
    /// Annotations of the Deployment.
    pub(crate) deployment_annotations: Texts,
    #[serde(flatten)]
    pub(crate) pod: Placement,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(super) others: Others,
}

/// What the pod of either server can be given.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Placement {
    /// The pod's node selector.
    pub(crate) node_selector: Option<Texts>,
    /// The pod's tolerations.
    #[schemars(schema_with = "terse::<Vec<Toleration>>")]
    pub(crate) tolerations: Option<Vec<Toleration>>,
    /// The pod's affinity.
    #[schemars(schema_with = "terse::<Affinity>")]
    pub(crate) affinity: Option<Affinity>,
    /// More labels of the pod.
    pub(crate) pod_labels: Texts,
    /// Replaces the readiness probe.
    #[serde(rename = "readinessProbe")]
    #[schemars(schema_with = "terse::<Probe>")]
    pub(crate) readiness_probe: Option<Probe>,
    /// A liveness probe. Default: none, since a restart would only prolong a recovery.
    #[serde(rename = "livenessProbe")]
    #[schemars(schema_with = "terse::<Probe>")]
    pub(crate) liveness_probe: Option<Probe>,
}
