//! What must still work after a fixture has been taken up. Each step depends on something stored.

use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::{Kubelet, Login, World};
use serde_json::{Value, json};

use super::{
    databases::ENGINES,
    fixture::{describe, is_custom},
    stage::{INTERRUPTED, Stage},
};
use crate::text;

pub(super) const CLAIM: &str = "DatabaseClaim";
const QUERY: &str = "SELECT id FROM orders";

pub(super) async fn play(stage: &Stage, objects: &[Value]) {
    let (shop, interrupted) = (stage.namespace("shop"), stage.namespace(INTERRUPTED));
    let (workloads, pulp) = (stage.namespace("workloads"), stage.namespace("pulp"));
    let rotation = |world, name: String| Rotation::stored(stage, world, name, objects);

    // Bowline is down, so only what it stored can tell it that these are changes.
    workloads.secret("settings").key("value", "third").update().await;
    pulp.secret("packages-database").key("POSTGRES_DB_NAME", "another").update().await;
    for engine in ENGINES {
        let overlap = rotation(shop, format!("{engine}-overlap"));
        assert_eq!(overlap.working_editions().await, [1, 2]);
        shop.delete("Pod", &format!("{engine}-holder")).await;
        shop.apply(claim(engine, "retained")).await;
    }
    let _kubelet = Kubelet::start(&stage.home).await;
    let _bowline = stage.launch().start().await;

    for engine in ENGINES {
        rotation(shop, format!("{engine}-overlap")).assert_finishes().await;
        rotation(interrupted, format!("{engine}-preparing")).assert_finishes().await;
        rotation(interrupted, format!("{engine}-retiring")).assert_finishes().await;
        let retained = shop.until_secret(&format!("{engine}-retained"), |_| true).await;
        assert_eq!(stage.databases.run_with(&retained, QUERY).await, "7");
    }
    for kind in ["Deployment", "StatefulSet", "DaemonSet"] {
        until_rollout(workloads, kind, "rolled", 3, "current").await;
    }
    until_rollout(workloads, "Deployment", "rolling", 3, "current").await;
    pulp.until_condition("Pulp", "packages", "DataMoved", "True").await;

    assert_deletion_leaves_nothing(stage, objects).await;
}

/// A claim's rotation from edition 1 to 2, with the passwords that the fixture has for it.
struct Rotation<'a> {
    stage: &'a Stage,
    world: &'a World,
    name: String,
    state: &'a Value,
}

impl<'a> Rotation<'a> {
    fn stored(stage: &'a Stage, world: &'a World, name: String, objects: &'a [Value]) -> Self {
        let wanted = format!("Secret {}/{name}-databaseclaim-state", world.name());
        let state = objects.iter().find(|object| describe(object) == wanted).unwrap();
        Self { stage, world, name, state }
    }

    fn password(&self, edition: u8) -> String {
        let stored = text(&self.state["data"][format!("password.owner.{edition}")]);
        String::from_utf8(BASE64_STANDARD.decode(stored).unwrap()).unwrap()
    }

    /// The editions that can read the tenant's data. The target must be at the second.
    async fn working_editions(&self) -> Vec<u8> {
        let target = self.world.get_secret(&self.name).await.unwrap();
        let second = target.text("username");
        let first = second.strip_suffix("_b").map_or(second.to_owned(), |it| format!("{it}_a"));
        let mut working = Vec::new();
        for (edition, user) in [(1, &*first), (2, second)] {
            let login = Login::new(user, self.password(edition));
            let rows = self.stage.databases.try_as(&login, &target, QUERY).await;
            working.extend(rows.is_ok_and(|rows| rows == "7").then_some(edition));
        }
        working
    }

    async fn assert_finishes(&self) {
        let is_served = |claim: &Value| claim["status"]["rotation"]["request"] == "1";
        let claim = self.world.until_object(CLAIM, &self.name, is_served).await;
        assert_eq!(claim["status"]["rotation"]["phase"], "Steady");
        let target = self.world.get_secret(&self.name).await.unwrap();
        assert_eq!(target.text("password"), self.password(2), "{}", self.name);
        assert_eq!(self.working_editions().await, [2], "{}", self.name);

        let state = self.world.get("Secret", text(&self.state["metadata"]["name"])).await.unwrap();
        let stored = self.state["data"].as_object().unwrap();
        for (key, password) in stored.iter().filter(|(key, _)| key.starts_with("password.")) {
            let kept = key.ends_with(".2").then_some(password);
            assert_eq!(state["data"].get(key), kept, "{key} of {}", self.name);
        }
    }
}

/// The stored finalizers, needs and marks of ownership still lead to all that has to go.
async fn assert_deletion_leaves_nothing(stage: &Stage, objects: &[Value]) {
    let mut leaving: Vec<_> = objects.iter().filter(|object| is_custom(object)).collect();
    for engine in ENGINES {
        stage.namespace("shop").delete(CLAIM, &format!("{engine}-retained")).await;
    }
    for (world, kind, name) in leaving.iter().map(|object| stage.locate(object)) {
        world.delete(&kind, name).await;
    }
    // The garbage collector knows neither state Secrets nor a target in another namespace.
    leaving.extend(objects.iter().filter(|object| {
        object["type"] == "bowline.dev/state" || object["metadata"]["namespace"] == "gateway"
    }));
    for (world, kind, name) in leaving.iter().map(|object| stage.locate(object)) {
        world.until_gone(&kind, name).await;
    }
    let is_held = |object: &Value| object["metadata"]["finalizers"].is_array();
    for secret in objects.iter().filter(|object| object["kind"] == "Secret" && is_held(object)) {
        let (world, kind, name) = stage.locate(secret);
        world.until_object(&kind, name, |secret| !is_held(secret)).await;
    }
    assert!(stage.aiven.service("shop", "orders").is_none());
}

pub(super) fn claim(engine: &str, role: &str) -> Value {
    json!({
        "apiVersion": "bowline.dev/v1alpha1",
        "kind": CLAIM,
        "metadata": {"name": format!("{engine}-{role}")},
        "spec": {"serverRef": {"name": engine, "namespace": "databases"}, "rotation": {"minOverlap": "0s"}},
    })
}

/// Waits until a workload is at this revision of its template, and Bowline has recorded this state.
pub(super) async fn until_rollout(
    world: &World,
    kind: &str,
    name: &str,
    revision: u8,
    state: &str,
) {
    let has_arrived = |workload: &Value| {
        let (metadata, annotations) = (&workload["metadata"], &workload["metadata"]["annotations"]);
        let record = annotations["bowline.dev/rollout-status"].as_str().unwrap_or("null");
        // A Deployment's generation also counts changes to its annotations.
        let is_at_revision = match annotations["deployment.kubernetes.io/revision"].as_str() {
            Some(number) => number.parse() == Ok(revision),
            None => kind != "Deployment" && metadata["generation"] == revision,
        };
        is_at_revision && record.parse::<Value>().unwrap()["state"] == state
    };
    world.until_object(kind, name, has_arrived).await;
}
