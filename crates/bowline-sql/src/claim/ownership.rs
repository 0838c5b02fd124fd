//! Whose a database is, and what it takes to make it this claim's.

use crate::{
    catalog::Catalog,
    engine::{Engine, Task},
    mark::{Mark, MarkState},
    tenant::Tenant,
};

const TAKE_FROM: &str =
    "set spec.adopt, and list it in the server's allowAdoption with fromCluster";

/// What the claim and its server say about a database that is already there.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Adoption {
    NotAsked,
    NotAllowed,
    /// Also from this lost cluster.
    Allowed(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ownership {
    /// Nothing is there, and nothing ever was.
    Free,
    Ours,
    /// It is ours once these are done.
    Unfinished(Vec<Task>),
    /// It is a stranger's, and may be adopted.
    Adoptable,
    /// It was there, and is gone.
    Lost,
    Foreign(String),
}

/// `existed` says that the claim remembers the database.
pub(super) fn judge<E: Engine>(
    tenant: &Tenant,
    catalog: &Catalog<E>,
    adoption: &Adoption,
    existed: bool,
) -> Ownership {
    let database = catalog.databases.get(&tenant.database);
    let state = catalog.state(tenant);
    if let (Some(mark), None) = (catalog.mark(&tenant.anchor), state) {
        return judge_anothers(tenant, catalog, mark, adoption);
    }
    let is_strangers =
        |name: &String| catalog.account(name).is_some() && catalog.own(tenant, name).is_none();
    if let Some(name) = tenant.accounts().into_iter().find(is_strangers) {
        return Ownership::Foreign(format!(
            "the account {name} exists on the server without this claim's mark; have it dropped or renamed"
        ));
    }

    let created = Task::SetMark(tenant.anchor.clone(), catalog.mark_in(tenant, MarkState::Created));
    let Some(database) = database else {
        return match state {
            _ if existed => Ownership::Lost,
            None => Ownership::Free,
            Some(MarkState::Pending) => Ownership::Unfinished(vec![Task::CreateDatabase, created]),
            Some(MarkState::Created | MarkState::Retained) => Ownership::Lost,
        };
    };
    let (is_ours, is_allowed) =
        (catalog.own_database(tenant).is_some(), matches!(adoption, Adoption::Allowed(_)));
    let owner_is_marked = E::owner(database).is_some_and(|owner| catalog.mark(owner).is_some());
    Ownership::Unfinished(match state {
        _ if is_ours && E::is_ruined(database) => return Ownership::Lost,
        Some(MarkState::Created) if is_ours => return Ownership::Ours,
        Some(MarkState::Pending) if is_ours && !is_allowed => {
            vec![Task::Confirm, created]
        }
        Some(_) if is_ours => vec![created],
        _ if owner_is_marked => return foreign(tenant, "is owned by another claim's role", None),
        _ if !is_allowed => {
            return foreign(tenant, "exists and was not made by this claim", Some(adoption));
        }
        _ => return Ownership::Adoptable,
    })
}

/// The anchor has another claim's mark. Only what that claim has let go of, or a lost cluster has
/// left, can be adopted.
fn judge_anothers<E: Engine>(
    tenant: &Tenant,
    catalog: &Catalog<E>,
    mark: &Mark,
    adoption: &Adoption,
) -> Ownership {
    let is_retained = mark.state == Some(MarkState::Retained) && mark.database == tenant.database;
    let is_elsewhere = mark.cluster != tenant.mark.cluster && mark.database == tenant.database;
    if let Adoption::Allowed(lost) = adoption
        && (is_retained || (is_elsewhere && lost.as_ref() == Some(&mark.cluster)))
    {
        let remark = |(name, old): (&String, &Mark)| {
            // Left as retained, it would still be open to the next heir.
            let state = old.state.and(Some(MarkState::Created));
            let (cluster, claim) = (tenant.mark.cluster.clone(), tenant.mark.claim.clone());
            let mark = Mark { cluster, claim, state, ..old.clone() };
            Task::SetMark(name.clone(), mark)
        };
        // The anchor goes last, so that a crash leads here again.
        let mut marked: Vec<_> = catalog.marked_for(&tenant.database).collect();
        marked.sort_by_key(|(name, _)| **name == tenant.anchor);
        return Ownership::Unfinished(marked.into_iter().map(remark).collect());
    }
    if mark.claim == tenant.mark.claim && mark.cluster != tenant.mark.cluster {
        return Ownership::Foreign(format!(
            "database {0} was made by a claim of this name in another cluster. If this cluster replaces that one, start Bowline with --cluster-id={1}. To take only this database, {TAKE_FROM} {1}",
            tenant.database, mark.cluster
        ));
    }
    if is_elsewhere && !is_retained {
        return Ownership::Foreign(format!(
            "database {} belongs to another claim, in another cluster. If that cluster is lost, {TAKE_FROM} {}",
            tenant.database, mark.cluster
        ));
    }
    match is_retained {
        true => foreign(tenant, "was retained by another claim", Some(adoption)),
        false => foreign(tenant, "belongs to another claim", None),
    }
}

fn foreign(tenant: &Tenant, what: &str, adoption: Option<&Adoption>) -> Ownership {
    let way_in = match adoption {
        Some(Adoption::NotAsked) => {
            ", or set spec.adopt and have it listed in the server's allowAdoption"
        }
        Some(_) => ", or have it listed with this namespace in the server's allowAdoption",
        None => "",
    };
    Ownership::Foreign(format!("database {} {what}; claim another name{way_in}", tenant.database))
}

#[cfg(test)]
mod tests {
    use super::{Adoption::*, *};
    use crate::{
        DatabaseEngine,
        catalog::Account,
        postgres::{DatabaseEntry, Postgres},
    };

    /// `anchor` is the anchor's mark, if it exists; `owner` is the database's, if that exists.
    fn standing(
        anchor: Option<Option<Mark>>,
        owner: Option<&str>,
        adoption: Adoption,
    ) -> Ownership {
        let tenant = Tenant::example(DatabaseEngine::Postgres);
        let account = |mark| (tenant.anchor.clone(), Account { mark, rights: Default::default() });
        let database = |owner: &str| {
            let owner = owner.replace("anchor", &tenant.anchor);
            ("orders".to_owned(), DatabaseEntry { owner, ..DatabaseEntry::default() })
        };
        let databases = owner.into_iter().map(database).collect();
        let accounts = anchor.into_iter().map(account).collect();
        let catalog =
            Catalog::<Postgres>::new(String::new(), Default::default(), databases, accounts);
        judge(&tenant, &catalog, &adoption, false)
    }

    fn mark(cluster: &str, claim: &str, state: MarkState) -> Option<Option<Mark>> {
        let ours = Tenant::example(DatabaseEngine::Postgres).mark.in_state(state);
        Some(Some(Mark { cluster: cluster.into(), claim: claim.into(), ..ours }))
    }

    #[test]
    fn without_adoption_only_our_anchor_and_its_database_are_ever_touched() {
        let states = [MarkState::Pending, MarkState::Created, MarkState::Retained];
        let others = states.into_iter().flat_map(|state| {
            [mark("here", "shop/other", state), mark("there", "shop/orders", state)]
        });
        for adoption in [NotAsked, NotAllowed] {
            for anchor in others.clone().chain([Some(None)]) {
                for owner in [None, Some("anchor"), Some("dba")] {
                    let found = standing(anchor.clone(), owner, adoption.clone());
                    assert!(matches!(found, Ownership::Foreign(_)), "{anchor:?} {owner:?}");
                }
            }
            for anchor in
                states.map(|state| mark("here", "shop/orders", state)).into_iter().chain([None])
            {
                assert!(matches!(
                    standing(anchor, Some("dba"), adoption.clone()),
                    Ownership::Foreign(_)
                ));
            }
        }
    }

    #[test]
    fn a_live_claims_database_cannot_be_adopted() {
        let of_another = |state| {
            standing(mark("here", "a/b", state), Some("anchor"), Allowed(Some("here".into())))
        };
        assert!(matches!(of_another(MarkState::Created), Ownership::Foreign(_)));
        assert!(matches!(of_another(MarkState::Retained), Ownership::Unfinished(_)));
    }

    #[test]
    fn only_a_database_that_never_was_is_created() {
        let absent = |state| standing(mark("here", "shop/orders", state), None, Allowed(None));
        assert_eq!(standing(None, None, NotAsked), Ownership::Free);
        assert!(matches!(absent(MarkState::Pending), Ownership::Unfinished(_)));
        assert_eq!(absent(MarkState::Created), Ownership::Lost);
        assert_eq!(absent(MarkState::Retained), Ownership::Lost);
    }
}
