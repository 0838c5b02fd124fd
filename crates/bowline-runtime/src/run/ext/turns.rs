//! Limits how many objects do something at once, across their runs.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::{
    Cx,
    tracker::{ReaderId, handle::TrackerHandle, queue::Cause},
};

#[derive(Default)]
struct Turns {
    limit: usize,
    active: Vec<ReaderId>,
    waiting: Vec<ReaderId>,
}

/// A place in a line, which is given up with the run that stops asking for it.
struct Place {
    tracker: Weak<TrackerHandle>,
    line: Arc<Mutex<Turns>>,
    reader: ReaderId,
}

impl Turns {
    /// Lets in as many as there is room for, and returns them.
    fn admit(&mut self) -> Vec<ReaderId> {
        let room = self.limit.saturating_sub(self.active.len()).min(self.waiting.len());
        let admitted: Vec<ReaderId> = self.waiting.drain(..room).collect();
        self.active.extend(&admitted);
        admitted
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut line = self.line.lock();
        line.active.retain(|reader| *reader != self.reader);
        line.waiting.retain(|reader| *reader != self.reader);
        let admitted = line.admit();
        drop(line);
        if let Some(handle) = self.tracker.upgrade() {
            handle.track(|tracker| {
                admitted.into_iter().for_each(|reader| tracker.wake(reader, Cause::Resume))
            });
        }
    }
}

/// Lets [`Cx`] limit how many objects do something at once.
pub trait TurnsExt {
    /// Asks for one of `limit` turns at the activity `name`, first come, first served. Without one,
    /// the run is woken when its turn comes. A turn lasts until a run settles without asking for it.
    fn take_turn(&self, name: &'static str, limit: usize) -> bool;

    /// Takes a turn whatever the limit, for an activity that is already under way, as after a restart.
    fn keep_turn(&self, name: &'static str);
}

impl TurnsExt for Cx {
    fn take_turn(&self, name: &'static str, limit: usize) -> bool {
        let place = self.place(name);
        let mut line = place.line.lock();
        line.limit = limit;
        if !line.active.contains(&place.reader) && !line.waiting.contains(&place.reader) {
            line.waiting.push(place.reader);
            line.admit();
        }
        line.active.contains(&place.reader) || self.is_plan()
    }

    fn keep_turn(&self, name: &'static str) {
        let place = self.place(name);
        let mut line = place.line.lock();
        line.waiting.retain(|reader| *reader != place.reader);
        if !line.active.contains(&place.reader) {
            line.active.push(place.reader);
        }
    }
}

impl Cx {
    fn place(&self, name: &'static str) -> Arc<Place> {
        let (line, reader) = (self.engine.shared.get(name, Mutex::default), self.job.reader);
        self.shared((name, reader), || Place {
            tracker: Arc::downgrade(&self.engine.tracker),
            line,
            reader,
        })
    }
}
