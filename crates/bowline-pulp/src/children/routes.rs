//! OpenShift's routes.

use std::time::Duration;

use bowline_runtime::{Cx, Halt, Referrer, Result, Secret, reason};
use kube::{CustomResource, ResourceExt};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{apply, network::CONTAINER_CONTENT};
use crate::{
    api::Loose,
    installation::{Installation, Role, given, labels, or, overlay},
    settings::{Paths, connections::optional},
    status::{self, ROUTE_REFUSED},
};

/// Only names the kind. Its fields are read and written as JSON.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize)]
#[kube(group = "route.openshift.io", version = "v1", kind = "Route", root = "RouteKind")]
#[kube(namespaced, schema = "disabled")]
pub(crate) struct RouteSpec {}

pub(crate) type Route = Loose<RouteKind>;

/// The manifests. One may hold a private key, and so there is no `Debug`.
pub(crate) struct Routes(Vec<Value>);

impl Routes {
    pub(crate) async fn prepare(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        paths: &Paths,
    ) -> Result<Self> {
        let spec = site.spec;
        if !spec.is_exposed_by("route") {
            return Ok(Self(Vec::new()));
        }
        if !site.found.has_routes {
            let message = "this cluster has no routes (route.openshift.io/v1); choose another spec.ingress_type";
            return Err(
                Halt::waiting(reason::NOT_INSTALLED, message).retry_after(Duration::from_secs(30))
            );
        }
        let mut tls = json!({"termination": "edge", "insecureEdgeTerminationPolicy": "Redirect"});
        if let Some(name) = given(&spec.route_tls_secret) {
            let secret: Secret = cx.require(pulp, name).await?;
            let is_standard = secret.data().get("certificate").is_none()
                && secret.data().get("tls.crt").is_some();
            let [certificate, key] =
                if is_standard { ["tls.crt", "tls.key"] } else { ["certificate", "key"] };
            tls["certificate"] = secret.text(certificate)?.into();
            tls["key"] = secret.text(key)?.into();
            if optional(&secret, "caCertificate")?.is_some() {
                tls["caCertificate"] = secret.text("caCertificate")?.into();
            }
        }
        let timeout =
            labels([("haproxy.router.openshift.io/timeout", or(&*spec.haproxy_timeout, "180s"))]);
        let route = |(name, path, role): (String, &str, Role)| {
            json!({
                "metadata": {
                    "name": name,
                    "labels": overlay(&spec.route_labels, site.labels()),
                    "annotations": overlay(&timeout, spec.route_annotations.clone()),
                },
                "spec": {
                    "host": spec.route_host,
                    "path": path,
                    "to": {"kind": "Service", "name": site.service(role), "weight": 100},
                    "port": {"targetPort": format!("{}-{}", role.name(), site.port(role).unwrap_or_default())},
                    "tls": tls,
                    "wildcardPolicy": "None",
                },
            })
        };
        let all = [
            (site.name.to_owned(), "/", Role::Api),
            (site.child("api-v3"), &paths.api, Role::Api),
            (site.child("auth"), "/auth/login/", Role::Api),
            (site.child("content"), &paths.content, Role::Content),
            (site.child("container-content"), CONTAINER_CONTENT, Role::Content),
        ];
        Ok(Self(all.map(route).into()))
    }

    /// Applies them. The inner result says whether every router has refused one.
    pub(crate) async fn ensure(self, cx: &Cx) -> Result<Result<()>> {
        let (has_routes, mut state) = (!self.0.is_empty(), Ok(()));
        for manifest in self.0 {
            let route: Route = apply(cx, manifest).await?;
            // A route of pulp-operator's, whose name comes from the image, may serve this path already.
            if route.spec["path"] != CONTAINER_CONTENT {
                state = state.and(admitted(&route));
            }
        }
        status::report_part(cx, "Route", has_routes.then_some(&state));
        Ok(state)
    }
}

fn admitted(route: &Route) -> Result<()> {
    let routers = route.status["ingress"].as_array().into_iter().flatten();
    let verdicts: Vec<_> = routers.map(|router| status::condition(router, "Admitted")).collect();
    let Some(first) =
        verdicts.first().filter(|_| verdicts.iter().all(|it| it["status"] == "False"))
    else {
        return Ok(());
    };
    let (name, why) = (route.name_any(), first["reason"].as_str().unwrap_or("no reason"));
    let message = format!(
        "the router refuses Route {name} ({why}); see kubectl describe route/{name}, and check spec.route_host and spec.route_tls_secret"
    );
    Err(Halt::stalled(ROUTE_REFUSED, message))
}
