//! The database and the anchor that marks it as the claim's.

use std::{fmt, sync::Arc};

use bowline_runtime::{Cx, External, Halt, Observed, Result, text};
use kube::ResourceExt;
use tokio::sync::Mutex;

use super::{
    TenantOnServer,
    ownership::{Adoption, Ownership, judge},
};
use crate::{
    DatabaseClaim, DatabaseServer,
    catalog::{Catalog, CatalogSource},
    engine::{Engine, Task},
    mark::MarkState,
    reason,
};

#[derive(Clone)]
pub(super) struct Database<E> {
    site: TenantOnServer<E>,
    adoption: Adoption,
    /// The claim remembers that the database has existed.
    existed: bool,
    max_claims: Option<u32>,
    /// Held from a last look at a server until the marks that depend on it are written.
    entrance: Arc<Mutex<()>>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Tasks(Vec<Task>);

impl fmt::Display for Tasks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::summary(&self.0))
    }
}

impl<E: Engine> Database<E> {
    pub(super) fn new(
        cx: &Cx,
        site: &TenantOnServer<E>,
        claim: &DatabaseClaim,
        server: &DatabaseServer,
        existed: bool,
    ) -> Self {
        let is_listed = server.spec.allow_adoption.iter().any(|allowed| {
            allowed.database == site.tenant.database
                && claim.namespace().as_deref() == Some(text::clean(&allowed.namespace))
        });
        let adoption = match claim.spec.adopt {
            Some(true) if is_listed => Adoption::Allowed,
            Some(true) => Adoption::NotAllowed,
            _ => Adoption::NotAsked,
        };
        let entrance = cx.shared(site.server.address.clone(), Mutex::default);
        Self { site: site.clone(), adoption, existed, max_claims: server.spec.max_claims, entrance }
    }

    fn check_room(&self, catalog: &Catalog<E>) -> Result<()> {
        let tenant = &self.site.tenant;
        let is_counted =
            matches!(catalog.state(tenant), Some(MarkState::Pending | MarkState::Created));
        match self.max_claims {
            Some(max) if !is_counted && catalog.claims_of(&tenant.mark.cluster) >= max as usize => {
                Err(Halt::waiting(
                    reason::SERVER_FULL,
                    format_args!(
                        "the server has its maxClaims of {max}; raise that, or delete a claim"
                    ),
                ))
            }
            _ => Ok(()),
        }
    }

    async fn perform(&self, tasks: &[Task]) -> Result<()> {
        let TenantOnServer { server, tenant, .. } = &self.site;
        let ops: Vec<E::Op> = tasks.iter().flat_map(|task| E::establish(tenant, task)).collect();
        E::apply(server, &ops).await
    }
}

impl<E: Engine> External for Database<E> {
    type Source = CatalogSource<E>;
    /// False in a plan, where it is not yet the claim's.
    type Output = bool;
    type Drift = Tasks;

    fn describe(&self) -> String {
        format!("database {}", self.site.tenant.database)
    }

    fn source(&self) -> Self::Source {
        self.site.catalog()
    }

    fn observe(&self, catalog: &Catalog<E>) -> Result<Observed<bool, Tasks>> {
        let tenant = &self.site.tenant;
        E::check(tenant, &catalog.usable()?.settings)?;
        match judge(tenant, catalog, self.adoption, self.existed) {
            Ownership::Ours => Ok(Observed::Current(true)),
            Ownership::Foreign(message) => Ok(Observed::Foreign(message)),
            Ownership::Free => self.check_room(catalog).map(|()| Observed::Absent),
            Ownership::Unfinished(tasks) => {
                self.check_room(catalog).map(|()| Observed::Drifted(Tasks(tasks)))
            }
            Ownership::Lost => Err(Halt::stalled(
                reason::DATA_LOST,
                format_args!(
                    "database {} is gone from the server, and Bowline does not replace it with an empty one. Restore it; or, to start afresh, delete this claim and create it again (without the annotation bowline.dev/remembered)",
                    tenant.database
                ),
            )),
        }
    }

    async fn create(&self) -> Result<()> {
        let tenant = &self.site.tenant;
        let created =
            Task::SetMark(tenant.anchor.clone(), tenant.mark.in_state(MarkState::Created));
        // Claims that arrive together have all seen the same free place.
        let _entrance = match self.max_claims {
            Some(_) => {
                let entrance = self.entrance.lock().await;
                self.check_room(E::read_catalog(&self.site.server).await?.usable()?)?;
                Some(entrance)
            }
            None => None,
        };
        self.perform(&[Task::CreateAnchor(MarkState::Pending), Task::CreateDatabase, created]).await
    }

    async fn update(&self, tasks: &Tasks) -> Result<()> {
        // The server lets a mark be overwritten, so of two heirs the slower would take the database
        // from the faster.
        let _entrance = self.entrance.lock().await;
        match self.observe(&E::read_catalog(&self.site.server).await?)? {
            Observed::Drifted(still) if still == *tasks => self.perform(&tasks.0).await,
            _ => Ok(()),
        }
    }

    fn planned(&self) -> Option<bool> {
        Some(false)
    }
}
