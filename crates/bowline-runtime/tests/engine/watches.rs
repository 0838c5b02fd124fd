//! Watches that are late, refused or lost, and objects that misbehave.

use std::time::Duration;

use bowline_runtime::{CommonStatus, Controller, Cx, Module, Operator, Result, Secret, Settings};
use bowline_testkit::{ApiRequest, ControlPlane, World};
use kube::{CustomResource, CustomResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::rig::{self, Journal, Probe, ProbeStatus, Rig, object, probe, saw, until_saw};

async fn read_secret(cx: &Cx, probe: &Probe) -> Result<ProbeStatus> {
    let secret: Option<Secret> = cx.get(probe, &probe.spec.text).await?;
    Journal::ran(cx, probe);
    Ok(saw(secret.as_ref().map_or(Ok("nothing"), |secret| secret.text("k"))?))
}

#[tokio::test]
async fn a_relist_after_410_finds_what_was_deleted_or_replaced_in_the_gap() {
    let world = World::on(&ControlPlane::builder().crds(rig::crds()).start().await.unwrap()).await;
    let rig = Rig::start(&world, Controller::new(read_secret));
    for name in ["deleted", "replaced", "untouched"] {
        world.secret(name).key("k", "old").create().await;
        probe(&world, name, name).await;
        until_saw(&world, name, "old").await;
    }
    probe(&world, "leaver", "untouched").await;
    until_saw(&world, "leaver", "old").await;
    rig.settled().await;
    rig.journal.take();

    let gap = rig.api.cut(|_| true);
    world.delete("Secret", "deleted").await;
    world.delete("Secret", "replaced").await;
    world.secret("replaced").key("k", "new").create().await;
    world.delete("Probe", "leaver").await;
    world.control_plane().restart_api_server().await;
    let mark = rig.api.mark();
    gap.end();

    until_saw(&world, "deleted", "nothing").await;
    until_saw(&world, "replaced", "new").await;
    rig.settled().await;
    assert!(
        rig.api.requests_since(mark).iter().any(|request| request.is("list", "secrets")),
        "there was no relist"
    );
    assert_eq!(rig.gauge("bowline_objects"), 3);
    assert!(!rig.journal.take().contains(&"untouched".to_owned()));
}

#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "test.bowline.dev", version = "v1", kind = "Late", namespaced)]
struct LateSpec {
    text: String,
}

#[tokio::test]
async fn a_crd_that_is_installed_later_is_waited_for() {
    async fn read_late(cx: &Cx, probe: &Probe) -> Result<ProbeStatus> {
        Ok(saw(cx.require::<Late>(probe, "late").await?.spec.text))
    }
    let world = rig::world().await;
    let rig = Rig::start(&world, Controller::new(read_late).reads::<Late>());
    probe(&world, "p", "").await;
    assert!(
        world.until_reason("Probe", "p", "NotInstalled").await.contains("lates.test.bowline.dev")
    );
    assert_eq!(rig.monitor.problems().len(), 1);

    world.apply(json!(Late::crd())).await;
    world.until_reason("Probe", "p", "SourceMissing").await;
    world.apply(object("Late", "late", json!({"text": "here"}))).await;

    until_saw(&world, "p", "here").await;
    assert!(rig.monitor.problems().is_empty());
}

fn operator_for(world: &World) -> (kube::Config, Settings, bowline_testkit::ApiProxy) {
    let (api, mut settings) = (bowline_testkit::ApiProxy::start(world), Settings::default());
    settings.namespaces = world.namespaces();
    (api.config(), settings, api)
}

#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "gateway.networking.k8s.io",
    version = "v1",
    kind = "Gateway",
    namespaced,
    status = "CommonStatus"
)]
struct GatewaySpec {}

#[tokio::test]
async fn a_crd_in_a_group_under_k8s_io_is_reconciled() {
    async fn accept(_: &Cx, _: &Gateway) -> Result<()> {
        Ok(())
    }
    let mut crd = json!(Gateway::crd());
    crd["metadata"]["annotations"] = json!({"api-approved.kubernetes.io": "unapproved, a test"});
    let world = World::with_crds(&crd.to_string()).await;
    let (config, settings, _api) = operator_for(&world);
    let module = Module::new().controller(Controller::new(accept));
    let operator = Operator::new(config, settings, [module]).unwrap();

    world.apply(json!(Gateway::new("edge", GatewaySpec {}))).await;

    operator.run(async { _ = world.until_ready("Gateway", "edge").await }).await.unwrap();
}

#[tokio::test]
async fn in_a_plan_a_kind_without_a_crd_has_no_objects_and_one_in_another_version_is_an_error() {
    #[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
    #[kube(group = "test.bowline.dev", version = "v1", kind = "Absent", namespaced)]
    struct AbsentSpec {}
    #[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
    #[kube(group = "absent.bowline.dev", version = "v1", kind = "Alone", namespaced)]
    struct AloneSpec {}
    #[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
    #[kube(group = "test.bowline.dev", version = "v2", kind = "Config", root = "Next", namespaced)]
    struct NextSpec {}
    async fn accept<K: Sync>(_: &Cx, _: &K) -> Result<()> {
        Ok(())
    }
    let world = rig::world().await;
    probe(&world, "p", "").await;
    let (config, settings, _api) = operator_for(&world);
    let module = Module::new()
        .controller(Controller::new(accept::<Probe>))
        .controller(Controller::new(accept::<Absent>))
        .controller(Controller::new(accept::<Alone>))
        .controller(Controller::new(accept::<Next>));

    let plan = Operator::plan(config, settings, [module]).await.unwrap();

    assert_eq!(plan.examined, 1);
    let [error] = &plan.errors[..] else { panic!("{:?}", plan.errors) };
    assert!(error.contains("configs.test.bowline.dev") && error.contains("version v2"), "{error}");
}

async fn grant(world: &World, name: &str, group: &str, resources: &[&str]) {
    let rules = json!([{"apiGroups": [group], "resources": resources, "verbs": ["*"]}]);
    world.apply(json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": name}, "rules": rules})).await;
    world.kubectl(["create", "rolebinding", name, "--role", name, "--user", world.name()]).await;
}

#[tokio::test]
async fn a_right_that_is_granted_later_is_waited_for_and_its_lack_is_not_a_miss() {
    let world = rig::world().await;
    grant(&world, "probes", "test.bowline.dev", &["probes", "probes/status"]).await;
    world.secret("s").key("k", "here").create().await;
    probe(&world, "p", "s").await;
    let rig = Rig::start(&world.as_user(world.name(), &[]), Controller::new(read_secret));
    assert!(world.until_reason("Probe", "p", "Forbidden").await.contains("get, list and watch"));

    let mark = rig.api.mark();
    world.kubectl(["create", "role", "list", "--verb", "get,list", "--resource", "secrets"]).await;
    world
        .kubectl(["create", "rolebinding", "list", "--role", "list", "--user", world.name()])
        .await;
    let is_refused =
        |request: &&ApiRequest| request.is("watch", "secrets") && request.status == Some(403);
    world
        .until("two more watches are refused", async || {
            rig.api.requests_since(mark).iter().filter(is_refused).count() >= 2
        })
        .await;
    assert!(
        rig.api.writes_since(mark).iter().all(|write| !write.is("patch", "probes/status")),
        "the right to list alone changes nothing"
    );

    grant(&world, "secrets", "", &["secrets"]).await;

    until_saw(&world, "p", "here").await;
    assert_eq!(rig.journal.take(), ["p"]);
}

#[tokio::test]
async fn an_object_that_is_recreated_during_its_run_gets_none_of_the_old_ones_status() {
    let world = rig::world().await;
    let rig = Rig::start(&world, Controller::new(read_secret));
    world.secret("old").key("k", "old").create().await;
    world.secret("new").key("k", "new").create().await;
    let status = rig.api.hold_request(|request| request.is("patch", "probes/status"));
    probe(&world, "p", "old").await;
    status.reached().await;

    world.delete("Probe", "p").await;
    probe(&world, "p", "new").await;
    status.release();

    until_saw(&world, "p", "new").await;
    rig.settled().await;
    let written = rig
        .api
        .requests()
        .into_iter()
        .filter(|request| request.is_write() && request.status == Some(200));
    assert_eq!(
        written.map(|request| request.body()["status"]["saw"].clone()).collect::<Vec<_>>(),
        ["new"]
    );
    assert_eq!(rig.gauge("bowline_edges"), 2, "its own object and one Secret");
}

#[tokio::test]
async fn an_undecodable_object_stalls_only_itself() {
    let world = rig::world().await;
    world.apply(object("Probe", "bad", json!({"small": 31337}))).await;
    probe(&world, "good", "none").await;
    let _rig = Rig::start(&world, Controller::new(read_secret));

    let message = world.until_reason("Probe", "bad", "InvalidSpec").await;
    assert!(message.contains("spec.small: expected u8") && !message.contains("31337"), "{message}");
    world.until_ready("Probe", "good").await;

    world.apply(object("Probe", "bad", json!({"small": 1}))).await;
    world.until_ready("Probe", "bad").await;
}

#[tokio::test]
async fn a_run_that_panics_or_hangs_fails_alone_and_keeps_its_edges() {
    async fn misbehave(cx: &Cx, probe: &Probe) -> Result<ProbeStatus> {
        let order: Secret = cx.require(probe, &probe.spec.text).await?;
        match order.text("k")? {
            "panic" => panic!("MARKED"),
            "hang" => std::future::pending().await,
            other => Ok(saw(other)),
        }
    }
    let world = rig::world().await;
    let (_rig, ()) = Rig::start_with(&world, Controller::new(misbehave), |settings, _| {
        settings.run_deadline = Duration::from_secs(3)
    });
    for name in ["panic", "hang", "fine"] {
        world.secret(name).key("k", name).create().await;
        probe(&world, name, name).await;
    }

    assert!(!world.until_reason("Probe", "panic", "InternalError").await.contains("MARKED"));
    world.until_reason("Probe", "hang", "Timeout").await;
    until_saw(&world, "fine", "fine").await;

    for name in ["panic", "hang"] {
        world.secret(name).key("k", "mended").update().await;
        until_saw(&world, name, "mended").await;
    }
}

#[tokio::test]
async fn a_stray_404_on_a_status_write_does_not_end_all_status_writes() {
    let world = rig::world().await;
    let rig = Rig::start(&world, Controller::new(read_secret));
    world.secret("s").key("k", "here").create().await;
    let stray = rig.api.refuse(404, |request| request.is("patch", "probes/status"));
    probe(&world, "p", "s").await;
    world.until("the status is written inline", async || rig.count("patch", "probes") > 0).await;

    stray.end();

    until_saw(&world, "p", "here").await;
}
