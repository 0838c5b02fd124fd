//! One Pod, from scheduling to removal.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

use super::inputs::{self, Inputs};
use super::pod::{Deletion, text};
use super::status::{ContainerState, History};
use super::{Exit, Hook, NODE, Pod, RETRY};
use crate::cluster::{Refusal, Rest};

const RESTART_DELAY: Duration = Duration::from_secs(1);

pub(super) struct Life {
    rest: Rest,
    url: String,
    object: Arc<Value>,
    deletion: Deletion,
    history: History,
}

impl Life {
    pub(super) fn new(rest: Rest, object: Value, deletion: watch::Receiver<bool>) -> Self {
        let metadata = &object["metadata"];
        let url = format!(
            "/api/v1/namespaces/{}/pods/{}",
            text(&metadata["namespace"]),
            text(&metadata["name"])
        );
        Self {
            rest,
            url,
            object: Arc::new(object),
            deletion: Deletion(deletion),
            history: History::new(),
        }
    }

    pub(super) async fn run(mut self, hook: Hook) {
        if !matches!(text(&self.object["status"]["phase"]), "Succeeded" | "Failed") {
            self.bind().await;
            let exit = self.run_with_restarts(&hook).await;
            self.report(ContainerState::Ended(exit)).await;
        }
        self.deletion.begun().await;
        let options = json!({"gracePeriodSeconds": 0, "preconditions": {"uid": self.uid()}});
        persist(|| self.rest.delete(&self.url, &options)).await;
    }

    async fn bind(&self) {
        if self.object["spec"]["nodeName"].is_null() {
            let url = format!("{}/binding", self.url);
            let metadata = json!({"name": self.object["metadata"]["name"], "uid": self.uid()});
            let binding = json!({"metadata": metadata, "target": {"kind": "Node", "name": NODE}});
            persist(|| self.rest.post(&url, &binding)).await;
        }
    }

    async fn run_with_restarts(&mut self, hook: &Hook) -> Exit {
        while let Some(inputs) = self.until_inputs().await {
            let exit = self.run_containers(hook, inputs).await;
            let policy = text(&self.object["spec"]["restartPolicy"]);
            let restarts = policy == "Always" || (policy == "OnFailure" && exit == Exit::Failure);
            if !restarts || self.deletion.has_begun() {
                return exit;
            }
            self.report(ContainerState::BackingOff).await;
            let _ = tokio::time::timeout(RESTART_DELAY, self.deletion.begun()).await;
        }
        Exit::Failure
    }

    /// `None` if the Pod is deleted before it can start.
    async fn until_inputs(&mut self) -> Option<Inputs> {
        let mut reported = String::new();
        while !self.deletion.has_begun() {
            match inputs::resolve(&self.rest, &self.object).await {
                Ok(inputs) => return Some(inputs),
                Err(missing) if missing == reported => tokio::time::sleep(RETRY).await,
                Err(missing) => {
                    self.report(ContainerState::Blocked(missing.clone())).await;
                    reported = missing;
                }
            }
        }
        None
    }

    async fn run_containers(&mut self, hook: &Hook, inputs: Inputs) -> Exit {
        self.history.containers_start();
        self.report(ContainerState::Running { ready: false }).await;

        let (ready, mut readiness) = watch::channel(false);
        let pod = Pod {
            object: Arc::clone(&self.object),
            inputs: Arc::new(inputs),
            ready,
            deletion: self.deletion.clone(),
        };
        let (running, mut ended) = oneshot::channel::<()>();
        let containers = async move {
            let _running = running;
            hook(pod).await
        };
        // Never cancelled in mid-request, which could land after the final status.
        let probes = async {
            loop {
                tokio::select! {
                    biased;
                    _ = &mut ended => break,
                    Ok(()) = readiness.changed() => {}
                }
                let ready = *readiness.borrow_and_update();
                self.report(ContainerState::Running { ready }).await;
            }
        };
        tokio::join!(containers, probes).0
    }

    async fn report(&mut self, state: ContainerState) {
        let status = self.history.enter(&state, &self.object["spec"]);
        let patch = json!({"metadata": {"uid": self.uid()}, "status": status});
        let url = format!("{}/status", self.url);
        persist(|| self.rest.patch(&url, &patch)).await;
    }

    /// Every write names it, because a StatefulSet reuses names.
    fn uid(&self) -> &Value {
        &self.object["metadata"]["uid"]
    }
}

/// Repeats a write through an outage, and gives it up if the Pod or its namespace is going away.
async fn persist<F: Future<Output = Result<Value, Refusal>>>(write: impl Fn() -> F) {
    while let Err(refusal) = write().await {
        match refusal.code {
            0 | 429 | 500.. => tokio::time::sleep(RETRY).await,
            404 | 409 => return,
            403 if refusal.message.contains("being terminated") => return,
            422 if refusal.message.contains("metadata.uid") => return,
            _ => panic!("the API server refused the stand-in kubelet: {refusal}"),
        }
    }
}
