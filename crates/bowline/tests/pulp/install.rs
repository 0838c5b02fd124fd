//! A new installation.

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};

use crate::{
    fixture::{self, Site, condition, container, manifest},
    support::{self, Bowline},
};

async fn names(world: &World, kind: &str) -> Vec<String> {
    let objects = world.list_labelled(kind, "app.kubernetes.io/managed-by=pulp-operator").await;
    objects.iter().map(|object| object["metadata"]["name"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn the_example_is_installed_as_the_plan_said_with_upstreams_names() {
    let world = support::world("pulp").await;
    let applied = world.apply(support::example("pulp.yaml")).await;
    let plan = Bowline::launch(&world, "pulp").plan().await;
    assert_eq!(plan.status.code(), Some(2), "{plan:?}");

    let site = Site::on(&world, Kubelet::start(&world).await, "pulp").await;
    let pulp = world.until_ready("Pulp", "packages").await;

    let expected: [(&str, &[&str]); 7] = [
        ("Deployment", &["-api", "-content", "-web", "-worker"]),
        ("Service", &["-api-svc", "-content-svc", "-web-svc"]),
        (
            "Secret",
            &[
                "-admin-password",
                "-container-auth",
                "-db-fields-encryption",
                "-secret-key",
                "-server",
            ],
        ),
        ("ConfigMap", &["-configmap"]),
        ("PodDisruptionBudget", &["-api"]),
        ("Ingress", &[""]),
        ("ServiceAccount", &[""]),
    ];
    for (kind, suffixes) in expected {
        let wanted: Vec<_> = suffixes.iter().map(|suffix| format!("packages{suffix}")).collect();
        assert_eq!(names(&world, kind).await, wanted);
    }
    for kind in expected.map(|(kind, _)| kind).into_iter().chain(["Job"]) {
        for name in names(&world, kind).await {
            let line = format!("create {kind} {}/{name}", world.name());
            assert!(plan.stdout.contains(&line), "{line} is not in {}", plan.stdout);
        }
    }
    assert_eq!(site.jobs(), [1, 1]);

    let api = site.object("Deployment", "packages-api").await;
    let selector = json!({
        "app": "pulp-api",
        "pulp_cr": "packages",
        "app.kubernetes.io/name": "pulp-api",
        "app.kubernetes.io/instance": "pulp-api-packages",
        "app.kubernetes.io/component": "api",
        "app.kubernetes.io/part-of": "pulp",
        "app.kubernetes.io/managed-by": "pulp-operator",
    });
    assert_eq!(api["spec"]["selector"]["matchLabels"], selector);
    assert_eq!(
        site.object("PodDisruptionBudget", "packages-api").await["spec"]["selector"]["matchLabels"],
        selector
    );
    assert_eq!(
        (&api["spec"]["replicas"], &container(&api)["resources"]["limits"]["cpu"]),
        (&json!(2), &json!("1"))
    );

    for part in ["API", "Content", "Worker", "Web", "Database", "Ingress"] {
        assert_eq!(condition(&pulp, &format!("Pulp-{part}-Ready"))["status"], "True", "{part}");
    }
    assert_eq!(
        condition(&pulp, "Pulp-Operator-Finished-Execution")["reason"],
        "OperatorFinishedExecution"
    );
    assert_eq!((&pulp["spec"], &pulp["metadata"]["generation"]), (&applied["spec"], &json!(1)));
    assert_eq!(pulp["status"]["admin_password_secret"], "packages-admin-password");

    let settings = world.get_secret("packages-server").await.unwrap();
    for line in [
        r#"CONTENT_ORIGIN = "https://packages.example.com""#,
        "ANALYTICS = False",
        r#""bucket_name": "packages""#,
    ] {
        assert!(settings.text("settings.py").contains(line), "{line}");
    }

    site.bowline.assert_restart_writes_nothing().await;
    let plan = Bowline::launch(&world, "pulp").plan().await;
    assert_eq!(plan.status.code(), Some(0), "{plan:?}");
}

#[tokio::test]
async fn deleting_a_pulp_leaves_its_volume_and_keys_for_the_next() {
    let volume = json!({
        "object_storage_s3_secret": null,
        "file_storage_storage_class": "shared",
        "file_storage_access_mode": "ReadWriteMany",
        "file_storage_size": "1Gi",
    });
    let site = Site::installed("pulp", volume.clone()).await;
    let world = &site.world;
    let key = world.get_secret("pulp-db-fields-encryption").await.unwrap();
    let claim = site.object("PersistentVolumeClaim", "pulp-file-storage").await;
    for kept in [key.object(), &claim] {
        assert_eq!(kept["metadata"]["ownerReferences"], Value::Null);
    }

    world.delete("Pulp", "pulp").await;
    for (kind, name) in [("Pulp", "pulp"), ("Secret", "pulp-pulp-state"), ("Secret", "pulp-server")]
    {
        world.until_gone(kind, name).await;
    }
    for name in fixture::CORE {
        world.until_gone("Deployment", name).await;
    }

    world.apply(manifest(volume)).await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(world.get_secret("pulp-db-fields-encryption").await.unwrap(), key);
    assert_eq!(
        site.object("PersistentVolumeClaim", "pulp-file-storage").await["metadata"]["uid"],
        claim["metadata"]["uid"]
    );
    assert_eq!(site.jobs(), [2, 2]);
}

/// Runs the reference manifest where `BOWLINE_TEST_REFERENCE` gives it, and otherwise one like it.
#[tokio::test]
async fn a_v1beta2_or_reference_manifest_follows_its_cache_secret_to_a_new_name() {
    let mut beta = manifest(json!({"worker": {"replicas": 2}}));
    beta["apiVersion"] = "repo-manager.pulpproject.org/v1beta2".into();
    let mut world = support::world("pulp").await;
    let text = match support::reference_folder() {
        Some(folder) => {
            world = world.namespace_named("pulp").await;
            std::fs::read_to_string(folder.join("cases/pulp.yaml")).unwrap()
        }
        None => beta.to_string(),
    };
    let site = Site::on(&world, Kubelet::start(&world).await, "pulp").await;
    let spec = world.apply(&text).await["spec"].clone();
    let named = |pointer: &str| spec.pointer(pointer).unwrap().as_str().unwrap();
    let cache = named("/cache/external_cache_secret");
    fixture::database_secret(&world, named("/database/external_db_secret"), "pulp").await;
    fixture::cache_secret(&world, cache, "cache-1.test").await;
    fixture::bucket_secret(&world, named("/object_storage_s3_secret")).await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(
        site.object("Deployment", "pulp-worker").await["spec"]["replicas"],
        spec["worker"]["replicas"]
    );

    fixture::cache_secret(&world, "cache-next", "cache-2.test").await;
    site.edit(json!({"cache": {"external_cache_secret": "cache-next"}})).await;
    world.delete("Secret", cache).await;

    let pulp = site.until_revisions([2, 2, 2]).await;
    assert!(site.settings().await.contains(r#"REDIS_HOST = "cache-2.test""#));
    assert_eq!(pulp["spec"]["cache"]["external_cache_secret"], "cache-next");
    assert_eq!(pulp["status"]["external_cache_secret"], "cache-next");
    assert_eq!((&pulp["metadata"]["generation"], site.jobs()), (&json!(2), [1, 1]));
}

/// A budget with no limit allows no eviction at all, and would hold up every drain of a node.
#[tokio::test]
async fn an_empty_disruption_budget_is_none() {
    let site = Site::installed("pulp", json!({"api": {"pdb": {}}})).await;
    assert_eq!(names(&site.world, "PodDisruptionBudget").await, [""; 0]);
}
