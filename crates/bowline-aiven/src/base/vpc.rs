//! ProjectVPC.

use bowline_runtime::{Halt, RemoteExt, Result, text::summary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Path},
    crd,
    drift::Drift,
    feed::{Get, Pace, list, text},
    kind::Kind,
    life::Run,
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// A private network of a project.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProjectVpc {
    /// The Aiven project. Immutable.
    #[schemars(transform = crd::project_name)]
    project: String,
    /// The cloud and region, such as google-europe-west1. Immutable.
    #[schemars(length(max = 256), transform = crd::immutable)]
    cloud_name: String,
    /// The address range, such as 10.0.0.0/24. Immutable.
    #[schemars(length(max = 36), transform = crd::immutable)]
    network_cidr: String,
}

#[derive(Clone, Default, PartialEq, Serialize, JsonSchema)]
pub(super) struct Status {
    /// The VPC's id at Aiven.
    id: String,
    /// Its state at Aiven.
    state: String,
}

impl Kind for ProjectVpc {
    type Status = Status;

    const NAME: &str = "ProjectVPC";
    const PLURAL: &str = "projectvpcs";
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Cloud", ".spec.cloudName"),
        ("Network CIDR", ".spec.networkCidr"),
        ("State", ".status.state"),
    ];

    fn identity(&self, _: &str) -> String {
        format!("{}/{}/{}", self.project, self.cloud_name, self.network_cidr)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let vpc = self.known_as(text(&run.object.status["id"]));
        let Status { id, state } = run.ensure(&vpc).await?;
        run.report("id", id);
        run.report("state", &state);
        if state == "ACTIVE" {
            Ok(())
        } else {
            Err(run.progressing(&vpc.feed(), format_args!("{} is {state}", vpc.describe())))
        }
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let mut vpc = self.known_as(text(&run.object.status["id"]));
        let own = vpc.clone();
        if let Found::Present(found, _) =
            run.observe(&vpc.feed(), move |reply| own.find(reply)).await??
        {
            self.await_vacancy(run, &found.id).await?;
            vpc.id = found.id;
        }
        run.remove(&vpc).await
    }
}

impl ProjectVpc {
    fn known_as(&self, id: &str) -> Vpc {
        Vpc { id: id.to_owned(), spec: self.clone() }
    }

    async fn await_vacancy(&self, run: &Run<'_>, id: &str) -> Result<()> {
        let (services, id) =
            (Get(Path::project(&self.project).join("service"), Pace::Progress), id.to_owned());
        let tenants = move |reply: &Option<Value>| -> Vec<String> {
            let all = reply.iter().filter_map(|reply| reply["services"].as_array()).flatten();
            all.filter(|service| service["project_vpc_id"] == id)
                .map(|service| text(&service["service_name"]).to_owned())
                .collect()
        };
        let tenants = run.observe(&services, tenants).await?;
        if tenants.is_empty() {
            return Ok(());
        }
        run.cx.expect_change(&run.source(&services));
        Err(Halt::waiting(
            reason::IN_USE,
            format_args!(
                "these services are in the VPC: {}; delete or move them",
                summary(tenants)
            ),
        ))
    }
}

#[derive(Clone)]
struct Vpc {
    /// Empty until it is known.
    id: String,
    spec: ProjectVpc,
}

impl Vpc {
    fn path(&self) -> Path {
        Path::project(&self.spec.project).join("vpcs")
    }
}

impl Resource for Vpc {
    type Feed = Get;
    type Output = Status;

    fn describe(&self) -> String {
        format!("VPC {} in {}", self.spec.network_cidr, self.spec.cloud_name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(self.path(), Pace::Account)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Status>> {
        let Some(reply) = reply else { return Ok(Found::Absent) };
        let is_match = |vpc: &&Value| {
            vpc["cloud_name"] == self.spec.cloud_name
                && vpc["network_cidr"] == self.spec.network_cidr
                && vpc["state"] != "DELETED"
        };
        let found = list(reply, "vpcs")?
            .iter()
            .filter(is_match)
            .min_by_key(|vpc| vpc["project_vpc_id"] != self.id);
        Ok(match found {
            None => Found::Absent,
            Some(vpc) if vpc["state"] == "DELETING" => {
                Found::Leaving(format!("{} is DELETING", self.describe()))
            }
            Some(vpc) => {
                let status = Status {
                    id: text(&vpc["project_vpc_id"]).to_owned(),
                    state: text(&vpc["state"]).to_owned(),
                };
                Found::Present(status, Drift::none())
            }
        })
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let body = json!({"cloud_name": self.spec.cloud_name, "network_cidr": self.spec.network_cidr, "peering_connections": []});
        api.create(&self.path(), &body).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.path().join(&self.id)).await
    }
}
