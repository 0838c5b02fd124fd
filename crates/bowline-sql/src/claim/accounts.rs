//! A claim's roles or users and their rights, as far as the catalog shows them.

use bowline_runtime::{External, Observed, Result};

use super::TenantOnServer;
use crate::{
    catalog::{Catalog, CatalogSource},
    engine::{Engine, Steps},
    reason,
    tenant::Keyring,
};

#[derive(Clone, Copy)]
enum RepairScope {
    /// What the logins need in order to work.
    Missing { urgent: bool },
    /// What they have beyond that.
    Surplus,
}

#[derive(Clone)]
pub(super) struct Accounts<E> {
    site: TenantOnServer<E>,
    keyring: Keyring,
    concern: RepairScope,
}

impl<E: Engine> Accounts<E> {
    pub(super) fn missing(site: &TenantOnServer<E>, keyring: &Keyring, urgent: bool) -> Self {
        Self {
            site: site.clone(),
            keyring: keyring.clone(),
            concern: RepairScope::Missing { urgent },
        }
    }

    pub(super) fn surplus(site: &TenantOnServer<E>, keyring: &Keyring) -> Self {
        Self { site: site.clone(), keyring: keyring.clone(), concern: RepairScope::Surplus }
    }
}

impl<E: Engine> TenantOnServer<E> {
    /// Whoever has a leaked password could hold up its revocation with an open transaction.
    pub(super) async fn apply(&self, ops: &[E::Op], urgent: bool) -> Result<()> {
        match E::apply(&self.server, ops).await {
            Err(halt) if urgent && halt.reason() == reason::LOCKED => {
                let evict = E::end_connections(self.tenant.logins());
                // The connections may be back already, and the second attempt will tell.
                _ = E::apply(&self.server, &[evict]).await;
                E::apply(&self.server, ops).await
            }
            result => result,
        }
    }
}

impl<E: Engine> External for Accounts<E> {
    type Source = CatalogSource<E>;
    /// False in a plan, where they are not yet as wanted.
    type Output = bool;
    type Drift = Steps<E::Op>;

    fn describe(&self) -> String {
        let database = &self.site.tenant.database;
        match self.concern {
            RepairScope::Missing { .. } => format!("the logins of database {database}"),
            RepairScope::Surplus => format!("the rights in database {database}"),
        }
    }

    fn source(&self) -> Self::Source {
        self.site.catalog()
    }

    fn observe(&self, catalog: &Catalog<E>) -> Result<Observed<bool, Self::Drift>> {
        let plan = match self.concern {
            RepairScope::Missing { .. } => E::missing,
            RepairScope::Surplus => E::surplus,
        };
        let steps = plan(&self.site.tenant, &self.keyring, catalog.usable()?);
        Ok(if steps.is_empty() { Observed::Current(true) } else { Observed::Drifted(steps) })
    }

    async fn update(&self, steps: &Self::Drift) -> Result<()> {
        if let RepairScope::Missing { urgent } = self.concern {
            return self.site.apply(&steps.ops(), urgent).await;
        }
        // What a superuser granted may be beyond the admin, and is no reason to leave the rest.
        let mut outcome = Ok(());
        for ops in steps.each().collect::<Vec<_>>() {
            outcome = outcome.and(E::apply(&self.site.server, ops).await);
        }
        outcome
    }

    fn planned(&self) -> Option<bool> {
        Some(false)
    }
}
