//! What GitOps tools and their users do to objects that are in use.

use anyhow::ensure;
use tokio::time::sleep;

use crate::chaos::{
    api::{Api, DEPLOYMENT, Kind},
    dice::Dice,
    scenarios::{Tenant, merge, rollout, sql, vault},
    site::Site,
};

async fn remove_wholly(site: &Site, api: &Api, kind: Kind, name: &str) -> anyhow::Result<()> {
    site.remove(api, kind, name).await?;
    let is_gone = async || {
        let object = api.get(kind, name).await?;
        ensure!(object.is_none(), "{} {}/{name} does not go", kind.name(), api.namespace);
        Ok(())
    };
    site.patiently(is_gone).await
}

/// `kubectl replace --force`: each object is deleted, and made again once it has gone.
pub(super) async fn replace(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let (api, claim) = (&tenant.api, &tenant.claims.steady);
    remove_wholly(site, api, DEPLOYMENT, rollout::APP).await?;
    rollout::put_app(site, api).await?;

    // As the guide to GitOps says.
    claim.orphan(site).await?;
    claim.credential.give_up();
    remove_wholly(site, api, sql::CLAIM, &claim.credential.name).await?;
    claim.put(site).await?;
    // Until then, a deletion of the namespace would rightly leave the database behind.
    let is_published = async || {
        rollout::obey(site, api, &claim.credential).await?;
        claim.credential.is_published().await
    };
    site.patiently(is_published).await
}

/// The objects between the claim and its Pods go, a rotation begins, and they come back.
pub(super) async fn prune(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let api = &tenant.api;
    remove_wholly(site, api, merge::MERGE, "app").await?;
    remove_wholly(site, api, vault::EXTERNAL, vault::NAME).await?;
    tenant.claims.steady.credential.ask(site, "rotate").await?;
    sleep(dice.millis(500..4000)).await;
    vault::put_external(site, api).await?;
    merge::put_app(site, api).await
}

/// In mid-rotation, back to a pod template from before it.
pub(super) async fn undo(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let api = &tenant.api;
    tenant.claims.steady.credential.ask(site, "rotate").await?;
    sleep(dice.millis(1000..4000)).await;
    let _writing = site.objects.begin_write();
    let command = ["rollout", "undo", "deployment", rollout::APP, "-n", &api.namespace];
    // There may be no earlier revision, or no API server.
    let outcome = site.world.try_kubectl(command).await.unwrap_or_else(|error| error);
    site.journal.note(format_args!("       {}", outcome.trim()));
    site.objects.written(&api.require(DEPLOYMENT, rollout::APP).await?);
    Ok(())
}
