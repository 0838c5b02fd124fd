//! The little that is kept of each Pod.

use jiff::Timestamp;
use k8s_openapi::api::core::v1::Pod;

use super::pod::{self, Input, InputKind};

/// What it takes to say whether a Pod holds an old value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Summary {
    /// When it was made.
    pub created: Timestamp,
    /// When it was given to its node, or made if it has none yet. It has read nothing before that.
    pub arrived: Timestamp,
    /// Its node.
    pub node: Option<String>,
    /// Whether its kubelet has reported a sandbox, which it makes after it has filled the volumes.
    pub has_volumes: bool,
    /// Whether a container of its may have started.
    pub started: bool,
    /// Whether its deletion has begun.
    pub terminating: bool,
    /// Whether its containers have stopped for good.
    pub ended: bool,
    /// The kind and name of what [controls](pod::controller) it.
    pub controller: Option<(String, String)>,
    /// The Secrets that it consumes.
    pub secrets: Vec<Input>,
}

impl Summary {
    /// Sums a Pod up.
    pub fn of(pod: &Pod) -> Self {
        let (meta, spec, status) = (&pod.metadata, pod.spec.as_ref(), pod.status.as_ref());
        let created = meta.creation_timestamp.as_ref().map_or(Timestamp::MIN, |time| time.0);
        let met = |name: &str| {
            let mut conditions = status.into_iter().flat_map(|it| it.conditions.iter().flatten());
            conditions.find(|it| it.type_ == name && it.status == "True")
        };
        let scheduled = met("PodScheduled").and_then(|it| it.last_transition_time.as_ref());
        let inits = status.into_iter().flat_map(|it| it.init_container_statuses.iter().flatten());
        let has_initialised = inits
            .filter_map(|container| container.state.as_ref())
            .any(|state| state.waiting.is_none());
        let phase = status.and_then(|status| status.phase.as_deref());
        let inputs = spec.map(pod::inputs).unwrap_or_default().into_iter();
        Self {
            created,
            arrived: scheduled.map_or(created, |time| time.0.max(created)),
            node: spec.and_then(|spec| spec.node_name.clone()).filter(|name| !name.is_empty()),
            has_volumes: met("PodReadyToStartContainers").is_some(),
            started: has_initialised || phase.is_some_and(|phase| phase != "Pending"),
            terminating: meta.deletion_timestamp.is_some(),
            ended: pod::has_ended(pod),
            controller: pod::controller(meta).map(|(kind, name)| (kind.into(), name.into())),
            secrets: inputs.filter(|input| input.kind == InputKind::Secret).collect(),
        }
    }

    /// The ways in which it consumes this Secret.
    pub fn uses<'a>(&'a self, secret: &'a str) -> impl Iterator<Item = &'a Input> {
        self.secrets.iter().filter(move |input| input.name == secret && !self.ended)
    }
}
