//! Installing, restarting and planning, and what Bowline keeps and shows.

use crate::*;

#[tokio::test]
async fn installing_and_restarting_roll_nothing_and_a_change_meanwhile_rolls_once() {
    let (world, _kubelet) = world().await;
    world.apply(auto("web", "db")).await;
    until_available(&world, DEPLOYMENT, "web").await;
    set_password(&world, "db", "B").await;
    let bowline = launch(&world).start().await;
    barrier(&world, &bowline).await;
    bowline.assert_restart_writes_nothing().await;
    assert!(rolls(&bowline).is_empty());

    bowline.kill();
    set_password(&world, "db", "C").await;
    set_password(&world, "db", "D").await;
    bowline.restart();

    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);
}

#[tokio::test]
async fn losing_the_digest_key_rolls_nothing() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    followed(&world, auto("web", "db")).await;
    let before = until_state(&world, DEPLOYMENT, "web", "current").await;

    bowline.kill();
    world.delete("Secret", "bowline-identity").await;
    bowline.restart();

    world.until_object(DEPLOYMENT, "web", |web| record(web)["sources"] != before["sources"]).await;
    barrier(&world, &bowline).await;
    assert!(rolls(&bowline).is_empty());
}

#[tokio::test]
async fn a_plan_names_the_restart_that_run_then_makes() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    followed(&world, auto("web", "db")).await;
    assert!(bowline.terminate().await.success());
    assert_eq!(launch(&world).plan().await.status.code(), Some(0));

    set_password(&world, "db", "B").await;
    let plan = launch(&world).plan().await;

    assert_eq!(plan.status.code(), Some(2));
    let change = format!("patch Deployment {}/web: restart it for Secret/db", world.name());
    assert!(plan.stdout.contains(&change), "{}", plan.stdout);
    bowline.restart();
    bowline.until_log(&change).await;
}

#[tokio::test]
async fn a_workload_that_has_not_opted_in_is_not_kept_in_memory() {
    let (world, _kubelet) = world().await;
    let mut idle = workload(DEPLOYMENT, "idle", "db", json!({}));
    idle["spec"]["replicas"] = json!(0);
    world.apply(idle).await;
    let bowline = launch(&world).start().await;
    bowline.settled().await;
    assert!(bowline.api().requests().iter().all(|request| request.name != "idle"));

    world.secret("unrelated").annotation(ROLLOUT, "auto").create().await;

    world
        .until("its spec is looked at", async || {
            bowline.api().requests().iter().any(|it| it.name == "idle")
        })
        .await;
    bowline.settled().await;
    assert_eq!(bowline.metric("bowline_cached_bodies").await, 0.0);
}

#[tokio::test]
async fn no_value_shows_and_equal_values_have_unequal_digests() {
    let values = ["first-marked-value", "second-marked-value", "marked-setting"];
    let (world, _kubelet) = world().await;
    set_password(&world, "db", values[0]).await;
    world.config_map("settings").key("mode", values[2]).create().await;
    let bowline = launch(&world).start().await;
    let mut web = auto("web", "db");
    pod_spec(&mut web)["containers"][0]["envFrom"] =
        json!([{"configMapRef": {"name": "settings"}}]);
    followed(&world, web).await;
    followed(&world, auto("twin", "db")).await;

    set_password(&world, "db", values[1]).await;
    let web = until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    let twin = until_rolled(&world, &bowline, DEPLOYMENT, "twin", 1).await;
    world.secret("db").key("other", values[1]).remove_key("password").update().await;
    world.until_event(DEPLOYMENT, "web", "RolloutStalled").await;

    let content = |record: &Value| record["sources"]["Secret/db"].as_str().unwrap()[9..].to_owned();
    assert_ne!(content(&web), content(&twin));
    bowline.assert_no_leak(&values, &[&launch(&world).plan().await.stdout]).await;
}

#[tokio::test]
async fn flags_that_cannot_work_are_refused_with_the_fix() {
    let world = support::world(MODULES).await;
    for (flags, fix) in [
        (&["--rollout-concurrency", "0"][..], "1 or more"),
        (&["--rollout-first-wave", "few"], "a whole number"),
        (&["--rollout-webhook-format", "xml"], "json or slack"),
        (&["--rollout-webhook-secret", "Hook"], "the name of a Secret"),
        (&["--rollout-debounce", "2"], "such as 30s"),
        (&["--rollout-deadline", "0s"], "1s or more"),
        (&["--reloader-report-only"], "add --reloader-annotations"),
        (&["--reloader-annotations", "--reloader-namespaces", "Team"], "such as team-*"),
    ] {
        let output = support::cli(&world, &[&["plan", "--modules", MODULES], flags].concat()).await;
        assert!(
            !output.status.success() && output.stderr.contains(fix),
            "{flags:?}: {}",
            output.stderr
        );
    }
}
