//! Keeps two installations from serving one object. Each is known by its own namespace.

use std::collections::BTreeSet;

use kube::api::ObjectMeta;
use parking_lot::Mutex;
use serde::Deserialize;

use crate::{Cx, Metadata, StatusDraft, marks, tracker::body::Body};

const FIELD: &str = "installation";

/// The other installations that the log has told of.
#[derive(Default)]
pub(super) struct Others(Mutex<BTreeSet<String>>);

fn in_status(body: &Body) -> Option<String> {
    #[derive(Deserialize)]
    struct Object {
        status: Status,
    }
    #[derive(Deserialize)]
    struct Status {
        installation: String,
    }
    serde_json::from_str(body.json.outline()).ok().map(|it: Object| it.status.installation)
}

impl Cx {
    /// The name with which this installation marks its objects.
    pub(super) fn installation(&self) -> Option<&str> {
        self.engine.settings.marks_objects.then_some(&self.engine.cluster.namespace)
    }

    fn is_other(&self, owner: &str) -> bool {
        self.installation().is_some_and(|own| own != owner && !owner.is_empty())
            && self.engine.settings.replaces.as_deref() != Some(owner)
    }

    pub(super) fn is_anothers(&self, metadata: &Metadata, body: Option<&Body>) -> bool {
        if self.installation().is_none() {
            return false;
        }
        let annotated = metadata.annotation(marks::INSTALLATION).map(str::to_owned);
        let Some(owner) = annotated.or_else(|| in_status(body?)).filter(|it| self.is_other(it))
        else {
            return false;
        };
        if self.controllers.others.0.lock().insert(owner.clone()) {
            tracing::warn!(
                "{} is served by the installation in namespace {owner}, whose objects are left alone. To take its place, stop it, copy its Secret bowline-identity here, and start with --replaces={owner}",
                self.job.id
            );
        }
        true
    }

    /// Whether the other one has come first since this run began.
    pub(super) fn is_taken(&self, own: &Body) -> bool {
        let is_same = self.notes().own.as_ref().is_some_and(|seen| seen.version == own.version);
        let owner = || {
            own.meta()
                .annotations
                .unwrap_or_default()
                .remove(marks::INSTALLATION)
                .or_else(|| in_status(own))
        };
        !is_same
            && self.installation().is_some()
            && owner().is_some_and(|owner| self.is_other(&owner))
    }

    /// Marks an object along with its finalizer, before anything is made for it.
    pub(super) fn sign(&self, meta: &mut ObjectMeta) {
        let annotation =
            self.installation().map(|name| (marks::INSTALLATION.to_owned(), name.to_owned()));
        meta.annotations.get_or_insert_default().extend(annotation);
    }

    /// Marks any other along with its status, which costs no write of its own.
    pub(super) fn sign_status(&self, status: &mut StatusDraft) {
        let Some(name) = self.installation() else { return };
        if self.controller().dialect.is_some() || status.annotation(marks::INSTALLATION).is_some() {
            status.annotate(marks::INSTALLATION, Some(name));
        } else {
            status.set(FIELD, name);
        }
    }
}
