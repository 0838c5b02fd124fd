//! The cluster or a database goes back in time, or Bowline loses its state.

use std::time::Duration;

use anyhow::Context;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::admission;
use crate::chaos::{
    api::{self, SECRET},
    checks::{credentials::Credential, retirement::has_served},
    dice::Dice,
    scenarios::{
        Tenant, kafka,
        sql::{CLAIM, Claim},
    },
    site::Site,
};

/// How long a backup may wait to become outdated.
const AGEING: Duration = Duration::from_secs(10);

/// Lets the credentials move on, so that a backup is stale. They may be left in mid-rotation.
async fn outdate(site: &Site, credentials: &[(&Credential, &str)]) -> anyhow::Result<()> {
    let mut requests = Vec::new();
    for (credential, verb) in credentials {
        requests.push((credential, credential.ask(site, verb).await?));
    }
    let served = async {
        for (credential, request) in &requests {
            while credential.object().await?.is_some_and(|it| !has_served(&it, request)) {
                sleep(Duration::from_millis(250)).await;
            }
        }
        Ok(())
    };
    timeout(AGEING, served).await.unwrap_or(Ok(()))
}

/// A claim, and how it may move on: only the one without Pods may be revoked.
fn pick_claim<'a>(tenant: &'a Tenant, dice: &mut Dice) -> (&'a Claim, &'static str) {
    match dice.flip() && tenant.claims.rough.credential.owner().is_some() {
        true => (&tenant.claims.rough, "revoke"),
        false => (&tenant.claims.steady, "rotate"),
    }
}

/// Bowline runs on, and has to notice by itself.
pub(super) async fn etcd(site: &Site) -> anyhow::Result<()> {
    let (plane, tenants) = (site.world.control_plane(), site.live_tenants());
    let acl_entries = kafka::all_entries(site)?;
    let snapshot = plane.snapshot().await;
    let mut moving = Vec::new();
    for tenant in &tenants {
        moving.push((&tenant.claims.rough.credential, "revoke"));
        moving.extend(tenant.consumed().map(|credential| (credential, "rotate")));
    }
    outdate(site, &moving).await?;

    let _down = site.api_server.lock().await;
    site.was_restored.set(true);
    let _tampering: Vec<_> =
        tenants.iter().flat_map(|it| it.credentials()).map(Credential::tampering).collect();
    tenants.iter().for_each(|tenant| tenant.go_back(site));
    site.journal.note("       etcd goes back");
    plane.restore(&snapshot).await;
    tenants.iter().for_each(|tenant| tenant.go_back(site));
    kafka::forget_since(site, &acl_entries)?;
    admission::lift(site).await
}

/// A claim and its Secrets are put back as the guide to backups says, with new UIDs.
pub(super) async fn objects(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let (api, (claim, verb)) = (&tenant.api, pick_claim(tenant, dice));
    let (credential, name) = (&claim.credential, &claim.credential.name);
    let mut backup = Vec::new();
    for name in [credential.state(), name.clone(), format!("{name}-reader")] {
        backup.push((SECRET, api.get(SECRET, &name).await?, name));
    }
    backup.push((CLAIM, api.get(CLAIM, name).await?, name.clone()));
    outdate(site, &[(credential, verb)]).await?;

    let stopped = site.replicas.stop().await;
    site.was_restored.set(true);
    site.journal.note(format_args!("       claim {name} is put back"));
    let tampering = credential.tampering();
    site.logins.put_back(&api.namespace);
    credential.give_up();
    for (kind, _, name) in backup.iter().rev() {
        api.patch(*kind, name, json!({"metadata": {"finalizers": null}})).await?;
        site.remove(api, *kind, name).await?;
    }
    for (kind, object, name) in backup {
        match object.map(as_put_back) {
            Some(object) if kind == CLAIM => credential.put_back(site, object).await?,
            Some(object) => drop(api.apply(kind, &name, object).await?),
            None => {}
        }
    }
    drop((stopped, tampering));
    // Until its Secret has an owner again, a deletion is rightly taken for `--cascade=orphan`.
    let is_owned = async || match credential.owner() {
        Some(_) if api.get(SECRET, name).await?.is_some() => credential.is_published().await,
        _ => Ok(()),
    };
    site.patiently(is_owned).await
}

fn as_put_back(mut object: Value) -> Value {
    let metadata = object["metadata"].take();
    let kept = ["annotations", "labels", "finalizers"].into_iter();
    let kept = kept.filter_map(|key| Some((key.to_owned(), metadata.get(key)?.clone())));
    object["metadata"] = Value::Object(kept.collect());
    object.as_object_mut().map(|object| object.remove("status"));
    object
}

/// A claim's accounts go back, with their passwords and marks. Its rows stay.
pub(super) async fn database(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    // The other claim's accounts come and go.
    let claim = &tenant.claims.steady;
    let backup = site.patiently(async || claim.dump_accounts().await).await?;
    outdate(site, &[(&claim.credential, "rotate")]).await?;
    sleep(dice.millis(0..1000)).await;
    site.journal.note(format_args!("       the accounts of {} go back", claim.database));
    let restore = site.patiently(async || claim.load_accounts(&backup).await);
    site.logins.restore(&claim.database, restore).await
}

pub(super) async fn lose_state(
    site: &Site,
    tenant: &Tenant,
    dice: &mut Dice,
) -> anyhow::Result<()> {
    let is_in_mid_rotation = dice.flip();
    if is_in_mid_rotation {
        for credential in tenant.consumed() {
            credential.ask(site, "rotate").await?;
        }
        sleep(dice.millis(500..3000)).await;
    }
    tenant.lose_state(site).await
}

pub(super) async fn lose_identity(site: &Site) -> anyhow::Result<()> {
    let _stopped = site.replicas.stop().await;
    let home = site.api.within(site.world.name());
    let identity = home.get(SECRET, "bowline-identity").await?.context("there is no identity")?;
    site.remove(&home, SECRET, api::name(&identity)).await
}
