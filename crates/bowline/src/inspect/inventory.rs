//! The credentials among some objects, each with its Secrets and their users.

use std::collections::{BTreeMap, BTreeSet};

use bowline_rotation::{Lifetime, RotationPhase, marks};
use jiff::Timestamp;
use serde::Serialize;

use super::{
    kinds::{Id, Object, Role},
    managed, pods, references, requests, text,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Credential {
    #[serde(flatten)]
    pub(super) id: Id,
    pub(super) sources: Vec<String>,
    pub(super) secrets: BTreeSet<Id>,
    /// When it was issued, or came into the cluster.
    pub(super) since: Option<Timestamp>,
    pub(super) age_seconds: Option<u64>,
    pub(super) last_rotation: Option<String>,
    pub(super) next_rotation: Option<String>,
    pub(super) expires: Option<String>,
    pub(super) used_by: BTreeSet<Id>,
    /// `None` where only its source can tell.
    pub(super) older_still_works: Option<bool>,
}

type Index<Key, Value = Id> = BTreeMap<Key, BTreeSet<Value>>;

#[derive(Default)]
struct Links<'a> {
    secrets: BTreeMap<Id, &'a Object>,
    /// The Secrets of each publisher.
    published: Index<Id>,
    /// The Secrets with a rotating credential, by the UID of its issuer.
    carriers: Index<String>,
    /// The objects that copy each Secret.
    copiers: Index<Id>,
    users: Index<Id>,
}

pub(super) fn credentials(objects: &[Object]) -> Vec<Credential> {
    let mut links = Links::default();
    let workloads = objects.iter().filter(|it| matches!(it.kind.role, Role::Workload | Role::Job));
    let workloads = BTreeSet::from_iter(workloads.map(Object::id));
    objects.iter().for_each(|object| links.enter(object, &workloads));
    let mut all = Vec::from_iter(
        objects.iter().filter(|it| is_credential(it)).map(|it| links.credential(it)),
    );
    all.sort_by_cached_key(|it| (it.id.namespace.clone(), it.id.clone()));
    all
}

fn is_copier(object: &Object) -> bool {
    object.kind.description.as_ref().is_some_and(|kind| kind.is_copying())
}

fn rotates(object: &Object) -> bool {
    object.kind.description.as_ref().is_some_and(|kind| kind.can_rotate(&object.json))
}

fn is_credential(object: &Object) -> bool {
    object.kind.role == Role::Managed
        && managed::is_bowlines(object)
        && !is_copier(object)
        && (!managed::declared_secrets(object).is_empty() || managed::rotation(object).edition > 0)
}

fn add<Key: Ord>(index: &mut Index<Key>, keys: impl IntoIterator<Item = Key>, value: &Id) {
    for key in keys {
        index.entry(key).or_default().insert(value.clone());
    }
}

impl<'a> Links<'a> {
    fn enter(&mut self, object: &'a Object, workloads: &BTreeSet<Id>) {
        let id = object.id();
        match object.kind.role {
            Role::Data => {
                let publisher =
                    managed::publisher(object).filter(|it| !managed::is_state_of(object, it));
                add(&mut self.published, publisher, &id);
                add(
                    &mut self.carriers,
                    pods::carriers(object).iter().map(|it| it.issuer().to_owned()),
                    &id,
                );
                self.secrets.insert(id, object);
            }
            Role::Managed => {
                let sources = managed::sources(object).into_iter().filter(|_| is_copier(object));
                add(&mut self.copiers, sources.map(|it| managed::id_of(&it)), &id);
                self.published.entry(id).or_default().extend(managed::declared_secrets(object));
            }
            _ if references::is_live(object) => {
                let named = references::secrets(object).into_iter().map(|(secret, _)| secret);
                // A Pod may use what its workload no longer does.
                let owner = pods::owner(object)
                    .filter(|it| object.kind.role == Role::Pod && workloads.contains(it));
                add(
                    &mut self.users,
                    pods::sources(object).into_keys().chain(named),
                    &owner.unwrap_or(id),
                );
            }
            _ => {}
        }
    }

    /// Those that it publishes, and all copies of them.
    fn secrets_of(&self, object: &Object) -> BTreeSet<Id> {
        let own = self.published.get(&object.id());
        let carriers = self.carriers.get(text(&object.json["metadata"]["uid"]));
        let (mut all, mut next) =
            (BTreeSet::new(), Vec::from_iter(own.into_iter().chain(carriers).flatten()));
        while let Some(secret) = next.pop() {
            if all.insert(secret.clone()) {
                let copiers = self.copiers.get(secret).into_iter().flatten();
                next.extend(copiers.filter_map(|copier| self.published.get(copier)).flatten());
            }
        }
        all
    }

    fn credential(&self, object: &Object) -> Credential {
        let (status, secrets) = (managed::rotation(object), self.secrets_of(object));
        let own = self.published.get(&object.id()).into_iter().flatten();
        let written = own.filter_map(|id| pods::written(self.secrets.get(id)?)).min();
        // A rotating credential's Secret is also written when a host or a template changes.
        let since = match &status.last_rotated {
            Some(time) => time.parse().ok(),
            None if rotates(object) => written
                .into_iter()
                .chain(pods::time(&object.json["metadata"]["creationTimestamp"]))
                .min(),
            None => written,
        };
        let older_still_works =
            matches!(status.phase, RotationPhase::Overlap | RotationPhase::Retiring)
                || !status.still_working.is_empty()
                || requests::open_revocation(object, &status).is_some();
        let lifetime = object.annotation(marks::LIFETIME).map(serde_json::from_str::<Lifetime>);
        let Lifetime { due, expires } = lifetime.and_then(Result::ok).unwrap_or_default();
        Credential {
            id: object.id(),
            sources: sources(object),
            since,
            age_seconds: since.map(|it: Timestamp| {
                u64::try_from(Timestamp::now().as_second() - it.as_second()).unwrap_or(0)
            }),
            last_rotation: status.last_rotated,
            next_rotation: status.next_rotation.into_iter().chain(due).min(),
            expires: status.expires.into_iter().chain(expires).min(),
            used_by: secrets
                .iter()
                .filter_map(|it| self.users.get(it))
                .flatten()
                .cloned()
                .collect(),
            older_still_works: rotates(object).then_some(older_still_works),
            secrets,
        }
    }
}

/// The remote systems that it read, or else what it made the credential with.
fn sources(object: &Object) -> Vec<String> {
    let (remote, mut local): (Vec<_>, Vec<_>) =
        managed::sources(object).into_iter().partition(|it| it.remote);
    local.retain(|it| {
        it.via.is_none() && !["Secret", "ConfigMap", "Namespace"].contains(&&*it.kind)
    });
    let named = if remote.is_empty() { local } else { remote };
    named.iter().map(|it| managed::id_of(it).seen_from(object.namespace())).collect()
}
