//! Has today's binary store one of everything, from the examples and the manifests in `data/scene`.

use aiven_simulator::Simulator;
use bowline_testkit::{Exit, Kubelet, Pod, TcpProxy, World};
use serde_json::{Value, json};

use super::{
    after_upgrade::{CLAIM, claim, until_rollout},
    aiven_history,
    databases::{ENGINES, TENANT_DATA},
    fixture::{Fixture, json_in},
    installation,
    interruption::interrupt,
    plan_cache,
    stage::{INTERRUPTED, Stage, TENANT},
};
use crate::{data, read, support::example, text};

pub(super) async fn capture() -> Fixture {
    let stage = Stage::start(async |_, _| Vec::new()).await;
    let crd = installation::capture(&stage).await;
    let _kubelet = Kubelet::with_hook(&stage.home, run_pod).await;
    let bowline = stage.launch().start().await;

    merges(stage.namespace("merges")).await;
    pulp(stage.namespace("pulp")).await;
    aiven(stage.namespace("aiven")).await;
    aiven_history::capture(&stage).await;
    vault(&stage).await;
    workloads(stage.namespace("workloads")).await;
    for engine in ENGINES {
        claims(&stage, engine).await;
    }
    claim_histories(stage.namespace("shop")).await;
    for world in stage.namespaces() {
        let is_leaving = |pod: &Value| pod["metadata"]["deletionTimestamp"].is_string();
        world
            .until("old Pods are gone", async || !world.list("Pod").await.iter().any(is_leaving))
            .await;
    }
    bowline.until_changes_show().await;

    let (postgres, mysql) = (&stage.databases.postgres, &stage.databases.mysql);
    let proxies = [postgres.port(), mysql.port()].map(TcpProxy::start);
    interrupt(&stage, &bowline, &proxies).await;
    let plan_cache = plan_cache::capture(&stage).await;
    Fixture::take(&stage, crd, plan_cache, proxies.map(|proxy| proxy.port())).await
}

/// Keeps one roll-out and the interrupted migrations from finishing.
async fn run_pod(pod: Pod) -> Exit {
    if pod.env("FAILS_WITH") != Some("second") && pod.namespace() != INTERRUPTED {
        return pod.run_normally().await;
    }
    pod.terminating().await;
    Exit::Success
}

pub(super) fn scene(name: &str) -> String {
    read(data("scene").join(name))
}

/// Applies manifests, and waits until their custom resources are ready.
pub(super) async fn apply(world: &World, yaml: &str) {
    world.apply(yaml).await;
    let objects: Vec<Value> = serde_saphyr::from_str_multiple(yaml).unwrap();
    for object in objects.iter().filter(|object| super::fixture::is_custom(object)) {
        world.until_ready(text(&object["kind"]), text(&object["metadata"]["name"])).await;
    }
}

async fn merges(world: &World) {
    apply(world, &example("secret-merge.yaml")).await;
    apply(world, &scene("cert-merge.yaml")).await;
    apply(world, &scene("merges.yaml")).await;
    world.apply(scene("not-ready.yaml")).await;
    world.until_reason("SecretMerge", "waiting", "SourceMissing").await;
    for kind in ["PulpBackup", "PulpRestore"] {
        world.until_reason(kind, "refused", "InvalidSpec").await;
    }
}

/// Leaves an installation that has accepted one move and is warned of the next, and an inherited one.
async fn pulp(world: &World) {
    apply(world, &example("pulp.yaml")).await;
    world.patch("Pulp", "packages", json!({"spec": {"ingress_class_name": "public"}})).await;
    world.annotate("Pulp", "packages", "bowline.dev/accept-move", "1").await;
    let has_accepted = |record: &Value| record["accepted"] == "1" && record["home"] != json!({});
    until_record(world, "packages-pulp-state", "record.json", has_accepted).await;
    world.secret("packages-bucket").key("s3-bucket-name", "elsewhere").update().await;
    world.until_condition("Pulp", "packages", "DataMoved", "True").await;
    world.until_ready("Pulp", "packages").await;

    let leftovers = data("scene/pulp-leftovers.yaml");
    world.kubectl(["create", "--field-manager=manager", "-f", leftovers.to_str().unwrap()]).await;
    let is_up = |api: &Value| api["status"]["availableReplicas"] == 1;
    world.until_object("Deployment", "inherited-api", is_up).await;
    apply(world, &scene("pulp-small.yaml").replace("TITLE", "inherited")).await;
    let has_both = |record: &Value| record["inherited"].as_object().unwrap().len() == 2;
    until_record(world, "inherited-pulp-state", "record.json", has_both).await;
}

/// Waits for the JSON under a key of a state Secret.
async fn until_record(world: &World, secret: &str, key: &str, test: impl Fn(&Value) -> bool) {
    world.until_secret(secret, |state| test(&state.text(key).parse().unwrap())).await;
}

async fn aiven(world: &World) {
    world.secret("aiven-token").key("token", Simulator::TOKEN).create().await;
    for name in ["aiven", "aiven-kinds-clickhouse", "aiven-kinds-kafka", "aiven-kinds-platform"] {
        apply(world, &example(&format!("{name}.yaml"))).await;
    }
    apply(world, &scene("aiven.yaml")).await;
    world.until_condition("PostgreSQL", "inherited", "Drifted", "True").await;
}

async fn vault(stage: &Stage) {
    let world = stage.namespace("vault");
    // The stage lacks this one, so that a later binary cannot get by with reading it again.
    stage.vault.call("POST", "shop/data/once", json!({"data": {"seed": "first"}})).await;
    world.secret("token").key("token", stage.vault.root_token()).create().await;
    apply(world, &scene("vault.yaml")).await;
    world.apply(scene("vault-refused.yaml")).await;
    until_noted(world, "SecretStore", "refused", " 1 ").await;
    for failures in 1..=4 {
        until_noted(world, "SecretStore", "held-back", &format!(" {failures} ")).await;
        world.secret("guesses").key("id", format!("wrong-{}", failures + 1)).update().await;
    }
    until_noted(world, "SecretStore", "held-back", " - 4 ").await;

    let tenant = stage.namespace(TENANT);
    apply(tenant, &scene("vault-cluster.yaml")).await;
    tenant.apply(scene("vault-cluster-refused.yaml")).await;
    tenant.until_ready("ClusterSecretStore", "refused").await;
    until_noted(tenant, "ExternalSecret", "refused", " 1 ").await;
}

async fn until_noted(world: &World, kind: &str, name: &str, part: &str) {
    let is_noted = |object: &Value| {
        let note = object["metadata"]["annotations"]["bowline.dev/refused-login"].as_str();
        note.is_some_and(|note| note.contains(part))
    };
    world.until_object(kind, name, is_noted).await;
}

async fn workloads(world: &World) {
    let outcomes = [
        ("Deployment", "rolled", "current"),
        ("StatefulSet", "rolled", "current"),
        ("DaemonSet", "rolled", "current"),
        ("Deployment", "rolling", "rolling"),
        ("Deployment", "stale", "stale"),
        ("StatefulSet", "stale", "stale"),
        ("Deployment", "stalled", "stalled"),
    ];
    world.apply(scene("workloads.yaml")).await;
    for (kind, name, _) in outcomes {
        until_rollout(world, kind, name, 1, "current").await;
    }
    let is_running = |pod: &&Value| pod["status"]["phase"] == "Running";
    let all_run =
        async || world.list("Pod").await.iter().filter(is_running).count() == outcomes.len();
    world.until("each has a Pod", all_run).await;
    for name in ["settings", "held"] {
        world.secret(name).key("value", "second").update().await;
    }
    world.delete("Secret", "lost").await;
    for (kind, name, state) in outcomes {
        let revision = if matches!(state, "stale" | "stalled") { 1 } else { 2 };
        until_rollout(world, kind, name, revision, state).await;
    }

    let edit = json!({"spec": {"template": {"metadata": {"labels": {"edited": "yes"}}}}});
    world.patch("StatefulSet", "stale", edit).await;
    let is_uncertain = |workload: &Value| {
        let record = json_in(workload, "bowline.dev/rollout-status");
        record["pending"]["certain"] == false && record["state"] == "stale"
    };
    world.until_object("StatefulSet", "stale", is_uncertain).await;
}

/// Registers a server in `world`, with an admin of its own.
pub(super) async fn database_server(
    stage: &Stage,
    world: &World,
    engine: &str,
    port: u16,
    tls: &str,
) {
    let (admin, title) = match engine {
        "mysql" => (stage.databases.mysql.create_admin().await, "MySQL"),
        _ => (stage.databases.postgres.create_admin().await, "PostgreSQL"),
    };
    world
        .secret(engine)
        .key("username", &admin.user)
        .key("password", &admin.password)
        .create()
        .await;
    let server = scene("database-server.yaml").replace("ENGINE", engine).replace("TITLE", title);
    apply(world, &server.replace("PORT", &port.to_string()).replace("TLS", tls)).await;
}

/// Leaves a claim that has rotated, one in its overlap, a retained database, and two to interrupt.
async fn claims(stage: &Stage, engine: &str) {
    let (servers, shop) = (stage.namespace("databases"), stage.namespace("shop"));
    let (postgres, mysql) = (&stage.databases.postgres, &stage.databases.mysql);
    let port = if engine == "mysql" { mysql.port() } else { postgres.port() };
    database_server(stage, servers, engine, port, "Require").await;
    apply(shop, &scene("database-claims.yaml").replace("ENGINE", engine)).await;

    let name = format!("{engine}-steady");
    for (annotation, field) in
        [("bowline.dev/rotate", "request"), ("bowline.dev/revoke", "revocation")]
    {
        shop.annotate(CLAIM, &name, annotation, "1").await;
        shop.until_object(CLAIM, &name, |claim| claim["status"]["rotation"][field] == "1").await;
    }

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

/// Leaves a Secret that has dropped a credential, and a rotation past its deadline with another queued.
async fn claim_histories(shop: &World) {
    apply(shop, &scene("database-history.yaml")).await;
    let kept = json!({"name": "postgres-steady", "keys": {"password": "KEPT"}});
    shop.patch("SecretMerge", "mixed", json!({"spec": {"sources": [kept, {"name": "extra"}]}}))
        .await;
    shop.until_keys("mixed", ["KEPT", "colour"]).await;

    shop.until_object("Pod", "overdue-holder", |pod| pod["status"]["phase"] == "Running").await;
    let state = "overdue-databaseclaim-state";
    shop.annotate(CLAIM, "overdue", "bowline.dev/rotate", "1").await;
    until_record(shop, state, "rotation", |record| record["warned"] == true).await;
    shop.annotate(CLAIM, "overdue", "bowline.dev/rotate", "2").await;
    until_record(shop, state, "rotation", |record| record["request"]["queued"] == "2").await;
}
