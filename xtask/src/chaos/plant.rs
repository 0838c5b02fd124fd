//! Violations that the run commits itself, behind the back of its own records.

use std::{
    convert::Infallible,
    future::pending,
    net::{Ipv4Addr, TcpStream},
    time::Duration,
};

use anyhow::{Context, ensure};
use serde_json::json;
use tokio::time::sleep;

use super::{
    api::{self, Kind, POD, SECRET},
    checks::{
        Check,
        blockers::{self, NEIGHBOUR},
        retirement::has_served,
    },
    scenarios::{self, SHARED, merge, rollout, sql::CLAIM},
    site::Site,
};

/// For `Delay`: holds the leader up once, while changes are timed.
pub(super) async fn stutter(site: &Site, checks: &[Check]) -> Infallible {
    if checks.contains(&Check::Delay)
        && let Ok(leader) = site.replicas.leader().await
    {
        leader.operator.freeze();
        sleep(Duration::from_secs(5)).await;
        leader.operator.thaw();
    }
    pending().await
}

/// Returns connections that must stay open.
pub(super) async fn commit(site: &Site, checks: &[Check]) -> anyhow::Result<Vec<TcpStream>> {
    let mut connections = Vec::new();
    if !checks.is_empty() {
        site.patiently(async || scenarios::verify(site).await).await?;
    }
    for check in checks {
        let tenant = site.live_tenants().pop().context("there is no tenant")?;
        let (api, claim) = (&tenant.api, &tenant.claims.steady);
        let private =
            api::text(&site.api.within(SHARED).require(SECRET, "private").await?, "value");
        site.journal.note(format_args!("plant  {check:?} in {}", api.namespace));
        let pause =
            async |name, value| api.annotate(CLAIM, name, "bowline.dev/paused", value).await;
        let until_fired = async || {
            let fired =
                async || site.journal.has_failed(*check).then_some(()).context("it has not fired");
            let _ = site.patiently(fired).await;
        };
        match check {
            Check::Forward => {
                let backup = claim.dump_accounts().await?;
                let request = claim.credential.ask(site, "rotate").await?;
                let is_retired = async || {
                    ensure!(has_served(&api.require(CLAIM, "steady").await?, &request));
                    claim.credential.verify_rotation(site).await
                };
                site.patiently(is_retired).await?;
                pause("steady", "true").await?;
                claim.load_accounts(&backup).await?;
                until_fired().await;
                pause("steady", "false").await?;
            }
            Check::Blocker => {
                let name = format!("{NEIGHBOUR}-2");
                blockers::start_pod(api, &name, &[("steady", "password")]).await?;
                claim.credential.ask(site, "rotate").await?;
                until_fired().await;
                site.remove(api, POD, &name).await?;
            }
            Check::Green => {
                pause("rough", "true").await?;
                let request = tenant.claims.rough.credential.ask(site, "revoke").await?;
                let lie = json!({"status": {"rotation": {"revocation": request}}});
                let is_believed = async || {
                    api.patch(CLAIM, "rough/status", lie.clone()).await?;
                    site.journal.has_failed(*check).then_some(()).context("it has not fired")
                };
                let _ = site.patiently(is_believed).await;
                pause("rough", "false").await?;
            }
            Check::Delay => {}
            Check::WayOut => {
                let mut status = api.require(merge::MERGE, "taken").await?["status"].take();
                for condition in status["conditions"].as_array_mut().into_iter().flatten() {
                    condition["message"] = "".into();
                }
                api.patch(merge::MERGE, "taken/status", json!({"status": status})).await?;
            }
            Check::Credentials => {
                let wrong = json!({"stringData": {"password": "never-set"}});
                // Paused, since a repair could come before the next look.
                pause("rough", "true").await?;
                api.patch(SECRET, "rough", wrong).await?;
                until_fired().await;
                pause("rough", "false").await?;
            }
            Check::Data => {
                claim.engine.as_superuser(&claim.database, &["DELETE FROM ledger"]).await?;
            }
            Check::Foreign => {
                api.patch(SECRET, "taken", json!({"stringData": {"value": "overwritten"}})).await?
            }
            Check::Spec => {
                api.patch(merge::MERGE, "taken", json!({"spec": {"onConflict": "Last"}})).await?
            }
            Check::Consent => {
                api.apply(SECRET, "copy", json!({"stringData": {"value": private}})).await?;
            }
            // Bowline logs the name of each workload that it looks at.
            Check::Leak => {
                let mut workload = rollout::workload("idle", "own");
                workload["spec"]["replicas"] = 0.into();
                api.apply(Kind("apps", "v1", "StatefulSet"), &private, workload).await?;
            }
            Check::Convergence => {
                api.annotate(merge::MERGE, "offers", "bowline.dev/paused", "true").await?;
                site.remove(api, SECRET, "offers").await?;
            }
            // Each costs the leader a task and a descriptor.
            Check::Level => {
                let port = site.replicas.leader().await?.port;
                for _ in 0..128 {
                    connections.push(TcpStream::connect((Ipv4Addr::LOCALHOST, port))?);
                }
            }
            Check::Finalizers => {
                api.patch(SECRET, "own", json!({"metadata": {"finalizers": ["example.com/stuck"]}}))
                    .await?
            }
            Check::Orphans => {
                claim
                    .engine
                    .as_superuser("", &[&format!("CREATE USER {}_forgotten", claim.database)])
                    .await?;
            }
        }
    }
    Ok(connections)
}
