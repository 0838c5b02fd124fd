//! The published Secret: its shape, its repair and its end.

use serde_json::json;

use crate::{KIND, barrier, merge, start};

#[tokio::test]
async fn an_edited_or_deleted_target_is_repaired_and_others_metadata_survives() {
    let (world, _bowline) = start().await;
    world.secret("web").key("k", "A").create().await;
    let target =
        json!({"labels": {"ours": "1", "dropped": "1"}, "annotations": {"example.com/ours": "1"}});
    merge(&world, "edge", json!({"sources": [{"name": "web"}], "target": target})).await;
    world.until_ready(KIND, "edge").await;

    let edit = world.secret("edge").key("k", "edited").key("added", "x").label("ours", "2");
    edit.label("theirs", "1").annotation("example.com/theirs", "1").update().await;
    assert_eq!(world.until_keys("edge", ["k"]).await.text("k"), "A");

    merge(
        &world,
        "edge",
        json!({"sources": [{"name": "web"}], "target": {"labels": {"ours": "1"}}}),
    )
    .await;
    world.until_ready(KIND, "edge").await;
    let metadata = world.get("Secret", "edge").await.unwrap()["metadata"].clone();
    assert_eq!(metadata["labels"], json!({"ours": "1", "theirs": "1"}));
    assert_eq!(
        (
            &metadata["annotations"]["example.com/theirs"],
            &metadata["annotations"]["example.com/ours"]
        ),
        (&json!("1"), &json!(null))
    );

    world.delete("Secret", "edge").await;
    world.until_secret("edge", |edge| edge.object()["metadata"]["uid"] != metadata["uid"]).await;
}

#[tokio::test]
async fn a_renamed_target_is_pruned_only_by_a_run_that_succeeds_and_a_copy_never() {
    let (world, bowline) = start().await;
    world.secret("web").key("k", "A").create().await;
    merge(&world, "edge", json!({"sources": [{"name": "web"}], "target": {"name": "old"}})).await;
    let old = world.until_keys("old", ["k"]).await;
    let annotations = &old.object()["metadata"]["annotations"];
    world.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "copy", "annotations": annotations}})).await;

    bowline.kill();
    merge(
        &world,
        "edge",
        json!({"sources": [{"name": "web"}, {"name": "late"}], "target": {"name": "new"}}),
    )
    .await;
    bowline.restart();
    world.until_reason(KIND, "edge", "SourceMissing").await;
    assert!(world.get_secret("old").await.is_some());

    world.secret("late").create().await;
    world.until_ready(KIND, "edge").await;
    assert!(world.get_secret("old").await.is_none());
    assert!(world.get_secret("new").await.is_some() && world.get_secret("copy").await.is_some());

    world.delete(KIND, "edge").await;
    world.until_gone("Secret", "new").await;
}

#[tokio::test]
async fn a_new_type_replaces_the_secret_only_if_kubernetes_will_take_it() {
    let (world, bowline) = start().await;
    world.secret("web").key("tls.crt", "C").create().await;
    merge(&world, "edge", json!({"sources": [{"name": "web"}]})).await;
    let opaque = world.until_keys("edge", ["tls.crt"]).await;

    merge(
        &world,
        "edge",
        json!({"sources": [{"name": "web"}], "target": {"type": "kubernetes.io/tls"}}),
    )
    .await;
    assert!(world.until_reason(KIND, "edge", "InvalidSpec").await.contains("data[tls.key]"));
    barrier(&world, &bowline).await;
    assert_eq!(world.get_secret("edge").await.unwrap(), opaque);

    world.secret("web").key("tls.key", "K").update().await;
    assert_eq!(
        world.until_keys("edge", ["tls.crt", "tls.key"]).await.object()["type"],
        "kubernetes.io/tls"
    );
}

#[tokio::test]
async fn a_secret_that_appears_unseen_under_the_targets_name_is_not_overwritten() {
    let (world, bowline) = start().await;
    world.secret("web").key("k", "A").create().await;
    let creation = bowline.api().hold_request(|request| request.is("create", "secrets"));
    merge(&world, "edge", json!({"sources": [{"name": "web"}]})).await;
    creation.reached().await;

    let _lag = bowline.api().stall(|request| request.is("watch", "secrets"));
    world.secret("edge").key("theirs", "B").create().await;
    creation.release();

    world.until_reason(KIND, "edge", "TargetNotOwned").await;
    assert_eq!(world.get_secret("edge").await.unwrap().keys(), ["theirs"]);
}

#[tokio::test]
async fn an_orphaned_target_gets_no_owner_back_while_the_watch_of_merges_lags() {
    let (world, bowline) = start().await;
    world.secret("web").key("k", "A").create().await;
    merge(&world, "edge", json!({"sources": [{"name": "web"}]})).await;
    world.until_ready(KIND, "edge").await;
    bowline.settled().await;
    let mark = bowline.api().mark();
    let _lag = bowline.api().stall(|request| request.is("watch", "secretmerges"));

    world.kubectl(["delete", "secretmerge", "edge", "--cascade=orphan"]).await;
    let has_reacted = async || {
        let requests = bowline.api().requests_since(mark);
        requests.iter().any(|it| it.is_write() || it.is("get", "secretmerges"))
    };
    world.until("Bowline has seen the Secret lose its owner", has_reacted).await;
    bowline.settled().await;

    assert_eq!(bowline.api().writes_since(mark).len(), 0);
    let edge = world.get("Secret", "edge").await.unwrap();
    assert!(edge["metadata"]["ownerReferences"].is_null());
}

#[tokio::test]
async fn a_target_that_is_replaced_during_a_write_is_not_overwritten() {
    let (world, bowline) = start().await;
    world.secret("web").key("k", "A").create().await;
    merge(&world, "edge", json!({"sources": [{"name": "web"}]})).await;
    world.until_ready(KIND, "edge").await;
    let write = bowline.api().hold_request(|request| request.is("patch", "secrets"));
    world.secret("web").key("k", "B").update().await;
    write.reached().await;

    world.delete("Secret", "edge").await;
    world.secret("edge").key("theirs", "C").create().await;
    write.release();

    world.until_reason(KIND, "edge", "TargetNotOwned").await;
    assert_eq!(world.get_secret("edge").await.unwrap().keys(), ["theirs"]);
}
