//! The fields of Bowline's SecretMerge that the benchmark uses.

use bowline_runtime::{CommonStatus, Ref, Secret, Target};
use kube::CustomResource;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "bowline.dev", version = "v1alpha1", kind = "SecretMerge", namespaced)]
#[kube(status = "Status")]
pub struct Spec {
    pub sources: Vec<Ref<Secret>>,
    #[serde(default)]
    pub target: Target,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Status {
    #[serde(flatten)]
    pub common: CommonStatus,
    pub keys: Option<usize>,
}
