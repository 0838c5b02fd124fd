//! Faults of the databases, Vault, AWS and Aiven, and of the ways to them.

use std::time::Duration;

use aiven_simulator::Fault as AivenFault;
use bowline_testkit::Hold;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{TRAP_TIME, keep};
use crate::chaos::{dice::Dice, scenarios::vault, site::Site, within};

const STATEMENTS: [&str; 5] = ["CREATE ", "ALTER ", "GRANT ", "COMMIT", "DROP "];

/// A number picks the database.
#[derive(Clone, Copy, Debug)]
enum Fault {
    RestartDatabase(usize),
    CutDatabase(usize),
    StallDatabase(usize),
    LoseSqlReply(usize),
    RestartVault,
    SealVault,
    ThrottleVault,
    LoseLeaseReply,
    CutAws,
    StallAws,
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
        SealVault,
        ThrottleVault,
        LoseLeaseReply,
        CutAws,
        StallAws,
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
        if site.skips(fault) {
            sleep(time).await;
            continue;
        }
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
        strike(site, fault, time).await?;
        site.journal.note(format_args!("       {name} is over"));
        sleep(dice.millis(500..3000)).await;
    }
    Ok(())
}

async fn strike(site: &Site, fault: Fault, time: Duration) -> anyhow::Result<()> {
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
        SealVault => {
            servers.vault.seal().await;
            sleep(time).await;
            servers.vault.unseal().await;
        }
        ThrottleVault => {
            let quota = "sys/quotas/rate-limit/teams";
            vault::call(site, "POST", quota, json!({"path": "teams/", "rate": 1})).await?;
            sleep(time).await;
            vault::call(site, "DELETE", quota, Value::Null).await?;
        }
        LoseLeaseReply => {
            let hold = servers.vault_proxy.hold_reply("/v1/database/creds/");
            for tenant in site.live_tenants() {
                if let Some(lease) = tenant.lease() {
                    lease.ask(site, "rotate").await?;
                }
            }
            within(TRAP_TIME, || hold.is_reached()).await;
        }
        CutAws => keep(servers.aws_proxy.cut(), time).await,
        StallAws => keep(servers.aws_proxy.stall(), time).await,
        CutVault => keep(servers.vault_proxy.cut(), time).await,
        StallVault => keep(servers.vault_proxy.stall(), time).await,
        ThrottleAiven => at_aiven(AivenFault::throttle(Some(1))).await,
        FailAiven => at_aiven(AivenFault::not_json(502)).await,
        StallAiven => at_aiven(AivenFault::hang().after_effect()).await,
        LoseAivenReplies => at_aiven(AivenFault::not_json(504).after_effect().writes()).await,
    }
    Ok(())
}
