//! The database and the anchor that marks it as the claim's.

use std::{fmt, marker::PhantomData, sync::Arc};

use bowline_runtime::{Cx, External, Halt, Observed, Result, text};
use tokio::sync::Mutex;

use super::{
    TenantOnServer,
    binding::Targets,
    ownership::{Adoption, Ownership, judge},
};
use crate::{
    DatabaseClaim, DatabaseServer,
    adoption::{Subject, Survey, SurveySource},
    catalog::{Catalog, CatalogSource},
    engine::{Engine, Task},
    mark::{Mark, MarkState},
    reason,
};

#[derive(Clone)]
pub(super) struct Database<E> {
    site: TenantOnServer<E>,
    adoption: Adoption,
    /// The claim remembers that the database has existed.
    existed: bool,
    max_claims: Option<u32>,
    /// Set once it is known that a database which is there can be taken.
    survey: Option<Survey>,
    /// Held from a last look at a server until the marks that depend on it are written.
    entrance: Arc<Mutex<()>>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Tasks(Vec<Task>);

impl fmt::Display for Tasks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Task::to_string)).join(", "))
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
        let entry = site.adoption_entry(server);
        let adoption = match (claim.spec.adopt, entry) {
            (Some(true), Some(entry)) => {
                Adoption::Allowed(text::given(&entry.from_cluster).map(str::to_owned))
            }
            (Some(true), None) => Adoption::NotAllowed,
            _ => Adoption::NotAsked,
        };
        let entrance = cx.shared(site.server.address.clone(), Mutex::default);
        Self {
            site: site.clone(),
            adoption,
            existed,
            max_claims: server.spec.max_claims,
            survey: None,
            entrance,
        }
    }

    /// Halts before anything is taken, unless the whole adoption can be done.
    pub(super) async fn prepare_adoption(
        &mut self,
        cx: &Cx,
        targets: &Targets,
        retiring: &[String],
    ) -> Result<()> {
        if self.adoption == Adoption::NotAsked {
            return Ok(());
        }
        let (tenant, this) = (self.site.tenant.clone(), self.clone());
        let standing = move |catalog: &Catalog<E>| {
            judge(&this.site.tenant, catalog, &this.adoption, this.existed)
        };
        let standing = cx.observe(&self.site.catalog(), standing).await?;
        if standing == Ownership::Free
            && let Some(secret) = targets.first_to_adopt(cx).await?
        {
            let problem = format!(
                "there is no database {} to adopt, and Secret {secret} would lead to an empty one; correct the name, or remove spec.adopt",
                tenant.database
            );
            return Err(Halt::invalid("spec.databaseName", problem));
        }
        if self.adoption == Adoption::NotAllowed {
            return Ok(());
        }
        if matches!(standing, Ownership::Adoptable | Ownership::Unfinished(_)) {
            targets.check(cx, &tenant).await.map_err(|halt| halt.context("nothing was adopted"))?;
        }
        if standing != Ownership::Adoptable {
            return Ok(());
        }
        let subject = Subject {
            database: tenant.database.clone(),
            anchor: tenant.anchor.clone(),
            retiring: retiring.to_vec(),
        };
        let source = SurveySource::<E>(self.site.server.clone(), subject, PhantomData);
        let mut survey = cx.observe(&source, Survey::clone).await?;
        if !survey.lacks.is_empty() {
            let message =
                format!("nothing was adopted; first have someone run: {}", survey.lacks.join("; "));
            return Err(Halt::waiting(reason::MISSING_PRIVILEGE, message));
        }
        let (retired, kept): (Vec<_>, Vec<_>) =
            survey.adopted.logins.iter().partition(|it| retiring.contains(it));
        for (what, logins) in [
            ("disable once nothing holds them:", retired),
            ("leave working, since retireLogins does not name them:", kept),
        ] {
            survey
                .effects
                .extend((!logins.is_empty()).then(|| format!("{what} {}", text::summary(logins))));
        }
        self.survey = Some(survey);
        Ok(())
    }

    pub(super) fn is_being_adopted(&self) -> bool {
        self.survey.is_some()
    }

    /// The mark comes first, so that no crash loses what the database had.
    fn adoption_tasks(&self, catalog: &Catalog<E>) -> Result<Tasks> {
        let tenant = &self.site.tenant;
        let Some(survey) = self.survey.clone() else {
            return Err(Halt::failed(reason::PROGRESSING, "the database has just appeared"));
        };
        let adopted = Some(Box::new(survey.adopted.clone()));
        let mark = Mark { adopted, ..catalog.mark_in(tenant, MarkState::Created) };
        let marking = match catalog.state(tenant) {
            Some(_) => Task::SetMark(tenant.anchor.clone(), mark),
            None => Task::CreateAnchor(mark),
        };
        Ok(Tasks(vec![marking, Task::Adopt(survey)]))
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
        match judge(tenant, catalog, &self.adoption, self.existed) {
            Ownership::Ours => Ok(Observed::Current(true)),
            Ownership::Foreign(message) => Ok(Observed::Foreign(message)),
            Ownership::Free => self.check_room(catalog).map(|()| Observed::Absent),
            Ownership::Unfinished(tasks) => {
                self.check_room(catalog).map(|()| Observed::Drifted(Tasks(tasks)))
            }
            Ownership::Adoptable => {
                self.check_room(catalog)?;
                self.adoption_tasks(catalog).map(Observed::Drifted)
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
        self.perform(&[
            Task::CreateAnchor(tenant.mark.in_state(MarkState::Pending)),
            Task::CreateDatabase,
            created,
        ])
        .await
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
