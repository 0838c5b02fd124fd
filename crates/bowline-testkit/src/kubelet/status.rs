//! A Pod's status as a kubelet would write it.

use serde_json::{Value, json};

use super::Exit;
use super::inputs::Group;
use super::pod::items;

/// The state of the init containers until they have ended, and then of all the others.
#[derive(Clone, PartialEq)]
pub(super) enum ContainerState {
    /// They wait for a volume or an image.
    Creating,
    /// They lack a variable, for the reason given.
    Blocked(String),
    Initializing,
    Running {
        ready: bool,
    },
    /// They have ended and will be started again.
    BackingOff,
    Ended(End),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Exited(Exit),
    Killed,
}

/// What a status remembers from one state to the next.
pub(super) struct History {
    accepted_at: String,
    init_started_at: Option<String>,
    init_ended_at: Option<String>,
    started_at: Option<String>,
    restarts: u32,
    ready: bool,
    ready_changed_at: String,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            accepted_at: now(),
            init_started_at: None,
            init_ended_at: None,
            started_at: None,
            restarts: 0,
            ready: false,
            ready_changed_at: now(),
        }
    }

    pub(super) fn init_containers_start(&mut self) {
        self.init_started_at = Some(now());
    }

    pub(super) fn init_containers_end(&mut self) {
        self.init_ended_at = Some(now());
    }

    pub(super) fn containers_start(&mut self) {
        self.restarts += u32::from(self.started_at.replace(now()).is_some());
    }

    /// The merge patch that brings a status to `state`.
    pub(super) fn enter(&mut self, state: &ContainerState, spec: &Value) -> Value {
        let ready = matches!(state, ContainerState::Running { ready: true });
        if std::mem::replace(&mut self.ready, ready) != ready {
            self.ready_changed_at = now();
        }
        let phase = match state {
            ContainerState::Ended(End::Exited(Exit::Success)) => "Succeeded",
            ContainerState::Ended(_) => "Failed",
            _ if self.started_at.is_some() => "Running",
            _ => "Pending",
        };
        let is_initialized =
            self.init_ended_at.is_some() || Group::Init.containers(spec).next().is_none();
        let initialized_at = self.init_ended_at.as_ref().unwrap_or(&self.accepted_at);
        let has_init = !spec["initContainers"].is_null();
        let status = |container: &Value, is_init: bool| {
            let (state, restarts) = match (is_init, is_initialized) {
                (true, true) => {
                    let success = End::Exited(Exit::Success);
                    (terminated(success, &self.init_started_at, initialized_at), 0)
                }
                (true, false) => (container_state(state, &self.init_started_at, has_init), 0),
                (false, true) => {
                    (container_state(state, &self.started_at, has_init), self.restarts)
                }
                (false, false) => (container_state(&ContainerState::Creating, &None, has_init), 0),
            };
            json!({
                "name": container["name"],
                "image": container["image"],
                "imageID": "",
                "ready": if is_init { is_initialized } else { ready },
                "started": !state["running"].is_null(),
                "restartCount": restarts,
                "state": state,
            })
        };
        let condition = |name: &str, holds: bool, since: &str| json!({"type": name, "status": if holds { "True" } else { "False" }, "lastTransitionTime": since});
        let containers = items(&spec["containers"]).iter().map(|it| status(it, false));
        let init_containers =
            items(&spec["initContainers"]).iter().map(|it| status(it, Group::runs_to_its_end(it)));
        json!({
            "phase": phase,
            "startTime": self.accepted_at,
            "conditions": [
                condition("Initialized", is_initialized, initialized_at),
                condition("Ready", ready, &self.ready_changed_at),
                condition("ContainersReady", ready, &self.ready_changed_at),
                condition("PodScheduled", true, &self.accepted_at),
            ],
            "containerStatuses": containers.collect::<Value>(),
            "initContainerStatuses": init_containers.collect::<Value>(),
        })
    }
}

fn container_state(state: &ContainerState, started_at: &Option<String>, has_init: bool) -> Value {
    let waiting = |reason: &str| json!({"waiting": {"reason": reason}});
    match state {
        ContainerState::Creating if has_init => waiting("PodInitializing"),
        ContainerState::Creating => waiting("ContainerCreating"),
        ContainerState::Blocked(why) => {
            json!({"waiting": {"reason": "CreateContainerConfigError", "message": why}})
        }
        ContainerState::Initializing | ContainerState::Running { .. } => {
            json!({"running": {"startedAt": started_at}})
        }
        ContainerState::BackingOff => waiting("CrashLoopBackOff"),
        ContainerState::Ended(end) => terminated(*end, started_at, &now()),
    }
}

fn terminated(end: End, started_at: &Option<String>, finished_at: &str) -> Value {
    let (code, reason) = match end {
        End::Exited(Exit::Success) => (0, "Completed"),
        End::Exited(Exit::Failure) => (1, "Error"),
        End::Exited(Exit::Code(code)) => (code, "Error"),
        End::Killed => (137, "Error"),
    };
    json!({"terminated": {"exitCode": code, "reason": reason, "startedAt": started_at, "finishedAt": finished_at}})
}

fn now() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}
