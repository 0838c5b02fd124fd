//! The commands that look at a cluster.

#[path = "../support/mod.rs"]
mod support;

mod credentials;
mod plan;
mod rights;
mod rotate;
mod status;
mod truth;
mod why;

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};
use support::Bowline;

const MODULES: &str = "merge,sql,rollout";
const VALUE: &str = "a-marked-secret-value";

/// Secret `token`, in another namespace, is merged into `app`, which Deployment `web` consumes.
struct Shop {
    world: World,
    vault: World,
    bowline: Bowline,
    _kubelet: Kubelet,
}

impl Shop {
    async fn open() -> Self {
        let world = support::world(MODULES).await;
        let vault = world.namespace("vault").await;
        let bowline = Bowline::launch(&world, MODULES)
            .elected()
            .args(["--rollout-debounce", "0s"])
            .start()
            .await;
        let _kubelet = Kubelet::start(&world).await;
        vault
            .secret("token")
            .annotation("bowline.dev/share-with", world.name())
            .key("token", VALUE)
            .create()
            .await;
        merge(&world, "app", json!([{"name": "token", "namespace": vault.name()}])).await;
        world.until_ready("SecretMerge", "app").await;
        deploy(&world, "web", json!({"bowline.dev/rollout": "auto"})).await;
        until_state(&world, "web", "current").await;
        Self { world, vault, bowline, _kubelet }
    }
}

async fn merge(world: &World, name: &str, sources: Value) {
    let spec = json!({"sources": sources});
    world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": name}, "spec": spec})).await;
}

fn pod_spec() -> Value {
    json!({"containers": [{"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": "app"}}]}]})
}

async fn deploy(world: &World, name: &str, annotations: Value) {
    let labels = json!({"app": name});
    let spec = json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod_spec()}});
    let metadata = json!({"name": name, "annotations": annotations});
    world.apply(json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})).await;
    world.until_object("Deployment", name, |it| it["status"]["readyReplicas"] == 1).await;
}

async fn until_state(world: &World, name: &str, state: &str) {
    let start = format!(r#"{{"state":"{state}""#);
    let record = |it: &Value| {
        it["metadata"]["annotations"]["bowline.dev/rollout-status"].as_str().map(str::to_owned)
    };
    world
        .until_object("Deployment", name, |it| {
            record(it).is_some_and(|record| record.starts_with(&start))
        })
        .await;
}

/// What a command that must succeed prints, with `shop-prod` for the namespace and `N` for each age.
async fn run(world: &World, args: &[&str]) -> String {
    let printed = support::cli(world, args).await.into_result().unwrap();
    assert!(!printed.contains('\x1b'), "colour in a pipe: {printed}");
    let is_age = |word: &str| {
        word.strip_suffix(['s', 'm']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let line = |line: &str| {
        line.split(' ')
            .map(|word| if is_age(word) { "Ns" } else { word })
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    // As long as the real name, so that the columns stay in line.
    printed.replace(&world.name()[..9], "shop-prod").lines().map(line).collect()
}

/// What a command that must fail says.
async fn refusal(world: &World, args: &[&str]) -> String {
    let output = support::cli(world, args).await;
    assert_eq!(output.status.code(), Some(1), "{}", output.stdout);
    output.stderr.replace(&world.name()[..9], "shop-prod")
}

/// After the line about the operator of a [`Shop`].
#[track_caller]
fn assert_prints(printed: &str, expected: &str) {
    let (operator, printed) = printed.split_once('\n').unwrap();
    let served = "is running in namespace shop-prod, and serves merge, sql, rollout in shop-prod, shop-prod-vault.";
    assert!(operator.starts_with("✓ Bowline ") && operator.ends_with(served), "{operator}");
    assert!(printed.trim() == expected.trim(), "it printed:\n{printed}");
}

#[track_caller]
fn assert_has(printed: &str, part: &str) {
    let squeezed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed.contains(part), "{part:?} is not in:\n{printed}");
}
