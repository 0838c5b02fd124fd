//! The objects of one watch, as known from the watch and from the replies to our own requests.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Instant,
};

use super::pods::ForcedOut;

use super::entry::{Entry, IndexKey, Version};
use crate::model::{
    kind::{Kind, Name, ObjectId},
    uid::Uid,
};

/// One watch: a kind in one namespace, or in all of them if that is empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WatchId {
    pub(crate) kind: Kind,
    pub(crate) namespace: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum WatchState {
    #[default]
    Syncing,
    Live,
    Forbidden,
    NotInstalled,
    Broken(String),
}

/// What is known of an object from outside the watch: the reply to a read or a write.
pub(crate) enum FromReply {
    Present(Entry),
    Gone(Uid),
}

/// An object changed; this is how it was before.
pub(super) struct Change {
    pub(super) id: ObjectId,
    pub(super) before: Option<Entry>,
}

#[derive(Default)]
pub(super) struct Store {
    pub(super) state: WatchState,
    /// The watch has delivered everything up to here. Entries past it came as [`FromReply`].
    cursor: Version,
    namespaces: BTreeMap<Name, Objects>,
    /// `None` is never stored: it starts the range of a link.
    links: BTreeSet<(IndexKey, Option<ObjectId>)>,
    pub(super) live_since: Option<Instant>,
    pub(super) forced_out: Vec<ForcedOut>,
}

/// The objects of one namespace, by name. Lists come in that order, which leaves a tree half empty.
#[derive(Default)]
struct Objects(Vec<(Name, Entry)>);

impl Objects {
    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| (**known).cmp(name))
    }

    fn get(&self, name: &str) -> Option<&(Name, Entry)> {
        self.0.get(self.position(name).ok()?)
    }

    fn get_mut(&mut self, name: &str) -> Option<&mut Entry> {
        self.position(name).ok().map(|at| &mut self.0[at].1)
    }

    /// Sets or removes an entry, and returns the one before.
    fn replace(&mut self, name: &Name, entry: Option<Entry>) -> Option<Entry> {
        match (self.position(name), entry) {
            (Ok(at), Some(entry)) => Some(std::mem::replace(&mut self.0[at].1, entry)),
            (Ok(at), None) => Some(self.0.remove(at).1),
            (Err(at), Some(entry)) => {
                if self.0.len() == self.0.capacity() {
                    self.0.reserve_exact(self.0.len() / 8 + 2);
                }
                self.0.insert(at, (name.clone(), entry));
                None
            }
            (Err(_), None) => None,
        }
    }
}

impl Store {
    pub(super) fn get(&self, id: &ObjectId) -> Option<&Entry> {
        let (_, entry) = self.namespaces.get(&id.namespace)?.get(&id.name)?;
        (!entry.buried).then_some(entry)
    }

    /// The entry, even if it is buried.
    pub(super) fn slot(&mut self, id: &ObjectId) -> Option<&mut Entry> {
        self.namespaces.get_mut(&id.namespace)?.get_mut(&id.name)
    }

    pub(super) fn namespaces(&self) -> impl Iterator<Item = &Name> {
        self.namespaces.keys()
    }

    pub(super) fn within(&self, namespace: &str) -> impl Iterator<Item = &(Name, Entry)> {
        let objects = self.namespaces.get(namespace).into_iter().flat_map(|objects| &objects.0);
        objects.filter(|(_, entry)| !entry.buried)
    }

    pub(super) fn linked(&self, link: IndexKey) -> impl Iterator<Item = (&ObjectId, &Entry)> {
        let linked = self.links.range((link, None)..).take_while(move |(found, _)| *found == link);
        linked.flat_map(|(_, id)| id).filter_map(|id| Some((id, self.get(id)?)))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.namespaces.values().flat_map(|objects| &objects.0).map(|(_, entry)| entry)
    }

    /// Starts on a list that shows the objects as they were at version `at`.
    pub(super) fn begin_list(&mut self, at: Version) {
        // Versions that went backwards mean a restored etcd: then nothing we hold can be trusted.
        let rewound = at < self.cursor;
        for (_, entry) in self.namespaces.values_mut().flat_map(|objects| &mut objects.0) {
            entry.unlisted = rewound || entry.version <= at;
            if rewound && entry.buried {
                entry.uid = Uid::default();
            }
        }
        self.cursor = at;
    }

    pub(super) fn listed(&mut self, id: ObjectId, entry: Entry) -> Option<Change> {
        match self.slot(&id) {
            Some(known) if !known.unlisted => None,
            Some(known)
                if known.uid == entry.uid && (known.buried || known.version == entry.version) =>
            {
                known.unlisted = false;
                None
            }
            _ => Some(self.replace(id, Some(entry))),
        }
    }

    /// What the list did not show was deleted while nobody watched.
    pub(super) fn end_list(&mut self, kind: Kind) -> Vec<Change> {
        let vanished: Vec<ObjectId> = (self.namespaces.iter())
            .flat_map(|(namespace, objects)| {
                let unlisted = objects.0.iter().filter(|(_, entry)| entry.unlisted);
                unlisted.map(move |(name, _)| ObjectId {
                    kind,
                    namespace: namespace.clone(),
                    name: name.clone(),
                })
            })
            .collect();
        vanished.into_iter().map(|id| self.replace(id, None)).collect()
    }

    pub(super) fn advance(&mut self, to: Version) {
        self.cursor = self.cursor.max(to);
    }

    pub(super) fn watched(&mut self, id: ObjectId, entry: Entry) -> Option<Change> {
        self.advance(entry.version);
        self.put_if_newer(id, entry)
    }

    pub(super) fn watched_deletion(&mut self, id: ObjectId, at: Version) -> Option<Change> {
        self.advance(at);
        (self.slot(&id)?.version <= at).then(|| self.replace(id, None))
    }

    pub(super) fn learned(&mut self, id: ObjectId, news: FromReply) -> Option<Change> {
        match news {
            FromReply::Present(entry) => {
                let same =
                    |known: &&mut Entry| (known.uid, known.version) == (entry.uid, entry.version);
                if let Some(known) = self.slot(&id).filter(same).filter(|known| !known.buried) {
                    known.body = known.body.take().or(entry.body);
                    return None;
                }
                // A reply that the watch has overtaken must not bring a deleted object back.
                if entry.version <= self.cursor { None } else { self.put_if_newer(id, entry) }
            }
            FromReply::Gone(uid) => {
                let known = self.slot(&id).filter(|known| known.uid == uid && !known.buried)?;
                let grave = Entry {
                    buried: true,
                    unlisted: known.unlisted,
                    ..Entry::new(uid, known.version)
                };
                Some(self.replace(id, Some(grave)))
            }
        }
    }

    fn put_if_newer(&mut self, id: ObjectId, entry: Entry) -> Option<Change> {
        match self.slot(&id) {
            Some(known)
                if known.version >= entry.version || (known.buried && known.uid == entry.uid) =>
            {
                None
            }
            _ => Some(self.replace(id, Some(entry))),
        }
    }

    fn replace(&mut self, mut id: ObjectId, mut entry: Option<Entry>) -> Change {
        if let Some((entry, earlier)) = entry.as_mut().zip(self.get(&id)) {
            entry.follow(earlier);
        }
        // Readers keep this id, and so share the store's copies of the names.
        if let Some((namespace, objects)) = self.namespaces.get_key_value(&id.namespace) {
            id.namespace = namespace.clone();
            id.name = objects.get(&id.name).map_or(id.name, |(name, _)| name.clone());
        }
        let links = entry.as_ref().map(|entry| entry.links().to_vec()).unwrap_or_default();
        let objects = self.namespaces.entry(id.namespace.clone()).or_default();
        let before = objects.replace(&id.name, entry);
        if objects.0.is_empty() {
            self.namespaces.remove(&id.namespace);
        }
        for link in before.iter().flat_map(Entry::links) {
            self.links.remove(&(*link, Some(id.clone())));
        }
        self.links.extend(links.into_iter().map(|link| (link, Some(id.clone()))));
        Change { id, before: before.filter(|entry| !entry.buried) }
    }
}
