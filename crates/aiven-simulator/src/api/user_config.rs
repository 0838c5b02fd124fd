//! Checking, defaulting and showing a service's `user_config`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::service_types::ServiceType;
use crate::error::{Result, invalid};
use crate::redaction::{merged, shown_config};
use crate::request::{Request, bad_field};

const CREATE_ONLY: [&str; 10] = [
    "/project_to_fork_from",
    "/service_to_fork_from",
    "/pg_service_to_fork_from",
    "/recovery_target_time",
    "/admin_username",
    "/admin_password",
    "/mysql/lower_case_table_names",
    "/custom_code",
    "/flink_version",
    "/inkless/enabled",
];

/// What Aiven fills in by itself.
pub(super) fn defaults(kind: &ServiceType) -> Value {
    let mut config = json!({"ip_filter": [{"network": "0.0.0.0/0"}, {"network": "::/0"}]});
    if let Some(version) = kind.default_version {
        config[kind.version_option()] = version.into();
    }
    let own = match kind.name {
        "pg" => {
            json!({"backup_hour": 3, "backup_minute": 27, "pglookout": {"max_failover_replication_time_lag": 60}})
        }
        "mysql" => {
            json!({"backup_hour": 3, "backup_minute": 27, "mysql": {"sql_require_primary_key": true}})
        }
        "kafka" => json!({
            "kafka_authentication_methods": {"certificate": true, "sasl": false},
            "kafka_connect": false, "kafka_rest": false, "schema_registry": false,
        }),
        _ => json!({}),
    };
    merged(&config, &own)
}

/// `stored` with the request's options, if they are all valid.
pub(super) fn applied(
    kind: &ServiceType,
    stored: &Value,
    extra: &BTreeSet<String>,
    req: &Request,
) -> Result {
    let Some(sent) = req.body.get("user_config") else {
        return Ok(stored.clone());
    };
    let mut schema = kind.schema();
    for name in extra {
        schema["properties"][name] = json!({});
    }
    check("user_config", &schema, sent)?;
    for entry in sent["ip_filter"].as_array().into_iter().flatten() {
        let address = network(entry).split('/').next().unwrap_or_default();
        if address.parse::<std::net::IpAddr>().is_err() {
            return Err(bad_field(
                "user_config.ip_filter",
                &format!("{entry} is not a valid network"),
            ));
        }
    }
    Ok(merged(stored, sent))
}

pub(super) fn refuse_create_only(req: &Request) -> Result<()> {
    match CREATE_ONLY.iter().find(|path| req.body.0["user_config"].pointer(path).is_some()) {
        Some(path) => Err(invalid(format!(
            "user_config{} can only be set when the service is created",
            path.replace('/', ".")
        ))),
        None => Ok(()),
    }
}

fn has_type(value: &Value, name: &Value) -> bool {
    match name.as_str() {
        Some("string") => value.is_string(),
        Some("integer") => value.is_i64() || value.is_u64(),
        Some("number") => value.is_number(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        _ => false,
    }
}

fn check(path: &str, schema: &Value, value: &Value) -> Result<()> {
    if value.is_null() {
        return Ok(());
    }
    let json_type = schema["type"].get(0).unwrap_or(&schema["type"]);
    if !json_type.is_null() && !has_type(value, json_type) {
        return Err(bad_field(path, &format!("the value is not of type {json_type}")));
    }
    if schema["enum"].as_array().is_some_and(|choices| !choices.contains(value)) {
        return Err(bad_field(path, &format!("{value} is not one of {}", schema["enum"])));
    }
    if let (Some(number), Some(maximum)) = (value.as_i64(), schema["maximum"].as_i64())
        && !(0..=maximum).contains(&number)
    {
        return Err(bad_field(
            path,
            &format!("{number} is not between 0 and the maximum of {maximum}"),
        ));
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        match schema["properties"].get(key) {
            Some(option) => check(&format!("{path}.{key}"), option, inner)?,
            None if schema["additionalProperties"] == false => {
                return Err(bad_field(
                    path,
                    &format!("Additional properties are not allowed ('{key}' was unexpected)"),
                ));
            }
            None => {}
        }
    }
    Ok(())
}

fn network(entry: &Value) -> &str {
    entry.as_str().or(entry["network"].as_str()).unwrap_or_default()
}

pub(super) fn view(config: &Value, reveal: bool, req: &Request) -> Value {
    let mut config = shown_config(config, reveal);
    for entry in config.get_mut("ip_filter").and_then(Value::as_array_mut).into_iter().flatten() {
        let network = network(entry).to_owned();
        let description = entry["description"].as_str().unwrap_or_default();
        if req.settings.ip_filter_as_objects {
            let mask = if network.contains(['/', ':']) { "" } else { "/32" };
            *entry = json!({"network": format!("{network}{mask}"), "description": description});
        }
    }
    config
}
