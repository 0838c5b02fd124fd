//! Installs admission policies.

use http::Method;
use serde_json::{Value, json};

use super::{
    Cluster,
    api::{APPLY_PATCH, ApiError},
    write::PUBLISHER,
};
use crate::{json, marks, text};

impl Cluster {
    /// Applies a policy or its binding. Each installation has its own copy, which holds only in the
    /// `namespaces` that it serves.
    pub(crate) async fn install_policy(
        &self,
        mut object: Value,
        namespaces: &[String],
    ) -> Result<(), ApiError> {
        let name = format!(
            "{}.{}",
            object["metadata"]["name"].as_str().unwrap_or_default(),
            self.namespace
        );
        object["metadata"]["name"] = name.clone().into();
        let mut plural = "validatingadmissionpolicies";
        if object["kind"] == "ValidatingAdmissionPolicyBinding" {
            plural = "validatingadmissionpolicybindings";
            object["spec"]["policyName"] = name.clone().into();
            let served = json!({"key": "kubernetes.io/metadata.name", "operator": "In", "values": namespaces});
            let only = Vec::from_iter(Some(served).filter(|_| !namespaces.is_empty()));
            object["spec"]["matchResources"] =
                json!({"namespaceSelector": {"matchExpressions": only}});
        }
        let path = format!("/apis/admissionregistration.k8s.io/v1/{plural}/{name}");
        let digest = text::short_hash(&object.to_string());
        let live = self.api.get_json(&path).await?.unwrap_or_default();
        if live["metadata"]["annotations"][marks::SCHEMA] == digest {
            return Ok(());
        }
        json::merge(&mut object["metadata"], &json!({"annotations": {marks::SCHEMA: digest}}));
        let path = format!("{path}?fieldManager={PUBLISHER}&force=true");
        self.api.send(Method::PATCH, &path, APPLY_PATCH, &object).await.map(drop)
    }
}
