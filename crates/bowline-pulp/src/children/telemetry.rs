//! The OpenTelemetry collector beside the API, and the Service from which Prometheus reads it.

use bowline_runtime::{Cx, Result};
use k8s_openapi::api::core::v1::{ConfigMap, Service};
use serde_json::{Value, json};

use super::{apply, volumes::Volume};
use crate::installation::{Installation, Role, labels, or, overlay};

pub(super) const FILE: &str = "otel-collector-config.yaml";
pub(super) const CONFIG: &str = include_str!("collector.yaml");
const PORT: u16 = 8889;

pub(crate) fn config_map(site: &Installation<'_>) -> String {
    site.child("otel-collector-config")
}

pub(super) fn variables<'a>(site: &Installation<'a>) -> [(&'a str, &'a str); 3] {
    [
        ("PULP_OTEL_ENABLED", "true"),
        (
            "OTEL_EXPORTER_OTLP_PROTOCOL",
            or(&*site.spec.telemetry.exporter_otlp_protocol, "http/protobuf"),
        ),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "http://localhost:4318"),
    ]
}

/// The container, and the volume of its configuration. It mounts none of Pulp's files.
pub(super) fn collector(site: &Installation<'_>) -> (Value, Volume) {
    let (spec, path) = (&site.spec.telemetry, format!("/etc/otelcol/{FILE}"));
    let mut volume = Volume::config_map("otel-collector-config", &config_map(site), FILE, &path);
    let image = or(&*spec.otel_collector_image, "docker.io/otel/opentelemetry-collector");
    let resources = spec.resource_requirements.as_ref().filter(|it| **it != Default::default());
    let small = json!({"requests": {"cpu": "50m", "memory": "128Mi"}});
    let container = json!({
        "name": "otel-collector-sidecar",
        "image": format!("{image}:{}", or(&*spec.otel_collector_image_version, "latest")),
        "args": [format!("--config={path}")],
        "ports": [{"containerPort": PORT}],
        "resources": resources.map_or(small, |asked| json!(asked)),
        "volumeMounts": std::mem::take(&mut volume.mounts),
    });
    (container, volume)
}

pub(crate) async fn ensure(cx: &Cx, site: &Installation<'_>) -> Result<()> {
    if !site.spec.telemetry.enabled {
        return Ok(());
    }
    let metadata = json!({"name": config_map(site), "labels": site.labels()});
    apply::<ConfigMap>(cx, json!({"metadata": metadata, "data": {FILE: CONFIG}})).await?;
    // Users' ServiceMonitors select this label.
    let labels = overlay(&site.labels(), labels([("otel", "")]));
    let service = json!({
        "metadata": {"name": site.child("otel-collector-svc"), "labels": labels},
        "spec": {
            "selector": site.selector(Role::Api),
            "publishNotReadyAddresses": true,
            "ports": [{"name": format!("otel-{PORT}"), "protocol": "TCP", "port": PORT, "targetPort": PORT}],
        },
    });
    apply::<Service>(cx, service).await.map(drop)
}
