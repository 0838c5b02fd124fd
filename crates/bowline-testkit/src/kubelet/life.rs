//! One Pod, from scheduling to removal.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify, oneshot, watch};
use tokio::time::{sleep, timeout};

use super::inputs::{Group, Inputs, Volumes};
use super::news::{Inbox, News};
use super::pod::text;
use super::status::{ContainerState, End, History};
use super::{Exit, Hook, Node, Pod, RETRY};
use crate::cluster::{Refusal, Rest};

const RESTART_DELAY: Duration = Duration::from_secs(1);
/// The seconds between a real kubelet's refreshes of a Pod's files.
const SYNC_PERIOD: std::ops::RangeInclusive<u64> = 60..=86;
/// How long after a reason for an early refresh the files change.
const SYNC_DELAY: Duration = Duration::from_secs(1);

/// Runs a Pod until it is removed. `changes` follows the object, and closes when it is gone.
pub(super) async fn run(
    scheduler: Rest,
    node: Node,
    object: Value,
    changes: watch::Receiver<Value>,
    hook: Hook,
) {
    let news = watch::Sender::new(News::default());
    news.send_modify(|news| news.learn(&object["metadata"], false));
    let life = Life::new(node.clone(), object, Inbox(news.subscribe()));
    let corrections = life.correct_status(changes.clone());
    tokio::join!(
        News::relay(changes, &node.0.link, &news),
        corrections,
        life.run(&scheduler, &hook)
    );
}

struct Life {
    node: Node,
    url: String,
    object: Arc<Value>,
    volumes: Arc<Volumes>,
    inbox: Inbox,
    history: History,
    /// The latest patch of the status. It is locked while one is sent, to keep them in order.
    reported: Arc<Mutex<Value>>,
    early_sync: Arc<Notify>,
}

impl Life {
    fn new(node: Node, object: Value, inbox: Inbox) -> Self {
        let metadata = &object["metadata"];
        let url = format!(
            "/api/v1/namespaces/{}/pods/{}",
            text(&metadata["namespace"]),
            text(&metadata["name"])
        );
        let object = Arc::new(object);
        let volumes = node.volumes_for(Arc::clone(&object));
        let (history, early_sync) = (History::new(), Arc::default());
        Self { node, url, object, volumes, inbox, history, reported: Arc::default(), early_sync }
    }

    async fn run(mut self, scheduler: &Rest, hook: &Hook) {
        if !matches!(text(&self.object["status"]["phase"]), "Succeeded" | "Failed") {
            self.bind(scheduler).await;
            let end = tokio::select! {
                () = self.keep_files_fresh() => unreachable!("files are refreshed for ever"),
                end = self.run_with_restarts(hook) => end,
            };
            self.report(ContainerState::Ended(end)).await;
        }
        self.inbox.deleted().await;
        let options = json!({"gracePeriodSeconds": 0, "preconditions": {"uid": self.uid()}});
        persist(|| self.node.0.link.delete(&self.url, &options)).await;
    }

    async fn bind(&self, scheduler: &Rest) {
        if self.object["spec"]["nodeName"].is_null() {
            let url = format!("{}/binding", self.url);
            let metadata = json!({"name": self.object["metadata"]["name"], "uid": self.uid()});
            let target = json!({"kind": "Node", "name": self.node.name()});
            let binding = json!({"metadata": metadata, "target": target});
            persist(|| scheduler.post(&url, &binding)).await;
        }
    }

    fn keep_files_fresh(&self) -> impl Future<Output = ()> + use<> {
        let (node, inbox) = (self.node.clone(), self.inbox.clone());
        let (volumes, early_sync) = (Arc::clone(&self.volumes), Arc::clone(&self.early_sync));
        async move {
            let mut annotations = inbox.annotations();
            loop {
                let period = Duration::from_secs(rand::random_range(SYNC_PERIOD));
                tokio::select! {
                    () = sleep(period) => {}
                    () = inbox.annotations_differ(&annotations) => sleep(SYNC_DELAY).await,
                    () = early_sync.notified() => sleep(SYNC_DELAY).await,
                }
                node.0.link.until_open().await;
                annotations = inbox.annotations();
                // A kubelet no longer syncs a Pod that is terminating.
                if !inbox.is_deleted() {
                    volumes.refresh(&node.0.cache).await;
                }
            }
        }
    }

    async fn run_with_restarts(&mut self, hook: &Hook) -> End {
        let Some(init) = self.run_init_containers().await else { return End::Killed };
        let init = Arc::new(init);
        while let Some(inputs) = self.until_inputs(Group::Lasting).await {
            let end = self.run_containers(hook, inputs, Arc::clone(&init)).await;
            let policy = text(&self.object["spec"]["restartPolicy"]);
            let has_failed = end != End::Exited(Exit::Success);
            let restarts = policy == "Always" || (policy == "OnFailure" && has_failed);
            if !restarts || self.inbox.is_deleted() {
                return end;
            }
            self.report(ContainerState::BackingOff).await;
            let _ = timeout(RESTART_DELAY, self.inbox.deleted()).await;
        }
        End::Killed
    }

    /// What they read. `None` if the Pod is deleted first.
    async fn run_init_containers(&mut self) -> Option<Inputs> {
        if Group::Init.containers(&self.object["spec"]).next().is_none() {
            return Some(Inputs::default());
        }
        let inputs = self.until_inputs(Group::Init).await?;
        self.history.init_containers_start();
        if self.node.0.init_containers.is_applied() {
            self.report(ContainerState::Initializing).await;
            tokio::select! {
                () = self.node.0.init_containers.released() => {}
                () = self.inbox.deleted() => return None,
            }
        }
        self.history.init_containers_end();
        Some(inputs)
    }

    /// `None` if the Pod is deleted before the containers can start.
    async fn until_inputs(&mut self, group: Group) -> Option<Inputs> {
        let mut reported = None;
        loop {
            self.node.0.link.until_open().await;
            if self.inbox.is_deleted() {
                return None;
            }
            let state = if self.volumes.refresh(&self.node.0.cache).await {
                self.pull_images().await?;
                match self.volumes.inputs(group, &self.node.0.cache).await {
                    Ok(inputs) => return Some(inputs),
                    Err(missing) => ContainerState::Blocked(missing),
                }
            } else {
                ContainerState::Creating
            };
            if reported.as_ref() == Some(&state) {
                sleep(RETRY).await;
            } else {
                self.report(state.clone()).await;
                reported = Some(state);
            }
        }
    }

    /// `None` if the Pod is deleted meanwhile.
    async fn pull_images(&mut self) -> Option<()> {
        if self.node.0.starts.is_applied() {
            self.report(ContainerState::Creating).await;
            tokio::select! {
                () = self.node.0.starts.released() => self.early_sync.notify_one(),
                () = self.inbox.deleted() => return None,
            }
        }
        Some(())
    }

    async fn run_containers(&mut self, hook: &Hook, inputs: Inputs, init: Arc<Inputs>) -> End {
        self.history.containers_start();
        self.report(ContainerState::Running { ready: false }).await;

        let (ready, mut readiness) = watch::channel(false);
        let inbox = self.inbox.clone();
        let pod = Pod {
            object: Arc::clone(&self.object),
            inputs: Arc::new(inputs),
            init,
            volumes: Arc::clone(&self.volumes),
            ready,
            inbox: inbox.clone(),
        };
        let (running, mut ended) = oneshot::channel::<()>();
        let containers = async move {
            let _running = running;
            tokio::select! {
                exit = hook(pod) => End::Exited(exit),
                () = inbox.grace_ended() => End::Killed,
            }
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
        let mut patch = self.reported.lock().await;
        *patch = json!({"metadata": {"uid": self.uid()}, "status": status});
        let url = format!("{}/status", self.url);
        persist(|| self.node.0.link.patch(&url, &patch)).await;
    }

    fn correct_status(
        &self,
        mut object: watch::Receiver<Value>,
    ) -> impl Future<Output = ()> + use<> {
        let (node, reported) = (self.node.clone(), Arc::clone(&self.reported));
        let url = format!("{}/status", self.url);
        async move {
            while object.changed().await.is_ok() {
                let patch = reported.lock().await;
                let is_pending = object.borrow_and_update()["status"]["phase"] == "Pending";
                if is_pending && patch["status"]["phase"] == "Running" {
                    persist(|| node.0.link.patch(&url, &patch)).await;
                }
            }
        }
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
            0 | 429 | 500.. => sleep(RETRY).await,
            404 | 409 => return,
            403 if refusal.message.contains("being terminated") => return,
            422 if refusal.message.contains("metadata.uid") => return,
            _ => panic!("the API server refused the stand-in kubelet: {refusal}"),
        }
    }
}
