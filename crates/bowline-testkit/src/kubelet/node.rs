//! A node, and the ways in which a test can make it fall behind.

use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::{OwnedRwLockWriteGuard, watch};

use super::cache::Cache;
use super::inputs::Volumes;
use super::link::{Heartbeat, Link};
use crate::World;
use crate::proxy::BACKGROUND;

/// All kubelets of a control plane share this Node, so that a DaemonSet always has one Pod.
const SHARED: &str = "stand-in";
/// Sooner than a real kubelet would, so that a test which waits for a renewal stays quick.
const SHARED_RENEWAL: Duration = Duration::from_secs(1);
pub(super) const LEASE_SECONDS: u32 = 40;

/// A node of a [`Kubelet`](crate::Kubelet), with a Node object and a Lease.
///
/// ```no_run
/// # async fn test(world: bowline_testkit::World, kubelet: bowline_testkit::Kubelet) {
/// let node = kubelet.add_node().await;
/// // Start a Pod that uses the Secret.
///
/// let outage = node.cut_off().await;
/// world.secret("db").key("password", "new").update().await;
/// let lag = outage.reconnect();
/// // A Pod that starts now still gets the old password.
/// drop(lag);
/// # }
/// ```
#[derive(Clone)]
pub struct Node(pub(super) Arc<Parts>);

pub(super) struct Parts {
    name: String,
    world: World,
    pub(super) link: Link,
    pub(super) cache: Cache,
    pub(super) starts: Brake,
    pub(super) init_containers: Brake,
    volumes: Mutex<Vec<Weak<Volumes>>>,
}

impl Node {
    /// Its Lease is renewed for as long as the control plane runs, so one test's end is no outage
    /// for the next.
    pub(super) async fn shared(world: &World) -> Self {
        let node = Self::register(world, SHARED.into(), json!({}), LEASE_SECONDS).await;
        let plane = world.control_plane();
        plane.shared_heartbeat().get_or_init(|| {
            let _runtime = BACKGROUND.enter();
            Heartbeat::start(Link::new(plane.rest(plane.admin())), SHARED, SHARED_RENEWAL)
        });
        node
    }

    pub(super) async fn private(world: &World, lease_seconds: u32) -> (Self, Heartbeat) {
        let name = format!("{SHARED}-{:08x}", rand::random::<u32>());
        // Keeps the DaemonSets of other tests away.
        let spec = json!({"taints": [{"key": "stand-in/private", "effect": "NoSchedule"}]});
        let node = Self::register(world, name, spec, lease_seconds).await;
        let period = Duration::from_secs(lease_seconds.into()) / 4;
        let heartbeat = Heartbeat::start(node.0.link.clone(), node.name(), period);
        (node, heartbeat)
    }

    async fn register(world: &World, name: String, spec: Value, lease_seconds: u32) -> Self {
        let link = Link::new(world.admin().clone());
        world.must("create a Node", link.register(&name, spec, lease_seconds).await);
        Self(Arc::new(Parts {
            name,
            world: world.clone(),
            cache: Cache::new(link.clone()),
            link,
            starts: Brake::default(),
            init_containers: Brake::default(),
            volumes: Mutex::default(),
        }))
    }

    /// The name of its Node and of its Lease.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Takes the API server away from it.
    ///
    /// Its Lease is no longer renewed, though the Node stays Ready. Containers run on with the files
    /// that they have. No Pod starts, reports a status or learns of its deletion.
    ///
    /// # Panics
    ///
    /// Unless the node came from [`Kubelet::add_node`](crate::Kubelet::add_node).
    pub async fn cut_off(&self) -> Outage {
        assert!(self.name() != SHARED, "other tests use this Node: cut off one from add_node()");
        Outage { cache: self.hold_cache().await, _link: self.0.link.cut().await }
    }

    /// Keeps the Secrets and ConfigMaps that its Pods have used as they are now.
    ///
    /// New Pods, restarted containers and refreshed files all get those values. Nothing in the
    /// cluster shows it.
    pub async fn hold_cache(&self) -> Lag {
        self.0.world.must("fill the node's cache", self.0.cache.hold().await)
    }

    /// Stops containers between mounting their volumes and reading their variables, as a slow image
    /// pull does. They then start with the files that were mounted before.
    pub fn hold_starts(&self) -> Lag {
        self.0.starts.apply()
    }

    /// Keeps init containers running once they have read their values.
    pub fn hold_init_containers(&self) -> Lag {
        self.0.init_containers.apply()
    }

    /// Refreshes the files of all its Pods from its cache, as happens by itself every 60 to 86 s.
    /// If the node is cut off, this waits until it is back.
    pub async fn refresh_files(&self) {
        self.0.link.until_open().await;
        let all: Vec<_> = self.0.volumes.lock().iter().filter_map(Weak::upgrade).collect();
        for volumes in all {
            volumes.refresh(&self.0.cache).await;
        }
    }

    pub(super) fn volumes_for(&self, pod: Arc<Value>) -> Arc<Volumes> {
        let volumes = Arc::new(Volumes::new(pod));
        let mut all = self.0.volumes.lock();
        all.retain(|volumes| volumes.strong_count() > 0);
        all.push(Arc::downgrade(&volumes));
        volumes
    }
}

/// The time in which a [`Node`] is cut off. Dropping it brings the node back, up to date.
#[must_use = "dropping an Outage ends it"]
pub struct Outage {
    cache: Lag,
    _link: OwnedRwLockWriteGuard<()>,
}

impl Outage {
    /// Brings the node back, but leaves its cache as it was at the cut until the result is dropped.
    /// On a real node each watch reconnects after a back-off of its own.
    pub fn reconnect(self) -> Lag {
        self.cache
    }
}

/// Holds a part of a [`Node`] back until it is dropped.
#[must_use = "dropping a Lag ends it"]
pub struct Lag(watch::Sender<usize>);

impl Drop for Lag {
    fn drop(&mut self) {
        self.0.send_modify(|lags| *lags -= 1);
    }
}

/// Applied while one of its [`Lag`]s exists.
#[derive(Default)]
pub(super) struct Brake(watch::Sender<usize>);

impl Brake {
    pub(super) fn apply(&self) -> Lag {
        self.0.send_modify(|lags| *lags += 1);
        Lag(self.0.clone())
    }

    pub(super) fn is_applied(&self) -> bool {
        *self.0.borrow() > 0
    }

    pub(super) async fn released(&self) {
        let _ = self.0.subscribe().wait_for(|lags| *lags == 0).await;
    }
}
