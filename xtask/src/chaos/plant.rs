//! Violations that the run commits itself, behind the back of its own records.

use std::net::{Ipv4Addr, TcpStream};

use anyhow::Context;
use serde_json::json;

use super::{
    api::{self, Kind, SECRET},
    checks::Check,
    scenarios::{self, SHARED, merge, rollout},
    site::Site,
};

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
        match check {
            Check::Credentials => {
                let wrong = json!({"stringData": {"password": "never-set"}});
                // Paused, since a repair could come before the next look.
                api.annotate(scenarios::sql::CLAIM, "rough", "bowline.dev/paused", "true").await?;
                api.patch(SECRET, "rough", wrong).await?;
                let fired = async || {
                    site.journal.has_failed(*check).then_some(()).context("it has not fired")
                };
                let _ = site.patiently(fired).await;
                api.annotate(scenarios::sql::CLAIM, "rough", "bowline.dev/paused", "false").await?;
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
