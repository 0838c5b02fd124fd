//! Roll-outs, end to end, with the real controllers and the stand-in kubelet.

#[path = "../support/mod.rs"]
mod support;

mod argo;
mod changes;
mod credentials;
mod gitops;
mod operating;
mod pacing;
mod reloader;
mod states;
mod turns;
mod waves;
mod webhook;

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};
use support::{Bowline, Launch};

const MODULES: &str = "rollout";
const ROLLOUT: &str = "bowline.dev/rollout";
const RECORD: &str = "bowline.dev/rollout-status";
const STAMP: &str = "bowline.dev/rollout-stamp";
const DEPLOYMENT: &str = "Deployment";

/// Bowline with the shortest debounce that it allows.
fn launch(world: &World) -> Launch {
    Bowline::launch(world, MODULES).env("BOWLINE_ROLLOUT_DEBOUNCE", "0s")
}

/// A namespace with a kubelet and the Secret `db`.
async fn world() -> (World, Kubelet) {
    let world = support::world(MODULES).await;
    world.secret("db").key("password", "A").key("other", "A").create().await;
    let kubelet = Kubelet::start(&world).await;
    (world, kubelet)
}

/// A workload whose variable PASSWORD comes from the key `password` of `secret`.
fn workload(kind: &str, name: &str, secret: &str, annotations: Value) -> Value {
    let variable = json!({"name": "PASSWORD", "valueFrom": {"secretKeyRef": {"name": secret, "key": "password"}}});
    json!({
        "apiVersion": "apps/v1",
        "kind": kind,
        "metadata": {"name": name, "annotations": annotations},
        "spec": {
            "selector": {"matchLabels": {"app": name}},
            "template": {
                "metadata": {"labels": {"app": name}},
                "spec": {"containers": [{"name": "app", "image": "app:1", "env": [variable]}]},
            },
        },
    })
}

fn auto(name: &str, secret: &str) -> Value {
    workload(DEPLOYMENT, name, secret, json!({ROLLOUT: "auto"}))
}

fn pod_spec(workload: &mut Value) -> &mut Value {
    &mut workload["spec"]["template"]["spec"]
}

/// Applies a workload, and waits until its Pods run and Bowline follows it.
async fn followed(world: &World, workload: Value) {
    let (kind, name) =
        (workload["kind"].as_str().unwrap(), workload["metadata"]["name"].as_str().unwrap());
    world.apply(&workload).await;
    until_state(world, kind, name, "current").await;
    until_available(world, kind, name).await;
}

async fn until_available(world: &World, kind: &str, name: &str) {
    let is_available = |object: &Value| {
        let status = &object["status"];
        let wanted = object["spec"]["replicas"].as_i64().unwrap_or(0);
        let counts = ["replicas", "updatedReplicas", "availableReplicas"];
        status["observedGeneration"] == object["metadata"]["generation"]
            && (kind != "DaemonSet" || status["numberAvailable"] == 1)
            && counts.iter().all(|count| status[count].as_i64().unwrap_or(0) == wanted)
    };
    world.until_object(kind, name, is_available).await;
}

fn record(workload: &Value) -> Value {
    let text = workload["metadata"]["annotations"][RECORD].as_str();
    text.map_or(Value::Null, |text| serde_json::from_str(text).unwrap())
}

fn stamp(workload: &Value) -> &Value {
    &workload["spec"]["template"]["metadata"]["annotations"][STAMP]
}

async fn until_state(world: &World, kind: &str, name: &str, state: &str) -> Value {
    record(&world.until_object(kind, name, |workload| record(workload)["state"] == state).await)
}

/// Waits until a workload's record has these words in its message, and returns the record.
async fn until_message(world: &World, kind: &str, name: &str, words: &str) -> Value {
    let says_so = |it: &Value| record(it)["message"].as_str().is_some_and(|it| it.contains(words));
    record(&world.until_object(kind, name, says_so).await)
}

/// The workloads that Bowline has restarted, in order, but for the barrier.
fn rolls(bowline: &Bowline) -> Vec<String> {
    let requests = bowline.api().requests().into_iter();
    let rolls =
        requests.filter(|request| request.status == Some(200) && !stamp(&request.body()).is_null());
    rolls.map(|request| request.name).filter(|name| name != "barrier").collect()
}

fn sorted_rolls(bowline: &Bowline) -> Vec<String> {
    let mut rolls = rolls(bowline);
    rolls.sort();
    rolls
}

/// Waits until a workload has been restarted this many times in all, and is current again.
async fn until_rolled(
    world: &World,
    bowline: &Bowline,
    kind: &str,
    name: &str,
    times: usize,
) -> Value {
    let rolled = async || rolls(bowline).iter().filter(|rolled| *rolled == name).count() >= times;
    world.until(&format!("{name} was restarted {times} times"), rolled).await;
    until_state(world, kind, name, "current").await
}

/// Returns once every earlier change has had its chance to restart something: a later one has.
async fn barrier(world: &World, bowline: &Bowline) {
    let set = async || {
        let data = json!({"password": rand::random::<u64>().to_string()});
        world.apply(json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "barrier"}, "stringData": data})).await;
    };
    if world.get(DEPLOYMENT, "barrier").await.is_none() {
        set().await;
        let mut barrier = auto("barrier", "barrier");
        barrier["spec"]["replicas"] = json!(0);
        followed(world, barrier).await;
    }
    bowline.settled().await;
    let before = world.get(DEPLOYMENT, "barrier").await.unwrap();
    set().await;
    let has_rolled =
        |now: &Value| stamp(now) != stamp(&before) && record(now)["state"] == "current";
    world.until_object(DEPLOYMENT, "barrier", has_rolled).await;
    bowline.settled().await;
}

async fn set_password(world: &World, secret: &str, password: &str) {
    world.secret(secret).key("password", password).update().await;
}

/// The second after the present one begins, since creation times tell no finer.
async fn next_second(world: &World) {
    let now = jiff::Timestamp::now().as_second();
    world.until("the next second", async || jiff::Timestamp::now().as_second() > now).await;
}
