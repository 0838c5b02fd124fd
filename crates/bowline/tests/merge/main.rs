//! SecretMerge and CertMerge, end to end.

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod cert_merge;
mod following;
mod installations;
mod process;
mod refusals;
mod selections;
mod target;

use bowline_testkit::World;
use serde_json::{Value, json};
use support::Bowline;

const MODULES: &str = "merge,certmerge";
const KIND: &str = "SecretMerge";

async fn start() -> (World, Bowline) {
    let world = support::world(MODULES).await;
    let bowline = Bowline::start(&world, MODULES).await;
    (world, bowline)
}

fn manifest(name: &str, spec: Value) -> Value {
    json!({"apiVersion": "bowline.dev/v1alpha1", "kind": KIND, "metadata": {"name": name}, "spec": spec})
}

async fn merge(world: &World, name: &str, spec: Value) {
    world.apply(manifest(name, spec)).await;
}

/// Returns once Bowline has seen every earlier change to a Secret in this namespace: events come in
/// order, so a later one that has taken effect proves it. The merge `barrier` runs for it.
async fn tick(world: &World) {
    let value = rand::random::<u64>().to_string();
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "tick"}, "stringData": {"n": value}});
    world.apply(secret).await;
    merge(world, "barrier", json!({"sources": [{"name": "tick"}]})).await;
    world.until_secret("barrier", |secret| secret.get("n") == Some(&value)).await;
}

/// Returns once Bowline has also dealt with those changes.
async fn barrier(world: &World, bowline: &Bowline) {
    tick(world).await;
    bowline.settled().await;
}

/// The writes since `mark` that are not the barrier's, as `verb resource name`.
fn writes(bowline: &Bowline, mark: bowline_testkit::Mark) -> Vec<String> {
    let writes =
        bowline.api().writes_since(mark).into_iter().filter(|write| write.name != "barrier");
    writes.map(|write| format!("{} {} {}", write.verb, write.resource, write.name)).collect()
}

/// The names of the merges that ran after the first `skip` runs, but for the barrier.
fn runs(bowline: &Bowline, skip: usize) -> Vec<String> {
    let names =
        bowline.runs().into_iter().skip(skip).map(|run| run.rsplit('/').next().unwrap().to_owned());
    names.filter(|name| name != "barrier").collect()
}
