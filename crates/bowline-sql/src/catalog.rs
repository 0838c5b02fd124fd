//! One look at a whole server, which serves all its claims.

use std::{collections::HashMap, marker::PhantomData};

use bowline_runtime::{Halt, Remote, Result, Source};

use crate::{
    adoption::Adopted,
    engine::Engine,
    mark::{Mark, MarkState},
    server::Server,
    tenant::Tenant,
};

pub(crate) struct Catalog<E: Engine> {
    pub(crate) version: String,
    /// Why the server cannot be used. The rest is then not to be believed.
    pub(crate) problem: Option<Halt>,
    pub(crate) settings: E::Settings,
    pub(crate) databases: HashMap<String, E::Database>,
    accounts: HashMap<String, Account<E::Rights>>,
    /// The names of the marked accounts, in order, by the database in their mark.
    marked: HashMap<String, Vec<String>>,
}

/// A role or user.
pub(crate) struct Account<R> {
    pub(crate) mark: Option<Mark>,
    pub(crate) rights: R,
}

impl<E: Engine> Catalog<E> {
    pub(crate) fn new(
        version: String,
        settings: E::Settings,
        databases: HashMap<String, E::Database>,
        accounts: HashMap<String, Account<E::Rights>>,
    ) -> Self {
        let mut marked: HashMap<String, Vec<String>> = HashMap::new();
        for (name, account) in &accounts {
            if let Some(mark) = &account.mark {
                marked.entry(mark.database.clone()).or_default().push(name.clone());
            }
        }
        marked.values_mut().for_each(|names| names.sort());
        Self { version, problem: None, settings, databases, accounts, marked }
    }

    pub(crate) fn unusable(version: String, problem: Halt) -> Self {
        let empty = Self::new(version, E::Settings::default(), HashMap::new(), HashMap::new());
        Self { problem: Some(problem), ..empty }
    }

    pub(crate) fn usable(&self) -> Result<&Self> {
        self.problem.clone().map_or(Ok(self), Err)
    }

    pub(crate) fn account(&self, name: &str) -> Option<&Account<E::Rights>> {
        self.accounts.get(name)
    }

    pub(crate) fn mark(&self, name: &str) -> Option<&Mark> {
        self.accounts.get(name)?.mark.as_ref()
    }

    /// An account, if it carries this tenant's mark.
    pub(crate) fn own(&self, tenant: &Tenant, name: &str) -> Option<&E::Rights> {
        let account = self.accounts.get(name)?;
        account.mark.as_ref()?.has_owner_of(&tenant.mark).then_some(&account.rights)
    }

    /// The accounts that any claim has made for this database.
    pub(crate) fn marked_for(&self, database: &str) -> impl Iterator<Item = (&String, &Mark)> {
        let names = self.marked.get(database).into_iter().flatten();
        names.filter_map(|name| Some((name, self.mark(name)?)))
    }

    /// The accounts with this tenant's mark, wanted or not, with the anchor last.
    pub(crate) fn all_own(&self, tenant: &Tenant) -> Vec<String> {
        let marked = self.marked_for(&tenant.database);
        let own = marked.filter(|(_, mark)| mark.has_owner_of(&tenant.mark));
        let mut names: Vec<String> = own.map(|(name, _)| name.clone()).collect();
        names.sort_by_key(|name| *name == tenant.anchor);
        names
    }

    /// The accounts of users that the claim no longer has.
    pub(crate) fn unwanted(&self, tenant: &Tenant) -> Vec<String> {
        let (mut names, wanted) = (self.all_own(tenant), tenant.accounts());
        names.retain(|name| !wanted.contains(name));
        names
    }

    /// The mark of the tenant's anchor, if that is its own.
    pub(crate) fn own_mark(&self, tenant: &Tenant) -> Option<&Mark> {
        self.mark(&tenant.anchor).filter(|mark| mark.has_owner_of(&tenant.mark))
    }

    /// The mark that the tenant's anchor has in `state`. A retained database has no password left,
    /// and remembers which it had, so that no restore of the claim brings one back.
    pub(crate) fn mark_in(&self, tenant: &Tenant, state: MarkState) -> Mark {
        let progress = self.own_mark(tenant).and_then(|mark| mark.progress.as_ref());
        let progress =
            progress.map(|it| if state == MarkState::Retained { it.ended() } else { it.clone() });
        let adopted = self.adopted(tenant).cloned().map(Box::new);
        Mark { progress, adopted, ..tenant.mark.in_state(state) }
    }

    pub(crate) fn adopted(&self, tenant: &Tenant) -> Option<&Adopted> {
        self.own_mark(tenant)?.adopted.as_deref()
    }

    /// The connection limit that Bowline has given a login.
    pub(crate) fn given_limit(&self, login: &str) -> Option<u32> {
        self.mark(login)?.limit
    }

    /// The state in the tenant's anchor, if that is its own.
    pub(crate) fn state(&self, tenant: &Tenant) -> Option<MarkState> {
        self.own_mark(tenant)?.state
    }

    /// The tenant's database, if it exists and is the tenant's.
    pub(crate) fn own_database(&self, tenant: &Tenant) -> Option<&E::Database> {
        self.state(tenant)?;
        let database = self.databases.get(&tenant.database)?;
        E::owner(database).is_none_or(|owner| owner == tenant.anchor).then_some(database)
    }

    pub(crate) fn claims_of(&self, cluster: &str) -> usize {
        let marks = self.accounts.values().filter_map(|account| account.mark.as_ref());
        let is_live =
            |mark: &Mark| matches!(mark.state, Some(MarkState::Pending | MarkState::Created));
        marks.filter(|mark| mark.cluster == cluster && is_live(mark)).count()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CatalogSource<E>(Server, PhantomData<E>);

impl<E> CatalogSource<E> {
    pub(crate) fn new(server: &Server) -> Self {
        Self(server.clone(), PhantomData)
    }
}

impl<E: Engine> Source for CatalogSource<E> {
    type Snapshot = Catalog<E>;

    fn remote(&self) -> Remote {
        self.0.remote()
    }

    async fn poll(&self) -> Result<Catalog<E>> {
        E::read_catalog(&self.0).await
    }
}
