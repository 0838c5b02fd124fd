//! While all that Bowline depends on is away, nothing says that all is well.

use aiven_simulator::Fault as AivenFault;
use anyhow::{Context, ensure};

use super::Check;
use crate::chaos::{
    api,
    faults::admission::{self, Policy},
    scenarios::merge,
    site::Site,
};

pub(in crate::chaos) async fn stage(site: &Site) -> anyhow::Result<()> {
    let servers = &site.servers;
    let _cuts = servers.databases.each_ref().map(|it| it.proxy.cut());
    let _aws = servers.aws_proxy.cut();
    let at_aiven = servers.aiven.inject(AivenFault::not_json(502));
    servers.vault.seal().await;
    admission::impose(site, Policy::RefuseSecrets).await?;

    let shows = async || {
        for tenant in site.live_tenants() {
            // Each time, since a policy takes a moment to hold.
            merge::put_value(site, &tenant.api, "own").await?;
        }
        is_reported(site).await
    };
    site.expect(Check::Green, shows).await;

    admission::lift(site).await?;
    servers.vault.unseal().await;
    servers.aiven.lift(at_aiven);
    Ok(())
}

/// In the conditions, by `bowline status` and in the metrics.
async fn is_reported(site: &Site) -> anyhow::Result<()> {
    let mut broken = Vec::new();
    for tenant in site.live_tenants() {
        for (kind, name) in tenant.dependents() {
            let object = tenant.api.require(kind, &name).await?;
            let ready = api::ready_condition(&object);
            ensure!(
                ready["status"] == "False",
                "in an outage, {} says {ready}",
                api::describe(&object)
            );
            broken.push((
                tenant.api.namespace.clone(),
                format!("{}/{name}", kind.name().to_lowercase()),
            ));
        }
    }

    let status = site.world.program(&site.binary).args(["status", "-A"]).output().await.stdout;
    for (namespace, name) in &broken {
        let is_its = |line: &&str| {
            [namespace, name].iter().all(|word| line.split_whitespace().any(|it| it == *word))
        };
        let line = status.lines().find(is_its);
        let line =
            line.with_context(|| format!("bowline status leaves out {name} of {namespace}"))?;
        ensure!(!line.starts_with('✓'), "in an outage, bowline status says: {line}");
    }
    let counted = site.replicas.leader().await?.metrics().await?.sum("bowline_objects_not_ready");
    let count = broken.len() as u64;
    ensure!(counted >= count, "{count} objects are broken, and the metrics count {counted}");
    Ok(())
}
