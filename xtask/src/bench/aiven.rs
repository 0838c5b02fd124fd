//! What Aiven's kinds cost, at the default intervals and against the simulator.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use aiven_simulator::{Mark, Simulator};
use bowline_testkit::{Program, World};
use futures::future::join_all;
use serde_json::{Value, json};

use super::{
    BOWLINE, Size, bowline, meters,
    remote::{create_all, per_minute, until_all_ready},
    report::{Measure, Results},
};

const PROJECT: &str = "bench";
pub(super) const USER: &str = "ServiceUser";
/// How many resets are timed, spread over one poll.
const RESETS: u32 = 10;

pub(super) async fn start_aiven(world: &World, services: usize) -> Simulator {
    let aiven = Simulator::start();
    aiven.add_project(PROJECT);
    (0..services).for_each(|at| aiven.add_service(PROJECT, &format!("service-{at}"), "pg"));
    create_token(world).await;
    aiven
}

pub(super) async fn create_token(world: &World) {
    world.secret("token").key("token", Simulator::TOKEN).create().await;
}

fn operator(binary: &Path, world: &World, aiven: &Simulator) -> Program {
    bowline(binary, "aiven")
        .env("KUBECONFIG", world.kubeconfig())
        .env("AIVEN_WEB_URL", aiven.url())
        .env("DEFAULT_AIVEN_TOKEN", "")
        .env("BOWLINE_NAMESPACES", world.name())
}

fn object(kind: &str, name: &str, mut spec: Value) -> Value {
    if kind != "Project" && spec.get("organizationId").is_none() {
        spec["project"] = PROJECT.into();
    }
    spec["authSecretRef"] = json!({"name": "token", "key": "token"});
    json!({"apiVersion": "aiven.io/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// The service and the name of one of many users.
pub(super) fn user(number: usize, services: usize) -> (String, String) {
    (format!("service-{}", number % services), format!("user-{number}"))
}

pub(super) fn service_user(number: usize, services: usize) -> Value {
    let (service, name) = user(number, services);
    object(USER, &name, json!({"serviceName": service}))
}

pub(super) async fn create_users(
    world: &World,
    users: usize,
    services: usize,
) -> anyhow::Result<()> {
    create_all(world, users, |number| service_user(number, services)).await
}

/// Users that Aiven has already.
pub(super) async fn users_at_rest(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    const SERVICES: usize = 10;
    let (aiven, users) = (start_aiven(world, SERVICES).await, size.merges);
    for (service, name) in (0..users).map(|number| user(number, SERVICES)) {
        aiven.add_users(PROJECT, &service, [name]);
    }
    create_users(world, users, SERVICES).await?;

    let _operator = operator(binary, world, &aiven).spawn();
    until_all_ready(world, USER, users).await;
    let calls = per_minute(size.polling, || aiven.requests().len()).await;
    results.record(Measure::AivenCalls, BOWLINE, calls);
    Ok(())
}

/// Users that Aiven lacks, from the operator's start. Then resets in the console.
pub(super) async fn new_users(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    const SERVICES: usize = 4;
    let (aiven, users) = (start_aiven(world, SERVICES).await, size.merges / 5);
    let (client, world) = (world.client(), &world.with_timeout(Duration::from_mins(5)));
    create_users(world, users, SERVICES).await?;

    let (writes, began) = (meters::writes(&client).await?, Instant::now());
    let operator = operator(binary, world, &aiven)
        .args(["--poll-interval", &format!("{}s", size.poll.as_secs())])
        .spawn();
    // Lists would slow the operator down, so they begin only once it is nearly done.
    let created = async || aiven.count_since(Mark::default(), "ServiceUserCreate") >= users;
    world.until("every user is created", created).await;
    let is_served = |user: &Value| {
        user["metadata"]["annotations"]["controllers.aiven.io/instance-is-running"] == "true"
    };
    let all_served = async || {
        tokio::time::sleep(Duration::from_millis(200)).await;
        world.list(USER).await.iter().all(is_served)
    };
    world.until("every user is ready", all_served).await;
    results.record(Measure::AivenUsersReady, BOWLINE, began.elapsed().as_secs_f64());
    meters::until_idle(operator.pid()).await?;
    let writes = meters::writes(&client).await? - writes;
    results.record(Measure::AivenUserWrites, BOWLINE, writes / users as f64);

    let reset = async |at: u32| {
        tokio::time::sleep(size.poll * at / RESETS).await;
        let (service, name) = user(at as usize, SERVICES);
        let (password, began) = (aiven.reset_password(PROJECT, &service, &name), Instant::now());
        world.until_secret(&name, |secret| secret.text("SERVICEUSER_PASSWORD") == password).await;
        began.elapsed()
    };
    let times = join_all((0..RESETS.min(users as u32)).map(reset)).await;
    let slowest = times.into_iter().max().unwrap_or_default();
    results.record(Measure::AivenReset, BOWLINE, slowest.as_secs_f64());
    Ok(())
}

/// 49 objects: a service of each kind, and one or more of aiven-operator's 21 other kinds.
fn estate() -> Vec<Value> {
    const SERVICES: &str =
        "Clickhouse Flink Grafana Kafka KafkaConnect MySQL OpenSearch PostgreSQL Valkey";
    let service = |kind: &str| {
        let mut spec = json!({"plan": "business-4"});
        if kind == "Kafka" {
            spec["userConfig"] = json!({"schema_registry": true, "kafka_connect": true});
        }
        object(kind, &kind.to_lowercase(), spec)
    };
    let mut all: Vec<Value> = SERVICES.split(' ').map(service).collect();
    let mut add = |count: usize, kind: &str, service: Option<&str>, spec: Value| {
        for at in 0..count {
            let name = format!("{}-{at}", kind.to_lowercase());
            let mut spec: Value =
                serde_json::from_str(&spec.to_string().replace("NAME", &name)).unwrap_or_default();
            service.inspect(|service| spec["serviceName"] = json!(service));
            all.push(object(kind, &name, spec));
        }
    };
    let [pg, kafka, clickhouse] = ["postgresql", "kafka", "clickhouse"].map(Some);
    add(5, USER, pg, json!({}));
    add(3, "Database", pg, json!({}));
    add(2, "ConnectionPool", pg, json!({"databaseName": "defaultdb"}));
    add(
        5,
        "KafkaTopic",
        kafka,
        json!({"partitions": 3, "replication": 2, "config": {"retention_ms": 1000}}),
    );
    add(4, "KafkaACL", kafka, json!({"permission": "read", "topic": "NAME", "username": "app"}));
    let native = json!({
        "principal": "User:app", "permissionType": "ALLOW", "operation": "Read",
        "resourceType": "Topic", "patternType": "LITERAL", "resourceName": "NAME",
    });
    add(1, "KafkaNativeACL", kafka, native);
    let registry = json!({"permission": "schema_registry_read", "resource": "Subject:NAME", "username": "app"});
    add(1, "KafkaSchemaRegistryACL", kafka, registry);
    add(1, "KafkaQuota", kafka, json!({"user": "app", "consumerByteRate": 1000}));
    add(
        3,
        "KafkaSchema",
        kafka,
        json!({"subjectName": "NAME", "schema": r#""string""#, "compatibilityLevel": "FULL"}),
    );
    add(
        2,
        "KafkaConnector",
        kafka,
        json!({"connectorClass": "io.example.Sink", "userConfig": {"topics": "NAME"}}),
    );
    add(2, "ClickhouseUser", clickhouse, json!({}));
    add(2, "ClickhouseDatabase", clickhouse, json!({}));
    add(1, "ClickhouseRole", clickhouse, json!({"role": "reader"}));
    let grant = json!({"grantees": [{"role": "reader"}], "privileges": ["SELECT"], "database": "clickhousedatabase-0"});
    add(1, "ClickhouseGrant", clickhouse, json!({"privilegeGrants": [grant]}));
    add(1, "OpenSearchACLConfig", Some("opensearch"), json!({"enabled": true}));
    add(
        1,
        "ServiceIntegrationEndpoint",
        None,
        json!({"endpointType": "datadog", "datadog": {"datadog_api_key": "0123456789"}}),
    );
    let link = json!({"integrationType": "metrics", "sourceServiceName": "kafka", "destinationServiceName": "postgresql"});
    add(1, "ServiceIntegration", None, link);
    add(1, "Project", None, json!({}));
    add(1, "ProjectVPC", None, json!({"cloudName": "aws-eu-west-1", "networkCidr": "10.0.0.0/24"}));
    let project = json!({"organizationId": "org1", "projectId": "NAME", "parentId": "org1", "billingGroupId": "bg1"});
    add(1, "OrganizationProject", None, project);
    let step = json!({
        "organizationId": "org1", "sourceProjectName": PROJECT, "sourceServiceName": "service-0",
        "destinationProjectName": PROJECT, "destinationServiceName": "service-1",
    });
    add(1, "UpgradePipelineStep", None, step);
    all
}

pub(super) async fn kinds_at_rest(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    let (aiven, estate) = (start_aiven(world, 2).await, estate());
    aiven.add_organization("org1");
    create_all(world, estate.len(), |at| estate[at].clone()).await?;
    let _operator = operator(binary, world, &aiven).spawn();
    for object in &estate {
        let [kind, name] = [&object["kind"], &object["metadata"]["name"]].map(Value::as_str);
        let patient = world.with_timeout(Duration::from_mins(5));
        patient.until_ready(kind.unwrap_or_default(), name.unwrap_or_default()).await;
    }
    // What was polled sooner while it changed slows down again.
    tokio::time::sleep(size.polling).await;
    let calls = per_minute(2 * size.long_rest, || aiven.requests().len()).await;
    results.record(Measure::AivenKindsCalls, BOWLINE, 10.0 * calls);
    Ok(())
}
