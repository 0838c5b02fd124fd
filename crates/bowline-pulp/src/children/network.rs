//! The Services and the Ingress.

use bowline_runtime::{Cx, Result};
use k8s_openapi::api::{core::v1::Service, networking::v1::Ingress};
use serde_json::{Value, json};

use super::{apply, nginx};
use crate::{
    installation::{Installation, Role, given, overlay},
    settings::Paths,
    status,
};

/// Where the container plugin serves blobs.
pub(super) const CONTAINER_CONTENT: &str = "/pulp/container/";

/// Returns the addresses of the Services behind the web front.
pub(crate) async fn ensure(cx: &Cx, site: &Installation<'_>, paths: &Paths) -> Result<Vec<String>> {
    let mut addresses = Vec::new();
    for role in Role::ALL {
        let Some(manifest) = service(site, role) else { continue };
        let spec = apply::<Service>(cx, manifest).await?.spec.filter(|_| role != Role::Web);
        addresses.extend(spec.and_then(|spec| spec.cluster_ip));
    }
    let has_ingress = site.spec.is_exposed_by("ingress");
    if has_ingress {
        apply::<Ingress>(cx, ingress(site, paths)?).await?;
    }
    status::report_part(cx, "Ingress", has_ingress.then_some(&Ok(())));
    status::report_field(cx, "ingress_type", &site.spec.ingress_type);
    status::report_field(cx, "ingress_class_name", &site.spec.ingress_class_name);
    Ok(addresses)
}

fn service(site: &Installation<'_>, role: Role) -> Option<Value> {
    let (spec, is_web) = (site.spec, role == Role::Web);
    let target = site.port(role).filter(|_| site.runs(role))?;
    let exposed =
        ["NodePort", "LoadBalancer"].into_iter().find(|it| is_web && spec.is_exposed_by(it));
    let node_port =
        Some(spec.nodeport_port).filter(|port| *port > 0 && exposed == Some("NodePort"));
    let named = if is_web && site.is_web_secure() { 8443 } else { target };
    Some(json!({
        "metadata": {
            "name": site.service(role),
            "labels": site.selector(role),
            "annotations": is_web.then_some(&site.web().service_annotations),
        },
        "spec": {
            "type": exposed.unwrap_or("ClusterIP"),
            "selector": site.selector(role),
            "ports": [{
                "name": format!("{}-{named}", role.name()),
                "protocol": "TCP",
                "port": site.service_port(role),
                "targetPort": target,
                "nodePort": node_port,
            }],
        },
    }))
}

fn ingress(site: &Installation<'_>, paths: &Paths) -> Result<Value> {
    let spec = site.spec;
    let route = |path: &str, role| {
        let service =
            json!({"name": site.service(role), "port": {"number": site.service_port(role)}});
        json!({"path": path, "pathType": "Prefix", "backend": {"service": service}})
    };
    let routes = if site.has_front() {
        vec![route("/", Role::Web)]
    } else {
        let to_content = |path| route(path, Role::Content);
        vec![to_content(&paths.content), to_content(CONTAINER_CONTENT), route("/", Role::Api)]
    };
    let mut annotations = nginx::ingress_annotations(site)?;
    if site.has_front() && site.serves_tls(Role::Web) {
        annotations.insert("nginx.ingress.kubernetes.io/backend-protocol".into(), "HTTPS".into());
    }
    let annotations = overlay(&annotations, spec.ingress_annotations.clone());
    let tls = given(&spec.ingress_tls_secret)
        .map(|secret| json!([{"hosts": [spec.ingress_host], "secretName": secret}]));
    Ok(json!({
        "metadata": {"name": site.name, "labels": site.labels(), "annotations": annotations},
        "spec": {
            "ingressClassName": given(&spec.ingress_class_name),
            "tls": tls,
            "rules": [{"host": spec.ingress_host, "http": {"paths": routes}}],
        },
    }))
}
