//! A stand-in for the scheduler and the kubelet.

mod cache;
mod inputs;
mod life;
mod link;
mod news;
mod node;
mod pod;
mod status;

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt};
use kube::ResourceExt;
use kube::api::{Api, ApiResource, DynamicObject, GroupVersionKind};
use kube::runtime::watcher::{self, Event, watcher};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};

pub(crate) use link::Heartbeat;
pub use node::{Lag, Node, Outage};
pub use pod::{Exit, Pod};

use crate::World;

const RETRY: Duration = Duration::from_millis(200);

type Hook = Arc<dyn Fn(Pod) -> BoxFuture<'static, Exit> + Send + Sync>;

/// Runs the Pods in a test's namespaces without containers, so that the real controllers finish
/// roll-outs and Jobs.
///
/// It binds each Pod to a Node, keeps it Pending while a required Secret, ConfigMap or key is
/// missing, and then runs a hook in place of its containers. A Pod that is deleted stays, as
/// terminating, until its hook returns or its grace period ends; the hook is then dropped.
///
/// | As on a real node | |
/// |---|---|
/// | Values | Come from the node's cache, which [can lag](Node::hold_cache) |
/// | Mounted files | Are refreshed every 60 to 86 s, 1 s after the Pod's annotations change, or [on request](Node::refresh_files) |
/// | A restart | Brings new variables and files, under a `subPath` too |
/// | Init containers | Read their values once, and end |
/// | A forced deletion | The hook has 2 s more, from when the node learns of it |
/// | A restore of etcd | A Pod that has gone back to Pending gets its status again |
/// | A node | Has a Lease, and can be [cut off](Node::cut_off) |
///
/// Unlike on a real node, a Pod's containers start and end together, the shared Node renews its
/// Lease each second, and a Node never turns NotReady. Images and probes play no part.
///
/// ```no_run
/// # async fn test(world: bowline_testkit::World) {
/// use bowline_testkit::{Exit, Kubelet};
///
/// let _kubelet = Kubelet::with_hook(&world, |pod| async move {
///     pod.set_ready(pod.env("PASSWORD") == Some("right"));
///     pod.terminating().await;
///     Exit::Success
/// })
/// .await;
/// # }
/// ```
#[must_use = "dropping a Kubelet stops it"]
pub struct Kubelet {
    world: World,
    nodes: Arc<Mutex<Nodes>>,
    heartbeats: Mutex<Vec<Heartbeat>>,
    task: AbortHandle,
    panicked: Arc<AtomicBool>,
}

impl Kubelet {
    /// Starts a kubelet under which every Pod [runs normally](Pod::run_normally).
    pub async fn start(world: &World) -> Self {
        Self::with_hook(world, Pod::run_normally).await
    }

    /// Starts a kubelet that runs `hook` as a task for each Pod, on the current runtime.
    ///
    /// When the hook returns and the Pod is not terminating, `restartPolicy` decides: the Pod
    /// succeeds or fails, or the hook runs again with fresh values. A panic in a hook fails the test
    /// when the kubelet is dropped.
    pub async fn with_hook<F>(
        world: &World,
        hook: impl Fn(Pod) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Exit> + Send + 'static,
    {
        let shared = Node::shared(world).await;
        let nodes = Arc::new(Mutex::new(Nodes { all: vec![shared.clone()], chosen: shared }));
        let panicked = Arc::<AtomicBool>::default();
        let pods = Pods {
            world: world.clone(),
            hook: Arc::new(move |pod| hook(pod).boxed()),
            panicked: Arc::clone(&panicked),
            nodes: Arc::clone(&nodes),
            objects: HashMap::new(),
            lives: JoinSet::new(),
        };
        let task = tokio::spawn(pods.follow()).abort_handle();
        Self { world: world.clone(), nodes, heartbeats: Mutex::default(), task, panicked }
    }

    /// The node that new Pods go to. At first that is a Node which all tests share.
    pub fn node(&self) -> Node {
        self.nodes.lock().chosen.clone()
    }

    /// Adds a node that only this test uses, and [schedules on it](Self::schedule_on).
    pub async fn add_node(&self) -> Node {
        self.add_node_with_lease(node::LEASE_SECONDS).await
    }

    /// Like [`add_node`](Self::add_node), with a Lease that lasts `seconds` instead of 40. It is
    /// renewed four times in that span.
    pub async fn add_node_with_lease(&self, seconds: u32) -> Node {
        let (node, heartbeat) = Node::private(&self.world, seconds).await;
        self.heartbeats.lock().push(heartbeat);
        self.nodes.lock().all.push(node.clone());
        self.schedule_on(&node);
        node
    }

    /// Sends new Pods to one of its nodes, unless they name another. A DaemonSet's Pod always runs on
    /// the shared one.
    pub fn schedule_on(&self, node: &Node) {
        self.nodes.lock().chosen = node.clone();
    }
}

impl Drop for Kubelet {
    fn drop(&mut self) {
        self.task.abort();
        if self.panicked.load(Ordering::SeqCst) && !std::thread::panicking() {
            panic!("a Pod's task panicked; its message is above");
        }
    }
}

struct Nodes {
    all: Vec<Node>,
    chosen: Node,
}

impl Nodes {
    /// `None` if the Pod belongs on somebody else's node.
    fn place(&self, spec: &Value) -> Option<Node> {
        let required =
            &spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
        let of_daemon_set = &required["nodeSelectorTerms"][0]["matchFields"][0]["values"][0];
        match spec["nodeName"].as_str().or(of_daemon_set.as_str()) {
            Some(name) => self.all.iter().find(|node| node.name() == name).cloned(),
            None => Some(self.chosen.clone()),
        }
    }
}

struct Pods {
    world: World,
    nodes: Arc<Mutex<Nodes>>,
    hook: Hook,
    panicked: Arc<AtomicBool>,
    /// By UID. Dropping a sender tells its Pod that the object is gone.
    objects: HashMap<String, watch::Sender<Value>>,
    lives: JoinSet<()>,
}

impl Pods {
    async fn follow(mut self) {
        let kind = ApiResource::from_gvk(&GroupVersionKind::gvk("", "v1", "Pod"));
        let api = Api::<DynamicObject>::all_with(self.world.admin().client.clone(), &kind);
        loop {
            let mut events = watcher(api.clone(), watcher::Config::default()).boxed();
            let mut listed = HashSet::new();
            while let Some(Ok(event)) = events.next().await {
                match event {
                    Event::Init => listed.clear(),
                    Event::InitApply(pod) => {
                        listed.extend(pod.uid());
                        self.update(&pod);
                    }
                    Event::InitDone => self.objects.retain(|uid, _| listed.contains(uid)),
                    Event::Apply(pod) => self.update(&pod),
                    Event::Delete(pod) => drop(self.objects.remove(&pod.uid().unwrap_or_default())),
                }
                while self.lives.try_join_next().is_some() {}
            }
            tokio::time::sleep(RETRY).await;
        }
    }

    fn update(&mut self, pod: &DynamicObject) {
        if !self.world.namespaces().contains(&pod.namespace().unwrap_or_default()) {
            return;
        }
        let (uid, object) = (pod.uid().unwrap_or_default(), json!(pod));
        if let Some(known) = self.objects.get(&uid) {
            known.send_replace(object);
        } else if let Some(node) = self.nodes.lock().place(&object["spec"]) {
            let (known, changes) = watch::channel(object.clone());
            self.objects.insert(uid, known);
            let (scheduler, hook) = (self.world.admin().clone(), Arc::clone(&self.hook));
            let life = AssertUnwindSafe(life::run(scheduler, node, object, changes, hook));
            let panicked = Arc::clone(&self.panicked);
            self.lives.spawn(async move {
                panicked.fetch_or(life.catch_unwind().await.is_err(), Ordering::SeqCst);
            });
        }
    }
}
