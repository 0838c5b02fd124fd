//! A DatabaseClaim, from its creation to its deletion.

mod accounts;
mod binding;
mod database;
mod issuer;
mod old_logins;
mod ownership;
mod passwords;
mod progress;
mod release;

use std::{marker::PhantomData, ops::Not, sync::Arc, time::Duration};

use bowline_connect::Roots;
use bowline_rotation::Policy;
use bowline_runtime::{ChildrenExt, Cx, Halt, Result, Secret, text};
use serde::{Deserialize, Serialize};

use self::{
    binding::Targets, database::Database, issuer::Logins, old_logins::OldLogins, release::Release,
};
use crate::{
    Adoption, Binding, DatabaseClaim, DatabaseClaimStatus, DatabaseEngine, DatabaseServer,
    DeletionPolicy,
    catalog::{Catalog, CatalogSource},
    engine::Engine,
    mysql::MySql,
    password_rules::PasswordRules,
    postgres::{self, Postgres},
    reason,
    server::{self, Server},
    tenant::Tenant,
};

/// What the claim keeps in an annotation, which a restore brings back.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Remembered {
    database: String,
    /// The database has existed, so its absence is a loss.
    created: bool,
    /// It was there before the claim.
    #[serde(default, skip_serializing_if = "Not::not")]
    adopted: bool,
    /// The claim has had `adoptSecrets`, so its Secrets may hold others' keys.
    #[serde(default, skip_serializing_if = "Not::not")]
    adopted_secrets: bool,
}

impl Remembered {
    fn of(cx: &Cx, claim: &DatabaseClaim, tenant: &Tenant) -> Result<Self> {
        let known =
            cx.recall::<Self>()?.filter(|it| it.database == tenant.database).unwrap_or_default();
        let adopted_secrets = known.adopted_secrets || claim.spec.adopt_secrets == Some(true);
        Ok(Self { database: tenant.database.clone(), adopted_secrets, ..known })
    }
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
        let tenant = Arc::new(
            Tenant::new(claim, server.engine, cx.cluster_id().await?).limited_by(&object.spec),
        );
        let site = Self { server, tenant, engine: PhantomData };
        let usable = cx.observe(&site.catalog(), |catalog| catalog.usable().map(drop)).await;
        usable.flatten().map_err(blame)?;
        Ok((site, secrets))
    }

    fn catalog(&self) -> CatalogSource<E> {
        CatalogSource::new(&self.server)
    }

    fn adoption_entry<'a>(&self, server: &'a DatabaseServer) -> Option<&'a Adoption> {
        let namespace = self.tenant.mark.claim.split('/').next();
        let mut entries = server.spec.allow_adoption.iter();
        entries.find(|it| {
            it.database == self.tenant.database && namespace == Some(text::clean(&it.namespace))
        })
    }

    /// The server's rules, whether it has a login of the tenant's, and whether the database was adopted.
    async fn facts(&self, cx: &Cx) -> Result<(PasswordRules, bool, bool)> {
        let tenant = self.tenant.clone();
        let look = move |catalog: &Catalog<E>| {
            let catalog = catalog.usable()?;
            let has_accounts = tenant.logins().iter().any(|login| catalog.account(login).is_some());
            Ok((
                E::password_rules(&catalog.settings),
                has_accounts,
                catalog.adopted(&tenant).is_some(),
            ))
        };
        cx.observe(&self.catalog(), look).await?
    }
}

pub(crate) async fn reconcile(cx: &Cx, claim: &DatabaseClaim) -> Result<DatabaseClaimStatus> {
    if claim.spec.deletion_policy == Some(DeletionPolicy::Orphan) {
        cx.orphan_children();
    }
    let server = cx.require(claim, &claim.spec.server_ref).await?;
    let provided = match server.spec.engine {
        DatabaseEngine::Postgres => provide::<Postgres>(cx, claim, &server).await,
        DatabaseEngine::MySql | DatabaseEngine::MariaDb => {
            provide::<MySql>(cx, claim, &server).await
        }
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
    let targets = Targets::new(claim, server, &tenant, ca, &Remembered::of(cx, claim, &tenant)?)?;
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
    let mut remembered = Remembered::of(cx, claim, tenant)?;
    let targets = |remembered: &Remembered| {
        Targets::new(claim, server, tenant, site.server.published_ca(), remembered)
    };
    let first_targets = targets(&remembered)?;

    cx.protect(server).await?;
    for secret in &secrets {
        cx.protect(secret).await?;
    }
    let old_logins = OldLogins::new(&site, server);
    let mut database = Database::new(cx, &site, claim, server, remembered.created);
    database.prepare_adoption(cx, &first_targets, old_logins.named()).await?;
    cx.remember(&remembered).await?;
    // It is false in a plan, if the database is not yet the claim's.
    let exists = cx.ensure(&database).await?;
    let (rules, has_accounts, is_adopted) = site.facts(cx).await?;
    remembered.created |= exists;
    remembered.adopted = is_adopted || database.is_being_adopted();
    cx.remember(&remembered).await?;

    let contents =
        postgres::Contents::of(&site.server, &server.spec, tenant, claim).filter(|_| exists);
    let (targets, is_adopted) = (&targets(&remembered)?, remembered.adopted);
    let logins = Logins {
        cx,
        site: &site,
        targets,
        exists,
        contents,
        old_logins,
        rules,
        has_accounts,
        is_adopted,
        reported,
    };
    bowline_rotation::rotate(cx, &logins, &policy).await?;
    refuse_excess(claim, server)?;
    if logins.contents.is_some() && !claim.was_ready() {
        // The next run lets go of what only a new database needs looked at.
        cx.wake_after(Duration::ZERO);
    }
    Ok(DatabaseClaimStatus {
        database: Some(tenant.database.clone()),
        binding: tenant.members.first().map(|owner| Binding { name: owner.secret.clone() }),
        ..DatabaseClaimStatus::default()
    })
}

/// It comes last, so that the lower limits hold meanwhile and the claim is still served.
fn refuse_excess(claim: &DatabaseClaim, server: &DatabaseServer) -> Result<()> {
    let users = claim.spec.users.iter().filter_map(|user| user.connection_limit);
    let asked: u64 = users.chain(claim.spec.connection_limit).map(u64::from).sum();
    match server.spec.max_connection_limit.filter(|max| u64::from(*max) < asked) {
        Some(max) => Err(Halt::invalid(
            "spec.connectionLimit",
            format_args!(
                "its logins ask for {asked} connections, and share the server's maxConnectionLimit of {max}; ask for fewer"
            ),
        )),
        None => Ok(()),
    }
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
        DatabaseEngine::MySql | DatabaseEngine::MariaDb => {
            release::<MySql>(cx, claim, &server).await
        }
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
    if drops_data {
        OldLogins::new(&site, server).refuse_while_connected(cx).await?;
    }
    cx.ensure_absent(&Release { site, drops_data, existed }).await
}
