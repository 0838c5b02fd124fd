//! A DatabaseClaim, from its creation to its deletion.

mod accounts;
mod binding;
mod database;
mod issuer;
mod ownership;
mod passwords;
mod progress;
mod release;

use std::{marker::PhantomData, sync::Arc};

use bowline_connect::Roots;
use bowline_rotation::Policy;
use bowline_runtime::{ChildrenExt, Cx, Result, Secret};
use serde::{Deserialize, Serialize};

use self::{binding::Targets, database::Database, issuer::Logins, release::Release};
use crate::{
    Binding, DatabaseClaim, DatabaseClaimStatus, DatabaseEngine, DatabaseServer, DeletionPolicy,
    catalog::CatalogSource,
    engine::Engine,
    mysql::MySql,
    postgres::{self, Postgres},
    reason,
    server::{self, Server},
    tenant::Tenant,
};

/// What the claim keeps in an annotation, which a restore brings back.
#[derive(Serialize, Deserialize)]
struct Remembered {
    database: String,
    /// The database has existed, so its absence is a loss.
    created: bool,
}

/// A tenant on its server.
#[derive(Clone)]
struct TenantOnServer<E> {
    server: Server,
    tenant: Arc<Tenant>,
    engine: PhantomData<E>,
}

impl<E: Engine> TenantOnServer<E> {
    /// Halts unless the server can be used. Also returns the Secrets that reaching it takes.
    async fn reach(
        cx: &Cx,
        claim: &DatabaseClaim,
        object: &DatabaseServer,
    ) -> Result<(Self, Vec<Secret>)> {
        let blame = |halt| server::blame(object, halt);
        let (server, secrets) = Server::resolve(cx, object).await.map_err(blame)?;
        let tenant = Arc::new(Tenant::new(claim, server.engine, cx.cluster_id().await?));
        let site = Self { server, tenant, engine: PhantomData };
        let usable = cx.observe(&site.catalog(), |catalog| catalog.usable().map(drop)).await;
        usable.flatten().map_err(blame)?;
        Ok((site, secrets))
    }

    fn catalog(&self) -> CatalogSource<E> {
        CatalogSource::new(&self.server)
    }
}

pub(crate) async fn reconcile(cx: &Cx, claim: &DatabaseClaim) -> Result<DatabaseClaimStatus> {
    if claim.spec.deletion_policy == Some(DeletionPolicy::Orphan) {
        cx.orphan_children();
    }
    let server = cx.require(claim, &claim.spec.server_ref).await?;
    let provided = match server.spec.engine {
        DatabaseEngine::Postgres => provide::<Postgres>(cx, claim, &server).await,
        DatabaseEngine::MySql => provide::<MySql>(cx, claim, &server).await,
    };
    // A stale state's passwords may be dead, and a stranger's database is not to be published.
    let final_reasons = [bowline_rotation::reason::STALE_STATE, reason::NOT_OWNED];
    if provided
        .as_ref()
        .is_err_and(|halt| !halt.is_deferred() && !final_reasons.contains(&halt.reason()))
    {
        // The first halt is the one to tell.
        _ = restore_secrets(cx, claim, &server).await;
    }
    provided
}

/// No Pod starts without its Secret, so a deleted one comes back whatever else the claim waits for.
async fn restore_secrets(cx: &Cx, claim: &DatabaseClaim, server: &DatabaseServer) -> Result<()> {
    let tenant = Tenant::new(claim, server.spec.engine, cx.cluster_id().await?);
    tenant.check_secrets(claim)?;
    let was_ready = claim.status.as_ref().is_some_and(|status| status.database.is_some());
    let Some(values) = bowline_rotation::last_published(cx).await?.filter(|_| was_ready) else {
        return Ok(());
    };
    let ca = server::ca(cx, server).await?.map(|(pem, _)| {
        Roots::from_pem(pem.as_bytes()).ok().and_then(|roots| roots.mended_pem()).unwrap_or(pem)
    });
    let targets = Targets::new(claim, server, &tenant, ca)?;
    let present = targets.published(cx).await?;
    targets.publish(cx, &tenant, &values, |place| present[place].is_none()).await
}

async fn provide<E: Engine>(
    cx: &Cx,
    claim: &DatabaseClaim,
    server: &DatabaseServer,
) -> Result<DatabaseClaimStatus> {
    let reported = claim.status.as_ref().and_then(|status| status.rotation.as_ref());
    let policy = Policy::new(claim, claim.spec.rotation.as_ref(), reported)?;
    let (site, secrets) = TenantOnServer::<E>::reach(cx, claim, server).await?;
    let tenant = &*site.tenant;
    tenant.check(claim, &server.spec)?;
    let targets = Targets::new(claim, server, tenant, site.server.published_ca())?;

    cx.protect(server).await?;
    for secret in &secrets {
        cx.protect(secret).await?;
    }
    let exists = establish(cx, claim, server, &site).await?;

    let contents = postgres::Contents::of(&site.server, tenant, &claim.spec).filter(|_| exists);
    let logins = Logins { cx, site: &site, targets: &targets, exists, contents, reported };
    bowline_rotation::rotate(cx, &logins, &policy).await?;
    Ok(DatabaseClaimStatus {
        database: Some(tenant.database.clone()),
        binding: tenant.members.first().map(|owner| Binding { name: owner.secret.clone() }),
        ..DatabaseClaimStatus::default()
    })
}

/// Makes the database the claim's. Returns false in a plan, if that is still to be done.
async fn establish<E: Engine>(
    cx: &Cx,
    claim: &DatabaseClaim,
    server: &DatabaseServer,
    site: &TenantOnServer<E>,
) -> Result<bool> {
    let name = &site.tenant.database;
    let remember = |created| Remembered { database: name.clone(), created };
    let existed = cx.recall::<Remembered>()?.is_some_and(|it| it.created && it.database == *name);
    cx.remember(&remember(existed)).await?;
    let exists = cx.ensure(&Database::new(cx, site, claim, server, existed)).await?;
    cx.remember(&remember(true)).await?;
    Ok(exists)
}

pub(crate) async fn clean_up(cx: &Cx, claim: &DatabaseClaim) -> Result<()> {
    let was_ready = claim.status.as_ref().is_some_and(|status| status.database.is_some());
    let remembered = cx.recall::<Remembered>()?;
    // What bears the name of a claim that never began is what an earlier one left behind.
    let never_began = !was_ready && remembered.is_none();
    if never_began || claim.spec.deletion_policy == Some(DeletionPolicy::Orphan) {
        cx.orphan_children();
        return Ok(());
    }
    let keep = "To delete the claim and keep everything working, as for a Helm hook or `kubectl replace --force`, set spec.deletionPolicy to Orphan";
    let names =
        Tenant::new(claim, DatabaseEngine::Postgres, "").members.into_iter().map(|it| it.secret);
    // A restore brings no status back.
    let may_have_published = was_ready || remembered.is_some_and(|it| it.created);
    let names = Vec::from_iter(names.filter(|_| may_have_published));
    bowline_rotation::await_holders(cx, &claim.metadata, &names, keep).await?;

    let server = cx.require(claim, &claim.spec.server_ref).await?;
    match server.spec.engine {
        DatabaseEngine::Postgres => release::<Postgres>(cx, claim, &server).await,
        DatabaseEngine::MySql => release::<MySql>(cx, claim, &server).await,
    }
}

async fn release<E: Engine>(cx: &Cx, claim: &DatabaseClaim, server: &DatabaseServer) -> Result<()> {
    let (site, secrets) = TenantOnServer::<E>::reach(cx, claim, server).await?;
    // The server may have been given another Secret since the claim's last run.
    for secret in &secrets {
        cx.protect(secret).await?;
    }
    let existed = cx.recall::<Remembered>()?.is_some_and(|it| it.created);
    let drops_data = claim.spec.deletion_policy == Some(DeletionPolicy::Delete);
    cx.ensure_absent(&Release { site, drops_data, existed }).await
}
