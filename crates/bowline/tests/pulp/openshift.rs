//! A cluster with the API for routes. A CRD stands in for that, and Pod Security's level `restricted`
//! for OpenShift's policy of that name. There is no router.

use bowline_testkit::{ControlPlane, Kubelet, World};
use serde_json::{Value, json};

use crate::{
    fixture::{self, Site, condition, manifest, of_kind},
    support,
};

pub(crate) async fn world() -> World {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let routes = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "routes.route.openshift.io"},
        "spec": {
            "group": "route.openshift.io",
            "names": {"kind": "Route", "plural": "routes"},
            "scope": "Namespaced",
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema, "subresources": {"status": {}}}],
        },
    });
    let crds = format!("{}---\n{routes}\n", support::crds("pulp").await);
    World::on(&ControlPlane::builder().crds(crds).start().await.unwrap()).await
}

#[tokio::test]
async fn routes_are_made_and_no_pod_names_a_user() {
    let world = world().await;
    let restricted =
        json!({"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}});
    world.patch("Namespace", world.name(), restricted).await;
    fixture::put_secret(&world, "tls", json!({"tls.crt": "first", "tls.key": "key"})).await;
    world
        .apply(manifest(fixture::on_volume(json!({
            "database": null,
            "cache": {},
            "web": {},
            "telemetry": {"enabled": true},
            "mount_trusted_ca": true,
            "ingress_type": "route",
            "route_host": "pulp.test",
            "route_tls_secret": "tls",
            "route_labels": {"shard": "a"},
        }))))
        .await;
    let site = Site::on(&world, Kubelet::start(&world).await, "pulp").await;

    assert_eq!(site.until_message("ca-bundle.crt").await, "SourceMissing");
    let cas =
        world.config_map("pulp-user-ca-bundle").key("ca-bundle.crt", "injected").update().await;
    assert_eq!(cas["metadata"]["labels"]["config.openshift.io/inject-trusted-cabundle"], "true");
    let pulp = site.until_revisions([1, 1, 1]).await;
    assert_eq!(condition(&pulp, "Pulp-Route-Ready")["status"], "True");
    assert!(site.settings().await.contains(r#"CONTENT_ORIGIN = "https://pulp.test""#));
    assert_eq!(world.get("Deployment", "pulp-web").await, None);
    let route = site.object("Route", "pulp-content").await;
    let told = [
        "/spec/host",
        "/spec/path",
        "/spec/to/name",
        "/spec/port/targetPort",
        "/spec/tls/certificate",
        "/metadata/labels/shard",
    ];
    assert_eq!(
        told.map(|place| route.pointer(place).unwrap()),
        ["pulp.test", "/pulp/content/", "pulp-content-svc", "content-24816", "first", "a"]
    );
    let account = format!(
        "--as=system:serviceaccount:{}:{}",
        world.name(),
        support::account_name(&world, "pulp")
    );
    world
        .kubectl(["auth", "can-i", "create", "routes", "--subresource=custom-host", &account])
        .await;
    site.bowline.assert_restart_writes_nothing().await;

    // The stand-in for the backup's pod copies nothing, so the restore's first pod is its last.
    world.apply(of_kind("PulpBackup", "nightly", json!({"deployment_name": "pulp"}))).await;
    world.apply(of_kind("PulpRestore", "back", json!({"backup_name": "nightly"}))).await;
    let has_run =
        |it: &Value| condition(it, "Ready")["message"].to_string().contains("the backup is whole");
    world.until_object("PulpRestore", "back", has_run).await;
    let requests = site.bowline.api().requests().into_iter().map(|request| request.body());
    let pods: Vec<_> =
        requests.filter_map(|it| Some(it.pointer("/spec/template/spec")?.to_string())).collect();
    assert!(pods.len() >= 9, "{pods:#?}");
    for field in ["runAsUser", "runAsGroup", "fsGroup"] {
        assert!(pods.iter().all(|pod| !pod.contains(&format!("{field}\""))), "{field}");
    }

    world.secret("tls").key("tls.crt", "second").update().await;
    world
        .until_object("Route", "pulp", |route| route["spec"]["tls"]["certificate"] == "second")
        .await;
    let refusal = json!([{"type": "Admitted", "status": "False", "reason": "HostAlreadyClaimed"}]);
    world.patch_status("Route", "pulp", json!({"ingress": [{"conditions": refusal}]})).await;
    assert!(site.until_reason("RouteRefused").await.contains("HostAlreadyClaimed"));
    assert_eq!(site.revisions().await, [1, 1, 1]);

    site.edit(json!({"ingress_type": "none"})).await;
    world.until("the routes are gone", async || world.list("Route").await.is_empty()).await;
    assert_eq!(
        site.object("ConfigMap", "pulp-user-ca-bundle").await["data"]["ca-bundle.crt"],
        "injected"
    );
}
