//! The ways in which the stand-in kubelet is as unkind as a real one.

use bowline_testkit::{Exit, Kubelet, Pod, World};
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};

/// A kubelet whose containers ignore SIGTERM, and the Secret `db`.
struct Scene {
    world: World,
    kubelet: Kubelet,
    started: mpsc::UnboundedReceiver<Pod>,
    /// Has one receiver for each running hook. A change makes them fail.
    crash: watch::Sender<()>,
}

impl Scene {
    async fn new() -> Self {
        let world = World::start().await;
        let (start, started) = mpsc::unbounded_channel();
        let crash = watch::Sender::new(());
        let crashes = crash.clone();
        let hook = move |pod| {
            let mut crashed = crashes.subscribe();
            start.send(pod).ok();
            async move {
                crashed.changed().await.ok();
                Exit::Failure
            }
        };
        let kubelet = Kubelet::with_hook(&world, hook).await;
        world.secret("db").key("password", "old").create().await;
        Self { world, kubelet, started, crash }
    }

    async fn run(&mut self, pod: Value) -> Pod {
        self.world.apply(pod).await;
        self.next_start().await
    }

    async fn next_start(&mut self) -> Pod {
        self.world.until("a hook runs", async || self.started.try_recv()).await
    }

    async fn set_password(&self, password: &str) {
        self.world.secret("db").key("password", password).update().await;
    }

    async fn until_state(&self, pod: &str, list: &str, state: &str) -> Value {
        let of = |pod: &Value| pod["status"][list][0]["state"][state].clone();
        of(&self.world.until_object("Pod", pod, |pod| !of(pod).is_null()).await)
    }
}

fn container(name: &str) -> Value {
    json!({
        "name": name,
        "image": "app",
        "envFrom": [{"secretRef": {"name": "db"}}],
        "volumeMounts": [{"name": "db", "mountPath": "/db"}, {"name": "db", "mountPath": "/one", "subPath": "password"}],
    })
}

fn consumer(name: &str) -> Value {
    let volume = json!({"name": "db", "secret": {"secretName": "db"}});
    let spec = json!({"containers": [container("app")], "volumes": [volume]});
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})
}

/// The password in its variable, its volume and its `subPath`.
fn passwords(pod: &Pod) -> [String; 3] {
    let file = |path| String::from_utf8(pod.current_file(path).unwrap()).unwrap();
    [pod.env("password").unwrap().to_owned(), file("/db/password"), file("/one")]
}

#[tokio::test]
async fn files_change_at_a_sync_and_everything_but_init_containers_at_a_restart() {
    let mut scene = Scene::new().await;
    let mut manifest = consumer("app");
    manifest["spec"]["initContainers"] = json!([container("init")]);
    let pod = scene.run(manifest).await;

    scene.set_password("second").await;
    assert_eq!(passwords(&pod), ["old", "old", "old"]);
    scene.kubelet.node().refresh_files().await;
    assert_eq!(passwords(&pod), ["old", "second", "old"]);

    scene.set_password("third").await;
    scene.world.annotate("Pod", "app", "nudge", "1").await;
    let before_the_periodic_sync = scene.world.with_timeout(std::time::Duration::from_secs(45));
    before_the_periodic_sync
        .until("the file changes", async || passwords(&pod)[1] == "third")
        .await;
    assert_eq!(pod.file("/db/password"), Some(&b"old"[..]));

    scene.crash.send_replace(());
    let pod = scene.next_start().await;
    assert_eq!(passwords(&pod), ["third", "third", "third"]);
    assert_eq!((pod.init_env("password"), pod.init_file("/one")), (Some("old"), Some(&b"old"[..])));
}

#[tokio::test]
async fn after_a_cut_a_new_pod_gets_the_old_value_unless_it_requires_a_new_key() {
    let mut scene = Scene::new().await;
    let world = scene.world.clone();
    let (shared, node) = (scene.kubelet.node(), scene.kubelet.add_node_with_lease(2).await);
    let leases = world.namespace_named("kube-node-lease").await;
    let renewal = async |node| leases.get("Lease", node).await.unwrap()["spec"]["renewTime"].take();
    let first = scene.run(consumer("first")).await;

    let outage = node.cut_off().await;
    let last_renewal = renewal(node.name()).await;
    world.secret("db").key("password", "new").key("edition-2", "").update().await;
    world.delete("Pod", "first").await;
    world.apply(consumer("plain")).await;
    world.until_object("Pod", "plain", |pod| pod["spec"]["nodeName"] == node.name()).await;
    for _ in 0..2 {
        let before = renewal(shared.name()).await;
        world.until("the other node renews", async || renewal(shared.name()).await != before).await;
    }
    assert_eq!(renewal(node.name()).await, last_renewal);
    world.until_ready("Node", node.name()).await;
    assert!(!first.is_terminating() && scene.started.is_empty());

    let lag = outage.reconnect();
    world.until("the node renews", async || renewal(node.name()).await != last_renewal).await;
    world.until("the Pod learns of its deletion", async || first.is_terminating()).await;
    assert_eq!(passwords(&scene.next_start().await), ["old", "old", "old"]);
    let mut guarded = consumer("guarded");
    guarded["spec"]["containers"][0]["env"] = json!([{"name": "GUARD", "valueFrom": {"secretKeyRef": {"name": "db", "key": "edition-2"}}}]);
    world.apply(guarded).await;
    let waiting = scene.until_state("guarded", "containerStatuses", "waiting").await;
    let message = format!("couldn't find key edition-2 in Secret {}/db", world.name());
    assert_eq!(waiting, json!({"reason": "CreateContainerConfigError", "message": message}));

    drop(lag);
    assert_eq!(scene.next_start().await.env("password"), Some("new"));
}

#[tokio::test]
async fn a_pod_that_is_slow_to_start_mixes_old_and_new_values() {
    let mut scene = Scene::new().await;
    let node = scene.kubelet.node();

    let pull = node.hold_starts();
    scene.world.apply(consumer("pulling")).await;
    let waiting = scene.until_state("pulling", "containerStatuses", "waiting").await;
    assert_eq!(waiting["reason"], "ContainerCreating");
    scene.set_password("second").await;
    drop(pull);
    let pod = scene.next_start().await;
    assert_eq!(
        (pod.env("password"), pod.file("/db/password")),
        (Some("second"), Some(&b"old"[..]))
    );

    let migration = node.hold_init_containers();
    let mut manifest = consumer("migrating");
    manifest["spec"]["initContainers"] = json!([container("init")]);
    scene.world.apply(manifest).await;
    let running = scene.until_state("migrating", "initContainerStatuses", "running").await;
    scene.set_password("third").await;
    drop(migration);
    let pod = scene.next_start().await;
    assert_eq!((pod.init_env("password"), pod.env("password")), (Some("second"), Some("third")));
    let ended = scene.until_state("migrating", "initContainerStatuses", "terminated").await;
    assert_eq!(ended["startedAt"], running["startedAt"]);
}

#[tokio::test]
async fn a_container_is_killed_when_its_grace_period_ends() {
    let mut scene = Scene::new().await;
    let mut manifest = consumer("app");
    manifest["metadata"]["finalizers"] = json!(["example.com/keep"]);
    manifest["spec"]["terminationGracePeriodSeconds"] = json!(2);
    scene.run(manifest).await;

    scene.world.delete("Pod", "app").await;

    assert_eq!(scene.until_state("app", "containerStatuses", "terminated").await["exitCode"], 137);
    assert_eq!(scene.crash.receiver_count(), 0);
}

#[tokio::test]
async fn a_container_outlives_a_forced_deletion_until_its_node_is_back() {
    let mut scene = Scene::new().await;
    let node = scene.kubelet.add_node().await;
    let pod = scene.run(consumer("app")).await;

    let outage = node.cut_off().await;
    scene.world.kubectl(["delete", "pod", "app", "--force", "--grace-period=0"]).await;
    assert!(!pod.is_terminating());
    assert_eq!(scene.crash.receiver_count(), 1);

    drop(outage);
    scene.world.until("it is killed", async || scene.crash.receiver_count() == 0).await;
}
