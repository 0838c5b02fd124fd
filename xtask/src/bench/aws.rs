//! What many secrets in Secrets Manager cost. A stub answers, so that only Bowline is measured.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use bowline_testkit::World;
use serde_json::{Value, json};

use super::{
    BOWLINE, Size, bowline,
    meters::{lifetime_cpu, memory},
    remote::{create_all, until_all_ready},
    report::{Measure, Results},
};

const REFRESHES: u32 = 3;

pub(super) async fn start_stub(calls: Arc<AtomicUsize>) -> anyhow::Result<String> {
    let answer = async move |body: String| {
        calls.fetch_add(1, Relaxed);
        let asked: Value = body.parse().unwrap_or_default();
        let secret = |name: &Value| json!({"Name": name, "VersionId": "1", "SecretString": format!("the value of {name}")});
        match asked["SecretIdList"].as_array() {
            Some(names) => json!({"SecretValues": Vec::from_iter(names.iter().map(secret))}),
            None => secret(&asked["SecretId"]),
        }
        .to_string()
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(answer)).into_future());
    Ok(url)
}

pub(super) fn object(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "external-secrets.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

pub(super) async fn create_store(world: &World) {
    world.secret("keys").key("key", "unchecked").create().await;
    let key = json!({"name": "keys", "key": "key"});
    let auth = json!({"secretRef": {"accessKeyIDSecretRef": key, "secretAccessKeySecretRef": key}});
    let aws = json!({"service": "SecretsManager", "region": "eu-west-1", "auth": auth});
    world
        .apply(object(
            "SecretStore",
            "aws",
            json!({"controller": "bowline", "provider": {"aws": aws}}),
        ))
        .await;
}

pub(super) fn external_secret(name: &str, key: &str, interval: &str) -> Value {
    let data = json!([{"secretKey": "value", "remoteRef": {"key": key}}]);
    let spec =
        json!({"secretStoreRef": {"name": "aws"}, "refreshInterval": interval, "data": data});
    object("ExternalSecret", name, spec)
}

pub(super) async fn secrets(
    world: &World,
    binary: &Path,
    size: &Size,
    results: &mut Results,
) -> anyhow::Result<()> {
    create_store(world).await;
    let interval = format!("{}s", size.poll.as_secs());
    let external = |number| {
        let name = format!("secret-{number}");
        external_secret(&name, &name, &interval)
    };
    create_all(world, size.merges, external).await?;

    let calls = Arc::<AtomicUsize>::default();
    let program = bowline(binary, "aws").env("AWS_ENDPOINT_URL", start_stub(calls.clone()).await?);
    let operator = program.env("KUBECONFIG", world.kubeconfig()).spawn();
    until_all_ready(world, "ExternalSecret", size.merges).await;
    let (calls_before, cpu_before) = (calls.load(Relaxed), lifetime_cpu(operator.pid())?);
    tokio::time::sleep(size.poll * REFRESHES).await;
    let cpu = lifetime_cpu(operator.pid())?.saturating_sub(cpu_before) / REFRESHES;
    results.record(
        Measure::AwsCalls,
        BOWLINE,
        (calls.load(Relaxed) - calls_before) as f64 / f64::from(REFRESHES),
    );
    results.record(Measure::AwsCpu, BOWLINE, cpu.as_secs_f64() * 1000.0);
    results.record(Measure::AwsMemory, BOWLINE, memory(operator.pid(), "VmRSS")?);
    Ok(())
}
