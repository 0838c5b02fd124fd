//! `bowline status`.

use crate::*;

#[tokio::test]
async fn what_is_not_ready_comes_first() {
    let Shop { world, vault, bowline: _bowline, .. } = &Shop::open().await;
    deploy(world, "unrelated", json!({})).await;
    assert_has(&run(world, &["status"]).await, "2 objects, all up to date.");
    assert_prints(
        &run(vault, &["status"]).await,
        "Bowline manages nothing in namespace shop-prod-vault.",
    );

    merge(world, "tls", json!([{"name": "cert"}])).await;
    world.until_reason("SecretMerge", "tls", "SourceMissing").await;

    assert_prints(
        &run(world, &["status"]).await,
        "
  NAME              STATE           DETAIL
✗ secretmerge/tls   SourceMissing   spec.sources[0]: Secret shop-prod/cert does not exist; create it, or correct the reference
✓ deployment/web    current         1/1 Pods ready
✓ secretmerge/app   ready

1 of 3 objects not up to date. For the cause: bowline why secretmerge/tls",
    );
    assert_has(&run(vault, &["status", "-A"]).await, "✗ shop-prod secretmerge/tls SourceMissing");
    merge(world, "tls", json!([{"name": "a-long-name".repeat(9)}])).await;
    let is_uncut = async || {
        run(world, &["status"])
            .await
            .contains("name does not exist; create it, or correct the reference")
    };
    world.until("a long message keeps its remedy", is_uncut).await;
    let json: Value = serde_json::from_str(&run(world, &["status", "-o", "json"]).await).unwrap();
    let states: Vec<_> =
        json["items"].as_array().unwrap().iter().map(|item| &item["state"]).collect();
    assert_eq!(states, ["notReady", "current", "ready"]);
}

#[tokio::test]
async fn an_edit_that_no_operator_has_seen_is_not_called_ready() {
    let Shop { world, bowline, .. } = &Shop::open().await;
    bowline.kill();
    merge(world, "app", json!([{"name": "other"}])).await;

    assert_has(
        &run(world, &["status"]).await,
        "↻ secretmerge/app pending Bowline has not dealt with its present spec",
    );
}
