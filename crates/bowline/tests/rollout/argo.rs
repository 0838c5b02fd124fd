//! Argo's Rollouts. Where a test writes the status itself, it is as Argo's controller writes it.
//!
//! The states and fields were checked against the source of Argo Rollouts 1.9.1. The ignored tests run
//! its real controller: canary, blue-green, `workloadRef` and `restartAt`. Traffic routers and analyses
//! are not run.

use std::path::PathBuf;

use bowline_testkit::{ControlPlane, Process};

use crate::{
    waves::{BAD, picky_kubelet},
    *,
};

const ARGO: &str = "Rollout";
const CRD: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rollouts.argoproj.io}
spec:
  group: argoproj.io
  scope: Namespaced
  names: {kind: Rollout, plural: rollouts}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
";

fn rollout(name: &str, secret: &str, steps: Value) -> Value {
    let mut rollout = workload(ARGO, name, secret, json!({ROLLOUT: "auto"}));
    rollout["apiVersion"] = json!("argoproj.io/v1alpha1");
    rollout["spec"]["replicas"] = json!(2);
    rollout["spec"]["strategy"] = json!({"canary": {"steps": steps}});
    rollout
}

/// Writes the status of a Rollout's present generation.
async fn observe(world: &World, name: &str, phase: &str, updated: i32) -> i64 {
    let generation = generation(world, ARGO, name).await;
    let status = json!({
        "observedGeneration": generation.to_string(),
        "phase": phase,
        "abort": phase == "Degraded",
        "currentPodHash": "new",
        "stableRS": if phase == "Healthy" { "new" } else { "old" },
        "replicas": 2,
        "updatedReplicas": updated,
        "availableReplicas": 2,
    });
    world.patch_status(ARGO, name, status).await;
    generation
}

async fn generation(world: &World, kind: &str, name: &str) -> i64 {
    world.get(kind, name).await.unwrap()["metadata"]["generation"].as_i64().unwrap()
}

#[tokio::test]
async fn its_crd_may_come_and_go_and_its_states_are_followed() {
    let world = support::dedicated_world(MODULES).await;
    world.secret("db").key("password", "A").create().await;
    let bowline = launch(&world).start().await;
    barrier(&world, &bowline).await;
    assert!(support::cli(&world, &["why", "rollout/web"]).await.stderr.contains("has no kind"));

    world.control_plane().install(CRD).await.unwrap();
    world.apply(rollout("web", "db", json!([]))).await;
    observe(&world, "web", "Healthy", 2).await;
    until_state(&world, ARGO, "web", "current").await;
    set_password(&world, "db", "B").await;
    until_state(&world, ARGO, "web", "rolling").await;

    observe(&world, "web", "Paused", 1).await;
    assert_eq!(until_message(&world, ARGO, "web", "is paused").await["state"], "stale");
    let status = support::cli(&world, &["status"]).await.into_result().unwrap();
    assert!(status.contains("rollout/web") && status.contains("is paused"), "{status}");
    observe(&world, "web", "Degraded", 0).await;
    assert_eq!(until_message(&world, ARGO, "web", "was aborted").await["state"], "stalled");
    assert_eq!(observe(&world, "web", "Healthy", 2).await, 2, "one change of its spec");
    until_state(&world, ARGO, "web", "current").await;

    world.delete("CustomResourceDefinition", "rollouts.argoproj.io").await;
    world.until_gone("CustomResourceDefinition", "rollouts.argoproj.io").await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["web"]);
    assert!(!bowline.log().contains("ERROR"));
}

/// A cluster in which Argo's own controller runs, from the source tree in `BOWLINE_TEST_ARGO`.
async fn with_argo() -> (World, Kubelet, Process) {
    let tree = PathBuf::from(std::env::var_os("BOWLINE_TEST_ARGO").expect("see docs/testing.md"));
    let files = tree.join("manifests/crds").read_dir().unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.to_string_lossy().ends_with("-crd.yaml"));
    let crds: String =
        files.map(|file| format!("---\n{}", std::fs::read_to_string(file).unwrap())).collect();
    let world = World::on(&ControlPlane::builder().crds(crds).start().await.unwrap()).await;
    let controller = world.program(tree.join("rollouts-controller"));
    let controller = controller.arg("--kubeconfig").arg(world.kubeconfig());
    let controller = controller.env("AWS_EC2_METADATA_DISABLED", "true");
    let controller =
        controller.args(["--leader-elect=false", "--metricsPort=0", "--healthzPort=0"]);
    world.secret("db").key("password", "A").create().await;
    let kubelet = picky_kubelet(&world, |_, password| password == BAD).await;
    (world, kubelet, controller.spawn())
}

async fn healthy(world: &World, rollout: Value) -> i64 {
    let name = rollout["metadata"]["name"].as_str().unwrap();
    world.apply(&rollout).await;
    world.until_object(ARGO, name, |it| it["status"]["phase"] == "Healthy").await;
    until_state(world, ARGO, name, "current").await;
    generation(world, ARGO, name).await
}

async fn pods(world: &World, name: &str) -> Vec<Value> {
    let mut pods = world.list_labelled("Pod", &format!("app={name}")).await;
    pods.retain(|pod| pod["metadata"]["deletionTimestamp"].is_null());
    pods.iter().map(|pod| pod["metadata"]["uid"].clone()).collect()
}

/// Makes a change, and waits until a Rollout is current with none of the Pods that it had.
async fn until_replaced(world: &World, name: &str, change: impl Future<Output = ()>) {
    let old = pods(world, name).await;
    change.await;
    let are_gone = async || pods(world, name).await.iter().all(|pod| !old.contains(pod));
    world.until("its Pods are replaced", are_gone).await;
    until_state(world, ARGO, name, "current").await;
}

#[tokio::test]
#[ignore = "needs Argo's controller in BOWLINE_TEST_ARGO"]
async fn a_real_canary_is_reported_as_paused_or_aborted_and_never_promoted() {
    let (world, _kubelet, _argo) = with_argo().await;
    let bowline = launch(&world).start().await;
    let first =
        healthy(&world, rollout("web", "db", json!([{"setWeight": 50}, {"pause": {}}]))).await;
    let old = pods(&world, "web").await;
    let keeps_an_old_pod = async || pods(&world, "web").await.iter().any(|pod| old.contains(pod));
    let lineage = r#"{"claim":{"edition":2}}"#;

    world
        .secret("db")
        .key("password", "B")
        .annotation("bowline.dev/lineage", lineage)
        .update()
        .await;

    until_message(&world, ARGO, "web", "is paused").await;
    barrier(&world, &bowline).await;
    assert!(keeps_an_old_pod().await);
    let why = support::cli(&world, &["why", "secret/db"]).await.into_result().unwrap();
    assert!(why.contains("Rollout web") && !why.contains("Pod web"), "{why}");

    world.patch_status(ARGO, "web", json!({"abort": true})).await;
    until_message(&world, ARGO, "web", "was aborted").await;
    barrier(&world, &bowline).await;
    assert!(keeps_an_old_pod().await);

    let promote = async {
        world.patch_status(ARGO, "web", json!({"abort": false, "promoteFull": true})).await;
    };
    until_replaced(&world, "web", promote).await;
    assert_eq!(generation(&world, ARGO, "web").await, first + 1);

    // A canary would leave a Pod on the revoked password.
    let revoked = r#"{"claim":{"edition":3,"cause":"revocation"}}"#;
    let secret = world.secret("db").key("password", "C").annotation("bowline.dev/lineage", revoked);
    let revoke = async { _ = secret.annotation("bowline.dev/revoked", "true").update().await };
    until_replaced(&world, "web", revoke).await;
    assert_eq!(generation(&world, ARGO, "web").await, first + 2);
}

#[tokio::test]
#[ignore = "needs Argo's controller in BOWLINE_TEST_ARGO"]
async fn a_real_rollout_restarts_through_its_workload_ref_or_in_place() {
    let (world, _kubelet, _argo) = with_argo().await;
    let bowline = launch(&world).elected().start().await;
    let mut lender = auto("borrower", "db");
    lender["spec"]["replicas"] = json!(0);
    world.apply(lender).await;
    let mut borrower = rollout("borrower", "db", json!([]));
    borrower["metadata"]["annotations"] = json!({});
    borrower["spec"].as_object_mut().unwrap().remove("template");
    borrower["spec"]["workloadRef"] =
        json!({"apiVersion": "apps/v1", "kind": DEPLOYMENT, "name": "borrower"});
    let first = healthy(&world, borrower).await;

    until_replaced(&world, "borrower", set_password(&world, "db", "B")).await;
    until_state(&world, DEPLOYMENT, "borrower", "current").await;
    barrier(&world, &bowline).await;
    assert_eq!(rolls(&bowline), ["borrower"]);
    assert_eq!(generation(&world, ARGO, "borrower").await, first);
    let why = support::cli(&world, &["why", "secret/db"]).await.into_result().unwrap();
    assert!(why.contains("Rollout borrower") && why.contains("Every link holds"), "{why}");

    world.secret("own").key("password", "A").create().await;
    let mut in_place = rollout("in-place", "own", json!([{"setWeight": 50}, {"pause": {}}]));
    in_place["metadata"]["annotations"]["reloader.stakater.com/rollout-strategy"] =
        json!("restart");
    let first = healthy(&world, in_place).await;

    until_replaced(&world, "in-place", set_password(&world, "own", "B")).await;
    let in_place = world.get(ARGO, "in-place").await.unwrap();
    assert!(stamp(&in_place).is_null() && in_place["spec"]["restartAt"].is_string());
    assert_eq!(in_place["metadata"]["generation"], first + 1);
}

#[tokio::test]
#[ignore = "needs Argo's controller in BOWLINE_TEST_ARGO"]
async fn real_rollouts_stop_a_bad_value_and_take_the_corrected_one() {
    let (world, _kubelet, _argo) = with_argo().await;
    let args = ["--rollout-first-wave", "1", "--rollout-deadline", "5s"];
    let bowline = launch(&world).args(args).start().await;
    let service = json!({"selector": {"app": "blue"}, "ports": [{"port": 80}]});
    world.apply(json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "blue"}, "spec": service})).await;
    let mut blue = rollout("blue", "db", json!([]));
    blue["spec"]["strategy"] =
        json!({"blueGreen": {"activeService": "blue", "scaleDownDelaySeconds": 8}});
    healthy(&world, blue).await;
    healthy(&world, rollout("canary", "db", json!([]))).await;

    set_password(&world, "db", BAD).await;
    world.until_event("Secret", "db", "ChangeStopped").await;
    assert_eq!(rolls(&bowline).len(), 1);

    until_replaced(
        &world,
        "blue",
        until_replaced(&world, "canary", set_password(&world, "db", "B")),
    )
    .await;
    assert_eq!(rolls(&bowline).len(), 3);
}
