//! The example does what the Go baseline does.

#[path = "../src/types.rs"]
mod types;

use bowline_testkit::{Operator, Program, World};
use kube::CustomResourceExt;
use serde_json::json;

#[tokio::test]
async fn the_target_follows_its_sources_and_outlasts_a_conflict() {
    let world = World::with_crds(&json!(types::SecretMerge::crd()).to_string()).await;
    let _operator = Operator::start(&world, Program::new(env!("CARGO_BIN_EXE_merge-example")));
    let elsewhere = world.namespace("elsewhere").await;
    let shared = elsewhere.secret("shared").annotation("bowline.dev/share-with", "*");
    shared.key("a", "1").create().await;
    let sources = json!([{"name": "own"}, {"name": "shared", "namespace": elsewhere.name()}]);
    let merge = json!({
        "apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": "both"},
        "spec": {"sources": sources, "target": {"labels": {"bench": "target"}}},
    });
    world.apply(merge).await;
    world.until_reason("SecretMerge", "both", "SourceMissing").await;

    world.secret("own").key("b", "2").create().await;
    assert_eq!(world.until_ready("SecretMerge", "both").await["status"]["keys"], 2);
    let target = world.until_keys("both", ["a", "b"]).await;
    assert_eq!(target.object()["metadata"]["labels"]["bench"], "target");

    elsewhere.secret("shared").key("a", "3").update().await;
    world.until_secret("both", |target| target.get("a") == Some("3")).await;

    world.secret("own").key("a", "4").update().await;
    world.until_reason("SecretMerge", "both", "KeyConflict").await;
    assert_eq!(world.get_secret("both").await.unwrap().text("a"), "3");
}
