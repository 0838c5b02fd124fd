//! What a restore or a backup will not do.

use std::fs;

use serde_json::{Value, json};

use super::{HOLD, Scene};
use crate::{
    fixture::{Site, condition, of_kind},
    node,
};

#[tokio::test]
async fn half_a_backup_a_damaged_one_and_pulp_operators_are_refused_before_pulp_is_touched() {
    let scene = Scene::start(json!({})).await;
    let Scene { world, site, node } = &scene;
    let whole = scene.back_up("nightly").await;
    let volume = node.volume("backups").await;
    let copy = |name: &str| {
        for file in fs::read_dir(&whole).unwrap().map(Result::unwrap) {
            node::write(&volume.join(name).join(file.file_name()), fs::read(file.path()).unwrap());
        }
        volume.join(name)
    };
    fs::remove_file(copy("no-sums").join("SHA256SUMS")).unwrap();
    fs::remove_file(copy("no-files").join("files.tar")).unwrap();
    let dump = fs::read(whole.join("database.sql.gz")).unwrap();
    fs::write(copy("cut").join("database.sql.gz"), &dump[..dump.len() / 2]).unwrap();
    let sums = fs::read_to_string(whole.join("SHA256SUMS")).unwrap();
    fs::write(copy("few-sums").join("SHA256SUMS"), &sums[..sums.trim_end().rfind('\n').unwrap()])
        .unwrap();
    node::write(&volume.join("theirs/cr_object"), "{}");
    let pods = site.pods("api,content,worker,database").await;

    let cases = [
        ("no-sums", "BackupIncomplete"),
        ("no-files", "BackupIncomplete"),
        ("cut", "BackupIncomplete"),
        ("few-sums", "BackupIncomplete"),
        ("theirs", "Unsupported"),
        ("absent", "BackupNotFound"),
        ("../etc", "InvalidSpec"),
    ];
    for (index, (folder, _)) in cases.iter().enumerate() {
        scene
            .restore(
                &format!("r{index}"),
                json!({"backup_pvc": "backups", "backup_dir": folder}),
                true,
            )
            .await;
    }
    for (index, (_, reason)) in cases.iter().enumerate() {
        world.until_reason("PulpRestore", &format!("r{index}"), reason).await;
    }
    let annotations = json!({"metadata": {"annotations": {super::OVERWRITE: "maybe"}}});
    world.patch("PulpRestore", "r0", annotations).await;
    assert!(
        world.until_reason("PulpRestore", "r0", "InvalidSpec").await.contains(super::OVERWRITE)
    );

    assert_eq!(site.object("Pulp", "pulp").await["metadata"]["annotations"][HOLD], Value::Null);
    assert_eq!(
        (site.pods("api,content,worker,database").await, &*scene.artifacts().await),
        (pods, "aa")
    );

    // The pod that reads a backup may write one Secret, and read none.
    let accounts = world.list_labelled("Role", "app.kubernetes.io/part-of=pulp").await;
    let name = accounts[0]["metadata"]["name"].as_str().unwrap();
    let account = world.as_service_account(world.name(), name).await;
    for (verb, secret, is_allowed) in
        [("patch", name, true), ("get", name, false), ("patch", "cache", false)]
    {
        let answer =
            account.try_kubectl(["auth", "can-i", verb, &format!("secret/{secret}")]).await;
        assert_eq!(answer.is_ok(), is_allowed, "{verb} {secret}");
    }
}

#[tokio::test]
async fn a_bad_spec_is_named_and_what_pulp_operator_has_finished_is_not_done_again() {
    let site = Site::installed("pulp", crate::fixture::on_volume(json!({}))).await;
    let world = &site.world;
    site.bowline.terminate().await;
    for (kind, complete) in [("PulpBackup", "BackupComplete"), ("PulpRestore", "RestoreComplete")] {
        world.apply(of_kind(kind, "theirs", json!({"deployment_name": "pulp"}))).await;
        let condition = json!({"type": complete, "status": "True", "reason": "Done", "message": "", "lastTransitionTime": "2025-01-01T00:00:00Z"});
        world.patch_status(kind, "theirs", json!({"conditions": [condition]})).await;
    }
    world.patch_status("PulpBackup", "theirs", json!({"backupDirectory": "/backups/old"})).await;
    let mark = site.bowline.api().mark();
    site.bowline.restart();
    assert_eq!(
        world.until_ready("PulpBackup", "theirs").await["status"]["backupDirectory"],
        "/backups/old"
    );
    world.until_ready("PulpRestore", "theirs").await;

    let backup = |more: Value| {
        let mut spec = json!({"deployment_name": "pulp"});
        spec.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        ("PulpBackup", spec)
    };
    site.edit(json!({"unmanaged": true, "pulp_settings": {"databases": {}}})).await;
    for ((kind, spec), reason, text) in [
        (("PulpBackup", json!({})), "InvalidSpec", "spec.deployment_name"),
        (backup(json!({"deployment_name": "absent"})), "SourceMissing", "/absent does not exist"),
        (backup(json!({"backup_pvc": "pulp-file-storage"})), "InvalidSpec", "spec.backup_pvc:"),
        (
            backup(json!({"backup_pvc_namespace": "other"})),
            "InvalidSpec",
            "spec.backup_pvc_namespace",
        ),
        (
            backup(json!({"backup_storage_requirements": "much"})),
            "InvalidSpec",
            "spec.backup_storage_requirements",
        ),
        (backup(json!({})), "Unsupported", "custom setting databases"),
        (("PulpRestore", json!({})), "InvalidSpec", "spec.backup_name"),
        (("PulpRestore", json!({"backup_name": "absent"})), "SourceMissing", "the volume alone"),
    ] {
        world.apply(of_kind(kind, "bad", spec)).await;
        let says = |it: &Value| condition(it, "Ready")["message"].to_string().contains(text);
        let object = world.until_object(kind, "bad", says).await;
        assert_eq!(condition(&object, &format!("{}Complete", &kind[4..]))["reason"], reason);
    }
    let writes = site.bowline.api().writes_since(mark);
    assert!(
        writes.iter().all(|it| it.resource.starts_with("pulp") || it.resource == "events"),
        "{writes:#?}"
    );
}
