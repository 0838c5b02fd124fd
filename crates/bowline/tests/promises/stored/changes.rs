//! The fixtures in `data/changes`, each of which one test has captured. They hold no remote system,
//! so Bowline finds its servers down.
//!
//! Today's CRDs must serve every stored field. Today's binary then runs each namespaced object. It must
//! understand them all, and keep every object, finalizer and Secret value. That work goes on from such
//! a state is left to the test that captured it.

use std::path::Path;

use bowline_testkit::{ControlPlane, World};
use serde_json::Value;

use super::{
    fixture::{age, describe, is_custom, later},
    holds,
    stage::locate,
};
use crate::{
    changes, read,
    support::{
        self, Bowline, etcd,
        fixture::{rewrite, storable},
    },
    text,
};

/// How a run ends that cannot make sense of what it finds.
const NOT_UNDERSTOOD: [&str; 2] = ["InternalError", "InvalidSpec"];

pub(super) struct Change {
    /// The namespace of Bowline's identity.
    home: String,
    pub(super) objects: Vec<Value>,
}

impl Change {
    pub(super) fn all() -> Vec<Self> {
        changes("yaml").iter().map(|file| Self::open(file)).collect()
    }

    fn open(file: &Path) -> Self {
        let mut objects: Vec<Value> = serde_saphyr::from_str_multiple(&read(file)).unwrap();
        let header = objects.remove(0);
        let age = age(text(&header["taken"]).parse().unwrap());
        objects.iter_mut().for_each(|object| rewrite(object, &|text| later(text, age)));
        let objects = objects.into_iter().map(storable).collect();
        Self { home: text(&header["home"]).to_owned(), objects }
    }

    async fn assert_opens(&self, cluster: &World) {
        let (namespaces, mut objects): (Vec<_>, Vec<_>) =
            self.objects.iter().partition(|object| object["kind"] == "Namespace");
        objects.retain(|object| is_custom(object) || object["kind"] == "Secret");
        let namespaces: Vec<_> =
            namespaces.iter().map(|it| text(&it["metadata"]["name"])).collect();
        let home = cluster.namespace_named(&self.home).await;
        for stored in &objects {
            let served = get(&home, stored).await.unwrap_or_default();
            assert!(holds(&served, stored), "stored: {stored:#}\nserved: {served:#}");
        }

        let launch = Bowline::launch(&home, "all").namespaces(&namespaces);
        let bowline = launch.args(["--replace-external-secrets"]).start().await;
        // Only a cluster-wide Bowline runs the others, and a generator is only read.
        let namespaced = objects.iter().filter(|it| {
            it["metadata"]["namespace"].is_string()
                && !text(&it["apiVersion"]).starts_with("generators.")
        });
        super::until_all_have_run(&home, &bowline, namespaced.copied()).await;
        assert!(bowline.terminate().await.success());

        for stored in objects.iter().filter(|it| it["metadata"]["deletionTimestamp"].is_null()) {
            let now = get(&home, stored).await.unwrap_or_default();
            assert_eq!(losses(stored, &now), [""; 0], "{}: {now:#}", describe(stored));
        }
    }
}

#[tokio::test]
async fn what_each_change_stored_opens_whole() {
    let (changes, kinds) = (Change::all(), etcd::kinds().await);
    let mut plane = ControlPlane::builder().crds(support::crds("all").await);
    for object in changes.iter().flat_map(|change| &change.objects) {
        plane = plane.stored(etcd::key(&kinds, object), object.clone());
    }
    let cluster = World::on(&plane.start().await.unwrap()).await;
    for change in &changes {
        change.assert_opens(&cluster).await;
    }
}

async fn get(home: &World, object: &Value) -> Option<Value> {
    let (namespace, kind, name) = locate(object);
    home.namespace_named(namespace.unwrap_or(home.name())).await.get(&kind, name).await
}

/// What Bowline has dropped or not understood. A record in JSON may move on, and must stay.
fn losses(stored: &Value, now: &Value) -> Vec<String> {
    if now.is_null() {
        return vec!["the object".to_owned()];
    }
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let reasons = |object: &Value| -> Vec<Value> {
        items(&object["status"]["conditions"]).iter().map(|it| it["reason"].clone()).collect()
    };
    // `{"` in base64.
    let is_record = |value: &Value| value.as_str().is_some_and(|text| text.starts_with("eyJ"));
    let keys = stored["data"].as_object().into_iter().flatten().filter(|(key, value)| {
        let kept = &now["data"][key];
        kept != *value && !(is_record(value) && is_record(kept))
    });
    let kept = items(&now["metadata"]["finalizers"]);
    let finalizers = items(&stored["metadata"]["finalizers"]).into_iter();
    let failures = NOT_UNDERSTOOD.into_iter().filter(|&reason| {
        reasons(now).contains(&reason.into()) && !reasons(stored).contains(&reason.into())
    });
    keys.map(|(key, _)| format!("key {key}"))
        .chain(finalizers.filter(|it| !kept.contains(it)).map(|it| format!("finalizer {it}")))
        .chain(failures.map(|reason| format!("reason {reason}")))
        .collect()
}

#[test]
fn a_changed_value_a_dropped_finalizer_and_a_new_failure_are_losses() {
    let object = |password: &str, record: &str, finalizers: &[&str], reason: &str| {
        serde_json::json!({
            "metadata": {"finalizers": finalizers},
            "data": {"password": password, "record": record},
            "status": {"conditions": [{"reason": reason}]},
        })
    };
    let stored = object("YQ==", "eyJhIjoxfQ==", &["a"], "Reconciled");

    assert_eq!(losses(&stored, &object("YQ==", "eyJhIjoyfQ==", &["a"], "Unreachable")), [""; 0]);
    assert_eq!(
        losses(&stored, &object("Yg==", "", &[], "InternalError")),
        ["key password", "key record", "finalizer \"a\"", "reason InternalError"]
    );
    assert_eq!(losses(&stored, &Value::Null), ["the object"]);
}
