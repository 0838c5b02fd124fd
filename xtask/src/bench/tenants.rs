//! How long one namespace waits while another keeps the operator busy.

use std::{path::Path, time::Instant};

use bowline_testkit::{ControlPlane, Operator, World};
use serde_json::{Value, json};

use super::{
    BOWLINE, Size, bowline,
    remote::create_all,
    report::{Measure, Results},
};

/// It runs until its time limit.
const SLOW_TEMPLATE: &str = "{{ range 9999 }}{{ range 9999 }}{{ end }}{{ end }}";
/// Together these are more than an ordinary run may read.
const LARGE_SOURCES: usize = 8;
const CHANGES: usize = 10;

fn merge(name: &str, spec: Value) -> Value {
    json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": name}, "spec": spec})
}

fn source(name: &str, key: &str, value: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": {key: value}})
}

pub(super) async fn beside_busy_neighbours(
    plane: &ControlPlane,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    let slow =
        json!({"sources": [{"name": "trigger"}], "target": {"template": {"out": SLOW_TEMPLATE}}});
    let names = (0..LARGE_SOURCES).map(|number| format!("large-{number}"));
    let sources: Value = names
        .clone()
        .chain(["trigger".into()])
        .map(|name| json!({"name": name, "keys": {"small": name}}))
        .collect();
    for (measure, count, spec) in [
        (Measure::BesideSlowTemplates, size.neighbours.0, slow),
        (Measure::BesideLargeRuns, size.neighbours.1, json!({"sources": sources})),
    ] {
        let quiet = World::on(plane).await;
        let busy = quiet.namespace("busy").await;
        for name in names.clone() {
            busy.secret(&name).key("small", "").key("bulk", name.repeat(125_000)).create().await;
        }
        quiet.apply(merge("copy", json!({"sources": [{"name": "source"}]}))).await;
        let served = quiet.namespaces().join(",");
        let _operator =
            Operator::start(&quiet, bowline(binary, "merge").env("BOWLINE_NAMESPACES", served));
        change(&quiet, "first").await;
        create_all(&busy, count, |number| merge(&format!("busy-{number}"), spec.clone())).await?;

        let mut slowest = 0.0_f64;
        for number in (0..CHANGES).map(|number| number.to_string()) {
            busy.apply(source("trigger", "small", &number)).await;
            slowest = slowest.max(change(&quiet, &number).await);
        }
        results.record(measure, BOWLINE, slowest);
    }
    Ok(())
}

/// The seconds until the copy has a new value.
async fn change(world: &World, value: &str) -> f64 {
    let start = Instant::now();
    world.apply(source("source", "value", value)).await;
    world.until_secret("copy", |copy| copy.get("value") == Some(value)).await;
    start.elapsed().as_secs_f64()
}
