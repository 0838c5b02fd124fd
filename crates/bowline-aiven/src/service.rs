//! A service as one read shows it, which serves every object that lives in it.

use bowline_runtime::{Halt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    api::{Api, Path},
    crd,
    feed::{Feed, Pace, lacks, text},
    reason,
};

/// Flatten it into the spec of a kind that lives in a service. As a feed, it reads that service.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServiceRef {
    /// The Aiven project. Immutable.
    #[schemars(transform = crd::project_name)]
    pub(crate) project: String,
    /// The service's name at Aiven. It need not have a Kubernetes object. Immutable.
    #[schemars(length(max = 63), pattern(r"^[a-z][-a-z0-9]+$"), transform = crd::immutable)]
    pub(crate) service_name: String,
}

impl ServiceRef {
    pub(crate) fn new(project: &str, service: &str) -> Self {
        Self { project: project.to_owned(), service_name: service.to_owned() }
    }

    pub(crate) fn path(&self) -> Path {
        Path::project(&self.project).join("service").join(&self.service_name)
    }

    pub(crate) fn powered_off(&self) -> Halt {
        Halt::waiting(
            reason::POWERED_OFF,
            format_args!("service {self} is powered off; power it on"),
        )
    }

    pub(crate) fn missing(&self) -> Halt {
        Halt::waiting(
            reason::SOURCE_MISSING,
            format_args!("service {self} does not exist at Aiven; create it, or correct its name"),
        )
    }
}

impl std::fmt::Display for ServiceRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.project, self.service_name)
    }
}

impl Feed for ServiceRef {
    type Snapshot = Option<Service>;

    fn pace(&self) -> Pace {
        Pace::Credentials
    }

    async fn read(&self, api: &Api) -> Result<Option<Service>> {
        // A token that may not read secrets can still manage topics and databases.
        let (reply, shows_secrets) = match api.get(&self.path().with_secrets()).await {
            Err(error) if error.lacks_permission() => (api.get(&self.path()).await?, false),
            reply => (reply?, true),
        };
        let service = |mut reply: Value| match reply.get_mut("service").map(Value::take) {
            Some(fields) if fields["state"].is_string() => Ok(Service { fields, shows_secrets }),
            _ => Err(lacks("service")),
        };
        reply.map(service).transpose()
    }
}

/// Index it for any field of the reply. It holds passwords, and so has no `Debug`.
pub(crate) struct Service {
    pub(crate) fields: Value,
    pub(crate) shows_secrets: bool,
}

impl std::ops::Index<&str> for Service {
    type Output = Value;

    fn index(&self, field: &str) -> &Value {
        &self.fields[field]
    }
}

impl Service {
    pub(crate) fn state(&self) -> &str {
        text(&self["state"])
    }

    pub(crate) fn type_(&self) -> &str {
        text(&self["service_type"])
    }

    /// One of the service's lists. It may be absent or cut short, so it never proves an absence.
    pub(crate) fn listed(&self, list: &str) -> impl Iterator<Item = &Value> {
        self[list].as_array().into_iter().flatten()
    }

    pub(crate) fn user(&self, name: &str) -> Option<&Value> {
        self.listed("users").find(|user| user["username"] == name)
    }

    pub(crate) fn require_secrets(&self) -> Result<()> {
        if self.shows_secrets {
            return Ok(());
        }
        Err(Halt::stalled(
            reason::AUTH_FAILED,
            "the token may not read the service's secrets; give it the permission service:secrets:read",
        ))
    }
}
