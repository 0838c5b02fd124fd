//! All the controllers of one operator.

use std::{sync::Arc, time::Instant};

use futures::FutureExt;

use super::{Controller, Cx, installation::Others, janitor, life_cycle, own_rights};
use crate::{
    Settings,
    engine::{Engine, StartRun},
    model::{kind::Name, rights::Rights},
    tracker::Tracker,
};

pub(crate) struct Controllers {
    /// A controller's id is its place here.
    pub(crate) all: Vec<Controller>,
    /// What all of them together have declared.
    pub(crate) rights: Rights,
    pub(super) others: Others,
}

impl Controllers {
    pub(crate) fn new(mut all: Vec<Controller>, settings: &Settings) -> Self {
        let mut rights = Rights::default();
        for controller in &all {
            rights.include(&controller.rights);
        }
        all.extend(janitor::controllers(&all));
        all.extend(settings.cleanup_binding.is_some().then(own_rights::controller));
        // Installations that share a cluster own none of its cluster-scoped objects.
        all.retain(|controller| controller.root.kind.namespaced || settings.namespaces.is_empty());
        Self { all, rights, others: Others::default() }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.all.iter().map(|controller| controller.name.clone()).collect()
    }

    /// A tracker that has a job for each of their objects.
    pub(crate) fn tracker(&self, settings: &Settings) -> Tracker {
        let roots = self.all.iter().map(|controller| controller.root).collect();
        let namespaces = settings.namespaces.iter().map(|name| Name::from(name.as_str())).collect();
        let mut tracker = Tracker::new(roots, namespaces, Instant::now());
        for kind in self.all.iter().flat_map(|controller| &controller.owned) {
            tracker.open_everywhere(*kind);
        }
        tracker
    }

    /// The function through which `engine` starts their runs.
    pub(crate) fn into_starter(self, engine: Arc<Engine>) -> Box<StartRun> {
        let controllers = Arc::new(self);
        Box::new(move |job, worker| {
            life_cycle::run(Cx::new(engine.clone(), controllers.clone(), job, worker)).boxed()
        })
    }
}
