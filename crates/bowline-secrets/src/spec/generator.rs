//! ClusterGenerator, and the reference to any generator.

use std::fmt;

use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Choice;

/// A generator that the objects of any namespace may use.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "generators.external-secrets.io",
    version = "v1alpha1",
    kind = "ClusterGenerator",
    category = "external-secrets",
    doc = "A generator that the objects of any namespace may use."
)]
pub(crate) struct ClusterGeneratorSpec {
    /// The kind of generator, such as Password.
    pub(crate) kind: String,
    /// Its settings. References in them resolve in the namespace of each user.
    pub(crate) generator: Choice,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GeneratorRef {
    /// Default: generators.external-secrets.io/v1alpha1.
    api_version: Option<String>,
    /// Such as Password or ClusterGenerator.
    #[serde(default)]
    pub(crate) kind: String,
    /// The generator's name.
    #[serde(default)]
    pub(crate) name: String,
}

impl fmt::Display for GeneratorRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name)
    }
}
