//! Reloader's annotations, and the changeover from it.

use crate::*;

const AUTO: &str = "reloader.stakater.com/auto";
const RELOAD: &str = "secret.reloader.stakater.com/reload";

fn idle(name: &str, secret: &str, annotations: Value) -> Value {
    let mut workload = workload(DEPLOYMENT, name, secret, annotations);
    workload["spec"]["replicas"] = json!(0);
    workload
}

#[tokio::test]
async fn its_annotations_choose_the_same_workloads() {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    world
        .secret("matched")
        .annotation("reloader.stakater.com/match", "true")
        .key("password", "A")
        .create()
        .await;
    world
        .secret("ignored")
        .annotation("reloader.stakater.com/ignore", "true")
        .key("password", "A")
        .create()
        .await;
    world.secret("api-token").key("token", "A").create().await;
    world.secret("still").key("password", "A").create().await;
    let bowline = launch(&world).args(["--reloader-annotations"]).start().await;

    let search = json!({"reloader.stakater.com/search": "true"});
    for workload in [
        idle("off", "db", json!({AUTO: "false"})),
        idle("other-kind", "db", json!({"configmap.reloader.stakater.com/auto": "true"})),
        idle("unmatched", "db", search.clone()),
        idle("ignoring", "ignored", json!({AUTO: "true", RELOAD: "ignored"})),
        idle(
            "excluding",
            "db",
            json!({AUTO: "true", "secrets.exclude.reloader.stakater.com/reload": "x, db"}),
        ),
    ] {
        world.apply(workload).await;
    }
    let mut in_template = idle("in-template", "db", json!({}));
    in_template["spec"]["template"]["metadata"]["annotations"] = json!({AUTO: "true"});
    for workload in [
        in_template,
        idle("auto", "db", json!({AUTO: "true"})),
        idle("typed", "db", json!({"secret.reloader.stakater.com/auto": "1"})),
        idle(
            "pausing",
            "db",
            json!({AUTO: "true", "deployment.reloader.stakater.com/pause-period": "1h"}),
        ),
        idle("searching", "matched", search),
        idle("listing", "still", json!({RELOAD: "(, api-.*"})),
    ] {
        followed(&world, workload).await;
    }

    world.secret("api-token").key("unread", "B").update().await;
    for secret in ["db", "matched", "ignored"] {
        set_password(&world, secret, "B").await;
    }

    barrier(&world, &bowline).await;
    assert_eq!(sorted_rolls(&bowline), ["auto", "in-template", "listing", "searching", "typed"]);
    assert!(
        world.until_event(DEPLOYMENT, "listing", "InvalidSpec").await.contains(r#""(" is neither"#)
    );
}

#[tokio::test]
async fn they_count_only_in_the_chosen_namespaces() {
    let left = support::world(MODULES).await;
    let moved = left.namespace("moved").await;
    let bowline = launch(&left)
        .args(["--reloader-annotations", "--reloader-namespaces", "*-moved"])
        .start()
        .await;
    for (world, name) in [(&left, "left"), (&moved, "moved")] {
        world.secret("db").key("password", "A").create().await;
        world.apply(idle(name, "db", json!({AUTO: "true"}))).await;
    }
    until_state(&moved, DEPLOYMENT, "moved", "current").await;

    set_password(&left, "db", "B").await;
    set_password(&moved, "db", "B").await;

    until_rolled(&moved, &bowline, DEPLOYMENT, "moved", 1).await;
    barrier(&left, &bowline).await;
    assert_eq!(rolls(&bowline), ["moved"]);
}

#[tokio::test]
async fn report_only_leaves_the_restart_to_reloader_and_its_variable_alone() {
    let (world, _kubelet) = world().await;
    let bowline =
        launch(&world).args(["--reloader-annotations", "--reloader-report-only"]).start().await;
    followed(&world, workload(DEPLOYMENT, "web", "db", json!({AUTO: "true"}))).await;

    set_password(&world, "db", "B").await;
    assert!(world.until_event(DEPLOYMENT, "web", "StalePods").await.contains("only reported on"));
    world.kubectl(["set", "env", "deployment/web", "STAKATER_DB_SECRET=1"]).await;
    until_state(&world, DEPLOYMENT, "web", "current").await;
    assert!(rolls(&bowline).is_empty());

    drop(bowline);
    let bowline = launch(&world).args(["--reloader-annotations"]).start().await;
    set_password(&world, "db", "C").await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    let mut web = world.get(DEPLOYMENT, "web").await.unwrap();
    assert_eq!(pod_spec(&mut web)["containers"][0]["env"][1]["name"], "STAKATER_DB_SECRET");
}

#[tokio::test]
async fn a_pause_is_for_deployments_alone_and_a_match_may_come_with_the_change() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).args(["--reloader-annotations"]).start().await;
    let pausing = json!({AUTO: "true", "deployment.reloader.stakater.com/pause-period": "1h"});
    followed(&world, workload("StatefulSet", "queue", "db", pausing)).await;
    followed(&world, idle("searching", "db", json!({"reloader.stakater.com/search": "true"})))
        .await;

    let secret = world.secret("db").key("password", "B");
    secret.annotation("reloader.stakater.com/match", "true").update().await;

    until_rolled(&world, &bowline, "StatefulSet", "queue", 1).await;
    until_rolled(&world, &bowline, DEPLOYMENT, "searching", 1).await;
}

#[tokio::test]
async fn reloading_all_leaves_out_only_what_opts_out() {
    let (world, _kubelet) = world().await;
    let ignored = world.secret("ignored").annotation("reloader.stakater.com/ignore", "true");
    ignored.key("password", "A").create().await;
    let bowline = launch(&world).args(["--auto-reload-all"]).start().await;
    for workload in [
        idle("off", "db", json!({AUTO: "false"})),
        idle("secrets-off", "db", json!({"secret.reloader.stakater.com/auto": "false"})),
        idle("excluding", "db", json!({"secrets.exclude.reloader.stakater.com/reload": "db"})),
        idle("ignoring", "ignored", json!({})),
        idle("never", "db", json!({ROLLOUT: "never"})),
    ] {
        world.apply(workload).await;
    }
    followed(&world, idle("silent", "db", json!({}))).await;
    barrier(&world, &bowline).await;

    set_password(&world, "ignored", "B").await;
    set_password(&world, "db", "B").await;

    until_rolled(&world, &bowline, DEPLOYMENT, "silent", 1).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["silent"]);
}

#[tokio::test]
async fn a_job_and_a_cron_job_are_told_once_that_nothing_is_done_for_them() {
    let (world, _kubelet) = world().await;
    let mut job = workload("Job", "job", "db", json!({AUTO: "true"}));
    (job["apiVersion"], job["spec"]["selector"]) = (json!("batch/v1"), Value::Null);
    pod_spec(&mut job)["restartPolicy"] = json!("Never");
    let spec = json!({"schedule": "@yearly", "jobTemplate": {"spec": job["spec"]}});
    let metadata = json!({"name": "cron", "annotations": {RELOAD: "db"}});
    world.apply(json!({"apiVersion": "batch/v1", "kind": "CronJob", "metadata": metadata, "spec": spec})).await;
    world.apply(job).await;
    let bowline = launch(&world).args(["--reloader-annotations"]).start().await;

    let told = [("Job", "job", "delete and recreate"), ("CronJob", "cron", "not start a Job")];
    for (kind, name, words) in told {
        assert!(world.until_event(kind, name, "AnnotationIgnored").await.contains(words));
    }
    set_password(&world, "db", "B").await;
    barrier(&world, &bowline).await;
    bowline.assert_restart_writes_nothing().await;

    let status = support::cli(&world, &["status"]).await.into_result().unwrap();
    for (kind, name, words) in told {
        let events = world.events(kind, name).await;
        assert_eq!(events.iter().filter(|it| it.reason == "AnnotationIgnored").count(), 1);
        assert!(status.contains(words), "{status}");
    }
    assert_eq!(world.list("Job").await.len(), 1);
}
