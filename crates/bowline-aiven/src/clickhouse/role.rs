//! ClickhouseRole.

use std::collections::BTreeSet;

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sql::{self, Names};
use crate::{
    api::Api,
    crd,
    drift::Drift,
    kind::{Kind, NoStatus},
    life::Run,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// A role in a ClickHouse service.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct ClickhouseRole {
    #[serde(flatten)]
    service: ServiceRef,
    /// The role's name. Immutable.
    #[schemars(length(min = 1, max = 255), transform = crd::immutable)]
    role: String,
}

impl Kind for ClickhouseRole {
    type Status = NoStatus;

    const NAME: &str = "ClickhouseRole";
    const PLURAL: &str = "clickhouseroles";
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Service Name", ".spec.serviceName"),
        ("Role", ".spec.role"),
    ];

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.service, self.role)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.ensure(self).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(self).await
    }
}

impl ClickhouseRole {
    async fn execute(&self, api: &Api, verb: &str) -> Result<()> {
        sql::execute(api, &self.service, &format!("{verb} {}", sql::quoted(&self.role))).await?;
        Ok(())
    }
}

impl Resource for ClickhouseRole {
    type Feed = Names;
    type Output = ();

    fn describe(&self) -> String {
        format!("role {}", self.role)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Names {
        Names(self.service.clone(), "roles")
    }

    fn find(&self, roles: &BTreeSet<String>) -> Result<Found<()>> {
        Ok(roles.get(&self.role).map_or(Found::Absent, |_| Found::Present((), Drift::none())))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.execute(api, "CREATE ROLE IF NOT EXISTS").await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.execute(api, "DROP ROLE IF EXISTS").await
    }
}
