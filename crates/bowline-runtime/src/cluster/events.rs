//! Kubernetes Events.

use http::Method;
use serde_json::json;

use super::{Cluster, api::JSON};
use crate::{text, text::now, tracker::Job};

impl Cluster {
    /// Records an event on a job's object. One that cannot be recorded is only logged.
    pub(crate) async fn record_event(&self, job: &Job, warning: bool, reason: &str, message: &str) {
        if self.is_plan || self.leadership.check().is_err() {
            return;
        }
        let id = &job.id;
        let namespace = if id.kind.namespaced { &id.namespace } else { "default" };
        let event = json!({
            "metadata": {"name": format!("bowline.{:016x}", rand::random::<u64>())},
            "involvedObject": {
                "apiVersion": id.kind.api_version(),
                "kind": id.kind.name,
                "namespace": id.namespace,
                "name": id.name,
                "uid": job.uid.to_string(),
            },
            "type": if warning { "Warning" } else { "Normal" },
            "reason": reason,
            "message": text::shorten(message, 1000),
            "source": {"component": "bowline"},
            "reportingComponent": "bowline",
            "count": 1,
            "firstTimestamp": now(),
            "lastTimestamp": now(),
        });
        let path = format!("/api/v1/namespaces/{namespace}/events");
        if let Err(error) = self.api.send(Method::POST, &path, JSON, &event).await {
            tracing::debug!(object = %id, %error, "cannot record an event");
        }
    }
}
