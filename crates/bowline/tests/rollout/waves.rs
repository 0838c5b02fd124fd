//! A change starts with a few workloads, and stops if they fail.

use std::sync::OnceLock;

use std::time::{Duration, Instant};

use bowline_testkit::Exit;
use futures::future::join_all;

use crate::*;

pub(crate) const BAD: &str = "typo";

/// A kubelet under which a Pod gets ready unless `fails` for its workload's name and its password.
pub(crate) async fn picky_kubelet(
    world: &World,
    fails: impl Fn(&str, &str) -> bool + Send + Sync + 'static,
) -> Kubelet {
    Kubelet::with_hook(world, move |pod| {
        pod.set_ready(!fails(pod.label("app").unwrap(), pod.env("PASSWORD").unwrap()));
        async move {
            pod.terminating().await;
            Exit::Success
        }
    })
    .await
}

pub(crate) async fn picky_world() -> (World, Kubelet) {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    let kubelet = picky_kubelet(&world, |_, password| password.starts_with(BAD)).await;
    (world, kubelet)
}

/// A Deployment that is down for as long as its new Pod is not ready.
pub(crate) fn recreated(name: &str) -> Value {
    let mut workload = auto(name, "db");
    workload["spec"]["strategy"] = json!({"type": "Recreate"});
    workload
}

pub(crate) async fn fleet(world: &World, count: usize) {
    join_all((0..count).map(|number| followed(world, recreated(&format!("app-{number:02}")))))
        .await;
}

async fn count(world: &World, test: impl Fn(&Value) -> bool) -> usize {
    world.list(DEPLOYMENT).await.iter().filter(|it| test(it)).count()
}

fn is_up(workload: &Value) -> bool {
    workload["status"]["availableReplicas"] == 1
}

async fn until_up(world: &World, up: usize) {
    world.until(&format!("{up} workloads are up"), async || count(world, is_up).await == up).await;
}

/// Returns the message of those that are held.
pub(crate) async fn until_held(world: &World, held: usize) -> String {
    let messages = async || {
        let records: Vec<_> = world.list(DEPLOYMENT).await.iter().map(record).collect();
        let all = records.iter().filter(|it| it["heldBy"] == "Secret/db" && it["state"] == "stale");
        let messages: Vec<_> = all.map(|it| it["message"].as_str().unwrap().to_owned()).collect();
        let agree = messages.len() == held && messages.iter().all(|it| *it == messages[0]);
        if agree { Ok(messages[0].clone()) } else { Err(format!("{records:#?}")) }
    };
    world.until(&format!("{held} workloads are held"), messages).await
}

async fn until_all_current(world: &World, bowline: &Bowline, restarts: usize) {
    let is_done = async || {
        rolls(bowline).len() >= restarts
            && count(world, |it| record(it)["state"] != "current" || !is_up(it)).await == 0
    };
    world.until("all have rolled", is_done).await;
    assert_eq!(rolls(bowline).len(), restarts, "{:?}", rolls(bowline));
}

async fn stops(world: &World) -> usize {
    world.events("Secret", "db").await.iter().filter(|it| it.reason == "ChangeStopped").count()
}

#[tokio::test]
async fn a_bad_value_stops_after_its_first_roll_outs_and_a_corrected_one_starts_with_those() {
    let (world, _kubelet) = picky_world().await;
    let bowline = launch(&world).args(["--rollout-deadline", "5s"]).start().await;
    fleet(&world, 30).await;

    set_password(&world, "db", BAD).await;

    let message = until_held(&world, 27).await;
    let failed = sorted_rolls(&bowline);
    assert_eq!(failed.len(), 3);
    until_up(&world, 27).await;
    for words in failed.iter().map(|it| &**it).chain(["Secret/db", "Correct", "kubectl annotate"]) {
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(world.until_event("Secret", "db", "ChangeStopped").await, message);
    for command in [&["status"][..], &["why", "secret/db"], &["why", "deployment/app-29"]] {
        let printed = support::cli(&world, command).await.into_result().unwrap();
        assert_eq!(printed.matches("was stopped").count(), 1, "{printed}");
        assert!(printed.contains("ChangeStopped") && printed.contains("rollout-continue"));
    }

    bowline.assert_restart_writes_nothing().await;
    world.until("it counts", async || bowline.metric("bowline_held_workloads").await == 27.0).await;
    assert_eq!((stops(&world).await, rolls(&bowline).len()), (1, 3));

    set_password(&world, "db", "B").await;

    until_all_current(&world, &bowline, 33).await;
    let mut first = rolls(&bowline)[3..6].to_vec();
    first.sort();
    assert_eq!(first, failed);
    world
        .until("none is held", async || bowline.metric("bowline_held_workloads").await == 0.0)
        .await;
}

#[tokio::test]
async fn a_second_bad_value_costs_no_further_workload_even_if_bowline_was_down_for_it() {
    let (world, _kubelet) = picky_world().await;
    let bowline = launch(&world).args(["--rollout-deadline", "3s"]).start().await;
    fleet(&world, 6).await;
    set_password(&world, "db", BAD).await;
    world.until("the first wave has begun", async || rolls(&bowline).len() == 3).await;
    bowline.kill();
    bowline.restart();
    let first = until_held(&world, 3).await;

    bowline.kill();
    set_password(&world, "db", "typo again").await;
    bowline.restart();

    let is_stopped_anew =
        async || rolls(&bowline).len() >= 6 && until_held(&world, 3).await != first;
    world.until("the second value is stopped", is_stopped_anew).await;
    let mut restarted = sorted_rolls(&bowline);
    restarted.dedup();
    assert_eq!(restarted.len(), 3);
    until_up(&world, 3).await;
}

#[tokio::test]
async fn the_command_in_the_message_lets_a_change_go_on_and_not_the_next() {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    // Whichever tries B first cannot take it.
    let first = OnceLock::new();
    let _kubelet = picky_kubelet(&world, move |name, password| {
        password == BAD || (password == "B" && first.get_or_init(|| name.to_owned()) == name)
    })
    .await;
    let args = ["--rollout-deadline", "3s", "--rollout-first-wave", "1"];
    let bowline = launch(&world).args(args).start().await;
    fleet(&world, 4).await;
    set_password(&world, "db", "B").await;
    let message = until_held(&world, 3).await;
    let failed = rolls(&bowline).remove(0);
    assert_eq!(launch(&world).args(args).plan().await.status.code(), Some(0));

    world.kubectl(message.split_once("kubectl ").unwrap().1.split(' ')).await;

    for name in ["app-00", "app-01", "app-02", "app-03"].into_iter().filter(|it| *it != failed) {
        until_rolled(&world, &bowline, DEPLOYMENT, name, 1).await;
    }
    set_password(&world, "db", BAD).await;
    until_held(&world, 2).await;
    until_up(&world, 2).await;
}

#[tokio::test]
async fn workloads_that_were_broken_before_or_break_alone_stop_no_change() {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    let _kubelet = picky_kubelet(&world, |name, password| {
        name.starts_with("a-broken") || (name == "app-00" && password == "B")
    })
    .await;
    let bowline = launch(&world).start().await;
    for name in ["a-broken-1", "a-broken-2", "a-broken-3"] {
        world.apply(recreated(name)).await;
        until_state(&world, DEPLOYMENT, name, "current").await;
    }
    fleet(&world, 6).await;

    set_password(&world, "db", "B").await;

    for number in 1..6 {
        until_rolled(&world, &bowline, DEPLOYMENT, &format!("app-0{number}"), 1).await;
    }
    assert_eq!(stops(&world).await, 0);
}

#[tokio::test]
async fn pods_that_crash_soon_after_they_were_ready_stop_a_change_too() {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    let watcher = world.clone();
    let _kubelet = Kubelet::with_hook(&world, move |pod| {
        let world = watcher.clone();
        async move {
            pod.set_ready(true);
            if pod.env("PASSWORD") == Some(BAD) {
                until_state(&world, DEPLOYMENT, pod.label("app").unwrap(), "current").await;
                pod.set_ready(false);
            }
            pod.terminating().await;
            Exit::Success
        }
    })
    .await;
    let args = ["--rollout-deadline", "8s", "--rollout-debounce", "3s"];
    let bowline = launch(&world).args(args).start().await;
    fleet(&world, 6).await;

    set_password(&world, "db", BAD).await;

    until_held(&world, 3).await;
    until_message(&world, DEPLOYMENT, &rolls(&bowline)[0], "do not stay ready").await;
    until_up(&world, 3).await;
}

#[tokio::test]
async fn idle_and_paused_workloads_do_not_vouch_for_a_bad_value() {
    let (world, _kubelet) = picky_world().await;
    let bowline = launch(&world).args(["--rollout-deadline", "3s"]).start().await;
    for number in 0..3 {
        let mut idle = recreated(&format!("a-idle-{number}"));
        idle["spec"]["replicas"] = json!(0);
        followed(&world, idle).await;
        let paused = format!("a-paused-{number}");
        followed(&world, recreated(&paused)).await;
        world.patch(DEPLOYMENT, &paused, json!({"spec": {"paused": true}})).await;
    }
    fleet(&world, 6).await;

    set_password(&world, "db", BAD).await;

    until_held(&world, 3).await;
    assert_eq!(rolls(&bowline).iter().filter(|name| name.starts_with("app")).count(), 3);
}

#[tokio::test]
async fn undoing_the_failed_roll_outs_does_not_let_the_bad_value_go_on() {
    let (world, _kubelet) = picky_world().await;
    let bowline = launch(&world).args(["--rollout-deadline", "3s"]).start().await;
    for number in 0..5 {
        followed(&world, auto(&format!("app-{number}"), "db")).await;
    }
    set_password(&world, "db", BAD).await;
    until_held(&world, 2).await;

    for name in rolls(&bowline) {
        world.kubectl(["rollout", "undo", &format!("deployment/{name}")]).await;
        until_message(&world, DEPLOYMENT, &name, "old Pods remain").await;
    }

    barrier(&world, &bowline).await;
    until_held(&world, 2).await;
    assert_eq!(rolls(&bowline).len(), 3);
}

#[tokio::test]
async fn mending_or_deleting_the_failed_by_hand_does_not_let_the_bad_value_go_on() {
    let (world, _kubelet) = picky_world().await;
    world.secret("spare").key("password", "A").create().await;
    let bowline = launch(&world).start().await;
    fleet(&world, 6).await;
    set_password(&world, "db", BAD).await;
    until_up(&world, 3).await;
    let failed = rolls(&bowline);
    barrier(&world, &bowline).await;

    let mut literal = recreated(&failed[0]);
    pod_spec(&mut literal)["containers"][0]["env"] = json!([{"name": "PASSWORD", "value": "A"}]);
    for (name, mended) in [(&failed[0], literal), (&failed[1], auto(&failed[1], "spare"))] {
        let spec = &mended["spec"]["template"]["spec"];
        world.patch(DEPLOYMENT, name, json!({"spec": {"template": {"spec": spec}}})).await;
    }
    world.delete(DEPLOYMENT, &failed[2]).await;

    until_up(&world, 5).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline).len(), 3);
    until_held(&world, 3).await;
    bowline.assert_restart_writes_nothing().await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline).len(), 3);

    set_password(&world, "db", "B").await;
    world.until("the rest roll", async || rolls(&bowline).len() == 6).await;
}

#[tokio::test]
async fn losing_sight_of_the_first_wave_does_not_start_the_next() {
    let (world, _kubelet) = picky_world().await;
    let bowline = launch(&world).start().await;
    fleet(&world, 5).await;
    set_password(&world, "db", BAD).await;
    until_up(&world, 2).await;
    let first = rolls(&bowline);

    let hidden = first.clone();
    let _refusal = bowline.api().refuse(500, move |request| hidden.contains(&request.name));
    for name in &first {
        world.annotate(DEPLOYMENT, name, "note", "new").await;
        let has_failed =
            |it: &bowline_testkit::ApiRequest| it.name == *name && it.status == Some(500);
        world.until("a run fails", async || bowline.api().requests().iter().any(has_failed)).await;
    }

    turns::roll_another(&world).await;
    assert_eq!(rolls(&bowline).len(), 4, "{:?}", rolls(&bowline));
}

#[tokio::test]
#[ignore = "a measurement, which takes minutes"]
async fn a_good_change_takes_at_most_twice_as_long_as_without_waves() {
    for start_up in [0, 5].map(Duration::from_secs) {
        let mut times = Vec::new();
        for first_wave in ["0", "3"] {
            let world = support::world(MODULES).await;
            world.secret("db").key("password", "A").create().await;
            let _kubelet = Kubelet::with_hook(&world, move |pod| async move {
                tokio::time::sleep(start_up).await;
                pod.run_normally().await
            })
            .await;
            // With a second namespace, one turn is kept back.
            world.namespace("other").await;
            let bowline = Bowline::launch(&world, MODULES).env("BOWLINE_LOG_LEVEL", "warn");
            let bowline = bowline.args(["--rollout-first-wave", first_wave]);
            let alone = bowline.clone().namespaces(&[world.name()]);
            let bowline = if first_wave == "0" { alone } else { bowline }.start().await;
            fleet(&world, 30).await;

            let began = Instant::now();
            set_password(&world, "db", "B").await;
            until_all_current(&world, &bowline, 30).await;
            times.push(began.elapsed());
        }
        println!(
            "Pods that start in {start_up:?}: {:.1?} without waves, {:.1?} with",
            times[0], times[1]
        );
        assert!(times[1] <= 2 * times[0]);
    }
}
