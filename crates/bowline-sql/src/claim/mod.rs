//! A DatabaseClaim, from its creation to its deletion.

mod accounts;
mod binding;
mod database;
mod ownership;
mod passwords;
mod release;

use std::{marker::PhantomData, sync::Arc};

use bowline_runtime::{CredentialsExt, Cx, Result, Secret};
use serde::{Deserialize, Serialize};

use self::{accounts::Accounts, binding::Targets, database::Database, release::Release};
use crate::{
    Binding, DatabaseClaim, DatabaseClaimStatus, DatabaseEngine, DatabaseServer, RotationPhase,
    catalog::CatalogSource,
    engine::Engine,
    mysql::MySql,
    postgres::{self, Postgres},
    rotation::{Policy, Rotator},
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
struct Site<E> {
    server: Server,
    tenant: Arc<Tenant>,
    engine: PhantomData<E>,
}

impl<E: Engine> Site<E> {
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
    let server = cx.require(claim, &claim.spec.server_ref).await?;
    match server.spec.engine {
        DatabaseEngine::Postgres => provide::<Postgres>(cx, claim, &server).await,
        DatabaseEngine::MySql => provide::<MySql>(cx, claim, &server).await,
    }
}

async fn provide<E: Engine>(
    cx: &Cx,
    claim: &DatabaseClaim,
    server: &DatabaseServer,
) -> Result<DatabaseClaimStatus> {
    let policy = Policy::of(claim)?;
    let (site, secrets) = Site::<E>::reach(cx, claim, server).await?;
    let tenant = &*site.tenant;
    tenant.check(claim, &server.spec)?;
    let targets = Targets::new(claim, server, &site)?;

    cx.protect(server).await?;
    for secret in &secrets {
        cx.protect(secret).await?;
    }
    let exists = establish(cx, claim, server, &site).await?;

    let published = targets.published(cx).await?;
    let is_new = published.iter().any(Option::is_none);
    let contents = postgres::Contents::of(&site.server, tenant, &claim.spec).filter(|_| exists);
    let reported = claim.status.as_ref().and_then(|status| status.rotation.as_ref());
    let mut rotator = Rotator::resume(cx, tenant, policy, &published, reported).await?;
    let publication = loop {
        let (keyring, urgent) = (rotator.keyring(), rotator.is_urgent());
        if rotator.phase() == RotationPhase::Retiring {
            passwords::retire(cx, &site, &keyring, rotator.is_revoking()).await?;
        } else if cx.ensure(&Accounts::missing(&site, &keyring, urgent)).await? && exists {
            passwords::prove(cx, &site, &keyring, urgent).await?;
        }
        if matches!(rotator.phase(), RotationPhase::Steady | RotationPhase::Overlap) {
            // An application starts as soon as its Secret is there, and needs its extensions.
            if let Some(contents) = contents.as_ref().filter(|_| is_new && !urgent) {
                cx.ensure(contents).await?;
            }
            cx.issue(rotator.edition());
            match targets.publish(cx, rotator.published()).await {
                Err(halt) if halt.is_deferred() => return Err(halt),
                // Rights that the claim no longer gives are still taken away.
                Err(halt) if !urgent => break Err(halt),
                // A leak is closed first. The same halt comes again afterwards.
                Err(_) | Ok(()) => {}
            }
        }
        let blockers = match rotator.waits_for_consumers() {
            true => passwords::holders(cx, &site, &keyring, rotator.edition()).await?,
            false => Vec::new(),
        };
        if !rotator.advance(cx, blockers).await? {
            break Ok(());
        }
    };

    // These come last because the admin may be unable to do them, which must not stop a rotation.
    cx.ensure(&Accounts::surplus(&site, &rotator.keyring())).await?;
    if let Some(contents) = &contents {
        cx.ensure(contents).await?;
    }
    publication?;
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
    site: &Site<E>,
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
    if !was_ready && cx.recall::<Remembered>()?.is_none() {
        return Ok(());
    }
    let server = cx.require(claim, &claim.spec.server_ref).await?;
    match server.spec.engine {
        DatabaseEngine::Postgres => release::<Postgres>(cx, claim, &server).await,
        DatabaseEngine::MySql => release::<MySql>(cx, claim, &server).await,
    }
}

async fn release<E: Engine>(cx: &Cx, claim: &DatabaseClaim, server: &DatabaseServer) -> Result<()> {
    let (site, secrets) = Site::<E>::reach(cx, claim, server).await?;
    // The server may have been given another Secret since the claim's last run.
    for secret in &secrets {
        cx.protect(secret).await?;
    }
    cx.ensure_absent(&Release { site, policy: claim.spec.deletion_policy.unwrap_or_default() })
        .await
}
