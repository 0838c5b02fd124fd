//! Kubernetes Events.

use http::Method;
use serde_json::json;

use super::{Cluster, api::JSON};
use crate::{
    Metadata,
    model::{kind::ObjectId, uid::Uid},
    text,
    text::now,
    tracker::Job,
};

impl Cluster {
    /// Records an event on a job's object. One that cannot be recorded is only logged.
    pub(crate) async fn record_event(&self, job: &Job, warning: bool, reason: &str, message: &str) {
        let name = format!("bowline.{:016x}", rand::random::<u64>());
        self.create_event(&name, (&job.id, job.uid), warning, reason, message).await;
    }

    /// Records a warning on any object, unless the cluster still has the same one.
    pub(crate) async fn record_warning_once(
        &self,
        on: &Metadata,
        reason: &str,
        message: &str,
    ) -> bool {
        let name =
            format!("bowline.{}", text::short_hash(&format!("{} {reason} {message}", on.uid)));
        let known = self.api.get_json(&format!("{}/{name}", events_of(&on.id))).await;
        let is_news = !matches!(known, Ok(Some(_)));
        if is_news {
            self.create_event(&name, (&on.id, on.uid), true, reason, message).await;
        }
        is_news
    }

    async fn create_event(
        &self,
        name: &str,
        (id, uid): (&ObjectId, Uid),
        warning: bool,
        reason: &str,
        message: &str,
    ) {
        if self.is_plan || self.leadership.check().is_err() {
            return;
        }
        let event = json!({
            "metadata": {"name": name},
            "involvedObject": {
                "apiVersion": id.kind.api_version(),
                "kind": id.kind.name,
                "namespace": id.namespace,
                "name": id.name,
                "uid": uid.to_string(),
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
        if let Err(error) = self.api.send(Method::POST, &events_of(id), JSON, &event).await {
            tracing::debug!(object = %id, %error, "cannot record an event");
        }
    }
}

fn events_of(id: &ObjectId) -> String {
    let namespace = if id.kind.namespaced { &id.namespace } else { "default" };
    format!("/api/v1/namespaces/{namespace}/events")
}
