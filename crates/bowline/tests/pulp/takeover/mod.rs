//! An installation that another operator made, with pulp-operator's names and labels.

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};

use crate::{
    fixture::{self, Site, container, manifest},
    support::{self, Bowline},
};

mod servers;

const ROLES: [&str; 3] = ["api", "content", "worker"];

/// With the defaults and empty blocks that a stored object has.
fn exported() -> Value {
    let part = json!({
        "replicas": 1,
        "init_container": {"resource_requirements": {}},
        "resource_requirements": {"limits": {"cpu": "1000m"}},
        "strategy": {},
    });
    manifest(json!({
        "deployment_type": "pulp",
        "mount_trusted_ca": false,
        "image": "registry.test/pulp",
        "image_version": "3.80",
        "image_web": "registry.test/pulp-web",
        "image_web_version": "3.80",
        "image_pull_policy": "IfNotPresent",
        "container_auth_private_key_name": "container_auth_private_key.pem",
        "container_auth_public_key_name": "container_auth_public_key.pem",
        "admin_password_secret": "pulp-admin-password",
        "container_token_secret": "pulp-container-auth",
        "db_fields_encryption_secret": "pulp-db-fields-encryption",
        "pulp_secret_key": "pulp-secret-key",
        "admin_password_job": {"container": {"resource_requirements": {}}},
        "ldap": {},
        "telemetry": {"exporter_otlp_protocol": "http/protobuf", "resource_requirements": {}},
        "api": part,
        "content": part,
        "worker": part,
    }))
}

fn settings(namespace: &str, cache_host: &str) -> String {
    format!(
        r#"DATABASES = {{'default': {{
  'HOST': 'db.test', 'PORT': '5432', 'NAME': 'pulp', 'USER': 'pulp', 'PASSWORD': 'MARKED-database',
  'OPTIONS': {{'sslmode': 'prefer'}},
}}}}
CACHE_ENABLED = True
REDIS_HOST = "{cache_host}"
REDIS_PORT = "6379"
REDIS_PASSWORD = "MARKED-cache"
REDIS_DB = ""
STORAGES = {{"default": {{"OPTIONS": {{
  "bucket_name": 'files', "region_name": "north", "addressing_style": "path",
  "access_key": "MARKED-key-id", "secret_key": "MARKED-bucket",
}}}}}}
TOKEN_SERVER = "http://pulp-api-svc.{namespace}.svc.cluster.local:24817/token/"
SECRET_KEY = "django"
"#
    )
}

fn settings_without_bucket(namespace: &str) -> String {
    let mut file = settings(namespace, "cache-1.test");
    file.replace_range(file.find("STORAGES").unwrap()..file.find("TOKEN_SERVER").unwrap(), "");
    file
}

fn labels(role: Option<&str>) -> Value {
    let mut labels = json!({"pulp_cr": "pulp", "app.kubernetes.io/part-of": "pulp", "app.kubernetes.io/managed-by": "pulp-operator"});
    if let Some(role) = role {
        labels["app"] = format!("pulp-{role}").into();
        labels["app.kubernetes.io/name"] = format!("pulp-{role}").into();
        labels["app.kubernetes.io/instance"] = format!("pulp-{role}-pulp").into();
        labels["app.kubernetes.io/component"] = role.into();
    }
    labels
}

fn deployment_spec(role: &str) -> Value {
    let variable = |name: &str, secret: &str, key: &str| json!({"name": name, "valueFrom": {"secretKeyRef": {"name": secret, "key": key}}});
    json!({
        "replicas": 1,
        "selector": {"matchLabels": labels(Some(role))},
        "template": {"metadata": {"labels": labels(Some(role))}, "spec": {
            "serviceAccountName": "pulp",
            "volumes": [{"name": "pulp-server", "secret": {"secretName": "pulp-server"}}],
            "containers": [{
                "name": role,
                "image": "registry.test/pulp:3.80",
                "command": ["/bin/sh"],
                "args": ["-c", "earlier-start"],
                "resources": {"limits": {"cpu": "1"}},
                "env": [variable("DB", "database", "POSTGRES_HOST"), variable("CACHE", "cache", "REDIS_HOST")],
                "readinessProbe": {"exec": {"command": ["earlier-probe"]}},
                "volumeMounts": [{"name": "pulp-server", "mountPath": "/etc/pulp/settings.py", "subPath": "settings.py"}],
            }],
        }},
    })
}

/// Creates the children as a client-go operator does, and waits until they run.
async fn install(world: &World, is_orphaned: bool, cache_host: &str) -> Kubelet {
    install_with(world, exported(), is_orphaned, &settings(world.name(), cache_host), &|_| {}).await
}

/// `adjust` may add children, and change them.
async fn install_with(
    world: &World,
    pulp: Value,
    is_orphaned: bool,
    settings: &str,
    adjust: &dyn Fn(&mut Vec<Value>),
) -> Kubelet {
    let kubelet = Kubelet::start(world).await;
    fixture::create_secrets(world).await;
    let uid = world.apply(pulp).await["metadata"]["uid"].clone();
    let owner = json!([{"apiVersion": "repo-manager.pulpproject.org/v1", "kind": "Pulp", "name": "pulp", "uid": uid, "controller": true}]);
    let child = |kind: &str, name: &str, role: Option<&str>, field: &str, content: Value| {
        let metadata = json!({"name": name, "labels": labels(role), "ownerReferences": (!is_orphaned).then_some(&owner)});
        json!({"apiVersion": if kind == "Deployment" { "apps/v1" } else { "v1" }, "kind": kind, "metadata": metadata, field: content})
    };
    let secret = |name: &str, data: Value| child("Secret", name, None, "stringData", data);
    let ports = json!([{"name": "api-24817", "port": 24817}]);
    let mut items = vec![
        child("ServiceAccount", "pulp", None, "secrets", json!([])),
        child(
            "Service",
            "pulp-api-svc",
            Some("api"),
            "spec",
            json!({"selector": labels(Some("api")), "ports": ports}),
        ),
        secret("pulp-server", json!({"settings.py": settings})),
        secret("pulp-admin-password", json!({"password": "admin"})),
        secret("pulp-secret-key", json!({"secret_key": "django"})),
        secret(
            "pulp-db-fields-encryption",
            json!({"database_fields.symmetric.key": "A".repeat(43) + "="}),
        ),
        secret(
            "pulp-container-auth",
            json!({"container_auth_private_key.pem": "a", "container_auth_public_key.pem": "b"}),
        ),
    ];
    items.extend(ROLES.map(|role| {
        child("Deployment", &format!("pulp-{role}"), Some(role), "spec", deployment_spec(role))
    }));

    adjust(&mut items);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string())
        .unwrap();
    world
        .kubectl([
            "create",
            "--field-manager=manager",
            "--validate=false",
            "-f",
            file.path().to_str().unwrap(),
        ])
        .await;
    for name in fixture::CORE {
        world.until_object("Deployment", name, |it| it["status"]["availableReplicas"] == 1).await;
    }
    kubelet
}

async fn assert_nothing_of_the_earlier_pods_is_left(site: &Site) {
    for name in fixture::CORE {
        let deployment = site.object("Deployment", name).await;
        assert!(!deployment["spec"].to_string().contains("earlier"), "{deployment:#}");
        assert_eq!(container(&deployment)["env"].as_array().unwrap().len(), 1);
    }
}

#[tokio::test]
async fn a_healthy_installation_is_taken_over_with_no_restart_and_no_migration() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, false, "cache-1.test").await;
    let data = async || {
        let secrets = world.list_labelled("Secret", "pulp_cr=pulp").await;
        secrets.into_iter().map(|secret| secret["data"].clone()).collect::<Vec<_>>()
    };
    let address =
        async || world.get("Service", "pulp-api-svc").await.unwrap()["spec"]["clusterIP"].clone();
    let before = (data().await, address().await);
    let plan = Bowline::launch(&world, "pulp").plan().await;
    assert_eq!(plan.status.code(), Some(2), "{plan:?}");
    for change in ["spec.template", "Job", "settings.py"] {
        assert!(!plan.stdout.contains(change), "{}", plan.stdout);
    }

    let site = Site::on(&world, kubelet, "pulp").await;
    site.until_revisions([1, 1, 1]).await;
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!(((data().await, address().await), site.jobs()), (before, [0, 0]));

    site.edit(json!({"worker": {"replicas": 2}, "content": {"gunicorn_timeout": 30}})).await;
    site.until_revisions([1, 2, 1]).await;
    assert_eq!(site.object("Deployment", "pulp-worker").await["spec"]["replicas"], 2);

    // The values are the same, but the inherited pods name the old Secret.
    fixture::cache_secret(&world, "cache-renamed", "cache-1.test").await;
    site.edit(json!({"cache": {"external_cache_secret": "cache-renamed"}})).await;
    site.until_revisions([2, 2, 2]).await;
    assert_nothing_of_the_earlier_pods_is_left(&site).await;
    assert_eq!(site.jobs(), [0, 0]);
}

#[tokio::test]
async fn orphans_with_stale_settings_are_adopted_and_rolled_once_under_v1beta2() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, true, "retired.test").await;

    let launch = Bowline::launch(&world, "pulp").args(["--pulp-api-version", "v1beta2"]);
    let site = Site::with(&world, kubelet, launch.start().await);

    site.until_revisions([2, 2, 2]).await;
    assert!(site.settings().await.contains(r#"REDIS_HOST = "cache-1.test""#));
    assert_nothing_of_the_earlier_pods_is_left(&site).await;
    assert_eq!(site.jobs(), [0, 0]);
    let owner =
        site.object("Deployment", "pulp-api").await["metadata"]["ownerReferences"][0].clone();
    assert_eq!(owner["apiVersion"], "repo-manager.pulpproject.org/v1beta2");
}

#[tokio::test]
async fn an_inherited_file_is_not_given_to_another_release() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, false, "cache-1.test").await;
    // Later releases ignore these settings, and keep uploads on the pod's own disk.
    let old_form = settings_without_bucket(world.name())
        + r#"DEFAULT_FILE_STORAGE = "storages.backends.s3boto3.S3Boto3Storage"
AWS_STORAGE_BUCKET_NAME = 'files'
AWS_S3_REGION_NAME = "north"
AWS_S3_ADDRESSING_STYLE = "path"
AWS_ACCESS_KEY_ID = 'MARKED-key-id'
AWS_SECRET_ACCESS_KEY = 'MARKED-bucket'
"#;
    world.secret("pulp-server").key("settings.py", &old_form).update().await;
    let site = Site::on(&world, kubelet, "pulp").await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(site.settings().await, old_form);

    site.edit(json!({"image_version": "3.99"})).await;

    site.until_revisions([2, 2, 2]).await;
    assert!(site.settings().await.contains("STORAGES = "));
}

#[tokio::test]
async fn a_new_login_at_the_takeover_runs_no_job() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, false, "cache-1.test").await;
    world.secret("database").key("POSTGRES_PASSWORD", "second").update().await;
    world.secret("bucket").key("s3-secret-access-key", "third").update().await;

    let site = Site::on(&world, kubelet, "pulp").await;

    site.until_revisions([2, 2, 2]).await;
    assert_eq!(site.jobs(), [0, 0]);
}

#[tokio::test]
async fn a_generated_key_that_starts_with_an_at_sign_restarts_nothing() {
    const KEY: &str = "@k3(x!9_v";
    let world = support::world("pulp").await;
    let kubelet = install(&world, false, "cache-1.test").await;
    let file = settings(world.name(), "cache-1.test").replace("django", KEY);
    world.secret("pulp-server").key("settings.py", &file).update().await;
    world.secret("pulp-secret-key").key("secret_key", KEY).update().await;

    let site = Site::on(&world, kubelet, "pulp").await;

    site.until_revisions([1, 1, 1]).await;
    assert_eq!(site.settings().await, file);
}

#[tokio::test]
async fn pods_on_another_volume_than_the_specs_are_replaced_and_the_claim_loses_its_owner() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, false, "cache-1.test").await;
    let file = settings_without_bucket(world.name());
    world.secret("pulp-server").key("settings.py", file).update().await;
    let volume = json!({
        "object_storage_s3_secret": null,
        "file_storage_storage_class": "shared",
        "file_storage_access_mode": "ReadWriteMany",
        "file_storage_size": "1Gi",
    });
    world.patch("Pulp", "pulp", json!({"spec": volume})).await;
    let api = world.get("Deployment", "pulp-api").await.unwrap();
    let claim = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": "pulp-file-storage", "ownerReferences": api["metadata"]["ownerReferences"]},
        "spec": {"storageClassName": "shared", "accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Gi"}}},
    });
    world.apply(claim).await;
    // The worker alone has the volume already.
    let mut worker = deployment_spec("worker");
    let pod = &mut worker["template"]["spec"];
    let files =
        json!({"name": "files", "persistentVolumeClaim": {"claimName": "pulp-file-storage"}});
    pod["volumes"].as_array_mut().unwrap().push(files);
    world.patch("Deployment", "pulp-worker", json!({"spec": worker})).await;

    let site = Site::on(&world, kubelet, "pulp").await;

    site.until_revisions([2, 2, 2]).await;
    assert_eq!(
        container(&site.object("Deployment", "pulp-worker").await)["args"][1],
        "earlier-start"
    );
    assert_eq!(site.jobs(), [1, 0]);
    let claim = site.object("PersistentVolumeClaim", "pulp-file-storage").await;
    assert_eq!(claim["metadata"]["ownerReferences"], Value::Null);
}
