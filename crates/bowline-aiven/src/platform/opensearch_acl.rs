//! OpenSearchACLConfig.

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Path},
    drift::Drift,
    feed::{Get, Pace, lacks},
    kind::{Kind, NoStatus},
    life::Run,
    resource::{Found, Resource},
    service::ServiceRef,
};

const KEY: &str = "opensearch_acl_config";

/// The whole access list of an OpenSearch service. Deleting it turns access control off.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct OpenSearchAclConfig {
    #[serde(flatten)]
    service: ServiceRef,
    /// Whether the list is in force. If not, every user has full access.
    enabled: bool,
    /// The rules by user. Those that are not here are removed.
    #[serde(default)]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["username"]))]
    acls: Vec<Acl>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
struct Acl {
    /// The users: a name, or a pattern with * and ?.
    #[schemars(length(min = 1))]
    username: String,
    /// What they may do.
    rules: Vec<Rule>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
struct Rule {
    /// The indexes: a name, or a pattern with * and ?.
    #[schemars(length(min = 1))]
    index: String,
    /// The access to them.
    #[schemars(extend("enum" = ["admin", "deny", "read", "readwrite", "write"]))]
    permission: String,
}

fn sorted(mut acls: Vec<Acl>) -> Vec<Acl> {
    for acl in &mut acls {
        acl.rules.sort();
        acl.rules.dedup();
    }
    acls.sort();
    acls
}

impl Kind for OpenSearchAclConfig {
    type Status = NoStatus;

    const NAME: &str = "OpenSearchACLConfig";
    const PLURAL: &str = "opensearchaclconfigs";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Enabled", ".spec.enabled"),
    ];

    fn identity(&self, _: &str) -> String {
        self.service.to_string()
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.ensure(self).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let off = Self { service: self.service.clone(), enabled: false, acls: Vec::new() };
        run.act_in(&self.service, "turn off the access list", off.create(&run.api)).await
    }
}

impl OpenSearchAclConfig {
    fn path(&self) -> Path {
        self.service.path().join("opensearch").join("acl")
    }
}

impl Resource for OpenSearchAclConfig {
    type Feed = Get;
    type Output = ();

    fn describe(&self) -> String {
        "the access list".to_owned()
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.path(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        let shown = &reply.as_ref().ok_or_else(|| self.service.missing())?[KEY];
        let enabled = shown["enabled"].as_bool().ok_or_else(|| lacks(KEY))?;
        let acls = sorted(Vec::deserialize(&shown["acls"]).unwrap_or_default());
        let mut drift = Drift::none();
        drift.compare("enabled", "enabled", self.enabled, &enabled.into());
        drift.compare("acls", "acls", sorted(self.acls.clone()), &json!(acls));
        // Every service has a list. One that nobody has set counts as none, so that CreateOnly sets it.
        let is_unset = !enabled && acls.is_empty() && !drift.is_empty();
        Ok(if is_unset { Found::Absent } else { Found::Present((), drift) })
    }

    async fn create(&self, api: &Api) -> Result<()> {
        api.create(&self.path(), &json!({KEY: {"enabled": self.enabled, "acls": self.acls}})).await
    }

    async fn update(&self, api: &Api, _: &Drift) -> Result<()> {
        self.create(api).await
    }
}
