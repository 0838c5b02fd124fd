//! ServiceIntegrationEndpoint.

use bowline_runtime::{Halt, Result, text::given};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::options::{self, Options, blocks};
use crate::{
    api::{Api, Path},
    config, crd,
    drift::Drift,
    feed::{Get, Pace, list, text},
    kind::Kind,
    life::Run,
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

blocks! {
    autoscaler: "autoscaler",
    datadog: "datadog",
    external_aws_cloudwatch_logs: "externalAWSCloudwatchLogs",
    external_aws_cloudwatch_metrics: "externalAWSCloudwatchMetrics",
    external_elasticsearch_logs: "externalElasticsearchLogs",
    external_google_cloud_bigquery: "externalGoogleCloudBigquery",
    external_google_cloud_logging: "externalGoogleCloudLogging",
    external_kafka: "externalKafka",
    external_opensearch_logs: "externalOpensearchLogs",
    external_postgresql: "externalPostgresql",
    external_schema_registry: "externalSchemaRegistry",
    jolokia: "jolokia",
    prometheus: "prometheus",
    rsyslog: "rsyslog",
}

/// Something other than a service that a ServiceIntegration can lead to or from.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ServiceIntegrationEndpoint {
    /// The Aiven project. Immutable.
    #[schemars(transform = crd::project_name)]
    pub(super) project: String,
    /// The endpoint's name. Default: the object's name. Immutable.
    #[schemars(length(max = 36))]
    endpoint_name: Option<String>,
    /// The endpoint's type at Aiven, such as datadog or external_postgresql. Immutable.
    #[schemars(length(min = 1, max = 64), transform = crd::immutable)]
    endpoint_type: String,
    #[serde(flatten)]
    blocks: Blocks,
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// Its id at Aiven.
    id: String,
}

impl Kind for ServiceIntegrationEndpoint {
    type Status = Status;

    const NAME: &str = "ServiceIntegrationEndpoint";
    const PLURAL: &str = "serviceintegrationendpoints";
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Endpoint Name", ".spec.endpointName"),
        ("Endpoint Type", ".spec.endpointType"),
        ("ID", ".status.id"),
    ];
    const FIXED: &[&str] = &["endpointName"];

    fn identity(&self, name: &str) -> String {
        format!("{}/{}/{}", self.project, self.endpoint_type, self.name(name))
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let options = Options::choose(run, &self.endpoint_type, BLOCKS)?;
        let endpoint = Endpoint { options, ..self.endpoint(run) };
        if run.observe(&endpoint.feed(), Option::is_none).await? {
            let message =
                format_args!("project {} does not exist at Aiven; create it", self.project);
            return Err(Halt::waiting(reason::SOURCE_MISSING, message));
        }
        let (id, is_redacted) = run.ensure(&endpoint).await?;
        run.report("id", &id);
        let secrets = Secrets { id, endpoint };
        if is_redacted && let Some(block) = run.ensure(&secrets).await? {
            let (what, path) = (format!("update {}", secrets.describe()), secrets.path());
            run.once_per_edit(what, options::send(&run.api, &path, &block)).await?;
        }
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(&self.endpoint(run)).await
    }

    fn adjust_schema(spec: &mut Value) {
        options::add_rules(spec, "endpointType", BLOCKS);
    }
}

impl ServiceIntegrationEndpoint {
    fn name<'a>(&'a self, object: &'a str) -> &'a str {
        given(&self.endpoint_name).unwrap_or(object)
    }

    fn endpoint(&self, run: &Run<'_>) -> Endpoint {
        Endpoint {
            project: self.project.clone(),
            name: self.name(run.name()).to_owned(),
            type_: self.endpoint_type.clone(),
            id: text(&run.object.status["id"]).to_owned(),
            options: Options::default(),
        }
    }
}

#[derive(Clone)]
struct Endpoint {
    project: String,
    name: String,
    type_: String,
    /// The id in the status, which decides among several of one name.
    id: String,
    options: Options,
}

impl Endpoint {
    fn collection(&self) -> Path {
        Path::project(&self.project).join("integration_endpoint")
    }

    fn entry<'a>(&self, reply: &'a Option<Value>) -> Result<Option<&'a Value>> {
        let Some(reply) = reply else { return Ok(None) };
        let all = list(reply, "service_integration_endpoints")?;
        let by_name = |entry: &&Value| {
            entry["endpoint_name"] == self.name && entry["endpoint_type"] == self.type_
        };
        let by_id = all.iter().find(|entry| entry["endpoint_id"] == self.id);
        Ok(by_id.or_else(|| all.iter().find(by_name)))
    }
}

impl Resource for Endpoint {
    type Feed = Get;
    /// Its id, and whether the list redacts options of the spec.
    type Output = (String, bool);

    const IS_LAST: bool = false;

    fn describe(&self) -> String {
        format!("endpoint {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(self.collection(), Pace::Account)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Self::Output>> {
        let Some(entry) = self.entry(reply)? else { return Ok(Found::Absent) };
        let id = text(&entry["endpoint_id"]);
        let is_redacted = config::hides(&self.options.values, &entry["user_config"]);
        Ok(Found::Present((id.to_owned(), is_redacted), self.options.compare(id, entry).0))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let body = json!({"endpoint_name": self.name, "endpoint_type": self.type_, "user_config": self.options.values});
        api.create(&self.collection(), &body).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        options::repair(api, self.collection(), drift).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.entry(&api.get(&self.collection()).await?)? {
            Some(entry) => api.delete(&self.collection().join(text(&entry["endpoint_id"]))).await,
            None => Ok(()),
        }
    }
}

/// The options that only a call for the one endpoint reveals.
#[derive(Clone)]
struct Secrets {
    endpoint: Endpoint,
    id: String,
}

impl Secrets {
    fn path(&self) -> Path {
        self.endpoint.collection().join(&self.id)
    }
}

impl Resource for Secrets {
    type Feed = Get;
    /// The block to send, if the token may not see them even here.
    type Output = Option<Value>;

    fn describe(&self) -> String {
        format!("the secrets of {}", self.endpoint.describe())
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(self.path().with_secrets(), Pace::Rare)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Self::Output>> {
        let Some(reply) = reply else {
            return Ok(Found::Busy(format!("Aiven does not show {} yet", self.describe())));
        };
        let shown = &reply["service_integration_endpoint"];
        let (drift, unverifiable) = self.endpoint.options.compare(&self.id, shown);
        Ok(Found::Present(unverifiable, drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.endpoint.create(api).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.endpoint.update(api, drift).await
    }
}
