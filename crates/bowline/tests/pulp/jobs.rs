//! Migrations, the admin's password, and data that moves.

use bowline_testkit::{Exit, Kubelet, Pod};
use serde_json::{Value, json};

use crate::{
    fixture::{self, Site, condition, container},
    support,
};

/// A migration fails with the password `wrong`, and never ends with the image tag `endless`.
async fn picky_migration(pod: Pod) -> Exit {
    if pod.label("app.kubernetes.io/component") == Some("migration") {
        if pod.object()["spec"]["containers"][0]["image"].to_string().contains(":endless") {
            pod.terminating().await;
            return Exit::Failure;
        }
        if String::from_utf8_lossy(pod.file("/etc/pulp/settings.py").unwrap()).contains("wrong") {
            return Exit::Failure;
        }
    }
    pod.run_normally().await
}

async fn start() -> Site {
    let world = support::world("pulp").await;
    fixture::create_secrets(&world).await;
    let site = Site::on(&world, Kubelet::with_hook(&world, picky_migration).await, "pulp").await;
    world.apply(fixture::manifest(json!({}))).await;
    site.until_revisions([1, 1, 1]).await;
    site
}

#[tokio::test]
async fn a_failed_migration_holds_the_roll_out_until_its_cause_is_mended() {
    let site = start().await;
    let world = &site.world;
    world
        .secret("database")
        .key("POSTGRES_DB_NAME", "other")
        .key("POSTGRES_PASSWORD", "wrong-MARKED")
        .update()
        .await;

    let message = site.until_reason("MigrationFailed").await;
    for part in ["pulp-pulpcore-migration-", "backoff limit", "exit code 1", "kubectl logs job/"] {
        assert!(message.contains(part), "{part} in {message}");
    }
    let pulp = site.object("Pulp", "pulp").await;
    for type_ in ["Pulp-Database-Ready", "Pulp-Operator-Finished-Execution"] {
        assert_eq!(condition(&pulp, type_)["status"], "False");
    }
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!((site.revisions().await, site.jobs()), ([1, 1, 1], [2, 1]));

    world.secret("database").key("POSTGRES_PASSWORD", "right").update().await;
    site.until_revisions([2, 2, 2]).await;
    assert_eq!(site.jobs(), [3, 2]);
    assert_eq!(world.list("Job").await.len(), 2);
    site.bowline.assert_no_leak(&["wrong-MARKED"], &[]).await;
}

#[tokio::test]
async fn a_new_image_is_migrated_first_and_stops_the_migration_before_it() {
    let site = start().await;
    let world = &site.world;
    let migrations =
        async || world.list_labelled("Pod", "app.kubernetes.io/component=migration").await;
    let is_running = |pod: &Value| pod["status"]["phase"] == "Running";
    site.edit(json!({"image_version": "endless"})).await;
    world.until("the migration runs", async || migrations().await.iter().any(is_running)).await;
    site.until_message("is running").await;
    assert_eq!(site.revisions().await, [1, 1, 1]);

    let hold = site.bowline.api().hold_request(|request| {
        request.resource == "jobs" && request.body().to_string().contains(":3.99")
    });
    site.edit(json!({"image_version": "3.99"})).await;
    hold.reached().await;
    assert!(!migrations().await.iter().any(is_running));
    hold.release();

    let pulp = site.until_revisions([2, 2, 2]).await;
    let image = container(&site.object("Deployment", "pulp-api").await)["image"].clone();
    assert!(image.as_str().unwrap().ends_with(":3.99") && pulp["status"]["image"] == image);
    assert_eq!(site.jobs(), [3, 1]);

    world.secret("pulp-admin-password").key("password", "chosen").update().await;
    world.until("the password is set", async || site.jobs() == [3, 2]).await;
    site.until_revisions([2, 2, 2]).await;

    site.edit(json!({"image_version": "3.100", "disable_migrations": true})).await;
    site.until_revisions([3, 3, 3]).await;
    assert_eq!(site.jobs(), [3, 2]);
}

#[tokio::test]
async fn a_new_bucket_database_or_key_is_applied_and_flagged_until_accepted() {
    let site = start().await;
    let world = &site.world;
    let flag = |pulp: &Value| {
        condition(pulp, "DataMoved")["message"].as_str().unwrap_or_default().to_owned()
    };

    world.secret("bucket").key("s3-bucket-name", "elsewhere").update().await;
    assert!(flag(&site.until_revisions([2, 2, 2]).await).contains("a new storage,"));
    assert!(world.until_event("Pulp", "pulp", "DataMoved").await.contains("storage"));
    assert_eq!(site.jobs(), [2, 1]);

    fixture::database_secret(world, "database-2", "other").await;
    let key = format!("{}=", "A".repeat(43));
    world.secret("key-2").key("database_fields.symmetric.key", key).create().await;
    site.edit(json!({"database": {"external_db_secret": "database-2"}, "db_fields_encryption_secret": "key-2"})).await;
    let message = flag(&site.until_revisions([3, 3, 3]).await);
    assert!(
        message.contains("a new database and a new storage and a new encryption key"),
        "{message}"
    );
    assert_eq!(site.jobs(), [3, 2]);
    assert!(world.get_secret("pulp-db-fields-encryption").await.is_some());

    world.annotate("Pulp", "pulp", "bowline.dev/accept-move", "1").await;
    world.until_object("Pulp", "pulp", |pulp| flag(pulp).is_empty()).await;
    world.secret("bucket").key("s3-bucket-name", "files").update().await;
    assert!(flag(&site.until_revisions([4, 4, 4]).await).contains("a new storage,"));
}

#[tokio::test]
async fn without_migrations_the_admins_password_waits_until_somebody_has_migrated() {
    let world = support::world("pulp").await;
    fixture::create_secrets(&world).await;
    let (migrate, migrated) = tokio::sync::watch::channel(false);
    let needs_tables = move |pod: Pod| {
        let mut migrated = migrated.clone();
        async move {
            if pod.is_job() && !*migrated.borrow() {
                return Exit::Failure;
            }
            _ = migrated.wait_for(|is_done| *is_done).await;
            pod.run_normally().await
        }
    };
    let site = Site::on(&world, Kubelet::with_hook(&world, needs_tables).await, "pulp").await;

    world.apply(fixture::manifest(json!({"disable_migrations": true}))).await;
    site.until_reason("Progressing").await;
    site.bowline.settled().await;
    assert_eq!(site.jobs(), [0, 0]);

    migrate.send_replace(true);
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(site.jobs(), [0, 1]);
}

#[tokio::test]
async fn a_job_prefers_the_node_that_has_a_volume_for_one_node() {
    let volume = json!({
        "object_storage_s3_secret": null,
        "file_storage_storage_class": "block",
        "file_storage_access_mode": "ReadWriteOnce",
        "file_storage_size": "1Gi",
    });
    let site = Site::installed("pulp", volume).await;

    let worker = site.object("Deployment", "pulp-worker").await;
    let beside_workers = json!({"labelSelector": worker["spec"]["selector"], "topologyKey": "kubernetes.io/hostname"});
    let jobs = site.world.list("Job").await;
    assert_eq!(jobs.len(), 2);
    for job in jobs {
        let affinity = &job["spec"]["template"]["spec"]["affinity"]["podAffinity"];
        let preferred = &affinity["preferredDuringSchedulingIgnoredDuringExecution"];
        assert_eq!(preferred[0]["podAffinityTerm"], beside_workers);
    }
}
