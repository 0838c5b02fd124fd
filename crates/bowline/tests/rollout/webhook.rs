//! The webhook that is told of restarts, stalls and stopped changes.

use std::sync::Arc;

use axum::{Router, http::StatusCode};
use parking_lot::Mutex;
use tokio::{net::TcpListener, task::JoinSet};

use crate::{
    waves::{BAD, fleet, picky_world, until_held},
    *,
};

const TOKEN: &str = "marked-webhook-token";

struct Endpoint {
    url: String,
    received: Arc<Mutex<Vec<Value>>>,
    _server: JoinSet<()>,
}

impl Endpoint {
    /// It answers 503 to so many requests first.
    async fn start(refusals: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/{TOKEN}", listener.local_addr().unwrap());
        let (received, left) =
            (Arc::<Mutex<Vec<Value>>>::default(), Arc::new(Mutex::new(refusals)));
        let all = received.clone();
        let take = move |body: String| async move {
            let mut left = left.lock();
            if *left > 0 {
                *left -= 1;
                return StatusCode::SERVICE_UNAVAILABLE;
            }
            all.lock().push(serde_json::from_str(&body).unwrap());
            StatusCode::OK
        };
        let router = Router::new().route(&format!("/{TOKEN}"), axum::routing::post(take));
        let mut server = JoinSet::new();
        server.spawn(async { axum::serve(listener, router).await.unwrap() });
        Self { url, received, _server: server }
    }

    async fn until_told(&self, world: &World, count: usize) -> Vec<Value> {
        world.until("the webhook is told", async || self.received.lock().len() >= count).await;
        self.received.lock().clone()
    }
}

fn telling(world: &World) -> Launch {
    launch(world).args(["--rollout-webhook-secret", "hook"])
}

#[tokio::test]
async fn it_is_told_of_each_restart_and_stall_and_once_of_a_stop_but_of_no_value() {
    let (world, _kubelet) = picky_world().await;
    let endpoint = Endpoint::start(1).await;
    world.secret("hook").key("url", format!("{}\n", endpoint.url)).create().await;
    // A Pod that starts after the deadline is progress, which rightly takes the stop back.
    let args = ["--rollout-deadline", "8s", "--rollout-first-wave", "1"];
    let bowline = telling(&world).args(args).start().await;
    fleet(&world, 3).await;
    let value = format!("{BAD}-marked-value");

    set_password(&world, "db", &value).await;

    let message = until_held(&world, 2).await;
    endpoint.until_told(&world, 3).await;
    bowline.assert_restart_writes_nothing().await;
    let mut told = endpoint.received.lock().clone();
    told.sort_by_key(|it| it["event"].to_string());
    let failed = &rolls(&bowline)[0];
    let facts = told.iter().map(|it| json!([it["event"], it["kind"], it["name"], it["sources"]]));
    assert_eq!(
        Vec::from_iter(facts),
        [
            json!(["ChangeStopped", "Secret", "db", ["Secret/db"]]),
            json!(["Restarted", DEPLOYMENT, failed, ["Secret/db"]]),
            json!(["RolloutStalled", DEPLOYMENT, failed, ["Secret/db"]]),
        ]
    );
    assert_eq!(json!([told[0]["namespace"], told[0]["message"]]), json!([world.name(), message]));
    bowline.assert_no_leak(&[&value, TOKEN], &[&json!(told).to_string()]).await;
}

#[tokio::test]
async fn slack_gets_one_line_and_a_new_url_needs_no_restart() {
    let (world, _kubelet) = world().await;
    let bowline = telling(&world).args(["--rollout-webhook-format", "slack"]).start().await;
    followed(&world, auto("web", "db")).await;
    set_password(&world, "db", "B").await;
    bowline.until_log("it does not exist; create it with the key url").await;
    world.secret("hook").key("url", format!("ftp://{TOKEN}")).create().await;
    set_password(&world, "db", "C").await;
    bowline.until_log("must hold an http or https URL").await;

    let endpoint = Endpoint::start(0).await;
    world.secret("hook").key("url", &endpoint.url).update().await;
    set_password(&world, "db", "D").await;

    let text =
        format!("Restarted: Deployment {}/web: Restarting its Pods for Secret/db", world.name());
    assert_eq!(endpoint.until_told(&world, 1).await, [json!({"text": text})]);
    bowline.assert_no_leak(&[TOKEN], &[]).await;
}

#[tokio::test]
async fn an_endpoint_that_never_answers_delays_nothing_and_its_url_is_not_logged() {
    let (world, _kubelet) = world().await;
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/{TOKEN}", silent.local_addr().unwrap());
    world.secret("hook").key("url", url).create().await;
    let bowline = telling(&world).start().await;
    followed(&world, auto("web", "db")).await;

    for (times, password) in [(1, "B"), (2, "C")] {
        set_password(&world, "db", password).await;
        until_rolled(&world, &bowline, DEPLOYMENT, "web", times).await;
    }

    assert!(!bowline.log().contains("was not told"), "the roll-outs waited for it to give up");
    drop(silent);
    bowline.until_log("was not told of Restarted: it does not answer").await;
    bowline.assert_no_leak(&[TOKEN], &[]).await;
}
