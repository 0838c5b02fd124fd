//! The database and the cache that Bowline runs.

use serde_json::{Value, json};

use crate::{
    fixture::{self, PARTS, Site, condition, container, manifest, without_pods},
    node::Node,
    support,
};

const CLAIM: &str = "pulp-postgres-pulp-database-0";
const LOGIN: &str = "pulp-postgres-configuration";
const ACCEPT: &str = "bowline.dev/accept-move";

fn managed() -> Value {
    without_pods(
        &PARTS,
        json!({"database": {"postgres_storage_class": "fast"}, "cache": {"enabled": true}}),
    )
}

#[tokio::test]
async fn the_volume_and_the_password_outlive_the_pulp_and_still_guard_the_version() {
    let site = Site::installed("pulp", managed()).await;
    let world = &site.world;
    let login = world.get_secret(LOGIN).await.unwrap();
    assert_eq!(
        login.keys(),
        ["database", "host", "password", "port", "sslmode", "type", "username"]
    );
    let cache = world.get_secret("pulp-redis-configuration").await.unwrap();
    let settings = site.settings().await;
    for text in [
        login.text("password"),
        cache.text("password"),
        r#""HOST": "pulp-database-svc""#,
        "pulp-redis-svc.",
    ] {
        assert!(settings.contains(text), "{text}");
    }
    assert_eq!(site.object("Service", "pulp-database-svc").await["spec"]["clusterIP"], "None");
    let claim = site.object("PersistentVolumeClaim", CLAIM).await;
    assert_eq!(
        [&claim["spec"]["storageClassName"], &claim["spec"]["resources"]["requests"]["storage"]],
        ["fast", "8Gi"]
    );
    site.bowline.assert_restart_writes_nothing().await;
    site.bowline.assert_no_leak(&[login.text("password"), cache.text("password")], &[]).await;

    site.edit(json!({"cache": {"enabled": false}})).await;
    world.until_gone("Deployment", "pulp-redis").await;
    site.delete_pulp("pulp").await;
    world.apply(manifest(json!({"database": {"postgres_image": "postgres:17"}}))).await;
    assert!(site.until_reason("UnsafeChange").await.contains("PostgreSQL 15"));
    assert_eq!(world.get("StatefulSet", "pulp-database").await, None);

    world.apply(manifest(managed())).await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(world.get_secret(LOGIN).await.unwrap(), login);
    assert_eq!(
        site.object("PersistentVolumeClaim", CLAIM).await["metadata"]["uid"],
        claim["metadata"]["uid"]
    );
}

#[tokio::test]
async fn a_change_that_the_data_would_not_survive_is_refused_with_the_way_to_make_it() {
    let site = Site::installed("pulp", managed()).await;
    let world = &site.world;
    let mark = site.bowline.api().mark();
    for (field, value, text) in [
        ("postgres_image", "postgres:16", "PostgreSQL 16 cannot read"),
        ("postgres_image", "postgres:latest", "does not tell"),
        ("postgres_image", "postgres:15-alpine", "Alpine"),
        ("version", "17", "PostgreSQL 17 cannot read"),
        ("postgres_data_path", "/var/lib/postgresql/other/pgdata", "would start empty"),
        ("postgres_storage_class", "slow", "cannot change the class"),
        ("postgres_storage_requirements", "1Gi", "cannot shrink"),
    ] {
        world.apply(manifest(json!({"database": {field: value}, "cache": {}}))).await;
        assert_eq!(site.until_message(text).await, "UnsafeChange");
        assert!(site.until_reason("UnsafeChange").await.contains("make a PulpBackup"));
    }
    world.apply(manifest(json!({"database": {"postgres_ssl_mode": "require"}}))).await;
    assert_eq!(site.until_message("has no TLS").await, "InvalidSpec");
    world.secret(LOGIN).key("database", "other").update().await;
    world.apply(manifest(managed())).await;
    assert_eq!(site.until_message("another name or owner").await, "UnsafeChange");
    let writes = site.bowline.api().writes_since(mark);
    assert!(
        writes.iter().all(|write| matches!(&*write.resource, "pulps" | "events")),
        "{writes:#?}"
    );
    world.secret(LOGIN).key("database", "pulp").update().await;

    let image = async |image: &str| {
        world
            .until_object("StatefulSet", "pulp-database", |it| container(it)["image"] == image)
            .await;
        site.until_revisions([1, 1, 1]).await;
    };
    site.edit(json!({"database": {"postgres_image": "postgres:15.9"}})).await;
    image("postgres:15.9").await;
    assert_eq!(site.jobs(), [1, 1]);

    let class = json!({"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "fast"}, "provisioner": "example.test/none", "allowVolumeExpansion": true});
    world.apply(class).await;
    world.patch_status("PersistentVolumeClaim", CLAIM, json!({"phase": "Bound"})).await;
    site.edit(json!({"database": {"postgres_storage_requirements": "1Ti"}})).await;
    let has_grown = |claim: &Value| claim["spec"]["resources"]["requests"]["storage"] == "1Ti";
    world.until_object("PersistentVolumeClaim", CLAIM, has_grown).await;

    // As after pg_upgrade.
    site.edit(json!({"database": {"postgres_image": "postgres:16"}})).await;
    site.until_reason("UnsafeChange").await;
    world.annotate("Pulp", "pulp", ACCEPT, "1").await;
    image("postgres:16").await;
    site.edit(json!({"database": {"postgres_image": "postgres:17"}})).await;
    assert_eq!(site.until_message("the data of PostgreSQL 16").await, "UnsafeChange");
}

#[tokio::test]
async fn a_lost_password_or_volume_is_not_replaced_in_silence() {
    let site = Site::installed("pulp", managed()).await;
    let world = &site.world;
    let password = world.get_secret(LOGIN).await.unwrap().text("password").to_owned();

    world.delete("Secret", LOGIN).await;
    assert!(site.until_reason("DataLost").await.contains(LOGIN));
    fixture::put_secret(
        world,
        LOGIN,
        json!({"username": "pulp", "database": "pulp", "password": password}),
    )
    .await;
    site.until_revisions([1, 1, 1]).await;

    world.delete("PersistentVolumeClaim", CLAIM).await;
    site.until_message("is being deleted").await;
    world.patch("PersistentVolumeClaim", CLAIM, json!({"metadata": {"finalizers": null}})).await;
    assert_eq!(site.until_message("does not exist, and it held").await, "DataLost");
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!(world.get("PersistentVolumeClaim", CLAIM).await, None);

    world.annotate("Pulp", "pulp", ACCEPT, "1").await;
    world.until_object("PersistentVolumeClaim", CLAIM, |_| true).await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(site.jobs(), [2, 2]);
}

#[tokio::test]
async fn a_move_between_this_database_and_an_external_one_is_flagged_and_deletes_no_volume() {
    let site = Site::installed("pulp", managed()).await;
    let world = &site.world;
    let is_flagged =
        |pulp: &Value| condition(pulp, "DataMoved")["message"].to_string().contains("new database");

    site.edit(json!({"database": {"external_db_secret": "database"}})).await;
    assert!(is_flagged(&site.until_revisions([2, 2, 2]).await));
    assert_eq!(site.object("StatefulSet", "pulp-database").await["status"]["readyReplicas"], 1);
    world.annotate("Pulp", "pulp", ACCEPT, "1").await;
    world.until_gone("StatefulSet", "pulp-database").await;
    assert_eq!(
        site.object("PersistentVolumeClaim", CLAIM).await["metadata"]["deletionTimestamp"],
        Value::Null
    );

    site.edit(json!({"database": {"external_db_secret": null}})).await;
    assert!(is_flagged(&site.until_revisions([3, 3, 3]).await));
    world.annotate("Pulp", "pulp", ACCEPT, "2").await;
    world.until_object("Pulp", "pulp", |pulp| !is_flagged(pulp)).await;

    fixture::put_claim(world, "other").await;
    site.edit(json!({"database": {"pvc": "other", "postgres_storage_class": null}})).await;
    world.until_object("Pulp", "pulp", is_flagged).await;
    site.until_revisions([3, 3, 3]).await;
    assert_eq!(site.jobs(), [4, 4]);
}

#[tokio::test]
async fn real_postgresql_follows_its_password_and_never_starts_empty_beside_its_data() {
    const PASSWORD: &str = "MARKED p'w\\x\"$y `id` :name 😀";
    let world = support::world("pulp").await;
    let (node, kubelet) = Node::start(&world, false).await;
    fixture::create_secrets(&world).await;
    fixture::put_claim(&world, "mine").await;
    let mut database = json!({
        "pvc": "mine",
        "postgres_extra_args": ["-c", "cluster_name=a b; $x", "-c", "log_statement=all"],
        "postgres_initdb_args": "--auth-host=scram-sha-256 --text-search-config 'german' --no-sync",
    });
    world.apply(manifest(without_pods(&PARTS, json!({"database": database})))).await;
    let site = Site::on(&world, kubelet, "pulp").await;
    site.until_revisions([1, 1, 1]).await;
    let shown = "CREATE TABLE kept AS SELECT 7; SELECT current_setting('cluster_name'), current_setting('default_text_search_config')";
    assert_eq!(node.try_sql("pulp", shown).await.unwrap(), "a b; $x|pg_catalog.german");

    world.secret(LOGIN).key("password", PASSWORD).update().await;
    site.until_revisions([2, 2, 2]).await;
    assert_eq!(node.try_sql("pulp", "TABLE kept").await.unwrap(), "7");

    // On a claim of the user's, nothing but the volume tells a new Pulp where the data is.
    site.delete_pulp("pulp").await;
    database["postgres_data_path"] = "/var/lib/postgresql/other/pgdata".into();
    world.apply(manifest(without_pods(&PARTS, json!({"database": database})))).await;
    world
        .until("the server refuses", async || node.log().contains("has a database at /data/pgdata"))
        .await;
    site.edit(json!({"database": {"postgres_data_path": null}})).await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(node.try_sql("pulp", "TABLE kept").await.unwrap(), "7");
    assert!(!node.log().contains("MARKED"), "{}", node.log());
}
