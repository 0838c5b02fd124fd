//! Follows outputs back to their inputs, and finds those that feed themselves.

use std::collections::{BTreeMap, VecDeque};

use super::{
    Job, ReaderId, Tracker,
    graph::{Aspect, Dependency, EdgeFilter, Seen, Subject},
    queue::Cause,
};
use crate::model::kind::ObjectId;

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

    pub(super) fn writers(&self, id: &ObjectId, start: ReaderId) -> impl Iterator<Item = ReaderId> {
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
