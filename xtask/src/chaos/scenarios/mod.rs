//! What users do. Each tenant is a namespace that uses the modules, and each module has a file that
//! installs its objects, edits them, and verifies that they have converged.
//!
//! Three tenants exist at a time. A fourth namespace holds the database servers.
//!
//! | Module | Objects | Edits |
//! |---|---|---|
//! | `merge`, `certmerge` | Merges of local, shared and unshared Secrets, and one onto a stranger's Secret | Change sources, labels and consent; edit or delete targets |
//! | `sql` | A claim on each engine, and one for a stranger's database | Rotate, revoke, add and remove a user, delete the Secret, delete and recreate the claim; lock, expire or drop a login, or change its password |
//! | `aiven` | A service with a database; a user, a topic and an ACL on common services | In the console, reset or delete the user, change the topic, delete the ACL. Delete the ServiceUser, its Secret or the KafkaACL; change the token, the plan, the retention or the permission |
//! | `vault` | A store and an ExternalSecret | Change the value or the token; delete the Secret |
//! | `rollout` | A Deployment whose Pods log in with a claim's password, which reaches them through a merge | Scale it and change its image |
//! | `pulp` | One installation | Change its database password or its size; delete a Deployment |

pub(super) mod aiven;
pub(super) mod kafka;
pub(super) mod merge;
mod pulp;
pub(super) mod rollout;
pub(super) mod sql;
mod vault;

use std::{cell::Cell, rc::Rc};

use tokio::time::sleep;

use super::{
    api::{Api, Kind, NAMESPACE},
    dice::Dice,
    site::Site,
};

/// The namespace of the database servers.
pub(super) const SHARED: &str = "shared";
const TENANTS: usize = 3;
const EDITS_PER_NAMESPACE_DELETION: usize = 45;

pub(super) const CUSTOM_KINDS: [Kind; 12] = [
    merge::MERGE,
    merge::CERT_MERGE,
    sql::CLAIM,
    sql::SERVER,
    aiven::USER,
    aiven::SERVICE,
    aiven::DATABASE,
    kafka::TOPIC,
    kafka::ACL,
    vault::EXTERNAL,
    vault::STORE,
    pulp::PULP,
];

pub(super) struct Tenant {
    pub(super) api: Api,
    pub(super) has_left: Cell<bool>,
    pub(super) claims: sql::Claims,
    account: aiven::Account,
    stream: kafka::Stream,
    /// One tenant at a time has it, since its Pods are many.
    has_pulp: bool,
}

impl Tenant {
    async fn join(site: &Site, has_pulp: bool) -> anyhow::Result<()> {
        let number = site.tenants.borrow().len();
        let api = site.create_namespace(&format!("team-{number}")).await;
        let (claims, account) = (sql::Claims::new(site, &api, number), aiven::Account::new(&api));
        let (has_left, stream) = (Cell::new(false), kafka::Stream::new(&api));
        let tenant = Rc::new(Self { api, has_left, claims, account, stream, has_pulp });
        site.tenants.borrow_mut().push(tenant.clone());
        sql::install(site, &tenant).await?;
        aiven::install(site, &tenant).await?;
        kafka::install(site, &tenant).await?;
        vault::install(site, &tenant.api).await?;
        merge::install(site, &tenant.api).await?;
        rollout::install(site, &tenant.api).await?;
        if has_pulp {
            pulp::install(site, &tenant.api).await?;
        }
        Ok(())
    }

    /// Deletes the namespace.
    pub(super) async fn leave(&self, site: &Site) -> anyhow::Result<()> {
        self.has_left.set(true);
        self.claims.give_up();
        self.account.user.give_up();
        site.pods.give_up(&self.api.namespace);
        site.objects.release(&self.api.namespace);
        site.remove(&site.api, NAMESPACE, &self.api.namespace).await
    }
}

pub(super) async fn install(site: &Site) -> anyhow::Result<()> {
    let shared = site.create_namespace(SHARED).await;
    sql::prepare(site, &shared).await?;
    merge::prepare(site, &shared).await?;
    aiven::prepare(site);
    kafka::prepare(site).await?;
    vault::prepare(site).await;
    for number in 0..TENANTS {
        Tenant::join(site, number == 0).await?;
    }
    Ok(())
}

pub(super) async fn edit(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
) -> anyhow::Result<()> {
    // The first deletion comes early, so that a short run has one.
    for count in (EDITS_PER_NAMESPACE_DELETION / 2..).take_while(|_| goes_on()) {
        let tenant = site.live_tenants().swap_remove(dice.below(TENANTS));
        if count % EDITS_PER_NAMESPACE_DELETION == 0 {
            site.journal.fault("DeleteNamespace", &tenant.api.namespace);
            tenant.leave(site).await?;
            Tenant::join(site, tenant.has_pulp).await?;
            continue;
        }
        match dice.below(14) {
            0..5 => sql::edit(site, &tenant, &mut dice).await?,
            5..7 => aiven::edit(site, &tenant, &mut dice).await?,
            7 => vault::edit(site, &tenant.api, &mut dice).await?,
            8 if tenant.has_pulp => pulp::edit(site, &tenant.api, &mut dice).await?,
            8 => rollout::edit(site, &tenant.api, &mut dice).await?,
            9..11 => kafka::edit(site, &tenant, &mut dice).await?,
            _ => merge::edit(site, &tenant.api, &mut dice).await?,
        }
        sleep(dice.millis(0..900)).await;
    }
    Ok(())
}

/// Tries each published credential once.
pub(super) async fn probe(site: &Site) {
    for tenant in site.live_tenants() {
        sql::probe(site, &tenant).await;
        aiven::probe(site, &tenant).await;
        kafka::probe(site, &tenant);
    }
}

/// Brings back what the edits left deleted, and fails with the first thing that has not converged.
pub(super) async fn verify(site: &Site) -> anyhow::Result<()> {
    for tenant in site.live_tenants() {
        sql::restore(site, &tenant).await?;
        aiven::restore(site, &tenant).await?;
        kafka::restore(site, &tenant).await?;
    }
    for tenant in site.live_tenants() {
        sql::verify(&tenant).await?;
        aiven::verify(site, &tenant).await?;
        kafka::verify(site, &tenant).await?;
        vault::verify(site, &tenant.api).await?;
        merge::verify(site, &tenant.api).await?;
        rollout::verify(site, &tenant.api).await?;
        if tenant.has_pulp {
            pulp::verify(&tenant.api).await?;
        }
    }
    Ok(())
}
