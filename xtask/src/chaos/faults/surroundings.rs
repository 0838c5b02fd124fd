//! Faults of the kubelet, of admission and of the clock.

use std::time::Duration;

use tokio::time::sleep;

use super::{
    admission::{self, Policy},
    keep,
};
use crate::chaos::{
    api::POD,
    dice::Dice,
    replicas::KUBELET_LAG,
    site::{NODE_LEASE, Site},
};

#[derive(Clone, Copy, Debug)]
enum Fault {
    CutNode,
    SlowStarts,
    ForceDeletePod,
    RefuseSecrets,
    RefuseOtherWrites,
    ChangeSecrets,
    ClockAhead,
    ClockBehind,
}

use Fault::*;

const DECK: [Fault; 9] = [
    CutNode,
    CutNode,
    SlowStarts,
    ForceDeletePod,
    RefuseSecrets,
    RefuseOtherWrites,
    ChangeSecrets,
    ClockAhead,
    ClockBehind,
];

pub(in crate::chaos) async fn inject(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
) -> anyhow::Result<()> {
    for fault in dice.deal(&DECK).take_while(|_| goes_on()) {
        let mut own_dice = dice.fork();
        if !site.skips(fault) {
            strike(site, fault, &mut own_dice).await?;
            site.journal.note(format_args!("       {fault:?} is over"));
        }
        sleep(dice.millis(2000..7000)).await;
    }
    Ok(())
}

async fn strike(site: &Site, fault: Fault, dice: &mut Dice) -> anyhow::Result<()> {
    let time = dice.millis(1000..5000);
    let tenant = site.pick_tenant(dice);
    let note =
        |detail: &dyn std::fmt::Display| site.journal.fault(format_args!("{fault:?}"), detail);
    let under = async |policy| {
        note(&format_args!("{time:.1?}"));
        admission::impose(site, policy).await?;
        sleep(time).await;
        admission::lift(site).await
    };
    match fault {
        CutNode => {
            note(&format_args!("while {} rotates", tenant.api.namespace));
            // The way to the API server is down while it restarts, and the node must fill its cache.
            let up = site.api_server.lock().await;
            let outage = site.kubelet.node().cut_off().await;
            drop(up);
            for credential in tenant.consumed() {
                credential.ask(site, "rotate").await?;
            }
            // A shorter cut can fall between two renewals, and then nothing in the cluster shows it.
            sleep(NODE_LEASE / 2 + time).await;
            keep(outage.reconnect(), KUBELET_LAG / 2).await;
        }
        SlowStarts => {
            note(&format_args!("{time:.1?}"));
            keep(site.kubelet.node().hold_starts(), time).await;
        }
        ForceDeletePod => {
            note(&tenant.api.namespace);
            for pod in tenant.api.list(POD).await? {
                if pod["metadata"]["labels"]["app"] == "app" {
                    tenant.api.delete_by_force(POD, &pod).await?;
                }
            }
            sleep(Duration::from_secs(2)).await;
        }
        RefuseSecrets => under(Policy::RefuseSecrets).await?,
        RefuseOtherWrites => under(Policy::RefuseOtherWrites).await?,
        ChangeSecrets => under(Policy::ChangeSecrets).await?,
        ClockAhead | ClockBehind => {
            let sign = if matches!(fault, ClockAhead) { 1 } else { -1 };
            let seconds = sign * dice.pick(&[90, 3600, 3 * 86_400]);
            note(&format_args!("by {seconds} s, for {time:.1?}"));
            site.replicas.clock.shift(seconds)?;
            sleep(time).await;
            site.replicas.clock.shift(0)?;
        }
    }
    Ok(())
}
