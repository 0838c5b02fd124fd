//! An installation with its own PostgreSQL and Redis, and with the optional fields.

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};

use super::{exported, install_with, labels, settings};
use crate::{
    fixture::{self, Site},
    support::{self, Bowline},
};

const CLAIM: &str = "pulp-postgres-pulp-database-0";
const ALL: &str = "api,content,worker,database,cache";

fn child(items: &[Value], kind: &str, name: &str, component: Option<&str>, spec: Value) -> Value {
    let owners = &items[0]["metadata"]["ownerReferences"];
    let metadata = json!({"name": name, "labels": labels(component), "ownerReferences": owners});
    let (version, field) = match kind {
        "Deployment" | "StatefulSet" => ("apps/v1", "spec"),
        "Secret" => ("v1", "stringData"),
        _ => ("v1", "spec"),
    };
    json!({"apiVersion": version, "kind": kind, "metadata": metadata, field: spec})
}

fn workload(component: &str, container: Value, volumes: Value) -> Value {
    let pod = json!({"serviceAccountName": "pulp", "containers": [container], "volumes": volumes});
    let labels = labels(Some(component));
    json!({"replicas": 1, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}})
}

/// The spec names no image, and a `version` that the earlier operator ignored.
async fn install(world: &World, has_volume: bool) -> Kubelet {
    let mut pulp = exported();
    pulp["spec"]["database"] = json!({"postgres_storage_class": "standard", "version": "12", "postgres_resource_requirements": {}});
    pulp["spec"]["cache"] =
        json!({"enabled": true, "redis_storage_class": "standard", "strategy": {}});
    let file = settings(world.name(), &format!("pulp-redis-svc.{}", world.name()))
        .replace("db.test", "pulp-database-svc")
        .replace("MARKED-cache", "");
    let volume = |size: &str| json!({"storageClassName": "standard", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}});
    let add = |items: &mut Vec<Value>| {
        for item in items.iter_mut().filter(|item| item["kind"] == "Deployment") {
            item["spec"]["template"]["spec"]["containers"][0]["env"] = Value::Null;
        }
        let login = json!({"username": "pulp", "password": "MARKED-database", "database": "pulp", "host": "pulp-database-svc", "port": "5432", "sslmode": "prefer", "type": "managed"});
        let password =
            json!({"secretKeyRef": {"name": "pulp-postgres-configuration", "key": "password"}});
        let postgres = json!({
            "name": "postgres",
            "image": "docker.io/library/postgres:13",
            "env": [{"name": "POSTGRES_PASSWORD", "valueFrom": password}, {"name": "PGDATA", "value": "/var/lib/postgresql/data/pgdata"}],
            "volumeMounts": [{"name": "pulp-postgres", "mountPath": "/var/lib/postgresql/data", "subPath": "data"}],
        });
        let mut database = workload("database", postgres, json!([]));
        match has_volume {
            // It was enlarged by hand, since a template cannot be.
            true => {
                database["volumeClaimTemplates"] =
                    json!([{"metadata": {"name": "pulp-postgres"}, "spec": volume("20Gi")}])
            }
            false => {
                database["template"]["spec"]["volumes"] =
                    json!([{"name": "pulp-postgres", "emptyDir": {}}])
            }
        }
        let redis = json!({"name": "redis", "image": "docker.io/library/redis:latest", "volumeMounts": [{"name": "pulp-redis-data", "mountPath": "/data"}]});
        let data = json!([{"name": "pulp-redis-data", "persistentVolumeClaim": {"claimName": "pulp-redis-data"}}]);
        let headless = json!({"clusterIP": "None", "clusterIPs": ["None"], "ipFamilies": ["IPv4"], "selector": labels(Some("database")), "ports": [{"port": 5432}]});
        let service = json!({"selector": labels(Some("cache")), "ports": [{"name": "redis-6379", "port": 6379}]});
        let more = [
            child(items, "Secret", "pulp-postgres-configuration", None, login),
            child(items, "StatefulSet", "pulp-database", Some("database"), database),
            child(items, "Service", "pulp-database-svc", Some("database"), headless),
            child(items, "PersistentVolumeClaim", "pulp-redis-data", Some("cache"), volume("1Gi")),
            child(items, "Deployment", "pulp-redis", Some("cache"), workload("cache", redis, data)),
            child(items, "Service", "pulp-redis-svc", Some("cache"), service),
        ];
        items.extend(more);
    };
    let kubelet = install_with(world, pulp, false, &file, &add).await;
    for (kind, name) in [("StatefulSet", "pulp-database"), ("Deployment", "pulp-redis")] {
        world.until_object(kind, name, |it| it["status"]["readyReplicas"] == 1).await;
    }
    kubelet
}

#[tokio::test]
async fn postgresql_and_redis_are_taken_over_with_no_restart_no_migration_and_no_new_password() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, true).await;
    let secrets = async || {
        let all = world.list_labelled("Secret", "pulp_cr=pulp").await;
        all.into_iter().map(|secret| secret["data"].clone()).collect::<Vec<_>>()
    };
    let uids = async || {
        let all = world.list("Pod").await;
        all.into_iter().map(|pod| pod["metadata"]["uid"].clone()).collect::<Vec<_>>()
    };
    let before =
        (secrets().await, uids().await, world.get("Pulp", "pulp").await.unwrap()["spec"].take());
    let plan = Bowline::launch(&world, "pulp").plan().await;
    assert_eq!(plan.status.code(), Some(2), "{plan:?}");
    for change in ["spec.template", "Job", "settings.py", "create "] {
        let is_new = |line: &&str| {
            line.contains(change) && !line.contains("-state") && !line.contains("content-svc")
        };
        assert_eq!(plan.stdout.lines().find(is_new), None);
    }

    let site = Site::on(&world, kubelet, "pulp").await;
    let pulp = site.until_revisions([1, 1, 1]).await;
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!((secrets().await, uids().await, pulp["spec"].clone()), before);
    assert_eq!((site.jobs(), &pulp["metadata"]["generation"]), ([0, 0], &json!(1)));
    let login = site.object("Secret", "pulp-postgres-configuration").await;
    assert_eq!(login["metadata"]["ownerReferences"], Value::Null);

    site.edit(json!({"database": {"postgres_image": "postgres:15"}})).await;
    assert!(site.until_reason("UnsafeChange").await.contains("PostgreSQL 13"));
    assert_eq!(uids().await, before.1);

    // Bowline's own pod finds the data where the earlier one left it.
    let others = site.pods("api,content,worker,cache").await;
    site.edit(json!({"database": {"postgres_image": "postgres:13.22"}})).await;
    let is_new = |pod: &Value| pod["spec"]["containers"][0]["image"] == "postgres:13.22";
    let pod = world.until_object("Pod", "pulp-database-0", is_new).await;
    site.until_revisions([1, 1, 1]).await;
    let mount = json!({"name": "pulp-postgres", "mountPath": "/var/lib/postgresql/data", "subPath": "data"});
    assert!(pod["spec"]["containers"][0]["volumeMounts"].as_array().unwrap().contains(&mount));
    let volume = json!({"name": "pulp-postgres", "persistentVolumeClaim": {"claimName": CLAIM}});
    assert_eq!(
        (&pod["spec"]["volumes"], site.pods("api,content,worker,cache").await),
        (&json!([volume]), others)
    );

    // A StatefulSet with a template replaces a lost volume by an empty one, in silence.
    let lost = site.object("PersistentVolumeClaim", CLAIM).await["metadata"]["uid"].take();
    world.delete("PersistentVolumeClaim", CLAIM).await;
    assert_eq!(site.until_message("is being deleted").await, "DataLost");
    world.patch("PersistentVolumeClaim", CLAIM, json!({"metadata": {"finalizers": null}})).await;
    world.delete("Pod", "pulp-database-0").await;
    world.until_object("PersistentVolumeClaim", CLAIM, |it| it["metadata"]["uid"] != lost).await;
    assert_eq!(site.until_message("is not the one").await, "DataLost");
}

#[tokio::test]
async fn a_password_that_changed_before_the_takeover_reaches_the_database() {
    let world = support::world("pulp").await;
    let kubelet = install(&world, true).await;
    world.secret("pulp-postgres-configuration").key("password", "second").update().await;

    let site = Site::on(&world, kubelet, "pulp").await;

    site.until_revisions([2, 2, 2]).await;
    let pod = site.object("Pod", "pulp-database-0").await;
    assert!(pod["spec"]["containers"][0]["command"].to_string().contains("ALTER ROLE"));
    assert_eq!(site.jobs(), [0, 0]);
}

#[tokio::test]
async fn a_database_on_no_volume_is_never_restarted() {
    let world = support::world("pulp").await;
    let site = Site::on(&world, install(&world, false).await, "pulp").await;
    let pods = site.pods(ALL).await;

    assert!(site.until_reason("UnsafeChange").await.contains("on no claim"));

    site.bowline.settled().await;
    assert_eq!(site.object("StatefulSet", "pulp-database").await["metadata"]["generation"], 1);
    assert_eq!(site.pods(ALL).await, pods);
}

#[tokio::test]
async fn ldap_signing_and_checksums_are_taken_over_and_a_part_that_lacks_its_ca_rolls() {
    let world = support::world("pulp").await;
    let search = r#"LDAPSearch("dc=test", ldap.SCOPE_SUBTREE, "(uid=%(user)s)")"#;
    let ldap = json!({"auth_ldap_server_uri": "ldaps://ldap.test", "auth_ldap_user_search": search, "auth_ldap_start_tls": "false", "auth_ldap_ca_file": "/tmp/ca.crt"});
    fixture::put_secret(&world, "ldap", ldap).await;
    for (name, key) in
        [("ldap-ca", "ca.crt"), ("key", "signing_service.gpg"), ("scripts", "rpm_script.sh")]
    {
        world.secret(name).key(key, "1").create().await;
    }
    let mut pulp = exported();
    pulp["spec"]["ldap"] = json!({"config": "ldap", "ca": "ldap-ca"});
    pulp["spec"]["signing_secret"] = "key".into();
    pulp["spec"]["signing_scripts"] = "scripts".into();
    pulp["spec"]["allowed_content_checksums"] = json!(["sha256", "sha512"]);
    let file = settings(world.name(), "cache-1.test")
        + "ALLOWED_CONTENT_CHECKSUMS =  [\"sha256\",\"sha512\"]\nAUTHENTICATION_BACKENDS = [\n  \"a\",\n]\n"
        + "AUTH_LDAP_CA_FILE = \"/tmp/ca.crt\"\nAUTH_LDAP_SERVER_URI = \"ldaps://ldap.test\"\n"
        + &format!("AUTH_LDAP_START_TLS = False\nAUTH_LDAP_USER_SEARCH = {search}\n");
    let mount = |items: &mut Vec<Value>| {
        for item in items.iter_mut().filter(|item| item["kind"] == "Deployment") {
            let count = if item["metadata"]["name"] == "pulp-content" { 2 } else { 3 };
            let volumes = item["spec"]["template"]["spec"]["volumes"].as_array_mut().unwrap();
            let names = ["key", "scripts", "ldap-ca"].into_iter().take(count);
            volumes.extend(names.map(|name| json!({"name": name, "secret": {"secretName": name}})));
        }
    };
    let site =
        Site::on(&world, install_with(&world, pulp, false, &file, &mount).await, "pulp").await;

    site.until_revisions([1, 2, 1]).await;
    assert_eq!((site.settings().await, world.list("Job").await), (file, Vec::new()));
}
