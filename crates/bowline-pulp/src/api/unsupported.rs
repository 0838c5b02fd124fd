//! Refuses, by name, the fields that Bowline does not implement.

use bowline_runtime::{Halt, Result, text};
use serde_json::Value;

use super::PulpSpec;
use crate::status::UNSUPPORTED;

/// The fields of pulp-operator's betas that its later releases have dropped.
pub(super) const SPEC: &str =
    "deploy_ee_defaults deployment_type ee_defaults signing_scripts_configmap";

pub(super) fn check(spec: &PulpSpec) -> Result<()> {
    let fields = fields(spec);
    if fields.is_empty() {
        return Ok(());
    }
    let fields = text::summary(fields.iter().map(|field| format!("spec.{field}")));
    let problem = format!("Bowline does not support {fields}; remove what is named from the spec");
    Err(Halt::stalled(UNSUPPORTED, problem))
}

fn fields(spec: &PulpSpec) -> Vec<String> {
    let mut fields = Vec::new();
    let blocks = [
        ("", Some(&spec.others)),
        ("api.", Some(&spec.api.pods.others)),
        ("content.", Some(&spec.content.pods.others)),
        ("worker.", Some(&spec.worker.pods.others)),
        ("web.", spec.web.as_ref().map(|web| &web.pods.others)),
        ("database.", Some(&spec.database.others)),
        ("cache.", spec.cache.as_ref().map(|cache| &cache.others)),
    ];
    for (block, others) in blocks {
        for (name, value) in others.into_iter().flatten() {
            collect(format!("{block}{name}"), value, &mut fields);
        }
    }
    fields
}

/// An exported object carries empty blocks and zero values for much that its author never set.
fn collect(path: String, value: &Value, fields: &mut Vec<String>) {
    let is_default = |text: &str| path == "deployment_type" && text.eq_ignore_ascii_case("pulp");
    match value {
        Value::Object(inner) => {
            inner.iter().for_each(|(name, value)| collect(format!("{path}.{name}"), value, fields));
        }
        Value::Null | Value::Bool(false) => {}
        Value::Number(number) if number.as_u64() == Some(0) => {}
        Value::Array(items) if items.is_empty() => {}
        Value::String(text) if text.is_empty() || is_default(text) => {}
        _ => fields.push(path),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(spec: Value) -> Option<String> {
        check(&serde_json::from_value(spec).unwrap()).err().map(|halt| halt.message().to_owned())
    }

    #[test]
    fn what_an_export_adds_is_accepted() {
        let exported = json!({
            "deployment_type": "pulp",
            "mount_trusted_ca": false,
            "container_auth_public_key_name": "container_auth_public_key.pem",
            "ldap": {},
            "signing_job": {"container": {"resource_requirements": {}}},
            "telemetry": {"enabled": false, "exporter_otlp_protocol": "http/protobuf"},
            "database": {"postgres_resource_requirements": {}},
            "cache": {"enabled": false, "strategy": {}},
            "api": {"replicas": 2, "gunicorn_workers": 2, "init_container": {"resource_requirements": {}}},
            "web": {"replicas": 0, "tls_termination_mechanism": "Edge"},
        });
        assert_eq!(refusal(exported), None);
    }

    #[test]
    fn everything_else_is_named() {
        for (spec, field) in [
            (json!({"deployment_type": "galaxy"}), "spec.deployment_type"),
            (json!({"signing_scripts_configmap": "a"}), "spec.signing_scripts_configmap"),
            (json!({"deploy_ee_defaults": true}), "spec.deploy_ee_defaults"),
            (json!({"database": {"replicas": 2}}), "spec.database.replicas"),
            (json!({"cache": {"replicas": 2}}), "spec.cache.replicas"),
            (json!({"worker": {"gunicorn_workers": 4}}), "spec.worker.gunicorn_workers"),
            (json!({"api": {"replica": 4}}), "spec.api.replica"),
        ] {
            let message = refusal(spec).unwrap_or_default();
            assert!(message.contains(field), "{field} in {message:?}");
        }
    }
}
