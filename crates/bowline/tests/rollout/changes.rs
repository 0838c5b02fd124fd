//! Which changes restart which workloads.

use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;

use crate::*;

#[tokio::test]
async fn each_kind_rolls_once_and_its_new_pods_have_the_new_value() {
    let world = support::world(MODULES).await;
    let latest = Arc::new(Mutex::new(BTreeMap::new()));
    let started = latest.clone();
    let _kubelet = Kubelet::with_hook(&world, move |pod| {
        started
            .lock()
            .insert(pod.label("app").unwrap().to_owned(), pod.env("PASSWORD").unwrap().to_owned());
        pod.run_normally()
    })
    .await;
    world.secret("db").key("password", "A").create().await;
    let bowline = launch(&world).start().await;
    let workloads = [("DaemonSet", "agent"), ("StatefulSet", "queue"), (DEPLOYMENT, "web")];
    for (kind, name) in workloads {
        followed(&world, workload(kind, name, "db", json!({ROLLOUT: "auto"}))).await;
    }

    set_password(&world, "db", "B").await;

    for (kind, name) in workloads {
        let record = until_rolled(&world, &bowline, kind, name, 1).await;
        assert_eq!(record["cause"], json!(["Secret/db"]));
        assert_eq!(latest.lock()[name], "B");
        assert!(world.until_event(kind, name, "RolledOut").await.contains("Secret/db"));
    }
    barrier(&world, &bowline).await;
    assert_eq!(sorted_rolls(&bowline), ["agent", "queue", "web"]);
}

#[tokio::test]
async fn the_example_rolls_for_what_it_consumes_and_for_nothing_else() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    world.apply(support::example("rollout.yaml")).await;
    world
        .until_object(DEPLOYMENT, "checkout", |it| {
            record(it)["sources"].as_object().is_some_and(|all| all.len() == 2)
        })
        .await;

    world.secret("payments").key("webhook-key", "new").label("team", "shop").update().await;
    world.config_map("checkout").annotation("note", "new").update().await;
    barrier(&world, &bowline).await;
    assert!(rolls(&bowline).is_empty());

    world.config_map("checkout").key("logo", [0xff, 0xfe]).update().await;
    let record = until_rolled(&world, &bowline, DEPLOYMENT, "checkout", 1).await;
    assert_eq!(record["cause"], json!(["ConfigMap/checkout"]));
}

#[tokio::test]
async fn an_annotated_secret_rolls_its_consumers_unless_they_say_otherwise() {
    let (world, _kubelet) = world().await;
    world.secret("db").annotation(ROLLOUT, " auto\n").update().await;
    world.secret("plain").key("password", "A").create().await;
    let bowline = launch(&world).start().await;
    world.apply(workload(DEPLOYMENT, "bystander", "plain", json!({}))).await;
    world.apply(workload(DEPLOYMENT, "rendered", "db", json!({ROLLOUT: "managed"}))).await;
    let mut job = workload("Job", "job", "db", json!({ROLLOUT: "auto"}));
    job["apiVersion"] = json!("batch/v1");
    job["spec"]["selector"] = Value::Null;
    pod_spec(&mut job)["restartPolicy"] = json!("Never");
    world.apply(job).await;
    followed(&world, workload(DEPLOYMENT, "never", "db", json!({ROLLOUT: "never"}))).await;
    followed(&world, workload(DEPLOYMENT, "web", "db", json!({}))).await;

    set_password(&world, "plain", "B").await;
    set_password(&world, "db", "B").await;

    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);
    for write in bowline.api().writes_since(Default::default()) {
        let is_followed =
            write.is("patch", "deployments") && ["never", "web", "barrier"].contains(&&*write.name);
        let is_identity =
            write.is("create", "secrets") && write.body()["metadata"]["name"] == "bowline-identity";
        assert!(is_followed || is_identity || write.resource == "events", "{write:?}");
    }

    world.secret("db").remove_annotation(ROLLOUT).update().await;
    let released = world.until_object(DEPLOYMENT, "web", |web| record(web).is_null()).await;
    assert!(stamp(&released).is_string(), "removing the stamp would restart it");
}

#[tokio::test]
async fn a_recreated_secret_rolls_once_if_its_content_is_new() {
    let (world, _kubelet) = world().await;
    world.secret("db").annotation(ROLLOUT, "auto").update().await;
    let bowline = launch(&world).start().await;
    followed(&world, workload(DEPLOYMENT, "web", "db", json!({}))).await;
    let recreate = async |password: &str| {
        world.delete("Secret", "db").await;
        let record = until_state(&world, DEPLOYMENT, "web", "stalled").await;
        assert!(record["message"].as_str().unwrap().contains("Secret db does not exist"));
        world.secret("db").annotation(ROLLOUT, "auto").key("password", password).create().await;
    };

    recreate("A").await;
    until_state(&world, DEPLOYMENT, "web", "current").await;
    barrier(&world, &bowline).await;
    assert!(rolls(&bowline).is_empty());

    recreate("B").await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);
}

#[tokio::test]
async fn a_new_workload_is_stalled_only_if_its_source_does_not_follow_it() {
    let (world, _kubelet) = world().await;
    world.apply(auto("web", "late")).await;
    let patient = launch(&world).env("BOWLINE_ROLLOUT_DEBOUNCE", "10m").start().await;
    patient.settled().await;

    world.secret("late").key("password", "A").create().await;

    until_state(&world, DEPLOYMENT, "web", "current").await;
    let writes = patient.api().writes_since(Default::default());
    assert!(writes.iter().all(|write| !write.body().to_string().contains("stalled")));

    world.apply(auto("lonely", "never")).await;
    drop(patient);
    let _bowline = launch(&world).start().await;
    until_message(&world, DEPLOYMENT, "lonely", "Secret never does not exist").await;
}

#[tokio::test]
async fn an_optional_source_that_comes_or_goes_is_a_change() {
    let (world, _kubelet) = world().await;
    let bowline = launch(&world).start().await;
    let mut web = auto("web", "db");
    pod_spec(&mut web)["containers"][0]["envFrom"] =
        json!([{"configMapRef": {"name": "extra", "optional": true}}]);
    followed(&world, web).await;

    world.config_map("extra").key("DEBUG", "1").create().await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;

    world.delete("ConfigMap", "extra").await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 2).await;
}

#[tokio::test]
async fn nothing_rolls_into_a_missing_key_even_of_a_source_that_is_not_followed() {
    let (world, _kubelet) = world().await;
    world.secret("db").annotation(ROLLOUT, "auto").update().await;
    world.config_map("settings").key("mode", "a").key("size", "1").create().await;
    let bowline = launch(&world).start().await;
    let mut web = workload(DEPLOYMENT, "web", "db", json!({}));
    let mode = json!({"name": "MODE", "valueFrom": {"configMapKeyRef": {"name": "settings", "key": "mode"}}});
    pod_spec(&mut web)["containers"][0]["env"].as_array_mut().unwrap().push(mode);
    followed(&world, web).await;

    world.config_map("settings").remove_key("mode").update().await;
    set_password(&world, "db", "B").await;

    let warning = world.until_event(DEPLOYMENT, "web", "RolloutStalled").await;
    assert!(
        warning.contains(r#"ConfigMap settings has no key "mode" (it has: size)"#),
        "{warning}"
    );
    assert!(rolls(&bowline).is_empty());

    world.config_map("settings").key("mode", "a").update().await;
    until_rolled(&world, &bowline, DEPLOYMENT, "web", 1).await;
}
