//! The core: what exists, who read it, and who runs next.
//!
//! It does no I/O and reads no clock. The engine feeds it events and carries out its [`Effect`]s,
//! always under one lock, so the store is up to date before anybody is woken.

pub(crate) mod body;
mod cycles;
pub(crate) mod entry;
mod events;
pub(crate) mod flow;
pub(crate) mod graph;
pub(crate) mod handle;
mod pods;
pub(crate) mod queue;
mod reads;
pub(crate) mod semaphore;
pub(crate) mod store;
#[cfg(test)]
mod tests;

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
    time::Instant,
};

use self::{
    entry::{Entry, IndexKey},
    graph::{Aspect, Dependency, Edge, EdgeFilter, Graph, Seen, Subject},
    queue::{Cause, Ending, Priority, Queue, QueueEntry},
    store::{Store, WatchId, WatchState},
};
pub(crate) use self::{events::PendingWrite, reads::Blocked};
use crate::model::{
    kind::{Kind, Name, ObjectId},
    uid::Uid,
};

/// One object of one controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ReaderId(u32);

impl ReaderId {
    const MIN: Self = Self(0);
}

/// An index into the list of controllers.
pub(crate) type ControllerId = u16;

/// Anything that lives for as long as some reader goes on using it, such as a poller.
pub(crate) type Held = Arc<dyn Any + Send + Sync>;

/// The objects that a controller runs.
#[derive(Clone, Copy)]
pub(crate) struct Root {
    pub(crate) kind: Kind,
    pub(crate) aspect: Aspect,
    pub(crate) link: Option<IndexKey>,
}

/// What the engine has to do for the tracker.
pub(crate) enum Effect {
    StartWatch(WatchId),
    StopWatch(WatchId),
    /// Fetch this body, to learn whether its readers have to run.
    Refresh(ObjectId),
    /// Drop this outside the lock.
    Release(#[expect(dead_code, reason = "it is only dropped")] Held),
    /// This reader's object is gone.
    Retired(ReaderId),
}

/// One run of a reader.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) reader: ReaderId,
    pub(crate) controller: ControllerId,
    pub(crate) id: ObjectId,
    pub(crate) uid: Uid,
    pub(crate) priority: Priority,
    /// When this work was asked for, perhaps some deferred runs ago.
    pub(crate) since: Instant,
}

pub(crate) struct RunResult {
    pub(crate) ending: Ending,
    pub(crate) wake_at: Option<Instant>,
    pub(crate) wrote: bool,
}

struct Reader {
    controller: ControllerId,
    /// `None` once the object is gone while a run is under way.
    uid: Option<Uid>,
    run: u32,
    /// Whether a run has ever reached a verdict.
    warm: bool,
    /// Whether this run has added an edge.
    rewired: bool,
    /// The fingerprint of a version of its object, and of the result that this version's status tells.
    reported: u64,
    ticket: QueueEntry,
    /// The first is that on its own object.
    dependencies: Vec<Arc<Dependency>>,
    held: Vec<(Held, u32)>,
}

impl Reader {
    fn id(&self) -> Option<&ObjectId> {
        match &self.dependencies.first()?.subject {
            Subject::Object(id) => Some(id),
            _ => None,
        }
    }
}

pub(crate) struct Tracker {
    /// Set by the engine before each call.
    pub(crate) now: Instant,
    pub(crate) effects: Vec<Effect>,
    roots: Vec<Root>,
    /// The watched namespaces; empty means all.
    namespaces: BTreeSet<Name>,
    stores: BTreeMap<WatchId, Store>,
    graph: Graph,
    queue: Queue,
    readers: HashMap<ReaderId, Box<Reader>>,
    last_reader: u32,
    /// By controller, the readers that are not warm.
    cold: Vec<usize>,
    /// Objects with writes under way, whose events may be our own echo.
    writing: HashMap<ObjectId, usize>,
    /// Objects whose bodies are being refreshed, and when they changed.
    refreshing: HashMap<ObjectId, Instant>,
}

/// Counts for metrics and tests.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct TrackerStats {
    pub(crate) readers: usize,
    pub(crate) edges: usize,
    pub(crate) objects: usize,
    pub(crate) bodies: usize,
    pub(crate) queued: usize,
    /// Readers that are queued, running or deferred, and bodies being refreshed.
    pub(crate) busy: usize,
}

impl Tracker {
    pub(crate) fn new(roots: Vec<Root>, namespaces: BTreeSet<Name>, now: Instant) -> Self {
        let mut tracker = Self {
            now,
            effects: Vec::new(),
            cold: vec![0; roots.len()],
            roots,
            namespaces,
            stores: BTreeMap::new(),
            graph: Graph::default(),
            queue: Queue::default(),
            readers: HashMap::new(),
            last_reader: 0,
            writing: HashMap::new(),
            refreshing: HashMap::new(),
        };
        for root in tracker.roots.clone() {
            tracker.open_everywhere(root.kind);
        }
        tracker
    }

    pub(crate) fn wake(&mut self, reader: ReaderId, cause: Cause) {
        self.wake_as_of(reader, cause, self.now);
    }

    fn wake_as_of(&mut self, reader: ReaderId, cause: Cause, time: Instant) {
        if let Some(state) = self.readers.get_mut(&reader) {
            self.queue.wake(reader, &mut state.ticket, cause, time);
        }
    }

    fn resume_readers_of(&mut self, subject: Subject) {
        for reader in self.graph.on(subject).map(|(_, reader, _)| reader).collect::<Vec<_>>() {
            self.wake(reader, Cause::Resume);
        }
    }

    /// Whether a reader is ready to run in a namespace that `admits` lets in.
    pub(crate) fn has_work(&self, admits: impl Fn(&Name) -> bool) -> bool {
        self.queue.has_ready(admits)
    }

    pub(crate) fn next_timer(&self) -> Option<Instant> {
        self.queue.next_timer().map(|(at, _)| at)
    }

    /// Queues the readers whose time has come.
    pub(crate) fn ring_timers(&mut self) {
        while let Some((_, reader)) = self.queue.next_timer().filter(|(at, _)| *at <= self.now)
            && let Some(state) = self.readers.get_mut(&reader)
        {
            self.queue.ring(reader, &mut state.ticket);
        }
    }

    pub(crate) fn start(&mut self, admits: impl Fn(&Name) -> bool) -> Option<Job> {
        let reader = self.queue.pick(admits)?;
        let state = self.readers.get_mut(&reader)?;
        let (priority, since) = self.queue.start(reader, &mut state.ticket, self.now);
        state.run = state.run.wrapping_add(1);
        state.rewired = false;
        Some(Job {
            reader,
            controller: state.controller,
            id: state.id()?.clone(),
            uid: state.uid?,
            priority,
            since,
        })
    }

    pub(crate) fn finish(&mut self, job: &Job, result: &RunResult) {
        let Some(state) = self.readers.get_mut(&job.reader) else { return };
        if state.uid != Some(job.uid) {
            // Its successor of the same name had to wait, so that the two never write at once.
            self.retire(job.reader);
            return self.update_readers(&job.id, Priority::Edited);
        }
        self.queue.finish(job, &mut state.ticket, result, self.now);
        let mut rewired = state.rewired;
        if result.ending != Ending::Deferred && !std::mem::replace(&mut state.warm, true) {
            self.warm_up(job.controller);
        }
        if result.ending == Ending::Settled {
            rewired |= self.drop_unused(job.reader);
        }
        if rewired {
            self.resume_readers_of(Subject::Reader(job.reader));
        }
    }

    fn warm_up(&mut self, controller: ControllerId) {
        let cold = &mut self.cold[usize::from(controller)];
        *cold -= 1;
        if *cold == 0 {
            self.resume_readers_of(Subject::Warm(controller));
        }
    }

    /// Gives the object a reader in each controller that wants it, and takes away the others.
    fn update_readers(&mut self, id: &ObjectId, priority: Priority) {
        for (controller, root) in
            (0..).zip(self.roots.clone()).filter(|(_, root)| root.kind == id.kind)
        {
            let wanted = self
                .entry(id)
                .filter(|entry| root.link.is_none_or(|link| entry.links().contains(&link)));
            let wanted = wanted.map(|entry| entry.uid);
            let lens = EdgeFilter::Own(controller, root.aspect);
            let existing = self
                .graph
                .on(Subject::Object(id.clone()))
                .find(|(dependency, ..)| dependency.lens == lens);
            if let Some(reader) = existing.map(|(_, reader, _)| reader)
                && let Some(state) = self.readers.get_mut(&reader)
            {
                if state.uid == wanted && wanted.is_some() {
                    continue;
                }
                if state.ticket.is_running() {
                    state.uid = None;
                    continue;
                }
                self.retire(reader);
            }
            if let Some(uid) = wanted {
                let reader = self.enlist(controller, uid, id.namespace.clone());
                self.depend(reader, Dependency::object(id, lens), Seen::Unknown);
                self.wake(reader, Cause::Object(priority));
            }
        }
    }

    fn enlist(&mut self, controller: ControllerId, uid: Uid, namespace: Name) -> ReaderId {
        self.last_reader = self.last_reader.wrapping_add(1);
        self.cold[usize::from(controller)] += 1;
        let reader = Reader {
            controller,
            uid: Some(uid),
            run: 0,
            warm: false,
            rewired: false,
            reported: 0,
            ticket: QueueEntry::new(namespace),
            dependencies: Vec::new(),
            held: Vec::new(),
        };
        self.readers.insert(ReaderId(self.last_reader), Box::new(reader));
        ReaderId(self.last_reader)
    }

    fn retire(&mut self, reader: ReaderId) {
        let Some(mut state) = self.readers.remove(&reader) else { return };
        self.queue.remove(reader, &mut state.ticket);
        for dependency in &state.dependencies {
            self.drop_edge(dependency, reader);
        }
        self.effects.extend(state.held.into_iter().map(|(held, _)| Effect::Release(held)));
        self.effects.push(Effect::Retired(reader));
        self.resume_readers_of(Subject::Reader(reader));
        if !state.warm {
            self.warm_up(state.controller);
        }
    }

    /// Records an edge of the current run. If the run has used it before, what it saw first stands.
    fn depend(&mut self, reader: ReaderId, dependency: Dependency, seen: Seen) {
        let Some(state) = self.readers.get_mut(&reader) else { return };
        let dependency = self.graph.intern(dependency);
        let earlier = self.graph.get(&dependency, reader);
        if earlier.is_some_and(|edge| edge.run == state.run && edge.seen != Seen::Unknown) {
            return;
        }
        let is_ingredient = earlier.is_some_and(|edge| edge.is_ingredient);
        if self.graph.set(&dependency, reader, Edge { seen, run: state.run, is_ingredient }) {
            state.rewired |= !matches!(dependency.subject, Subject::Reader(_));
            state.dependencies.push(dependency);
        }
    }

    pub(crate) fn has_reported(&self, reader: ReaderId, basis: u64) -> bool {
        self.readers.get(&reader).is_some_and(|state| state.reported == basis)
    }

    pub(crate) fn set_reported(&mut self, reader: ReaderId, basis: u64) {
        if let Some(state) = self.readers.get_mut(&reader) {
            state.reported = basis;
        }
    }

    /// Keeps `held` alive until a run settles without asking for it again.
    pub(crate) fn hold(&mut self, reader: ReaderId, held: Held) {
        let Some(state) = self.readers.get_mut(&reader) else {
            return self.effects.push(Effect::Release(held));
        };
        match state.held.iter_mut().find(|(known, _)| Arc::ptr_eq(known, &held)) {
            Some((_, run)) => *run = state.run,
            None => state.held.push((held, state.run)),
        }
    }

    /// Drops what the last run did not use, and returns whether that changed what the reader reads.
    fn drop_unused(&mut self, reader: ReaderId) -> bool {
        let Some(state) = self.readers.get_mut(&reader) else { return false };
        let run = state.run;
        self.effects.extend(
            state
                .held
                .extract_if(.., |(_, used)| *used != run)
                .map(|(held, _)| Effect::Release(held)),
        );
        let is_unused = |dependency: &mut Arc<Dependency>| {
            !matches!(dependency.lens, EdgeFilter::Own(..))
                && self.graph.get(dependency, reader).is_some_and(|edge| edge.run != run)
        };
        let unused: Vec<_> = state.dependencies.extract_if(.., is_unused).collect();
        state.dependencies.shrink_to_fit();
        for dependency in &unused {
            self.drop_edge(dependency, reader);
        }
        unused.iter().any(|dependency| !matches!(dependency.subject, Subject::Reader(_)))
    }

    fn drop_edge(&mut self, dependency: &Arc<Dependency>, reader: ReaderId) {
        self.graph.remove(dependency, reader);
        match &dependency.subject {
            Subject::Object(id) => self.drop_body_if_unread(id),
            Subject::Watch(watch)
                if watch.kind.is_watched_on_demand()
                    && self.graph.on(dependency.subject.clone()).next().is_none() =>
            {
                self.stores.remove(watch);
                self.effects.push(Effect::StopWatch(watch.clone()));
            }
            _ => {}
        }
    }

    fn drop_body_if_unread(&mut self, id: &ObjectId) {
        let needs_body =
            |dependency: &Dependency| dependency.lens.aspect().is_some_and(Aspect::needs_body);
        if !self
            .graph
            .on(Subject::Object(id.clone()))
            .any(|(dependency, ..)| needs_body(dependency))
        {
            self.drop_body(id);
        }
    }

    /// Frees a body that can be fetched again. Its readers keep their edges.
    pub(crate) fn drop_body(&mut self, id: &ObjectId) {
        if !id.kind.is_watched_whole()
            && let Some(entry) = self.store_mut(id).and_then(|store| store.slot(id))
        {
            entry.body = None;
        }
    }

    fn watch_of(&self, kind: Kind, namespace: &Name) -> WatchId {
        let scoped =
            kind.namespaced && (kind.is_watched_on_demand() || !self.namespaces.is_empty());
        WatchId { kind, namespace: if scoped { namespace.clone() } else { Name::default() } }
    }

    fn store_mut(&mut self, id: &ObjectId) -> Option<&mut Store> {
        self.stores.get_mut(&self.watch_of(id.kind, &id.namespace))
    }

    /// The object as the store has it, which adds no edge.
    pub(crate) fn entry(&self, id: &ObjectId) -> Option<&Entry> {
        self.stores.get(&self.watch_of(id.kind, &id.namespace))?.get(id)
    }

    pub(crate) fn watches(&self) -> impl Iterator<Item = (&WatchId, &WatchState)> {
        self.stores.iter().map(|(watch, store)| (watch, &store.state))
    }

    pub(crate) fn stats(&self) -> TrackerStats {
        let entries = || self.stores.values().flat_map(Store::entries);
        TrackerStats {
            readers: self.readers.len(),
            edges: self.graph.all().len(),
            objects: entries().count(),
            bodies: entries().filter(|entry| entry.body.is_some()).count(),
            queued: self.queue.depth(),
            busy: self.readers.values().filter(|reader| reader.ticket.is_busy()).count()
                + self.refreshing.len(),
        }
    }
}
