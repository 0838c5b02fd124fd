//! Admission policies that refuse or change Bowline's writes, in the namespaces that have their label.

use serde_json::{Value, json};

use crate::chaos::{
    api::{Kind, NAMESPACE},
    site::Site,
};

const GROUP: &str = "admissionregistration.k8s.io";
const LABEL: &str = "example.com/admission";

#[derive(Clone, Copy, Debug)]
pub(in crate::chaos) enum Policy {
    RefuseSecrets,
    /// Statuses, finalizers and restarts, so that a Secret can change and nothing record it.
    RefuseOtherWrites,
    /// Adds a label to each Secret, and replaces the value of a merge.
    ChangeSecrets,
}

use Policy::*;

pub(in crate::chaos) async fn install(site: &Site) -> anyhow::Result<()> {
    let refusal = json!({"validations": [{"expression": "false", "message": "a change freeze"}]});
    let patch =
        |expression| json!({"patchType": "JSONPatch", "jsonPatch": {"expression": expression}});
    let label = "Object{metadata: Object.metadata{labels: {'example.com/scanned': 'true'}}}";
    let changes = json!({"reinvocationPolicy": "Never", "mutations": [
        {"patchType": "ApplyConfiguration", "applyConfiguration": {"expression": label}},
        patch("object.metadata.name == 'offers' ? [JSONPatch{op: 'add', path: '/data/value', value: 'Qg=='}] : []"),
    ]});
    let (secrets, deny) = (json!(["secrets"]), json!({"validationActions": ["Deny"]}));
    let validating = ["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"];
    let validating = validating.map(|kind| Kind(GROUP, "v1", kind));
    let mutating = ["MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"];
    let mutating = mutating.map(|kind| Kind(GROUP, "v1beta1", kind));
    let groups = json!(["apps", "bowline.dev", "aiven.io", "external-secrets.io"]);

    for (policy, kinds, mut spec, mut binding, groups, resources) in [
        (RefuseSecrets, validating, refusal.clone(), deny.clone(), json!([""]), secrets.clone()),
        (RefuseOtherWrites, validating, refusal, deny, groups, json!(["*/*"])),
        (ChangeSecrets, mutating, changes, json!({}), json!([""]), secrets),
    ] {
        let name = format!("{policy:?}").to_lowercase();
        spec["matchConstraints"] = json!({
            "namespaceSelector": {"matchLabels": {LABEL: format!("{policy:?}")}},
            "resourceRules": [{
                "apiGroups": groups,
                "apiVersions": ["*"],
                "operations": ["CREATE", "UPDATE"],
                "resources": resources,
                "scope": "Namespaced",
            }],
        });
        let is_bowline = "request.userInfo.username.endsWith(':bowline')";
        spec["matchConditions"] = json!([{"name": "bowline", "expression": is_bowline}]);
        binding["policyName"] = name.clone().into();
        site.api.apply(kinds[0], &name, json!({"spec": spec})).await?;
        site.api.apply(kinds[1], &name, json!({"spec": binding})).await?;
    }
    Ok(())
}

pub(in crate::chaos) async fn impose(site: &Site, policy: Policy) -> anyhow::Result<()> {
    for tenant in site.live_tenants() {
        label(site, &tenant.api.namespace, format!("{policy:?}").into()).await?;
    }
    Ok(())
}

pub(in crate::chaos) async fn lift(site: &Site) -> anyhow::Result<()> {
    for namespace in site.api.list(NAMESPACE).await? {
        if namespace["metadata"]["labels"][LABEL].is_string() {
            label(site, crate::chaos::api::name(&namespace), Value::Null).await?;
        }
    }
    Ok(())
}

async fn label(site: &Site, namespace: &str, value: Value) -> anyhow::Result<()> {
    site.api.patch(NAMESPACE, namespace, json!({"metadata": {"labels": {LABEL: value}}})).await
}
