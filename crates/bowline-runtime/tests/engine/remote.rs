//! Polling remote systems, and deciding when to write to them.

use std::time::Duration;

use bowline_runtime::{Controller, Cx, Halt, Remote, RemoteExt, Result};
use bowline_testkit::World;
use futures::{StreamExt, stream};
use kube::ResourceExt;
use serde_json::json;

use crate::{
    fake_remote::{Item, Login, System},
    rig::{self, Journal, Probe, Rig, object, probe},
};

/// The probe's text is its token, and `small` its own poll interval in seconds.
fn item<const SETTLE_SECONDS: u64>(cx: &Cx, probe: &Probe) -> Result<Item<SETTLE_SECONDS>> {
    Journal::ran(cx, probe);
    if probe.spec.small > 0 {
        cx.poll_every(Duration::from_secs(probe.spec.small.into()));
    }
    let login = Login { system: cx.given::<System>()?.clone(), token: probe.spec.text.clone() };
    Ok(Item { login, name: probe.name_any(), value: "ours".to_owned() })
}

async fn ensure<const SETTLE_SECONDS: u64>(cx: &Cx, probe: &Probe) -> Result<()> {
    cx.ensure(&item::<SETTLE_SECONDS>(cx, probe)?).await
}

async fn remove<const SETTLE_SECONDS: u64>(cx: &Cx, probe: &Probe) -> Result<()> {
    cx.ensure_absent(&item::<SETTLE_SECONDS>(cx, probe)?).await
}

const EVERY_SECOND: Duration = Duration::from_secs(1);
const HARDLY_EVER: Duration = Duration::from_hours(1);

async fn start<const SETTLE_SECONDS: u64>(interval: Duration) -> (World, Rig, System) {
    let (world, system) = (rig::world().await, System::default());
    let controller = Controller::new(ensure::<SETTLE_SECONDS>)
        .cleanup(remove::<SETTLE_SECONDS>)
        .with(system.clone());
    let (rig, ()) =
        Rig::start_with(&world, controller, |settings, _| settings.poll_interval = interval);
    (world, rig, system)
}

async fn ready(world: &World, name: &str, token: &str) {
    probe(world, name, token).await;
    world.until_ready("Probe", name).await;
}

#[tokio::test]
async fn readers_share_a_poller_by_credential_and_a_poll_wakes_only_those_it_concerns() {
    let (world, rig, system) = start::<0>(EVERY_SECOND).await;
    for (name, token) in [("a", "one"), ("b", "one"), ("c", "two")] {
        ready(&world, name, token).await;
    }
    rig.settled().await;
    assert_eq!(rig.gauge("bowline_pollers"), 2);
    rig.journal.take();
    let mark = rig.api.mark();

    system.set("a", "tampered");
    world.until("it is repaired", async || system.state().values["a"] == "ours").await;
    system.until_polled(4).await;

    assert!(rig.journal.take().iter().all(|name| name == "a"));
    assert_eq!(system.state().writes, ["create a", "create b", "create c", "update a"]);
    assert_eq!(rig.api.writes_since(mark).len(), 0);

    world.delete("Probe", "c").await;
    rig.until_gauge("bowline_pollers", 1).await;
    assert!(!system.state().values.contains_key("c"));
}

#[tokio::test]
async fn a_poller_runs_at_the_shortest_interval_that_a_reader_wants() {
    let (world, _rig, system) = start::<0>(HARDLY_EVER).await;
    ready(&world, "patient", "one").await;
    world.apply(object("Probe", "eager", json!({"text": "one", "small": 1}))).await;
    world.until_ready("Probe", "eager").await;

    system.set("patient", "tampered");

    world.until("it is repaired", async || system.state().values["patient"] == "ours").await;
    assert_eq!(system.state().writes.last().unwrap(), "update patient");
}

#[tokio::test]
async fn an_error_never_means_absent_and_a_pause_is_honoured() {
    let (world, _rig, system) = start::<0>(EVERY_SECOND).await;
    ready(&world, "a", "one").await;
    let pause = Duration::from_secs(5);

    let failed_from = {
        let mut state = system.state();
        state.failure = Some(Halt::throttled("slow down", pause));
        state.polls.len()
    };
    world.delete("Probe", "a").await;

    assert!(world.until_reason("Probe", "a", "Throttled").await.contains("bowline.dev/abandon"));
    let polls = system.state().polls[failed_from..].to_vec();
    assert!(
        polls.len() >= 2 && polls.windows(2).all(|pair| pair[1].1 - pair[0].1 >= pause),
        "{polls:?}"
    );
    assert_eq!(system.state().writes, ["create a"]);

    system.state().failure = None;
    world.until_gone("Probe", "a").await;
    assert_eq!(system.state().writes, ["create a", "delete a"]);
}

#[tokio::test]
async fn creating_and_deleting_go_by_a_fresh_poll_and_spare_what_is_foreign() {
    let (world, _rig, system) = start::<0>(HARDLY_EVER).await;
    ready(&world, "a", "one").await;

    system.set("b", "theirs");
    probe(&world, "b", "one").await;
    world.until_reason("Probe", "b", "NotOwned").await;

    system.set("a", "theirs");
    world.delete("Probe", "a").await;
    world.until_gone("Probe", "a").await;

    assert_eq!(system.state().writes, ["create a"]);
}

#[tokio::test]
async fn a_poll_that_was_under_way_during_a_write_does_not_cause_another() {
    let (world, _rig, system) = start::<0>(EVERY_SECOND).await;
    let writing = system.writing.write().await;
    probe(&world, "a", "slow").await;
    world.until("the write has begun", async || system.state().writes_under_way == 1).await;
    let replies = system.replies.write().await;
    system.until_polled(1).await;

    drop(writing);
    world.until("the write is done", async || system.state().writes.len() == 1).await;
    drop(replies);

    world.until_ready("Probe", "a").await;
    assert_eq!(system.state().writes, ["create a"]);
    assert_eq!(world.events("Probe", "a").await, []);
}

#[tokio::test]
async fn reads_that_trail_a_write_neither_repeat_it_nor_let_a_deletion_miss_it() {
    let (world, _rig, system) = start::<600>(EVERY_SECOND).await;
    system.state().lagging = Some(Default::default());
    probe(&world, "a", "one").await;
    world.until_reason("Probe", "a", "Progressing").await;

    world.delete("Probe", "a").await;
    world
        .until_object("Probe", "a", |probe| probe["status"].to_string().contains("deletion waits"))
        .await;
    system.until_polled(2).await;
    assert_eq!(system.state().writes, ["create a"]);

    system.state().lagging = None;
    world.until_gone("Probe", "a").await;
    assert_eq!(system.state().writes, ["create a", "delete a"]);
}

#[tokio::test]
async fn a_write_that_has_no_effect_is_reported() {
    let (world, _rig, system) = start::<0>(EVERY_SECOND).await;
    system.state().lagging = Some(Default::default());
    probe(&world, "a", "one").await;

    assert!(world.until_reason("Probe", "a", "NoEffect").await.contains("create item a"));
}

#[tokio::test]
async fn writes_that_never_end_are_stopped() {
    async fn restless(cx: &Cx, _: &Probe) -> Result<()> {
        loop {
            cx.act(&Remote::new("Fake", "memory"), "stir", async { Ok(()) }).await?;
        }
    }
    let world = rig::world().await;
    let _rig = Rig::start(&world, Controller::new(restless));
    probe(&world, "a", "").await;

    assert!(world.until_reason("Probe", "a", "NoEffect").await.contains("1000 changes in a row"));
}

#[tokio::test]
async fn a_system_that_hangs_holds_up_no_other_and_gets_no_more_calls_than_it_allows() {
    let (world, rig, system) = start::<0>(EVERY_SECOND).await;
    let hang = system.writing.write().await;
    stream::iter(0..40)
        .for_each_concurrent(8, async |n| probe(&world, &format!("slow-{n}"), "slow").await)
        .await;
    rig.until_gauge("bowline_objects", 40).await;
    world.until("a write hangs", async || system.state().writes_under_way > 0).await;

    ready(&world, "quick", "quick").await;

    assert!(system.state().writes_under_way <= 2);
    drop(hang);
    rig.settled().await;
    assert_eq!(system.state().writes.len(), 41);
}
