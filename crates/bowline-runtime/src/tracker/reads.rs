//! Reads, each of which leaves an edge.

use super::{
    ControllerId, Effect, Job, ReaderId, Tracker,
    body::Body,
    entry::{Entry, IndexKey},
    graph::{Aspect, Dependency, EdgeFilter, Query, Seen, Subject},
    store::{Store, WatchId, WatchState},
};
use crate::{
    model::{
        heartbeat::NODE_LEASES,
        kind::{Kind, Name, ObjectId},
    },
    text,
};

/// Why the store cannot say whether something exists.
#[derive(Debug, PartialEq)]
pub(crate) enum Blocked {
    /// The watch is not live. The reader wakes when that changes.
    Watch(WatchId, WatchState),
    /// The namespace is not among the watched ones.
    Namespace(Name),
}

impl Tracker {
    /// Reads an object. If `aspect` needs a body that the entry lacks, fetch it and call [`Self::saw`].
    pub(crate) fn read(
        &mut self,
        reader: ReaderId,
        id: &ObjectId,
        aspect: Aspect,
        asker: Option<&Name>,
    ) -> Result<Option<&Entry>, Blocked> {
        self.read_through(reader, id, EdgeFilter::Part(aspect, asker.cloned()))
    }

    /// Reads the object that a job is about.
    pub(crate) fn read_own(&mut self, job: &Job) -> Result<Option<&Entry>, Blocked> {
        let lens = EdgeFilter::Own(job.controller, self.roots[usize::from(job.controller)].aspect);
        Ok(self.read_through(job.reader, &job.id, lens)?.filter(|entry| entry.uid == job.uid))
    }

    fn read_through(
        &mut self,
        reader: ReaderId,
        id: &ObjectId,
        lens: EdgeFilter,
    ) -> Result<Option<&Entry>, Blocked> {
        for watch in self.watches_for(id.kind, &id.namespace, false)? {
            self.require_live(reader, watch)?;
        }
        let seen = lens.view(self.entry(id));
        // A reader's edge to its own object already covers that object's spec.
        let is_own = self.readers.get(&reader).is_some_and(|state| state.id() == Some(id));
        if !(is_own && lens.aspect() == Some(Aspect::Spec)) {
            self.depend(reader, Dependency::object(id, lens), seen);
        }
        Ok(self.entry(id).filter(|_| seen != Seen::Absent))
    }

    /// Completes a read with the body that was fetched for it.
    pub(crate) fn saw(
        &mut self,
        reader: ReaderId,
        id: &ObjectId,
        aspect: Aspect,
        asker: Option<&Name>,
        body: Option<&Body>,
    ) {
        if aspect.needs_body() {
            let seen = body.map_or(Seen::Absent, |body| aspect.of_body(body));
            self.depend(
                reader,
                Dependency::object(id, EdgeFilter::Part(aspect, asker.cloned())),
                seen,
            );
            // The object may have moved on during the fetch.
            self.notify(id);
        }
    }

    /// The members of a set, in order. The reader wakes when one joins or leaves.
    pub(crate) fn select(
        &mut self,
        reader: ReaderId,
        query: &Query,
    ) -> Result<Vec<ObjectId>, Blocked> {
        let members = self.find(reader, query)?;
        self.depend(reader, Dependency::members(query), Seen::Absent);
        Ok(members)
    }

    /// The members of a set, without an edge on it.
    pub(crate) fn find(
        &mut self,
        reader: ReaderId,
        query: &Query,
    ) -> Result<Vec<ObjectId>, Blocked> {
        let mut members = Vec::new();
        for watch in self.watches_for(query.kind, &query.namespaces, query.is_pattern())? {
            let store = self.require_live(reader, watch)?;
            let linked = |link| {
                let linked =
                    store.linked(link).filter(|(id, entry)| query.matches(&id.namespace, entry));
                linked.map(|(id, _)| id.clone())
            };
            if let Some(link) = query.link {
                members.extend(linked(link));
                continue;
            }
            for namespace in
                store.namespaces().filter(|name| text::matches_pattern(&query.namespaces, name))
            {
                let mut keys = query.selector.annotations.iter();
                if let Some(link) =
                    keys.find_map(|key| IndexKey::annotated(query.kind, namespace, key))
                {
                    members.extend(linked(link));
                    continue;
                }
                let matching =
                    store.within(namespace).filter(|(_, entry)| query.matches(namespace, entry));
                members.extend(matching.map(|(name, _)| ObjectId {
                    kind: query.kind,
                    namespace: namespace.clone(),
                    name: name.clone(),
                }));
            }
        }
        Ok(members)
    }

    /// How many objects of a kind a namespace has.
    pub(crate) fn population(&self, kind: Kind, namespace: &Name) -> usize {
        self.stores
            .get(&self.watch_of(kind, namespace))
            .map_or(0, |store| store.within(namespace).count())
    }

    /// Whether every object of a controller has had a verdict. If not, the reader wakes when they have.
    pub(crate) fn is_warm(&mut self, reader: ReaderId, controller: ControllerId) -> bool {
        let warm = self.cold[usize::from(controller)] == 0;
        if !warm {
            self.depend(reader, Dependency::any(Subject::Warm(controller)), Seen::Absent);
        }
        warm
    }

    /// Starts the watches of a kind before anybody reads it.
    pub(crate) fn open_everywhere(&mut self, kind: Kind) {
        for watch in self.watches_for(kind, &Name::from("*"), true).unwrap_or_default() {
            self.open(&watch);
        }
    }

    /// Keeps a watch that is opened on demand going, without reading from it.
    pub(crate) fn keep_watching(&mut self, reader: ReaderId, kind: Kind, namespace: &Name) {
        _ = self.require_live(reader, self.watch_of(kind, namespace));
    }

    fn watches_for(
        &self,
        kind: Kind,
        namespaces: &Name,
        is_pattern: bool,
    ) -> Result<Vec<WatchId>, Blocked> {
        let is_of_nodes = kind.is_lease() && **namespaces == *NODE_LEASES;
        let restricted = kind.namespaced && !self.namespaces.is_empty() && !is_of_nodes;
        if is_pattern && restricted {
            let matching =
                self.namespaces.iter().filter(|name| text::matches_pattern(namespaces, name));
            return Ok(matching.map(|name| self.watch_of(kind, name)).collect());
        }
        if (is_pattern && kind.is_watched_on_demand())
            || (restricted && !self.namespaces.contains(namespaces))
        {
            return Err(Blocked::Namespace(namespaces.clone()));
        }
        Ok(vec![self.watch_of(kind, namespaces)])
    }

    fn open(&mut self, watch: &WatchId) -> &Store {
        self.stores.entry(watch.clone()).or_insert_with(|| {
            self.effects.push(Effect::StartWatch(watch.clone()));
            Store::default()
        })
    }

    fn require_live(&mut self, reader: ReaderId, watch: WatchId) -> Result<&Store, Blocked> {
        let state = self.open(&watch).state.clone();
        if state != WatchState::Live || watch.kind.is_watched_on_demand() {
            self.depend(reader, Dependency::any(Subject::Watch(watch.clone())), Seen::Absent);
        }
        if state == WatchState::Live {
            Ok(self.open(&watch))
        } else {
            Err(Blocked::Watch(watch, state))
        }
    }
}
