//! Limits how many objects do something at once, across their runs, and shares that out among
//! namespaces.

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;

use crate::{
    Cx,
    model::kind::Name,
    tracker::{ReaderId, handle::TrackerHandle, queue::Cause},
};

/// Who has a turn and who waits for one, each with its namespace.
struct Turns<Id = ReaderId> {
    limit: usize,
    /// The operator serves more than one namespace.
    is_shared: bool,
    active: Vec<(Id, Name)>,
    waiting: Vec<(Id, Name)>,
    /// For each namespace, when it was last served, counted in turns.
    served: BTreeMap<Name, u64>,
    turns_given: u64,
}

impl<Id: Copy + PartialEq> Turns<Id> {
    fn new(is_shared: bool) -> Self {
        let (active, waiting, served) = Default::default();
        Self { limit: 0, is_shared, active, waiting, served, turns_given: 0 }
    }

    fn has_turn(&self, id: Id) -> bool {
        self.active.iter().any(|(known, _)| *known == id)
    }

    fn ask(&mut self, id: Id, namespace: &Name) -> Vec<Id> {
        if !self.has_turn(id) && !self.waiting.iter().any(|(known, _)| *known == id) {
            self.waiting.push((id, namespace.clone()));
        }
        self.admit()
    }

    fn keep(&mut self, id: Id, namespace: &Name) {
        self.waiting.retain(|(known, _)| *known != id);
        if !self.has_turn(id) {
            self.active.push((id, namespace.clone()));
        }
    }

    fn leave(&mut self, id: Id) -> Vec<Id> {
        self.active.retain(|(known, _)| *known != id);
        self.waiting.retain(|(known, _)| *known != id);
        self.admit()
    }

    /// Lets in as many as there is room for, and returns them. The namespace with the fewest turns
    /// goes first, and the last free turn is only for one that has none.
    fn admit(&mut self) -> Vec<Id> {
        let mut admitted = Vec::new();
        while self.active.len() < self.limit {
            let held = |namespace| self.active.iter().filter(|(_, of)| of == namespace).count();
            let claims = (self.waiting.iter().enumerate())
                .map(|(index, (_, of))| (held(of), self.served.get(of), index));
            let Some((held, _, index)) = claims.min() else { break };
            if self.is_shared && held > 0 && self.active.len() + 1 == self.limit {
                break;
            }
            let (id, namespace) = self.waiting.remove(index);
            self.turns_given += 1;
            self.served.insert(namespace.clone(), self.turns_given);
            self.active.push((id, namespace));
            admitted.push(id);
        }
        admitted
    }
}

/// Runs one object again. For state that several objects share through [`Cx::shared`].
#[derive(Clone)]
pub struct Waker {
    tracker: Weak<TrackerHandle>,
    reader: ReaderId,
}

impl Waker {
    /// Runs the object again, unless it is gone.
    pub fn wake(&self) {
        self.wake_all(&[self.reader]);
    }

    fn wake_all(&self, readers: &[ReaderId]) {
        if let Some(handle) = self.tracker.upgrade().filter(|_| !readers.is_empty()) {
            handle.track(|tracker| {
                readers.iter().for_each(|reader| tracker.wake(*reader, Cause::Resume))
            });
        }
    }
}

/// A place in a line, which is given up with the run that stops asking for it.
struct Place {
    line: Arc<Mutex<Turns>>,
    waker: Waker,
}

impl Place {
    fn leave(&self) {
        let admitted = self.line.lock().leave(self.waker.reader);
        self.waker.wake_all(&admitted);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Lets [`Cx`] limit how many objects do something at once.
pub trait TurnsExt {
    /// Asks for one of `limit` turns at the activity `name`. Without one, the run is woken when its
    /// turn comes. A turn lasts until a run settles without asking for it.
    ///
    /// The namespace that has the fewest turns is served first, and within it whoever came first.
    /// One that has a turn does not get the last of several, unless the operator serves no other.
    fn take_turn(&self, name: &'static str, limit: usize) -> bool;

    /// Takes a turn whatever the limit, for an activity that is already under way, as after a restart.
    fn keep_turn(&self, name: &'static str);

    /// Gives up a turn at once. To ask again is to join the end of the line.
    fn end_turn(&self, name: &'static str);

    /// A handle by which another object's run can wake this object.
    fn waker(&self) -> Waker;
}

impl TurnsExt for Cx {
    fn take_turn(&self, name: &'static str, limit: usize) -> bool {
        let (place, reader) = (self.place(name), self.job.reader);
        let mut line = place.line.lock();
        line.limit = limit;
        let mut admitted = line.ask(reader, &self.job.id.namespace);
        let has_turn = line.has_turn(reader);
        drop(line);
        admitted.retain(|other| *other != reader);
        place.waker.wake_all(&admitted);
        has_turn || self.is_plan()
    }

    fn keep_turn(&self, name: &'static str) {
        self.place(name).line.lock().keep(self.job.reader, &self.job.id.namespace);
    }

    fn end_turn(&self, name: &'static str) {
        self.place(name).leave();
    }

    fn waker(&self) -> Waker {
        Waker { tracker: Arc::downgrade(&self.engine.tracker), reader: self.job.reader }
    }
}

impl Cx {
    fn place(&self, name: &'static str) -> Arc<Place> {
        let is_shared = self.engine.settings.namespaces.len() != 1;
        let line = self.engine.shared.get(name, || Mutex::new(Turns::new(is_shared)));
        let waker = self.waker();
        self.shared((name, self.job.reader), || Place { line, waker })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each name's first letter is its namespace.
    fn line(limit: usize, is_shared: bool, names: &[&'static str]) -> Turns<&'static str> {
        let mut line = Turns { limit, ..Turns::new(is_shared) };
        for name in names {
            line.ask(*name, &name[..1].into());
        }
        line
    }

    fn active(line: &Turns<&'static str>) -> Vec<&'static str> {
        line.active.iter().map(|(name, _)| *name).collect()
    }

    #[test]
    fn the_last_turn_is_kept_for_another_namespace_if_there_can_be_one() {
        let names = ["a1", "a2", "a3", "a4", "b1"];
        assert_eq!(active(&line(3, true, &names)), ["a1", "a2", "b1"]);
        assert_eq!(active(&line(3, false, &names[..4])), ["a1", "a2", "a3"]);
    }

    #[test]
    fn a_free_turn_goes_to_the_namespace_that_has_the_fewest() {
        let mut line = line(4, true, &["a1", "a2", "a3", "a4", "a5", "b1", "b2"]);
        assert_eq!(line.leave("a1"), [""; 0]);
        assert_eq!(line.leave("b1"), ["b2"]);
        assert_eq!(line.leave("a2"), ["a4"]);
    }

    #[test]
    fn a_single_turn_goes_round_the_namespaces() {
        let mut line = line(1, true, &["a1", "a2", "a3", "b1", "b2", "c1"]);
        let order: Vec<_> = (0..5).flat_map(|_| line.leave(active(&line)[0])).collect();
        assert_eq!(order, ["b1", "c1", "a2", "b2", "a3"]);
    }
}
