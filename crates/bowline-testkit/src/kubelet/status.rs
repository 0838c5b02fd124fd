//! A Pod's status as a kubelet would write it.

use serde_json::{Value, json};

use super::Exit;
use super::pod::items;

/// The state that all containers of a Pod are in.
pub(super) enum ContainerState {
    /// They cannot be started, for the reason given.
    Blocked(String),
    Running {
        ready: bool,
    },
    /// They have ended and will be started again.
    BackingOff,
    Ended(Exit),
}

/// What a status remembers from one state to the next.
pub(super) struct History {
    accepted_at: String,
    started_at: Option<String>,
    restarts: u32,
    ready: bool,
    ready_changed_at: String,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            accepted_at: now(),
            started_at: None,
            restarts: 0,
            ready: false,
            ready_changed_at: now(),
        }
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
        let has_started = self.started_at.is_some();
        let phase = match state {
            ContainerState::Ended(Exit::Success) => "Succeeded",
            ContainerState::Ended(Exit::Failure) => "Failed",
            _ if has_started => "Running",
            _ => "Pending",
        };
        let condition = |name: &str, holds: bool, since: &str| json!({"type": name, "status": if holds { "True" } else { "False" }, "lastTransitionTime": since});
        let containers =
            items(&spec["containers"]).iter().map(|container| self.container(container, state));
        let init_containers = items(&spec["initContainers"]).iter().map(|container| {
            let is_sidecar = container["restartPolicy"] == "Always";
            let is_done = has_started && !is_sidecar;
            self.container(
                container,
                if is_done { &ContainerState::Ended(Exit::Success) } else { state },
            )
        });
        json!({
            "phase": phase,
            "startTime": self.accepted_at,
            "conditions": [
                condition("Initialized", has_started || spec["initContainers"].is_null(), &self.accepted_at),
                condition("Ready", ready, &self.ready_changed_at),
                condition("ContainersReady", ready, &self.ready_changed_at),
                condition("PodScheduled", true, &self.accepted_at),
            ],
            "containerStatuses": containers.collect::<Value>(),
            "initContainerStatuses": init_containers.collect::<Value>(),
        })
    }

    fn container(&self, container: &Value, state: &ContainerState) -> Value {
        let terminated = |code: u8, reason: &str| json!({"terminated": {"exitCode": code, "reason": reason, "startedAt": self.started_at, "finishedAt": now()}});
        json!({
            "name": container["name"],
            "image": container["image"],
            "imageID": "",
            "ready": matches!(state, ContainerState::Running { ready: true }),
            "started": matches!(state, ContainerState::Running { .. }),
            "restartCount": self.restarts,
            "state": match state {
                ContainerState::Blocked(why) => json!({"waiting": {"reason": "CreateContainerConfigError", "message": why}}),
                ContainerState::Running { .. } => json!({"running": {"startedAt": self.started_at}}),
                ContainerState::BackingOff => json!({"waiting": {"reason": "CrashLoopBackOff"}}),
                ContainerState::Ended(Exit::Success) => terminated(0, "Completed"),
                ContainerState::Ended(Exit::Failure) => terminated(1, "Error"),
            },
        })
    }
}

fn now() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}
