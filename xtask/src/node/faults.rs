//! With `--seed`: what else befalls the rotations, from when the kubelet is back.

use std::time::Duration;

use anyhow::anyhow;
use bowline_testkit::{World, tools::KUBERNETES};
use tokio::time::sleep;

use super::apps::{APPS, App};
use crate::chaos::dice::Dice;

#[derive(Clone, Copy, Debug)]
enum Fault {
    DeleteBowlinesPods,
    LoseIdentity,
    LoseState,
    DeleteSecret,
    ReplaceByForce,
    UndoRollout,
    ForceDeletePod,
}

use Fault::*;

const DECK: [Fault; 7] = [
    DeleteBowlinesPods,
    LoseIdentity,
    LoseState,
    DeleteSecret,
    ReplaceByForce,
    UndoRollout,
    ForceDeletePod,
];
const ROUNDS: usize = 2;

pub(super) async fn inject(world: &World, mut dice: Dice) -> anyhow::Result<()> {
    for fault in dice.deal(&DECK).take(ROUNDS * DECK.len()) {
        sleep(Duration::from_secs(2) + dice.millis(0..10_000)).await;
        let outcome = strike(world, fault, &APPS[dice.below(APPS.len())]).await?;
        println!("  {fault:?}: {}", Vec::from_iter(outcome.lines()).join("; "));
    }
    Ok(())
}

/// Returns what kubectl says.
async fn strike(world: &World, fault: Fault, app: &App) -> anyhow::Result<String> {
    let name = app.name;
    let command = match fault {
        DeleteBowlinesPods => "delete pods --all -n bowline".to_owned(),
        LoseIdentity => "delete secret bowline-identity -n bowline --ignore-not-found".to_owned(),
        LoseState => format!("delete secret {name}-databaseclaim-state --ignore-not-found"),
        DeleteSecret => format!("delete secret {name} --ignore-not-found"),
        ReplaceByForce => "replace --force -f -".to_owned(),
        UndoRollout => format!("rollout undo deployment {name}"),
        ForceDeletePod => format!("delete pods -l app={name} --force --grace-period=0"),
    };
    let kubectl = world.program(KUBERNETES.path("kubectl").await?).args(command.split(' '));
    match kubectl.stdin(app.deployment().to_string()).output().await.into_result() {
        Err(error) if error.contains("no rollout history") => Ok(error),
        outcome => outcome.map_err(|error| anyhow!("kubectl {command} fails: {error}")),
    }
}
