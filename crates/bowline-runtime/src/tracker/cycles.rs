//! Follows outputs back to their inputs, and finds those that feed themselves.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use super::{
    Job, ReaderId, Tracker,
    graph::{Aspect, Dependency, Edge, EdgeFilter, Seen, Subject},
    queue::Cause,
};
use crate::model::kind::{Name, ObjectId};

/// Which reads lead on to what their reader writes.
#[derive(Clone, Copy)]
pub(crate) enum Through {
    /// Also the login of a store or server: a claim's Secret depends on the admin's.
    AnyRead,
    /// Only data that may go into it, even if that is missing now.
    Ingredients,
}

impl Tracker {
    /// The chain of objects along which what `start` writes comes back to it, if there is one.
    /// The others on the chain are woken to learn of it, and `start` wakes when they rewire.
    pub(crate) fn cycle_through(&mut self, start: ReaderId) -> Option<Vec<ObjectId>> {
        let steps = self.steps_back_to(start)?;
        let mut chain = Vec::new();
        for (writer, output) in steps {
            chain.extend([self.readers.get(&writer)?.id()?.clone(), output]);
            if writer != start {
                self.depend(start, Dependency::any(Subject::Reader(writer)), Seen::Absent);
                if !self.knows_of_cycle(writer) {
                    self.wake(writer, Cause::Resume);
                }
            }
        }
        Some(chain)
    }

    /// Whether every reader of the job's controller has its edges in place, as this one now has.
    /// If not, it wakes when they have.
    pub(crate) fn all_have_read(&mut self, job: &Job) -> bool {
        if self
            .readers
            .get_mut(&job.reader)
            .is_some_and(|state| !std::mem::replace(&mut state.warm, true))
        {
            self.warm_up(job.controller);
        }
        self.is_warm(job.reader, job.controller)
    }

    /// Whether whoever writes `output` reads one of `sources` and is allowed to. Until every other
    /// controller's objects have run once, that cannot be ruled out. The job wakes when it changes.
    pub(crate) fn may_be_fed_by(
        &mut self,
        job: &Job,
        output: &ObjectId,
        sources: &BTreeSet<ObjectId>,
    ) -> bool {
        let writers: Vec<ReaderId> = self.writers(output, job.reader).collect();
        for writer in writers.iter().filter(|writer| **writer != job.reader) {
            self.depend(job.reader, Dependency::any(Subject::Reader(*writer)), Seen::Absent);
        }
        let reads_source = |dependency: &Dependency| match (&dependency.subject, &dependency.lens) {
            (Subject::Object(id), lens @ EdgeFilter::Part(Aspect::Content, _)) => {
                sources.contains(id) && lens.view(self.entry(id)) != Seen::Absent
            }
            _ => false,
        };
        let mut reads =
            writers.iter().filter_map(|it| self.readers.get(it)).flat_map(|it| &it.dependencies);
        if reads.any(|dependency| reads_source(dependency)) {
            return true;
        }
        let mut others = (0..).take(self.roots.len()).filter(|other| *other != job.controller);
        writers.is_empty() && !others.all(|other| self.is_warm(job.reader, other))
    }

    /// Notes that data which `reader` has just read may go into what it writes.
    pub(crate) fn note_ingredient(
        &mut self,
        reader: ReaderId,
        id: &ObjectId,
        asker: Option<&Name>,
    ) {
        let dependency =
            Arc::new(Dependency::object(id, EdgeFilter::Part(Aspect::Content, asker.cloned())));
        if let Some(edge) = self.graph.get(&dependency, reader).filter(|edge| !edge.is_ingredient) {
            self.graph.set(&dependency, reader, Edge { is_ingredient: true, ..edge });
        }
    }

    /// Adds what is written from `objects`, directly or not. It says whether that is known, which it
    /// is once every other controller's objects have run. The job wakes when it is.
    pub(crate) fn add_downstream(
        &mut self,
        job: &Job,
        objects: &mut BTreeSet<ObjectId>,
        through: Through,
    ) -> bool {
        let mut pending = Vec::from_iter(objects.iter().cloned());
        while let Some(input) = pending.pop() {
            let readers =
                self.graph.on(Subject::Object(input.clone())).filter(|(dependency, _, edge)| {
                    let EdgeFilter::Part(Aspect::Content, asker) = &dependency.lens else {
                        return false;
                    };
                    let is_there = edge.seen != Seen::Absent;
                    match through {
                        Through::AnyRead => is_there,
                        // Asking for what is not shared must not let a stranger hold its owner up.
                        Through::Ingredients => edge.is_ingredient && (is_there || asker.is_none()),
                    }
                });
            let edges = readers
                .filter_map(|(_, it, _)| self.readers.get(&it))
                .flat_map(|it| &it.dependencies);
            for dependency in edges {
                if let (Subject::Object(output), EdgeFilter::Part(Aspect::Output, _)) =
                    (&dependency.subject, &dependency.lens)
                    && output.kind == input.kind
                    && objects.insert(output.clone())
                {
                    pending.push(output.clone());
                }
            }
        }
        let mut others = (0..).take(self.roots.len()).filter(|other| *other != job.controller);
        others.all(|other| self.is_warm(job.reader, other))
    }

    /// Each writer on the shortest cycle with the output that the next one reads, `start` first.
    fn steps_back_to(&self, start: ReaderId) -> Option<Vec<(ReaderId, ObjectId)>> {
        let mut feeds: BTreeMap<ReaderId, (ObjectId, ReaderId)> = BTreeMap::new();
        let mut pending = VecDeque::from([start]);
        while let Some(reader) = pending.pop_front().filter(|_| !feeds.contains_key(&start)) {
            for input in self.inputs(reader, reader == start) {
                for writer in self.writers(input, start) {
                    feeds.entry(writer).or_insert_with(|| {
                        pending.push_back(writer);
                        (input.clone(), reader)
                    });
                }
            }
        }
        let mut steps = Vec::new();
        let mut writer = start;
        while let Some((output, next)) = feeds.remove(&writer) {
            steps.push((writer, output));
            writer = next;
        }
        (!steps.is_empty()).then_some(steps)
    }

    fn inputs(&self, reader: ReaderId, this_run_only: bool) -> impl Iterator<Item = &ObjectId> {
        self.readers.get(&reader).into_iter().flat_map(move |state| {
            state.dependencies.iter().filter_map(move |dependency| {
                let (Subject::Object(id), EdgeFilter::Part(Aspect::Content, asker)) =
                    (&dependency.subject, &dependency.lens)
                else {
                    return None;
                };
                let edge = self.graph.get(dependency, reader)?;
                // Asking for what is not shared must not let a stranger stall its owner.
                let refused = asker.is_some() && edge.seen == Seen::Absent;
                (!refused && (!this_run_only || edge.run == state.run)).then_some(id)
            })
        })
    }

    fn writers(&self, id: &ObjectId, start: ReaderId) -> impl Iterator<Item = ReaderId> {
        let this_run = self.readers.get(&start).map(|state| state.run);
        (self.graph.of_writers(id))
            .filter(move |(writer, edge)| *writer != start || Some(edge.run) == this_run)
            .map(|(writer, _)| writer)
    }

    fn knows_of_cycle(&self, reader: ReaderId) -> bool {
        let dependencies =
            self.readers.get(&reader).into_iter().flat_map(|state| &state.dependencies);
        dependencies.into_iter().any(|dependency| matches!(dependency.subject, Subject::Reader(_)))
    }
}
