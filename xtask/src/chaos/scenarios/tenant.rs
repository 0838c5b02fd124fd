//! One namespace, and what it has of each module.

use std::{cell::Cell, rc::Rc};

use tokio::sync::Mutex;

use super::{
    aiven, aws, fan_out,
    generated::{self, Generated},
    kafka,
    leases::{self, Lease},
    merge, pulp, rollout, sql, user_rotation, vault,
};
use crate::chaos::{
    api::{Api, Kind, NAMESPACE, SECRET},
    checks::credentials::Credential,
    dice::Dice,
    site::Site,
};

pub(in crate::chaos) struct Tenant {
    pub(in crate::chaos) api: Api,
    pub(in crate::chaos) has_left: Cell<bool>,
    /// Held by whoever changes its objects.
    pub(in crate::chaos) editor: Mutex<()>,
    pub(in crate::chaos) claims: sql::Claims,
    pub(super) account: aiven::Account,
    pub(super) stream: kafka::Stream,
    /// Which of the three it is, which decides its specialty.
    place: usize,
    specialty: Specialty,
}

/// What only one tenant at a time has, so that the run fits a small machine.
enum Specialty {
    /// Pulp, and a ServiceUserRotation.
    Pulp(Credential),
    Lease(Lease),
    Aws(Generated),
    /// The binary is too old for this tenant's.
    None,
}

impl Tenant {
    pub(super) async fn join(site: &Site, place: usize) -> anyhow::Result<()> {
        let number = site.tenants.borrow().len();
        let api = site.create_namespace(&format!("team-{number}")).await;
        let specialty = match place {
            0 => {
                Specialty::Pulp(Credential::new(&api, user_rotation::ROTATION, user_rotation::NAME))
            }
            1 if site.serves(leases::GENERATOR) => Specialty::Lease(Lease::new(&api)),
            2 if site.serves(generated::PUSH) => Specialty::Aws(Generated::default()),
            _ => Specialty::None,
        };
        let (claims, account) = (sql::Claims::new(site, &api, number), aiven::Account::new(&api));
        let (has_left, stream) = (Cell::new(false), kafka::Stream::new(&api));
        let tenant = Rc::new(Self {
            api,
            has_left,
            editor: Mutex::default(),
            claims,
            account,
            stream,
            place,
            specialty,
        });
        let _editing = tenant.editor.lock().await;
        site.tenants.borrow_mut().push(tenant.clone());
        let api = &tenant.api;
        sql::install(site, &tenant).await?;
        aiven::install(site, &tenant).await?;
        kafka::install(site, &tenant).await?;
        vault::install(site, api).await?;
        fan_out::restore(site, api).await?;
        merge::install(site, api).await?;
        rollout::install(site, api).await?;
        match &tenant.specialty {
            Specialty::Pulp(turns) => {
                pulp::install(site, api).await?;
                user_rotation::install(site, api, turns).await
            }
            Specialty::Lease(lease) => leases::install(site, api, lease).await,
            Specialty::Aws(_) => {
                aws::install(site, api).await?;
                generated::install(site, api).await
            }
            Specialty::None => Ok(()),
        }
    }

    /// Deletes the namespace.
    pub(in crate::chaos) async fn leave(&self, site: &Site) -> anyhow::Result<()> {
        self.has_left.set(true);
        self.credentials().for_each(Credential::give_up);
        site.pods.give_up(&self.api.namespace);
        site.objects.release(&self.api.namespace);
        site.remove(&site.api, NAMESPACE, &self.api.namespace).await
    }

    /// Leaves, and a new tenant takes its place.
    pub(in crate::chaos) async fn make_way(&self, site: &Site) -> anyhow::Result<()> {
        self.leave(site).await?;
        Self::join(site, self.place).await
    }

    pub(in crate::chaos) fn lease(&self) -> Option<&Credential> {
        let Specialty::Lease(lease) = &self.specialty else { return None };
        Some(&lease.credential)
    }

    /// The credentials that Pods log in with. They are never revoked.
    pub(in crate::chaos) fn consumed(&self) -> impl Iterator<Item = &Credential> {
        let special = match &self.specialty {
            Specialty::Pulp(turns) => Some(turns),
            _ => self.lease(),
        };
        [&self.claims.steady.credential].into_iter().chain(special)
    }

    pub(in crate::chaos) fn credentials(&self) -> impl Iterator<Item = &Credential> {
        self.consumed().chain([&self.claims.rough.credential, &self.account.user])
    }

    /// Objects that cannot be served without their remote system, or without writing a Secret.
    pub(in crate::chaos) fn dependents(&self) -> Vec<(Kind, String)> {
        let mut objects = vec![
            (sql::CLAIM, "steady"),
            (sql::CLAIM, "rough"),
            (aiven::USER, &self.account.user.name),
            (kafka::TOPIC, &self.api.namespace),
            (vault::EXTERNAL, vault::NAME),
            (merge::MERGE, "offers"),
        ];
        if let Specialty::Aws(_) = self.specialty {
            objects.extend([aws::SECRETS, aws::PARAMETERS].map(|name| (vault::EXTERNAL, name)));
            objects.extend(generated::STORES.map(|name| (generated::PUSH, name)));
        }
        objects.into_iter().map(|(kind, name)| (kind, name.to_owned())).collect()
    }

    /// Tells the checks that all its objects go back in time.
    pub(in crate::chaos) fn go_back(&self, site: &Site) {
        site.logins.put_back(&self.api.namespace);
        match &self.specialty {
            Specialty::Lease(lease) => lease.forget(),
            // A request that the backup had pending is served again.
            Specialty::Aws(generated) => generated.allow_change(),
            _ => {}
        }
    }

    pub(in crate::chaos) async fn lose_state(&self, site: &Site) -> anyhow::Result<()> {
        match &self.specialty {
            Specialty::Lease(lease) => lease.forget(),
            Specialty::Aws(_) => generated::lose_state(site, &self.api).await?,
            _ => {}
        }
        for credential in self.consumed().chain([&self.claims.rough.credential]) {
            site.remove(&self.api, SECRET, &credential.state()).await?;
        }
        Ok(())
    }

    pub(super) async fn edit(&self, site: &Site, dice: &mut Dice) -> anyhow::Result<()> {
        let api = &self.api;
        match (dice.below(18), &self.specialty) {
            (0..5, _) => sql::edit(site, self, dice).await,
            (5..7, _) => aiven::edit(site, self, dice).await,
            (7, _) => vault::edit(site, api, dice).await,
            (8, _) => rollout::edit(site, api, dice).await,
            (9, _) => kafka::edit(site, self, dice).await,
            (10, _) => fan_out::edit(site, api, dice).await,
            (11..13, Specialty::Pulp(_)) => pulp::edit(site, api, dice).await,
            (13..15, Specialty::Pulp(turns)) => user_rotation::edit(site, api, turns, dice).await,
            (11..15, Specialty::Lease(lease)) => leases::edit(site, api, lease, dice).await,
            (11..13, Specialty::Aws(_)) => aws::edit(site, api, dice).await,
            (13..15, Specialty::Aws(pin)) => generated::edit(site, api, pin, dice).await,
            _ => merge::edit(site, api, dice).await,
        }
    }

    pub(super) async fn probe(&self, site: &Site) {
        sql::probe(site, self).await;
        aiven::probe(site, self).await;
        kafka::probe(site, self);
        match &self.specialty {
            Specialty::Pulp(turns) => drop(turns.probe_rotation(site, &[]).await),
            Specialty::Lease(lease) => drop(lease.credential.probe_rotation(site, &[]).await),
            Specialty::Aws(pin) => generated::probe(site, &self.api, pin).await,
            Specialty::None => {}
        }
    }

    /// Brings back what the edits left deleted, and does what a rotation asks of a person.
    pub(super) async fn restore(&self, site: &Site) -> anyhow::Result<()> {
        sql::restore(site, self).await?;
        aiven::restore(site, self).await?;
        kafka::restore(site, self).await?;
        for credential in self.consumed() {
            rollout::obey(site, &self.api, credential).await?;
        }
        fan_out::restore(site, &self.api).await
    }

    pub(super) async fn verify(&self, site: &Site) -> anyhow::Result<()> {
        let api = &self.api;
        sql::verify(site, self).await?;
        aiven::verify(site, self).await?;
        kafka::verify(site, self).await?;
        vault::verify(site, api).await?;
        fan_out::verify(site, api).await?;
        merge::verify(site, api).await?;
        rollout::verify_deployment(site, api, rollout::APP).await?;
        match &self.specialty {
            Specialty::Pulp(turns) => {
                pulp::verify(api).await?;
                user_rotation::verify(site, api, turns).await
            }
            Specialty::Lease(lease) => leases::verify(site, api, lease).await,
            Specialty::Aws(_) => {
                aws::verify(site, api).await?;
                generated::verify(site, api).await
            }
            Specialty::None => Ok(()),
        }
    }

    /// Of its specialty, once it has left.
    pub(in crate::chaos) async fn verify_no_orphans(&self, site: &Site) -> anyhow::Result<()> {
        match &self.specialty {
            Specialty::Lease(lease) => leases::verify_users(site, &self.api, lease, 0).await,
            Specialty::Aws(_) => generated::verify_no_orphans(site, &self.api).await,
            _ => Ok(()),
        }
    }
}
