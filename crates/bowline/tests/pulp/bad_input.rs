//! What is refused, and what goes missing.

use serde_json::json;

use crate::{
    fixture::{self, Site, manifest},
    support::{self, Bowline},
};

#[tokio::test]
async fn what_can_never_work_is_refused_when_it_is_applied() {
    let world = support::world("pulp").await;
    let volume = |class: &str, size: &str| {
        manifest(json!({
            "object_storage_s3_secret": null,
            "file_storage_storage_class": class,
            "file_storage_access_mode": "ReadWriteMany",
            "file_storage_size": size,
        }))
    };
    let mut dotted = manifest(json!({}));
    dotted["metadata"]["name"] = "my.pulp".into();
    world.apply(volume("fast", "1Gi")).await;

    for (pulp, reason) in [
        (manifest(json!({"pvc": "files"})), "exactly one"),
        (manifest(json!({"object_storage_s3_secret": null})), "exactly one"),
        (manifest(json!({"ingress_type": "ingress"})), "spec.ingress_host"),
        (manifest(json!({"api": {"replicas": -1}})), "spec.api.replicas"),
        (manifest(json!({"api": {"affinity": {"nodeAfinity": {}}}})), "nodeAfinity"),
        (volume("fast", "large"), "spec.file_storage_size"),
        (volume("slow", "1Gi"), "cannot change a volume's class"),
        (dotted, "metadata.name"),
    ] {
        let message = world.try_apply(&pulp).await.unwrap_err();
        assert!(message.contains(reason), "{reason} in {message}");
    }
    world.apply(volume("fast", "2Gi")).await;
}

#[tokio::test]
async fn what_bowline_does_not_do_is_named_and_nothing_is_made() {
    let site = Site::start("pulp").await;
    let world = &site.world;
    world.config_map("custom").key("api_root", "'/a; b/'").create().await;
    for (spec, reason, text) in [
        (
            json!({"signing_scripts_configmap": "a"}),
            "Unsupported",
            "spec.signing_scripts_configmap",
        ),
        (json!({"ldap": {"config": "ldap"}}), "SourceMissing", "/ldap does not exist"),
        (json!({"ingress_type": "route"}), "InvalidSpec", "spec.route_host"),
        (json!({"ingress_type": "route", "route_host": "pulp.test"}), "NotInstalled", "no routes"),
        (json!({"mount_trusted_ca": true}), "InvalidSpec", "spec.mount_trusted_ca_configmap_key"),
        (json!({"deployment_type": "galaxy"}), "Unsupported", "spec.deployment_type"),
        (
            json!({"object_storage_s3_secret": null, "object_storage_azure_secret": "bucket"}),
            "SourceMissing",
            "azure-account-name",
        ),
        (json!({"pulp_settings": {"a = 1; b": 2}}), "InvalidSpec", "spec.pulp_settings"),
        (json!({"custom_pulp_settings": "custom"}), "InvalidSpec", "API_ROOT"),
        (json!({"unmanaged": true}), "Paused", "spec.unmanaged"),
    ] {
        world.apply(manifest(spec)).await;
        assert_eq!(site.until_message(text).await, reason);
    }
    let writes = site.bowline.api().writes_since(Default::default());
    assert!(
        writes.iter().all(|write| matches!(&*write.resource, "pulps" | "events")),
        "{writes:#?}"
    );
}

#[tokio::test]
async fn a_missing_secret_or_key_is_named_and_leaves_the_pods_alone_and_nothing_leaks() {
    let site = Site::installed("pulp", json!({"web": {}})).await;
    let world = &site.world;
    let mark = site.bowline.api().mark();

    site.edit(json!({"cache": {"external_cache_secret": "next"}, "image_version": "3.99"})).await;
    assert_eq!(site.until_message("/next does not exist").await, "SourceMissing");
    world.secret("next").key("REDIS_DB", "").key("REDIS_HOST", "MARKED-host").create().await;
    assert_eq!(site.until_message("REDIS_PORT").await, "SourceMissing");
    world.secret("next").key("REDIS_PORT", "MARKED-port").update().await;
    assert_eq!(site.until_message("from 1 to 65535").await, "InvalidSpec");
    site.edit(
        json!({"cache": {"external_cache_secret": "cache"}, "admin_password_secret": "later"}),
    )
    .await;
    assert_eq!(site.until_message("/later does not exist").await, "SourceMissing");
    let variable =
        json!({"name": "A", "valueFrom": {"secretKeyRef": {"name": "cache", "key": "absent"}}});
    site.edit(json!({"admin_password_secret": null, "worker": {"env_vars": [variable]}})).await;
    assert_eq!(site.until_message("absent").await, "SourceMissing");
    site.edit(json!({"worker": null, "nginx_client_max_body_size": "1m; root /"})).await;
    assert_eq!(site.until_message("spec.nginx_client_max_body_size").await, "InvalidSpec");

    let writes = site.bowline.api().writes_since(mark);
    assert!(
        writes.iter().all(|write| matches!(&*write.resource, "pulps" | "events")),
        "{writes:#?}"
    );

    site.edit(json!({"nginx_client_max_body_size": null})).await;
    site.until_revisions([2, 2, 2]).await;
    site.bowline.terminate().await;
    world.secret("database").key("POSTGRES_PASSWORD", "MARKED-second").update().await;
    let plan = Bowline::launch(world, "pulp").plan().await;
    assert!(plan.stdout.contains("keys settings.py"), "{plan:?}");
    site.bowline.restart();
    site.until_revisions([3, 3, 3]).await;

    let mut values = ["database", "second", "cache", "bucket", "key-id", "host", "port"]
        .map(|name| format!("MARKED-{name}"))
        .to_vec();
    for name in ["admin-password", "secret-key", "db-fields-encryption"] {
        let secret = world.get_secret(&format!("pulp-{name}")).await.unwrap();
        values.push(secret.text(secret.keys()[0]).to_owned());
    }
    let values: Vec<&str> = values.iter().map(String::as_str).collect();
    site.bowline.assert_no_leak(&values, &[&plan.stdout, &plan.stderr]).await;
}

#[tokio::test]
async fn a_lost_encryption_key_is_never_made_anew() {
    const NAME: &str = "pulp-db-fields-encryption";
    const KEY: &str = "database_fields.symmetric.key";
    let site = Site::installed("pulp", json!({})).await;
    let world = &site.world;
    let key = world.get_secret(NAME).await.unwrap();

    world.delete("Secret", NAME).await;
    assert!(site.until_reason("DataLost").await.contains(NAME));
    world.delete("Secret", "pulp-pulp-state").await;
    site.bowline.assert_restart_writes_nothing().await;
    assert_eq!(world.get_secret(NAME).await, None);

    fixture::put_secret(world, NAME, json!({KEY: "too short"})).await;
    assert_eq!(site.until_message("32 bytes").await, "InvalidSpec");
    fixture::put_secret(world, NAME, json!({KEY: key.text(KEY)})).await;
    site.until_revisions([1, 1, 1]).await;

    // Nothing depends on the old value of the other keys.
    world.delete("Secret", "pulp-secret-key").await;
    assert!(world.until_event("Pulp", "pulp", "Regenerated").await.contains("pulp-secret-key"));
    site.until_revisions([2, 2, 2]).await;
}

#[tokio::test]
async fn a_pulp_that_is_made_again_without_its_encryption_key_gets_no_new_one() {
    const NAME: &str = "pulp-db-fields-encryption";
    let site = Site::installed("pulp", fixture::on_volume(json!({}))).await;
    let world = &site.world;
    // First the other keys show that there was data, and then the volume alone.
    let others = ["pulp-admin-password", "pulp-secret-key", "pulp-container-auth"];
    for (spec, lost) in [(json!({}), &[NAME][..]), (fixture::on_volume(json!({})), &others)] {
        site.delete_pulp("pulp").await;
        for name in lost {
            world.delete("Secret", name).await;
        }
        world.apply(manifest(spec)).await;

        assert!(site.until_reason("DataLost").await.contains(NAME));
        assert_eq!(world.get_secret(NAME).await, None);
    }
}

#[tokio::test]
async fn an_edited_record_stalls_the_installation_and_is_not_replaced() {
    const NAME: &str = "pulp-pulp-state";
    let site = Site::installed("pulp", json!({})).await;
    let world = &site.world;
    let state = world.get_secret(NAME).await.unwrap();

    world.secret(NAME).key("record.json", "{").update().await;
    assert_eq!(site.until_message("record.json").await, "InvalidSpec");
    assert_eq!(world.get_secret(NAME).await.unwrap().text("record.json"), "{");

    world.secret(NAME).key("record.json", state.text("record.json")).update().await;
    site.until_revisions([1, 1, 1]).await;
    assert_eq!(site.jobs(), [1, 1]);
}
