//! What the deletion of a claim takes off the server.

use bowline_runtime::{External, Halt, Observed, Removable, Result};

use super::TenantOnServer;
use crate::{
    catalog::{Catalog, CatalogSource},
    engine::Engine,
    mark::MarkState,
    reason,
};

#[derive(Clone)]
pub(super) struct Release<E> {
    pub(super) site: TenantOnServer<E>,
    pub(super) drops_data: bool,
    /// The claim remembers that it has had the database.
    pub(super) existed: bool,
}

impl<E: Engine> External for Release<E> {
    type Source = CatalogSource<E>;
    type Output = ();
    type Drift = &'static str;

    fn describe(&self) -> String {
        let database = &self.site.tenant.database;
        match self.drops_data {
            false => format!("the access to database {database}"),
            true => format!("database {database} and its accounts"),
        }
    }

    fn source(&self) -> Self::Source {
        self.site.catalog()
    }

    fn observe(&self, catalog: &Catalog<E>) -> Result<Observed<(), &'static str>> {
        let (tenant, catalog) = (&self.site.tenant, catalog.usable()?);
        // As after the loss of the installation's id. Finding nothing of its own is then no success.
        let namesake = catalog.mark(&tenant.anchor).filter(|mark| {
            mark.claim == tenant.mark.claim
                && mark.cluster != tenant.mark.cluster
                && mark.state != Some(MarkState::Retained)
        });
        if let Some(mark) = namesake.filter(|_| self.existed) {
            let message = format!(
                "the logins of database {} still work, and are marked as those of another cluster. If that was this one, start Bowline with --cluster-id={}",
                tenant.database, mark.cluster
            );
            return Err(Halt::stalled(reason::NOT_OWNED, message));
        }
        let is_retained = !self.drops_data
            && catalog.state(tenant) == Some(MarkState::Retained)
            && catalog.own_database(tenant).is_some();
        let is_done = is_retained || catalog.all_own(tenant).is_empty();
        Ok(if is_done { Observed::Absent } else { Observed::Current(()) })
    }
}

impl<E: Engine> Removable for Release<E> {
    /// What is dropped is chosen by the marks as they are at this moment.
    async fn delete(&self) -> Result<()> {
        let TenantOnServer { server, tenant, .. } = &self.site;
        let catalog = E::read_catalog(server).await?;
        E::apply(server, &E::release(tenant, self.drops_data, catalog.usable()?)).await
    }
}
