//! The loads on which External Secrets with Reloader, and aiven-operator, were measured.

use std::{path::Path, time::Duration};

use bowline_testkit::{Process, Program, Vault, World};
use serde_json::json;

use super::{
    BOWLINE, Size, aiven, bowline, control_plane,
    load::{for_each, unrelated},
    meters::{lifetime_cpu, memory, until_idle},
    remote::{create_all, is_ready, until_each},
    report::{Measure, Results},
    vault,
    workloads::{deployment, until_rolled_out},
    writes::Writes,
};

const EXTERNAL: &str = "ExternalSecret";
const SERVICES: usize = 4;
/// Refreshes are spread out, so a single interval may hold one more or less.
const REFRESHES: u32 = 2;

/// External Secrets' and Reloader's load alone, and then with aiven-operator's in one process.
pub(super) async fn run(binary: &Path, size: &Size, results: &mut Results) -> anyhow::Result<()> {
    secrets_alone(binary, size, results).await?;
    together(binary, size, results).await
}

fn external_secrets(size: &Size) -> usize {
    size.merges / 2
}

/// At the usual size: 500 ExternalSecrets on 50 paths, 200 Deployments and 2,000 other Secrets.
async fn create_load(binary: &Path, modules: &str, size: &Size) -> anyhow::Result<(World, Vault)> {
    let (plane, server) = tokio::try_join!(control_plane(binary, modules), vault::start())?;
    let world = World::on(&plane).await.with_timeout(Duration::from_mins(10));
    let (count, interval) = (external_secrets(size), format!("{}s", size.refresh.as_secs()));
    let paths = count.div_ceil(10);
    vault::create_store(&server, &world).await;
    for path in 0..paths {
        vault::put_login(&server, &format!("path-{path}")).await;
    }
    let secrets = kube::Api::default_namespaced(world.client());
    for_each(count * 4, async |number| {
        secrets.create(&kube::api::PostParams::default(), &unrelated(number)?).await?;
        Ok(())
    })
    .await?;
    create_all(&world, count * 2 / 5, |number| {
        let opt_in = ("reloader.stakater.com/auto", "true");
        deployment(&format!("app-{number}"), 0, opt_in, &[format!("secret-{number}")])
    })
    .await?;
    create_all(&world, count, |number| {
        let path = format!("path-{}", number % paths);
        vault::external_secret(&format!("secret-{number}"), &path, &interval)
    })
    .await?;
    until_rolled_out(&world).await;
    Ok((world, server))
}

fn operator(binary: &Path, modules: &str, world: &World) -> Program {
    bowline(binary, modules).arg("--reloader-annotations").env("KUBECONFIG", world.kubeconfig())
}

/// A roll-out's debounce leaves the operator idle for a moment before it is done.
async fn until_converged(world: &World, operator: &Process, size: &Size) -> anyhow::Result<()> {
    until_each(world, EXTERNAL, "is ready", is_ready).await;
    tokio::time::sleep(size.rest).await;
    until_idle(operator.pid()).await
}

/// What has been used up to some moment.
struct Meters {
    cpu: Duration,
    calls: usize,
    writes: Writes,
}

impl Meters {
    /// `cpu` is zero for a process that is about to start.
    async fn read(cpu: Duration, world: &World, server: &Vault) -> anyhow::Result<Self> {
        let writes = Writes::so_far(&world.client()).await?;
        Ok(Self { cpu, calls: vault::calls(server), writes })
    }
}

async fn secrets_alone(binary: &Path, size: &Size, results: &mut Results) -> anyhow::Result<()> {
    const MODULES: &str = "vault,rollout";
    let (world, server) = &create_load(binary, MODULES, size).await?;
    let mut record = async |step: &str, before: Meters, operator: &Process, times: u32| {
        let cpu = lifetime_cpu(operator.pid())?.saturating_sub(before.cpu).as_secs_f64();
        let calls = (vault::calls(server) - before.calls) as f64;
        let writes = before.writes.since(&world.client()).await?.without_controllers();
        eprintln!("  {step}: {writes:?}");
        let used = [
            (Measure::PeersCpu, cpu),
            (Measure::PeersVaultCalls, calls),
            (Measure::PeersWrites, writes.total()),
        ];
        for (measure, value) in used {
            results.record(measure, step, value / f64::from(times));
        }
        anyhow::Ok(())
    };

    let before = Meters::read(Duration::ZERO, world, server).await?;
    let operator = &operator(binary, MODULES, world).spawn();
    until_converged(world, operator, size).await?;
    record("converge", before, operator, 1).await?;

    let before = Meters::read(lifetime_cpu(operator.pid())?, world, server).await?;
    tokio::time::sleep(size.refresh * REFRESHES).await;
    record("refresh", before, operator, REFRESHES).await?;
    let at_rest = [memory(operator.pid(), "VmRSS")?, memory(operator.pid(), "RssAnon")?];

    // No refresh is due after this restart, so it shows what a restart alone costs.
    for_each(external_secrets(size), async |number| {
        let hourly = json!({"spec": {"refreshInterval": "1h"}});
        world.patch(EXTERNAL, &format!("secret-{number}"), hourly).await;
        Ok(())
    })
    .await?;
    until_converged(world, operator, size).await?;
    for _ in 0..size.restarts {
        let before = Meters::read(Duration::ZERO, world, server).await?;
        operator.restart();
        until_converged(world, operator, size).await?;
        record("restart", before, operator, 1).await?;
    }

    results.record(Measure::PeersSecretsMemory, BOWLINE, at_rest[0]);
    results.record(Measure::PeersSecretsMemory, "its heap", at_rest[1]);
    Ok(())
}

async fn together(binary: &Path, size: &Size, results: &mut Results) -> anyhow::Result<()> {
    const MODULES: &str = "vault,rollout,aiven";
    let (world, _server) = &create_load(binary, MODULES, size).await?;
    let simulator = aiven::start_aiven(world, SERVICES).await;
    aiven::create_users(world, size.merges / 5, SERVICES).await?;

    let operator = operator(binary, MODULES, world).env("AIVEN_WEB_URL", simulator.url()).spawn();
    until_each(world, aiven::USER, "is ready", is_ready).await;
    until_converged(world, &operator, size).await?;
    tokio::time::sleep(size.refresh * REFRESHES).await;
    results.record(Measure::PeersMemory, BOWLINE, memory(operator.pid(), "VmRSS")?);
    results.record(Measure::PeersMemory, "its heap", memory(operator.pid(), "RssAnon")?);
    Ok(())
}
