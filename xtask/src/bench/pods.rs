//! What rotations cost in a namespace with many large Pods.

use std::{path::Path, time::Duration};

use bowline_testkit::{Operator, World};
use serde_json::{Value, json};

use super::{
    BOWLINE, Size, bowline,
    meters::{memory, until_idle},
    remote::{claim, create_all, database_server, until_all_ready},
    report::{Measure, Results},
};

const CLAIM: &str = "DatabaseClaim";
/// Enough for a Pod of 12 KB as the API server sends it.
const VARIABLES: usize = 60;

/// Pods are not run. One that uses a claim's Secret keeps its rotation waiting.
fn pod(name: &str, secret: Option<&str>) -> Value {
    let variable =
        |number| json!({"name": format!("SETTING_{number}"), "value": format!("{name:.<76}")});
    let container = json!({
        "name": "app",
        "image": "app",
        "env": (0..VARIABLES).map(variable).collect::<Value>(),
        "envFrom": secret.iter().map(|name| json!({"secretRef": {"name": name}})).collect::<Value>(),
    });
    let spec = json!({"nodeName": "node", "containers": [container]});
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
}

pub(super) async fn rotations(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    let world = &world.with_timeout(Duration::from_mins(10));
    let names: Vec<_> = (0..size.rotations).map(|number| format!("claim-{number}")).collect();
    let _postgres = database_server(world).await?;
    create_all(world, size.pods, |number| pod(&format!("other-{number}"), None)).await?;
    for name in &names {
        let mut claim = claim(name);
        claim["spec"]["target"] = json!({"name": name});
        claim["spec"]["rotation"] = json!({"minOverlap": "1h"});
        world.apply(claim).await;
    }
    let operator = Operator::start(world, bowline(binary, "sql"));
    until_all_ready(world, CLAIM, names.len()).await;
    // Half of the rotations wait for a Pod, and the others only for time to pass.
    let holders = &names[..names.len() / 2];
    for name in holders {
        let holder = world.apply(pod(name, Some(name))).await;
        let started_at = &holder["metadata"]["creationTimestamp"];
        let container = json!({"name": "app", "image": "app", "imageID": "", "ready": true, "restartCount": 0, "state": {"running": {"startedAt": started_at}}});
        let status = json!({"phase": "Running", "containerStatuses": [container]});
        world.patch_status("Pod", name, status).await;
    }

    for name in &names {
        world.annotate(CLAIM, name, "bowline.dev/rotate", "1").await;
    }
    for name in &names {
        let overlaps = |claim: &Value| claim["status"]["rotation"]["phase"] == "Overlap";
        world.until_object(CLAIM, name, overlaps).await;
    }
    until_idle(operator.pid()).await?;

    let mark = operator.api().mark();
    world.apply(pod("newcomer", None)).await;
    tokio::time::sleep(size.rest).await;
    until_idle(operator.pid()).await?;
    let requests = operator.api().requests_since(mark);
    let lists = requests.iter().filter(|request| request.verb == "list").count();
    results.record(Measure::ListsForNewPod, BOWLINE, lists as f64);
    results.record(Measure::PeakAmongPods, BOWLINE, memory(operator.pid(), "VmHWM")?);

    // Only a process that has looked at every Pod can end the rotations.
    operator.restart();
    for name in holders {
        world.patch_status("Pod", name, json!({"phase": "Succeeded"})).await;
    }
    for name in &names {
        world.patch(CLAIM, name, json!({"spec": {"rotation": {"minOverlap": "0s"}}})).await;
    }
    for name in &names {
        world
            .until_object(CLAIM, name, |claim| claim["status"]["rotation"]["request"] == "1")
            .await;
    }
    results.record(Measure::PeakAmongPodsAfterRestart, BOWLINE, memory(operator.pid(), "VmHWM")?);
    let bytes = world.get("Pod", "newcomer").await.unwrap_or_default().to_string().len();
    eprintln!("{} claims rotated among {} Pods of {bytes} bytes", names.len(), size.pods);
    Ok(())
}
