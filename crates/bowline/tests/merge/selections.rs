//! A selection that goes bad does not make the Secret worse.

use serde_json::{Value, json};

use crate::{KIND, merge, start};

fn selecting(optional: bool) -> Value {
    let selector = json!({"matchLabels": {"team": "any"}});
    json!({"sources": [{"selector": selector, "keys": {"*": "{name}.{key}"}, "optional": optional}]})
}

#[tokio::test]
async fn an_emptied_selection_keeps_the_last_secret_unless_it_is_optional() {
    let (world, _bowline) = start().await;
    world.secret("a").label("team", "any").key("cert", "A").create().await;
    merge(&world, "all", selecting(false)).await;
    world.until_keys("all", ["a.cert"]).await;

    world.delete("Secret", "a").await;

    let message = world.until_reason(KIND, "all", "SourceMissing").await;
    assert!(message.contains("selects nothing") && message.contains("optional"), "{message}");
    assert_eq!(world.get_secret("all").await.unwrap().keys(), ["a.cert"]);
    merge(&world, "all", selecting(true)).await;
    world.until_keys("all", []).await;
}

#[tokio::test]
async fn an_odd_source_is_skipped_and_reported_while_the_others_are_renewed() {
    let (world, _bowline) = start().await;
    let long = "n".repeat(250);
    for (name, value) in [("a", "A".to_owned()), (&long, "N".into()), ("huge", "h".repeat(1 << 20))]
    {
        world.secret(name).label("team", "any").key("cert", value).create().await;
    }
    merge(&world, "all", selecting(false)).await;
    world.until_keys("all", ["a.cert"]).await;

    world.secret("a").key("cert", "renewed").update().await;

    world.until_secret("all", |it| it.text("a.cert") == "renewed").await;
    let skipped = world.until_ready(KIND, "all").await["status"]["skipped"].to_string();
    assert!(skipped.contains("/huge is too large") && skipped.contains("/nnnn"), "{skipped}");
}
