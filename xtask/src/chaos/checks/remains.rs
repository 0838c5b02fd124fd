//! When every namespace is deleted at once, all of them go, and only what should stay does.

use anyhow::{bail, ensure};

use super::Check;
use crate::chaos::{
    api::{self, NAMESPACE, SECRET},
    scenarios::{CUSTOM_KINDS, SHARED, aiven, fan_out, kafka, sql},
    site::Site,
};

pub(in crate::chaos) async fn delete_everything(site: &Site) -> anyhow::Result<()> {
    for tenant in site.live_tenants() {
        tenant.leave(site).await?;
    }
    fan_out::remove(site).await?;
    site.objects.release(SHARED);
    site.remove(&site.api, NAMESPACE, SHARED).await?;

    site.expect(Check::Finalizers, async || namespaces_are_gone(site).await).await;
    let nothing_is_left = async || {
        sql::verify_no_orphans(site).await?;
        aiven::verify_no_orphans(site)?;
        kafka::verify_no_orphans(site)?;
        for tenant in site.all_tenants() {
            tenant.verify_no_orphans(site).await?;
        }
        let metrics = site.replicas.leader().await?.metrics().await?;
        // Each namespace is an object too, and looks for ClusterExternalSecrets.
        let namespaces = site.api.list(NAMESPACE).await?.len() as u64;
        for (gauge, most) in
            [("bowline_objects", namespaces), ("bowline_pollers", 0), ("bowline_edges", namespaces)]
        {
            ensure!(metrics.sum(gauge) <= most, "{gauge} is still {}", metrics.sum(gauge));
        }
        Ok(())
    };
    site.expect(Check::Orphans, nothing_is_left).await;
    site.expect(Check::Data, async || sql::verify_retained(site).await).await;
    let bystanders_are_whole = async || {
        sql::verify_bystanders(site).await?;
        kafka::verify_bystanders(site)?;
        aiven::verify_bystanders(site)
    };
    site.expect(Check::Foreign, bystanders_are_whole).await;
    Ok(())
}

async fn namespaces_are_gone(site: &Site) -> anyhow::Result<()> {
    let namespaces = site.api.list(NAMESPACE).await?;
    let leaving: Vec<_> =
        namespaces.iter().filter(|it| it["status"]["phase"] == "Terminating").collect();
    let Some(left) = leaving.first() else { return Ok(()) };
    // Kubernetes looks again 5 s after a change, and otherwise after half its Pods' grace period.
    let now = jiff::Timestamp::now().to_string();
    for namespace in &leaving {
        site.api.annotate(NAMESPACE, api::name(namespace), "example.com/seen", &now).await?;
    }
    let namespace = site.api.within(api::name(left));
    for kind in CUSTOM_KINDS
        .into_iter()
        .filter(|kind| site.serves(*kind) && !kind.name().starts_with("Cluster"))
        .chain([SECRET])
    {
        if let Some(object) = namespace.list(kind).await?.first() {
            let (finalizers, ready) =
                (&object["metadata"]["finalizers"], api::ready_condition(object));
            bail!(
                "{} {}/{} is held by {finalizers}, and says {ready}",
                kind.name(),
                namespace.namespace,
                api::name(object)
            );
        }
    }
    bail!("namespace {} is still there: {}", namespace.namespace, left["status"]["conditions"])
}
