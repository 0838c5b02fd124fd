//! The logins that an adopted database had before. Only those that the server's owner has named
//! are ever disabled.

use std::collections::BTreeSet;

use bowline_runtime::{Cx, External, Halt, Observed, Result, text};

use super::{TenantOnServer, binding::Targets};
use crate::{
    DatabaseServer,
    catalog::{Catalog, CatalogSource},
    engine::{Engine, Steps},
    mark::MarkState,
    reason,
};

#[derive(Clone)]
pub(super) struct OldLogins<E> {
    site: TenantOnServer<E>,
    named: Vec<String>,
    /// The server's other listed databases, each with its named logins.
    others: Vec<(String, Vec<String>)>,
}

#[derive(Clone, PartialEq)]
struct Working {
    name: String,
    is_connected: bool,
    may_retire: bool,
}

impl<E: Engine> OldLogins<E> {
    pub(super) fn new(site: &TenantOnServer<E>, server: &DatabaseServer) -> Self {
        let cleaned = |name: &String| text::clean(name).to_owned();
        let named = Vec::from_iter(
            site.adoption_entry(server).into_iter().flat_map(|it| &it.retire_logins).map(cleaned),
        );
        let others =
            server.spec.allow_adoption.iter().filter(|it| it.database != site.tenant.database);
        let others = others
            .filter(|_| !named.is_empty())
            .map(|it| (it.database.clone(), it.retire_logins.iter().map(cleaned).collect()))
            .collect();
        Self { site: site.clone(), named, others }
    }

    pub(super) fn named(&self) -> &[String] {
        &self.named
    }

    fn find(&self, catalog: &Catalog<E>) -> Vec<Working> {
        let tenant = &self.site.tenant;
        let known = catalog.adopted(tenant).into_iter().flat_map(|it| &it.logins);
        let has_moved_on = |database: &String| {
            let is_done = |oldest: u64, is_adopted: bool| oldest > 1 || !is_adopted;
            // A retained one has no new login left, so its application may still need the old.
            let marks = catalog.marked_for(database).map(|(_, mark)| mark);
            let mut marks = marks.filter(|mark| mark.state != Some(MarkState::Retained));
            !catalog.databases.contains_key(database)
                || marks.any(|mark| {
                    mark.progress
                        .as_ref()
                        .is_some_and(|it| is_done(it.oldest, mark.adopted.is_some()))
                })
        };
        let describe = |name: &String| {
            let login = E::old_login(catalog, name)?;
            let mut elsewhere = self.others.iter().filter(|(database, named)| {
                let mut adopted =
                    catalog.marked_for(database).filter_map(|(_, mark)| mark.adopted.as_ref());
                named.contains(name) || adopted.any(|it| it.logins.contains(name))
            });
            let may_retire = self.named.contains(name)
                && !login.is_needed
                && catalog.own_database(tenant).is_some()
                && elsewhere.all(|(database, _)| has_moved_on(database));
            Some(Working { name: name.clone(), is_connected: login.is_connected, may_retire })
        };
        BTreeSet::from_iter(known.chain(&self.named)).into_iter().filter_map(describe).collect()
    }

    async fn names(&self, cx: &Cx, chosen: fn(&Working) -> bool) -> Result<Vec<String>> {
        let this = self.clone();
        let look = move |catalog: &Catalog<E>| {
            Ok(this.find(catalog.usable()?).into_iter().filter(chosen).map(|it| it.name).collect())
        };
        cx.observe(&self.site.catalog(), look).await?
    }

    /// With `is_retiring`, only those that will stay.
    pub(super) async fn working(&self, cx: &Cx, is_retiring: bool) -> Result<Vec<String>> {
        self.names(cx, if is_retiring { |it| !it.may_retire } else { |_| true }).await
    }

    /// What still uses those that are to be retired.
    pub(super) async fn uses(&self, cx: &Cx, targets: &Targets) -> Result<Vec<String>> {
        if self.named.is_empty() {
            return Ok(Vec::new());
        }
        let connected = self.names(cx, |it| it.may_retire && it.is_connected).await?;
        let keys = targets.keys_naming(cx, &self.names(cx, |it| it.may_retire).await?).await?;
        Ok(connected
            .iter()
            .map(|login| format!("open connections of {login}"))
            .chain(keys)
            .collect())
    }

    pub(super) async fn retire(&self, cx: &Cx) -> Result<()> {
        if self.named.is_empty() { Ok(()) } else { cx.ensure(self).await }
    }

    /// Bowline knows no Pod that has such a login, only its connections.
    pub(super) async fn refuse_while_connected(&self, cx: &Cx) -> Result<()> {
        let logins = self.names(cx, |it| it.is_connected).await?;
        let message = format!(
            "logins from before its adoption are connected: {}. Disable them, or set spec.deletionPolicy to Retain",
            text::summary(&logins)
        );
        if logins.is_empty() { Ok(()) } else { Err(Halt::waiting(reason::IN_USE, message)) }
    }
}

impl<E: Engine> External for OldLogins<E> {
    type Source = CatalogSource<E>;
    type Output = ();
    type Drift = Steps<E::Op>;

    fn describe(&self) -> String {
        format!("the old logins of database {}", self.site.tenant.database)
    }

    fn source(&self) -> Self::Source {
        self.site.catalog()
    }

    fn observe(&self, catalog: &Catalog<E>) -> Result<Observed<(), Self::Drift>> {
        let mut steps = Steps::new();
        for Working { name, .. } in self.find(catalog.usable()?).iter().filter(|it| it.may_retire) {
            steps.push(format_args!("disable {name}"), E::disable_old_login(catalog, name));
        }
        Ok(if steps.is_empty() { Observed::Current(()) } else { Observed::Drifted(steps) })
    }

    async fn update(&self, steps: &Self::Drift) -> Result<()> {
        E::apply(&self.site.server, &steps.ops()).await.map_err(|halt| match halt.reason() {
            reason::MISSING_PRIVILEGE => halt.hint("Have someone grant the login to the admin WITH ADMIN OPTION, or take it out of retireLogins"),
            _ => halt,
        })
    }

    fn planned(&self) -> Option<()> {
        Some(())
    }
}
