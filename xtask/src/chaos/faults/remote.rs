//! Faults of the databases, Vault and Aiven, and of the ways to them.

use std::time::Duration;

use aiven_simulator::Fault as AivenFault;
use bowline_testkit::Hold;
use tokio::time::sleep;

use super::{TRAP_TIME, keep};
use crate::chaos::{dice::Dice, site::Site, within};

const STATEMENTS: [&str; 5] = ["CREATE ", "ALTER ", "GRANT ", "COMMIT", "DROP "];

/// A number picks the database.
#[derive(Clone, Copy, Debug)]
enum Fault {
    RestartDatabase(usize),
    CutDatabase(usize),
    StallDatabase(usize),
    LoseSqlReply(usize),
    RestartVault,
    CutVault,
    StallVault,
    ThrottleAiven,
    FailAiven,
    StallAiven,
    LoseAivenReplies,
}

use Fault::*;

pub(in crate::chaos) async fn inject(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
) -> anyhow::Result<()> {
    let mut deck = vec![
        RestartVault,
        CutVault,
        StallVault,
        ThrottleAiven,
        FailAiven,
        StallAiven,
        LoseAivenReplies,
    ];
    for index in 0..site.servers.databases.len() {
        deck.extend(
            [RestartDatabase, CutDatabase, StallDatabase, LoseSqlReply].map(|fault| fault(index)),
        );
    }
    for fault in dice.deal(&deck).take_while(|_| goes_on()) {
        let time = dice.millis(1000..5000);
        let name = format!("{fault:?}");
        let name = name.split('(').next().unwrap_or_default();
        match fault {
            RestartDatabase(index)
            | CutDatabase(index)
            | StallDatabase(index)
            | LoseSqlReply(index) => {
                site.journal.fault(name, &site.servers.databases[index].engine);
            }
            _ => site.journal.fault(name, format_args!("{time:.1?}")),
        }
        strike(site, fault, time).await;
        site.journal.note(format_args!("       {name} is over"));
        sleep(dice.millis(500..3000)).await;
    }
    Ok(())
}

async fn strike(site: &Site, fault: Fault, time: Duration) {
    let servers = &site.servers;
    let at_aiven = async |fault| {
        let id = servers.aiven.inject(fault);
        sleep(time).await;
        servers.aiven.lift(id);
    };
    match fault {
        RestartDatabase(index) => servers.databases[index].engine.restart().await,
        CutDatabase(index) => keep(servers.databases[index].proxy.cut(), time).await,
        StallDatabase(index) => keep(servers.databases[index].proxy.stall(), time).await,
        LoseSqlReply(index) => {
            let holds = STATEMENTS.map(|marker| servers.databases[index].proxy.hold_reply(marker));
            within(TRAP_TIME, || holds.iter().any(Hold::is_reached)).await;
            if let Some(held) = holds.iter().position(Hold::is_reached) {
                site.journal.note(format_args!("       no reply to {}", STATEMENTS[held]));
            }
        }
        RestartVault => {
            servers.vault.restart().await;
            sleep(time).await;
            servers.vault.unseal().await;
        }
        CutVault => keep(servers.vault_proxy.cut(), time).await,
        StallVault => keep(servers.vault_proxy.stall(), time).await,
        ThrottleAiven => at_aiven(AivenFault::throttle(Some(1))).await,
        FailAiven => at_aiven(AivenFault::not_json(502)).await,
        StallAiven => at_aiven(AivenFault::hang().after_effect()).await,
        LoseAivenReplies => at_aiven(AivenFault::not_json(504).after_effect().writes()).await,
    }
}
