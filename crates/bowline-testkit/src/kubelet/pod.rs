//! What a hook sees of its Pod.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;
use tokio::sync::watch;

use super::inputs::{Inputs, Volumes};
use super::news::Inbox;

/// How a Pod's containers ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// With exit code 0.
    Success,
    /// With exit code 1.
    Failure,
    /// With this exit code, which is not 0.
    Code(i32),
}

/// A running Pod, as given to a [`Kubelet`](crate::Kubelet)'s hook. It starts out not ready.
///
/// Variables and files are those of all its containers and sidecars together. Where containers
/// differ, the first one counts. What its init containers read is kept apart.
#[derive(Clone)]
pub struct Pod {
    pub(super) object: Arc<Value>,
    pub(super) inputs: Arc<Inputs>,
    pub(super) init: Arc<Inputs>,
    pub(super) volumes: Arc<Volumes>,
    pub(super) ready: watch::Sender<bool>,
    pub(super) inbox: Inbox,
}

impl Pod {
    /// Its name.
    pub fn name(&self) -> &str {
        text(&self.object["metadata"]["name"])
    }

    /// Its namespace.
    pub fn namespace(&self) -> &str {
        text(&self.object["metadata"]["namespace"])
    }

    /// The value of a label.
    pub fn label(&self, key: &str) -> Option<&str> {
        self.object["metadata"]["labels"][key].as_str()
    }

    /// The object as the kubelet first saw it.
    pub fn object(&self) -> &Value {
        &self.object
    }

    /// Whether it is meant to end by itself, as a Job's Pod is.
    pub fn is_job(&self) -> bool {
        self.object["spec"]["restartPolicy"] != "Always"
    }

    /// An environment variable that is given as a value, or comes from a Secret or ConfigMap.
    pub fn env(&self, name: &str) -> Option<&str> {
        self.inputs.env.get(name).map(String::as_str)
    }

    /// A file that is mounted from a Secret or ConfigMap, by its full path, as it was when the
    /// containers started.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.inputs.files.get(path).map(Vec::as_slice)
    }

    /// All mounted files, by their full paths, as they were when the containers started.
    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.inputs.files
    }

    /// A mounted file as it is now. One under a `subPath` never changes.
    pub fn current_file(&self, path: &str) -> Option<Vec<u8>> {
        self.current_files().remove(path)
    }

    /// All mounted files as they are now.
    pub fn current_files(&self) -> BTreeMap<String, Vec<u8>> {
        self.volumes.current_files(&self.inputs)
    }

    /// A variable as its init containers had it. They do not run again when containers restart.
    pub fn init_env(&self, name: &str) -> Option<&str> {
        self.init.env.get(name).map(String::as_str)
    }

    /// A file as its init containers had it.
    pub fn init_file(&self, path: &str) -> Option<&[u8]> {
        self.init.files.get(path).map(Vec::as_slice)
    }

    /// Sets its `Ready` condition.
    pub fn set_ready(&self, ready: bool) {
        self.ready.send_if_modified(|was| std::mem::replace(was, ready) != ready);
    }

    /// Whether it has been asked to end.
    pub fn is_terminating(&self) -> bool {
        self.inbox.is_deleted()
    }

    /// Waits until it is asked to end.
    pub async fn terminating(&self) {
        self.inbox.deleted().await;
    }

    /// Acts as a healthy Pod: a Job's succeeds at once, and any other is ready until it is asked to
    /// end.
    pub async fn run_normally(self) -> Exit {
        if !self.is_job() {
            self.set_ready(true);
            self.terminating().await;
        }
        Exit::Success
    }
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
