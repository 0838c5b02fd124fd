//! What does not go on says why, and names its way out.

use std::{cell::RefCell, collections::HashSet, convert::Infallible, time::Duration};

use anyhow::ensure;
use serde_json::Value;

use super::Check;
use crate::chaos::{api, every, journal::Journal, scenarios::ROTATING_KINDS, site::Site};

pub(super) fn see(journal: &Journal, object: &Value) {
    let ready = api::ready_condition(object);
    if ready["status"] == "False" {
        let is_mute = ready["message"].as_str().is_none_or(str::is_empty);
        let is_bug = ready.to_string().contains("InternalError");
        let violation = || format!("{} says {ready}", api::describe(object));
        journal.judge(Check::WayOut, (is_mute || is_bug).then(violation));
    }
}

/// The message of each object that says that its state is stale.
async fn stale_states(site: &Site) -> anyhow::Result<Vec<(String, String)>> {
    let mut found = Vec::new();
    for kind in ROTATING_KINDS {
        for object in site.api.list(kind).await? {
            let ready = api::ready_condition(&object);
            if ready.to_string().contains("StaleState") {
                let message = ready["message"].as_str().unwrap_or_default();
                found.push((api::describe(&object), message.to_owned()));
            }
        }
    }
    Ok(found)
}

/// Runs the command that a stale state names, as the person on call would.
pub(super) async fn attend(site: &Site) -> Infallible {
    let seen_last_time = RefCell::new(HashSet::new());
    let round = async || {
        let stale = stale_states(site).await.unwrap_or_default();
        // Not at first sight, so that the checks see the stall too.
        let earlier = seen_last_time.replace(stale.iter().cloned().collect());
        for (object, message) in stale.iter().filter(|it| earlier.contains(it)) {
            let Some((_, command)) = message.split_once(": kubectl ") else { continue };
            let violation = || format!("nothing was restored, but {object} says: {message}");
            site.journal.judge(Check::WayOut, (!site.was_restored.get()).then(violation));
            site.journal.note(format_args!("       on call: kubectl {command}"));
            // If it fails, the next round tries again.
            let _ = site.world.try_kubectl(command.split(' ')).await;
        }
    };
    every(Duration::from_secs(2), round).await
}

pub(in crate::chaos) async fn verify_none_is_stale(site: &Site) -> anyhow::Result<()> {
    let stale = stale_states(site).await?;
    ensure!(stale.is_empty(), "{} still says: {}", stale[0].0, stale[0].1);
    Ok(())
}
