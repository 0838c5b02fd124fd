//! A namespace with a token, a simulated Aiven with one project, and Bowline between them.
//!
//! The simulator gives every open question its awkward answer, or its convenient one when
//! `BOWLINE_TEST_AIVEN=lenient` is set.

#![allow(dead_code, reason = "each test target uses its own part of this")]

use std::ops::Deref;

use aiven_simulator::{Mark, Settings, Simulator};
use bowline_testkit::{Program, World, tools};
use serde_json::{Value, json};

use crate::support::{self, Bowline, Launch};

pub(crate) const PROJECT: &str = "shop";
/// The Secret that holds [`Simulator::TOKEN`] under the key `token`.
pub(crate) const TOKEN_SECRET: &str = "aiven-token";
pub(crate) const PROCESSED: &str = "controllers.aiven.io/generation-was-processed";
pub(crate) const RUNNING: &str = "controllers.aiven.io/instance-is-running";
pub(crate) const FINALIZER: &str = "finalizers.aiven.io/delete-remote-resource";

pub(crate) const ENFORCE: &str = "bowline.dev/enforce";

/// It is a [`World`].
pub(crate) struct Fixture {
    pub(crate) world: World,
    pub(crate) aiven: Simulator,
}

impl Fixture {
    /// With these services, each a name and a type such as `("db", "pg")`. Bowline does not run yet.
    pub(crate) async fn new(services: &[(&str, &str)]) -> Self {
        let lenient = std::env::var("BOWLINE_TEST_AIVEN").is_ok_and(|preset| preset == "lenient");
        let aiven =
            Simulator::start_with(if lenient { Settings::lenient() } else { Settings::harsh() });
        aiven.add_project(PROJECT);
        for (name, type_) in services {
            aiven.add_service(PROJECT, name, type_);
        }
        let world = support::world("aiven").await;
        world.secret(TOKEN_SECRET).key("token", Simulator::TOKEN).create().await;
        Self { world, aiven }
    }

    /// Like [`new`](Self::new), with Bowline running.
    pub(crate) async fn start(services: &[(&str, &str)]) -> (Self, Bowline) {
        let fixture = Self::new(services).await;
        let bowline = fixture.launch().start().await;
        (fixture, bowline)
    }

    pub(crate) fn launch(&self) -> Launch {
        Bowline::launch(&self.world, "aiven")
            .env("AIVEN_WEB_URL", self.aiven.url())
            .env("DEFAULT_AIVEN_TOKEN", "")
    }

    /// Applies a [`manifest`].
    pub(crate) async fn put(&self, kind: &str, name: &str, spec: Value) -> Value {
        self.apply(manifest(kind, name, spec)).await
    }

    /// Applies a [`manifest`], and waits until it is ready.
    pub(crate) async fn ready(&self, kind: &str, name: &str, spec: Value) -> Value {
        self.put(kind, name, spec).await;
        self.until_ready(kind, name).await
    }

    /// Applies a [`manifest`] with the marks that aiven-operator leaves on a ready object.
    pub(crate) async fn inherit(&self, kind: &str, name: &str, spec: Value) -> Value {
        self.put(kind, name, spec).await;
        let marks =
            json!({"annotations": {PROCESSED: "1", RUNNING: "true"}, "finalizers": [FINALIZER]});
        self.patch(kind, name, json!({"metadata": marks})).await
    }

    pub(crate) async fn edit(&self, kind: &str, name: &str, spec: Value) -> Value {
        self.patch(kind, name, json!({"spec": spec})).await
    }

    /// Waits until the present spec is served and `Drifted` names exactly these fields. Returns its message.
    pub(crate) async fn until_drifted(&self, kind: &str, name: &str, fields: &str) -> String {
        let start = format!("Aiven differs from the spec in {fields}. ");
        let message = |it: &Value| condition(it, "Drifted")["message"].as_str().map(str::to_owned);
        let is_so = |it: &Value| {
            let ready = condition(it, "Ready");
            ready["status"] == "True"
                && ready["observedGeneration"] == it["metadata"]["generation"]
                && message(it).map_or(fields.is_empty(), |message| message.starts_with(&start))
        };
        message(&self.until_object(kind, name, is_so).await).unwrap_or_default()
    }

    /// The bodies of the writes to Aiven after `mark`.
    pub(crate) fn bodies(&self, mark: Mark) -> Vec<Value> {
        self.aiven.writes_since(mark).into_iter().map(|request| request.body).collect()
    }

    /// Deletes an object, and waits until it is gone.
    pub(crate) async fn remove(&self, kind: &str, name: &str) {
        self.delete(kind, name).await;
        self.until_gone(kind, name).await;
    }

    /// The operations that wrote to Aiven after `mark`, failed ones too.
    pub(crate) fn writes(&self, mark: Mark) -> Vec<&'static str> {
        self.aiven.writes_since(mark).iter().map(|request| request.operation).collect()
    }

    /// Waits until an operation has been called this many more times.
    pub(crate) async fn until_called(&self, operation: &str, times: usize) {
        let mark = self.aiven.mark();
        let what = format!("{operation} is called {times} times");
        self.until(&what, async || self.aiven.count_since(mark, operation) >= times).await;
    }

    /// Plays the console with Aiven's own client, and returns what that prints.
    pub(crate) async fn avn(&self, args: &[&str]) -> String {
        let settings = tempfile::tempdir().unwrap();
        let avn = Program::new(tools::AIVEN_CLIENT.path("avn").await.unwrap())
            .env("AIVEN_WEB_URL", self.aiven.url())
            .env("AIVEN_AUTH_TOKEN", Simulator::TOKEN)
            .env("AIVEN_PROJECT", PROJECT)
            .env("AIVEN_CONFIG_DIR", settings.path())
            .args(["--url", self.aiven.url()]);
        avn.args(args).output().await.into_result().unwrap()
    }
}

impl Deref for Fixture {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

/// An object in [`PROJECT`] with the token of [`TOKEN_SECRET`], unless `spec` says otherwise. A
/// null in `spec` leaves a field out.
pub(crate) fn manifest(kind: &str, name: &str, spec: Value) -> Value {
    let mut whole =
        json!({"project": PROJECT, "authSecretRef": {"name": TOKEN_SECRET, "key": "token"}});
    let fields = whole.as_object_mut().unwrap();
    fields.extend(spec.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    json!({"apiVersion": "aiven.io/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": whole})
}

/// An object's condition of this type, or null.
pub(crate) fn condition<'a>(object: &'a Value, type_: &str) -> &'a Value {
    let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    conditions.find(|condition| condition["type"] == type_).unwrap_or(&Value::Null)
}
