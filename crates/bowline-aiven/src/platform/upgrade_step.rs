//! UpgradePipelineStep.

use bowline_runtime::{Halt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::organization_project::{no_organization, organization};
use crate::{
    api::{Api, Method, Path},
    crd,
    drift::Drift,
    feed::{Feed, Pace, text},
    kind::Kind,
    life::Run,
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

const DELAY: &str = "auto_validation_delay_days";

/// Holds a service's upgrades back until they have been validated on another.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct UpgradePipelineStep {
    /// The organization's id. Immutable.
    #[schemars(length(min = 1), transform = crd::immutable)]
    organization_id: String,
    /// The project of the service that is upgraded first. Immutable.
    #[schemars(transform = crd::project_name)]
    source_project_name: String,
    /// The service that is upgraded first. Immutable.
    #[schemars(length(max = 63), pattern(r"^[a-z][-a-z0-9]+$"), transform = crd::immutable)]
    source_service_name: String,
    /// The project of the service that waits. Immutable.
    #[schemars(transform = crd::project_name)]
    destination_project_name: String,
    /// The service that waits. Immutable.
    #[schemars(length(max = 63), pattern(r"^[a-z][-a-z0-9]+$"), transform = crd::immutable)]
    destination_service_name: String,
    /// The days after which an upgrade counts as validated.
    #[serde(default = "a_week")]
    #[schemars(range(min = 0))]
    auto_validation_delay_days: i64,
}

fn a_week() -> i64 {
    7
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    /// The step's id at Aiven.
    id: Option<String>,
    /// The last validation of an upgrade.
    last_validation: Option<Validation>,
}

#[derive(Clone, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Validation {
    /// When it was made.
    validated_at: String,
    /// Who made it.
    validated_by_user: String,
    /// What they said.
    comment: String,
}

impl Kind for UpgradePipelineStep {
    type Status = Status;

    const NAME: &str = "UpgradePipelineStep";
    const PLURAL: &str = "upgradepipelinesteps";
    const COLUMNS: &[(&str, &str)] = &[
        ("Organization", ".spec.organizationId"),
        ("Source Project", ".spec.sourceProjectName"),
        ("Source Service", ".spec.sourceServiceName"),
        ("Destination Project", ".spec.destinationProjectName"),
        ("Destination Service", ".spec.destinationServiceName"),
    ];

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.organization_id, self.ends().map(|(_, name)| name).join("/"))
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (id, validation) = run.ensure(self).await?;
        run.report("id", id);
        run.report("lastValidation", validation);
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(self).await
    }
}

impl UpgradePipelineStep {
    fn ends(&self) -> [(&'static str, &str); 4] {
        [
            ("source_project_name", &self.source_project_name),
            ("source_service_name", &self.source_service_name),
            ("destination_project_name", &self.destination_project_name),
            ("destination_service_name", &self.destination_service_name),
        ]
    }

    fn among<'a>(&self, steps: &'a [Value]) -> Result<Option<&'a Value>> {
        let is_ours = |step: &&Value| self.ends().iter().all(|(key, name)| step[key] == *name);
        match steps.iter().filter(is_ours).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [step] => Ok(Some(step)),
            _ => Err(Halt::stalled(
                reason::NOT_OWNED,
                "Aiven has several steps between these services; delete all but one there",
            )),
        }
    }
}

/// The steps of the organization with this id.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Steps(String);

impl Steps {
    fn path(&self) -> Path {
        organization(&self.0).join("upgrade-pipeline").join("steps")
    }
}

impl Feed for Steps {
    type Snapshot = Vec<Value>;

    fn pace(&self) -> Pace {
        Pace::Account
    }

    async fn read(&self, api: &Api) -> Result<Vec<Value>> {
        let first = self.path().query("limit", "999");
        api.get_pages(&first, "steps", "cursor").await?.ok_or_else(|| no_organization(&self.0))
    }
}

impl Resource for UpgradePipelineStep {
    type Feed = Steps;
    /// Its id, and its last validation.
    type Output = (String, Option<Validation>);

    fn describe(&self) -> String {
        let (from, to) = (&self.source_service_name, &self.destination_service_name);
        format!("the upgrade step from {from} to {to}")
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Steps {
        Steps(self.organization_id.clone())
    }

    fn find(&self, steps: &Vec<Value>) -> Result<Found<Self::Output>> {
        let Some(step) = self.among(steps)? else { return Ok(Found::Absent) };
        let id = text(&step["step_id"]);
        let mut drift = Drift::none();
        drift.compare(
            "autoValidationDelayDays",
            DELAY,
            self.auto_validation_delay_days,
            &step[DELAY],
        );
        drift.identify(id);
        let [validated_at, validated_by_user, comment] =
            ["validated_at", "validated_by_user", "comment"]
                .map(|key| text(&step["last_validation"][key]).to_owned());
        let validation = Some(Validation { validated_at, validated_by_user, comment })
            .filter(|validation| !validation.validated_at.is_empty());
        Ok(Found::Present((id.to_owned(), validation), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut body: Value = self.ends().into_iter().collect();
        body[DELAY] = self.auto_validation_delay_days.into();
        match api.call(Method::POST, &self.feed().path(), Some(&body)).await {
            Err(error) if error.is(404) => {
                let halt = Halt::waiting(reason::SOURCE_MISSING, Halt::from(error).message());
                Err(halt.hint("Create both services, or correct their names"))
            }
            Err(error) if !error.already_exists() => Err(error.into()),
            _ => Ok(()),
        }
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        let path = self.feed().path().join(text(&drift.body()["id"]));
        api.call(Method::PATCH, &path, Some(&json!({DELAY: self.auto_validation_delay_days})))
            .await?;
        Ok(())
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.among(&self.feed().read(api).await?)? {
            Some(step) => api.delete(&self.feed().path().join(text(&step["step_id"]))).await,
            None => Ok(()),
        }
    }
}
