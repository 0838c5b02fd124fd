//! What must still work after a fixture has been taken up. Each step depends on something stored.

use bowline_testkit::{Login, World};
use serde_json::{Value, json};

use super::{
    databases::ENGINES,
    fixture::{Fixture, is_custom, json_in, secret_text},
    stage::{INTERRUPTED, Stage},
};
use crate::text;

pub(super) const CLAIM: &str = "DatabaseClaim";
const QUERY: &str = "SELECT id FROM orders";

/// Bowline is down, so only what it stored can tell it that these are changes.
pub(super) async fn change_inputs(stage: &Stage, fixture: &Fixture) {
    let (shop, workloads) = (stage.namespace("shop"), stage.namespace("workloads"));
    workloads.secret("settings").key("value", "third").update().await;
    workloads.secret("lost").key("value", "found").create().await;
    workloads.annotate("Deployment", "stale", "bowline.dev/rollout", "auto").await;
    let pulp = stage.namespace("pulp");
    pulp.secret("packages-database").key("POSTGRES_DB_NAME", "another").update().await;
    shop.secret("extra").key("colour", "green").update().await;
    shop.delete("Pod", "overdue-holder").await;
    for engine in ENGINES {
        let overlap = Rotation::stored(stage, shop, format!("{engine}-overlap"), fixture);
        assert_eq!(overlap.working_editions().await, [1, 2]);
        shop.delete("Pod", &format!("{engine}-holder")).await;
        shop.apply(claim(engine, "retained")).await;
    }
}

pub(super) async fn assert_follows(stage: &Stage, fixture: &Fixture) {
    let (shop, interrupted) = (stage.namespace("shop"), stage.namespace(INTERRUPTED));
    let rotation = |world, name: String| Rotation::stored(stage, world, name, fixture);
    for engine in ENGINES {
        rotation(shop, format!("{engine}-overlap")).assert_finishes().await;
        rotation(interrupted, format!("{engine}-preparing")).assert_finishes().await;
        rotation(interrupted, format!("{engine}-retiring")).assert_finishes().await;
        let retained = shop.until_secret(&format!("{engine}-retained"), |_| true).await;
        assert_eq!(stage.databases.run_with(&retained, QUERY).await, "7");
    }
    let has_served_queued = |claim: &Value| claim["status"]["rotation"]["request"] == "2";
    let overdue = shop.until_object(CLAIM, "overdue", has_served_queued).await;
    assert_eq!(overdue["status"]["rotation"]["edition"], 3);
    assert_lineage_outlives_a_write(shop, fixture).await;

    let workloads = stage.namespace("workloads");
    for kind in ["Deployment", "StatefulSet", "DaemonSet"] {
        until_rollout(workloads, kind, "rolled", 3, "current").await;
    }
    for (name, revision) in [("rolling", 3), ("stale", 2), ("stalled", 2)] {
        until_rollout(workloads, "Deployment", name, revision, "current").await;
    }
    // The storage had moved before the fixture was taken.
    let names_both =
        |pulp: &Value| pulp["status"].to_string().contains("database and a new storage");
    stage.namespace("pulp").until_object("Pulp", "packages", names_both).await;
}

async fn assert_lineage_outlives_a_write(shop: &World, fixture: &Fixture) {
    let strand = |secret: &Value, claim: &str| {
        let issuer = text(&fixture.object(CLAIM, "shop", claim)["metadata"]["uid"]);
        json_in(secret, "bowline.dev/lineage")[issuer].take()
    };
    let stored = fixture.object("Secret", "shop", "mixed");
    let (kept, dropped) = (strand(stored, "postgres-steady"), strand(stored, "mysql-steady"));
    assert!(
        kept["since"].is_string() && dropped["keys"].is_array() && dropped["edition"].is_null()
    );

    let written = shop.until_secret("mixed", |secret| secret.text("colour") == "green").await;
    assert_eq!(strand(written.object(), "postgres-steady"), kept);
    assert_eq!(strand(written.object(), "mysql-steady")["keys"], dropped["keys"]);
}

/// A claim's rotation from edition 1 to 2, with the passwords that the fixture has for it.
struct Rotation<'a> {
    stage: &'a Stage,
    world: &'a World,
    name: String,
    state: &'a Value,
}

impl<'a> Rotation<'a> {
    fn stored(stage: &'a Stage, world: &'a World, name: String, fixture: &'a Fixture) -> Self {
        let state = fixture.object("Secret", world.name(), &format!("{name}-databaseclaim-state"));
        Self { stage, world, name, state }
    }

    fn password(&self, edition: u8) -> String {
        secret_text(self.state, &format!("password.owner.{edition}"))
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
pub(super) async fn assert_deletion_leaves_nothing(stage: &Stage, objects: &[Value]) {
    let mut leaving: Vec<_> = objects.iter().filter(|object| is_custom(object)).collect();
    leaving.retain(|object| object["metadata"]["deletionTimestamp"].is_null());
    // A claim's deletion waits for these.
    stage
        .namespace("shop")
        .kubectl([
            "delete",
            "deployments,statefulsets,daemonsets,jobs,pods",
            "--all",
            "--wait=false",
        ])
        .await;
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
        // A Deployment's generation also counts changes to its annotations.
        let is_at_revision = match annotations["deployment.kubernetes.io/revision"].as_str() {
            Some(number) => number.parse() == Ok(revision),
            None => kind != "Deployment" && metadata["generation"] == revision,
        };
        is_at_revision && json_in(workload, "bowline.dev/rollout-status")["state"] == state
    };
    world.until_object(kind, name, has_arrived).await;
}
