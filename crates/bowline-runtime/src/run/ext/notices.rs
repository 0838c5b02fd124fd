//! Telling people outside an object's own status and events.

use std::fmt::Display;

use crate::{Cx, Gauge, Metadata, OwnSecrets, engine::metrics::Measurement};

/// Lets [`Cx`] tell people of what has no status to show in.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait NoticesExt {
    /// Records a warning on any object, unless the cluster still has the same one, as after a
    /// restart. Each call is a request. The controller must declare
    /// [`warns_once`](crate::Controller::warns_once).
    async fn warn_once(&self, on: &Metadata, reason: &str, message: &str);

    /// Adds a note about the object to a plan. Outside one it does nothing.
    fn note_in_plan(&self, note: impl Display);

    /// Like [`Cx::measure`], for a gauge that shows [each](Gauge::each) object.
    fn measure_named(&self, gauge: Gauge, value: i64, detail: String);

    /// The operator's own Secrets, such as one with the URL of a webhook.
    fn own_secrets(&self) -> OwnSecrets;
}

impl NoticesExt for Cx {
    async fn warn_once(&self, on: &Metadata, reason: &str, message: &str) {
        if !self.is_plan() && self.engine.cluster.record_warning_once(on, reason, message).await {
            tracing::warn!(object = %on.id, reason, "{message}");
        }
    }

    fn note_in_plan(&self, note: impl Display) {
        if let Some(plan) = &self.engine.plan {
            plan.lock().note(&self.job, note.to_string());
        }
    }

    fn measure_named(&self, gauge: Gauge, value: i64, detail: String) {
        let names = Some(Box::new([self.job.id.to_string(), detail]));
        self.notes().gauges.push(Measurement { gauge, value, names });
    }

    fn own_secrets(&self) -> OwnSecrets {
        OwnSecrets::of(&self.engine.cluster)
    }
}
