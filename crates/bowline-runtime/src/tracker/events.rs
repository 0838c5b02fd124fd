//! What watches and replies report, and whom that wakes.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Effect, ReaderId, Tracker,
    entry::{Entry, Version},
    graph::{Aspect, Dependency, Edge, EdgeFilter, Seen, Subject},
    queue::{Cause, Priority},
    store::{Change, FromReply, Store, WatchId, WatchState},
};
use crate::model::kind::ObjectId;

/// A write under way. Hand it back to [`Tracker::end_write`] whatever becomes of the request.
pub(crate) struct PendingWrite {
    reader: ReaderId,
    id: ObjectId,
    /// The writer's edges that saw exactly the state that the write is conditional on.
    current: Vec<Arc<Dependency>>,
}

impl Tracker {
    pub(crate) fn set_watch_state(&mut self, watch: &WatchId, state: WatchState) {
        let now = self.now;
        let Some(store) = self.stores.get_mut(watch).filter(|store| store.state != state) else {
            return;
        };
        let blind = !matches!(state, WatchState::Live | WatchState::Syncing);
        store.live_since = store.live_since.or((state == WatchState::Live).then_some(now));
        store.state = state;
        self.resume_readers_of(Subject::Watch(watch.clone()));
        if blind {
            // They would miss changes from here on, and have to say so.
            let of_kind = self
                .graph
                .all()
                .filter(|(dependency, _)| dependency.subject.kind() == Some(watch.kind));
            for reader in of_kind.map(|(_, reader)| reader).collect::<BTreeSet<_>>() {
                self.wake(reader, Cause::Resume);
            }
        }
    }

    pub(crate) fn begin_list(&mut self, watch: &WatchId, at: Version) {
        if let Some(store) = self.stores.get_mut(watch) {
            store.begin_list(at);
            if store.state == WatchState::Live {
                store.state = WatchState::Syncing;
            }
        }
    }

    pub(crate) fn listed(&mut self, id: ObjectId, entry: Entry) {
        // What was served before a restart can wait for what was not.
        let served = entry.body.as_ref().is_none_or(|body| body.observed);
        let priority = if served { Priority::Background } else { Priority::Changed };
        self.update(&id.clone(), priority, |store| store.listed(id, entry));
    }

    pub(crate) fn end_list(&mut self, watch: &WatchId) {
        for change in
            self.stores.get_mut(watch).map(|store| store.end_list(watch.kind)).unwrap_or_default()
        {
            self.propagate(&change, Priority::Edited);
        }
        self.set_watch_state(watch, WatchState::Live);
    }

    pub(crate) fn bookmark(&mut self, watch: &WatchId, at: Version) {
        if let Some(store) = self.stores.get_mut(watch) {
            store.advance(at);
        }
    }

    pub(crate) fn watched(&mut self, id: ObjectId, entry: Entry) {
        self.update(&id.clone(), Priority::Edited, |store| store.watched(id, entry));
    }

    pub(crate) fn watched_deletion(&mut self, id: ObjectId, at: Version) {
        self.update(&id.clone(), Priority::Edited, |store| store.watched_deletion(id, at));
    }

    /// Takes in the reply to a read.
    pub(crate) fn learned(&mut self, id: &ObjectId, news: FromReply) {
        if !self.update(id, Priority::Edited, |store| store.learned(id.clone(), news)) {
            self.notify(id);
        }
        self.drop_body_if_unread(id);
    }

    /// Ends an [`Effect::Refresh`]. Readers whose change is still unknown run, and fetch for themselves.
    pub(crate) fn refreshed(&mut self, id: &ObjectId, succeeded: bool) {
        self.refreshing.remove(id);
        if succeeded {
            return self.notify(id);
        }
        let unknown = self.graph.on(Subject::Object(id.clone()));
        let unknown = unknown
            .filter(|(dependency, ..)| dependency.lens.view(self.entry(id)) == Seen::Unknown);
        for reader in unknown.map(|(_, reader, _)| reader).collect::<Vec<_>>() {
            self.wake(reader, Cause::Object(Priority::Changed));
        }
    }

    /// Announces a write that succeeds only if the object is at version `basis`, or is absent.
    pub(crate) fn begin_write(
        &mut self,
        reader: ReaderId,
        id: &ObjectId,
        basis: Option<Version>,
    ) -> PendingWrite {
        *self.writing.entry(id.clone()).or_default() += 1;
        let entry = self.entry(id);
        let current = (self.graph.on(Subject::Object(id.clone())))
            .filter(|(dependency, by, edge)| {
                *by == reader && edge.seen == dependency.lens.view(entry)
            })
            .filter(|_| entry.map(|entry| entry.version) == basis)
            .map(|(dependency, ..)| dependency.clone())
            .collect();
        PendingWrite { reader, id: id.clone(), current }
    }

    /// Ends a write, with its result if it succeeded. The writer has seen that result by making it.
    pub(crate) fn end_write(&mut self, write: PendingWrite, result: Option<FromReply>) {
        let PendingWrite { reader, id, current } = write;
        if let Some(news) = result {
            let entry = if let FromReply::Present(entry) = &news { Some(entry) } else { None };
            for dependency in &current {
                if let Some(edge) = self.graph.get(dependency, reader) {
                    self.graph.set(
                        dependency,
                        reader,
                        Edge { seen: dependency.lens.view(entry), ..edge },
                    );
                }
            }
            self.learned(&id, news);
        }
        match self.writing.get_mut(&id) {
            Some(writes) if *writes > 1 => *writes -= 1,
            _ => _ = self.writing.remove(&id),
        }
        self.notify(&id);
    }

    /// Returns whether the object changed. A reader that it gains gets `priority`.
    fn update(
        &mut self,
        id: &ObjectId,
        priority: Priority,
        apply: impl FnOnce(&mut Store) -> Option<Change>,
    ) -> bool {
        let change = self.store_mut(id).and_then(apply);
        change.inspect(|change| self.propagate(change, priority)).is_some()
    }

    fn propagate(&mut self, change: &Change, priority: Priority) {
        self.note_if_forced(change);
        self.update_readers(&change.id, priority);
        self.notify_sets(change);
        self.notify(&change.id);
    }

    /// Wakes the readers of each set that the object joined or left.
    fn notify_sets(&mut self, Change { id, before }: &Change) {
        let (before, after) = (before.as_ref(), self.entry(id));
        if before.map(|entry| (&entry.labels, &entry.extras))
            == after.map(|entry| (&entry.labels, &entry.extras))
        {
            return;
        }
        let links = before.into_iter().chain(after).flat_map(Entry::links);
        let subjects = links
            .map(|link| Subject::Linked(id.kind, *link))
            .chain([Subject::Namespace(id.kind, id.namespace.clone()), Subject::Anywhere(id.kind)]);
        let woken: Vec<ReaderId> = subjects
            .flat_map(|subject| self.graph.on(subject))
            .filter(|(dependency, ..)| {
                let EdgeFilter::Members(query) = &dependency.lens else { return false };
                let is_member = |entry: Option<&Entry>| {
                    entry.is_some_and(|entry| query.matches(&id.namespace, entry))
                };
                is_member(before) != is_member(after)
            })
            .map(|(_, reader, _)| reader)
            .collect();
        for reader in woken {
            self.wake(reader, Cause::Object(Priority::Changed));
        }
    }

    /// Wakes the readers that saw the object otherwise than it is now.
    pub(super) fn notify(&mut self, id: &ObjectId) {
        if self.writing.contains_key(id) {
            return;
        }
        let entry = self.entry(id);
        let mut woken = Vec::new();
        let mut needs_refresh = false;
        for (dependency, reader, edge) in self.graph.on(Subject::Object(id.clone())) {
            match (edge.seen, dependency.lens.view(entry)) {
                (Seen::Unknown, _) => {}
                (Seen::Value(_), Seen::Unknown) => needs_refresh = true,
                (seen, now) if seen == now => {}
                _ if matches!(dependency.lens, EdgeFilter::Own(_, Aspect::Whole)) => {
                    woken.push((reader, Priority::Edited))
                }
                _ => woken.push((reader, Priority::Changed)),
            }
        }
        let changed_at = self.refreshing.get(id).copied();
        for (reader, priority) in woken {
            self.wake_as_of(reader, Cause::Object(priority), changed_at.unwrap_or(self.now));
        }
        if needs_refresh && changed_at.is_none() {
            self.refreshing.insert(id.clone(), self.now);
            self.effects.push(Effect::Refresh(id.clone()));
        }
    }
}
