//! OrganizationProject.

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Method, Path},
    connection::Details,
    crd,
    drift::Drift,
    feed::{Get, Pace, text},
    kind::{Kind, NoStatus},
    life::Run,
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// A project in an organization, and a Secret with its CA certificate.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct OrganizationProject {
    /// The organization's id. Immutable.
    #[schemars(length(min = 1), transform = crd::immutable)]
    organization_id: String,
    /// The project's name. Immutable.
    #[schemars(transform = crd::project_name)]
    project_id: String,
    /// The id of the organization or organizational unit that holds the project.
    #[schemars(length(min = 1))]
    parent_id: String,
    /// The id of the billing group that pays for it.
    #[schemars(length(min = 1))]
    billing_group_id: String,
    /// The first port of its services. Default: Aiven chooses.
    #[schemars(range(min = 10_000, max = 30_000))]
    base_port: Option<i64>,
    /// Its tags. An empty map clears them, as does removing this field. If it was never set, they
    /// are left alone.
    tags: Option<BTreeMap<String, String>>,
    /// Who gets technical notices. Left out, they are left alone; an empty list clears them.
    #[schemars(length(max = 10), inner(length(max = 254)))]
    technical_emails: Option<Vec<String>>,
}

pub(super) fn organization(id: &str) -> Path {
    Path::new("/v1/organization").join(id)
}

pub(super) fn no_organization(id: &str) -> Halt {
    let message = format_args!("organization {id} does not exist at Aiven; correct its id");
    Halt::waiting(reason::SOURCE_MISSING, message)
}

impl Kind for OrganizationProject {
    type Status = NoStatus;

    const NAME: &str = "OrganizationProject";
    const PLURAL: &str = "organizationprojects";
    const COLUMNS: &[(&str, &str)] = &[
        ("Organization", ".spec.organizationId"),
        ("Project", ".spec.projectId"),
        ("Parent", ".spec.parentId"),
    ];
    const PUBLISHES: bool = true;

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.organization_id, self.project_id)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let wanted = Self {
            parent_id: self.parent_account(run).await?,
            tags: run.edits.or_emptied("tags", self.tags.clone()),
            technical_emails: run
                .edits
                .or_emptied("technicalEmails", self.technical_emails.clone()),
            ..self.clone()
        };
        run.ensure(&wanted).await?;
        let Some(target) = run.target()? else { return Ok(()) };
        let details = Details::default().set("CA_CERT", &run.ca(&self.project_id).await?);
        run.publish(&target, details, &self.feed()).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(self).await
    }
}

impl OrganizationProject {
    /// Aiven wants an organization as a parent under the id of its account.
    async fn parent_account(&self, run: &Run<'_>) -> Result<String> {
        if !self.parent_id.starts_with("org") {
            return Ok(self.parent_id.clone());
        }
        let account = |reply: &Option<Value>| Some(text(&reply.as_ref()?["account_id"]).to_owned());
        let found = run.observe(&Get(organization(&self.parent_id), Pace::Rare), account).await?;
        found.ok_or_else(|| no_organization(&self.parent_id).context("spec.parentId"))
    }

    fn path(&self) -> Path {
        organization(&self.organization_id).join("project").join(&self.project_id)
    }

    fn drift(&self, shown: &Value) -> Drift {
        let mut drift = Drift::none();
        for (field, key, wanted) in [
            ("parentId", "parent_id", json!(self.parent_id)),
            ("billingGroupId", "billing_group_id", json!(self.billing_group_id)),
            ("basePort", "base_port", json!(self.base_port)),
            ("tags", "tags", json!(self.tags)),
        ] {
            drift.compare(field, key, wanted, &shown[key]);
        }
        let emails = self.technical_emails.as_deref();
        drift.compare_emails("technicalEmails", "tech_emails", emails, &shown["tech_emails"]);
        drift
    }
}

impl Resource for OrganizationProject {
    type Feed = Get;
    type Output = ();

    fn describe(&self) -> String {
        format!("project {}", self.project_id)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(self.path(), Pace::Account)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        Ok(reply.as_ref().map_or(Found::Absent, |shown| Found::Present((), self.drift(shown))))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut body = self.drift(&Value::Null).body();
        body["project_id"] = json!(self.project_id);
        body["tags"] = json!(self.tags.clone().unwrap_or_default());
        // Names are global, so "already exists" may well be someone else's project.
        api.call(Method::POST, &organization(&self.organization_id).join("projects"), Some(&body))
            .await?;
        Ok(())
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        api.call(Method::PATCH, &self.path(), Some(&drift.body())).await?;
        Ok(())
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.path()).await
    }
}
