//! Faults during which a tenant makes no edits, since the run has to know what they did to its objects.

use std::time::Instant;

use tokio::time::sleep;

use super::{habits, restores};
use crate::chaos::{dice::Dice, scenarios::Tenant, site::Site};

#[derive(Clone, Copy, Debug)]
enum Upheaval {
    RestoreEtcd,
    RestoreObjects,
    LoseIdentity,
    RestoreDatabase,
    LoseState,
    ReplaceByForce,
    PruneAndRecreate,
    UndoRollout,
    DeleteNamespace,
}

use Upheaval::*;

const DECK: [Upheaval; 9] = [
    RestoreEtcd,
    RestoreObjects,
    LoseIdentity,
    RestoreDatabase,
    LoseState,
    ReplaceByForce,
    PruneAndRecreate,
    UndoRollout,
    DeleteNamespace,
];

pub(in crate::chaos) async fn inject(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
    spare_leader_from: Instant,
) -> anyhow::Result<()> {
    for upheaval in dice.deal(&DECK).take_while(|_| goes_on()) {
        sleep(dice.millis(500..3000)).await;
        let (tenant, mut dice) = (site.pick_tenant(&mut dice), dice.fork());
        let may_end_the_leader = matches!(upheaval, RestoreEtcd | RestoreObjects | LoseIdentity);
        let is_too_late =
            || !goes_on() || (may_end_the_leader && Instant::now() > spare_leader_from);
        if site.skips(upheaval) || is_too_late() {
            continue;
        }
        let _turn = if may_end_the_leader { Some(site.replicas.turn.lock().await) } else { None };
        if may_end_the_leader {
            site.patiently(async || site.replicas.leader().await).await?;
        }
        if is_too_late() {
            continue;
        }
        let tenants = match upheaval {
            RestoreEtcd => site.live_tenants(),
            _ => vec![tenant.clone()],
        };
        let mut pauses = Vec::new();
        for tenant in &tenants {
            pauses.push(tenant.editor.lock().await);
        }
        strike(site, upheaval, &tenant, &mut dice).await?;
    }
    Ok(())
}

async fn strike(
    site: &Site,
    upheaval: Upheaval,
    tenant: &Tenant,
    dice: &mut Dice,
) -> anyhow::Result<()> {
    let is_global = matches!(upheaval, RestoreEtcd | LoseIdentity);
    let place = if is_global { "the cluster" } else { &tenant.api.namespace };
    site.journal.fault(format_args!("{upheaval:?}"), place);
    match upheaval {
        RestoreEtcd => restores::etcd(site).await?,
        RestoreObjects => restores::objects(site, tenant, dice).await?,
        LoseIdentity => restores::lose_identity(site).await?,
        RestoreDatabase => restores::database(site, tenant, dice).await?,
        LoseState => restores::lose_state(site, tenant, dice).await?,
        ReplaceByForce => habits::replace(site, tenant).await?,
        PruneAndRecreate => habits::prune(site, tenant, dice).await?,
        UndoRollout => habits::undo(site, tenant, dice).await?,
        DeleteNamespace => tenant.make_way(site).await?,
    }
    site.journal.note(format_args!("       {upheaval:?} is over"));
    Ok(())
}
