use bowline_testkit::{Exit, Kubelet, World};
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};

fn workload(kind: &str, name: &str) -> Value {
    let pod = json!({"containers": [{"name": "app", "image": "app"}]});
    json!({
        "apiVersion": "apps/v1",
        "kind": kind,
        "metadata": {"name": name},
        "spec": {
            "selector": {"matchLabels": {"app": name}},
            "template": {"metadata": {"labels": {"app": name}}, "spec": pod},
        },
    })
}

fn job(name: &str, restart_policy: &str) -> Value {
    let pod =
        json!({"restartPolicy": restart_policy, "containers": [{"name": "app", "image": "app"}]});
    json!({
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {"name": name},
        "spec": {"backoffLimit": 0, "template": {"spec": pod}},
    })
}

#[tokio::test]
async fn the_real_controllers_roll_out_each_kind_of_workload() {
    let first = World::start().await;
    let _kubelet = Kubelet::start(&first).await;
    let world = first.namespace("later").await;

    for (kind, name) in [("Deployment", "web"), ("StatefulSet", "db"), ("DaemonSet", "agent")] {
        world.apply(workload(kind, name)).await;
        let pods = async || world.list_labelled("Pod", &format!("app={name}")).await;
        let old = world.until("there is a Pod", async || pods().await.pop()).await;
        world.until_ready("Pod", old["metadata"]["name"].as_str().unwrap()).await;

        world.kubectl(["rollout", "restart", kind, name]).await;
        world.kubectl(["rollout", "status", kind, name]).await;
        let replaced = async || matches!(&pods().await[..], [new] if new["metadata"]["uid"] != old["metadata"]["uid"]);
        world.until("only a new Pod is left", replaced).await;
    }
}

#[tokio::test]
async fn the_hook_decides_how_a_job_ends() {
    let world = World::start().await;
    let _kubelet = Kubelet::with_hook(&world, |pod| async move {
        match pod.label("job-name") {
            Some("good") => pod.run_normally().await,
            _ => Exit::Failure,
        }
    })
    .await;

    for (name, policy, end) in
        [("good", "Never", "Complete"), ("bad", "Never", "Failed"), ("loop", "OnFailure", "Failed")]
    {
        world.apply(job(name, policy)).await;
        world.until_condition("Job", name, end, "True").await;
    }
}

const CONSUMER: &str = "
    apiVersion: v1
    kind: Pod
    metadata: {name: app}
    spec:
      initContainers: [{name: migrate, image: app}]
      containers:
        - name: app
          image: app
          envFrom:
            - {prefix: APP_, configMapRef: {name: settings}}
            - secretRef: {name: absent, optional: true}
          env:
            - {name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
          volumeMounts:
            - {name: db, mountPath: /db}
            - {name: mixed, mountPath: /etc/mode, subPath: conf/mode}
      volumes:
        - {name: db, secret: {secretName: db}}
        - name: mixed
          projected:
            sources: [{configMap: {name: settings, items: [{key: MODE, path: conf/mode}]}}]
";

#[tokio::test]
async fn a_pod_waits_for_its_secret_keeps_its_values_and_lingers_until_the_hook_returns() {
    let world = World::start().await;
    let (started, mut pods) = mpsc::unbounded_channel();
    let (finish, finished) = watch::channel(false);
    let _kubelet = Kubelet::with_hook(&world, move |pod| {
        started.send(pod).ok();
        let mut finished = finished.clone();
        async move {
            finished.changed().await.ok();
            Exit::Success
        }
    })
    .await;
    world.config_map("settings").key("MODE", "fast").create().await;
    world.apply(CONSUMER).await;

    let waiting =
        |pod: &Value| pod["status"]["containerStatuses"][0]["state"]["waiting"]["reason"].clone();
    let blocked = world.until_object("Pod", "app", |pod| waiting(pod) == "PodInitializing").await;
    assert_eq!(blocked["status"]["phase"], "Pending");
    world.secret("db").key("password", "old").create().await;

    let pod = world.until("the hook runs", async || pods.try_recv()).await;
    world.secret("db").key("password", "new").update().await;
    assert_eq!((pod.env("PASSWORD"), pod.env("APP_MODE")), (Some("old"), Some("fast")));
    assert_eq!(pod.files().keys().collect::<Vec<_>>(), ["/db/password", "/etc/mode"]);
    assert_eq!(pod.file("/db/password"), Some(&b"old"[..]));
    world.until_condition("Pod", "app", "Ready", "False").await;
    pod.set_ready(true);
    let status = &world.until_ready("Pod", "app").await["status"];
    assert!(status["startTime"].is_string());
    assert!(status["containerStatuses"][0]["state"]["running"]["startedAt"].is_string());

    world.delete("Pod", "app").await;
    world.until("the Pod learns of it", async || pod.is_terminating()).await;
    assert_eq!(world.get("Pod", "app").await.unwrap()["status"]["phase"], "Running");
    finish.send_replace(true);
    world.until_gone("Pod", "app").await;
}
