//! What a reconciler tells people beside its verdict.

use crate::{Cx, Gauge, StatusDraft, engine::metrics::Measurement};

/// # Conditions, events and metrics
impl Cx {
    /// Changes the status when the run ends, also if it halts. Use it for further conditions, and
    /// for fields that explain a halt.
    pub fn report(&self, edit: impl Fn(&mut StatusDraft) + Send + Sync + 'static) {
        self.notes().status_edits.push(Box::new(edit));
    }

    /// Contributes to a metric until the next run. A run that halts and measures nothing keeps the
    /// earlier values.
    pub fn measure(&self, gauge: Gauge, value: i64) {
        self.notes().gauges.push(Measurement { gauge, value, names: None });
    }

    /// Records an event and logs it. Call it when something happens, not on every run.
    pub async fn event(&self, reason: &str, message: &str) {
        if !self.is_plan() {
            tracing::info!(object = %self.job.id, reason, "{message}");
        }
        self.engine.cluster.record_event(&self.job, false, reason, message).await;
    }

    /// Like [`event`](Self::event), as a warning.
    pub async fn warn(&self, reason: &str, message: &str) {
        if !self.is_plan() {
            tracing::warn!(object = %self.job.id, reason, "{message}");
        }
        self.engine.cluster.record_event(&self.job, true, reason, message).await;
    }
}
