//! A cluster with a lagging watch, and an engine whose runs and fetches can be stopped at any step.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use k8s_openapi::api::core::v1::Service;

use crate::{
    Secret, Selector,
    model::{
        kind::{Kind, ObjectId},
        uid::Uid,
    },
    tracker::{
        Effect, Job, PendingWrite, Root, RunResult, Tracker,
        body::Body,
        entry::{Entry, Version},
        graph::{Aspect, Query},
        queue::Ending,
        store::{FromReply, WatchId, WatchState},
    },
};

pub(super) const SECRETS: u8 = 4;

/// What a reader does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Program {
    /// Reads a Secret, and then the one that its value names.
    Follow(u8),
    /// Reads the Secrets with this label.
    Select(bool),
    /// Makes a Secret hold zero, if it exists.
    Reset(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stored {
    uid: u64,
    version: u64,
    pub(super) label: bool,
    pub(super) value: u8,
}

/// The values that a run saw, by Secret.
pub(super) type View = BTreeMap<u8, Option<u8>>;

enum Waiting {
    Fetch(u8, Uid, Option<Stored>),
    Write(PendingWrite, u8, Option<Stored>),
}

pub(super) struct Run {
    job: Job,
    program: Program,
    /// `None` until it has read its own object.
    to_read: Option<VecDeque<u8>>,
    waiting: Option<Waiting>,
    view: View,
}

pub(super) struct Model {
    pub(super) tracker: Tracker,
    pub(super) secrets: BTreeMap<u8, Stored>,
    pub(super) programs: BTreeMap<u8, (Uid, Program)>,
    /// By reader, what its last settled run saw.
    pub(super) views: BTreeMap<u8, View>,
    pub(super) started: Vec<u8>,
    pub(super) runs: Vec<Run>,
    /// Every run holds this, as it would a poller.
    pub(super) poller: Arc<()>,
    version: u64,
    events: VecDeque<(u8, u64, Option<Stored>)>,
    /// The rest of a list that is under way.
    listing: Option<Vec<(u8, Stored)>>,
    refreshes: VecDeque<(u8, Option<Uid>, Option<Stored>)>,
}

pub(super) fn secret(number: u8) -> ObjectId {
    ObjectId::new(Kind::of::<Secret>(), "n", &number.to_string())
}

fn reader(number: u8) -> ObjectId {
    ObjectId::new(Kind::of::<Service>(), "n", &number.to_string())
}

fn number(id: &ObjectId) -> u8 {
    id.name.parse().unwrap()
}

fn watch(kind: Kind) -> WatchId {
    WatchId { kind, namespace: "".into() }
}

impl Stored {
    fn entry(self, with_body: bool) -> Entry {
        let mut entry = Entry::new(Uid::from(u128::from(self.uid)), Version(self.version));
        entry.labels = [("label", self.label.to_string())].into_iter().collect();
        entry.body = with_body.then(|| {
            Arc::new(Body {
                json: Default::default(),
                uid: entry.uid,
                version: entry.version,
                content: self.value.into(),
                whole: self.version,
                observed: false,
                published: None,
                written: None,
            })
        });
        entry
    }
}

impl Model {
    pub(super) fn new() -> Self {
        let root = Root { kind: Kind::of::<Service>(), aspect: Aspect::Metadata, link: None };
        let mut tracker = Tracker::new(vec![root], BTreeSet::new(), Instant::now());
        tracker.open_everywhere(Kind::of::<Secret>());
        tracker.end_list(&watch(root.kind));
        let mut model = Self {
            tracker,
            secrets: BTreeMap::new(),
            programs: BTreeMap::new(),
            views: BTreeMap::new(),
            started: Vec::new(),
            runs: Vec::new(),
            poller: Arc::new(()),
            version: 1,
            events: VecDeque::new(),
            listing: None,
            refreshes: VecDeque::new(),
        };
        model.relist();
        model
    }

    pub(super) fn put_secret(&mut self, number: u8, label: bool, value: u8) -> Stored {
        self.version += 1;
        let uid = self.secrets.get(&number).map_or(self.version, |stored| stored.uid);
        let stored = Stored { uid, version: self.version, label, value };
        self.secrets.insert(number, stored);
        self.events.push_back((number, self.version, Some(stored)));
        stored
    }

    pub(super) fn delete_secret(&mut self, number: u8) {
        if self.secrets.remove(&number).is_some() {
            self.version += 1;
            self.events.push_back((number, self.version, None));
        }
    }

    pub(super) fn put_reader(&mut self, number: u8, program: Program) {
        self.version += 1;
        let uid =
            self.programs.get(&number).map_or(Uid::from(u128::from(self.version)), |(uid, _)| *uid);
        self.programs.insert(number, (uid, program));
        let mut entry = Entry::new(uid, Version(self.version));
        entry.generation = self.version.try_into().unwrap();
        self.tracker.watched(reader(number), entry);
    }

    pub(super) fn delete_reader(&mut self, number: u8) {
        self.version += 1;
        self.programs.remove(&number);
        self.views.remove(&number);
        self.tracker.watched_deletion(reader(number), Version(self.version));
    }

    /// The watch is lost with its undelivered events, and a list begins.
    pub(super) fn relist(&mut self) {
        self.events.clear();
        self.tracker.set_watch_state(&watch(Kind::of::<Secret>()), WatchState::Syncing);
        self.tracker.begin_list(&watch(Kind::of::<Secret>()), Version(self.version));
        self.listing =
            Some(self.secrets.iter().map(|(number, stored)| (*number, *stored)).collect());
    }

    /// Delivers one item of the list, or one event.
    pub(super) fn deliver(&mut self) -> bool {
        match self.listing.as_mut().map(Vec::pop) {
            Some(Some((number, stored))) => {
                self.tracker.listed(secret(number), stored.entry(false))
            }
            Some(None) => {
                self.listing = None;
                self.tracker.end_list(&watch(Kind::of::<Secret>()));
            }
            None => match self.events.pop_front() {
                Some((number, _, Some(stored))) => {
                    self.tracker.watched(secret(number), stored.entry(false))
                }
                Some((number, version, None)) => {
                    self.tracker.watched_deletion(secret(number), Version(version))
                }
                None => return false,
            },
        }
        true
    }

    /// Sends the requests that the tracker asked for, and delivers the oldest reply.
    pub(super) fn refresh(&mut self, succeeds: bool) -> bool {
        let reply = self.refreshes.pop_front();
        if let Some((number, known, stored)) = reply {
            if succeeds {
                self.learn(number, known, stored);
            }
            self.tracker.refreshed(&secret(number), succeeds);
        }
        for effect in std::mem::take(&mut self.tracker.effects) {
            if let Effect::Refresh(id) = effect {
                let known = self.tracker.entry(&id).map(|entry| entry.uid);
                self.refreshes.push_back((
                    number(&id),
                    known,
                    self.secrets.get(&number(&id)).copied(),
                ));
            }
        }
        reply.is_some() || !self.refreshes.is_empty()
    }

    fn learn(&mut self, number: u8, known: Option<Uid>, stored: Option<Stored>) {
        if let Some(news) = stored
            .map(|stored| FromReply::Present(stored.entry(true)))
            .or(known.map(FromReply::Gone))
        {
            self.tracker.learned(&secret(number), news);
        }
    }

    pub(super) fn pass(&mut self, time: Duration) {
        self.tracker.now += time;
        self.tracker.ring_timers();
    }

    pub(super) fn start(&mut self) -> bool {
        let Some(job) = self.tracker.start(|_| true) else { return false };
        assert!(self.runs.iter().all(|run| run.job.id != job.id), "two runs of {} at once", job.id);
        self.started.push(number(&job.id));
        self.tracker.hold(job.reader, self.poller.clone());
        self.runs.push(Run {
            job,
            program: Program::Select(false),
            to_read: None,
            waiting: None,
            view: View::new(),
        });
        true
    }

    pub(super) fn end(&mut self, index: usize, ending: Ending) {
        let run = self.runs.remove(index);
        if let Some(Waiting::Write(pending, ..)) = run.waiting {
            self.tracker.end_write(pending, None);
        }
        let number = number(&run.job.id);
        if ending == Ending::Settled
            && self.programs.get(&number).is_some_and(|(uid, _)| *uid == run.job.uid)
        {
            self.views.insert(number, run.view);
        }
        self.tracker.finish(&run.job, &RunResult { ending, wake_at: None, wrote: false });
    }

    /// Takes a run one request further.
    pub(super) fn step(&mut self, index: usize) {
        let mut run = self.runs.remove(index);
        let ending = self.advance(&mut run).err();
        self.runs.insert(index, run);
        if let Some(ending) = ending {
            self.end(index, ending);
        }
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Ending> {
        let reader = run.job.reader;
        match (run.waiting.take(), &mut run.to_read) {
            (Some(Waiting::Fetch(number, known, stored)), _) => {
                self.learn(number, Some(known), stored);
                let body = stored.and_then(|stored| stored.entry(true).body);
                self.tracker.saw(reader, &secret(number), Aspect::Content, None, body.as_deref());
                self.see(run, number, body.as_deref());
            }
            (Some(Waiting::Write(pending, number, written)), _) => {
                self.tracker.end_write(
                    pending,
                    written.map(|stored| FromReply::Present(stored.entry(true))),
                );
                written.ok_or(Ending::Failed(None))?;
                run.view.insert(number, Some(0));
            }
            (None, None) => {
                self.tracker.read_own(&run.job).unwrap().ok_or(Ending::Settled)?;
                run.program = self.programs[&number(&run.job.id)].1;
                run.to_read = Some(match run.program {
                    Program::Follow(first) | Program::Reset(first) => [first].into(),
                    Program::Select(label) => {
                        let selector = Selector::default().label("label", label.to_string());
                        let members = self.tracker.select(
                            reader,
                            &Query { selector, ..Query::all(Kind::of::<Secret>(), "n") },
                        );
                        members.map_err(|_| Ending::Deferred)?.iter().map(number).collect()
                    }
                });
            }
            (None, Some(to_read)) => {
                let number = to_read.pop_front().ok_or(Ending::Settled)?;
                let entry = self
                    .tracker
                    .read(reader, &secret(number), Aspect::Content, None)
                    .map_err(|_| Ending::Deferred)?;
                match entry.map(|entry| (entry.uid, entry.body.clone())) {
                    Some((uid, None)) => {
                        run.waiting =
                            Some(Waiting::Fetch(number, uid, self.secrets.get(&number).copied()))
                    }
                    entry => self.see(run, number, entry.and_then(|(_, body)| body).as_deref()),
                }
            }
        }
        Ok(())
    }

    fn see(&mut self, run: &mut Run, number: u8, body: Option<&Body>) {
        let value = body.map(|body| u8::try_from(body.content).unwrap());
        let is_first = run.view.is_empty();
        run.view.insert(number, value);
        match (run.program, body.zip(value)) {
            (Program::Follow(_), Some((_, next))) if is_first => {
                run.to_read.get_or_insert_default().push_back(next)
            }
            (Program::Reset(_), Some((body, 1..))) => {
                let pending =
                    self.tracker.begin_write(run.job.reader, &secret(number), Some(body.version));
                let unchanged = self
                    .secrets
                    .get(&number)
                    .copied()
                    .filter(|stored| Version(stored.version) == body.version);
                let written = unchanged.map(|stored| self.put_secret(number, stored.label, 0));
                run.waiting = Some(Waiting::Write(pending, number, written));
            }
            _ => {}
        }
    }

    /// Lets everything happen that is going to.
    pub(super) fn settle(&mut self) {
        for _ in 0..10_000 {
            let mut busy = self.deliver() | self.refresh(true) | self.start();
            if !self.runs.is_empty() {
                self.step(0);
                busy = true;
            }
            match self.tracker.next_timer() {
                _ if busy => {}
                Some(at) => self.pass(at.saturating_duration_since(self.tracker.now)),
                None => return,
            }
        }
        panic!("the readers never come to rest");
    }

    /// What `program` would see if it ran now.
    pub(super) fn truth(&self, program: Program) -> View {
        let read = |number: u8| (number, self.secrets.get(&number).map(|stored| stored.value));
        match program {
            Program::Follow(first) => [first].into_iter().chain(read(first).1).map(read).collect(),
            Program::Select(label) => self
                .secrets
                .iter()
                .filter(|(_, stored)| stored.label == label)
                .map(|(number, _)| read(*number))
                .collect(),
            Program::Reset(number) => [(number, read(number).1.map(|_| 0))].into(),
        }
    }
}
