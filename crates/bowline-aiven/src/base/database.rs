//! Database.

use std::collections::BTreeSet;

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    api::Api,
    config, crd,
    drift::Drift,
    feed::{Feed, text},
    kind::{Kind, NoStatus},
    life::Run,
    resource::{Found, Resource},
    service::{Service, ServiceRef},
};

/// A database in a PostgreSQL or MySQL service.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Database {
    #[serde(flatten)]
    service: ServiceRef,
    /// The database's name. Default: the object's name. Immutable.
    #[schemars(length(max = 40), pattern(r"^[a-zA-Z0-9_][a-zA-Z0-9_-]{0,39}$"))]
    database_name: Option<String>,
    /// The sort order (LC_COLLATE). Immutable.
    #[serde(default = "default_locale")]
    #[schemars(length(max = 128), transform = crd::immutable)]
    lc_collate: String,
    /// The character classification (LC_CTYPE). Immutable.
    #[serde(default = "default_locale")]
    #[schemars(length(max = 128), transform = crd::immutable)]
    lc_ctype: String,
    /// Refuse to delete this object. Aiven's console can still delete the database.
    termination_protection: Option<bool>,
}

fn default_locale() -> String {
    "en_US.UTF-8".to_owned()
}

impl Database {
    fn wanted(&self, name: &str) -> Wanted {
        Wanted {
            name: self.database_name.as_deref().unwrap_or(name).to_owned(),
            spec: self.clone(),
        }
    }
}

impl Kind for Database {
    type Status = NoStatus;

    const NAME: &str = "Database";
    const PLURAL: &str = "databases";
    const COLUMNS: &[(&str, &str)] =
        &[("Project", ".spec.project"), ("Service Name", ".spec.serviceName")];
    const FIXED: &[&str] = &["databaseName"];
    const PROTECTION: Option<&str> = Some("terminationProtection");

    fn identity(&self, name: &str) -> String {
        format!("{}/{}", self.service, self.wanted(name).name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.ensure(&self.wanted(run.name())).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove_data(&self.wanted(run.name())).await
    }
}

/// The names of a service's databases.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Databases(pub(super) ServiceRef);

impl Feed for Databases {
    type Snapshot = BTreeSet<String>;

    async fn read(&self, api: &Api) -> Result<BTreeSet<String>> {
        let first = self.0.path().join("db").query("maxItems", "250");
        let listed = api.get_pages(&first, "databases", "after").await?;
        let listed = listed.ok_or_else(|| self.0.missing())?;
        Ok(listed.iter().map(|entry| text(&entry["database_name"]).to_owned()).collect())
    }
}

#[derive(Clone)]
struct Wanted {
    name: String,
    spec: Database,
}

impl Resource for Wanted {
    type Feed = Databases;
    type Output = ();

    fn describe(&self) -> String {
        format!("database {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.spec.service)
    }

    fn feed(&self) -> Databases {
        Databases(self.spec.service.clone())
    }

    fn find(&self, names: &BTreeSet<String>) -> Result<Found<()>> {
        Ok(if names.contains(&self.name) {
            Found::Present((), Drift::none())
        } else {
            Found::Absent
        })
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<()>> {
        service
            .listed("databases")
            .any(|name| *name == self.name)
            .then(|| Found::Present((), Drift::none()))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let body = json!({"database": self.name, "lc_collate": self.spec.lc_collate, "lc_ctype": self.spec.lc_ctype});
        api.create(&self.spec.service.path().join("db"), &config::cleaned(&body)).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.spec.service.path().join("db").join(&self.name)).await
    }
}
