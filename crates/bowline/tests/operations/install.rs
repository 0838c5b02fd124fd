//! Installing, upgrading and uninstalling.

use std::fs;

use bowline_testkit::{ControlPlane, Program, World, scratch_dir};
use serde_json::{Value, json};

use crate::{
    aiven_kind, assert_served, items,
    release::{Replica, confined, helm, install, install_chart, may, user_with_role},
    start_aiven, support, text,
};

const CRD: &str = "CustomResourceDefinition";
const MERGES: &str = "secretmerges.bowline.dev";
const CERT_MERGES: &str = "certmerges.certmerge.lecentre.net";

async fn empty_cluster() -> World {
    World::on(&ControlPlane::start().await.unwrap()).await
}

async fn names(world: &World, kind: &str) -> Vec<String> {
    let ours = world.list_labelled(kind, "app.kubernetes.io/name=bowline").await;
    ours.iter().map(|object| text(&object["metadata"]["name"]).to_owned()).collect()
}

/// Pods are made only if the namespace's Pod Security level admits them.
async fn until_two_pods(world: &World) {
    world.until("both Pods exist", async || names(world, "Pod").await.len() == 2).await;
}

#[tokio::test]
async fn the_chart_installs_upgrades_and_uninstalls_without_loss() {
    let world = empty_cluster().await;
    let restricted = json!({"pod-security.kubernetes.io/enforce": "restricted"});
    world.patch("Namespace", world.name(), json!({"metadata": {"labels": restricted}})).await;

    install(&world, json!({})).await;
    until_two_pods(&world).await;
    assert_eq!(world.list(CRD).await.len(), 3);
    assert_eq!(names(&world, "PodDisruptionBudget").await, ["bowline"]);
    let replica = Replica::start(&world).await;
    assert_served(&world, "installed").await;
    replica.until_answer("/readyz", 200, "ok").await;
    replica.until_answer("/healthz", 200, "ok").await;
    let account = world.as_service_account(world.name(), "bowline").await;
    assert!(!may(&account, "list", "databases.aiven.io", false).await);
    assert!(replica.terminate().await.success());

    let foreign = world.apply(foreign_crd()).await;
    let aiven = start_aiven(&world).await;
    let env = json!([{"name": "BOWLINE_AIVEN_URL", "value": aiven.url()}]);
    let values = json!({"modules": ["all"], "env": env, "networkPolicy": {"enabled": true}, "dashboard": {"enabled": true}});
    let notes = upgrade_to_a_changed_crd(&world, values.clone()).await;
    assert!(notes.contains(&format!("left as they are:\n  {CERT_MERGES}\n")), "{notes}");
    assert_eq!(world.get(CRD, MERGES).await.unwrap()["spec"]["names"]["shortNames"], json!(["sm"]));
    let stored = world.get_secret("sh.helm.release.v1.bowline.v2").await.unwrap();
    let size = stored.bytes("release").len();
    println!("the release takes {} KiB", size / 1024);
    assert!(size < 800 * 1024, "{size} bytes are close to the 1 MiB that a release may have");

    let replica = Replica::start(&world).await;
    world.apply(aiven_kind("Database", "orders")).await;
    world.until_ready("Database", "orders").await;
    assert!(replica.terminate().await.success());
    let crds = world.list(CRD).await.len();

    helm(&world, &["uninstall", "bowline"]).await.unwrap();
    for kind in ["Deployment", "ClusterRole", "ClusterRoleBinding", "ValidatingAdmissionPolicy"] {
        assert_eq!(names(&world, kind).await, [""; 0], "{kind}");
    }
    assert_eq!(world.list(CRD).await.len(), crds);
    assert_eq!(world.get_secret("copy").await.unwrap().text("value"), "installed");
    world.delete("Database", "orders").await;
    assert!(world.get("Database", "orders").await.is_some(), "its finalizer holds it");

    // A new release takes the kept CRDs up again, and finishes the deletion.
    let notes = install(&world, values).await;
    assert!(!notes.contains("another release"), "{notes}");
    let _replica = Replica::start(&world).await;
    world.until_gone("Database", "orders").await;
    let databases = aiven.service("shop", "db").unwrap()["databases"].take();
    assert!(items(&databases).all(|name| name != "orders"));

    let other = world.namespace("other").await;
    let notes = install(&other, json!({"modules": ["merge"], "namespaces": [other.name()]})).await;
    assert!(notes.contains(&format!("Upgrade them there:\n  {MERGES}")), "{notes}");
    let live = world.get(CRD, CERT_MERGES).await.unwrap();
    assert_eq!((&live["spec"], &live["metadata"]["annotations"]), (&foreign["spec"], &Value::Null));
}

fn foreign_crd() -> Value {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let spec = json!({
        "group": "certmerge.lecentre.net",
        "scope": "Namespaced",
        "names": {"kind": "CertMerge", "plural": "certmerges"},
        "versions": [{"name": "v1alpha1", "served": true, "storage": true, "schema": schema}],
    });
    crate::manifest("apiextensions.k8s.io/v1", CRD, CERT_MERGES, spec)
}

/// Plays a later version of the chart, in which SecretMerge has a short name.
async fn upgrade_to_a_changed_crd(world: &World, values: Value) -> String {
    let folder = scratch_dir();
    let chart = folder.path().join("bowline");
    let copy = Program::new("cp").arg("-R").arg(support::chart()).arg(&chart);
    copy.output().await.into_result().unwrap();
    let file = chart.join(format!("generated/merge/crds/{MERGES}.yaml"));
    let crd = fs::read_to_string(&file).unwrap();
    fs::write(file, crd.replace("\n  names:\n", "\n  names:\n    shortNames: [sm]\n")).unwrap();
    install_chart(world, &chart, values).await
}

#[tokio::test]
async fn the_plain_manifest_works_without_helm() {
    let world = empty_cluster().await;
    let deploy = support::repository().join("deploy");

    world.kubectl(["apply", "--server-side", "-f", deploy.to_str().unwrap()]).await;

    let home = world.namespace_named("bowline").await;
    until_two_pods(&home).await;
    let replica = Replica::start(&home).await;
    assert_served(&world, "plain").await;
    replica.until_answer("/readyz", 200, "ok").await;
}

#[tokio::test]
async fn with_namespaces_it_has_no_right_elsewhere_and_readyz_names_one_that_it_lacks() {
    let home = crate::world().await;
    let shop = home.namespace("shop").await;
    let mut values = confined(&home, &["all"]);
    values["namespaces"] = json!([shop.name()]);

    install(&home, values).await;

    let replica = Replica::start(&home).await;
    assert_served(&shop, "confined").await;
    replica.until_answer("/readyz", 200, "ok").await;
    let account = home.as_service_account(home.name(), "bowline").await;
    for (verb, everywhere) in [("list", true), ("list", false), ("get", false), ("patch", false)] {
        assert!(!may(&account, verb, "secrets", everywhere).await, "{verb}");
    }

    assert!(replica.terminate().await.success());
    shop.delete("RoleBinding", &format!("bowline.{}", home.name())).await;
    let in_shop = shop.as_user(&format!("system:serviceaccount:{}:bowline", home.name()), &[]);
    home.until("the right is gone", async || !may(&in_shop, "list", MERGES, false).await).await;
    replica.restart();
    let problems = replica.until_answer("/readyz", 503, "secretmerges").await;
    assert!(problems.contains(shop.name()), "{problems}");
    replica.until_answer("/metrics", 200, "state=\"Forbidden\"").await;
}

#[tokio::test]
async fn a_served_namespace_finishes_deleting_even_if_bowline_was_down() {
    let home = empty_cluster().await;
    let shop = home.namespace("shop").await;
    let aiven = start_aiven(&shop).await;
    let env = json!([{"name": "BOWLINE_AIVEN_URL", "value": aiven.url()}]);
    install(&home, json!({"modules": ["aiven"], "namespaces": [shop.name()], "env": env})).await;
    let replica = Replica::start(&home).await;
    shop.apply(aiven_kind("Database", "orders")).await;
    shop.until_ready("Database", "orders").await;
    let binding = format!("bowline.{}.cleanup", home.name());
    shop.until_object("RoleBinding", &binding, |it| it["metadata"]["finalizers"].is_array()).await;
    assert!(replica.terminate().await.success());

    home.delete("Namespace", shop.name()).await;
    shop.until_gone("Role", &format!("bowline.{}", home.name())).await;
    replica.restart();

    home.until_gone("Namespace", shop.name()).await;
    let databases = aiven.service("shop", "db").unwrap()["databases"].take();
    assert!(items(&databases).all(|name| name != "orders"));
}

#[tokio::test]
async fn a_namespace_that_took_the_role_with_it_finishes_deleting_on_lent_rights() {
    let home = crate::world().await;
    let shop = home.namespace("shop").await;
    let aiven = start_aiven(&shop).await;
    let mut values = confined(&shop, &["aiven"]);
    values["env"] = json!([{"name": "BOWLINE_AIVEN_URL", "value": aiven.url()}]);
    install(&home, values).await;
    let replica = Replica::start(&home).await;
    shop.apply(aiven_kind("Database", "orders")).await;
    shop.until_ready("Database", "orders").await;
    // Otherwise it might win the race with the Role's deletion.
    assert!(replica.terminate().await.success());
    home.delete("Namespace", shop.name()).await;
    shop.until_gone("Role", &format!("bowline.{}", home.name())).await;
    replica.restart();
    replica.until_answer("/readyz", 503, "databases").await;

    let chart = support::chart();
    let flags = ["--set=modules={aiven},namespaces=null", "--show-only=templates/rbac.yaml"];
    let args = [&["template", "bowline", chart.to_str().unwrap()], &flags[..]].concat();
    home.apply(helm(&home, &args).await.unwrap()).await;

    home.until_gone("Namespace", shop.name()).await;
    let databases = aiven.service("shop", "db").unwrap()["databases"].take();
    assert!(items(&databases).all(|name| name != "orders"));
}

#[tokio::test]
async fn edit_and_view_gain_claims_and_merges_but_not_servers_or_stores() {
    let world = crate::world().await;
    let mut values = confined(&world, &["all"]);
    values["userRoles"]["enabled"] = true.into();

    install(&world, values).await;

    let editor = user_with_role(&world, "editor", "edit").await;
    let viewer = user_with_role(&world, "viewer", "view").await;
    let external = "externalsecrets.external-secrets.io";
    for resource in [MERGES, CERT_MERGES, "databaseclaims.bowline.dev", external] {
        for (user, verb) in [(&editor, "create"), (&editor, "get"), (&viewer, "list")] {
            world
                .until("the roles are aggregated", async || may(user, verb, resource, false).await)
                .await;
        }
        assert!(!may(&viewer, "create", resource, false).await, "{resource}");
    }
    for resource in [
        "databaseservers.bowline.dev",
        "secretstores.external-secrets.io",
        "clustersecretstores.external-secrets.io",
        "postgresqls.aiven.io",
        "pulps.repo-manager.pulpproject.org",
    ] {
        for verb in ["create", "patch", "get"] {
            assert!(!may(&editor, verb, resource, false).await, "{verb} {resource}");
        }
    }
}
