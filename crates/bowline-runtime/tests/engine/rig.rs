//! An operator inside the test's process, and the kinds that it serves.

use std::{sync::Arc, time::Duration};

use bowline_runtime::{
    CommonStatus, Controller, Cx, Module, Monitor, Operator, Ref, Secret, Settings,
};
use bowline_testkit::{ApiProxy, World};
use kube::{CustomResource, CustomResourceExt, ResourceExt};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "test.bowline.dev",
    version = "v1",
    kind = "Probe",
    namespaced,
    status = "ProbeStatus"
)]
pub(crate) struct ProbeSpec {
    /// Each reconciler gives it a meaning of its own.
    #[serde(default)]
    pub(crate) text: String,
    /// The schema lets in numbers that this type cannot hold.
    #[serde(default)]
    #[schemars(with = "i64")]
    pub(crate) small: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ProbeStatus {
    #[serde(flatten)]
    common: CommonStatus,
    saw: Option<String>,
}

pub(crate) fn saw(text: impl Into<String>) -> ProbeStatus {
    ProbeStatus { saw: Some(text.into()), ..ProbeStatus::default() }
}

#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "test.bowline.dev",
    version = "v1",
    kind = "Config",
    namespaced,
    status = "CommonStatus"
)]
pub(crate) struct ConfigSpec {
    pub(crate) secret: Ref<Secret>,
}

pub(crate) fn crds() -> String {
    format!("{}\n---\n{}", json!(Probe::crd()), json!(Config::crd()))
}

pub(crate) async fn world() -> World {
    World::with_crds(&crds()).await
}

pub(crate) fn object(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "test.bowline.dev/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

pub(crate) async fn probe(world: &World, name: &str, text: &str) {
    world.apply(object("Probe", name, json!({"text": text}))).await;
}

pub(crate) async fn until_saw(world: &World, name: &str, text: &str) {
    world.until_object("Probe", name, |probe| probe["status"]["saw"] == text).await;
}

/// What reconcilers have written down.
#[derive(Clone, Default)]
pub(crate) struct Journal(Arc<Mutex<Vec<String>>>);

impl Journal {
    pub(crate) fn write(cx: &Cx, entry: impl Into<String>) {
        cx.given::<Self>().unwrap().0.lock().push(entry.into());
    }

    pub(crate) fn ran(cx: &Cx, probe: &Probe) {
        Self::write(cx, probe.name_any());
    }

    pub(crate) fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock())
    }
}

/// Dropping it stops the operator in the middle of whatever it does.
pub(crate) struct Rig {
    pub(crate) api: ApiProxy,
    pub(crate) journal: Journal,
    pub(crate) monitor: Monitor,
    world: World,
    task: JoinHandle<()>,
}

impl Rig {
    pub(crate) fn start(world: &World, controller: Controller<Probe>) -> Self {
        Self::start_with(world, controller, |_, _| ()).0
    }

    pub(crate) fn start_with<T>(
        world: &World,
        controller: Controller<Probe>,
        prepare: impl FnOnce(&mut Settings, &ApiProxy) -> T,
    ) -> (Self, T) {
        let (api, journal) = (ApiProxy::start(world), Journal::default());
        let mut settings = Settings::default();
        settings.namespaces = world.namespaces();
        settings.poll_interval = Duration::from_secs(1);
        let prepared = prepare(&mut settings, &api);
        let operator = Operator::new(
            api.config(),
            settings,
            [Module::new()
                .controller(controller.reads::<Secret>().reads::<Config>().with(journal.clone()))],
        )
        .unwrap();
        let monitor = operator.monitor();
        let task = tokio::spawn(async { operator.run(std::future::pending()).await.unwrap() });
        (Self { api, journal, monitor, world: world.clone(), task }, prepared)
    }

    pub(crate) fn gauge(&self, name: &str) -> u32 {
        let metrics = self.monitor.metrics();
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
            .unwrap()
            .parse()
            .unwrap()
    }

    pub(crate) async fn until_gauge(&self, name: &str, value: u32) {
        self.world.until(&format!("{name} is {value}"), async || self.gauge(name) == value).await;
    }

    pub(crate) async fn settled(&self) {
        self.world.until("the watches are live", async || self.monitor.problems().is_empty()).await;
        self.until_gauge("bowline_objects_busy", 0).await;
    }

    pub(crate) fn count(&self, verb: &str, resource: &str) -> usize {
        self.api.requests().iter().filter(|request| request.is(verb, resource)).count()
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.task.abort();
    }
}
