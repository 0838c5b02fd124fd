//! What users do. Each tenant is a namespace that uses the modules, and each module has a file that
//! installs its objects, edits them, and verifies that they have converged.
//!
//! Three tenants exist at a time. Each has a specialty, which its successor inherits. A fourth namespace
//! holds what they share, and a fifth is the [`hostile`] tenant's.
//!
//! | Module | Objects | Edits |
//! |---|---|---|
//! | `merge`, `certmerge` | Merges of local, shared and unshared Secrets, and one onto a stranger's Secret | Change sources, labels and consent; edit or delete targets |
//! | `sql` | A claim on each engine, and one for a stranger's database | Rotate, revoke, add and remove a user, delete the Secret, delete and recreate the claim; lock, expire or drop a login, or change its password |
//! | `aiven` | A service with a database; a user, a topic and an ACL on common services | In the console, reset or delete the user, change the topic, delete the ACL. Delete the ServiceUser, its Secret or the KafkaACL; change the token, the plan, the retention or the permission |
//! | | A ServiceUserRotation, and a Deployment that uses it | Rotate; delete the Secret |
//! | `vault` | A store and an ExternalSecret | Change the value or the token; delete the Secret |
//! | | Leased logins, and a Deployment that uses them | Rotate; delete the Secret |
//! | | A ClusterExternalSecret | Change the value or the namespace's label; delete the child |
//! | `aws` | ExternalSecrets on both services; a generated password that is pushed to AWS and Vault | Change the values; ask for a new password; delete the Secrets |
//! | `rollout` | A Deployment whose Pods log in with a claim's password, which reaches them through a merge | Scale it and change its image |
//! | `pulp` | One installation | Change its database password or its size; delete a Deployment |

pub(super) mod aiven;
mod aws;
pub(super) mod fan_out;
mod generated;
pub(super) mod hostile;
pub(super) mod kafka;
pub(super) mod leases;
pub(super) mod merge;
mod pulp;
pub(super) mod rollout;
pub(super) mod sql;
mod tenant;
pub(super) mod user_rotation;
pub(super) mod vault;

use tokio::time::sleep;

pub(super) use self::tenant::Tenant;
use super::{api::Kind, dice::Dice, site::Site};

/// The namespace of the database servers.
pub(super) const SHARED: &str = "shared";
const TENANTS: usize = 3;

pub(super) const ROTATING_KINDS: [Kind; 3] = [sql::CLAIM, vault::EXTERNAL, user_rotation::ROTATION];
pub(super) const CUSTOM_KINDS: [Kind; 18] = [
    merge::MERGE,
    merge::CERT_MERGE,
    sql::CLAIM,
    sql::SERVER,
    aiven::USER,
    aiven::SERVICE,
    aiven::DATABASE,
    user_rotation::ROTATION,
    kafka::TOPIC,
    kafka::ACL,
    vault::EXTERNAL,
    vault::STORE,
    leases::GENERATOR,
    generated::PASSWORD,
    generated::PUSH,
    fan_out::PARENT,
    fan_out::STORE,
    pulp::PULP,
];

pub(super) async fn install(site: &Site) -> anyhow::Result<()> {
    let shared = site.create_namespace(SHARED).await;
    sql::prepare(site, &shared).await?;
    merge::prepare(site, &shared).await?;
    aiven::prepare(site);
    kafka::prepare(site).await?;
    vault::prepare(site).await;
    leases::prepare(site).await?;
    fan_out::prepare(site, &shared).await?;
    for place in 0..TENANTS {
        Tenant::join(site, place).await?;
    }
    Ok(())
}

pub(super) async fn edit(
    site: &Site,
    mut dice: Dice,
    goes_on: &impl Fn() -> bool,
) -> anyhow::Result<()> {
    while goes_on() {
        let (tenant, mut own_dice) = (site.pick_tenant(&mut dice), dice.fork());
        if let Ok(_editing) = tenant.editor.try_lock() {
            tenant.edit(site, &mut own_dice).await?;
        }
        sleep(dice.millis(0..700)).await;
    }
    Ok(())
}

/// Tries each published credential once.
pub(super) async fn probe(site: &Site) {
    for tenant in site.live_tenants() {
        tenant.probe(site).await;
    }
}

/// Brings back what the edits left deleted, and fails with the first thing that has not converged.
pub(super) async fn verify(site: &Site) -> anyhow::Result<()> {
    for tenant in site.live_tenants() {
        tenant.restore(site).await?;
    }
    for tenant in site.live_tenants() {
        tenant.verify(site).await?;
    }
    Ok(())
}
