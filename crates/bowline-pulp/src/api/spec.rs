//! The fields of a Pulp, as pulp-operator names them. Empty text and zero stand for "not set".

use std::collections::BTreeMap;

use k8s_openapi::{
    api::{
        apps::v1::DeploymentStrategy,
        core::v1::{
            Affinity, EnvVar, Probe, ResourceRequirements, Toleration, TopologySpreadConstraint,
        },
        policy::v1::PodDisruptionBudgetSpec,
    },
    apimachinery::pkg::apis::meta::v1::Condition,
};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    crd::{any_object, room_for, terse, without_defaults},
    servers::{Cache, Database},
    unsupported,
};

/// The fields that Bowline does not implement, kept so that they can be refused by name.
pub(super) type Others = Map<String, Value>;
pub(super) type Texts = BTreeMap<String, String>;

/// A Pulp installation.
#[derive(CustomResource, Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[kube(group = "repo-manager.pulpproject.org", version = "v1", kind = "Pulp", namespaced)]
#[kube(status = "PulpStatus", category = "bowline", doc = "A Pulp installation.")]
#[serde(default)]
#[schemars(transform = room_for(unsupported::SPEC), transform = without_defaults)]
pub(crate) struct PulpSpec {
    /// The image of api, content and worker, without a tag. Default: Pulp's pulp-minimal. It needs
    /// pulpcore's commands, gpg and python3 on its PATH.
    pub(crate) image: String,
    /// Its tag. Default: stable. A new image or tag runs the migrations. With a bucket and pulpcore
    /// before 3.70, the tag must start with the release's number, or Pulp does not start.
    pub(crate) image_version: String,
    /// The image of the web front, without a tag. Default: Pulp's pulp-web.
    pub(crate) image_web: String,
    /// Its tag. Default: stable.
    pub(crate) image_web_version: String,
    /// When images are pulled. Default: IfNotPresent.
    #[schemars(extend("enum" = ["IfNotPresent", "Always", "Never"]))]
    pub(crate) image_pull_policy: String,
    /// The names of Secrets to pull images with.
    pub(crate) image_pull_secrets: Vec<String>,

    /// The pods that serve the REST API.
    pub(crate) api: Server,
    /// The pods that serve downloads.
    pub(crate) content: Server,
    /// The pods that run tasks.
    pub(crate) worker: Worker,
    /// An nginx in front of api and content. Absent: none, unless ingress_type is nodeport or
    /// loadbalancer.
    pub(crate) web: Option<Web>,
    /// The Job that migrates the database. Jobs run on the nodes that workers may use.
    pub(crate) migration_job: JobOptions,
    /// The Job that sets the admin's password.
    pub(crate) admin_password_job: JobOptions,
    /// The Job that registers the signing services. Its image also imports the key for the workers.
    pub(crate) signing_job: JobOptions,

    /// The PostgreSQL database. Bowline runs it, unless external_db_secret is set.
    pub(crate) database: Database,
    /// The Redis or Valkey cache. Bowline runs it, unless external_cache_secret is set. Absent: none.
    pub(crate) cache: Option<Cache>,

    /// Stores files in S3: a Secret with s3-bucket-name, and s3-region or s3-endpoint; optionally
    /// s3-access-key-id, s3-secret-access-key and s3-addressing-style.
    pub(crate) object_storage_s3_secret: String,
    /// Stores files in Azure: a Secret with azure-account-name, azure-container, and azure-account-key
    /// or azure-connection-string; optionally azure-container-path.
    pub(crate) object_storage_azure_secret: String,
    /// Stores files in Google Cloud Storage: a Secret with gcs-bucket-name; optionally
    /// gcs-iam-sign-blob, gcs-querystring-auth and gcs-file-overwrite. Pulp logs in as its
    /// ServiceAccount; see sa_annotations.
    pub(crate) object_storage_gcs_secret: String,
    /// Stores files on this PersistentVolumeClaim.
    pub(crate) pvc: String,
    /// Stores files on a new volume of this class, NAME-file-storage, which is never deleted.
    pub(crate) file_storage_storage_class: String,
    /// The new volume's size, such as 100Gi.
    #[schemars(length(max = 32))]
    pub(crate) file_storage_size: String,
    /// The new volume's access mode.
    #[schemars(extend("enum" = ["ReadWriteMany", "ReadWriteOnce"]))]
    pub(crate) file_storage_access_mode: String,

    /// The Secret with the admin's password, under the key password. Default: NAME-admin-password.
    pub(crate) admin_password_secret: String,
    /// The Secret with Django's key, under secret_key. Default: NAME-secret-key.
    pub(crate) pulp_secret_key: String,
    /// The Secret with the key that encrypts credentials in the database, under
    /// database_fields.symmetric.key. Default: NAME-db-fields-encryption.
    pub(crate) db_fields_encryption_secret: String,
    /// The Secret with the key pair that signs registry tokens. Default: NAME-container-auth.
    pub(crate) container_token_secret: String,
    /// The key of the private half in that Secret. Default: container_auth_private_key.pem.
    pub(crate) container_auth_private_key_name: String,
    /// The key of the public half. Default: container_auth_public_key.pem.
    pub(crate) container_auth_public_key_name: String,

    /// Logins through LDAP.
    pub(crate) ldap: Ldap,
    /// Logins through Keycloak: a Secret with social_auth_keycloak_key,
    /// social_auth_keycloak_secret, social_auth_keycloak_public_key, keycloak_host,
    /// keycloak_protocol, keycloak_port and keycloak_realm; optionally keycloak_admin_role,
    /// keycloak_group_token_claim, keycloak_role_token_claim and keycloak_host_loopback.
    pub(crate) sso_secret: String,
    /// A Secret with a GnuPG private key under signing_service.gpg. Needs signing_scripts. Only the
    /// workers and the signing Job get it.
    pub(crate) signing_secret: String,
    /// A Secret with any of collection_script.sh, container_script.sh, apt_script.sh and
    /// rpm_script.sh. Each becomes a signing service, such as apt-signing-service. A new key
    /// changes a service in place, and none is ever removed.
    pub(crate) signing_scripts: String,
    /// Replaces the CAs that Pulp's pods trust with a bundle from a ConfigMap.
    pub(crate) mount_trusted_ca: bool,
    /// That bundle, as CONFIGMAP:KEY. Default on OpenShift: the cluster's.
    pub(crate) mount_trusted_ca_configmap_key: String,
    /// Metrics of the API, through a collector beside it.
    pub(crate) telemetry: Telemetry,

    /// The checksums that Pulp keeps, among them sha256. A change runs a Job over all artifacts.
    pub(crate) allowed_content_checksums: Vec<String>,
    /// Logs at the level DEBUG.
    pub(crate) enable_debugging: bool,
    /// A ConfigMap of settings. Keys are upper-cased, and values are Python expressions. They win
    /// over pulp_settings.
    pub(crate) custom_pulp_settings: String,
    /// Settings as YAML values. Keys are upper-cased. Text reaches Pulp unchanged, and is never
    /// evaluated.
    #[schemars(schema_with = "any_object")]
    pub(crate) pulp_settings: Map<String, Value>,
    /// Sets REDIRECT_TO_OBJECT_STORAGE to True. A change runs the migrations.
    pub(crate) redirect_to_object_storage: bool,
    /// Sets HIDE_GUARDED_DISTRIBUTIONS to True. A change runs the migrations.
    pub(crate) hide_guarded_distributions: bool,

    /// How Pulp is reached from outside the cluster. Default: none. An Ingress leads to the web
    /// front, or without one to api and content. Routes end TLS, and need no web front.
    #[schemars(extend("enum" = [
        "none", "ingress", "Ingress", "nodeport", "NodePort", "loadbalancer", "LoadBalancer", "route", "Route",
    ]))]
    pub(crate) ingress_type: String,
    /// The Ingress's host name.
    pub(crate) ingress_host: String,
    /// The Ingress's class. Default: the cluster's.
    pub(crate) ingress_class_name: String,
    /// The Secret with the Ingress's certificate.
    pub(crate) ingress_tls_secret: String,
    /// Annotations of the Ingress.
    pub(crate) ingress_annotations: Texts,
    /// The Ingress is served by nginx: it gets nginx's limits as annotations, and no web front runs.
    pub(crate) is_nginx_ingress: bool,
    /// The node port. Default: any free one.
    pub(crate) nodeport_port: u16,
    /// The load balancer's port. Default: 80, or 443 for HTTPS.
    pub(crate) loadbalancer_port: u16,
    /// https if the load balancer ends TLS. Default: http.
    pub(crate) loadbalancer_protocol: String,
    /// The host name of the routes.
    pub(crate) route_host: String,
    /// Labels of the routes.
    pub(crate) route_labels: Texts,
    /// Annotations of the routes.
    pub(crate) route_annotations: Texts,
    /// The routes' certificate: a Secret with certificate, key and optionally caCertificate, or
    /// with tls.crt and tls.key. Default: the router's. It is copied into the routes.
    pub(crate) route_tls_secret: String,
    /// How long the router waits for Pulp. Default: 180s.
    pub(crate) haproxy_timeout: String,
    /// The largest request that the web front takes. Default: 10m.
    pub(crate) nginx_client_max_body_size: String,
    /// The largest request that an nginx Ingress takes. Default: 0, which is no limit.
    pub(crate) nginx_proxy_body_size: String,
    /// How long nginx waits to connect to Pulp. Default: 120s.
    pub(crate) nginx_proxy_connect_timeout: String,
    /// How long nginx waits to read from Pulp. Default: 120s.
    pub(crate) nginx_proxy_read_timeout: String,
    /// How long nginx waits to write to Pulp. Default: 120s.
    pub(crate) nginx_proxy_send_timeout: String,
    /// Listens on IPv4 only.
    pub(crate) ipv6_disabled: bool,

    /// Annotations of the pods' ServiceAccount, which has the Pulp's name and no Kubernetes rights.
    pub(crate) sa_annotations: Texts,
    /// Labels of the pods' ServiceAccount.
    pub(crate) sa_labels: Texts,
    /// Runs no migrations. New pods wait until somebody else has, and the admin's password is set
    /// after that.
    pub(crate) disable_migrations: bool,
    /// Allows image_version and image_web_version to differ, which Bowline always does.
    pub(crate) inhibit_version_constraint: bool,
    /// Leaves the installation as it is.
    pub(crate) unmanaged: bool,

    #[serde(flatten)]
    #[schemars(skip)]
    pub(super) others: Others,
}

/// What all Deployments can be given.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Pods {
    /// The number of pods. Default: 1. Not enforced while an autoscaler targets the Deployment.
    pub(crate) replicas: Option<u16>,
    /// The container's requests and limits.
    #[schemars(schema_with = "terse::<ResourceRequirements>")]
    pub(crate) resource_requirements: Option<ResourceRequirements>,
    /// More variables. The pods roll when a Secret or ConfigMap key that one names changes.
    #[schemars(schema_with = "terse::<Vec<EnvVar>>")]
    pub(crate) env_vars: Vec<EnvVar>,
    /// The pods' node selector.
    pub(crate) node_selector: Option<Texts>,
    /// The pods' tolerations.
    #[schemars(schema_with = "terse::<Vec<Toleration>>")]
    pub(crate) tolerations: Option<Vec<Toleration>>,
    /// The pods' affinity.
    #[schemars(schema_with = "terse::<Affinity>")]
    pub(crate) affinity: Option<Affinity>,
    /// The pods' topology spread constraints.
    #[schemars(schema_with = "terse::<Vec<TopologySpreadConstraint>>")]
    pub(crate) topology_spread_constraints: Option<Vec<TopologySpreadConstraint>>,
    /// The Deployment's strategy.
    #[schemars(schema_with = "terse::<DeploymentStrategy>")]
    pub(crate) strategy: DeploymentStrategy,
    /// A disruption budget. Bowline sets its selector. An empty one makes none.
    #[schemars(schema_with = "terse::<PodDisruptionBudgetSpec>")]
    pub(crate) pdb: Option<PodDisruptionBudgetSpec>,
    /// A HorizontalPodAutoscaler.
    pub(crate) hpa: Option<Autoscaling>,
    /// Replaces the readiness probe. Api's asks Pulp's status, and the worker has none.
    #[serde(rename = "readinessProbe")]
    #[schemars(schema_with = "terse::<Probe>")]
    pub(crate) readiness_probe: Option<Probe>,
    /// Replaces the liveness probe. Api's checks its port, and the worker has none.
    #[serde(rename = "livenessProbe")]
    #[schemars(schema_with = "terse::<Probe>")]
    pub(crate) liveness_probe: Option<Probe>,
    /// Annotations of the Deployment.
    pub(crate) deployment_annotations: Texts,
    /// More labels of the pods.
    pub(crate) pod_labels: Texts,
    #[serde(flatten)]
    #[schemars(skip)]
    pub(super) others: Others,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Server {
    /// The number of processes in each pod. Default: 2.
    pub(crate) gunicorn_workers: u16,
    /// The seconds after which a silent process is replaced. Default: 90.
    pub(crate) gunicorn_timeout: u32,
    /// The format of the access log.
    pub(crate) gunicorn_access_logformat: String,
    /// The container that waits for the migrations.
    pub(crate) init_container: JobContainer,
    #[serde(flatten)]
    pub(crate) pods: Pods,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Worker {
    /// The container that waits for the migrations.
    pub(crate) init_container: JobContainer,
    #[serde(flatten)]
    pub(crate) pods: Pods,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Web {
    /// Annotations of the Service.
    pub(crate) service_annotations: Texts,
    /// passthrough has nginx serve TLS, with the certificate in ingress_tls_secret. Default: edge.
    pub(crate) tls_termination_mechanism: String,
    #[serde(flatten)]
    pub(crate) pods: Pods,
}

/// A container that runs to its end.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct JobContainer {
    /// Its image, with the tag. Default: Pulp's.
    pub(crate) image: String,
    /// Its requests and limits.
    #[schemars(schema_with = "terse::<ResourceRequirements>")]
    pub(crate) resource_requirements: Option<ResourceRequirements>,
    /// More variables.
    #[schemars(schema_with = "terse::<Vec<EnvVar>>")]
    pub(crate) env_vars: Vec<EnvVar>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct JobOptions {
    /// The Job's container.
    pub(crate) container: JobContainer,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Autoscaling {
    /// Makes the autoscaler.
    pub(crate) enabled: bool,
    /// The fewest pods. Default: 1.
    pub(crate) min_replicas: u16,
    /// The most pods.
    pub(crate) max_replicas: u16,
    /// The use of CPU to aim for. Default: 50, unless a target for memory is set.
    pub(crate) target_cpu_utilization_percentage: Option<u16>,
    /// The use of memory to aim for.
    pub(crate) target_memory_utilization_percentage: Option<u16>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Ldap {
    /// A Secret whose keys auth_ldap_* are settings of django-auth-ldap, which the image must have.
    /// Only these are evaluated as Python: auth_ldap_user_search, auth_ldap_group_search,
    /// auth_ldap_group_type, auth_ldap_global_options and auth_ldap_connection_options.
    pub(crate) config: String,
    /// A Secret with the server's CA under ca.crt. It is mounted at auth_ldap_ca_file, if the
    /// config has that key.
    pub(crate) ca: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Telemetry {
    /// Runs the collector, which serves Prometheus on port 8889 of NAME-otel-collector-svc.
    pub(crate) enabled: bool,
    /// How Pulp sends to it. Default: http/protobuf.
    pub(crate) exporter_otlp_protocol: String,
    /// Its image, without a tag. Default: OpenTelemetry's collector.
    pub(crate) otel_collector_image: String,
    /// Its tag. Default: latest.
    pub(crate) otel_collector_image_version: String,
    /// Its requests and limits.
    #[schemars(schema_with = "terse::<ResourceRequirements>")]
    pub(crate) resource_requirements: Option<ResourceRequirements>,
}

/// Holds only fields that pulp-operator's CRDs have too.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(transform = without_defaults)]
pub(crate) struct PulpStatus {
    /// Ready, DataMoved and pulp-operator's conditions.
    #[schemars(schema_with = "terse::<Vec<Condition>>")]
    conditions: Vec<Value>,
    /// The Secret with the admin's password.
    admin_password_secret: String,
    /// The Secret with Django's key.
    pulp_secret_key: String,
    /// The Secret with the database's encryption key.
    pub(crate) db_fields_encryption_secret: String,
    /// The Secret with the key pair for registry tokens.
    container_token_secret: String,
    /// The cache Secret that the settings come from.
    external_cache_secret: String,
    /// The S3 Secret that the settings come from.
    object_storage_s3_secret: String,
    /// The image that the Deployments were last given.
    image: String,
    /// How Pulp is reached from outside the cluster.
    ingress_type: String,
    /// The Ingress's class.
    ingress_class_name: String,
}

impl PulpSpec {
    fn enabled_cache(&self) -> Option<&Cache> {
        self.cache.as_ref().filter(|cache| cache.enabled != Some(false))
    }

    /// The name of the external cache's Secret, if that cache is on.
    pub(crate) fn cache_secret(&self) -> Option<&str> {
        Some(&*self.enabled_cache()?.external_cache_secret).filter(|name| !name.is_empty())
    }

    /// The cache, if Bowline runs it.
    pub(crate) fn own_cache(&self) -> Option<&Cache> {
        self.enabled_cache().filter(|cache| cache.external_cache_secret.is_empty())
    }

    pub(crate) fn has_own_database(&self) -> bool {
        self.database.external_db_secret.is_empty()
    }

    /// The Secret that describes the bucket, unless the files are on a volume.
    pub(crate) fn bucket_secret(&self) -> Option<&str> {
        let all = [
            &self.object_storage_s3_secret,
            &self.object_storage_azure_secret,
            &self.object_storage_gcs_secret,
        ];
        all.into_iter().find(|name| !name.is_empty()).map(String::as_str)
    }

    pub(crate) fn is_exposed_by(&self, ingress_type: &str) -> bool {
        self.ingress_type.eq_ignore_ascii_case(ingress_type)
    }
}
