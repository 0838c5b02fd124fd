//! Has today's binary store one of everything, from the examples and the manifests in `data/scene`.

use aiven_simulator::Simulator;
use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::{ApiRequest, Exit, Kubelet, Pod, World};
use serde_json::{Value, json};

use super::{
    databases::{ENGINES, TENANT_DATA},
    fixture::Fixture,
    sequel::{CLAIM, claim, until_rollout},
    stage::{INTERRUPTED, Stage},
};
use crate::{
    data, read,
    support::{Bowline, example},
    text,
};

pub(super) async fn capture() -> Fixture {
    let stage = Stage::start(async |_, _| Vec::new()).await;
    let _kubelet = Kubelet::with_hook(&stage.home, run_pod).await;
    let bowline = stage.launch().start().await;

    apply(stage.namespace("merges"), &example("secret-merge.yaml")).await;
    apply(stage.namespace("merges"), &scene("cert-merge.yaml")).await;
    apply(stage.namespace("pulp"), &example("pulp.yaml")).await;
    aiven(stage.namespace("aiven")).await;
    vault(&stage).await;
    workloads(stage.namespace("workloads")).await;
    for engine in ENGINES {
        claims(&stage, engine).await;
    }
    for world in stage.namespaces() {
        let is_leaving = |pod: &Value| pod["metadata"]["deletionTimestamp"].is_string();
        world
            .until("old Pods are gone", async || !world.list("Pod").await.iter().any(is_leaving))
            .await;
    }
    bowline.until_changes_show().await;
    interrupt(&stage, &bowline).await;
    Fixture::take(&stage).await
}

/// Keeps one roll-out from finishing.
async fn run_pod(pod: Pod) -> Exit {
    if pod.env("FAILS_WITH") != Some("second") {
        return pod.run_normally().await;
    }
    pod.terminating().await;
    Exit::Success
}

fn scene(name: &str) -> String {
    read(data("scene").join(name))
}

/// Applies manifests, and waits until their custom resources are ready.
async fn apply(world: &World, yaml: &str) {
    world.apply(yaml).await;
    let objects: Vec<Value> = serde_saphyr::from_str_multiple(yaml).unwrap();
    for object in objects.iter().filter(|object| super::fixture::is_custom(object)) {
        world.until_ready(text(&object["kind"]), text(&object["metadata"]["name"])).await;
    }
}

async fn aiven(world: &World) {
    world.secret("aiven-token").key("token", Simulator::TOKEN).create().await;
    for name in ["aiven", "aiven-kinds-clickhouse", "aiven-kinds-kafka", "aiven-kinds-platform"] {
        apply(world, &example(&format!("{name}.yaml"))).await;
    }
}

async fn vault(stage: &Stage) {
    let world = stage.namespace("vault");
    // The stage lacks this one, so that a later binary cannot get by with reading it again.
    stage.vault.call("POST", "shop/data/once", json!({"data": {"seed": "first"}})).await;
    world.secret("token").key("token", stage.vault.root_token()).create().await;
    apply(world, &scene("vault.yaml")).await;
    world.apply(scene("vault-refused.yaml")).await;
    let is_noted =
        |it: &Value| it["metadata"]["annotations"]["bowline.dev/refused-login"].is_string();
    world.until_object("SecretStore", "refused", is_noted).await;
}

async fn workloads(world: &World) {
    let outcomes = [
        ("Deployment", "rolled", "current"),
        ("StatefulSet", "rolled", "current"),
        ("DaemonSet", "rolled", "current"),
        ("Deployment", "rolling", "rolling"),
        ("Deployment", "stale", "stale"),
    ];
    world.apply(scene("workloads.yaml")).await;
    for (kind, name, _) in outcomes {
        until_rollout(world, kind, name, 1, "current").await;
    }
    world.until("each has a Pod", async || world.list("Pod").await.len() == outcomes.len()).await;
    world.secret("settings").key("value", "second").update().await;
    for (kind, name, state) in outcomes {
        until_rollout(world, kind, name, if state == "stale" { 1 } else { 2 }, state).await;
    }
}

/// Leaves a claim at rest, one in its overlap, a retained database, and two claims to interrupt.
async fn claims(stage: &Stage, engine: &str) {
    let (servers, shop) = (stage.namespace("databases"), stage.namespace("shop"));
    let (postgres, mysql) = (&stage.databases.postgres, &stage.databases.mysql);
    let (admin, title, port) = match engine {
        "mysql" => (mysql.create_admin().await, "MySQL", mysql.port()),
        _ => (postgres.create_admin().await, "PostgreSQL", postgres.port()),
    };
    servers
        .secret(engine)
        .key("username", &admin.user)
        .key("password", &admin.password)
        .create()
        .await;
    let fill = |name| scene(name).replace("ENGINE", engine).replace("TITLE", title);
    apply(servers, &fill("database-server.yaml").replace("PORT", &port.to_string())).await;
    apply(shop, &fill("database-claims.yaml")).await;

    let interrupted = stage.namespace(INTERRUPTED);
    for (world, role) in [(shop, "retained"), (interrupted, "preparing"), (interrupted, "retiring")]
    {
        apply(world, &claim(engine, role).to_string()).await;
    }
    for (world, roles) in
        [(shop, ["overlap", "retained"]), (interrupted, ["preparing", "retiring"])]
    {
        for role in roles {
            let target = world.get_secret(&format!("{engine}-{role}")).await.unwrap();
            stage.databases.run_with(&target, TENANT_DATA).await;
        }
    }
    shop.delete(CLAIM, &format!("{engine}-retained")).await;
    shop.until_gone("Secret", &format!("{engine}-retained")).await;

    let name = format!("{engine}-overlap");
    until_rollout(shop, "Deployment", &name, 1, "current").await;
    shop.annotate(CLAIM, &name, "bowline.dev/rotate", "1").await;
    until_rollout(shop, "Deployment", &name, 2, "current").await;
    let is_held_by_the_pod = |claim: &Value| {
        let blockers = claim["status"]["rotation"]["blockedBy"].as_array();
        blockers.is_some_and(|all| all.len() == 1 && text(&all[0]).contains("-holder"))
    };
    shop.until_object(CLAIM, &name, is_held_by_the_pod).await;
}

/// Kills Bowline when claims have stored a phase, and have done none of its work.
async fn interrupt(stage: &Stage, bowline: &Bowline) {
    let mut holds = Vec::new();
    for engine in ENGINES {
        for phase in ["Preparing", "Retiring"] {
            let name = format!("{engine}-{}", phase.to_lowercase());
            let state = format!("{name}-databaseclaim-state");
            let hold = bowline.api().hold_reply(move |request: &ApiRequest| {
                let record = request.body()["data"]["rotation"]
                    .as_str()
                    .map(|it| BASE64_STANDARD.decode(it));
                let record = record.and_then(Result::ok).unwrap_or_default();
                request.name == state && String::from_utf8_lossy(&record).contains(phase)
            });
            stage.namespace(INTERRUPTED).annotate(CLAIM, &name, "bowline.dev/rotate", "1").await;
            hold.reached().await;
            holds.push(hold);
        }
    }
    bowline.kill();
}
