//! The limits of merges, and of what any one run reads.

use super::*;

fn source(set: &str, keys: Value) -> Value {
    json!({"kind": "ConfigMap", "selector": {"matchLabels": {"set": set}}, "keys": keys})
}

fn merging(sources: Vec<Value>) -> Value {
    own_kind("SecretMerge", "", json!({"sources": sources}))
}

#[tokio::test]
async fn too_many_sources_and_values_are_refused() {
    let world = world().await;
    config_maps(&world, "many", 2001, |_| json!({})).await;
    config_maps(&world, "wide", 2, |_| map(15_000, "")).await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge")).await;

    let apart = |number| json!({"*": format!("{number}-{{name}}-{{key}}")});
    let half = json!({"set": "many", "even": "true"});
    let half = json!({"kind": "ConfigMap", "selector": {"matchLabels": half}});
    for (sources, words) in [
        (vec![half.clone(); 2], "more than 2000 sources"),
        (vec![half; 2000], "more than 2000 sources"),
        (vec![source("many", json!({}))], "matches more than 2000 objects"),
        (vec![source("wide", apart(0))], "more than 20000 values"),
        (numbered(2000, |number| source("wide", apart(number))), "more than 64 MiB together"),
    ] {
        capped.refuses(merging(sources), TOO_LARGE, words).await;
    }
    let long_key = source("wide", json!({"*": format!("{{key}}{}", "a".repeat(248))}));
    capped.refuses(merging(vec![long_key]), INVALID_SPEC, "1 to 253 letters").await;
}

#[tokio::test]
async fn too_many_bytes_are_refused_alone_and_in_a_crowd() {
    // An unoptimised build parses these hundreds of megabytes slowly.
    let world = world().await.with_timeout(std::time::Duration::from_mins(5));
    // Equal values would be held only once.
    let data = |number| json!({"small": "a", "big": format!("{number:04}").repeat(250_000)});
    config_maps(&world, "big", 68, data).await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge")).await;

    let named = |number| json!({"kind": "ConfigMap", "name": format!("big-{number}"), "keys": {"big": "{name}"}});
    capped.refuses(merging(numbered(2, named)), TOO_LARGE, "merged values pass 1 MiB").await;
    let all = source("big", json!({"small": "small"}));
    capped.refuses(merging(vec![all.clone()]), TOO_LARGE, "more than 64 MiB together").await;

    let is_smaller_page = |uri: &str| {
        let limit = uri.split(['?', '&']).find_map(|part| part.strip_prefix("limit="));
        uri.contains("/configmaps?") && limit.is_some_and(|limit| limit.parse::<u32>().unwrap() < 9)
    };
    assert!(capped.bowline.api().requests().iter().any(|request| is_smaller_page(&request.uri)));

    let halves = ["true", "false"];
    for even in halves {
        let mut half = source("big", json!({"small": "{name}"}));
        half["selector"]["matchLabels"]["even"] = json!(even);
        world
            .apply(own_kind("SecretMerge", &format!("even-{even}"), json!({"sources": [half]})))
            .await;
    }
    for even in halves {
        world.until_ready("SecretMerge", &format!("even-{even}")).await;
    }
    world.config_map("big-1").key("small", "b").update().await;
    world.until_secret("even-false", |secret| secret.get("big-1") == Some("b")).await;
    capped.bowline.settled().await;
    let kept = capped.bowline.metric("bowline_cached_bodies").await;
    assert!(kept <= 34.0, "it keeps {kept} of the 68 sources");

    // At a start all run at once. With the one above, they would take more than the cap.
    assert!(capped.bowline.terminate().await.success());
    let crowd = numbered(4, |number| format!("crowd-{number}"));
    for name in &crowd {
        world.apply(own_kind("SecretMerge", name, json!({"sources": [all]}))).await;
    }
    capped.bowline.restart();
    capped.cap();
    for name in &crowd {
        world.until_reason("SecretMerge", name, TOO_LARGE).await;
    }
    capped.bowline.settled().await;
    capped.assert_survived().await;
}
