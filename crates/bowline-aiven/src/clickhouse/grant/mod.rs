//! ClickhouseGrant.

#[cfg(test)]
mod fuzz;
mod privilege;
mod rights;
mod server;
mod spec;
mod withdrawal;

use std::collections::BTreeSet;

use bowline_runtime::{Halt, RemoteExt, Result, StatusDraft, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::{
    rights::{Granted, Right, Rights, Standing, Subject},
    server::{Server, Wanted},
    spec::Grants,
};
use super::sql::{Names, quoted};
use crate::{
    config, crd,
    kind::{self, AnyObject, Kind},
    life::{self, Peer, Policy, Run},
    marks, reason,
    resource::Resource,
    service::ServiceRef,
};

/// Privileges and roles for the users and roles of a ClickHouse service. An edit grants what is new
/// before it revokes what is gone.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ClickhouseGrant {
    #[serde(flatten)]
    service: ServiceRef,
    #[serde(flatten)]
    grants: Grants,
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// What this object may have granted, and so has to revoke when it leaves the spec.
    state: Option<Grants>,
}

impl Kind for ClickhouseGrant {
    type Status = Status;

    const NAME: &str = "ClickhouseGrant";
    const PLURAL: &str = "clickhousegrants";
    const SPARES_TWINS_ITSELF: bool = true;
    const COLUMNS: &[(&str, &str)] =
        &[("Project", ".spec.project"), ("Service Name", ".spec.serviceName")];

    fn identity(&self, _: &str) -> String {
        // It is stored, so it must not change with the compiler or with the order of fields.
        let statements: BTreeSet<String> = self.grants.rights().iter().map(Right::grant).collect();
        let hex = text::sha256_prefix(&Vec::from_iter(statements).join("\n"), 8);
        format!("{}/{hex}", self.service)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        if run.object.annotation(marks::MANAGEMENT_POLICY) == Some("CreateOnly") {
            let field = format_args!("annotation {}", marks::MANAGEMENT_POLICY);
            return Err(Halt::invalid(field, "grants have no CreateOnly; remove it"));
        }
        self.grants.check()?;
        let wanted =
            Wanted { server: Server::new(run.cx, &self.service), rights: self.grants.rights() };
        if run.policy() != Policy::Full {
            return run.ensure(&wanted).await.map(drop);
        }

        run.service(&self.service, |_| ()).await?;
        let own = wanted.clone();
        let missing = move |granted: &Granted| own.with_standing(granted, Standing::Missing);
        self.await_names(run, &run.observe(&wanted.feed(), missing).await?).await?;
        let applied = applied(run.object);
        let earlier = applied.recorded_rights();
        if !wanted.rights.is_subset(&earlier) {
            save_applied(run, &applied.union(&self.grants)).await?;
        }

        let in_parts: Vec<String> = run.ensure(&wanted).await?.iter().map(Right::grant).collect();
        if !in_parts.is_empty() {
            let write = wanted.server.grant(&run.api, &in_parts);
            run.once_per_edit(text::summary(&in_parts), write).await?;
        }
        let gone = &earlier - &wanted.rights;
        if !gone.is_empty() {
            self.withdraw(run, &gone, wanted.rights.clone()).await?;
            save_applied(run, &self.grants).await?;
            run.ensure(&wanted).await?;
        }
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let recorded = applied(run.object).recorded_rights();
        let gone = if recorded.is_empty() { self.grants.rights() } else { recorded };
        let kept = if run.has_twin().await? { self.grants.rights() } else { Rights::new() };
        if gone.is_subset(&kept) && !kept.is_empty() {
            return life::leave_to_twin(run.cx).await;
        }
        self.withdraw(run, &gone, kept).await
    }

    fn adjust_schema(spec: &mut Value) {
        let grant = &mut spec["properties"]["privilegeGrants"]["items"];
        crd::add_rule(grant, "!has(self.columns) || has(self.table)", spec::COLUMNS_NEED_TABLE);
    }
}

fn applied(object: &AnyObject) -> Grants {
    Grants::deserialize(&object.status["state"]).unwrap_or_default()
}

/// What a peer wants, and what it was granted and has yet to let go of.
fn held_by(peer: &Peer) -> Rights {
    let mut rights =
        if peer.may_lag { applied(&peer.object).recorded_rights() } else { Rights::new() };
    // Nothing of an invalid spec is granted, so it counts only in place of a record that was lost.
    if let Ok(spec) = kind::decode::<ClickhouseGrant>(&peer.object.spec)
        && (rights.is_empty() || spec.grants.check().is_ok())
    {
        rights.extend(spec.grants.rights());
    }
    rights
}

async fn save_applied(run: &Run<'_>, grants: &Grants) -> Result<()> {
    let state = config::cleaned(&json!(grants));
    let save = |status: &mut StatusDraft| {
        status.set("state", &state);
        // Upstream's CRD takes no status without conditions.
        if status.get("conditions").is_none() {
            status.set("conditions", json!([]));
        }
    };
    run.cx.save_status(save).await
}

impl ClickhouseGrant {
    /// Waits for the users, roles and databases that `rights` name.
    async fn await_names(&self, run: &Run<'_>, rights: &[Right]) -> Result<()> {
        let (mut holders, mut databases) = (BTreeSet::new(), BTreeSet::new());
        for right in rights {
            holders.insert(right.grantee.clone());
            match &right.subject {
                Subject::Role(role) => _ = holders.insert(role.clone()),
                Subject::Privilege(_, scope) => databases.extend(scope.first().cloned()),
            }
        }
        let holders = self.absent(run, "users", holders).await?;
        let holders = self.absent(run, "roles", holders).await?;
        let databases = self.absent(run, "databases", databases).await?;
        let absent: Vec<String> = (holders.iter().map(|name| format!("user or role {name:?}")))
            .chain(databases.iter().map(|name| format!("database {name:?}")))
            .collect();
        if absent.is_empty() {
            return Ok(());
        }
        let message = format!("service {} has no {}", self.service, text::summary(absent));
        Err(Halt::waiting(reason::SOURCE_MISSING, message).hint("Create it, or correct the name"))
    }

    async fn absent(
        &self,
        run: &Run<'_>,
        table: &'static str,
        names: BTreeSet<String>,
    ) -> Result<BTreeSet<String>> {
        if names.is_empty() {
            return Ok(names);
        }
        let feed = Names(self.service.clone(), table);
        let absent = run.observe(&feed, move |present| &names - present).await?;
        if !absent.is_empty() {
            run.cx.expect_change(&run.source(&feed));
        }
        Ok(absent)
    }

    /// Revokes `gone`, but for what this object keeps and what others grant too.
    async fn withdraw(&self, run: &Run<'_>, gone: &Rights, mut kept: Rights) -> Result<()> {
        if gone.is_empty() {
            return Ok(());
        }
        let peers = run.peers::<Self>().await?;
        kept.extend(peers.iter().filter(|peer| peer.is_in(&self.service)).flat_map(held_by));
        let lost =
            gone.iter().map(|right| format!("{} from {}", right.subject, quoted(&right.grantee)));
        let what = format!("withdraw {}", text::summary(lost));
        let owner = run.object.metadata.uid.as_deref().unwrap_or_default();
        let server = Server::new(run.cx, &self.service);
        run.act_in(&self.service, what, server.withdraw(&run.api, owner, gone, &kept)).await
    }
}
