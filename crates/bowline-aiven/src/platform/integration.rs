//! ServiceIntegration.

use bowline_runtime::{Halt, Result, text::given};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    endpoint::{ServiceIntegrationEndpoint, Status},
    options::{self, Options, blocks},
};
use crate::{
    api::{Api, Path},
    config, crd,
    drift::Drift,
    feed::{Get, Pace, list, text},
    kind::{Kind, Object},
    life::{self, Run},
    reason,
    resource::{Found, Resource},
    service::{Service, ServiceRef},
};

blocks! {
    autoscaler: "autoscaler",
    clickhouse_kafka: "clickhouseKafka",
    clickhouse_postgresql: "clickhousePostgresql",
    datadog: "datadog",
    external_aws_cloudwatch_metrics: "externalAWSCloudwatchMetrics",
    kafka_connect: "kafkaConnect",
    kafka_logs: "kafkaLogs",
    kafka_mirrormaker: "kafkaMirrormaker",
    logs: "logs",
    metrics: "metrics",
}

const ONE_ENDPOINT: &str = "set destinationEndpointRef or destinationEndpointId, not both";

/// A link between two services, or between a service and an endpoint. Only its options can change.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ServiceIntegration {
    /// The Aiven project. Immutable.
    #[schemars(transform = crd::project_name)]
    project: String,
    /// The integration's type at Aiven, such as metrics or kafka_logs. Immutable.
    #[schemars(length(min = 1, max = 64), transform = crd::immutable)]
    integration_type: String,
    /// The source's project. Default: project.
    #[schemars(length(max = 63))]
    source_project_name: Option<String>,
    /// The source, if it is a service.
    #[schemars(length(max = 64))]
    source_service_name: Option<String>,
    /// The source, if it is an endpoint.
    #[serde(rename = "sourceEndpointID")]
    #[schemars(length(max = 36))]
    source_endpoint_id: Option<String>,
    /// The destination's project. Default: project.
    #[schemars(length(max = 63))]
    destination_project_name: Option<String>,
    /// The destination, if it is a service.
    #[schemars(length(max = 64))]
    destination_service_name: Option<String>,
    /// The destination, if it is an endpoint.
    #[schemars(length(max = 36))]
    destination_endpoint_id: Option<String>,
    /// The destination, if it is a ServiceIntegrationEndpoint in this namespace and project.
    destination_endpoint_ref: Option<EndpointRef>,
    #[serde(flatten)]
    blocks: Blocks,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct EndpointRef {
    /// The object's name.
    #[schemars(length(min = 1, max = 253))]
    name: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Remembered {
    /// The id behind `destinationEndpointRef`.
    endpoint: String,
}

impl Kind for ServiceIntegration {
    type Status = Status;

    const NAME: &str = "ServiceIntegration";
    const PLURAL: &str = "serviceintegrations";
    const SPARES_TWINS_ITSELF: bool = true;
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Type", ".spec.integrationType"),
        ("Source Service Name", ".spec.sourceServiceName"),
        ("Destination Service Name", ".spec.destinationServiceName"),
    ];
    const FIXED: &[&str] = &[
        "sourceProjectName",
        "sourceServiceName",
        "sourceEndpointID",
        "destinationProjectName",
        "destinationServiceName",
        "destinationEndpointId",
        "destinationEndpointRef",
    ];

    fn identity(&self, _: &str) -> String {
        let by_name = self.destination_endpoint_ref.as_ref().map(|object| &*object.name);
        let ends = self.ends(by_name);
        let values = ends.as_object().into_iter().flatten().map(|(_, value)| text(value));
        values.collect::<Vec<_>>().join("/")
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let options = Options::choose(run, &self.integration_type, BLOCKS)?;
        let endpoint = self.referred_endpoint(run).await?;
        let integration = Integration { options, ..self.integration(run, endpoint.as_deref())? };
        for service in self.services().iter().flatten() {
            run.service(service, |_| ()).await?;
        }
        // The endpoint's object may be gone when this one is deleted.
        let remembered = endpoint.map(|endpoint| Remembered { endpoint });
        if remembered.is_some() && run.cx.recall()? != remembered {
            run.cx.remember(&remembered).await?;
        }
        let (id, unverifiable) = run.ensure(&integration).await?;
        run.report("id", &id);
        if let Some(block) = unverifiable {
            let (what, path) =
                (format!("update {}", integration.describe()), integration.path(&id));
            run.once_per_edit(what, options::send(&run.api, &path, &block)).await?;
        }
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        if self.is_shared(run).await? {
            return life::leave_to_twin(run.cx).await;
        }
        // With no endpoint on record, the name stands in: it matches none, and the id in the status decides.
        let by_name = self.destination_endpoint_ref.as_ref().map(|object| object.name.clone());
        let endpoint = run.cx.recall::<Remembered>()?.map(|it| it.endpoint).or(by_name);
        run.remove(&self.integration(run, endpoint.as_deref())?).await
    }

    fn adjust_schema(spec: &mut Value) {
        options::add_rules(spec, "integrationType", BLOCKS);
        let rule = "!has(self.destinationEndpointRef) || !has(self.destinationEndpointId) || self.destinationEndpointId == ''";
        crd::add_rule(spec, rule, ONE_ENDPOINT);
    }
}

impl ServiceIntegration {
    /// The name of an endpoint's object says nothing across namespaces, so there the id decides.
    async fn is_shared(&self, run: &Run<'_>) -> Result<bool> {
        let (id, peers) = (text(&run.object.status["id"]), run.peers::<Self>().await?);
        let has_same_id = !id.is_empty() && peers.iter().any(|it| it.object.status["id"] == id);
        let goes_by_id = !id.is_empty() && self.destination_endpoint_ref.is_some();
        Ok(has_same_id || (!goes_by_id && run.has_twin().await?))
    }

    /// The source and the destination, where they are services.
    fn services(&self) -> [Option<ServiceRef>; 2] {
        [
            (&self.source_project_name, &self.source_service_name),
            (&self.destination_project_name, &self.destination_service_name),
        ]
        .map(|(project, name)| {
            Some(ServiceRef::new(given(project).unwrap_or(&self.project), given(name)?))
        })
    }

    /// The fields that tell it from every other integration, by Aiven's keys.
    fn ends(&self, referred_endpoint: Option<&str>) -> Value {
        let [source, destination] = self.services();
        config::without_nulls(json!({
            "integration_type": self.integration_type,
            "source_project": source.as_ref().map(|end| &*end.project).or(given(&self.source_project_name)),
            "source_service": given(&self.source_service_name),
            "source_endpoint_id": given(&self.source_endpoint_id),
            "dest_project": destination.as_ref().map(|end| &*end.project).or(given(&self.destination_project_name)),
            "dest_service": given(&self.destination_service_name),
            "dest_endpoint_id": referred_endpoint.or(given(&self.destination_endpoint_id)),
        }))
    }

    fn integration(&self, run: &Run<'_>, endpoint: Option<&str>) -> Result<Integration> {
        let ends = self.ends(endpoint);
        for (side, field, other) in [
            ("source", "spec.sourceServiceName", "sourceEndpointID"),
            (
                "dest",
                "spec.destinationServiceName",
                "destinationEndpointId or destinationEndpointRef",
            ),
        ] {
            if ["service", "endpoint_id"].iter().all(|key| ends[format!("{side}_{key}")].is_null())
            {
                return Err(Halt::invalid(field, format_args!("set it, or else {other}")));
            }
        }
        let Some(service) = self.services().into_iter().flatten().next() else {
            return Err(Halt::invalid("spec.sourceServiceName", "one end must be a service"));
        };
        let id = text(&run.object.status["id"]).to_owned();
        Ok(Integration {
            project: self.project.clone(),
            service,
            ends,
            id,
            options: Options::default(),
        })
    }

    async fn referred_endpoint(&self, run: &Run<'_>) -> Result<Option<String>> {
        const FIELD: &str = "spec.destinationEndpointRef";
        let Some(EndpointRef { name }) = &self.destination_endpoint_ref else { return Ok(None) };
        if given(&self.destination_endpoint_id).is_some() {
            return Err(Halt::invalid(FIELD, ONE_ENDPOINT));
        }
        let endpoint: Object<ServiceIntegrationEndpoint> =
            run.cx.require(run.referrer, name).await?;
        let project = endpoint.decode()?.project;
        if project != self.project {
            let problem = format_args!(
                "endpoint {name} is in project {project}; use one in {}",
                self.project
            );
            return Err(Halt::invalid(FIELD, problem));
        }
        match text(&endpoint.status["id"]) {
            id if endpoint.is_ready() && !id.is_empty() => Ok(Some(id.to_owned())),
            _ => Err(Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!(
                    "ServiceIntegrationEndpoint {name} is not ready; see its own conditions"
                ),
            )),
        }
    }
}

#[derive(Clone)]
struct Integration {
    project: String,
    /// An end that lists it.
    service: ServiceRef,
    ends: Value,
    /// The id in the status.
    id: String,
    options: Options,
}

impl Integration {
    fn collection(&self) -> Path {
        Path::project(&self.project).join("integration")
    }

    fn path(&self, id: &str) -> Path {
        self.collection().join(id)
    }

    fn among<'a>(&self, entries: impl IntoIterator<Item = &'a Value>) -> Option<&'a Value> {
        let is_known = |entry: &&Value| entry["service_integration_id"] == self.id;
        let has_ends = |entry: &&Value| {
            self.ends.as_object().into_iter().flatten().all(|(key, value)| entry[key] == *value)
        };
        entries.into_iter().filter(|entry| is_known(entry) || has_ends(entry)).max_by_key(is_known)
    }

    fn entry<'a>(&self, reply: &'a Option<Value>) -> Result<Option<&'a Value>> {
        let reply = reply.as_ref().ok_or_else(|| self.service.missing())?;
        Ok(self.among(list(reply, "service_integrations")?))
    }

    fn compare(&self, entry: &Value) -> Found<(String, Option<Value>)> {
        let id = text(&entry["service_integration_id"]);
        let (drift, unverifiable) = self.options.compare(id, entry);
        Found::Present((id.to_owned(), unverifiable), drift)
    }
}

impl Resource for Integration {
    type Feed = Get;
    /// Its id, and the block to send if Aiven redacts options of the spec.
    type Output = (String, Option<Value>);

    fn describe(&self) -> String {
        format!("the {} integration of {}", text(&self.ends["integration_type"]), self.service)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.service.path().join("integration"), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Self::Output>> {
        Ok(self.entry(reply)?.map_or(Found::Absent, |entry| self.compare(entry)))
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<Self::Output>> {
        self.among(service.listed("service_integrations")).map(|entry| self.compare(entry))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut body = self.ends.clone();
        body["user_config"] = self.options.values.clone();
        api.create(&self.collection(), &config::cleaned(&body)).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        options::repair(api, self.collection(), drift).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.entry(&api.get(&self.feed().0).await?)? {
            Some(entry) => api.delete(&self.path(text(&entry["service_integration_id"]))).await,
            None => Ok(()),
        }
    }
}
