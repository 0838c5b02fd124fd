//! A Pod that never held a password does not keep it alive. Neither of these two is ever replaced.
//!
//! The neighbour uses Secrets that have no password. The onlooker uses other keys of those that have
//! one. It is there only for one undisturbed rotation: where a restore, a deleted Secret or a
//! simultaneous change hides which keys hold the password, Bowline counts them all.

use anyhow::ensure;
use serde_json::{Value, json};

use super::{
    Check,
    retirement::{has_served, rotation},
};
use crate::chaos::{
    api::{self, Api, POD},
    journal::Journal,
    scenarios::sql::CLAIM,
    site::Site,
};

pub(in crate::chaos) const NEIGHBOUR: &str = "neighbour";
const ONLOOKER: &str = "onlooker";

/// Starts a Pod that uses these keys of these Secrets.
pub(in crate::chaos) async fn start_pod(
    api: &Api,
    name: &str,
    keys: &[(&str, &str)],
) -> anyhow::Result<()> {
    let variable = |(secret, key): &(&str, &str)| json!({"name": key, "valueFrom": {"secretKeyRef": {"name": secret, "key": key}}});
    let container =
        json!({"name": "main", "image": "main", "env": Vec::from_iter(keys.iter().map(variable))});
    api.apply(POD, name, json!({"spec": {"containers": [container]}})).await.map(drop)
}

pub(super) fn see(journal: &Journal, object: &Value) {
    let blockers = &rotation(object)["blockedBy"];
    if !blockers.is_null() {
        let violation = || format!("{} waits for {blockers}", api::describe(object));
        journal.judge(Check::Blocker, blockers.to_string().contains(NEIGHBOUR).then(violation));
    }
}

pub(in crate::chaos) async fn rotate_past_an_onlooker(site: &Site) -> anyhow::Result<()> {
    let Some(tenant) = site.live_tenants().pop() else { return Ok(()) };
    let api = &tenant.api;
    start_pod(api, ONLOOKER, &[("steady", "host"), ("app", "value")]).await?;
    let runs = async || {
        ensure!(api.require(POD, ONLOOKER).await?["status"]["phase"] == "Running", "no Pod starts");
        Ok(())
    };
    site.patiently(runs).await?;

    let request = tenant.claims.steady.credential.ask(site, "rotate").await?;
    let ends = async || {
        let claim = api.require(CLAIM, "steady").await?;
        ensure!(
            has_served(&claim, &request),
            "{} is at {}",
            api::describe(&claim),
            rotation(&claim)
        );
        Ok(())
    };
    site.expect(Check::Blocker, ends).await;
    site.remove(api, POD, ONLOOKER).await
}
