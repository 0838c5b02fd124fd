//! Deployments whose Pods log in, for as long as they run, with the values that they started with.
//!
//! A claim's password reaches `app` through a merge, so a rotation has to follow the whole chain.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use anyhow::ensure;
use bowline_testkit::{Exit, Pod};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::user_rotation;
use crate::chaos::{
    api::{self, Api, DEPLOYMENT, SECRET},
    checks::{
        Check,
        blockers::{self, NEIGHBOUR},
        credentials::Credential,
        logins::{Logins, Pass},
        retirement::rotation,
    },
    dice::Dice,
    journal::Journal,
    servers::Failure,
    site::Site,
};

pub(in crate::chaos) const APP: &str = "app";
const LOGS_IN: &str = "logs-in";
/// The passwords, and one key from each other source of the merge.
const KEYS: [&str; 4] = ["password", user_rotation::KEYS[1], "apikey", "value"];
const PAUSE: Duration = Duration::from_millis(700);

struct Running {
    deployment: String,
    /// Those of [`KEYS`].
    values: [String; 4],
    is_logged_in: bool,
}

/// A namespace, and a name that one run of a Pod has.
type Id = (String, String);

/// Takes a Pod off the list, even one that is killed.
struct Departure<'a>(&'a Pods, Id);

impl Drop for Departure<'_> {
    fn drop(&mut self) {
        self.0.running.lock().remove(&self.1);
    }
}

pub(in crate::chaos) struct Pods {
    logins: Arc<Logins>,
    journal: Arc<Journal>,
    running: Mutex<BTreeMap<Id, Running>>,
    deleted_namespaces: Mutex<BTreeSet<String>>,
}

impl Pods {
    pub(in crate::chaos) fn new(logins: Arc<Logins>, journal: Arc<Journal>) -> Self {
        Self { logins, journal, running: Mutex::default(), deleted_namespaces: Mutex::default() }
    }

    pub(super) fn give_up(&self, namespace: &str) {
        self.deleted_namespaces.lock().insert(namespace.to_owned());
    }

    /// The Pod exists until this returns, so its password may not be retired before.
    pub(in crate::chaos) async fn run(self: Arc<Self>, pod: Pod) -> Exit {
        if pod.label(LOGS_IN).is_none() {
            return pod.run_normally().await;
        }
        let value = |key: &str| pod.env(key).unwrap_or_default().to_owned();
        let (namespace, name, pass) = (pod.namespace(), pod.name(), Pass::read(value));
        // A restore can bring a Pod back while it still runs.
        let id = (namespace.to_owned(), format!("{name}/{}", rand::random::<u32>()));
        self.journal.note(format_args!("       Pod {namespace}/{name} starts as {}", pass.user));
        let deployment = pod.label("app").unwrap_or_default().to_owned();
        let running = Running { deployment, values: KEYS.map(value), is_logged_in: false };
        self.running.lock().insert(id.clone(), running);
        let _departure = Departure(&self, id.clone());

        let (mut is_last_round, mut has_logged_in) = (false, false);
        loop {
            let outcome = self.logins.run(&pass, &[]).await;
            self.running
                .lock()
                .entry(id.clone())
                .and_modify(|it| it.is_logged_in = outcome.is_ok());
            let is_excused = self.deleted_namespaces.lock().contains(namespace)
                || (!has_logged_in && self.logins.was_put_back(&pass));
            match outcome {
                Ok(_) => {
                    has_logged_in = true;
                    pod.set_ready(true);
                    self.journal.judge(Check::Credentials, None);
                }
                Err(Failure::Refused(why)) if !is_excused => {
                    let violation = format!("Pod {namespace}/{name} is cut off: {why}");
                    self.journal.judge(Check::Credentials, Some(violation));
                }
                Err(_) => {}
            }
            if is_last_round {
                return Exit::Success;
            }
            is_last_round = pod.is_terminating();
            sleep(PAUSE).await;
        }
    }
}

/// A Deployment whose Pods log in with the Secret of the same name.
pub(super) fn client(name: &str) -> Value {
    let mut deployment = workload(name, name);
    deployment["spec"]["template"]["metadata"]["labels"][LOGS_IN] = "true".into();
    deployment
}

pub(in crate::chaos) fn workload(name: &str, secret: &str) -> Value {
    let container =
        json!({"name": name, "image": name, "envFrom": [{"secretRef": {"name": secret}}]});
    json!({
        "metadata": {"annotations": {"bowline.dev/rollout": "auto"}},
        "spec": {
            "revisionHistoryLimit": 1,
            "selector": {"matchLabels": {"app": name}},
            "template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]}},
        },
    })
}

pub(super) async fn install(site: &Site, api: &Api) -> anyhow::Result<()> {
    blockers::start_pod(api, NEIGHBOUR, &[("offers", "value"), ("from-vault", "apikey")]).await?;
    put_app(site, api).await
}

pub(in crate::chaos) async fn put_app(site: &Site, api: &Api) -> anyhow::Result<()> {
    site.put(api, DEPLOYMENT, APP, client(APP)).await.map(drop)
}

/// Stops the Pods for as long as their rotation asks a person to.
pub(in crate::chaos) async fn obey(
    site: &Site,
    api: &Api,
    credential: &Credential,
) -> anyhow::Result<()> {
    let name = if credential.name == "steady" { APP } else { &credential.name };
    let object = credential.object().await?.unwrap_or_default();
    let must_stop = rotation(&object)["blockedBy"].to_string().contains("Stop the Pods");
    if must_stop != (api.require(DEPLOYMENT, name).await?["spec"]["replicas"] == 0) {
        site.journal
            .note(format_args!("       on call: {}/{name} must stop: {must_stop}", api.namespace));
        let mut deployment = client(name);
        deployment["spec"]["replicas"] = u8::from(!must_stop).into();
        site.put(api, DEPLOYMENT, name, deployment).await?;
    }
    Ok(())
}

pub(super) async fn edit(site: &Site, api: &Api, dice: &mut Dice) -> anyhow::Result<()> {
    let (replicas, image) = (dice.pick(&[1, 2]), dice.pick(&["app:1", "app:2"]));
    site.journal.edit(&api.namespace, format_args!("run {replicas} of {image}"));
    let mut deployment = client(APP);
    deployment["spec"]["replicas"] = replicas.into();
    deployment["spec"]["template"]["spec"]["containers"][0]["image"] = image.into();
    site.put(api, DEPLOYMENT, APP, deployment).await.map(drop)
}

pub(super) async fn verify_deployment(site: &Site, api: &Api, name: &str) -> anyhow::Result<()> {
    let (secret, deployment) =
        (api.require(SECRET, name).await?, api.require(DEPLOYMENT, name).await?);
    let state = deployment["metadata"]["annotations"]["bowline.dev/rollout-status"]
        .as_str()
        .unwrap_or_default();
    let current = KEYS.map(|key| api::text(&secret, key));
    let running = site.pods.running.lock();
    let is_its = |(id, pod): &(&Id, &Running)| id.0 == api.namespace && pod.deployment == name;
    let pods: Vec<_> = running.iter().filter(is_its).collect();
    for ((namespace, name), pod) in &pods {
        ensure!(
            pod.values == current,
            "Pod {namespace}/{name} has old values, and its Deployment says {state}"
        );
        ensure!(pod.is_logged_in, "Pod {namespace}/{name} cannot log in");
    }
    let is_current = serde_json::from_str::<Value>(state).is_ok_and(|it| it["state"] == "current");
    ensure!(
        is_current && deployment["spec"]["replicas"] == pods.len(),
        "{} has {} Pods, and says {state}",
        api::describe(&deployment),
        pods.len(),
    );
    Ok(())
}
