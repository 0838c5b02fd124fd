//! Faults of the leader, of the API server, and of the way between them.

use std::time::{Duration, Instant};

use anyhow::Context;
use bowline_testkit::ApiRequest;
use tokio::time::sleep;

use super::{TRAP_TIME, keep};
use crate::chaos::{dice::Dice, replicas::Replica, site::Site, within};

/// Longer than the Lease, so that the other replica leads when this one wakes.
const PAST_THE_LEASE: Duration = Duration::from_secs(19);

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill,
    KillBeforeReply,
    Terminate,
    Freeze,
    FreezePastLease,
    RestartApiServer,
    CutApi,
    StallApi,
    StallWatches,
    ThrottleApi,
    FailWrites,
    LoseApiReplies,
}

use Fault::*;

const DEADLY: [Fault; 5] = [Kill, KillBeforeReply, Terminate, FreezePastLease, RestartApiServer];
const MILD: [Fault; 7] =
    [Freeze, CutApi, StallApi, StallWatches, ThrottleApi, FailWrites, LoseApiReplies];

pub(in crate::chaos) async fn inject(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
    spare_leader_from: Instant,
) -> anyhow::Result<()> {
    let (mut any, mut mild) = (dice.deal(&[&DEADLY[..], &MILD].concat()), dice.deal(&MILD));
    loop {
        sleep(dice.millis(500..3000)).await;
        let _turn = site.replicas.turn.lock().await;
        let leader = site.patiently(async || site.replicas.leader().await).await?;
        if !goes_on() {
            return Ok(());
        }
        let fault = if Instant::now() < spare_leader_from { any.next() } else { mild.next() };
        let fault = fault.context("the deck is empty")?;
        if site.skips(fault) {
            continue;
        }
        site.journal.fault(format_args!("{fault:?}"), format_args!("{leader} leads"));
        strike(site, leader, fault, dice.millis(1000..5000)).await;
        site.journal.note(format_args!("       {fault:?} is over"));
    }
}

async fn strike(site: &Site, leader: &Replica, fault: Fault, time: Duration) {
    let (process, proxy) = (&leader.operator, leader.operator.api());
    let hold_a_reply = async || {
        let hold = proxy.hold_reply(changes_an_object);
        if within(TRAP_TIME, || hold.is_reached()).await {
            site.journal.note(format_args!("       no reply to {}", hold.reached().await));
        }
        hold
    };
    match fault {
        Kill => process.kill(),
        KillBeforeReply => {
            let _held = hold_a_reply().await;
            process.kill();
        }
        Terminate => {
            // It may be started again before its end is seen here.
            let pid = process.pid();
            tokio::select! {
                _ = process.terminate() => {}
                _ = within(Duration::MAX, || process.pid() != pid) => {}
            }
        }
        Freeze | FreezePastLease => {
            process.freeze();
            sleep(if matches!(fault, Freeze) { time } else { PAST_THE_LEASE }).await;
            process.thaw();
        }
        RestartApiServer => {
            let _down = site.api_server.lock().await;
            site.world.control_plane().restart_api_server().await;
        }
        CutApi => keep(proxy.cut(|_| true), time).await,
        StallApi => keep(proxy.stall(|_| true), time).await,
        StallWatches => keep(proxy.stall(ApiRequest::is_watch), time * 2).await,
        ThrottleApi => keep(proxy.refuse(429, |_| true), time).await,
        FailWrites => keep(proxy.refuse(500, changes_an_object), time).await,
        LoseApiReplies => {
            let end = Instant::now() + time;
            while Instant::now() < end {
                drop(hold_a_reply().await);
            }
        }
    }
}

fn changes_an_object(request: &ApiRequest) -> bool {
    request.is_write() && !["leases", "events"].contains(&request.resource.as_str())
}
