//! What a deletion needs stays until it is done, and no longer.

use bowline_runtime::{Controller, Cx, Ref, Result, Secret, marks};
use bowline_testkit::World;
use kube::ResourceExt;
use serde_json::json;

use crate::{
    fake_remote::{Item, Login, System},
    rig::{self, Probe, Rig, probe},
};

const IN_USE: &str = "test.bowline.dev/in-use";

/// The probe's text names its token's Secret, as `name` or `namespace/name`.
async fn item(cx: &Cx, probe: &Probe, name: String) -> Result<Item> {
    let text = &probe.spec.text;
    let reference = text
        .split_once('/')
        .map_or(Ref::new(text, None), |(namespace, name)| Ref::new(name, Some(namespace)));
    let secret: Secret = cx.require(probe, &reference).await?;
    cx.protect(&secret).await?;
    let login =
        Login { system: cx.given::<System>()?.clone(), token: secret.text("token")?.to_owned() };
    Ok(Item { login, name, value: "ours".to_owned() })
}

async fn create(cx: &Cx, probe: &Probe) -> Result<()> {
    let item = item(
        cx,
        probe,
        cx.recall()?.unwrap_or(format!("{}-{}", probe.name_any(), rand::random::<u32>())),
    )
    .await?;
    cx.remember(&item.name).await?;
    cx.ensure(&item).await
}

async fn clean_up(cx: &Cx, probe: &Probe) -> Result<()> {
    let Some(name) = cx.recall()? else { return Ok(()) };
    cx.ensure_absent(&item(cx, probe, name).await?).await
}

fn start(world: &World, system: &System) -> Rig {
    Rig::start(
        world,
        Controller::new(create)
            .cleanup(clean_up)
            .cleans_up_without_consent()
            .protects::<Secret>(IN_USE)
            .with(system.clone()),
    )
}

async fn is_protected(world: &World, name: &str) -> bool {
    world.get("Secret", name).await.unwrap()["metadata"]["finalizers"] == json!([IN_USE])
}

#[tokio::test]
async fn the_identity_and_the_finalizers_are_stored_before_anything_is_created() {
    let (world, system) = (rig::world().await, System::default());
    let rig = start(&world, &system);
    let writing = system.writing.write().await;
    world.secret("t").key("token", "slow").create().await;
    probe(&world, "p", "t").await;
    world.until("the creation has begun", async || system.state().writes_under_way == 1).await;

    assert!(is_protected(&world, "t").await);
    let metadata = world.get("Probe", "p").await.unwrap()["metadata"].clone();
    assert_eq!(metadata["finalizers"], json!([marks::CLEANUP_FINALIZER]));

    // The creation lands after the operator has died and the object was deleted.
    drop(rig);
    drop(writing);
    let name: String =
        serde_json::from_str(metadata["annotations"]["bowline.dev/remembered"].as_str().unwrap())
            .unwrap();
    system.set(&name, "ours");
    world.delete("Probe", "p").await;
    let _restarted = start(&world, &system);
    world.until_gone("Probe", "p").await;
    assert!(system.state().values.is_empty());
}

#[tokio::test]
async fn a_protected_secret_goes_with_its_last_user_and_says_who_holds_it() {
    let (world, system) = (rig::world().await, System::default());
    let rig = start(&world, &system);
    for name in ["old", "new"] {
        world.secret(name).key("token", name).create().await;
    }
    for name in ["a", "b"] {
        probe(&world, name, "old").await;
        world.until_ready("Probe", name).await;
    }

    world.delete("Secret", "old").await;
    let waiting = world.until_event("Secret", "old", "InUse").await;
    assert!(waiting.contains("/a, Probe") && waiting.contains("delete those first"), "{waiting}");

    world.delete("Probe", "a").await;
    world.until_gone("Probe", "a").await;
    drop(rig);
    let restarted = start(&world, &system);
    restarted.settled().await;
    assert!(is_protected(&world, "old").await);

    probe(&world, "b", "new").await;
    world.until_gone("Secret", "old").await;
    assert!(is_protected(&world, "new").await);
}

#[tokio::test]
async fn a_namespace_is_deleted_by_itself_and_cleanup_needs_no_consent() {
    let (world, system) = (rig::world().await, System::default());
    let team = world.namespace("team").await;
    let _rig = start(&world, &system);
    team.secret("own").key("token", "own").create().await;
    world.secret("shared").key("token", "shared").annotation(marks::SHARE_WITH, "*").create().await;
    probe(&team, "a", "own").await;
    probe(&team, "b", &format!("{}/shared", world.name())).await;
    probe(&team, "never-worked", "missing").await;
    team.until_ready("Probe", "a").await;
    team.until_ready("Probe", "b").await;
    world.secret("shared").remove_annotation(marks::SHARE_WITH).update().await;
    team.until_reason("Probe", "b", "SourceMissing").await;

    world.delete("Namespace", team.name()).await;

    world.until_gone("Namespace", team.name()).await;
    assert!(system.state().values.is_empty());
    world.until("the shared Secret is free", async || !is_protected(&world, "shared").await).await;
}

#[tokio::test]
async fn abandoning_finishes_a_deletion_without_touching_the_remote_system() {
    let (world, system) = (rig::world().await, System::default());
    let _rig = start(&world, &system);
    world.secret("t").key("token", "t").create().await;
    probe(&world, "p", "t").await;
    world.until_ready("Probe", "p").await;

    world.annotate("Probe", "p", marks::PAUSED, "true").await;
    world.delete("Probe", "p").await;
    world.until_reason("Probe", "p", "Paused").await;
    world.annotate("Probe", "p", marks::ABANDON, "true").await;

    world.until_gone("Probe", "p").await;
    assert_eq!(system.state().values.len(), 1);
}

#[tokio::test]
async fn a_cleanup_needs_consent_unless_its_controller_says_otherwise() {
    let (world, system) = (rig::world().await, System::default());
    let team = world.namespace("team").await;
    let controller = Controller::new(create).cleanup(clean_up).protects::<Secret>(IN_USE);
    let _rig = Rig::start(&world, controller.with(system.clone()));
    world.secret("private").key("token", "private").create().await;
    system.set("precious", "ours");
    probe(&team, "p", &format!("{}/private", world.name())).await;
    team.until_reason("Probe", "p", "SourceMissing").await;
    team.annotate("Probe", "p", "bowline.dev/remembered", r#""precious""#).await;

    team.delete("Probe", "p").await;

    let waits = |probe: &serde_json::Value| probe["status"].to_string().contains("deletion waits");
    team.until_object("Probe", "p", waits).await;
    assert_eq!(system.state().values.len(), 1);
}
