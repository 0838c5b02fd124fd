//! The limits that shorten what is shown, and refuse nothing.

use super::*;
use crate::support::cli;

#[tokio::test]
async fn a_merge_lists_its_first_items_and_counts_what_it_skips() {
    let world = world().await;
    let certificate = |number| {
        let metadata = json!({"name": format!("c{number}")});
        let data = json!({"tls.crt": "a", "tls.key": "a"});
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "type": "kubernetes.io/tls", "stringData": data})
    };
    apply_many(&world, 201, certificate).await;
    let sources = numbered(201 + 23, |number| json!({"name": format!("c{number}")}));
    let spec = json!({"name": "all", "secretlist": sources});
    world.apply(manifest("certmerge.lecentre.net/v1alpha1", "CertMerge", "all", spec)).await;
    let _bowline = Bowline::start(&world, "certmerge").await;

    let status = &world.until_ready("CertMerge", "all").await["status"];
    assert_eq!(items(&status["items"]).count(), 200);
    assert_eq!(items(&status["skipped"]).skip(20).collect::<Vec<_>>(), ["and 3 more"]);
    assert_eq!(world.until_secret("all", |_| true).await.keys().len(), 2 * 201);
}

#[tokio::test]
async fn a_long_message_is_cut_where_it_is_stored_and_not_again_by_status() {
    let world = world().await;
    let long_keys = |_| (0..10).map(|number| (number.to_string().repeat(250), "a")).collect();
    config_maps(&world, "keys", 1, long_keys).await;
    let source = json!({"kind": "ConfigMap", "name": "keys-0", "keys": {"absent": "a"}});
    world.apply(own_kind("SecretMerge", "long", json!({"sources": [source]}))).await;
    let _bowline = Bowline::start(&world, "merge").await;

    let message = world.until_reason("SecretMerge", "long", "SourceMissing").await;
    assert_eq!(message.strip_suffix('…').map(str::len), Some(2000));
    let event = world.until_event("SecretMerge", "long", "SourceMissing").await;
    assert_eq!(event, format!("{}…", &message[..1000]));
    let table = cli(&world, &["status"]).await.stdout;
    assert!(table.contains(&message), "{table}");
}

#[tokio::test]
async fn why_counts_what_else_a_rotation_waits_for() {
    let world = world().await;
    world.apply(own_kind("DatabaseClaim", "app", json!({"serverRef": {"name": "main"}}))).await;
    let since = "2026-01-01T00:00:00Z";
    let ready = json!({"type": "Ready", "status": "True", "reason": "Reconciled", "message": "", "lastTransitionTime": since});
    let blockers = numbered(7, |number| format!("Pod p{number}"));
    let rotation = json!({"phase": "Overlap", "edition": 2, "blockedBy": blockers});
    world
        .patch_status("DatabaseClaim", "app", json!({"conditions": [ready], "rotation": rotation}))
        .await;

    let tree = cli(&world, &["why", "databaseclaim/app"]).await.stdout;
    assert_eq!(tree.matches("waits for Pod").count(), 5, "{tree}");
    assert!(tree.contains("and for 2 more"), "{tree}");
}

#[tokio::test]
async fn a_message_names_ten_keys_and_suggests_three_objects() {
    let world = world().await;
    config_maps(&world, "wide", 4, |_| map(12, "a")).await;
    let source = json!({"kind": "ConfigMap", "name": "wide-0", "keys": {"absent": "a"}});
    world.apply(own_kind("SecretMerge", "lacking", json!({"sources": [source]}))).await;
    let _bowline = Bowline::start(&world, "merge").await;

    let message = world.until_reason("SecretMerge", "lacking", "SourceMissing").await;
    assert!(message.contains("k7 and 2 more"), "{message}");
    let error = cli(&world, &["why", "configmap/wide"]).await.stderr;
    assert_eq!(error.matches("wide-").count(), 3, "{error}");
}
