//! Follows data from the objects that readers read to those that they write.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Job, ReaderId, Tracker,
    graph::{Aspect, Dependency, Edge, EdgeFilter, Seen, Subject},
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
}
