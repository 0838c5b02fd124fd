//! ClickhouseDatabase.

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Path},
    drift::Drift,
    feed::{Get, Pace, list, text},
    kind::{Kind, NoStatus},
    life::Run,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// A database in a ClickHouse service.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ClickhouseDatabase {
    #[serde(flatten)]
    service: ServiceRef,
    /// The database's name. Default: the object's name. Immutable.
    #[schemars(length(min = 1, max = 63))]
    database_name: Option<String>,
}

impl ClickhouseDatabase {
    fn database(&self, name: &str) -> Database {
        let name = self.database_name.as_deref().unwrap_or(name).to_owned();
        Database { service: self.service.clone(), name }
    }
}

impl Kind for ClickhouseDatabase {
    type Status = NoStatus;

    const NAME: &str = "ClickhouseDatabase";
    const PLURAL: &str = "clickhousedatabases";
    const COLUMNS: &[(&str, &str)] = &[
        ("Database name", ".spec.databaseName"),
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
    ];
    const FIXED: &[&str] = &["databaseName"];

    fn identity(&self, name: &str) -> String {
        format!("{}/{}", self.service, self.database(name).name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.ensure(&self.database(run.name())).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let database = self.database(run.name());
        // These go only with their service.
        if matches!(&*database.name, "default" | "system") {
            return Ok(());
        }
        run.remove_data(&database).await
    }
}

#[derive(Clone)]
struct Database {
    service: ServiceRef,
    name: String,
}

impl Database {
    fn collection(&self) -> Path {
        self.service.path().join("clickhouse").join("db")
    }
}

impl Resource for Database {
    type Feed = Get;
    type Output = ();

    fn describe(&self) -> String {
        format!("database {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.collection(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        let all = list(reply.as_ref().ok_or_else(|| self.service.missing())?, "databases")?;
        let state =
            all.iter().find(|entry| entry["name"] == self.name).map(|entry| &entry["state"]);
        Ok(match state.map(text) {
            None => Found::Absent,
            Some("pending_creation") => Found::Busy(format!("{} is being made", self.describe())),
            Some("pending_removal") => {
                Found::Leaving(format!("{} is being removed", self.describe()))
            }
            Some(_) => Found::Present((), Drift::none()),
        })
    }

    async fn create(&self, api: &Api) -> Result<()> {
        api.create(&self.collection(), &json!({"database": self.name})).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.collection().join(&self.name)).await
    }
}
