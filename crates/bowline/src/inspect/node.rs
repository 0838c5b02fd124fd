//! One link of a chain, and its state.

use serde::Serialize;

use super::kinds::{Id, Object};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Health {
    Ready,
    NotReady,
    /// It works, and its remote system differs from its spec in a way that is not repaired.
    Drifted,
    /// Bowline has yet to look at it, or is working on it.
    Pending,
    /// No operator is running for it.
    Unserved,
    /// Its deletion waits.
    Deleting,
    /// A Secret or ConfigMap exists.
    Present,
    Missing,
    /// Missing, and not needed.
    Absent,
    Current,
    Rolling,
    Stalled,
    Stale,
    /// A system outside the cluster.
    Remote,
    /// It asks for something that Bowline does not do.
    Ignored,
    Forbidden,
    #[default]
    Unknown,
}

/// Ordered from what needs attention most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    Bad,
    Warning,
    Busy,
    Unsure,
    Neutral,
    Good,
}

impl Health {
    pub(super) fn tone(self) -> Tone {
        match self {
            Self::NotReady | Self::Missing | Self::Stalled => Tone::Bad,
            Self::Stale | Self::Drifted | Self::Unserved | Self::Deleting => Tone::Warning,
            Self::Pending | Self::Rolling => Tone::Busy,
            Self::Forbidden | Self::Unknown => Tone::Unsure,
            Self::Absent | Self::Remote | Self::Ignored => Tone::Neutral,
            Self::Ready | Self::Present | Self::Current => Tone::Good,
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::NotReady => "not ready",
            Self::Drifted => "drifted",
            Self::Pending => "pending",
            Self::Unserved => "unserved",
            Self::Deleting => "deleting",
            Self::Present => "present",
            Self::Missing => "missing",
            Self::Absent => "absent",
            Self::Current => "current",
            Self::Rolling => "rolling",
            Self::Stalled => "stalled",
            Self::Stale => "stale",
            Self::Remote => "remote",
            Self::Ignored => "ignored",
            Self::Forbidden => "forbidden",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Node {
    #[serde(flatten)]
    pub(super) id: Id,
    pub(super) state: Health,
    /// The reason of its `Ready` condition, unless it is ready.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) reason: String,
    /// A few words beside the state.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) detail: String,
    /// What is wrong, and the fix.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) message: String,
    /// The source whose stopped change it waits with, such as `Secret/db`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) held_by: Option<String>,
    /// What its rotation waits for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) blocked_by: Vec<String>,
    /// What may still hold a credential of its that no longer works.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) locked_out: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) sources: Vec<Node>,
    /// How many more sources it read than its status lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) more_sources: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) consumers: Vec<Node>,
    /// Its sources or consumers are drawn where it first appears.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) repeated: bool,
    /// Set if its state is true only while an operator serves it.
    #[serde(skip)]
    pub(super) duty: Option<Duty>,
}

/// Which operator has to serve an object.
#[derive(Clone, Debug)]
pub(super) struct Duty {
    /// One of these.
    pub(super) modules: Vec<&'static str>,
    /// The namespace of the installation that has marked it.
    pub(super) installation: Option<String>,
}

impl Duty {
    pub(super) fn of(object: &Object) -> Self {
        let installation = object.installation().map(str::to_owned);
        Self { modules: object.kind.modules.clone(), installation }
    }
}

impl Node {
    pub(super) fn new(id: Id, state: Health) -> Self {
        Self { id, state, ..Self::default() }
    }

    pub(super) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn needs_attention(&self) -> bool {
        self.state.tone() < Tone::Neutral
    }

    /// Itself and everything that is drawn below it.
    pub(super) fn all(&self) -> Vec<&Self> {
        let below = self.sources.iter().chain(&self.consumers).flat_map(Self::all);
        [self].into_iter().chain(below).collect()
    }

    /// The broken link that lies furthest towards the sources, since it breaks those after it.
    pub(super) fn first_broken(&self) -> Option<&Self> {
        let own = (self.state.tone() == Tone::Bad).then_some(self);
        self.sources.iter().find_map(Self::first_broken).or(own)
    }
}
