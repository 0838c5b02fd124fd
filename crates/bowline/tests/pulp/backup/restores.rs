//! Restores that go ahead, and what they must leave alone.

use std::fs;

use bowline_testkit::{Postgres, PostgresVersion};
use serde_json::{Value, json};

use super::{FILES, HOLD, KEY, OVERWRITE, Scene};
use crate::{
    fixture::{self, condition, manifest},
    support,
};

#[tokio::test]
async fn all_comes_back_from_the_volume_alone_outlives_the_restore_and_is_restored_once() {
    let variable =
        json!({"name": "A", "valueFrom": {"secretKeyRef": {"name": "bucket", "key": "s3-region"}}});
    let scene = Scene::start(json!({"worker": {"replicas": 2, "env_vars": [variable]}})).await;
    let Scene { world, site, node } = &scene;
    let secrets = async || {
        let mut all = world.list("Secret").await;
        all.retain(|it| {
            !["bowline-identity", "pulp-pulp-state", "database"]
                .map(Value::from)
                .contains(&it["metadata"]["name"])
        });
        all.into_iter()
            .map(|it| (it["metadata"]["name"].clone(), it["data"].clone()))
            .collect::<Vec<_>>()
    };
    let (before, spec) = (secrets().await, site.object("Pulp", "pulp").await["spec"].take());
    let folder = scene.back_up("nightly").await;
    world.delete("PulpBackup", "nightly").await;
    site.delete_pulp("pulp").await;
    world.kubectl(["delete", "secrets,persistentvolumeclaims", "-l", "pulp_cr=pulp"]).await;
    world.kubectl(["delete", "secret/cache", "secret/bucket", "configmap/custom"]).await;

    let source = json!({"backup_pvc": "backups", "backup_dir": folder.file_name().unwrap().to_str(), "keep_replicas": true});
    scene.restore("back", source.clone(), false).await;
    scene.until_complete("PulpRestore", "back").await;

    assert_eq!(scene.artifacts().await, "aa");
    world.until("only the Pulp's Secrets are left", async || secrets().await == before).await;
    site.bowline.assert_restart_writes_nothing().await;
    scene.forget("back").await;
    let pulp = site.until_revisions([1, 1, 1]).await;
    assert_eq!((&pulp["spec"], condition(&pulp, "DataMoved")), (&spec, &Value::Null));
    for object in
        [pulp, site.object("ConfigMap", "custom").await, site.object("Secret", "cache").await]
    {
        let metadata = &object["metadata"];
        assert!(
            metadata["ownerReferences"].is_null()
                && metadata["annotations"]["bowline.dev/managed"].is_null(),
            "{metadata:#}"
        );
    }

    // As when a tool makes a deleted manifest anew, even one that may overwrite.
    scene.add("bb").await;
    let pods = site.pods("api,content,worker").await;
    scene.restore("back", source, true).await;
    assert!(scene.until_complete("PulpRestore", "back").await.contains("had already"));
    assert_eq!((&*scene.artifacts().await, site.pods("api,content,worker").await), ("aa bb", pods));

    let mut values = vec!["MARKED-cache".to_owned(), "MARKED-bucket".to_owned()];
    for (name, key) in [
        KEY.into(),
        ("pulp-postgres-configuration", "password"),
        ("pulp-admin-password", "password"),
    ] {
        values.push(world.get_secret(name).await.unwrap().text(key).to_owned());
    }
    let stored = json!([world.list("Pod").await, world.list("Event").await]).to_string();
    site.bowline
        .assert_no_leak(&Vec::from_iter(values.iter().map(String::as_str)), &[&node.log(), &stored])
        .await;
}

#[tokio::test]
async fn data_is_replaced_only_when_asked_and_all_at_once_and_no_key_is_lost() {
    // A fixture has that port for every server.
    let content = json!({"hpa": {"enabled": true, "max_replicas": 3}});
    let scene =
        Scene::start(json!({"database": {"postgres_port": 1}, "content": content, "worker": {}}))
            .await;
    let Scene { world, site, .. } = &scene;
    let first_key = world.get_secret(KEY[0]).await.unwrap().text(KEY[1]).to_owned();
    scene.back_up("nightly").await;
    scene.add("bb").await;
    scene.sql("CREATE TABLE later (id serial); CREATE SCHEMA other; CREATE TABLE other.app AS SELECT 7").await;
    let second_key = "B".repeat(42) + "A=";
    world.secret(KEY[0]).key(KEY[1], &second_key).update().await;
    let spec = site.until_revisions([2, 2, 2]).await["spec"].take();
    world
        .until("the old pods have gone", async || site.pods("api,content,worker").await.len() == 3)
        .await;
    let pods = site.pods("api,content,worker").await;

    scene.restore("back", json!({"backup_name": "nightly"}), false).await;
    assert!(world.until_reason("PulpRestore", "back", "TargetHasData").await.contains(OVERWRITE));
    assert_eq!((&*scene.artifacts().await, site.pods("api,content,worker").await), ("aa bb", pods));

    // The dump breaks off after the old tables were dropped.
    scene.before_each_script("gzip() { command gzip \"$@\" | sed '/^COPY /,$d'; return 1; }");
    world.annotate("PulpRestore", "back", OVERWRITE, "true").await;
    world.until_reason("PulpRestore", "back", "RestoreFailed").await;
    assert_eq!(
        (&*scene.artifacts().await, site.pods("api,content,worker").await.len()),
        ("aa bb", 0)
    );
    assert!(site.until_reason("Restoring").await.contains(HOLD));
    support::capture(world, "pulp-restore").await;
    scene.restore("rival", json!({"backup_name": "nightly"}), true).await;
    let waits = |it: &Value| {
        condition(it, "Ready")["message"].to_string().contains("PulpRestore back holds")
    };
    world.until_object("PulpRestore", "rival", waits).await;
    scene.forget("rival").await;

    scene.before_each_script("");
    scene.delete_jobs("PulpRestore", "back").await;
    scene.until_complete("PulpRestore", "back").await;

    assert_eq!(scene.artifacts().await, "aa");
    assert_eq!(scene.sql("SELECT to_regclass('later'), * FROM other.app").await, "|7");
    let keys = world.get_secret(KEY[0]).await.unwrap();
    assert_eq!(
        Vec::from_iter(keys.text(KEY[1]).lines().filter(|it| !it.starts_with('#'))),
        [&second_key, &first_key]
    );
    let pulp = site.until_revisions([3, 3, 3]).await;
    assert_eq!((&pulp["spec"], &pulp["metadata"]["generation"]), (&spec, &json!(1)));
    assert_eq!((site.jobs(), condition(&pulp, "DataMoved")), ([2, 2], &Value::Null));
    assert_eq!(site.object("Deployment", "pulp-content").await["status"]["readyReplicas"], 1);

    // A restore that has lost its status does not run again.
    scene.add("cc").await;
    world.patch_status("PulpRestore", "back", json!({"conditions": null})).await;
    scene.until_complete("PulpRestore", "back").await;
    assert_eq!(scene.artifacts().await, "aa cc");

    // Nor does one that is made anew after another has run.
    scene.restore("next", json!({"backup_name": "nightly"}), true).await;
    scene.until_complete("PulpRestore", "next").await;
    scene.add("dd").await;
    scene.forget("back").await;
    scene.restore("back", json!({"backup_name": "nightly"}), true).await;
    assert!(scene.until_complete("PulpRestore", "back").await.contains("had already"));
    assert_eq!(scene.artifacts().await, "aa dd");

    // The same after one that marked the volume, and failed.
    crate::node::write(&scene.node.volume(FILES).await.join(".bowline-restore"), "failed");
    scene.forget("next").await;
    scene.restore("next", json!({"backup_name": "nightly"}), true).await;
    assert!(scene.until_complete("PulpRestore", "next").await.contains("had already"));
}

#[tokio::test]
#[ignore = "slow; see docs/testing.md"]
async fn data_that_comes_after_the_check_or_that_a_deleted_pulp_has_left_is_kept_too() {
    let scene = Scene::under("v1beta2", json!({})).await;
    let Scene { world, site, .. } = &scene;
    scene.back_up("nightly").await;
    scene.sql("DELETE FROM core_artifact").await;
    fs::remove_file(scene.file("aa").await).unwrap();

    scene.before_each_script(r#"[ -n "$ONLY_CHECK" ] || psql -qc "CREATE TABLE late AS SELECT 7""#);
    scene.restore("late", json!({"backup_name": "nightly"}), false).await;
    assert!(world.until_reason("PulpRestore", "late", "TargetHasData").await.contains("-load-"));
    world.until_ready("Pulp", "pulp").await;
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!(scene.sql("DROP TABLE late; TABLE core_artifact").await, "");
    scene.forget("late").await;
    scene.before_each_script("");

    // Only the volume of the files has data.
    crate::node::write(&scene.node.volume(FILES).await.join("exports/a"), "kept");
    site.delete_pulp("pulp").await;
    scene.restore("over", json!({"backup_name": "nightly"}), false).await;
    world.until_reason("PulpRestore", "over", "TargetHasData").await;
    scene.forget("over").await;
    site.until_reason("Restoring").await;
    assert_eq!(world.get("Deployment", "pulp-api").await, None);

    scene.restore("asked", json!({"backup_name": "nightly"}), true).await;
    scene.until_complete("PulpRestore", "asked").await;
    assert_eq!(scene.artifacts().await, "aa");
    assert!(scene.node.volume(FILES).await.join("exports/a").exists());
}

#[tokio::test]
#[ignore = "slow; see docs/testing.md"]
async fn a_backup_moves_the_data_to_another_major_version_an_external_database_and_a_second_pulp() {
    let scene = Scene::start(json!({})).await;
    let Scene { world, site, node } = &scene;
    site.edit(json!({"database": {"postgres_image": "postgres:18"}})).await;
    site.until_reason("UnsafeChange").await;
    scene.back_up("old").await;
    fixture::put_claim(world, "next").await;
    site.edit(json!({"database": {"pvc": "next"}})).await;
    scene.restore("upgrade", json!({"backup_name": "old"}), true).await;
    scene.until_complete("PulpRestore", "upgrade").await;
    assert_eq!(
        (&*scene.artifacts().await, &scene.sql("SHOW server_version").await[..2]),
        ("aa", "18")
    );

    // An older server, with a login that is no superuser, and that is checked against its CA.
    scene.back_up("new").await;
    let postgres = Postgres::shared(PostgresVersion::V15).await.unwrap();
    let (login, database) = (postgres.create_admin().await, world.name().replace('-', "_"));
    postgres.try_sql(&login, "postgres", &format!("CREATE DATABASE {database}")).await.unwrap();
    let external = json!({
        "POSTGRES_HOST": "localhost\n",
        "POSTGRES_PORT": postgres.port().to_string(),
        "POSTGRES_USERNAME": login.user,
        "POSTGRES_PASSWORD": login.password,
        "POSTGRES_DB_NAME": database,
        "POSTGRES_SSLMODE": "verify-full",
        "POSTGRES_SSLROOTCERT": postgres.ca_pem(),
    });
    fixture::put_secret(world, "database", external).await;
    let mut second =
        manifest(fixture::on_volume(fixture::without_pods(&fixture::PARTS, json!({}))));
    second["metadata"]["name"] = "second".into();
    world.apply(second).await;
    world.until_ready("Pulp", "second").await;
    for (name, overwrites) in [("copy", false), ("again", true)] {
        scene
            .restore(name, json!({"backup_name": "new", "deployment_name": "second"}), overwrites)
            .await;
        scene.until_complete("PulpRestore", name).await;
        assert_eq!(
            postgres.sql(&database, "SELECT file FROM core_artifact").await.trim(),
            "artifact/aa"
        );
    }
    assert!(node.volume("second-file-storage").await.join("media/artifact/aa").exists());

    // The backup's spec names the first Pulp's claim for the database.
    scene.restore("clone", json!({"backup_name": "new", "deployment_name": "third"}), true).await;
    assert!(
        world
            .until_reason("PulpRestore", "clone", "InUse")
            .await
            .contains("PersistentVolumeClaim next")
    );
    assert_eq!(world.get("Pulp", "third").await, None);
}

#[tokio::test]
#[ignore = "slow; see docs/testing.md"]
async fn a_copy_under_a_new_name_gets_its_own_secrets_and_never_the_originals_host() {
    let spec = json!({"ingress_type": "ingress", "ingress_host": "pulp.test", "worker": {"replicas": 2}, "db_fields_encryption_secret": KEY[0]});
    let scene = Scene::start(spec).await;
    let Scene { world, site, node } = &scene;
    scene.back_up("nightly").await;
    scene.add("bb").await;

    scene
        .restore("copy", json!({"backup_name": "nightly", "deployment_name": "copy"}), false)
        .await;
    assert!(world.until_reason("PulpRestore", "copy", "InUse").await.contains("pulp.test"));
    site.edit(json!({"ingress_type": "none"})).await;
    scene.until_complete("PulpRestore", "copy").await;

    assert_eq!(
        node.try_sql("copy", "SELECT file FROM core_artifact").await.unwrap(),
        "artifact/aa"
    );
    assert_eq!(scene.artifacts().await, "aa bb");
    assert_eq!(site.object("Pulp", "copy").await["spec"]["worker"]["replicas"], 1);
    let key = async |name| world.get_secret(name).await.unwrap().text(KEY[1]).to_owned();
    assert_eq!(key("copy-db-fields-encryption").await, key(KEY[0]).await);
}
