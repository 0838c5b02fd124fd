//! Bursts of changes, the limit on roll-outs at once, and those that get stuck.

use bowline_testkit::Exit;
use tokio::sync::watch;

use crate::*;

/// A kubelet under which Pods with the password `slow` get ready only once the sender says so.
async fn gated_kubelet(world: &World) -> (Kubelet, watch::Sender<bool>) {
    let (open, gate) = watch::channel(false);
    let kubelet = Kubelet::with_hook(world, move |pod| {
        let mut gate = gate.clone();
        async move {
            let may_start = async {
                _ = gate.wait_for(|open| *open || pod.env("PASSWORD") != Some("slow")).await
            };
            tokio::select! {
                () = may_start => pod.clone().run_normally().await,
                () = pod.terminating() => Exit::Success,
            }
        }
    });
    (kubelet.await, open)
}

#[tokio::test]
async fn changes_within_the_debounce_give_one_roll() {
    let (world, _kubelet) = world().await;
    world.config_map("settings").key("mode", "a").create().await;
    let bowline = launch(&world).args(["--rollout-debounce", "5s"]).start().await;
    let mut web = auto("web", "db");
    pod_spec(&mut web)["containers"][0]["envFrom"] =
        json!([{"configMapRef": {"name": "settings"}}]);
    followed(&world, web).await;

    // A run that is under way may read the next change too, and then no further run is due.
    bowline.settled().await;
    let runs = bowline.runs().len();
    set_password(&world, "db", "B").await;
    world.until("the first change is seen", async || bowline.runs().len() > runs).await;
    set_password(&world, "db", "C").await;
    world.config_map("settings").key("mode", "b").update().await;

    let record = until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    assert_eq!(record["cause"], json!(["ConfigMap/settings", "Secret/db"]));
    assert_eq!(rolls(&bowline), ["web"]);
}

#[tokio::test]
async fn no_more_roll_at_once_than_the_limit_also_across_a_restart() {
    let world = support::world(MODULES).await;
    let (_kubelet, open) = gated_kubelet(&world).await;
    world.secret("db").key("password", "A").create().await;
    let bowline = launch(&world).args(["--rollout-concurrency", "2"]).start().await;
    let names = ["a", "b", "c", "d"];
    for name in names {
        followed(&world, auto(name, "db")).await;
    }
    let states = async || {
        let all = world.list(DEPLOYMENT).await;
        let mut states: Vec<_> =
            all.iter().map(|it| record(it)["state"].as_str().unwrap().to_owned()).collect();
        states.sort();
        states
    };

    set_password(&world, "db", "slow").await;
    world
        .until("two roll and two wait", async || {
            states().await == ["rolling", "rolling", "stale", "stale"]
        })
        .await;

    bowline.assert_restart_writes_nothing().await;
    world.secret("late").key("password", "A").create().await;
    followed(&world, auto("late", "late")).await;
    set_password(&world, "late", "B").await;
    until_state(&world, DEPLOYMENT, "late", "stale").await;
    assert_eq!(rolls(&bowline).len(), 2);

    open.send_replace(true);
    until_rolled(&world, &bowline, DEPLOYMENT, "late", 1).await;
    for name in names {
        until_rolled(&world, &bowline, DEPLOYMENT, name, 1).await;
    }
    assert_eq!(sorted_rolls(&bowline), ["a", "b", "c", "d", "late"]);
}

#[tokio::test]
async fn a_stuck_roll_out_is_stalled_gives_up_its_place_and_takes_a_fix() {
    let world = support::world(MODULES).await;
    let (_kubelet, _closed) = gated_kubelet(&world).await;
    world.secret("db").key("password", "A").create().await;
    let args = ["--rollout-concurrency", "1", "--rollout-deadline", "2s"];
    let bowline = launch(&world).args(args).start().await;
    let workloads = [(DEPLOYMENT, "web"), ("DaemonSet", "agent")];
    for (kind, name) in workloads {
        followed(&world, workload(kind, name, "db", json!({ROLLOUT: "auto"}))).await;
    }

    set_password(&world, "db", "slow").await;
    for (kind, name) in workloads {
        assert!(world.until_event(kind, name, "RolloutStalled").await.contains("no progress"));
    }
    world
        .until("both count as stale", async || {
            bowline.metric("bowline_stale_workloads").await == 2.0
        })
        .await;

    set_password(&world, "db", "B").await;
    for (kind, name) in workloads {
        until_rolled(&world, &bowline, kind, name, 2).await;
    }
}

#[tokio::test]
async fn a_workload_that_cannot_be_written_gives_up_its_place() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).args(["--rollout-concurrency", "1"]).start().await;
    followed(&world, auto("guarded", "db")).await;
    let _refusal =
        bowline.api().refuse(403, |request| request.is_write() && request.name == "guarded");

    set_password(&world, "db", "B").await;

    world.until_event(DEPLOYMENT, "guarded", "Forbidden").await;
    barrier(&world, &bowline).await;
    assert!(rolls(&bowline).is_empty());
}
