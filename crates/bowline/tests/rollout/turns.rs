//! Namespaces share the turns, and nothing keeps one for ever.

use tokio::task::JoinSet;

use crate::{
    waves::{BAD, picky_world},
    *,
};

async fn count_rolling(world: &World) -> usize {
    world.list(DEPLOYMENT).await.iter().filter(|it| record(it)["state"] == "rolling").count()
}

/// Starts roll-outs that never finish, each for a Secret of its own.
async fn break_roll_outs(world: &World, count: usize) {
    let names: Vec<_> = (0..count).map(|number| format!("broken-{number}")).collect();
    let prepare = async |name: &String| {
        world.secret(name).key("password", "A").create().await;
        followed(world, auto(name, name)).await;
        set_password(world, name, BAD).await;
        world.until_object(DEPLOYMENT, name, |it| record(it)["state"] != "current").await;
    };
    futures::future::join_all(names.iter().map(prepare)).await;
}

/// Changes ConfigMap `noise` three times a second, until the result is dropped.
async fn make_noise(world: &World) -> JoinSet<()> {
    let (world, mut task) = (world.clone(), JoinSet::new());
    task.spawn(async move {
        let mut beat = tokio::time::interval(std::time::Duration::from_millis(300));
        for number in 0_u64.. {
            beat.tick().await;
            world.config_map("noise").key("count", number.to_string()).update().await;
        }
    });
    task
}

async fn noisy(world: &World, name: &str) {
    world.config_map("noise").key("count", "").create().await;
    let mut workload = auto(name, "db");
    pod_spec(&mut workload)["containers"][0]["envFrom"] =
        json!([{"configMapRef": {"name": "noise"}}]);
    followed(world, workload).await;
}

#[tokio::test]
async fn ten_broken_roll_outs_of_one_namespace_leave_another_its_turn() {
    let (broken, _kubelet) = picky_world().await;
    let other = broken.namespace("other").await;
    other.secret("db").key("password", "A").create().await;
    let bowline = launch(&broken).start().await;
    followed(&other, auto("web", "db")).await;
    break_roll_outs(&broken, 10).await;
    broken.until("nine have turns", async || count_rolling(&broken).await == 9).await;

    set_password(&other, "db", "B").await;

    until_rolled(&other, &bowline, DEPLOYMENT, "web", 1).await;
    assert_eq!(count_rolling(&broken).await, 9);
}

#[tokio::test]
async fn a_revoked_password_waits_for_no_turn_and_no_wave() {
    let (world, _kubelet) = picky_world().await;
    let args = ["--rollout-concurrency", "1", "--rollout-first-wave", "1"];
    let bowline = launch(&world).args(args).start().await;
    waves::fleet(&world, 3).await;
    break_roll_outs(&world, 1).await;
    until_state(&world, DEPLOYMENT, "broken-0", "rolling").await;

    // Since none of them gets ready, a wave would end with the first.
    credentials::revoke(&world, BAD).await;

    world.until("all are restarted", async || rolls(&bowline).len() == 4).await;
}

#[tokio::test]
async fn a_source_that_never_rests_keeps_no_other_change_from_rolling() {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    let (started, mut latest) = tokio::sync::watch::channel(String::new());
    let _kubelet = Kubelet::with_hook(&world, move |pod| {
        started.send_replace(pod.env("PASSWORD").unwrap().to_owned());
        pod.run_normally()
    })
    .await;
    let bowline = launch(&world).start().await;
    noisy(&world, "web").await;
    let noise = make_noise(&world).await;
    world.until("the burst ends", async || !rolls(&bowline).is_empty()).await;

    set_password(&world, "db", "B").await;

    world.until("a Pod has the password", async || *latest.borrow_and_update() == "B").await;
    drop(noise);
    until_state(&world, DEPLOYMENT, "web", "current").await;
}

#[tokio::test]
async fn a_source_that_never_rests_holds_no_turn_past_the_deadline() {
    let (world, _kubelet) = picky_world().await;
    let args = ["--rollout-concurrency", "1", "--rollout-deadline", "5s"];
    let bowline = launch(&world).args(args).start().await;
    noisy(&world, "restless").await;
    set_password(&world, "db", BAD).await;
    let _noise = make_noise(&world).await;
    world.until("it has the turn", async || !rolls(&bowline).is_empty()).await;

    roll_another(&world).await;

    let so_far = rolls(&bowline).len();
    world.until("it gets turns again", async || rolls(&bowline).len() > so_far).await;
}

/// Rolls a workload that has nothing to do with the others.
pub(crate) async fn roll_another(world: &World) {
    world.secret("quiet").key("password", "A").create().await;
    followed(world, auto("quiet", "quiet")).await;
    set_password(world, "quiet", "B").await;
    world.until_event(DEPLOYMENT, "quiet", "RolledOut").await;
}
